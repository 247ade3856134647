//! The mouse and fingers. Each is followed until it lifts, and becomes an action, a scroll or a gesture.

use crate::core::Direction;
use crate::gfx::{Colour, DrawList, Point, Spot};
use crate::keys::ActionId;
use crate::ui::widgets;

/// In pixels, as all of these. A finger that taps moves less.
const SWIPE_LENGTH: i32 = 12;
const SCROLL_SLOP: i32 = 6;
/// How far a finger may miss a spot.
const FINGER_REACH: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Mouse,
    RightButton,
    Finger(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    /// It has left the window, or the system has taken it.
    Gone,
    Wheel(Direction),
}

/// A pointer's place is in the picture's pixels, and may be outside the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub contact: Contact,
    pub phase: Phase,
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Something has gone down where there is nothing to click.
    Press(Contact, Point),
    /// The mouse has moved, or the first finger that is on no button.
    Move(Point),
    /// Any finger that is on no button has moved, from where it went down.
    Drag { from: Point, to: Point },
    /// The last press that was on no button has ended.
    Lift,
    /// A press has ended where it began.
    Tap(Contact),
    /// One long stroke gives several swipes, each with the place where the stroke began.
    Swipe { from: Point, way: Direction, is_repeat: bool },
}

pub enum Meaning {
    Click(ActionId),
    Hold(ActionId),
    Release(ActionId),
    /// The screen's list has been dragged to this offset.
    Scroll(i32),
    /// The finger that dragged the list has lifted.
    Fling,
    Gesture(Gesture),
}

/// What a press has hold of.
#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Bare,
    Spot(ActionId),
    /// A control of play, which is down for as long as the press lasts.
    Control(ActionId),
    /// The list, from this offset.
    List(i32),
    /// It was meant for another screen.
    Nothing,
}

struct Touch {
    contact: Contact,
    from: Point,
    grip: Grip,
    /// The list's offset when it went down, if that was on the list.
    on_list_at: Option<i32>,
    /// Where the next swipe is measured from.
    anchor: Point,
    last_swipe: Option<Direction>,
}

#[derive(Default)]
pub struct Tracker {
    /// In the order in which they went down.
    touches: Vec<Touch>,
    /// Where the mouse is, until a key is pressed.
    hover: Option<Point>,
}

impl Tracker {
    /// `draw` gives the frame as it now stands.
    pub fn follow(&mut self, pointer: Pointer, draw: impl Fn() -> DrawList) -> Vec<Meaning> {
        let Pointer { contact, phase, at } = pointer;
        let is_finger = matches!(contact, Contact::Finger(_));
        self.hover = (!is_finger && phase != Phase::Gone).then_some(at);
        let place = self.touches.iter().position(|touch| touch.contact == contact);
        let mut meanings = Vec::new();
        match phase {
            Phase::Down => {
                // Its earlier press has ended unseen.
                if let Some(place) = place {
                    self.lift(place, None, &mut meanings);
                }
                self.press(pointer, &draw(), &mut meanings);
            }
            Phase::Move => {
                let first_bare = self.touches.iter().position(|touch| touch.grip == Grip::Bare);
                if !is_finger || (place.is_some() && place == first_bare) {
                    meanings.push(Meaning::Gesture(Gesture::Move(at)));
                }
                if let Some(place) = place {
                    let Touch { from, grip, .. } = self.touches[place];
                    if is_finger && grip == Grip::Bare {
                        meanings.push(Meaning::Gesture(Gesture::Drag { from, to: at }));
                    }
                    self.touches[place].move_to(pointer, draw, &mut meanings);
                }
            }
            Phase::Up | Phase::Gone => {
                if let Some(place) = place {
                    let under = (phase == Phase::Up).then(|| click_under(pointer, &draw()));
                    self.lift(place, under, &mut meanings);
                }
            }
            Phase::Wheel(_) => {}
        }
        meanings
    }

    fn press(&mut self, pointer: Pointer, frame: &DrawList, meanings: &mut Vec<Meaning>) {
        let Pointer { contact, at, .. } = pointer;
        let grip = match click_under(pointer, frame) {
            Some(control @ ActionId::Hold(_)) => {
                meanings.push(Meaning::Hold(control));
                Grip::Control(control)
            }
            Some(click) => Grip::Spot(click),
            None => {
                meanings.push(Meaning::Gesture(Gesture::Press(contact, at)));
                Grip::Bare
            }
        };
        let on_list_at = frame.scrolled().filter(|it| it.window.contains(at)).map(|it| it.offset);
        // The list stays where it is, whatever the press goes on to choose.
        meanings.extend(on_list_at.map(Meaning::Scroll));
        self.touches.push(Touch {
            contact,
            from: at,
            grip,
            on_list_at,
            anchor: at,
            last_swipe: None,
        });
    }

    /// `under` is what a press that has ended properly was over.
    fn lift(&mut self, place: usize, under: Option<Option<ActionId>>, meanings: &mut Vec<Meaning>) {
        let touch = self.touches.remove(place);
        let is_tap = under.is_some() && touch.last_swipe.is_none();
        match touch.grip {
            // The screen may have changed under it meanwhile.
            Grip::Spot(click) if is_tap && under.flatten() == Some(click) => {
                meanings.push(Meaning::Click(click))
            }
            Grip::Control(control) => meanings.push(Meaning::Release(control)),
            Grip::List(_) => meanings.push(Meaning::Fling),
            Grip::Bare => {
                if self.touches.iter().all(|other| other.grip != Grip::Bare) {
                    meanings.push(Meaning::Gesture(Gesture::Lift));
                }
                if is_tap {
                    meanings.push(Meaning::Gesture(Gesture::Tap(touch.contact)));
                }
            }
            Grip::Spot(_) | Grip::Nothing => {}
        }
    }

    /// Whatever is down now does nothing more, as it was meant for the screen that has gone.
    pub fn void_presses(&mut self) {
        for touch in &mut self.touches {
            (touch.grip, touch.on_list_at) = (Grip::Nothing, None);
        }
    }

    pub fn clear_hover(&mut self) {
        self.hover = None;
    }

    /// Rings what a click would press, and what a finger is on.
    pub fn draw(&self, list: &mut DrawList) {
        let pressed = self.touches.iter().filter(|touch| match touch.grip {
            Grip::Spot(_) => touch.last_swipe.is_none(),
            Grip::Control(_) => true,
            _ => false,
        });
        for at in self.hover.into_iter().chain(pressed.map(|touch| touch.anchor)) {
            if let Some(area) = spot_near(list, at, 0).map(|spot| spot.area) {
                widgets::outline(list, area.inset(-1, -1), Colour::Cyan);
            }
        }
    }
}

impl Touch {
    fn move_to(
        &mut self,
        pointer: Pointer,
        draw: impl Fn() -> DrawList,
        meanings: &mut Vec<Meaning>,
    ) {
        let (dx, dy) = (pointer.at.x - self.from.x, pointer.at.y - self.from.y);
        if let Some(offset) = self.on_list_at
            && self.last_swipe.is_none()
            && dy.abs() >= SCROLL_SLOP.max(dx.abs())
        {
            self.grip = Grip::List(offset);
        }
        match self.grip {
            Grip::Nothing => {}
            Grip::List(offset) => meanings.push(Meaning::Scroll(offset - dy)),
            // A thumb can roll from one arm of the cross to the next without lifting.
            Grip::Control(held) => {
                let under = click_under(pointer, &draw());
                if let Some(other) = under.filter(|&other| other != held && other.is_steering())
                    && held.is_steering()
                {
                    meanings.extend([Meaning::Release(held), Meaning::Hold(other)]);
                    (self.grip, self.anchor) = (Grip::Control(other), pointer.at);
                }
            }
            Grip::Bare | Grip::Spot(_) => {
                meanings.extend(self.swipe_to(pointer.at).map(Meaning::Gesture))
            }
        }
    }

    /// A thumb moves in arcs, so once a stroke has a way it takes a clear turn to change that.
    fn swipe_to(&mut self, at: Point) -> Option<Gesture> {
        let (dx, dy) = (at.x - self.anchor.x, at.y - self.anchor.y);
        let (along, across) = (dx.abs().max(dy.abs()), dx.abs().min(dy.abs()));
        let way = match (dx.abs() > dy.abs(), dx > 0, dy > 0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        if along < SWIPE_LENGTH {
            return None;
        }
        self.anchor = at;
        let is_clear = self.last_swipe.is_none_or(|last| last == way) || along >= 2 * across;
        is_clear.then(|| {
            let is_repeat = self.last_swipe.replace(way) == Some(way);
            Gesture::Swipe { from: self.from, way, is_repeat }
        })
    }
}

fn click_under(pointer: Pointer, frame: &DrawList) -> Option<ActionId> {
    let reach = match pointer.contact {
        Contact::Mouse => 0,
        Contact::Finger(_) => FINGER_REACH,
        Contact::RightButton => return None,
    };
    spot_near(frame, pointer.at, reach).map(|spot| spot.action)
}

fn spot_near(list: &DrawList, at: Point, reach: i32) -> Option<&Spot> {
    let near = list.spots().iter().rev().filter(|spot| spot.area.distance_to(at) <= reach);
    near.min_by_key(|spot| spot.area.distance_to(at))
}
