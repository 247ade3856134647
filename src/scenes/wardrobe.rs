//! Which of the prizes' outfits the player wears.

use super::Context;
use crate::ui::Outfit;

/// Stands for no outfit of a kind.
const PLAIN: &str = "plain";

impl Context {
    /// Brings what is worn into line with the progress.
    pub(super) fn dress(&mut self) {
        let feats = self.games.iter().flat_map(|game| game.rewards.feats);
        let won: Vec<&'static Outfit> = feats
            .filter(|feat| self.progress.has_prize(feat.id))
            .filter_map(|feat| feat.outfit)
            .collect();
        let is_worn = |outfit: &&Outfit| {
            let names = won.iter().map(|other| other.name).chain([PLAIN]);
            self.progress.latest_worn(outfit.kind, names) == Some(outfit.name)
        };
        self.outfits = won.iter().copied().filter(is_worn).collect();
    }

    /// Puts it on, or takes it off if it is on.
    pub(super) fn switch_outfit(&mut self, outfit: &'static Outfit) {
        self.progress
            .wear(outfit.kind, if self.outfits.contains(&outfit) { PLAIN } else { outfit.name });
        self.dress();
    }
}
