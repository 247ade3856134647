//! Which cards a shop offers.

use super::Shop;
use crate::core::{Chance, Purpose, sort_by_key};
use crate::games::parade::rules::{ActSpec, RunState, Stars};

const DEAL: Purpose = Purpose(33);

/// An act that would make a headliner with one in the troupe is dealt this many times as often.
const PARTNER_WEIGHT: u32 = 3;
/// A rare act is dealt this many times less often.
const RARITY: u32 = 2;

pub(super) fn is_of_use(act: &'static ActSpec, run: &RunState) -> bool {
    let is_alone = act.needs_company() && run.troupe.riders.is_empty();
    run.troupe.once_hired(act).stars <= Stars::MOST && !is_alone && !run.troupe.has_fused(act.id)
}

impl Shop {
    /// The acts that could be dealt, the next first. Those that are on show now come last.
    ///
    /// Each act draws its own lot, so that players with other pools and troupes meet much the same cards.
    pub(super) fn deck(&self, run: &RunState) -> Vec<&'static ActSpec> {
        let mut acts = Vec::from_iter(run.pool.iter().copied().filter(|act| is_of_use(act, run)));
        sort_by_key(&mut acts, |&act| {
            let mut chance =
                Chance::new(run.seed, DEAL, &[run.played, self.rerolls, act.id as u32]);
            let lot = chance.below(1 << 20) * if act.is_rare { RARITY } else { 1 };
            let is_owned = |act| run.troupe.place_of(act).is_some();
            let weight = match run.config.version.partner_of(act.id) {
                _ if is_owned(act.id) => run.config.version.shop.owned_weight,
                Some((partner, _)) if is_owned(partner.id) => PARTNER_WEIGHT,
                _ => 1,
            };
            (self.cards.contains(&act), lot / weight)
        });
        acts
    }

    /// Deals new cards in the place of those that are not wanted.
    pub(super) fn replace_cards(
        &mut self,
        run: &RunState,
        is_kept: impl Fn(&'static ActSpec) -> bool,
    ) {
        let kept = Vec::from_iter(self.cards.iter().copied().filter(|act| is_kept(act)));
        let mut deck = self.deck(run).into_iter().filter(|act| !kept.contains(act));
        for card in self.cards.iter_mut().filter(|card| !kept.contains(card)) {
            *card = deck.next().unwrap_or(card);
        }
    }
}
