//! Sprint's feats, and the judge that sees them done.

use super::grade::{Grade, grade};
use crate::catalogue::{Deed, Feat, Judge};
use crate::core::Rules;
use crate::gfx::Sprite;
use crate::kit::snakes::milestones;
use crate::kit::snakes::rules::{Event, FoodKind, SoloGame};
use crate::kit::snakes::view::outfits;
use crate::text::message;

static FINISHER: Feat = Feat::new(
    "finisher",
    message!("prize" => "Finisher"),
    Sprite::PrizeFinisher,
    message!("Reach length 8."),
);
static SWEET_TOOTH: Feat = Feat::new(
    "sweet-tooth",
    message!("prize" => "Sweet Tooth"),
    Sprite::PrizeSweetTooth,
    message!("Finish on ice creams alone. Each adds two to your length."),
);
static APPLE_A_DAY: Feat = Feat::new(
    "apple-a-day",
    message!("prize" => "Apple a Day"),
    Sprite::PrizeAppleADay,
    message!("Finish on apples alone."),
);
static TOP_MARKS: Feat = Feat::new(
    "top-marks",
    message!("prize" => "Top Marks"),
    Sprite::PrizeTopMarks,
    message!("Finish with grade A or better."),
);
static PERFECT_LINE: Feat = Feat::new(
    "perfect-line",
    message!("prize" => "Perfect Line"),
    Sprite::PrizePerfectLine,
    message!("Finish in the best possible time. Look before your first key."),
)
.giving(&outfits::CANDY);

pub static ALL: [&Feat; 5] = [&FINISHER, &SWEET_TOOTH, &APPLE_A_DAY, &TOP_MARKS, &PERFECT_LINE];

#[derive(Clone, Default)]
pub struct SprintJudge {
    ate_an_apple: bool,
    ate_an_ice_cream: bool,
}

impl Judge<SoloGame> for SprintJudge {
    fn watch(&mut self, game: &SoloGame, events: &[Event], deeds: &mut Vec<Deed>) {
        deeds.extend(milestones(events));
        for event in events {
            match event {
                Event::Ate(_, food) if food.kind == FoodKind::Apple => self.ate_an_apple = true,
                Event::Ate(..) => self.ate_an_ice_cream = true,
                Event::Won => {
                    let grade = grade(game.seed(), game.summary());
                    let feats = [
                        (&FINISHER, true),
                        (&SWEET_TOOTH, !self.ate_an_apple),
                        (&APPLE_A_DAY, !self.ate_an_ice_cream),
                        (&TOP_MARKS, matches!(grade, Some(Grade::S | Grade::A))),
                        (&PERFECT_LINE, grade == Some(Grade::S)),
                    ];
                    deeds.extend(Deed::feats_among(feats));
                }
                _ => {}
            }
        }
    }
}
