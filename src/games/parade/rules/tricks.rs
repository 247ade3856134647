//! The words that acts are written in: a trigger, an effect, and perhaps a quirk.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// The snake is placed in the ring.
    Entrance,
    Spit,
    Bat,
    /// A spit or a bat.
    Launch,
    /// A ball that has hit something since its last bat meets the wall.
    Rebound,
    /// A ball damages a brick, or hits the boss.
    Touch,
    /// A ball or a twin breaks a brick.
    Hit,
    /// Anything breaks a brick, or a ball hits the boss.
    Score,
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
    /// The multiplier of every ball in the air rises by n.
    RaiseAll,
    /// The ball flies n seconds longer.
    Prolong,
    /// The ball curves toward the body, n times as sharply, and its next bat does not tire it.
    Charm,
    /// The ball is batted, and its multiplier rises by n.
    Bat,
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
    /// The bricks beside the head break.
    Scrape,
    /// The bricks inside the loop and beside it break, with n added to the multiplier.
    Lasso,
    /// For n seconds, the head breaks the bricks before and beside it.
    Smash,
    /// This brick is worth n more for each of something.
    Worth(Per),
    /// This brick is worth n percent more.
    Percent,
    /// Every brick is worth n more for the rest of the round.
    Cheer,
    /// n points for each segment, at the best multiplier.
    Feast,
    /// The brick leaves n popcorn.
    Popcorn,
    /// n more balls in the mouth.
    Balls,
    /// Does what the n acts ahead do.
    Copy,
    /// The n acts ahead have one more star.
    Coach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Per {
    Brick,
    BallInTheAir,
    Segment,
    TenFruit,
}

/// A lasting side effect of an act. Most are drawbacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    QuickerSnake,
    LongerSnake,
    ShorterRound,
    DoubleGrowth,
    /// The head may go over the body.
    Supple,
}

/// What one rider does, with its stars and its neighbours taken into account.
#[derive(Clone, Copy, Debug)]
pub struct Trick {
    /// The place on the snake, counted from the head.
    pub rider: usize,
    /// The place of a Coach that gives this rider a star.
    pub coach: Option<usize>,
    pub trigger: Trigger,
    /// The trick fires once in this many of its triggers.
    pub every: u32,
    pub effect: Effect,
    pub amount: u32,
    pub quirk: Option<Quirk>,
}
