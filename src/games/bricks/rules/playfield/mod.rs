//! One level in play: everything on the field, and the order in which a tick moves it.

mod boss_fight;
mod catching;
mod damage;
pub(super) mod flight;
mod pair;

pub use boss_fight::building_plan;
pub use flight::NET_LINE;
pub use pair::PASSES_FOR_A_BALL;

use super::growth::Growth;
use super::help::Help;
use super::versions::VersionRules;
use super::{
    Ball, Boss, Bounds, BrickDrop, BrickGrid, BrickLevel, Capsule, Combo, DANGER_LINE, DeadEnd,
    Event, Fixed, LossCause, Pace, Paddle, PowerUp, Powers, Ufo, Vector, Wall,
};
use crate::core::{FIELD_HEIGHT, Seat, Seed, Ticks};

pub const MOST_BALLS: usize = 256;
const FIRST_SPEED: Fixed = Fixed::per_second(190);
const TOP_SPEED: Fixed = Fixed::per_second(260);
const TIME_TO_TOP_SPEED: Ticks = Ticks::seconds(180);
const FAST_PERCENT: i32 = 140;
const SLOW_PERCENT: i32 = 70;
pub const BOMB_SPEED: Fixed = Fixed::per_second(120);
const BOMB_REACH: Vector = Vector::px(4, 4);
/// Under the Vanish curse, a paddle that has stood still for this long is not there.
pub const VANISHING_TIME: Ticks = Ticks::millis(400);
const MUZZLE_INSET: Fixed = Fixed::px(3);
const RELOAD: Ticks = Ticks::seconds(1);
pub const TIME_ATTACK_WARNING: Ticks = Ticks::seconds(3);

/// How play on a playfield can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PlayEnd {
    Cleared,
    LifeLost(LossCause),
    Overrun,
}

#[derive(Clone, Debug)]
pub struct Playfield {
    pub(super) seed: Seed,
    pub(super) version_rules: &'static VersionRules,
    pub(super) level_index: u32,
    pub(super) drops: Option<BrickGrid<BrickDrop>>,
    pub(super) wall: Wall,
    /// One for each seat.
    pub(super) paddles: Vec<Paddle>,
    /// The seat that last returned a ball or caught a power-up, at which a boss aims.
    pub(super) last_active: Seat,
    passes: u32,
    pub(super) balls: Vec<Ball>,
    pub(super) capsules: Vec<Capsule>,
    pub(super) lasers: Vec<Vector>,
    pub(super) powers: Powers,
    pub(super) ufo: Option<Ufo>,
    pub(super) boss: Option<Boss>,
    pub(super) bombs: Vec<Vector>,
    pub(super) growth: Growth,
    pub(super) help: Help,
    pub(super) dead_end: DeadEnd,
    pub(super) combo: Combo,
    /// How often chance has been asked about something that has no place or time of its own.
    pub(super) draws: u32,
    pace: Pace,
    /// The time played in this level so far.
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
        version_rules: &'static VersionRules,
        paddles: Vec<Paddle>,
    ) -> Self {
        let mut playfield = Self {
            seed,
            version_rules,
            level_index: level_index as u32,
            drops: level.power_ups.then_some(level.drops),
            wall: Wall::new(level),
            ufo: level.ufo.then(|| Ufo::new(middle_of(&paddles))),
            paddles,
            last_active: Seat::FIRST,
            passes: 0,
            balls: Vec::new(),
            capsules: Vec::new(),
            lasers: Vec::new(),
            powers: Powers::new(level.power_rules),
            boss: level.boss.map(Boss::new),
            bombs: Vec::new(),
            growth: Growth::default(),
            help: Help::default(),
            dead_end: DeadEnd::default(),
            combo: Combo::default(),
            draws: 0,
            pace: level.pace,
            time: Ticks::ZERO,
            time_attack: level.time_attack,
            descents_due: 0,
            reload: Ticks::ZERO,
        };
        playfield.serve();
        playfield.dead_end.reset(&playfield.wall);
        playfield
    }

    pub fn wall(&self) -> &Wall {
        &self.wall
    }

    /// The first paddle, which is the only one unless two play.
    pub fn paddle(&self) -> &Paddle {
        &self.paddles[0]
    }

    pub fn paddles(&self) -> &[Paddle] {
        &self.paddles
    }

    /// The paddle that last returned a ball or caught a power-up.
    pub fn active_paddle(&self) -> &Paddle {
        &self.paddles[self.last_active.index()]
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

    pub fn boss(&self) -> Option<&Boss> {
        self.boss.as_ref()
    }

    pub fn bombs(&self) -> impl Iterator<Item = Bounds> {
        self.bombs.iter().map(|&centre| Bounds { centre, reach: BOMB_REACH })
    }

    /// The combo, or `None` under rules that have none.
    pub fn combo(&self) -> Option<Combo> {
        self.version_rules.rewards_skill.then_some(self.combo)
    }

    /// The watch for a dead end, or `None` while there is a foe to beat or bricks are to come.
    pub fn dead_end(&self) -> Option<&DeadEnd> {
        let has_foe = self.ufo.is_some() || self.boss.is_some();
        (!has_foe && !self.growth.has_bricks_to_come()).then_some(&self.dead_end)
    }

    pub fn has_vanished(&self, paddle: &Paddle) -> bool {
        paddle.still_for() >= VANISHING_TIME && self.powers.has(PowerUp::Vanish)
    }

    /// The seat whose paddle is there to meet a ball or a power-up. Of two, it is the `favoured` one.
    pub(super) fn catcher_of(&self, body: Bounds, favoured: Seat) -> Option<Seat> {
        let meeting = self.paddles.iter().filter(|it| it.meets(body) && !self.has_vanished(it));
        meeting.map(Paddle::seat).max_by_key(|&seat| seat == favoured)
    }

    /// The time until the bricks start to descend: zero once they have, `None` if they never do.
    pub fn until_time_attack(&self) -> Option<Ticks> {
        self.time_attack.map(|start| start - self.time)
    }

    pub fn ball_speed(&self) -> Fixed {
        let rise = (TOP_SPEED - FIRST_SPEED).scaled(self.time.share(TIME_TO_TOP_SPEED, 1000), 1000);
        let percent = if self.powers.has(PowerUp::Fast) {
            FAST_PERCENT
        } else if self.powers.has(PowerUp::Slow) {
            SLOW_PERCENT
        } else {
            100
        };
        (FIRST_SPEED + rise).scaled(percent * self.pace.percent(), 100 * 100)
    }

    /// Puts a new ball on each paddle, and takes away all that the last one earned.
    pub(super) fn serve(&mut self) {
        self.powers = Powers::new(self.powers.rules);
        self.combo = Combo::default();
        self.passes = 0;
        for paddle in &mut self.paddles {
            paddle.resize(0);
        }
        self.capsules.clear();
        self.lasers.clear();
        self.bombs.clear();
        self.descents_due = 0;
        self.reload = Ticks::ZERO;
        self.balls = self.paddles.iter().map(Ball::served_from).collect();
        if let Some(ufo) = &mut self.ufo {
            ufo.hold_fire();
        }
        if let Some(boss) = &mut self.boss {
            boss.rest();
        }
    }

    /// Moves what goes on moving while the clocks stand still.
    pub(super) fn animate(&mut self) {
        self.wall.animate(self.balls.iter().map(Ball::bounds));
        if let Some(boss) = &mut self.boss {
            boss.patrol();
        }
    }

    pub(super) fn move_paddle(&mut self) {
        for paddle in &mut self.paddles {
            paddle.tick(self.powers.has(PowerUp::Freeze));
        }
        self.carry();
    }

    /// Brings along whatever moves with the paddle.
    fn carry(&mut self) {
        for ball in &mut self.balls {
            ball.ride(&self.paddles[ball.sender.index()]);
        }
        if let Some(ufo) = &mut self.ufo {
            ufo.follow(middle_of(&self.paddles));
        }
    }

    /// Lets go of every held ball, and returns whether there was one.
    pub(super) fn release_balls(&mut self, events: &mut Vec<Event>) -> bool {
        let released = self.balls.iter_mut().filter_map(|ball| ball.held_at.take()).count() > 0;
        if released {
            events.push(Event::Released);
        }
        released
    }

    /// Plays one tick, and returns how play ended if it did.
    pub(super) fn play(&mut self, shoot: bool, events: &mut Vec<Event>) -> Option<PlayEnd> {
        self.time.advance();
        let warning_time =
            self.time_attack.map(|start| (start - TIME_ATTACK_WARNING).max(Ticks(1)));
        if warning_time == Some(self.time) {
            events.push(Event::TimeAttackWarning);
        }
        self.run_power_timers(events);
        self.fire(shoot, events);
        self.fly_lasers(events);
        self.fly_balls(events);
        self.reward_passes(events);
        self.send_help(events);
        self.drop_capsules(events);
        self.drop_bombs(events);
        self.run_boss(events);
        self.dead_end.tick();
        if self.growth.tick(&mut self.wall, &self.balls, events) {
            self.dead_end.reset(&self.wall);
        }
        let overrun = self.descend(events);
        self.play_end(overrun)
    }

    /// How play has ended, if it has. A win comes first, as the last brick and ball may go together.
    fn play_end(&self, overrun: bool) -> Option<PlayEnd> {
        let paddles = || self.paddles.iter().map(Paddle::bounds);
        let foe = self.ufo.as_ref().map(Ufo::health).or(self.boss.as_ref().map(Boss::health));
        let cleared = match foe {
            Some(health) => health == 0,
            None => self.wall.breakable_left() == 0 && !self.growth.has_bricks_to_come(),
        };
        if cleared {
            Some(PlayEnd::Cleared)
        } else if overrun {
            Some(PlayEnd::Overrun)
        } else if self.bombs().any(|bomb| paddles().any(|paddle| bomb.overlaps(paddle))) {
            Some(PlayEnd::LifeLost(LossCause::Bomb))
        } else if self
            .boss
            .as_ref()
            .is_some_and(|boss| paddles().any(|paddle| boss.crushes(paddle)))
        {
            Some(PlayEnd::LifeLost(LossCause::Crushed))
        } else {
            self.balls.is_empty().then_some(PlayEnd::LifeLost(LossCause::Floor))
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

    pub(super) fn fit_paddle(&mut self) {
        for paddle in &mut self.paddles {
            paddle.resize(self.powers.widening());
        }
        self.carry();
    }

    fn fire(&mut self, shoot: bool, events: &mut Vec<Event>) {
        self.reload.count_down();
        if shoot && self.reload == Ticks::ZERO && self.powers.has(PowerUp::Blaster) {
            for paddle in self.paddles.iter().map(Paddle::bounds) {
                let muzzles = [paddle.left() + MUZZLE_INSET, paddle.right() - MUZZLE_INSET];
                self.lasers.extend(muzzles.map(|x| Vector { x, y: paddle.top() }));
            }
            self.reload = RELOAD;
            events.push(Event::LasersFired);
        }
    }

    /// Drops a gift for a player who is stuck, except under time attack, whose descent ends the level.
    fn send_help(&mut self, events: &mut Vec<Event>) {
        if self.time_attack.is_none()
            && let Some(power_up) = self.help.tick()
        {
            let capsule = Capsule::from_ceiling(power_up, self.active_paddle().x());
            self.capsules.push(capsule);
            events.push(Event::HelpSent(capsule));
        }
    }

    fn drop_bombs(&mut self, events: &mut Vec<Event>) {
        self.bombs.retain_mut(|bomb| {
            bomb.y += BOMB_SPEED;
            let landed = bomb.y >= Fixed::px(FIELD_HEIGHT);
            if landed {
                events.push(Event::BombLanded(*bomb));
            }
            !landed
        });
        if let Some(ufo) = &mut self.ufo {
            ufo.bombard(&mut self.bombs, events);
        }
    }

    /// Takes a descent that is due, and returns whether it reached the paddle's row.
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

/// Where the UFO flies: over the paddle, or midway between two.
fn middle_of(paddles: &[Paddle]) -> Fixed {
    let sum = paddles.iter().fold(Fixed::ZERO, |sum, paddle| sum + paddle.x());
    sum / paddles.len() as i32
}
