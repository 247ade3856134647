//! Each screen through SDL's canvas and our own, against the pictures in `tests/golden/`.
//!
//! After a change that is meant, run with `UPDATE_GOLDEN=1` and look at every picture that differs.

use std::io::Cursor;
use std::path::Path;

use super::screens::{each_screen, ordinary_home};
use crate::gfx::{Canvas, Colour, Palette, Sprite};
use crate::testing::disk;

fn pixels_of(path: &Path) -> Option<Vec<u8>> {
    let mut reader = png::Decoder::new(Cursor::new(std::fs::read(path).ok()?)).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut pixels).ok().map(|_| pixels)
}

#[test]
fn every_screen_matches_its_picture_and_keeps_to_the_palette() {
    let palette: Vec<_> = Colour::ALL.iter().map(|colour| colour.rgb(Palette::Standard)).collect();
    let (root, mut differing) = (Path::new(env!("CARGO_MANIFEST_DIR")), Vec::new());
    each_screen(ordinary_home, |name, visit| {
        let (picture, golden) = (visit.picture(), root.join(format!("tests/golden/{name}.png")));
        assert!(picture.0.iter().all(|pixel| palette.contains(pixel)), "{name} has a stray colour");
        let canvas = Canvas::of(&visit.arcade.draw());
        let painted = canvas.pixels().iter().map(|colour| colour.rgb(Palette::Standard));
        assert!(painted.eq(picture.0.iter().copied()), "{name} differs without SDL");
        if pixels_of(&golden).as_deref() != Some(picture.0.as_flattened()) {
            let updating = std::env::var_os("UPDATE_GOLDEN").is_some();
            let path =
                if updating { golden } else { root.join(format!("target/golden/{name}.png")) };
            disk().write(&path, &canvas.to_png(visit.arcade.palette(), 1).unwrap()).unwrap();
            differing.push(path);
        }
    });
    assert!(differing.is_empty(), "these pictures differ: {differing:#?}");
}

#[test]
fn the_icon_of_the_packages_and_the_site_is_that_of_the_window() {
    let icon = pixels_of(&crate::testing::in_project("packaging/pixel-carnival.png"));
    assert!(icon == Some(Sprite::Icon.rgba(8)));
}
