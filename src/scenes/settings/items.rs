//! The rows of the settings: what each is called, what it does, and its value.

use crate::core::Speed;
use crate::keys::{Binding, KeySet};
use crate::scenes::Context;
use crate::store::{MOST_SCALE, Settings};
use crate::text::{Text, text};
use crate::ui::words;

const VOLUME_STEP: i32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Language,
    Music,
    Effects,
    Fullscreen,
    Scale,
    WholeScales,
    Scanlines,
    ReducedMotion,
    ColourBlind,
    Speed,
    Cross,
    LeftHanded,
    Vibration,
    Rumble,
    ResetKeys,
    Key(Binding),
    Export,
    Import,
}

/// The rows that matter to the device in hand: options, then any keys, then export and import.
pub fn all(context: &Context) -> Vec<Item> {
    use Item::*;
    let (is_touch, is_in_browser) = (context.is_touch(), context.is_in_browser());
    let options = [
        (Music, true),
        (Effects, true),
        (Cross, is_touch),
        (LeftHanded, is_touch),
        (Vibration, is_touch && is_in_browser),
        (Rumble, !context.seating.connected.is_empty()),
        (Fullscreen, true),
        (Scale, !is_in_browser),
        (WholeScales, !is_touch),
        (Scanlines, true),
        (ReducedMotion, true),
        (ColourBlind, true),
        (Speed, true),
        (Language, true),
    ];
    let mut items = Vec::from_iter(options.into_iter().filter(|it| it.1).map(|it| it.0));
    if context.has_keys() {
        items.extend(context.settings().keys.all().map(Key).chain([ResetKeys]));
    }
    items.extend([Export, Import]);
    items
}

impl Item {
    /// The row's name, and a line about it.
    pub fn words(self) -> (Text, Text) {
        match self {
            Self::Language => (text!("Language"), text!("The language of all that the game says.")),
            Self::Music => (text!("Music"), text!("The volume of the tunes.")),
            Self::Effects => (text!("Effects"), text!("The volume of every other sound.")),
            Self::Fullscreen => (text!("Full screen"), text!("The game fills the whole display.")),
            Self::Scale => {
                (text!("Window scale"), text!("Auto is the largest that fits the desktop."))
            }
            Self::WholeScales => (
                text!("Whole scales only"),
                text!("Every pixel is the same size, even if the borders are wide."),
            ),
            Self::Scanlines => (text!("Scanlines"), text!("The dark lines of an old monitor.")),
            Self::ReducedMotion => {
                (text!("Reduced motion"), text!("No shake, flash or particles."))
            }
            Self::ColourBlind => {
                (text!("Colour-blind palette"), text!("Red and green become orange and blue."))
            }
            Self::Speed => {
                (text!("Game speed"), text!("Slowed runs have score tables of their own."))
            }
            Self::Cross => {
                (text!("Arrow buttons"), text!("Steer by buttons as well as by swipes."))
            }
            Self::LeftHanded => (text!("Left-handed"), text!("The buttons of play change sides.")),
            Self::Vibration => {
                (text!("Vibration"), text!("A crash buzzes, on a phone that lets it."))
            }
            Self::Rumble => (text!("Rumble"), text!("A crash shakes your pad.")),
            Self::ResetKeys => {
                (text!("Reset the keys"), text!("Puts every key back as it first was."))
            }
            Self::Key(binding) => (binding.label(), about_key(binding)),
            Self::Export => {
                (text!("Export"), text!("Saves your scores, prizes, runs and levels as one file."))
            }
            Self::Import => {
                (text!("Import"), text!("Adds what is in such a file to what is here."))
            }
        }
    }

    pub fn volume(self, settings: &Settings) -> Option<u8> {
        match self {
            Self::Music => Some(settings.music_volume),
            Self::Effects => Some(settings.effects_volume),
            _ => None,
        }
    }

    /// The value in words, if the row has one that Left and Right change.
    pub fn value(self, settings: &Settings) -> Option<Text> {
        let percent = |percent: u32| text!("{percent}%", percent = percent);
        match self {
            Self::Speed => Some(percent(settings.speed.percent())),
            Self::Scale => {
                Some(settings.scale.map_or(text!("Auto"), |it| Text::verbatim(format!("{it}×"))))
            }
            Self::Music | Self::Effects => self.volume(settings).map(|it| percent(it.into())),
            _ => self.is_on(settings).map(|is_on| words::on_or_off(is_on).into()),
        }
    }

    /// `None` if the row is no switch.
    pub fn is_on(self, settings: &Settings) -> Option<bool> {
        Some(match self {
            Self::Fullscreen => settings.fullscreen,
            Self::WholeScales => settings.whole_scales,
            Self::Scanlines => settings.scanlines,
            Self::ReducedMotion => settings.reduced_motion,
            Self::ColourBlind => settings.colour_blind,
            Self::Cross => settings.touch_cross,
            Self::LeftHanded => settings.left_handed,
            Self::Vibration => settings.vibration,
            Self::Rumble => settings.rumble,
            _ => return None,
        })
    }

    /// Moves an option one notch, up for `by` = 1 and down for -1.
    pub fn adjust(self, settings: &mut Settings, by: i32) {
        let turn = |volume: u8| (i32::from(volume) + by * VOLUME_STEP).clamp(0, 100) as u8;
        let cycle = |index: u8, count: u8| (i32::from(index) + by).rem_euclid(count.into()) as u8;
        match self {
            Self::Music => settings.music_volume = turn(settings.music_volume),
            Self::Effects => settings.effects_volume = turn(settings.effects_volume),
            Self::Fullscreen => settings.fullscreen ^= true,
            Self::Scale => {
                let scale = cycle(settings.scale.unwrap_or(0), MOST_SCALE + 1);
                settings.scale = (scale > 0).then_some(scale);
            }
            Self::WholeScales => settings.whole_scales ^= true,
            Self::Scanlines => settings.scanlines ^= true,
            Self::ReducedMotion => settings.reduced_motion ^= true,
            Self::ColourBlind => settings.colour_blind ^= true,
            Self::Speed => {
                let slower = Speed::ALL.iter().filter(|&&speed| speed < settings.speed).count();
                settings.speed =
                    Speed::ALL[usize::from(cycle(slower as u8, Speed::ALL.len() as u8))];
            }
            Self::Cross => settings.touch_cross ^= true,
            Self::LeftHanded => settings.left_handed ^= true,
            Self::Vibration => settings.vibration ^= true,
            Self::Rumble => settings.rumble ^= true,
            Self::Language | Self::ResetKeys | Self::Key(_) | Self::Export | Self::Import => {}
        }
    }
}

fn about_key(binding: Binding) -> Text {
    match binding {
        Binding::Steer(KeySet::SECOND, _) => {
            text!("Steers too, or belongs to player 2 when two play. Enter changes it.")
        }
        Binding::Steer(KeySet(2..), _) => {
            text!("For the third and fourth players at one keyboard. Enter changes it.")
        }
        _ => text!("Press Enter, then the new key. Menu keys never change."),
    }
}
