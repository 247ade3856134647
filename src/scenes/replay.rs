//! Watching a recording, with a timeline and the keys as they were pressed.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;

use super::end_run::EndRunScene;
use super::pointer::Gesture;
use super::sharing::{self, COPY_CODE};
use super::{Behaviour, Context, Event, Scene, Swipes, Transition, page};
use crate::audio::Music;
use crate::catalogue::Game;
use crate::core::{Control, Direction, Ticks};
use crate::gfx::{Colour, DrawList, Look, Point, Rect};
use crate::keys::{Action, ActionId, Key, Kind, Layout, Offer, PadButton};
use crate::runs::{Animation, Mark, Playback, Recording, RunPlan};
use crate::text::{Text, message, text};
use crate::ui::booth::{self, Panels};
use crate::ui::layout::{Node, column, flow, spacer};
use crate::ui::top_bar::TopBar;
use crate::ui::{ViewContext, plaques, prompt, widgets};

pub const WATCH: ActionId = ActionId::Own("watch");
pub const RACE: ActionId = ActionId::Own("race");
pub const RACE_KEY: Key = Key::letter('G');
const GIF: ActionId = ActionId::Own("gif");
const NEXT_SPEED: ActionId = ActionId::Own("speed");
const TO_START: ActionId = ActionId::Own("start");
const TO_END: ActionId = ActionId::Own("end");

/// Each speed's name, and the quarters of a tick that it plays in one.
const SPEEDS: [(&str, u32); 6] = [("1/4", 1), ("1/2", 2), ("1", 4), ("2", 8), ("4", 16), ("8", 32)];
const NORMAL_SPEED: usize = 2;
const SHORTEST_SEEK: Ticks = Ticks::seconds(3);
/// A seek crosses a long run in this many presses.
const SEEKS_ACROSS: u32 = 60;
/// A tap stays lit this long, or it could not be seen.
const KEY_GLOW: Ticks = Ticks::millis(120);
const TIMELINE_REACH: i32 = 10;

pub fn watch_action(label: Text) -> Action {
    Action::new(WATCH, Key::letter('V'), label).on_pad(&[PadButton::LeftShoulder])
}

pub fn race_action(label: Text) -> Action {
    Action::new(RACE, RACE_KEY, label).on_pad(&[PadButton::X])
}

/// What watching or racing a recording leads to, once it has been seen to play back.
pub fn watch_or_race(
    action: ActionId,
    recording: Arc<Recording>,
    context: &mut Context,
) -> Transition {
    let scene = ReplayScene::new(Arc::clone(&recording));
    match context.or_refuse(scene) {
        Some(_) if action == RACE => EndRunScene::before_new_run(RunPlan::race(recording), context),
        Some(scene) => Transition::push(scene),
        None => Transition::Stay,
    }
}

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
    pub fn new(recording: Arc<Recording>) -> Result<Self> {
        Playback::open(recording).map(Self::of)
    }

    pub fn of(playback: Playback) -> Self {
        Self { playback, paused: false, speed: NORMAL_SPEED, credit: 0, is_scrubbing: false }
    }

    /// The ticks that are worth watching, which leave out the wait before the first move.
    fn span(&self) -> Range<Ticks> {
        self.playback.beginning()..self.playback.recording().total_ticks
    }

    fn seek(&mut self, tick: Ticks) {
        self.playback.seek(tick.max(self.span().start));
    }

    /// A phone keeps the foot of its screen for its own gestures, so there it lies along the field.
    fn timeline(&self, look: Look) -> Rect {
        if look.is_roomy() && self.behaviour().has_field {
            booth::field_area(look)
        } else {
            look.area
        }
        .foot(4)
    }

    fn follow_gesture(&mut self, gesture: Gesture, look: Look) {
        let timeline = self.timeline(look);
        match gesture {
            Gesture::Press(_, at)
                if timeline.distance_to(at) <= TIMELINE_REACH.max(look.finger) =>
            {
                self.is_scrubbing = true;
                self.follow_gesture(Gesture::Move(at), look);
            }
            Gesture::Move(at) if self.is_scrubbing => {
                let (span, across) = (self.span(), (at.x - timeline.x).clamp(0, timeline.w - 1));
                let along = u64::from((span.end - span.start).0) * across as u64;
                self.seek(span.start + Ticks((along / (timeline.w - 1) as u64) as u32));
            }
            Gesture::Lift => self.is_scrubbing = false,
            _ => {}
        }
    }

    /// The replay's state, over the player's keys as they were pressed.
    fn console<'a>(&self, look: Look) -> Node<'a> {
        let state = match (self.playback.is_at_end(), self.paused) {
            (true, _) => text!("THE END"),
            (false, true) => text!("PAUSED"),
            (false, false) => text!("SPEED {speed}×", speed = Text::verbatim(SPEEDS[self.speed].0)),
        };
        let (pressed, controls) =
            (self.playback.pressed(KEY_GLOW), &self.playback.recording().game.controls);
        let ways = [Direction::Left, Direction::Up, Direction::Down, Direction::Right];
        let arrows = ways.into_iter().filter(|way| controls.directions.contains(way));
        let arrows =
            arrows.map(|way| (Control::Steer(way), Layout::default().name(Key::arrow(way))));
        let button =
            controls.main_button().map(|(key, _)| (Control::Press(key.button), "•".into()));
        let cap = |(control, name): (Control, String)| {
            prompt::keycap(look, &name, pressed.contains(&control))
        };
        plaques::plaque(state, flow(arrows.chain(button).map(cap)).gap(1).centred())
    }

    fn add_controls(&self, panels: &mut Panels, context: &Context, look: Look) {
        let mut actions = self.actions(context);
        panels.left.insert(0, self.console(look));
        if !look.is_roomy() {
            let keys = page::prompts_for(&actions, context);
            panels.right_foot = plaques::keys(look, &keys, keys.len());
            return;
        }
        if let Some(back) = actions.pop_if(|action| action.kind == Kind::Back && !look.is_tall()) {
            panels.corner = page::prompt_for(&back, context).node(look);
        }
        let buttons = page::prompts_for(&actions, context);
        if look.is_tall() && panels.menu.is_some() {
            // A game's menu leaves room for one button.
            panels.left[0] = page::prompt_for(&actions[0], context).node(look);
        } else if look.is_tall() {
            panels.left_foot = column([spacer(), prompt::prompts(look, &buttons)]).grow();
        } else {
            panels.right_foot = column(buttons.iter().map(|button| button.node(look))).gap(3);
        }
    }

    fn draw_timeline(&self, list: &mut DrawList) {
        let (timeline, span) = (self.timeline(list.look), self.span());
        let along = |tick: Ticks| (tick - span.start).share(span.end - span.start, timeline.w - 3);
        let played = along(self.playback.position());
        list.fill(timeline, Colour::Ink);
        widgets::bar(list, timeline.row(1, 3), played, Colour::Gold);
        for &(tick, mark) in self.playback.marks() {
            let x = (along(tick) + 1).clamp(4, timeline.w - 5);
            draw_mark(list, timeline.corner().moved(x, 0), mark);
        }
        list.fill(timeline.column(played, 3).row(-2, 6), Colour::White);
    }
}

/// Draws a flag for a level, and a cross for a life.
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
                let centre = sign.centre();
                list.line(centre.moved(side, -2), centre.moved(-side, 2), Colour::White);
            }
        }
    }
}

impl Scene for ReplayScene {
    fn actions(&self, context: &Context) -> Vec<Action> {
        let is_still = self.paused || self.playback.is_at_end();
        let main = Action::main(if is_still { text!("replay" => "Play") } else { text!("Pause") });
        let has_more = context.is_roomy() && !context.is_tall();
        let rest = if has_more { Offer::UnderMore } else { Offer::Prompt };
        let mut actions = vec![
            Action { kind: Kind::Ordinary, ..main },
            Action::arrows(&[Direction::Left, Direction::Right], text!("Seek")),
            Action::arrows(&[Direction::Up, Direction::Down], text!("Speed")),
            race_action(text!("Race it")).offered(rest),
            sharing::copy_action(text!("Copy")).offered(rest),
            Action::new(GIF, Key::letter('F'), text!("GIF"))
                .on_pad(&[PadButton::LeftShoulder])
                .offered(rest),
            Action::new(TO_START, Key::HOME, Text::NONE).offered(Offer::Shortcut),
            Action::new(TO_END, Key::END, Text::NONE).offered(Offer::Shortcut),
        ];
        if context.is_touch() {
            actions.insert(1, Action::keyless(NEXT_SPEED, text!("Speed")));
        }
        actions.extend(has_more.then(Action::more));
        actions.push(Action::back());
        actions
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        let (now, span) = (self.playback.position(), self.span());
        let leap = SHORTEST_SEEK.max(Ticks(span.end.0 / SEEKS_ACROSS));
        if let Event::Gesture(gesture) = event {
            self.follow_gesture(gesture, context.look(self.behaviour().has_field));
        }
        match event.action() {
            Some(COPY_CODE) => sharing::copy_run(self.playback.recording(), context),
            Some(GIF) => {
                let length = Ticks::seconds(Animation::USUAL_SECONDS);
                sharing::begin_gif(Animation::leading_to(&self.playback, now, length), context);
            }
            Some(ActionId::Back) => return Transition::Pop,
            Some(RACE) => {
                let plan = RunPlan::race(Arc::clone(self.playback.recording()));
                return EndRunScene::before_new_run(plan, context);
            }
            Some(ActionId::Choose) if self.playback.is_at_end() => {
                self.paused = false;
                self.seek(span.start);
            }
            Some(ActionId::Choose) => self.paused ^= true,
            Some(ActionId::Move(Direction::Left)) => self.seek(now - leap),
            Some(ActionId::Move(Direction::Right)) => self.seek(now + leap),
            Some(ActionId::Move(Direction::Up)) => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1)
            }
            Some(ActionId::Move(Direction::Down)) => self.speed = self.speed.saturating_sub(1),
            Some(NEXT_SPEED) => self.speed = (self.speed + 1) % SPEEDS.len(),
            Some(TO_START) => self.seek(span.start),
            Some(TO_END) => self.seek(span.end),
            _ => {}
        }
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
        // Run at several times its speed, a game's flashes would pass the safe rate.
        let (look, fast_forward) = (list.look, self.speed > NORMAL_SPEED);
        let reduced_motion = context.settings().reduced_motion || fast_forward;
        let view = ViewContext { reduced_motion, fast_forward, ..context.view(look) };
        self.playback
            .run()
            .engine()
            .draw(&view, list, &|panels| self.add_controls(panels, context, look));
        self.draw_timeline(list);
    }

    fn behaviour(&self) -> Behaviour {
        let run = self.playback.run();
        let tune = Music { hurried: false, ..run.engine().music(run.game().booth.tune) };
        Behaviour {
            title: Some(message!("Replay")),
            has_field: run.engine().has_field(),
            swipes: Swipes::Own,
            watched: !self.paused && !self.playback.is_at_end(),
            music: Some(Music { ducked: self.paused, ..tune }),
            ..Behaviour::PLAIN
        }
    }

    fn game(&self) -> Option<&'static Game> {
        Some(self.playback.recording().game)
    }

    fn top_bar(&self) -> Option<TopBar> {
        Some(self.playback.run().top_bar(None))
    }
}
