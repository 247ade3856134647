//! Writes frames as a GIF that loops. Each holds only the pixels that have changed.

use anyhow::Result;

use super::lzw::{self, PixelRun};
use super::{Canvas, Colour, Palette, SCREEN};
use crate::core::Ticks;

/// The index after the palette's, for a pixel that has not changed.
const UNCHANGED: u8 = Colour::ALL.len() as u8;

pub struct Film {
    encoder: gif::Encoder<Vec<u8>>,
    scale: u8,
    last: Vec<u8>,
}

impl Film {
    /// Twenty frames a second is a whole number both of ticks and of a GIF's hundredths.
    pub const FRAME: Ticks = Ticks(12);

    pub fn new(scale: u8, palette: Palette) -> Result<Self> {
        let colours = Colour::ALL.iter().map(|colour| colour.rgb(palette));
        let colours: Vec<u8> = colours.chain([[0; 3]]).flatten().collect();
        let (width, height) = size_at(scale);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &colours)?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, scale, last: vec![UNCHANGED; (SCREEN.w * SCREEN.h) as usize] })
    }

    pub fn add(&mut self, canvas: &Canvas) -> Result<()> {
        let change = |(&colour, last): (&Colour, &mut u8)| {
            let index = colour as u8;
            if std::mem::replace(last, index) == index { UNCHANGED } else { index }
        };
        let changes: Vec<u8> = canvas.pixels().iter().zip(&mut self.last).map(change).collect();
        let (width, height) = size_at(self.scale);
        Ok(self.encoder.write_lzw_pre_encoded_frame(&gif::Frame {
            width,
            height,
            buffer: lzw::compress(&enlarged_runs(&changes, self.scale.into())).into(),
            transparent: Some(UNCHANGED),
            delay: Self::FRAME.hundredths() as u16,
            dispose: gif::DisposalMethod::Keep,
            ..gif::Frame::default()
        })?)
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        Ok(self.encoder.into_inner()?)
    }
}

fn size_at(scale: u8) -> (u16, u16) {
    (SCREEN.w as u16 * u16::from(scale), SCREEN.h as u16 * u16::from(scale))
}

/// The runs of one colour in a screenful of pixels, with each pixel made a square of `scale`.
fn enlarged_runs(pixels: &[u8], scale: usize) -> Vec<PixelRun> {
    let mut runs: Vec<PixelRun> = Vec::new();
    for row in pixels.chunks(SCREEN.w as usize) {
        let widen = |same: &[u8]| PixelRun { colour: same[0], length: same.len() * scale };
        let row: Vec<PixelRun> = row.chunk_by(u8::eq).map(widen).collect();
        for &run in std::iter::repeat_n(&row, scale).flatten() {
            match runs.last_mut() {
                Some(last) if last.colour == run.colour => last.length += run.length,
                _ => runs.push(run),
            }
        }
    }
    runs
}
