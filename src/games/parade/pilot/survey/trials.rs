//! Whole runs by a pilot, and what is noted of each. The survey and the pilots' tests both use them.

use std::ops::Range;

use crate::core::{Control, Input, Outcome, Pilot, PilotName, Rules, Seat, Seed};
use crate::games::parade::pilot::plain::Plain;
use crate::games::parade::pilot::whip_hand::WhipHand;
use crate::games::parade::pilot::{PLAIN, ParadePilot, hiring};
use crate::games::parade::rules::{
    ActId, ActSpec, Cursor, Event, NEWEST, ParadeGame, Phase, RunConfig, RunState, Shop, ShopItem,
    Version,
};

/// The plain pilot, drumming on the button. Only trials have it.
pub const DRUMMING: PilotName = PilotName("drumming");

/// A run that has been played to its end.
pub struct Trial {
    pub game: ParadeGame,
    pub has_won_first_round: bool,

    /// The first three acts that were hired.
    pub first_hires: Vec<ActId>,
    /// All the fruit that rounds have paid.
    pub income: u32,
}

pub fn pilot_named(name: PilotName, seed: u32) -> ParadePilot {
    if name == DRUMMING {
        let driver = Box::new(Plain::with(WhipHand::Drumming));
        return ParadePilot { driver, ..ParadePilot::named(PLAIN, Seed(seed)) };
    }
    ParadePilot::named(name, Seed(seed))
}

/// The next key of a pilot that buys hearts, and hires only some acts, for which it rerolls.
fn key_for_wanted(shop: &Shop, run: &RunState, wanted: &[ActId]) -> Control {
    let can_buy = |item| shop.items.contains(&item) && shop.can_buy(item, run);
    let aim = match shop.cards.iter().position(|card| wanted.contains(&card.id)) {
        _ if can_buy(ShopItem::Heart) => Cursor::Item(ShopItem::Heart),
        Some(card) if shop.card_price(card, run) <= run.purse => Cursor::Card(card),
        None if can_buy(ShopItem::Reroll) && !wanted.is_empty() && shop.hires == 0 => {
            Cursor::Item(ShopItem::Reroll)
        }
        _ => Cursor::Item(ShopItem::Leave),
    };
    hiring::key_toward(shop, run, aim)
}

impl Trial {
    /// With `wanted`, the pilot hires only those acts.
    pub fn play(pilot: ParadePilot, start: RunState, wanted: Option<&[ActId]>) -> Self {
        Self::watch(pilot, start, wanted, &mut |_, _| {})
    }

    /// Plays, and shows each tick's events to a watcher.
    pub fn watch(
        mut pilot: ParadePilot,
        start: RunState,
        wanted: Option<&[ActId]>,
        watcher: &mut dyn FnMut(&ParadeGame, &[Event]),
    ) -> Self {
        let mut trial = Self {
            game: ParadeGame::of(start),
            has_won_first_round: false,

            first_hires: Vec::new(),
            income: 0,
        };
        let (mut inputs, mut events) = (Vec::new(), Vec::new());
        while !trial.game.summary().is_over() {
            if let (Phase::Shop(shop), Some(wanted)) = (trial.game.phase(), wanted) {
                inputs.extend(Input::tap(
                    Seat::FIRST,
                    key_for_wanted(shop, trial.game.state(), wanted),
                ));
            } else {
                pilot.act(&trial.game, &mut inputs);
            }
            for input in inputs.drain(..) {
                trial.game.input(input);
            }
            trial.game.tick(&mut events);
            watcher(&trial.game, &events);
            for event in events.drain(..) {
                trial.note(event);
            }
        }
        trial
    }

    fn note(&mut self, event: Event) {
        let played = self.game.state().played;
        match (event, self.game.phase()) {
            (Event::RoundWon | Event::RoundMissed, Phase::Tally { payout, .. }) => {
                self.has_won_first_round |= played == 1 && payout.is_won;
                self.income += payout.all_fruit().0;
            }
            (Event::Hired(act), _) if self.first_hires.len() < 3 => self.first_hires.push(act),
            _ => {}
        }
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
    RunState::new(RunConfig::standard(newest()), pool.into(), Seed(seed))
}

/// A fresh run on each seed. `wanted` is as for [`Trial::play`].
pub fn trials(
    name: PilotName,
    pool: &[&'static ActSpec],
    seeds: Range<u32>,
    wanted: Option<&[ActId]>,
) -> Vec<Trial> {
    seeds.map(|seed| Trial::play(pilot_named(name, seed), fresh(pool, seed), wanted)).collect()
}

pub fn percent(trials: &[Trial], is_so: impl Fn(&Trial) -> bool) -> usize {
    100 * trials.iter().filter(|trial| is_so(trial)).count() / trials.len().max(1)
}
