//! Each screen through SDL's canvas and our own, against the pictures in `tests/golden/`.
//!
//! After a change that is meant, run with `UPDATE_GOLDEN=1` and look at every picture that differs.

use std::io::Cursor;
use std::path::Path;

use super::screens::{each_screen, ordinary_home};
use super::{DESKTOP, Device, PHONE};
use crate::gfx::{Canvas, Colour, Palette, Sprite};
use crate::testing::disk;

fn pixels_of(path: &Path) -> Option<Vec<u8>> {
    let mut reader = png::Decoder::new(Cursor::new(std::fs::read(path).ok()?)).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut pixels).ok().map(|_| pixels)
}

/// Each screen has a picture in a desktop's window, and another on an upright phone.
#[test]
fn every_screen_matches_its_pictures_and_keeps_to_the_palette() {
    let palette: Vec<_> = Colour::ALL.iter().map(|colour| colour.rgb(Palette::Standard)).collect();
    let (root, mut differing) = (Path::new(env!("CARGO_MANIFEST_DIR")), Vec::new());
    let folder = if std::env::var_os("UPDATE_GOLDEN").is_some() { "tests" } else { "target" };
    each_screen(ordinary_home, |name, visit| {
        for (prefix, room, device) in
            [("", DESKTOP, Device::Keyboard), ("tall/", PHONE, Device::Touch)]
        {
            let (picture, file) =
                (visit.on(room, device).picture(), format!("golden/{prefix}{name}.png"));
            assert!(picture.0.iter().all(|it| palette.contains(it)), "{file} has a stray colour");
            let canvas = Canvas::of(&visit.arcade.draw());
            let painted = canvas.pixels().iter().map(|colour| colour.rgb(Palette::Standard));
            assert!(painted.eq(picture.0.iter().copied()), "{file} differs without SDL");
            if pixels_of(&root.join("tests").join(&file)).as_deref()
                != Some(picture.0.as_flattened())
            {
                let path = root.join(folder).join(file);
                disk().write(&path, &canvas.to_png(visit.arcade.palette(), 1).unwrap()).unwrap();
                differing.push(path);
            }
        }
    });
    assert!(differing.is_empty(), "these pictures differ: {differing:#?}");
}

#[test]
fn the_icon_of_the_packages_and_the_site_is_that_of_the_window() {
    let icon = pixels_of(&crate::testing::in_project("packaging/pixel-carnival.png"));
    assert!(icon == Some(Sprite::Icon.rgba(8)));
}
