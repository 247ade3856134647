//! The words that go with a code, to say what it is.

use anyhow::{Context, Result};

use super::daily::{DailyMedal, Day, Targets};
use super::{Playback, Recording, RunKind, RunPlan, tables};
use crate::catalogue::{Catalogue, Game};
use crate::core::{RunResult, Variant};
use crate::levels::LevelFile;
use crate::store::{Initials, Shared};
use crate::ui::words;

/// Such as `42 in 67.25 s`.
pub fn told(game: &Game, result: &RunResult) -> String {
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
    /// `streak` is that of its player's daily medals.
    pub fn run(run: &Recording, streak: usize) -> Result<Self> {
        // Whoever races it has no use for the ghost that it raced.
        let alone = Recording { ghost: None, ..run.clone() }.to_stored()?;
        Ok(Self { caption: run.caption(streak), code: Shared::Run(alone.into()).to_code()? })
    }

    /// Fails for what would not open.
    pub fn checked(shared: Shared, games: Catalogue) -> Result<Self> {
        match shared {
            Shared::Run(stored) => {
                let run = Recording::from_stored(*stored, games)?;
                Playback::finish(&run).and_then(|_| Self::run(&run, 0))
            }
            Shared::Levels(ref source) => {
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
    /// Such as `Hard, wrap` or `Daily 2026-12-25`. Empty for a game as it first comes.
    pub fn terms(&self) -> String {
        let mut table = self.table();
        if let Some(day) = Day::of(self.seed).filter(|_| self.kind == RunKind::Daily) {
            table.variant.words = vec![format!("{} {}", Variant::DAILY, day.in_digits())];
        } else if let Some(course) = &self.setup.course {
            // The id of a player's set ends in a checksum.
            let words = table.variant.words.iter_mut();
            let ids = words.filter(|word| **word == course.set.id && word.contains('#'));
            ids.for_each(|word| word.clone_from(&course.set.name));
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
        let result = told(self.game, &self.result) + &by;
        let parts = ["Pixel Carnival".into(), self.game.booth.name.into(), self.terms(), result];
        let parts = parts.into_iter().chain(medal).chain(streak);
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    }
}
