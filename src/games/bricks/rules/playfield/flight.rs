//! Balls and lasers in flight, and what they do to the things that they meet.

use crate::core::{Chance, Degrees, FIELD_HEIGHT, Purpose, Ticks};
use crate::games::bricks::rules::ball::LOOP_TIME;
use crate::games::bricks::rules::{
    Axis, Ball, Bounds, Brick, Event, Fixed, Force, Heading, Meeting, Obstacle, Playfield, PowerUp,
    Slot, Vector,
};

const LASER_VELOCITY: Vector = Vector { x: Fixed::ZERO, y: Fixed::per_second(-360) };
const LASER_REACH: Vector = Vector::px(1, 4);
/// The top of the net, in pixels.
pub const NET_LINE: i32 = FIELD_HEIGHT - 3;
/// A ball that no nudge has freed in this time is fetched back. Some mazes take it over a minute.
pub const TRAPPED_TIME: Ticks = Ticks::seconds(120);
/// How many of a sponge ball's hits do nothing, and out of how many.
const SPONGE_ODDS: (u32, u32) = (2, 5);
/// After this long with no brick damaged, a return that is nearer upright than this is aimed.
const IDLE_TIME: Ticks = Ticks::seconds(3);
const UPRIGHT: Degrees = Degrees(16);
const NUDGE: Purpose = Purpose(6);
const SCATTER: Purpose = Purpose(10);
const SPONGE: Purpose = Purpose(11);

impl Playfield {
    pub(super) fn fly_balls(&mut self, events: &mut Vec<Event>) {
        let speed = self.ball_speed();
        for mut ball in std::mem::take(&mut self.balls) {
            if ball.held_at.is_none() {
                self.fly(&mut ball, speed, events);
            }
            if ball.bounds().top() >= Fixed::px(FIELD_HEIGHT) {
                events.push(Event::BallLost(ball.position));
            } else {
                self.balls.push(ball);
            }
        }
    }

    fn fly(&mut self, ball: &mut Ball, speed: Fixed, events: &mut Vec<Event>) {
        ball.idle.advance();
        let velocity = ball.heading.velocity(speed);
        for axis in [Axis::Across, Axis::Down] {
            let Some(obstacle) = ball.slide(axis, speed, &self.wall, Ticks::ZERO) else { continue };
            let mut scatters = self.powers.has(PowerUp::Dizzy);
            match obstacle {
                Obstacle::Edge => events.push(Event::EdgeHit(ball.position)),
                Obstacle::Brick(slot) => {
                    let force = self.ball_force(slot);
                    if self.strike(slot, force, velocity, events) {
                        ball.idle = Ticks::ZERO;
                    }
                    match self.wall.get(slot) {
                        None if self.powers.has(PowerUp::Through) => continue,
                        left => scatters |= left == Some(Brick::Jester),
                    }
                }
            }
            ball.bounce(axis);
            if scatters {
                ball.scatter(axis, &mut self.next_chance(SCATTER));
            } else if ball.idle >= LOOP_TIME {
                ball.nudge(&mut Chance::new(self.seed, NUDGE, &[self.time.0, ball.idle.0]));
            }
        }
        self.meet_fittings(ball, events);
        self.meet_ufo(ball, events);
        self.meet_boss(ball, events);
        self.meet_paddle(ball, events);
        self.meet_net(ball, events);
        if ball.idle >= TRAPPED_TIME && self.version_rules.offers_ways_out {
            events.push(Event::BallFetched(ball.position));
            *ball = self.launch(ball.sender);
        }
    }

    fn ball_force(&mut self, slot: Slot) -> Option<Force> {
        let ploughs = self.powers.has(PowerUp::Through);
        let explodes = self.powers.has(PowerUp::Rocket);
        let is_iron = matches!(self.wall.get(slot), Some(Brick::Iron | Brick::Jester));
        if ploughs && (is_iron || !explodes) {
            Some(Force::Plough)
        } else if explodes {
            Some(Force::Explode)
        } else if self.powers.has(PowerUp::Sponge) {
            (self.next_chance(SPONGE).below(SPONGE_ODDS.1) >= SPONGE_ODDS.0).then_some(Force::Hit)
        } else {
            Some(Force::Hit)
        }
    }

    fn meet_fittings(&mut self, ball: &mut Ball, events: &mut Vec<Event>) {
        if let Some(meeting) = ball.meet_fittings(&self.wall, Ticks::ZERO) {
            events.push(Event::Met(meeting));
            if matches!(meeting, Meeting::Bumped(_)) {
                self.add_to_combo(events);
            }
        }
    }

    /// Returns a ball that falls on the paddle. A paddle that rams a ball thus bounces it once.
    fn meet_paddle(&mut self, ball: &mut Ball, events: &mut Vec<Event>) {
        let catcher = self.catcher_of(ball.bounds(), ball.receiver());
        let Some(seat) = catcher.filter(|_| !ball.heading.rising) else { return };
        if self.is_pair() {
            self.judge_return(ball, seat, events);
        }
        ball.heading = self.paddles[seat.index()].deflect(ball.position.x);
        self.aim_if_idle(ball);
        (ball.idle, ball.sender, self.last_active) = (Ticks::ZERO, seat, seat);
        self.end_combo_if_missed(ball, events);
        if self.until_time_attack() == Some(Ticks::ZERO) {
            self.descents_due += 1;
        }
        if self.powers.has(PowerUp::Grab) {
            ball.stick_to(&self.paddles[seat.index()]);
            events.push(Event::Grabbed);
        } else {
            events.push(Event::PaddleHit);
        }
    }

    /// The middle of the paddle sends a ball straight up, which in an empty lane could go on for ever.
    /// Once no brick has been damaged for a while, it sends the ball at the lowest brick, and of those the nearest.
    fn aim_if_idle(&self, ball: &mut Ball) {
        let is_idle = self.help.waited() >= IDLE_TIME && ball.heading.tilt().0.abs() < UPRIGHT.0;
        if !is_idle
            || !self.version_rules.aims_idle_returns
            || self.ufo.is_some()
            || self.boss.is_some()
        {
            return;
        }
        let bricks =
            self.wall.bricks().filter(|&(_, it)| it.is_breakable() && self.wall.can_be_seen(it));
        let ways = bricks.map(|(slot, _)| self.wall.bounds(slot).centre - ball.position);
        if let Some(way) = ways.min_by_key(|way| (-way.y, way.x.abs())) {
            ball.heading = Heading::new(Heading::along(way).tilt(), true);
        }
    }

    fn meet_net(&mut self, ball: &mut Ball, events: &mut Vec<Event>) {
        let is_down = !ball.heading.rising && ball.bounds().bottom() >= Fixed::px(NET_LINE);
        if is_down && self.powers.has(PowerUp::Net) {
            ball.heading.rising = true;
            self.end_combo_if_missed(ball, events);
            events.push(Event::NetHit(ball.position));
        }
    }

    /// Throws a ball that hits the UFO down and away, since the UFO moves as fast as the paddle.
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
        ufo.take_hit(&mut self.growth);
        events.push(Event::UfoHit(at));
        if ufo.health() == 0 {
            events.push(Event::UfoDestroyed);
        }
        self.add_to_combo(events);
    }

    pub(super) fn fly_lasers(&mut self, events: &mut Vec<Event>) {
        for laser in std::mem::take(&mut self.lasers) {
            let at = laser + LASER_VELOCITY;
            let bounds = Bounds { centre: at, reach: LASER_REACH };
            let boss_part = self.boss.as_ref().and_then(|boss| boss.part_at(bounds, Ticks::ZERO));
            if let Some(slot) = self.wall.touched_by(bounds) {
                self.strike(slot, Some(Force::Hit), LASER_VELOCITY, events);
            } else if self.ufo.as_ref().is_some_and(|ufo| ufo.bounds().overlaps(bounds)) {
                self.hit_ufo(at, events);
            } else if let Some((part, _)) = boss_part {
                self.hit_boss(part, at, events);
            } else if bounds.bottom() > Fixed::ZERO {
                self.lasers.push(at);
            }
        }
    }
}
