//! The pilots, and what they show about the balance. `docs/autopilots.md` has the full figures.

mod survey;

use super::plain::Pace;
use super::*;
use crate::core::{Outcome, Rules};
use crate::games::parade::rules::tests::{CONFIG, RULES, state_at};
use crate::games::parade::rules::{
    ActId, ActSpec, Ball, Breed, Cells, Cursor, Event, Multiplier, RunConfig, RunState, ShopItem,
};

/// A run to its end.
pub struct Played {
    pub game: ParadeGame,
    /// Whether each round was won, in the order of play.
    rounds: Vec<bool>,
    best_in_first_round: Multiplier,
    first_hires: Vec<ActId>,
}

impl Played {
    fn is_won(&self) -> bool {
        self.game.summary().outcome == Outcome::Won
    }

    fn has_passed_night(&self, night: u32) -> bool {
        self.game.state().round.night() >= night
    }
}

impl ParadePilot {
    /// With `wanted`, it hires only those acts, and pays for other cards until it finds one.
    pub fn act_wanting(
        &mut self,
        wanted: Option<&[ActId]>,
        game: &ParadeGame,
        inputs: &mut Vec<Input>,
    ) {
        let (Phase::Shop(shop), Some(wanted)) = (game.phase(), wanted) else {
            return self.act(game, inputs);
        };
        let can_buy = |item| shop.can_buy(item, game.state());
        let aim = match shop.cards.iter().position(|card| wanted.contains(&card.id)) {
            _ if can_buy(ShopItem::Heart) => Cursor::Item(1),
            Some(card) => Cursor::Card(card),
            None => {
                Cursor::Item(if can_buy(ShopItem::Reroll) && !wanted.is_empty() { 0 } else { 2 })
            }
        };
        inputs.extend(Input::tap(Seat::FIRST, hiring::key_toward(shop.cursor, aim)));
    }
}

fn play(mut pilot: ParadePilot, run: RunState, wanted: Option<&[ActId]>) -> Played {
    let (game, mut inputs) = (ParadeGame::of(run), Vec::new());
    let mut played = Played {
        game,
        rounds: Vec::new(),
        best_in_first_round: Multiplier::NONE,
        first_hires: Vec::new(),
    };
    while !played.game.summary().is_over() {
        pilot.act_wanting(wanted, &played.game, &mut inputs);
        inputs.drain(..).for_each(|input| played.game.input(input));
        for event in played.game.wait(Ticks(1)) {
            match event {
                Event::RoundWon | Event::RoundMissed => {
                    played.rounds.push(event == Event::RoundWon)
                }
                Event::Hired(act) if played.first_hires.len() < 3 => played.first_hires.push(act),
                Event::Raised { to, .. } if played.rounds.is_empty() => {
                    played.best_in_first_round = played.best_in_first_round.max(to)
                }
                _ => {}
            }
        }
    }
    played
}

fn fresh(config: RunConfig, pool: &[&'static ActSpec], seed: u32) -> RunState {
    ParadeGame::new(config, pool.into(), Seed(seed)).state().clone()
}

fn first_pool() -> Vec<&'static ActSpec> {
    RULES.pool(|_| false)
}

fn full_pool() -> Vec<&'static ActSpec> {
    RULES.pool(|_| true)
}

fn runs(name: PilotName, pool: &[&'static ActSpec], seeds: std::ops::Range<u32>) -> Vec<Played> {
    seeds
        .map(|seed| play(ParadePilot::named(name, Seed(seed)), fresh(CONFIG, pool, seed), None))
        .collect()
}

fn percent(runs: &[Played], is_so: impl Fn(&Played) -> bool) -> usize {
    100 * runs.iter().filter(|run| is_so(run)).count() / runs.len()
}

/// Ways to play that take no thought. None aims, or tries to bat.
#[derive(Clone, Copy, Debug)]
enum Cheat {
    /// Makes for the nearest bricks, and goes round and round beside them.
    TailChase,
    /// Drives into the nearest brick and spits at it. With no ball it waits there until one has stopped.
    PointBlank,
    /// The same, but with no ball it keeps driving along the bricks.
    Hugging,
}

impl Driver for (Cheat, Pace) {
    fn drive(&mut self, ring: &Ring, press: &mut dyn FnMut(Control)) {
        let walker = ring.walker();
        if !self.1.is_due(ring) {
            return;
        }
        let (targets, head) = (routes::targets(ring), ring.head());
        let beside = Direction::ALL.into_iter().find(|&way| targets.has(head.toward(way)));
        let lying: Cells = ring.resting_balls().map(Ball::cell).collect();
        let way = match self.0 {
            Cheat::TailChase if walker.steps > 12 => {
                let clockwise = Direction::ALL[(walker.heading() as usize + 1) % 4];
                let side = walker.snake.length().div_ceil(4) + 1;
                let turn = Some(clockwise).filter(|_| walker.steps.is_multiple_of(side));
                turn.into_iter()
                    .chain(routes::open_ways(ring))
                    .find(|&way| ring.obstacle(way).is_none())
            }
            Cheat::PointBlank | Cheat::Hugging if beside.is_some() && !ring.mouth().is_empty() => {
                beside
            }
            Cheat::PointBlank if ring.mouth().is_empty() && !lying.is_empty() => {
                routes::toward(ring, lying)
            }
            Cheat::PointBlank if beside.is_some() => beside,
            _ => routes::toward(ring, targets.grown()),
        };
        way.map(Control::Steer).into_iter().for_each(&mut *press);
        if beside.is_some() || matches!(self.0, Cheat::TailChase) {
            press(SPIT);
        }
    }
}

fn cheater(cheat: Cheat) -> ParadePilot {
    ParadePilot { driver: Box::new((cheat, Pace::default())), ..ParadePilot::named(PLAIN, Seed(0)) }
}

/// Handed the second night, with three hearts and these acts.
fn cheat(cheat: Cheat, acts: &[ActId], seed: u32) -> Played {
    play(cheater(cheat), RunState { seed: Seed(seed), ..state_at(5, acts) }, Some(&[]))
}

#[test]
fn circling_does_not_get_through_the_first_night() {
    assert_eq!(percent(&runs(CIRCLING, &full_pool(), 0..20), |run| run.has_passed_night(1)), 0);
}

#[test]
fn a_plain_player_mostly_passes_the_first_night_and_sometimes_wins_with_the_first_twelve_acts() {
    let (pool, runs) = (first_pool().len(), runs(PLAIN, &first_pool(), 0..30));
    let (passed, won) =
        (percent(&runs, |run| run.has_passed_night(1)), percent(&runs, Played::is_won));
    assert!(pool == 12 && passed >= 80 && (5..=30).contains(&won), "{passed} {won}");
}

#[test]
fn a_beginner_clears_the_first_round_with_any_snake_and_sees_a_multiplier_with_the_first() {
    for snake in RULES.snakes {
        let breed = snake.breed;
        let runs = Vec::from_iter((0..20).map(|seed| {
            let run =
                RunState { hearts: 2, ..fresh(RunConfig { snake, ..CONFIG }, &full_pool(), seed) };
            play(ParadePilot::named(PilotName::FALLIBLE, Seed(seed)), run, Some(&[]))
        }));
        let cleared = percent(&runs, |run| run.rounds.first() == Some(&true));
        let thrilled = percent(&runs, |run| run.best_in_first_round.0 >= 3);
        assert!(cleared >= 90 && (thrilled > 50 || breed != Breed::Garter), "{breed:?}: {cleared}");
    }
}

#[test]
fn the_expert_wins_but_not_without_acts() {
    let won = [None, Some(&[][..])].map(|wanted| {
        play(ParadePilot::named(PilotName::EXPERT, Seed(1)), fresh(CONFIG, &full_pool(), 1), wanted)
            .is_won()
    });
    assert_eq!(won, [true, false]);
}
