//! Watching a recording, with a timeline and the keys as they were pressed.

use std::sync::Arc;

use anyhow::Result;

use super::booths::booth;
use super::menu::Press;
use super::play::PlayScene;
use super::{Context, Event, Manner, Scene, Ticket, Transition};
use crate::audio::{Music, Sound};
use crate::games::{Button, Direction, GameId, Ticks};
use crate::gfx::{Colour, DrawList, Rect, SCREEN};
use crate::keys::Key;
use crate::runs::Playback;
use crate::store::Recording;
use crate::view::Look;
use crate::view::hud::Headline;
use crate::view::widgets::{self, CAPTION, Hint};

/// Each speed's name, and the quarters of a tick that it plays in one.
const SPEEDS: [(&str, u32); 6] = [("1/4", 1), ("1/2", 2), ("1", 4), ("2", 8), ("4", 16), ("8", 32)];
const NORMAL_SPEED: usize = 2;
const SHORTEST_SEEK: Ticks = Ticks::seconds(3);
/// A seek crosses a long run in this many presses.
const SEEKS_ACROSS: u32 = 60;
/// A tap stays lit this long, or it could not be seen.
const KEY_GLOW: Ticks = Ticks::millis(120);
const TIMELINE: Rect = SCREEN.row(SCREEN.h - 4, 4);
const CONSOLE: Rect = Rect::new(3, 206, 63, 45);

pub struct ReplayScene {
    playback: Playback,
    paused: bool,
    speed: usize,
    /// Quarters of a tick that are earned and not yet played.
    credit: u32,
}

impl ReplayScene {
    pub const WATCH: Key = Key::at('V');
    pub const RACE: Key = Key::at('G');

    pub fn new(recording: Arc<Recording>, context: &mut Context) -> Result<Self> {
        let playback = Playback::open(recording)?;
        context.game = playback.recording().game();
        Ok(Self { playback, paused: false, speed: NORMAL_SPEED, credit: 0 })
    }

    /// What the keys for watching and racing a recording lead to.
    pub fn answer(key: Key, recording: Arc<Recording>, context: &mut Context) -> Transition {
        let scene = Self::new(Arc::clone(&recording), context);
        match context.or_refuse(scene) {
            Some(_) if key == Self::RACE => {
                Transition::replace(PlayScene::new(Ticket::race(recording), context))
            }
            Some(scene) => Transition::push(scene),
            None => Transition::Stay,
        }
    }

    fn draw_console(&self, list: &mut DrawList) {
        widgets::plaque(list, CONSOLE);
        let state = match (self.playback.is_at_end(), self.paused) {
            (true, _) => "THE END".into(),
            (false, true) => "PAUSED".into(),
            (false, false) => format!("SPEED {}×", SPEEDS[self.speed].0),
        };
        list.text(CONSOLE.row(3, 10), CAPTION.centred(), &state);

        let pressed = self.playback.pressed(KEY_GLOW);
        let mut key = |dx, dy, name, button| {
            widgets::keycap_in(
                list,
                CONSOLE.corner().moved(dx, dy),
                name,
                pressed.contains(&button),
            );
        };
        key(14, 28, "←", Button::Steer(Direction::Left));
        key(38, 28, "→", Button::Steer(Direction::Right));
        if self.playback.recording().game() == GameId::Bricks {
            key(4, 15, "Ball", Button::Release);
            key(34, 15, "Fire", Button::Shoot);
        } else {
            key(26, 15, "↑", Button::Steer(Direction::Up));
            key(26, 28, "↓", Button::Steer(Direction::Down));
        }
    }
}

impl Scene for ReplayScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        let (now, length) = (self.playback.position(), self.playback.recording().length);
        let leap = SHORTEST_SEEK.max(Ticks(length.0 / SEEKS_ACROSS));
        match Press::of(event) {
            Some(Press::Back) => {
                context.play(Sound::MenuBack);
                return Transition::Pop;
            }
            Some(Press::Other(Self::RACE)) => {
                let ticket = Ticket::race(Arc::clone(self.playback.recording()));
                return Transition::replace(PlayScene::new(ticket, context));
            }
            Some(Press::Choose) if self.playback.is_at_end() => {
                self.paused = false;
                self.playback.seek(Ticks::ZERO);
            }
            Some(Press::Choose) => self.paused ^= true,
            Some(Press::Move(Direction::Left)) => self.playback.seek(now - leap),
            Some(Press::Move(Direction::Right)) => self.playback.seek(now + leap),
            Some(Press::Move(Direction::Up)) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Some(Press::Move(Direction::Down)) => self.speed = self.speed.saturating_sub(1),
            Some(Press::Other(Key::HOME)) => self.playback.seek(Ticks::ZERO),
            Some(Press::Other(Key::END)) => self.playback.seek(length),
            _ => return Transition::Stay,
        }
        context.play(Sound::MenuMove);
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        let speed = if self.playback.is_at_end() { NORMAL_SPEED } else { self.speed };
        self.credit += if self.paused { 0 } else { SPEEDS[speed].1 };
        for _ in 0..self.credit / 4 {
            self.playback.tick(&mut context.cues);
        }
        self.credit %= 4;
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let keys = vec![
            Hint::new(
                ["Enter"],
                if self.paused || self.playback.is_at_end() { "Play" } else { "Pause" },
            ),
            Hint::new(["←", "→"], "Seek"),
            Hint::new(["↑", "↓"], "Speed"),
            Hint::new(["Home"], "Start"),
            context.hint(Self::RACE, "Race it"),
            Hint::new(["Esc"], "Back"),
        ];
        // Run at several times its speed, a game's flashes would pass the safe rate.
        let fast_forward = self.speed > NORMAL_SPEED;
        let reduced_motion = context.settings.reduced_motion || fast_forward;
        self.playback.run().draw(
            &Look {
                reduced_motion,
                fast_forward,
                ..Look::watching(&context.settings, &context.layout, keys)
            },
            list,
        );
        self.draw_console(list);

        let played =
            self.playback.position().share(self.playback.recording().length, TIMELINE.w - 3);
        list.fill(TIMELINE, Colour::Ink);
        widgets::bar(list, TIMELINE.row(1, 3), played, Colour::Gold);
        list.fill(TIMELINE.column(played, 3).row(-2, 6), Colour::White);
    }

    fn manner(&self) -> Manner {
        let music = Music {
            ducked: self.paused,
            ..Music::of(booth(self.playback.recording().game()).tune)
        };
        Manner { title: Some("Replay"), music: Some(music), ..Manner::default() }
    }

    fn headline(&self) -> Option<Headline> {
        let summary = self.playback.run().standing().summary();
        Some(Headline::Run { game: self.playback.recording().game(), summary, lead: None })
    }
}
