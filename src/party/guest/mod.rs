//! A party's guest: its line to the host, which it mends by itself, and what it knows of the room.

mod board;
mod clock;
mod following;
mod racer;
mod replica;

use std::rc::Rc;
use std::time::Duration;

use self::clock::HostClock;
use self::replica::Fault;
use super::messages::{
    ContestId, Hello, MOST_MEMBERS, MemberCard, MemberId, Millis, Order, Role, Roster, SentPick,
    ToGuest, ToHost,
};
use super::{Arrival, Line, Link, Network, Parting, Pass, Pick};
use crate::audio::Cue;
use crate::catalogue::Catalogue;
use crate::core::{PilotName, Ticks};
use crate::runs::Recording;
use crate::store::{Initials, decode_message, encode_message};
use crate::text::{Text, text};

pub use following::Following;

const PING_INTERVAL: Duration = Duration::from_millis(500);
/// With nothing heard for this long, the player is told that the line is down.
const QUIET: Duration = Duration::from_millis(1500);
/// And after this long, the guest dials again. A line that is not yet answered is given longer.
const DEAD: Duration = Duration::from_secs(4);
const UNANSWERED: Duration = Duration::from_secs(12);
const REDIAL_AFTER: Duration = Duration::from_millis(300);
const SLOWEST_REDIAL: Duration = Duration::from_secs(2);
const GIVE_UP_AFTER: Duration = Duration::from_secs(60);
/// How often a contest that is under way is saved.
const SAVE_INTERVAL: Duration = Duration::from_secs(10);
/// A host that floods a guest must not hold up its frames.
const MESSAGES_AT_ONCE: usize = 400;
const MOST_MISMATCHES: u32 = 5;

/// How a guest comes to a room.
#[derive(Clone, Copy)]
pub struct Manner {
    pub name: Option<Initials>,
    pub role: Role,
    /// Who plays, if no person does.
    pub pilot: Option<PilotName>,
    /// Whether the guest opens the room.
    pub opens: bool,
}

pub struct Guest {
    pub link: Link,
    pub roster: Roster,
    pub contest: Option<Following>,
    hosts_pick: Option<Pick>,
    /// A leader sees their own latest pick, until the host has answered them all.
    own_pick: Option<Pick>,
    picks_unanswered: u32,
    games: Catalogue,
    network: Rc<dyn Network>,
    manner: Manner,
    pass: Pass,
    id: Option<MemberId>,
    line: Option<Box<dyn Line>>,
    /// Whether the host has answered on this line.
    is_welcome: bool,
    host_clock: HostClock,
    now: Duration,
    /// When the line was dialled, last brought something, or was lost.
    heard_at: Duration,
    /// Since when the guest has been trying to get back.
    lost_at: Option<Duration>,
    pinged_at: Duration,
    saved_at: Duration,
    /// The latest contest that was followed to its end.
    finished: Option<ContestId>,
    mismatches: u32,
    farewell: Option<Text>,
    remarks: Vec<Text>,
    recordings: Vec<Recording>,
}

impl Guest {
    /// It dials at its first exchange.
    pub fn new(link: Link, manner: Manner, games: Catalogue, network: Rc<dyn Network>) -> Self {
        Self {
            pass: network.pass_for(link.invitation),
            link,
            roster: Roster::default(),
            hosts_pick: None,
            own_pick: None,
            picks_unanswered: 0,
            contest: None,
            games,
            network,
            manner,
            id: None,
            line: None,
            is_welcome: false,
            host_clock: HostClock::default(),
            now: Duration::ZERO,
            heard_at: Duration::ZERO,
            lost_at: None,
            pinged_at: Duration::ZERO,
            saved_at: Duration::ZERO,
            finished: None,
            mismatches: 0,
            farewell: None,
            remarks: Vec::new(),
            recordings: Vec::new(),
        }
    }

    /// Reads what has come, plays on to the present, and sends what is due. `now` is on any steady clock.
    pub fn exchange(&mut self, now: Duration, cues: &mut Vec<Cue>) {
        self.now = now;
        if self.farewell.is_some() {
            return;
        }
        self.listen();
        self.mind_the_line();
        if let Some((contest, time)) = self.contest.as_mut().zip(self.host_clock.host_time(now)) {
            let outcome = contest.keep_up(time, cues);
            self.handle(outcome);
        }
        self.mind_the_contest();
        if self.is_welcome && now >= self.pinged_at + PING_INTERVAL {
            self.ping();
        }
    }

    /// Advances one tick of the arcade's own clock, between two exchanges.
    pub fn tick(&mut self, cues: &mut Vec<Cue>) {
        if let Some(contest) = self.contest.as_mut()
            && self.farewell.is_none()
        {
            let outcome = contest.tick(cues);
            self.handle(outcome);
        }
    }

    fn listen(&mut self) {
        for _ in 0..MESSAGES_AT_ONCE {
            match self.line.as_mut().and_then(|line| line.receive()) {
                None => return,
                Some(Arrival::Message(bytes)) => {
                    self.heard_at = self.now;
                    let message = decode_message(&bytes).ok_or(Fault::Garbled);
                    let outcome = message.and_then(|message| self.hear(message));
                    self.handle(outcome);
                }
                Some(Arrival::Closed(code)) => match Parting::of_code(code) {
                    Some(parting) if !parting.is_passing() => self.part(parting.cause()),
                    _ => self.lose_line(""),
                },
                Some(Arrival::Broken(cause)) => self.lose_line(&cause),
            }
        }
    }

    fn hear(&mut self, message: ToGuest) -> Result<(), Fault> {
        match (message, &mut self.contest) {
            (ToGuest::Welcome { id, has_contest }, _) => {
                (self.id, self.is_welcome, self.lost_at) = (Some(id), true, None);
                (self.manner.opens, self.picks_unanswered) = (false, 0);
                if !has_contest {
                    self.keep_recordings();
                    self.contest.take_if(|contest| contest.verdict().is_none());
                }
            }
            (ToGuest::Pong { asked, host_time }, _) => {
                self.host_clock.note_pong(asked.duration(), host_time.duration(), self.now);
            }
            (ToGuest::Roster(roster), _) => {
                let cards = &roster.members;
                let is_sound =
                    cards.len() <= MOST_MEMBERS && cards.iter().all(MemberCard::is_sound);
                self.roster = is_sound.then_some(roster).ok_or(Fault::Garbled)?;
            }
            (ToGuest::Picked(sent), _) => {
                self.picks_unanswered = self.picks_unanswered.saturating_sub(1);
                self.hosts_pick = Some(Pick::from_sent(sent, self.games).ok_or(Fault::Garbled)?);
            }
            (ToGuest::Refused(refusal), _) => {
                (self.remarks, self.picks_unanswered) = (vec![refusal.cause()], 0);
            }
            (ToGuest::Begin(begin), _) => {
                let mut contest = Following::new(begin, self.id, self.manner.pilot, self.games)?;
                self.keep_recordings();
                if let Some(earlier) = self.contest.take() {
                    contest.go_on_from(earlier);
                }
                (self.contest, self.saved_at, self.finished) = (Some(contest), self.now, None);
            }
            (_, None) => return Err(Fault::Garbled),
            (ToGuest::News(pieces), Some(contest)) => {
                for piece in &pieces {
                    contest.take_news(piece)?;
                }
            }
            (ToGuest::UpToDate { strokes, reached }, Some(contest)) => {
                contest.note_up_to_date(strokes as usize, reached)?;
            }
            (ToGuest::StandIns(seats), Some(contest)) => contest.stand_ins = seats,
            (ToGuest::End(verdict), Some(contest)) => contest.note_verdict(verdict),
        }
        Ok(())
    }

    /// A mismatch is mended as a dropped line is: by playing the host's recording from the start.
    fn handle(&mut self, outcome: Result<(), Fault>) {
        match outcome {
            Ok(()) => {}
            Err(Fault::Garbled) => self.part(text!("The host sent a message that cannot be used.")),
            Err(Fault::Mismatch) => {
                (self.contest, self.mismatches) = (None, self.mismatches + 1);
                self.lose_line("");
                if self.mismatches >= MOST_MISMATCHES {
                    self.part(text!("The game comes out otherwise here than on the host."));
                }
            }
        }
    }

    fn mind_the_line(&mut self) {
        let silence = self.now.saturating_sub(self.heard_at);
        let lost_for = self.lost_at.map(|lost_at| self.now.saturating_sub(lost_at));
        match (&self.line, lost_for) {
            _ if self.farewell.is_some() => {}
            (Some(_), _) if silence > if self.is_welcome { DEAD } else { UNANSWERED } => {
                self.lose_line("");
            }
            (Some(_), _) => {}
            (None, None) => self.dial(),
            (None, Some(lost_for)) => {
                if silence >= (lost_for / 4).clamp(REDIAL_AFTER, SLOWEST_REDIAL) {
                    self.dial();
                }
            }
        }
    }

    fn dial(&mut self) {
        let Link { site, invitation } = &self.link;
        let Manner { name, role, opens, .. } = self.manner;
        let hello = Hello { secret: invitation.secret, token: self.pass.token, name, role, opens };
        let mut line = self.network.dial(&site.socket_of(invitation.room));
        line.send(hello.encode(self.games));
        (self.line, self.heard_at) = (Some(line), self.now);
        self.ping();
    }

    fn lose_line(&mut self, cause: &str) {
        // Time spent asleep is no time spent trying.
        let has_slept = self.now.saturating_sub(self.heard_at) > UNANSWERED + DEAD;
        let lost_at = *self.lost_at.insert(self.lost_at.filter(|_| !has_slept).unwrap_or(self.now));
        (self.line, self.is_welcome, self.heard_at) = (None, false, self.now);
        if let Some(contest) = &mut self.contest {
            contest.note_line_lost();
        }
        if self.id.is_none() && !self.pass.is_recalled {
            let advice = text!("The host cannot be reached. Is it running, and on your network?");
            let cause = (!cause.is_empty()).then(|| Text::verbatim(format!("({cause})")));
            self.part(Text::joined([advice].into_iter().chain(cause), " "));
        } else if self.now.saturating_sub(lost_at) > GIVE_UP_AFTER {
            self.part(text!("The host has not answered for a minute."));
        }
    }

    fn mind_the_contest(&mut self) {
        let Some(contest) = self.contest.as_mut().filter(|_| self.farewell.is_none()) else {
            return;
        };
        let (id, is_over) = (contest.id(), contest.verdict().is_some());
        for report in [contest.report(), contest.take_absence()].into_iter().flatten() {
            self.send(&report);
        }
        if is_over || self.now >= self.saved_at + SAVE_INTERVAL {
            self.keep_recordings();
        }
        if is_over && self.finished.replace(id) != Some(id) {
            self.send(&ToHost::Seen(id));
        }
    }

    /// Adds the contest so far to what [`Self::take_recordings`] gives.
    pub fn keep_recordings(&mut self) {
        self.saved_at = self.now;
        let is_news = |it: &&Following| self.finished != Some(it.id()) && it.is_ready();
        if let Some(contest) = self.contest.as_ref().filter(is_news) {
            for recording in contest.recordings(self.pass) {
                self.recordings.retain(|earlier| earlier.id != recording.id);
                self.recordings.push(recording);
            }
        }
    }

    fn part(&mut self, cause: Text) {
        if self.farewell.is_none() {
            // What came with the last words is played first.
            if let Some(contest) = &mut self.contest {
                let _ = contest.keep_up(Duration::ZERO, &mut Vec::new());
            }
            self.keep_recordings();
            (self.farewell, self.line) = (Some(cause), None);
        }
    }

    fn ping(&mut self) {
        self.pinged_at = self.now;
        if let Some(line) = &mut self.line {
            line.send(encode_message(&ToHost::Ping(Millis::of(self.now))));
        }
    }

    fn send(&mut self, message: &ToHost) {
        if let Some(line) = &mut self.line {
            line.send(encode_message(message));
        }
    }

    pub fn rename(&mut self, name: Initials) {
        self.manner.name = Some(name);
        self.send(&ToHost::Rename(name));
    }

    pub fn order(&mut self, order: Order) {
        self.send(&ToHost::Order(order));
    }

    /// Makes a pick the next event.
    pub fn choose(&mut self, pick: &Pick) {
        (self.own_pick, self.picks_unanswered) = (Some(pick.clone()), self.picks_unanswered + 1);
        self.order_with(pick, Order::Pick);
    }

    /// What will be played next.
    pub fn pick(&self) -> Option<&Pick> {
        if self.picks_unanswered > 0 { &self.own_pick } else { &self.hosts_pick }.as_ref()
    }

    pub fn start(&mut self, pick: &Pick) {
        self.order_with(pick, |sent| Order::Start(Some(sent)));
    }

    fn order_with(&mut self, pick: &Pick, order: fn(SentPick) -> Order) {
        match pick.to_sent() {
            Ok(sent) => self.order(order(sent)),
            Err(refusal) => (self.remarks, self.picks_unanswered) = (vec![refusal.cause()], 0),
        }
    }

    /// Gives up the guest's place for good.
    pub fn leave(&mut self) {
        self.send(&ToHost::Leave);
        self.part(Parting::Left.cause());
    }

    pub fn own_card(&self) -> Option<&MemberCard> {
        self.roster.members.iter().find(|member| Some(member.id) == self.id)
    }

    pub fn has_joined(&self) -> bool {
        self.id.is_some()
    }

    pub fn leads(&self) -> bool {
        self.id.is_some() && self.roster.leader == self.id
    }

    /// Whether the guest has been in the room, and does not hear from the host just now.
    pub fn is_cut_off(&self) -> bool {
        self.id.is_some()
            && self.farewell.is_none()
            && (!self.is_welcome || self.now > self.heard_at + QUIET)
    }

    /// Why the guest is no longer in the party, once that is so.
    pub fn farewell(&self) -> Option<&Text> {
        self.farewell.as_ref()
    }

    /// What the host has refused.
    pub fn take_remarks(&mut self) -> Vec<Text> {
        std::mem::take(&mut self.remarks)
    }

    /// The recordings to save. A later one takes the place of an earlier with the same id.
    pub fn take_recordings(&mut self) -> Vec<Recording> {
        let mut recordings = std::mem::take(&mut self.recordings);
        recordings.retain(|recording| recording.total_ticks > Ticks::ZERO);
        recordings
    }

    /// The recording of the latest contest that is most the guest's own.
    pub fn own_recording(&self) -> Option<Recording> {
        self.contest.as_ref()?.recordings(self.pass).into_iter().next()
    }

    #[cfg(any(test, fuzzing, feature = "survey"))]
    pub fn mismatches(&self) -> u32 {
        self.mismatches
    }
}
