//! A contest on the host, which runs the real rules and owns the order of inputs.

use std::time::Duration;

use super::crew::Crew;
use super::track::Track;
use crate::catalogue::Form;
use crate::core::{Seat, Seed, Ticks, sort_by_key};
use crate::party::limits::{
    Allowance, BOARD_LEAD_IN, LATENESS, MOST_STROKES, RACE_LEAD_IN, STROKES_PER_MESSAGE, ticks_in,
};
use crate::party::messages::{
    Begin, Closure, ContestId, LaneId, LaneNews, MemberCard, MemberId, Millis, Refusal, Strokes,
    ToGuest, Verdict,
};
use crate::party::standings::{winners_of_race, winners_on_board};
use crate::party::{Parting, Pick};

/// How often the guests hear what is confirmed. On a board, a press is passed on at once.
const BEAT: Ticks = Ticks::millis(100);
/// A guest's clock may run this far ahead of the host's.
const EARLINESS: Ticks = Ticks::millis(250);
/// After this much silence a pilot steers for a guest.
const STAND_IN_AFTER: Ticks = Ticks::seconds(1);
/// A race does not wait longer than this for one who is silent, if all the others are done.
const RACER_LOST_AFTER: Ticks = Ticks::seconds(20);
/// At a race's time limit, the last strokes have this long to arrive.
const LAST_CALL: Ticks = Ticks::seconds(1);
/// A racer who has played on without a line is caught up with by this much at a time.
const CATCH_UP: Ticks = Ticks::seconds(2);
/// A guest may make one stroke a tick, and this many at once.
const STROKE_BURST: u32 = 480;

struct Entrant {
    member: MemberId,
    /// No more of this guest's strokes are expected before this tick.
    reached: Ticks,
    /// When the guest last sent play, by the contest's clock.
    heard_at: Ticks,
    has_stand_in: bool,
    has_left: bool,
    allowance: Allowance,
    strokes: usize,
}

pub struct Contest {
    begin: Begin,
    limit: Ticks,
    entrants: Vec<Entrant>,
    tracks: Vec<Track>,
    /// Only a shared board has one.
    crew: Option<Crew>,
    /// The ticks since the lead-in ended.
    clock: Ticks,
    sent_at: Ticks,
    sent_stand_ins: Vec<Seat>,
    verdict: Option<Verdict>,
}

impl Contest {
    /// `guests` are in the order of their claims to a seat.
    pub fn new(
        id: ContestId,
        pick: &Pick,
        mut guests: Vec<MemberCard>,
        seed: Seed,
        now: Duration,
    ) -> Result<Self, Refusal> {
        let mut pick = pick.clone();
        pick.plan.seed.get_or_insert_with(|| pick.plan.game.results.draw_seed(seed));
        let (mut tracks, mut crew) = (Vec::new(), None);
        if let Form::OneBoard { seat_guests, stand_in } = pick.event.form {
            seat_guests(&mut pick.plan.setup.options, guests.len());
            guests.truncate(pick.plan.people().len());
            sort_by_key(&mut guests, |guest| guest.id.0);
            tracks.push(Track::new(LaneId(0), &pick.plan));
            crew = Some(Crew::new(&tracks[0], &pick.plan, stand_in));
        } else {
            tracks.extend((0..guests.len() as u8).map(|lane| Track::new(LaneId(lane), &pick.plan)));
        }
        let entrant = |guest: &MemberCard| Entrant {
            member: guest.id,
            reached: Ticks::ZERO,
            heard_at: Ticks::ZERO,
            has_stand_in: false,
            has_left: false,
            allowance: Allowance::new(STROKE_BURST),
            strokes: 0,
        };
        Ok(Self {
            entrants: guests.iter().map(entrant).collect(),
            begin: Begin {
                id,
                pick: pick.to_sent()?,
                entrants: guests,
                host_time: Millis::of(now),
            },
            limit: pick.limit,
            tracks,
            crew,
            clock: Ticks::ZERO,
            sent_at: Ticks::ZERO,
            sent_stand_ins: Vec::new(),
            verdict: None,
        })
    }

    pub fn id(&self) -> ContestId {
        self.begin.id
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    pub fn is_race(&self) -> bool {
        self.crew.is_none()
    }

    pub fn place_of(&self, member: MemberId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.member == member)
    }

    /// All that a guest who has just come needs.
    pub fn story(&self, member: MemberId) -> Vec<ToGuest> {
        let entrant = self.place_of(member).map(|place| &self.entrants[place]);
        let (strokes, reached) = entrant.map_or((0, Ticks::ZERO), |it| (it.strokes, it.reached));
        let news = self.tracks.iter().flat_map(Track::retell).map(|it| ToGuest::News(vec![it]));
        let mut story = vec![ToGuest::Begin(self.begin.clone())];
        story.extend(news);
        story.extend([
            ToGuest::StandIns(self.sent_stand_ins.clone()),
            ToGuest::UpToDate { strokes: strokes as u32, reached },
        ]);
        story.extend(self.verdict.clone().map(ToGuest::End));
        story
    }

    pub fn take_play(
        &mut self,
        member: MemberId,
        strokes: Strokes,
        reached: Ticks,
    ) -> Result<(), Parting> {
        let place = self.place_of(member).ok_or(Parting::NotYourSeat)?;
        let seat = if self.is_race() { Seat::FIRST } else { Seat(place as u8) };
        let game = self.tracks[0].lane.game();
        let furthest = (self.clock + EARLINESS).min(self.limit);
        for (asked, stroke) in strokes {
            let input = if stroke.is_by_hand() { stroke.input(game) } else { None };
            let input = input.ok_or(Parting::Garbled)?;
            let entrant = &mut self.entrants[place];
            if input.seat != seat {
                return Err(Parting::NotYourSeat);
            }
            // A racer's own run is never changed, so there a stroke out of turn is an error.
            let tick = if self.crew.is_some() { asked.min(furthest) } else { asked };
            if entrant.strokes >= MOST_STROKES || !entrant.allowance.spend(1, tick) {
                return Err(Parting::TooMany);
            }
            entrant.strokes += 1;
            if input.is_down {
                self.set_stand_in(place, false);
            }
            if let Some(crew) = &mut self.crew {
                crew.take(&mut self.tracks[0], tick, input, true);
            } else if (self.entrants[place].reached..=self.limit).contains(&tick) {
                self.tracks[place].take(tick, stroke);
                self.entrants[place].reached = tick;
            } else {
                return Err(Parting::Garbled);
            }
        }
        let entrant = &mut self.entrants[place];
        (entrant.reached, entrant.heard_at) =
            (entrant.reached.max(reached.min(self.limit)), self.clock);
        Ok(())
    }

    /// The guest's line is gone, or the player is not looking.
    pub fn note_absence(&mut self, member: MemberId, is_for_good: bool) {
        if let Some(place) = self.place_of(member)
            && self.verdict.is_none()
        {
            self.entrants[place].has_left |= is_for_good;
            self.set_stand_in(place, true);
        }
    }

    fn set_stand_in(&mut self, place: usize, is_wanted: bool) {
        if std::mem::replace(&mut self.entrants[place].has_stand_in, is_wanted) != is_wanted {
            self.seat_crew();
        }
    }

    fn seats_where(&self, has_stand_in: bool) -> Vec<Seat> {
        let seats = (0..).map(Seat).zip(&self.entrants);
        seats.filter(|(_, it)| it.has_stand_in == has_stand_in).map(|(seat, _)| seat).collect()
    }

    fn seat_crew(&mut self) {
        let steered = self.seats_where(false);
        if let Some(crew) = &mut self.crew {
            crew.leave_to_guests(&mut self.tracks[0], &steered);
        }
    }

    /// Plays what can be played by now, and gives what everyone is to be told.
    pub fn advance(&mut self, now: Duration) -> Vec<ToGuest> {
        if self.verdict.is_some() {
            return Vec::new();
        }
        let lead_in = if self.is_race() { RACE_LEAD_IN } else { BOARD_LEAD_IN };
        self.clock = ticks_in(now.saturating_sub(self.begin.host_time.duration())) - lead_in;
        let closure = if self.is_race() { self.advance_race() } else { self.advance_board() };
        if let Some(closure) = closure {
            return self.end(closure);
        }
        let mut sent = Vec::new();
        let stand_ins = if self.is_race() { Vec::new() } else { self.seats_where(true) };
        if stand_ins != self.sent_stand_ins {
            self.sent_stand_ins.clone_from(&stand_ins);
            sent.push(ToGuest::StandIns(stand_ins));
        }
        let has_moves = !self.is_race() && !self.tracks[0].unsent().is_empty();
        if has_moves || self.clock >= self.sent_at + BEAT {
            sent.extend(self.news(false));
        }
        sent
    }

    fn advance_board(&mut self) -> Option<Closure> {
        let mut confirmed = self.clock.min(self.limit);
        for place in 0..self.entrants.len() {
            let Entrant { reached, heard_at, has_stand_in, .. } = self.entrants[place];
            if self.clock > heard_at + STAND_IN_AFTER {
                self.set_stand_in(place, true);
            } else if !has_stand_in {
                confirmed = confirmed.min(reached.max(self.clock - LATENESS));
            }
        }
        if self.tracks[0].lane.at() == Ticks::ZERO {
            self.seat_crew();
        }
        let track = &mut self.tracks[0];
        self.crew.as_mut()?.advance(track, confirmed, self.clock);
        match track.lane.is_over() {
            true => Some(Closure::PlayedOut),
            false if self.entrants.iter().all(|it| it.has_left) => Some(Closure::Stopped),
            false => (confirmed == self.limit).then_some(Closure::TimeUp),
        }
    }

    fn advance_race(&mut self) -> Option<Closure> {
        let (mut is_caught_up, mut is_anyone_racing) = (true, false);
        for (entrant, Track { lane, .. }) in self.entrants.iter().zip(&mut self.tracks) {
            let goal = entrant.reached.min(self.clock).min(self.limit);
            let stop = goal.min(lane.at() + CATCH_UP);
            while lane.at() < stop && !lane.is_over() {
                lane.step(None);
            }
            let is_lost = entrant.has_left || self.clock > entrant.heard_at + RACER_LOST_AFTER;
            is_caught_up &= lane.at() >= goal || lane.is_over();
            is_anyone_racing |= !lane.is_over() && !is_lost && lane.at() < self.limit;
        }
        let has_run_out = self.tracks.iter().any(|track| track.lane.at() >= self.limit);
        match is_anyone_racing {
            _ if !is_caught_up => None,
            false if !has_run_out => Some(Closure::PlayedOut),
            false => Some(Closure::TimeUp),
            true => (self.clock >= self.limit + LAST_CALL).then_some(Closure::TimeUp),
        }
    }

    fn news(&mut self, is_last: bool) -> Vec<ToGuest> {
        self.sent_at = self.clock;
        let pieces: Vec<LaneNews> =
            self.tracks.iter_mut().flat_map(|it| it.tell(is_last)).collect();
        match pieces.iter().map(|piece| piece.strokes.len()).sum::<usize>() {
            _ if pieces.is_empty() => Vec::new(),
            ..=STROKES_PER_MESSAGE => vec![ToGuest::News(pieces)],
            _ => pieces.into_iter().map(|piece| ToGuest::News(vec![piece])).collect(),
        }
    }

    /// Gives what everyone is to be told. Nobody wins a contest that is stopped, or a race alone.
    pub fn end(&mut self, closure: Closure) -> Vec<ToGuest> {
        let places = match (closure, self.is_race()) {
            (Closure::Stopped, _) => Vec::new(),
            (_, true) if self.entrants.len() < 2 => Vec::new(),
            (_, true) => winners_of_race(self.tracks.iter().map(|track| &track.lane)),
            (_, false) => winners_on_board(&self.tracks[0].lane, self.entrants.len()),
        };
        let winners = places.into_iter().map(|place| self.entrants[place].member).collect();
        let verdict = self.verdict.insert(Verdict { closure, winners }).clone();
        self.news(true).into_iter().chain([ToGuest::End(verdict)]).collect()
    }
}
