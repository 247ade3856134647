//! Duel's feats, all of them against one rival, and the judge that sees them done.

use super::rules::{DuelGame, Phase, Strength};
use crate::catalogue::{Deed, Feat, Judge};
use crate::core::Seat;
use crate::gfx::Sprite;
use crate::kit::snakes::rules::{Event, Hazard};
use crate::kit::snakes::view::outfits;
use crate::text::message;

static WARM_UP: Feat = Feat::new(
    "warm-up",
    message!("prize" => "Warm-Up"),
    Sprite::PrizeWarmUp,
    message!("Win a match against the easy rival."),
);
static CUT_OFF: Feat = Feat::new(
    "cut-off",
    message!("prize" => "Cut Off"),
    Sprite::PrizeCutOff,
    message!("Make the computer run into your body."),
);
static HEAVYWEIGHT: Feat = Feat::new(
    "heavyweight",
    message!("prize" => "Heavyweight"),
    Sprite::PrizeHeavyweight,
    message!("Meet the computer head on while you are longer, and take the round."),
);
static LAST_STANDING: Feat = Feat::new(
    "last-standing",
    message!("prize" => "Last Standing"),
    Sprite::PrizeLastStanding,
    message!("Take a round from the computer after the walls have begun to close."),
);
static FAIR_FIGHT: Feat = Feat::new(
    "fair-fight",
    message!("prize" => "Fair Fight"),
    Sprite::PrizeFairFight,
    message!("Win a match against the fair rival."),
);
static SNAKE_CHARMER: Feat = Feat::new(
    "snake-charmer",
    message!("prize" => "Snake Charmer"),
    Sprite::PrizeSnakeCharmer,
    message!("Win a match against the fierce rival."),
)
.giving(&outfits::COBRA);

pub static ALL: [&Feat; 6] =
    [&WARM_UP, &CUT_OFF, &HEAVYWEIGHT, &LAST_STANDING, &FAIR_FIGHT, &SNAKE_CHARMER];

#[derive(Clone, Default)]
pub struct DuelJudge {
    walls_have_closed: bool,
    is_decided: bool,
}

impl Judge<DuelGame> for DuelJudge {
    fn watch(&mut self, game: &DuelGame, events: &[Event], deeds: &mut Vec<Deed>) {
        self.walls_have_closed |= events.contains(&Event::WallsClosed);
        self.walls_have_closed &= !events.contains(&Event::BoardLaid);
        let was_decided = std::mem::replace(&mut self.is_decided, game.round_result().is_some());
        let Some(result) = game.round_result().filter(|_| !was_decided) else { return };
        let is_won = result.winner == Some(Seat::FIRST);
        deeds.push(if is_won { Deed::LevelCleared } else { Deed::LifeLost });
        let (true, Some(strength)) = (is_won, game.lone_rival()) else { return };
        let fell_to =
            |hazard| result.crashes.iter().any(|it| (it.seat, it.hazard) == (Seat::SECOND, hazard));
        let match_won = match strength {
            Strength::Easy => &WARM_UP,
            Strength::Fair => &FAIR_FIGHT,
            Strength::Fierce => &SNAKE_CHARMER,
        };
        deeds.extend(Deed::feats_among([
            (&CUT_OFF, fell_to(Hazard::OtherBody)),
            (&HEAVYWEIGHT, fell_to(Hazard::HeadOn)),
            (&LAST_STANDING, self.walls_have_closed),
            (match_won, game.phase() == Phase::Over(Seat::FIRST)),
        ]));
    }
}
