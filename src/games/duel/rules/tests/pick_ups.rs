//! What each pick-up does, and the answer to it.

use super::*;
use crate::core::PilotName;
use crate::games::duel::pilot::pilots;
use crate::kit::snakes::rules::PickUp::{self, *};

const STEP: u32 = NORMAL_STEP.0;

/// The first snake has just eaten a pick-up, in one step from the picture.
fn having_eaten(kind: PickUp, text: &str) -> DuelGame {
    let mut game = arena_with(text, true);
    let snake = game.board.snake();
    game.board.lay(kind, snake.head().toward(snake.heading().unwrap()));
    assert!(game.step().contains(&Event::PickedUp(Seat::FIRST, kind)));
    game
}

fn heads(game: &DuelGame) -> [(i32, i32); 2] {
    BOTH.map(|seat| game.board().snake_of(seat).head()).map(|cell| (cell.x, cell.y))
}

/// Two snakes side by side, at the left of a long board.
fn lanes() -> String {
    [">>H", "...", ">>h"].map(|row| format!("{row:.<60} ")).concat()
}

/// The second snake is going down across the first one's way.
const CROSSING: &str = "
    ....v...
    ....v...
    ....v...
    ....v...
    .>H.v...
    ....h...
    ........
    ........
    ........
    ........
    ........";

#[test]
fn a_dash_takes_two_steps_for_each_of_the_others_until_it_ends() {
    let mut game = having_eaten(Dash, &lanes());
    game.wait(5 * STEP);
    assert_eq!(heads(&game), [(13, 0), (8, 2)]);
    assert!(game.wait(15 * STEP).contains(&Event::PowerEnded(Seat::FIRST)));
    assert_eq!(heads(&game), [(38, 0), (23, 2)]);
}

#[test]
fn a_fatal_half_step_of_a_dash_waits_for_a_late_turn() {
    for (is_turned, crashes) in [(true, 0), (false, 1)] {
        let mut game = having_eaten(Dash, ">H.#... ....... ....... >h.....");
        assert_eq!(game.wait(STEP / 2 + 10), []);
        if is_turned {
            game.turn(Down);
        }
        assert_eq!(game.hazards().len(), crashes);
    }
}

#[test]
fn a_shield_turns_one_crash_aside_but_not_in_a_dead_end() {
    let mut game = having_eaten(Shield, ">H.#.... ........ ..#..... >h......");
    assert!(game.step().contains(&Event::Shielded(Seat::FIRST)));
    assert_eq!((heads(&game)[0], game.hazards()), ((2, 1), vec![Hazard::Wall]));
    assert_eq!(having_eaten(Shield, ">H.#.... ..#..... >h......").hazards(), [Hazard::Wall]);
}

#[test]
fn a_shield_spares_both_snakes_a_head_on_crash() {
    let mut game = having_eaten(Shield, ">H...h< ....... .......");
    assert_eq!((game.hazards(), heads(&game)), (vec![], [(2, 1), (3, 0)]));
}

#[test]
fn a_phantom_crosses_a_body_and_leaves_it_as_solid_as_it_was() {
    let mut game = having_eaten(Phantom, CROSSING);
    assert_eq!(game.hazards(), []);
    assert_eq!(heads(&game)[0], (4, 4));
    assert_eq!(game.board().owner_of(Cell::new(4, 4)), Some(Seat::SECOND));
}

#[test]
fn a_phantom_eats_nothing_and_others_cross_what_it_lays() {
    let mut game = having_eaten(Phantom, ">>>>H.*...... ............. .>>h......... .............");
    game.step();
    game.step();
    assert_eq!((game.board().snake().length(), game.board().foods().len()), (5, 1));
    game.press(Seat::SECOND, Control::Steer(Up));
    assert_eq!([game.hazards(), game.hazards()], [[], []]);
    assert!(game.board().snake().segments().iter().any(|it| it.cell == Cell::new(6, 0)));
    assert_eq!(heads(&game)[1], (6, 0));
}

#[test]
fn a_stone_tail_leaves_a_wall_that_stops_its_maker_too_and_crumbles() {
    let mut game = having_eaten(StoneTail, &lanes());
    game.wait(4 * STEP);
    let mut turning = game.clone();
    for way in [Down, Left, Left, Up] {
        turning.turn(way);
        if let [hazard] = turning.hazards()[..] {
            assert_eq!((way, hazard), (Up, Hazard::Statue));
        }
    }
    assert_eq!(winner(&turning), Some(Seat::SECOND));
    assert!(game.wait(50 * STEP).contains(&Event::Crumbled(Cell::new(2, 0))));
}

#[test]
fn scissors_cut_a_body_and_take_its_length_but_cannot_cut_a_head() {
    let mut game = having_eaten(Scissors, CROSSING);
    assert_eq!(game.hazards(), []);
    assert_eq!(BOTH.map(|seat| game.board().snake_of(seat).length()), [6, 2]);
    assert_eq!(game.board().owner_of(Cell::new(4, 3)), None);
    assert_eq!(having_eaten(Scissors, ">H..h<<").hazards(), [Hazard::HeadOn; 2]);
}

#[test]
fn frost_stops_the_others_who_may_pick_their_turn_meanwhile() {
    let mut game = having_eaten(Frost, &lanes());
    game.press(Seat::SECOND, Control::Steer(Up));
    game.wait(Frost.steps() * STEP);
    assert_eq!(heads(&game), [(12, 0), (3, 2)]);
    game.step();
    assert_eq!(heads(&game), [(13, 0), (3, 1)]);
}

#[test]
fn a_shield_keeps_off_one_frost() {
    let mut game = having_eaten(Shield, &lanes());
    game.board.lay(Frost, Cell::new(4, 2));
    assert!(game.step().contains(&Event::Shielded(Seat::FIRST)));
    assert_eq!(game.step(), BOTH.map(Event::Moved));
}

/// Plays a match of rivals, and shows each tick to `watch`.
fn watch_match(setup: &Setup, seed: u32, mut watch: impl FnMut(&DuelGame, &[Event])) {
    let mut game = DuelGame::new(setup, Seed(seed));
    let (mut rivals, mut inputs) = (pilots(setup, Some(PilotName::EXPERT), Seed(seed)), Vec::new());
    while !game.summary().is_over() {
        for rival in &mut rivals {
            rival.act(&game, &mut inputs);
        }
        for input in inputs.drain(..) {
            game.input(input);
        }
        let events = game.wait(1);
        watch(&game, &events);
    }
}

fn rivals(snakes: &str, options: &[(OptionName, &str)]) -> Setup {
    let mut setup = GAME.standard_setup();
    for &(name, value) in [(SNAKES, snakes), (RIVAL, "fair")].iter().chain(options) {
        setup.options.set(name, value);
    }
    setup
}

#[test]
fn rivals_eat_every_pick_up_each_after_it_is_announced_and_the_board_stays_sound() {
    let mut eaten = Vec::new();
    for (seed, twists) in (0..).zip(["none", "none", "gaps,statues", "hoops,walls,dodgems,rush"]) {
        let mut announced = Vec::new();
        watch_match(&rivals("4", &[(TWIST, twists)]), seed, |game, events| {
            let board = game.board();
            for &event in events {
                match event {
                    Event::PickUpAnnounced(cell) => announced.push((cell, board.steps())),
                    Event::PickedUp(seat, kind) => {
                        let head = board.snake_of(seat).head();
                        let &(_, then) = announced.iter().rfind(|it| it.0 == head).unwrap();
                        assert!(board.steps() >= then + 10);
                        eaten.push(kind);
                    }
                    Event::Moved(Seat::FIRST) => assert_only_solid_segments_cover(board),
                    _ => {}
                }
            }
        });
    }
    assert_eq!(PickUp::ALL.map(|kind| eaten.contains(&kind)), [true; 6]);
}

fn assert_only_solid_segments_cover(board: &Board) {
    let mut owners = vec![None; board.maze().tiles.len()];
    for seat in board.living() {
        for segment in board.snake_of(seat).segments().iter().filter(|it| !it.is_gap) {
            assert_eq!(owners[board.maze().index(segment.cell)].replace(seat), None);
        }
    }
    assert_eq!(Vec::from_iter(board.maze().cells().map(|cell| board.owner_of(cell))), owners);
}

#[test]
fn no_pick_up_appears_with_the_option_off_or_under_the_earlier_rules() {
    let earlier = Setup { rules_version: crate::core::RulesVersion(2), ..rivals("2", &[]) };
    for setup in [rivals("2", &[(ITEMS, "off")]), earlier] {
        watch_match(&setup, 1, |game, _| assert_eq!(game.board().pick_ups(), []));
    }
}

#[test]
fn in_a_divided_arena_each_side_always_has_as_much_food_and_gets_pick_ups() {
    let row = |middle: &str| format!("{middle:.^11}#{middle:.^12}\n");
    let grid = [row("").repeat(8), row("@"), row("").repeat(9)].concat();
    let set =
        crate::testing::set_in(&format!("game = 'snake'\n[[level]]\ngrid = \'\'\'\n{grid}\'\'\'"));
    let setup = Setup { course: Some(Course::new(set, Order::OneChosen)), ..rivals("2", &[]) };
    let (mut meals, mut pick_ups) = ([0; 2], [0; 2]);
    watch_match(&setup, 1, |game, events| {
        let side = |cell: Cell| usize::from(cell.x > 11);
        if game.until_ring() > RING_INTERVAL {
            let foods = game.board().foods().iter();
            assert_eq!(foods.map(|food| side(food.cell)).sum::<usize>(), 2);
        }
        for event in events {
            match *event {
                Event::Ate(_, food) => meals[side(food.cell)] += 1,
                Event::PickUpAnnounced(cell) => pick_ups[side(cell)] += 1,
                _ => {}
            }
        }
    });
    assert!(meals.iter().chain(&pick_ups).all(|&count| count > 8), "{meals:?} {pick_ups:?}");
}
