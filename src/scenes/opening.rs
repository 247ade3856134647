//! The scenes that the command line, or a file dropped on the window, can open on.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context as _, Result};

use super::editor::EditorScene;
use super::picker::PickerScene;
use super::play::PlayScene;
use super::replay::ReplayScene;
use super::title::TitleScene;
use super::{Context, Scene, Ticket};
use crate::games::GameId;
use crate::store::Recording;
use crate::store::draft::{Craft, Draft, WorkFile};

pub enum Opening {
    Title,
    Play(Ticket),
    /// A game's suspended run, or the one that was suspended last.
    Resume(Option<GameId>),
    Replay(PathBuf),
    /// A level file, and what to make if there is none yet.
    Edit(PathBuf, Craft),
    EditCopy(Draft),
    /// A recording or a level file, told apart by what is in it.
    File(PathBuf),
}

impl Opening {
    pub(super) fn scene(self, context: &mut Context) -> Result<Box<dyn Scene>> {
        let folders = context.keeper.folders().clone();
        Ok(match self {
            Self::Title => Box::new(TitleScene::default()),
            Self::Play(ticket) => Box::new(PlayScene::new(ticket, context)),
            Self::Resume(game) => {
                let game = game.or_else(|| context.keeper.last_suspended());
                let recording = game.and_then(|game| context.keeper.read_suspended(game));
                Box::new(PlayScene::resume(
                    recording.context("there is no suspended run")?,
                    context,
                )?)
            }
            Self::Replay(path) => replay(&path, context)?,
            Self::File(path) if Recording::is_at(&path) => replay(&path, context)?,
            Self::File(path) => Box::new(PickerScene::on_file(&path, context)?),
            Self::Edit(path, craft) => {
                Box::new(EditorScene::new(WorkFile::open(&path, craft, &folders)?, 0))
            }
            Self::EditCopy(draft) => Box::new(EditorScene::new(WorkFile::copy(draft, &folders), 0)),
        })
    }
}

fn replay(path: &Path, context: &mut Context) -> Result<Box<dyn Scene>> {
    let scene = ReplayScene::new(Arc::new(Recording::read(path)?), context);
    Ok(Box::new(scene.with_context(|| path.display().to_string())?))
}
