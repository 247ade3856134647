//! A pad's presses, as a scene's actions.

use super::Arcade;
use crate::core::{Direction, Ticks};
use crate::keys::{
    Action, ActionId, Controller, Device, PadButton, PadChange, PadEvent, PadId, PadStyle,
};
use crate::scenes::Event;
use crate::text::{Text, text};

/// A pad does not repeat by itself, as a keyboard does.
const FIRST_REPEAT: Ticks = Ticks::millis(400);
const NEXT_REPEAT: Ticks = Ticks::millis(110);

/// A direction that is held in a menu.
pub struct Repeat {
    pad: PadId,
    way: Direction,
    due_in: Ticks,
}

impl Arcade {
    pub fn take_pad(&mut self, PadEvent { pad, style, change }: PadEvent) {
        match change {
            PadChange::Connected => self.context.seating.connected.push(pad),
            PadChange::Lost => self.lose_pad(pad),
            PadChange::Down(button) => self.press_pad(pad, style, button),
            PadChange::Up(button) => {
                self.repeat.take_if(|it| (it.pad, PadButton::Way(it.way)) == (pad, button));
                self.deliver(Event::PadUp(pad, button));
            }
        }
    }

    fn lose_pad(&mut self, pad: PadId) {
        self.deliver(Event::PadLost(pad));
        self.repeat.take_if(|repeat| repeat.pad == pad);
        let context = &mut self.context;
        context.seating.connected.retain(|&other| other != pad);
        context.notices.remark(text!("Pad {number} is disconnected.", number = pad.0 + 1));
        if context.seating.connected.is_empty() && context.has_pad() {
            context.device = Device::Keyboard;
        }
    }

    fn press_pad(&mut self, pad: PadId, style: PadStyle, button: PadButton) {
        self.take_up(Device::Pad(style), Some(Controller::Pad(pad)));
        self.pointer.clear_hover();
        if self.behaviour().needs_keyboard && button != PadButton::B {
            return self.ask_for_keyboard();
        }
        if !self.context.guard.hears_pad(button) {
            return;
        }
        self.follow_the_choice();
        let actions = self.actions();
        match (button, actions.iter().find(|action| action.pad_buttons.contains(&button))) {
            (_, Some(action)) => self.perform(action.id),
            (PadButton::Way(way), None) if actions.iter().any(Action::is_arrows) => {
                self.repeat = Some(Repeat { pad, way, due_in: FIRST_REPEAT });
                self.perform(ActionId::Move(way));
            }
            _ => self.deliver(Event::PadDown(pad, button)),
        }
        self.place_letters();
    }

    /// Shows the keys in place of a pad's buttons, on a screen that a pad cannot work.
    pub(super) fn ask_for_keyboard(&mut self) {
        if let Some(style) = self.context.device.pad_style() {
            self.context.device = Device::Keyboard;
            self.context.notices.remark(text!(
                "The editor needs a keyboard or a mouse. {button} on the pad leaves it.",
                button = Text::verbatim(style.name(PadButton::B))
            ));
        }
    }

    pub(super) fn repeat_held_direction(&mut self) {
        if let Some(repeat) = &mut self.repeat
            && repeat.due_in.count_down()
        {
            repeat.due_in = NEXT_REPEAT;
            let action = ActionId::Move(repeat.way);
            self.deliver_with_sound(Event::Again(action), action);
        }
    }
}
