//! What the house rules, the special balls, the bosses and the rewards are called, and what each does.

use super::rules::{
    BallMake, BossKind, FRUIT_REWARD, HouseRule, RANSOM, Reward, SHORT_SET, SPOTLIGHT_TIMES,
};
use crate::text::{Message, Text, message, plural, text};

pub const fn house_name(rule: HouseRule) -> Message {
    match rule {
        HouseRule::Pickpocket => message!("house rule" => "Pickpocket"),
        HouseRule::StageFright => message!("house rule" => "Stage fright"),
        HouseRule::Critics => message!("house rule" => "Critics"),
        HouseRule::LightsOut => message!("house rule" => "Lights out"),
        HouseRule::Rush => message!("house rule" => "Rush"),
        HouseRule::TentPegs => message!("house rule" => "Tent pegs"),
        HouseRule::ShortSet => message!("house rule" => "Short set"),
        HouseRule::LeadBalls => message!("house rule" => "Lead balls"),
        HouseRule::Crosswind => message!("house rule" => "Crosswind"),
        HouseRule::HardBricks => message!("house rule" => "Hard bricks"),
        HouseRule::HotFloor => message!("house rule" => "Hot floor"),
        HouseRule::GrowingPains => message!("house rule" => "Growing pains"),
        HouseRule::FickleCrowd => message!("house rule" => "Fickle crowd"),
    }
}

pub fn house_text(rule: HouseRule) -> Text {
    match rule {
        HouseRule::Pickpocket => text!("A ball is stolen, unless it is your only one."),
        HouseRule::StageFright => text!("Your front act does nothing."),
        HouseRule::Critics => text!("Bricks score only while a batted ball flies."),
        HouseRule::LightsOut => text!("Bricks show only near your head and the balls."),
        HouseRule::Rush => text!("You move faster."),
        HouseRule::TentPegs => text!("Posts stand on the open floor."),
        HouseRule::ShortSet => plural!(
            "The band stops {count} second sooner.",
            "The band stops {count} seconds sooner.",
            count = SHORT_SET.whole_seconds()
        ),
        HouseRule::LeadBalls => text!("Balls stop a third sooner."),
        HouseRule::Crosswind => text!("Balls curve with the wind, which keeps turning."),
        HouseRule::HardBricks => text!("Plain bricks take two hits from a ball."),
        HouseRule::HotFloor => text!("Every five seconds, the lane you are in burns."),
        HouseRule::GrowingPains => text!("You keep growing."),
        HouseRule::FickleCrowd => text!("Applause toward the target fades, 3% a second."),
    }
}

pub fn ball_name(make: BallMake) -> Message {
    match make {
        BallMake::Plain => message!("Ball"),
        BallMake::Iron => message!("Iron ball"),
        BallMake::CherryBomb => message!("Cherry bomb"),
        BallMake::Rubber => message!("Rubber ball"),
        BallMake::Golden => message!("Golden ball"),
        BallMake::Beach => message!("Beach ball"),
    }
}

pub fn ball_text(make: BallMake) -> Message {
    match make {
        BallMake::Plain => {
            message!("Spit it. If it stops, eat it quickly to save half its multiplier.")
        }
        BallMake::Iron => message!("Goes through two bricks after each spit or bat."),
        BallMake::CherryBomb => message!("Explodes on a brick after each spit or bat."),
        BallMake::Rubber => message!("Gains +1 more multiplier from each bat."),
        BallMake::Golden => message!("While it flies, every brick is worth 50% more."),
        BallMake::Beach => message!("Comes back slowly, and flies twice as long."),
    }
}

pub fn boss_name(kind: BossKind) -> Message {
    match kind {
        BossKind::Cannon => message!("Baron Boom"),
        BossKind::Jack => message!("Springheel"),
        BossKind::Carousel => message!("Madame Carousel"),
        BossKind::Magpie => message!("Madam Magpie"),
        BossKind::Hypnotist => message!("Doctor Mesmer"),
        BossKind::Limelight => message!("Lord Limelight"),
    }
}

/// A boss's antic, and what a player can make of it.
pub fn antic_text(kind: BossKind) -> Text {
    match kind {
        BossKind::Cannon => text!("Bat his shells back, and they blow up on him."),
        BossKind::Jack => text!("He leaps at you. Lure him onto bricks, and they score."),
        BossKind::Carousel => text!("She draws your balls in, and her fire goes round."),
        BossKind::Magpie => {
            text!("She steals a ball. Hit her, and it returns with +{ransom}.", ransom = RANSOM)
        }
        BossKind::Hypnotist => text!("He puts acts to sleep. Hit him to wake them."),
        BossKind::Limelight => {
            text!("Bricks are worth ×{times} while you are in his light.", times = SPOTLIGHT_TIMES)
        }
    }
}

/// `ball` is the one that the next shop will have, if any.
pub fn reward_name(reward: Reward, ball: Option<BallMake>) -> Text {
    match reward {
        Reward::Fruit => fruit_gain(FRUIT_REWARD.0),
        Reward::Hire => text!("An extra hire, free"),
        Reward::Star => text!("A free star"),
        Reward::Ball => text!("{ball}, free", ball = ball_name(ball.unwrap_or_default())),
    }
}

pub fn fruit_gain(count: u32) -> Text {
    plural!("+{count} fruit", "+{count} fruit", count = count)
}
