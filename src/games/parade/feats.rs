//! Parade's feats, and the judge that sees them done.

use std::collections::VecDeque;

use super::rules::{Event, MOST_RIDERS, ParadeGame, Stars};
use crate::catalogue::{Deed, Feat, Judge};
use crate::core::Ticks;
use crate::gfx::Sprite;

pub static OPENING_NIGHT: Feat = Feat::new(
    "opening-night",
    "Opening Night",
    Sprite::PrizeOpeningNight,
    "Beat Baron Boom, the first boss.",
);
static RALLY: Feat = Feat::new("rally", "Rally", Sprite::PrizeRally, "Raise a ball to ×5.");
static FETCH: Feat =
    Feat::new("fetch", "Fetch!", Sprite::PrizeFetch, "Pick 8 stopped balls up in one round.");
static SURE_FOOTED: Feat = Feat::new(
    "sure-footed",
    "Sure-Footed",
    Sprite::PrizeSureFooted,
    "Win a round with no bump and no crash.",
);
static BIG_APPETITE: Feat = Feat::new(
    "big-appetite",
    "Big Appetite",
    Sprite::PrizeBigAppetite,
    "Eat 6 times in one round.",
);
static BIG_BANG: Feat =
    Feat::new("big-bang", "Big Bang", Sprite::PrizeBigBang, "Break 20 bricks within two seconds.");
static ALL_IN_THE_AIR: Feat = Feat::new(
    "all-in-the-air",
    "All in the Air",
    Sprite::PrizeAllInTheAir,
    "Have five balls or twins flying at once.",
);
static QUICK_CHANGE: Feat = Feat::new(
    "quick-change",
    "Quick Change",
    Sprite::PrizeQuickChange,
    "Win a round within 15 seconds.",
);
static PIGGY_BANK: Feat =
    Feat::new("piggy-bank", "Piggy Bank", Sprite::PrizePiggyBank, "Save up 100 fruit.");
static FULL_TROUPE: Feat = Feat::new(
    "full-troupe",
    "Full Troupe",
    Sprite::PrizeFullTroupe,
    "Have six acts riding at once.",
);
static STAR_TURN: Feat = Feat::new(
    "star-turn",
    "Star Turn",
    Sprite::PrizeStarTurn,
    "Hire one act three times, for three stars.",
);
static SHOWSTOPPER: Feat =
    Feat::new("showstopper", "Showstopper", Sprite::PrizeShowstopper, "Raise a ball to ×20.");
static SECOND_NIGHT: Feat = Feat::new(
    "second-night",
    "Second Night",
    Sprite::PrizeSecondNight,
    "Beat Springheel, the second boss.",
);
static LONG_PROCESSION: Feat = Feat::new(
    "long-procession",
    "Long Procession",
    Sprite::PrizeLongProcession,
    "Grow to 20 segments.",
);
static UNTOUCHED: Feat = Feat::new(
    "untouched",
    "Untouched",
    Sprite::PrizeUntouched,
    "Get through a whole night without losing a heart.",
);
static ENCORE: Feat = Feat::new(
    "encore",
    "Encore!",
    Sprite::PrizeEncore,
    "Win a run, stay on, and win a round of the encore.",
);
static MATINEE: Feat = Feat::new(
    "matinee",
    "Matinee",
    Sprite::PrizeMatinee,
    "Win a run at difficulty 0. It opens the next.",
);
static EVENING: Feat = Feat::new(
    "evening",
    "Evening",
    Sprite::PrizeEvening,
    "Win a run at difficulty 1. It opens the next.",
);
static GALA: Feat =
    Feat::new("gala", "Gala", Sprite::PrizeGala, "Win a run at difficulty 2. It opens the next.");
static ROYAL: Feat = Feat::new(
    "royal",
    "Royal",
    Sprite::PrizeRoyal,
    "Win a run at difficulty 3. It opens the next.",
);
static MIDNIGHT: Feat = Feat::new(
    "midnight",
    "Midnight",
    Sprite::PrizeMidnight,
    "Win a run at difficulty 4. It opens the next.",
);
static LEGEND: Feat =
    Feat::new("legend", "Legend", Sprite::PrizeLegend, "Win a run at difficulty 5.");

pub static ALL: [&Feat; 22] = [
    &OPENING_NIGHT,
    &RALLY,
    &FETCH,
    &SURE_FOOTED,
    &BIG_APPETITE,
    &BIG_BANG,
    &ALL_IN_THE_AIR,
    &QUICK_CHANGE,
    &PIGGY_BANK,
    &FULL_TROUPE,
    &STAR_TURN,
    &SHOWSTOPPER,
    &SECOND_NIGHT,
    &LONG_PROCESSION,
    &UNTOUCHED,
    &ENCORE,
    &MATINEE,
    &EVENING,
    &GALA,
    &ROYAL,
    &MIDNIGHT,
    &LEGEND,
];
/// The feat for a win at each difficulty.
static WINS: [&Feat; 6] = [&MATINEE, &EVENING, &GALA, &ROYAL, &MIDNIGHT, &LEGEND];

const BANG_TIME: Ticks = Ticks::seconds(2);

/// The feat for a prize that the rules name.
pub fn with_id(id: &str) -> &'static Feat {
    ALL.iter().find(|feat| feat.id == id).expect("the rules name only Parade's own prizes")
}

#[derive(Clone, Default)]
struct RoundSoFar {
    fetches: u32,
    meals: u32,
    has_stumbled: bool,
    /// When the latest bricks broke, by the round's clock, the earliest first.
    recent_breaks: VecDeque<Ticks>,
}

#[derive(Clone, Default)]
pub struct ParadeJudge {
    round: RoundSoFar,
    has_lost_a_heart_tonight: bool,
}

impl Judge<ParadeGame> for ParadeJudge {
    fn watch(&mut self, game: &ParadeGame, events: &[Event], deeds: &mut Vec<Deed>) {
        let (run, ring) = (game.state(), game.ring());
        if events.is_empty() {
            return;
        }
        deeds.extend(Deed::feats_among([
            (&RALLY, game.best_multiplier().0 >= 5),
            (&SHOWSTOPPER, game.best_multiplier().0 >= 20),
            (&ALL_IN_THE_AIR, ring.in_the_air().count() >= 5),
            (&PIGGY_BANK, game.purse().0 >= 100),
        ]));
        for event in events {
            let so_far = &mut self.round;
            let mut award = |feat, is_done: bool| deeds.extend(is_done.then_some(Deed::Feat(feat)));
            match *event {
                Event::Swallowed { was_fetched: true } => {
                    so_far.fetches += 1;
                    award(&FETCH, so_far.fetches >= 8);
                }
                Event::Ate(_) => {
                    so_far.meals += 1;
                    award(&BIG_APPETITE, so_far.meals >= 6);
                    award(&LONG_PROCESSION, ring.walker().snake.length() >= 20);
                }
                Event::Broke(..) => {
                    so_far.recent_breaks.retain(|&then| ring.clock() - then < BANG_TIME);
                    so_far.recent_breaks.push_back(ring.clock());
                    award(&BIG_BANG, so_far.recent_breaks.len() >= 20);
                }

                Event::Hired(_) => {
                    award(&FULL_TROUPE, run.troupe.0.len() == MOST_RIDERS);
                    award(&STAR_TURN, run.troupe.0.iter().any(|rider| rider.stars == Stars::MOST));
                }
                Event::Bumped => so_far.has_stumbled = true,
                Event::Won => {
                    award(WINS[run.config.difficulty.level], true);
                    deeds.push(Deed::Won);
                }
                Event::Crashed(_) | Event::RoundMissed => {
                    (so_far.has_stumbled, self.has_lost_a_heart_tonight) = (true, true);
                    deeds.push(Deed::LifeLost);
                }
                Event::RoundWon => {
                    let beaten = run.round.is_boss().then_some(run.round.night());
                    award(&OPENING_NIGHT, beaten == Some(0));
                    award(&SECOND_NIGHT, beaten == Some(1));
                    award(&UNTOUCHED, beaten.is_some() && !self.has_lost_a_heart_tonight);
                    award(&SURE_FOOTED, !so_far.has_stumbled);
                    award(&QUICK_CHANGE, ring.clock() <= Ticks::seconds(15));
                    award(&ENCORE, run.round.is_encore());
                    self.has_lost_a_heart_tonight &= beaten.is_none();
                    deeds.push(Deed::LevelCleared);
                }
                _ => {}
            }
            if matches!(event, Event::RoundWon | Event::RoundMissed) {
                self.round = RoundSoFar::default();
            }
        }
    }
}
