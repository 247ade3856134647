//! The settings, and each one's name and value as text.

use crate::core::Speed;
use crate::keys::{Binding, Bindings, Key};
use crate::text::Language;

pub const MOST_SCALE: u8 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the system or the browser.
    pub language: Option<Language>,
    /// The volumes are in percent.
    pub music_volume: u8,
    pub effects_volume: u8,
    pub fullscreen: bool,
    /// The window's scale, or `None` for the largest that fits the desktop comfortably.
    pub scale: Option<u8>,
    /// Whether to scale by whole numbers only, even where that leaves much of the window empty.
    pub whole_scales: bool,
    pub scanlines: bool,
    pub reduced_motion: bool,
    pub colour_blind: bool,
    pub speed: Speed,
    /// Whether a touch screen shows a cross of arrows in play, besides taking swipes.
    pub touch_cross: bool,
    /// Whether a touch screen has its buttons at the left.
    pub left_handed: bool,
    pub vibration: bool,
    /// Whether a crash shakes a pad.
    pub rumble: bool,
    pub keys: Bindings,
}

impl Settings {
    /// The default settings, with these key bindings.
    pub fn new(keys: Bindings) -> Self {
        Self {
            language: None,
            music_volume: 70,
            effects_volume: 80,
            fullscreen: false,
            scale: None,
            whole_scales: false,
            scanlines: false,
            reduced_motion: false,
            colour_blind: false,
            speed: Speed::FULL,
            touch_cross: false,
            left_handed: false,
            vibration: true,
            rumble: true,
            keys,
        }
    }

    /// Every setting's name, and its value in TOML.
    pub(super) fn entries(&self) -> Vec<(String, String)> {
        let plain = [
            ("language", format!("{:?}", self.language.map_or("auto", Language::code))),
            ("music-volume", self.music_volume.to_string()),
            ("effects-volume", self.effects_volume.to_string()),
            ("fullscreen", self.fullscreen.to_string()),
            ("scale", self.scale.map_or("\"auto\"".into(), |scale| scale.to_string())),
            ("whole-scales", self.whole_scales.to_string()),
            ("scanlines", self.scanlines.to_string()),
            ("reduced-motion", self.reduced_motion.to_string()),
            ("colour-blind", self.colour_blind.to_string()),
            ("speed", self.speed.percent().to_string()),
            ("touch-cross", self.touch_cross.to_string()),
            ("left-handed", self.left_handed.to_string()),
            ("vibration", self.vibration.to_string()),
            ("rumble", self.rumble.to_string()),
        ];
        let keys = self.keys.all().map(|binding| {
            let key = self.keys.key(binding).us_name().unwrap_or_default();
            (format!("key-{}", binding.slug()), format!("{key:?}"))
        });
        plain.map(|(name, value)| (name.into(), value)).into_iter().chain(keys).collect()
    }

    /// Changes a setting by name, from an unquoted value, or says what is wrong.
    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        match name {
            "language" if value.eq_ignore_ascii_case("auto") => self.language = None,
            "language" => {
                let must = || format!("must be \"auto\", or one of {}", Language::all_codes());
                self.language = Some(Language::with_code(value).ok_or_else(must)?)
            }
            "music-volume" => self.music_volume = number(value, 0, 100)?,
            "effects-volume" => self.effects_volume = number(value, 0, 100)?,
            "fullscreen" => self.fullscreen = switch(value)?,
            "scale" if value.eq_ignore_ascii_case("auto") => self.scale = None,
            "scale" => {
                self.scale =
                    Some(number(value, 1, MOST_SCALE).map_err(|must| must + ", or \"auto\"")?)
            }
            "whole-scales" => self.whole_scales = switch(value)?,
            "scanlines" => self.scanlines = switch(value)?,
            "reduced-motion" => self.reduced_motion = switch(value)?,
            "colour-blind" => self.colour_blind = switch(value)?,
            "touch-cross" => self.touch_cross = switch(value)?,
            "left-handed" => self.left_handed = switch(value)?,
            "vibration" => self.vibration = switch(value)?,
            "rumble" => self.rumble = switch(value)?,
            "speed" => {
                let percent = number(value, 0, 100).ok().map(u32::from);
                let speed = Speed::ALL.into_iter().find(|speed| Some(speed.percent()) == percent);
                self.speed = speed.ok_or("must be 50, 75 or 100")?;
            }
            _ => {
                let binding = self.binding_named(name).ok_or("is not a setting")?;
                let key =
                    Key::from_us_name(value).ok_or("must name a key, such as \"W\" or \"Left\"")?;
                if !Bindings::allows(key) {
                    return Err(format!("cannot be {value}, which has a fixed job"));
                }
                self.keys.bind(binding, key);
            }
        }
        Ok(())
    }

    pub(super) fn binding_named(&self, name: &str) -> Option<Binding> {
        let slug = name.strip_prefix("key-")?;
        self.keys.all().find(|binding| binding.slug() == slug)
    }
}

fn number(value: &str, least: u8, most: u8) -> Result<u8, String> {
    let number = value.trim_end_matches(['%', ' ']).parse().ok();
    number
        .filter(|number| (least..=most).contains(number))
        .ok_or(format!("must be from {least} to {most}"))
}

fn switch(value: &str) -> Result<bool, String> {
    match value.to_lowercase().as_str() {
        "true" | "on" | "yes" => Ok(true),
        "false" | "off" | "no" => Ok(false),
        _ => Err("must be true or false".into()),
    }
}
