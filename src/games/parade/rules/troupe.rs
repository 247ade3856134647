//! The acts that ride on the snake, and what they do together.

use super::Act;
use super::tricks::{Effect, Trick};

pub const MOST_RIDERS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stars(pub usize);

impl Stars {
    pub const ONE: Self = Self(1);
    pub const MOST: Self = Self(3);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rider {
    pub act: Act,
    pub stars: Stars,
}

impl Rider {
    pub fn amount(self) -> u32 {
        self.act.billing().amount[self.stars.0 - 1]
    }

    pub fn every(self) -> u32 {
        self.act.billing().every[self.stars.0 - 1]
    }
}

/// From the head back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Troupe(pub Vec<Rider>);

impl Troupe {
    pub fn place_of(&self, act: Act) -> Option<usize> {
        self.0.iter().position(|rider| rider.act == act)
    }

    /// An act as it would ride if it were hired now.
    pub fn once_hired(&self, act: Act) -> Rider {
        Rider { act, stars: Stars(self.place_of(act).map_or(0, |place| self.0[place].stars.0) + 1) }
    }

    pub fn has_room_for(&self, act: Act) -> bool {
        self.0.len() < MOST_RIDERS || self.place_of(act).is_some()
    }

    /// A new act rides last, and a second copy gives the first another star.
    pub fn hire(&mut self, act: Act) {
        let rider = self.once_hired(act);
        match self.place_of(act) {
            Some(place) => self.0[place] = rider,
            None => self.0.push(rider),
        }
    }

    pub fn tricks(&self) -> Vec<Trick> {
        let mut tricks: Vec<Trick> = Vec::new();
        for (place, &Rider { act, stars }) in self.0.iter().enumerate() {
            let coach = (place + 1..self.0.len()).find(|&behind| {
                let rider = self.0[behind];
                rider.act.billing().effect == Effect::Coach
                    && behind - place <= rider.amount() as usize
            });
            let rider = Rider { act, stars: Stars(stars.0 + usize::from(coach.is_some())) };
            let (billing, amount) = (act.billing(), rider.amount());
            if billing.effect == Effect::Copy {
                let ahead = tricks.iter().filter(|it| place - it.rider <= amount as usize);
                let copies = Vec::from_iter(ahead.map(|&it| Trick {
                    rider: place,
                    coach,
                    quirk: None,
                    ..it
                }));
                tricks.extend(copies);
            } else {
                let (trigger, effect, quirk) = (billing.trigger, billing.effect, billing.quirk);
                tricks.push(Trick {
                    rider: place,
                    coach,
                    trigger,
                    every: rider.every(),
                    effect,
                    amount,
                    quirk,
                });
            }
        }
        tricks
    }
}
