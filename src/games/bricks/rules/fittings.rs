//! What a level holds besides bricks: the marks of sliding rows, bumpers and portals.

use super::{BALL_RADIUS, Ball, DANGER_LINE, Fixed, Heading, Slot, Vector, Wall};
use crate::core::{Degrees, Ticks};

pub const BUMPER_RADIUS: i32 = 8;
/// A ball goes through when its centre is this near to a portal's.
pub const PORTAL_RADIUS: i32 = 10;
/// How far bumpers and portals sway to each side. A ball at a portal's centre stays in its cell.
const SWAY: i32 = 8;
const SWAY_TIME: Ticks = Ticks::seconds(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fitting {
    /// Makes its row slide.
    SlideLeft,
    SlideRight,
    Bumper,
    /// Of the first pair or the second.
    Portal(u8),
}

impl Fitting {
    pub const ALL: [Self; 5] =
        [Self::SlideLeft, Self::SlideRight, Self::Bumper, Self::Portal(0), Self::Portal(1)];

    pub fn symbol(self) -> u8 {
        match self {
            Self::SlideLeft => b'<',
            Self::SlideRight => b'>',
            Self::Bumper => b'O',
            Self::Portal(pair) => b'P' + pair,
        }
    }

    pub fn from_symbol(symbol: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|fitting| fitting.symbol() == symbol)
    }

    /// Which way it slides its row: -1, 1, or 0 for not at all.
    pub fn slide(self) -> i32 {
        match self {
            Self::SlideLeft => -1,
            Self::SlideRight => 1,
            Self::Bumper | Self::Portal(_) => 0,
        }
    }
}

/// What a fitting did to a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meeting {
    Bumped(Slot),
    Sent { from: Vector, to: Vector },
}

impl Wall {
    /// The bumpers and portals, with their places some time `ahead`. Those that sank too low are gone.
    pub fn fittings(&self, ahead: Ticks) -> impl Iterator<Item = (Slot, Fitting, Vector)> {
        let beat = Ticks((self.age + ahead).0 % SWAY_TIME.0);
        let sway = Fixed::px(Degrees(beat.share(SWAY_TIME, 360)).sine(SWAY));
        let placed = self.fittings.iter().map(move |&(slot, fitting)| {
            let home = self.home_of(slot);
            let is_left = slot.column < super::COLUMNS / 2;
            (
                slot,
                fitting,
                Vector { x: if is_left { home.x + sway } else { home.x - sway }, ..home },
            )
        });
        placed.filter(|(.., at)| at.y.floor() + BUMPER_RADIUS < DANGER_LINE)
    }
}

impl Ball {
    /// Lets a bumper kick it or a portal send it, as they will stand some time `ahead`.
    pub fn meet_fittings(&mut self, wall: &Wall, ahead: Ticks) -> Option<Meeting> {
        if wall.fittings.is_empty() {
            return None;
        }
        let was_in_portal = std::mem::take(&mut self.in_portal);
        let mut meeting = None;
        for (slot, fitting, at) in wall.fittings(ahead) {
            let away = self.position - at;
            if fitting == Fitting::Bumper {
                let velocity = self.heading.velocity(Fixed::px(1));
                if away.is_within(Fixed::px(BUMPER_RADIUS + BALL_RADIUS)) && away.opposes(velocity)
                {
                    self.heading = Heading::along(away);
                    meeting = Some(Meeting::Bumped(slot));
                }
            } else if away.is_within(Fixed::px(PORTAL_RADIUS)) {
                self.in_portal = true;
                let twin = wall.fittings(ahead).find(|other| other.1 == fitting && other.0 != slot);
                let through = twin.map(|(.., position)| Self { position, ..*self });
                if let Some(sent) = through.filter(|_| !was_in_portal)
                    && wall.touched_ahead(sent.bounds(), ahead).is_none()
                {
                    *self = sent;
                    return Some(Meeting::Sent { from: at, to: sent.position });
                }
            }
        }
        meeting
    }
}
