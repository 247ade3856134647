//! The settings, which apply at once. Options are in one column and keys in the other.

use super::menu::{self, Press};
use super::{Context, Event, Manner, Scene, Transition};
use crate::audio::Sound;
use crate::games::{Button, Direction};
use crate::gfx::{Colour, DrawList, Point, Rect};
use crate::keys::{Action, Bindings, Key};
use crate::store::{MOST_SCALE, Settings, Speed};
use crate::view::widgets::{self, BODY, CAPTION, Hint, QUIET};

const VOLUME_STEP: i32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Music,
    Effects,
    Fullscreen,
    Scale,
    Scanlines,
    ReducedMotion,
    ColourBlind,
    Speed,
    ResetKeys,
    Key(Action),
}

/// Each option with its name and a line about it.
const OPTIONS: [(Item, &str, &str); 9] = [
    (Item::Music, "Music", "The volume of the tunes."),
    (Item::Effects, "Effects", "The volume of every other sound."),
    (Item::Fullscreen, "Full screen", "F11 switches this anywhere."),
    (Item::Scale, "Window scale", "Auto is the largest that fits the desktop."),
    (Item::Scanlines, "Scanlines", "The dark lines of an old monitor."),
    (Item::ReducedMotion, "Reduced motion", "No shake, flash or particles."),
    (Item::ColourBlind, "Colour-blind palette", "Red and green become orange and blue."),
    (Item::Speed, "Game speed", "Slowed runs have score tables of their own."),
    (Item::ResetKeys, "Reset the keys", "Puts every key back as it first was."),
];

fn items() -> Vec<(Item, &'static str, &'static str)> {
    let about = |action| match action {
        Action::AlsoSteer(_) => "Steers too, and in a duel belongs to player 2. Enter changes it.",
        _ => "Press Enter, then the new key. Menu keys never change.",
    };
    let keys = Action::all().map(|action| (Item::Key(action), action_name(action), about(action)));
    OPTIONS.into_iter().chain(keys).collect()
}

fn action_name(action: Action) -> &'static str {
    match action {
        Action::Press(Button::Steer(way)) => ["Up", "Right", "Down", "Left"][way as usize],
        Action::AlsoSteer(way) | Action::Press(Button::SteerSecond(way)) => {
            ["Up 2", "Right 2", "Down 2", "Left 2"][way as usize]
        }
        Action::Press(Button::Release) => "Release",
        Action::Press(Button::Shoot) => "Fire",
        Action::Press(Button::Hard) => "Hard",
        Action::Press(Button::Wrap) => "Wrap",
        Action::Press(Button::Obstacles) => "Obstacles",
        Action::Quit => "Quit",
    }
}

impl Item {
    /// Moves an option one notch, up for `by` = 1 and down for -1.
    fn adjust(self, settings: &mut Settings, by: i32) {
        let turn = |volume: u8| (i32::from(volume) + by * VOLUME_STEP).clamp(0, 100) as u8;
        let cycle = |index: u8, count: u8| (i32::from(index) + by).rem_euclid(count.into()) as u8;
        match self {
            Self::Music => settings.music_volume = turn(settings.music_volume),
            Self::Effects => settings.effects_volume = turn(settings.effects_volume),
            Self::Fullscreen => settings.fullscreen ^= true,
            Self::Scale => {
                settings.scale = Some(cycle(settings.scale.unwrap_or(0), MOST_SCALE + 1))
                    .filter(|&scale| scale > 0);
            }
            Self::Scanlines => settings.scanlines ^= true,
            Self::ReducedMotion => settings.reduced_motion ^= true,
            Self::ColourBlind => settings.colour_blind ^= true,
            Self::Speed => settings.speed = Speed::ALL[usize::from(cycle(settings.speed as u8, 3))],
            Self::ResetKeys | Self::Key(_) => {}
        }
    }

    fn draw_value(self, list: &mut DrawList, context: &Context, area: Rect) {
        let settings = &context.settings;
        let switch = |on: bool| if on { "On" } else { "Off" }.to_owned();
        let mut volume = |percent: u8| {
            let gauge = area.column(area.w - 82, 50).row(area.h / 2 - 2, 5);
            list.fill(gauge.inset(-1, -1), Colour::Ink);
            widgets::bar(list, gauge, i32::from(percent) / 2, Colour::Gold);
            format!("{percent}%")
        };
        let value = match self {
            Self::Music => volume(settings.music_volume),
            Self::Effects => volume(settings.effects_volume),
            Self::Fullscreen => switch(settings.fullscreen),
            Self::Scale => settings.scale.map_or("Auto".into(), |scale| format!("{scale}×")),
            Self::Scanlines => switch(settings.scanlines),
            Self::ReducedMotion => switch(settings.reduced_motion),
            Self::ColourBlind => switch(settings.colour_blind),
            Self::Speed => format!("{}%", settings.speed.percent()),
            Self::ResetKeys => return,
            Self::Key(action) => {
                let name = context.layout.name(settings.keys.key(action));
                let corner =
                    Point::new(area.right() - widgets::keycap_width(&name), area.centre().y - 6);
                return widgets::keycap(list, corner, &name);
            }
        };
        list.text(area, CAPTION.right(), &value);
    }
}

#[derive(Default)]
pub struct SettingsScene {
    chosen: usize,
    /// The action whose new key is awaited.
    listening: Option<Action>,
    /// What the last change did, shown in place of the line about the chosen item.
    remark: Option<String>,
}

impl SettingsScene {
    fn bind(&mut self, action: Action, key: Key, context: &mut Context) {
        let name = context.layout.name(key);
        if key == Key::ESCAPE {
            (self.listening, self.remark) = (None, None);
            context.play(Sound::MenuBack);
        } else if Bindings::allows(key) {
            let displaced = context.settings.keys.bind(action, key);
            let swap = |other| {
                let now = context.layout.name(context.settings.keys.key(other));
                format!("{} had {name}, and now has {now}.", action_name(other))
            };
            (self.listening, self.remark) = (None, displaced.map(swap));
            context.play(Sound::Saved);
        } else {
            self.remark = Some(format!("{name} has a fixed job. Press another key."));
            context.play(Sound::MenuRefuse);
        }
    }

    fn browse(&mut self, press: Press, context: &mut Context) -> Sound {
        let item = items()[self.chosen].0;
        self.remark = None;
        match (press, item) {
            (Press::Choose, Item::Key(action)) => self.listening = Some(action),
            (Press::Choose, Item::ResetKeys) => {
                context.settings.keys = Bindings::default();
                self.remark = Some("The keys are reset.".into());
            }
            (Press::Choose, _) => item.adjust(&mut context.settings, 1),
            (Press::Move(way @ (Direction::Up | Direction::Down)), _) => {
                self.chosen = menu::step(self.chosen, items().len(), way);
                return Sound::MenuMove;
            }
            (Press::Move(way), _) if !matches!(item, Item::Key(_) | Item::ResetKeys) => {
                item.adjust(&mut context.settings, way.delta().0);
            }
            _ => {
                self.chosen = if self.chosen < OPTIONS.len() { OPTIONS.len() } else { 0 };
                return Sound::MenuMove;
            }
        }
        Sound::Option
    }
}

/// The options fill the left of the page, and the keys two narrow columns on the right.
fn place_of(index: usize, area: Rect) -> Rect {
    const KEY_ROWS: usize = 8;
    match index.checked_sub(OPTIONS.len()) {
        None => area.column(0, 176).row(14 + 17 * index as i32, 16),
        Some(key) => area
            .column(188 + 110 * (key / KEY_ROWS) as i32, 106)
            .row(14 + 17 * (key % KEY_ROWS) as i32, 16),
    }
}

impl Scene for SettingsScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match (self.listening, event, Press::of(event)) {
            (Some(action), Event::KeyDown(key), _) => self.bind(action, key, context),
            (None, _, Some(Press::Back)) => {
                context.play(Sound::MenuBack);
                return Transition::Pop;
            }
            (None, _, Some(press @ (Press::Choose | Press::Move(_) | Press::Other(Key::TAB)))) => {
                // A held key slides a volume, but must not make a switch flicker or run on.
                let slides = matches!(items()[self.chosen].0, Item::Music | Item::Effects);
                let sideways = matches!(press, Press::Move(Direction::Left | Direction::Right));
                if matches!(event, Event::KeyDown(_)) || slides || !sideways {
                    let sound = self.browse(press, context);
                    context.play(sound);
                }
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let hints = match self.listening {
            Some(_) => vec![Hint::new(["Esc"], "Cancel")],
            None => vec![
                Hint::new(["↑", "↓"], "Move"),
                Hint::new(["←", "→", "Enter"], "Change"),
                Hint::new(["Tab"], "Options, keys"),
                Hint::new(["Esc"], "Back"),
            ],
        };
        let area = menu::page(list, context, "Settings", &hints);
        list.text(area.column(12, 100).row(1, 10), QUIET, "OPTIONS");
        list.text(area.column(200, 100).row(1, 10), QUIET, "KEYS");
        let items = items();
        for (index, &(item, name, _)) in items.iter().enumerate() {
            let row = place_of(index, area);
            if index == self.chosen {
                widgets::highlight(list, row)
            } else {
                widgets::stripe(list, row)
            }
            list.text(row.after(12), BODY, name);
            if index == self.chosen && self.listening.is_some() {
                list.text(row.inset(6, 0), CAPTION.right(), "?");
            } else {
                item.draw_value(list, context, row.inset(4, 0));
            }
        }
        let prompt =
            self.listening.map(|action| format!("Press the new key for {}.", action_name(action)));
        let remark = self.remark.as_ref().or(prompt.as_ref());
        let style = if remark.is_some() { CAPTION } else { QUIET };
        list.text(
            area.row(area.h - 14, 10),
            style.centred(),
            remark.map_or(items[self.chosen].2, String::as_str),
        );
    }

    fn manner(&self) -> Manner {
        Manner {
            title: Some("Settings"),
            restful: true,
            typing: self.listening.is_some(),
            ..Manner::default()
        }
    }
}
