//! A run in progress: keys become input, and time becomes ticks.

use super::booths::booth;
use super::game_over::{Finish, GameOverScene};
use super::pause::PauseScene;
use super::run::{self, Run};
use super::{Context, Event, Manner, Scene, Transition};
use crate::audio::{Music, Sound};
use crate::games::{Button, GameId, Input, Seed, Setup, Ticks};
use crate::gfx::{DrawList, Rect};
use crate::keys::{Action, Key};
use crate::store::{Speed, TableId};
use crate::view::widgets::{self, HEADING};
use crate::view::{FIELD, Look, words};

const COUNTDOWN_BEAT: Ticks = Ticks::millis(400);
const COUNTDOWN: Ticks = Ticks(3 * COUNTDOWN_BEAT.0);

/// What to play.
#[derive(Clone, Debug)]
pub struct Ticket {
    pub setup: Setup,
    /// `None` for a new one each time.
    pub seed: Option<Seed>,
}

impl Ticket {
    pub fn new(setup: Setup) -> Self {
        Self { setup, seed: None }
    }
}

pub struct PlayScene {
    ticket: Ticket,
    game: GameId,
    seed: Seed,
    run: Box<dyn Run>,
    /// The keys that are down, with what each stood for when it was pressed.
    held: Vec<(Key, Button)>,
    /// Until play goes on after a pause.
    countdown: Ticks,
    /// The percentage of a tick that a slowed game has earned.
    tick_credit: u32,
    slowest: Speed,
    over_for: Ticks,
    /// Whether the game-over scene has taken charge of the score.
    handed_over: bool,
}

impl PlayScene {
    pub fn new(ticket: Ticket, context: &mut Context) -> Self {
        let seed = ticket.seed.unwrap_or_else(|| Seed(rand::random()));
        context.game = ticket.setup.game();
        Self {
            run: run::start(ticket.setup.clone(), seed),
            game: context.game,
            ticket,
            seed,
            held: Vec::new(),
            countdown: Ticks::ZERO,
            tick_credit: 0,
            slowest: Speed::Full,
            over_for: Ticks::ZERO,
            handed_over: false,
        }
    }

    fn is_over(&self) -> bool {
        self.run.standing().summary().is_over()
    }

    fn table(&self, context: &Context) -> TableId {
        let mut variant = self.run.standing().variant();
        let speed =
            if self.is_over() { self.slowest } else { self.slowest.min(context.settings.speed) };
        if speed != Speed::Full {
            variant += &format!("+{}%", speed.percent());
        }
        TableId { game: self.game, variant }
    }

    /// The ticket for another go, with the options as the player has left them.
    fn next_ticket(&self, context: &mut Context) -> Ticket {
        let setup = self.run.standing().setup();
        context.remember(&setup);
        Ticket { setup, ..self.ticket.clone() }
    }

    fn press(&mut self, key: Key, button: Button) {
        // During the countdown the player may get ready to steer, and no more.
        if self.countdown == Ticks::ZERO || matches!(button, Button::Steer(_)) {
            self.held.retain(|&(held, _)| held != key);
            self.held.push((key, button));
            self.run.input(Input::Down(button));
        }
    }

    /// A button stays down while either of its keys does.
    fn let_go(&mut self, key: Key) {
        let Some(index) = self.held.iter().position(|&(held, _)| held == key) else { return };
        let (_, button) = self.held.remove(index);
        if self.held.iter().all(|&(_, other)| other != button) {
            self.run.input(Input::Up(button));
        }
    }

    /// Lets go of every key, as their releases will go to another scene or another window.
    fn pause(&mut self, context: &mut Context, asks_to_quit: bool) -> Transition {
        for (_, button) in std::mem::take(&mut self.held) {
            self.run.input(Input::Up(button));
        }
        self.countdown = if self.run.standing().is_waiting() { Ticks::ZERO } else { COUNTDOWN };
        context.play(Sound::Pause);
        Transition::push(PauseScene::new(self.next_ticket(context), asks_to_quit))
    }

    fn game_over(&mut self, context: &mut Context) -> GameOverScene {
        self.handed_over = true;
        let finish = Finish {
            table: self.table(context),
            seed: self.seed,
            summary: self.run.standing().summary(),
            ending: self.run.ending(),
            ranked: self.ticket.setup.is_ranked(),
        };
        GameOverScene::new(finish, self.next_ticket(context), context)
    }
}

impl Scene for PlayScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        if self.is_over() {
            if event == Event::Closing && !self.handed_over {
                return self.game_over(context).handle_event(event, context);
            }
            return Transition::Stay;
        }
        let bound = |key| context.settings.keys.action(key);
        match event {
            Event::KeyDown(Key::ESCAPE) | Event::FocusLost => return self.pause(context, false),
            Event::Stalled if !self.run.standing().is_waiting() => {
                return self.pause(context, false);
            }
            Event::KeyDown(key) => match bound(key).map(Action::button) {
                Some(Some(button)) => self.press(key, button),
                Some(None) => return self.pause(context, true),
                None => {}
            },
            Event::KeyUp(key) => self.let_go(key),
            Event::KeyRepeat(_) | Event::Stalled | Event::Closing => {}
        }
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        if self.countdown > Ticks::ZERO {
            if self.countdown.0.is_multiple_of(COUNTDOWN_BEAT.0) {
                context.play(Sound::Countdown);
            }
            self.countdown.count_down();
            return Transition::Stay;
        }
        let speed = if self.is_over() { Speed::Full } else { context.settings.speed };
        self.tick_credit += speed.percent();
        if self.tick_credit < 100 {
            return Transition::Stay;
        }
        self.tick_credit -= 100;
        if !self.run.standing().is_waiting() {
            self.slowest = self.slowest.min(speed);
        }
        self.run.tick(&mut context.cues);
        context.note_score(self.run.standing().summary().score);

        if self.is_over() {
            self.over_for.advance();
            if self.over_for >= self.run.ending().hold {
                return Transition::push(self.game_over(context));
            }
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let best =
            context.book().table(&self.table(context)).and_then(|table| table.entries.first());
        let look = Look {
            reduced_motion: context.settings.reduced_motion,
            bindings: &context.settings.keys,
            layout: &context.layout,
            record: best.map(|entry| words::result(self.game, &entry.summary)),
            prompting: !list.is_dimming(),
        };
        self.run.draw(&look, list);
        if self.countdown > Ticks::ZERO && look.prompting {
            let badge = Rect::around(FIELD.centre().moved(0, -84), 26, 24);
            widgets::plaque(list, badge);
            list.text(
                badge,
                HEADING.centred(),
                &self.countdown.0.div_ceil(COUNTDOWN_BEAT.0).to_string(),
            );
        }
    }

    fn manner(&self) -> Manner {
        let (booth, standing) = (booth(self.game), self.run.standing());
        let music = Music { hurried: self.run.is_urgent(), ..Music::of(booth.tune) };
        Manner {
            title: Some(booth.name),
            live: !standing.is_waiting(),
            run: Some(standing.summary()),
            music: Some(if self.is_over() { Music::default() } else { music }),
            ..Manner::default()
        }
    }
}
