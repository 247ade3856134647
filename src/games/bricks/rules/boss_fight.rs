//! What a boss does to the playfield, and what balls and lasers do to it.

use super::{
    Attack, Ball, COLUMNS, Capsule, Event, Fixed, Part, Playfield, Slot, Stance, TOP_UNDER_FOE,
    Vector,
};
use crate::core::Ticks;

/// A ball that is falling below this line needs the paddle.
const COMING_LINE: Fixed = Fixed::px(110);
/// The row of the level in which a boss builds.
const BUILDING_ROW: usize = 1;

/// Two bricks, then a gap of one.
pub fn building_plan() -> impl Iterator<Item = Slot> {
    (0..COLUMNS).filter(|column| column % 3 != 2).map(|column| Slot::in_level(column, BUILDING_ROW))
}

impl Playfield {
    pub(super) fn run_boss(&mut self, events: &mut Vec<Event>) {
        let Some(boss) = self.boss.as_mut().filter(|boss| boss.health() > 0) else { return };
        let is_coming = |ball: &Ball| !ball.heading.rising && ball.position.y > COMING_LINE;
        let must_return = matches!(&self.balls[..], [ball] if is_coming(ball));
        let was_open = boss.is_open();
        match boss.fight(self.paddle.x(), must_return) {
            Some(Stance::Warning(attack)) => events.push(Event::BossWarned(attack)),
            Some(Stance::Striking(attack)) => {
                events.push(Event::BossAttacked(attack));
                let y = Fixed::px(TOP_UNDER_FOE);
                let starts = boss.targets().map(|target| Vector { x: target.centre.x, y });
                match attack {
                    Attack::Slam | Attack::Pincers => {}
                    Attack::Bombs => self.bombs.extend(starts),
                    Attack::Curse(power_up) => self.capsules.extend(starts.map(|position| {
                        Capsule { power_up, position, velocity: Vector::default() }
                    })),
                    Attack::Build(brick) => {
                        building_plan().for_each(|it| self.growth.lay(it, brick))
                    }
                }
            }
            Some(Stance::Resting) if boss.is_open() && !was_open => events.push(Event::BossOpened),
            _ => {}
        }
    }

    pub(super) fn meet_boss(&mut self, ball: &mut Ball, events: &mut Vec<Event>) {
        let touched = self.boss.as_ref().and_then(|boss| boss.part_at(ball.bounds(), Ticks::ZERO));
        let Some((part, bounds)) = touched else { return };
        if ball.glance_off(bounds) || part == Part::WeakPoint {
            self.hit_boss(part, ball.position, events);
        }
    }

    pub(super) fn hit_boss(&mut self, part: Part, at: Vector, events: &mut Vec<Event>) {
        let Some(boss) = self.boss.as_mut().filter(|_| part == Part::WeakPoint) else {
            return events.push(Event::ArmourHit(at));
        };
        events.push(Event::BossWounded(at, self.combo.multiplier()));
        if boss.wound() {
            events.push(Event::BossEnraged);
            let power_up = boss.kind().design().gifts[boss.phase() - 1];
            let gift = Capsule { power_up, position: at, velocity: Vector::default() };
            self.capsules.extend(self.drops.is_some().then_some(gift));
        } else if boss.health() == 0 {
            events.push(Event::BossBeaten(boss.kind()));
        }
        self.help.postpone();
        self.dead_end.look_again(&self.wall);
        self.add_to_combo(events);
    }
}
