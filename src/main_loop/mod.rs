//! The body of the loop: run the ticks that are due, hand over the events, and draw if it is time.
//!
//! It never waits. A platform calls [`MainLoop::turn`] when an event comes or the wait is over.

mod pacer;

use std::time::Duration;

use anyhow::Result;

use self::pacer::{Due, Pacer};
use crate::audio::{Ambience, Cue};
use crate::core::Ticks;
use crate::gfx::{Canvas, DrawList, Point};
use crate::keys::{Layout, PadChange, PadEvent};
use crate::scenes::{Arcade, Event, Opening, Phase, Pointer, Request, hand_over_screenshot};

const RESTFUL_FRAME: Duration = Duration::from_millis(73);
const HIDDEN_FRAME: Duration = Duration::from_millis(250);
/// Laying out the panels costs more than drawing the field. So in play, while no input comes, they
/// are kept for this long, which at 60 frames a second covers the next two.
const PANELS_LAST: Duration = Duration::from_millis(42);
const SCREENSHOT_SCALE: usize = 2;

/// A platform's screen, speaker and clocks.
pub trait Frontend {
    fn now(&self) -> Clocks;
    /// How long a frame lasts on this display.
    fn frame_time(&self) -> Duration;
    fn is_hidden(&self) -> bool;
    /// The window's size, in its own units.
    fn room(&self) -> Point;
    /// Brings the window into line with the settings and the scene.
    fn follow(&mut self, arcade: &Arcade) -> Result<()>;
    /// Holds the screensaver off, or lets it come.
    fn keep_awake(&mut self, wanted: bool);
    fn show(&mut self, arcade: &Arcade, list: &DrawList) -> Result<()>;
    /// Gives the answer, if the request has one and it is ready at once.
    fn serve(&mut self, request: Request) -> Result<Option<Incoming>>;
    fn play(&mut self, ambience: Ambience, cues: Vec<Cue>);
    /// Repeats a notice where a terminal or a console would show it.
    fn warn(&self, warning: &str);
}

/// Two clocks, each from any start.
#[derive(Clone, Copy)]
pub struct Clocks {
    /// A clock that never goes back.
    pub steady: Duration,
    /// A clock that also runs while a laptop sleeps.
    pub wall: Duration,
}

/// What has happened outside since the last turn.
pub enum Incoming {
    Event(Event),
    Pointer(Pointer),
    Pad(PadEvent),
    /// A dropped file, or a link.
    Received(Opening),
    Pasted(String),
    /// What the arcade asked to have copied is on the clipboard.
    Copied,
    /// A browser's Back.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Back,
    Layout(Layout),
    /// Another copy of the game may have saved something.
    OutsideSave,
}

impl Incoming {
    /// Whether the player waits for its answer.
    fn is_press(&self) -> bool {
        match self {
            Self::Event(event) => {
                matches!(
                    event,
                    Event::KeyDown(_) | Event::Action(_) | Event::Text(_) | Event::Erase
                )
            }
            Self::Received(_) | Self::Back => true,
            Self::Pad(event) => matches!(event.change, PadChange::Down(_)),
            Self::Pointer(pointer) => pointer.phase != Phase::Move,
            _ => false,
        }
    }

    fn give_to(self, arcade: &mut Arcade) {
        match self {
            Self::Event(event) => arcade.handle_event(event),
            Self::Pointer(pointer) => arcade.point(pointer),
            Self::Pad(event) => arcade.take_pad(event),
            Self::Received(opening) => arcade.receive(opening),
            Self::Pasted(text) => arcade.paste(text),
            Self::Layout(layout) => arcade.set_layout(layout),
            Self::Copied => arcade.context().note_copied(),
            Self::Back => arcade.go_back(),
            Self::OutsideSave => arcade.note_outside_save(),
        }
    }
}

pub struct MainLoop {
    pacer: Pacer,
    last_turn: Clocks,
    /// When the next frame is due, by the steady clock.
    next_frame: Duration,
    /// The last frame, and the time until which its panels will do.
    shown: Option<(DrawList, Duration)>,
}

impl MainLoop {
    pub fn new(now: Clocks) -> Self {
        Self { pacer: Pacer::default(), last_turn: now, next_frame: now.steady, shown: None }
    }

    /// How long the platform may wait for an event before the next turn.
    pub fn wait(&self, now: Clocks) -> Duration {
        self.next_frame.saturating_sub(now.steady)
    }

    /// Runs one turn of the loop, and says whether it drew a frame.
    pub fn turn(
        &mut self,
        arcade: &mut Arcade,
        frontend: &mut impl Frontend,
        incoming: Vec<Incoming>,
    ) -> Result<bool> {
        // Time first, so that each key acts in the tick in which it was pressed.
        self.catch_up(arcade, frontend.now());
        arcade.exchange(self.last_turn.steady);
        let has_news = !incoming.is_empty();
        let pressed = incoming.iter().any(Incoming::is_press);
        if incoming.iter().any(|it| !matches!(it, Incoming::Event(Event::KeyRepeat(_)))) {
            self.shown = None;
        }
        for happening in incoming {
            happening.give_to(arcade);
        }
        for request in arcade.take_requests() {
            if let Some(Some(answer)) = arcade.context().or_refuse(frontend.serve(request)) {
                answer.give_to(arcade);
            }
        }
        if pressed {
            run_ticks(self.pacer.borrow(), arcade);
        }
        if has_news {
            arcade.exchange(self.last_turn.steady);
        }
        if !arcade.is_open() {
            return Ok(false);
        }
        let (cues, now) = (arcade.take_cues(), frontend.now().steady);
        frontend.play(arcade.ambience(), cues);
        let is_due = now >= self.next_frame;
        if pressed || is_due {
            self.show(arcade, frontend, now)?;
            let interval = match (frontend.is_hidden(), arcade.is_restful()) {
                (true, _) => HIDDEN_FRAME,
                (false, true) => RESTFUL_FRAME,
                (false, false) => frontend.frame_time(),
            };
            // A key's frame is an extra one, and does not put the next off.
            self.next_frame = if is_due {
                (self.next_frame + interval).max(now)
            } else {
                self.next_frame.min(now + interval)
            };
        }
        Ok(pressed || is_due)
    }

    fn show(
        &mut self,
        arcade: &mut Arcade,
        frontend: &mut impl Frontend,
        now: Duration,
    ) -> Result<()> {
        if let Some((list, until)) = &mut self.shown
            && now < *until
            && arcade.redraw_field(list)
        {
            return frontend.show(arcade, list);
        }
        self.shown = None;
        self.shown = draw_frame(arcade, frontend)?.map(|list| (list, now + PANELS_LAST));
        Ok(())
    }

    fn catch_up(&mut self, arcade: &mut Arcade, now: Clocks) {
        let last = std::mem::replace(&mut self.last_turn, now);
        match self.pacer.advance(now.steady - last.steady, now.wall.saturating_sub(last.wall)) {
            Due::Ticks(ticks) => run_ticks(ticks, arcade),
            Due::Stalled => arcade.handle_event(Event::Stalled),
        }
    }
}

fn run_ticks(ticks: Ticks, arcade: &mut Arcade) {
    for _ in 0..ticks.0 {
        arcade.update();
    }
}

/// Draws and shows a whole frame, and gives it. A window that is out of sight has none.
pub fn draw_frame(arcade: &mut Arcade, frontend: &mut impl Frontend) -> Result<Option<DrawList>> {
    let followed = frontend.follow(arcade);
    arcade.context().or_warn(followed);
    for warning in arcade.context().take_warnings() {
        frontend.warn(&warning);
    }
    frontend.keep_awake(arcade.is_watched() && !frontend.is_hidden());
    if frontend.is_hidden() {
        return Ok(None);
    }
    arcade.resize(frontend.room());
    let list = arcade.draw();
    if arcade.take_screenshot_request() {
        let png = Canvas::of(&list).to_png(arcade.palette(), SCREENSHOT_SCALE);
        hand_over_screenshot(png, arcade.context());
    }
    frontend.show(arcade, &list).map(|()| Some(list))
}
