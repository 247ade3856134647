//! What the player sends away: codes, screenshots, animations and exports.

use std::path::Path;

use anyhow::{Context as _, Result};

use super::Context;
use crate::audio::Sound;
use crate::core::Background;
use crate::keys::Key;
use crate::runs::daily::{DailyHistory, Day};
use crate::runs::{Animation, Captioned, Recording};
use crate::store::{LevelSource, Shareable};

pub const COPY: Key = Key::letter('C');
const GIF_SCALE: u8 = 2;

/// What only a platform can do for the arcade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Copy(String),
    Paste,
    /// Only a browser is asked to download or upload.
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

pub fn copy_run(run: &Recording, context: &mut Context) {
    let mut streak = 0;
    if let Some(day) = Day::of(run.seed)
        && context.scores().find(run.id).is_some()
    {
        streak = DailyHistory::of(context.scores(), run.game).streak(day);
    }
    copy(Captioned::run(run, streak), "race this ghost", context);
}

pub fn copy_levels(source: Result<LevelSource>, context: &mut Context) {
    let captioned =
        source.and_then(|it| Captioned::checked(Shareable::Levels(it), context.games()));
    copy(captioned, "play these levels", context);
}

fn copy(captioned: Result<Captioned>, purpose: &str, context: &mut Context) {
    let Some(Captioned { caption, code }) = context.or_refuse(captioned.context("Not copied"))
    else {
        return;
    };
    let (text, how) = match &context.player.host.site {
        Some(site) => (format!("{caption}\n{site}#{code}"), "a link. A friend who opens it"),
        None => (
            format!("{caption}\nPaste this on the game's title: {code}"),
            "a code. A friend who pastes it on the title",
        ),
    };
    context.requests.push(Request::Copy(text));
    context.notices.remark(format!("Copied as {how} can {purpose}."));
    context.play_sound(Sound::Saved);
}

/// The GIF is made while the player does something else.
pub fn begin_gif(animation: Animation, context: &mut Context) {
    if context.gif.is_some() {
        return context.refuse("A GIF is still being made.");
    }
    let seconds = (animation.span.end - animation.span.start).seconds_left();
    let steps = animation.steps(GIF_SCALE, context.games().bindings());
    context.gif = Some(Background::start(context.player.host.runner.as_ref(), steps));
    context.notices.remark(format!("Making a GIF of {seconds} seconds…"));
}

pub fn collect_gif(context: &mut Context) {
    if let Some(made) = context.gif.as_mut().and_then(Background::poll) {
        hand_over_picture("GIF", "gif", made, context);
    }
    context.gif.take_if(|gif| gif.has_ended());
}

/// `what` is such as `Screenshot`.
pub fn hand_over_picture(
    what: &str,
    extension: &str,
    made: Result<Vec<u8>>,
    context: &mut Context,
) {
    if let Some(bytes) = context.or_warn(made.with_context(|| format!("{what} not made"))) {
        hand_over(what, &context.player.host.folders.screenshots(), extension, bytes, context);
    }
}

pub fn hand_over_export(context: &mut Context) {
    let export = context.player.export().context("Not exported");
    if let Some(bytes) = context.or_refuse(export) {
        hand_over("Export", &context.player.host.folders.exports(), "export", bytes, context);
    }
}

/// Gives the player a file: as a download in a browser, and otherwise in a folder.
fn hand_over(what: &str, folder: &Path, extension: &str, bytes: Vec<u8>, context: &mut Context) {
    let name = if context.is_in_browser() {
        let name = format!("carnival-{}.{extension}", context.player.today().in_digits());
        context.requests.push(Request::Download { name: name.clone(), bytes });
        name
    } else {
        let Some(path) = context.player.save_file(folder, extension, bytes) else { return };
        path.display().to_string()
    };
    context.notices.remark(format!("{what} saved as {name}"));
    context.play_sound(Sound::Saved);
}
