use super::*;
use crate::games::snake::duel::{self, DuelGame, Opponent, RING_WARNING, WALLS_CLOSE_AFTER};

fn arena(text: &str) -> DuelGame {
    let Picture { maze, snakes, foods } = picture(text);
    let setup = duel::Setup { arenas: set_of(maze), chosen: 0, opponent: Opponent::Human };
    let mut game = DuelGame::new(setup, SEED);
    game.phase = duel::Phase::Running;
    game.pit.arrange(snakes, foods);
    game
}

fn winner(game: &DuelGame) -> Option<Player> {
    game.verdict().expect("the round is not over").winner
}

#[test]
fn a_countdown_starts_each_round_and_the_snakes_can_be_aimed_during_it() {
    let mut game = DuelGame::new(duel::Setup::standard(), SEED);
    game.press(Button::Shoot);
    game.press(Button::SteerSecond(Down));
    game.press(Button::SteerSecond(Up));
    let beat = Event::CountdownBeat;
    assert_eq!(game.wait(3 * duel::COUNTDOWN_BEAT.0), [beat, beat, beat, Event::RoundBegan]);
    assert_eq!(game.summary().time, Ticks::ZERO);
    assert_eq!(game.wait(1), Player::BOTH.map(Event::Moved));
    assert_eq!(
        Player::BOTH.map(|player| game.pit().snake_of(player).heading()),
        [Some(Right), Some(Up)]
    );
}

#[test]
fn heads_that_meet_or_swap_both_die_and_the_longer_snake_takes_the_round() {
    let cases = [
        (">>H.h<", Some(Player::First)),
        (">Hh<<", Some(Player::Second)),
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
    assert_eq!((game.hazards(), winner(&game)), (vec![Hazard::OtherBody], Some(Player::Second)));
}

#[test]
fn either_snake_may_follow_right_behind_the_others_tail() {
    for text in ["v.. Hv. .h. ...", "v.. hv. .H. ..."] {
        let mut game = arena(text);
        let follower = if text.contains("Hv") { Button::Steer } else { Button::SteerSecond };
        game.press(follower(Right));
        assert_eq!(game.step(), Player::BOTH.map(Event::Moved));
    }
}

#[test]
fn the_first_to_win_three_rounds_takes_the_match() {
    let mut game = DuelGame::new(duel::Setup::standard(), SEED);
    game.press(Button::Shoot);
    while !game.summary().is_over() {
        // The nearest wall is behind each snake. The first wins every round but the second.
        let blunder =
            if game.round() == 1 { Button::Steer(Left) } else { Button::SteerSecond(Right) };
        game.press(blunder);
        game.wait(1);
    }
    assert_eq!((game.summary().outcome, game.summary().score), (Outcome::Won, Score(3)));
    assert!(matches!(game.summary().detail, Detail::Duel { conceded: 1, .. }));
}

#[test]
fn a_match_that_nobody_steers_still_ends_and_favours_neither() {
    let first_wins = |&seed: &u32| {
        let mut game = DuelGame::new(duel::Setup::standard(), Seed(seed));
        game.press(Button::Shoot);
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
    while game.verdict().is_none() {
        if game.pit().since_step() == Ticks::ZERO {
            let way = ways.next().unwrap();
            game.turn(way);
            game.press(Button::SteerSecond(way));
        }
        if game.wait(1).contains(&Event::WallsWarning) {
            warned.get_or_insert(game.summary().time);
        }
    }
    assert_eq!(warned, Some(WALLS_CLOSE_AFTER - RING_WARNING));
    assert_eq!(game.pit().maze().tile(Cell::new(1, 1)), Some(Tile::Wall));
    assert_eq!(winner(&game), Some(Player::First));
}

#[test]
fn every_arena_is_the_same_when_turned_half_round() {
    for maze in &levels::duel_arenas().levels {
        let turned = |cell: Cell| Cell::new(maze.columns - 1 - cell.x, maze.rows - 1 - cell.y);
        assert_eq!(maze.second_start, Some(turned(maze.start)), "{}", maze.name);
        for (cell, way) in maze.cells().flat_map(|cell| Direction::ALL.map(|way| (cell, way))) {
            assert_eq!(maze.step(cell, way).map(turned), maze.step(turned(cell), way.opposite()));
        }
    }
}
