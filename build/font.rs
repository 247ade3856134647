//! `assets/font/`: glyphs as grids, look-alikes that share them, and accented letters composed
//! from them.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

use super::atlas::Atlas;
use super::enum_with_table;
use super::source::{self, Block, Line, Picture};

/// Rows kept above the capitals for their accents.
const HEADROOM: usize = 4;

/// Where an accent goes.
#[derive(Clone, Copy)]
enum Side {
    /// The accent is centred, and a row clear of the letter's top.
    Above,
    /// The accent stands on the letter's top right corner.
    AtopRight,
    Below,
    BelowRight,
    /// The accent has columns of its own, level with the top of the capitals.
    Before,
}

impl Side {
    fn read(word: &str, line: &Line) -> Result<Self> {
        Ok(match word {
            "above" => Self::Above,
            "atop-right" => Self::AtopRight,
            "below" => Self::Below,
            "below-right" => Self::BelowRight,
            "before" => Self::Before,
            _ => return Err(line.error("expected above, atop-right, below, below-right or before")),
        })
    }
}

pub fn bake(atlas: &mut Atlas) -> Result<String> {
    let files = source::files_in("assets/font")?;
    let items = files.iter().map(|path| Ok((source::stem(path), bake_font(path, atlas)?)));
    let items = items.collect::<Result<Vec<_>>>()?;
    Ok(enum_with_table("Font", "fn face(self) -> &'static Typeface", &items))
}

fn bake_font(path: &Path, atlas: &mut Atlas) -> Result<String> {
    let (mut capitals, mut space): (usize, usize) = (0, 0);
    let mut glyphs: BTreeMap<char, Picture> = BTreeMap::new();
    let mut baked: BTreeMap<char, String> = BTreeMap::new();
    let mut places: BTreeMap<Picture, String> = BTreeMap::new();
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
            ["accent", side, ref pairs @ ..] => {
                let (side, accent) = (Side::read(side, line)?, block.pictures(|c| c == '#')?);
                let compose = |base: &Picture| accented(base, &accent[0], side, capitals);
                derived(pairs, &glyphs, compose, line)?
            }
            ["alias", ref pairs @ ..] => derived(pairs, &glyphs, |base| Some(base.clone()), line)?,
            _ => return Err(line.error("expected capitals, space, glyphs, accent or alias")),
        };
        for (character, picture) in made {
            let place = match places.get(&picture) {
                Some(place) => place.clone(),
                None => atlas.add(&picture, |c| (c == '#').then_some(0), line)?,
            };
            if baked.insert(character, format!("({character:?}, {place}),")).is_some() {
                return Err(line.error(format!("{character:?} already has a glyph")));
            }
            places.insert(picture.clone(), place);
            glyphs.insert(character, picture);
        }
    }
    let glyphs: String = baked.into_values().collect();
    Ok(format!(
        "&Typeface {{ headroom: {HEADROOM}, capitals: {capitals}, space: {space}, glyphs: &[{glyphs}] }}"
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

/// Makes glyphs from others. Each pair is a letter to make, then the letter to make it from.
fn derived(
    pairs: &[&str],
    glyphs: &BTreeMap<char, Picture>,
    make: impl Fn(&Picture) -> Option<Picture>,
    line: &Line,
) -> Result<Vec<(char, Picture)>> {
    let derive = |pair: &str| {
        let [made, base] = pair.chars().collect::<Vec<_>>()[..] else { return None };
        Some((made, make(glyphs.get(&base)?)?))
    };
    let refuse = |pair| line.error(format!("cannot make {pair:?} from the glyphs above"));
    pairs.iter().map(|pair| derive(pair).ok_or_else(|| refuse(pair))).collect()
}

fn accented(base: &Picture, accent: &Picture, side: Side, capitals: usize) -> Option<Picture> {
    let top = base.iter().position(|row| row.contains(&'#'))?;
    let accent_width = accent[0].len();
    let indent = vec!['.'; if matches!(side, Side::Before) { accent_width } else { 0 }];
    let width = (indent.len() + base[0].len()).max(accent_width);
    let spare = width - accent_width;
    let (first_row, left) = match side {
        Side::Above => (top.checked_sub(accent.len() + 1)?, spare.div_ceil(2)),
        Side::AtopRight => (top.checked_sub(accent.len())?, spare),
        Side::Below => (HEADROOM + capitals, spare.div_ceil(2)),
        Side::BelowRight => (HEADROOM + capitals, spare),
        Side::Before => (HEADROOM, 0),
    };
    let mut picture: Picture = base.iter().map(|row| [&indent[..], row].concat()).collect();
    for row in &mut picture {
        row.resize(width, '.');
    }
    for (offset, marks) in accent.iter().enumerate() {
        picture.get_mut(first_row + offset)?[left..left + accent_width].copy_from_slice(marks);
    }
    Some(picture)
}
