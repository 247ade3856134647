//! A guest's keys, pads and gestures, all of which steer its one seat.

use crate::core::Input;
use crate::keys::{ActionId, Binding, KeySet, PadButton};
use crate::scenes::hands::{Hands, Holder, Steered};
use crate::scenes::{Context, Event};

fn input_for(binding: Binding, steered: &Steered) -> Option<Input> {
    match binding {
        Binding::Steer(KeySet::FIRST | KeySet::SECOND, way) => {
            steered.steering(steered.people[0], way)
        }
        Binding::Press(key) => steered.pressing(key),
        Binding::Steer(..) | Binding::Quit => None,
    }
}

/// What an event does to the hands of one who is playing.
pub fn follow(event: Event, hands: &mut Hands, steered: &Steered, context: &Context) {
    let seat = steered.people[0];
    match event {
        Event::Action(ActionId::Hold(_))
            if context.is_touch() && steered.engine.menu().is_some() => {}
        Event::Action(ActionId::Hold(binding)) => {
            if matches!(binding, Binding::Steer(..)) {
                hands.stop_chasing(seat);
            }
            hands.hold(Holder::Control(binding), input_for(binding, steered), steered);
        }
        Event::Release(ActionId::Hold(binding)) => hands.let_go(Holder::Control(binding)),
        Event::KeyUp(key) if key.is_enter() => hands.let_enter_go(steered.game),
        Event::PadDown(pad, button @ PadButton::Way(way)) => {
            hands.stop_chasing(seat);
            hands.hold(Holder::Pad(pad, button), steered.steering(seat, way), steered);
        }
        Event::PadDown(pad, PadButton::A) => {
            hands.hold(Holder::Pad(pad, PadButton::A), steered.main_press(), steered);
        }
        Event::PadUp(pad, button) => hands.let_go(Holder::Pad(pad, button)),
        Event::Action(ActionId::Flick(moves)) => {
            for way in moves.ways() {
                hands.flick(steered.steering(seat, way), steered);
            }
            hands.flick(moves.button.and_then(|key| steered.pressing(key)), steered);
        }
        Event::Gesture(gesture) => hands.follow_gesture(gesture, steered, context),
        _ => {}
    }
}
