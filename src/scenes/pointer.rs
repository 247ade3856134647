//! The mouse and fingers. Their movements become clicks on what was drawn, or a scene's gestures.

use crate::core::Direction;
use crate::gfx::{Click, Colour, DrawList, Point, Spot};
use crate::ui::widgets;

/// In pixels, as all of these. A finger that taps moves less.
const SWIPE_LENGTH: i32 = 12;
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

/// Its place is in the picture's pixels, and may be outside it.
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
    /// Of the mouse, or of the first finger.
    Move(Point),
    /// The last press has ended.
    Lift,
    /// A press has ended where it began.
    Tap(Contact),
    /// One long stroke gives several, each with the place where the stroke began.
    Swipe { from: Point, way: Direction, is_repeat: bool },
}

pub enum Meaning {
    Click(Click),
    Gesture(Gesture),
}

struct Touch {
    contact: Contact,
    from: Point,
    /// What it went down on.
    click: Option<Click>,
    /// Where the next swipe is measured from.
    anchor: Point,
    last_swipe: Option<Direction>,
}

#[derive(Default)]
pub struct Tracker {
    /// In the order in which they went down.
    touches: Vec<Touch>,
    /// Where the mouse is, until a key puts it out of mind.
    hover: Option<Point>,
}

impl Tracker {
    /// `draw` gives the frame as it now stands.
    pub fn follow(&mut self, pointer: Pointer, draw: impl FnOnce() -> DrawList) -> Vec<Meaning> {
        let Pointer { contact, phase, at } = pointer;
        let is_finger = matches!(contact, Contact::Finger(_));
        self.hover = (!is_finger && phase != Phase::Gone).then_some(at);
        let reach = if is_finger { FINGER_REACH } else { 0 };
        let click_here = || {
            let is_allowed = contact != Contact::RightButton;
            is_allowed.then(|| spot_near(&draw(), at, reach).map(|spot| spot.click.clone()))?
        };
        let place = self.touches.iter().position(|touch| touch.contact == contact);
        let gestures = match (phase, place) {
            (Phase::Down, _) => {
                let click = click_here();
                let press = click.is_none().then_some(Gesture::Press(contact, at));
                self.touches.retain(|touch| touch.contact != contact);
                self.touches.push(Touch { contact, from: at, click, anchor: at, last_swipe: None });
                [press, None]
            }
            (Phase::Move, _) => [
                (!is_finger || place == Some(0)).then_some(Gesture::Move(at)),
                place.and_then(|place| self.touches[place].swipe_to(at)),
            ],
            (Phase::Up | Phase::Gone, Some(place)) => {
                let touch = self.touches.remove(place);
                let is_tap = phase == Phase::Up && touch.last_swipe.is_none();
                if let Some(click) = touch.click {
                    // The screen may have changed under it meanwhile.
                    let stands = is_tap && click_here().as_ref() == Some(&click);
                    return Vec::from_iter(stands.then_some(Meaning::Click(click)));
                }
                let is_last = self.touches.iter().all(|other| other.click.is_some());
                [is_last.then_some(Gesture::Lift), is_tap.then_some(Gesture::Tap(contact))]
            }
            _ => [None; 2],
        };
        gestures.into_iter().flatten().map(Meaning::Gesture).collect()
    }

    pub fn clear_hover(&mut self) {
        self.hover = None;
    }

    /// Rings what a click would press.
    pub fn draw(&self, list: &mut DrawList) {
        let spot = self.hover.and_then(|at| spot_near(list, at, 0));
        if let Some(area) = spot.filter(|spot| spot.click != Click::default()).map(|spot| spot.area)
        {
            widgets::outline(list, area.inset(-1, -1), Colour::Cyan);
        }
    }
}

impl Touch {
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

fn spot_near(list: &DrawList, at: Point, reach: i32) -> Option<&Spot> {
    let near = list.spots().iter().rev().filter(|spot| spot.area.distance_to(at) <= reach);
    // A spot that only shields what is under it takes nothing from one that is nearly hit.
    near.min_by_key(|spot| (spot.click == Click::default(), spot.area.distance_to(at)))
}
