use super::*;

fn apple(game: &SoloGame) -> Cell {
    game.board().foods().iter().find(|food| food.kind == FoodKind::Apple).unwrap().cell
}

#[test]
fn food_scores_a_point_at_once_and_new_food_appears_on_a_free_cell() {
    let mut game = board(">H*...");
    game.step();
    assert_eq!(game.summary().score, Score(1));
    assert_eq!(game.board().owner_of(apple(&game)), None);
}

#[test]
fn eating_adds_a_segment_at_the_next_step_with_the_tail_staying() {
    let mut game = board(">H*..... ........ ........ ........");
    game.step();
    assert_eq!(cells(&game), [(2, 0), (1, 0)]);
    game.step();
    assert_eq!(cells(&game), [(3, 0), (2, 0), (1, 0)]);
}

#[test]
fn food_lands_on_the_one_free_cell_and_filling_the_floor_wins() {
    let mut game = board(">H*.");
    game.board.snake_mut(Seat::FIRST).grow(1);
    // The growth to come fills the cell that is left.
    assert_eq!(game.clone().step().last(), Some(&Event::Won));

    let mut game = board(
        "
        v*
        >H",
    );
    game.turn(Up);
    assert_eq!(game.step().last(), Some(&Event::Won));
    assert_eq!((game.summary().outcome, game.board().foods()), (Outcome::Won, &[][..]));

    let mut food_supply = food::FoodSupply::new(&Maze::open(COLUMNS, ROWS), SEED, 0);
    food_supply.stock(FoodKind::Apple, |cell| cell == Cell::new(5, 17));
    food_supply.stock(FoodKind::Apple, |_| false);
    assert_eq!(food_supply.foods, [Food::new(FoodKind::Apple, Cell::new(5, 17))]);
}

#[test]
fn ordinary_food_takes_the_last_free_cell_from_the_star() {
    let mut food_supply = food::FoodSupply::new(&Maze::open(COLUMNS, ROWS), SEED, 0);
    let (cell, mut events) = (Cell::new(1, 1), Vec::new());
    food_supply.foods = vec![Food::new(FoodKind::Star, cell)];
    food_supply.replace(FoodKind::Apple, |other| other == cell, &mut events);
    assert_eq!(food_supply.foods, [Food::new(FoodKind::Apple, cell)]);
    assert_eq!(events, [Event::StarExpired(cell)]);
}

#[test]
fn the_nth_food_lies_in_the_same_place_however_the_snake_got_there() {
    let open = "........................ ".repeat(16);
    let mut direct = board(&format!(">H*..................... ........................ {open}"));
    let mut roundabout =
        board(&format!("........................ >H......*............... {open}"));
    direct.step();
    for _ in 0..7 {
        roundabout.step();
    }
    assert_eq!(apple(&direct), apple(&roundabout));
}

#[test]
fn food_never_lies_where_only_wrapping_reaches_unless_wrapping_is_on() {
    let reached = |wrap| {
        let setup = SoloSetup { wrap, ..on(picture(".#.H. .#...").maze) };
        (0..100).any(|seed| apple(&SoloGame::new(setup.clone(), Seed(seed))).x == 0)
    };
    assert_eq!((reached(false), reached(true)), (false, true));
}

#[test]
fn star_food_comes_at_random_intervals_and_lasts_six_seconds() {
    let mut game = SoloGame::new(SoloSetup { wrap: true, ..classic() }, SEED);
    game.turn(Right);
    let (mut waits, mut places, mut since) = (Vec::new(), Vec::new(), Ticks::ZERO);
    while waits.len() < 8 {
        since.advance();
        for event in game.wait(1) {
            match event {
                Event::StarAppeared(cell) => {
                    assert_eq!(game.board().star_left(), Some(Ticks::seconds(6)));
                    waits.push(std::mem::take(&mut since));
                    places.push(cell);
                }
                Event::StarExpired(_) => assert_eq!(std::mem::take(&mut since), Ticks::seconds(6)),
                Event::Ate(_, Food { kind: FoodKind::Star, .. }) => since = Ticks::ZERO,
                _ => {}
            }
        }
    }
    assert!(waits.iter().all(|wait| (Ticks::seconds(8)..=Ticks::seconds(20)).contains(wait)));
    assert!(waits[0] != waits[1] && places[0] != places[1]);
}

#[test]
fn star_food_adds_one_segment_and_five_points() {
    let mut game = board(">H$....");
    game.step();
    assert_eq!((game.summary().score, game.board().snake().length()), (Score(5), 3));
    assert_eq!(game.board().star_left(), None);
}
