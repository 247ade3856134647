//! The player's keys and pads, as input to the run.

use super::PlayScene;
use crate::catalogue::{GameOption, OptionPage};
use crate::core::{Control, Direction, Input, Seat, Ticks};
use crate::keys::{Binding, ButtonKey, Controller, KeySet, Moves, PadButton, PadId};
use crate::scenes::{Context, Transition};

/// What holds a control down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    /// A key, or a button on the screen.
    Control(Binding),
    Pad(PadId, PadButton),
    Click,
    Chase(Seat),
    /// A swipe or a tap, which lets go at once.
    Flick,
}

impl PlayScene {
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
                self.stop_chasing(seat);
                if !self.steered_by_keys.contains(&seat) {
                    self.steered_by_keys.push(seat);
                }
            }
        }
        self.press(Holder::Control(binding), binding, context);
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
        let main_button = self.plan().game.controls.main_button().map(|(key, _)| key);
        let input = match (self.seat_of(Controller::Pad(pad), context), button) {
            (Some(seat), PadButton::Way(way)) => {
                self.stop_chasing(seat);
                self.steering(seat, way)
            }
            (Some(_), PadButton::A | PadButton::Start) => {
                main_button.and_then(|key| self.pressing(key))
            }
            _ => None,
        };
        self.hold(Holder::Pad(pad, button), input);
        Transition::Stay
    }

    pub(super) fn steering(&self, seat: Seat, way: Direction) -> Option<Input> {
        let is_a_control = self.plan().game.controls.directions.contains(&way);
        is_a_control.then(|| Input { seat, ..Input::down(Control::Steer(way)) })
    }

    /// Buttons and options belong to nobody, and are recorded as the first seat's.
    fn pressing(&self, key: &ButtonKey) -> Option<Input> {
        // During the countdown the player may get ready to steer, and no more.
        if self.countdown > Ticks::ZERO {
            return None;
        }
        let is_button = self.plan().game.controls.buttons.iter().any(|&(own, _)| own == key);
        let option = self.open_options().find(|&(_, own)| own == key);
        let change = option.map(|(option, _)| Control::Change(option.name));
        change.or(is_button.then_some(Control::Press(key.button))).map(Input::down)
    }

    pub(super) fn press(&mut self, holder: Holder, binding: Binding, context: &Context) {
        let input = match binding {
            Binding::Steer(set, way) => self
                .seat_of(Controller::Keys(set), context)
                .and_then(|seat| self.steering(seat, way)),
            Binding::Press(key) => self.pressing(key),
            Binding::Quit => None,
        };
        self.hold(holder, input);
    }

    pub(super) fn hold(&mut self, holder: Holder, input: Option<Input>) {
        let Some(input) = input.filter(|_| !self.is_watched()) else { return };
        self.held.retain(|&(held, _)| held != holder);
        if !matches!(input.control, Control::Change(_)) {
            self.held.push((holder, input));
        }
        if matches!(input.control, Control::Steer(_)) && self.engine().is_resting() {
            self.early_turn = Some(input);
        }
        self.run.input(input);
    }

    /// Takes the last turn that was pressed in the rest after a crash, now that the game can hear it.
    pub(super) fn take_early_turn(&mut self) {
        if !self.engine().is_resting()
            && let Some(turn) = self.early_turn.take()
        {
            self.hold(Holder::Flick, Some(turn));
            self.let_go(Holder::Flick);
        }
    }

    pub(super) fn let_all_go(&mut self) {
        while let Some(&(holder, _)) = self.held.first() {
            self.let_go(holder);
        }
    }

    /// A control stays down while any of its keys does.
    pub(super) fn let_go(&mut self, holder: Holder) {
        let Some(index) = self.held.iter().position(|&(held, _)| held == holder) else { return };
        let (_, input) = self.held.remove(index);
        if self.held.iter().all(|&(_, other)| other != input) {
            self.run.input(Input { is_down: false, ..input });
        }
    }

    pub(super) fn flick(&mut self, binding: Binding, context: &Context) {
        self.press(Holder::Flick, binding, context);
        self.let_go(Holder::Flick);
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
