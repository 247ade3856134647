//! Parade's feats.

use crate::catalogue::Feat;
use crate::core::RulesVersion;
use crate::gfx::Sprite;
use crate::text::{Message, message};

pub static OPENING_NIGHT: Feat = Feat::new(
    "opening-night",
    message!("prize" => "Opening Night"),
    Sprite::PrizeOpeningNight,
    message!("Beat the first night's boss."),
);
pub static RALLY: Feat = Feat::new(
    "rally",
    message!("prize" => "Rally"),
    Sprite::PrizeRally,
    message!("Raise a ball to ×100."),
);
pub static FETCH: Feat = Feat::new(
    "fetch",
    message!("prize" => "Fetch!"),
    Sprite::PrizeFetch,
    message!("Pick 20 stopped balls up in one round."),
);
pub static SURE_FOOTED: Feat = Feat::new(
    "sure-footed",
    message!("prize" => "Sure-Footed"),
    Sprite::PrizeSureFooted,
    message!("Win seven rounds in a row with no bump and no crash."),
);
pub static BIG_APPETITE: Feat = Feat::new(
    "big-appetite",
    message!("prize" => "Big Appetite"),
    Sprite::PrizeBigAppetite,
    message!("Eat 38 times in one round."),
);
pub static BIG_BANG: Feat = Feat::new(
    "big-bang",
    message!("prize" => "Big Bang"),
    Sprite::PrizeBigBang,
    message!("Break 110 bricks within two seconds."),
);
pub static ALL_IN_THE_AIR: Feat = Feat::new(
    "all-in-the-air",
    message!("prize" => "All in the Air"),
    Sprite::PrizeAllInTheAir,
    message!("Have thirty balls or twins flying at once."),
);
pub static QUICK_CHANGE: Feat = Feat::new(
    "quick-change",
    message!("prize" => "Quick Change"),
    Sprite::PrizeQuickChange,
    message!("Meet a target within 6 seconds."),
);
pub static PIGGY_BANK: Feat = Feat::new(
    "piggy-bank",
    message!("prize" => "Piggy Bank"),
    Sprite::PrizePiggyBank,
    message!("Save up 35 fruit."),
);
pub static FULL_TROUPE: Feat = Feat::new(
    "full-troupe",
    message!("prize" => "Full Troupe"),
    Sprite::PrizeFullTroupe,
    message!("Have acts of five families riding at once."),
);
pub static STAR_TURN: Feat = Feat::new(
    "star-turn",
    message!("prize" => "Star Turn"),
    Sprite::PrizeStarTurn,
    message!("Have a headliner with three stars."),
);
pub static SHOWSTOPPER: Feat = Feat::new(
    "showstopper",
    message!("prize" => "Showstopper"),
    Sprite::PrizeShowstopper,
    message!("Raise a ball to ×400."),
);
pub static SECOND_NIGHT: Feat = Feat::new(
    "second-night",
    message!("prize" => "Second Night"),
    Sprite::PrizeSecondNight,
    message!("Beat the second night's boss."),
);
pub static LONG_PROCESSION: Feat = Feat::new(
    "long-procession",
    message!("prize" => "Long Procession"),
    Sprite::PrizeLongProcession,
    message!("Grow to 32 segments."),
);
pub static UNTOUCHED: Feat = Feat::new(
    "untouched",
    message!("prize" => "Untouched"),
    Sprite::PrizeUntouched,
    message!("Get through a whole night without losing a heart."),
);
pub static ENCORE: Feat = Feat::new(
    "encore",
    message!("prize" => "Encore!"),
    Sprite::PrizeEncore,
    message!("Win a run, stay on, and win a round of the encore."),
);
pub static MATINEE: Feat = Feat::new(
    "matinee",
    message!("prize" => "Matinee"),
    Sprite::PrizeMatinee,
    message!("Win a run at difficulty 0. It opens the next."),
);
pub static EVENING: Feat = Feat::new(
    "evening",
    message!("prize" => "Evening"),
    Sprite::PrizeEvening,
    message!("Win a run at difficulty 1. It opens the next."),
);
pub static GALA: Feat = Feat::new(
    "gala",
    message!("prize" => "Gala"),
    Sprite::PrizeGala,
    message!("Win a run at difficulty 2. It opens the next."),
);
pub static ROYAL: Feat = Feat::new(
    "royal",
    message!("prize" => "Royal"),
    Sprite::PrizeRoyal,
    message!("Win a run at difficulty 3. It opens the next."),
);
pub static MIDNIGHT: Feat = Feat::new(
    "midnight",
    message!("prize" => "Midnight"),
    Sprite::PrizeMidnight,
    message!("Win a run at difficulty 4. It opens the next."),
);
pub static LEGEND: Feat = Feat::new(
    "legend",
    message!("prize" => "Legend"),
    Sprite::PrizeLegend,
    message!("Win a run at difficulty 5."),
);

const fn challenge(id: &'static str, name: Message, picture: Sprite, how: Message) -> Feat {
    Feat::new(id, name, picture, how).since(RulesVersion(2))
}

/// The prize for each challenge, which has the same id and name.
#[rustfmt::skip]
pub static CHALLENGES: [Feat; 10] = {
    let after_one_night = message!("Win this challenge, which Opening Night opens.");
    let after_two_nights = message!("Win this challenge, which Second Night opens.");
    let after_a_win = message!("Win this challenge, which Matinee opens.");
    let after_two_wins = message!("Win this challenge, which Evening opens.");
    [
        challenge("playing-with-fire", message!("prize" => "Playing with Fire"),
            Sprite::PrizePlayingWithFire, after_one_night),
        challenge("one-wheel", message!("prize" => "One Wheel"),
            Sprite::PrizeOneWheel, after_one_night),
        challenge("feeding-time", message!("prize" => "Feeding Time"),
            Sprite::PrizeFeedingTime, after_one_night),
        challenge("second-sight", message!("prize" => "Second Sight"),
            Sprite::PrizeSecondSight, after_two_nights),
        challenge("double-act", message!("prize" => "Double Act"),
            Sprite::PrizeDoubleAct, after_two_nights),
        challenge("bear-garden", message!("prize" => "Bear Garden"),
            Sprite::PrizeBearGarden, after_two_nights),
        challenge("great-escape", message!("prize" => "Great Escape"),
            Sprite::PrizeGreatEscape, after_a_win),
        challenge("motley-crew", message!("prize" => "Motley Crew"),
            Sprite::PrizeMotleyCrew, after_a_win),
        challenge("rush-hour", message!("prize" => "Rush Hour"),
            Sprite::PrizeRushHour, after_a_win),
        challenge("all-stars", message!("prize" => "All Stars"),
            Sprite::PrizeAllStars, after_two_wins),
    ]
};

pub static ALL: [&Feat; 32] = [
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
    &CHALLENGES[0],
    &CHALLENGES[1],
    &CHALLENGES[2],
    &CHALLENGES[3],
    &CHALLENGES[4],
    &CHALLENGES[5],
    &CHALLENGES[6],
    &CHALLENGES[7],
    &CHALLENGES[8],
    &CHALLENGES[9],
];
/// The feat for a win at each difficulty.
pub static WINS: [&Feat; 6] = [&MATINEE, &EVENING, &GALA, &ROYAL, &MIDNIGHT, &LEGEND];

/// The feat for a prize that the rules name.
pub fn with_id(id: &str) -> &'static Feat {
    ALL.iter().find(|feat| feat.id == id).expect("the rules name only Parade's own prizes")
}
