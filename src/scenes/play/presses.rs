//! The player's keys and pads, as input to the run.

use super::PlayScene;
use crate::catalogue::{GameOption, OptionPage};
use crate::core::{Control, Input, Seat, Ticks};
use crate::keys::{Binding, ButtonKey, Controller, KeySet, Moves, PadButton, PadId};
use crate::player::ActiveRun;
use crate::scenes::hands::{Hands, Holder, Steered};
use crate::scenes::{Context, Transition};

fn steered(run: &ActiveRun, countdown: Ticks) -> Steered<'_> {
    let (game, run) = (run.plan().game, run.live().run());
    let people = (game.controls.people)(&run.setup().options);
    Steered { game, engine: run.engine(), people, takes_buttons: countdown == Ticks::ZERO }
}

impl PlayScene {
    pub(super) fn steered(&self) -> Steered<'_> {
        steered(&self.run, self.countdown)
    }

    /// Moves the player's hands, and gives the run what comes of it.
    pub(super) fn with_hands(&mut self, act: impl FnOnce(&mut Hands, &Steered)) {
        if !self.is_watched() {
            act(&mut self.hands, &steered(&self.run, self.countdown));
        }
        for input in self.hands.take_inputs() {
            self.run.input(input);
        }
    }

    /// The options that the player may change just now, with their keys.
    pub(super) fn open_options(
        &self,
    ) -> impl Iterator<Item = (&'static GameOption, &'static ButtonKey)> {
        let run = self.run.live().run();
        let is_free = self.plan().kind.has_free_options();
        let open = run
            .open_options()
            .filter(move |(option, _)| is_free && option.offers_a_choice(run.setup()));
        open.map(|(option, key)| (option, key.button()))
    }

    /// Whether the run may be started afresh with other options. That would close the editor under a trial.
    pub(super) fn may_choose_afresh(&self) -> bool {
        self.plan().kind.has_free_options() && !self.is_trial() && self.engine().is_in_lobby()
    }

    pub(super) fn open_pages(&self) -> &'static [OptionPage] {
        if self.may_choose_afresh() { self.plan().game.option_pages } else { &[] }
    }

    /// A key of play, or a button on the screen, has gone down.
    pub(super) fn press_key(&mut self, binding: Binding, context: &mut Context) -> Transition {
        if let Some(page) = self.open_page(binding, context) {
            return page;
        }
        if let Binding::Steer(set, _) = binding {
            if let Some(joined) = self.take_seat(Controller::Keys(set), context) {
                return joined;
            }
            if let Some(seat) = self.seat_of(Controller::Keys(set), context) {
                // A mouse steers only the first seat.
                context.is_pointing &= seat != Seat::FIRST;
                self.hands.stop_chasing(seat);
                if !self.steered_by_keys.contains(&seat) {
                    self.steered_by_keys.push(seat);
                }
            }
        }
        let input = self.input_for(binding, context);
        self.with_hands(|hands, steered| hands.hold(Holder::Control(binding), input, steered));
        Transition::Stay
    }

    pub(super) fn press_pad(
        &mut self,
        pad: PadId,
        button: PadButton,
        context: &mut Context,
    ) -> Transition {
        let pages = self.open_pages().iter().map(|page| page.key);
        let choices = Vec::from_iter(self.open_options().map(|(_, key)| key).chain(pages));
        if let Some(key) = choices.into_iter().find(|key| key.on_pad == button) {
            let page = self.open_page(Binding::Press(key), context);
            self.flick(Binding::Press(key), context);
            return page.unwrap_or(Transition::Stay);
        }
        if let Some(joined) = self.take_seat(Controller::Pad(pad), context) {
            return joined;
        }
        let input = match (self.seat_of(Controller::Pad(pad), context), button) {
            (Some(seat), PadButton::Way(way)) => {
                self.hands.stop_chasing(seat);
                self.steered().steering(seat, way)
            }
            (Some(_), PadButton::A | PadButton::Start) => self.steered().main_press(),
            _ => None,
        };
        self.with_hands(|hands, steered| hands.hold(Holder::Pad(pad, button), input, steered));
        Transition::Stay
    }

    fn input_for(&self, binding: Binding, context: &Context) -> Option<Input> {
        let steered = self.steered();
        match binding {
            Binding::Steer(set, way) => {
                steered.steering(self.seat_of(Controller::Keys(set), context)?, way)
            }
            Binding::Press(key) if steered.takes_buttons => {
                let option = self.open_options().find(|&(_, own)| own == key);
                let change = option.map(|(option, _)| Input::down(Control::Change(option.name)));
                change.or(steered.pressing(key))
            }
            Binding::Press(_) | Binding::Quit => None,
        }
    }

    fn flick(&mut self, binding: Binding, context: &Context) {
        let input = self.input_for(binding, context);
        self.with_hands(|hands, steered| hands.flick(input, steered));
    }

    pub(super) fn flick_moves(&mut self, moves: Moves, context: &Context) {
        for way in moves.ways() {
            self.flick(Binding::Steer(KeySet::FIRST, way), context);
        }
        if let Some(button) = moves.button {
            self.flick(Binding::Press(button), context);
        }
    }
}
