//! A contest as a guest follows it, playing or watching.

use std::time::Duration;

use super::board::{Board, CATCH_UP, MOST_RETOLD};
use super::racer::Racer;
use super::replica::{Fault, Replica};
use crate::audio::Cue;
use crate::catalogue::{Catalogue, Engine};
use crate::core::{Input, PilotName, Seat, Ticks};
use crate::party::lane::Lane;
use crate::party::limits::{BOARD_LEAD_IN, MOST_STROKES, RACE_LEAD_IN, ticks_in};
use crate::party::messages::{
    Begin, ContestId, LaneNews, MOST_MEMBERS, MemberCard, MemberId, Strokes, ToHost, Verdict,
};
use crate::party::standings::{Standing, standings};
use crate::party::{Pass, Pick};
use crate::runs::Recording;
use crate::store::RunId;

/// How often the host is told how far the guest has come. On a board, a stroke is sent at once.
const REPORT_INTERVAL: Ticks = Ticks::millis(100);
/// Play may run this far ahead of the clock, as it does to show a key's effect at once.
const LEEWAY: Ticks = Ticks(3);
/// After a hitch, a race catches up by this much at most: it never fast-forwards into a death.
const MOST_HURRIED: Ticks = Ticks::millis(150);
/// After a longer break, a racer is counted in again.
const BREAK: Ticks = Ticks::millis(600);
const COUNT_IN: Ticks = Ticks::millis(1200);
/// Rivals are shown a little behind what is known of them, so that they move evenly.
const RIVALS_LAG: Ticks = Ticks::millis(250);

pub struct Following {
    pub pick: Pick,
    pub entrants: Vec<MemberCard>,
    /// Which entrant this guest is, if it is one.
    pub own_place: Option<usize>,
    /// The seats of guests that a pilot is steering for.
    pub stand_ins: Vec<Seat>,
    begin: Begin,
    pilot: Option<PilotName>,
    replicas: Vec<Replica>,
    board: Option<Board>,
    racer: Option<Racer>,
    /// A racer's strokes as the host has them, to go on from after a reload.
    own_history: Strokes,
    /// Until a reloaded racer has all of them: how many there are, and the tick to go on from.
    resumption: Option<(usize, Ticks)>,
    /// Whether all the news so far has ever come, and whether that was on the line that is open now.
    has_story: bool,
    is_up_to_date: bool,
    /// The player is not looking. A race waits, and on a board the host is yet to be told.
    is_away: bool,
    /// The ticks since the contest began, by the host's clock.
    clock: Ticks,
    /// How far the guest's own play is behind that clock: the lead-in, and any break in a race.
    delay: Ticks,
    /// The ticks to sit out, for the clock to catch up.
    surplus: Ticks,
    reported_at: Ticks,
    /// Which entrant's run is shown in a race.
    watched: usize,
    verdict: Option<Verdict>,
}

impl Following {
    pub(super) fn new(
        begin: Begin,
        own_id: Option<MemberId>,
        pilot: Option<PilotName>,
        games: Catalogue,
    ) -> Result<Self, Fault> {
        let pick = Pick::from_sent(begin.pick.clone(), games).ok_or(Fault::Garbled)?;
        let (is_race, entrants) = (pick.event.is_race(), begin.entrants.clone());
        let most = if is_race { MOST_MEMBERS } else { pick.plan.people().len() };
        let is_sound = (1..=most).contains(&entrants.len())
            && entrants.iter().all(MemberCard::is_sound)
            && pick.plan.seed.is_some();
        if !is_sound {
            return Err(Fault::Garbled);
        }
        let own_place = entrants.iter().position(|entrant| Some(entrant.id) == own_id);
        let lanes = if is_race { entrants.len() } else { 1 };
        let replicas = Vec::from_iter((0..lanes).map(|_| Replica::new(&pick.plan)));
        let seat = own_place.map(|place| Seat(place as u8));
        let pilot = pilot.map(|name| pick.game().pilots().find(|&own| own == name));
        let pilot = pilot.map(|found| found.unwrap_or(PilotName::EXPERT));
        Ok(Self {
            board: (!is_race).then(|| Board::new(&replicas[0], &pick.plan, seat, pilot)),
            racer: (is_race && own_place.is_some()).then(|| Racer::new(&pick.plan, pilot)),
            delay: if is_race { RACE_LEAD_IN } else { BOARD_LEAD_IN },
            pick,
            entrants,
            own_place,
            stand_ins: Vec::new(),
            begin,
            pilot,
            replicas,
            own_history: Vec::new(),
            resumption: None,
            has_story: false,
            is_up_to_date: false,
            is_away: false,
            clock: Ticks::ZERO,
            surplus: Ticks::ZERO,
            reported_at: Ticks::ZERO,
            watched: own_place.unwrap_or(0),
            verdict: None,
        })
    }

    pub fn id(&self) -> ContestId {
        self.begin.id
    }

    /// Carries a racer's own run over from before the line dropped, if this is the same contest.
    pub(super) fn go_on_from(&mut self, earlier: Self) {
        if (&self.begin, self.own_place) != (&earlier.begin, earlier.own_place) {
            return;
        }
        (self.clock, self.delay, self.watched) = (earlier.clock, earlier.delay, earlier.watched);
        self.is_away = earlier.is_away;
        if self.racer.is_some() && earlier.resumption.is_none() {
            self.racer = earlier.racer.or(self.racer.take());
        }
    }

    pub(super) fn take_news(&mut self, news: &LaneNews) -> Result<(), Fault> {
        let replica = self.replicas.get_mut(news.lane.index()).ok_or(Fault::Garbled)?;
        replica.take(news, self.pick.limit)?;
        if let Some(board) = &mut self.board {
            board.note_news(news);
        } else if self.own_place == Some(news.lane.index())
            && (!self.is_up_to_date || self.resumption.is_some())
        {
            self.own_history.extend(&news.strokes);
        }
        Ok(())
    }

    pub(super) fn note_up_to_date(&mut self, strokes: usize, reached: Ticks) -> Result<(), Fault> {
        if strokes > MOST_STROKES || reached > self.pick.limit || self.has_story {
            return Err(Fault::Garbled);
        }
        (self.has_story, self.is_up_to_date) = (true, true);
        match &mut self.racer {
            Some(racer) if racer.holds(strokes, reached) => racer.resend_from(strokes),
            Some(_) => self.resumption = Some((strokes, reached)),
            None => {}
        }
        Ok(())
    }

    pub(super) fn note_line_lost(&mut self) {
        self.is_up_to_date = false;
    }

    pub(super) fn note_verdict(&mut self, verdict: Verdict) {
        self.verdict = Some(verdict);
    }

    /// Plays what has been confirmed, and then on to the present.
    pub(super) fn keep_up(
        &mut self,
        host_time: Duration,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Fault> {
        self.clock = ticks_in(host_time.saturating_sub(self.begin.host_time.duration()));
        if let Some(board) = &mut self.board {
            board.learn(&mut self.replicas[0])?;
            if self.verdict.is_some() {
                board.stop(&self.replicas[0]);
            }
        } else {
            self.hurry_rivals()?;
            self.resume();
        }
        self.surplus = Ticks::ZERO;
        let is_in_play = self.verdict.is_none() && (self.board.is_some() || self.is_racing());
        let Some(at) = self.own_tick().filter(|_| is_in_play) else { return Ok(()) };
        match self.clock - self.delay - at {
            behind if self.board.is_some() => self.is_away |= behind > BREAK,
            behind if behind > BREAK && self.shown().is_waiting() => self.delay += behind,
            behind if behind > BREAK => self.delay += behind + COUNT_IN,
            behind => self.delay += behind - MOST_HURRIED,
        }
        let (behind, mut unheard) = (self.clock - self.delay - at, Vec::new());
        for left in (0..behind.min(CATCH_UP).0).rev().map(Ticks) {
            if !self.play(if left < MOST_RETOLD { cues } else { &mut unheard })? {
                break;
            }
        }
        self.surplus = at + self.delay - self.clock - LEEWAY;
        Ok(())
    }

    fn hurry_rivals(&mut self) -> Result<(), Fault> {
        let lag = if self.verdict.is_some() { Ticks::ZERO } else { RIVALS_LAG };
        for replica in self.replicas.iter_mut().filter(|it| it.backlog() > lag + lag) {
            for _ in 0..(replica.backlog() - lag).min(CATCH_UP).0 {
                replica.step((replica.backlog() < MOST_RETOLD + lag).then_some(&mut Vec::new()))?;
            }
        }
        Ok(())
    }

    fn resume(&mut self) {
        let is_whole = |&mut (strokes, _): &mut (usize, Ticks)| self.own_history.len() >= strokes;
        if let Some((_, reached)) = self.resumption.take_if(is_whole) {
            let racer = self.racer.insert(Racer::new(&self.pick.plan, self.pilot));
            racer.resume(&self.own_history, reached);
            self.delay = (self.clock + COUNT_IN - reached).max(self.delay);
        }
    }

    /// The tick that the guest's own play has reached, unless it is not ready or only watches a race.
    fn own_tick(&self) -> Option<Ticks> {
        match (&self.board, &self.racer) {
            (Some(board), _) => self.is_ready().then(|| board.guess.at()),
            (_, Some(racer)) => self.is_ready().then(|| racer.lane.at()),
            _ => None,
        }
    }

    /// Advances one tick of the arcade's own clock.
    pub(super) fn tick(&mut self, cues: &mut Vec<Cue>) -> Result<(), Fault> {
        if self.surplus > Ticks::ZERO {
            self.surplus.count_down();
        } else if self.is_ready() {
            self.play(cues)?;
        }
        Ok(())
    }

    /// Says whether play could go on.
    fn play(&mut self, cues: &mut Vec<Cue>) -> Result<bool, Fault> {
        let (is_racing, mut unheard) = (self.is_racing(), Vec::new());
        if let Some(board) = &mut self.board {
            let real = &mut self.replicas[0];
            if self.verdict.is_none() {
                return Ok(board.step(real, cues));
            } else if real.lane.is_over() {
                board.guess.confirm(&mut real.lane);
                board.stop(real);
            }
            board.guess.engine.show_guess(Some(cues));
            return Ok(false);
        }
        let shows_own = self.own_place == Some(self.watched);
        for (place, replica) in self.replicas.iter_mut().enumerate() {
            let is_heard = place == self.watched && !shows_own;
            replica.step(Some(if is_heard { cues } else { &mut unheard }))?;
        }
        if let Some(racer) = self.racer.as_mut().filter(|it| is_racing || it.lane.is_over()) {
            racer.step(if shows_own { cues } else { &mut unheard });
        }
        Ok(is_racing)
    }

    /// On a board a pilot then steers, and a race waits, until the next press.
    pub fn step_away(&mut self) {
        self.is_away = self.own_place.is_some();
    }

    /// A race goes on. On a board the pilot keeps the seat until a press, so that it is never unsteered.
    pub fn come_back(&mut self) {
        self.is_away &= self.board.is_some();
    }

    /// Whether the guest's own run in a race waits for the player.
    pub fn is_paused(&self) -> bool {
        self.is_away && self.has_run_to_play()
    }

    pub(super) fn take_absence(&mut self) -> Option<ToHost> {
        (self.board.is_some() && std::mem::take(&mut self.is_away)).then_some(ToHost::StepAway)
    }

    /// Takes an input for the guest's own seat, whichever seat it names.
    pub fn press(&mut self, input: Input) {
        if self.is_paused() && input.is_down {
            return self.come_back();
        }
        // Before the start a player may get ready to steer, and no more.
        let is_early = self.countdown() > Ticks::ZERO && !input.is_steering() && input.is_down;
        if !self.is_playing() || is_early {
            return;
        }
        if let Some(board) = &mut self.board {
            board.press(&self.replicas[0], input);
        } else if let Some(racer) = &mut self.racer {
            racer.press(input);
        }
    }

    /// What the host should be told now, if anything.
    pub(super) fn report(&mut self) -> Option<ToHost> {
        if self.own_place.is_none() || self.verdict.is_some() || !self.is_up_to_date {
            return None;
        }
        let at = self.own_tick()?;
        let is_due = self.clock.0.abs_diff(self.reported_at.0) >= REPORT_INTERVAL.0;
        let (strokes, reached) = match (&mut self.board, &mut self.racer) {
            (Some(board), _) => (board.take_unsent(), at),
            (_, Some(racer)) if is_due => racer.take_unsent(),
            _ => return None,
        };
        if strokes.is_empty() && !is_due {
            return None;
        }
        self.reported_at = self.clock;
        Some(ToHost::Play { contest: self.id(), strokes, reached })
    }

    /// Whether there is a game to show: it is not being caught up with.
    pub fn is_ready(&self) -> bool {
        match &self.racer {
            Some(racer) => {
                self.resumption.is_none() && (self.has_story || racer.lane.at() > Ticks::ZERO)
            }
            None => self.has_story && self.replicas.iter().all(|it| it.backlog() < CATCH_UP),
        }
    }

    fn is_racing(&self) -> bool {
        self.has_run_to_play() && !self.is_away
    }

    fn has_run_to_play(&self) -> bool {
        // A break has taken its time from the limit.
        let last_tick = self.pick.limit - (self.delay - RACE_LEAD_IN);
        let is_going = |racer: &Racer| !racer.lane.is_over() && racer.lane.at() < last_tick;
        self.verdict.is_none() && self.racer.as_ref().is_some_and(is_going)
    }

    /// Whether the guest's input counts just now.
    pub fn is_playing(&self) -> bool {
        let is_seated = self.board.is_some() && self.own_place.is_some() && self.is_up_to_date;
        self.is_ready() && (self.has_run_to_play() || is_seated && self.verdict.is_none())
    }

    /// The seat that the guest's input is for.
    pub fn own_seat(&self) -> Seat {
        Seat(self.own_place.filter(|_| self.board.is_some()).unwrap_or(0) as u8)
    }

    /// The time until play begins or goes on.
    pub fn countdown(&self) -> Ticks {
        match self.own_tick() {
            _ if self.verdict.is_some() => Ticks::ZERO,
            Some(at) if self.is_racing() => at + self.delay - self.clock - LEEWAY - LEEWAY,
            _ if self.board.is_some() => BOARD_LEAD_IN - self.clock,
            _ => RACE_LEAD_IN - self.clock,
        }
    }

    /// What is left of a race's time limit.
    pub fn time_left(&self) -> Ticks {
        self.pick.limit - (self.clock - RACE_LEAD_IN)
    }

    /// The verdict, once all that led to it has been played here.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref().filter(|_| self.replicas.iter().all(|it| it.backlog() == Ticks::ZERO))
    }

    /// An entrant's run as far as it is known here. In the end it is the host's that counts.
    pub fn lane_of(&self, entrant: usize) -> &Lane {
        match &self.racer {
            Some(racer) if self.own_place == Some(entrant) && self.verdict.is_none() => &racer.lane,
            _ => &self.replicas[entrant.min(self.replicas.len() - 1)].lane,
        }
    }

    pub fn standings(&self) -> Vec<Standing> {
        standings((0..self.replicas.len()).map(|entrant| self.lane_of(entrant)))
    }

    pub fn watched(&self) -> usize {
        self.watched
    }

    pub fn watch(&mut self, entrant: usize) {
        self.watched = entrant.min(self.replicas.len() - 1);
    }

    /// The game to draw.
    pub fn shown(&self) -> &dyn Engine {
        match (&self.board, &self.racer) {
            (Some(board), _) => board.guess.engine.as_ref(),
            (_, Some(racer)) if self.own_place == Some(self.watched) => racer.lane.engine(),
            _ => self.replicas[self.watched].lane.engine(),
        }
    }

    /// The guest's own run, or else the board or the leading run that it watched. A race's winner follows.
    pub(super) fn recordings(&self, pass: Pass) -> Vec<Recording> {
        let best = self.standings().first().map_or(0, |standing| standing.entrant);
        let mut entrants = vec![self.own_place.filter(|_| self.board.is_none()).unwrap_or(best)];
        entrants.extend(self.verdict().map(|_| best).filter(|best| !entrants.contains(best)));
        let recording = |entrant: usize| Recording {
            id: RunId(pass.first_run ^ (u64::from(self.id().0) << 8 | entrant as u64)),
            initials: self.board.is_none().then(|| self.entrants[entrant].name),
            ..self.lane_of(entrant).recording()
        };
        entrants.into_iter().map(recording).collect()
    }

    /// The guest's presses that the host has answered, and how many of those it moved to another tick.
    #[cfg(any(test, fuzzing, feature = "survey"))]
    pub fn presses(&self) -> (u32, u32) {
        self.board.as_ref().map_or((0, 0), |board| board.presses)
    }
}
