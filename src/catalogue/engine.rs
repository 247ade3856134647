//! A game's rules joined to its view, judge and pilots, behind one interface that knows no game.

use std::any::Any;

use super::retelling::Retelling;
use super::{Deed, Judge};
use crate::audio::{Cue, Music, Tune};
use crate::core::{
    Fields, Input, Options, PilotName, Pilots, Rules, Seat, Seed, Setup, Summary, Ticks,
};
use crate::gfx::DrawList;
use crate::ui::booth::Panels;
use crate::ui::{Ending, MenuPlace, View, ViewContext};

/// Methods with the names of those in [`Rules`] and [`View`] pass the call on.
pub trait Engine: Any + Send {
    fn summary(&self) -> Summary;
    fn figures(&self) -> Fields;
    fn is_waiting(&self) -> bool;
    fn is_resting(&self) -> bool;
    fn is_in_lobby(&self) -> bool;
    fn slider(&self, seat: Seat) -> Option<i32>;
    fn crashes_of(&self, seat: Seat) -> Option<u32>;
    fn level(&self) -> usize;
    fn input(&mut self, input: Input);
    fn follow_options(&mut self, options: &Options);

    /// Advances one tick. With no `cues` to add to, nobody is watching and the view is left behind.
    fn tick(&mut self, cues: Option<&mut Vec<Cue>>);

    /// What the last tick did to earn a reward.
    fn deeds(&self) -> &[Deed];

    /// How many things happened in the last tick.
    fn event_count(&self) -> usize;

    /// Advances a guess at a shared board from this tick. The view waits for [`Self::show_guess`].
    fn guess_tick(&mut self, from: Ticks);

    /// Takes note of the tick that the real game, of which this is a guess, has just played.
    fn note_confirmed(&mut self, real: &dyn Engine, from: Ticks);

    /// Moves the view on by a tick, and tells it what it has not yet been told.
    /// With no `cues` to add to, nobody is watching and that is forgotten.
    fn show_guess(&mut self, cues: Option<&mut Vec<Cue>>);

    /// The same game at the same tick, with a fresh view and no pilots.
    fn fork(&self) -> Box<dyn Engine>;

    /// Starts the rules afresh. The view goes on, so nothing on screen jumps.
    fn restart(&mut self, setup: &Setup, seed: Seed);

    /// Puts the rules back as they are in a fork of this engine. The view goes on.
    fn return_to(&mut self, fork: &dyn Engine);

    /// Gives a pilot to each seat that no person takes, and `autopilot` to the player's own.
    fn seat_pilots(&mut self, setup: &Setup, autopilot: Option<PilotName>, seed: Seed);

    /// Sends away the pilots of all but these seats.
    fn keep_pilots(&mut self, seats: &[Seat]);

    /// Appends what the pilots press before the next tick.
    fn ask_pilots(&mut self, inputs: &mut Vec<Input>);

    /// Draws the field in its booth, once `add_to` has added the scene's own panels.
    fn draw(&self, context: &ViewContext, list: &mut DrawList, add_to: &dyn Fn(&mut Panels));
    /// Draws the field alone, in its own coordinates.
    fn draw_field(&self, context: &ViewContext, list: &mut DrawList);
    fn menu(&self) -> Option<MenuPlace>;

    fn has_field(&self) -> bool {
        self.menu() != Some(MenuPlace::InPlaceOfTheField)
    }

    fn draw_ghost(&self, list: &mut DrawList);
    fn ending(&self) -> Ending;

    /// `usual` is the booth's tune.
    fn music(&self, usual: Tune) -> Music;

    fn rules(&self) -> &dyn Any;
}

type NewRules<R> = fn(&Setup, Seed) -> R;
type NewPilots<R> = fn(&Setup, Option<PilotName>, Seed) -> Pilots<R>;

/// What a game's `start` calls, with its own types and constructors.
pub fn assemble<R: Rules, V: View<R>, J: Judge<R>>(
    new_rules: NewRules<R>,
    new_pilots: NewPilots<R>,
    setup: &Setup,
    seed: Seed,
) -> Box<dyn Engine> {
    Box::new(Parts {
        rules: new_rules(setup, seed),
        has_own_levels: setup.has_own_levels(),
        view: V::default(),
        judge: J::default(),
        deeds: Vec::new(),
        pilots: Vec::new(),
        events: Vec::new(),
        retelling: Retelling::default(),
        new_rules,
        new_pilots,
    })
}

struct Parts<R: Rules, V, J> {
    rules: R,
    has_own_levels: bool,
    view: V,
    judge: J,
    deeds: Vec<Deed>,
    pilots: Pilots<R>,
    events: Vec<R::Event>,
    retelling: Retelling<R::Event>,
    new_rules: NewRules<R>,
    new_pilots: NewPilots<R>,
}

impl<R: Rules, V: View<R>, J: Judge<R>> Engine for Parts<R, V, J> {
    fn summary(&self) -> Summary {
        self.rules.summary()
    }

    fn figures(&self) -> Fields {
        self.rules.figures()
    }

    fn is_waiting(&self) -> bool {
        self.rules.is_waiting()
    }

    fn is_resting(&self) -> bool {
        self.rules.is_resting()
    }

    fn is_in_lobby(&self) -> bool {
        self.rules.is_in_lobby()
    }

    fn slider(&self, seat: Seat) -> Option<i32> {
        self.rules.slider(seat)
    }

    fn crashes_of(&self, seat: Seat) -> Option<u32> {
        self.rules.crashes_of(seat)
    }

    fn level(&self) -> usize {
        self.rules.level()
    }

    fn input(&mut self, input: Input) {
        self.rules.input(input);
    }

    fn follow_options(&mut self, options: &Options) {
        self.rules.follow_options(options);
    }

    fn tick(&mut self, cues: Option<&mut Vec<Cue>>) {
        self.events.clear();
        self.rules.tick(&mut self.events);
        self.deeds.clear();
        self.judge.watch(&self.rules, &self.events, &mut self.deeds);
        if let Some(cues) = cues {
            self.view.react(&self.rules, &self.events, cues);
        }
    }

    fn deeds(&self) -> &[Deed] {
        &self.deeds
    }

    fn event_count(&self) -> usize {
        self.events.len()
    }

    fn guess_tick(&mut self, from: Ticks) {
        self.events.clear();
        self.rules.guess_tick(&mut self.events);
        self.retelling.hear_guessed(from, &self.events);
    }

    fn note_confirmed(&mut self, real: &dyn Engine, from: Ticks) {
        let real: &Self = (real as &dyn Any).downcast_ref().expect("a guess has the same parts");
        self.retelling.hear_confirmed(from, &real.events);
    }

    fn show_guess(&mut self, cues: Option<&mut Vec<Cue>>) {
        if let Some(cues) = cues {
            self.view.react(&self.rules, &self.retelling.news, cues);
        }
        self.retelling.news.clear();
    }

    fn fork(&self) -> Box<dyn Engine> {
        let (rules, judge) = (self.rules.clone(), self.judge.clone());
        let (view, deeds, pilots, events, retelling) = Default::default();
        Box::new(Self { rules, view, judge, deeds, pilots, events, retelling, ..*self })
    }

    fn restart(&mut self, setup: &Setup, seed: Seed) {
        (self.rules, self.judge) = ((self.new_rules)(setup, seed), J::default());
    }

    fn return_to(&mut self, fork: &dyn Engine) {
        self.rules.clone_from(fork.rules().downcast_ref().expect("a fork has the same rules"));
        self.retelling.guess_again();
    }

    fn seat_pilots(&mut self, setup: &Setup, autopilot: Option<PilotName>, seed: Seed) {
        self.pilots = (self.new_pilots)(setup, autopilot, seed);
    }

    fn keep_pilots(&mut self, seats: &[Seat]) {
        self.pilots.retain(|pilot| seats.contains(&pilot.seat()));
    }

    fn ask_pilots(&mut self, inputs: &mut Vec<Input>) {
        for pilot in &mut self.pilots {
            pilot.act(&self.rules, inputs);
        }
    }

    fn draw(&self, context: &ViewContext, list: &mut DrawList, add_to: &dyn Fn(&mut Panels)) {
        let context = &ViewContext { has_own_levels: self.has_own_levels, ..context.clone() };
        let mut panels = self.view.panels(&self.rules, context);
        add_to(&mut panels);
        panels.draw(list, self.view.age(), |list| self.draw_field(context, list));
    }

    fn draw_field(&self, context: &ViewContext, list: &mut DrawList) {
        self.view.draw_field(&self.rules, context, list);
    }

    fn menu(&self) -> Option<MenuPlace> {
        self.view.menu(&self.rules)
    }

    fn draw_ghost(&self, list: &mut DrawList) {
        V::draw_ghost(&self.rules, list);
    }

    fn ending(&self) -> Ending {
        self.view.ending(&self.rules)
    }

    fn music(&self, usual: Tune) -> Music {
        let Self { view, rules, .. } = self;
        let music = Music::of(view.tune(rules).unwrap_or(usual)).at(view.intensity(rules));
        Music { hurried: view.is_urgent(rules), ..music }
    }

    fn rules(&self) -> &dyn Any {
        &self.rules
    }
}
