//! One level in play: everything on the field, and the order in which a tick moves it.

use super::help::Help;
use super::versions::Differences;
use super::{
    BALL_RADIUS, Ball, BrickDrop, BrickGrid, BrickLevel, Capsule, Event, Fixed, LossCause,
    PADDLE_TOP, Paddle, PowerUp, Powers, Ufo, Vector, Wall,
};
use crate::core::{FIELD_HEIGHT, Seed, Ticks};

pub const MOST_BALLS: usize = 256;
const FIRST_SPEED: Fixed = Fixed::per_second(190);
const TOP_SPEED: Fixed = Fixed::per_second(260);
const TIME_TO_TOP_SPEED: Ticks = Ticks::seconds(180);
const FAST_PERCENT: i32 = 140;
const RELOAD: Ticks = Ticks::seconds(1);
pub const TIME_ATTACK_WARNING: Ticks = Ticks::seconds(3);
/// The top of the paddle's row, in pixels. The row includes a ball resting on the paddle.
pub const DANGER_LINE: i32 = PADDLE_TOP - 2 * BALL_RADIUS;

/// How play on a playfield can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Cleared,
    LifeLost(LossCause),
    Overrun,
}

#[derive(Clone, Debug)]
pub struct Playfield {
    pub(super) seed: Seed,
    pub(super) differences: &'static Differences,
    pub(super) level_index: u32,
    pub(super) drops: Option<BrickGrid<BrickDrop>>,
    pub(super) wall: Wall,
    pub(super) paddle: Paddle,
    pub(super) balls: Vec<Ball>,
    pub(super) capsules: Vec<Capsule>,
    pub(super) lasers: Vec<Vector>,
    pub(super) powers: Powers,
    pub(super) ufo: Option<Ufo>,
    pub(super) help: Help,
    /// Play in this level so far.
    pub(super) time: Ticks,
    time_attack: Option<Ticks>,
    /// Descents that are earned, and wait for a ball to get out of the way.
    pub(super) descents_due: u32,
    reload: Ticks,
}

impl Playfield {
    pub(super) fn new(
        level: &BrickLevel,
        level_index: usize,
        seed: Seed,
        differences: &'static Differences,
        paddle: Paddle,
    ) -> Self {
        let mut playfield = Self {
            seed,
            differences,
            level_index: level_index as u32,
            drops: level.power_ups.then_some(level.drops),
            wall: Wall::new(level),
            ufo: level.ufo.then(|| Ufo::new(paddle.x())),
            paddle,
            balls: Vec::new(),
            capsules: Vec::new(),
            lasers: Vec::new(),
            powers: Powers::default(),
            help: Help::default(),
            time: Ticks::ZERO,
            time_attack: level.time_attack,
            descents_due: 0,
            reload: Ticks::ZERO,
        };
        playfield.serve();
        playfield
    }

    pub fn wall(&self) -> &Wall {
        &self.wall
    }

    pub fn paddle(&self) -> &Paddle {
        &self.paddle
    }

    pub fn balls(&self) -> &[Ball] {
        &self.balls
    }

    pub fn capsules(&self) -> &[Capsule] {
        &self.capsules
    }

    pub fn lasers(&self) -> &[Vector] {
        &self.lasers
    }

    pub fn powers(&self) -> &Powers {
        &self.powers
    }

    pub fn ufo(&self) -> Option<&Ufo> {
        self.ufo.as_ref()
    }

    /// The time until the bricks start to descend: zero once they have, `None` if they never do.
    pub fn until_time_attack(&self) -> Option<Ticks> {
        self.time_attack.map(|start| start - self.time)
    }

    pub fn ball_speed(&self) -> Fixed {
        let rise = (TOP_SPEED - FIRST_SPEED).scaled(self.time.share(TIME_TO_TOP_SPEED, 1000), 1000);
        let percent = if self.powers.has(PowerUp::Fast) { FAST_PERCENT } else { 100 };
        (FIRST_SPEED + rise).scaled(percent, 100)
    }

    /// Puts a new ball on the paddle, and takes away all that the last one earned.
    pub(super) fn serve(&mut self) {
        self.powers = Powers::default();
        self.paddle.resize(0);
        self.capsules.clear();
        self.lasers.clear();
        self.descents_due = 0;
        self.reload = Ticks::ZERO;
        self.balls = vec![Ball::served_from(&self.paddle)];
        if let Some(ufo) = &mut self.ufo {
            ufo.hold_fire();
        }
    }

    pub(super) fn move_paddle(&mut self) {
        self.paddle.tick();
        self.carry();
    }

    /// Brings along whatever moves with the paddle.
    fn carry(&mut self) {
        for ball in &mut self.balls {
            ball.ride(&self.paddle);
        }
        if let Some(ufo) = &mut self.ufo {
            ufo.follow(self.paddle.x());
        }
    }

    /// Lets go of every held ball, and says whether there was one.
    pub(super) fn release_balls(&mut self, events: &mut Vec<Event>) -> bool {
        let released = self.balls.iter_mut().filter_map(|ball| ball.held_at.take()).count() > 0;
        if released {
            events.push(Event::Released);
        }
        released
    }

    /// One tick of play.
    pub(super) fn play(&mut self, shoot: bool, events: &mut Vec<Event>) -> Option<Verdict> {
        self.time.advance();
        if self
            .time_attack
            .is_some_and(|start| self.time == (start - TIME_ATTACK_WARNING).max(Ticks(1)))
        {
            events.push(Event::TimeAttackWarning);
        }
        self.run_power_timers(events);
        self.fire(shoot, events);
        self.fly_lasers(events);
        self.fly_balls(events);
        self.send_help(events);
        self.drop_capsules(events);
        if let Some(ufo) = &mut self.ufo {
            ufo.bombard(events);
            ufo.lay_bricks(&mut self.wall, &self.balls, events);
        }
        let overrun = self.descend(events);
        self.verdict(overrun)
    }

    /// A win comes first: the last brick may go in the same tick as the last ball.
    fn verdict(&self, overrun: bool) -> Option<Verdict> {
        let (cleared, bombed) = match &self.ufo {
            Some(ufo) => {
                (ufo.health() == 0, ufo.bombs().any(|bomb| bomb.overlaps(self.paddle.bounds())))
            }
            None => (self.wall.breakable_left() == 0, false),
        };
        if cleared {
            Some(Verdict::Cleared)
        } else if overrun {
            Some(Verdict::Overrun)
        } else if bombed {
            Some(Verdict::LifeLost(LossCause::Bomb))
        } else {
            self.balls.is_empty().then_some(Verdict::LifeLost(LossCause::Floor))
        }
    }

    fn run_power_timers(&mut self, events: &mut Vec<Event>) {
        for ended in self.powers.tick() {
            events.push(Event::PowerUpEnded(ended));
            self.fit_paddle();
            if ended == PowerUp::Grab {
                self.release_balls(events);
            }
        }
    }

    fn fit_paddle(&mut self) {
        self.paddle.resize(self.powers.size_steps());
        self.carry();
    }

    fn fire(&mut self, shoot: bool, events: &mut Vec<Event>) {
        self.reload.count_down();
        if shoot && self.reload == Ticks::ZERO && self.powers.has(PowerUp::Blaster) {
            let (paddle, inset) = (self.paddle.bounds(), Fixed::px(3));
            let muzzles = [paddle.left() + inset, paddle.right() - inset];
            self.lasers.extend(muzzles.map(|x| Vector { x, y: paddle.top() }));
            self.reload = RELOAD;
            events.push(Event::LasersFired);
        }
    }

    /// Under time attack the descent ends a level that the player cannot.
    fn send_help(&mut self, events: &mut Vec<Event>) {
        if self.time_attack.is_none()
            && let Some(power_up) = self.help.tick()
        {
            let capsule = Capsule::from_ceiling(power_up, self.paddle.x());
            self.capsules.push(capsule);
            events.push(Event::HelpSent(capsule));
        }
    }

    fn drop_capsules(&mut self, events: &mut Vec<Event>) {
        self.capsules.iter_mut().for_each(Capsule::fall);
        self.capsules.retain(|capsule| capsule.bounds().top() < Fixed::px(FIELD_HEIGHT));
        let caught: Vec<Capsule> =
            self.capsules.extract_if(.., |capsule| self.paddle.meets(capsule.bounds())).collect();
        for capsule in caught {
            self.grant(capsule.power_up);
            events.push(Event::PowerUpCaught(capsule.power_up));
        }
    }

    pub(super) fn grant(&mut self, power_up: PowerUp) {
        if power_up == PowerUp::Multiball {
            let room = MOST_BALLS - self.balls.len();
            let twins: Vec<Ball> = self.balls.iter_mut().take(room).map(Ball::split).collect();
            self.balls.extend(twins);
        } else {
            self.powers.start(power_up);
            self.fit_paddle();
        }
    }

    /// Takes a descent that is due, and says whether it reached the paddle's row.
    fn descend(&mut self, events: &mut Vec<Event>) -> bool {
        if self.descents_due == 0 {
            return false;
        }
        let Some(bottom) = self.wall.bottom() else {
            self.descents_due = 0;
            return false;
        };
        if !self.wall.descend(self.balls.iter().map(Ball::bounds)) {
            return false;
        }
        self.descents_due -= 1;
        events.push(Event::Descended);
        bottom.floor() + super::UNIT >= DANGER_LINE
    }
}
