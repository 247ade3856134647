//! What the snakes are called, and the words for how a round ended.

use crate::core::{Direction, Seat};
use crate::games::duel::NAMES;
use crate::games::duel::options::RIVAL_LABELS;
use crate::games::duel::rules::{Contestant, DuelGame, RoundResult};
use crate::kit::snakes::rules::Hazard;
use crate::text::{Message, Text, message, text};
use crate::ui::ViewContext;

fn people(players: &[Contestant]) -> usize {
    players.iter().filter(|&&player| player == Contestant::Person).count()
}

/// A seat's place among the people's, if a person has it.
fn place_among_people(game: &DuelGame, seat: Seat) -> Option<usize> {
    let people_before = people(&game.players()[..seat.index()]);
    (game.players()[seat.index()] == Contestant::Person).then_some(people_before)
}

/// Several people are known by what they steer with, if that is known and can be named.
pub fn who_steers(game: &DuelGame, seat: Seat, context: &ViewContext) -> Text {
    if let Some(name) = context.guest_name(seat) {
        return name;
    }
    match (game.players()[seat.index()], place_among_people(game, seat)) {
        (Contestant::Rival(strength), _) => RIVAL_LABELS[strength as usize].into(),
        (_, Some(place)) if people(game.players()) > 1 => context
            .controller_name(seat, &Direction::ALL)
            .unwrap_or_else(|| text!("Player {number}", number = place + 1)),
        _ => text!("You"),
    }
}

/// Each snake's name in capitals.
pub const CAPTIONS: [Message; 4] = [
    message!("snake's name" => "SPOTS"),
    message!("snake's name" => "STRIPES"),
    message!("snake's name" => "DIAMONDS"),
    message!("snake's name" => "CHECKS"),
];

/// What a sentence calls a snake.
enum Subject {
    /// A person who plays alone.
    You,
    /// The only rival of such a person.
    Rival,
    Named,
}

fn subject(game: &DuelGame, seat: Seat) -> Subject {
    match place_among_people(game, seat) {
        Some(_) if people(game.players()) == 1 => Subject::You,
        None if game.lone_rival().is_some() => Subject::Rival,
        _ => Subject::Named,
    }
}

pub fn wins_the_round(game: &DuelGame, winner: Seat) -> Text {
    match subject(game, winner) {
        Subject::You => text!("You win the round"),
        Subject::Rival => text!("Your rival wins the round"),
        Subject::Named => text!("{snake} wins the round", snake = NAMES[winner.index()]),
    }
}

pub fn wins_the_match(game: &DuelGame, winner: Seat) -> Text {
    match subject(game, winner) {
        Subject::You => text!("YOU WIN THE MATCH!"),
        Subject::Rival => text!("YOUR RIVAL WINS THE MATCH!"),
        Subject::Named => text!("{snake} WINS THE MATCH!", snake = CAPTIONS[winner.index()]),
    }
}

pub fn cause(game: &DuelGame, result: &RoundResult) -> Text {
    if result.crashes.is_empty() {
        return if result.winner.is_some() {
            text!("Skipped: the longest snake wins.")
        } else {
            text!("Skipped: the lengths are equal.")
        };
    }
    let has_survivor = result.crashes.len() < game.board().living().count();
    let outcome = match result.winner {
        Some(_) if has_survivor => message!("One snake is left."),
        Some(_) if result.crashes.len() > 2 => message!("The longest snake wins."),
        Some(_) => message!("The longer snake wins."),
        None => message!("The lengths are equal."),
    };
    let crashes = match result.crashes[..] {
        [crash] => return lone_crash(game, crash.seat, crash.hazard),
        [crash, _] if crash.hazard == Hazard::HeadOn => message!("Head on!"),
        [_, _] if !has_survivor => message!("Both crashed."),
        _ => message!("A pile-up!"),
    };
    Text::joined([crashes, outcome], " ")
}

fn lone_crash(game: &DuelGame, seat: Seat, hazard: Hazard) -> Text {
    use Hazard::*;
    use Subject::*;
    let name = NAMES[seat.index()];
    match (hazard, subject(game, seat)) {
        (Wall, You) => text!("You ran into a wall."),
        (Wall, Rival) => text!("Your rival ran into a wall."),
        (Wall, Named) => text!("{snake} ran into a wall.", snake = name),
        (ClosingWall, You) => text!("You got caught by the closing walls."),
        (ClosingWall, Rival) => text!("Your rival got caught by the closing walls."),
        (ClosingWall, Named) => text!("{snake} got caught by the closing walls.", snake = name),
        (OwnBody, You) => text!("You ran out of room."),
        (OwnBody, Rival) => text!("Your rival ran out of room."),
        (OwnBody, Named) => text!("{snake} ran out of room.", snake = name),
        (OtherBody | HeadOn | Twin, You) => text!("You ran into the other snake."),
        (OtherBody | HeadOn | Twin, Rival) => text!("Your rival ran into the other snake."),
        (OtherBody | HeadOn | Twin, Named) => {
            text!("{snake} ran into the other snake.", snake = name)
        }
        (Statue, You) => text!("You ran into stone."),
        (Statue, Rival) => text!("Your rival ran into stone."),
        (Statue, Named) => text!("{snake} ran into stone.", snake = name),
        (Car, You) => text!("You ran into a bumper car."),
        (Car, Rival) => text!("Your rival ran into a bumper car."),
        (Car, Named) => text!("{snake} ran into a bumper car.", snake = name),
    }
}
