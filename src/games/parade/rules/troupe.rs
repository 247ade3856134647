//! The acts that ride on the snake, and what they do together.

use super::tricks::{Effect, Trick};
use super::{ActSpec, Family};

pub const MOST_RIDERS: usize = 6;
/// This many acts of one family each gain a star.
pub const FAMILY_SIZE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stars(pub usize);

impl Stars {
    pub const ONE: Self = Self(1);
    /// The most stars that hiring gives.
    pub const MOST: Self = Self(3);
    /// The most stars with a coach or a family.
    const HIGHEST: Self = Self(4);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rider {
    pub act: &'static ActSpec,
    pub stars: Stars,
}

impl Rider {
    pub fn amount(self) -> u32 {
        self.act.amount[self.stars.0 - 1]
    }

    pub fn every(self) -> u32 {
        self.act.every[self.stars.0 - 1]
    }
}

/// The hired acts, from the snake's head back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Troupe(pub Vec<Rider>);

impl Troupe {
    pub fn place_of(&self, act: &'static ActSpec) -> Option<usize> {
        self.0.iter().position(|rider| rider.act.id == act.id)
    }

    /// An act as it would ride if it were hired now.
    pub fn once_hired(&self, act: &'static ActSpec) -> Rider {
        Rider { act, stars: Stars(self.place_of(act).map_or(0, |place| self.0[place].stars.0) + 1) }
    }

    pub fn has_room_for(&self, act: &'static ActSpec) -> bool {
        self.0.len() < MOST_RIDERS || self.place_of(act).is_some()
    }

    /// A new act rides last, and a second copy gives the first another star.
    pub fn hire(&mut self, act: &'static ActSpec) {
        let rider = self.once_hired(act);
        match self.place_of(act) {
            Some(place) => self.0[place] = rider,
            None => self.0.push(rider),
        }
    }

    pub fn count_of(&self, family: Family) -> usize {
        self.0.iter().filter(|rider| rider.act.family == family).count()
    }

    fn coach_of(&self, place: usize) -> Option<usize> {
        (place + 1..self.0.len()).find(|&behind| {
            self.0[behind].act.effect == Effect::Coach
                && behind - place <= self.performing(behind).amount() as usize
        })
    }

    /// A rider with the stars that its family and a coach add.
    pub fn performing(&self, place: usize) -> Rider {
        let Rider { act, stars } = self.0[place];
        let has_family = self.count_of(act.family) >= FAMILY_SIZE;
        let added = usize::from(has_family) + usize::from(self.coach_of(place).is_some());
        Rider { act, stars: Stars(stars.0 + added).min(Stars::HIGHEST) }
    }

    /// An act as it would perform if it were hired now.
    pub fn preview(&self, act: &'static ActSpec) -> Rider {
        let mut troupe = self.clone();
        troupe.hire(act);
        troupe.performing(self.place_of(act).unwrap_or(troupe.0.len() - 1))
    }

    pub fn tricks(&self) -> Vec<Trick> {
        let mut tricks: Vec<Trick> = Vec::new();
        for place in 0..self.0.len() {
            let (rider, coach) = (self.performing(place), self.coach_of(place));
            let (act, amount) = (rider.act, rider.amount());
            if act.effect == Effect::Copy {
                let ahead = tricks.iter().filter(|it| place - it.rider <= amount as usize);
                let copies = Vec::from_iter(ahead.map(|&it| Trick {
                    rider: place,
                    coach,
                    quirk: None,
                    ..it
                }));
                tricks.extend(copies);
            } else {
                let (trigger, effect, quirk) = (act.trigger, act.effect, act.quirk);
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
