//! Keys, clicks and taps, as a scene's actions.

use super::Arcade;
use crate::audio::Sound;
use crate::core::Direction;
use crate::gfx::Point;
use crate::keys::{Action, ActionId, Controller, Device, Key, KeySet, Kind, Layout};
use crate::scenes::confirm::ConfirmScene;
use crate::scenes::more::MoreScene;
use crate::scenes::pointer::{Gesture, Meaning};
use crate::scenes::{Contact, Event, Phase, Pointer, Swipes, Transition, keyboard};

/// How far a notch of the wheel scrolls, in pixels.
const WHEEL_STEP: i32 = 30;

impl Arcade {
    /// Takes an event from a platform.
    pub fn handle_event(&mut self, event: Event) {
        match event {
            Event::Closing => self.close_stack(),
            Event::Action(action) => self.perform(action),
            // In play a key counts as held until it comes up.
            Event::KeyRepeat(_) if self.is_live() => {}
            Event::KeyDown(_) | Event::KeyRepeat(_) | Event::KeyUp(_) | Event::Chord(_) => {
                self.take_key(event)
            }
            Event::Text(_) | Event::Erase if !self.takes_text() || self.context.guard.is_deaf() => {
            }
            Event::Text(_) | Event::Erase => {
                self.follow_the_choice();
                self.deliver(event)
            }
            _ => self.deliver(event),
        }
        // A page that the player has left may be ended without another word.
        if let (Event::FocusLost, Some(guest)) = (event, &mut self.context.guest) {
            guest.keep_recordings();
        }
    }

    pub(super) fn place_letters(&mut self) {
        self.context.letters =
            keyboard::place_letters(&self.actions(), self.behaviour(), &self.context);
    }

    pub fn set_layout(&mut self, layout: Layout) {
        self.context.layout = layout;
        self.place_letters();
    }

    /// Notes the device in hand. Outside a run, what it steers with will have the first seat.
    pub(super) fn take_up(&mut self, device: Device, controller: Option<Controller>) {
        self.context.device = device;
        if !self.scenes().any(|scene| scene.behaviour().has_seats) {
            self.context.seating.begin_with(controller);
        }
    }

    fn take_key(&mut self, event: Event) {
        self.place_letters();
        let meant = keyboard::interpret(event, &self.actions(), self.behaviour(), &self.context);
        let is_heard = match (event, meant) {
            (_, None) => return,
            (_, Some(Event::KeyDown(Key::F11 | Key::F12))) | (Event::KeyUp(_), _) => true,
            (Event::KeyRepeat(key), _) => self.context.guard.hears_repeat(key),
            (Event::Chord(chord), _) if chord.is_repeat => {
                self.context.guard.hears_repeat(chord.key)
            }
            (Event::KeyDown(key) | Event::Chord(keyboard::Chord { key, .. }), _) => {
                self.take_up(Device::Keyboard, Some(Controller::Keys(KeySet::FIRST)));
                self.pointer.clear_hover();
                let is_heard = self.context.guard.hears_key(key);
                if !is_heard && key.is_enter() {
                    self.deliver(Event::TooSoon);
                }
                is_heard
            }
            _ => true,
        };
        let Some(meant) = meant.filter(|_| is_heard) else { return };
        if !matches!(event, Event::KeyUp(_)) {
            self.follow_key(meant);
        } else {
            self.deliver(meant);
        }
        self.place_letters();
    }

    fn follow_key(&mut self, meant: Event) {
        match meant {
            Event::KeyDown(key @ (Key::F11 | Key::F12 | Key::MUTE)) => {
                self.perform(ActionId::Everywhere(key))
            }
            Event::KeyDown(key @ (Key::PAGE_UP | Key::PAGE_DOWN)) if !self.behaviour().typing => {
                self.scroll_by(|window| if key == Key::PAGE_UP { -window } else { window });
            }
            _ => {
                self.follow_the_choice();
                match meant {
                    Event::Action(action) => self.perform(action),
                    Event::Again(action) => self.deliver_with_sound(meant, action),
                    _ => self.deliver(meant),
                }
            }
        }
    }

    /// Scrolls by some pixels, given the height that is in sight. Says whether anything scrolls.
    fn scroll_by(&mut self, pixels: impl Fn(i32) -> i32) -> bool {
        let (Some(list), Some(layer)) = (self.draw().scrolled(), self.stack.last_mut()) else {
            return false;
        };
        layer.scrolling.jump_to((list.offset + pixels(list.window.h)).clamp(0, list.furthest));
        true
    }

    /// Does an action, or first asks about it if it discards something.
    pub(super) fn perform(&mut self, id: ActionId) {
        if let ActionId::Everywhere(key) = id {
            return self.do_everywhere(key);
        }
        let actions = self.actions();
        let transition = match actions.iter().find(|action| action.id == id) {
            _ if id == ActionId::More => Transition::push(MoreScene::of(actions)),
            Some(Action { kind: Kind::Discards(question), label, .. }) => {
                let (label, question) = (label.clone(), question.clone());
                Transition::push(ConfirmScene { action: id, label, question })
            }
            _ => return self.deliver_with_sound(Event::Action(id), id),
        };
        self.context.play_sound(Sound::MenuChoose);
        self.follow(transition);
    }

    fn do_everywhere(&mut self, key: Key) {
        match key {
            Key::F11 => self.context.player.settings.fullscreen ^= true,
            Key::F12 => self.screenshot_wanted = true,
            _ => {
                self.context.muted ^= true;
                self.context.play_sound(Sound::Option);
            }
        }
    }

    pub(super) fn deliver_with_sound(&mut self, event: Event, action: ActionId) {
        let sounds_before = self.context.cues.len();
        self.deliver(event);
        let usual = match action {
            ActionId::Hold(_) | ActionId::Flick(_) => return,
            ActionId::Move(_) | ActionId::Select(_) => Sound::MenuMove,
            ActionId::Nudge(..) => Sound::Option,
            ActionId::Back => Sound::MenuBack,
            _ => Sound::MenuChoose,
        };
        if self.context.cues.len() == sounds_before {
            self.context.play_sound(usual);
        }
    }

    /// Whether there is anything to go back from, which there is not on the title.
    #[cfg_attr(not(any(test, target_family = "wasm")), allow(dead_code))]
    pub fn can_go_back(&self) -> bool {
        self.stack.len() > 1 || self.behaviour().title.is_some()
    }

    /// What a browser's Back does: it pauses, or closes the screen on top if that loses nothing.
    pub fn go_back(&mut self) {
        if let Some(back) = self.actions().iter().find(|action| action.kind == Kind::Back) {
            self.perform(back.id);
        }
    }

    pub fn point(&mut self, pointer: Pointer) {
        if pointer.phase == Phase::Down && !self.hears_press(pointer.at) {
            return;
        }
        let mut tracker = std::mem::take(&mut self.pointer);
        let meanings = tracker.follow(pointer, || self.draw());
        self.pointer = tracker;
        match (pointer.phase, pointer.contact) {
            (Phase::Wheel(way), _) => self.turn_wheel(way),
            (Phase::Down, _) => self.context.is_pointing = true,
            // The screen is laid out for another device only once the press has found what it was on.
            (Phase::Up, Contact::Finger(_)) => self.take_up(Device::Touch, None),
            (Phase::Up, _) => self.take_up(Device::Mouse, None),
            (Phase::Move | Phase::Gone, _) => {}
        }
        for meaning in meanings {
            self.follow_pointer(meaning);
        }
        // A mouse moves hundreds of times a second, and changes no action unless it moves a choice.
        if pointer.phase != Phase::Move {
            self.place_letters();
        }
    }

    /// The guard measures in the window's own units.
    fn hears_press(&mut self, at: Point) -> bool {
        let picture = self.context.look(self.behaviour().has_field).area;
        let width = self.context.room.map_or(picture.w, |room| room.x);
        self.context
            .guard
            .hears_press(Point::new(at.x * width / picture.w, at.y * width / picture.w))
    }

    fn turn_wheel(&mut self, way: Direction) {
        if self.behaviour().swipes != Swipes::Own && !self.scroll_by(|_| WHEEL_STEP * way.delta().1)
        {
            self.move_choice(way);
        }
    }

    fn move_choice(&mut self, way: Direction) {
        if self.actions().iter().any(|action| action.is_arrows()) {
            self.follow_the_choice();
            self.perform(ActionId::Move(way));
            self.place_letters();
        }
    }

    fn follow_pointer(&mut self, meaning: Meaning) {
        let (swipes, scrolling) =
            (self.behaviour().swipes, self.stack.last_mut().map(|it| &mut it.scrolling));
        match (meaning, scrolling) {
            (_, None) => {}
            (Meaning::Scroll(offset), Some(scrolling)) => scrolling.drag_to(offset),
            (Meaning::Fling, Some(scrolling)) => scrolling.fling(),
            (Meaning::Hold(control), _) => self.deliver(Event::Action(control)),
            (Meaning::Release(control), _) => self.deliver(Event::Release(control)),
            (Meaning::Click(ActionId::Move(way)), _) => self.move_choice(way),
            (Meaning::Click(action), _) => self.perform(action),
            (Meaning::Gesture(Gesture::Swipe { way, is_repeat, .. }), _)
                if swipes != Swipes::Own =>
            {
                if swipes == Swipes::TurnPages && !is_repeat && way.delta().1 == 0 {
                    self.move_choice(way.opposite());
                }
            }
            (Meaning::Gesture(gesture), _) => self.deliver(Event::Gesture(gesture)),
        }
    }
}
