//! The words that acts are written in: a trigger, an effect, and perhaps a quirk.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// The snake is placed in the ring.
    Entrance,
    Spit,
    Bat,
    /// A spit or a bat.
    Launch,
    /// A spit or a whip.
    Shot,
    /// A bat on the act's own seat.
    Seat,
    /// A ball that has hit something since its last bat meets the wall.
    Rebound,
    /// A ball damages a brick, or hits the boss.
    Touch,
    /// A ball or a twin breaks a brick.
    Hit,
    /// Anything breaks a brick, or a ball hits the boss.
    Score,
    /// The head smashes a brick.
    Smashed,
    /// Something explodes.
    Blast,
    /// A ball's flight runs out, for the first time since it was spat or whipped.
    Tire,
    /// A ball comes to rest.
    Stop,
    /// A ball that has been batted comes to rest.
    RallyEnds,
    /// A ball that has stopped flying gets back to the mouth.
    Fetch,
    Eat,
    /// A step straight on. A turn starts the count again.
    Straight,
    /// A turn to the other side than the last, while a ball flies.
    Zigzag,
    /// A step with a brick alongside, while a ball flies.
    Graze,
    /// Two turns to one side in two steps, after two steps straight on.
    Hairpin,
    /// The head meets its own trail, with bricks inside the loop or beside it.
    Loop,
    /// The target is met.
    Win,
    /// The target is met, in a round with no bump and no crash.
    CleanWin,
    /// The act works through those ahead of it.
    Never,
}

/// What an act does. Each effect goes with the act's amount, called n here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The ball goes through its next n bricks, and each raises its multiplier.
    Burn,
    /// The ball's next n bricks explode.
    Charge,
    /// The ball's multiplier rises by n.
    Raise,
    /// The ball's multiplier rises by one for every n segments.
    RaiseByLength,
    /// The ball's multiplier rises by what the act has grown.
    RaiseByGrowth,
    /// The multiplier of every ball in the air rises by n.
    RaiseAll,
    /// The ball flies n seconds longer.
    Prolong,
    /// The ball curves toward the body, n times as sharply, and its next bat does not tire it.
    Charm,
    /// The ball is batted, and its multiplier rises by n.
    Bat,
    /// The ball is whipped, and its multiplier rises by n.
    Whip,
    /// The ball flies back toward the body, and its multiplier rises by n.
    Recall,
    /// The ball keeps n percent of its multiplier.
    Keep,
    /// The ball goes back to the mouth, with n added to its multiplier.
    FlyHome,
    /// n twins split off the ball, or else fly from the head.
    Twins,
    /// A knife flies from the tail through n bricks.
    Knife,
    /// The brick explodes, n cells to each side.
    Explode,
    /// The n nearest bricks explode.
    Pies,
    /// The bricks up to n cells ahead break.
    Scorch,
    /// The bricks up to n cells ahead of the ball break, and each raises its multiplier.
    Breath,
    /// As a breath, but behind the ball and to both its sides too.
    Blaze,
    /// The bricks beside the head break.
    Scrape,
    /// The bricks up to n cells from any part of the snake break.
    Grind,
    /// The bricks inside the loop and beside it break, with n added to the multiplier.
    Lasso,
    /// For n seconds, the head breaks the bricks before and beside it.
    Smash,
    /// This brick is worth n more for each of something.
    Worth(Per),
    /// This brick is worth n percent more, once all else is added.
    Percent,
    /// The worth that has been added up so far rises by n percent for each of something.
    Boost(Per),
    /// The act grows by n for the rest of the run. Its second routine says what that is good for.
    Grow,
    /// Every brick is worth n more for the rest of the round.
    Cheer,
    /// n points for each segment, at the best multiplier.
    Feast,
    /// The brick leaves n popcorn.
    Popcorn,
    /// n more balls in the mouth.
    Balls,
    /// Does what the n acts ahead do, unless they coach.
    Copy,
    /// Does what the n acts ahead do.
    Mimic,
    /// Fires the acts on both sides, n times.
    Prompt,
    /// The n acts ahead have one more star.
    Coach,
}

/// The three things that applause is a product of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Factor {
    Bricks,
    Worth,
    Multiplier,
}

impl Factor {
    pub const ALL: [Self; 3] = [Self::Bricks, Self::Worth, Self::Multiplier];
}

impl Effect {
    /// The factors that the effect raises. One that works through other acts has none.
    pub fn factors(self) -> &'static [Factor] {
        use Effect::*;
        match self {
            Worth(_) | Percent | Boost(_) | Cheer | Feast => &[Factor::Worth],
            Raise | RaiseByLength | RaiseByGrowth | RaiseAll | Prolong | Charm | Bat | Whip
            | Recall | Keep | FlyHome => &[Factor::Multiplier],
            Charge | Twins | Knife | Explode | Pies | Scorch | Scrape | Grind | Lasso | Smash
            | Popcorn | Balls => &[Factor::Bricks],
            Burn | Breath | Blaze => &[Factor::Bricks, Factor::Multiplier],
            Grow | Copy | Mimic | Prompt | Coach => &[],
        }
    }

    /// Whether the effect is always at work, so that a bat on its seat can only make it count double.
    pub fn is_lasting(self) -> bool {
        matches!(self, Self::Worth(_) | Self::Percent | Self::Boost(_) | Self::Keep | Self::Recall)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Per {
    Brick,
    BallInTheAir,
    Segment,
    /// Each segment behind the act's seat.
    SegmentBehind,
    Fruit,
    TenFruit,
    Growth,
    /// Each family in the troupe.
    Family,
    /// Each star of the acts on both sides.
    NeighbourStar,
}

/// A lasting side effect of an act, for good or ill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    QuickerSnake,
    LongerSnake,
    ShorterRound,
    DoubleGrowth,
    /// The head may go over the body.
    Supple,
    /// The head always breaks the bricks before and beside it.
    Trampling,
    /// While the snake moves, a ball of its own that would stop flies on at half its multiplier.
    Tireless,
}

/// What one rider does, with its stars and its neighbours taken into account.
#[derive(Clone, Copy, Debug)]
pub struct Trick {
    /// The place on the snake, counted from the head.
    pub rider: usize,
    /// The place of the act whose routine this is. It is not `rider` if that is a Mime.
    pub owner: usize,
    /// The place of a Coach that gives this rider a star.
    pub coach: Option<usize>,
    pub trigger: Trigger,
    /// The trick fires once in this many of its triggers.
    pub every: u32,
    pub effect: Effect,
    pub amount: u32,
    pub quirk: Option<Quirk>,
}
