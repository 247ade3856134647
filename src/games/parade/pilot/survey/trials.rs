//! Whole runs by a pilot, and what is noted of each. The survey and the pilots' tests both use them.

use std::ops::Range;

use crate::core::{Input, Outcome, Pilot, PilotName, Rules, Seat, Seed};
use crate::games::parade::pilot::{ParadePilot, hiring};
use crate::games::parade::rules::{
    ActId, ActSpec, Cursor, Event, Multiplier, NEWEST, ParadeGame, Phase, RunConfig, RunState,
    ShopItem, Version,
};

/// A run that has been played to its end.
pub struct Trial {
    pub game: ParadeGame,
    pub has_won_first_round: bool,
    pub best_in_first_round: Multiplier,
    /// The first three acts that were hired.
    pub first_hires: Vec<ActId>,
}

impl Trial {
    /// With `wanted`, the pilot hires only those acts, and rerolls until it finds one.
    pub fn play(mut pilot: ParadePilot, start: RunState, wanted: Option<&[ActId]>) -> Self {
        let mut trial = Self {
            game: ParadeGame::of(start),
            has_won_first_round: false,
            best_in_first_round: Multiplier::NONE,
            first_hires: Vec::new(),
        };
        let (mut inputs, mut events, mut is_first_round) = (Vec::new(), Vec::new(), true);
        while !trial.game.summary().is_over() {
            if let (Phase::Shop(shop), Some(wanted)) = (trial.game.phase(), wanted) {
                let can_buy = |item| shop.can_buy(item, trial.game.state());
                let aim = match shop.cards.iter().position(|card| wanted.contains(&card.id)) {
                    _ if can_buy(ShopItem::Heart) => Cursor::at(ShopItem::Heart),
                    Some(card) => Cursor::Card(card),
                    None if can_buy(ShopItem::Reroll) && !wanted.is_empty() => {
                        Cursor::at(ShopItem::Reroll)
                    }
                    None => Cursor::at(ShopItem::Nothing),
                };
                inputs.extend(Input::tap(Seat::FIRST, hiring::key_toward(shop.cursor, aim)));
            } else {
                pilot.act(&trial.game, &mut inputs);
            }
            for input in inputs.drain(..) {
                trial.game.input(input);
            }
            trial.game.tick(&mut events);
            for event in events.drain(..) {
                match event {
                    Event::RoundWon | Event::RoundMissed if is_first_round => {
                        trial.has_won_first_round = event == Event::RoundWon;
                        is_first_round = false;
                    }
                    Event::Hired(act) if trial.first_hires.len() < 3 => trial.first_hires.push(act),
                    Event::Raised { to, .. } if is_first_round => {
                        trial.best_in_first_round = trial.best_in_first_round.max(to)
                    }
                    _ => {}
                }
            }
        }
        trial
    }

    pub fn is_won(&self) -> bool {
        self.game.summary().outcome == Outcome::Won
    }

    pub fn has_passed_night(&self, night: u32) -> bool {
        self.game.state().round.night() >= night
    }
}

pub fn newest() -> &'static Version {
    Version::of(NEWEST)
}

/// The acts that are open with no prizes.
pub fn first_pool() -> Vec<&'static ActSpec> {
    newest().pool(|_| false)
}

pub fn full_pool() -> Vec<&'static ActSpec> {
    newest().pool(|_| true)
}

/// The start of a run at difficulty 0, with the first snake.
pub fn fresh(pool: &[&'static ActSpec], seed: u32) -> RunState {
    let version = newest();
    let config =
        RunConfig { version, difficulty: &version.difficulties[0], snake: &version.snakes[0] };
    RunState::new(config, pool.into(), Seed(seed))
}

/// A fresh run on each seed. `wanted` is as for [`Trial::play`].
pub fn trials(
    name: PilotName,
    pool: &[&'static ActSpec],
    seeds: Range<u32>,
    wanted: Option<&[ActId]>,
) -> Vec<Trial> {
    seeds
        .map(|seed| Trial::play(ParadePilot::named(name, Seed(seed)), fresh(pool, seed), wanted))
        .collect()
}

pub fn percent(trials: &[Trial], is_so: impl Fn(&Trial) -> bool) -> usize {
    100 * trials.iter().filter(|trial| is_so(trial)).count() / trials.len()
}
