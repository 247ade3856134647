//! The playfield as one seat sees it.

use std::ops::Deref;

use crate::core::Seat;
use crate::games::bricks::rules::{Paddle, Playfield};

#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub playfield: &'a Playfield,
    pub seat: Seat,
}

impl Side<'_> {
    pub fn own_paddle(&self) -> &Paddle {
        &self.paddles()[self.seat.index()]
    }

    pub fn partners_paddle(&self) -> Option<&Paddle> {
        self.paddles().iter().find(|paddle| paddle.seat() != self.seat)
    }
}

impl Deref for Side<'_> {
    type Target = Playfield;

    fn deref(&self) -> &Playfield {
        self.playfield
    }
}
