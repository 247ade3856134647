//! The page as the loop's screen, speaker and clocks. It is told only of what has changed.

use std::time::Duration;

use anyhow::Result;

use super::page::{self, Page};
use super::synth;
use crate::audio::{Ambience, Cue, MixerCommand};
use crate::gfx::{Canvas, Colour, Damage, DrawList, Palette, Rect, SCREEN};
use crate::main_loop::{Clocks, Frontend, Incoming};
use crate::platform::fit::{Fit, SCANLINE_SHADE};
use crate::scenes::{Pad, Request};
use crate::store::Settings;

pub struct Tab {
    page: Page,
    pub is_hidden: bool,
    pub is_fullscreen: bool,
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
    pad: Option<Pad>,
    scene: (String, bool),
    is_kept_awake: bool,
    ambience: Ambience,
}

/// Stores a value, and says whether it differs from the one before.
fn update<T: PartialEq>(known: &mut T, now: T) -> bool {
    std::mem::replace(known, now) != *known
}

fn sides(Rect { x, y, w, h }: Rect) -> [i32; 4] {
    [x, y, w, h]
}

impl Tab {
    pub fn new(page: Page) -> Self {
        Self {
            page,
            is_hidden: false,
            is_fullscreen: false,
            canvas: Canvas::default(),
            damage: Damage::default(),
            rgba: vec![[0; 4]; (SCREEN.w * SCREEN.h) as usize],
            sent: PageState::default(),
        }
    }

    fn colour_in(&mut self, areas: &[Rect], palette: Palette) {
        let opaque = |[red, green, blue]: [u8; 3]| [red, green, blue, u8::MAX];
        let colours: Vec<[u8; 4]> = Colour::ALL.iter().map(|it| opaque(it.rgb(palette))).collect();
        for area in areas {
            for start in (area.y..area.bottom()).map(|y| (y * SCREEN.w + area.x) as usize) {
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

    fn follow(&mut self, settings: &Settings, title: &str, takes_text: bool) -> Result<()> {
        if update(&mut self.sent.scene, (title.into(), takes_text)) {
            self.page.follow(title, takes_text);
        }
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

    fn show(&mut self, list: &DrawList, palette: Palette, settings: &Settings) -> Result<()> {
        let [width, height] = self.page.room().try_into().unwrap_or([SCREEN.w, SCREEN.h]);
        let fit = Fit::new(Rect::new(0, 0, width, height), settings);
        let mut areas = self.damage.next_frame(list.commands());
        for command in Damage::repairs(list.commands(), &areas) {
            self.canvas.paint(command);
        }
        if update(&mut self.sent.look, Some((fit, palette))) {
            let shade = if fit.scanlines { SCANLINE_SHADE } else { 0 };
            self.page.fit(&sides(fit.place), fit.scale_rounded_up(), shade);
            areas = vec![SCREEN];
        }
        if !areas.is_empty() {
            self.colour_in(&areas, palette);
            let areas: Vec<i32> = areas.into_iter().flat_map(sides).collect();
            self.page.show(self.rgba.as_flattened(), &areas);
        }
        let labels = list.labels().iter().filter(|label| !label.dimmed && !label.text.is_empty());
        let words = Vec::from_iter(labels.map(|label| label.text.as_str())).join(" ");
        if update(&mut self.sent.words, words) {
            self.page.describe(&self.sent.words);
        }
        Ok(())
    }

    fn serve(&mut self, request: Request) -> Result<Option<Incoming>> {
        match request {
            Request::Copy(text) => self.page.copy(&text),
            Request::Paste => self.page.paste(),
            Request::Download { name, bytes } => self.page.download(&name, bytes),
            Request::Upload => self.page.upload(),
        }
        Ok(None)
    }

    fn offer_pad(&mut self, pad: impl FnOnce() -> Option<Pad>) {
        if update(&mut self.sent.pad, pad())
            && let Ok(json) = serde_json::to_string(&self.sent.pad)
        {
            self.page.offer_pad(&json);
        }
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
