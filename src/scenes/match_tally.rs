//! The matches that each seat has won since launch.

use std::collections::HashMap;

use crate::catalogue::{Figure, Game};
use crate::core::{GameId, Seat, Setup};
use crate::runs::Recording;

/// A tally goes on for as long as the same people have the same seats, and is kept for their return.
#[derive(Default)]
pub struct MatchTally(HashMap<(GameId, Vec<Seat>), Vec<u32>>);

fn company(game: &Game, setup: &Setup) -> (GameId, Vec<Seat>) {
    (game.id.clone(), (game.controls.people)(&setup.options))
}

impl MatchTally {
    /// By seat. Empty until a match has been won.
    pub fn wins(&self, game: &Game, setup: &Setup) -> &[u32] {
        self.0.get(&company(game, setup)).map_or(&[], Vec::as_slice)
    }

    /// Adds a match that has ended, and from the second on returns the tally in words.
    pub fn count(&mut self, run: &Recording, setup: &Setup) -> Option<String> {
        let names = run.game.controls.seat_names;
        let winner = (Figure::WINNER.of(&run.result) as usize)
            .checked_sub(1)
            .filter(|_| run.kind.is_kept())?;
        let wins = self.0.entry(company(run.game, setup)).or_insert_with(|| vec![0; names.len()]);
        *wins.get_mut(winner)? += 1;
        let winners = names.iter().zip(&*wins).filter(|&(_, &count)| count > 0);
        let told = Vec::from_iter(winners.map(|(name, count)| format!("{name} {count}")));
        (wins.iter().sum::<u32>() > 1).then(|| format!("Matches: {}", told.join(", ")))
    }
}
