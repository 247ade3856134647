//! Whole parties of pilots on a simulated network, for tests and benchmarks.

use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::host::Tenure;
use super::messages::Role;
use super::simulation::{Device, Route, Simulation};
use super::{Following, Guest, Manner, Pick};
use crate::audio::Cue;
use crate::catalogue::Catalogue;
use crate::core::{Chance, PilotName, Purpose, Seed, Ticks};
use crate::runs::{Playback, Recording};

const FRAME: Duration = Duration::from_millis(16);

pub fn millis(count: u32) -> Duration {
    Duration::from_millis(count.into())
}

/// A device with its guest, and all that the guest has been given to sound and to keep.
pub struct Attendee {
    pub guest: Guest,
    pub device: Device,
    pub manner: Manner,
    /// Its screen is locked before this time.
    pub asleep_until: Duration,
    pub cues: Vec<Cue>,
    pub kept: Vec<Recording>,
}

pub struct Trial {
    pub simulation: Simulation,
    pub attendees: Vec<Attendee>,
    games: Catalogue,
}

impl Trial {
    pub fn new(games: Catalogue, tenure: Tenure, seed: Seed) -> Self {
        Self { simulation: Simulation::new(games, tenure, seed), attendees: Vec::new(), games }
    }

    /// Adds a guest, which has yet to arrive.
    pub fn invite(&mut self, route: Route, pilot: Option<PilotName>) -> &mut Guest {
        let manner = Manner { name: None, role: Role::Person, pilot, opens: false };
        let (device, place) = (self.simulation.add_device(route), self.attendees.len());
        let (guest, asleep_until) = (self.guest_on(device, manner), Duration::ZERO);
        let (cues, kept) = Default::default();
        self.attendees.push(Attendee { guest, device, manner, asleep_until, cues, kept });
        &mut self.attendees[place].guest
    }

    fn guest_on(&self, device: Device, manner: Manner) -> Guest {
        Guest::new(self.simulation.link(), manner, self.games, self.simulation.network(device))
    }

    /// A guest forgets all but its pass, as a page does.
    pub fn reload(&mut self, place: usize) {
        let Attendee { device, manner, .. } = self.attendees[place];
        self.attendees[place].guest = self.guest_on(device, manner);
    }

    pub fn frame(&mut self) {
        for _ in 0..2 {
            self.simulation.pass(FRAME / 2);
        }
        let now = self.simulation.now();
        for attendee in self.attendees.iter_mut().filter(|it| it.asleep_until <= now) {
            attendee.guest.exchange(now, &mut attendee.cues);
            for recording in attendee.guest.take_recordings() {
                attendee.kept.retain(|earlier| earlier.id != recording.id);
                attendee.kept.push(recording);
            }
        }
    }

    pub fn wait(&mut self, time: Duration) {
        for _ in 0..time.as_millis().div_ceil(FRAME.as_millis()) {
            self.frame();
        }
    }

    pub fn wait_until(&mut self, most: Duration, is_done: impl Fn(&Self) -> bool) -> Result<()> {
        let deadline = self.simulation.now() + most;
        while !is_done(self) {
            ensure!(self.simulation.now() < deadline, "it had not come after {most:?}");
            self.frame();
        }
        Ok(())
    }

    pub fn guests(&self) -> impl Iterator<Item = &Guest> {
        self.attendees.iter().map(|attendee| &attendee.guest)
    }

    /// Waits for everyone, and has the leader start an event.
    pub fn start(&mut self, pick: &Pick) -> Result<()> {
        self.wait_until(millis(5000), |it| it.guests().all(|guest| guest.own_card().is_some()))?;
        let id_of = |guest: &Guest| guest.contest.as_ref().map(Following::id);
        let before = self.guests().next().and_then(id_of);
        let leader = self.attendees.iter_mut().find(|attendee| attendee.guest.leads());
        leader.context("nobody leads")?.guest.start(pick);
        self.wait_until(millis(5000), |it| it.guests().all(|guest| id_of(guest) != before))
    }

    pub fn is_over(&self) -> bool {
        self.guests()
            .all(|it| it.contest.as_ref().is_some_and(|contest| contest.verdict().is_some()))
    }

    /// Checks that every guest has just the same runs, and that each plays back to its result.
    pub fn check_agreement(&self) -> Result<()> {
        let runs_of = |guest: &Guest| {
            let contest = guest.contest.as_ref()?;
            let run = |entrant| {
                let Recording { inputs, result, seed, .. } = contest.lane_of(entrant).recording();
                (inputs, result, seed)
            };
            Some((Vec::from_iter((0..contest.entrants.len()).map(run)), contest.verdict()?.clone()))
        };
        let first = self.guests().next().and_then(runs_of).context("nothing was played")?;
        for Attendee { guest, kept, .. } in &self.attendees {
            ensure!(guest.mismatches() == 0, "a guest's checksum was not the host's");
            ensure!(runs_of(guest).as_ref() == Some(&first), "two guests differ");
            for recording in kept {
                Playback::finish(recording)?;
            }
        }
        Ok(())
    }

    /// One piece of bad luck: a stall of a line or of the host, a dropped line, a locked phone or a reload.
    fn strike(&mut self, chance: &mut Chance) {
        let place = chance.below(self.attendees.len() as u32) as usize;
        let (device, until) =
            (self.attendees[place].device, self.simulation.now() + millis(chance.below(5000)));
        let mut world = self.simulation.0.borrow_mut();
        match chance.below(6) {
            0 => world.routes[device.0].stalled_until = until,
            1 => world.host_stalled_until = until,
            2 => self.attendees[place].asleep_until = until,
            // A guest who has never been in gives up at the first failure.
            _ if !self.attendees[place].guest.has_joined() => {}
            3 => {
                drop(world);
                self.reload(place);
            }
            kind => {
                world.routes[device.0].down_until = until;
                drop(world);
                self.simulation.cut(device, kind == 4);
            }
        }
    }
}

/// Plays one event among a few pilots with bad lines and worse luck, and checks what they end with.
pub fn unlucky_party(games: Catalogue, seed: Seed) -> Result<()> {
    const STRUCK_FOR: Duration = Duration::from_secs(20);
    let mut chance = Chance::new(seed, Purpose::PARTY, &[2]);
    let mut trial = Trial::new(games, Tenure::Visitors, seed);
    for _ in 0..chance.between(2, 5) {
        let delay = millis(chance.below(400));
        let route = Route { delay, jitter: delay / 3, ..Route::default() };
        trial.invite(route, Some(PilotName::FALLIBLE));
    }
    let picks = Pick::all(games);
    let pick = &picks[seed.0 as usize % picks.len()];
    trial.start(&Pick { limit: Ticks::seconds(30), ..pick.clone() })?;
    let calm = trial.simulation.now() + STRUCK_FOR;
    while trial.simulation.now() < calm && trial.guests().all(|guest| !has_verdict(guest)) {
        trial.strike(&mut chance);
        trial.wait(millis(chance.below(3000)));
    }
    let has_all_ended = |it: &Trial| it.is_over() || it.guests().any(|it| it.farewell().is_some());
    trial.wait_until(millis(120_000), has_all_ended)?;
    if let Some(cause) = trial.guests().find_map(Guest::farewell) {
        anyhow::bail!("a guest was sent away: {cause}");
    }
    trial.check_agreement()
}

fn has_verdict(guest: &Guest) -> bool {
    guest.contest.as_ref().is_some_and(|contest| contest.verdict().is_some())
}
