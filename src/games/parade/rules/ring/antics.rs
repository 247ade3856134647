//! What each boss does besides burning the floor.

use super::Ring;
use super::performing::Origin;
use crate::core::{Cell, Degrees};
use crate::games::parade::rules::ball::{BallKind, HeldBall, cell_at, centre_of};
use crate::games::parade::rules::boss::{Antic, BossMove};
use crate::games::parade::rules::credit::ByRider;
use crate::games::parade::rules::{Boss, Cells, Event, Flyer};
use crate::kit::geometry::{Fixed, Vector};
use crate::kit::snakes::rules::CELL_SIZE;

const SHELL_SPEED: Fixed = Fixed::per_second(4 * CELL_SIZE);
const RETURN_SPEED: Fixed = Fixed::per_second(14 * CELL_SIZE);
/// A shell that is batted back scores as this many hits on the boss.
const SHELL_HITS: u32 = 8;
/// What a stolen ball gains when the thief is made to drop it.
pub const RANSOM: u32 = 15;
const MOST_ASLEEP: usize = 2;

#[derive(Clone, Copy, Debug)]
pub struct Shell {
    pub at: Vector,
    heading: Degrees,
    is_returned: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Antics {
    pub shell: Option<Shell>,
    pub stolen: Option<HeldBall>,
    pub asleep: ByRider<bool>,
}

impl Ring {
    pub fn antics(&self) -> &Antics {
        &self.antics
    }

    pub(super) fn boss_with(&self, antic: Antic) -> Option<&Boss> {
        self.boss.as_ref().filter(|boss| boss.spec.antic == Some(antic))
    }

    pub(super) fn play_antic(&mut self, boss: Boss, just_did: Option<BossMove>) {
        match (boss.spec.antic, just_did) {
            (Some(Antic::Shelling), Some(BossMove::Attacked)) if self.antics.shell.is_none() => {
                let at = centre_of(boss.centre);
                let heading = (centre_of(self.head()) - at).bearing();
                self.antics.shell = Some(Shell { at, heading, is_returned: false });
                self.events.push(Event::ShellFired);
            }
            (Some(Antic::Shelling), _) => self.fly_shell(boss),
            (Some(Antic::Thieving), Some(BossMove::Landed)) => self.steal_ball(boss.centre),
            (Some(Antic::Trampling), Some(BossMove::Landed)) => {
                self.sweep_in_sight(Cells::around(boss.centre, 3), 0, None)
            }
            (Some(Antic::Hypnosis), Some(BossMove::Attacked)) => self.hypnotise(boss.attacks),
            _ => {}
        }
    }

    /// What a hit on the boss undoes.
    pub(super) fn startle_boss(&mut self) {
        self.recover_stolen_ball();
        if std::mem::take(&mut self.antics.asleep).contains(&true) {
            self.events.push(Event::Woke);
        }
    }

    fn fly_shell(&mut self, boss: Boss) {
        let Some(shell) = &mut self.antics.shell else { return };
        if shell.is_returned {
            shell.heading = (centre_of(boss.centre) - shell.at).bearing();
        }
        shell.at = shell.at
            + Vector::along(
                shell.heading,
                if shell.is_returned { RETURN_SPEED } else { SHELL_SPEED },
            );
        let cell = cell_at(shell.at);
        if shell.is_returned && boss.place().has(cell) {
            self.antics.shell = None;
            let origin = Origin { cell, ..self.at_head() };
            self.events.push(Event::BossHit);
            self.light_fuse(origin, 2);
            for _ in 0..SHELL_HITS {
                self.score(origin, self.config.version.boss_worth);
            }
        } else if !Cells::ALL.has(cell) {
            self.antics.shell = None;
        } else if !self.walker.is_stopped && !self.whip.is_limp() {
            self.return_shell_within(self.walker.covered());
        }
    }

    /// Sends the shell back if it is in one of these cells, and says whether it was.
    pub(super) fn return_shell_within(&mut self, cells: Cells) -> bool {
        let is_met = |shell: &&mut Shell| !shell.is_returned && cells.has(cell_at(shell.at));
        let Some(shell) = self.antics.shell.as_mut().filter(is_met) else { return false };
        shell.is_returned = true;
        self.events.push(Event::ShellReturned(shell.at));
        true
    }

    /// Takes a held ball, or else the one with the lowest multiplier. The last one is left.
    fn steal_ball(&mut self, to: Cell) {
        let own = Vec::from_iter(
            (0..self.balls.len()).filter(|&it| self.balls[it].kind == BallKind::Own),
        );
        if self.antics.stolen.is_some() || own.len() + self.mouth.len() < 2 {
            return;
        }
        let mut from = self.head();
        self.antics.stolen = self.mouth.pop();
        if self.antics.stolen.is_none()
            && let Some(index) = own.into_iter().min_by_key(|&index| self.balls[index].multiplier)
        {
            let ball = self.balls.remove(index);
            (self.antics.stolen, from) = (Some(ball.held()), ball.cell());
        }
        self.events.extend([Event::Stolen, Event::Hopped { what: Flyer::Loot, from, to }]);
    }

    /// The ball drops into the mouth.
    pub(super) fn recover_stolen_ball(&mut self) {
        let (Some(held), Some(boss)) = (self.antics.stolen.take(), self.boss) else { return };
        self.mouth.push(HeldBall { multiplier: self.raised(held.multiplier, RANSOM), ..held });
        let hop = Event::Hopped { what: Flyer::Loot, from: boss.centre, to: self.head() };
        self.events.extend([Event::Recovered, hop]);
    }

    /// The acts fall asleep in turn.
    fn hypnotise(&mut self, turn: u32) {
        let asleep = &mut self.antics.asleep;
        let mut awake =
            Vec::from_iter(self.tricks.iter().map(|it| it.rider).filter(|&it| !asleep[it]));
        awake.dedup();
        if !awake.is_empty() && asleep.iter().filter(|&&it| it).count() < MOST_ASLEEP {
            asleep[awake[turn as usize % awake.len()]] = true;
            self.events.push(Event::FellAsleep);
        }
    }
}
