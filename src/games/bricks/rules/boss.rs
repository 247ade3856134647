//! A boss in play: it patrols, announces an attack, makes it, and lays its weak point open.

use super::bosses::PHASES;
use super::{Attack, BossKind, Bounds, Fixed, PADDLE_TOP, Vector};
use crate::core::{FIELD_WIDTH, Ticks};

pub const BOSS_HEALTH: u32 = 6;
const HEALTH_IN_A_PHASE: u32 = BOSS_HEALTH / PHASES as u32;
/// How far a boss goes to each side of the middle.
const PATROL: Fixed = Fixed::px(108);
const SPEEDS: [Fixed; PHASES] =
    [Fixed::per_second(26), Fixed::per_second(36), Fixed::per_second(48)];
const REST: Ticks = Ticks::millis(2200);
/// While its weak point is open a boss attacks less often, which leaves time to aim.
const REST_WHILE_OPEN: Ticks = Ticks::seconds(7);
pub const WARNING_TIME: Ticks = Ticks::millis(1400);
/// What is always left to get clear in, after a ball that had to be returned first.
pub const TIME_TO_GET_CLEAR: Ticks = Ticks::millis(750);
pub const STRIKE_TIME: Ticks = Ticks::millis(300);
const SLAM_REACH: Vector = Vector::px(14, 4);
/// The distances from where the paddle stood to each of the pincers, and to each outer bomb.
const PINCER_SPREAD: Fixed = Fixed::px(86);
const BOMB_SPREAD: Fixed = Fixed::px(140);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Resting,
    Warning(Attack),
    Striking(Attack),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BossPart {
    Armour,
    WeakPoint,
}

#[derive(Clone, Debug)]
pub struct Boss {
    kind: BossKind,
    health: u32,
    /// How far the boss is along one round of its patrol, which starts in the middle.
    travelled: Fixed,
    stance: Stance,
    /// The time left in the present stance.
    left: Ticks,
    /// Where the paddle stood as the warning began.
    aim: Fixed,
    next_attack: usize,
    has_built: bool,
    is_open: bool,
}

impl Boss {
    pub fn new(kind: BossKind) -> Self {
        Self {
            kind,
            health: BOSS_HEALTH,
            travelled: Fixed::ZERO,
            stance: Stance::Resting,
            left: REST,
            aim: Fixed::ZERO,
            next_attack: 0,
            has_built: false,
            is_open: false,
        }
    }

    pub fn kind(&self) -> BossKind {
        self.kind
    }

    pub fn health(&self) -> u32 {
        self.health
    }

    /// The phase of the fight, counted from 0.
    pub fn phase(&self) -> usize {
        ((BOSS_HEALTH - self.health.max(1)) / HEALTH_IN_A_PHASE) as usize
    }

    /// The boss's stance, with the time that is left of it.
    pub fn stance(&self) -> (Stance, Ticks) {
        (self.stance, self.left)
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn x(&self, ahead: Ticks) -> Fixed {
        let along = self.travelled_after(ahead);
        let offset = match along {
            _ if along < PATROL => along,
            _ if along < PATROL * 3 => PATROL * 2 - along,
            _ => along - PATROL * 4,
        };
        Fixed::px(FIELD_WIDTH / 2) + offset
    }

    fn travelled_after(&self, ahead: Ticks) -> Fixed {
        let along = self.travelled + SPEEDS[self.phase()] * ahead.0 as i32;
        if along < PATROL * 4 { along } else { along - PATROL * 4 }
    }

    pub fn weak_point(&self, ahead: Ticks) -> Bounds {
        self.placed(self.kind.design().weak_point, ahead)
    }

    fn placed(&self, part: Bounds, ahead: Ticks) -> Bounds {
        Bounds { centre: Vector { x: part.centre.x + self.x(ahead), ..part.centre }, ..part }
    }

    /// What a box would touch some time `ahead`. A weak point that is shut is as good as armour.
    pub fn part_at(&self, body: Bounds, ahead: Ticks) -> Option<(BossPart, Bounds)> {
        let weak_part = if self.is_open { BossPart::WeakPoint } else { BossPart::Armour };
        let armour = self.kind.design().armour.iter();
        let mut parts = std::iter::once((weak_part, self.weak_point(ahead)))
            .chain(armour.map(|&plate| (BossPart::Armour, self.placed(plate, ahead))));
        parts.find(|(_, bounds)| bounds.overlaps(body))
    }

    /// The places on the floor at which the attack that is announced, or being made, is aimed.
    pub fn targets(&self) -> impl Iterator<Item = Bounds> {
        let offsets = match self.stance {
            Stance::Resting => vec![],
            Stance::Warning(attack) | Stance::Striking(attack) => match attack {
                Attack::Slam => vec![Fixed::ZERO],
                Attack::Pincers => vec![-PINCER_SPREAD, PINCER_SPREAD],
                Attack::Bombs | Attack::Curse(_) => vec![-BOMB_SPREAD, Fixed::ZERO, BOMB_SPREAD],
                Attack::Build(_) => vec![],
            },
        };
        let places = offsets.into_iter().map(|offset| self.aim + offset);
        places.filter(|x| (Fixed::px(8)..=Fixed::px(FIELD_WIDTH - 8)).contains(x)).map(|x| Bounds {
            centre: Vector { x, y: Fixed::px(PADDLE_TOP + 4) },
            reach: SLAM_REACH,
        })
    }

    /// Whether the boss is striking the floor where `body` is.
    pub(super) fn crushes(&self, body: Bounds) -> bool {
        matches!(self.stance, Stance::Striking(Attack::Slam | Attack::Pincers))
            && self.targets().any(|target| target.overlaps(body))
    }

    pub(super) fn patrol(&mut self) {
        if self.health > 0 {
            self.travelled = self.travelled_after(Ticks(1));
        }
    }

    /// Drops any attack, as for a new ball.
    pub(super) fn rest(&mut self) {
        self.stance = Stance::Resting;
        self.left = if self.is_open { REST_WHILE_OPEN } else { REST };
    }

    /// Advances the fight by a tick, and returns the boss's new stance if it takes one.
    ///
    /// The boss never strikes the floor while the player `must_return` a last ball.
    pub(super) fn fight(&mut self, paddle_x: Fixed, must_return: bool) -> Option<Stance> {
        if must_return
            && let Stance::Warning(Attack::Slam | Attack::Pincers | Attack::Bombs) = self.stance
        {
            self.left = self.left.max(TIME_TO_GET_CLEAR);
        }
        if !self.left.count_down() {
            return None;
        }
        let attacks = self.kind.design().attacks[self.phase()];
        match self.stance {
            Stance::Resting => {
                if self.has_built && matches!(attacks[self.next_attack], Attack::Build(_)) {
                    self.next_attack += 1;
                }
                self.stance = Stance::Warning(attacks[self.next_attack]);
                self.left = WARNING_TIME;
                self.aim = paddle_x;
            }
            Stance::Warning(attack) => {
                (self.stance, self.left) = (Stance::Striking(attack), STRIKE_TIME);
                self.has_built |= matches!(attack, Attack::Build(_));
            }
            Stance::Striking(_) => {
                self.next_attack = (self.next_attack + 1) % attacks.len();
                self.is_open |= self.next_attack == 0;
                self.rest();
            }
        }
        Some(self.stance)
    }

    /// Takes one from the boss's health, and returns whether a new phase begins.
    pub(super) fn wound(&mut self) -> bool {
        let phase = self.phase();
        (self.health, self.is_open, self.next_attack) = (self.health - 1, false, 0);
        self.has_built &= self.phase() == phase;
        self.rest();
        self.phase() != phase
    }
}
