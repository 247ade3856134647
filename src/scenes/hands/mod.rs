//! What the player's hands hold down in a game, by any device, as input for its rules.

mod gestures;
mod prompts;
mod thumbs;

use super::Context;
use crate::catalogue::{Engine, Game};
use crate::core::{Control, Direction, Input, Seat};
use crate::keys::{Action, ActionId, Binding, ButtonKey, Key, Offer, PadButton, PadId};
use crate::text::Text;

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

/// A game as the people at this screen steer it.
pub struct Steered<'a> {
    pub game: &'static Game,
    pub engine: &'a dyn Engine,
    pub people: Vec<Seat>,
    /// During a countdown the player may get ready to steer, and no more.
    pub takes_buttons: bool,
}

impl Steered<'_> {
    pub fn slides(&self) -> bool {
        self.engine.slider(Seat::FIRST).is_some()
    }

    /// The seat that a mouse or a lone finger steers.
    fn first_seat(&self) -> Seat {
        self.people.first().copied().unwrap_or(Seat::FIRST)
    }

    pub fn steering(&self, seat: Seat, way: Direction) -> Option<Input> {
        let is_a_control = self.game.controls.directions.contains(&way);
        is_a_control.then(|| Input { seat, ..Input::down(Control::Steer(way)) })
    }

    /// Buttons belong to nobody, and are recorded as the first seat's.
    pub fn pressing(&self, key: &ButtonKey) -> Option<Input> {
        let is_button = self.game.controls.buttons.iter().any(|&(own, _)| own == key);
        (is_button && self.takes_buttons).then(|| Input::down(Control::Press(key.button)))
    }

    pub fn main_press(&self) -> Option<Input> {
        self.pressing(self.game.controls.main_button()?.0)
    }

    /// An action for each key of play. While the game waits, Enter presses its first button too.
    pub fn key_actions(&self, context: &Context) -> Vec<Action> {
        let keys = &context.settings().keys;
        let held = |binding, key| {
            Action::new(ActionId::Hold(binding), key, Text::NONE).offered(Offer::Shortcut)
        };
        let bindings = keys.all().filter(|&it| it != Binding::Quit);
        let mut actions = Vec::from_iter(bindings.map(|it| held(it, keys.key(it))));
        if let Some(&(first, _)) = self.game.controls.buttons.first()
            && self.engine.is_waiting()
            && !self.engine.summary().is_over()
        {
            actions.push(held(Binding::Press(first), Key::ENTER));
        }
        actions
    }
}

#[derive(Default)]
pub struct Hands {
    /// What is down, with what each stood for when it was pressed.
    held: Vec<(Holder, Input)>,
    /// The place across the field that a seat's slider makes for, until a key steers it.
    chased: Vec<(Seat, i32)>,
    early_turn: Option<Input>,
    /// Whether a finger or a mouse button is down on the bare page.
    is_dragging: bool,
    untaken: Vec<Input>,
}

impl Hands {
    /// The input since the last call.
    pub fn take_inputs(&mut self) -> Vec<Input> {
        std::mem::take(&mut self.untaken)
    }

    pub fn hold(&mut self, holder: Holder, input: Option<Input>, steered: &Steered) {
        let Some(input) = input else { return };
        self.held.retain(|&(held, _)| held != holder);
        if !matches!(input.control, Control::Change(_)) {
            self.held.push((holder, input));
        }
        if input.is_steering() && steered.engine.is_resting() {
            self.early_turn = Some(input);
        }
        self.untaken.push(input);
    }

    /// A control stays down while any of its keys does.
    pub fn let_go(&mut self, holder: Holder) {
        let Some(index) = self.held.iter().position(|&(held, _)| held == holder) else { return };
        let (_, input) = self.held.remove(index);
        if self.held.iter().all(|&(_, other)| other != input) {
            self.untaken.push(Input { is_down: false, ..input });
        }
    }

    /// Enter pressed the first button, and the wait that it stood for that in is over.
    pub fn let_enter_go(&mut self, game: &Game) {
        if let Some(&(first, _)) = game.controls.buttons.first() {
            self.let_go(Holder::Control(Binding::Press(first)));
        }
    }

    /// Lets go of every control, as their releases will go to another scene or another window.
    pub fn let_all_go(&mut self) {
        while let Some(&(holder, _)) = self.held.first() {
            self.let_go(holder);
        }
        (self.chased, self.is_dragging, self.early_turn) = (Vec::new(), false, None);
    }

    pub fn flick(&mut self, input: Option<Input>, steered: &Steered) {
        self.hold(Holder::Flick, input, steered);
        self.let_go(Holder::Flick);
    }

    pub fn has_pad_down(&self, pad: PadId) -> bool {
        self.held.iter().any(|&(holder, _)| matches!(holder, Holder::Pad(own, _) if own == pad))
    }

    pub fn is_chasing(&self) -> bool {
        !self.chased.is_empty()
    }

    /// To be called before each tick.
    pub fn tick(&mut self, steered: &Steered) {
        self.steer_sliders(steered);
        // The last turn that was pressed in the rest after a crash is given once the game can hear it.
        let turn = self.early_turn.take_if(|_| !steered.engine.is_resting());
        self.flick(turn, steered);
    }
}
