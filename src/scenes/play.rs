//! A run in progress: keys become input, and time becomes ticks.

use std::sync::Arc;

use anyhow::{Context as _, Result};

use super::booths::booth;
use super::game_over::GameOverScene;
use super::pause::PauseScene;
use super::{Context, Event, Manner, Scene, Ticket, Transition};
use crate::audio::{Music, Sound};
use crate::games::{Button, Input, Seed, Ticks, levels};
use crate::gfx::DrawList;
use crate::keys::{Action, Key};
use crate::runs::{Ghost, Skill, Take};
use crate::store::{Origin, Recording, Speed};
use crate::view::hud::{self, Headline};
use crate::view::widgets::Hint;
use crate::view::{FIELD, Look, words};

const COUNTDOWN_BEAT: Ticks = Ticks::millis(400);
const COUNTDOWN: Ticks = Ticks(3 * COUNTDOWN_BEAT.0);
/// The most play that a kill can cost, apart from the write that was under way.
const AUTOSAVE_INTERVAL: Ticks = Ticks::seconds(1);

pub struct PlayScene {
    ticket: Ticket,
    take: Take,
    ghost: Option<Ghost>,
    /// The keys that are down, with what each stood for when it was pressed.
    held: Vec<(Key, Button)>,
    /// Until play goes on after a pause.
    countdown: Ticks,
    /// The percentage of a tick that a slowed game has earned.
    tick_credit: u32,
    until_autosave: Ticks,
    over_for: Ticks,
    /// A resumed run opens under the pause menu.
    owes_pause: bool,
    /// Whether the game-over scene has taken charge of the run.
    handed_over: bool,
}

impl PlayScene {
    pub fn new(ticket: Ticket, context: &mut Context) -> Self {
        let seed = ticket.seed.unwrap_or_else(|| Seed(rand::random()));
        let pilot = (ticket.origin == Origin::Autopilot).then_some(Skill::Expert);
        let take = Take::new(ticket.setup.clone(), seed, ticket.origin, pilot);
        Self::of(ticket, take, context)
    }

    /// From a menu, where the player may have forgotten a suspended run of this game.
    pub fn chosen(ticket: Ticket, context: &mut Context) -> Self {
        if let Some(run) = context.keeper.suspended(ticket.setup.game()) {
            let time = words::clock(run.time);
            context.keeper.notices.remark(format!(
                "Once you start, this run replaces the one that you paused at {time}."
            ));
        }
        Self::new(ticket, context)
    }

    /// Another go, which skips any lobby: a rematch is one key.
    pub fn again(ticket: Ticket, context: &mut Context) -> Self {
        let mut scene = Self::new(ticket, context);
        if booth(context.game).has_lobby {
            scene.take.input(Input::Down(Button::Release));
            scene.take.input(Input::Up(Button::Release));
        }
        scene
    }

    pub fn resume(recording: Recording, context: &mut Context) -> Result<Self> {
        let seed = (recording.origin == Origin::Daily).then_some(recording.seed);
        let ticket =
            Ticket { seed, origin: recording.origin, ..Ticket::new(recording.setup.clone()) };
        let take = Take::resume(recording).context("the suspended run cannot go on")?;
        Ok(Self { owes_pause: !take.summary().is_over(), ..Self::of(ticket, take, context) })
    }

    fn of(ticket: Ticket, take: Take, context: &mut Context) -> Self {
        context.game = ticket.setup.game();
        context.note_score(take.summary().score);
        Self {
            ghost: ticket.ghost.clone().map(Ghost::new),
            ticket,
            take,
            held: Vec::new(),
            countdown: Ticks::ZERO,
            tick_credit: 0,
            until_autosave: AUTOSAVE_INTERVAL,
            over_for: Ticks::ZERO,
            owes_pause: false,
            handed_over: false,
        }
    }

    fn is_over(&self) -> bool {
        self.take.summary().is_over()
    }

    fn is_waiting(&self) -> bool {
        self.take.run().standing().is_waiting()
    }

    /// The ticket for another go, with the options as the player has left them.
    fn next_ticket(&self, context: &mut Context) -> Ticket {
        let setup = self.take.run().standing().setup();
        if !self.ticket.options_fixed() {
            context.remember(&setup);
        }
        Ticket { setup, ..self.ticket.clone() }
    }

    fn button_for(&self, action: Action) -> Option<Button> {
        let button = match action {
            Action::AlsoSteer(way) if self.take.run().standing().setup().has_two_players() => {
                Button::SteerSecond(way)
            }
            _ => action.button()?,
        };
        let allowed = match button {
            _ if self.ticket.origin == Origin::Autopilot => false,
            Button::Steer(_) | Button::SteerSecond(_) => true,
            // During the countdown the player may get ready to steer, and no more.
            _ if self.countdown > Ticks::ZERO => false,
            Button::Release | Button::Shoot => true,
            Button::Hard | Button::Wrap | Button::Obstacles => !self.ticket.options_fixed(),
        };
        allowed.then_some(button)
    }

    fn press(&mut self, key: Key, action: Action) {
        if let Some(button) = self.button_for(action) {
            self.held.retain(|&(held, _)| held != key);
            self.held.push((key, button));
            self.take.input(Input::Down(button));
        }
    }

    /// A button stays down while either of its keys does.
    fn let_go(&mut self, key: Key) {
        let Some(index) = self.held.iter().position(|&(held, _)| held == key) else { return };
        let (_, button) = self.held.remove(index);
        if self.held.iter().all(|&(_, other)| other != button) {
            self.take.input(Input::Up(button));
        }
    }

    /// Lets go of every key, as their releases will go to another scene or another window.
    fn pause(&mut self, context: &mut Context, asks_to_quit: bool) -> Transition {
        for (_, button) in std::mem::take(&mut self.held) {
            self.take.input(Input::Up(button));
        }
        self.suspend(context);
        self.countdown = if self.is_waiting() { Ticks::ZERO } else { COUNTDOWN };
        context.play(Sound::Pause);
        Transition::push(PauseScene::new(self.next_ticket(context), asks_to_quit))
    }

    /// A run that has not begun must not displace one that is suspended.
    fn suspend(&mut self, context: &mut Context) {
        self.until_autosave = AUTOSAVE_INTERVAL;
        if self.ticket.is_earnest() && self.take.summary().time > Ticks::ZERO {
            context.keeper.suspend(self.take.recording());
        }
    }

    fn game_over(&mut self, context: &mut Context) -> GameOverScene {
        self.handed_over = true;
        let again = self.next_ticket(context);
        GameOverScene::new(
            Arc::new(self.take.recording()),
            self.take.run().ending(),
            again,
            context,
        )
    }

    fn advance(&mut self, context: &mut Context) {
        let speed = if self.is_over() { Speed::Full } else { context.settings.speed };
        self.tick_credit += speed.percent();
        if self.tick_credit < 100 {
            return;
        }
        self.tick_credit -= 100;
        let before = self.take.summary();
        self.take.tick(Some(&mut context.cues));
        let after = self.take.summary();
        if let Some(ghost) = &mut self.ghost {
            ghost.keep_up_with(after.time);
        }
        if after.time > before.time {
            self.take.note_speed(speed);
            if self.until_autosave.count_down() || after.is_over() {
                self.suspend(context);
            }
        }
        if self.ticket.is_earnest() {
            context.note_score(after.score);
            self.note_progress(context);
        }
    }

    /// A run that began past the furthest level reached opens no more.
    fn note_progress(&self, context: &mut Context) {
        if let Some((set, first)) =
            self.ticket.setup.course().filter(|(set, _)| levels::is_built_in(set))
        {
            let level = self.take.run().standing().level_reached();
            if level > first && first <= context.keeper.progress().reached(context.game, set) {
                context.keeper.reach(context.game, set, level);
            }
        }
    }

    /// What the run counts for: the best saved result in its table, or why it has no table.
    fn stake(&self, context: &Context) -> (String, String) {
        let header = self.take.header();
        let speed = header.slowest.min(context.settings.speed);
        let table = header.table_for(self.take.run().standing().variant(), speed);
        let best = context.book().table(&table).and_then(|table| table.entries.first());
        let unranked = |why: &str| ("UNRANKED".into(), why.into());
        let caption = match (header.origin, speed) {
            (Origin::Autopilot, _) => return unranked("Autopilot"),
            _ if self.ticket.trial || !self.ticket.setup.is_ranked() => {
                return unranked("Practice");
            }
            (Origin::Daily, _) => "DAILY BEST".into(),
            (Origin::Player, Speed::Full) => "RECORD".into(),
            (Origin::Player, _) => format!("BEST {}%", speed.percent()),
        };
        (caption, best.map_or("-".into(), |entry| words::result(table.game, &entry.summary)))
    }
}

impl Scene for PlayScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        let action =
            if let Event::KeyDown(key) = event { context.settings.keys.action(key) } else { None };
        match (event, action) {
            (Event::KeyDown(Key::ESCAPE), _) | (_, Some(Action::Quit)) if self.ticket.trial => {
                return Transition::Pop;
            }
            (Event::Closing, _) if self.ticket.trial || self.handed_over => {}
            (Event::Closing, _) if self.is_over() => {
                return self.game_over(context).handle_event(event, context);
            }
            (Event::Closing, _) => self.suspend(context),
            _ if self.is_over() => {}
            (Event::KeyDown(key), _) if key.is_enter() && self.is_waiting() => {
                self.press(key, Action::Press(Button::Release))
            }
            (Event::KeyDown(Key::ESCAPE) | Event::FocusLost, _) => {
                return self.pause(context, false);
            }
            (Event::Stalled, _) if !self.is_waiting() => return self.pause(context, false),
            (_, Some(Action::Quit)) => return self.pause(context, true),
            (Event::KeyDown(key), Some(action)) => self.press(key, action),
            (Event::KeyUp(key), _) => self.let_go(key),
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        if std::mem::take(&mut self.owes_pause) {
            return self.pause(context, false);
        }
        if self.countdown > Ticks::ZERO {
            if self.countdown.0.is_multiple_of(COUNTDOWN_BEAT.0) {
                context.play(Sound::Countdown);
            }
            self.countdown.count_down();
            return Transition::Stay;
        }
        self.advance(context);
        if self.is_over() {
            self.over_for.advance();
            if self.over_for >= self.take.run().ending().hold {
                return if self.ticket.trial {
                    Transition::Pop
                } else {
                    Transition::push(self.game_over(context))
                };
            }
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let (in_front, watched) = (!list.is_dimming(), self.ticket.origin == Origin::Autopilot);
        let quit = context.hint(context.settings.keys.key(Action::Quit), "Quit");
        let look = Look {
            stake: Some(self.stake(context)),
            prompting: in_front && !watched,
            options_fixed: self.ticket.options_fixed(),
            leaving: self.ticket.trial.then(|| Hint::new(["Esc"], "Editor")),
            keys: watched.then(|| vec![Hint::new(["Esc"], "Pause"), quit]),
            ghost: &|list| self.ghost.iter().for_each(|ghost| ghost.draw(list)),
            ..Look::watching(&context.settings, &context.layout, Vec::new())
        };
        self.take.run().draw(&look, list);
        if self.countdown > Ticks::ZERO && in_front {
            hud::countdown(
                list,
                FIELD.centre().moved(0, 50),
                self.countdown.0.div_ceil(COUNTDOWN_BEAT.0),
            );
        }
    }

    fn manner(&self) -> Manner {
        let booth = booth(self.ticket.setup.game());
        let music = Music { hurried: self.take.run().is_urgent(), ..Music::of(booth.tune) };
        Manner {
            title: Some(booth.name),
            live: !self.is_waiting(),
            music: Some(if self.is_over() { Music::default() } else { music }),
            ..Manner::default()
        }
    }

    fn headline(&self) -> Option<Headline> {
        let summary = self.take.summary();
        let lead = self.ghost.as_ref().map(|ghost| ghost.lead_of(summary.score));
        Some(Headline::Run { game: self.ticket.setup.game(), summary, lead })
    }
}
