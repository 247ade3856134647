//! How the games look and sound. A view watches the rules and never touches them.

pub mod bricks;
mod effects;
pub mod fairground;
pub mod hud;
pub mod sheet;
pub mod snake;
pub mod widgets;
pub mod words;

use self::widgets::Hint;
use crate::audio::Cue;
use crate::games::{Button, FIELD_HEIGHT, FIELD_WIDTH, Game, Ticks};
use crate::gfx::{DrawList, Rect};
use crate::keys::{Action, Bindings, Layout};
use crate::store::Settings;

/// The playing field on the screen.
pub const FIELD: Rect = Rect::new(72, 17, FIELD_WIDTH, FIELD_HEIGHT);
/// The field as a view draws it, from its own corner.
pub const COURT: Rect = Rect::new(0, 0, FIELD_WIDTH, FIELD_HEIGHT);

pub trait View<G: Game>: Default + Send + 'static {
    /// Follows one tick of the game, and appends the sounds that it calls for.
    fn react(&mut self, game: &G, events: &[G::Event], cues: &mut Vec<Cue>);

    /// Draws the field and both side panels.
    fn draw(&self, game: &G, look: &Look, list: &mut DrawList);

    /// Draws the player's piece faintly, in the field's own coordinates.
    fn draw_ghost(game: &G, list: &mut DrawList);

    /// How to close the run, once it is over.
    fn ending(&self, game: &G) -> Ending;

    /// Whether the music should hurry.
    fn is_urgent(&self, game: &G) -> bool;
}

/// What a view needs to know besides its game.
pub struct Look<'a> {
    /// No shake, flash or particles.
    pub reduced_motion: bool,
    /// Played faster than life, rainbow bricks would flash, and so they hold still.
    pub fast_forward: bool,
    pub bindings: &'a Bindings,
    pub layout: &'a Layout,
    /// What the run counts for, as a caption and a value, such as the record to beat.
    pub stake: Option<(String, String)>,
    /// Whether to explain the game while it waits for a first key.
    pub prompting: bool,
    /// Whether the keys that change the setup are switched off.
    pub options_fixed: bool,
    /// The keys to list in place of the game's own, when the player is not steering.
    pub keys: Option<Vec<Hint>>,
    /// The way out, if it is not the usual pause and quit.
    pub leaving: Option<Hint>,
    /// Draws the ghost, if there is one, under the pieces in the field.
    pub ghost: &'a dyn Fn(&mut DrawList),
}

impl<'a> Look<'a> {
    /// For a run that is only watched, with these keys on offer.
    pub fn watching(settings: &'a Settings, layout: &'a Layout, keys: Vec<Hint>) -> Self {
        Self {
            reduced_motion: settings.reduced_motion,
            fast_forward: false,
            bindings: &settings.keys,
            layout,
            stake: None,
            prompting: false,
            options_fixed: true,
            keys: Some(keys),
            leaving: None,
            ghost: &|_| {},
        }
    }

    fn hint(&self, button: Button, label: &str) -> Hint {
        Hint::new([self.key(Action::Press(button))], label)
    }

    fn key(&self, action: Action) -> String {
        self.layout.name(self.bindings.key(action))
    }
}

#[derive(Clone, Debug)]
pub struct Ending {
    pub headline: String,
    pub cause: String,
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
