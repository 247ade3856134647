//! The kinds of power-up, and how long each lasts.

use self::PowerUp::*;
use crate::core::{Score, Ticks};

pub const POWER_UP_TIME: Ticks = Ticks::seconds(20);
/// Each coin is worth a fifth of LBreakout's, as our bricks are.
const COIN_POINTS: [u64; 6] = [40, 100, 200, 400, 1000, 2000];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PowerUp {
    Expand,
    Shrink,
    Multiball,
    Fast,
    Through,
    Grab,
    Blaster,
    Rocket,
    /// One of six coins, counted from the least worth.
    Coin(u8),
    /// Bricks that would drop nothing drop a coin.
    Jackpot,
    Life,
    Net,
    ExtraBall,
    Slow,
    /// Collects every helpful capsule twice, and removes the rest.
    Sweep,
    /// Lengthens every timer.
    Overtime,
    Magnet,
    /// Turns out to be any other power-up.
    LuckyDip,
    Freeze,
    Blackout,
    /// Balls bounce in any direction.
    Dizzy,
    /// The paddle is not there while it stands still.
    Vanish,
    /// Some hits do nothing.
    Sponge,
    /// A magnet for curses.
    Jinx,
    /// Ends every timer.
    Spoilsport,
}

/// Whose timings and ways a level's power-ups follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PowerRules {
    #[default]
    Own,
    LBreakout,
}

/// Each kind's character in a level file. Stored recordings and set ids rely on these too.
pub const LETTERS: &[u8; 30] = b"ESMFTGBR012345$LNO<J+U?IDCVWX!";

impl PowerUp {
    /// Every power-up, in the order of [`LETTERS`]. A lucky dip picks by index, so this never changes.
    #[rustfmt::skip]
    pub const ALL: [Self; 30] = [
        Expand, Shrink, Multiball, Fast, Through, Grab, Blaster, Rocket,
        Coin(0), Coin(1), Coin(2), Coin(3), Coin(4), Coin(5),
        Jackpot, Life, Net, ExtraBall, Slow, Sweep, Overtime, Magnet, LuckyDip,
        Freeze, Blackout, Dizzy, Vanish, Sponge, Jinx, Spoilsport,
    ];
    /// The power-ups of the Carnival, which show as their letters.
    pub const LETTERED: [Self; 8] =
        [Expand, Shrink, Multiball, Fast, Through, Grab, Blaster, Rocket];
    pub const JACKPOT_COIN: Self = Coin(2);

    pub fn letter(self) -> char {
        let place = Self::ALL.iter().position(|&kind| kind == self);
        place.map_or('.', |place| LETTERS[place].into())
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        LETTERS.iter().position(|&known| char::from(known) == letter).map(|place| Self::ALL[place])
    }

    pub fn is_curse(self) -> bool {
        matches!(
            self,
            Shrink | Fast | Freeze | Blackout | Dizzy | Vanish | Sponge | Jinx | Spoilsport
        )
    }

    /// Whether this power-up is a gift. A lucky dip is neither a gift nor a curse.
    pub fn is_helpful(self) -> bool {
        !self.is_curse() && self != LuckyDip
    }

    pub fn points(self) -> Score {
        Score(if let Coin(worth) = self { COIN_POINTS[usize::from(worth)] } else { 0 })
    }

    /// How long this power-up lasts, or `None` if it has no timer.
    pub fn duration(self, rules: PowerRules) -> Option<Ticks> {
        match (self, rules) {
            (Multiball | Coin(_) | Life | ExtraBall, _) => None,
            (Sweep | Overtime | LuckyDip | Spoilsport, _) => None,
            (Expand | Shrink, PowerRules::LBreakout) => None,
            (Freeze, _) => Some(Ticks::seconds(1)),
            (Through | Blaster, PowerRules::LBreakout) => Some(Ticks::seconds(5)),
            (Net | Dizzy | Sponge, _) | (Rocket, PowerRules::LBreakout) => Some(Ticks::seconds(10)),
            _ => Some(POWER_UP_TIME),
        }
    }

    /// Whether catching this power-up ends another.
    pub(super) fn cancels(self, other: Self, rules: PowerRules) -> bool {
        let both_in = |kinds: &[Self]| kinds.contains(&self) && kinds.contains(&other);
        let is_ball_kind = rules == PowerRules::LBreakout && both_in(&[Through, Rocket, Sponge]);
        self != other && (both_in(&[Fast, Slow]) || both_in(&[Magnet, Jinx]) || is_ball_kind)
    }
}
