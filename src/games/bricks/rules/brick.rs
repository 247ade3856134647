//! The kinds of brick, and what a blow does to each.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brick {
    Green,
    Yellow,
    Red,
    Steel,
    Charge,
    Rainbow,
    /// A one-hit brick in one of eight tints, counted from 0.
    Painted(u8),
    Granite,
    Iron,
    /// A brick as hard as iron, which a ball leaves in any direction.
    Jester,
    /// A brick that is unseen until a hit makes it red.
    Veiled,
    /// A brick whose strength, from 1 to 3, grows back.
    Mending(u8),
    /// A brick around which others grow when it is destroyed.
    Sprout,
}

/// Each kind's character in a level file. Stored recordings and set ids rely on these too.
const SYMBOLS: [(u8, Brick); 14] = [
    (b'G', Brick::Green),
    (b'Y', Brick::Yellow),
    (b'R', Brick::Red),
    (b'W', Brick::Steel),
    (b'M', Brick::Charge),
    (b'?', Brick::Rainbow),
    (b'X', Brick::Granite),
    (b'#', Brick::Iron),
    (b'@', Brick::Jester),
    (b'V', Brick::Veiled),
    (b'H', Brick::Mending(1)),
    (b'I', Brick::Mending(2)),
    (b'J', Brick::Mending(3)),
    (b'!', Brick::Sprout),
];

/// How a brick is struck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Force {
    Hit,
    /// The blow of a through ball.
    Plough,
    /// The blow of a rocket ball.
    Explode,
    /// The blow of a neighbour's explosion.
    Blast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HitResult {
    Withstood,
    Weakened,
    Destroyed,
    /// The brick is destroyed, and its neighbours with it.
    Exploded,
}

impl Brick {
    /// What a rainbow brick goes through, in order.
    pub const RAINBOW_COLOURS: [Self; 3] = [Self::Red, Self::Yellow, Self::Green];
    pub const TINTS: u8 = 8;
    pub const FULLY_MENDED: u8 = 3;

    pub fn from_symbol(symbol: u8) -> Option<Self> {
        match symbol {
            b'1'..=b'8' => Some(Self::Painted(symbol - b'1')),
            _ => SYMBOLS.into_iter().find(|&(known, _)| known == symbol).map(|(_, brick)| brick),
        }
    }

    pub fn symbol(self) -> u8 {
        if let Self::Painted(tint) = self {
            return b'1' + tint;
        }
        SYMBOLS.into_iter().find(|&(_, brick)| brick == self).map_or(b'.', |(symbol, _)| symbol)
    }

    /// Whether plain hits break this brick. A level is cleared when no such brick is left.
    pub fn is_breakable(self) -> bool {
        !matches!(self, Self::Steel | Self::Granite | Self::Iron | Self::Jester)
    }

    pub fn can_hold_a_drop(self) -> bool {
        !matches!(self, Self::Steel | Self::Granite)
    }

    /// What a blow does to this brick, and what is left of it.
    pub fn struck(self, force: Force) -> (HitResult, Option<Self>) {
        let weakened = |to| (HitResult::Weakened, Some(to));
        match (force, self) {
            (Force::Plough, Self::Iron | Self::Jester) => (HitResult::Destroyed, None),
            (_, Self::Granite | Self::Iron | Self::Jester) | (Force::Hit, Self::Steel) => {
                (HitResult::Withstood, Some(self))
            }
            (Force::Explode, _) | (_, Self::Charge) => (HitResult::Exploded, None),
            (Force::Hit, Self::Veiled) => weakened(Self::Red),
            (Force::Hit, Self::Red) => weakened(Self::Yellow),
            (Force::Hit, Self::Yellow) => weakened(Self::Green),
            (Force::Hit, Self::Mending(strength @ 2..)) => weakened(Self::Mending(strength - 1)),
            _ => (HitResult::Destroyed, None),
        }
    }
}
