//! What a boss does to the playfield, and what balls and lasers do to it.

use crate::core::Ticks;
use crate::games::bricks::rules::{
    Attack, Ball, BossPart, COLUMNS, Capsule, Event, Fixed, Playfield, Slot, Stance, TOP_UNDER_FOE,
    Vector,
};

/// A ball that is falling below this line needs the paddle.
const COMING_LINE: Fixed = Fixed::px(110);
/// The row of the level in which a boss builds.
const BUILDING_ROW: usize = 1;

/// The slots in which a boss builds: two bricks, then a gap of one.
pub fn building_plan() -> impl Iterator<Item = Slot> {
    (0..COLUMNS).filter(|column| column % 3 != 2).map(|column| Slot::in_level(column, BUILDING_ROW))
}

impl Playfield {
    pub(super) fn run_boss(&mut self, events: &mut Vec<Event>) {
        let aim = self.active_paddle().x();
        let Some(boss) = self.boss.as_mut().filter(|boss| boss.health() > 0) else { return };
        let is_coming = |ball: &Ball| !ball.heading.rising && ball.position.y > COMING_LINE;
        let must_return = matches!(&self.balls[..], [ball] if is_coming(ball));
        let was_open = boss.is_open();
        match boss.fight(aim, must_return) {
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
                        for slot in building_plan() {
                            self.growth.lay(slot, brick);
                        }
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
        if ball.glance_off(bounds) || part == BossPart::WeakPoint {
            self.hit_boss(part, ball.position, events);
        }
    }

    pub(super) fn hit_boss(&mut self, part: BossPart, at: Vector, events: &mut Vec<Event>) {
        let (Some(boss), BossPart::WeakPoint) = (&mut self.boss, part) else {
            return events.push(Event::ArmourHit(at));
        };
        events.push(Event::BossWounded(at, self.combo.multiplier()));
        if boss.wound() {
            events.push(Event::BossEnraged);
            let power_up = boss.kind().design().gifts[boss.phase() - 1];
            if self.drops.is_some() {
                self.capsules.push(Capsule { power_up, position: at, velocity: Vector::default() });
            }
        } else if boss.health() == 0 {
            events.push(Event::BossBeaten(boss.kind()));
        }
        self.help.postpone();
        self.dead_end.reset(&self.wall);
        self.add_to_combo(events);
    }
}
