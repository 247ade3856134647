//! How a game looks and sounds. A view watches the rules and never touches them.

use crate::audio::{Cue, Intensity, Tune};
use crate::core::{Rules, Ticks};
use crate::gfx::{DrawList, Point};
use crate::keys::{Action, Bindings, ButtonKey, KeySet, Layout};
use crate::text::{Message, Text};
use crate::ui::widgets::{Hint, Keycap};

pub trait View<R: Rules>: Default + Send + 'static {
    /// Follows one tick of the game, and appends the sounds that it calls for.
    fn react(&mut self, game: &R, events: &[R::Event], cues: &mut Vec<Cue>);

    /// Draws the field and both side panels.
    fn draw(&self, game: &R, context: &ViewContext, list: &mut DrawList);

    /// Draws the player's piece faintly, in the field's own coordinates.
    fn draw_ghost(game: &R, list: &mut DrawList);

    /// How to close the run, once it is over.
    fn ending(&self, game: &R) -> Ending;

    /// What plays in place of the booth's own tune.
    fn tune(&self, _game: &R) -> Option<Tune> {
        None
    }

    /// How far the music has built.
    fn intensity(&self, _game: &R) -> Intensity {
        Intensity::Lively
    }

    /// Whether the music should hurry.
    fn is_urgent(&self, _game: &R) -> bool {
        false
    }
}

/// Another look for the player's piece, which a prize gives.
#[derive(Debug)]
pub struct Outfit {
    /// What the outfit is for, such as `paddle`. One of each kind is worn at a time.
    pub kind: &'static str,
    /// The name that is stored.
    pub name: &'static str,
    /// The name and the kind as they read within a sentence.
    pub label: Message,
    /// Shows the outfit on the prize shelf, in 40 by 16 pixels around a centre.
    pub draw_sample: fn(&mut DrawList, &Outfit, Point),
}

impl PartialEq for Outfit {
    fn eq(&self, other: &Self) -> bool {
        (self.kind, self.name) == (other.kind, other.name)
    }
}

/// What a view needs to know besides its game.
pub struct ViewContext<'a> {
    /// Whether to leave out shake, flashes and particles.
    pub reduced_motion: bool,
    /// Whether play is faster than life, so that whatever shimmers would flash and should hold still.
    pub fast_forward: bool,
    pub bindings: &'a Bindings,
    pub layout: &'a Layout,
    pub outfits: &'a [&'static Outfit],
    /// What the run is measured against, or why it is not, as a caption and a value.
    pub record: Option<(Text, Text)>,
    /// The matches that each seat has won this evening, if any has.
    pub matches_won: &'a [u32],
    /// Whether to explain the game while it waits for a first key.
    pub prompting: bool,
    /// The keys that change an option just now, to list after the game's own.
    pub option_keys: Vec<Hint>,
    /// The keys to list in place of the game's own, when the player is not steering.
    pub watching_keys: Option<Vec<Hint>>,
    /// The way out, if it is not the usual pause and quit.
    pub leaving: Option<Hint>,
    /// Whether the player has won the prize with this id, and so needs no teaching.
    pub has_prize: &'a dyn Fn(&str) -> bool,
    /// Draws the ghost, if there is one, under the pieces in the field.
    pub ghost: &'a dyn Fn(&mut DrawList),
}

impl<'a> ViewContext<'a> {
    /// The context of a run that is only watched, with no keys on offer.
    pub fn watching(bindings: &'a Bindings, layout: &'a Layout) -> Self {
        Self {
            reduced_motion: false,
            fast_forward: false,
            bindings,
            layout,
            outfits: &[],
            record: None,
            matches_won: &[],
            prompting: false,
            option_keys: Vec::new(),
            watching_keys: Some(Vec::new()),
            leaving: None,
            has_prize: &|_| true,
            ghost: &|_| {},
        }
    }

    pub fn hint(&self, key: &'static ButtonKey, label: impl Into<Text>) -> Hint {
        Hint::new([self.key(Action::Press(key))], label)
    }

    /// A prompt for all four keys of a set.
    pub fn steering(&self, set: KeySet, label: impl Into<Text>) -> Hint {
        Hint::new(set.actions().map(|action| self.key(action)), label)
    }

    pub fn key(&self, action: Action) -> Keycap {
        let key = self.bindings.key(action);
        Keycap { key, name: self.layout.name(key) }
    }
}

#[derive(Clone, Debug)]
pub struct Ending {
    pub headline: Text,
    pub cause: Text,
    /// How long the last moment stays in sight before the game-over panel.
    pub hold: Ticks,
}
