use super::*;
use crate::games::levels::Course;
use crate::games::snake::solo::INTERLUDE;

fn steps_in(game: &mut SnakeGame, ticks: u32) -> usize {
    game.wait(ticks).into_iter().filter(|&event| event == MOVED).count()
}

fn sprint(text: &str) -> SnakeGame {
    board_with(text, |setup| setup.mode = Mode::Sprint)
}

#[test]
fn hard_mode_is_twice_as_fast_and_can_be_switched_in_play() {
    let mut game = SnakeGame::new(Setup { wrap: true, ..Setup::classic() }, SEED);
    game.turn(Up);
    game.wait(1);
    assert_eq!(steps_in(&mut game, 320), 10);
    game.press(Button::Hard);
    assert_eq!(steps_in(&mut game, 320), 20);
}

#[test]
fn a_run_ranks_as_hard_only_if_all_of_it_was() {
    let mut game = SnakeGame::new(Setup::classic(), SEED);
    assert_eq!(game.variant(), "normal");
    game.wait(5);
    game.press(Button::Hard);
    game.turn(Up);
    game.wait(5);
    assert_eq!(game.variant(), "hard");
    game.press(Button::Hard);
    game.wait(1);
    game.press(Button::Hard);
    assert_eq!(game.variant(), "normal");
}

#[test]
fn wrapping_and_obstacles_change_only_before_the_start() {
    let mut game = SnakeGame::new(Setup::classic(), SEED);
    game.press(Button::Wrap);
    game.press(Button::Obstacles);
    game.turn(Up);
    game.press(Button::Wrap);
    game.press(Button::Obstacles);
    assert_eq!(game.variant(), "normal+wrap+pillars");
    assert!(game.pit().maze().wrap);
}

#[test]
fn the_layouts_cycle_from_none_through_at_least_five_with_no_dead_end() {
    let mut game = SnakeGame::new(Setup::classic(), SEED);
    let mut seen = Vec::new();
    while !seen.contains(game.pit().maze()) {
        seen.push(game.pit().maze().clone());
        game.press(Button::Obstacles);
    }
    let walls = |maze: &Maze| maze.tiles.iter().filter(|&&tile| tile == Tile::Wall).count();
    assert!(seen.len() >= 6 && walls(&seen[0]) == 0 && *game.pit().maze() == seen[0]);
    for maze in &seen[1..] {
        let exits =
            |cell| Direction::ALL.into_iter().filter_map(|way| maze.step(cell, way)).count();
        assert!(walls(maze) > 0 && walls(maze) + maze.reachable_floor().len() == 24 * 18);
        assert!(maze.reachable_floor().into_iter().all(|cell| exits(cell) >= 2), "{}", maze.name);
    }
}

#[test]
fn sprint_has_a_fixed_speed_an_open_board_and_no_bonus() {
    let mut game = SnakeGame::new(Setup::new(Mode::Sprint), SEED);
    [Button::Hard, Button::Wrap, Button::Obstacles]
        .into_iter()
        .for_each(|button| game.press(button));
    assert_eq!((game.pit().step_length(), game.pit().maze()), (NORMAL_STEP, &Maze::open(24, 18)));
    for way in [Up, Right, Down, Left].repeat(50) {
        game.turn(way);
        assert!(
            game.wait(NORMAL_STEP.0).iter().all(|event| !matches!(event, Event::BonusAppeared(_)))
        );
    }
    assert!(game.summary().time > Ticks::seconds(20));
}

#[test]
fn sprint_keeps_one_of_each_food_out_and_the_double_adds_two() {
    let mut game = sprint(">H2*..");
    for (score, length) in [(2, 4), (3, 5)] {
        game.step();
        assert_eq!((game.summary().score, game.pit().snake().length()), (Score(score), length));
        let count = |kind| game.pit().foods().iter().filter(|food| food.kind == kind).count();
        assert_eq!([FoodKind::Apple, FoodKind::Double].map(count), [1, 1]);
    }
}

#[test]
fn sprint_is_won_at_length_eight_counting_growth_and_never_passes_it() {
    for text in [">>>>>H2", ">>>>>>H2", ">>>>>>H*"] {
        let mut game = sprint(text);
        assert_eq!(game.step().last(), Some(&Event::Won));
        assert_eq!(game.summary().detail, Detail::Snake { length: 8, steps: 1 });
    }
}

#[test]
fn sprint_is_lost_at_a_wall() {
    let mut game = sprint(">H");
    game.turn(Up);
    assert_eq!((game.hazards(), game.summary().outcome), (vec![Hazard::Wall], Outcome::Lost));
}

fn tour(levels: &str) -> SnakeGame {
    SnakeGame::new(Setup::new(Mode::Tour(Course::whole(mazes(levels)))), SEED)
}

#[test]
fn eating_the_goal_opens_the_next_maze_and_the_last_one_wins() {
    let mut game = tour(&"[[level]]\ngoal = 1\ngrid = '''\n@..#\n####'''\n".repeat(2));
    for last_event in [Event::MazeCleared, Event::Won] {
        game.turn(Right);
        assert!(game.wait(2 * NORMAL_STEP.0).contains(&last_event));
        game.wait(INTERLUDE.0);
    }
    assert_eq!((game.level(), game.summary().score), (1, Score(2)));
}

#[test]
fn a_tour_has_three_lives() {
    let mut game = tour("[[level]]\ngrid = '@'");
    for lives in [2, 1, 0] {
        assert!(game.is_waiting());
        game.turn(Up);
        game.step();
        game.wait(INTERLUDE.0);
        assert_eq!(game.lives(), lives);
    }
    assert_eq!(game.summary().outcome, Outcome::Lost);
}

#[test]
fn a_portal_carries_the_snake_to_its_twin_with_its_heading_kept() {
    let mut game = tour("[[level]]\ngrid = '''\n@A\n\n.....A'''");
    game.turn(Right);
    assert_eq!(game.step(), [Event::Teleported(Player::First)]);
    game.step();
    assert_eq!(cells(&game)[0], (6, 2));
}
