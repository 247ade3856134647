//! The daily challenge: the UTC date gives everyone the same seed, setup and targets.

use std::collections::HashMap;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{Recording, RunKind, RunPlan};
use crate::catalogue::{Game, Target};
use crate::core::{Chance, Fields, Purpose, RunResult, Seed, Summary};
use crate::store::{Entry, RunId, ScoreBook};
use crate::text::{Message, Text, message, text};

/// The note on a score that says how many of its day's targets it met.
const TARGETS_MET: &str = "targets";
const SECONDS_IN_A_DAY: i64 = 24 * 60 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(Date);

/// Tells a day's runs from those of every other day in its century.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DayKey(u32);

impl DayKey {
    pub fn of(seed: Seed) -> Self {
        Self(seed.date_digits())
    }
}

impl Day {
    pub fn at(now: Timestamp) -> Self {
        Self(TimeZone::UTC.to_datetime(now).date())
    }

    /// The day of a daily run, taken to be in this century.
    pub fn of(seed: Seed) -> Option<Self> {
        let DayKey(digits) = DayKey::of(seed);
        let [year, month, day] = [10_000, 100, 1].map(|unit| (digits / unit % 100) as i8);
        Date::new(2000 + i16::from(year), month, day).ok().map(Self)
    }

    pub fn date(self) -> Date {
        self.0
    }

    /// The date for a file's name or a code's caption, such as `2026-12-25`.
    pub fn in_digits(self) -> String {
        format!("{}-{:02}-{:02}", self.0.year(), self.0.month(), self.0.day())
    }

    /// The date in words, such as `Friday 25 December 2026`.
    pub fn label(self) -> Text {
        let weekdays = [
            message!("Monday"),
            message!("Tuesday"),
            message!("Wednesday"),
            message!("Thursday"),
            message!("Friday"),
            message!("Saturday"),
            message!("Sunday"),
        ];
        let months = [
            message!("in a date" => "January"),
            message!("in a date" => "February"),
            message!("in a date" => "March"),
            message!("in a date" => "April"),
            message!("in a date" => "May"),
            message!("in a date" => "June"),
            message!("in a date" => "July"),
            message!("in a date" => "August"),
            message!("in a date" => "September"),
            message!("in a date" => "October"),
            message!("in a date" => "November"),
            message!("in a date" => "December"),
        ];
        let day = match self.0.day() {
            // Translators: Some languages write this day alone as an ordinal.
            1 => text!("first day of a month" => "1"),
            day => i32::from(day).into(),
        };
        text!(
            "{weekday} {day} {month} {year}",
            weekday = weekdays[self.0.weekday().to_monday_zero_offset() as usize],
            day = day,
            month = months[self.0.month() as usize - 1],
            year = i32::from(self.0.year()),
        )
    }

    pub fn seconds_until_next(now: Timestamp) -> i64 {
        SECONDS_IN_A_DAY - now.as_second().rem_euclid(SECONDS_IN_A_DAY)
    }

    /// The date's own digits, such as 20261225.
    fn seed(self) -> Seed {
        let (year, month, day) = (self.0.year(), self.0.month(), self.0.day());
        Seed((i32::from(year) * 10_000 + i32::from(month) * 100 + i32::from(day)) as u32)
    }

    pub fn key(self) -> DayKey {
        DayKey::of(self.seed())
    }

    /// This day, and then each day before it.
    pub fn and_earlier(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.0), |date| date.yesterday().ok()).map(Self)
    }

    /// The day's challenge, for a game that has one.
    pub fn challenge(self, game: &'static Game) -> Option<RunPlan> {
        let mut chance = Chance::new(self.seed(), Purpose::DAILY, &[]);
        let setup = (game.daily.as_ref()?.setup)(game.standard_setup(), &mut chance);
        let seed = Some(game.results.draw_seed(self.seed()));
        Some(RunPlan { kind: RunKind::Daily, seed, ..RunPlan::new(game, setup) })
    }

    /// The day's challenge, if `plan` is for that of another day.
    pub fn challenge_after(self, plan: &RunPlan) -> Option<RunPlan> {
        self.has_overtaken(plan).then(|| self.challenge(plan.game))?
    }

    pub fn has_overtaken(self, plan: &RunPlan) -> bool {
        plan.kind == RunKind::Daily && plan.seed.map(DayKey::of) != Some(self.key())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DailyMedal {
    Bronze,
    Silver,
    Gold,
}

impl DailyMedal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn label(self) -> Message {
        [message!("medal" => "Bronze"), message!("medal" => "Silver"), message!("medal" => "Gold")]
            [self as usize]
    }

    fn for_targets_met(count: usize) -> Option<Self> {
        Self::ALL.into_iter().take(count).next_back()
    }

    /// A score from before there were targets earned its day by being there.
    fn of(entry: &Entry) -> Option<Self> {
        let noted = entry.notes.get(TARGETS_MET).and_then(|count| count.number());
        Self::for_targets_met(noted.unwrap_or(1) as usize)
    }
}

#[derive(Clone, Copy)]
pub struct Targets(pub [Target; 3]);

impl Targets {
    /// A plan's targets, if it is for a daily challenge.
    pub fn of(plan: &RunPlan) -> Option<Self> {
        if plan.kind != RunKind::Daily {
            return None;
        }
        let daily = plan.game.daily.as_ref()?;
        Some(Self((daily.targets)(&plan.setup, plan.seed?)))
    }

    fn met_by(self, summary: Summary) -> usize {
        self.0.iter().take_while(|target| target.is_met_by(summary)).count()
    }

    pub fn medal_for(self, summary: Summary) -> Option<DailyMedal> {
        DailyMedal::for_targets_met(self.met_by(summary))
    }

    /// The next medal after `medal`, with its target.
    pub fn after(self, medal: Option<DailyMedal>) -> Option<(DailyMedal, Target)> {
        DailyMedal::ALL.into_iter().zip(self.0).find(|&(next, _)| Some(next) > medal)
    }

    /// The notes for a run's score, which let its medal outlive any change of targets.
    pub fn notes_for(self, run: &Recording) -> Fields {
        [(TARGETS_MET, self.met_by(run.result.summary) as u32)].into()
    }
}

/// A game's best result and best medal of each day, at any speed.
pub struct DailyHistory(HashMap<DayKey, (Entry, Option<DailyMedal>)>);

impl DailyHistory {
    pub fn of(book: &ScoreBook, game: &Game) -> Self {
        let tables = book.tables_of(&game.id).iter().filter(|table| table.id.variant.is_daily());
        let mut days = HashMap::new();
        for entry in tables.flat_map(|table| &table.entries) {
            let (best, medal) =
                days.entry(DayKey::of(entry.seed)).or_insert_with(|| (entry.clone(), None));
            if game.results.ranking.compare(&entry.result, &best.result).is_lt() {
                best.clone_from(entry);
            }
            *medal = DailyMedal::of(entry).max(*medal);
        }
        Self(days)
    }

    pub fn best(&self, day: DayKey) -> Option<&RunResult> {
        self.0.get(&day).map(|(best, _)| &best.result)
    }

    pub fn best_run(&self, day: DayKey) -> Option<RunId> {
        self.0.get(&day).map(|(best, _)| best.id)
    }

    pub fn medal(&self, day: DayKey) -> Option<DailyMedal> {
        self.0.get(&day)?.1
    }

    /// The days in a row that have a medal. Today still counts as open.
    pub fn streak(&self, today: Day) -> usize {
        let has_medal = |day: &Day| self.medal(day.key()).is_some();
        usize::from(has_medal(&today)) + today.and_earlier().skip(1).take_while(has_medal).count()
    }
}
