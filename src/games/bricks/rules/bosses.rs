//! The three bosses as data: each one's shape, and its attacks in each phase.

use super::{Bounds, Brick, PowerUp, Vector};

pub const PHASES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BossKind {
    KingCrab,
    Phantom,
    Mothership,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    /// Strikes the floor where the paddle stood.
    Slam,
    /// Strikes the floor on both sides of where the paddle stood.
    Pincers,
    /// Drops a bomb where the paddle stood, and one far to each side.
    Bombs,
    /// Throws curses where the bombs would go.
    Curse(PowerUp),
    /// Lays a row of bricks with gaps, once in a phase.
    Build(Brick),
}

/// A boss's shape and attacks. The boxes are measured from the boss's own x.
pub(super) struct Design {
    /// What a ball bounces off without doing harm.
    pub armour: &'static [Bounds],
    pub weak_point: Bounds,
    /// The weak point opens when a phase's attacks have all been made.
    pub attacks: [&'static [Attack]; PHASES],
    /// What the boss lets fall as its second phase begins, and its third.
    pub gifts: [PowerUp; PHASES - 1],
}

const fn part(x: i32, y: i32, reach_x: i32, reach_y: i32) -> Bounds {
    Bounds { centre: Vector::px(x, y), reach: Vector::px(reach_x, reach_y) }
}

/// King Crab's belly is struck from below, between its claws.
const KING_CRAB: Design = Design {
    armour: &[part(0, 13, 42, 13)],
    weak_point: part(0, 29, 26, 7),
    attacks: [
        &[Attack::Slam],
        &[Attack::Build(Brick::Painted(2)), Attack::Slam],
        &[Attack::Pincers, Attack::Slam],
    ],
    gifts: [PowerUp::Net, PowerUp::Multiball],
};

/// A ball goes through the Phantom, and can reach his lantern from any side.
const PHANTOM: Design = Design {
    armour: &[],
    weak_point: part(22, 30, 13, 12),
    attacks: [
        &[Attack::Curse(PowerUp::Sponge)],
        &[Attack::Build(Brick::Mending(2)), Attack::Curse(PowerUp::Blackout)],
        &[Attack::Curse(PowerUp::Vanish), Attack::Slam],
    ],
    gifts: [PowerUp::Multiball, PowerUp::Blaster],
};

/// The Mothership's dome is on top, so a ball must come off the ceiling or over the rim.
const MOTHERSHIP: Design = Design {
    armour: &[part(0, 39, 30, 7)],
    weak_point: part(0, 24, 20, 9),
    attacks: [
        &[Attack::Bombs],
        &[Attack::Build(Brick::Rainbow), Attack::Slam],
        &[Attack::Bombs, Attack::Pincers],
    ],
    gifts: [PowerUp::Multiball, PowerUp::Multiball],
};

impl BossKind {
    /// Every boss, in the order of their stored numbers, which count from 1.
    pub const ALL: [Self; 3] = [Self::KingCrab, Self::Phantom, Self::Mothership];

    pub(super) fn design(self) -> &'static Design {
        match self {
            Self::KingCrab => &KING_CRAB,
            Self::Phantom => &PHANTOM,
            Self::Mothership => &MOTHERSHIP,
        }
    }
}
