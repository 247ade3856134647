//! The mouse and fingers in play. A slider chases the pointer, and anything else is steered by swipes.

use super::PlayScene;
use super::hands::Holder;
use crate::core::{Control, Direction, Seat};
use crate::gfx::{Look, Point};
use crate::keys::Binding;
use crate::scenes::pointer::Gesture;
use crate::scenes::{Contact, Context};
use crate::ui::{FIELD, booth};

/// In pixels. A slider at rest lets the pointer go this far, or each tremble would be recorded.
const SLACK: i32 = 3;

impl PlayScene {
    pub(super) fn slides(&self) -> bool {
        self.engine().slider(Seat::FIRST).is_some()
    }

    /// Two people on one screen have half of it each.
    fn seat_under(&self, at: Point, look: Look) -> Option<Seat> {
        let people = self.people();
        people.get(usize::from(at.x >= look.area.w / 2)).or(people.first()).copied()
    }

    pub(super) fn follow_gesture(&mut self, gesture: Gesture, context: &Context) {
        let (slides, look) = (self.slides(), context.look(true));
        let (field, is_shared) = (booth::field_area(look), self.people().len() > 1);
        let button = self.plan().game.controls.main_button().map(|(key, _)| Binding::Press(key));
        match (gesture, button) {
            (Gesture::Lift, _) => {
                self.is_dragging = false;
                self.let_go(Holder::Click);
            }
            _ if self.engine().menu().is_some() => {}
            (Gesture::Press(Contact::Finger(_), at), _) if slides && is_shared => {
                self.drag_own_half(at, at, look)
            }
            (Gesture::Drag { from, to }, _) if slides && is_shared => {
                self.drag_own_half(from, to, look)
            }
            (Gesture::Move(_), _) if is_shared && look.is_touch() => {}
            (Gesture::Move(at), _) if slides && context.is_pointing => {
                self.chase(Seat::FIRST, at.x - field.x)
            }
            (Gesture::Press(contact, at), _) if slides && contact != Contact::RightButton => {
                // A second finger is for firing, and must not pull the slider away from the first.
                if !std::mem::replace(&mut self.is_dragging, true) {
                    self.chase(Seat::FIRST, at.x - field.x);
                }
                // A mouse that is on the move would never make a tap.
                if let (Contact::Mouse, Some(button)) = (contact, button) {
                    self.press(Holder::Click, button, context);
                }
            }
            (Gesture::Tap(Contact::Mouse), _) if slides => {}
            (Gesture::Tap(_), Some(button)) => self.flick(button, context),
            (Gesture::Swipe { from, way, is_repeat: false }, _) if !slides => {
                let input = self.seat_under(from, look).and_then(|seat| self.steering(seat, way));
                self.hold(Holder::Flick, input);
                self.let_go(Holder::Flick);
            }
            _ => {}
        }
    }

    /// Each half of the screen stands for the whole width of the field.
    fn drag_own_half(&mut self, from: Point, to: Point, look: Look) {
        let half = look.area.w / 2;
        if let Some(seat) = self.seat_under(from, look) {
            self.chase(seat, (to.x - half * i32::from(from.x >= half)) * FIELD.w / half);
        }
    }

    fn chase(&mut self, seat: Seat, x: i32) {
        self.stop_chasing(seat);
        self.chased.push((seat, x));
    }

    pub(super) fn stop_chasing(&mut self, seat: Seat) {
        self.chased.retain(|&(own, _)| own != seat);
    }

    /// Holds a steering key for as long as a slider has not reached its pointer.
    pub(super) fn steer_sliders(&mut self) {
        for seat in self.people() {
            let goal = self.chased.iter().find(|&&(own, _)| own == seat);
            let gap = goal.zip(self.engine().slider(seat)).map_or(0, |(&(_, to), at)| to - at);
            let way = if gap < 0 { Direction::Left } else { Direction::Right };
            let held = self.held.iter().find(|&&(holder, _)| holder == Holder::Chase(seat));
            if held.is_none_or(|(_, input)| input.control != Control::Steer(way) || gap == 0) {
                self.let_go(Holder::Chase(seat));
                if gap.abs() > SLACK {
                    self.hold(Holder::Chase(seat), self.steering(seat, way));
                }
            }
        }
    }
}
