//! The bytes of a `.rec` file. A released version's structs are frozen: a change is a new module.

mod v1;
mod v1_levels;

use anyhow::{Result, ensure};

use super::Recording;
use super::envelope::{Kind, Refusal, Version};
use crate::games::RULES_VERSION;

pub const KIND: Kind =
    Kind { magic: *b"PXCRECRD", noun: "recording", newest: Version(1), most_bytes: 16 << 20 };

pub fn encode(recording: &Recording) -> Result<Vec<u8>> {
    ensure!(recording.length <= Recording::LONGEST, "the run is longer than the limit of 24 hours");
    KIND.seal(&(RULES_VERSION, v1::Run::from(recording)))
}

pub fn decode(bytes: &[u8]) -> Result<Recording, Refusal> {
    let (_, payload) = KIND.open(bytes)?;
    let (rules, run): (u32, v1::Run) = KIND.decode(payload)?;
    match rules {
        RULES_VERSION => run.revive(),
        0 => Err("rules version 0"),
        newer => return Err(Refusal::Newer(format!("rules {newer}"))),
    }
    .map_err(|what| Refusal::Damaged(format!("its contents are impossible: {what}")))
}
