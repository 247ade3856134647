//! The player's keys and gestures, as input to the run.

use super::PlayScene;
use crate::catalogue::{GameOption, OptionPage};
use crate::core::{Control, Direction, Input, Ticks};
use crate::keys::{Binding, ButtonKey, KeySet, Moves};
use crate::scenes::pointer::Gesture;
use crate::scenes::{Contact, Context};
use crate::ui::booth;

/// In pixels. A slider at rest lets the pointer go this far, or each tremble would be recorded.
const SLACK: i32 = 3;

/// What holds a control down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    /// A key, or a button on the screen.
    Control(Binding),
    Click,
    Chase,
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

    /// A page starts the run afresh, which would close the editor under a trial.
    pub(super) fn open_pages(&self) -> &'static [OptionPage] {
        let is_free = self.plan().kind.has_free_options() && !self.is_trial();
        if is_free && self.engine().is_in_lobby() { self.plan().game.option_pages } else { &[] }
    }

    fn input_for(&self, binding: Binding) -> Option<Input> {
        let controls = &self.plan().game.controls;
        match binding {
            _ if self.is_watched() => None,
            Binding::Steer(set, way) if controls.directions.contains(&way) => {
                let people = (controls.people)(&self.run.live().run().setup().options);
                let is_spare = set == KeySet::SECOND && people.len() == 1;
                let &seat = if is_spare { people.first() } else { people.get(set.0) }?;
                Some(Input { seat, ..Input::down(Control::Steer(way)) })
            }
            // During the countdown the player may get ready to steer, and no more.
            Binding::Press(key) if self.countdown == Ticks::ZERO => {
                let is_button = controls.buttons.iter().any(|&(own, _)| own == key);
                let option = self.open_options().find(|&(_, own)| own == key);
                let change = option.map(|(option, _)| Control::Change(option.name));
                change.or(is_button.then_some(Control::Press(key.button))).map(Input::down)
            }
            _ => None,
        }
    }

    pub(super) fn press(&mut self, holder: Holder, binding: Binding) {
        if let Some(input) = self.input_for(binding) {
            self.held.retain(|&(held, _)| held != holder);
            if !matches!(input.control, Control::Change(_)) {
                self.held.push((holder, input));
            }
            self.run.input(input);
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

    fn flick(&mut self, binding: Binding) {
        self.press(Holder::Flick, binding);
        self.let_go(Holder::Flick);
    }

    pub(super) fn flick_moves(&mut self, moves: Moves) {
        for way in moves.ways() {
            self.flick(Binding::Steer(KeySet::FIRST, way));
        }
        if let Some(button) = moves.button {
            self.flick(Binding::Press(button));
        }
    }

    /// A slider chases the pointer, and anything else is steered by swipes anywhere on the page.
    pub(super) fn follow_gesture(&mut self, gesture: Gesture, context: &Context) {
        let (slides, look) = (self.engine().slider().is_some(), context.look(true));
        let field = booth::field_area(look);
        let button = self.plan().game.controls.main_button().map(|(key, _)| Binding::Press(key));
        match (gesture, button) {
            (Gesture::Lift, _) => {
                self.is_dragging = false;
                self.let_go(Holder::Click);
            }
            _ if self.engine().menu().is_some() => {}
            (Gesture::Move(at), _) if slides && context.is_pointing => {
                self.chased = Some(at.x - field.x)
            }
            (Gesture::Press(contact, at), _) if slides && contact != Contact::RightButton => {
                // A second finger is for firing, and must not pull the slider away from the first.
                if !std::mem::replace(&mut self.is_dragging, true) {
                    self.chased = Some(at.x - field.x);
                }
                // A mouse that is on the move would never make a tap.
                if let (Contact::Mouse, Some(button)) = (contact, button) {
                    self.press(Holder::Click, button);
                }
            }
            (Gesture::Tap(Contact::Mouse), _) if slides => {}
            (Gesture::Tap(_), Some(button)) => self.flick(button),
            (Gesture::Swipe { from, way, is_repeat: false }, _) if !slides => {
                // Two people on one screen have half of it each.
                let set = if from.x < look.area.w / 2 { KeySet::FIRST } else { KeySet::SECOND };
                self.flick(Binding::Steer(set, way));
            }
            _ => {}
        }
    }

    /// Holds a steering key for as long as the slider has not reached the pointer.
    pub(super) fn chase(&mut self) {
        let gap = self.chased.zip(self.engine().slider()).map_or(0, |(to, at)| to - at);
        let way = if gap < 0 { Direction::Left } else { Direction::Right };
        let held = self.held.iter().find(|&&(holder, _)| holder == Holder::Chase);
        if held.is_none_or(|(_, input)| input.control != Control::Steer(way) || gap == 0) {
            self.let_go(Holder::Chase);
            if gap.abs() > SLACK {
                self.press(Holder::Chase, Binding::Steer(KeySet::FIRST, way));
            }
        }
    }
}
