//! What a run carries from round to round.

use std::sync::Arc;

use super::{
    ActSpec, BallMake, Booking, BossKind, Fruit, MOST_HEARTS, Mishap, Reward, Rider, Round,
    RunConfig, Troupe,
};
use crate::core::{Chance, Purpose, Seed};

const BALL: Purpose = Purpose(37);

/// Where a heart went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    pub round: Round,
    /// There is none if the time ran out.
    pub mishap: Option<Mishap>,
}

impl Loss {
    /// A cause as recordings, scores and JSON hold it, so it never changes.
    pub fn stored_cause(mishap: Option<Mishap>) -> &'static str {
        match mishap {
            None => "time",
            Some(Mishap::OwnBody) => "bite",
            Some(Mishap::Fire) => "fire",
            Some(Mishap::Bump) => "bump",
        }
    }
}

#[derive(Clone, Debug)]
pub struct RunState {
    pub seed: Seed,
    pub config: RunConfig,
    /// The acts that can be offered.
    pub pool: Arc<[&'static ActSpec]>,
    pub troupe: Troupe,
    /// The snake's balls, the first to be spat last.
    pub balls: Vec<BallMake>,
    pub round: Round,
    /// Rounds that have ended. A boss that is fought again counts again.
    pub played: u32,
    pub hearts: u32,
    pub hearts_bought: u32,
    pub losses: Vec<Loss>,
    pub purse: Fruit,
    /// The most that the purse has held as a shop opened.
    pub richest: Fruit,
    /// The card that has been kept for the next shop.
    pub held: Option<&'static ActSpec>,
    /// Rewards that are still to be taken in a shop.
    pub vouchers: Vec<Reward>,
}

impl RunState {
    pub fn new(config: RunConfig, pool: Vec<&'static ActSpec>, seed: Seed) -> Self {
        let (version, mut troupe) = (config.version, Troupe::new(config.version.troupe));
        match config.challenge {
            Some(challenge) => {
                let riders =
                    challenge.acts.iter().map(|&(id, stars)| Rider::new(version.act(id), stars));
                troupe.riders.extend(riders);
            }
            None => {
                for &id in config.snake.acts {
                    troupe.hire(version.act(id));
                }
            }
        }
        Self {
            seed,
            config,
            pool: pool.into(),
            troupe,
            balls: vec![BallMake::Plain; config.snake.balls as usize],
            round: config.first_round(),
            played: 0,
            hearts: MOST_HEARTS,
            hearts_bought: 0,
            losses: Vec::new(),
            purse: Fruit(0),
            richest: Fruit(0),
            held: None,
            vouchers: Vec::new(),
        }
    }

    pub fn usual_booking(&self, round: Round) -> Booking {
        Booking::usual(round, self.seed, self.config)
    }

    /// The boss's round of the night that a round is in.
    pub fn boss_booking(&self, round: Round) -> Booking {
        Booking::of_boss(round, self.seed, self.config)
    }

    /// The act with which another can fuse in this run, and the headliner that they make.
    pub fn partner_of(&self, act: &ActSpec) -> Option<(&'static ActSpec, &'static ActSpec)> {
        let is_to_be_had =
            |it: &'static ActSpec| self.pool.contains(&it) || self.troupe.place_of(it.id).is_some();
        self.config.version.partner_of(act.id).filter(|&(partner, _)| is_to_be_had(partner))
    }

    pub fn bosses_met(&self) -> impl Iterator<Item = BossKind> {
        let rounds = (self.config.first_round().0..=self.round.0).map(Round);
        rounds
            .filter(|round| round.is_boss())
            .filter_map(|round| Some(self.boss_booking(round).boss?.kind))
    }

    /// The special ball in the shop that opens after so many more rounds. It is one that the snake lacks.
    pub fn ball_on_sale(&self, rounds_on: u32) -> Option<BallMake> {
        let mut makes = BallMake::SPECIAL;
        Chance::new(self.seed, BALL, &[self.played + rounds_on]).shuffle(&mut makes);
        makes.into_iter().find(|make| !self.balls.contains(make))
    }

    /// Uses up a voucher, and says whether there was one.
    pub(super) fn redeem(&mut self, reward: Reward) -> bool {
        let place = self.vouchers.iter().position(|&it| it == reward);
        place.map(|place| self.vouchers.remove(place)).is_some()
    }

    /// A special ball takes a plain one's place, and with none left it joins the others.
    pub(super) fn add_ball(&mut self, make: BallMake) {
        if self.balls.first() == Some(&BallMake::Plain) {
            self.balls.remove(0);
        }
        self.balls.push(make);
    }
}
