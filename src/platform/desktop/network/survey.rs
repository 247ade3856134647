//! The measurements of a party, for `benches/party.rs`. They speak to loopback alone.

use std::cell::Cell;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::Sockets;
use crate::catalogue::{Catalogue, Form};
use crate::core::{PilotName, Seed};
use crate::party::messages::{MOST_MEMBERS, Role};
use crate::party::trial::unlucky_party;
use crate::party::{Arrival, Guest, Hosting, Invitation, Line, Link, Manner, Network, Pick, Site};

const FRAME: Duration = Duration::from_micros(16_667);
/// A short message's WebSocket frame, each way, and the TCP and IP headers of its packet.
const WRAPPING: [u64; 2] = [2 + 52, 6 + 52];

/// A process whose first line gives its port. It ends with this.
struct Service(Child, u16);

impl Service {
    fn start(program: &str, arguments: &[&str]) -> Result<Self> {
        let mut command = Command::new(program);
        let mut child =
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let line = BufReader::new(child.stdout.take().context("no output")?).lines().next();
        let said: serde_json::Value = serde_json::from_str(&line.context("no port")??)?;
        let port = said.as_u64().or(said["port"].as_u64()).context("no port")?;
        Ok(Self(child, port as u16))
    }

    fn host(program: &str) -> Result<Self> {
        Self::start(program, &["host", "--open", "--port", "0", "--json"])
    }

    fn cpu_time(&self) -> Result<Duration> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.0.id()))?;
        let hundredths = stat.split(' ').skip(13).take(2).filter_map(|it| it.parse::<u64>().ok());
        Ok(Duration::from_millis(10 * hundredths.sum::<u64>()))
    }

    fn peak_mebibytes(&self) -> Result<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id()))?;
        let line = status.lines().find(|line| line.starts_with("VmHWM")).context("no VmHWM")?;
        Ok(line.split_whitespace().nth(1).context("no size")?.parse::<f64>()? / 1024.0)
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

/// Real sockets, with a count of the bytes that pass in and out.
#[derive(Clone, Default)]
struct Meter(Rc<[Cell<u64>; 2]>);

struct MeteredLine(Box<dyn Line>, Meter);

impl Meter {
    fn count(&self, way: usize, message: &[u8]) {
        self.0[way].update(|bytes| bytes + message.len() as u64 + WRAPPING[way]);
    }

    fn total(&self) -> u64 {
        self.0.iter().map(Cell::get).sum()
    }
}

impl Network for Meter {
    fn dial(&self, socket: &str) -> Box<dyn Line> {
        Box::new(MeteredLine(Sockets.dial(socket), self.clone()))
    }

    fn host(&self, games: Catalogue) -> Result<Box<dyn Hosting>> {
        Sockets.host(games)
    }
}

impl Line for MeteredLine {
    fn send(&mut self, message: Vec<u8>) {
        self.1.count(1, &message);
        self.0.send(message);
    }

    fn receive(&mut self) -> Option<Arrival> {
        self.0.receive().inspect(|arrival| {
            if let Arrival::Message(message) = arrival {
                self.1.count(0, message);
            }
        })
    }
}

/// Rooms of pilots, which play one event again and again.
struct Crowd {
    guests: Vec<Guest>,
    pick: Pick,
    size: usize,
    /// One for each guest.
    meters: Vec<Meter>,
    began: Instant,
    /// The presses of the contests that are over, and how many of those were moved.
    presses: (u32, u32),
}

impl Crowd {
    fn gather(games: Catalogue, port: u16, pick: &Pick, rooms: usize, size: usize) -> Result<Self> {
        let (guests, meters, presses) = Default::default();
        let mut crowd =
            Self { guests, pick: pick.clone(), size, meters, began: Instant::now(), presses };
        let site = Site::parse(&format!("127.0.0.1:{port}")).context("no site")?;
        for _ in 0..rooms {
            let link = Link { site: site.clone(), invitation: Invitation::random() };
            for _ in 0..size {
                let pilot = Some(PilotName::FALLIBLE);
                let manner = Manner { name: None, role: Role::Person, pilot, opens: true };
                let meter = Meter::default();
                crowd.guests.push(Guest::new(link.clone(), manner, games, Rc::new(meter.clone())));
                crowd.meters.push(meter);
            }
            crowd.play(FRAME)?;
        }
        crowd.play(Duration::from_secs(5))?;
        crowd.presses = (0, 0);
        for count in crowd.meters.iter().flat_map(|meter| meter.0.iter()) {
            count.set(0);
        }
        Ok(crowd)
    }

    fn play(&mut self, time: Duration) -> Result<()> {
        let end = Instant::now() + time;
        while Instant::now() < end {
            let next_frame = Instant::now() + FRAME;
            for guest in &mut self.guests {
                let before = guest.contest.as_ref().map_or((0, 0), |contest| contest.presses());
                guest.exchange(self.began.elapsed(), &mut Vec::new());
                guest.take_recordings();
                ensure!(
                    guest.farewell().is_none(),
                    "a guest was sent away: {:?}",
                    guest.farewell()
                );
                ensure!(guest.mismatches() == 0, "a guest's checksum was not the host's");
                let after = guest.contest.as_ref().map_or((0, 0), |contest| contest.presses());
                self.presses.0 += after.0.saturating_sub(before.0);
                self.presses.1 += after.1.saturating_sub(before.1);
                let is_between = guest.contest.as_ref().is_none_or(|it| it.verdict().is_some());
                let is_time = is_between && guest.roster.members.len() == self.size;
                if is_time && guest.leads() && rand::random_ratio(1, 60) {
                    guest.start(&self.pick);
                }
            }
            std::thread::sleep(next_frame.saturating_duration_since(Instant::now()));
        }
        Ok(())
    }
}

fn moved_turns(games: Catalogue, program: &str) -> Result<()> {
    let host = Service::host(program)?;
    let proxy =
        Service::start("python3", &["-B", "benches/delay.py", &host.1.to_string(), "150", "30"])?;
    let mut crowd = Crowd::gather(games, proxy.1, &Pick::all(games)[0], 10, 4)?;
    crowd.play(Duration::from_secs(90))?;
    let (presses, moved) = crowd.presses;
    println!("At 150 ± 30 ms, the host moved {moved} of {presses} turns to another tick.");
    Ok(())
}

fn mismatches(games: Catalogue, _: &str) -> Result<()> {
    const PARTIES: u32 = 1000;
    let mut failures = 0;
    for seed in (1..=PARTIES).map(|number| Seed(1000 + number)) {
        if let Err(error) = unlucky_party(games, seed) {
            println!("Seed {}: {error:#}", seed.0);
            failures += 1;
        }
    }
    println!("{failures} of {PARTIES} simulated parties with stalls and drops went wrong.");
    Ok(())
}

fn load(games: Catalogue, program: &str) -> Result<()> {
    const TIME: Duration = Duration::from_secs(30);
    for rooms in [25, 100, 250] {
        let host = Service::host(program)?;
        let mut crowd = Crowd::gather(games, host.1, &Pick::all(games)[0], rooms, 4)?;
        let before = host.cpu_time()?;
        crowd.play(TIME)?;
        let percent = 100.0 * (host.cpu_time()? - before).div_duration_f64(TIME);
        let (each, memory, (presses, moved)) =
            (percent / rooms as f64, host.peak_mebibytes()?, crowd.presses);
        println!(
            "{rooms} rooms of four: {percent:.1}% of a core ({each:.3}% a room), {memory:.1} MiB, \
            {moved} of {presses} turns moved"
        );
    }
    Ok(())
}

fn traffic(games: Catalogue, program: &str) -> Result<()> {
    // How often a pilot presses a key depends on its seed, so one room says little.
    const ROOMS: usize = 20;
    const SECONDS: u64 = 20;
    let host = Service::host(program)?;
    for pick in Pick::all(games) {
        let mut seated = pick.plan.clone();
        let size = match pick.event.form {
            Form::OneBoard { seat_guests, .. } => {
                seat_guests(&mut seated.setup.options, MOST_MEMBERS);
                seated.people().len()
            }
            Form::Race { .. } => MOST_MEMBERS,
        };
        let mut crowd = Crowd::gather(games, host.1, &pick, ROOMS, size)?;
        crowd.play(Duration::from_secs(SECONDS))?;
        let rates = Vec::from_iter(crowd.meters.iter().map(|meter| meter.total() / SECONDS));
        let mean = rates.iter().sum::<u64>() / rates.len() as u64;
        let (name, most) = (pick.event.name, rates.iter().max().context("no guests")?);
        println!(
            "{name}, in rooms of {size}: {mean} bytes a second for a guest, and {most} at most"
        );
    }
    Ok(())
}

/// Runs the surveys that are named, or else all. `program` is the path of the one that hosts.
pub fn run(games: Catalogue, program: &str, names: &[String]) -> Result<()> {
    type Survey = fn(Catalogue, &str) -> Result<()>;
    let surveys: [(&str, Survey); 4] =
        [("turns", moved_turns), ("mismatches", mismatches), ("load", load), ("traffic", traffic)];
    for (name, survey) in surveys {
        if names.is_empty() || names.iter().any(|it| it == name) {
            survey(games, program)?;
        }
    }
    Ok(())
}
