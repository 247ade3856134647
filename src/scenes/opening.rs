//! The scenes that the command line, or a file dropped on the window, can open on.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context as _, Result};

use super::editor::EditorScene;
use super::picker::PickerScene;
use super::play::PlayScene;
use super::replay::ReplayScene;
use super::title::TitleScene;
use super::{Context, Scene};
use crate::catalogue::Game;
use crate::levels::{EditableSet, LevelFormat};
use crate::runs::{Recording, RunPlan};
use crate::store::StoredRun;

pub enum Opening {
    Title,
    Play(RunPlan),
    /// The run that was suspended last, of one game or of any.
    Resume(Option<&'static Game>),
    Replay(PathBuf),
    /// A level file, and what to make if there is none yet.
    Edit(PathBuf, &'static LevelFormat),
    EditCopy(EditableSet),
    /// A recording or a level file, told apart by what is in it.
    File(PathBuf),
}

impl Opening {
    pub(super) fn scene(self, context: &mut Context) -> Result<Box<dyn Scene>> {
        Ok(match self {
            Self::Title => Box::new(TitleScene::on(context.games.games()[0])),
            Self::Play(plan) => Box::new(PlayScene::chosen(plan, context)),
            Self::Resume(game) => Box::new(PlayScene::resume(
                |run| game.is_none_or(|game| run.game == game),
                context,
            )?),
            Self::Replay(path) => replay(&path, context)?,
            Self::File(path) if StoredRun::is_at(&context.host.files, &path) => {
                replay(&path, context)?
            }
            Self::File(path) => Box::new(PickerScene::on_file(&path, context)?),
            Self::Edit(path, format) => {
                Box::new(EditorScene::new(context.level_opener().open(&path, format)?, 0, context))
            }
            Self::EditCopy(set) => {
                Box::new(EditorScene::new(context.level_opener().begin(set), 0, context))
            }
        })
    }
}

fn replay(path: &Path, context: &Context) -> Result<Box<dyn Scene>> {
    let recording = Recording::read(&context.host.files, path, context.games)?;
    Ok(Box::new(ReplayScene::new(Arc::new(recording)).with_context(|| path.display().to_string())?))
}
