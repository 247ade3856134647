//! The rules of Brick Carnival, and the tools that stage a scene for each.

mod ball;
mod bosses;
mod bricks;
mod curses;
mod dead_ends;
mod drops;
mod fittings;
mod gifts;
mod help;
mod paddle;
mod pair;
mod power_ups;
mod properties;
mod run;
mod scoring;
mod special_bricks;
mod time_attack;
mod ufo;

use super::*;
use crate::core::{Degrees, FIELD_HEIGHT, FIELD_WIDTH, Order};
use crate::games::bricks::GAME;
use crate::games::bricks::levels::BRICK_FORMAT;
use crate::testing::set_in;

const TICK: Ticks = Ticks(1);
const LEFT: Control = Control::Steer(Direction::Left);
const RIGHT: Control = Control::Steer(Direction::Right);
const MIDDLE: i32 = FIELD_WIDTH / 2;

/// A level from its picture, with no power-ups. The picture may start on the second line.
pub fn level(picture: &str) -> BrickLevel {
    let file = format!("game = 'bricks'\n[[level]]\npower-ups = false\ngrid = '''{picture}'''");
    BrickLevel::of(&set_in(&file).levels[0])
}

pub fn game_of(levels: impl Into<Vec<BrickLevel>>, seed: Seed) -> BricksGame {
    let levels = levels.into().iter().map(BrickLevel::to_level).collect();
    game_on(Course::new(BRICK_FORMAT.set_of("Test".into(), levels), Order::InTurn), seed)
}

pub fn game_on(course: Course, seed: Seed) -> BricksGame {
    BricksGame::new(&GAME.setup_with(Some(course)), seed)
}

/// Under the Carnival's rules, which have no combo and no bonus.
fn carnival_of(levels: impl Into<Vec<BrickLevel>>) -> BricksGame {
    let set = LevelSet { id: CARNIVAL_ID.into(), ..game_of(levels, Seed(1)).set().clone() };
    game_on(Course::new(set.into(), Order::InTurn), Seed(1))
}

fn start(level: BrickLevel) -> BricksGame {
    game_of([level], Seed(1))
}

fn wall(picture: &str) -> BricksGame {
    start(level(picture))
}

/// A game whose clocks run, and in which nothing happens unasked: no help, and no descent yet.
fn idling(picture: &str) -> BricksGame {
    idling_under(PowerRules::Own, picture)
}

fn idling_under(power_rules: PowerRules, picture: &str) -> BricksGame {
    let time_attack = Some(Ticks::seconds(3600));
    let mut game = start(BrickLevel { time_attack, power_rules, ..level(picture) });
    game.park_ball();
    game
}

fn holding(drops: BrickDrop, picture: &str) -> BrickLevel {
    BrickLevel { power_ups: true, drops: [[drops; COLUMNS]; ROWS], ..level(picture) }
}

fn up(tilt: i32) -> Heading {
    Heading::new(Degrees(tilt), true)
}

fn down(tilt: i32) -> Heading {
    Heading::new(Degrees(tilt), false)
}

fn slot(column: usize, row: usize) -> Slot {
    Slot::in_level(column, row)
}

fn count(events: &[Event], wanted: Event) -> usize {
    events.iter().filter(|&&event| event == wanted).count()
}

fn damage(events: &[Event]) -> Vec<BrickHit> {
    let struck = |event: &Event| match event {
        Event::BrickStruck(damage) => Some(*damage),
        _ => None,
    };
    events.iter().filter_map(struck).collect()
}

fn is_strike(event: Event) -> bool {
    matches!(event, Event::BrickStruck(_))
}

fn is_inside_field(body: Bounds) -> bool {
    body.left() >= Fixed::ZERO
        && body.right() <= Fixed::px(FIELD_WIDTH)
        && (Fixed::ZERO..Fixed::px(FIELD_HEIGHT)).contains(&body.top())
}

impl BricksGame {
    fn run(&mut self, time: Ticks) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..time.0 {
            self.tick(&mut events);
        }
        events
    }

    /// Runs to the end of the tick that brings a wanted event, which must be within two minutes.
    #[track_caller]
    fn run_until(&mut self, is_wanted: impl Fn(Event) -> bool) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..Ticks::seconds(120).0 {
            let seen = events.len();
            self.tick(&mut events);
            if events[seen..].iter().any(|&event| is_wanted(event)) {
                return events;
            }
        }
        panic!("it never happened; the last event was {:?}", events.last());
    }

    #[track_caller]
    fn run_to(&mut self, wanted: Event) -> Vec<Event> {
        self.run_until(|event| event == wanted)
    }

    fn tap(&mut self, button: Control) -> Vec<Event> {
        self.hold(button, TICK)
    }

    fn hold(&mut self, button: Control, time: Ticks) -> Vec<Event> {
        self.input(Input::down(button));
        let events = self.run(time);
        self.input(Input::up(button));
        events
    }

    /// Starts the clocks with the ball still on the paddle, out of the way.
    fn park_ball(&mut self) {
        self.playfield.balls = vec![Ball::served_from(&self.playfield.paddles[0])];
        self.phase = Phase::Playing;
    }

    /// Puts the only ball in play at a place in the field.
    fn throw(&mut self, x: i32, y: i32, heading: Heading) {
        self.playfield.balls = vec![Ball::flying(Vector::px(x, y), heading)];
        self.phase = Phase::Playing;
    }

    /// Throws the ball at a brick from just below it.
    #[track_caller]
    fn hit(&mut self, column: usize, row: usize) -> Vec<Event> {
        let brick = self.playfield.wall.bounds(slot(column, row));
        self.throw(brick.centre.x.round(), brick.bottom().round() + BALL_RADIUS, up(0));
        self.run_until(is_strike)
    }

    /// Drops the ball on the paddle, `offset` pixels right of its centre.
    #[track_caller]
    fn land(&mut self, offset: i32) -> Vec<Event> {
        self.throw(self.paddle_x() + offset, PADDLE_TOP - BALL_RADIUS, down(0));
        self.run(TICK)
    }

    fn lose_ball(&mut self) -> Vec<Event> {
        self.throw(BALL_RADIUS, FIELD_HEIGHT, down(0));
        self.run_to(Event::LifeLost(LossCause::Floor))
    }

    fn catch(&mut self, power_up: PowerUp) -> Vec<Event> {
        self.let_fall(power_up, self.paddle_x(), PADDLE_TOP);
        self.run_to(Event::PowerUpCaught(power_up))
    }

    /// Sets a capsule falling from rest.
    fn let_fall(&mut self, power_up: PowerUp, x: i32, y: i32) {
        let position = Vector::px(x, y);
        self.playfield.capsules.push(Capsule { power_up, position, velocity: Vector::default() });
    }

    fn time_left(&self, power_up: PowerUp) -> Option<Ticks> {
        let mut timers = self.playfield.powers.timers().iter();
        timers.find(|timer| timer.power_up == power_up).map(|timer| timer.left)
    }

    fn ball(&self) -> Ball {
        self.playfield.balls[0]
    }

    fn paddle_x(&self) -> i32 {
        self.playfield.paddles[0].x().round()
    }

    #[track_caller]
    fn assert_wall(&self, picture: &str) {
        assert_eq!(self.playfield.wall.bricks().collect::<Vec<_>>(), {
            Wall::new(&level(picture)).bricks().collect::<Vec<_>>()
        });
    }
}
