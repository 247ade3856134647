//! A game at some tick, with its options as the inputs so far have left them.

use super::Logbook;
use crate::audio::{Cue, Sound};
use crate::catalogue::{Engine, Game, GameOption, OptionKey};
use crate::core::{
    Control, Input, OptionName, Outcome, RunResult, Seat, Seed, Setup, Summary, Ticks,
};
use crate::ui::top_bar::TopBar;

pub struct Run {
    game: &'static Game,
    setup: Setup,
    seed: Seed,
    engine: Box<dyn Engine>,
    logbook: Logbook,
    /// The options that some of the run was played at the default of.
    once_at_default: Vec<&'static GameOption>,
    /// The play clock at the last change of an option.
    changed_at: Ticks,
    /// Changes since the last tick, each of which makes a sound.
    unheard_changes: usize,
}

impl Run {
    pub(super) fn new(game: &'static Game, setup: Setup, seed: Seed) -> Self {
        let engine = (game.start)(&setup, seed);
        Self {
            game,
            setup,
            seed,
            engine,
            logbook: Logbook::default(),
            once_at_default: Vec::new(),
            changed_at: Ticks::ZERO,
            unheard_changes: 0,
        }
    }

    /// A copy of the run at the same tick, with a fresh view and no pilots.
    pub(super) fn fork(&self) -> Self {
        let (setup, once_at_default) = (self.setup.clone(), self.once_at_default.clone());
        Self {
            setup,
            engine: self.engine.fork(),
            logbook: self.logbook.clone(),
            once_at_default,
            ..*self
        }
    }

    pub fn game(&self) -> &'static Game {
        self.game
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn engine(&self) -> &dyn Engine {
        self.engine.as_ref()
    }

    pub(super) fn engine_mut(&mut self) -> &mut dyn Engine {
        self.engine.as_mut()
    }

    pub fn logbook(&self) -> &Logbook {
        &self.logbook
    }

    pub fn summary(&self) -> Summary {
        self.engine.summary()
    }

    pub fn result(&self) -> RunResult {
        RunResult { summary: self.summary(), figures: self.engine.figures() }
    }

    /// How often a seat has crashed, which a game with no count for each seat gives for all alike.
    pub fn crashes_of(&self, seat: Seat) -> u32 {
        let shared = self.logbook.lives_lost + u32::from(self.summary().outcome == Outcome::Lost);
        self.engine.crashes_of(seat).unwrap_or(shared)
    }

    /// The top bar's part, with a lead over a ghost if there is one.
    pub fn top_bar(&self, lead: Option<i64>) -> TopBar {
        self.game.results.top_bar(self.summary(), lead)
    }

    /// The options whose keys work just now.
    pub fn open_options(&self) -> impl Iterator<Item = (&'static GameOption, OptionKey)> {
        let keyed = self.game.options.iter().filter_map(|option| Some((option, option.key?)));
        keyed.filter(|(_, key)| matches!(key, OptionKey::AnyTime(_)) || self.engine.is_in_lobby())
    }

    /// An option counts only if all of the run was played with it.
    pub fn table_words(&self) -> Vec<String> {
        let mut setup = self.setup.clone();
        for option in &self.once_at_default {
            option.reset(&mut setup.options);
        }
        self.game.table_words(&setup)
    }

    pub(super) fn input(&mut self, input: Input) {
        match input.control {
            Control::Change(name) if input.is_down && !self.summary().is_over() => {
                self.change(name)
            }
            Control::Change(_) => {}
            Control::Steer(_) | Control::Press(_) => self.engine.input(input),
        }
    }

    fn change(&mut self, name: OptionName) {
        let Some((option, key)) = self.open_options().find(|(option, _)| option.name == name)
        else {
            return;
        };
        let now = self.summary().time;
        if std::mem::replace(&mut self.changed_at, now) < now {
            let counts_as_default = |option: &&GameOption| {
                option.is_at_default(&self.setup.options)
                    || self.once_at_default.iter().any(|once| once.name == option.name)
            };
            self.once_at_default = self.game.options.iter().filter(counts_as_default).collect();
        }
        option.advance(&mut self.setup);
        match key {
            OptionKey::InLobby(_) => self.engine.restart(&self.setup, self.seed),
            OptionKey::AnyTime(_) => self.engine.follow_options(&self.setup.options),
        }
        self.unheard_changes += 1;
    }

    /// Advances one tick. With no `cues` to add to, nobody is watching and the view is left behind.
    pub(super) fn tick(&mut self, mut cues: Option<&mut Vec<Cue>>) {
        let changes = std::mem::take(&mut self.unheard_changes);
        if let Some(cues) = &mut cues {
            cues.extend(std::iter::repeat_n(Cue::from(Sound::Option), changes));
        }
        self.engine.tick(cues);
        self.logbook.follow(self.engine.as_ref());
    }
}
