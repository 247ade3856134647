//! A run of Parade: round after round in the ring, with a shop between them.

mod acts;
pub mod ball;
mod boards;
pub mod boss;
mod brick;
mod cells;
mod config;
pub mod dangers;
mod event;
mod food;
mod shop;
mod ring;
#[cfg(test)]
pub mod tests;
pub mod tricks;
mod troupe;
mod units;
mod versions;
mod wall;

use std::sync::Arc;

pub use self::acts::{ActId, ActSpec, Family};
pub use self::ball::{Ball, Side};
pub use self::boards::Board;
pub use self::boss::{Boss, BossKind};
pub use self::brick::Brick;
pub use self::cells::Cells;
pub use self::config::RunConfig;
use self::dangers::Dangers;
pub use self::event::{Applause, Event, Flyer, Mishap};
pub use self::food::{Food, FoodKind};
pub use self::ring::{Halt, Ring, SAFE_OPENS_AT};
pub use self::shop::{Cursor, Shop, ShopItem};
pub use self::troupe::{FAMILY_SIZE, MOST_RIDERS, Rider, Stars, Troupe};
pub use self::units::{Fruit, MOST_HEARTS, Multiplier, NIGHTS, Round};
pub use self::versions::{Breed, NEWEST, SnakeSpec, Version};
use self::wall::Wall;
use crate::core::{
    Control, Direction, Fields, Input, Outcome, Rules, Score, Seed, Summary, Ticks, Value,
};

/// How long play waits after a crash.
const DAZE: Ticks = Ticks::millis(1000);
/// How long a round's payout is shown.
pub const TALLY: Ticks = Ticks::millis(2800);
/// The key that spits also hires, so the shop waits until that key has been left alone for this long.
const QUIET: Ticks = Ticks::millis(600);

/// What a round paid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Payout {
    pub is_won: bool,
    pub fruit: Fruit,
    pub fruit_for_time: Fruit,
    pub applause_for_time: Score,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The snake lies still until a direction key is pressed.
    Ready,
    Playing,
    /// Play waits, after a crash or when the snake was boxed in.
    Dazed {
        left: Ticks,
    },
    Tally {
        left: Ticks,
        payout: Payout,
    },
    Shop(Shop),
    /// The run is won, and the player chooses whether to play an encore.
    CurtainCall {
        encore: bool,
    },
    /// The run ends in the next tick, as runs end only in ticks.
    Bowing,
    Over,
}

/// What a run carries from round to round.
#[derive(Clone, Debug)]
pub struct RunState {
    pub seed: Seed,
    pub config: RunConfig,
    /// The acts that can be offered.
    pub pool: Arc<[&'static ActSpec]>,
    pub troupe: Troupe,
    pub round: Round,
    /// Rounds that have ended. A boss that is fought again counts again.
    pub played: u32,
    pub hearts: u32,
    pub hearts_bought: u32,
    pub purse: Fruit,
}

impl RunState {
    pub fn new(config: RunConfig, pool: Vec<&'static ActSpec>, seed: Seed) -> Self {
        let mut troupe = Troupe::default();
        for &id in config.snake.acts {
            troupe.hire(config.version.act(id));
        }
        Self {
            seed,
            config,
            pool: pool.into(),
            troupe,
            round: Round::FIRST,
            played: 0,
            hearts: MOST_HEARTS,
            hearts_bought: 0,
            purse: Fruit(0),
        }
    }

    fn ring(&self) -> Ring {
        Ring::new(Board::for_round(self.round, self.seed, self.config.version), self)
    }
}

#[derive(Clone, Debug)]
pub struct ParadeGame {
    state: RunState,
    ring: Ring,
    phase: Phase,
    /// Whether the next round repeats this one, as it does after a boss that was not beaten.
    owes_rematch: bool,
    has_won: bool,
    best: Multiplier,
    /// The score, without this round's applause.
    banked: Score,
    time: Ticks,
    /// The events that input has caused since the last tick.
    pending_events: Vec<Event>,
}

impl ParadeGame {
    pub fn of(state: RunState) -> Self {
        Self {
            ring: state.ring(),
            state,
            phase: Phase::Ready,
            owes_rematch: false,
            has_won: false,
            best: Multiplier::NONE,
            banked: Score(0),
            time: Ticks::ZERO,
            pending_events: Vec::new(),
        }
    }

    pub fn state(&self) -> &RunState {
        &self.state
    }

    pub fn ring(&self) -> &Ring {
        &self.ring
    }

    /// The highest multiplier of the whole run.
    pub fn best_multiplier(&self) -> Multiplier {
        self.best
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// The fruit to spend, with what has been eaten in a round that is still to be paid.
    pub fn purse(&self) -> Fruit {
        let is_paid = self.state.played > self.ring.number;
        Fruit(self.state.purse.0 + if is_paid { 0 } else { self.ring.fruit_eaten().0 })
    }

    pub fn next_round(&self) -> Round {
        Round(self.state.round.0 + u32::from(!self.owes_rematch))
    }

    fn play(&mut self, events: &mut Vec<Event>) {
        self.time.advance();
        let halt = self.ring.tick(events);
        self.best = self.best.max(self.ring.best_multiplier());
        match halt {
            None => {}
            Some(Halt::Won) => self.end_round(true, events),
            Some(Halt::TimeUp) => self.end_round(false, events),
            Some(Halt::BoxedIn) => {
                events.push(Event::BoxedIn);
                self.phase = Phase::Dazed { left: DAZE };
            }
            Some(Halt::Crashed(mishap)) => {
                events.push(Event::Crashed(mishap));
                self.phase = Phase::Dazed { left: DAZE };
                self.lose_heart();
            }
        }
    }

    fn lose_heart(&mut self) {
        self.state.hearts -= 1;
        if self.state.hearts == 0 {
            self.phase = Phase::Over;
        }
    }

    fn end_round(&mut self, is_won: bool, events: &mut Vec<Event>) {
        let (ring, round) = (&self.ring, self.state.round);
        let left = ring.time_left();
        let payout = Payout {
            is_won,
            fruit: Fruit(ring.fruit_eaten().0 + ring.fruit_on_floor().0),
            fruit_for_time: Fruit(left.0.div_ceil(self.state.config.version.time_per_fruit.0)),
            applause_for_time: Score(
                ring.target().0 / 100 * left.share(ring.time_limit(), 100) as u64,
            ),
        };
        self.state.purse.0 += payout.fruit.0 + payout.fruit_for_time.0;
        self.state.played += 1;
        self.banked += payout.applause_for_time;
        self.owes_rematch = round.is_boss() && !is_won;
        self.phase = Phase::Tally { left: TALLY, payout };
        events.push(if is_won { Event::RoundWon } else { Event::RoundMissed });
        if !is_won {
            self.lose_heart();
        } else if round == Round::LAST {
            self.has_won = true;
            events.push(Event::Won);
        }
    }

    fn open_shop(&mut self) {
        self.phase = Phase::Shop(Shop::new(&self.state));
        self.pending_events.push(Event::Dealt);
    }

    fn begin_round(&mut self) {
        self.state.round = self.next_round();
        self.banked += self.ring.applause();
        (self.ring, self.phase) = (self.state.ring(), Phase::Ready);
        self.pending_events.push(Event::SnakePlaced);
    }

    fn steer(&mut self, way: Direction) {
        match &mut self.phase {
            Phase::Ready | Phase::Playing => {
                self.phase = Phase::Playing;
                self.ring.steer(way);
            }
            Phase::Shop(shop) => shop.steer(way, &mut self.state, &mut self.pending_events),
            Phase::CurtainCall { encore } => {
                *encore ^= true;
                self.pending_events.push(Event::CursorMoved);
            }
            _ => {}
        }
    }

    fn press(&mut self) {
        match &mut self.phase {
            Phase::Playing => self.ring.spit(),
            Phase::Tally { left, .. } => *left = QUIET.max(*left),
            Phase::Shop(shop) => {
                let is_over = shop.press(&mut self.state, &mut self.pending_events);
                if is_over {
                    self.begin_round();
                }
            }
            Phase::CurtainCall { encore: true } => self.open_shop(),
            Phase::CurtainCall { encore: false } => self.phase = Phase::Bowing,
            _ => {}
        }
    }
}

impl Rules for ParadeGame {
    type Event = Event;

    fn input(&mut self, input: Input) {
        match input.control {
            Control::Steer(way) if input.is_down => self.steer(way),
            Control::Press(_) if input.is_down => self.press(),
            _ => {}
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        events.append(&mut self.pending_events);
        match &mut self.phase {
            Phase::Playing => self.play(events),
            Phase::Bowing => self.phase = Phase::Over,
            Phase::Dazed { left: Ticks(1) } => {
                self.ring.enter();
                self.ring.drain_events(events);
                self.phase = Phase::Ready;
                events.push(Event::SnakePlaced);
            }
            Phase::Tally { left: Ticks(1), payout }
                if payout.is_won && self.state.round == Round::LAST =>
            {
                self.phase = Phase::CurtainCall { encore: true }
            }
            Phase::Tally { left: Ticks(1), .. } => self.open_shop(),
            Phase::Dazed { left } | Phase::Tally { left, .. } => _ = left.count_down(),
            _ => {}
        }
    }

    fn summary(&self) -> Summary {
        let outcome = match (&self.phase, self.has_won) {
            (Phase::Over, true) => Outcome::Won,
            (Phase::Over, false) => Outcome::Lost,
            _ => Outcome::Unfinished,
        };
        let mut score = self.banked;
        score += self.ring.applause();
        Summary { outcome, score, time: self.time }
    }

    fn figures(&self) -> Fields {
        let riders = || self.state.troupe.0.iter();
        [
            ("round", (self.state.round.0 + 1).into()),
            ("acts", Value::Texts(riders().map(|rider| rider.act.id.stored().into()).collect())),
            ("stars", Value::Numbers(riders().map(|rider| rider.stars.0 as i64).collect())),
            ("multiplier", self.best.0.into()),
            ("hearts", self.state.hearts.into()),
        ]
        .into()
    }

    fn is_waiting(&self) -> bool {
        matches!(self.phase, Phase::Ready | Phase::Shop(_) | Phase::CurtainCall { .. })
    }

    fn level(&self) -> usize {
        self.state.round.0 as usize
    }
}
