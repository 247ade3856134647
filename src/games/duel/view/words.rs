//! What the snakes are called, and the words for how a round ended.

use crate::core::Seat;
use crate::games::duel::NAMES;
use crate::games::duel::options::RIVAL_LABELS;
use crate::games::duel::rules::{Contestant, DuelGame, RoundResult};
use crate::keys::KeySet;
use crate::kit::snakes::rules::Hazard;

fn people(players: &[Contestant]) -> usize {
    players.iter().filter(|&&player| player == Contestant::Person).count()
}

/// The steering keys of a seat that a person has. People take the sets in the order of their seats.
pub fn keys_of(game: &DuelGame, seat: Seat) -> Option<KeySet> {
    let people_before = people(&game.players()[..seat.index()]);
    (game.players()[seat.index()] == Contestant::Person).then_some(KeySet(people_before))
}

pub fn who_steers(game: &DuelGame, seat: Seat) -> String {
    match (game.players()[seat.index()], keys_of(game, seat)) {
        (Contestant::Rival(strength), _) => RIVAL_LABELS[strength as usize].into(),
        (_, Some(KeySet(set))) if people(game.players()) > 1 => format!("Player {}", set + 1),
        _ => "You".into(),
    }
}

/// What a sentence calls a snake: "You" for a person who plays alone, and otherwise its name.
fn subject(game: &DuelGame, seat: Seat) -> &'static str {
    match keys_of(game, seat) {
        Some(_) if people(game.players()) == 1 => "You",
        None if game.lone_rival().is_some() => "Your rival",
        _ => NAMES[seat.index()],
    }
}

pub fn wins(game: &DuelGame, winner: Seat, what: &str) -> String {
    let who = subject(game, winner);
    format!("{who} {} the {what}", if who == "You" { "win" } else { "wins" })
}

pub fn cause(game: &DuelGame, result: &RoundResult) -> String {
    let has_survivor = result.crashes.len() < game.board().living().count();
    let outcome = match result.winner {
        Some(_) if has_survivor => "One snake is left.",
        Some(_) if result.crashes.len() > 2 => "The longest snake wins.",
        Some(_) => "The longer snake wins.",
        None => "The lengths are equal.",
    };
    match result.crashes[..] {
        [crash] => {
            let action = match crash.hazard {
                Hazard::Wall => "ran into a wall",
                Hazard::ClosingWall => "got caught by the closing walls",
                Hazard::OwnBody => "ran out of room",
                Hazard::OtherBody | Hazard::HeadOn | Hazard::Twin => "ran into the other snake",
                Hazard::Statue => "ran into a statue",
                Hazard::Car => "ran into a bumper car",
            };
            format!("{} {action}.", subject(game, crash.seat))
        }
        [crash, _] if crash.hazard == Hazard::HeadOn => format!("Head on! {outcome}"),
        [_, _] if !has_survivor => format!("Both crashed. {outcome}"),
        _ => format!("A pile-up! {outcome}"),
    }
}
