//! Each kind of change to what a player keeps, and how it is written, described and exported.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use crate::runs::{Recording, RunKind, tables};
use crate::store::{
    DataFolder, Draft, Export, Mergeable, Part, Progress, RunId, ScoreBook, SettingLines,
    finished_name, name_of, suspended_name,
};
use crate::text::{Text, text};

/// The recordings of this many of each table's best runs are never pruned.
const KEPT_PER_TABLE: usize = 10;

pub enum Change {
    /// Scores to merge into the book.
    Scores(ScoreBook),
    /// All of the progress.
    Progress(Progress),
    Settings(SettingLines),
    /// A run that can be continued.
    Suspended(Arc<Recording>),
    /// A run that is over, with its score if it has one.
    Ended {
        run: Arc<Recording>,
        score: Option<ScoreBook>,
    },
    /// An editor's unsaved work, and the earlier draft that it goes on from.
    Draft {
        draft: Draft,
        replaces: Option<Draft>,
    },
    /// A screenshot, a GIF or an export.
    File {
        path: PathBuf,
        bytes: Vec<u8>,
    },
}

impl Change {
    pub fn write(&self, folder: &DataFolder) -> Result<()> {
        match self {
            Self::Scores(scores) => folder.scores.save(scores),
            Self::Progress(progress) => folder.progress.save(progress),
            Self::Settings(lines) => folder.settings.save(lines),
            Self::Suspended(run) => folder.recordings.suspend(&run.to_stored()?),
            Self::Ended { run, score } => {
                // The score goes first. Until it is saved the run stays suspended, to be offered again.
                if let Some(score) = score {
                    folder.scores.save(score)?;
                }
                let best = || folder.scores.peek().as_ref().map(best_runs);
                folder.recordings.archive(&run.without_ghost().to_stored()?, best)
            }
            Self::Draft { draft, replaces } => {
                folder.drafts.write(draft)?;
                if let Some(earlier) = replaces {
                    folder.drafts.discard_as_seen(earlier);
                }
                Ok(())
            }
            Self::File { path, bytes } => folder.files.keep(path, bytes).map(drop),
        }
    }

    pub fn run(&self) -> Option<&Arc<Recording>> {
        match self {
            Self::Suspended(run) | Self::Ended { run, .. } => Some(run),
            _ => None,
        }
    }

    /// Whether this holds all that an earlier change does, which then need not be written.
    pub fn supersedes(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Progress(_), Self::Progress(_)) | (Self::Settings(_), Self::Settings(_)) => true,
            (Self::Draft { draft, replaces }, Self::Draft { draft: earlier, .. }) => {
                draft.path == earlier.path || replaces.as_ref() == Some(earlier)
            }
            (Self::Suspended(run) | Self::Ended { run, .. }, Self::Suspended(earlier)) => {
                run.goes_on_from(earlier)
            }
            (Self::Ended { run, .. }, Self::Ended { run: earlier, score: None })
                if run.kind == RunKind::Party =>
            {
                run.id == earlier.id
            }
            (Self::Ended { run, score: Some(_) }, Self::Ended { run: earlier, .. }) => {
                run.goes_on_from(earlier)
            }
            _ => false,
        }
    }

    /// Whether it is something that the player has earned or made, and not a preference or a copy.
    pub fn is_work(&self) -> bool {
        !matches!(self, Self::Settings(_) | Self::File { .. })
    }

    /// What the window says when the change cannot be written.
    pub fn failure(&self, cause: Text) -> Text {
        match self {
            Self::Scores(scores) | Self::Ended { score: Some(scores), .. } => {
                match scores.entries().take(2).collect::<Vec<_>>()[..] {
                    [(table, entry)] => text!(
                        "Could not save the score ({initials}'s {points} in {game}): {cause}",
                        initials = Text::verbatim(entry.initials.to_string()),
                        points = entry.result.summary.score,
                        game = Text::verbatim(table.id.game.to_string()),
                        cause = cause,
                    ),
                    _ => text!("Could not save the scores: {cause}", cause = cause),
                }
            }
            Self::Progress(_) => {
                text!("Could not save the progress and prizes: {cause}", cause = cause)
            }
            Self::Settings(_) => text!("Could not save the settings: {cause}", cause = cause),
            Self::Suspended(run) => text!(
                "Could not save the run of {game}: {cause}",
                game = run.game.booth.name,
                cause = cause
            ),
            Self::Ended { run, .. } => text!(
                "Could not save the recording of {game}: {cause}",
                game = run.game.booth.name,
                cause = cause
            ),
            Self::Draft { draft, .. } => text!(
                "Could not save the draft of {file}: {cause}",
                file = Text::verbatim(name_of(&draft.of)),
                cause = cause
            ),
            Self::File { path, .. } => text!(
                "Could not save {file}: {cause}",
                file = Text::verbatim(name_of(path)),
                cause = cause
            ),
        }
    }

    /// What the command line calls it after "could not save".
    pub fn describe(&self) -> String {
        match self {
            Self::Scores(scores) | Self::Ended { score: Some(scores), .. } => {
                match scores.entries().take(2).collect::<Vec<_>>()[..] {
                    [(table, entry)] => {
                        let (points, game) = (entry.result.summary.score, &table.id.game);
                        format!("the score ({}'s {points} in {game})", entry.initials)
                    }
                    _ => "the scores".into(),
                }
            }
            Self::Progress(_) => "the progress and prizes".into(),
            Self::Settings(_) => "the settings".into(),
            Self::Suspended(run) => format!("the run of {}", run.game.booth.name),
            Self::Ended { run, .. } => format!("the recording of {}", run.game.booth.name),
            Self::Draft { draft, .. } => format!("the draft of {}", name_of(&draft.of)),
            Self::File { path, .. } => name_of(path),
        }
    }

    pub fn add_to(&self, export: &mut Export) -> Result<()> {
        match self {
            Self::Scores(scores) => export.add(Part::Scores, "scores.bin", scores.encode()?),
            Self::Progress(all) => export.add(Part::Progress, "progress.bin", all.encode()?),
            Self::Suspended(run) => {
                let name = suspended_name(run.game.id.slug(), 1);
                export.add(Part::Recording, &name, run.to_stored()?.encode()?)
            }
            Self::Ended { run, score } => {
                if let Some(score) = score {
                    export.add(Part::Scores, "scores.bin", score.encode()?)?;
                }
                let name = finished_name(run.game.id.slug(), run.id);
                export.add(Part::Recording, &name, run.without_ghost().to_stored()?.encode()?)
            }
            Self::Draft { draft, .. } => {
                export.add(Part::Draft, &name_of(&draft.path), draft.for_export())
            }
            Self::Settings(_) | Self::File { .. } => Ok(()),
        }
    }
}

/// The best runs of each table, and in a daily table of each day.
pub fn best_runs(scores: &ScoreBook) -> HashSet<RunId> {
    let mut best = HashSet::new();
    for table in scores.tables() {
        for (index, place) in tables::rows(table) {
            if place < KEPT_PER_TABLE {
                best.insert(table.entries[index].id);
            }
        }
    }
    best
}
