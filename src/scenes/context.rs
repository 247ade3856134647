//! What the scenes share: the player, the device in hand, and the way to the player's eyes and ears.

use anyhow::Result;

use super::guard::Guard;
use super::notices::Notices;
use super::seating::Seating;
use crate::audio::{Cue, Sound};
use crate::catalogue::Catalogue;
use crate::core::{Background, Seat, Ticks};
use crate::gfx::{Look, Palette, Point, SCREEN};
use crate::keys::{Controller, Device, Layout, LetterKeys, PadId};
use crate::party::{Guest, Hosting};
use crate::player::{Platform, Player};
use crate::store::{Progress, ScoreBook, Settings, error_text};
use crate::text::{Language, Text};
use crate::ui::ViewContext;

/// What only a platform can do for the arcade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// A phone offers its share sheet in place of the clipboard.
    Copy(String),
    Paste,
    /// Only a browser is asked for these.
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    Upload,
    /// Goes to another site.
    Visit(String),
    Buzz,
    Rumble(PadId),
}

pub struct Context {
    pub player: Player,
    pub muted: bool,
    /// The language of the system or the browser, which the settings override.
    pub system_language: Language,
    /// The language of `--language`, which overrides the settings until the player chooses one there.
    pub language_override: Option<Language>,
    /// The device that was used last.
    pub device: Device,
    /// The time since launch, which drives the animation of the menus.
    pub age: Ticks,
    pub(super) layout: Layout,
    /// Where the top scene's letters are on this keyboard.
    pub(super) letters: LetterKeys,
    /// The window's size in its own units, once there is a window.
    pub room: Option<Point>,
    pub(super) guard: Guard,
    pub(super) seating: Seating,
    /// Whether the player has clicked since last steering by key, so that a mouse's move is meant.
    pub(super) is_pointing: bool,
    pub(super) cues: Vec<Cue>,
    pub(super) requests: Vec<Request>,
    pub(super) gif: Option<Background<Result<Vec<u8>>>>,
    pub(super) notices: Notices,
    /// The party that the player is at, and its host if that is this process.
    pub(super) guest: Option<Guest>,
    pub(super) hosting: Option<Box<dyn Hosting>>,
    /// What to say once the platform has made the copy that was asked for.
    pub(super) once_copied: Option<Text>,
}

impl Context {
    pub fn new(player: Player) -> Self {
        Self {
            player,
            muted: false,
            system_language: Language::ENGLISH,
            language_override: None,
            device: Device::default(),
            age: Ticks::ZERO,
            layout: Layout::default(),
            letters: LetterKeys::default(),
            room: None,
            guard: Guard::default(),
            seating: Seating::default(),
            is_pointing: false,
            cues: Vec::new(),
            requests: Vec::new(),
            gif: None,
            notices: Notices::default(),
            guest: None,
            hosting: None,
            once_copied: None,
        }
    }

    pub(super) fn games(&self) -> Catalogue {
        self.player.games
    }

    pub fn settings(&self) -> &Settings {
        &self.player.settings
    }

    pub(super) fn scores(&self) -> &ScoreBook {
        self.player.scores()
    }

    pub(super) fn progress(&self) -> &Progress {
        self.player.progress()
    }

    pub(super) fn is_in_browser(&self) -> bool {
        self.player.host.platform == Platform::Browser
    }

    pub(super) fn look(&self, has_field: bool) -> Look {
        let look = Look::of(self.room.unwrap_or(SCREEN.size()), self.device, has_field);
        Look { language: self.language(), ..look }
    }

    pub fn language(&self) -> Language {
        self.language_override.or(self.settings().language).unwrap_or(self.system_language)
    }

    pub(super) fn is_tall(&self) -> bool {
        self.look(false).is_tall()
    }

    pub(super) fn is_roomy(&self) -> bool {
        self.look(false).is_roomy()
    }

    pub(super) fn is_touch(&self) -> bool {
        self.device == Device::Touch
    }

    pub(super) fn has_pad(&self) -> bool {
        self.device.pad_style().is_some()
    }

    /// Whether the device in hand is a keyboard, or has one beside it.
    pub(super) fn has_keys(&self) -> bool {
        matches!(self.device, Device::Keyboard | Device::Mouse)
    }

    pub(super) fn palette(&self) -> Palette {
        if self.settings().colour_blind { Palette::ColourBlind } else { Palette::Standard }
    }

    /// Turns an error into a notice, which the same error does not cause twice.
    pub fn or_warn<T>(&mut self, result: Result<T>) -> Option<T> {
        result.inspect_err(|error| self.warn(error_text(error))).ok()
    }

    /// Turns an error into the answer to what the player has just done.
    pub fn or_refuse<T>(&mut self, result: Result<T>) -> Option<T> {
        result.inspect_err(|error| self.refuse(error_text(error))).ok()
    }

    /// Tells of something wrong, unless it has been told already.
    pub fn warn(&mut self, warning: impl Into<Text>) {
        self.notices.warn_once(warning.into());
    }

    pub fn refuse(&mut self, why: impl Into<Text>) {
        self.notices.remark(why);
        self.play_sound(Sound::MenuRefuse);
    }

    /// The platform has put what it was given on the clipboard.
    pub fn note_copied(&mut self) {
        if let Some(remark) = self.once_copied.take() {
            self.notices.remark(remark);
            self.play_sound(Sound::Saved);
        }
    }

    /// Puts the player's warnings among the notices.
    pub(super) fn collect_warnings(&mut self) {
        for warning in self.player.take_warnings() {
            self.notices.warn(warning);
        }
    }

    /// The warnings since the last call, for a terminal.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.collect_warnings();
        self.notices.take_warnings()
    }

    pub(super) fn play_sound(&mut self, cue: impl Into<Cue>) {
        self.cues.push(cue.into());
    }

    /// Shakes the phone, or the pad that has a seat.
    pub(super) fn shake(&mut self, seat: Seat) {
        let settings = self.settings();
        match self.seating.holder_of(seat) {
            _ if self.is_touch() && settings.vibration && self.is_in_browser() => {
                self.requests.push(Request::Buzz)
            }
            Some(Controller::Pad(pad)) if settings.rumble => {
                self.requests.push(Request::Rumble(pad))
            }
            _ => {}
        }
    }

    /// What a game's view needs to draw a run that is only watched.
    pub(super) fn view(&self, look: Look) -> ViewContext<'_> {
        ViewContext {
            reduced_motion: self.settings().reduced_motion,
            outfits: self.player.outfits(),
            ..ViewContext::watching(look, &self.settings().keys, &self.layout)
        }
    }
}
