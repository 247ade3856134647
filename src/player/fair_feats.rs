//! The feats that belong to the whole fair, and can be done in more than one game.

use crate::catalogue::Feat;
use crate::gfx::Sprite;

pub const REGULARS_STREAK: usize = 3;

pub static HAT_TRICK: Feat = Feat::new(
    "hat-trick",
    "Hat Trick",
    Sprite::PrizeHatTrick,
    "Hold all three medals for one level of a Tour.",
);
pub static GHOST_BUSTER: Feat = Feat::new(
    "ghost-buster",
    "Ghost Buster",
    Sprite::PrizeGhostBuster,
    "Beat a ghost with a good run. Any score or replay can be raced.",
);
pub static REGULAR: Feat = Feat::new(
    "regular",
    "Regular",
    Sprite::PrizeRegular,
    "Earn a medal in one game's daily challenge three days running.",
);

pub static ALL: [&Feat; 3] = [&HAT_TRICK, &GHOST_BUSTER, &REGULAR];
