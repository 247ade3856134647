//! The wrapper around every binary file: a magic, a checksum, a format version, then bincode.
//!
//! The wrapper is the same in every version, so a newer file can be told from a damaged one.

use std::fmt;

use anyhow::{Result, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// bincode counts decoded sizes, in which a number that is stored in one byte can count as eight.
/// This is above what any file within its own limit can need, and stops a bad length short.
const MOST_DECODED: usize = 768 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u32);

/// One kind of binary file.
pub struct Kind {
    pub magic: [u8; 8],
    pub noun: &'static str,
    pub newest: Version,
    pub most_bytes: usize,
}

/// Why a file's contents cannot be used.
#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    Damaged(String),
    /// What is newer, such as `format 2`.
    Newer(String),
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged(cause) => formatter.write_str(cause),
            Self::Newer(what) => write!(
                formatter,
                "it is from a newer version of the game ({what}) and is left untouched"
            ),
        }
    }
}

impl std::error::Error for Refusal {}

fn config() -> impl bincode::config::Config {
    bincode::config::standard().with_limit::<MOST_DECODED>()
}

impl Kind {
    fn limit(&self) -> String {
        match self.most_bytes >> 20 {
            0 => format!("the limit of {} KiB", self.most_bytes >> 10),
            mebibytes => format!("the limit of {mebibytes} MiB"),
        }
    }

    pub fn seal(&self, contents: &impl Serialize) -> Result<Vec<u8>> {
        let mut checked = self.newest.0.to_le_bytes().to_vec();
        bincode::serde::encode_into_std_write(contents, &mut checked, config())?;
        let bytes = [&self.magic[..], &crc32fast::hash(&checked).to_le_bytes(), &checked].concat();
        // Encoding ignores the limit, and would write a file that cannot be loaded.
        ensure!(bytes.len() <= self.most_bytes, "the file would pass {}", self.limit());
        Ok(bytes)
    }

    /// Checks the wrapper and returns what is inside, if this version of the game knows its format.
    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<(Version, &'a [u8]), Refusal> {
        let damaged = |cause: &str| Refusal::Damaged(cause.into());
        if !bytes.iter().zip(self.magic).all(|(&found, wanted)| found == wanted) {
            return Err(damaged(&format!("it is not a {}", self.noun)));
        }
        let header = bytes.get(self.magic.len()..).and_then(|rest| {
            let (checksum, checked) = rest.split_first_chunk()?;
            Some((u32::from_le_bytes(*checksum), checked, checked.split_first_chunk()?))
        });
        let (checksum, checked, (version, payload)) =
            header.ok_or_else(|| damaged("it is cut short"))?;
        let version = Version(u32::from_le_bytes(*version));
        let (too_large, intact) =
            (bytes.len() > self.most_bytes, crc32fast::hash(checked) == checksum);
        // A later version may have a higher limit, and then not all of its file was read.
        if version > self.newest && (intact || too_large) {
            Err(Refusal::Newer(format!("format {}", version.0)))
        } else if too_large {
            Err(damaged(&format!("it is larger than {}", self.limit())))
        } else if !intact {
            Err(damaged("it is cut short or altered: its checksum is wrong"))
        } else if version == Version(0) {
            Err(damaged("its format version is 0"))
        } else {
            Ok((version, payload))
        }
    }

    pub fn decode<T: DeserializeOwned>(&self, payload: &[u8]) -> Result<T, Refusal> {
        match bincode::serde::decode_from_slice(payload, config()) {
            Ok((contents, used)) if used == payload.len() => Ok(contents),
            _ => Err(self.nonsense()),
        }
    }

    pub fn nonsense(&self) -> Refusal {
        Refusal::Damaged(format!("its contents are not those of a {}", self.noun))
    }
}
