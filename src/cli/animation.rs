//! `carnival replay --gif`.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::arguments::Clip;
use super::output;
use crate::catalogue::Catalogue;
use crate::core::{Ticks, finish_steps};
use crate::gfx::Palette;
use crate::runs::{Animation, Playback, Recording};
use crate::store::{Files, label_of};

pub fn write(
    file: &Path,
    out: &Path,
    clip: &Clip,
    scale: u8,
    files: &Files,
    games: Catalogue,
) -> Result<()> {
    output::refuse_to_replace_another_kind(out, |path| files.starts_with(path, b"GIF8"))?;
    let recording = Arc::new(Recording::read(files, file, games)?);
    let (whole, length) = (recording.total_ticks, Ticks::seconds(clip.seconds));
    let playback = Playback::open(recording).with_context(|| label_of(file))?;
    let animation = match clip.from {
        Some(second) => Animation::starting_at(&playback, Ticks::seconds(second), length)
            .with_context(|| {
                format!("{} is only {} s long", label_of(file), whole.whole_seconds())
            })?,
        None => Animation::leading_to(&playback, whole, length),
    };
    let [from, to] = [animation.span.start, animation.span.end].map(Ticks::whole_seconds);
    let progress = output::progress_bar(animation.frames().into());
    files.write(
        out,
        &finish_steps(progress.wrap_iter(animation.steps(
            scale,
            Palette::Standard,
            games.bindings(),
        )))?,
    )?;
    progress.finish_and_clear();
    let out = output::as_text(out.display());
    Ok(writeln!(io::stdout(), "{out}: seconds {from} to {to} of the run")?)
}
