//! The scenes and their stack. Scenes take our own events and draw into a list, so need no window.

mod arcade;
mod attract;
mod challenge;
mod collection;
mod context;
mod daily;
mod end_run;
mod finale;
mod prizes;
mod tour_map;
mod editor;
mod game_over;
mod help;
mod initials;
mod keyboard;
mod menu;
mod message;
mod notices;
mod opening;
mod option_page;
mod pad;
mod pause;
mod picker;
mod play;
mod pointer;
mod replay;
mod scores;
mod settings;
mod sharing;
mod suspended;
mod title;

use std::path::PathBuf;

use self::keyboard::ByPosition;
use self::pointer::Gesture;
use crate::audio::Music;
use crate::catalogue::Game;
use crate::gfx::DrawList;
use crate::keys::Key;
use crate::ui::hud::TopBar;

pub use arcade::{Arcade, NAME};
pub use context::Context;
#[cfg(test)]
pub use keyboard::Chord;
pub use keyboard::Modifiers;
pub use opening::Opening;
pub use pad::Pad;
pub use pointer::{Contact, Phase, Pointer};
pub use sharing::{Request, hand_over_picture};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    KeyDown(Key),
    /// The keyboard's own repeating of a held key.
    KeyRepeat(Key),
    KeyUp(Key),
    /// Scenes never see one: they get the key that it stands for.
    Chord(keyboard::Chord),
    /// A typed character, while a scene takes text.
    Text(char),
    /// A click has moved the choice to the item that was drawn with this number.
    Select(usize),
    Gesture(Gesture),
    /// Another copy of the game has saved something, which has now been read.
    SavesChanged,
    FocusLost,
    /// The process did not run for a while, as when a laptop sleeps.
    Stalled,
    /// The scene is about to go, with the whole stack. It cannot refuse, and keeps what it must.
    Closing,
}

/// What the stack should do next.
enum Transition {
    Stay,
    Push(Box<dyn Scene>),
    /// Below the last scene there is always the title.
    Pop,
    /// Closes the whole stack, and starts another.
    Replace(Box<dyn Scene>),
    Quit,
}

impl Transition {
    fn push(scene: impl Scene + 'static) -> Self {
        Self::Push(Box::new(scene))
    }

    fn replace(scene: impl Scene + 'static) -> Self {
        Self::Replace(Box::new(scene))
    }
}

/// How a scene wants the arcade around it to behave.
#[derive(Clone, Copy, Debug, Default)]
struct Behaviour {
    /// What goes before the arcade's name in the window's title.
    title: Option<&'static str>,
    /// Drawn over the scene below, which shows in shadow.
    overlay: bool,
    /// Every key is the scene's own, so M does not mute.
    typing: bool,
    /// Its keys that are a [`Key::letter`].
    letters: &'static [Key],
    by_position: ByPosition,
    /// The key that Ctrl or Cmd stands for, with a letter and perhaps Shift.
    shortcuts: Option<fn(char, bool) -> Option<Key>>,
    /// Wants [`Event::Text`].
    takes_text: bool,
    /// A pasted code may take the place of the whole stack.
    takes_paste: bool,
    /// Swipes are the scene's own, and do not stand for the arrow keys.
    takes_swipes: bool,
    /// The player is in the thick of it: no notice may show, and no save may take time.
    live: bool,
    /// Nothing moves fast, so a few frames a second will do.
    restful: bool,
    /// The player looks on and presses no key, so the screensaver must wait.
    watched: bool,
    /// `None` ducks the music of the scene below.
    music: Option<Music>,
}

trait Scene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition;

    /// Advances one tick. Only the top scene is updated.
    fn update(&mut self, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList);

    fn behaviour(&self) -> Behaviour;

    /// The game that it is about, whose best score the top bar shows. `None` leaves it to the scene below.
    fn game(&self) -> Option<&'static Game> {
        None
    }

    /// What a touch screen's buttons press, besides the prompts that are drawn.
    fn pad(&self, _context: &Context) -> Pad {
        Pad::for_menus()
    }

    /// Closes after a panic. A run in progress is kept as evidence, and its file is returned.
    fn salvage(&mut self, context: &mut Context) -> Option<PathBuf> {
        self.handle_event(Event::Closing, context);
        None
    }

    /// What the top bar says. `None` leaves it to the scene below.
    fn top_bar(&self) -> Option<TopBar> {
        None
    }
}
