//! `carnival replay --gif`.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::arguments::Clip;
use super::lzw::{self, Run};
use super::output;
use crate::catalogue::Catalogue;
use crate::core::Ticks;
use crate::gfx::{Colour, DrawList, Palette, SCREEN};
use crate::keys::{Bindings, Layout};
use crate::platform::desktop::Picture;
use crate::runs::{Playback, Recording};
use crate::store::Files;
use crate::ui::{ViewContext, hud};

/// Twenty frames a second is a whole number both of ticks and of a GIF's hundredths.
const FRAME: Ticks = Ticks(12);
/// The index after the palette's, for a pixel that has not changed.
const UNCHANGED: u8 = Colour::ALL.len() as u8;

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
    let mut playback =
        Playback::open(Arc::clone(&recording)).with_context(|| file.display().to_string())?;
    let end = recording.total_ticks
        + if recording.result.summary.is_over() { Ticks::seconds(1) } else { FRAME };
    let span = Ticks::seconds(clip.seconds);
    let start = clip.from.map_or((end - span).max(playback.position()), Ticks::seconds);
    ensure!(
        start < end,
        "{} is only {} s long",
        file.display(),
        recording.total_ticks.whole_seconds()
    );
    playback.seek(start);

    let colours: Vec<[u8; 3]> =
        Colour::ALL.iter().map(|colour| colour.rgb(Palette::Standard)).collect();
    let indices: HashMap<[u8; 3], u8> = colours.iter().copied().zip(0..).collect();
    let side = |pixels: i32| pixels as u16 * u16::from(scale);
    let (width, height) = (side(SCREEN.w), side(SCREEN.h));
    let mut encoder =
        gif::Encoder::new(Vec::new(), width, height, &[colours.as_flattened(), &[0; 3]].concat())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;

    let frames = span.min(end - start).0.div_ceil(FRAME.0);
    let mut last = vec![UNCHANGED; (SCREEN.w * SCREEN.h) as usize];
    for _ in output::progress_bar(frames.into()).wrap_iter(0..frames) {
        let Picture(pixels) = Picture::of(&draw(&playback, &games.bindings()), Palette::Standard)?;
        let change = |(pixel, last): (&[u8; 3], &mut u8)| {
            let index = indices.get(pixel).copied().unwrap_or_default();
            if std::mem::replace(last, index) == index { UNCHANGED } else { index }
        };
        let changes: Vec<u8> = pixels.iter().zip(&mut last).map(change).collect();
        encoder.write_lzw_pre_encoded_frame(&gif::Frame {
            width,
            height,
            buffer: lzw::compress(&enlarged_runs(&changes, scale.into())).into(),
            transparent: Some(UNCHANGED),
            delay: FRAME.hundredths() as u16,
            dispose: gif::DisposalMethod::Keep,
            ..gif::Frame::default()
        })?;
        (0..FRAME.0).for_each(|_| playback.tick(&mut Vec::new()));
    }
    files.write(out, &encoder.into_inner()?)?;
    let (from, to) = (start.whole_seconds(), end.min(start + span).whole_seconds());
    Ok(writeln!(
        io::stdout(),
        "{}: seconds {from} to {to} of the run",
        output::as_text(out.display())
    )?)
}

/// A screenful of pixels with each made a square of `scale`.
fn enlarged_runs(pixels: &[u8], scale: usize) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for row in pixels.chunks(SCREEN.w as usize) {
        let widen = |same: &[u8]| Run { colour: same[0], length: same.len() * scale };
        let row: Vec<Run> = row.chunk_by(u8::eq).map(widen).collect();
        for &run in std::iter::repeat_n(&row, scale).flatten() {
            match runs.last_mut() {
                Some(last) if last.colour == run.colour => last.length += run.length,
                _ => runs.push(run),
            }
        }
    }
    runs
}

fn draw(playback: &Playback, bindings: &Bindings) -> DrawList {
    let (mut list, run) = (DrawList::default(), playback.run());
    run.engine().draw(&ViewContext::watching(bindings, &Layout::default()), &mut list);
    hud::top_bar(&mut list, &run.top_bar(None), playback.recording().result.summary.score, false);
    list
}
