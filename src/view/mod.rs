//! How the games look and sound. A view watches the rules and never touches them.

pub mod bricks;
mod effects;
pub mod fairground;
pub mod hud;
pub mod snake;
pub mod widgets;
pub mod words;

use crate::audio::Cue;
use crate::games::{FIELD_HEIGHT, FIELD_WIDTH, Game, Ticks};
use crate::gfx::{DrawList, Rect};
use crate::keys::{Action, Bindings, Layout};

/// The playing field on the screen.
pub const FIELD: Rect = Rect::new(72, 17, FIELD_WIDTH, FIELD_HEIGHT);
/// The field as a view draws it, from its own corner.
const COURT: Rect = Rect::new(0, 0, FIELD_WIDTH, FIELD_HEIGHT);

pub trait View<G: Game> {
    /// Follows one tick of the game, and appends the sounds that it calls for.
    fn react(&mut self, game: &G, events: &[G::Event], cues: &mut Vec<Cue>);

    /// Draws the field and both side panels.
    fn draw(&self, game: &G, look: &Look, list: &mut DrawList);

    /// How to close the run, once it is over.
    fn ending(&self, game: &G) -> Ending;

    /// Whether the music should hurry.
    fn is_urgent(&self, game: &G) -> bool;
}

/// What a view needs to know besides its game.
pub struct Look<'a> {
    /// No shake, flash or particles.
    pub reduced_motion: bool,
    pub bindings: &'a Bindings,
    pub layout: &'a Layout,
    /// The best saved result in this run's table, as text.
    pub record: Option<String>,
    /// Whether to explain the game while it waits for a first key.
    pub prompting: bool,
}

impl Look<'_> {
    fn key(&self, action: Action) -> String {
        self.layout.name(self.bindings.key(action))
    }
}

#[derive(Clone, Debug)]
pub struct Ending {
    pub headline: &'static str,
    pub cause: &'static str,
    /// How long the last moment stays in sight before the game-over panel.
    pub hold: Ticks,
}

/// The frame that an animation has reached.
pub fn frame_at(age: Ticks, frame_length: Ticks) -> usize {
    (age.0 / frame_length.0) as usize
}

/// On and off twice a second, which is within the limit for photosensitive players.
pub fn blink(age: Ticks) -> bool {
    frame_at(age, Ticks::millis(250)).is_multiple_of(2)
}
