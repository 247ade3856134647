//! The words that say what a run or a code is.

use anyhow::{Context, Result};

use super::daily::{DailyMedal, Day, Targets};
use super::{Playback, Recording, RunKind, RunPlan, tables};
use crate::catalogue::{Catalogue, Game};
use crate::core::{RunResult, Variant};
use crate::levels::LevelFile;
use crate::store::{Initials, Shareable};
use crate::ui::words;

/// A result in words, such as `42 in 67.25 s`.
pub fn describe_result(game: &Game, result: &RunResult) -> String {
    match (game.results.brief)(result) {
        points if points == result.summary.score.to_string() => {
            format!("{points} in {} s", words::seconds(result.summary.time))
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
                let count = words::counted(set.levels.len() as u64, &format.noun.to_lowercase());
                let game = games.owner_of(format).0.booth.name;
                let caption = format!("Pixel Carnival · {} · {count} for {game}", set.name);
                Ok(Self { caption, code: shared.to_code()? })
            }
        }
    }
}

impl Recording {
    /// The name of the run's set, with its kind unless that is ordinary.
    pub fn name(&self) -> String {
        let set = match self.setup.course.as_ref().zip(self.game.levels.as_ref()) {
            _ if self.kind == RunKind::Daily => return "Daily challenge".into(),
            Some((course, levels)) if course.set.id != levels.standard.id => {
                levels.built_in(&course.set.id).map_or(course.set.name.as_str(), |set| set.title)
            }
            _ => self.game.booth.name,
        };
        match self.kind {
            RunKind::Ordinary => set.into(),
            kind => format!("{set}, {}", kind.slug()),
        }
    }

    /// The run's table in words, such as `Hard, wrap` or `Daily 2026-12-25`.
    /// Empty for the usual table.
    pub fn terms(&self) -> String {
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
        let is_plain = table.variant == Variant::of(self.game.results.first_table);
        if is_plain { String::new() } else { tables::title(self.game, &table) }
    }

    pub fn medal(&self) -> Option<DailyMedal> {
        Targets::of(&RunPlan::of_suspended(self))?.medal_for(self.result.summary)
    }

    pub fn player(&self) -> Option<String> {
        let signed = self.initials.filter(|&initials| initials != Initials::NONE);
        match self.kind {
            RunKind::Show => Some("the autopilot".into()),
            _ => signed.map(|initials| initials.to_string()),
        }
    }

    fn caption(&self, streak: usize) -> String {
        let by = self.player().map(|player| format!(" by {player}")).unwrap_or_default();
        let medal = self.medal().map(|medal| {
            format!("{} {}", ["🥉", "🥈", "🥇"][medal as usize], words::capitalised(medal.name()))
        });
        let streak = (medal.is_some() && streak > 1).then(|| format!("{streak}-day streak"));
        let result = describe_result(self.game, &self.result) + &by;
        let parts = ["Pixel Carnival".into(), self.game.booth.name.into(), self.terms(), result];
        let parts = parts.into_iter().chain(medal).chain(streak);
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    }
}
