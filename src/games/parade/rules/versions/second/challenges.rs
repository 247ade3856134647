//! The challenges. Each shows off a way to build, and most the rare act that winning opens.

use crate::games::parade::rules::ActId::{self, *};
use crate::games::parade::rules::HouseRule::{self, *};
use crate::games::parade::rules::{ChallengeSpec, Stars};

const ONE: Stars = Stars(1);
const TWO: Stars = Stars(2);

const fn challenge(
    (id, opened_by): (&'static str, &'static str),
    (night, house, target_percent): (u32, HouseRule, u64),
    acts: &'static [(ActId, Stars)],
) -> ChallengeSpec {
    ChallengeSpec { id, night, acts, house, target_percent, opened_by }
}

#[rustfmt::skip]
pub const ALL: [ChallengeSpec; 10] = [
    challenge(("playing-with-fire", "opening-night"), (1, HotFloor, 70),
        &[(FireDancer, TWO), (FireworkMaker, ONE), (Rocketeer, ONE)]),
    challenge(("one-wheel", "opening-night"), (1, Pickpocket, 35),
        &[(Unicyclist, TWO), (SnakeCharmer, ONE), (Drummer, ONE)]),
    challenge(("feeding-time", "opening-night"), (1, TentPegs, 250),
        &[(FleaCircus, ONE), (PopcornVendor, ONE), (CandyflossSeller, ONE)]),
    challenge(("second-sight", "second-night"), (1, LightsOut, 45),
        &[(Elephant, ONE), (Sharpshooter, ONE), (Magician, ONE), (FortuneTeller, ONE)]),
    challenge(("double-act", "second-night"), (1, Critics, 45),
        &[(Dragon, ONE), (Ventriloquist, TWO), (Barker, ONE)]),
    challenge(("bear-garden", "second-night"), (2, GrowingPains, 40),
        &[(Elephant, TWO), (HoneyBear, ONE), (StiltWalker, ONE), (Strongman, TWO)]),
    challenge(("great-escape", "matinee"), (2, FickleCrowd, 12),
        &[(StuntRider, TWO), (TightropeWalker, ONE), (Tumbler, ONE), (EscapeArtist, TWO)]),
    challenge(("motley-crew", "matinee"), (2, StageFright, 12),
        &[(Mime, ONE), (KnifeThrower, TWO), (TattooedLady, TWO), (HumanPyramid, TWO), (Coach, ONE)]),
    challenge(("rush-hour", "matinee"), (2, Rush, 35),
        &[(WallOfDeath, TWO), (LionTamer, TWO), (HumanCannonball, ONE), (Sharpshooter, TWO)]),
    challenge(("all-stars", "evening"), (2, ShortSet, 800),
        &[(Whirlwind, ONE), (Inferno, ONE), (FlyingFoxes, ONE), (GrandFinale, ONE), (Mammoth, ONE), (BigBand, ONE)]),
];
