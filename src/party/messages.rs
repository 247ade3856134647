//! What a host and a guest say to each other. Any change here needs a new [`PROTOCOL`].

use std::cmp::Ordering;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Parting, Secret};
use crate::catalogue::{Catalogue, Game};
use crate::core::{Control, Input, Seat, Ticks};
use crate::store::{Initials, StoredRun, decode_message, encode_message};

const MAGIC: &[u8; 4] = b"PXCP";
const PROTOCOL: u16 = 1;
pub const MOST_MEMBERS: usize = 8;

/// A time on some steady clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Millis(pub u64);

impl Millis {
    pub fn of(time: Duration) -> Self {
        Self(time.as_millis() as u64)
    }

    pub fn duration(self) -> Duration {
        Duration::from_millis(self.0)
    }
}

/// What a guest reclaims its seat with. It makes one up for each room, and tells only the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ContestId(pub u32);

/// One of a contest's runs. A shared board has one, and a race one for each entrant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LaneId(pub u8);

impl LaneId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A member's colour, which no other in the room has. It is below [`MOST_MEMBERS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Badge(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checksum(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Person,
    /// It never leads.
    Pilot,
    /// It leads, unless another has begun to.
    LeadingPilot,
}

/// A guest's first message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub secret: Secret,
    pub token: Token,
    /// With none, the host gives one.
    pub name: Option<Initials>,
    pub role: Role,
    /// Whether the guest means to open this room.
    pub opens: bool,
}

/// The magic, the protocol and the sum of the games' rules numbers, which only ever grows.
/// This much of a first message is the same in every version, and sorts as versions do.
fn preamble(games: Catalogue) -> Vec<u8> {
    let rules: u32 = games.iter().map(|game| game.rules_version.0).sum();
    [&MAGIC[..], &PROTOCOL.to_be_bytes(), &rules.to_be_bytes()].concat()
}

impl Hello {
    pub fn encode(&self, games: Catalogue) -> Vec<u8> {
        [preamble(games), encode_message(self)].concat()
    }

    pub fn decode(bytes: &[u8], games: Catalogue) -> Result<Self, Parting> {
        let own = preamble(games);
        let parts = if bytes.starts_with(MAGIC) { bytes.split_at_checked(own.len()) } else { None };
        let (theirs, rest) = parts.ok_or(Parting::Garbled)?;
        match theirs.cmp(&own) {
            Ordering::Less => Err(Parting::GuestIsOlder),
            Ordering::Greater => Err(Parting::HostIsOlder),
            Ordering::Equal => decode_message::<Self>(rest)
                .filter(|hello| hello.name.is_none_or(is_a_name))
                .ok_or(Parting::Garbled),
        }
    }
}

pub fn is_a_name(Initials(letters): Initials) -> bool {
    letters.iter().all(|&letter| letter == Initials::BLANK || Initials::allows(letter))
}

/// An input in one byte. From the top: four bits of control, two of seat, down, and by a guest's hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stroke(u8);

/// Options are settled before a contest, so their keys are no controls here.
fn controls(game: &Game) -> impl Iterator<Item = Control> {
    game.all_controls().filter(|control| !matches!(control, Control::Change(_)))
}

impl Stroke {
    pub fn of(input: Input, is_by_hand: bool, game: &Game) -> Option<Self> {
        let control = controls(game).position(|it| it == input.control)? as u8;
        let flags = u8::from(input.is_down) << 1 | u8::from(is_by_hand);
        Some(Self(control << 4 | input.seat.0 << 2 | flags))
    }

    /// `None` if the game has no such seat or control.
    pub fn input(self, game: &Game) -> Option<Input> {
        let control = controls(game).nth(usize::from(self.0 >> 4))?;
        let input = Input { seat: self.seat(), control, is_down: self.0 & 2 != 0 };
        (input.seat.0 < game.controls.seats).then_some(input)
    }

    pub fn seat(self) -> Seat {
        Seat(self.0 >> 2 & 3)
    }

    /// Whether a guest sent it. The rest are those of the host's pilots.
    pub fn is_by_hand(self) -> bool {
        self.0 & 1 != 0
    }
}

/// Strokes, each with the number of ticks that come before it.
pub type Strokes = Vec<(Ticks, Stroke)>;

/// A [`super::Pick`] as it travels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SentPick {
    /// A run with no input.
    pub run: Box<StoredRun>,
    pub keeps_seed: bool,
    pub limit: Ticks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToHost {
    Ping(Millis),
    /// New strokes, and the tick before which the guest will send no more.
    Play {
        contest: ContestId,
        strokes: Strokes,
        reached: Ticks,
    },
    /// The player is not looking, so a pilot should steer until the next stroke.
    StepAway,
    /// The guest has the whole of a contest that is over.
    Seen(ContestId),
    Rename(Initials),
    Leave,
    Order(Order),
}

/// What only the leader may ask.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    Pick(SentPick),
    /// Starts what has been picked, or else picks this and starts it.
    Start(Option<SentPick>),
    Stop,
    Lock(bool),
    Remove(MemberId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToGuest {
    /// With `has_contest`, one follows.
    Welcome {
        id: MemberId,
        has_contest: bool,
    },
    Pong {
        asked: Millis,
        host_time: Millis,
    },
    Roster(Roster),
    /// What will be played next.
    Picked(SentPick),
    Refused(Refusal),
    /// A contest has begun. A guest who comes late gets this too, and then all the news so far.
    Begin(Begin),
    News(Vec<LaneNews>),
    /// The guest now has all the news so far. The host has taken so many of its strokes, up to this tick.
    UpToDate {
        strokes: u32,
        reached: Ticks,
    },
    /// The seats of guests that a pilot is steering for.
    StandIns(Vec<Seat>),
    End(Verdict),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub members: Vec<MemberCard>,
    pub leader: Option<MemberId>,
    pub is_locked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MemberCard {
    pub id: MemberId,
    pub name: Initials,
    pub badge: Badge,
    pub wins: u32,
    pub is_away: bool,
}

impl MemberCard {
    pub fn is_sound(&self) -> bool {
        is_a_name(self.name) && usize::from(self.badge.0) < MOST_MEMBERS
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    NotLeader,
    CameFirst,
    Unplayable,
    TooLarge,
    OwnLevels,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Begin {
    pub id: ContestId,
    pub pick: SentPick,
    /// The guests who play, in the order of their seats or their lanes.
    pub entrants: Vec<MemberCard>,
    pub host_time: Millis,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LaneNews {
    pub lane: LaneId,
    /// These are settled, even those that lie ahead of `confirmed`.
    pub strokes: Strokes,
    /// No more strokes will come before this tick.
    pub confirmed: Ticks,
    /// The host's checksum at that tick.
    pub checksum: Option<Checksum>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub closure: Closure,
    pub winners: Vec<MemberId>,
}

/// What brought a contest to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Closure {
    PlayedOut,
    TimeUp,
    Stopped,
}
