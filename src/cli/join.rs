//! `carnival join`: the link that it is given, and a pilot that plays one event with no window.

use std::rc::Rc;

use anyhow::{Context, Result, anyhow};
use jiff::Timestamp;

use super::arguments::JoinFlags;
use super::output::{self, RunJson};
use super::setup::{PlanRequest, Usage};
use crate::catalogue::{Catalogue, Game};
use crate::core::{PilotName, Ticks};
use crate::party::messages::{ContestId, Role};
use crate::party::{Guest, Invitation, Link, Manner, Pick, Site};
use crate::platform::desktop::network::{Sockets, attend};
use crate::runs::Recording;
use crate::store::{Files, StoredRun};

/// The link, and whether it is to a room that is yet to be opened.
pub fn link_of(flags: &JoinFlags) -> Result<(Link, bool)> {
    if let Some(link) = Link::in_text(&flags.link, None) {
        return Ok((link, false));
    }
    let site = if flags.link.contains("://") { Site::parse(&flags.link) } else { None };
    let site = site.context(
        "that is not a party's link. One looks like http://192.168.1.20:7777/#k7m2-x9q4t-w3bde",
    )?;
    Ok((Link { site, invitation: Invitation::random() }, true))
}

pub fn pick_of(flags: &JoinFlags, request: &PlanRequest) -> Result<Pick> {
    if flags.setup.daily {
        return Err(Usage("--daily does not apply to a party".into()).into());
    }
    let (plan, pilot) = (request.plan(Timestamp::now())?, flags.pilot.as_deref());
    if !request.game.pilots().any(|own| Some(own.0) == pilot) {
        return Err(request.does_not_apply(&format!("--pilot {}", pilot.unwrap_or(""))).into());
    }
    let pick = Pick::of(plan.game, plan.setup, plan.seed);
    let pick = pick.ok_or_else(|| request.does_not_apply("--start"))?;
    match flags.limit {
        Some(_) if !pick.event.is_race() => Err(request.does_not_apply("--limit").into()),
        Some(seconds) => Ok(Pick { limit: Ticks::seconds(seconds), ..pick }),
        None => Ok(pick),
    }
}

pub fn play(flags: &JoinFlags, pick: Option<Pick>, files: &Files, games: Catalogue) -> Result<()> {
    if let Some(path) = &flags.record {
        output::refuse_to_replace_another_kind(path, |path| StoredRun::is_at(files, path))?;
    }
    let (link, opens) = link_of(flags)?;
    let is_named = |pilot: &PilotName| Some(pilot.0) == flags.pilot.as_deref();
    let manner = Manner {
        name: flags.name,
        role: if pick.is_some() { Role::LeadingPilot } else { Role::Pilot },
        pilot: games.iter().flat_map(Game::pilots).find(is_named),
        opens,
    };
    let mut guest = Guest::new(link, manner, games, Rc::new(Sockets));
    let mut visit = Visit { pick, players: flags.players.into(), opens, ..Visit::default() };
    let ending = attend(&mut guest, |guest| visit.look(guest));
    let recording = guest.own_recording().filter(|it| ending.is_ok() || it.total_ticks.0 > 0);
    guest.leave();
    if let (Some(recording), Some(path)) = (&recording, &flags.record) {
        recording.write(files, path)?;
    }
    ending?;
    print(&recording.context("no event was played")?, flags.json)
}

fn print(recording: &Recording, json: bool) -> Result<()> {
    let run = RunJson::new(recording.game, &recording.table(), recording.seed, &recording.result);
    Ok(output::print(&run, &run, json)?)
}

#[derive(Default)]
struct Visit {
    /// What to start, until that has been asked for.
    pick: Option<Pick>,
    players: usize,
    opens: bool,
    has_arrived: bool,
    /// An event that a leading pilot found under way, and so did not start.
    passed_over: Option<ContestId>,
}

impl Visit {
    /// Gives an answer when the event is over, or the party is.
    fn look(&mut self, guest: &mut Guest) -> Option<Result<()>> {
        if let Some(cause) = guest.farewell().cloned().or(guest.take_remarks().pop()) {
            return Some(Err(anyhow!("{cause}")));
        }
        guest.own_card()?;
        if !std::mem::replace(&mut self.has_arrived, true) {
            self.greet(guest);
        }
        let contest = guest.contest.as_ref();
        if contest.is_some_and(|it| it.verdict().is_some() && Some(it.id()) != self.passed_over) {
            return Some(Ok(()));
        }
        let present = guest.roster.members.iter().filter(|member| !member.is_away).count();
        let is_time = guest.leads() && contest.is_none_or(|it| it.verdict().is_some());
        if let Some(pick) = self.pick.take_if(|_| is_time && present >= self.players) {
            guest.start(&pick);
        }
        None
    }

    fn greet(&mut self, guest: &Guest) {
        if self.opens {
            output::warn(format_args!("the room is at {}", guest.link));
        }
        match (&guest.contest, &self.pick) {
            (Some(contest), Some(_)) => self.passed_over = Some(contest.id()),
            (Some(contest), None) if contest.own_place.is_none() => {
                output::warn("an event is under way, so the pilot only watches it");
            }
            _ => {}
        }
        if self.pick.is_some() && !guest.leads() {
            output::warn("another guest leads, so the pilot plays what they start");
        }
    }
}
