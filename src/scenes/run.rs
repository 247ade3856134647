//! A game joined to its view, behind one interface, so that the play scene knows no rules.

use crate::audio::Cue;
use crate::games::bricks::BricksGame;
use crate::games::snake::SnakeGame;
use crate::games::{Game, Input, Seed, Setup, Standing};
use crate::gfx::DrawList;
use crate::view::bricks::BricksView;
use crate::view::snake::SnakeView;
use crate::view::{Ending, Look, View};

pub trait Run {
    fn standing(&self) -> &dyn Standing;
    fn input(&mut self, input: Input);
    fn tick(&mut self, cues: &mut Vec<Cue>);
    fn draw(&self, look: &Look, list: &mut DrawList);
    fn ending(&self) -> Ending;
    fn is_urgent(&self) -> bool;
}

pub fn start(setup: Setup, seed: Seed) -> Box<dyn Run> {
    match setup {
        Setup::Snake(setup) => staged(SnakeGame::new(setup, seed), SnakeView::default()),
        Setup::Bricks(setup) => staged(BricksGame::new(setup, seed), BricksView::default()),
    }
}

fn staged<G: Game + 'static>(game: G, view: impl View<G> + 'static) -> Box<dyn Run> {
    Box::new(Staged { game, view, events: Vec::new() })
}

struct Staged<G: Game, V> {
    game: G,
    view: V,
    events: Vec<G::Event>,
}

impl<G: Game, V: View<G>> Run for Staged<G, V> {
    fn standing(&self) -> &dyn Standing {
        &self.game
    }

    fn input(&mut self, input: Input) {
        self.game.input(input);
    }

    fn tick(&mut self, cues: &mut Vec<Cue>) {
        self.events.clear();
        self.game.tick(&mut self.events);
        self.view.react(&self.game, &self.events, cues);
    }

    fn draw(&self, look: &Look, list: &mut DrawList) {
        self.view.draw(&self.game, look, list);
    }

    fn ending(&self) -> Ending {
        self.view.ending(&self.game)
    }

    fn is_urgent(&self) -> bool {
        self.view.is_urgent(&self.game)
    }
}
