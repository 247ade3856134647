//! Brick Carnival's feats, and the judge that sees them done.

use super::TOUR;
use super::rules::{BossKind, Brick, BricksGame, Event, HitResult, Multiplier, PADDLE_TOP};
use super::view::paddles;
use crate::catalogue::{Deed, Feat, Judge, distinct};
use crate::core::Rules;
use crate::gfx::Sprite;
use crate::text::message;

static CHAIN_REACTION: Feat = Feat::new(
    "chain-reaction",
    message!("prize" => "Chain Reaction"),
    Sprite::PrizeChainReaction,
    message!("Destroy 12 bricks with one blast. Aim for the magenta ones."),
);
static ON_THE_EDGE: Feat = Feat::new(
    "on-the-edge",
    message!("prize" => "On the Edge"),
    Sprite::PrizeOnTheEdge,
    message!("Save a ball with the very tip of the paddle."),
);
static JUGGLER: Feat = Feat::new(
    "juggler",
    message!("prize" => "Juggler"),
    Sprite::PrizeJuggler,
    message!("Have four balls in play at once. Each M doubles them."),
);
static SCRAP_METAL: Feat = Feat::new(
    "scrap-metal",
    message!("prize" => "Scrap Metal"),
    Sprite::PrizeScrapMetal,
    message!("Destroy a steel brick. A blast, T or R will do it."),
);
static OVER_THE_TOP: Feat = Feat::new(
    "over-the-top",
    message!("prize" => "Over the Top"),
    Sprite::PrizeOverTheTop,
    message!("Get one ball behind the wall: 15 hits before it comes back down."),
)
.giving(&paddles::CANDY);
static FULL_HOUSE: Feat = Feat::new(
    "full-house",
    message!("prize" => "Full House"),
    Sprite::PrizeFullHouse,
    message!("Have four different power-ups running at once."),
);
static SAUCER_DOWN: Feat = Feat::new(
    "saucer-down",
    message!("prize" => "Saucer Down"),
    Sprite::PrizeSaucerDown,
    message!("Shoot down a UFO."),
)
.giving(&paddles::SAUCER);
static HIGH_ROLLER: Feat = Feat::new(
    "high-roller",
    message!("prize" => "High Roller"),
    Sprite::PrizeHighRoller,
    message!("Raise a combo to ×8. The Carnival has none."),
);
static CRAB_SUPPER: Feat = Feat::new(
    "crab-supper",
    message!("prize" => "Crab Supper"),
    Sprite::PrizeCrabSupper,
    message!("Beat King Crab, at the end of the Brick Tour's pier."),
);
static LIGHTS_OUT: Feat = Feat::new(
    "lights-out",
    message!("prize" => "Lights Out"),
    Sprite::PrizeLightsOut,
    message!("Put out the Phantom's lantern, on the Brick Tour's ghost train."),
);
static RINGMASTER: Feat = Feat::new(
    "ringmaster",
    message!("prize" => "Ringmaster"),
    Sprite::PrizeRingmaster,
    message!("Clear the last level of the Brick Tour."),
)
.giving(&paddles::GOLDEN);

pub static ALL: [&Feat; 11] = [
    &CHAIN_REACTION,
    &ON_THE_EDGE,
    &JUGGLER,
    &SCRAP_METAL,
    &OVER_THE_TOP,
    &FULL_HOUSE,
    &HIGH_ROLLER,
    &SAUCER_DOWN,
    &CRAB_SUPPER,
    &LIGHTS_OUT,
    &RINGMASTER,
];

const BRICKS_IN_A_BLAST: usize = 12;
const JUGGLED_BALLS: usize = 4;
const HITS_IN_A_RALLY: u32 = 15;
const POWER_UPS_AT_ONCE: usize = 4;
/// A ball that has just left the paddle is within this many pixels of its top.
const JUST_BOUNCED: i32 = 8;

#[derive(Clone, Default)]
pub struct BricksJudge {
    /// The ticks in which a lone ball has damaged a brick, since it last met the paddle.
    rally: u32,
}

fn was_saved_by_the_tip(game: &BricksGame) -> bool {
    let paddle = game.playfield().paddle();
    game.playfield().balls().iter().any(|ball| {
        let is_low = ball.position.y.round() >= PADDLE_TOP - JUST_BOUNCED;
        let is_past_the_end = (ball.position.x - paddle.x()).abs().round() > paddle.width() / 2;
        ball.heading.rising && is_low && is_past_the_end
    })
}

impl Judge<BricksGame> for BricksJudge {
    fn watch(&mut self, game: &BricksGame, events: &[Event], deeds: &mut Vec<Deed>) {
        if events.is_empty() {
            return;
        }
        let (field, has) = (game.playfield(), |event| events.contains(&event));
        let hits = || {
            events.iter().filter_map(|event| match event {
                Event::BrickStruck(hit) if hit.result != HitResult::Withstood => Some(hit),
                _ => None,
            })
        };
        let is_lone_ball = field.balls().len() == 1 && field.lasers().is_empty();
        let is_back = has(Event::PaddleHit) || has(Event::Released) || !is_lone_ball;
        self.rally = if is_back { 0 } else { self.rally + u32::from(hits().next().is_some()) };

        if events.iter().any(|event| matches!(event, Event::LifeLost(_) | Event::Overrun)) {
            deeds.push(Deed::LifeLost);
        }
        if has(Event::LevelCleared) {
            deeds.push(Deed::LevelCleared);
        }
        let has_caught = events.iter().any(|event| matches!(event, Event::PowerUpCaught(_)));
        let running = || distinct(field.powers().timers().iter(), |timer| timer.power_up).len();
        let is_tours_last = game.set().id == TOUR.id && game.level() + 1 == game.set().levels.len();
        let has_beaten = |boss| has(Event::BossBeaten(boss));
        deeds.extend(Deed::feats_among([
            (&CHAIN_REACTION, hits().filter(|it| it.link > 0).count() >= BRICKS_IN_A_BLAST - 1),
            (&ON_THE_EDGE, has(Event::PaddleHit) && was_saved_by_the_tip(game)),
            (&JUGGLER, field.balls().len() >= JUGGLED_BALLS),
            (&SCRAP_METAL, hits().any(|it| it.was == Brick::Steel)),
            (&OVER_THE_TOP, self.rally >= HITS_IN_A_RALLY),
            (&FULL_HOUSE, has_caught && running() >= POWER_UPS_AT_ONCE),
            (&HIGH_ROLLER, has(Event::ComboRose(Multiplier::HIGHEST))),
            (&SAUCER_DOWN, has(Event::UfoDestroyed) || has_beaten(BossKind::Mothership)),
            (&CRAB_SUPPER, has_beaten(BossKind::KingCrab)),
            (&LIGHTS_OUT, has_beaten(BossKind::Phantom)),
            (&RINGMASTER, has(Event::LevelCleared) && is_tours_last),
        ]));
    }
}
