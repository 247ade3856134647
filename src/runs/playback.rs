//! A recording played back: checked, sought in, or raced as a ghost.

use std::sync::Arc;

use anyhow::{Result, ensure};

use super::{Recording, Run};
use crate::audio::Cue;
use crate::catalogue::Deed;
use crate::core::{Control, Input, Score, Seat, Setup, Summary, Ticks, finish_steps};
use crate::gfx::DrawList;

/// A seek starts from a copy of the game that is at most this far back.
const BOOKMARK_INTERVAL: Ticks = Ticks::seconds(30);
/// The view follows this much before a seek's target, to arrive with its effects in motion.
const RUN_UP: Ticks = Ticks::millis(1200);

/// One step of work plays this much, which is short enough to fit between two frames.
const CHECKING_STEP: Ticks = Ticks::seconds(1);

/// A game at some tick of a recording.
struct Playhead {
    run: Run,
    tick: Ticks,
    next_input: usize,
    held: Vec<Input>,
}

impl Playhead {
    fn at_start(recording: &Recording) -> Self {
        let run = Run::new(recording.game, recording.setup.clone(), recording.seed);
        Self { run, tick: Ticks::ZERO, next_input: 0, held: Vec::new() }
    }

    fn fork(&self) -> Self {
        Self { run: self.run.fork(), held: self.held.clone(), ..*self }
    }

    fn summary(&self) -> Summary {
        self.run.summary()
    }

    /// The marks that the last tick made.
    fn marks(&self) -> impl Iterator<Item = (Ticks, Mark)> {
        self.run.engine().deeds().iter().filter_map(|deed| match deed {
            Deed::LevelCleared => Some((self.tick, Mark::LevelCleared)),
            Deed::LifeLost => Some((self.tick, Mark::LifeLost)),
            Deed::Feat(_) | Deed::Won => None,
        })
    }

    fn give_inputs(&mut self, recording: &Recording) {
        while let Some(&(_, input)) =
            recording.inputs.get(self.next_input).filter(|(tick, _)| *tick <= self.tick)
        {
            self.held.retain(|&held| held != Input { is_down: true, ..input });
            // An option's key is only ever recorded going down.
            let stays_down = input.is_down && !matches!(input.control, Control::Change(_));
            self.held.extend(stays_down.then_some(input));
            self.run.input(input);
            self.next_input += 1;
        }
    }

    fn step(&mut self, recording: &Recording, cues: Option<&mut Vec<Cue>>) {
        self.give_inputs(recording);
        self.run.tick(cues);
        self.tick.advance();
    }

    /// Goes on to `target` or the end of the game, with the view following the last of it.
    fn run_to(&mut self, recording: &Recording, target: Ticks) {
        let mut unheard = Vec::new();
        while self.tick < target && !self.summary().is_over() {
            self.step(recording, (self.tick + RUN_UP >= target).then_some(&mut unheard));
        }
    }

    /// Gives the inputs that came after the last tick, and compares the result.
    fn check(&mut self, recording: &Recording) -> Result<()> {
        self.give_inputs(recording);
        let describe = |summary: Summary, tick: Ticks| {
            format!("{} with {} points at tick {}", summary.outcome.slug(), summary.score, tick.0)
        };
        ensure!(
            (self.summary(), self.tick) == (recording.result.summary, recording.total_ticks),
            "its inputs do not give its result: it says {}, and they give {}",
            describe(recording.result.summary, recording.total_ticks),
            describe(self.summary(), self.tick),
        );
        // Either version may know a figure that the other does not.
        for (name, value) in self.run.engine().figures().iter() {
            let agrees = recording.result.figures.get(name).is_none_or(|said| said == value);
            ensure!(agrees, "its inputs do not give its result: they differ in {name}");
        }
        let words = self.run.table_words();
        ensure!(
            words == recording.table_words,
            "its inputs do not give its result: its table is {}",
            words.join("+")
        );
        Ok(())
    }
}

/// A moment that a replay's timeline shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    LevelCleared,
    LifeLost,
}

pub struct Playback {
    marks: Vec<(Ticks, Mark)>,
    recording: Arc<Recording>,
    now: Playhead,
    bookmarks: Vec<Playhead>,
    /// The last tick before the play clock ran.
    first_move: Ticks,
}

impl Playback {
    /// Runs a recording to its end and checks its result. Returns the controls left down as well.
    pub fn finish(recording: &Recording) -> Result<(Run, Vec<Input>)> {
        let mut playhead = Playhead::at_start(recording);
        playhead.run_to(recording, recording.total_ticks);
        playhead.check(recording)?;
        Ok((playhead.run, playhead.held))
    }

    /// Checks a recording, and stands at the moment before play begins.
    pub fn open(recording: Arc<Recording>) -> Result<Self> {
        finish_steps(Self::open_in_steps(recording))
    }

    /// Opens a stranger's recording, which may take minutes. The last step has the answer.
    pub fn open_in_steps(recording: Arc<Recording>) -> impl Iterator<Item = Option<Result<Self>>> {
        let now = Playhead::at_start(&recording);
        let (marks, bookmarks) = (Vec::new(), vec![now.fork()]);
        let mut opening = Some(Self { marks, recording, now, bookmarks, first_move: Ticks::ZERO });
        std::iter::from_fn(move || {
            let goes_on = opening.as_mut()?.check_further();
            Some(opening.take_if(|_| !goes_on).map(|mut playback| {
                playback.now.check(&playback.recording)?;
                playback.seek(playback.beginning());
                Ok(playback)
            }))
        })
    }

    /// Plays a little further, noting marks and bookmarks. Says whether there is more.
    fn check_further(&mut self) -> bool {
        for _ in 0..CHECKING_STEP.0 {
            if self.is_at_end() || self.now.summary().is_over() {
                return false;
            }
            if self.now.summary().time == Ticks::ZERO {
                self.first_move = self.now.tick;
            }
            self.now.step(&self.recording, None);
            self.marks.extend(self.now.marks());
            if self.now.tick.0.is_multiple_of(BOOKMARK_INTERVAL.0) {
                self.bookmarks.push(self.now.fork());
            }
        }
        true
    }

    /// Another playback of the same recording, at a tick of its own.
    pub fn copy_at(&self, target: Ticks) -> Self {
        Self {
            marks: self.marks.clone(),
            recording: Arc::clone(&self.recording),
            now: self.playhead_at(target),
            bookmarks: self.bookmarks.iter().map(Playhead::fork).collect(),
            first_move: self.first_move,
        }
    }

    pub fn recording(&self) -> &Arc<Recording> {
        &self.recording
    }

    pub fn run(&self) -> &Run {
        &self.now.run
    }

    pub fn marks(&self) -> &[(Ticks, Mark)] {
        &self.marks
    }

    /// The moment before play begins.
    pub fn beginning(&self) -> Ticks {
        self.first_move - RUN_UP
    }

    pub fn position(&self) -> Ticks {
        self.now.tick.min(self.recording.total_ticks)
    }

    pub fn is_at_end(&self) -> bool {
        self.now.tick >= self.recording.total_ticks
    }

    /// The first seat's controls that are down, or were pressed in the last `span`.
    pub fn pressed(&self, span: Ticks) -> Vec<Control> {
        let given = self.recording.inputs[..self.now.next_input].iter().rev();
        let lately =
            given.take_while(|(tick, _)| *tick + span > self.now.tick).map(|(_, input)| input);
        let shown = |input: &&Input| input.is_down && input.seat == Seat::FIRST;
        lately.chain(&self.now.held).filter(shown).map(|input| input.control).collect()
    }

    /// Past the end of a finished game only its effects go on. An unfinished one stands still.
    pub fn tick(&mut self, cues: &mut Vec<Cue>) {
        if !self.is_at_end() || self.recording.result.summary.is_over() {
            self.now.step(&self.recording, Some(cues));
        }
    }

    pub fn seek(&mut self, target: Ticks) {
        self.now = self.playhead_at(target);
    }

    fn playhead_at(&self, target: Ticks) -> Playhead {
        let target = target.min(self.recording.total_ticks);
        let index = ((target - RUN_UP).0 / BOOKMARK_INTERVAL.0) as usize;
        let mut playhead = self.bookmarks[index.min(self.bookmarks.len() - 1)].fork();
        playhead.run_to(&self.recording, target);
        playhead
    }
}

/// A recording that keeps pace with a run's play clock, so that neither gains by waiting.
pub struct Ghost {
    recording: Arc<Recording>,
    now: Playhead,
}

impl Ghost {
    pub fn new(recording: Arc<Recording>) -> Self {
        let mut now = Playhead::at_start(&recording);
        while now.run.engine().is_waiting() && now.tick < recording.total_ticks {
            now.step(&recording, None);
        }
        Self { recording, now }
    }

    /// The options that the recorded run started with.
    pub fn setup(&self) -> &Setup {
        self.now.run.setup()
    }

    pub fn keep_up_with(&mut self, time: Ticks) {
        while self.now.summary().time < time && self.now.tick < self.recording.total_ticks {
            self.now.step(&self.recording, None);
        }
    }

    /// By how many points a run is ahead, or with a minus behind.
    pub fn lead_of(&self, score: Score) -> i64 {
        score.lead_over(self.now.summary().score)
    }

    pub fn draw(&self, list: &mut DrawList) {
        if self.now.tick < self.recording.total_ticks {
            self.now.run.engine().draw_ghost(list);
        }
    }
}
