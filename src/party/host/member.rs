//! What a room knows of one of its guests.

use std::time::Duration;

use crate::party::limits::{Allowance, ticks_in};
use crate::party::messages::{MemberCard, Role, Token};

/// A guest may send a message a tick, and this many at once.
const MESSAGE_BURST: u32 = 1200;
/// A newcomer has less, or leaving and joining again would get round the limit.
const FIRST_BURST: u32 = 400;
/// An order can have levels laid out, and so counts as this many more.
const ORDER_COST: u32 = 5;
/// A long message counts as one for each so many bytes.
const BYTES_PER_MESSAGE: usize = 256;
/// A leader who is away for longer hands the lead on, until they are back.
const LEADERS_LEAVE: Duration = Duration::from_secs(10);

/// One connection to a host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LineId(pub u64);

pub struct Member {
    pub card: MemberCard,
    pub token: Token,
    pub role: Role,
    pub line: Option<LineId>,
    /// When the guest was last heard, by the room's clock.
    pub heard_at: Duration,
    /// How many contests there had been when the guest last had a seat on a board.
    pub last_seated: u32,
    /// Whether the guest has not yet had the whole of the latest contest.
    pub is_owed_contest: bool,
    allowance: Allowance,
}

impl Member {
    pub fn new(card: MemberCard, token: Token, role: Role, now: Duration) -> Self {
        Self {
            card,
            token,
            role,
            line: None,
            heard_at: Duration::ZERO,
            last_seated: 0,
            is_owed_contest: false,
            allowance: Allowance::new(MESSAGE_BURST).starting_with(FIRST_BURST, ticks_in(now)),
        }
    }

    /// Says whether a message is within the guest's limit.
    pub fn may_send(&mut self, bytes: usize, now: Duration) -> bool {
        let cost = 1 + bytes / BYTES_PER_MESSAGE;
        self.allowance.spend(cost as u32, ticks_in(now))
    }

    pub fn may_order(&mut self, now: Duration) -> bool {
        self.allowance.spend(ORDER_COST, ticks_in(now))
    }

    pub fn may_lead(&self, now: Duration) -> bool {
        self.role != Role::Pilot && (self.line.is_some() || now < self.heard_at + LEADERS_LEAVE)
    }
}
