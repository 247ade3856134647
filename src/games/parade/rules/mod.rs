//! A run of Parade: round after round in the ring, with a shop between them.

mod acts;
pub mod ball;
mod boards;
mod bookings;
pub mod boss;
mod brick;
mod cells;
mod config;
mod credit;
pub mod dangers;
mod event;
mod figures;
mod food;
mod house;
mod payout;
mod ring;
mod shop;
mod specs;
mod state;
#[cfg(test)]
pub mod tests;
pub mod tricks;
mod troupe;
mod units;
mod versions;
mod wall;

pub use self::acts::{ActId, ActSpec, Family};
pub use self::ball::{Ball, BallMake, Side};
pub use self::boards::Board;
pub use self::bookings::{Booking, Reward};
pub use self::boss::{Boss, BossKind};
pub use self::brick::Brick;
pub use self::cells::Cells;
pub use self::config::RunConfig;
use self::dangers::Dangers;
pub use self::event::{Applause, Event, Flyer, Mishap};
pub use self::food::{Food, FoodKind};
pub use self::house::HouseRule;
pub use self::payout::{FRUIT_REWARD, Payout};
pub use self::ring::{Halt, RANSOM, Ring, SHORT_SET, SPOTLIGHT_TIMES, Whip};
pub use self::shop::{Cursor, Shop, ShopItem};
pub use self::state::{Loss, RunState};
pub use self::troupe::{FAMILY_SIZE, FIRST_SEAT, MOST_RIDERS, Rider, Stars, Troupe};
pub use self::units::{Fruit, MOST_HEARTS, Multiplier, NIGHTS, ROUNDS_IN_A_NIGHT, Round};
pub use self::versions::{Breed, ChallengeSpec, NEWEST, SnakeSpec, Version};
use self::wall::Wall;
use crate::core::{Control, Direction, Fields, Input, Outcome, Rules, Score, Summary, Ticks};
use crate::kit::snakes::rules::SHOCK;

/// How long play waits after a crash.
const DAZE: Ticks = Ticks::millis(1000);
/// The key that spits also hires, so the shop waits until that key has been left alone for this long.
const QUIET: Ticks = Ticks::millis(600);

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
    /// A boss is beaten, and two acts may become this headliner.
    Fusion {
        headliner: &'static ActSpec,
        accepts: bool,
    },
    Shop(Shop),
    /// The player chooses between the usual board and this one, with its house rule and its reward.
    BoardChoice {
        daring: Booking,
        dares: bool,
    },
    /// The run is won, and the player chooses whether to play an encore.
    CurtainCall {
        encore: bool,
    },
    /// The run ends in the next tick, as runs end only in ticks.
    Bowing,
    Over,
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
            ring: Ring::booked(state.usual_booking(state.round), &state),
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

    /// Whether the ring's round is over, so that the run has been given what it brought.
    fn is_settled(&self) -> bool {
        self.state.played > self.ring.number
    }

    pub fn is_between_rounds(&self) -> bool {
        self.is_settled() && self.is_waiting()
    }

    /// The fruit to spend, with what has been eaten in a round that is still to be paid.
    pub fn purse(&self) -> Fruit {
        Fruit(self.state.purse.0 + if self.is_settled() { 0 } else { self.ring.fruit_eaten().0 })
    }

    /// The troupe, with what each act has earned and grown up to this moment.
    pub fn troupe_so_far(&self) -> Troupe {
        let mut troupe = self.state.troupe.clone();
        if !self.is_settled() {
            for (place, rider) in troupe.riders.iter_mut().enumerate() {
                rider.earned += self.ring.earned_by[place];
                rider.last_earned = self.ring.earned_by[place];
                rider.growth = self.ring.growth[place];
            }
        }
        troupe
    }

    /// What each rider has earned in the ring's round, by its place as that round began.
    pub fn earned_this_round(&self) -> [Score; MOST_RIDERS] {
        self.ring.earned_by
    }

    pub fn next_round(&self) -> Round {
        Round(self.state.round.0 + u32::from(!self.owes_rematch))
    }

    fn play(&mut self, events: &mut Vec<Event>) {
        self.time.advance();
        let halt = self.ring.tick(events);
        self.best = self.best.max(self.ring.best_multiplier());
        // The run is won as the last ovation begins, so that leaving it early loses no win.
        let is_met = halt == Some(Halt::Won) || self.ring.ovation().is_some();
        if is_met && self.is_last_round() && !std::mem::replace(&mut self.has_won, true) {
            events.push(Event::Won);
        }
        match halt {
            None => {}
            Some(Halt::Won) => self.end_round(true, events),
            Some(Halt::TimeUp) => self.end_round(false, events),
            Some(Halt::BoxedIn) => {
                events.push(Event::BoxedIn);
                self.phase = Phase::Dazed { left: DAZE };
            }
            Some(Halt::Crashed(mishap)) => {
                (self.phase, self.ring.has_stumbled) = (Phase::Dazed { left: DAZE }, true);
                if std::mem::take(&mut self.ring.has_net) {
                    events.push(Event::Netted);
                } else {
                    events.push(Event::Crashed(mishap));
                    self.lose_heart(Some(mishap));
                }
            }
        }
    }

    fn is_last_round(&self) -> bool {
        self.state.round == self.state.config.last_round()
    }

    fn lose_heart(&mut self, mishap: Option<Mishap>) {
        self.state.losses.push(Loss { round: self.state.round, mishap });
        self.state.hearts -= 1;
        if self.state.hearts == 0 {
            self.phase = Phase::Over;
        }
    }

    fn end_round(&mut self, is_won: bool, events: &mut Vec<Event>) {
        let payout = Payout::of(&self.ring, self.state.config.version.pay, is_won);
        self.state.troupe = self.troupe_so_far();
        self.state.purse.0 += payout.all_fruit().0;
        self.state.vouchers.extend(payout.reward.filter(|&reward| reward != Reward::Fruit));
        self.state.played += 1;
        self.banked += payout.applause_for_time;
        self.owes_rematch = self.state.round.is_boss() && !is_won;
        self.phase = Phase::Tally { left: self.state.config.version.tally, payout };
        events.push(if is_won { Event::RoundWon } else { Event::RoundMissed });
        if !is_won {
            self.lose_heart(None);
        }
    }

    fn end_tally(&mut self, is_won: bool) {
        match is_won && self.is_last_round() {
            true if self.state.config.challenge.is_some() => self.phase = Phase::Over,
            true => self.phase = Phase::CurtainCall { encore: true },
            false => self.offer_fusion_after(None),
        }
    }

    /// Offers the next headliner that the troupe could make, if a boss has been beaten, or else opens the shop.
    fn offer_fusion_after(&mut self, last: Option<ActId>) {
        let has_beaten_boss = self.state.round.is_boss() && !self.owes_rematch;
        let can_be_made =
            |it: &&ActSpec| Some(it.id) > last && self.state.troupe.partners_for(it).is_some();
        self.phase = match self.state.config.version.headliners.iter().find(can_be_made) {
            Some(headliner) if has_beaten_boss => Phase::Fusion { headliner, accepts: true },
            _ => Phase::Shop(Shop::new(&mut self.state)),
        };
        self.pending_events.push(Event::Dealt);
    }

    fn leave_shop(&mut self) {
        match Booking::daring(self.next_round(), self.state.seed, self.state.config) {
            Some(mut daring) => {
                if daring.reward == Some(Reward::Ball) && self.state.ball_on_sale(1).is_none() {
                    daring.reward = Some(Reward::Fruit);
                }
                self.phase = Phase::BoardChoice { daring, dares: false };
                self.pending_events.push(Event::Dealt);
            }
            None => self.begin_round(None),
        }
    }

    fn begin_round(&mut self, daring: Option<Booking>) {
        self.state.round = self.next_round();
        self.banked += self.ring.applause();
        let booking = daring.unwrap_or_else(|| self.state.usual_booking(self.state.round));
        (self.ring, self.phase) = (Ring::booked(booking, &self.state), Phase::Ready);
        self.pending_events.push(Event::SnakePlaced);
    }

    fn steer(&mut self, way: Direction) {
        match &mut self.phase {
            Phase::Ready | Phase::Playing => {
                self.phase = Phase::Playing;
                self.ring.steer(way);
            }
            Phase::Shop(shop) => shop.steer(way, &mut self.state, &mut self.pending_events),
            Phase::CurtainCall { encore: answer }
            | Phase::Fusion { accepts: answer, .. }
            | Phase::BoardChoice { dares: answer, .. } => {
                *answer ^= true;
                self.pending_events.push(Event::CursorMoved);
            }
            _ => {}
        }
    }

    fn press(&mut self) {
        match &mut self.phase {
            Phase::Playing => self.ring.press(),
            Phase::Tally { left, .. } => *left = QUIET.max(*left),
            Phase::Shop(shop) => {
                let is_over = shop.press(&mut self.state, &mut self.pending_events);
                if is_over {
                    self.leave_shop();
                }
            }
            &mut Phase::Fusion { headliner, accepts } => {
                if accepts {
                    self.state.troupe.fuse(headliner);
                    self.pending_events.push(Event::Fused(headliner.id));
                }
                self.offer_fusion_after(Some(headliner.id));
            }
            &mut Phase::BoardChoice { daring, dares } => self.begin_round(dares.then_some(daring)),
            Phase::CurtainCall { encore: true } => self.offer_fusion_after(None),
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
            &mut Phase::Tally { left: Ticks(1), payout } => self.end_tally(payout.is_won),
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
        self.all_figures()
    }

    fn is_resting(&self) -> bool {
        matches!(self.phase, Phase::Dazed { left } if DAZE - left >= SHOCK)
    }

    fn is_waiting(&self) -> bool {
        use Phase::{BoardChoice, CurtainCall, Fusion, Ready, Shop};
        matches!(
            self.phase,
            Ready | Fusion { .. } | Shop(_) | BoardChoice { .. } | CurtainCall { .. }
        )
    }

    fn level(&self) -> usize {
        self.state.round.0 as usize
    }
}
