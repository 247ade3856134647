//! From the flags of `play` and `simulate` to a plan.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use jiff::Timestamp;

use super::arguments::SetupFlags;
use crate::catalogue::{Catalogue, Game, GameLevels};
use crate::core::{Course, Level, LevelSet, OptionName, Options, Order, Seed, Setup};
use crate::levels::LevelFormat;
use crate::runs::{RunPlan, daily};
use crate::store::{Files, Folders, is_code, label_of, level_files_in, read_levels};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Play,
    Watch,
    Simulate,
}

/// An error that ends the program with status 2.
#[derive(Debug)]
pub struct Usage(pub String);

impl fmt::Display for Usage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Usage {}

pub struct PlanRequest<'a> {
    pub game: &'static Game,
    pub games: Catalogue,
    pub flags: &'a SetupFlags,
    pub options: &'a [(OptionName, String)],
    pub intent: Intent,
    pub files: &'a Files,
    pub folders: Option<&'a Folders>,
}

impl PlanRequest<'_> {
    pub fn plan(&self, now: Timestamp) -> Result<RunPlan> {
        let (game, flags) = (self.game, self.flags);
        let plan = if flags.daily {
            daily::Day::at(now).challenge(game).ok_or_else(|| self.does_not_apply("--daily"))?
        } else {
            let setup = Setup { options: self.options()?, ..game.setup_with(None) };
            RunPlan {
                seed: flags.seed.map(Seed),
                ..RunPlan::new(game, Setup { course: self.course()?, ..setup })
            }
        };
        Ok(if self.intent == Intent::Play { plan } else { plan.for_autopilot() })
    }

    pub fn does_not_apply(&self, flag: &str) -> Usage {
        Usage(format!("{flag} does not apply to {}", self.game.id))
    }

    fn options(&self) -> Result<Options, Usage> {
        let mut options = self.game.setup_with(None).options;
        for (OptionName(name), text) in self.options {
            let option =
                self.game.option(name).ok_or_else(|| self.does_not_apply(&format!("--{name}")))?;
            let value = option
                .parse(text)
                .map_err(|advice| Usage(format!("--{name} cannot be {text}: {advice}")))?;
            options.set(option.name, &value);
            if self.intent != Intent::Play {
                option.suit_autopilot(&mut options);
            }
            if options.get(option.name) != value {
                return Err(Usage(format!("an autopilot's {name} cannot be {value}")));
            }
        }
        Ok(options)
    }

    fn course(&self) -> Result<Option<Course>> {
        let Some(levels) = &self.game.levels else {
            let given = [
                ("--levels", self.flags.levels.is_some()),
                ("--level", self.flags.level.is_some()),
            ];
            let flag = given.into_iter().find(|&(_, is_given)| is_given);
            return flag.map_or(Ok(None), |(flag, _)| Err(self.does_not_apply(flag).into()));
        };
        let wanted = self.flags.levels.as_deref();
        let is_wanted =
            |name: &str| wanted.is_some_and(|wanted| wanted.as_os_str().eq_ignore_ascii_case(name));
        let standard = levels.standard.read();
        let choices =
            if levels.standard.order == Order::OneChosen { &standard.levels[..] } else { &[] };
        let chosen = choices.iter().position(|level| is_wanted(&level.name));
        let set = match (wanted, levels.listed.iter().find(|set| is_wanted(set.id))) {
            (_, Some(listed)) => listed.read(),
            (Some(wanted), None) if chosen.is_none() => self.read_set(wanted, levels, choices)?,
            _ => Arc::clone(&standard),
        };
        self.refuse_a_number_without_a_set(&set, levels)?;
        let first = chosen.map_or_else(|| self.numbered_level(&set), Ok)?;
        let course = levels.course_from(&set, first).map_err(|lack| {
            let noun = levels.kind.format.noun.to_lowercase();
            anyhow!(
                "{}: {noun} {} {lack}",
                label_of(wanted.unwrap_or(Path::new(&set.id))),
                first + 1
            )
        })?;
        let plays_it_alone = self.intent == Intent::Simulate && self.flags.level.is_some();
        let last = if plays_it_alone { course.first() } else { course.last() };
        Ok(course.ending_at(last))
    }

    /// The levels of a set that is not listed have only names.
    fn refuse_a_number_without_a_set(
        &self,
        set: &LevelSet,
        levels: &GameLevels,
    ) -> Result<(), Usage> {
        let is_unlisted =
            set.id == levels.standard.id && levels.listed.iter().all(|it| it.id != set.id);
        if is_unlisted && self.flags.level.is_some() {
            let example = levels.listed.first().map_or("FILE", |set| set.id);
            let noun = levels.kind.format.noun.to_lowercase();
            return Err(Usage(format!(
                "--level needs a set of {noun}s, such as --levels {example}"
            )));
        }
        Ok(())
    }

    /// What `--level` says, counted from 0.
    fn numbered_level(&self, set: &LevelSet) -> Result<usize, Usage> {
        let (number, count) = (self.flags.level.unwrap_or(1) as usize, set.levels.len());
        let missing = || Usage(format!("there is no level {number}: {} has {count}", set.name));
        (number <= count).then(|| number - 1).ok_or_else(missing)
    }

    fn read_set(
        &self,
        wanted: &Path,
        levels: &GameLevels,
        choices: &[Level],
    ) -> Result<Arc<LevelSet>> {
        let path = self.find_file(wanted).with_context(|| {
            let sets = levels.listed.iter().map(|set| set.id.to_owned());
            let built_in: Vec<String> =
                sets.chain(choices.iter().map(|it| it.name.to_lowercase())).collect();
            format!(
                "there is no file or set called {} (built in: {})",
                wanted.display(),
                built_in.join(", ")
            )
        })?;
        let file = read_levels(self.files, &path, &self.games.level_formats())?;
        let what =
            |format: &LevelFormat| format!("{}s for {}", format.noun.to_lowercase(), format.game);
        let format = levels.kind.format;
        ensure!(
            file.format == format,
            "{} holds {}, not {}",
            label_of(wanted),
            what(file.format),
            what(format)
        );
        file.set.with_context(|| format!("{} has no level that can be played", label_of(wanted)))
    }

    /// A file by its path, or else by its name among the player's and the imported sets.
    fn find_file(&self, wanted: &Path) -> Option<PathBuf> {
        if wanted.exists() || is_code(self.files, wanted) {
            return Some(wanted.into());
        }
        let folders = self.folders?;
        let is_wanted = |path: &PathBuf| {
            [path.file_name(), path.file_stem()]
                .into_iter()
                .flatten()
                .any(|name| name.eq_ignore_ascii_case(wanted))
        };
        let places = [folders.levels()].into_iter().chain(folders.imports.clone());
        places.flat_map(|folder| level_files_in(self.files, &folder)).find(is_wanted)
    }
}
