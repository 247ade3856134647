//! A game joined to its view and its pilots, behind one interface that knows no game's rules.

use crate::audio::Cue;
use crate::games::bricks::BricksGame;
use crate::games::snake::duel::{DuelGame, Opponent, Strength};
use crate::games::snake::{Player, SnakeGame};
use crate::games::{Game, Input, Seed, Setup, Standing};
use crate::gfx::DrawList;
use crate::pilot::Pilot;
use crate::pilot::bricks::BricksPilot;
use crate::pilot::rival::Rival;
use crate::pilot::snake::SnakePilot;
use crate::view::bricks::BricksView;
use crate::view::snake::{DuelView, SnakeView};
use crate::view::{Ending, Look, View};

/// How well an autopilot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Its best or, in a duel, as well as its opponent.
    Expert,
    /// With a person's delays and slips, for judging difficulty.
    Fallible,
    Rival(Strength),
}

pub trait Run: Send {
    fn standing(&self) -> &dyn Standing;
    fn input(&mut self, input: Input);
    /// Advances one tick. With no `cues` to add to, nobody is watching and the view is left behind.
    fn tick(&mut self, cues: Option<&mut Vec<Cue>>);
    /// The same game at the same tick, with a fresh view and no pilots.
    fn fork(&self) -> Box<dyn Run>;
    /// Takes on the pilots that the game needs, and one for the player's part if there is a `skill`.
    fn hire(&mut self, skill: Option<Skill>, seed: Seed);
    /// Appends what the pilots press before the next tick.
    fn consult(&mut self, inputs: &mut Vec<Input>);
    fn draw(&self, look: &Look, list: &mut DrawList);
    fn draw_ghost(&self, list: &mut DrawList);
    fn ending(&self) -> Ending;
    fn is_urgent(&self) -> bool;
}

type Crew<G> = Vec<Box<dyn Pilot<G> + Send>>;
type Hiring<G> = fn(&G, Option<Skill>, Seed) -> Crew<G>;

pub fn start(setup: Setup, seed: Seed) -> Box<dyn Run> {
    match setup {
        Setup::Snake(setup) => staged::<_, SnakeView>(SnakeGame::new(setup, seed), snake_crew),
        Setup::Duel(setup) => staged::<_, DuelView>(DuelGame::new(setup, seed), duel_crew),
        Setup::Bricks(setup) => staged::<_, BricksView>(BricksGame::new(setup, seed), bricks_crew),
    }
}

fn snake_crew(_: &SnakeGame, skill: Option<Skill>, seed: Seed) -> Crew<SnakeGame> {
    match skill {
        None => vec![],
        Some(Skill::Fallible) => vec![Box::new(SnakePilot::fallible(seed))],
        Some(_) => vec![Box::new(SnakePilot::default())],
    }
}

fn bricks_crew(_: &BricksGame, skill: Option<Skill>, seed: Seed) -> Crew<BricksGame> {
    match skill {
        None => vec![],
        Some(Skill::Fallible) => vec![Box::new(BricksPilot::fallible(seed))],
        Some(_) => vec![Box::new(BricksPilot::default())],
    }
}

fn duel_crew(game: &DuelGame, skill: Option<Skill>, seed: Seed) -> Crew<DuelGame> {
    let mut crew: Crew<DuelGame> = vec![Box::new(Rival::opponent(seed))];
    let strength = match (skill, game.opponent()) {
        (None, _) => return crew,
        (Some(Skill::Rival(strength)), _) | (Some(Skill::Expert), Opponent::Computer(strength)) => {
            strength
        }
        (Some(_), _) => Strength::Easy,
    };
    crew.push(Box::new(Rival::new(Player::First, strength, seed)));
    crew
}

fn staged<G: Game, V: View<G>>(game: G, hiring: Hiring<G>) -> Box<dyn Run> {
    Box::new(Staged { game, view: V::default(), events: Vec::new(), hiring, crew: Vec::new() })
}

struct Staged<G: Game, V> {
    game: G,
    view: V,
    events: Vec<G::Event>,
    hiring: Hiring<G>,
    crew: Crew<G>,
}

impl<G: Game, V: View<G>> Run for Staged<G, V> {
    fn standing(&self) -> &dyn Standing {
        &self.game
    }

    fn input(&mut self, input: Input) {
        self.game.input(input);
    }

    fn tick(&mut self, cues: Option<&mut Vec<Cue>>) {
        self.events.clear();
        self.game.tick(&mut self.events);
        if let Some(cues) = cues {
            self.view.react(&self.game, &self.events, cues);
        }
    }

    fn fork(&self) -> Box<dyn Run> {
        staged::<G, V>(self.game.clone(), self.hiring)
    }

    fn hire(&mut self, skill: Option<Skill>, seed: Seed) {
        self.crew = (self.hiring)(&self.game, skill, seed);
    }

    fn consult(&mut self, inputs: &mut Vec<Input>) {
        self.crew.iter_mut().for_each(|pilot| pilot.act(&self.game, inputs));
    }

    fn draw(&self, look: &Look, list: &mut DrawList) {
        self.view.draw(&self.game, look, list);
    }

    fn draw_ghost(&self, list: &mut DrawList) {
        V::draw_ghost(&self.game, list);
    }

    fn ending(&self) -> Ending {
        self.view.ending(&self.game)
    }

    fn is_urgent(&self) -> bool {
        self.view.is_urgent(&self.game)
    }
}
