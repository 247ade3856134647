//! The scene stack, and what is the same in every scene.

mod drawing;
mod input;
mod pads;
mod party;

use std::path::PathBuf;

use anyhow::Result;

use super::message::MessageScene;
use super::play::PlayScene;
use super::pointer::Tracker;
use super::scrolling::Scrolling;
use super::title::TitleScene;
use super::{Behaviour, Context, Event, Opening, Request, Scene, Start, Transition, sharing};
use crate::audio::{Ambience, Cue, Music};
use crate::catalogue::Game;
use crate::core::Ticks;
use crate::gfx::{Palette, Point, Shape};
use crate::keys::Action;
use crate::party::messages::ContestId;
use crate::text::{Text, text};

pub const NAME: &str = "Pixel Carnival";
const WIPE_TIME: Ticks = Ticks::millis(180);

/// A scene on the stack, which keeps its place in its list while another is over it.
struct Layer {
    scene: Box<dyn Scene>,
    scrolling: Scrolling,
}

pub struct Arcade {
    /// Empty before it is opened, and once the player has quit.
    stack: Vec<Layer>,
    context: Context,
    /// The top scene's stage when it was last looked at.
    stage: u8,
    wipe_left: Ticks,
    screenshot_wanted: bool,
    pointer: Tracker,
    repeat: Option<pads::Repeat>,
    /// A link or a file that waits until the scene on top can be left.
    held_opening: Option<Opening>,
    /// Whether another copy of the game may have saved since the files were read.
    needs_reload: bool,
    /// The latest of a party's contests to have been brought on screen.
    shown_contest: Option<ContestId>,
}

impl Arcade {
    /// It has no scene until [`Self::open`] gives it one.
    pub fn new(context: Context) -> Self {
        Self {
            stack: Vec::new(),
            context,
            stage: 0,
            wipe_left: Ticks::ZERO,
            screenshot_wanted: false,
            pointer: Tracker::default(),
            repeat: None,
            held_opening: None,
            needs_reload: false,
            shown_contest: None,
        }
    }

    /// Goes to a first scene, with no wipe.
    pub fn open(&mut self, opening: Opening) -> Result<()> {
        let scene = opening.scene(&mut self.context)?;
        self.push(scene);
        self.begin_screen();
        // A resumed run puts its pause menu up in its first tick.
        self.update();
        Ok(())
    }

    /// Opens what has come from outside. If that fails, play is only paused.
    pub fn receive(&mut self, opening: Opening) {
        if self.behaviour().holds_openings {
            self.held_opening = Some(opening);
            return;
        }
        if let Some(own) = self.party_link() {
            match opening.party_link(&self.context) {
                Some(link) if link.invitation == own.invitation => return,
                Some(_) => {}
                None => return self.context.refuse(text!("Leave the party to open that.")),
            }
        }
        self.deliver(Event::FocusLost);
        let transition = match opening.scene(&mut self.context) {
            Ok(scene) => Transition::Replace(scene),
            Err(error) => Transition::push(MessageScene::refusing(&error, &mut self.context)),
        };
        self.follow(transition);
    }

    /// Types pasted text into a field, or else opens the code in it.
    pub fn paste(&mut self, text: String) {
        if self.behaviour().takes_paste {
            self.receive(Opening::Text(text));
        } else if self.takes_text() {
            for character in text.chars().filter(|it| !it.is_control()).take(200) {
                self.deliver(Event::Text(character));
            }
        }
    }

    /// Takes the window's size in its own units. Turning a phone pauses.
    pub fn resize(&mut self, room: Point) {
        let before = self.context.room.replace(room);
        if before.is_some_and(|before| Shape::of(before) != Shape::of(room)) {
            self.deliver(Event::FocusLost);
            self.pointer.void_presses();
        }
    }

    /// Another copy of the game may have saved something. It is read once play has stopped.
    pub fn note_outside_save(&mut self) {
        self.needs_reload = true;
    }

    pub fn context(&mut self) -> &mut Context {
        &mut self.context
    }

    pub fn settings(&self) -> &crate::store::Settings {
        self.context.settings()
    }

    pub fn is_open(&self) -> bool {
        !self.stack.is_empty()
    }

    fn behaviour(&self) -> Behaviour {
        self.stack.last().map_or(Behaviour::PLAIN, |layer| layer.scene.behaviour())
    }

    pub fn actions(&self) -> Vec<Action> {
        self.stack.last().map(|layer| layer.scene.actions(&self.context)).unwrap_or_default()
    }

    /// The scenes, from the top down.
    fn scenes(&self) -> impl Iterator<Item = &dyn Scene> {
        self.stack.iter().rev().map(|layer| layer.scene.as_ref())
    }

    fn game(&self) -> &'static Game {
        self.scenes().find_map(Scene::game).unwrap_or(self.context.games().games()[0])
    }

    /// Whether the player is in the thick of play.
    pub fn is_live(&self) -> bool {
        self.behaviour().live
    }

    pub fn takes_text(&self) -> bool {
        self.behaviour().takes_text
    }

    /// Whether the screensaver must wait. A desktop does not count a pad's presses as a sign of life.
    pub fn is_watched(&self) -> bool {
        self.behaviour().watched || self.is_live() && self.context.has_pad()
    }

    /// Whether something that came from outside is still on offer.
    #[cfg_attr(not(any(test, target_family = "wasm")), allow(dead_code))]
    pub fn has_an_offer(&self) -> bool {
        self.held_opening.is_some() || self.scenes().any(|scene| scene.behaviour().is_an_offer)
    }

    pub fn holds_mouse(&self) -> bool {
        self.behaviour().holds_mouse
    }

    /// Whether a few frames a second will do.
    pub fn is_restful(&self) -> bool {
        let is_scrolling = self.stack.last().is_some_and(|layer| layer.scrolling.is_moving());
        self.behaviour().restful
            && self.wipe_left == Ticks::ZERO
            && !is_scrolling
            && !self.has_contest()
    }

    /// Advances one tick.
    pub fn update(&mut self) {
        self.wipe_left.count_down();
        self.context.age.advance();
        self.context.guard.tick();
        self.repeat_held_direction();
        if self.is_live() {
            self.context.notices.drop_remark();
        } else {
            self.do_housekeeping();
        }
        self.run_top(|scene, context| scene.update(context));
        if let Context { guest: Some(guest), cues, .. } = &mut self.context {
            guest.tick(cues);
        }
    }

    /// All that must wait for a break in play: notices, and work that could make a frame late.
    fn do_housekeeping(&mut self) {
        self.context.player.tick_idle();
        if std::mem::take(&mut self.needs_reload) {
            self.context.player.reload();
            self.deliver(Event::SavesChanged);
        }
        if let Some(opening) = self.held_opening.take() {
            self.receive(opening);
        }
        if let Some(layer) = self.stack.last_mut() {
            layer.scrolling.tick();
        }
        sharing::collect_gif(&mut self.context);
        self.context.collect_warnings();
        self.context.notices.tick();
    }

    /// Gives the top scene an event as it stands.
    fn deliver(&mut self, event: Event) {
        self.run_top(|scene, context| scene.handle_event(event, context));
    }

    fn run_top(&mut self, act: impl FnOnce(&mut dyn Scene, &mut Context) -> Transition) {
        let Some(layer) = self.stack.last_mut() else { return };
        let transition = act(layer.scene.as_mut(), &mut self.context);
        self.follow(transition);
        if self.behaviour().stage != self.stage {
            self.begin_screen();
            self.follow_the_choice();
        }
    }

    fn push(&mut self, scene: Box<dyn Scene>) {
        self.stack.push(Layer { scene, scrolling: Scrolling::default() });
    }

    fn follow(&mut self, transition: Transition) {
        let (was_overlay, depth) = (self.behaviour().overlay, self.stack.len());
        let is_return = matches!(transition, Transition::Pop);
        match transition {
            Transition::Stay => return,
            Transition::Do(action) => return self.perform(action),
            Transition::Pick(action) => {
                self.follow(Transition::Pop);
                return self.perform(action);
            }
            Transition::Confirm(action) => {
                self.follow(Transition::Pop);
                return self.deliver(Event::Action(action));
            }
            Transition::Title(game) => {
                return self.follow(Transition::replace(TitleScene::on(game)));
            }
            Transition::Play(start) => {
                let is_trial = matches!(start, Start::Trial(_));
                let scene = PlayScene::start(start, &mut self.context);
                let go = if is_trial { Transition::push } else { Transition::replace };
                let transition = self.context.or_refuse(scene).map_or(Transition::Stay, go);
                return self.follow(transition);
            }
            Transition::Quit if self.context.is_in_browser() => {
                return self.follow(Transition::Title(self.game()));
            }
            Transition::Quit => self.close_stack(),
            Transition::Push(scene) => self.push(scene),
            Transition::Pop if depth == 1 => {
                let title = TitleScene::on(self.game());
                self.stack.clear();
                self.push(Box::new(title));
            }
            Transition::Pop => drop(self.stack.pop()),
            Transition::Replace(scene) => {
                self.close_stack();
                self.push(scene);
                self.wipe_left = WIPE_TIME;
            }
        }
        self.leave_a_party_with_no_scene();
        // An overlay comes and goes with no wipe, as the scene under it stays in sight.
        let is_deeper = self.stack.len() > depth;
        if !(if is_deeper { self.behaviour().overlay } else { was_overlay }) {
            self.wipe_left = WIPE_TIME;
        }
        self.begin_screen();
        if is_return {
            // The player has asked to come back to it.
            self.context.guard.begin_screen(super::Entrance::Asked);
            self.deliver(Event::Uncovered);
        }
    }

    fn begin_screen(&mut self) {
        let behaviour = self.behaviour();
        self.stage = behaviour.stage;
        self.context.guard.begin_screen(behaviour.entrance);
        self.pointer.void_presses();
        self.repeat = None;
        if behaviour.needs_keyboard {
            self.ask_for_keyboard();
        }
        self.place_letters();
    }

    fn follow_the_choice(&mut self) {
        if let Some(layer) = self.stack.last_mut() {
            layer.scrolling = Scrolling::default();
        }
    }

    fn close_stack(&mut self) {
        while let Some(mut layer) = self.stack.pop() {
            layer.scene.handle_event(Event::Closing, &mut self.context);
        }
    }

    pub fn window_title(&self) -> String {
        let words = |title| Text::from(title).in_language(self.context.language());
        self.behaviour().title.map_or(NAME.into(), |title| format!("{} - {NAME}", words(title)))
    }

    pub fn palette(&self) -> Palette {
        self.context.palette()
    }

    pub fn ambience(&self) -> Ambience {
        let below = self.scenes().find_map(|scene| scene.behaviour().music);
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
        self.leave_a_party_with_no_scene();
        self.context.player.close()
    }

    /// Closes the stack after a panic, and returns the recording that reproduces it, if any.
    pub fn salvage(&mut self) -> Option<PathBuf> {
        let closing = std::mem::take(&mut self.stack).into_iter().rev();
        let saved = closing.filter_map(|mut layer| layer.scene.salvage(&mut self.context));
        saved.reduce(|first, _| first)
    }
}
