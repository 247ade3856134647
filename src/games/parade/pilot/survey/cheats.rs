//! Drivers that look for a cheap win.

use crate::core::{Control, Direction, Seed};
use crate::games::parade::pilot::plain::Pace;
use crate::games::parade::pilot::{Driver, PLAIN, PRESS, ParadePilot, routes};
use crate::games::parade::rules::{Ball, Cells, Ring};

/// Ways to play that take no thought. None aims, or tries to bat.
#[derive(Clone, Copy, Debug)]
pub enum Cheat {
    /// Makes for the nearest bricks, and goes round and round beside them.
    TailChase,
    /// Drives into the nearest brick and spits at it. With no ball it waits there until one has stopped.
    PointBlank,
    /// Drives into the nearest brick and spits at it. With no ball it drives along the bricks.
    Hugging,
}

impl Cheat {
    pub fn pilot(self) -> ParadePilot {
        let driver = Box::new(Cheater { cheat: self, pace: Pace::default() });
        ParadePilot { driver, ..ParadePilot::named(PLAIN, Seed(0)) }
    }
}

struct Cheater {
    cheat: Cheat,
    pace: Pace,
}

impl Driver for Cheater {
    fn drive(&mut self, ring: &Ring, press: &mut dyn FnMut(Control)) {
        let walker = ring.walker();
        if !self.pace.is_due(ring) {
            return;
        }
        let (targets, head) = (routes::targets(ring), ring.head());
        let beside = Direction::ALL.into_iter().find(|&way| targets.has(head.toward(way)));
        let lying: Cells = ring.resting_balls().map(Ball::cell).collect();
        let way = match self.cheat {
            Cheat::TailChase if walker.steps > 12 => {
                let clockwise = Direction::ALL[(walker.heading() as usize + 1) % 4];
                let side = walker.snake.length().div_ceil(4) + 1;
                let turn = walker.steps.is_multiple_of(side).then_some(clockwise);
                turn.into_iter()
                    .chain(routes::open_ways(ring))
                    .find(|&way| ring.obstacle(way).is_none())
            }
            Cheat::PointBlank | Cheat::Hugging if beside.is_some() && !ring.mouth().is_empty() => {
                beside
            }
            Cheat::PointBlank if ring.mouth().is_empty() && !lying.is_empty() => {
                routes::toward(ring, lying)
            }
            Cheat::PointBlank if beside.is_some() => beside,
            _ => routes::toward(ring, targets.grown()),
        };
        if let Some(way) = way {
            press(Control::Steer(way));
        }
        if beside.is_some() || matches!(self.cheat, Cheat::TailChase) {
            press(PRESS);
        }
    }
}
