//! Every piece of the game in words: its name, and what it does.

use super::rules::{Brick, Fitting, PowerUp};
use crate::core::{Level, LevelSet};
use crate::text::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Brick(Brick),
    Fitting(Fitting),
    Drop(PowerUp),
}

const COINS: [Message; 6] = [
    message!("Coin, 40"),
    message!("Coin, 100"),
    message!("Coin, 200"),
    message!("Coin, 400"),
    message!("Coin, 1000"),
    message!("Coin, 2000"),
];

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
            unknown.retain(|piece| piece.first_of_its_sort() != old.first_of_its_sort());
        }
        unknown.first().copied()
    }

    /// The one piece that stands for all that work as this one does.
    fn first_of_its_sort(self) -> Self {
        match self {
            Self::Brick(Brick::Painted(_)) => Self::Brick(Brick::Painted(0)),
            Self::Brick(Brick::Mending(_)) => Self::Brick(Brick::Mending(0)),
            Self::Fitting(Fitting::SlideRight) => Self::Fitting(Fitting::SlideLeft),
            Self::Fitting(Fitting::Portal(_)) => Self::Fitting(Fitting::Portal(0)),
            Self::Drop(PowerUp::Coin(_)) => Self::Drop(PowerUp::Coin(0)),
            _ => self,
        }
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

    pub fn name(self) -> Message {
        self.words().0
    }

    /// The piece's name or, if it comes in several sorts, the name of them all.
    pub fn family(self) -> Message {
        match self {
            Self::Drop(PowerUp::Coin(_)) => message!("Coins"),
            Self::Fitting(Fitting::SlideLeft | Fitting::SlideRight) => message!("Sliding row"),
            _ => self.name(),
        }
    }

    /// What the piece does, in a short sentence or two.
    pub fn about(self) -> Message {
        self.words().1
    }

    fn words(self) -> (Message, Message) {
        const SLIDES: Message = message!("Goes out at one side, and in at the other.");
        match self {
            Self::Brick(brick) => brick_words(brick),
            Self::Fitting(Fitting::SlideLeft) => (message!("Slide left"), SLIDES),
            Self::Fitting(Fitting::SlideRight) => (message!("Slide right"), SLIDES),
            Self::Fitting(Fitting::Bumper) => {
                (message!("Bumper"), message!("Kicks the ball, and adds to your combo."))
            }
            Self::Fitting(Fitting::Portal(_)) => {
                (message!("Portal"), message!("The ball comes out of its twin."))
            }
            Self::Drop(power_up) => power_up_words(power_up),
        }
    }
}

fn brick_words(brick: Brick) -> (Message, Message) {
    match brick {
        Brick::Green => {
            (message!("brick" => "Green"), message!("One hit. Any brick destroyed is 20 points."))
        }
        Brick::Yellow => {
            (message!("brick" => "Yellow"), message!("Two hits. The first is 15 points."))
        }
        Brick::Red => (message!("brick" => "Red"), message!("Three hits. The first is 10 points.")),
        Brick::Rainbow => {
            (message!("brick" => "Rainbow"), message!("Changes its strength until it is hit."))
        }
        Brick::Charge => (
            message!("brick" => "Charge"),
            message!("Destroys all its neighbours, and sets off other charges."),
        ),
        Brick::Steel => (
            message!("brick" => "Steel"),
            message!("Need not be broken. A blast or a through ball can."),
        ),
        Brick::Painted(_) => {
            (message!("brick" => "Painted"), message!("One hit, in any of eight tints."))
        }
        Brick::Granite => {
            (message!("brick" => "Granite"), message!("Nothing breaks it, so go round."))
        }
        Brick::Iron => (message!("brick" => "Iron"), message!("Only a through ball breaks it.")),
        Brick::Jester => {
            (message!("brick" => "Jester"), message!("Hard as iron, and sends the ball anywhere."))
        }
        Brick::Veiled => {
            (message!("brick" => "Veiled"), message!("Unseen until a hit turns it red."))
        }
        Brick::Mending(_) => {
            (message!("brick" => "Mending"), message!("Heals 4 seconds after a hit. Be quick."))
        }
        Brick::Sprout => {
            (message!("brick" => "Sprout"), message!("Break it, and bricks grow all round it."))
        }
    }
}

fn power_up_words(power_up: PowerUp) -> (Message, Message) {
    match power_up {
        PowerUp::Expand => (message!("power-up" => "Expand"), message!("The paddle grows.")),
        PowerUp::Shrink => (message!("power-up" => "Shrink"), message!("The paddle shrinks.")),
        PowerUp::Multiball => {
            (message!("power-up" => "Multiball"), message!("Every ball splits in two."))
        }
        PowerUp::Fast => (message!("power-up" => "Fast ball"), message!("The ball is faster.")),
        PowerUp::Through => (
            message!("power-up" => "Through ball"),
            message!("The ball ploughs through any brick but granite."),
        ),
        PowerUp::Grab => (
            message!("power-up" => "Grab"),
            message!("The paddle holds the ball until you release it."),
        ),
        PowerUp::Blaster => {
            (message!("power-up" => "Blaster"), message!("Two cannons, which fire once a second."))
        }
        PowerUp::Rocket => (
            message!("power-up" => "Rocket ball"),
            message!("The brick that the ball hits explodes."),
        ),
        PowerUp::Coin(worth) => {
            (COINS[usize::from(worth)], message!("Catch them for 40 to 2,000 points."))
        }
        PowerUp::Jackpot => (
            message!("power-up" => "Jackpot"),
            message!("For 20 seconds, every brick drops something."),
        ),
        PowerUp::Life => (message!("power-up" => "Life"), message!("One more life, up to ten.")),
        PowerUp::Net => {
            (message!("power-up" => "Net"), message!("No ball can fall for 10 seconds."))
        }
        PowerUp::ExtraBall => {
            (message!("power-up" => "Extra ball"), message!("One more ball leaves the paddle."))
        }
        PowerUp::Slow => {
            (message!("power-up" => "Slow ball"), message!("The ball is slower for 20 seconds."))
        }
        PowerUp::Sweep => {
            (message!("power-up" => "Sweep"), message!("Takes every gift in the air, twice over."))
        }
        PowerUp::Overtime => {
            (message!("power-up" => "Overtime"), message!("Adds 7 seconds to every timer."))
        }
        PowerUp::Magnet => {
            (message!("power-up" => "Magnet"), message!("Gifts come to the paddle for 20 seconds."))
        }
        PowerUp::LuckyDip => (
            message!("power-up" => "Lucky dip"),
            message!("Turns out to be any gift, or any curse."),
        ),
        PowerUp::Freeze => {
            (message!("power-up" => "Freeze"), message!("The paddle is stuck for a second."))
        }
        PowerUp::Blackout => {
            (message!("power-up" => "Blackout"), message!("The lights go out for 20 seconds."))
        }
        PowerUp::Dizzy => {
            (message!("power-up" => "Dizzy"), message!("The ball bounces anywhere for 10 seconds."))
        }
        PowerUp::Vanish => {
            (message!("power-up" => "Vanish"), message!("Keep moving, or the paddle is not there."))
        }
        PowerUp::Sponge => (
            message!("power-up" => "Sponge"),
            message!("For 10 seconds, two hits in five do nothing."),
        ),
        PowerUp::Jinx => {
            (message!("power-up" => "Jinx"), message!("Curses come to the paddle for 20 seconds."))
        }
        PowerUp::Spoilsport => {
            (message!("power-up" => "Spoilsport"), message!("Ends every timer, good or bad."))
        }
    }
}
