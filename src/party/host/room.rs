//! A room: who is in it, who leads, what is played next, and the tally.

use std::sync::Arc;
use std::time::Duration;

use super::contest::Contest;
use super::member::{LineId, Member};
use crate::catalogue::Catalogue;
use crate::core::{Chance, Purpose, Seed, sort_by_key};
use crate::party::limits::SILENCE;
use crate::party::messages::{
    Badge, Closure, ContestId, Hello, MOST_MEMBERS, MemberCard, MemberId, Millis, Order, Refusal,
    Role, Roster, SentPick, ToGuest, ToHost, is_a_name,
};
use crate::party::{Parting, Pick};
use crate::store::{Initials, decode_message, encode_message};

/// A longer gap is the host's own stall. It does not count, so that nobody's game runs on unseen.
const LONGEST_GAP: Duration = Duration::from_millis(400);
const PACE_IN_PLAY: Duration = Duration::from_millis(16);
const PACE_AT_REST: Duration = Duration::from_millis(250);
/// A guest's place and wins are kept for this long, and a visitor's room for as long as it has one.
const PLACE_KEPT: Duration = Duration::from_secs(10 * 60);
/// In a full room, a newcomer gets the place of one who has been away for this long.
const PLACE_HELD: Duration = Duration::from_secs(60);
const VISITORS_IDLE: Duration = Duration::from_secs(2 * 60 * 60);

#[derive(Clone, Debug, PartialEq)]
pub enum Outgoing {
    Message(Arc<[u8]>),
    Close(Parting),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tenure {
    /// The room that a host opens for itself.
    HostsOwn,
    /// It plays only built-in levels, whose cost is known, and closes when it is not used.
    Visitors,
}

pub struct Room {
    games: Catalogue,
    tenure: Tenure,
    chance: Chance,
    /// In the order of their claims to lead.
    members: Vec<Member>,
    admitted: u32,
    is_locked: bool,
    /// Whether anyone has begun to lead.
    is_led: bool,
    pick: Option<(Pick, SentPick)>,
    contest: Option<Contest>,
    contests: u32,
    clock: Duration,
    /// The time that was last handed in.
    outside: Duration,
    played_at: Duration,
    sent_roster: Roster,
    outgoing: Vec<(LineId, Outgoing)>,
}

impl Room {
    pub fn new(games: Catalogue, tenure: Tenure, seed: Seed, now: Duration) -> Self {
        let first = Pick::all(games).into_iter().next();
        Self {
            games,
            tenure,
            chance: Chance::new(seed, Purpose::PARTY, &[]),
            members: Vec::new(),
            admitted: 0,
            is_locked: false,
            is_led: false,
            pick: first.and_then(|pick| pick.to_sent().ok().map(|sent| (pick, sent))),
            contest: None,
            contests: 0,
            clock: Duration::ZERO,
            outside: now,
            played_at: Duration::ZERO,
            sent_roster: Roster::default(),
            outgoing: Vec::new(),
        }
    }

    /// Takes in a guest whose secret has been checked.
    pub fn admit(&mut self, line: LineId, hello: &Hello, now: Duration) {
        self.follow_clock(now);
        let known = self.members.iter().position(|member| member.token == hello.token);
        let place = match known.map_or_else(|| self.add_member(hello), Ok) {
            Ok(place) => place,
            Err(parting) => return self.outgoing.push((line, Outgoing::Close(parting))),
        };
        self.hang_up(place, Parting::Displaced);
        let is_in_play = self.running().is_some();
        let member = &mut self.members[place];
        (member.line, member.heard_at) = (Some(line), self.clock);
        member.is_owed_contest |= is_in_play;
        let mut greeting =
            vec![ToGuest::Welcome { id: member.card.id, has_contest: member.is_owed_contest }];
        greeting.extend(self.pick.as_ref().map(|(_, sent)| ToGuest::Picked(sent.clone())));
        if let Some(contest) = self.contest.as_ref()
            && member.is_owed_contest
        {
            greeting.extend(contest.story(member.card.id));
        }
        for message in &greeting {
            self.tell(line, message);
        }
        // The roster goes to all at the next advance, though this guest's coming may not change it.
        self.sent_roster = Roster::default();
    }

    fn add_member(&mut self, hello: &Hello) -> Result<usize, Parting> {
        if self.is_locked {
            return Err(Parting::Locked);
        }
        if self.members.len() >= MOST_MEMBERS {
            let is_gone = |it: &Member| it.line.is_none() && self.clock > it.heard_at + PLACE_HELD;
            self.dismiss(
                self.members.iter().position(is_gone).ok_or(Parting::Full)?,
                Parting::Left,
            );
        }
        let is_free = |badge: &Badge| self.members.iter().all(|it| it.card.badge != *badge);
        let badge = (0..MOST_MEMBERS as u8).map(Badge).find(is_free).ok_or(Parting::Full)?;
        let name = hello.name.unwrap_or(Initials(['P', (b'1' + badge.0).into(), Initials::BLANK]));
        self.admitted += 1;
        let card = MemberCard { id: MemberId(self.admitted), name, badge, wins: 0, is_away: false };
        let takes_the_lead = hello.role == Role::LeadingPilot && !self.is_led;
        let place = if takes_the_lead { 0 } else { self.members.len() };
        self.is_led |= takes_the_lead || hello.opens;
        self.members.insert(place, Member::new(card, hello.token, hello.role, self.clock));
        Ok(place)
    }

    pub fn hear(&mut self, line: LineId, bytes: &[u8], now: Duration) {
        self.follow_clock(now);
        let Some(place) = self.place_of(line) else { return };
        self.members[place].heard_at = self.clock;
        let answer = match self.members[place].may_send(bytes.len(), self.clock) {
            true => decode_message(bytes).ok_or(Parting::Garbled),
            false => Err(Parting::TooMany),
        };
        if let Err(parting) = answer.and_then(|message| self.answer(place, line, message)) {
            self.hang_up(place, parting);
        }
    }

    fn answer(&mut self, place: usize, line: LineId, message: ToHost) -> Result<(), Parting> {
        let id = self.members[place].card.id;
        match message {
            ToHost::Ping(asked) => {
                self.tell(line, &ToGuest::Pong { asked, host_time: Millis::of(self.clock) });
            }
            ToHost::Play { contest, strokes, reached } => {
                if let Some(running) = self.running().filter(|it| it.id() == contest) {
                    running.take_play(id, strokes, reached)?;
                }
            }
            ToHost::StepAway => {
                if let Some(running) = self.running() {
                    running.note_absence(id, false);
                }
            }
            ToHost::Seen(contest) => {
                let is_over = |it: &Contest| it.id() == contest && it.verdict().is_some();
                self.members[place].is_owed_contest &= !self.contest.as_ref().is_some_and(is_over);
            }
            ToHost::Rename(name) if is_a_name(name) => self.members[place].card.name = name,
            ToHost::Rename(_) => return Err(Parting::Garbled),
            ToHost::Leave => self.dismiss(place, Parting::Left),
            ToHost::Order(_) if !self.members[place].may_order(self.clock) => {
                return Err(Parting::TooMany);
            }
            ToHost::Order(order) => {
                if let Err(refusal) = self.obey(id, order) {
                    self.tell(line, &ToGuest::Refused(refusal));
                }
            }
        }
        Ok(())
    }

    fn obey(&mut self, from: MemberId, order: Order) -> Result<(), Refusal> {
        if self.leader() != Some(from) {
            return Err(Refusal::NotLeader);
        }
        self.is_led = true;
        match order {
            Order::Pick(sent) => self.choose(sent)?,
            Order::Start(_) if self.running().is_some() => {}
            Order::Start(pick) => {
                pick.map_or(Ok(()), |sent| self.choose(sent))?;
                self.start()?;
            }
            Order::Stop => {
                let sent = self.running().map(|contest| contest.end(Closure::Stopped));
                self.pass_on(sent.unwrap_or_default());
            }
            Order::Lock(is_locked) => self.is_locked = is_locked,
            Order::Remove(id) => {
                let found = self.members.iter().position(|member| member.card.id == id);
                if let Some(place) = found
                    && id != from
                {
                    // One who leads in another's absence must not be able to keep them out.
                    if id.0 < from.0 && self.members[place].role == Role::Person {
                        return Err(Refusal::CameFirst);
                    }
                    self.dismiss(place, Parting::Removed);
                    // The guest still has the link.
                    self.is_locked = true;
                }
            }
        }
        Ok(())
    }

    fn choose(&mut self, sent: SentPick) -> Result<(), Refusal> {
        let pick = Pick::from_sent(sent, self.games).ok_or(Refusal::Unplayable)?;
        if self.tenure == Tenure::Visitors && !pick.is_built_in() {
            return Err(Refusal::OwnLevels);
        }
        let sent = pick.to_sent()?;
        self.tell_all(&ToGuest::Picked(sent.clone()));
        self.pick = Some((pick, sent));
        Ok(())
    }

    /// Those who have waited longest for a seat on a board get one first.
    fn start(&mut self) -> Result<(), Refusal> {
        let (pick, _) = self.pick.as_ref().ok_or(Refusal::Unplayable)?;
        let mut present = Vec::from_iter(self.members.iter().filter(|it| it.line.is_some()));
        if !pick.event.is_race() {
            sort_by_key(&mut present, |member| member.last_seated);
        }
        let guests = present.iter().map(|member| member.card).collect();
        let (id, seed) =
            (ContestId(self.chance.below(u32::MAX)), Seed(self.chance.below(u32::MAX)));
        let contest = Contest::new(id, pick, guests, seed, self.clock)?;
        self.contests += 1;
        let mut stories = Vec::new();
        for member in &mut self.members {
            member.is_owed_contest = member.line.is_some();
            if !contest.is_race() && contest.place_of(member.card.id).is_some() {
                member.last_seated = self.contests;
            }
            stories.extend(member.line.map(|line| (line, contest.story(member.card.id))));
        }
        for (line, story) in stories {
            for message in &story {
                self.tell(line, message);
            }
        }
        self.contest = Some(contest);
        Ok(())
    }

    /// A line has closed from the other end, or is to be closed for a cause that the platform found.
    pub fn lose(&mut self, line: LineId, parting: Parting) {
        if let Some(place) = self.place_of(line) {
            self.hang_up(place, parting);
        }
    }

    /// Closes a guest's line. The guest keeps their place, and may come back to it.
    fn hang_up(&mut self, place: usize, parting: Parting) {
        let Member { line, card, .. } = &mut self.members[place];
        let id = card.id;
        self.outgoing.extend(line.take().map(|line| (line, Outgoing::Close(parting))));
        if let Some(contest) = self.running() {
            contest.note_absence(id, false);
        }
    }

    fn dismiss(&mut self, place: usize, parting: Parting) {
        self.hang_up(place, parting);
        let id = self.members.remove(place).card.id;
        if let Some(contest) = self.running() {
            contest.note_absence(id, true);
        }
        // Nobody would be left to unlock it.
        self.is_locked &= !self.members.is_empty();
        self.is_led &= !self.members.is_empty();
    }

    pub fn close(&mut self, parting: Parting) {
        let sent = self.running().map(|contest| contest.end(Closure::Stopped));
        self.pass_on(sent.unwrap_or_default());
        while !self.members.is_empty() {
            self.dismiss(0, parting);
        }
    }

    /// To be called after each batch of messages, and at least as often as [`Self::pace`] says.
    pub fn advance(&mut self, now: Duration) {
        self.follow_clock(now);
        for place in (0..self.members.len()).rev() {
            match self.clock - self.members[place].heard_at {
                silence if silence > PLACE_KEPT => self.dismiss(place, Parting::Left),
                silence if silence > SILENCE => self.hang_up(place, Parting::Silent),
                _ => {}
            }
        }
        let clock = self.clock;
        if let Some(sent) = self.running().map(|contest| contest.advance(clock)) {
            self.played_at = clock;
            self.pass_on(sent);
        }
        if self.tenure == Tenure::Visitors && clock > self.played_at + VISITORS_IDLE {
            self.close(Parting::RoomIdle);
        }
        self.tell_roster();
    }

    /// Tells everyone a contest's news, and enters its winners in the tally.
    fn pass_on(&mut self, sent: Vec<ToGuest>) {
        for message in sent {
            if let ToGuest::End(verdict) = &message {
                for member in &mut self.members {
                    member.card.wins += u32::from(verdict.winners.contains(&member.card.id));
                }
                self.tell_roster();
            }
            self.tell_all(&message);
        }
    }

    fn tell_roster(&mut self) {
        let card = |member: &Member| MemberCard { is_away: member.line.is_none(), ..member.card };
        let members = self.members.iter().map(card).collect();
        let roster = Roster { members, leader: self.leader(), is_locked: self.is_locked };
        if roster != self.sent_roster {
            self.tell_all(&ToGuest::Roster(roster.clone()));
            self.sent_roster = roster;
        }
    }

    fn follow_clock(&mut self, now: Duration) {
        self.clock +=
            now.saturating_sub(std::mem::replace(&mut self.outside, now)).min(LONGEST_GAP);
    }

    fn running(&mut self) -> Option<&mut Contest> {
        self.contest.as_mut().filter(|contest| contest.verdict().is_none())
    }

    fn leader(&self) -> Option<MemberId> {
        Some(self.members.iter().find(|member| member.may_lead(self.clock))?.card.id)
    }

    fn place_of(&self, line: LineId) -> Option<usize> {
        self.members.iter().position(|member| member.line == Some(line))
    }

    fn tell(&mut self, line: LineId, message: &ToGuest) {
        self.outgoing.push((line, Outgoing::Message(encode_message(message).into())));
    }

    fn tell_all(&mut self, message: &ToGuest) {
        let bytes: Arc<[u8]> = encode_message(message).into();
        for line in self.members.iter().filter_map(|member| member.line) {
            self.outgoing.push((line, Outgoing::Message(Arc::clone(&bytes))));
        }
    }

    pub fn take_outgoing(&mut self) -> Vec<(LineId, Outgoing)> {
        std::mem::take(&mut self.outgoing)
    }

    pub fn pace(&self) -> Duration {
        let is_in_play = self.contest.as_ref().is_some_and(|it| it.verdict().is_none());
        if is_in_play { PACE_IN_PLAY } else { PACE_AT_REST }
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }
}
