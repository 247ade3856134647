//! The scene stack, and what is the same in every scene: the top bar, a few keys, the wipe.

use anyhow::Result;

use super::play::PlayScene;
use super::title::TitleScene;
use super::{Context, Event, Manner, Scene, Ticket, Transition};
use crate::audio::{Ambience, Cue, Music, Sound};
use crate::games::Ticks;
use crate::gfx::{Colour, DrawList, Palette, SCREEN};
use crate::keys::Key;
use crate::view::hud::{self, TOP_BAR};

const NAME: &str = "Pixel Carnival";
const WIPE_TIME: Ticks = Ticks::millis(180);
const SLAT_WIDTH: i32 = 24;

pub struct Arcade {
    /// Empty once the player has quit.
    stack: Vec<Box<dyn Scene>>,
    context: Context,
    wipe_left: Ticks,
    screenshot_wanted: bool,
}

impl Arcade {
    /// Opens on the title, or straight in a game.
    pub fn new(mut context: Context, ticket: Option<Ticket>) -> Self {
        let first: Box<dyn Scene> = match ticket {
            Some(ticket) => Box::new(PlayScene::new(ticket, &mut context)),
            None => Box::new(TitleScene),
        };
        Self { stack: vec![first], context, wipe_left: Ticks::ZERO, screenshot_wanted: false }
    }

    pub fn context(&mut self) -> &mut Context {
        &mut self.context
    }

    pub fn is_open(&self) -> bool {
        !self.stack.is_empty()
    }

    fn manner(&self) -> Manner {
        self.stack.last().map(|scene| scene.manner()).unwrap_or_default()
    }

    pub fn handle_event(&mut self, event: Event) {
        match event {
            Event::Closing => self.follow(Transition::Quit),
            Event::KeyDown(Key::F11) => self.context.settings.fullscreen ^= true,
            Event::KeyDown(Key::F12) => self.screenshot_wanted = true,
            Event::KeyDown(Key::MUTE) if !self.manner().typing => {
                self.context.muted ^= true;
                self.context.play(Sound::Option);
            }
            _ => self.run_top(|scene, context| scene.handle_event(event, context)),
        }
    }

    /// Advances one tick.
    pub fn update(&mut self) {
        self.wipe_left.count_down();
        let live = self.manner().live;
        self.context.tick(live);
        self.run_top(|scene, context| scene.update(context));
    }

    fn run_top(&mut self, act: impl FnOnce(&mut dyn Scene, &mut Context) -> Transition) {
        if let Some(scene) = self.stack.last_mut() {
            let transition = act(scene.as_mut(), &mut self.context);
            self.follow(transition);
        }
    }

    fn follow(&mut self, transition: Transition) {
        let (was_overlay, depth) = (self.manner().overlay, self.stack.len());
        match transition {
            Transition::Stay => return,
            Transition::Push(scene) => self.stack.push(scene),
            Transition::Pop => drop(self.stack.pop()),
            Transition::Replace(scene) => {
                self.stack = vec![scene];
                self.wipe_left = WIPE_TIME;
            }
            Transition::Quit => {
                for mut scene in self.stack.drain(..).rev() {
                    scene.handle_event(Event::Closing, &mut self.context);
                }
            }
        }
        // An overlay comes and goes with no wipe, as the scene under it stays in sight.
        let overlay_moved =
            if self.stack.len() > depth { self.manner().overlay } else { was_overlay };
        if !overlay_moved {
            self.wipe_left = WIPE_TIME;
        }
    }

    pub fn draw(&self) -> DrawList {
        let mut list = DrawList::default();
        let context = &self.context;
        let base = self.stack.iter().rposition(|scene| !scene.manner().overlay).unwrap_or(0);
        for (index, scene) in self.stack.iter().enumerate().skip(base) {
            list.dim_if(index + 1 < self.stack.len(), |list| scene.draw(context, list));
        }
        if !context.settings.reduced_motion {
            self.draw_wipe(&mut list);
        }
        let run = self.stack.iter().rev().find_map(|scene| scene.manner().run);
        hud::top_bar(&mut list, context.game, run, context.best_since_launch(), context.muted);
        if !self.manner().live {
            context.notices.draw(&mut list);
        }
        list
    }

    /// Slats that open from the left onto a scene that is already running, so no key is lost.
    fn draw_wipe(&self, list: &mut DrawList) {
        let slats = SCREEN.w / SLAT_WIDTH;
        let closed = self.wipe_left.share(WIPE_TIME, SLAT_WIDTH + slats);
        for slat in 0..slats {
            let width = (closed - (slats - slat)).clamp(0, SLAT_WIDTH);
            let place =
                SCREEN.row(TOP_BAR.h, SCREEN.h).column((slat + 1) * SLAT_WIDTH - width, width);
            list.fill(place, Colour::Ink);
        }
    }

    pub fn window_title(&self) -> String {
        self.manner().title.map_or(NAME.into(), |title| format!("{title} - {NAME}"))
    }

    pub fn palette(&self) -> Palette {
        if self.context.settings.colour_blind { Palette::ColourBlind } else { Palette::Standard }
    }

    pub fn ambience(&self) -> Ambience {
        let below = self.stack.iter().rev().find_map(|scene| scene.manner().music);
        let ducked = Music { ducked: true, ..below.unwrap_or_default() };
        let Context { settings, muted, .. } = &self.context;
        let volume = |percent| if *muted { 0 } else { percent };
        Ambience {
            music: self.manner().music.unwrap_or(ducked),
            music_volume: volume(settings.music_volume),
            effects_volume: volume(settings.effects_volume),
        }
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.context.cues)
    }

    pub fn take_screenshot_request(&mut self) -> bool {
        std::mem::take(&mut self.screenshot_wanted)
    }

    /// Tries once more to save what is unsaved, and fails if a score would be lost.
    pub fn finish(&mut self) -> Result<()> {
        self.follow(Transition::Quit);
        self.context.finish()
    }
}
