//! Balls and lasers in flight, and what they do to the things that they meet.

use super::ball::LOOP_TIME;
use super::wall::Force;
use super::{
    Axis, Ball, Bounds, BrickDrop, Capsule, Damage, Effect, Event, Fixed, Heading, Obstacle,
    Playfield, PowerUp, Slot, Vector,
};
use crate::core::{Chance, FIELD_HEIGHT, Purpose, Ticks};

const LASER_VELOCITY: Vector = Vector { x: Fixed::ZERO, y: Fixed::per_second(-360) };
const LASER_REACH: Vector = Vector::px(1, 4);
/// One brick in this many drops a power-up.
const DROP_ODDS: u32 = 5;
const DROP: Purpose = Purpose(5);
const NUDGE: Purpose = Purpose(6);

impl Playfield {
    pub(super) fn fly_balls(&mut self, events: &mut Vec<Event>) {
        let speed = self.ball_speed();
        let mut balls = std::mem::take(&mut self.balls);
        balls.retain_mut(|ball| {
            if ball.held_at.is_none() {
                self.fly(ball, speed, events);
            }
            let lost = ball.bounds().top() >= Fixed::px(FIELD_HEIGHT);
            if lost {
                events.push(Event::BallLost(ball.position));
            }
            !lost
        });
        self.balls = balls;
    }

    fn fly(&mut self, ball: &mut Ball, speed: Fixed, events: &mut Vec<Event>) {
        ball.idle.advance();
        let velocity = ball.heading.velocity(speed);
        for axis in [Axis::Across, Axis::Down] {
            let Some(obstacle) = ball.slide(axis, speed, &self.wall) else { continue };
            match obstacle {
                Obstacle::Edge => events.push(Event::EdgeHit(ball.position)),
                Obstacle::Brick(slot) => {
                    if self.strike(slot, self.ball_force(), velocity, events) {
                        ball.idle = Ticks::ZERO;
                    }
                    if self.powers.has(PowerUp::Through) {
                        continue;
                    }
                }
            }
            ball.bounce(axis);
            if ball.idle >= LOOP_TIME {
                ball.nudge(&mut Chance::new(self.seed, NUDGE, &[self.time.0, ball.idle.0]));
            }
        }
        self.meet_ufo(ball, events);
        self.meet_paddle(ball, events);
    }

    fn ball_force(&self) -> Force {
        if self.powers.has(PowerUp::Rocket) {
            Force::Explode
        } else if self.powers.has(PowerUp::Through) {
            Force::Destroy
        } else {
            Force::Hit
        }
    }

    /// Only a falling ball is returned, so a paddle that rams one bounces it once.
    fn meet_paddle(&mut self, ball: &mut Ball, events: &mut Vec<Event>) {
        if ball.heading.rising || !self.paddle.meets(ball.bounds()) {
            return;
        }
        ball.heading = self.paddle.deflect(ball.position.x);
        ball.idle = Ticks::ZERO;
        if self.until_time_attack() == Some(Ticks::ZERO) {
            self.descents_due += 1;
        }
        if self.powers.has(PowerUp::Grab) {
            ball.stick_to(&self.paddle);
            events.push(Event::Grabbed);
        } else {
            events.push(Event::PaddleHit);
        }
    }

    /// The UFO moves as fast as the paddle, so it throws a ball down and away from any side.
    fn meet_ufo(&mut self, ball: &mut Ball, events: &mut Vec<Event>) {
        let Some(ufo) = self.ufo.as_ref().map(|ufo| ufo.bounds()) else { return };
        let touching = ufo.overlaps(ball.bounds());
        if touching && !ball.touching_ufo {
            let toward = ball.heading.tilt().0 * (ufo.centre.x - ball.position.x).signum() > 0;
            let beside = ball.position.y < ufo.bottom();
            let heading = if toward && beside { ball.heading.mirrored() } else { ball.heading };
            ball.heading = Heading::new(heading.tilt(), false);
            ball.idle = Ticks::ZERO;
            self.hit_ufo(ball.position, events);
        }
        // It stays one meeting until the ball has dropped clear, or a wiggle would score again.
        ball.touching_ufo = (touching || ball.touching_ufo) && ball.bounds().top() < ufo.bottom();
    }

    fn hit_ufo(&mut self, at: Vector, events: &mut Vec<Event>) {
        let Some(ufo) = self.ufo.as_mut().filter(|ufo| ufo.health() > 0) else { return };
        ufo.take_hit();
        events.push(Event::UfoHit(at));
        if ufo.health() == 0 {
            events.push(Event::UfoDestroyed);
        }
    }

    pub(super) fn fly_lasers(&mut self, events: &mut Vec<Event>) {
        let mut lasers = std::mem::take(&mut self.lasers);
        lasers.retain_mut(|laser| {
            *laser = *laser + LASER_VELOCITY;
            let bounds = Bounds { centre: *laser, reach: LASER_REACH };
            if let Some(slot) = self.wall.touched_by(bounds) {
                self.strike(slot, Force::Hit, LASER_VELOCITY, events);
                false
            } else if self.ufo.as_ref().is_some_and(|ufo| ufo.bounds().overlaps(bounds)) {
                self.hit_ufo(*laser, events);
                false
            } else {
                bounds.bottom() > Fixed::ZERO
            }
        });
        self.lasers = lasers;
    }

    /// Strikes a brick with something that moves at `velocity`, and says whether it did harm.
    fn strike(
        &mut self,
        slot: Slot,
        force: Force,
        velocity: Vector,
        events: &mut Vec<Event>,
    ) -> bool {
        let report = self.wall.strike(slot, force);
        for damage in &report {
            if let Some(power_up) = self.drop_of(damage) {
                self.capsules.push(Capsule { power_up, position: damage.at, velocity });
            }
            events.push(Event::BrickStruck(*damage));
        }
        let harmed = report.iter().any(|damage| damage.effect != Effect::Withstood);
        if harmed {
            self.help.postpone();
        }
        harmed
    }

    fn drop_of(&self, damage: &Damage) -> Option<PowerUp> {
        let gone = matches!(damage.effect, Effect::Destroyed | Effect::Exploded);
        let drops = self.drops.as_ref().filter(|_| gone && damage.was.is_breakable())?;
        let Slot { column, row } = damage.slot;
        let key = [self.level_index, column as u32, row as u32];
        let mut chance = Chance::new(self.seed, DROP, &key);
        match damage.slot.level_row().map_or(BrickDrop::Chance, |row| drops[row][column]) {
            BrickDrop::Fixed(power_up) => Some(power_up),
            BrickDrop::Surprise => Some(chance.pick(self.differences.chance_drops)),
            BrickDrop::Nothing => None,
            BrickDrop::Chance => {
                (chance.below(DROP_ODDS) == 0).then(|| chance.pick(self.differences.chance_drops))
            }
        }
    }
}
