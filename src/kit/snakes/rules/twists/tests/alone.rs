//! Each twist by itself.

use super::*;
use crate::kit::snakes::rules::NORMAL_STEP;

#[test]
fn walls_leave_one_for_every_second_fruit() {
    let mut game = open(&[Walls], 1);
    for walls in [0, 1, 1, 2, 2, 3] {
        expertly(&mut game, 1);
        assert_eq!(wall_count(game.board().maze()), walls);
    }
}

#[test]
fn walls_stop_rising_before_they_could_seal_off_floor_or_make_a_dead_end() {
    let mut board = open(&[Walls], 1).board;
    let apple = Food::new(FoodKind::Apple, Cell::new(0, 0));
    for _ in 0..400 {
        (walls::HOOKS.after_meal)(&mut board, Seat::FIRST, apple, &mut Vec::new());
    }
    let (maze, floor) = (board.maze(), board.maze().reachable_floor());
    assert!((50..100).contains(&wall_count(maze)));
    assert_eq!(floor.len() + wall_count(maze), maze.tiles.len());
    let exits = |cell| Direction::ALL.into_iter().filter_map(|way| maze.step(cell, way)).count();
    assert!(floor.into_iter().all(|cell| exits(cell) >= 2));
}

#[test]
fn hoops_send_the_head_out_of_the_other_fruit_for_one_point_and_a_new_pair_comes() {
    let mut game = staged(&[Hoops], ">H*....  .......  .......  ....*..");
    pair_up(&mut game);
    let events = game.step();
    assert_eq!(cells(&game), [(4, 3), (1, 0)]);
    assert_eq!(events[0], Event::Teleported(Seat::FIRST));
    assert_eq!((game.summary().score, game.board().snake().heading()), (Score(1), Some(Right)));
    assert!(
        matches!(fruit(&game)[..], [one, other] if one.pair == other.pair && one.pair.is_some())
    );
}

#[test]
fn flip_makes_the_tail_the_head_after_a_pause() {
    let mut game = staged(&[Flip], "...>>H*");
    game.step();
    assert_eq!(cells(&game), [(4, 0), (5, 0), (6, 0)]);
    assert_eq!(game.wait(2 * NORMAL_STEP.0), []);
    game.step();
    assert_eq!(cells(&game), [(3, 0), (4, 0), (5, 0), (6, 0)]);
}

#[test]
fn flip_turns_a_new_head_away_from_a_wall_and_a_key_can_choose_the_other_way() {
    for (key, head) in [(None, (0, 0)), (Some(Down), (0, 2)), (Some(Left), (0, 0))] {
        let mut game = staged(&[Flip], "v...  >H*.");
        game.step();
        if let Some(way) = key {
            game.turn(way);
        }
        game.wait(game.board().props.pause.0);
        game.step();
        assert_eq!(cells(&game)[0], head, "{key:?}");
    }
}

#[test]
fn runaway_fruit_moves_on_the_slant_every_third_step_and_bounces() {
    let mut game = staged(&[Runaway], ".........  ......*..  .........  .........  >H.......");
    game.board.food_supply.foods[0].drift = (1, -1);
    let places = Vec::from_iter((0..6).map(|_| (game.step(), fruit(&game)[0].cell).1));
    assert_eq!(
        places,
        [(6, 1), (6, 1), (7, 0), (7, 0), (7, 0), (8, 1)].map(|(x, y)| Cell::new(x, y))
    );
}

#[test]
fn runaway_fruit_stays_put_beside_a_head() {
    let mut game = staged(&[Runaway], ">H...*");
    game.board.food_supply.foods[0].drift = (1, 1);
    go(&mut game, &[Right; 4]);
    assert_eq!(game.summary().score, Score(1));
}

#[test]
fn the_mirrors_twin_is_deadly_but_for_the_tail_that_it_is_leaving() {
    // The board is 8 by 6, so the twin of (3, 2) is (4, 3).
    let mut game = staged(&[Mirror], ".....  .....  ..>>H");
    assert_eq!(mirror::twin(game.board()).head(), Cell::new(3, 3));
    game.turn(Down);
    assert_eq!(game.hazards(), [Hazard::Twin]);
    let mut game = staged(&[Mirror], ".....  .....  ...>H");
    game.turn(Down);
    assert_eq!(game.hazards(), []);
}

#[test]
fn keys_lock_fruit_which_the_snake_slides_over_until_it_has_the_key() {
    assert!(
        fruit(&open(&[Keys], 1))[0].is_locked && open(&[Keys], 1).board().props().key.is_some()
    );
    let mut game = staged(&[Keys], "H*.");
    lock_up(&mut game, Cell::new(2, 0));
    assert!(go(&mut game, &[Right, Right]).contains(&Event::Unlocked(Cell::new(2, 0))));
    assert_eq!(game.summary().score, Score(0));
    go(&mut game, &[Down, Left, Up]);
    assert!(game.summary().score == Score(1) && fruit(&game)[0].is_locked);
}

#[test]
fn the_dark_is_lit_by_the_food_and_the_key() {
    let game = open(&[Dark, Keys], 1);
    let lamps = Vec::from_iter(dark::lamps(game.board()).map(Some));
    assert_eq!(lamps, [Some(fruit(&game)[0].cell), game.board().props().key]);
}

#[test]
fn statues_take_the_snakes_shape_and_are_deadly() {
    let mut game = staged(&[Statues], "v...  >>H*");
    game.step();
    assert_eq!(stones(&game), [(2, 1), (1, 1), (0, 1)]);
    game.board.food_supply.foods[0].cell = Cell::new(6, 4);
    go(&mut game, &[Down, Down, Left, Left, Up]);
    assert_eq!(game.hazards(), [Hazard::Statue]);
}

#[test]
fn a_statue_crumbles_from_the_tail() {
    let mut game = staged(&[Statues], ">>H*");
    game.step();
    game.board.food_supply.foods[0].cell = Cell::new(0, 3);
    let laps = [Right, Down, Down, Right, Right, Up, Up, Left, Left, Down, Down].into_iter();
    let ways =
        Vec::from_iter(laps.clone().chain(laps.skip(3).cycle()).take(statues::LIFE as usize + 2));
    go(&mut game, &ways);
    assert_eq!(stones(&game), [(2, 0)]);
}

#[test]
fn gaps_can_be_crossed_and_the_segments_between_them_cannot() {
    for (first, hazards) in [(3, vec![]), (4, vec![Hazard::OwnBody])] {
        let mut game = staged(&[Gaps], "H.....");
        game.board.snake_mut(Seat::FIRST).leave_gaps();
        game.board.snake_mut(Seat::FIRST).grow(9);
        game.board.props.fruit_wanted = 0;
        game.phase = Phase::Running;
        go(&mut game, &vec![Right; first + 1]);
        go(&mut game, &[Down, Left]);
        game.turn(Up);
        assert_eq!(game.hazards(), hazards);
    }
}

#[test]
fn a_feast_keeps_five_fruit_on_the_board() {
    let mut game = open(&[Feast], 1);
    for _ in 0..4 {
        assert_eq!(fruit(&game).len(), 5);
        expertly(&mut game, 1);
    }
}

#[test]
fn rush_shortens_the_step_at_each_meal_up_to_a_limit() {
    let (mut game, mut lengths) = (open(&[Rush], 1), vec![NORMAL_STEP]);
    for _ in 0..20 {
        expertly(&mut game, 1);
        lengths.push(game.board().step_length());
    }
    assert!(lengths[..8].is_sorted_by(|one, next| next < one));
    assert_eq!(lengths[15..], [Ticks(17); 6]);
}

fn with_a_car(picture: &str, cell: Cell) -> SoloGame {
    let (mut game, lane) = (staged(&[Dodgems], picture), [Cell::new(4, 0), Cell::new(4, 4)]);
    game.board.props.cars = vec![dodgems::Car { cell, came_from: cell, way: Down, lane }];
    game.board.props.fruit_wanted = 0;
    game
}

#[test]
fn dodgems_keep_to_their_lanes_and_visit_both_ends() {
    let (mut game, mut visited) = (open(&[Dodgems], 1), Vec::new());
    piloted(&mut game, SnakePilot::default(), 10, |_, board, _| {
        assert!(board.props().cars.iter().all(|car| car.drives_on(car.cell)));
        visited.extend(board.props().cars.iter().map(|car| car.cell));
    });
    let cars = &game.board().props().cars;
    assert!(
        cars.len() == 4 && cars.iter().flat_map(|car| car.lane).all(|end| visited.contains(&end))
    );
}

#[test]
fn a_car_kills_a_head_that_runs_into_it_and_turns_back_at_a_body() {
    assert_eq!(with_a_car(".....  ..>H.", Cell::new(4, 1)).hazards(), [Hazard::Car]);
    let mut game = with_a_car("......  ......  >>>>>H", Cell::new(4, 1));
    go(&mut game, &[Right, Right]);
    let car = game.board().props().cars[0];
    assert_eq!(
        (car.cell, car.way, game.summary().outcome),
        (Cell::new(4, 0), Up, Outcome::Unfinished)
    );
}

#[test]
fn a_car_never_cuts_in_just_ahead_of_a_head() {
    let mut game = with_a_car("......  ......  >H....", Cell::new(4, 1));
    go(&mut game, &[Right; 3]);
    assert_eq!((cells(&game)[0], game.board().props().cars[0].way), ((4, 2), Up));
}
