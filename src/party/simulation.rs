//! A host and a network of make-believe, with a clock of their own, for tests and benchmarks.
//!
//! Lines keep their order, as TCP's do. They can be slow, uneven, held up for a while, or cut.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;

use super::host::{Caller, Door, LineId, Outgoing, Room, Tenure};
use super::messages::Hello;
use super::{Arrival, Hosting, Invitation, Line, Link, Network, Parting, Pass, RoomId, Site};
use crate::catalogue::Catalogue;
use crate::core::{Chance, Purpose, Seed};

/// A guest's connection. Its delay and jitter are those of a round trip.
#[derive(Clone, Copy, Default)]
pub struct Route {
    pub delay: Duration,
    pub jitter: Duration,
    /// Nothing gets through before this time.
    pub stalled_until: Duration,
    /// Dialling fails before this time.
    pub down_until: Duration,
}

/// One device. It keeps its pass, as a tab does through a reload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Device(pub usize);

struct Wire {
    device: Device,
    room: Option<RoomId>,
    to_host: VecDeque<(Duration, Option<Vec<u8>>)>,
    to_guest: VecDeque<(Duration, Arrival)>,
    is_admitted: bool,
    is_cut: bool,
}

pub struct World {
    pub now: Duration,
    pub link: Link,
    pub room: Room,
    pub routes: Vec<Route>,
    /// The host does nothing before this time.
    pub host_stalled_until: Duration,
    /// Every message so far to the first device, and every one from it.
    pub said: [Vec<Vec<u8>>; 2],
    games: Catalogue,
    door: Door<()>,
    wires: Vec<Wire>,
    chance: Chance,
    advanced_at: Duration,
}

#[derive(Clone)]
pub struct Simulation(pub Rc<RefCell<World>>);

impl Simulation {
    pub fn new(games: Catalogue, tenure: Tenure, seed: Seed) -> Self {
        let link = Link::in_text("party.test:7777/#k7m2-x9q4t-w3bde", None).expect("it is a link");
        Self(Rc::new(RefCell::new(World {
            now: Duration::ZERO,
            room: Room::new(games, tenure, seed, Duration::ZERO),
            door: Door::new(link.invitation, false),
            link,
            routes: Vec::new(),
            host_stalled_until: Duration::ZERO,
            said: Default::default(),
            games,
            wires: Vec::new(),
            chance: Chance::new(seed, Purpose::PARTY, &[1]),
            advanced_at: Duration::ZERO,
        })))
    }

    pub fn add_device(&self, route: Route) -> Device {
        let routes = &mut self.0.borrow_mut().routes;
        routes.push(route);
        Device(routes.len() - 1)
    }

    pub fn network(&self, device: Device) -> Rc<dyn Network> {
        Rc::new(Socket { simulation: self.clone(), device, wire: 0 })
    }

    pub fn now(&self) -> Duration {
        self.0.borrow().now
    }

    pub fn link(&self) -> Link {
        self.0.borrow().link.clone()
    }

    /// Cuts a device's lines. If they are not told, both ends find out only by the silence.
    pub fn cut(&self, device: Device, are_ends_told: bool) {
        let world = &mut *self.0.borrow_mut();
        for wire in world.wires.iter_mut().filter(|wire| wire.device == device && !wire.is_cut) {
            (wire.is_cut, wire.to_host, wire.to_guest) = (true, VecDeque::new(), VecDeque::new());
            if are_ends_told {
                wire.to_host.push_back((world.now, None));
                wire.to_guest.push_back((world.now, Arrival::Broken("cut".into())));
            }
        }
    }

    /// Adds a message that the host never sent to a device's latest line.
    #[cfg(any(test, fuzzing))]
    pub fn slip_to_guest(&self, device: Device, bytes: Vec<u8>) {
        let mut world = self.0.borrow_mut();
        let wire = world.wires.iter_mut().rfind(|wire| wire.device == device).unwrap();
        wire.to_guest.push_back((Duration::ZERO, Arrival::Message(bytes)));
    }

    /// Adds a message that a device's guest never sent to its latest line.
    #[cfg(any(test, fuzzing))]
    pub fn slip_to_host(&self, device: Device, bytes: Vec<u8>) {
        let mut world = self.0.borrow_mut();
        let wire = world.wires.iter_mut().rfind(|wire| wire.device == device).unwrap();
        wire.to_host.push_back((Duration::ZERO, Some(bytes)));
    }

    /// Lets some time pass, and gives the host its turn.
    pub fn pass(&self, time: Duration) {
        let world = &mut *self.0.borrow_mut();
        world.now += time;
        if world.now >= world.host_stalled_until {
            world.run_host();
        }
    }
}

impl World {
    fn arrival_time(&mut self, device: Device) -> Duration {
        let Route { delay, jitter, .. } = self.routes[device.0];
        let spread = jitter * self.chance.below(2001) / 1000;
        self.now + (delay + spread).saturating_sub(jitter) / 2
    }

    fn take_due<T>(&self, queue: &mut VecDeque<(Duration, T)>, device: Device) -> Option<T> {
        let due = queue.front()?.0.max(self.routes[device.0].stalled_until);
        (due <= self.now).then(|| queue.pop_front()).flatten().map(|(_, item)| item)
    }

    fn run_host(&mut self) {
        let (mut wires, mut has_heard) = (std::mem::take(&mut self.wires), false);
        let mut refused = Vec::new();
        for (line, wire) in (0..).map(LineId).zip(&mut wires) {
            while let Some(message) = self.take_due(&mut wire.to_host, wire.device) {
                has_heard = true;
                match message {
                    None => self.room.lose(line, Parting::Silent),
                    Some(bytes) if wire.is_admitted => self.room.hear(line, &bytes, self.now),
                    Some(bytes) => {
                        wire.is_admitted = true;
                        let parting = self.admit(line, wire.room, &bytes).err();
                        refused.extend(parting.map(|parting| (line, Outgoing::Close(parting))));
                    }
                }
            }
        }
        if has_heard || self.now >= self.advanced_at + self.room.pace() {
            self.room.advance(self.now);
            self.advanced_at = self.now;
        }
        for (line, outgoing) in refused.into_iter().chain(self.room.take_outgoing()) {
            let wire = &mut wires[line.0 as usize];
            let arrival = match outgoing {
                Outgoing::Message(bytes) => Arrival::Message(bytes.to_vec()),
                Outgoing::Close(parting) => Arrival::Closed(parting.code()),
            };
            if let (Device(0), Arrival::Message(bytes)) = (wire.device, &arrival) {
                self.said[0].push(bytes.clone());
            }
            let due = self.arrival_time(wire.device);
            wire.to_guest.extend((!wire.is_cut).then_some((due, arrival)));
        }
        self.wires = wires;
    }

    fn admit(&mut self, line: LineId, room: Option<RoomId>, bytes: &[u8]) -> Result<(), Parting> {
        let hello = Hello::decode(bytes, self.games)?;
        let invitation = Invitation { room: room.ok_or(Parting::WrongLink)?, secret: hello.secret };
        let caller = Caller::at([127, 0, 0, 1].into());
        self.door.knock(caller, (invitation, hello.opens), self.now, |_| ())?;
        self.room.admit(line, &hello, self.now);
        Ok(())
    }
}

/// A device's network, or one of its lines.
struct Socket {
    simulation: Simulation,
    device: Device,
    wire: usize,
}

impl Network for Socket {
    fn dial(&self, socket: &str) -> Box<dyn Line> {
        let world = &mut *self.simulation.0.borrow_mut();
        let is_down = world.now < world.routes[self.device.0].down_until;
        let refusal = is_down.then(|| (world.now, Arrival::Broken("no signal".into())));
        world.wires.push(Wire {
            device: self.device,
            room: socket.rsplit('/').next().and_then(RoomId::parse),
            to_host: VecDeque::new(),
            to_guest: refusal.into_iter().collect(),
            is_admitted: false,
            is_cut: is_down,
        });
        let (simulation, wire) = (self.simulation.clone(), world.wires.len() - 1);
        Box::new(OpenSocket(Self { simulation, wire, ..*self }))
    }

    fn host(&self, _: Catalogue) -> Result<Box<dyn Hosting>> {
        Ok(Box::new(MakeBelieveHost(self.simulation.clone(), self.simulation.link())))
    }

    fn pass_for(&self, _: Invitation) -> Pass {
        let number = (self.device.0 as u128 + 1) * 0x1111_0000_0000_0000_0000_0000_0001;
        let has_dialled =
            self.simulation.0.borrow().wires.iter().any(|it| it.device == self.device);
        Pass::of_number(number, has_dialled)
    }
}

struct OpenSocket(Socket);

impl OpenSocket {
    fn post(&self, message: Option<Vec<u8>>) {
        let world = &mut *self.0.simulation.0.borrow_mut();
        let due = world.arrival_time(self.0.device);
        world.said[1].extend(message.iter().filter(|_| self.0.device == Device(0)).cloned());
        let wire = &mut world.wires[self.0.wire];
        wire.to_host.extend((!wire.is_cut).then_some((due, message)));
    }
}

impl Line for OpenSocket {
    fn send(&mut self, message: Vec<u8>) {
        self.post(Some(message));
    }

    fn receive(&mut self) -> Option<Arrival> {
        let world = &mut *self.0.simulation.0.borrow_mut();
        let mut queue = std::mem::take(&mut world.wires[self.0.wire].to_guest);
        let arrival = world.take_due(&mut queue, self.0.device);
        world.wires[self.0.wire].to_guest = queue;
        arrival
    }
}

impl Drop for OpenSocket {
    fn drop(&mut self) {
        self.post(None);
    }
}

struct MakeBelieveHost(Simulation, Link);

impl Hosting for MakeBelieveHost {
    fn link(&self) -> &Link {
        &self.1
    }

    fn local_site(&self) -> Site {
        self.1.site.clone()
    }

    fn has_page(&self) -> bool {
        true
    }
}

impl Drop for MakeBelieveHost {
    fn drop(&mut self) {
        self.0.0.borrow_mut().room.close(Parting::HostQuit);
    }
}
