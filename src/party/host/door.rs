//! The host's door: which lines it takes, and which room a link leads to.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::Duration;

use super::Tenure;
use crate::party::limits::{LINES_PER_ADDRESS, MOST_LINES, MOST_ROOMS, ROOMS_PER_ADDRESS};
use crate::party::{Invitation, Parting};

/// What a wrong link or a new room costs an address, and how much it may owe before it must wait.
const FINE: Duration = Duration::from_secs(1);
const CREDIT: Duration = Duration::from_secs(5);
/// Each return is sent a whole contest, so those are paced too.
const ENTRY_FEE: Duration = Duration::from_millis(100);
const SPARE_LINES: usize = 24;

/// Whom limits are counted for: an IPv4 address, or the IPv6 network that one household has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Caller(IpAddr);

impl Caller {
    pub fn at(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) if !address.is_loopback() => {
                Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()
            }
            address => address,
        })
    }

    pub fn is_local(self) -> bool {
        self.0.is_loopback()
    }
}

/// Counts the connections that are open.
#[derive(Default)]
pub struct Turnstile {
    open: HashMap<Caller, usize>,
    all: usize,
}

impl Turnstile {
    /// Whether those who have entered are within the limits.
    pub fn is_within_limits(&self, caller: Caller) -> bool {
        let own = self.open.get(&caller).copied().unwrap_or(0);
        self.all <= MOST_LINES && (caller.is_local() || own <= LINES_PER_ADDRESS)
    }

    /// Says whether there is room. A few more than the limits get in, to be told that there is none.
    pub fn enter(&mut self, caller: Caller) -> bool {
        let own = self.open.get(&caller).copied().unwrap_or(0);
        let has_room = self.all < MOST_LINES + SPARE_LINES
            && (caller.is_local() || own < LINES_PER_ADDRESS + SPARE_LINES);
        if has_room {
            self.open.insert(caller, own + 1);
            self.all += 1;
        }
        has_room
    }

    pub fn leave(&mut self, caller: Caller) {
        self.all -= 1;
        if let Some(own @ 2..) = self.open.remove(&caller) {
            self.open.insert(caller, own - 1);
        }
    }
}

/// `R` is how the platform reaches a room.
pub struct Door<R> {
    own: Invitation,
    /// Whether visitors may open rooms.
    is_open: bool,
    /// Each room, with the visitor who opened it.
    rooms: HashMap<Invitation, (R, Option<Caller>)>,
    /// When each caller who owes anything will have paid.
    debts: HashMap<Caller, Duration>,
}

impl<R: Clone> Door<R> {
    pub fn new(own: Invitation, is_open: bool) -> Self {
        Self { own, is_open, rooms: HashMap::new(), debts: HashMap::new() }
    }

    /// How long a caller must wait before any link is looked at. A right one waits too, or the wait
    /// itself would tell a guesser.
    pub fn wait_for(&self, caller: Caller, now: Duration) -> Duration {
        self.debts.get(&caller).map_or(Duration::ZERO, |paid| paid.saturating_sub(now + CREDIT))
    }

    /// The room that an invitation leads to. `open` makes one, if it must be made.
    pub fn knock(
        &mut self,
        caller: Caller,
        (invitation, opens): (Invitation, bool),
        now: Duration,
        open: impl FnOnce(Tenure) -> R,
    ) -> Result<R, Parting> {
        if let Some((room, _)) = self.rooms.get(&invitation) {
            let room = room.clone();
            self.charge(caller, if caller.is_local() { Duration::ZERO } else { ENTRY_FEE }, now);
            return Ok(room);
        }
        let tenure = self.tenure_for(caller, invitation, opens);
        if tenure.is_err() || !caller.is_local() {
            self.charge(caller, FINE, now);
        }
        let room = open(tenure?);
        self.rooms.insert(invitation, (room.clone(), (invitation != self.own).then_some(caller)));
        Ok(room)
    }

    fn tenure_for(
        &self,
        caller: Caller,
        invitation: Invitation,
        opens: bool,
    ) -> Result<Tenure, Parting> {
        let own_rooms = self.rooms.values().filter(|(_, opener)| *opener == Some(caller)).count();
        let has_enough = !caller.is_local() && own_rooms >= ROOMS_PER_ADDRESS;
        match (self.is_open, opens) {
            _ if invitation == self.own => Ok(Tenure::HostsOwn),
            (false, true) => Err(Parting::NotOpen),
            (false, false) => Err(Parting::WrongLink),
            (true, false) if !invitation.is_standing() => Err(Parting::WrongLink),
            _ if has_enough => Err(Parting::TooManyRooms),
            _ if self.rooms.len() >= MOST_ROOMS => Err(Parting::Busy),
            _ => Ok(Tenure::Visitors),
        }
    }

    fn charge(&mut self, caller: Caller, cost: Duration, now: Duration) {
        // Clearing only when the map is about to grow keeps the cost of a knock even.
        if self.debts.len() == self.debts.capacity() {
            self.debts.retain(|_, paid| *paid > now);
        }
        let paid = self.debts.entry(caller).or_default();
        *paid = now.max(*paid) + cost;
    }

    pub fn forget(&mut self, invitation: Invitation) {
        self.rooms.remove(&invitation);
    }
}
