//! Sliding rows, bumpers and portals.

use super::*;

fn x_of(game: &BricksGame, column: usize, row: usize) -> i32 {
    game.playfield.wall.bounds(slot(column, row)).centre.x.round()
}

fn place_of(game: &BricksGame, index: usize) -> Vector {
    game.playfield.wall.fittings(Ticks::ZERO).nth(index).unwrap().2
}

fn is_sent(event: Event) -> bool {
    matches!(event, Event::Met(Meeting::Sent { .. }))
}

#[test]
fn a_marked_row_slides_a_brick_each_second_and_comes_in_at_the_other_side() {
    let mut game = idling("G>\nG<\nG");
    game.run(Ticks::seconds(1));
    assert_eq!([0, 1, 2].map(|row| x_of(&game, 0, row)), [36, FIELD_WIDTH - 12, 12]);
}

#[test]
fn a_brick_that_is_at_both_sides_can_be_hit_at_either() {
    for x in [4, FIELD_WIDTH - 4] {
        let mut game = idling("G.G<");
        game.run(Ticks::millis(500));
        game.throw(x, 14, up(0));
        assert_eq!(damage(&game.run(Ticks(10)))[0].slot, slot(0, 0));
    }
}

#[test]
fn a_row_waits_for_a_ball_that_is_in_its_way() {
    let mut game = idling("G>");
    game.playfield.balls = vec![Ball::flying(Vector::px(BRICK_WIDTH + BALL_RADIUS, 5), down(0))];
    for _ in 0..100 {
        game.playfield.animate();
    }
    assert_eq!(x_of(&game, 0, 0), 12);
}

#[test]
fn a_blast_takes_the_bricks_that_have_slid_next_to_it() {
    let mut game = idling("G.....G>\n...M");
    game.run(Ticks::seconds(3));
    game.hit(3, 1);
    assert_eq!(Vec::from_iter(game.playfield.wall.bricks()), [(slot(6, 0), Brick::Green)]);
}

#[test]
fn a_bumper_sways_and_kicks_a_ball_away_from_its_centre_once() {
    for side in [-1, 1] {
        let mut game = idling("G\n.\n.\n....O");
        game.run(Ticks::millis(750));
        let at = place_of(&game, 0);
        assert_eq!(at.x.round(), 4 * BRICK_WIDTH + 12 + 8);
        game.throw(at.x.round() + 6 * side, at.y.round() + 12, up(0));
        let events = game.run(Ticks::millis(200));
        assert_eq!(events, [Event::Met(Meeting::Bumped(slot(4, 3)))]);
        let heading = game.ball().heading;
        assert_eq!((heading.rising, heading.tilt().0.signum()), (false, side));
        assert_eq!((game.playfield.combo.hits(), game.score), (1, Score(0)));
    }
}

#[test]
fn a_portal_sends_a_ball_to_its_own_twin_with_its_heading_and_not_straight_back() {
    for (from, to) in [(0, 3), (3, 0), (1, 2)] {
        let mut game = idling("G\n.\n.\n.\n.\n.P...Q...Q..P");
        let at = place_of(&game, from);
        game.throw(at.x.round(), at.y.round() + 14, up(10));
        game.run_until(is_sent);
        assert_eq!((game.ball().position, game.ball().heading), (place_of(&game, to), up(10)));
        assert_eq!(game.run(Ticks::millis(150)), []);
    }
}

#[test]
fn a_portal_is_shut_while_a_brick_slides_over_its_twin() {
    let mut game = idling("GP.>\n.\n.\n.......P");
    game.run(Ticks::millis(1000));
    let at = place_of(&game, 1);
    game.throw(at.x.round(), at.y.round() + 12, up(0));
    assert!(!game.run(Ticks::millis(100)).into_iter().any(is_sent));
}

#[test]
fn fittings_descend_with_the_wall_and_are_gone_before_they_reach_the_paddle() {
    let mut game = idling(&format!("G{}\nO", "\n.".repeat(16)));
    let mut lowest = 0;
    while let Some((.., at)) = { game.playfield.wall.fittings(Ticks::ZERO).next() } {
        lowest = at.y.round();
        game.playfield.wall.descend([].into_iter());
    }
    assert_eq!(lowest, DANGER_LINE - 9);
}
