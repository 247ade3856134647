use super::*;
use crate::core::{FIELD_HEIGHT, FIELD_WIDTH};

#[test]
fn the_board_is_24_by_18_cells_and_over_500_pixels_each_way_at_scale_two() {
    let game = SoloGame::new(classic(), SEED);
    assert_eq!((game.board().maze().columns, game.board().maze().rows), (24, 18));
    assert_eq!((24 * CELL_SIZE, 18 * CELL_SIZE), (FIELD_WIDTH, FIELD_HEIGHT));
    assert_eq!((2 * FIELD_WIDTH, 2 * FIELD_HEIGHT), (672, 504));
}

#[test]
fn the_snake_starts_as_one_segment_and_it_and_the_clock_wait_for_a_key() {
    let mut game = SoloGame::new(classic(), SEED);
    assert_eq!(game.wait(10_000), []);
    assert_eq!((cells(&game), game.summary().time), (vec![(12, 9)], Ticks::ZERO));
    game.turn(Left);
    assert_eq!(game.wait(1), [MOVED]);
}

#[test]
fn it_keeps_its_heading_and_each_segment_takes_the_place_of_the_one_ahead() {
    let mut game = board(
        "
        v....
        >H...",
    );
    game.step();
    assert_eq!(cells(&game), [(2, 1), (1, 1), (0, 1)]);
    game.step();
    assert_eq!(cells(&game), [(3, 1), (2, 1), (1, 1)]);
}

#[test]
fn the_opposite_key_is_ignored_at_any_length() {
    for text in ["..H....", ".>H....", ">>H...."] {
        let mut game = board(text);
        game.turn(Right);
        game.step();
        game.turn(Left);
        assert_eq!(game.step(), [MOVED]);
        assert_eq!(cells(&game)[0], (4, 0));
    }
}

#[test]
fn two_quick_turns_make_a_u_turn_over_two_steps() {
    let mut game = board(
        "
        ....
        >>H.",
    );
    game.turn(Up);
    game.turn(Left);
    game.step();
    game.step();
    assert_eq!(cells(&game), [(1, 0), (2, 0), (2, 1)]);
}

#[test]
fn each_queued_turn_is_checked_against_the_last_one_queued() {
    let mut game = board(
        "
        >>>H.
        .....",
    );
    for way in [Down, Left, Right] {
        game.turn(way);
    }
    for _ in 0..3 {
        assert_eq!(game.step(), [MOVED]);
    }
    assert_eq!(cells(&game)[0], (1, 1));
}

#[test]
fn three_turns_queue_and_a_fourth_is_dropped() {
    let mut game = board(">H... ..... ..... .....");
    for way in [Down, Right, Down, Right] {
        game.turn(way);
    }
    for _ in 0..4 {
        game.step();
    }
    assert_eq!(cells(&game)[0], (2, 3));
}

#[test]
fn an_edge_an_obstacle_or_its_own_body_ends_the_game() {
    let cases = [
        (".>H", Right, Hazard::Wall),
        (">H#.", Right, Hazard::Wall),
        (">>v. .H<.", Up, Hazard::OwnBody),
    ];
    for (text, way, hazard) in cases {
        let mut game = board(text);
        game.turn(way);
        assert_eq!(game.hazards(), [hazard]);
        assert_eq!(game.summary().outcome, Outcome::Lost);
    }
}

#[test]
fn the_head_may_take_the_cell_the_tail_is_leaving() {
    let mut game = board(
        "
        ....
        .>v.
        .H<.",
    );
    for way in [Up, Right, Down, Left, Up] {
        game.turn(way);
        assert_eq!(game.step(), [MOVED]);
    }
}

#[test]
fn the_tail_does_not_leave_while_the_snake_is_growing() {
    let mut game = board(
        "
        >>v.
        .*H.",
    );
    game.turn(Left);
    game.step();
    game.turn(Up);
    assert_eq!(game.hazards(), [Hazard::OwnBody]);
}

#[test]
fn a_fatal_step_waits_and_a_turn_in_that_time_saves_the_snake() {
    let last_moment = NORMAL_STEP.0 + GRACE.0 - 1;
    let mut saved = board(".>H ...");
    assert_eq!(saved.wait(last_moment), []);
    let mut lost = saved.clone();
    saved.turn(Down);
    assert_eq!(saved.wait(1), [MOVED]);
    assert!(matches!(lost.wait(1)[..], [Event::Crashed(_)]));
}

#[test]
fn a_turn_into_a_wall_can_be_taken_back_in_time() {
    for (rescue, end) in [(Right, (2, 0)), (Down, (1, 1))] {
        let mut game = board(">H. ...");
        game.turn(Up);
        game.wait(NORMAL_STEP.0 + 5);
        game.turn(rescue);
        assert_eq!((game.step(), cells(&game)[0]), (vec![MOVED], end));
    }
}

#[test]
fn a_wrapping_snake_passes_through_each_edge_segment_by_segment() {
    let mut game = board_with("... >>H ...", |setup| setup.wrap = true);
    game.step();
    assert_eq!(cells(&game), [(0, 1), (2, 1), (1, 1)]);
    game.turn(Up);
    game.step();
    game.step();
    assert_eq!(cells(&game), [(0, 2), (0, 0), (0, 1)]);
}

#[test]
fn obstacles_still_kill_a_wrapping_snake() {
    assert_eq!(board_with("#.>H", |setup| setup.wrap = true).hazards(), [Hazard::Wall]);
}
