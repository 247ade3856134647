//! The settings, which apply at once. Options are in one column and keys in the other.

use std::ops::Range;

use super::menu::{self, Press};
use super::{Behaviour, Context, Event, Request, Scene, Transition, sharing};
use crate::audio::Sound;
use crate::core::{Direction, Speed};
use crate::gfx::{Click, Colour, DrawList, Point, Rect, Sprite};
use crate::keys::{Action, Bindings, Key, KeySet};
use crate::store::{MOST_SCALE, Settings};
use crate::ui::widgets::{self, BODY, CAPTION, Hint, QUIET};
use crate::ui::{self, Bands, List, words};

const VOLUME_STEP: i32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Music,
    Effects,
    Fullscreen,
    Scale,
    WholeScales,
    Scanlines,
    ReducedMotion,
    ColourBlind,
    Speed,
    ResetKeys,
    Key(Action),
    Export,
    Import,
}

/// Each option with its name and a line about it.
const OPTIONS: [(Item, &str, &str); 10] = [
    (Item::Music, "Music", "The volume of the tunes."),
    (Item::Effects, "Effects", "The volume of every other sound."),
    (Item::Fullscreen, "Full screen", "F11 switches this anywhere."),
    (Item::Scale, "Window scale", "Auto is the largest that fits the desktop."),
    (
        Item::WholeScales,
        "Whole scales only",
        "Every pixel is the same size, even if the borders are wide.",
    ),
    (Item::Scanlines, "Scanlines", "The dark lines of an old monitor."),
    (Item::ReducedMotion, "Reduced motion", "No shake, flash or particles."),
    (Item::ColourBlind, "Colour-blind palette", "Red and green become orange and blue."),
    (Item::Speed, "Game speed", "Slowed runs have score tables of their own."),
    (Item::ResetKeys, "Reset the keys", "Puts every key back as it first was."),
];

const TRANSFERS: [(Item, &str, &str); 2] = [
    (Item::Export, "Export", "Saves your scores, prizes, runs and levels as one file."),
    (Item::Import, "Import", "Adds what is in such a file to what is here."),
];
/// The options fill the left of the page, and the keys narrow columns on the right, two at a time.
const ROWS: List = List::new(15, Bands::Every).spaced();
const KEYS_IN_A_COLUMN: usize = 8;

fn options(context: &Context) -> impl Iterator<Item = (Item, &'static str, &'static str)> {
    OPTIONS.into_iter().filter(|&(item, ..)| item != Item::Scale || !context.is_in_browser())
}

fn items(context: &Context) -> Vec<(Item, String, &'static str)> {
    let about = |action| match action {
        Action::Steer(KeySet::SECOND, _) => {
            "Steers too, or belongs to player 2 when two play. Enter changes it."
        }
        Action::Steer(KeySet(2..), _) => {
            "For the third and fourth players of a party. Enter changes it."
        }
        _ => "Press Enter, then the new key. Menu keys never change.",
    };
    let owned = |(item, name, about): (_, &str, _)| (item, name.into(), about);
    let keys = context
        .settings()
        .keys
        .actions()
        .map(|it| (Item::Key(it), it.label().to_string(), about(it)));
    options(context).map(owned).chain(keys).chain(TRANSFERS.map(owned)).collect()
}

impl Item {
    fn has_value(self) -> bool {
        !matches!(self, Self::ResetKeys | Self::Key(_) | Self::Export | Self::Import)
    }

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
            Self::WholeScales => settings.whole_scales ^= true,
            Self::Scanlines => settings.scanlines ^= true,
            Self::ReducedMotion => settings.reduced_motion ^= true,
            Self::ColourBlind => settings.colour_blind ^= true,
            Self::Speed => {
                let slower = Speed::ALL.iter().filter(|&&speed| speed < settings.speed).count();
                settings.speed =
                    Speed::ALL[usize::from(cycle(slower as u8, Speed::ALL.len() as u8))];
            }
            Self::ResetKeys | Self::Key(_) | Self::Export | Self::Import => {}
        }
    }

    fn draw_value(self, list: &mut DrawList, context: &Context, area: Rect, place: usize) {
        let settings = context.settings();
        let switch = |is_on| words::on_or_off(is_on).to_string();
        let mut volume = |percent: u8| {
            let gauge = area.column(area.w - 82, 50).row(area.h / 2 - 2, 5);
            list.fill(gauge.inset(-1, -1), Colour::Ink);
            widgets::bar(list, gauge, i32::from(percent) / 2, Colour::Gold);
            let knob = gauge.x + i32::from(percent) / 2 - area.x;
            list.spot(
                area.column(area.w - 92, knob + 92 - area.w),
                Click::item(place).then(Key::LEFT),
            );
            list.spot(area.after(knob), Click::item(place).then(Key::RIGHT));
            format!("{percent}%")
        };
        let value = match self {
            Self::Music => volume(settings.music_volume),
            Self::Effects => volume(settings.effects_volume),
            Self::Fullscreen => switch(settings.fullscreen),
            Self::Scale => settings.scale.map_or("Auto".into(), |scale| format!("{scale}×")),
            Self::WholeScales => switch(settings.whole_scales),
            Self::Scanlines => switch(settings.scanlines),
            Self::ReducedMotion => switch(settings.reduced_motion),
            Self::ColourBlind => switch(settings.colour_blind),
            Self::Speed => format!("{}%", settings.speed.percent()),
            Self::ResetKeys | Self::Export | Self::Import => return,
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
            context.play_sound(Sound::MenuBack);
        } else if Bindings::allows(key) {
            let displaced = context.player.settings.keys.bind(action, key);
            let swap = |other: Action| {
                let now = context.layout.name(context.settings().keys.key(other));
                format!("{} had {name}, and now has {now}.", other.label())
            };
            (self.listening, self.remark) = (None, displaced.map(swap));
            context.play_sound(Sound::Saved);
        } else {
            self.remark = Some(format!("{name} has a fixed job. Press another key."));
            context.play_sound(Sound::MenuRefuse);
        }
    }

    fn draw_rows(
        &self,
        list: &mut DrawList,
        context: &Context,
        area: Rect,
        items: &[(Item, String, &str)],
        span: Range<usize>,
    ) {
        let chosen = span.contains(&self.chosen).then(|| self.chosen - span.start);
        ROWS.draw(list, area, span.len(), chosen, |list, index, row| {
            let place = span.start + index;
            let (item, name, _) = &items[place];
            list.spot(row, Click::item(place).then(Key::ENTER));
            list.text(row.after(12), BODY, name);
            if Some(index) == chosen && self.listening.is_some() {
                list.text(row.inset(6, 0), CAPTION.right(), "?");
            } else {
                item.draw_value(list, context, row.inset(4, 0), place);
            }
        });
    }

    fn browse(&mut self, press: Press, context: &mut Context) -> Sound {
        let (item, first_key) = (items(context)[self.chosen].0, options(context).count());
        self.remark = None;
        match (press, item) {
            (Press::Choose, Item::Key(action)) => self.listening = Some(action),
            (Press::Choose, Item::ResetKeys) => {
                context.player.settings.keys = context.settings().keys.defaults();
                self.remark = Some("The keys are reset.".into());
            }
            (Press::Choose, Item::Export) => sharing::hand_over_export(context),
            (Press::Choose, Item::Import) if context.is_in_browser() => {
                context.requests.push(Request::Upload)
            }
            (Press::Choose, Item::Import) => {
                self.remark = Some(
                    "Drop the exported file on this window, or run: carnival import FILE".into(),
                )
            }
            (Press::Choose, _) => item.adjust(&mut context.player.settings, 1),
            (Press::Move(way @ (Direction::Up | Direction::Down)), _) => {
                self.chosen = menu::step(self.chosen, items(context).len(), way);
                return Sound::MenuMove;
            }
            (Press::Move(way), _) if item.has_value() => {
                item.adjust(&mut context.player.settings, way.delta().0);
            }
            _ => {
                self.chosen = if self.chosen < first_key { first_key } else { 0 };
                return Sound::MenuMove;
            }
        }
        Sound::Option
    }
}

impl Scene for SettingsScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match (self.listening, event, Press::of(event)) {
            (Some(action), Event::KeyDown(key), _) => self.bind(action, key, context),
            (None, _, Some(Press::Select(item))) => (self.chosen, self.remark) = (item, None),
            (None, _, Some(Press::Back)) => {
                context.play_sound(Sound::MenuBack);
                return Transition::Pop;
            }
            (None, _, Some(press @ (Press::Choose | Press::Move(_) | Press::Other(Key::TAB)))) => {
                // A held key slides a volume, but must not make a switch flicker or run on.
                let slides = matches!(items(context)[self.chosen].0, Item::Music | Item::Effects);
                let sideways = matches!(press, Press::Move(Direction::Left | Direction::Right));
                if matches!(event, Event::KeyDown(_)) || slides || !sideways {
                    let sound = self.browse(press, context);
                    context.play_sound(sound);
                }
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let hints = match self.listening {
            Some(_) => vec![Hint::new([Key::ESCAPE], "Cancel")],
            None => vec![
                Hint::new([Key::UP, Key::DOWN], "Move"),
                Hint::new([Key::LEFT, Key::RIGHT, Key::ENTER], "Change"),
                Hint::new([Key::TAB], "Options, keys"),
                Hint::new([Key::ESCAPE], "Back"),
            ],
        };
        let area = menu::page(list, context, "Settings", &hints);
        list.text(area.column(12, 100).row(1, 10), QUIET, "OPTIONS");
        list.text(area.column(200, 100).row(1, 10), QUIET, "KEYS");
        let items = items(context);
        let keys = options(context).count()..items.len() - TRANSFERS.len();
        let starts: Vec<usize> = keys.clone().step_by(KEYS_IN_A_COLUMN).collect();
        let current = self.chosen.saturating_sub(keys.start) / KEYS_IN_A_COLUMN;
        let column = |place: i32| area.column(188 + 110 * place, 106).below(14);
        let in_sight = ui::in_sight(starts.len(), current, 2);
        let before = in_sight.start.checked_sub(1).map(|it| (it, 26, Direction::Left));
        let after = Some((in_sight.end, 8, Direction::Right));
        for (hidden, from_right, way) in before.into_iter().chain(after) {
            if let Some(&first) = starts.get(hidden) {
                let mark = area.column(area.w - from_right - 6, 13).row(0, 11);
                list.centred(Sprite::Pointer, way as usize, mark.centre());
                list.spot(mark, Click::item(first));
            }
        }
        let shown = (0..).zip(&starts[in_sight]);
        self.draw_rows(list, context, area.column(0, 176).below(14), &items, 0..keys.start);
        for (place, &first) in shown {
            self.draw_rows(
                list,
                context,
                column(place),
                &items,
                first..keys.end.min(first + KEYS_IN_A_COLUMN),
            );
        }
        let foot = ROWS.height(KEYS_IN_A_COLUMN + 1);
        list.text(area.column(200, 200).row(foot + 2, 10), QUIET, "ALL YOUR SCORES AND LEVELS");
        for (place, index) in (0..).zip(keys.end..items.len()) {
            self.draw_rows(list, context, column(place).below(foot), &items, index..index + 1);
        }
        if self.listening.is_some() {
            // A row's click would be taken for the key.
            list.spot(area, Click::keys([Key::ESCAPE]));
        }
        let prompt =
            self.listening.map(|action| format!("Press the new key for {}.", action.label()));
        let remark = self.remark.as_ref().or(prompt.as_ref());
        let style = if remark.is_some() { CAPTION } else { QUIET };
        menu::footnote(list, area, style, remark.map_or(items[self.chosen].2, String::as_str));
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour {
            title: Some("Settings"),
            restful: true,
            typing: self.listening.is_some(),
            takes_swipes: self.listening.is_some(),
            ..Behaviour::default()
        }
    }
}
