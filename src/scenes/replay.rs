//! Watching a recording, with a timeline and the keys as they were pressed.

use std::sync::Arc;

use anyhow::Result;

use super::end_run::EndRunScene;
use super::menu::Press;
use super::pointer::Gesture;
use super::sharing::{COPY, begin_gif, copy_run, copy_shortcut};
use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::{Music, Sound};
use crate::catalogue::Game;
use crate::core::{Control, Direction, Ticks};
use crate::gfx::{Colour, DrawList, Point, Rect, SCREEN};
use crate::keys::Key;
use crate::runs::{Animation, Mark, Playback, Recording, RunPlan};
use crate::ui::ViewContext;
use crate::ui::hud::TopBar;
use crate::ui::widgets::{self, CAPTION, Hint};

/// Each speed's name, and the quarters of a tick that it plays in one.
const SPEEDS: [(&str, u32); 6] = [("1/4", 1), ("1/2", 2), ("1", 4), ("2", 8), ("4", 16), ("8", 32)];
const NORMAL_SPEED: usize = 2;
const SHORTEST_SEEK: Ticks = Ticks::seconds(3);
/// A seek crosses a long run in this many presses.
const SEEKS_ACROSS: u32 = 60;
/// A tap stays lit this long, or it could not be seen.
const KEY_GLOW: Ticks = Ticks::millis(120);
const TIMELINE: Rect = SCREEN.foot(4);
const TIMELINE_REACH: i32 = 10;
const GIF: Key = Key::letter('F');
const CONSOLE: Rect = Rect::new(3, 206, 63, 45);
const ARROWS: [(Direction, &str, Point); 4] = [
    (Direction::Left, "←", Point::new(14, 28)),
    (Direction::Right, "→", Point::new(38, 28)),
    (Direction::Up, "↑", Point::new(26, 15)),
    (Direction::Down, "↓", Point::new(26, 28)),
];
const BUTTON_PLACES: [Point; 2] = [Point::new(4, 15), Point::new(34, 15)];

pub struct ReplayScene {
    playback: Playback,
    paused: bool,
    speed: usize,
    /// Quarters of a tick that are earned and not yet played.
    credit: u32,
    /// Whether the pointer has hold of the timeline.
    is_scrubbing: bool,
}

impl ReplayScene {
    pub const WATCH: Key = Key::letter('V');
    pub const RACE: Key = Key::letter('G');

    pub fn new(recording: Arc<Recording>) -> Result<Self> {
        Playback::open(recording).map(Self::of)
    }

    pub fn of(playback: Playback) -> Self {
        Self { playback, paused: false, speed: NORMAL_SPEED, credit: 0, is_scrubbing: false }
    }

    fn follow_gesture(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Press(_, at) if TIMELINE.distance_to(at) <= TIMELINE_REACH => {
                self.is_scrubbing = true;
                self.follow_gesture(Gesture::Move(at));
            }
            Gesture::Move(at) if self.is_scrubbing => {
                let length = u64::from(self.playback.recording().total_ticks.0);
                let across = at.x.clamp(0, TIMELINE.w - 1) as u64;
                self.playback.seek(Ticks((length * across / (TIMELINE.w - 1) as u64) as u32));
            }
            Gesture::Lift => self.is_scrubbing = false,
            _ => {}
        }
    }

    /// What the keys for watching and racing a recording lead to.
    pub fn answer(key: Key, recording: Arc<Recording>, context: &mut Context) -> Transition {
        let scene = Self::new(Arc::clone(&recording));
        match context.or_refuse(scene) {
            Some(_) if key == Self::RACE => {
                EndRunScene::before_new_run(RunPlan::race(recording), context)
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
        let controls = &self.playback.recording().game.controls;
        let arrows = ARROWS.into_iter().filter(|(way, ..)| controls.directions.contains(way));
        let arrows = arrows.map(|(way, name, at)| (Control::Steer(way), name, at));
        // The buttons take the top row where no arrow does.
        let has_room = !controls.directions.contains(&Direction::Up);
        let buttons = controls.buttons.iter().zip(BUTTON_PLACES).filter(|_| has_room);
        let buttons =
            buttons.map(|(&(key, name), at)| (Control::Press(key.button), name.english(), at));
        for (control, name, at) in arrows.chain(buttons) {
            widgets::keycap_in(list, CONSOLE.corner() + at, name, pressed.contains(&control));
        }
    }
}

/// A flag for a level, and a cross for a life.
fn draw_mark(list: &mut DrawList, foot: Point, mark: Mark) {
    let sign = Rect::around(foot.moved(0, -4), 7, 7);
    list.rounded(sign, Colour::Ink);
    match mark {
        Mark::LevelCleared => {
            list.fill(sign.inset(1, 1).row(0, 3), Colour::Lime);
            list.fill(sign.column(1, 1).below(1), Colour::White);
        }
        Mark::LifeLost => {
            list.rounded(sign.inset(-1, -1), Colour::Ink);
            list.rounded(sign, Colour::Crimson);
            for side in [-2, 2] {
                list.line(
                    sign.centre().moved(side, -2),
                    sign.centre().moved(-side, 2),
                    Colour::White,
                );
            }
        }
    }
}

impl Scene for ReplayScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        let (now, length) = (self.playback.position(), self.playback.recording().total_ticks);
        let leap = SHORTEST_SEEK.max(Ticks(length.0 / SEEKS_ACROSS));
        if let Event::Gesture(gesture) = event {
            self.follow_gesture(gesture);
        }
        match Press::of(event) {
            Some(Press::Other(COPY)) => {
                copy_run(self.playback.recording(), context);
                return Transition::Stay;
            }
            Some(Press::Other(GIF)) => {
                let length = Ticks::seconds(Animation::USUAL_SECONDS);
                begin_gif(Animation::leading_to(&self.playback, now, length), context);
            }
            Some(Press::Back) => {
                context.play_sound(Sound::MenuBack);
                return Transition::Pop;
            }
            Some(Press::Other(Self::RACE)) => {
                let plan = RunPlan::race(Arc::clone(self.playback.recording()));
                return EndRunScene::before_new_run(plan, context);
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
        context.play_sound(Sound::MenuMove);
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        let speed = if self.playback.is_at_end() { NORMAL_SPEED } else { self.speed };
        self.credit += if self.paused || self.is_scrubbing { 0 } else { SPEEDS[speed].1 };
        for _ in 0..self.credit / 4 {
            self.playback.tick(&mut context.cues);
        }
        self.credit %= 4;
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let keys = vec![
            Hint::new(
                [Key::ENTER],
                if self.paused || self.playback.is_at_end() { "Play" } else { "Pause" },
            ),
            Hint::new([Key::LEFT, Key::RIGHT], "Seek"),
            Hint::new([Key::UP, Key::DOWN], "Speed"),
            context.hint(Self::RACE, "Race it"),
            context.hint(COPY, "Copy"),
            context.hint(GIF, "GIF"),
            Hint::new([Key::ESCAPE], "Back"),
        ];
        // Run at several times its speed, a game's flashes would pass the safe rate.
        let fast_forward = self.speed > NORMAL_SPEED;
        let reduced_motion = context.settings().reduced_motion || fast_forward;
        let view = ViewContext {
            reduced_motion,
            fast_forward,
            watching_keys: Some(keys),
            ..context.view()
        };
        self.playback.run().engine().draw(&view, list);
        self.draw_console(list);

        let played =
            self.playback.position().share(self.playback.recording().total_ticks, TIMELINE.w - 3);
        list.fill(TIMELINE, Colour::Ink);
        widgets::bar(list, TIMELINE.row(1, 3), played, Colour::Gold);
        for &(tick, mark) in self.playback.marks() {
            let x = tick.share(self.playback.recording().total_ticks, TIMELINE.w - 3) + 1;
            draw_mark(list, Point::new(x.clamp(4, TIMELINE.w - 5), TIMELINE.y), mark);
        }
        list.fill(TIMELINE.column(played, 3).row(-2, 6), Colour::White);
    }

    fn behaviour(&self) -> Behaviour {
        let run = self.playback.run();
        let tune = Music { hurried: false, ..run.engine().music(run.game().booth.tune) };
        Behaviour {
            title: Some("Replay"),
            letters: &[Self::RACE, COPY, GIF],
            shortcuts: Some(copy_shortcut),
            takes_swipes: true,
            watched: !self.paused && !self.playback.is_at_end(),
            music: Some(Music { ducked: self.paused, ..tune }),
            ..Behaviour::default()
        }
    }

    fn game(&self) -> Option<&'static Game> {
        Some(self.playback.recording().game)
    }

    fn top_bar(&self) -> Option<TopBar> {
        Some(self.playback.run().top_bar(None))
    }
}
