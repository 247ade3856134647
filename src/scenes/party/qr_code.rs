//! A QR code on the screen, as large as its room allows.

use crate::gfx::{Colour, Rect};
use crate::party::{Link, qr_code};
use crate::ui::layout::{Node, art};

const BORDER: usize = 3;
const LEAST_MODULE: i32 = 2;

pub struct QrCode(Vec<Vec<bool>>);

impl QrCode {
    pub fn of(link: &Link) -> Self {
        Self(qr_code(link, BORDER))
    }

    pub fn node(&self) -> Node<'_> {
        let modules = self.0.len() as i32;
        art(modules * LEAST_MODULE, modules * LEAST_MODULE, move |list, area| {
            let size = area.w.min(area.h) / modules;
            let card = Rect::around(area.centre(), modules * size, modules * size);
            list.fill(card, Colour::White);
            for (y, modules) in (0..).zip(&self.0) {
                let mut x = 0;
                for run in modules.chunk_by(|one, next| one == next) {
                    let length = run.len() as i32;
                    if run[0] {
                        list.fill(
                            card.row(y * size, size).column(x * size, length * size),
                            Colour::Ink,
                        );
                    }
                    x += length;
                }
            }
        })
    }
}
