//! The words that say what a run or a code is.

use anyhow::{Context, Result};

use super::daily::{DailyMedal, Day, Targets};
use super::{Playback, Recording, RunKind, RunPlan, tables};
use crate::catalogue::{Catalogue, Game, Mix};
use crate::core::{Edition, RunResult, Variant};
use crate::levels::LevelFile;
use crate::store::{Initials, Shareable};
use crate::text::{Text, text};
use crate::ui::words;

/// A result in words, such as `42 in 67.25 s`.
pub fn describe_result(game: &Game, result: &RunResult) -> Text {
    match (game.results.brief)(result) {
        points if points == result.summary.score.into() => {
            let seconds = words::seconds(result.summary.time);
            text!("{points} in {seconds} s", points = points, seconds = seconds)
        }
        brief => brief,
    }
}

/// A code, and the line that goes with it.
pub struct Captioned {
    pub caption: String,
    pub code: String,
}

impl Captioned {
    /// A run's code. `streak` is the days in a row on which its player has a daily medal.
    pub fn run(run: &Recording, streak: usize) -> Result<Self> {
        let alone = run.without_ghost().to_stored()?;
        Ok(Self { caption: run.caption(streak), code: Shareable::Run(alone.into()).to_code()? })
    }

    /// The code for a run or a set. It fails for one that would not open.
    pub fn checked(shared: Shareable, games: Catalogue) -> Result<Self> {
        match shared {
            Shareable::Run(stored) => {
                let run = Recording::from_stored(*stored, games)?;
                Playback::finish(&run).and_then(|_| Self::run(&run, 0))
            }
            Shareable::Levels(ref source) => {
                let LevelFile { format, set, .. } = source.read(&games.level_formats())?;
                let set = set.context("it has no level that can be played")?;
                let count = (format.counted)(set.levels.len());
                let game = games.owner_of(format).0.booth.name;
                let caption = format!("Pixel Carnival · {} · {count} for {game}", set.name);
                Ok(Self { caption, code: shared.to_code()? })
            }
        }
    }
}

impl Recording {
    /// The name of the run's set, with its kind unless that is ordinary.
    pub fn name(&self) -> Text {
        let set = match self.setup.course.as_ref().zip(self.game.levels.as_ref()) {
            Some((course, levels)) if course.set.id != levels.standard.id => {
                let own_name = || Text::verbatim(course.set.name.clone());
                levels.built_in(&course.set.id).map_or_else(own_name, |set| set.title.into())
            }
            _ => self.game.booth.name.into(),
        };
        match self.kind {
            RunKind::Ordinary => set,
            RunKind::Daily => text!("Daily challenge"),
            RunKind::Race => text!("{set}, race", set = set),
            RunKind::Practice => text!("{set}, practice", set = set),
            // Translators: A level that is tried from the editor.
            RunKind::Trial => text!("{set}, trial", set = set),
            // Translators: A run that the autopilot plays.
            RunKind::Show => text!("{set}, show", set = set),
            RunKind::Party => text!("{set}, at a party", set = set),
        }
    }

    /// The run's table in words, such as `Hard, wrap` or `Daily 2026-12-25`.
    /// Empty for the usual table.
    pub fn terms(&self) -> Text {
        let table = self.table();
        if table.variant == Variant::of(self.game.results.first_table) {
            return Text::NONE;
        }
        tables::title_with(self.game, &table, |word| {
            if self.kind == RunKind::Daily {
                let date = words::date(Day::of(self.seed)?.date());
                return Some(text!("Daily {date}", date = date));
            }
            let set = &self.setup.course.as_ref()?.set;
            (word == set.id && set.is_from_a_file()).then(|| Text::verbatim(set.name.clone()))
        })
    }

    /// The terms in a code's caption, which are the table's stored words and are never translated.
    fn caption_terms(&self) -> String {
        let mut table = self.table();
        if self.kind == RunKind::Daily
            && let Some(day) = Day::of(self.seed)
        {
            table.variant.words = vec![format!("{} {}", Variant::DAILY, day.in_digits())];
        } else if let Some(course) = &self.setup.course {
            // The id of a player's set ends in a checksum.
            for word in &mut table.variant.words {
                if *word == course.set.id && course.set.is_from_a_file() {
                    word.clone_from(&course.set.name);
                }
            }
        }
        if table.variant == Variant::of(self.game.results.first_table) {
            return String::new();
        }
        let is_classic = self.game.is_classic(&table);
        for word in &mut table.variant.words {
            if let Some((_, mix)) = Mix::in_word(word) {
                *word = mix.replace(',', " + ");
            }
        }
        let name = words::capitalised(&table.variant.joined_by(", "));
        match (is_classic, table.edition) {
            (false, _) => name,
            (true, Edition::FIRST) => format!("{name} (Classic)"),
            (true, Edition(number)) => format!("{name} (Classic {number})"),
        }
    }

    pub fn medal(&self) -> Option<DailyMedal> {
        Targets::of(&RunPlan::of_suspended(self))?.medal_for(self.result.summary)
    }

    fn signature(&self) -> Option<Initials> {
        self.initials.filter(|&initials| initials != Initials::NONE)
    }

    fn caption(&self, streak: usize) -> String {
        let by = match self.kind {
            RunKind::Show => " by the autopilot".into(),
            _ => self.signature().map(|initials| format!(" by {initials}")).unwrap_or_default(),
        };
        let medal = self
            .medal()
            .map(|medal| format!("{} {}", ["🥉", "🥈", "🥇"][medal as usize], medal.label()));
        let streak = (medal.is_some() && streak > 1).then(|| format!("{streak}-day streak"));
        let result = format!("{}{by}", describe_result(self.game, &self.result));
        let parts = [
            "Pixel Carnival".into(),
            self.game.booth.name.to_string(),
            self.caption_terms(),
            result,
        ];
        let parts = parts.into_iter().chain(medal).chain(streak);
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    }
}
