//! The crowd beside the ring, which rises tier by tier with the rally.

use crate::core::Ticks;
use crate::games::parade::rules::{ParadeGame, Phase};
use crate::gfx::{DrawList, Paint, Rect, Sprite};
use crate::ui::frame_at;

/// The crowd's fervour runs from nothing to this, at which every tier is on its feet.
const WILD: u32 = 12;
/// The fervour changes by one step at a time, and no faster, so that the stands never flash.
const RISE: Ticks = Ticks::millis(120);
const FALL: Ticks = Ticks::millis(250);
const CLAP: Ticks = Ticks::millis(340);

#[derive(Default)]
pub struct Crowd {
    fervour: u32,
    since_change: Ticks,
}

impl Crowd {
    pub fn follow(&mut self, game: &ParadeGame) {
        let ring = game.ring();
        let wanted = match game.phase() {
            Phase::Playing if ring.ovation().is_some() => WILD,
            // Each doubling of the multiplier is a step and a half.
            Phase::Playing => {
                u64::from(ring.best_multiplier().0).saturating_pow(3).ilog(4).min(WILD - 2)
            }
            Phase::Tally { payout, .. } if payout.is_won => WILD,
            Phase::CurtainCall { .. } => WILD,
            _ => 0,
        };
        self.since_change.advance();
        if wanted > self.fervour && self.since_change >= RISE {
            (self.fervour, self.since_change) = (self.fervour + 1, Ticks::ZERO);
        } else if wanted < self.fervour && self.since_change >= FALL {
            (self.fervour, self.since_change) = (self.fervour - 1, Ticks::ZERO);
        }
    }

    /// The front tiers, at the foot, are the first to clap and the first to stand.
    pub fn draw(&self, list: &mut DrawList, area: Rect, beat: Ticks) {
        let height = Sprite::Crowd.height();
        list.within(area, area.corner(), |list| {
            for tier in 0..=area.h / height {
                let mood =
                    (self.fervour.saturating_sub(tier.min(6) as u32) as usize).div_ceil(3).min(2);
                let frame = 2 * mood + (frame_at(beat, CLAP) + tier as usize) % 2;
                let (sprite, shift) =
                    ([Sprite::Crowd, Sprite::CrowdOther][tier as usize % 2], tier / 2 * 24 % 72);
                let bench = Rect::new(-shift, area.h - (tier + 1) * height, area.w + shift, height);
                list.tile(sprite, frame, bench, Paint::Own);
            }
        });
    }
}
