//! The link that brings a friend to a room, such as `http://192.168.1.20:7777/#k7m2-x9q4t-w3bde`.
//!
//! The secret is after the `#`, which a browser sends to no server.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Crockford's digits, which leave out the letters that are mistaken for others.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const BITS_PER_DIGIT: u32 = 5;
const ROOM_DIGITS: u32 = 4;
const HALF_SECRET_DIGITS: u32 = 5;
/// How many of a standing invitation's last bits check the rest.
const CHECK_BITS: u32 = 2 * BITS_PER_DIGIT;
const LONGEST_SITE: usize = 200;

/// What a proxy and a log know a room by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomId(u64);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Secret(u64);

/// All that tells one room from another, and admits to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Invitation {
    pub room: RoomId,
    pub secret: Secret,
}

/// A host's page, such as `https://fair.example/party/`. It ends in a slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site(String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub site: Site,
    pub invitation: Invitation,
}

fn read_digits(text: &str, count: u32) -> Option<u64> {
    let mut number = 0;
    for typed in text.bytes() {
        let meant = match typed.to_ascii_lowercase() {
            b'o' => b'0',
            b'i' | b'l' => b'1',
            other => other,
        };
        number = number << BITS_PER_DIGIT | DIGITS.iter().position(|&it| it == meant)? as u64;
    }
    (text.len() == count as usize).then_some(number)
}

fn in_digits(number: u64, count: u32) -> String {
    let digit = |place| DIGITS[(number >> (place * BITS_PER_DIGIT)) as usize % DIGITS.len()];
    (0..count).rev().map(digit).map(char::from).collect()
}

fn random_digits(count: u32) -> u64 {
    rand::random::<u64>() >> (u64::BITS - count * BITS_PER_DIGIT)
}

impl RoomId {
    pub fn parse(text: &str) -> Option<Self> {
        read_digits(text, ROOM_DIGITS).map(Self)
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&in_digits(self.0, ROOM_DIGITS))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Secret")
    }
}

impl Invitation {
    pub fn random() -> Self {
        loop {
            let secret = Secret(random_digits(2 * HALF_SECRET_DIGITS));
            let drawn = Self { room: RoomId(random_digits(ROOM_DIGITS)), secret };
            if !drawn.is_standing() {
                return drawn;
            }
        }
    }

    /// A standing invitation opens its room on whichever open host a proxy sends it to.
    /// Its last two digits check the rest, so that a slip in typing it opens none.
    pub fn made_standing(self) -> Self {
        let kept = self.secret.0 >> CHECK_BITS;
        let check = crc32fast::hash(&[self.room.0.to_le_bytes(), kept.to_le_bytes()].concat());
        Self { secret: Secret(kept << CHECK_BITS | u64::from(check % (1 << CHECK_BITS))), ..self }
    }

    pub fn is_standing(self) -> bool {
        self == self.made_standing()
    }

    fn parse(text: &str) -> Option<Self> {
        let [room, high, low] = Vec::from_iter(text.splitn(4, '-')).try_into().ok()?;
        let half = |text| read_digits(text, HALF_SECRET_DIGITS);
        let secret = Secret(half(high)? << (HALF_SECRET_DIGITS * BITS_PER_DIGIT) | half(low)?);
        Some(Self { room: RoomId::parse(room)?, secret })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = in_digits(self.secret.0, 2 * HALF_SECRET_DIGITS);
        let (high, low) = digits.split_at(HALF_SECRET_DIGITS as usize);
        write!(formatter, "{}-{high}-{low}", self.room)
    }
}

impl Site {
    /// Reads an address as a person types it. With no scheme it is plain HTTP.
    pub fn parse(text: &str) -> Option<Self> {
        let (scheme, rest) = text.split_once("://").unwrap_or(("http", text));
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let (scheme, authority) = (scheme.to_ascii_lowercase(), authority.to_ascii_lowercase());
        let is_made_of = |text: &str, marks: &str| {
            text.chars().all(|it| it.is_ascii_alphanumeric() || marks.contains(it))
        };
        let is_sound = matches!(scheme.as_str(), "http" | "https")
            && authority.starts_with(|first: char| first.is_ascii_alphanumeric() || first == '[')
            && is_made_of(&authority, ".-_:[]")
            && is_made_of(path, ".-_~/%")
            && text.len() <= LONGEST_SITE;
        // A browser leaves the usual port out of the origin that it sends.
        let usual_port = if scheme == "https" { ":443" } else { ":80" };
        let authority = authority.strip_suffix(usual_port).unwrap_or(&authority);
        let address = format!("{scheme}://{authority}/{path}");
        is_sound.then(|| Self(format!("{}/", address.trim_end_matches('/'))))
    }

    /// The scheme, the host and the port, as a browser sends them.
    pub fn origin(&self) -> &str {
        let (end, _) = self.0.match_indices('/').nth(2).expect("a site ends in a slash");
        &self.0[..end]
    }

    pub fn socket_of(&self, room: RoomId) -> String {
        format!("{}party/{room}", self.0.replacen("http", "ws", 1))
    }
}

impl fmt::Display for Site {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl Link {
    /// Finds a link among other words. One that is only the part from its `#` on is for `own_site`.
    pub fn in_text(text: &str, own_site: Option<&Site>) -> Option<Self> {
        text.split_whitespace().find_map(|word| {
            let is_part_of_it = |it: char| it.is_ascii_alphanumeric() || "#[".contains(it);
            let (site, invitation) = word.trim_matches(|it| !is_part_of_it(it)).split_once('#')?;
            // A messenger may add a query of its own.
            let site = match site.split('?').next()? {
                "" => own_site?.clone(),
                site => Site::parse(site)?,
            };
            Some(Self { site, invitation: Invitation::parse(invitation)? })
        })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}#{}", self.site, self.invitation)
    }
}
