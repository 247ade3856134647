//! The page as the loop's screen, speaker and clocks. It is told only of what has changed.

use std::time::Duration;

use anyhow::Result;

use super::outline::{Outline, sides};
use super::page::{self, Page};
use super::synth;
use crate::audio::{Ambience, Cue, MixerCommand};
use crate::gfx::{Canvas, Colour, Damage, DrawList, Palette, Point, Rect};
use crate::keys::ActionId;
use crate::main_loop::{Clocks, Frontend, Incoming};
use crate::platform::fit::{Fit, SCANLINE_SHADE};
use crate::platform::pad_reader::PadReader;
use crate::scenes::{Arcade, Request};
use crate::text::Language;

pub struct Tab {
    page: Page,
    pub is_hidden: bool,
    pub is_fullscreen: bool,
    pub pads: PadReader,
    canvas: Canvas,
    damage: Damage,
    rgba: Vec<[u8; 4]>,
    sent: PageState,
}

/// What the page has last been sent.
#[derive(Default)]
struct PageState {
    look: Option<(Fit, Palette)>,
    words: String,
    language: Option<Language>,
    screen: (String, Outline),
    is_by_touch: bool,
    is_kept_awake: bool,
    ambience: Ambience,
}

/// Stores a value, and says whether it differs from the one before.
fn update<T: PartialEq>(known: &mut T, now: T) -> bool {
    std::mem::replace(known, now) != *known
}

impl Tab {
    pub fn new(page: Page) -> Self {
        Self {
            page,
            is_hidden: false,
            is_fullscreen: false,
            pads: PadReader::default(),
            canvas: Canvas::new(Point::default()),
            damage: Damage::default(),
            rgba: Vec::new(),
            sent: PageState::default(),
        }
    }

    /// What the button at this place among those of the page does.
    pub fn action_of_button(&self, place: usize) -> Option<ActionId> {
        Some(self.sent.screen.1.buttons.get(place)?.action)
    }

    fn colour_in(&mut self, areas: &[Rect], width: i32, palette: Palette) {
        let opaque = |[red, green, blue]: [u8; 3]| [red, green, blue, u8::MAX];
        let colours: Vec<[u8; 4]> = Colour::ALL.iter().map(|it| opaque(it.rgb(palette))).collect();
        for area in areas {
            for start in (area.y..area.bottom()).map(|y| (y * width + area.x) as usize) {
                let row = self.rgba[start..][..area.w as usize].iter_mut();
                for (pixel, &colour) in row.zip(&self.canvas.pixels()[start..]) {
                    *pixel = colours[colour as usize];
                }
            }
        }
    }
}

impl Frontend for Tab {
    fn now(&self) -> Clocks {
        let span = |millis: f64| Duration::try_from_secs_f64(millis / 1000.0).unwrap_or_default();
        Clocks { steady: span(page::steady_millis()), wall: span(page::wall_millis()) }
    }

    /// The browser calls for each frame when its display is ready.
    fn frame_time(&self) -> Duration {
        Duration::ZERO
    }

    fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    fn room(&self) -> Point {
        let room = self.page.room();
        Point::new(room[0], room[1])
    }

    fn follow(&mut self, arcade: &Arcade) -> Result<()> {
        let settings = arcade.settings();
        if update(&mut self.is_fullscreen, settings.fullscreen) {
            self.page.fill_screen(self.is_fullscreen);
        }
        Ok(())
    }

    fn keep_awake(&mut self, wanted: bool) {
        if update(&mut self.sent.is_kept_awake, wanted) {
            self.page.keep_awake(wanted);
        }
    }

    fn show(&mut self, arcade: &Arcade, list: &DrawList) -> Result<()> {
        let (room, picture, palette) = (self.page.room(), list.look.area, arcade.palette());
        let fit = Fit::new(picture.size(), Rect::new(0, 0, room[2], room[3]), arcade.settings());
        if self.sent.look.is_none_or(|(shown, _)| shown.picture != fit.picture) {
            self.canvas = Canvas::new(picture.size());
            self.rgba = vec![[0; 4]; (picture.w * picture.h) as usize];
        }
        let mut areas = self.damage.next_frame(list.commands(), picture);
        for command in Damage::repairs(list.commands(), &areas) {
            self.canvas.paint(command);
        }
        if update(&mut self.sent.look, Some((fit, palette))) {
            let shade = if fit.scanlines { SCANLINE_SHADE } else { 0 };
            self.page.fit(
                &[picture.w, picture.h],
                &sides(fit.place),
                fit.scale_rounded_up(),
                shade,
            );
            areas = vec![picture];
        }
        if !areas.is_empty() {
            self.colour_in(&areas, picture.w, palette);
            let areas: Vec<i32> = areas.into_iter().flat_map(sides).collect();
            self.page.show(self.rgba.as_flattened(), &areas);
        }
        self.sent.is_by_touch = list.look.is_touch();
        if update(&mut self.sent.screen, (arcade.window_title(), Outline::of(arcade, list))) {
            self.page.follow(&self.sent.screen.0, &serde_json::to_string(&self.sent.screen.1)?);
        }
        if update(&mut self.sent.language, Some(list.look.language)) {
            self.page.set_language(list.look.language.code());
        }
        if update(&mut self.sent.words, list.words_since(0)) {
            self.page.describe(&self.sent.words);
        }
        Ok(())
    }

    fn serve(&mut self, request: Request) -> Result<Option<Incoming>> {
        match request {
            Request::Copy(text) => self.page.copy(&text, self.sent.is_by_touch),
            Request::Buzz => self.page.buzz(),
            Request::Rumble(pad) => {
                if let Some(device) = self.pads.device_of(pad) {
                    self.page.rumble(device.0);
                }
            }
            Request::Paste => self.page.paste(),
            Request::Download { name, bytes } => self.page.download(&name, bytes),
            Request::Visit(address) => self.page.visit(&address),
            Request::Upload => self.page.upload(),
        }
        Ok(None)
    }

    fn play(&mut self, ambience: Ambience, cues: Vec<Cue>) {
        if update(&mut self.sent.ambience, ambience) {
            self.page.sound(&synth::encode(MixerCommand::Set(ambience)));
        }
        if !self.is_hidden {
            for cue in cues {
                self.page.sound(&synth::encode(MixerCommand::Play(cue)));
            }
        }
    }

    fn warn(&self, warning: &str) {
        page::warn(warning);
    }
}
