//! The wrapper around every binary file: a magic, a checksum, a format version, then bincode.
//!
//! The wrapper is the same in every version, so a newer file can be told from a damaged one.

use anyhow::{Result, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub const MOST_BYTES: usize = 96 << 20;
/// bincode counts decoded sizes, and a number stored in one byte can count as eight.
const MOST_DECODED: usize = 8 * MOST_BYTES;

pub type Magic = [u8; 8];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u32);

/// Why a file's contents cannot be used.
#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    Damaged(&'static str),
    Newer(Version),
}

fn config() -> impl bincode::config::Config {
    bincode::config::standard().with_limit::<MOST_DECODED>()
}

pub fn seal(magic: Magic, version: Version, contents: &impl Serialize) -> Result<Vec<u8>> {
    let mut checked = version.0.to_le_bytes().to_vec();
    bincode::serde::encode_into_std_write(contents, &mut checked, config())?;
    let bytes = [&magic[..], &crc32fast::hash(&checked).to_le_bytes(), &checked].concat();
    // Encoding ignores the limit, and would write a file that cannot be loaded.
    ensure!(bytes.len() <= MOST_BYTES, "the file would pass the limit of {} MiB", MOST_BYTES >> 20);
    Ok(bytes)
}

/// Checks the wrapper and returns what is inside, if its version is `newest` or older.
pub fn open(magic: Magic, newest: Version, bytes: &[u8]) -> Result<(Version, &[u8]), Refusal> {
    let cut = || Refusal::Damaged("it is cut short");
    let (found, rest) = bytes.split_first_chunk::<8>().ok_or_else(cut)?;
    if *found != magic {
        return Err(Refusal::Damaged("it is another kind of file"));
    }
    let (checksum, checked) = rest.split_first_chunk().ok_or_else(cut)?;
    let (version, payload) = checked.split_first_chunk().ok_or_else(cut)?;
    let version = Version(u32::from_le_bytes(*version));
    let too_large = bytes.len() > MOST_BYTES;
    let intact = crc32fast::hash(checked) == u32::from_le_bytes(*checksum);
    // A later version may have a higher limit, and then not all of its file was read.
    if version > newest && (intact || too_large) {
        Err(Refusal::Newer(version))
    } else if too_large {
        Err(Refusal::Damaged("it is larger than the limit"))
    } else if intact {
        Ok((version, payload))
    } else {
        Err(Refusal::Damaged("its checksum is wrong"))
    }
}

pub fn decode<T: DeserializeOwned>(payload: &[u8]) -> Result<T, Refusal> {
    match bincode::serde::decode_from_slice(payload, config()) {
        Ok((contents, used)) if used == payload.len() => Ok(contents),
        _ => Err(Refusal::Damaged("its contents make no sense")),
    }
}
