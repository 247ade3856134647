//! Each room as a task of its own, so that a panic in one ends no other.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use tokio::sync::{mpsc, watch};
use tokio::time::{sleep, sleep_until};

use crate::catalogue::Catalogue;
use crate::core::Seed;
use crate::party::host::{Caller, Door, LineId, Outgoing, Room, Tenure, Turnstile};
use crate::party::limits::MOST_QUEUED;
use crate::party::messages::Hello;
use crate::party::{Invitation, Parting, Site};

/// A guest's messages wait in its own socket while this many wait for the room.
const INBOX: usize = 32;

pub enum RoomEvent {
    Arrived(LineId, Hello, mpsc::Sender<Outgoing>),
    Heard(LineId, Bytes),
    Lost(LineId, Parting),
}

pub type Inbox = mpsc::Sender<RoomEvent>;

/// What all of a host's tasks share.
pub struct Shared {
    pub games: Catalogue,
    /// Where a proxy publishes this host.
    pub public_site: Option<Site>,
    pub lines: Mutex<Turnstile>,
    /// It turns true when the host is to quit.
    pub quitting: watch::Sender<bool>,
    door: Mutex<Door<Inbox>>,
    began: Instant,
}

/// No lock is held while a room runs, so a panic there leaves all that they guard whole.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shared {
    pub fn new(games: Catalogue, door: Door<Inbox>, public_site: Option<Site>) -> Self {
        let (lines, quitting) = Default::default();
        Self { games, public_site, lines, quitting, door: door.into(), began: Instant::now() }
    }

    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    /// The room that an invitation leads to, once it is the caller's turn to ask.
    pub async fn find_room(
        self: &Arc<Self>,
        caller: Caller,
        invitation: Invitation,
        opens: bool,
    ) -> Result<Inbox, Parting> {
        let open = |tenure| {
            let (inbox, events) = mpsc::channel(INBOX);
            tokio::spawn(run_room(Listing(Arc::clone(self), invitation), tenure, events));
            inbox
        };
        loop {
            let wait = {
                let mut door = lock(&self.door);
                match door.wait_for(caller, self.now()) {
                    Duration::ZERO => {
                        return door.knock(caller, (invitation, opens), self.now(), open);
                    }
                    wait => wait,
                }
            };
            sleep(wait).await;
        }
    }
}

/// Takes a room off the door's list, however its task ends.
struct Listing(Arc<Shared>, Invitation);

impl Drop for Listing {
    fn drop(&mut self) {
        lock(&self.0.door).forget(self.1);
    }
}

type Outboxes = HashMap<LineId, mpsc::Sender<Outgoing>>;

async fn run_room(listing: Listing, tenure: Tenure, mut events: mpsc::Receiver<RoomEvent>) {
    let (shared, mut outboxes) = (&listing.0, Outboxes::new());
    let mut room = Room::new(shared.games, tenure, Seed(rand::random()), shared.now());
    let mut quitting = shared.quitting.subscribe();
    let mut batch = Vec::new();
    loop {
        // Every room wakes on one beat, so that the host as a whole wakes seldom.
        let pace = room.pace().as_millis();
        let beat = Duration::from_millis(((shared.now().as_millis() / pace + 1) * pace) as u64);
        tokio::select! {
            _ = events.recv_many(&mut batch, INBOX) => {}
            () = sleep_until((shared.began + beat).into()) => {}
            _ = quitting.changed() => {}
        }
        let now = shared.now();
        for event in batch.drain(..) {
            match event {
                RoomEvent::Arrived(line, hello, outbox) => {
                    outboxes.insert(line, outbox);
                    room.admit(line, &hello, now);
                }
                RoomEvent::Heard(line, bytes) => room.hear(line, &bytes, now),
                RoomEvent::Lost(line, parting) => room.lose(line, parting),
            }
        }
        if *quitting.borrow() {
            room.close(Parting::HostQuit);
        }
        room.advance(now);
        deliver(&mut room, &mut outboxes);
        if room.is_empty() && events.is_empty() {
            return;
        }
    }
}

fn deliver(room: &mut Room, outboxes: &mut Outboxes) {
    for (line, mut outgoing) in room.take_outgoing() {
        let Some(outbox) = outboxes.get(&line) else { continue };
        // The last place in the queue is kept for the word that ends it.
        if outbox.max_capacity() - outbox.capacity() >= MOST_QUEUED {
            outgoing = Outgoing::Close(Parting::SlowReader);
            room.lose(line, Parting::SlowReader);
        }
        let is_last = matches!(outgoing, Outgoing::Close(_));
        // If the socket has gone, the room is about to hear of that.
        let _ = outbox.try_send(outgoing);
        if is_last {
            outboxes.remove(&line);
        }
    }
}
