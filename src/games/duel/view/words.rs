//! What the snakes are called, and how a round is told.

use crate::core::Seat;
use crate::games::duel::NAMES;
use crate::games::duel::options::RIVAL_LABELS;
use crate::games::duel::rules::{DuelGame, Player, Verdict};
use crate::keys::KeySet;
use crate::kit::snakes::rules::Hazard;

fn people(players: &[Player]) -> usize {
    players.iter().filter(|&&player| player == Player::Person).count()
}

/// People take the sets in the order of their seats.
pub fn keys_of(game: &DuelGame, seat: Seat) -> Option<KeySet> {
    let (earlier, from) = game.players().split_at(seat.index());
    (from[0] == Player::Person).then(|| KeySet(people(earlier)))
}

pub fn who_steers(game: &DuelGame, seat: Seat) -> String {
    match (game.players()[seat.index()], keys_of(game, seat)) {
        (Player::Rival(strength), _) => RIVAL_LABELS[strength as usize].into(),
        (_, Some(KeySet(set))) if people(game.players()) > 1 => format!("Player {}", set + 1),
        _ => "You".into(),
    }
}

/// A person who plays alone is addressed. Otherwise each snake is named.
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

pub fn cause(game: &DuelGame, verdict: &Verdict) -> String {
    let has_survivor = verdict.crashes.len() < game.board().living().count();
    let outcome = match verdict.winner {
        Some(_) if has_survivor => "One snake is left.",
        Some(_) if verdict.crashes.len() > 2 => "The longest snake wins.",
        Some(_) => "The longer snake wins.",
        None => "The lengths are equal.",
    };
    match verdict.crashes[..] {
        [crash] => {
            let deed = match crash.hazard {
                Hazard::Wall => "ran into a wall",
                Hazard::ClosingWall => "got caught by the closing walls",
                Hazard::OwnBody => "ran out of room",
                Hazard::OtherBody | Hazard::HeadOn | Hazard::Twin => "ran into the other snake",
                Hazard::Statue => "ran into a statue",
                Hazard::Car => "ran into a bumper car",
            };
            format!("{} {deed}.", subject(game, crash.seat))
        }
        [crash, _] if crash.hazard == Hazard::HeadOn => format!("Head on! {outcome}"),
        [_, _] if !has_survivor => format!("Both crashed. {outcome}"),
        _ => format!("A pile-up! {outcome}"),
    }
}
