//! What the player sends away: codes, screenshots and animations.

use std::path::PathBuf;

use anyhow::{Context as _, Result};

use super::Context;
use crate::audio::Sound;
use crate::core::Background;
use crate::keys::Key;
use crate::runs::daily::{Day, History};
use crate::runs::{Animation, Captioned, Recording};
use crate::store::{LevelSource, Shared, Subject};

pub const COPY: Key = Key::letter('C');
const GIF_SCALE: u8 = 2;

/// What only a platform can do for the arcade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Copy(String),
    Paste,
    /// Of a browser alone, as is the next.
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    Upload,
}

/// For a scene whose only shortcut is the usual one for copying.
pub fn copy_shortcut(letter: char, _with_shift: bool) -> Option<Key> {
    (letter == 'C').then_some(COPY)
}

/// A file for the player to take away.
pub struct Handout {
    /// Such as `Screenshot`.
    pub what: &'static str,
    pub folder: PathBuf,
    pub extension: &'static str,
    pub bytes: Vec<u8>,
}

impl Context {
    pub(super) fn copy_run(&mut self, run: &Recording) {
        let is_own = self.book().find(run.id).is_some();
        let day = Day::of(run.seed).filter(|_| is_own);
        let streak = day.map_or(0, |day| History::of(self.book(), run.game).streak(day));
        self.copy(Captioned::run(run, streak), "race this ghost");
    }

    pub(super) fn copy_levels(&mut self, source: Result<LevelSource>) {
        let captioned = source.and_then(|it| Captioned::checked(Shared::Levels(it), self.games));
        self.copy(captioned, "play these levels");
    }

    fn copy(&mut self, captioned: Result<Captioned>, purpose: &str) {
        let Some(Captioned { caption, code }) = self.or_refuse(captioned.context("Not copied"))
        else {
            return;
        };
        let (text, how) = match &self.host.site {
            Some(site) => (format!("{caption}\n{site}#{code}"), "a link. A friend who opens it"),
            None => (
                format!("{caption}\nPaste this on the game's title: {code}"),
                "a code. A friend who pastes it on the title",
            ),
        };
        self.requests.push(Request::Copy(text));
        self.notices.remark(format!("Copied as {how} can {purpose}."));
        self.play_sound(Sound::Saved);
    }

    pub fn save_screenshot(&mut self, png: Result<Vec<u8>>) {
        self.hand_out_picture("Screenshot", "png", png);
    }

    /// It goes on while the player does something else.
    pub(super) fn begin_gif(&mut self, animation: Animation) {
        if self.gif.is_some() {
            return self.refuse("A GIF is still being made.");
        }
        let seconds = (animation.span.end - animation.span.start).seconds_left();
        let steps = animation.steps(GIF_SCALE, self.games.bindings());
        self.gif = Some(Background::start(self.host.runner.as_ref(), steps));
        self.notices.remark(format!("Making a GIF of {seconds} seconds…"));
    }

    pub(super) fn collect_gif(&mut self) {
        if let Some(made) = self.gif.as_mut().and_then(Background::poll) {
            self.hand_out_picture("GIF", "gif", made);
        }
        self.gif.take_if(|gif| gif.has_ended());
    }

    fn hand_out_picture(
        &mut self,
        what: &'static str,
        extension: &'static str,
        made: Result<Vec<u8>>,
    ) {
        if let Some(bytes) = self.or_warn(made.with_context(|| format!("{what} not made"))) {
            self.hand_out(Handout {
                what,
                folder: self.host.folders.screenshots(),
                extension,
                bytes,
            });
        }
    }

    pub(super) fn hand_out(&mut self, Handout { what, folder, extension, bytes }: Handout) {
        let name = if self.is_in_browser() {
            let name = format!("carnival-{}.{extension}", self.today().in_digits());
            self.requests.push(Request::Download { name: name.clone(), bytes });
            name
        } else {
            let files = self.host.files.clone();
            let save = move || {
                let path = files.first_free(|it| folder.join(format!("carnival-{it}.{extension}")));
                let saved = files.write(&path, &bytes).map(|()| path);
                saved.with_context(|| format!("{what} not saved, and the game will try again"))
            };
            match save() {
                Ok(path) => path.display().to_string(),
                Err(_) => {
                    return self.writes.push(Subject::Handout(self.age), move || save().map(drop));
                }
            }
        };
        self.notices.remark(format!("{what} saved as {name}"));
        self.play_sound(Sound::Saved);
    }
}
