//! The player's keys and gestures, as input to the run.

use super::PlayScene;
use crate::catalogue::{GameOption, OptionPage};
use crate::core::{Control, Direction, Input, Ticks};
use crate::gfx::SCREEN;
use crate::keys::{Action, ButtonKey, Key, KeySet};
use crate::runs::RunKind;
use crate::scenes::pad::{Pad, PadButton};
use crate::scenes::pointer::Gesture;
use crate::scenes::{Contact, Context};
use crate::ui::FIELD;

/// In pixels. A slider at rest lets the pointer go this far, or each tremble would be recorded.
const SLACK: i32 = 3;

/// What holds a control down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    Key(Key),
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

    fn input_for(&self, action: Action) -> Option<Input> {
        let controls = &self.plan().game.controls;
        match action {
            _ if self.plan().kind == RunKind::Show => None,
            Action::Steer(set, way) if controls.directions.contains(&way) => {
                let people = (controls.people)(&self.run.live().run().setup().options);
                let is_spare = set == KeySet::SECOND && people.len() == 1;
                let &seat = if is_spare { people.first() } else { people.get(set.0) }?;
                Some(Input { seat, ..Input::down(Control::Steer(way)) })
            }
            // During the countdown the player may get ready to steer, and no more.
            Action::Press(key) if self.countdown == Ticks::ZERO => {
                let is_button = controls.buttons.iter().any(|&(own, _)| own == key);
                let option = self.open_options().find(|&(_, own)| own == key);
                let change = option.map(|(option, _)| Control::Change(option.name));
                change.or(is_button.then_some(Control::Press(key.button))).map(Input::down)
            }
            _ => None,
        }
    }

    pub(super) fn press(&mut self, holder: Holder, action: Action) {
        if let Some(input) = self.input_for(action) {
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

    /// The button that a click or a tap presses.
    fn main_button(&self) -> Option<(Action, &'static str)> {
        self.plan()
            .game
            .controls
            .buttons
            .last()
            .map(|&(key, word)| (Action::Press(key), word.english()))
    }

    fn flick(&mut self, action: Action) {
        self.press(Holder::Flick, action);
        self.let_go(Holder::Flick);
    }

    /// A slider chases the pointer, and anything else is steered by swipes.
    pub(super) fn follow_gesture(&mut self, gesture: Gesture, context: &Context) {
        let (slides, button) = (self.engine().slider().is_some(), self.main_button());
        match gesture {
            Gesture::Move(at) if slides && context.is_pointing => {
                self.chased = Some(at.x - FIELD.x)
            }
            // A mouse that is on the move would never make a tap.
            Gesture::Press(Contact::Mouse, at) if slides => {
                self.chased = Some(at.x - FIELD.x);
                if let Some((button, _)) = button {
                    self.press(Holder::Click, button);
                }
            }
            Gesture::Lift => self.let_go(Holder::Click),
            Gesture::Tap(Contact::Mouse) if slides => {}
            Gesture::Tap(_) => {
                if let Some((button, _)) = button {
                    self.flick(button);
                }
            }
            Gesture::Swipe { from, way, is_repeat: false } if !slides => {
                // Two people on one screen have half of it each.
                let set = if from.x < SCREEN.w / 2 { KeySet::FIRST } else { KeySet::SECOND };
                self.flick(Action::Steer(set, way));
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
                self.press(Holder::Chase, Action::Steer(KeySet::FIRST, way));
            }
        }
    }

    pub(super) fn pad_for(&self, context: &Context) -> Pad {
        let (keys, controls) = (&context.settings().keys, &self.plan().game.controls);
        let arrow = |way| {
            controls.directions.contains(&way).then(|| keys.key(Action::Steer(KeySet::FIRST, way)))
        };
        let button = |(action, word): (Action, &str)| PadButton {
            key: keys.key(action),
            label: word.into(),
        };
        Pad {
            arrows: Direction::ALL.map(arrow),
            main: self.main_button().map(button),
            others: Vec::new(),
            advice: match (self.engine().slider(), self.main_button()) {
                (Some(_), _) => "Drag here to move, and tap to fire",
                _ if self.plan().people().len() > 1 => "Each of you swipes on your own side",
                (None, Some(_)) => "Swipe here to steer, and tap to act",
                (None, None) => "Swipe here to steer",
            },
        }
    }
}
