//! The scene stack, and what is the same in every scene: the top bar, a few keys, the wipe.

use std::path::PathBuf;

use anyhow::Result;

use super::message::MessageScene;
use super::pad::Pad;
use super::pointer::{Gesture, Meaning, Tracker};
use super::title::TitleScene;
use super::{
    Behaviour, Context, Event, Opening, Phase, Pointer, Request, Scene, Transition, keyboard, menu,
    sharing,
};
use crate::audio::{Ambience, Cue, Music, Sound};
use crate::catalogue::Game;
use crate::core::Ticks;
use crate::gfx::{Colour, DrawList, Palette, SCREEN};
use crate::keys::Key;
use crate::ui::hud::{self, TOP_BAR, TopBar};

pub const NAME: &str = "Pixel Carnival";
const WIPE_TIME: Ticks = Ticks::millis(180);
const SLAT_WIDTH: i32 = 24;

pub struct Arcade {
    /// Empty once the player has quit.
    stack: Vec<Box<dyn Scene>>,
    context: Context,
    wipe_left: Ticks,
    screenshot_wanted: bool,
    pointer: Tracker,
    /// Whether another copy of the game may have saved since the files were read.
    needs_reload: bool,
}

impl Arcade {
    pub fn new(context: Context) -> Self {
        let stack: Vec<Box<dyn Scene>> = vec![Box::new(TitleScene::on(context.games().games()[0]))];
        Self {
            stack,
            context,
            wipe_left: Ticks::ZERO,
            screenshot_wanted: false,
            pointer: Tracker::default(),
            needs_reload: false,
        }
    }

    /// Goes to a first scene, with no wipe.
    pub fn open(&mut self, opening: Opening) -> Result<()> {
        self.stack = vec![opening.scene(&mut self.context)?];
        // A resumed run puts its pause menu up in its first tick.
        self.update();
        Ok(())
    }

    /// Opens what has come from outside. If that fails, play is only paused.
    pub fn receive(&mut self, opening: Opening) {
        self.handle_event(Event::FocusLost);
        let transition = match opening.scene(&mut self.context) {
            Ok(scene) => Transition::Replace(scene),
            Err(error) => Transition::push(MessageScene::refusing(&error, &mut self.context)),
        };
        self.follow(transition);
    }

    pub fn paste(&mut self, text: String) {
        if self.behaviour().takes_paste {
            self.receive(Opening::Text(text));
        }
    }

    /// Another copy of the game may have saved something. It is read once play has stopped.
    pub fn note_outside_save(&mut self) {
        self.needs_reload = true;
    }

    pub fn context(&mut self) -> &mut Context {
        &mut self.context
    }

    pub fn is_open(&self) -> bool {
        !self.stack.is_empty()
    }

    fn behaviour(&self) -> Behaviour {
        self.stack.last().map(|scene| scene.behaviour()).unwrap_or_default()
    }

    fn game(&self) -> &'static Game {
        self.stack
            .iter()
            .rev()
            .find_map(|scene| scene.game())
            .unwrap_or(self.context.games().games()[0])
    }

    /// Whether the player is in the thick of play.
    pub fn is_live(&self) -> bool {
        self.behaviour().live
    }

    pub fn takes_text(&self) -> bool {
        self.behaviour().takes_text
    }

    pub fn is_watched(&self) -> bool {
        self.behaviour().watched
    }

    /// Whether a few frames a second will do.
    pub fn is_restful(&self) -> bool {
        self.behaviour().restful && self.wipe_left == Ticks::ZERO
    }

    pub fn point(&mut self, pointer: Pointer) {
        let takes_swipes = self.behaviour().takes_swipes;
        let mut tracker = std::mem::take(&mut self.pointer);
        for meaning in tracker.follow(pointer, || self.draw()) {
            match meaning {
                Meaning::Click(click) => {
                    if let Some(item) = click.item {
                        self.handle_event(Event::Select(item));
                    }
                    for key in click.keys {
                        self.tap(key);
                    }
                }
                Meaning::Gesture(Gesture::Swipe { way, is_repeat, .. }) if !takes_swipes => {
                    // A long stroke runs down a list, but turns only one page.
                    if !is_repeat || way.delta().0 == 0 {
                        self.tap(menu::arrow(way));
                    }
                }
                Meaning::Gesture(gesture) => self.handle_event(Event::Gesture(gesture)),
            }
        }
        match pointer.phase {
            Phase::Wheel(way) if !takes_swipes => self.tap(menu::arrow(way)),
            Phase::Down | Phase::Up => self.context.is_pointing = true,
            _ => {}
        }
        self.pointer = tracker;
    }

    fn tap(&mut self, key: Key) {
        self.handle_event(Event::KeyDown(key));
        self.handle_event(Event::KeyUp(key));
    }

    /// `list` is the frame as it has just been drawn.
    pub fn pad(&self, list: &DrawList) -> Option<Pad> {
        Some(self.stack.last()?.pad(&self.context).with_prompts(list))
    }

    pub fn handle_event(&mut self, event: Event) {
        if let Event::KeyDown(_) = event {
            self.pointer.clear_hover();
        }
        self.context.letters = keyboard::place_letters(self.behaviour(), &self.context);
        let Some(event) = keyboard::interpret(event, self.behaviour(), &self.context) else {
            return;
        };
        match event {
            Event::Closing => self.close_stack(),
            Event::KeyDown(Key::F11) => self.context.player.settings.fullscreen ^= true,
            Event::KeyDown(Key::F12) => self.screenshot_wanted = true,
            Event::KeyDown(Key::MUTE) => {
                self.context.muted ^= true;
                self.context.play_sound(Sound::Option);
            }
            _ => self.run_top(|scene, context| scene.handle_event(event, context)),
        }
    }

    /// Advances one tick.
    pub fn update(&mut self) {
        self.wipe_left.count_down();
        self.context.age.advance();
        if self.is_live() {
            self.context.notices.drop_remark();
        } else {
            self.do_housekeeping();
        }
        self.run_top(|scene, context| scene.update(context));
        if !self.is_live() {
            self.context.letters = keyboard::place_letters(self.behaviour(), &self.context);
        }
    }

    /// All that must wait for a break in play: notices, and work that could make a frame late.
    fn do_housekeeping(&mut self) {
        self.context.player.tick_idle();
        if std::mem::take(&mut self.needs_reload) {
            self.context.player.reload();
            self.handle_event(Event::SavesChanged);
        }
        sharing::collect_gif(&mut self.context);
        self.context.collect_warnings();
        self.context.notices.tick();
    }

    fn run_top(&mut self, act: impl FnOnce(&mut dyn Scene, &mut Context) -> Transition) {
        if let Some(scene) = self.stack.last_mut() {
            let transition = act(scene.as_mut(), &mut self.context);
            self.follow(transition);
        }
    }

    fn follow(&mut self, transition: Transition) {
        let (was_overlay, depth) = (self.behaviour().overlay, self.stack.len());
        match transition {
            Transition::Stay => return,
            Transition::Push(scene) => self.stack.push(scene),
            Transition::Pop if depth == 1 => {
                self.stack = vec![Box::new(TitleScene::on(self.game()))]
            }
            Transition::Pop => drop(self.stack.pop()),
            Transition::Replace(scene) => {
                self.close_stack();
                self.stack.push(scene);
                self.wipe_left = WIPE_TIME;
            }
            Transition::Quit if self.context.is_in_browser() => {
                return self.follow(Transition::replace(TitleScene::on(self.game())));
            }
            Transition::Quit => self.close_stack(),
        }
        // An overlay comes and goes with no wipe, as the scene under it stays in sight.
        let overlay_moved =
            if self.stack.len() > depth { self.behaviour().overlay } else { was_overlay };
        if !overlay_moved {
            self.wipe_left = WIPE_TIME;
        }
    }

    fn close_stack(&mut self) {
        while let Some(mut scene) = self.stack.pop() {
            scene.handle_event(Event::Closing, &mut self.context);
        }
    }

    pub fn draw(&self) -> DrawList {
        let mut list = DrawList::default();
        let context = &self.context;
        let base = self.stack.iter().rposition(|scene| !scene.behaviour().overlay).unwrap_or(0);
        for (index, scene) in self.stack.iter().enumerate().skip(base) {
            list.dim_if(index + 1 < self.stack.len(), |list| scene.draw(context, list));
        }
        self.pointer.draw(&mut list);
        if !context.settings().reduced_motion {
            self.draw_wipe(&mut list);
        }
        let bar = self.stack.iter().rev().find_map(|scene| scene.top_bar());
        let bar = bar.unwrap_or_else(|| TopBar::Words("Step right up!".into()));
        hud::top_bar(&mut list, &bar, context.player.since_launch.best(self.game()), context.muted);
        if !self.is_live() {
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
        self.behaviour().title.map_or(NAME.into(), |title| format!("{title} - {NAME}"))
    }

    pub fn palette(&self) -> Palette {
        if self.context.settings().colour_blind { Palette::ColourBlind } else { Palette::Standard }
    }

    pub fn ambience(&self) -> Ambience {
        let below = self.stack.iter().rev().find_map(|scene| scene.behaviour().music);
        let ducked = Music { ducked: true, ..below.unwrap_or_default() };
        let (settings, muted) = (self.context.settings(), self.context.muted);
        let volume = |percent| if muted { 0 } else { percent };
        Ambience {
            music: self.behaviour().music.unwrap_or(ducked),
            music_volume: volume(settings.music_volume),
            effects_volume: volume(settings.effects_volume),
        }
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.context.cues)
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.context.requests)
    }

    pub fn take_screenshot_request(&mut self) -> bool {
        std::mem::take(&mut self.screenshot_wanted)
    }

    /// Closes every scene, and fails if some of the player's work cannot be saved.
    pub fn finish(&mut self) -> Result<()> {
        self.close_stack();
        self.context.player.close()
    }

    /// Closes the stack after a panic, and returns the recording that reproduces it, if any.
    pub fn salvage(&mut self) -> Option<PathBuf> {
        let closing = std::mem::take(&mut self.stack).into_iter().rev();
        closing.filter_map(|mut scene| scene.salvage(&mut self.context)).reduce(|first, _| first)
    }
}
