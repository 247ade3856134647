//! A stretch of a recording as a GIF, made a frame at a time.

use std::ops::Range;

use anyhow::Result;

use super::Playback;
use crate::core::Ticks;
use crate::gfx::{Canvas, DrawList, Film, Look, Palette};
use crate::keys::{Bindings, Layout};
use crate::ui::layout::Node;
use crate::ui::{ViewContext, top_bar};

pub struct Animation {
    playback: Playback,
    pub span: Range<Ticks>,
}

impl Animation {
    pub const USUAL_SECONDS: u32 = 20;

    /// An animation of at most `length` from `start`. `None` if the recording is over by then.
    pub fn starting_at(playback: &Playback, start: Ticks, length: Ticks) -> Option<Self> {
        let span = start..end_of(playback).min(start + length);
        (!span.is_empty()).then(|| Self { playback: playback.copy_at(start), span })
    }

    /// The play that leads up to a tick, or the start of the run if there is too little of that.
    pub fn leading_to(playback: &Playback, tick: Ticks, length: Ticks) -> Self {
        let is_the_last = tick >= playback.recording().total_ticks;
        let end = if is_the_last { end_of(playback) } else { tick };
        let start = (end - length).max(playback.beginning());
        let span = start..end_of(playback).min(start + length);
        Self { playback: playback.copy_at(start), span }
    }

    pub fn frames(&self) -> u32 {
        (self.span.end - self.span.start).0.div_ceil(Film::FRAME.0)
    }

    /// A step for each frame, and a last that gives the file.
    pub fn steps(
        mut self,
        scale: u8,
        palette: Palette,
        bindings: Bindings,
    ) -> impl Iterator<Item = Option<Result<Vec<u8>>>> {
        let (mut film, frames) = (Some(Film::new(scale, palette)), self.frames());
        (0..=frames).map_while(move |frame| {
            let so_far = film.take()?;
            if frame == frames {
                return Some(Some(so_far.and_then(Film::finish)));
            }
            let canvas = self.next_frame(&bindings);
            film = Some(so_far.and_then(|mut film| film.add(&canvas).map(|()| film)));
            Some(None)
        })
    }

    fn next_frame(&mut self, bindings: &Bindings) -> Canvas {
        let (mut list, run) = (DrawList::default(), self.playback.run());
        run.engine().draw(
            &ViewContext::watching(Look::WIDE, bindings, &Layout::default()),
            &mut list,
            &|_| {},
        );
        let best = self.playback.recording().result.summary.score;
        top_bar::draw(&mut list, &run.top_bar(None), best, false, Node::default());
        for _ in 0..Film::FRAME.0 {
            self.playback.tick(&mut Vec::new());
        }
        Canvas::of(&list)
    }
}

/// A game that is over stays in sight for a second.
fn end_of(playback: &Playback) -> Ticks {
    let recording = playback.recording();
    let is_over = recording.result.summary.is_over();
    recording.total_ticks + if is_over { Ticks::seconds(1) } else { Film::FRAME }
}
