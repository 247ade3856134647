//! The scenes and their stack. Scenes take our own events and draw into a list, so need no window.

mod arcade;
mod booths;
mod context;
mod game_over;
mod help;
mod initials;
mod menu;
mod notices;
mod pause;
mod play;
mod run;
mod scores;
mod settings;
mod title;

pub use arcade::Arcade;
pub use context::{Calendar, Context};
pub use play::Ticket;

use crate::audio::Music;
use crate::games::Summary;
use crate::gfx::DrawList;
use crate::keys::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    KeyDown(Key),
    /// The keyboard's own repeating of a held key.
    KeyRepeat(Key),
    KeyUp(Key),
    FocusLost,
    /// The process did not run for a while, as when a laptop sleeps.
    Stalled,
    /// The window is about to close. Every scene in the stack is told, and none can refuse.
    Closing,
}

/// What the stack should do next.
enum Transition {
    Stay,
    Push(Box<dyn Scene>),
    Pop,
    /// Replaces the whole stack.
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
struct Manner {
    /// What goes before the arcade's name in the window's title.
    title: Option<&'static str>,
    /// Drawn over the scene below, which shows in shadow.
    overlay: bool,
    /// Every key is text, so M does not mute.
    typing: bool,
    /// The player is in the thick of it: no notice may show, and no save may take time.
    live: bool,
    /// The run for the top bar. `None` leaves it to the scene below.
    run: Option<Summary>,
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

    fn manner(&self) -> Manner;
}
