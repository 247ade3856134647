//! The computer's snake in a duel, at three strengths.
//!
//! It keeps no state, so a resumed match goes on as it would have. It looks only at where the
//! snakes lie, and never at a turn that is pressed and not yet taken.

mod crowd;
mod territory;
#[cfg(test)]
mod tests;

use self::territory::{Position, Survey};
use super::rules::{DuelGame, Phase, Player, RIVAL, Strength, players};
use crate::core::{
    Chance, Control, Direction, Input, Pilot, PilotName, Pilots, Purpose, Seat, Seed, Setup, Ticks,
};
use crate::kit::buttons::RELEASE;

/// It turns this long after a step, as a person would.
const REACTION: Ticks = Ticks(12);
/// On one step in this many, each weaker strength is not paying attention and goes straight on.
const EASY_LAPSE_ODDS: u32 = 22;
const FAIR_LAPSE_ODDS: u32 = 260;
/// How many steps the fiercest looks ahead.
const FORESIGHT: u32 = 2;
const DECISIVE: i32 = 100_000;

/// The expert plays as well as its rival, and the fallible pilot as the easy one does.
///
/// Where an autopilot plays, a rival takes any other seat that was a person's.
pub fn pilots(setup: &Setup, autopilot: Option<PilotName>, seed: Seed) -> Pilots<DuelGame> {
    let rival = Strength::named(setup.options.get(RIVAL)).unwrap_or(Strength::Easy);
    let seated = |(seat, player)| {
        let strength = match (player, autopilot) {
            (Player::Rival(strength), _) => strength,
            (Player::Person, None) => return None,
            (Player::Person, Some(name)) if name == PilotName::EXPERT || seat != Seat::FIRST => {
                rival
            }
            (Player::Person, Some(name)) => Strength::named(name.0).unwrap_or(Strength::Easy),
        };
        let starts_the_match = autopilot.is_some() && seat == Seat::FIRST;
        Some(Box::new(DuelPilot { seat, strength, seed, starts_the_match })
            as Box<dyn Pilot<DuelGame>>)
    };
    (0..).map(Seat).zip(players(&setup.options)).filter_map(seated).collect()
}

struct DuelPilot {
    seat: Seat,
    strength: Strength,
    seed: Seed,
    starts_the_match: bool,
}

impl DuelPilot {
    fn choose(&self, game: &DuelGame) -> Option<Direction> {
        let key = [self.seat.0.into(), game.round(), game.board().steps()];
        let mut chance = Chance::new(self.seed, Purpose::PILOT_ERROR, &key);
        let mut position = Position::of(game, self.seat);
        let mut ways = position.ways(Position::MINE);
        if chance.below(2) == 0 {
            ways.swap(1, 2);
        }
        // Among equals the last wins, and that should be straight on.
        let ways = ways.into_iter().rev();
        match self.strength {
            Strength::Easy if chance.below(EASY_LAPSE_ODDS) == 0 => None,
            Strength::Fair if chance.below(FAIR_LAPSE_ODDS) == 0 => None,
            _ if game.players().len() > 2 || game.board().is_twisted() => {
                ways.max_by_key(|&way| crowd::worth(game, self.seat, way, self.strength))
            }
            Strength::Easy => ways.max_by_key(|&way| greed(&position, way)),
            Strength::Fair => ways.max_by_key(|&way| prudence(&position, way)),
            Strength::Fierce => ways.max_by_key(|&way| worst_case(&mut position, way, FORESIGHT)),
        }
    }
}

impl Pilot<DuelGame> for DuelPilot {
    fn act(&mut self, game: &DuelGame, inputs: &mut Vec<Input>) {
        let control = match game.phase() {
            Phase::Lobby if self.starts_the_match => Some(Control::Press(RELEASE)),
            Phase::Running
                if game.board().since_step() == REACTION && game.board().is_living(self.seat) =>
            {
                let heading = game.board().snake_of(self.seat).heading();
                self.choose(game).filter(|&way| Some(way) != heading).map(Control::Steer)
            }
            _ => None,
        };
        inputs.extend(control.into_iter().flat_map(|control| Input::tap(self.seat, control)));
    }
}

/// Heads for food as the crow flies, and sees no further than the next cell.
fn greed(position: &Position, way: Direction) -> i32 {
    let Some(cell) = position.open_step(Position::MINE, way) else { return -DECISIVE };
    -position.food_as_the_crow_flies(cell) - 8 * position.exposure(cell)
}

/// Finds a real path to food, and keeps out of pockets and of losing head-on meetings.
fn prudence(position: &Position, way: Direction) -> i32 {
    let Some(cell) = position.open_step(Position::MINE, way) else { return -DECISIVE };
    let Survey { cells: [room, _], food: [food, _] } = position.survey([Some(cell), None]);
    let theirs =
        position.ways(Position::THEIRS).map(|way| position.open_step(Position::THEIRS, way));
    let risks_a_meeting = theirs.contains(&Some(cell)) && position.lead() <= 0;
    100 * room.min(2 * position.length())
        - 300 * i32::from(risks_a_meeting)
        - food
        - 20 * position.exposure(cell)
}

/// What a move is worth if the other snake gives its best answer.
fn worst_case(position: &mut Position, way: Direction, depth: u32) -> i32 {
    let answers = position.ways(Position::THEIRS);
    let worth = |answer| {
        let after = position.trying([way, answer], |position| {
            if depth == 1 {
                return advantage(position);
            }
            let ways = position.ways(Position::MINE);
            let best = ways.map(|way| worst_case(position, way, depth - 1)).into_iter().max();
            // A meal now beats the same meal next step, or it would be put off for ever.
            best.unwrap_or(0) + 60 * position.length()
        });
        // A sooner win is better and a later loss less bad. A draw is nearly as bad as a loss.
        after.unwrap_or_else(|result| result * DECISIVE * depth as i32 - DECISIVE / 4)
    };
    answers.map(worth).into_iter().min().unwrap_or(0)
}

/// Ground that it reaches first, a lead in length, and a way out.
fn advantage(position: &Position) -> i32 {
    let heads = position.heads();
    let Survey { cells: [mine, theirs], food: [food, _] } = position.survey(heads.map(Some));
    let cramped = |cells: i32, length: i32| (length + 4 - cells).max(0);
    let squeeze =
        cramped(theirs, position.length() - position.lead()) - cramped(mine, position.length());
    let lead = position.lead();
    let hunger = if lead < 4 { 22 } else { 2 };
    mine - theirs + 400 * squeeze + 660 * lead.min(4) + 60 * lead
        - hunger * food
        - 300 * position.exposure(heads[0])
}
