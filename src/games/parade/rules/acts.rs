//! The circus acts, as data.

use super::tricks::{Effect, Per, Quirk, Trigger};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Fire,
    Jugglers,
    Acrobats,
    Feast,
    Daredevils,
    Clowns,
}

/// What an act is and does. Its numbers are for one to three stars, and for the fourth that a family or a coach can add.
pub struct ActSpec {
    pub name: &'static str,
    pub family: Family,
    /// `{n}` is its amount and `{nth}` how often it fires. `{s}` makes a plural of the amount.
    pub card: &'static str,
    pub trigger: Trigger,
    pub every: [u32; 4],
    pub effect: Effect,
    pub amount: [u32; 4],
    pub quirk: Option<Quirk>,
}

const fn act(
    name: &'static str,
    family: Family,
    (trigger, effect): (Trigger, Effect),
    amount: [u32; 4],
    card: &'static str,
) -> ActSpec {
    ActSpec { name, family, card, trigger, every: [1; 4], effect, amount, quirk: None }
}

impl ActSpec {
    const fn every(self, every: [u32; 4]) -> Self {
        Self { every, ..self }
    }

    const fn with(self, quirk: Quirk) -> Self {
        Self { quirk: Some(quirk), ..self }
    }
}

macro_rules! acts {
    ($($act:ident => $spec:expr,)*) => {
        /// An offer's chance is keyed by an act's place in this list, so a new one goes at the end.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Act { $($act,)* }

        impl Act {
            pub const ALL: &[Self] = &[$(Self::$act,)*];

            pub fn spec(self) -> &'static ActSpec {
                use {Effect::*, Family as F, Trigger as On};
                match self { $(Self::$act => &const { $spec },)* }
            }
        }
    };
}

acts! {
    FireEater => act("Fire-eater", F::Fire, (On::Spit, Burn), [3, 5, 7, 10],
        "Spat balls burn through {n} bricks, gaining +1 multiplier from each."),
    Sharpshooter => act("Sharpshooter", F::Fire, (On::Spit, Raise), [2, 4, 6, 8],
        "Spat balls start with +{n} multiplier."),
    Dragon => act("Dragon", F::Fire, (On::Spit, Scorch), [8, 12, 17, 23],
        "Spitting also breaks a wide lane of bricks, {n} cells long."),
    FireworkMaker => act("Firework maker", F::Fire, (On::Hit, Explode), [1, 1, 1, 2],
        "Every {nth} brick that a ball breaks explodes.").every([3, 2, 1, 1]),
    Rocketeer => act("Rocketeer", F::Fire, (On::Spit, Charge), [3, 6, 9, 12],
        "The first {n} bricks that a spat ball hits explode."),
    Barker => act("Barker", F::Fire, (On::Fetch, Cheer), [2, 5, 8, 12],
        "Each stopped ball eaten adds {n} applause per brick this round."),
    BoomerangThrower => act("Boomerang thrower", F::Fire, (On::RallyEnds, FlyHome), [1, 3, 5, 8],
        "Batted balls return to your mouth when they stop, +{n} multiplier."),

    Juggler => act("Juggler", F::Jugglers, (On::Entrance, Balls), [2, 4, 6, 8],
        "You have {n} more balls."),
    Magician => act("Magician", F::Jugglers, (On::Bat, Twins), [1, 2, 3, 4],
        "Batting a ball splits off {n} short-lived twin{s}."),
    Triplets => act("Triplets", F::Jugglers, (On::Spit, Twins), [3, 5, 7, 9],
        "Each spit sends {n} short-lived twins along too."),
    PlateSpinner => act("Plate spinner", F::Jugglers, (On::Score, Worth(Per::BallInTheAir)), [5, 10, 16, 24],
        "Bricks are worth +{n} for each ball or twin flying."),
    KnifeThrower => act("Knife thrower", F::Jugglers, (On::Bat, Knife), [2, 4, 7, 10],
        "Batting throws a knife from your tail through {n} nearby bricks."),
    BubbleBlower => act("Bubble blower", F::Jugglers, (On::Hit, Twins), [1, 1, 1, 1],
        "Every {nth} brick that a ball breaks releases a short-lived twin.").every([6, 4, 3, 2]),
    KiteFlyer => act("Kite flyer", F::Jugglers, (On::Launch, Prolong), [2, 4, 7, 10],
        "Balls fly {n} seconds longer after a spit or a bat."),

    Strongman => act("Strongman", F::Acrobats, (On::Bat, Charge), [1, 2, 4, 6],
        "After each bat, the ball sets off {n} blast{s} on bricks."),
    SnakeCharmer => act("Snake charmer", F::Acrobats, (On::Touch, Charm), [1, 2, 3, 4],
        "Balls never tire, and curve to your body with pull {n}."),
    SwordSwallower => act("Sword swallower", F::Acrobats, (On::Stop, Keep), [50, 75, 100, 120],
        "Stopped balls keep {n}% of their multiplier for the next spit."),
    TrapezeArtist => act("Trapeze artist", F::Acrobats, (On::Bat, Raise), [1, 2, 3, 4],
        "Batting gives an extra +{n} multiplier."),
    Trampolinist => act("Trampolinist", F::Acrobats, (On::Rebound, Bat), [1, 1, 2, 3],
        "After a hit, every {nth} wall bounce is a bat: +{n} multiplier.").every([2, 1, 1, 1]),
    HumanPyramid => act("Human pyramid", F::Acrobats, (On::Hit, Raise), [1, 1, 2, 3],
        "A ball gains +{n} multiplier for every {nth} brick it breaks.").every([2, 1, 1, 1]),
    Drummer => act("Drummer", F::Acrobats, (On::Bat, Cheer), [1, 1, 2, 3],
        "Every {nth} bat adds {n} applause per brick this round.").every([2, 1, 1, 1]),

    Glutton => act("Glutton", F::Feast, (On::Eat, Feast), [6, 14, 24, 36],
        "Eating food scores {n} for each segment. You grow by two.").with(Quirk::DoubleGrowth),
    PopcornVendor => act("Popcorn vendor", F::Feast, (On::Score, Popcorn), [1, 1, 1, 2],
        "Every {nth} brick leaves {n} popcorn, which scores and grows you.").every([3, 2, 1, 1]),
    StiltWalker => act("Stilt walker", F::Feast, (On::Bat, RaiseByLength), [12, 7, 5, 4],
        "Four segments longer. Bats give +1 extra multiplier per {n} segments.").with(Quirk::LongerSnake),
    Elephant => act("Elephant", F::Feast, (On::Score, Worth(Per::Segment)), [1, 2, 3, 4],
        "Bricks are worth +{n} for each of your segments."),
    PieThrower => act("Pie thrower", F::Feast, (On::Eat, Pies), [1, 2, 4, 6],
        "Eating food hurls {n} exploding pie{s} at the nearest bricks."),
    CandyflossSeller => act("Candyfloss seller", F::Feast, (On::Eat, RaiseAll), [3, 6, 9, 12],
        "Eating food gives every flying ball +{n} multiplier."),
    TicketSeller => act("Ticket seller", F::Feast, (On::Score, Worth(Per::TenFruit)), [1, 2, 3, 4],
        "Bricks are worth +{n} for every ten fruit you have saved."),

    LionTamer => act("Lion tamer", F::Daredevils, (On::Loop, Lasso), [4, 9, 15, 22],
        "Drive a loop: bricks inside and beside it break, +{n} multiplier."),
    TightropeWalker => act("Tightrope walker", F::Daredevils, (On::Straight, RaiseAll), [1, 1, 1, 1],
        "Every {nth} step without turning gives flying balls +1 multiplier.").every([4, 3, 2, 1]),
    HumanCannonball => act("Human cannonball", F::Daredevils, (On::Fetch, Smash), [3, 5, 7, 9],
        "Eating a stopped ball lets you smash through bricks for {n} seconds."),
    Tumbler => act("Tumbler", F::Daredevils, (On::Zigzag, Twins), [1, 1, 2, 3],
        "While a ball flies, every {nth} left-right zigzag flings {n} twin{s}.").every([2, 1, 1, 1]),
    WallRider => act("Wall rider", F::Daredevils, (On::Graze, Scrape), [1, 2, 3, 4],
        "While a ball flies, bricks beside your head break, {n} deep."),
    StuntRider => act("Stunt rider", F::Daredevils, (On::Score, Worth(Per::Brick)), [12, 22, 34, 48],
        "Bricks are worth +{n}, but you move a fifth faster.").with(Quirk::QuickerSnake),
    Contortionist => act("Contortionist", F::Daredevils, (On::Hairpin, RaiseAll), [3, 6, 9, 12],
        "U-turns give flying balls +{n} multiplier. You can cross your body.").with(Quirk::Supple),

    Mime => act("Mime", F::Clowns, (On::Never, Copy), [2, 3, 4, 5],
        "Copies the {n} acts that ride just ahead of it."),
    Coach => act("Coach", F::Clowns, (On::Never, Coach), [2, 3, 4, 5],
        "The {n} acts riding just ahead of it gain a star."),
    Bandleader => act("Bandleader", F::Clowns, (On::Score, Percent), [100, 180, 260, 340],
        "Bricks give {n}% more applause, but rounds are 12 seconds shorter.").with(Quirk::ShorterRound),
}
