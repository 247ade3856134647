//! The acts that ride on the snake, and what they do together.

use std::ops::Range;

use super::acts::Numbers;
use super::tricks::{Effect, Per, Trick};
use super::{ActId, ActSpec, Family};
use crate::core::Score;

pub const MOST_RIDERS: usize = 6;
/// The segment on which the first rider sits, counted from the head. The others follow, one to a segment.
pub const FIRST_SEAT: usize = 2;
/// This many acts of one family each gain a star.
pub const FAMILY_SIZE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stars(pub usize);

impl Stars {
    pub const ONE: Self = Self(1);
    /// The most stars that hiring gives.
    pub const MOST: Self = Self(3);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rider {
    pub act: &'static ActSpec,
    pub stars: Stars,
    /// What an act that grows has gained in this run.
    pub growth: u32,
    /// The act's share of the applause, in the rounds that have ended.
    pub earned: Score,
    /// Its share in the latest of them.
    pub last_earned: Score,
}

impl Rider {
    pub fn new(act: &'static ActSpec, stars: Stars) -> Self {
        Self { act, stars, growth: 0, earned: Score(0), last_earned: Score(0) }
    }

    pub fn numbers(self) -> Numbers {
        Numbers {
            amount: self.act.routine.amount_at(self.stars.0),
            every: self.act.routine.every_at(self.stars.0),
            second: self.act.second.map_or(0, |second| second.amount_at(self.stars.0)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Troupe {
    /// The hired acts, from the snake's head back.
    pub riders: Vec<Rider>,
    spec: TroupeSpec,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TroupeSpec {
    /// The most stars with a coach and a family.
    pub highest_stars: Stars,
    /// Whether a new act sits ahead of any at the back that work on those ahead of them.
    pub seats_wisely: bool,
    /// The most stars that an act keeps of the one whose place it takes.
    pub stars_handed_down: Stars,
}

impl Troupe {
    pub fn new(spec: TroupeSpec) -> Self {
        Self { riders: Vec::new(), spec }
    }

    pub fn place_of(&self, act: ActId) -> Option<usize> {
        self.riders.iter().position(|rider| rider.act.id == act)
    }

    /// An act as it would ride if it were hired now.
    pub fn once_hired(&self, act: &'static ActSpec) -> Rider {
        match self.place_of(act.id).map(|place| self.riders[place]) {
            Some(rider) => Rider { stars: Stars(rider.stars.0 + 1), ..rider },
            None => Rider::new(act, Stars::ONE),
        }
    }

    pub fn has_room_for(&self, act: &'static ActSpec) -> bool {
        self.riders.len() < MOST_RIDERS || self.place_of(act.id).is_some()
    }

    /// A new act rides last or nearly, and a second copy gives the first another star.
    pub fn hire(&mut self, act: &'static ActSpec) {
        let rider = self.once_hired(act);
        match self.place_of(act.id) {
            Some(place) => self.riders[place] = rider,
            None if self.spec.seats_wisely && !act.rides_behind() => {
                let place = self
                    .riders
                    .iter()
                    .rposition(|it| !it.act.rides_behind())
                    .map_or(0, |it| it + 1);
                self.riders.insert(place, rider);
            }
            None => self.riders.push(rider),
        }
    }

    pub fn replace(&mut self, place: usize, act: &'static ActSpec) {
        let stars = self.riders[place].stars.min(self.spec.stars_handed_down);
        self.riders[place] = Rider::new(act, stars);
    }

    /// Whether an act has gone into a headliner that rides.
    pub fn has_fused(&self, act: ActId) -> bool {
        self.riders.iter().filter_map(|it| it.act.made_of).any(|partners| partners.contains(&act))
    }

    /// The places of the two acts that would fuse into a headliner, if both ride and it does not.
    pub fn partners_for(&self, headliner: &ActSpec) -> Option<[usize; 2]> {
        let [one, other] = headliner.made_of?.map(|act| self.place_of(act));
        self.place_of(headliner.id).is_none().then_some([one?, other?])
    }

    /// The headliner takes the front one's seat, the better one's stars, and what both have earned.
    pub fn fuse(&mut self, headliner: &'static ActSpec) {
        let Some([one, other]) = self.partners_for(headliner) else { return };
        let back = self.riders.remove(one.max(other));
        let front = &mut self.riders[one.min(other)];
        (front.act, front.stars) = (headliner, front.stars.max(back.stars));
        front.earned += back.earned;
        front.last_earned += back.last_earned;
    }

    pub fn count_of(&self, family: Family) -> usize {
        let families =
            self.riders.iter().flat_map(|it| [Some(it.act.family), it.act.second_family]);
        families.filter(|&it| it == Some(family)).count()
    }

    /// The places that the act at a place copies or coaches.
    pub fn reach_of(&self, place: usize) -> Range<usize> {
        let rider = self.performing(place);
        match rider.act.routine.effect {
            Effect::Copy | Effect::Mimic | Effect::Coach => {
                place.saturating_sub(rider.numbers().amount as usize)..place
            }
            _ => place..place,
        }
    }

    /// The nearest act behind a place that has this effect, and reaches so far.
    fn behind_with(&self, place: usize, effect: Effect) -> Option<usize> {
        (place + 1..self.riders.len()).find(|&behind| {
            self.riders[behind].act.routine.effect == effect
                && behind - place <= self.performing(behind).numbers().amount as usize
        })
    }

    /// A rider with the stars that its family, a coach and a copy of that coach add.
    pub fn performing(&self, place: usize) -> Rider {
        let rider = self.riders[place];
        let has_family = self.count_of(rider.act.family) >= FAMILY_SIZE;
        let coach = self.behind_with(place, Effect::Coach);
        let copy = coach.and_then(|coach| self.behind_with(coach, Effect::Mimic));
        let added = usize::from(has_family) + coach.iter().chain(&copy).count();
        Rider { stars: Stars(rider.stars.0 + added).min(self.spec.highest_stars), ..rider }
    }

    /// An act as it would perform if it were hired now.
    pub fn preview(&self, act: &'static ActSpec) -> Rider {
        let mut troupe = self.clone();
        troupe.hire(act);
        troupe.performing(troupe.place_of(act.id).unwrap_or(0))
    }

    /// How many of something the act at a place counts, if the troupe alone settles that, and else 1.
    fn fixed_count(&self, place: usize, effect: Effect) -> u32 {
        let (Effect::Worth(per) | Effect::Boost(per)) = effect else { return 1 };
        let count = match per {
            Per::Family => Family::ALL.iter().filter(|&&family| self.count_of(family) > 0).count(),
            Per::NeighbourStar => {
                let neighbours = (0..self.riders.len()).filter(|other| other.abs_diff(place) == 1);
                neighbours.map(|other| self.performing(other).stars.0).sum()
            }
            _ => 1,
        };
        count as u32
    }

    pub fn tricks(&self) -> Vec<Trick> {
        let mut tricks: Vec<Trick> = Vec::new();
        for place in 0..self.riders.len() {
            let Rider { act, stars, .. } = self.performing(place);
            let coach = self.behind_with(place, Effect::Coach);
            for routine in act.routines() {
                let amount = routine.amount_at(stars.0) * self.fixed_count(place, routine.effect);
                if matches!(routine.effect, Effect::Copy | Effect::Mimic) {
                    let ahead = tricks.iter().filter(|it| place - it.rider <= amount as usize);
                    let copy = |&it| Trick { rider: place, coach, quirk: None, ..it };
                    tricks.extend(Vec::from_iter(ahead.map(copy)));
                } else {
                    tricks.push(Trick {
                        rider: place,
                        owner: place,
                        coach,
                        trigger: routine.trigger,
                        every: routine.every_at(stars.0),
                        effect: routine.effect,
                        amount,
                        quirk: act.quirk,
                    });
                }
            }
        }
        tricks
    }
}
