//! House rules, each of which makes a round harder in one way.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseRule {
    /// The snake has a ball fewer, unless it has only one.
    Pickpocket,
    /// The front act does nothing.
    StageFright,
    /// Nothing scores unless a ball that has been batted is in the air.
    Critics,
    /// Only what is near the head or a ball is lit. The view alone sees to this.
    LightsOut,
    /// The snake is quicker.
    Rush,
    /// Posts stand on the open floor.
    TentPegs,
    /// The round is shorter.
    ShortSet,
    /// Balls stop sooner.
    LeadBalls,
    /// Balls curve to one side, and then to the other.
    Crosswind,
    /// Plain bricks take two hits.
    HardBricks,
    /// The head's lane is set on fire now and then.
    HotFloor,
    /// The snake keeps growing.
    GrowingPains,
    /// The applause toward the target fades.
    FickleCrowd,
}

impl HouseRule {
    pub const ALL: [Self; 13] = {
        use HouseRule::*;
        [
            Pickpocket,
            StageFright,
            Critics,
            LightsOut,
            Rush,
            TentPegs,
            ShortSet,
            LeadBalls,
            Crosswind,
            HardBricks,
            HotFloor,
            GrowingPains,
            FickleCrowd,
        ]
    };

    /// The id as the option `house` holds it in recordings and tables, so it never changes.
    pub const fn stored(self) -> &'static str {
        [
            "pickpocket",
            "stage-fright",
            "critics",
            "lights-out",
            "rush",
            "tent-pegs",
            "short-set",
            "lead-balls",
            "crosswind",
            "hard-bricks",
            "hot-floor",
            "growing-pains",
            "fickle-crowd",
        ][self as usize]
    }
}
