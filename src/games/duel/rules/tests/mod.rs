mod pick_ups;
mod waiting;

use proptest::prelude::*;

use super::*;
use crate::core::Direction::{Down, Left, Right, Up};
use crate::core::{Course, Order};
use crate::games::duel::{ARENAS, GAME};
use crate::kit::buttons::SHOOT;
use crate::kit::snakes::rules::tests::properties::{any_script, play};
use crate::kit::snakes::rules::tests::{Drive, Picture, SEED, picture};
use crate::kit::snakes::rules::{Food, FoodKind, Hazard, Snake, TWIST, Tile};
use crate::testing::seeded;

const BOTH: [Seat; 2] = [Seat::FIRST, Seat::SECOND];

fn arena(text: &str) -> DuelGame {
    arena_with(text, false)
}

fn arena_with(text: &str, has_pick_ups: bool) -> DuelGame {
    let Picture { maze, snakes, foods } = picture(text);
    let rules = VersionRules::of(NEWEST);
    let setup = MatchSetup { arena: maze, snakes: snakes.len(), seed: SEED, rules, has_pick_ups };
    let mut game = DuelGame::of(setup, vec![Contestant::Person; snakes.len()]);
    game.phase = Phase::Running;
    game.board.arrange(snakes, foods);
    game
}

fn winner(game: &DuelGame) -> Option<Seat> {
    game.round_result().expect("the round is not over").winner
}

#[test]
fn a_countdown_starts_each_round_and_the_snakes_can_be_aimed_during_it() {
    let mut game = DuelGame::new(&GAME.standard_setup(), SEED);
    game.press(Seat::FIRST, Control::Press(SHOOT));
    game.press(Seat::SECOND, Control::Steer(Down));
    game.press(Seat::SECOND, Control::Steer(Up));
    let beat = Event::CountdownBeat;
    assert_eq!(game.wait(3 * COUNTDOWN_BEAT.0), [beat, beat, beat, Event::RoundBegan]);
    assert_eq!(game.summary().time, Ticks::ZERO);
    assert_eq!(game.wait(1), BOTH.map(Event::Moved));
    assert_eq!(BOTH.map(|seat| game.board().snake_of(seat).heading()), [Some(Right), Some(Up)]);
}

#[test]
fn heads_that_meet_or_swap_both_die_and_the_longer_snake_takes_the_round() {
    let cases = [
        (">>H.h<", Some(Seat::FIRST)),
        (">Hh<<", Some(Seat::SECOND)),
        (">H.h<", None),
        (">Hh<", None),
    ];
    for (text, expected) in cases {
        let mut game = arena(text);
        assert_eq!((game.hazards(), winner(&game)), (vec![Hazard::HeadOn; 2], expected), "{text}");
    }
}

#[test]
fn running_into_the_other_snake_loses_the_round_whichever_is_longer() {
    let mut game = arena(
        "
        ....v.
        >>>Hv.
        ....h.
        ......",
    );
    assert_eq!((game.hazards(), winner(&game)), (vec![Hazard::OtherBody], Some(Seat::SECOND)));
}

#[test]
fn either_snake_may_follow_right_behind_the_others_tail() {
    for text in ["v.. Hv. .h. ...", "v.. hv. .H. ..."] {
        let mut game = arena(text);
        let follower = if text.contains("Hv") { Seat::FIRST } else { Seat::SECOND };
        game.press(follower, Control::Steer(Right));
        assert_eq!(game.step(), BOTH.map(Event::Moved));
    }
}

#[test]
fn the_first_to_win_three_rounds_takes_the_match() {
    let mut game = DuelGame::new(&GAME.standard_setup(), SEED);
    game.press(Seat::FIRST, Control::Press(SHOOT));
    while !game.summary().is_over() {
        // The nearest wall is behind each snake. The first wins every round but the second.
        let (seat, way) =
            if game.round() == 1 { (Seat::FIRST, Left) } else { (Seat::SECOND, Right) };
        game.press(seat, Control::Steer(way));
        game.wait(1);
    }
    assert_eq!((game.summary().outcome, game.summary().score), (Outcome::Won, Score(3)));
    assert_eq!(game.figures().number("conceded"), 1);
}

#[test]
fn a_match_that_nobody_steers_still_ends_and_favours_neither() {
    let first_wins = |&seed: &u32| {
        let mut game = DuelGame::new(&GAME.standard_setup(), Seed(seed));
        game.press(Seat::FIRST, Control::Press(SHOOT));
        game.wait(Ticks::seconds(200).0);
        assert!(game.summary().is_over());
        game.summary().outcome == Outcome::Won
    };
    assert!((35..=65).contains(&(0..100).filter(first_wins).count()));
}

#[test]
fn the_walls_close_in_after_a_warning_until_the_round_ends() {
    let mut game = arena(
        "
        ............
        ............
        ..>H.....>h.
        ............
        ............
        ............",
    );
    let (mut warned, mut ways) = (None, [Down, Left, Up, Right].into_iter().cycle());
    while game.round_result().is_none() {
        if game.board().since_step() == Ticks::ZERO {
            let way = ways.next().unwrap();
            game.turn(way);
            game.press(Seat::SECOND, Control::Steer(way));
        }
        if game.wait(1).contains(&Event::WallsWarning) {
            warned.get_or_insert(game.summary().time);
        }
    }
    assert_eq!(warned, Some(WALLS_CLOSE_AFTER - RING_WARNING));
    assert_eq!(game.board().maze().tile(Cell::new(1, 1)), Some(Tile::Wall));
    assert_eq!(winner(&game), Some(Seat::FIRST));
}

#[test]
fn every_arena_is_the_same_when_turned_half_round() {
    for maze in ARENAS.read().levels.iter().map(Maze::of) {
        let turned = |cell: Cell| Cell::new(maze.columns - 1 - cell.x, maze.rows - 1 - cell.y);
        assert_eq!(maze.second_start, Some(turned(maze.start)), "{}", maze.name);
        for (cell, way) in maze.cells().flat_map(|cell| Direction::ALL.map(|way| (cell, way))) {
            assert_eq!(maze.step(cell, way).map(turned), maze.step(turned(cell), way.opposite()));
        }
    }
}

#[test]
fn a_rematch_begins_with_its_countdown() {
    let game = DuelGame::new(&Setup { is_rematch: true, ..GAME.standard_setup() }, SEED);
    assert_eq!(game.phase(), Phase::Countdown(COUNTDOWN));
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn two_snakes_stay_joined_and_apart(seed: u32, script in any_script(&GAME)) {
        let mut setup = GAME.standard_setup();
        setup.options.set(ITEMS, "off");
        play(&mut DuelGame::new(&setup, Seed(seed)), &script, DuelGame::board);
    }
}

/// Four snakes in the open arena, running.
fn party(seed: u32, twists: &str) -> DuelGame {
    let mut setup = Setup { is_rematch: true, ..GAME.standard_setup() };
    setup.options.set(SNAKES, "4");
    setup.options.set(TWIST, twists);
    let mut game = DuelGame::new(&setup, Seed(seed));
    game.phase = Phase::Running;
    game
}

fn lay_out(game: &mut DuelGame, snakes: [(i32, i32, Direction, u32); 4]) {
    let lying = snakes.map(|(x, y, way, length)| Snake::lying(Cell::new(x, y), way, length));
    game.board.arrange(lying.into(), Vec::new());
}

#[test]
fn a_snake_that_crashes_is_taken_off_and_the_rest_play_on_with_the_walls_nearer() {
    let mut game = party(1, "none");
    lay_out(&mut game, [(23, 2, Right, 3), (22, 4, Up, 2), (5, 9, Right, 3), (5, 12, Right, 3)]);
    assert_eq!((game.hazards(), game.phase()), (vec![Hazard::Wall], Phase::Running));
    assert_eq!(game.until_ring().seconds_left(), 28);
    assert_eq!([game.hazards(), game.hazards()], [[], []]);
    assert_eq!(game.board().snake_of(Seat::SECOND).head(), Cell::new(22, 2));
    assert_eq!(game.board().living().count(), 3);
}

#[test]
fn the_last_snake_alive_takes_the_round_and_of_the_last_to_die_the_longest() {
    for (last, expected) in [((5, 12, Right, 3), Seat(3)), ((22, 12, Right, 3), Seat(2))] {
        let mut game = party(1, "none");
        lay_out(&mut game, [(23, 2, Right, 9), (22, 4, Right, 2), (22, 9, Right, 4), last]);
        game.wait(Ticks::seconds(1).0);
        assert_eq!((winner(&game), game.wins(expected)), (Some(expected), 1));
    }
}

#[test]
fn two_snakes_that_take_one_pair_of_hoops_from_both_ends_both_eat() {
    let mut game = party(1, "hoops");
    let snakes =
        [(3, 2), (3, 6), (3, 9), (3, 12)].map(|(x, y)| Snake::lying(Cell::new(x, y), Right, 3));
    let hoop = |y| Food { pair: Some(0), ..Food::new(FoodKind::Apple, Cell::new(4, y)) };
    game.board.arrange(snakes.into(), vec![hoop(2), hoop(6)]);
    game.step();
    let now = BOTH.map(|seat| game.board().snake_of(seat)).map(|it| (it.head().y, it.length()));
    assert_eq!(now, [(6, 4), (2, 4)]);
}

#[test]
fn every_arena_marks_four_starts_and_any_other_finds_floor_for_them() {
    for level in &ARENAS.read().levels {
        let maze = Maze::of(level);
        assert_eq!(maze.starts_for(4, false)[2..], maze.more_starts, "{}", maze.name);
        let found = Maze { more_starts: Vec::new(), ..maze.clone() }.starts_for(4, false);
        let is_apart = |(place, start): (usize, &Cell)| {
            found[..place].iter().all(|it| it.distance_to(*start) > 4)
        };
        assert!(found.len() == 4 && found.iter().enumerate().all(is_apart), "{found:?}");
    }
}

#[test]
fn a_further_start_that_is_cut_off_from_the_food_is_not_used_under_the_earlier_rules() {
    let maze = Maze { more_starts: vec![Cell::new(7, 0)], ..picture("H....#...  ....h#...").maze };
    assert!(maze.starts_for(3, false).iter().all(|start| start.x < 5));
}

#[test]
fn a_maze_brings_only_the_twists_that_suit_a_duel() {
    let file = "game = 'snake'\n[[level]]\ntwists = 'flip, feast, dark'\ngrid = '@.......@'";
    let setup = GAME.setup_with(Some(Course::new(crate::testing::set_in(file), Order::OneChosen)));
    assert_eq!(DuelGame::new(&setup, SEED).board().twists(), Twists::of([Twist::Feast]));
}
