//! What the scenes share: the player, the keyboard, and the way to the player's eyes and ears.

use anyhow::Result;

use super::Request;
use super::notices::Notices;
use crate::audio::{Cue, Sound};
use crate::catalogue::Catalogue;
use crate::core::{Background, Ticks};
use crate::keys::{Key, Layout, LetterKeys};
use crate::player::{Platform, Player};
use crate::store::{Progress, ScoreBook, Settings};
use crate::text::Text;
use crate::ui::ViewContext;
use crate::ui::widgets::{Hint, Keycap};

pub struct Context {
    pub player: Player,
    pub layout: Layout,
    pub muted: bool,
    /// The time since launch, which drives the animation of the menus.
    pub age: Ticks,
    /// Where the top scene's letters are on this keyboard.
    pub(super) letters: LetterKeys,
    pub(super) cues: Vec<Cue>,
    pub(super) requests: Vec<Request>,
    /// Whether the player has clicked since last steering by key, so that a mouse's move is meant.
    pub(super) is_pointing: bool,
    pub(super) gif: Option<Background<Result<Vec<u8>>>>,
    pub(super) notices: Notices,
}

impl Context {
    pub fn new(player: Player) -> Self {
        Self {
            player,
            layout: Layout::default(),
            letters: LetterKeys::default(),
            muted: false,
            age: Ticks::ZERO,
            cues: Vec::new(),
            requests: Vec::new(),
            is_pointing: false,
            gif: None,
            notices: Notices::default(),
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

    /// Turns an error into a notice, which the same error does not cause twice.
    pub fn or_warn<T>(&mut self, result: Result<T>) -> Option<T> {
        result.inspect_err(|error| self.notices.warn_once(format!("{error:#}"))).ok()
    }

    /// Turns an error into the answer to a key that the player has just pressed.
    pub fn or_refuse<T>(&mut self, result: Result<T>) -> Option<T> {
        result.inspect_err(|error| self.refuse(format!("{error:#}"))).ok()
    }

    pub fn refuse(&mut self, why: impl Into<String>) {
        self.notices.remark(why.into());
        self.play_sound(Sound::MenuRefuse);
    }

    /// Puts the player's warnings among the notices.
    pub(super) fn collect_warnings(&mut self) {
        for warning in self.player.take_warnings() {
            self.notices.warn(warning.to_string());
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

    /// A prompt for a fixed key, under the name that the player's keyboard gives it.
    pub(super) fn hint(&self, key: Key, label: impl Into<Text>) -> Hint {
        Hint::new([Keycap { key, name: self.letters.name(key, &self.layout) }], label)
    }

    /// What a game's view needs to draw a run that is only watched.
    pub(super) fn view(&self) -> ViewContext<'_> {
        let watching = ViewContext::watching(&self.settings().keys, &self.layout);
        ViewContext {
            reduced_motion: self.settings().reduced_motion,
            outfits: self.player.outfits(),
            ..watching
        }
    }
}
