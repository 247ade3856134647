//! Applause: a brick's worth, with what each act adds, times a multiplier.

use super::Ring;
use super::performing::Origin;
use crate::core::Score;
use crate::games::parade::rules::ball::BallMake;
use crate::games::parade::rules::credit::{self, ByRider, Worth};
use crate::games::parade::rules::tricks::{Effect, Per, Trick, Trigger};
use crate::games::parade::rules::{Applause, Brick, Event, FIRST_SEAT, HouseRule, Multiplier};

/// How many times its worth a brick has while the head is in a boss's spotlight.
pub const SPOTLIGHT_TIMES: u64 = 3;
/// A coach gets one part in this many of what its acts earn.
const COACHS_CUT: u64 = 3;

impl Ring {
    /// The multiplier at which something scores, given its own.
    pub(super) fn counted(&self, own: Multiplier) -> Multiplier {
        if self.has_simple_batting() { own.max(self.best_multiplier()) } else { own }
    }

    /// What a plain brick would be worth now.
    pub fn plain_worth(&self) -> u64 {
        self.worth((self.config.version.brick_worth)(Brick::Plain)).total
    }

    /// The acts work on a brick's worth in their order on the snake.
    fn worth(&self, base: u32) -> Worth {
        let (mut worth, mut percent) = (Worth::of(base), (0, 0));
        for (trick, &cheer) in self.tricks.iter().zip(&self.cheers) {
            let Some(amount) = self.amount_of(trick).map(u64::from) else { continue };
            let times = |per| amount.saturating_mul(self.count_of(per, trick).into());
            match trick.effect {
                Effect::Cheer => worth.add(trick.rider, cheer.into()),
                Effect::Worth(per) => worth.add(trick.rider, times(per)),
                Effect::Boost(per) => {
                    worth.add(trick.rider, worth.total.saturating_mul(times(per)) / 100)
                }
                Effect::Percent => percent = (trick.rider, percent.1 + amount),
                _ => {}
            }
        }
        worth.add(percent.0, worth.total.saturating_mul(percent.1) / 100);
        if self.balls.iter().any(|ball| ball.make == BallMake::Golden && ball.is_own_and_flying()) {
            worth.total = worth.total.saturating_add(worth.total / 2);
        }
        if self.is_in_spotlight() {
            worth.total = worth.total.saturating_mul(SPOTLIGHT_TIMES);
        }
        worth
    }

    pub fn is_in_spotlight(&self) -> bool {
        self.boss.and_then(|boss| boss.spotlight()).is_some_and(|(_, lit)| lit.has(self.head()))
    }

    fn count_of(&self, per: Per, trick: &Trick) -> u32 {
        let (length, fruit) = (self.walker.snake.length(), self.purse.0 + self.fruit_eaten.0);
        match per {
            // The troupe has counted families and stars into the trick's amount.
            Per::Brick | Per::Family | Per::NeighbourStar => 1,
            Per::BallInTheAir => self.in_the_air().count() as u32,
            Per::Segment => length,
            Per::SegmentBehind => length.saturating_sub((FIRST_SEAT + trick.owner + 1) as u32),
            Per::Fruit => fruit,
            Per::TenFruit => fruit / 10,
            Per::Growth => self.growth[trick.owner],
        }
    }

    /// Scores a brick, or a hit on the boss.
    pub(super) fn score(&mut self, origin: Origin, base: u32) {
        self.perform(Trigger::Score, origin);
        self.applaud(origin, self.worth(base));
    }

    pub(super) fn score_popcorn(&mut self, by: Option<usize>) {
        let base = self.config.version.popcorn_worth;
        let worth = match self.config.version.acts_raise_popcorn {
            true => self.worth(base),
            false => Worth::of(base + self.cheers.iter().sum::<u32>()),
        };
        self.applaud(Origin { by, ..self.at_head() }, worth);
    }

    /// Whether the critics are in, and have seen no bat that they could applaud.
    pub fn is_snubbed(&self) -> bool {
        self.has_rule(HouseRule::Critics)
            && !self.balls.iter().any(|ball| ball.is_own_and_flying() && ball.was_batted)
    }

    pub(super) fn applaud(&mut self, origin: Origin, worth: Worth) {
        if self.is_snubbed() {
            return self.events.push(Event::Snubbed(origin.cell));
        }
        let applause = Applause { worth: worth.total, multiplier: self.counted(origin.multiplier) };
        let mut points = Score(applause.points());
        let wanted = Score(self.target.0.saturating_sub(self.earned.0));
        self.earned += points;
        // Applause past a guarded boss's target scores nothing, or it would pay to keep the boss waiting.
        if self.boss.is_some_and(|boss| boss.spec.has_guard) {
            points = points.min(wanted);
        }
        self.applause += points;
        self.give_credit(points, origin, &worth, applause.multiplier);
        self.events.push(Event::Applauded(origin.cell, applause));
    }

    fn give_credit(
        &mut self,
        points: Score,
        origin: Origin,
        worth: &Worth,
        multiplier: Multiplier,
    ) {
        let own_ball = if !self.has_simple_batting() { origin.ball } else { None };
        let ball = own_ball.or(self.best_index()).map(|index| &self.balls[index]);
        let raises = ball.map_or(ByRider::default(), |ball| ball.debts.raises);
        let shares = credit::shares(points, origin.by, worth, (multiplier, &raises));
        for (rider, mut share) in shares.into_iter().enumerate() {
            if let Some(coach) =
                self.tricks.iter().find(|it| it.rider == rider).and_then(|it| it.coach)
            {
                self.earned_by[coach] += Score(share.0 / COACHS_CUT);
                share.0 -= share.0 / COACHS_CUT;
            }
            self.earned_by[rider] += share;
        }
    }
}
