//! The pairs whose meeting needed a decision.

use super::*;

#[test]
fn hoops_and_a_feast_are_three_pairs_that_can_be_told_apart() {
    let pairs = Vec::from_iter(fruit(&open(&[Hoops, Feast], 1)).iter().map(|food| food.pair));
    assert_eq!(pairs, [0, 0, 1, 1, 2, 2].map(Some));
}

#[test]
fn a_locked_hoop_sends_nobody() {
    let mut game = staged(&[Hoops, Keys], ">H*..  ....*");
    pair_up(&mut game);
    lock_up(&mut game, Cell::new(0, 3));
    game.step();
    assert_eq!((cells(&game)[0], fruit(&game).len()), ((2, 0), 2));
}

#[test]
fn a_hoop_whose_twin_lies_under_the_snake_or_its_mirror_is_only_eaten() {
    // The board is 8 by 5, so (6, 4) is across from the head.
    for (twists, twin) in [([Hoops, Keys], Cell::new(1, 0)), ([Hoops, Mirror], Cell::new(6, 4))] {
        let mut game = staged(&twists, ">H*..  ....*");
        pair_up(&mut game);
        game.board.food_supply.foods[1].cell = twin;
        game.step();
        assert_eq!((cells(&game)[0], game.summary().score), ((2, 0), Score(1)));
    }
}

#[test]
fn a_flip_follows_the_hoop_so_the_tail_is_left_in_the_other_fruit() {
    let mut game = staged(&[Hoops, Flip], ".>>H*..  .......  ......*");
    pair_up(&mut game);
    game.step();
    assert_eq!(cells(&game), [(2, 0), (3, 0), (6, 2)]);
}

#[test]
fn no_hoop_runs_to_a_wall_and_no_wall_rises_beside_a_hoop() {
    for twists in [[Hoops, Feast, Runaway], [Hoops, Feast, Walls]] {
        piloted(&mut open(&twists, 1), SnakePilot::default(), 40, |_, board, _| {
            let mut hoops = board.foods().iter().filter(|food| food.pair.is_some());
            assert!(hoops.all(|food| board.maze().is_in_the_open(food.cell)));
        });
    }
}

#[test]
fn one_key_opens_a_whole_feast_and_only_new_fruit_is_locked() {
    let mut game = open(&[Keys, Feast], 1);
    expertly(&mut game, 1);
    let locked = Vec::from_iter(fruit(&game).iter().map(|food| food.is_locked));
    assert_eq!(locked, [false, false, false, false, true]);
}

#[test]
fn locked_fruit_runs_away_and_the_key_does_not() {
    let mut game = open(&[Keys, Runaway], 1);
    let before = (fruit(&game)[0].cell, game.board().props().key);
    go(&mut game, &[Right; 3]);
    assert!(fruit(&game)[0].cell != before.0 && game.board().props().key == before.1);
}

#[test]
fn a_flip_crumbles_the_older_statues_and_none_is_left_on_the_new_head() {
    let mut game = staged(&[Flip, Statues], "..>>H*");
    game.board.props.stones.push(statues::Stone { cell: Cell::new(1, 0), crumbles_at: 99 });
    game.step();
    assert_eq!((cells(&game)[0], stones(&game)), ((3, 0), vec![(4, 0), (5, 0)]));
}

#[test]
fn a_statue_has_the_snakes_gaps() {
    let mut game = staged(&[Gaps, Statues], "H.....*");
    game.board.snake_mut(Seat::FIRST).leave_gaps();
    game.board.snake_mut(Seat::FIRST).grow(6);
    go(&mut game, &[Right; 6]);
    assert_eq!(stones(&game), [(4, 0), (2, 0), (0, 0)]);
}

#[test]
fn the_twin_has_the_snakes_gaps() {
    let mut game = staged(&[Gaps, Mirror], "H....");
    game.board.snake_mut(Seat::FIRST).leave_gaps();
    game.board.snake_mut(Seat::FIRST).grow(6);
    go(&mut game, &[Right; 3]);
    let is_deadly = |x| (mirror::HOOKS.hazard_at)(game.board(), Cell::new(x, 3)).is_some();
    assert_eq!([7, 6, 5, 4].map(is_deadly), [true, false, true, false]);
}

#[test]
fn the_twin_passes_through_walls_and_eats_nothing() {
    let mut game = staged(&[Mirror, Walls], "H....");
    std::sync::Arc::make_mut(&mut game.board.maze).put(Cell::new(6, 3), Tile::Wall);
    game.board.food_supply.foods = vec![Food::new(FoodKind::Apple, Cell::new(5, 3))];
    go(&mut game, &[Right; 3]);
    assert_eq!((game.summary().outcome, game.summary().score), (Outcome::Unfinished, Score(0)));
}

#[test]
fn no_wall_rises_on_or_beside_a_cars_lane() {
    let mut game = open(&[Walls, Dodgems], 1);
    expertly(&mut game, 30);
    let (maze, cars) = (game.board().maze(), &game.board().props().cars);
    let mut lanes = maze.cells().filter(|&cell| cars.iter().any(|car| car.drives_on(cell)));
    assert!(wall_count(maze) == 15 && lanes.all(|cell| maze.is_in_the_open(cell)));
}

#[test]
fn rush_hurries_the_hard_speed_by_the_same_share() {
    let mut game =
        SoloGame::new(SoloSetup { hard: true, ..open(&[Rush], 1).setup().clone() }, Seed(1));
    expertly(&mut game, 15);
    assert_eq!(game.board().step_length(), Ticks(8));
}

#[test]
fn the_expert_eats_twenty_fruit_under_each_twist_and_each_pair() {
    let pairs = Twist::ALL
        .iter()
        .enumerate()
        .flat_map(|(place, &one)| Twist::ALL[place..].iter().map(move |&other| [one, other]));
    let short = pairs.zip(0..).filter(|(pair, seed)| expertly(&mut open(pair, *seed), 20) < 20);
    assert_eq!(Vec::from_iter(short), []);
}
