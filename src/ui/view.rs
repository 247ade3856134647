//! How a game looks and sounds. A view watches the rules and never touches them.

use super::booth::Panels;
use super::layout::Node;
use super::plaques;
use super::prompt::{Keycap, Prompt, Tone};
use crate::audio::{Cue, Intensity, Tune};
use crate::core::{Direction, Rules, Seat, Ticks};
use crate::gfx::{DrawList, Look, Point};
use crate::keys::{
    ActionId, Binding, Bindings, ButtonKey, Controller, Device, KeySet, Layout, Moves,
};
use crate::text::{Message, Text, text};

pub trait View<R: Rules>: Default + Send + 'static {
    /// Follows one tick of the game, and appends the sounds that it calls for.
    fn react(&mut self, game: &R, events: &[R::Event], cues: &mut Vec<Cue>);

    /// The ticks that it has followed, by which the booth's lights move.
    fn age(&self) -> Ticks;

    /// Draws the field, in its own coordinates.
    fn draw_field(&self, game: &R, context: &ViewContext, list: &mut DrawList);

    /// What hangs beside the field and over it. The booth lays these out for the screen's shape.
    fn panels<'a>(&'a self, game: &'a R, context: &'a ViewContext) -> Panels<'a>;

    /// Draws the player's piece faintly, in the field's own coordinates.
    fn draw_ghost(game: &R, list: &mut DrawList);

    /// How to close the run, once it is over.
    fn ending(&self, game: &R) -> Ending;

    /// Where the game has a menu or a bill of its own open, if it has. Swipes and stray taps do nothing then.
    fn menu(&self, _game: &R) -> Option<MenuPlace> {
        None
    }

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuPlace {
    OverTheField,
    InPlaceOfTheField,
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
#[derive(Clone)]
pub struct ViewContext<'a> {
    /// Whether the levels are a player's, whose names are not translated.
    pub has_own_levels: bool,
    pub look: Look,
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
    /// What each person steers with.
    pub controllers: &'a [(Seat, Controller)],
    /// At a party, what each guest's seat is called, and which is this guest's own.
    pub guests: &'a [(Seat, Text)],
    pub own_seat: Option<Seat>,
    /// Whether any pad is connected.
    pub has_pads: bool,
    /// Whether a player is steering, and so is to be told what to do.
    pub prompting: bool,
    /// Whether the player has won the prize with this id, and so needs no teaching.
    pub has_prize: &'a dyn Fn(&str) -> bool,
    /// Draws the ghost, if there is one, under the pieces in the field.
    pub ghost: &'a dyn Fn(&mut DrawList),
}

impl<'a> ViewContext<'a> {
    /// The context of a run that is only watched.
    pub fn watching(look: Look, bindings: &'a Bindings, layout: &'a Layout) -> Self {
        Self {
            look,
            has_own_levels: false,
            reduced_motion: false,
            fast_forward: false,
            bindings,
            layout,
            outfits: &[],
            record: None,
            matches_won: &[],
            controllers: &[],
            guests: &[],
            own_seat: None,
            has_pads: false,
            prompting: false,
            has_prize: &|_| true,
            ghost: &|_| {},
        }
    }

    pub fn level_name(&self, name: &str) -> Text {
        super::words::level_name(name, self.has_own_levels)
    }

    pub fn record_plaque<'n>(&self) -> Node<'n> {
        self.record.as_ref().map(|(caption, value)| plaques::figure(caption, value)).into()
    }

    pub fn key(&self, binding: Binding) -> Keycap {
        Keycap { name: self.layout.name(self.bindings.key(binding)), action: None }
    }

    pub fn guest_name(&self, seat: Seat) -> Option<Text> {
        self.guests.iter().find(|(own, _)| *own == seat).map(|(_, name)| name.clone())
    }

    /// The name of what a person steers a seat with: a pad's number, or the keys for these ways.
    pub fn controller_name(&self, seat: Seat, ways: &[Direction]) -> Option<Text> {
        Some(match self.controllers.iter().find(|&&(own, _)| own == seat)?.1 {
            Controller::Pad(pad) => text!("Pad {number}", number = pad.0 + 1),
            Controller::Keys(_) if self.look.is_touch() => return None,
            Controller::Keys(set) => {
                Text::joined(self.keys_of(set, ways).map(|key| super::words::key(&key.name)), " ")
            }
        })
    }

    fn keys_of(&self, set: KeySet, ways: &[Direction]) -> impl Iterator<Item = Keycap> {
        let is_wanted = |it: &Binding| matches!(it, Binding::Steer(_, way) if ways.contains(way));
        set.bindings().into_iter().filter(is_wanted).map(|it| self.key(it))
    }

    /// A prompt for a button, which a click or a tap presses too.
    pub fn button(&self, key: &'static ButtonKey, label: impl Into<Text>) -> Prompt {
        Prompt {
            action: Some(ActionId::Flick(Moves::default().pressing(key))),
            keys: vec![match self.look.device.pad_style() {
                Some(style) => Keycap::of_pad(style, key.on_pad),
                None => self.key(Binding::Press(key)),
            }],
            label: label.into(),
            tone: Tone::Ordinary,
        }
    }

    /// A prompt for some keys of a set, or for a pad's cross.
    pub fn steering(&self, set: KeySet, ways: &[Direction], label: impl Into<Text>) -> Prompt {
        let keys = match self.look.device.pad_style() {
            Some(style) => Keycap::of_cross(style, ways),
            None => self.keys_of(set, ways).collect(),
        };
        Prompt { keys, ..Prompt::advice(label) }
    }

    /// How to set off with the device in hand. A slim card has room for one set of keys.
    pub fn how_to_start(&self, is_slim: bool) -> Vec<Prompt> {
        // Translators: It follows the names of four keys.
        let keys = |set| self.steering(set, &Direction::ALL, text!("to start"));
        match self.look.device {
            Device::Touch => vec![Prompt::advice(text!("Swipe anywhere to start"))],
            Device::Mouse => vec![keys(KeySet::FIRST), Prompt::advice(text!("or drag the mouse"))],
            Device::Pad(_) => vec![keys(KeySet::FIRST)],
            Device::Keyboard if is_slim => vec![keys(KeySet::FIRST)],
            // Translators: It stands between the names of two sets of keys.
            Device::Keyboard => {
                vec![
                    self.steering(KeySet::FIRST, &Direction::ALL, text!("or")),
                    keys(KeySet::SECOND),
                ]
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Ending {
    pub headline: Text,
    pub cause: Text,
    /// How long the last moment stays in sight before the game-over panel.
    pub hold: Ticks,
}
