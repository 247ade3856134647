//! `assets/sprites/`: pixel grids, with the frames of an animation side by side.

use std::collections::HashMap;

use anyhow::Result;

use super::atlas::Atlas;
use super::enum_with_table;
use super::palette::Palette;
use super::source::{self, Line, Picture};

pub fn bake(palette: &Palette, atlas: &mut Atlas) -> Result<String> {
    let mut drawn: HashMap<String, Vec<Picture>> = HashMap::new();
    let mut items = Vec::new();
    for path in source::files_in("assets/sprites")? {
        for block in source::read(path)? {
            let (line, words) = (&block.head, block.head.words());
            let frames = match words[..] {
                ["sprite" | "template", _] => block.pictures(|c| palette.index(c).is_some())?,
                ["sprite", _, "from", base, ref swaps @ ..] if !swaps.is_empty() => {
                    let missing = || line.error(format!("no sprite {base} above"));
                    recolour(drawn.get(base).ok_or_else(missing)?, swaps, palette, line)?
                }
                _ => {
                    let expected = "expected `sprite NAME` or `sprite NAME from OTHER ab=cd`";
                    return Err(line.error(expected));
                }
            };
            if words[0] == "sprite" {
                let places =
                    frames.iter().map(|frame| atlas.add(frame, |c| palette.index(c), line));
                let places = places.collect::<Result<Vec<_>>>()?;
                items.push((words[1].to_owned(), format!("&[{}]", places.join(", "))));
            }
            if drawn.insert(words[1].into(), frames).is_some() {
                return Err(line.error("this name is taken"));
            }
        }
    }
    Ok(enum_with_table("Sprite", "fn frames(self) -> &'static [Rect]", &items))
}

/// The frames of `base` once for each swap, such as `ab=cd`.
fn recolour(
    base: &[Picture],
    swaps: &[&str],
    palette: &Palette,
    line: &Line,
) -> Result<Vec<Picture>> {
    let mut frames = Vec::new();
    for swap in swaps {
        let all_colours = |letters: &str| letters.chars().all(|c| palette.index(c).is_some());
        let (from, to) = (swap.split_once('='))
            .filter(|(from, to)| from.len() == to.len() && all_colours(from) && all_colours(to))
            .ok_or_else(|| line.error(format!("{swap:?} does not pair colours with colours")))?;
        let table: HashMap<char, char> = from.chars().zip(to.chars()).collect();
        let swap_row = |row: &Vec<char>| row.iter().map(|c| *table.get(c).unwrap_or(c)).collect();
        frames.extend(base.iter().map(|frame| frame.iter().map(swap_row).collect::<Picture>()));
    }
    Ok(frames)
}
