//! Finds what differs between one frame and the next, so that only that is drawn again.

use std::ops::Range;

use super::{DrawCommand, Paint, Rect};

const TILE_WIDTH: i32 = 16;
const TILE_HEIGHT: i32 = 10;

#[derive(Default)]
pub struct Damage {
    /// For each tile of the picture, a hash of the commands that last drew on it.
    tiles: Vec<u64>,
    picture: Option<Rect>,
}

impl Damage {
    /// Takes the next frame and returns the areas that it changes: all of the first at any size.
    pub fn next_frame(&mut self, commands: &[DrawCommand], picture: Rect) -> Vec<Rect> {
        if self.picture.replace(picture) != Some(picture) {
            self.tiles.clear();
        }
        let across = (picture.w + TILE_WIDTH - 1) / TILE_WIDTH;
        let down = (picture.h + TILE_HEIGHT - 1) / TILE_HEIGHT;
        let mut tiles = vec![0_u64; (across * down) as usize];
        for command in commands {
            let (area, hash) = (command.area(), command.fingerprint());
            for row in area.y / TILE_HEIGHT..=(area.bottom() - 1) / TILE_HEIGHT {
                let (first, last) = (area.x / TILE_WIDTH, (area.right() - 1) / TILE_WIDTH);
                for tile in &mut tiles[(row * across) as usize..][first as usize..=last as usize] {
                    *tile = stir(*tile, hash);
                }
            }
        }
        let before = std::mem::replace(&mut self.tiles, tiles);
        let mut areas: Vec<Rect> = Vec::new();
        for (row, now) in (0..).zip(self.tiles.chunks(across as usize)) {
            let then = before.get((row * across) as usize..((row + 1) * across) as usize);
            if then == Some(now) {
                continue;
            }
            let is_changed = |column: i32| {
                column < across
                    && then.is_none_or(|then| then[column as usize] != now[column as usize])
            };
            let mut column = 0;
            while column < across {
                let length = (column..).take_while(|&next| is_changed(next)).count() as i32;
                if length > 0 {
                    let (x, y) = (column * TILE_WIDTH, row * TILE_HEIGHT);
                    add_run(&mut areas, Rect::new(x, y, length * TILE_WIDTH, TILE_HEIGHT));
                }
                column += length + 1;
            }
        }
        areas.into_iter().map(|area| area.intersection(picture)).collect()
    }

    /// The parts of a frame's commands that fall in the areas which it changes.
    pub fn repairs(commands: &[DrawCommand], areas: &[Rect]) -> impl Iterator<Item = DrawCommand> {
        // Most commands touch no area, which a bit for each tile shows without trying them all.
        let mut changed = Vec::new();
        for &area in areas {
            changed.resize(changed.len().max(rows_of(area).end), 0);
            for row in &mut changed[rows_of(area)] {
                *row |= columns_of(area);
            }
        }
        let is_touched = move |command: &&DrawCommand| {
            let (rows, columns) = (rows_of(command.area()), columns_of(command.area()));
            changed.iter().take(rows.end).skip(rows.start).any(|row| row & columns != 0)
        };
        let touched = commands.iter().filter(is_touched);
        touched.flat_map(|command| areas.iter().filter_map(|&area| command.clipped(area)))
    }
}

/// A run of tiles joins an area of the same width that ends just above it.
fn add_run(areas: &mut Vec<Rect>, run: Rect) {
    match areas.iter_mut().find(|area| (area.x, area.w, area.bottom()) == (run.x, run.w, run.y)) {
        Some(above) => above.h += run.h,
        None => areas.push(run),
    }
}

fn rows_of(area: Rect) -> Range<usize> {
    (area.y / TILE_HEIGHT) as usize..((area.bottom() - 1) / TILE_HEIGHT + 1) as usize
}

/// A bit for each column of tiles in an area. The last bit stands for all past it too.
fn columns_of(area: Rect) -> u64 {
    let [first, last] = [area.x, area.right() - 1].map(|x| (x / TILE_WIDTH).min(63));
    u64::MAX << first & u64::MAX >> (63 - last)
}

fn stir(hash: u64, value: u64) -> u64 {
    let mixed = (hash ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ mixed >> 29
}

impl DrawCommand {
    /// Where on the screen the command draws.
    pub fn area(self) -> Rect {
        match self {
            Self::Fill(area, _) => area,
            Self::Blit { from, to, .. } => Rect::new(to.x, to.y, from.w, from.h),
        }
    }

    /// The part of the command that lies in `clip`, if any.
    pub fn clipped(self, clip: Rect) -> Option<Self> {
        let seen = self.area().intersection(clip);
        match self {
            _ if seen.is_empty() => None,
            Self::Fill(_, colour) => Some(Self::Fill(seen, colour)),
            Self::Blit { from, to, paint } => {
                let from = seen.moved(from.x - to.x, from.y - to.y);
                Some(Self::Blit { from, to: seen.corner(), paint })
            }
        }
    }

    fn fingerprint(self) -> u64 {
        let pack =
            |parts: [i32; 4]| parts.into_iter().fold(0, |packed, part| packed << 16 | part as u64);
        let source = match self {
            Self::Fill(_, colour) => [0, 0, 1, colour as i32],
            Self::Blit { from, paint: Paint::Own, .. } => [from.x, from.y, 2, 0],
            Self::Blit { from, paint: Paint::Dimmed, .. } => [from.x, from.y, 3, 0],
            Self::Blit { from, paint: Paint::Solid(colour), .. } => {
                [from.x, from.y, 4, colour as i32]
            }
        };
        let Rect { x, y, w, h } = self.area();
        stir(stir(0, pack([x, y, w, h])), pack(source))
    }
}
