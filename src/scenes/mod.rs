//! The scenes and their stack. Scenes take our own events and draw into a list, so need no window.
//!
//! A scene declares its actions, and is told of each by whatever device it came.

mod arcade;
mod attract;
mod challenge;
mod collection;
mod confirm;
mod context;
mod daily;
mod editor;
mod end_run;
mod finale;
mod game_over;
mod guard;
mod hands;
mod help;
mod initials;
mod keyboard;
mod menu;
mod message;
mod more;
mod notices;
mod opening;
mod option_page;
mod page;
mod party;
mod pause;
mod picker;
mod play;
mod pointer;
mod prizes;
mod replay;
mod scores;
mod scrolling;
mod seating;
mod settings;
mod sharing;
mod suspended;
mod title;
mod tour_map;

use std::path::PathBuf;
use std::sync::Arc;

use self::guard::Entrance;
use self::pointer::Gesture;
use crate::audio::{Music, Tune};
use crate::catalogue::Game;
use crate::gfx::DrawList;
use crate::keys::{Action, ActionId, Key, PadButton, PadId};
use crate::runs::{Recording, RunPlan};
use crate::text::Message;
use crate::ui::top_bar::TopBar;

pub use arcade::{Arcade, NAME};
pub use context::{Context, Request};
#[cfg(test)]
pub use keyboard::Chord;
pub use keyboard::Modifiers;
pub use opening::Opening;
pub use pointer::{Contact, Phase, Pointer};
pub use sharing::hand_over_screenshot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// One of the scene's actions, or something that it drew to be pressed.
    Action(ActionId),
    /// The same again, from a key that is held.
    Again(ActionId),
    /// The key or the finger that did this has come up.
    Release(ActionId),
    /// Enter was pressed before the screen listened.
    TooSoon,
    /// A scene sees only the keys that none of its actions has.
    KeyDown(Key),
    /// The keyboard's own repeating of a held key.
    KeyRepeat(Key),
    KeyUp(Key),
    /// A scene sees only the presses of a pad that none of its actions has.
    PadDown(PadId, PadButton),
    PadUp(PadId, PadButton),
    PadLost(PadId),
    /// Scenes never see one: they get the action that it stands for.
    Chord(keyboard::Chord),
    /// A typed character, while a scene takes text.
    Text(char),
    /// Backspace, while a scene takes text.
    Erase,
    Gesture(Gesture),
    /// Another copy of the game has saved something, which has now been read.
    SavesChanged,
    /// The scene that was over this one has closed.
    Uncovered,
    /// The player has looked away, or turned the phone.
    FocusLost,
    /// The process did not run for a while, as when a laptop sleeps.
    Stalled,
    /// The scene is about to go, with the whole stack. It cannot refuse, and keeps what it must.
    Closing,
}

impl Event {
    /// The action that has been done, afresh or again.
    fn action(self) -> Option<ActionId> {
        if let Self::Action(action) | Self::Again(action) = self { Some(action) } else { None }
    }
}

/// What the stack should do next.
enum Transition {
    Stay,
    Push(Box<dyn Scene>),
    /// Below the last scene there is always the title.
    Pop,
    /// Closes the whole stack, and starts another.
    Replace(Box<dyn Scene>),
    /// Closes the whole stack for the title, at a game's booth. No scene need import another for this.
    Title(&'static Game),
    Play(Start),
    /// Does one of the scene's own actions, as its key would.
    Do(ActionId),
    /// Closes the scene, and does one of the actions of the scene below.
    Pick(ActionId),
    /// As `Pick`, for an action that the player has now been asked about.
    Confirm(ActionId),
    Quit,
}

/// How a run comes to be played. All but a trial close the stack.
enum Start {
    Chosen(RunPlan),
    /// Another go, in which a daily challenge whose day has ended gives way to the new one.
    Again(RunPlan),
    Resumed(Arc<Recording>),
    /// Over the editor, to which it returns.
    Trial(RunPlan),
}

impl Transition {
    fn push(scene: impl Scene + 'static) -> Self {
        Self::Push(Box::new(scene))
    }

    fn replace(scene: impl Scene + 'static) -> Self {
        Self::Replace(Box::new(scene))
    }
}

/// What a swipe does where nothing scrolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Swipes {
    Nothing,
    /// A swipe to the left is a move to the right, as when a page is turned.
    TurnPages,
    /// The scene gets them, and the wheel does nothing.
    Own,
}

/// How a scene wants the arcade around it to behave.
#[derive(Clone, Copy, Debug)]
struct Behaviour {
    /// What goes before the arcade's name in the window's title.
    title: Option<Message>,
    /// Drawn over the scene below, which shows in shadow. Upright it is drawn alone, unless it
    /// keeps the field.
    overlay: bool,
    /// Whether it shows a field, which upright takes a picture of more pixels.
    has_field: bool,
    entrance: Entrance,
    /// Changes when the scene becomes another screen to the player, so that presses do not carry over.
    stage: u8,
    /// No key stands for a letter, so M does not mute and W does not move.
    typing: bool,
    /// Only the arrows move, which leaves W, A, S and D for the scene's actions.
    arrows_only: bool,
    /// Wants [`Event::Text`] and [`Event::Erase`], and a phone's keyboard.
    takes_text: bool,
    /// A pasted code may take the place of the whole stack.
    takes_paste: bool,
    /// A link or a file that comes now waits, as opening it would cut the player short.
    holds_openings: bool,
    /// It offers what a link held, so the link has not been answered yet.
    is_an_offer: bool,
    swipes: Swipes,
    /// It is a run, whose people keep their seats while it is on the stack.
    has_seats: bool,
    /// It is a party's, which is left once no such scene is on the stack.
    is_at_party: bool,
    /// A pad can only leave it.
    needs_keyboard: bool,
    /// The way back is a pause.
    pauses: bool,
    /// The mouse steers, so it must not slip out of the window.
    holds_mouse: bool,
    /// The player is in the thick of it: no notice may show, and no save may take time.
    live: bool,
    /// Nothing moves fast, so a few frames a second will do.
    restful: bool,
    /// The player looks on and presses no key, so the screensaver must wait.
    watched: bool,
    /// `None` ducks the music of the scene below.
    music: Option<Music>,
}

impl Behaviour {
    const PLAIN: Self = Self {
        title: None,
        overlay: false,
        has_field: false,
        entrance: Entrance::Asked,
        stage: 0,
        typing: false,
        arrows_only: false,
        takes_text: false,
        takes_paste: false,
        holds_openings: false,
        is_an_offer: false,
        swipes: Swipes::Nothing,
        has_seats: false,
        is_at_party: false,
        needs_keyboard: false,
        pauses: false,
        holds_mouse: false,
        live: false,
        restful: false,
        watched: false,
        music: None,
    };
    const DIALOG: Self = Self { overlay: true, restful: true, ..Self::PLAIN };

    /// A page that is reached from the title, and keeps its music.
    fn page(title: Message) -> Self {
        let music = Some(Music::of(Tune::Title));
        Self { title: Some(title), restful: true, music, ..Self::PLAIN }
    }
}

trait Scene {
    /// All that can be done just now. Keys, prompts, buttons and the list under More come from this.
    fn actions(&self, context: &Context) -> Vec<Action>;

    /// Unless the scene makes a sound for an action, the stack makes the usual one.
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition;

    /// Advances one tick. Only the top scene is updated.
    fn update(&mut self, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList);

    /// Brings only the field up to date in a list that it drew a moment ago. Says whether it can.
    fn redraw_field(&self, _: &Context, _: &mut DrawList) -> bool {
        false
    }

    fn behaviour(&self) -> Behaviour;

    /// The game that it is about, whose best score the top bar shows. `None` leaves it to the scene below.
    fn game(&self) -> Option<&'static Game> {
        None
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
