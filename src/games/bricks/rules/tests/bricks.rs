//! What a hit does to each kind of brick, and what it scores.

use super::super::wall::RAINBOW_FRAME;
use super::*;

#[test]
fn fourteen_columns_of_bricks_span_the_field() {
    assert_eq!((FIELD_WIDTH, FIELD_HEIGHT), (336, 252));
    let last = wall("G").playfield.wall.bounds(slot(COLUMNS - 1, ROWS - 1));
    assert_eq!((last.right(), last.bottom()), (Fixed::px(FIELD_WIDTH), Fixed::px(180)));
}

#[test]
fn a_hit_turns_red_to_yellow_and_yellow_to_green_and_breaks_green() {
    let mut game = wall("R.G");
    for after in ["Y.G", "G.G", "..G"] {
        game.hit(0, 0);
        game.assert_wall(after);
    }
}

#[test]
fn hitting_red_scores_ten_hitting_yellow_fifteen_and_breaking_a_brick_twenty() {
    let mut game = wall("R.G");
    for total in [10, 10 + 15, 10 + 15 + 20] {
        game.hit(0, 0);
        assert_eq!(game.score, Score(total));
    }
}

#[test]
fn a_steel_brick_withstands_the_ball_and_scores_nothing() {
    let mut game = wall("W.G");
    for _ in 0..10 {
        game.hit(0, 0);
    }
    game.assert_wall("W.G");
    assert_eq!(game.score, Score(0));
}

#[test]
fn a_painted_brick_of_any_tint_breaks_at_one_hit() {
    let mut game = wall("12345678G");
    for column in 0..8 {
        game.hit(column, 0);
    }
    game.assert_wall("........G");
    assert_eq!(game.score, Score(8 * 20));
}

#[test]
fn a_charge_brick_destroys_all_eight_neighbours_of_any_kind() {
    let mut game = wall(
        "
        GGGGG
        GRWYG
        G?M1G
        GW.RG",
    );
    game.hit(2, 2);
    game.assert_wall(
        "
        GGGGG
        G...G
        G...G
        G...G",
    );
}

#[test]
fn a_line_of_charge_goes_off_in_a_chain() {
    let mut game = wall(
        "
        RRRRRRRRRR
        RWMMMMMMWR
        RR.RRRRRRR",
    );
    let events = game.hit(2, 1);
    game.assert_wall(
        "
        R........R
        R........R
        R........R",
    );
    let fuse = damage(&events).into_iter().filter(|damage| damage.was == Brick::Charge);
    assert_eq!(fuse.map(|damage| damage.link).collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5]);
}

#[test]
fn a_brick_of_any_strength_that_is_blown_up_scores_twenty_and_nothing_else() {
    let mut game = wall(
        "
        RYW.G
        .M...",
    );
    game.hit(1, 1);
    assert_eq!(game.score, Score(4 * 20));
}

#[test]
fn an_explosion_does_not_reach_round_the_edge_of_the_field() {
    let mut game = wall(
        "
        .............G
        M............G",
    );
    assert_eq!(damage(&game.hit(0, 1)).len(), 1);
}

#[test]
fn a_rainbow_brick_changes_colour_six_times_a_second() {
    let mut game = wall("?");
    let mut colours: Vec<Brick> = Vec::new();
    for _ in 0..Ticks::PER_SECOND {
        colours.push(game.playfield.wall.rainbow_colour(slot(0, 0)));
        game.run(TICK);
    }
    colours.dedup();
    assert_eq!(colours, [Brick::Green, Brick::Red, Brick::Yellow].repeat(2));
}

#[test]
fn a_hit_fixes_a_rainbow_bricks_colour_and_counts_against_it() {
    for (frames, after, points) in [(0, "..G", 20), (1, "Y.G", 10), (2, "G.G", 15)] {
        let mut game = wall("?.G");
        game.run(Ticks(RAINBOW_FRAME.0 * frames));
        game.hit(0, 0);
        game.run(RAINBOW_FRAME);
        game.assert_wall(after);
        assert_eq!(game.score, Score(points));
    }
}
