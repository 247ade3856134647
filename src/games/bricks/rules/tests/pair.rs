//! Two paddles on one side.

use super::*;
use crate::games::bricks::CARNIVAL;

const BOTH: [Seat; 2] = [Seat::FIRST, Seat::SECOND];

fn pair_on(course: Course) -> BricksGame {
    let mut setup = GAME.setup_with(Some(course));
    setup.options.set(PADDLES, "2");
    BricksGame::new(&setup, Seed(1))
}

fn pair() -> BricksGame {
    pair_on(wall("RRRRRRRRRRRRRR").course)
}

impl BricksGame {
    fn places(&self) -> [i32; 2] {
        BOTH.map(|seat| self.slider(seat).unwrap())
    }

    /// Drops the only ball on a seat's paddle, as the other's or its own, after a hit or with none.
    fn land_on(&mut self, seat: Seat, sender: Seat, has_hit: bool) -> Vec<Event> {
        self.throw(self.places()[seat.index()] + 10, PADDLE_TOP - BALL_RADIUS, down(0));
        self.playfield.balls[0].sender = sender;
        self.playfield.balls[0].hits_before = self.playfield.combo.all_hits;
        self.playfield.combo.all_hits += u32::from(has_hit);
        self.run(TICK)
    }
}

#[test]
fn each_seat_moves_its_own_paddle_with_its_own_ball_and_they_slide_past_each_other() {
    let mut game = pair();
    assert_eq!(game.places(), [112, 224]);
    game.input(Input { seat: Seat::FIRST, ..Input::down(RIGHT) });
    game.input(Input { seat: Seat::SECOND, ..Input::down(LEFT) });
    game.run(Ticks::seconds(1));
    assert_eq!(game.places(), [312, 24]);
    assert_eq!(
        Vec::from_iter(game.playfield.balls.iter().map(|it| it.position.x.round())),
        [319, 31]
    );
}

#[test]
fn a_life_goes_only_with_the_last_ball_and_both_are_served_again() {
    let mut game = pair();
    game.tap(Control::Press(RELEASE));
    game.playfield.balls[0] = Ball::flying(Vector::px(3, FIELD_HEIGHT), down(0));
    game.run_until(|event| matches!(event, Event::BallLost(_)));
    assert_eq!(game.lives(), LIVES);
    game.lose_ball();
    game.run(REST_AFTER_LOST_LIFE);
    assert_eq!((game.lives(), game.playfield.balls.len()), (LIVES - 1, 2));
}

#[test]
fn a_pass_after_a_hit_raises_the_combo_and_a_return_of_ones_own_ball_does_not() {
    let hits_after = |sender, has_hit| {
        let mut game = pair();
        let has_passed =
            game.land_on(Seat::SECOND, sender, has_hit).contains(&Event::Passed(Seat::SECOND));
        (has_passed, game.playfield.combo.hits())
    };
    assert_eq!(hits_after(Seat::FIRST, true), (true, 4));
    assert_eq!(hits_after(Seat::FIRST, false), (true, 0));
    assert_eq!(hits_after(Seat::SECOND, true), (false, 0));
}

#[test]
fn where_the_paddles_overlap_the_ball_goes_to_the_one_that_it_is_due_to() {
    for [sender, receiver] in [BOTH, [Seat::SECOND, Seat::FIRST]] {
        let mut game = pair();
        game.playfield.paddles[1].move_to(Fixed::px(112));
        assert!(game.land_on(sender, sender, true).contains(&Event::Passed(receiver)));
    }
}

#[test]
fn three_passes_in_a_row_bring_back_the_second_ball() {
    let (mut game, [one, two]) = (pair(), BOTH);
    for (seat, sender) in [(two, one), (one, two), (one, one), (two, one), (one, two)] {
        game.land_on(seat, sender, true);
        assert_eq!(game.playfield.balls.len(), 1);
    }
    game.land_on(two, one, true);
    assert_eq!(Vec::from_iter(game.playfield.balls.iter().map(Ball::receiver)), [one, two]);
}

#[test]
fn a_power_up_that_either_catches_works_on_both() {
    let mut game = pair();
    game.phase = Phase::Playing;
    for power_up in [PowerUp::Shrink, PowerUp::Shrink, PowerUp::Blaster] {
        game.let_fall(power_up, 224, PADDLE_TOP);
        game.run_to(Event::PowerUpCaught(power_up));
    }
    game.tap(Control::Press(SHOOT));
    assert_eq!(Vec::from_iter(game.playfield.paddles.iter().map(Paddle::width)), [20, 20]);
    assert_eq!(game.playfield.lasers.len(), 4);
}

#[test]
fn a_pairs_carnival_has_a_combo_and_a_ufo_that_flies_midway_and_bombs_either() {
    let mut game = pair_on(CARNIVAL.course().starting_at(2).unwrap());
    assert!(game.playfield.combo().is_some());
    assert_eq!(game.playfield.ufo().unwrap().bounds().centre.x, Fixed::px(168));
    game.phase = Phase::Playing;
    game.playfield.bombs.push(Vector::px(224, PADDLE_TOP));
    assert!(game.run(TICK).contains(&Event::LifeLost(LossCause::Bomb)));
}

#[test]
fn input_for_a_second_seat_does_nothing_to_one_paddle() {
    let mut game = wall("R");
    game.input(Input { seat: Seat::SECOND, ..Input::down(LEFT) });
    game.run(Ticks::seconds(1));
    assert_eq!((game.paddle_x(), game.slider(Seat::SECOND)), (MIDDLE, None));
}
