//! The scenes that the command line, a dropped file, a link or a paste can open on.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context as _, Error, Result};

use super::challenge::ChallengeScene;
use super::editor::EditorScene;
use super::message::MessageScene;
use super::picker::PickerScene;
use super::play::PlayScene;
use super::replay::ReplayScene;
use super::title::TitleScene;
use super::{Context, Scene, Start, party};
use crate::catalogue::Game;
use crate::levels::{EditableSet, LevelFormat};
use crate::party::Link;
use crate::runs::{Recording, RunPlan};
use crate::store::{Export, Initials, Shareable, StoredRun, code_at, label_of};
use crate::text::{Message, Text, message, plural, text};

const NO_CODE: Message =
    message!("There is no code in it. A code begins with PXC, and a link has one after its #");

pub enum Opening {
    Title,
    Play(RunPlan),
    /// The run that was suspended last, of one game or of any.
    Resume(Option<&'static Game>),
    Replay(PathBuf),
    /// A level file, and what to make if there is none yet.
    Edit(PathBuf, &'static LevelFormat),
    EditCopy(EditableSet),
    /// A recording, a level file or an export, told apart by what is in it.
    File(PathBuf),
    /// A file from a browser, with its name.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Upload(String, Vec<u8>),
    /// A link, or whatever has been pasted.
    Text(String),
    /// With `opens`, the room is yet to be opened.
    Party {
        link: Link,
        opens: bool,
        name: Option<Initials>,
    },
}

impl Opening {
    pub(super) fn party_link(&self, context: &Context) -> Option<Link> {
        let Self::Text(text) = self else { return None };
        Link::in_text(text, context.player.host.network.own_site().as_ref())
    }

    pub(super) fn scene(self, context: &mut Context) -> Result<Box<dyn Scene>> {
        if let Some(link) = self.party_link(context) {
            return Ok(party::follow_link(link, context));
        }
        let files = &context.player.host.files.clone();
        Ok(match self {
            Self::Title => Box::new(TitleScene::on(context.player.last_played())),
            Self::Play(plan) => Box::new(PlayScene::start(Start::Chosen(plan), context)?),
            Self::Resume(game) => {
                let mut runs = context.player.suspended().iter();
                let run = runs.find(|run| game.is_none_or(|game| run.game == game)).cloned();
                let run = run.context("there is no suspended run")?;
                Box::new(PlayScene::start(Start::Resumed(run), context)?)
            }
            Self::Replay(path) => {
                let recording = Arc::new(Recording::read(files, &path, context.games())?);
                Box::new(ReplayScene::new(recording).with_context(|| label_of(&path))?)
            }
            Self::Edit(path, format) => {
                Box::new(EditorScene::new(context.player.edit_file(&path, format)?, 0, context))
            }
            Self::EditCopy(set) => {
                Box::new(EditorScene::new(context.player.edit_new(set), 0, context))
            }
            Self::File(path) if Export::is_at(files, &path) => {
                import(&Export::read(files, &path)?, context)
            }
            Self::File(path) => match code_at(files, &path, &context.games().level_formats())? {
                Some(shared) => offer(shared, context).with_context(|| label_of(&path))?,
                None if StoredRun::is_at(files, &path) => Box::new(ChallengeScene::new(
                    Recording::read(files, &path, context.games())?,
                    context,
                )),
                None => Box::new(PickerScene::on_file(&path, context)?),
            },
            Self::Upload(name, bytes) => upload(&name, bytes, context).context(name)?,
            Self::Party { link, opens, name } => party::join(link, opens, name, context),
            Self::Text(text) => {
                let shared = Shareable::in_text(&text).context(Text::from(NO_CODE))?;
                let scene = shared.map_err(Error::from).and_then(|shared| offer(shared, context));
                scene.context(text!("The code cannot be used"))?
            }
        })
    }
}

fn upload(name: &str, bytes: Vec<u8>, context: &mut Context) -> Result<Box<dyn Scene>> {
    if Export::is_in(&bytes) {
        return Ok(import(&Export::decode(&bytes)?, context));
    }
    offer(Shareable::in_file(name, bytes, &context.games().level_formats())?, context)
}

fn offer(shared: Shareable, context: &Context) -> Result<Box<dyn Scene>> {
    Ok(match shared {
        Shareable::Run(run) => {
            Box::new(ChallengeScene::new(Recording::from_stored(*run, context.games())?, context))
        }
        Shareable::Levels(source) => Box::new(PickerScene::on_received(source, context)?),
    })
}

fn import(export: &Export, context: &mut Context) -> Box<dyn Scene> {
    let imported = context.player.import(export);
    let heading = if imported.left_out.is_empty() {
        message!("Imported")
    } else {
        message!("Imported in part")
    };
    let trouble = match &imported.left_out[..] {
        [] => Text::NONE,
        [only] => Text::joined([only, &Text::verbatim(".")], ""),
        [first, rest @ ..] => {
            // Translators: It follows "{file} was left out: {cause}".
            let more = plural!("So was {count} more.", "So were {count} more.", count = rest.len());
            Text::joined([first, &more], ". ")
        }
    };
    Box::new(MessageScene::new(heading, imported.summary(), trouble))
}
