//! What the player sends away: codes, screenshots, animations and exports.

use std::path::Path;

use anyhow::{Context as _, Result};

use super::{Context, Request};
use crate::audio::Sound;
use crate::core::Background;
use crate::keys::{Action, ActionId, Key, PadButton};
use crate::runs::daily::{DailyHistory, Day};
use crate::runs::{Animation, Captioned, Recording};
use crate::store::{LevelSource, Shareable};
use crate::text::{Text, plural, text};

pub const COPY_CODE: ActionId = ActionId::Own("copy");
const GIF_SCALE: u8 = 2;

/// The action that copies a code, on C and on the usual shortcut.
pub fn copy_action(label: impl Into<Text>) -> Action {
    Action::new(COPY_CODE, Key::letter('C'), label)
        .or_shortcut('C', false)
        .on_pad(&[PadButton::RightShoulder])
}

pub fn copy_run(run: &Recording, context: &mut Context) {
    let mut streak = 0;
    if let Some(day) = Day::of(run.seed)
        && context.scores().find(run.id).is_some()
    {
        streak = DailyHistory::of(context.scores(), run.game).streak(day);
    }
    let remark = match context.player.host.site {
        Some(_) => text!("Copied as a link. A friend who opens it can race this ghost."),
        None => text!("Copied as a code. A friend who pastes it on the title can race this ghost."),
    };
    copy(Captioned::run(run, streak), remark, context);
}

pub fn copy_levels(source: Result<LevelSource>, context: &mut Context) {
    let captioned =
        source.and_then(|it| Captioned::checked(Shareable::Levels(it), context.games()));
    let remark = match context.player.host.site {
        Some(_) => text!("Copied as a link. A friend who opens it can play these levels."),
        None => {
            text!("Copied as a code. A friend who pastes it on the title can play these levels.")
        }
    };
    copy(captioned, remark, context);
}

fn copy(captioned: Result<Captioned>, remark: Text, context: &mut Context) {
    let Some(Captioned { caption, code }) =
        context.or_refuse(captioned.context(text!("Not copied")))
    else {
        return;
    };
    context.requests.push(Request::Copy(match &context.player.host.site {
        Some(site) => format!("{caption}\n{site}#{code}"),
        None => format!("{caption}\nPaste this on the game's title: {code}"),
    }));
    context.once_copied = Some(remark);
}

/// The GIF is made while the player does something else.
pub fn begin_gif(animation: Animation, context: &mut Context) {
    if context.gif.is_some() {
        return context.refuse(text!("A GIF is still being made."));
    }
    let seconds = (animation.span.end - animation.span.start).seconds_left();
    let steps = animation.steps(GIF_SCALE, context.palette(), context.games().bindings());
    context.gif = Some(Background::start(context.player.host.runner.as_ref(), steps));
    let remark = plural!(
        "Making a GIF of {count} second…",
        "Making a GIF of {count} seconds…",
        count = seconds
    );
    context.notices.remark(remark);
}

pub fn collect_gif(context: &mut Context) {
    if let Some(made) = context.gif.as_mut().and_then(Background::poll) {
        let saved_as = |file| text!("GIF saved as {file}", file = file);
        hand_over_picture(made.context(text!("GIF not made")), "gif", saved_as, context);
    }
    context.gif.take_if(|gif| gif.has_ended());
}

pub fn hand_over_screenshot(png: Result<Vec<u8>>, context: &mut Context) {
    let saved_as = |file| text!("Screenshot saved as {file}", file = file);
    hand_over_picture(png.context(text!("Screenshot not made")), "png", saved_as, context);
}

fn hand_over_picture(
    made: Result<Vec<u8>>,
    extension: &str,
    saved_as: fn(Text) -> Text,
    context: &mut Context,
) {
    if let Some(bytes) = context.or_warn(made) {
        hand_over(bytes, &context.player.host.folders.screenshots(), extension, saved_as, context);
    }
}

pub fn hand_over_export(context: &mut Context) {
    let export = context.player.export().context(text!("Not exported"));
    if let Some(bytes) = context.or_refuse(export) {
        let saved_as = |file| text!("Export saved as {file}", file = file);
        hand_over(bytes, &context.player.host.folders.exports(), "export", saved_as, context);
    }
}

/// Gives the player a file: as a download in a browser, and otherwise in a folder.
fn hand_over(
    bytes: Vec<u8>,
    folder: &Path,
    extension: &str,
    saved_as: fn(Text) -> Text,
    context: &mut Context,
) {
    let name = if context.is_in_browser() {
        let name = format!("carnival-{}.{extension}", context.player.today().in_digits());
        context.requests.push(Request::Download { name: name.clone(), bytes });
        name
    } else {
        let Some(path) = context.player.save_file(folder, extension, bytes) else { return };
        path.display().to_string()
    };
    context.notices.remark(saved_as(Text::verbatim(name)));
    context.play_sound(Sound::Saved);
}
