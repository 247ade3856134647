//! Changes to the player's progress: prizes, the outfits that they give, and favourite sets.

use super::{Change, Player};
use crate::catalogue::Feat;
use crate::store::{Progress, SetKey};
use crate::ui::Outfit;

/// Stands for no outfit of a kind.
const PLAIN: &str = "plain";

impl Player {
    pub(super) fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        let mut progress = self.progress.clone();
        change(&mut progress);
        if progress != self.progress {
            self.keep(Change::Progress(progress));
        }
    }

    /// Says whether the prize is new.
    pub(super) fn win_prize(&mut self, feat: &Feat) -> bool {
        let is_new = !self.progress.has_prize(feat.id);
        self.change_progress(|progress| progress.win_prize(feat.id));
        is_new
    }

    pub fn outfits(&self) -> &[&'static Outfit] {
        &self.outfits
    }

    pub(super) fn worn_outfits(&self) -> Vec<&'static Outfit> {
        let feats = self.games.iter().flat_map(|game| game.rewards.feats);
        let won = feats.filter(|feat| self.progress.has_prize(feat.id));
        let won: Vec<&'static Outfit> = won.filter_map(|feat| feat.outfit).collect();
        let is_worn = |outfit: &&Outfit| {
            let names = won.iter().map(|other| other.name).chain([PLAIN]);
            self.progress.latest_worn(outfit.kind, names) == Some(outfit.name)
        };
        won.iter().copied().filter(is_worn).collect()
    }

    /// Puts an outfit on, or takes it off if it is on.
    pub fn switch_outfit(&mut self, outfit: &'static Outfit) {
        let name = if self.outfits.contains(&outfit) { PLAIN } else { outfit.name };
        self.change_progress(|progress| progress.wear(outfit.kind, name));
    }

    pub fn switch_favourite(&mut self, set: &SetKey) {
        self.change_progress(|progress| progress.switch_favourite(set));
    }

    pub fn note_played(&mut self, set: &SetKey) {
        self.change_progress(|progress| progress.note_played(set));
    }
}
