//! Every piece of the game in words: its name, and what it does.

use super::rules::{Brick, Fitting, PowerUp};
use crate::core::{Level, LevelSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Brick(Brick),
    Fitting(Fitting),
    Drop(PowerUp),
}

const COINS: [&str; 6] =
    ["Coin, 40", "Coin, 100", "Coin, 200", "Coin, 400", "Coin, 1000", "Coin, 2000"];

impl Piece {
    /// What a symbol of a level's first grid stands for.
    pub fn in_grid(symbol: u8) -> Option<Self> {
        let fitting = || Fitting::from_symbol(symbol).map(Self::Fitting);
        Brick::from_symbol(symbol).map(Self::Brick).or_else(fitting)
    }

    /// The first piece of a level that neither the Carnival nor an earlier level of its set has.
    pub fn new_in(set: &LevelSet, level: usize) -> Option<Self> {
        let mut unknown: Vec<Self> = Self::all_in(&set.levels[level]).collect();
        unknown.retain(|piece| !piece.is_in_the_carnival());
        for old in set.levels[..level].iter().flat_map(Self::all_in) {
            if unknown.is_empty() {
                break;
            }
            unknown.retain(|piece| piece.about() != old.about());
        }
        unknown.first().copied()
    }

    pub fn all_in(level: &Level) -> impl Iterator<Item = Self> {
        let [pieces, drops] = [0, 1].map(|grid| level.grids[grid].symbols().iter());
        let drops = drops.filter_map(|&it| PowerUp::from_letter(it.into()).map(Self::Drop));
        pieces.filter_map(|&it| Self::in_grid(it)).chain(drops)
    }

    /// Whether a piece needs no introduction: the Carnival has it, or it is a painted brick.
    pub fn is_in_the_carnival(self) -> bool {
        use Brick::*;
        match self {
            Self::Brick(brick) => {
                matches!(brick, Green | Yellow | Red | Steel | Charge | Rainbow | Painted(_))
            }
            Self::Fitting(_) => false,
            Self::Drop(power_up) => PowerUp::LETTERED.contains(&power_up),
        }
    }

    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// The piece's name or, if it comes in several sorts, the name of them all.
    pub fn family(self) -> &'static str {
        match self {
            Self::Drop(PowerUp::Coin(_)) => "Coins",
            Self::Fitting(Fitting::SlideLeft | Fitting::SlideRight) => "Sliding row",
            _ => self.name(),
        }
    }

    /// What the piece does, in a short sentence or two.
    pub fn about(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        const SLIDES: &str = "Goes out at one side, and in at the other.";
        match self {
            Self::Brick(brick) => brick_words(brick),
            Self::Fitting(Fitting::SlideLeft) => ("Slide left", SLIDES),
            Self::Fitting(Fitting::SlideRight) => ("Slide right", SLIDES),
            Self::Fitting(Fitting::Bumper) => ("Bumper", "Kicks the ball, and adds to your combo."),
            Self::Fitting(Fitting::Portal(_)) => ("Portal", "The ball comes out of its twin."),
            Self::Drop(power_up) => power_up_words(power_up),
        }
    }
}

fn brick_words(brick: Brick) -> (&'static str, &'static str) {
    match brick {
        Brick::Green => ("Green", "One hit. Any brick destroyed is 20 points."),
        Brick::Yellow => ("Yellow", "Two hits. The first is 15 points."),
        Brick::Red => ("Red", "Three hits. The first is 10 points."),
        Brick::Rainbow => ("Rainbow", "Changes its strength until it is hit."),
        Brick::Charge => ("Charge", "Destroys all its neighbours, and sets off other charges."),
        Brick::Steel => ("Steel", "Need not be broken. A blast or a through ball can."),
        Brick::Painted(_) => ("Painted", "One hit, in any of eight tints."),
        Brick::Granite => ("Granite", "Nothing breaks it, so go round."),
        Brick::Iron => ("Iron", "Only a through ball breaks it."),
        Brick::Jester => ("Jester", "Hard as iron, and sends the ball anywhere."),
        Brick::Veiled => ("Veiled", "Unseen until a hit turns it red."),
        Brick::Mending(_) => ("Mending", "Heals 4 seconds after a hit. Be quick."),
        Brick::Sprout => ("Sprout", "Break it, and bricks grow all round it."),
    }
}

fn power_up_words(power_up: PowerUp) -> (&'static str, &'static str) {
    match power_up {
        PowerUp::Expand => ("Expand", "The paddle grows."),
        PowerUp::Shrink => ("Shrink", "The paddle shrinks."),
        PowerUp::Multiball => ("Multiball", "Every ball splits in two."),
        PowerUp::Fast => ("Fast ball", "The ball is faster."),
        PowerUp::Through => ("Through ball", "The ball ploughs through any brick but granite."),
        PowerUp::Grab => ("Grab", "The paddle holds the ball until you release it."),
        PowerUp::Blaster => ("Blaster", "Two cannons, which fire once a second."),
        PowerUp::Rocket => ("Rocket ball", "The brick that the ball hits explodes."),
        PowerUp::Coin(worth) => (COINS[usize::from(worth)], "Catch them for 40 to 2,000 points."),
        PowerUp::Jackpot => ("Jackpot", "For 20 seconds, every brick drops something."),
        PowerUp::Life => ("Life", "One more life, up to ten."),
        PowerUp::Net => ("Net", "No ball can fall for 10 seconds."),
        PowerUp::ExtraBall => ("Extra ball", "One more ball leaves the paddle."),
        PowerUp::Slow => ("Slow ball", "The ball is slower for 20 seconds."),
        PowerUp::Sweep => ("Sweep", "Takes every gift in the air, twice over."),
        PowerUp::Overtime => ("Overtime", "Adds 7 seconds to every timer."),
        PowerUp::Magnet => ("Magnet", "Gifts come to the paddle for 20 seconds."),
        PowerUp::LuckyDip => ("Lucky dip", "Turns out to be any gift, or any curse."),
        PowerUp::Freeze => ("Freeze", "The paddle is stuck for a second."),
        PowerUp::Blackout => ("Blackout", "The lights go out for 20 seconds."),
        PowerUp::Dizzy => ("Dizzy", "The ball bounces anywhere for 10 seconds."),
        PowerUp::Vanish => ("Vanish", "Keep moving, or the paddle is not there."),
        PowerUp::Sponge => ("Sponge", "For 10 seconds, two hits in five do nothing."),
        PowerUp::Jinx => ("Jinx", "Curses come to the paddle for 20 seconds."),
        PowerUp::Spoilsport => ("Spoilsport", "Ends every timer, good or bad."),
    }
}
