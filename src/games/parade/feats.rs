//! Parade's feats, and the judge that sees them done.

use std::collections::VecDeque;

use super::rules::{Event, MOST_RIDERS, ParadeGame, Stars};
use crate::catalogue::{Deed, Feat, Judge};
use crate::core::Ticks;
use crate::gfx::Sprite;
use crate::text::message;

pub static OPENING_NIGHT: Feat = Feat::new(
    "opening-night",
    message!("prize" => "Opening Night"),
    Sprite::PrizeOpeningNight,
    message!("Beat Baron Boom, the first boss."),
);
static RALLY: Feat = Feat::new(
    "rally",
    message!("prize" => "Rally"),
    Sprite::PrizeRally,
    message!("Raise a ball to ×5."),
);
static FETCH: Feat = Feat::new(
    "fetch",
    message!("prize" => "Fetch!"),
    Sprite::PrizeFetch,
    message!("Pick 8 stopped balls up in one round."),
);
static SURE_FOOTED: Feat = Feat::new(
    "sure-footed",
    message!("prize" => "Sure-Footed"),
    Sprite::PrizeSureFooted,
    message!("Win a round with no bump and no crash."),
);
static BIG_APPETITE: Feat = Feat::new(
    "big-appetite",
    message!("prize" => "Big Appetite"),
    Sprite::PrizeBigAppetite,
    message!("Eat 6 times in one round."),
);
static BIG_BANG: Feat = Feat::new(
    "big-bang",
    message!("prize" => "Big Bang"),
    Sprite::PrizeBigBang,
    message!("Break 20 bricks within two seconds."),
);
static ALL_IN_THE_AIR: Feat = Feat::new(
    "all-in-the-air",
    message!("prize" => "All in the Air"),
    Sprite::PrizeAllInTheAir,
    message!("Have five balls or twins flying at once."),
);
static QUICK_CHANGE: Feat = Feat::new(
    "quick-change",
    message!("prize" => "Quick Change"),
    Sprite::PrizeQuickChange,
    message!("Win a round within 15 seconds."),
);
static PIGGY_BANK: Feat = Feat::new(
    "piggy-bank",
    message!("prize" => "Piggy Bank"),
    Sprite::PrizePiggyBank,
    message!("Save up 100 fruit."),
);
static FULL_TROUPE: Feat = Feat::new(
    "full-troupe",
    message!("prize" => "Full Troupe"),
    Sprite::PrizeFullTroupe,
    message!("Have six acts riding at once."),
);
static STAR_TURN: Feat = Feat::new(
    "star-turn",
    message!("prize" => "Star Turn"),
    Sprite::PrizeStarTurn,
    message!("Hire one act three times, for three stars."),
);
static SHOWSTOPPER: Feat = Feat::new(
    "showstopper",
    message!("prize" => "Showstopper"),
    Sprite::PrizeShowstopper,
    message!("Raise a ball to ×20."),
);
static SECOND_NIGHT: Feat = Feat::new(
    "second-night",
    message!("prize" => "Second Night"),
    Sprite::PrizeSecondNight,
    message!("Beat Springheel, the second boss."),
);
static LONG_PROCESSION: Feat = Feat::new(
    "long-procession",
    message!("prize" => "Long Procession"),
    Sprite::PrizeLongProcession,
    message!("Grow to 20 segments."),
);
static UNTOUCHED: Feat = Feat::new(
    "untouched",
    message!("prize" => "Untouched"),
    Sprite::PrizeUntouched,
    message!("Get through a whole night without losing a heart."),
);
static ENCORE: Feat = Feat::new(
    "encore",
    message!("prize" => "Encore!"),
    Sprite::PrizeEncore,
    message!("Win a run, stay on, and win a round of the encore."),
);
static MATINEE: Feat = Feat::new(
    "matinee",
    message!("prize" => "Matinee"),
    Sprite::PrizeMatinee,
    message!("Win a run at difficulty 0. It opens the next."),
);
static EVENING: Feat = Feat::new(
    "evening",
    message!("prize" => "Evening"),
    Sprite::PrizeEvening,
    message!("Win a run at difficulty 1. It opens the next."),
);
static GALA: Feat = Feat::new(
    "gala",
    message!("prize" => "Gala"),
    Sprite::PrizeGala,
    message!("Win a run at difficulty 2. It opens the next."),
);
static ROYAL: Feat = Feat::new(
    "royal",
    message!("prize" => "Royal"),
    Sprite::PrizeRoyal,
    message!("Win a run at difficulty 3. It opens the next."),
);
static MIDNIGHT: Feat = Feat::new(
    "midnight",
    message!("prize" => "Midnight"),
    Sprite::PrizeMidnight,
    message!("Win a run at difficulty 4. It opens the next."),
);
static LEGEND: Feat = Feat::new(
    "legend",
    message!("prize" => "Legend"),
    Sprite::PrizeLegend,
    message!("Win a run at difficulty 5."),
);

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
