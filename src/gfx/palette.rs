//! The 32 colours of `assets/palette.txt`.

include!(concat!(env!("OUT_DIR"), "/palette.rs"));

struct Swatch {
    rgb: u32,
    colour_blind_rgb: u32,
    dimmed: Colour,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    #[default]
    Standard,
    /// Red and green become orange and blue.
    ColourBlind,
}

impl Colour {
    pub fn rgb(self, palette: Palette) -> [u8; 3] {
        let [_, red, green, blue] = match palette {
            Palette::Standard => self.swatch().rgb.to_be_bytes(),
            Palette::ColourBlind => self.swatch().colour_blind_rgb.to_be_bytes(),
        };
        [red, green, blue]
    }

    /// The colour in shadow. Dimming by table keeps every pixel inside the palette.
    pub fn dimmed(self) -> Self {
        self.swatch().dimmed
    }
}
