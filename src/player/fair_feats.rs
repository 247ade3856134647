//! The feats that belong to the whole fair, and can be done in more than one game.

use crate::catalogue::Feat;
use crate::gfx::Sprite;
use crate::text::message;

pub const REGULARS_STREAK: usize = 3;

pub static HAT_TRICK: Feat = Feat::new(
    "hat-trick",
    message!("prize" => "Hat Trick"),
    Sprite::PrizeHatTrick,
    message!("Hold all three medals for one level of a Tour."),
);
pub static GHOST_BUSTER: Feat = Feat::new(
    "ghost-buster",
    message!("prize" => "Ghost Buster"),
    Sprite::PrizeGhostBuster,
    message!("Beat a ghost with a good run. Any score or replay can be raced."),
);
pub static REGULAR: Feat = Feat::new(
    "regular",
    message!("prize" => "Regular"),
    Sprite::PrizeRegular,
    message!("Earn a medal in one game's daily challenge three days running."),
);

pub static ALL: [&Feat; 3] = [&HAT_TRICK, &GHOST_BUSTER, &REGULAR];
