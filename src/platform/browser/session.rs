//! The arcade in a page, which calls this with each event and for each frame.

use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use wasm_bindgen::prelude::*;

use super::key_codes::key_of;
use super::network::PageNetwork;
use super::pads;
use super::page::{self, Page};
use super::phrases::Phrase;
use super::storage::LocalStorage;
use super::tab::Tab;
use crate::catalogue::Catalogue;
use crate::core::{BetweenFrames, Direction};
use crate::gfx::Point;
use crate::keys::{ActionId, Device, Key, Layout, PadStyle};
use crate::main_loop::{Frontend, Incoming, MainLoop};
use crate::party::Site;
use crate::platform::pad_reader::DeviceId;
use crate::player::{Calendar, Host, Platform, Player};
use crate::scenes::{Arcade, Contact, Context, Event, Modifiers, Opening, Phase, Pointer};
use crate::store::{Files, Folders};
use crate::text::{Language, Text, text};

/// How much of each frame long work may take.
const WORK_TIME: Duration = Duration::from_millis(6);

#[wasm_bindgen]
pub struct Session {
    arcade: Arcade,
    main_loop: MainLoop,
    tab: Tab,
    work: Rc<BetweenFrames>,
    /// What each key types, as far as the browser has told.
    typed: HashMap<Key, char>,
    /// The pointer's movements wait here for the next frame.
    waiting: Vec<Incoming>,
}

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum PointerPhase {
    Down,
    Move,
    Up,
    Gone,
    WheelUp,
    WheelDown,
}

/// All the files are at the top of the storage, so that messages name them plainly.
fn folders() -> Folders {
    let top = PathBuf::new;
    Folders { data: top(), config: top(), imports: Vec::new(), rescue: top() }
}

const CALENDAR: Calendar = Calendar {
    now: || Timestamp::from_millisecond(page::wall_millis() as i64).unwrap_or_default(),
    zone: || {
        TimeZone::fixed(Offset::from_seconds(page::seconds_ahead_of_utc()).unwrap_or(Offset::UTC))
    },
};

impl Session {
    pub fn new(games: Catalogue, page: Page, site: String, preferred: &[String]) -> Self {
        std::panic::set_hook(Box::new(|panic| page::error(&panic.to_string())));
        let network = Rc::new(PageNetwork { party: page.party(), site: Site::parse(&site) });
        let (work, tab) = (Rc::new(BetweenFrames::default()), Tab::new(page));
        let host = Host {
            files: Files::new(LocalStorage),
            folders: folders(),
            runner: work.clone(),
            network,
            calendar: CALENDAR,
            platform: Platform::Browser,
            site: Some(site),
        };
        let mut context = Context::new(Player::load(games, host));
        context.system_language = Language::best_for(preferred);
        // A page may fill the screen only when the player asks.
        context.player.set_window(|settings| settings.fullscreen = false);
        if !LocalStorage::is_allowed() {
            context.warn(text!(
                "This browser lets the game store nothing. Play on, and use Export in the settings to \
                keep your scores."
            ));
        }
        let mut arcade = Arcade::new(context);
        let opened = arcade.open(Opening::Title);
        arcade.context().or_warn(opened);
        let main_loop = MainLoop::new(tab.now());
        Self { arcade, main_loop, tab, work, typed: HashMap::new(), waiting: Vec::new() }
    }

    fn turn(&mut self, happening: Option<Incoming>) {
        let incoming = self
            .waiting
            .drain(..)
            .chain(self.tab.pads.incoming.drain(..))
            .chain(happening)
            .collect();
        let turned = self.main_loop.turn(&mut self.arcade, &mut self.tab, incoming);
        self.arcade.context().or_warn(turned);
    }

    fn send(&mut self, event: Option<Event>) {
        self.turn(event.map(Incoming::Event));
    }
}

#[wasm_bindgen]
impl Session {
    pub fn frame(&mut self) {
        self.turn(None);
        let until = self.tab.now().steady + WORK_TIME;
        while self.work.step() && self.tab.now().steady < until {}
    }

    /// The number by which the other methods know the key at a position.
    #[wasm_bindgen(js_name = keyAt)]
    pub fn key_at(code: &str) -> Option<u16> {
        key_of(code).map(|key| key.0)
    }

    /// A browser's shortcuts use Ctrl as a desktop's use its own key, so `command` is either.
    #[wasm_bindgen(js_name = keyDown)]
    pub fn key_down(&mut self, key: u16, is_repeat: bool, shift: bool, alt: bool, command: bool) {
        self.send(
            Modifiers { shift, alt, control: false, system: command }.with(Key(key), is_repeat),
        );
    }

    #[wasm_bindgen(js_name = keyUp)]
    pub fn key_up(&mut self, key: u16) {
        self.send(Some(Event::KeyUp(Key(key))));
    }

    #[wasm_bindgen(js_name = learnKey)]
    pub fn learn_key(&mut self, key: u16, typed: char) {
        if self.typed.insert(Key(key), typed) != Some(typed) {
            self.waiting.push(Incoming::Layout(Layout::new(self.typed.clone())));
        }
    }

    /// Rubs out some characters of the text that is being taken, and then types others.
    #[wasm_bindgen(js_name = editText)]
    pub fn edit_text(&mut self, erased: usize, typed: &str) {
        if self.arcade.takes_text() {
            let edits =
                std::iter::repeat_n(Event::Erase, erased).chain(typed.chars().map(Event::Text));
            self.waiting.extend(edits.map(Incoming::Event));
            self.turn(None);
        }
    }

    /// The Enter of a phone's keyboard.
    #[wasm_bindgen(js_name = endText)]
    pub fn end_text(&mut self) {
        self.send(Some(Event::Action(ActionId::Choose)));
    }

    /// A screen reader has pressed the button at this place among those of the page.
    pub fn activate(&mut self, place: usize) {
        if let Some(action) = self.tab.action_of_button(place) {
            self.waiting.push(Incoming::Event(Event::Action(action)));
            self.send(Some(Event::Release(action)));
        }
    }

    /// Lays the first screen out for a finger, before any has touched it.
    #[wasm_bindgen(js_name = expectTouch)]
    pub fn expect_touch(&mut self) {
        self.arcade.context().device = Device::Touch;
    }

    #[wasm_bindgen(js_name = goBack)]
    pub fn go_back(&mut self) {
        self.turn(Some(Incoming::Back));
    }

    #[wasm_bindgen(js_name = noteCopied)]
    pub fn note_copied(&mut self) {
        self.turn(Some(Incoming::Copied));
    }

    /// Takes a pointer's event, at a place in the picture's pixels.
    /// With no `finger`, the pointer is the mouse.
    pub fn point(
        &mut self,
        phase: PointerPhase,
        finger: Option<u32>,
        is_right: bool,
        x: i32,
        y: i32,
    ) {
        let button = if is_right { Contact::RightButton } else { Contact::Mouse };
        let phase = match phase {
            PointerPhase::Down => Phase::Down,
            PointerPhase::Move => Phase::Move,
            PointerPhase::Up => Phase::Up,
            PointerPhase::Gone => Phase::Gone,
            PointerPhase::WheelUp => Phase::Wheel(Direction::Up),
            PointerPhase::WheelDown => Phase::Wheel(Direction::Down),
        };
        let contact = finger.map_or(button, Contact::Finger);
        self.waiting.push(Incoming::Pointer(Pointer { contact, phase, at: Point::new(x, y) }));
        if phase != Phase::Move {
            self.turn(None);
        }
    }

    /// Takes the state of the pad at an index: which buttons are down, and its left stick in percent.
    #[wasm_bindgen(js_name = notePad)]
    pub fn note_pad(&mut self, index: u32, description: &str, buttons: &[u8], x: i32, y: i32) {
        let (reader, device, style) =
            (&mut self.tab.pads, DeviceId(index), PadStyle::of(description));
        reader.connect(device, style);
        for (place, &state) in buttons.iter().enumerate() {
            if let Some(button) = pads::button_at(place, style) {
                reader.set_button(device, button, state > 0);
            }
        }
        reader.set_stick(device, x.clamp(-100, 100), y.clamp(-100, 100));
    }

    #[wasm_bindgen(js_name = losePad)]
    pub fn lose_pad(&mut self, index: u32) {
        self.tab.pads.disconnect(DeviceId(index));
    }

    pub fn paste(&mut self, text: String) {
        self.turn(Some(Incoming::Pasted(text)));
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, link: String) {
        self.turn(Some(Incoming::Received(Opening::Text(link))));
    }

    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, name: String, bytes: Vec<u8>) {
        self.turn(Some(Incoming::Received(Opening::Upload(name, bytes))));
    }

    /// A page that the player has left may be ended without another word, so all is saved now.
    pub fn leave(&mut self) {
        self.send(Some(Event::FocusLost));
        self.arcade.context().player.save_now();
    }

    #[wasm_bindgen(js_name = noteHidden)]
    pub fn note_hidden(&mut self, is_hidden: bool) {
        self.tab.is_hidden = is_hidden;
        if is_hidden {
            self.leave();
        }
    }

    /// The browser keeps for itself the Esc that ends full screen, so that pauses from here.
    #[wasm_bindgen(js_name = noteFullscreen)]
    pub fn note_fullscreen(&mut self, is_on: bool) {
        self.tab.is_fullscreen = is_on;
        self.arcade.context().player.settings.fullscreen = is_on;
        self.send((!is_on).then_some(Event::FocusLost));
    }

    /// Another tab has written the item with this key.
    #[wasm_bindgen(js_name = noteStorage)]
    pub fn note_storage(&mut self, key: &str) {
        if LocalStorage::path_of(key).is_some() {
            self.arcade.note_outside_save();
        }
    }

    /// Whether the player has work to lose, and is not in the thick of play.
    #[wasm_bindgen(js_name = isRestingWithWork)]
    pub fn is_resting_with_work(&mut self) -> bool {
        !self.arcade.is_live() && self.arcade.context().player.has_work()
    }

    /// The code of the language in use.
    pub fn language(&mut self) -> String {
        self.arcade.context().language().code().into()
    }

    /// Takes a language's file, and says whether it is whole.
    #[wasm_bindgen(js_name = installLanguage)]
    pub fn install_language(&mut self, code: &str, packed: &[u8]) -> bool {
        Language::with_code(code).is_some_and(|language| language.install(packed))
    }

    /// Shows a notice about the browser.
    pub fn warn(&mut self, warning: Phrase) {
        self.arcade.context().warn(warning.text(None));
    }

    /// Tells the player of something that the browser has refused.
    pub fn refuse(&mut self, why: Phrase, file: Option<String>) {
        self.arcade.context().refuse(why.text(file));
    }

    /// A phrase in the player's language, for the page to show.
    pub fn words(&mut self, phrase: Phrase) -> String {
        phrase.text(None).in_language(self.arcade.context().language())
    }
}
