//! A code: a recording or a level set as one line of text, for a chat or an address.
//!
//! Its bytes are a few parts, each deflated apart so that like stands with like.

mod deflate;
pub(super) mod text;

use anyhow::{Result, ensure};

use self::deflate::{Fault, deflate, inflate};
use super::envelope::{from_bytes, to_bytes};
use super::{DecodeError, LevelSource, StoredRun};
use crate::levels;
use crate::text::text;

const RUN: char = 'R';
const LEVELS: char = 'L';
/// All that a code holds, once inflated: the largest level file, and room for its name.
const MOST_INFLATED: usize = levels::MOST_BYTES + 1024;
/// Room for the longest code, with spaces in it and words around it.
pub(super) const MOST_TEXT: usize = 2 * MOST_INFLATED;

/// What a code holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Shareable {
    Run(Box<StoredRun>),
    Levels(LevelSource),
}

impl Shareable {
    pub fn to_code(&self) -> Result<String> {
        let (kind, parts) = self.parts()?;
        code_of(kind, &parts)
    }

    /// The letter for the code's kind, and the parts that are deflated.
    pub fn parts(&self) -> Result<(char, Vec<Vec<u8>>)> {
        Ok(match self {
            Self::Run(run) => {
                let (gaps, places): (Vec<u32>, Vec<u16>) = run.inputs.iter().copied().unzip();
                let rest = StoredRun { inputs: Vec::new(), ..StoredRun::clone(run) };
                (RUN, vec![to_bytes(&rest)?, to_bytes(&gaps)?, to_bytes(&places)?])
            }
            Self::Levels(LevelSource { name, bytes }) => {
                (LEVELS, vec![name.clone().into(), bytes.clone()])
            }
        })
    }

    /// The code in a link, or among other words. `None` if there is none.
    pub fn in_text(text: &str) -> Option<Result<Self, DecodeError>> {
        if text.len() > MOST_TEXT {
            return Some(Err(too_large()));
        }
        Some(text::read(text)?.and_then(|(kind, bytes)| Self::decode(kind, &bytes)))
    }

    fn decode(kind: char, bytes: &[u8]) -> Result<Self, DecodeError> {
        match kind {
            RUN => {
                let [rest, gaps, places] = unpack(bytes)?;
                let rest: StoredRun = from_bytes(&rest).ok_or_else(malformed)?;
                let columns = from_bytes::<Vec<u32>>(&gaps).zip(from_bytes::<Vec<u16>>(&places));
                let (gaps, places) = columns
                    .filter(|(gaps, places)| gaps.len() == places.len())
                    .ok_or_else(malformed)?;
                Ok(Self::Run(
                    StoredRun { inputs: gaps.into_iter().zip(places).collect(), ..rest }.into(),
                ))
            }
            LEVELS => {
                let [name, bytes] = unpack(bytes)?;
                Ok(Self::Levels(LevelSource::new(&String::from_utf8_lossy(&name), bytes)))
            }
            _ => Err(DecodeError::Newer(format!("a code of kind {kind}"))),
        }
    }
}

/// The code for some parts, each of which follows its length in three bytes.
pub fn code_of(kind: char, parts: &[Vec<u8>]) -> Result<String> {
    let size: usize = parts.iter().map(Vec::len).sum();
    ensure!(
        size <= MOST_INFLATED,
        text!("it is too large for a code, which holds 4 MiB; send its file")
    );
    let packed = parts.iter().flat_map(|part| {
        let deflated = deflate(part);
        [&deflated.len().to_le_bytes()[..3], &deflated].concat()
    });
    Ok(text::write(kind, &Vec::from_iter(packed)))
}

fn unpack<const N: usize>(mut bytes: &[u8]) -> Result<[Vec<u8>; N], DecodeError> {
    let (mut parts, mut room) = ([const { Vec::new() }; N], MOST_INFLATED);
    for part in &mut parts {
        let (&[low, middle, high], rest) = bytes.split_first_chunk().ok_or_else(malformed)?;
        let length = u32::from_le_bytes([low, middle, high, 0]) as usize;
        let (deflated, rest) = rest.split_at_checked(length).ok_or_else(malformed)?;
        *part = inflate(deflated, room).map_err(|fault| match fault {
            Fault::TooLarge => too_large(),
            Fault::Broken => malformed(),
        })?;
        (bytes, room) = (rest, room - part.len());
    }
    bytes.is_empty().then_some(parts).ok_or_else(malformed)
}

fn malformed() -> DecodeError {
    DecodeError::Damaged(text!("its contents are not those of a code"))
}

fn too_large() -> DecodeError {
    DecodeError::Damaged(text!("it holds more than the limit of 4 MiB"))
}
