//! The judge, which sees Parade's feats done.

use std::collections::VecDeque;

use super::feats::{self, *};
use super::rules::{Event, Family, ParadeGame, Rider, Stars};
use crate::catalogue::{Deed, Judge};
use crate::core::Ticks;

const BANG_TIME: Ticks = Ticks::seconds(2);

#[derive(Clone, Default)]
struct RoundSoFar {
    fetches: u32,
    meals: u32,
    /// When the latest bricks broke, by the round's clock, the earliest first.
    recent_breaks: VecDeque<Ticks>,
}

#[derive(Clone, Default)]
pub struct ParadeJudge {
    round: RoundSoFar,
    has_lost_a_heart_tonight: bool,
    clean_rounds: u32,
}

impl Judge<ParadeGame> for ParadeJudge {
    fn watch(&mut self, game: &ParadeGame, events: &[Event], deeds: &mut Vec<Deed>) {
        let config = game.state().config;
        for &event in events {
            match event {
                Event::Won => {
                    let challenge = config.challenge.map(|it| feats::with_id(it.id));
                    deeds.extend([
                        Deed::Feat(challenge.unwrap_or(WINS[config.difficulty.level])),
                        Deed::Won,
                    ]);
                }
                Event::Crashed(_) | Event::RoundMissed => deeds.push(Deed::LifeLost),
                Event::RoundWon => deeds.push(Deed::LevelCleared),
                _ => {}
            }
            // A challenge hands the player a troupe, which would do most feats by itself.
            if config.challenge.is_none() {
                self.watch_for_feats(game, event, deeds);
            }
        }
    }
}

impl ParadeJudge {
    fn watch_for_feats(&mut self, game: &ParadeGame, event: Event, deeds: &mut Vec<Deed>) {
        let (run, ring, so_far) = (game.state(), game.ring(), &mut self.round);
        let mut award = |feat, is_done: bool| deeds.extend(is_done.then_some(Deed::Feat(feat)));
        match event {
            Event::Raised { to, .. } => {
                award(&RALLY, to.0 >= 100);
                award(&SHOWSTOPPER, to.0 >= 400);
            }
            Event::Stepped => {
                award(&ALL_IN_THE_AIR, ring.in_the_air().count() >= 30);
                award(&LONG_PROCESSION, ring.walker().snake.length() >= 32);
            }
            Event::Swallowed { was_fetched: true } => {
                so_far.fetches += 1;
                award(&FETCH, so_far.fetches >= 20);
            }
            Event::Ate(_) => {
                so_far.meals += 1;
                award(&BIG_APPETITE, so_far.meals >= 38);
            }
            Event::Broke(..) => {
                so_far.recent_breaks.retain(|&then| ring.clock() - then < BANG_TIME);
                so_far.recent_breaks.push_back(ring.clock());
                award(&BIG_BANG, so_far.recent_breaks.len() >= 110);
            }
            Event::Hired(_) | Event::Bought | Event::Fused(_) => {
                let families = Family::ALL.iter().filter(|&&it| run.troupe.count_of(it) > 0);
                award(&FULL_TROUPE, families.count() >= 5);
                let is_star_turn = |it: &Rider| it.act.made_of.is_some() && it.stars == Stars::MOST;
                award(&STAR_TURN, run.troupe.riders.iter().any(is_star_turn));
            }
            Event::Crashed(_) => self.has_lost_a_heart_tonight = true,
            Event::RoundMissed => {
                (self.round, self.clean_rounds) = Default::default();
                self.has_lost_a_heart_tonight = true;
            }
            Event::RoundWon => {
                let beaten = run.round.is_boss().then_some(run.round.night());
                self.clean_rounds = if ring.has_stumbled() { 0 } else { self.clean_rounds + 1 };
                award(&OPENING_NIGHT, beaten == Some(0));
                award(&SECOND_NIGHT, beaten == Some(1));
                award(&UNTOUCHED, beaten.is_some() && !self.has_lost_a_heart_tonight);
                award(&SURE_FOOTED, self.clean_rounds >= 7);
                award(&QUICK_CHANGE, ring.time_limit() - ring.time_left() <= Ticks::seconds(6));
                award(&ENCORE, run.round.is_encore());
                self.has_lost_a_heart_tonight &= beaten.is_none();
                self.round = RoundSoFar::default();
            }
            _ => {}
        }
        if matches!(event, Event::Ate(_) | Event::RoundWon | Event::RoundMissed) {
            award(&PIGGY_BANK, game.purse().0 >= 35);
        }
    }
}
