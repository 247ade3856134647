//! `assets/font/`: glyphs as grids, and accented letters composed from them.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

use super::atlas::Atlas;
use super::enum_with_table;
use super::source::{self, Block, Picture};

/// Rows kept above the capitals for their accents.
const HEADROOM: usize = 4;

pub fn bake(atlas: &mut Atlas) -> Result<String> {
    let files = source::files_in("assets/font")?;
    let items = files.iter().map(|path| Ok((source::stem(path), bake_font(path, atlas)?)));
    let items = items.collect::<Result<Vec<_>>>()?;
    Ok(enum_with_table("Font", "fn face(self) -> &'static Face", &items))
}

fn bake_font(path: &Path, atlas: &mut Atlas) -> Result<String> {
    let (mut capitals, mut space) = (0, 0);
    let mut glyphs: BTreeMap<char, Picture> = BTreeMap::new();
    let mut baked: BTreeMap<char, String> = BTreeMap::new();
    for block in source::read(path)? {
        let line = &block.head;
        let made = match line.words()[..] {
            ["capitals", rows] => {
                capitals = line.number(rows)?;
                continue;
            }
            ["space", columns] => {
                space = line.number(columns)?;
                continue;
            }
            ["glyphs", ref names @ ..] => plain(&block, &names.concat())?,
            ["accent", side @ ("above" | "below"), ref pairs @ ..] => {
                accented(&block, pairs, &glyphs, (side == "below").then_some(HEADROOM + capitals))?
            }
            _ => return Err(line.error("expected capitals, space, glyphs or accent")),
        };
        for (character, picture) in made {
            let place = atlas.add(&picture, |c| (c == '#').then_some(0), line)?;
            baked.insert(character, format!("({character:?}, {place}),"));
            glyphs.insert(character, picture);
        }
    }
    let space: usize = space;
    let glyphs: String = baked.into_values().collect();
    Ok(format!(
        "&Face {{ headroom: {HEADROOM}, capitals: {capitals}, space: {space}, glyphs: &[{glyphs}] }}"
    ))
}

fn plain(block: &Block, names: &str) -> Result<Vec<(char, Picture)>> {
    let pictures = block.pictures(|c| c == '#')?;
    if pictures.len() != names.chars().count() {
        return Err(block.head.error(format!("{} glyphs are drawn below", pictures.len())));
    }
    let with_headroom = |rows: Picture| [vec![vec!['.'; rows[0].len()]; HEADROOM], rows].concat();
    Ok(names.chars().zip(pictures.into_iter().map(with_headroom)).collect())
}

/// The accent goes at `fixed_row`, or else a row clear of the letter's top.
fn accented(
    block: &Block,
    pairs: &[&str],
    glyphs: &BTreeMap<char, Picture>,
    fixed_row: Option<usize>,
) -> Result<Vec<(char, Picture)>> {
    let accent = block.pictures(|c| c == '#')?.remove(0);
    let compose = |pair: &str| {
        let [made, base] = pair.chars().collect::<Vec<_>>()[..] else { return None };
        let mut picture = glyphs.get(&base)?.clone();
        let top = picture.iter().position(|row| row.contains(&'#'))?;
        let first_row = fixed_row.or(top.checked_sub(accent.len() + 1))?;
        let width = picture[0].len().max(accent[0].len());
        picture.iter_mut().for_each(|row| row.resize(width, '.'));
        for (offset, marks) in accent.iter().enumerate() {
            let left = (width - marks.len()).div_ceil(2);
            picture.get_mut(first_row + offset)?[left..left + marks.len()].copy_from_slice(marks);
        }
        Some((made, picture))
    };
    let refuse = |pair| block.head.error(format!("cannot make {pair:?} from the glyphs above"));
    pairs.iter().map(|pair| compose(pair).ok_or_else(|| refuse(pair))).collect()
}
