//! The wrapper around every binary file: a magic, a checksum, a format version, then bincode.
//!
//! The wrapper is the same in every version, so a newer file can be told from a damaged one.

use std::fmt;
use std::marker::PhantomData;
use std::path::Path;

use anyhow::{Result, ensure};
use bincode::serde::decode_from_slice;
use serde::de::{DeserializeOwned, Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::Files;
use super::files::with_suffix;
use crate::levels;
use crate::text::{Message, Text, text};

/// bincode counts decoded sizes, in which a number that is stored in one byte can count as eight.
/// This is above what any file within its own limit can need, and stops a bad length short.
const MOST_DECODED: usize = 768 << 20;
/// No code is larger than this, and hardly any file.
const SMALL: usize = 4 << 20;

/// The magic, the checksum and the version.
pub const HEADER_BYTES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FormatVersion(pub u32);

impl FormatVersion {
    pub const FIRST: Self = Self(1);
    /// The format that is written.
    pub const NEWEST: Self = Self(2);
}

/// One kind of binary file.
pub struct FileKind {
    pub magic: [u8; 8],
    /// What such a file is, as in `it is not a recording`.
    pub noun: Message,
    pub most_bytes: usize,
}

/// Why a file's contents cannot be used.
#[derive(Debug, PartialEq, Eq)]
pub enum DecodeError {
    Damaged(Text),
    /// What is newer, such as `format 3`.
    Newer(String),
}

impl fmt::Display for DecodeError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(formatter)
    }
}

impl std::error::Error for DecodeError {}

impl DecodeError {
    pub fn text(&self) -> Text {
        match self {
            Self::Damaged(cause) => cause.clone(),
            // Translators: This and the next are causes, which follow a file's name and a colon.
            Self::Newer(what) => text!(
                "it is from a newer version of the game ({what}) and is left untouched",
                what = Text::verbatim(what.clone())
            ),
        }
    }

    /// The error for contents that no version of the game would write.
    pub fn impossible(what: &str) -> Self {
        Self::Damaged(text!(
            "its contents are impossible: {what}",
            what = Text::verbatim(what.to_owned())
        ))
    }

    /// The error for a name that only a newer version of the game can have written.
    pub fn unknown(what: &str, name: &str) -> Self {
        Self::Newer(format!("{what} {:?}", name.chars().take(40).collect::<String>()))
    }
}

fn config<const LIMIT: usize>() -> impl bincode::config::Config {
    bincode::config::standard().with_limit::<LIMIT>()
}

/// Encodes with no wrapper, for a code, which has its own.
pub fn to_bytes(contents: &impl Serialize) -> Result<Vec<u8>> {
    Ok(bincode::serde::encode_to_vec(contents, config::<MOST_DECODED>())?)
}

pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    // bincode sets aside as much as a length claims, and a phone has not that of the largest file.
    let decoded = match bytes.len() {
        ..=SMALL => decode_from_slice(bytes, config::<{ 8 * SMALL }>()),
        _ => decode_from_slice(bytes, config::<MOST_DECODED>()),
    };
    let (contents, used) = decoded.ok()?;
    (used == bytes.len()).then_some(contents)
}

impl FileKind {
    pub fn limit(&self) -> Text {
        Text::verbatim(match self.most_bytes >> 20 {
            0 => format!("{} KiB", self.most_bytes >> 10),
            mebibytes => format!("{mebibytes} MiB"),
        })
    }

    pub fn seal(&self, contents: &impl Serialize) -> Result<Vec<u8>> {
        let mut checked = FormatVersion::NEWEST.0.to_le_bytes().to_vec();
        bincode::serde::encode_into_std_write(contents, &mut checked, config::<MOST_DECODED>())?;
        let bytes = [&self.magic[..], &crc32fast::hash(&checked).to_le_bytes(), &checked].concat();
        // Encoding ignores the limit, and would write a file that cannot be loaded.
        ensure!(
            bytes.len() <= self.most_bytes,
            "the file would pass the limit of {}",
            self.limit()
        );
        Ok(bytes)
    }

    /// Checks the wrapper and returns what is inside, if this version of the game knows its format.
    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<(FormatVersion, &'a [u8]), DecodeError> {
        let damaged = DecodeError::Damaged;
        if bytes.is_empty() {
            return Err(damaged(text!("it is empty")));
        }
        if !bytes.iter().zip(self.magic).all(|(&found, wanted)| found == wanted) {
            return Err(damaged(text!("it is not a {kind}", kind = self.noun)));
        }
        let header = bytes.get(self.magic.len()..).and_then(|rest| {
            let (checksum, checked) = rest.split_first_chunk()?;
            Some((u32::from_le_bytes(*checksum), checked, checked.split_first_chunk()?))
        });
        let (checksum, checked, (version, payload)) =
            header.ok_or_else(|| damaged(text!("it is cut short")))?;
        let version = FormatVersion(u32::from_le_bytes(*version));
        let (too_large, intact) =
            (bytes.len() > self.most_bytes, crc32fast::hash(checked) == checksum);
        // A later version may have a higher limit, and then not all of its file was read.
        if version > FormatVersion::NEWEST && (intact || too_large) {
            Err(DecodeError::Newer(format!("format {}", version.0)))
        } else if too_large {
            Err(damaged(text!("it is larger than the limit of {size}", size = self.limit())))
        } else if !intact {
            Err(damaged(text!("it is cut short or altered: its checksum is wrong")))
        } else if version == FormatVersion(0) {
            Err(damaged(text!("its format version is 0")))
        } else {
            Ok((version, payload))
        }
    }

    pub fn decode<T: DeserializeOwned>(&self, payload: &[u8]) -> Result<T, DecodeError> {
        from_bytes(payload).ok_or_else(|| self.malformed())
    }

    /// Reads the first values of a file, without looking at the rest or at its checksum.
    pub fn peek<T: DeserializeOwned>(&self, start: &[u8]) -> Option<(FormatVersion, T)> {
        let (header, payload) = start.split_first_chunk::<HEADER_BYTES>()?;
        let version =
            FormatVersion(u32::from_le_bytes(*header.strip_prefix(&self.magic)?.last_chunk()?));
        Some((version, decode_from_slice(payload, config::<SMALL>()).ok()?.0))
    }

    /// Writes a file. One in an older format that it replaces is first kept as `beside.v1`.
    pub fn replace(&self, files: &Files, path: &Path, beside: &Path, bytes: &[u8]) -> Result<()> {
        let start = files.read_if_present(path, HEADER_BYTES)?.unwrap_or_default();
        if let Some((version, ())) = self.peek(&start)
            && version < FormatVersion::NEWEST
        {
            let old = files.read(path, self.most_bytes)?;
            let name = |number| match number {
                1 => with_suffix(beside, &format!(".v{}", version.0)),
                _ => with_suffix(beside, &format!(".v{}-{number}", version.0)),
            };
            let mut copies = (1..).map(name).take_while(|copy| files.exists(copy));
            if !copies.any(|copy| files.holds(&copy, &old)) {
                files.write(&files.first_free(name), &old)?;
            }
        }
        files.write(path, bytes)
    }

    pub fn malformed(&self) -> DecodeError {
        DecodeError::Damaged(text!("its contents are not those of a {kind}", kind = self.noun))
    }
}

/// Reads a list of levels. One can take a few bytes on disk and a hundred in memory, so the count is
/// checked first.
pub fn within_the_level_limit<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    struct Items<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Items<T> {
        type Value = Vec<T>;

        fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
            formatter.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T>, A::Error> {
            if items.size_hint().is_none_or(|count| count > levels::MOST_LEVELS) {
                return Err(A::Error::custom("too many items"));
            }
            std::iter::from_fn(|| items.next_element().transpose()).collect()
        }
    }

    deserializer.deserialize_seq(Items(PhantomData))
}
