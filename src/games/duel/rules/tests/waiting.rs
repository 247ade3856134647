//! Nobody waits long for computers.

use super::*;

/// A person against three rivals, who has just crashed. The rivals have long lanes ahead of them.
fn with_the_person_out(rules: u32) -> DuelGame {
    let mut setup = Setup { is_rematch: true, ..GAME.standard_setup() };
    setup.rules_version.0 = rules;
    for (name, value) in [(SNAKES, "4"), (RIVAL, "easy"), (ITEMS, "off")] {
        setup.options.set(name, value);
    }
    let mut game = DuelGame::new(&setup, SEED);
    game.phase = Phase::Running;
    lay_out(&mut game, [(23, 2, Right, 3), (2, 4, Right, 3), (3, 9, Right, 4), (2, 12, Right, 3)]);
    assert_eq!(game.hazards(), [Hazard::Wall]);
    game.step();
    game
}

#[test]
fn with_only_computers_left_the_snakes_and_the_walls_go_four_times_as_fast() {
    for (rules, times) in [(2, 1), (3, 4)] {
        let mut game = with_the_person_out(rules);
        let (steps, until_ring) = (game.board().steps(), game.until_ring());
        game.wait(64);
        assert_eq!(
            (game.board().steps() - steps, (until_ring - game.until_ring()).0),
            (2 * times, 64 * times)
        );
    }
}

#[test]
fn a_button_skips_to_the_longest_snakes_win_and_on_to_the_next_round_but_not_at_once() {
    let mut game = with_the_person_out(3);
    game.press(Seat::FIRST, Control::Press(SHOOT));
    assert_eq!(game.phase(), Phase::Running);
    game.wait(SKIP_GUARD.0);
    game.press(Seat::FIRST, Control::Press(SHOOT));
    assert_eq!(winner(&game), Some(Seat(2)));
    game.press(Seat::FIRST, Control::Press(SHOOT));
    assert_eq!(game.wait(1), [Event::BoardLaid]);
    assert_eq!((game.is_hurried(), game.board().step_length()), (false, NORMAL_STEP));
}

#[test]
fn a_round_is_neither_hurried_nor_skipped_while_a_person_is_in_it() {
    let mut game = party(1, "none");
    lay_out(&mut game, [(23, 2, Right, 3), (2, 4, Right, 3), (3, 9, Right, 4), (2, 12, Right, 3)]);
    game.wait(Ticks::seconds(1).0);
    game.press(Seat::FIRST, Control::Press(SHOOT));
    assert_eq!((game.is_hurried(), game.phase()), (false, Phase::Running));
}

#[test]
fn a_newcomer_takes_the_first_computers_snake_alone_or_else_adds_one() {
    use Contestant::{Person, Rival};
    let (mut options, easy) = (GAME.standard_setup().options, Rival(Strength::Easy));
    options.set(SNAKES, "3");
    options.set(RIVAL, "easy");
    assert_eq!(add_person(&mut options), Some(Seat::SECOND));
    assert_eq!(players(&options), [Person, Person, easy]);
    assert_eq!([(); 3].map(|()| add_person(&mut options)), [Some(Seat(2)), Some(Seat(3)), None]);
    assert_eq!(players(&options), [Person; 4]);
}
