//! Carries out a draw list in memory, for a browser, a screenshot or an animation.

use anyhow::Result;

use super::sprite::atlas_row;
use super::{Colour, DrawCommand, DrawList, Paint, Palette, Point, Rect};

/// A picture's pixels, row by row.
pub struct Canvas {
    pixels: Vec<Colour>,
    size: Point,
}

impl Canvas {
    pub fn new(size: Point) -> Self {
        Self { pixels: vec![Colour::Ink; (size.x * size.y) as usize], size }
    }

    pub fn of(list: &DrawList) -> Self {
        let mut canvas = Self::new(list.look.area.size());
        for &command in list.commands() {
            canvas.paint(command);
        }
        canvas
    }

    pub fn pixels(&self) -> &[Colour] {
        &self.pixels
    }

    pub fn paint(&mut self, command: DrawCommand) {
        let Rect { x, y, w, h } = command.area();
        for down in 0..h {
            let row = &mut self.pixels[((y + down) * self.size.x + x) as usize..][..w as usize];
            match command {
                DrawCommand::Fill(_, colour) => row.fill(colour),
                DrawCommand::Blit { from, paint, .. } => {
                    for (pixel, own) in row.iter_mut().zip(atlas_row(from.x, from.y + down, w)) {
                        *pixel = own.map_or(*pixel, |own| match paint {
                            Paint::Own => own,
                            Paint::Dimmed => own.dimmed(),
                            Paint::Solid(colour) => colour,
                        });
                    }
                }
            }
        }
    }

    pub fn to_png(&self, palette: Palette, scale: usize) -> Result<Vec<u8>> {
        let colours: Vec<[u8; 3]> = self.pixels.iter().map(|colour| colour.rgb(palette)).collect();
        let (side, mut png) = (|pixels: i32| pixels as u32 * scale as u32, Vec::new());
        let mut encoder = png::Encoder::new(&mut png, side(self.size.x), side(self.size.y));
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(enlarge(&colours, self.size.x, scale).as_flattened())?;
        writer.finish()?;
        Ok(png)
    }
}

/// Rows of pixels, with each made a square of `scale`.
pub fn enlarge<T: Copy>(pixels: &[T], width: i32, scale: usize) -> Vec<T> {
    let widen = |row: &[T]| {
        row.iter().flat_map(|&pixel| std::iter::repeat_n(pixel, scale)).collect::<Vec<T>>()
    };
    pixels.chunks(width as usize).flat_map(|row| widen(row).repeat(scale)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disc_of_any_size_is_as_wide_and_as_round_as_it_is_asked_to_be() {
        for diameter in 8..130 {
            let (mut list, centre) = (DrawList::default(), Point::new(200, 135));
            list.disc(centre, diameter, Colour::White);
            let (canvas, width) = (Canvas::of(&list), list.look.area.w as usize);
            let count =
                |pixels: &[Colour]| pixels.iter().filter(|&&it| it == Colour::White).count();
            let widest = canvas.pixels().chunks(width).map(count).max();
            assert_eq!(widest, Some(diameter as usize));
            // A circle takes 79% of its square.
            let percent = 100 * count(canvas.pixels()) as i32 / diameter.pow(2);
            assert!((72..=86).contains(&percent), "{percent}% at {diameter}");
        }
    }
}
