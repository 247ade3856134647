mod agreement;
mod stored;
mod titles;

use super::*;
use crate::core::{PilotName, Seed};
use crate::games;
use crate::store::{DecodeError, StoredRun};
use crate::testing::game;

/// A whole game by the fallible pilot.
pub fn recording_of(slug: &str, seed: u32) -> Recording {
    let plan = RunPlan::new(game(slug), game(slug).standard_setup());
    Simulation::new(&plan, PilotName::FALLIBLE, Seed(seed)).play_out()
}

fn encode(recording: &Recording) -> Vec<u8> {
    recording.to_stored().unwrap().encode().unwrap()
}

fn decode(bytes: &[u8]) -> Result<Recording, DecodeError> {
    Recording::from_stored(StoredRun::decode(bytes)?, games::ALL)
}
