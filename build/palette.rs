//! `assets/palette.txt`.

use anyhow::Result;

use super::source::{self, Line};
use super::{camel_case, enum_with_table, list_of_all};

const MOST_COLOURS: usize = 32;

struct Entry {
    letter: char,
    name: String,
    rgb: u32,
    colour_blind_rgb: u32,
    dimmed: char,
}

pub struct Palette(Vec<Entry>);

impl Palette {
    pub fn read() -> Result<Self> {
        let blocks = source::read("assets/palette.txt")?;
        let palette = Self(blocks.iter().map(|block| entry(&block.head)).collect::<Result<_>>()?);
        for (index, (block, entry)) in blocks.iter().zip(&palette.0).enumerate() {
            if index >= MOST_COLOURS {
                return Err(block.head.error(format!("more than {MOST_COLOURS} colours")));
            }
            if palette.index(entry.letter) != Some(index as u8) {
                return Err(block.head.error("this letter is taken"));
            }
            if palette.index(entry.dimmed).is_none() {
                return Err(block.head.error(format!("{:?} is not a colour", entry.dimmed)));
            }
        }
        Ok(palette)
    }

    pub fn index(&self, letter: char) -> Option<u8> {
        self.0.iter().position(|entry| entry.letter == letter).map(|index| index as u8)
    }

    pub fn to_rust(&self) -> String {
        let item = |entry: &Entry| {
            let dimmed = self.0.iter().find(|other| other.letter == entry.dimmed).unwrap_or(entry);
            let value = format!(
                "Swatch {{ rgb: {:#08x}, colour_blind_rgb: {:#08x}, dimmed: Self::{} }}",
                entry.rgb,
                entry.colour_blind_rgb,
                camel_case(&dimmed.name),
            );
            (entry.name.clone(), value)
        };
        let items: Vec<_> = self.0.iter().map(item).collect();
        enum_with_table("Colour", "fn swatch(self) -> Swatch", &items)
            + &list_of_all("Colour", &items)
    }
}

fn entry(line: &Line) -> Result<Entry> {
    let letter =
        |word: &str| word.parse().map_err(|_| line.error(format!("{word:?} is not one letter")));
    let hex = |word: &str| match u32::from_str_radix(word, 16) {
        Ok(rgb) if word.len() == 6 => Ok(rgb),
        _ => Err(line.error(format!("{word:?} is not six hex digits"))),
    };
    match line.words()[..] {
        [own, name, rgb, dimmed, ref other @ ..] if other.len() <= 1 => Ok(Entry {
            letter: letter(own)?,
            name: name.into(),
            rgb: hex(rgb)?,
            colour_blind_rgb: hex(other.first().unwrap_or(&rgb))?,
            dimmed: letter(dimmed)?,
        }),
        _ => Err(line.error("expected a letter, a name, a colour and a dimmed letter")),
    }
}
