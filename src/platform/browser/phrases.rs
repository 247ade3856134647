//! The words that the page itself has to say, which come from the catalogue as the game's do.

use wasm_bindgen::prelude::*;

use crate::text::{Text, text};

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Phrase {
    NoSound,
    NoFullScreen,
    NoLanguage,
    FileTooLarge,
    FileUnreadable,
    SafariDeletes,
    CopyThis,
    PasteHere,
    Done,
}

impl Phrase {
    /// `file` is the name of the file that it is about, if it is about one.
    pub fn text(self, file: Option<String>) -> Text {
        let file = Text::verbatim(file.unwrap_or_default());
        match self {
            Self::NoSound => text!("This browser gives the game no sound."),
            Self::NoFullScreen => text!("This browser would not switch full screen."),
            Self::NoLanguage => {
                text!("That language could not be fetched, so English stands in for it.")
            }
            Self::FileTooLarge => {
                text!("{file} is too large to be one of the game's files.", file = file)
            }
            Self::FileUnreadable => text!("{file} cannot be read.", file = file),
            Self::SafariDeletes => text!(
                "Safari deletes a site's scores and levels after seven days without a visit. To keep \
                 yours, Export them in the settings, add this page to the Home Screen, and Import \
                 them there."
            ),
            Self::CopyThis => text!("This browser would not copy it for you. Copy this:"),
            Self::PasteHere => text!("Paste a code or a link here:"),
            Self::Done => text!("Done"),
        }
    }
}
