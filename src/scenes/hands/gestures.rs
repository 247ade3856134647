//! The mouse and fingers in play. A slider chases the pointer, and anything else is steered by swipes.

use super::{Hands, Holder, Steered};
use crate::core::{Control, Direction, Seat};
use crate::gfx::{Look, Point};
use crate::scenes::pointer::Gesture;
use crate::scenes::{Contact, Context};
use crate::ui::{FIELD, booth};

/// In pixels. A slider at rest lets the pointer go this far, or each tremble would be recorded.
const SLACK: i32 = 3;

impl Steered<'_> {
    /// Two people on one screen have half of it each.
    fn seat_under(&self, at: Point, look: Look) -> Option<Seat> {
        let own = self.people.get(usize::from(at.x >= look.area.w / 2));
        own.or(self.people.first()).copied()
    }
}

impl Hands {
    pub fn follow_gesture(&mut self, gesture: Gesture, steered: &Steered, context: &Context) {
        let (slides, look) = (steered.slides(), context.look(true));
        let (field, is_shared) = (booth::field_area(look), steered.people.len() > 1);
        match gesture {
            Gesture::Lift => {
                self.is_dragging = false;
                self.let_go(Holder::Click);
            }
            _ if steered.engine.menu().is_some() => {}
            Gesture::Press(Contact::Finger(_), at) if slides && is_shared => {
                self.drag_own_half(at, at, steered, look)
            }
            Gesture::Drag { from, to } if slides && is_shared => {
                self.drag_own_half(from, to, steered, look)
            }
            Gesture::Move(_) if is_shared && look.is_touch() => {}
            Gesture::Move(at) if slides && context.is_pointing => {
                self.chase(steered.first_seat(), at.x - field.x)
            }
            Gesture::Press(contact, at) if slides && contact != Contact::RightButton => {
                // A second finger is for firing, and must not pull the slider away from the first.
                if !std::mem::replace(&mut self.is_dragging, true) {
                    self.chase(steered.first_seat(), at.x - field.x);
                }
                // A mouse that is on the move would never make a tap.
                if contact == Contact::Mouse {
                    self.hold(Holder::Click, steered.main_press(), steered);
                }
            }
            Gesture::Tap(Contact::Mouse) if slides => {}
            Gesture::Tap(_) => self.flick(steered.main_press(), steered),
            Gesture::Swipe { from, way, is_repeat: false } if !slides => {
                let input =
                    steered.seat_under(from, look).and_then(|seat| steered.steering(seat, way));
                self.flick(input, steered);
            }
            _ => {}
        }
    }

    /// Each half of the screen stands for the whole width of the field.
    fn drag_own_half(&mut self, from: Point, to: Point, steered: &Steered, look: Look) {
        let half = look.area.w / 2;
        if let Some(seat) = steered.seat_under(from, look) {
            self.chase(seat, (to.x - half * i32::from(from.x >= half)) * FIELD.w / half);
        }
    }

    fn chase(&mut self, seat: Seat, x: i32) {
        self.stop_chasing(seat);
        self.chased.push((seat, x));
    }

    pub fn stop_chasing(&mut self, seat: Seat) {
        self.chased.retain(|&(own, _)| own != seat);
    }

    /// Holds a steering key for as long as a slider has not reached its pointer.
    pub(super) fn steer_sliders(&mut self, steered: &Steered) {
        for &seat in &steered.people {
            let goal = self.chased.iter().find(|&&(own, _)| own == seat);
            let gap = goal.zip(steered.engine.slider(seat)).map_or(0, |(&(_, to), at)| to - at);
            let way = if gap < 0 { Direction::Left } else { Direction::Right };
            let held = self.held.iter().find(|&&(holder, _)| holder == Holder::Chase(seat));
            if held.is_none_or(|(_, input)| input.control != Control::Steer(way) || gap == 0) {
                self.let_go(Holder::Chase(seat));
                if gap.abs() > SLACK {
                    self.hold(Holder::Chase(seat), steered.steering(seat, way), steered);
                }
            }
        }
    }
}
