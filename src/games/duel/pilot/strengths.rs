//! What a move is worth to a rival of each strength.

use super::position::{FAR, Position};
use crate::core::{Cell, Direction, Seat};
use crate::games::duel::rules::Strength;

/// How many steps the fierce rival looks ahead, where the board is predictable.
const SEARCH_DEPTH: i32 = 2;
/// The worth of winning the round, and the cost of losing it.
const DECISIVE: i32 = 100_000;

/// The easy rival heads straight for food. The fair one finds a real path, and keeps safe. The
/// fierce one also plays for territory.
pub fn worth(position: &Position, way: Direction, strength: Strength) -> i32 {
    let (me, head) = (position.me, position.head(position.me));
    if strength == Strength::Fierce
        && position.is_predictable()
        && let Some(opponent) = position.opponents().next()
    {
        return worst_case(position, opponent, way, SEARCH_DEPTH);
    }
    let Some(cell) = position.destination(me, way) else { return -DECISIVE };
    let closing = closing(position, cell);
    if strength == Strength::Easy {
        // A hoop is eaten where the head goes in.
        let entry = position.game.board().maze().step(head.cell, way).unwrap_or(cell);
        let nearest_food = position.foods.iter().map(|food| food.distance_to(entry)).min();
        return -nearest_food.unwrap_or(FAR) - 8 * closing;
    }
    let Some(alone) = position.territory_after(way, cell, false) else { return -DECISIVE / 2 };
    let (enough, risk) = (position.room_needed(), i32::from(risks_a_head_on(position, cell)));
    let safety = 100 * alone.cells.min(enough) - 300 * risk - 20 * closing;
    if strength == Strength::Fair {
        return safety - alone.steps_to_food;
    }
    let own = position.territory_after(way, cell, true).unwrap_or(alone);
    4 * safety + 60 * own.cells.min(enough) + own.cells - 6 * own.steps_to_food - 400 * closing
}

/// 1 for a cell that is marked as about to close, and otherwise 0.
fn closing(position: &Position, cell: Cell) -> i32 {
    position.game.is_closing(cell).into()
}

/// Whether an opponent can step to `cell` too, and the rival is not sure to take the round by it.
fn risks_a_head_on(position: &Position, cell: Cell) -> bool {
    let can_meet =
        |seat| position.ways(seat).map(|way| position.destination(seat, way)).contains(&Some(cell));
    let would_win = position.is_predictable() && position.lead() > 0;
    !would_win && position.opponents().any(can_meet)
}

/// What a move is worth if the only opponent gives its best answer.
fn worst_case(position: &Position, opponent: Seat, way: Direction, depth: i32) -> i32 {
    let me = position.me;
    let worth_against = |answer| {
        let result = match (position.destination(me, way), position.destination(opponent, answer)) {
            (Some(mine), Some(theirs)) if mine != theirs => {
                let next = position.after([(me, way, mine), (opponent, answer, theirs)]);
                return best_case(&next, opponent, depth - 1);
            }
            (Some(_), None) => 1,
            (None, Some(_)) => -1,
            _ => position.lead().signum(),
        };
        // A sooner win is better and a later loss less bad. A draw is nearly as bad as a loss.
        result * DECISIVE * depth - DECISIVE / 4
    };
    position.ways(opponent).map(worth_against).into_iter().min().unwrap_or(0)
}

/// What a position is worth with the rival's best play for `depth` more steps.
fn best_case(position: &Position, opponent: Seat, depth: i32) -> i32 {
    if depth == 0 {
        return advantage(position, opponent);
    }
    let worths = position.ways(position.me).map(|way| worst_case(position, opponent, way, depth));
    // A meal now beats the same meal next step, or it would be put off for ever.
    worths.into_iter().max().unwrap_or(0) + 60 * position.head(position.me).length
}

/// What a position is worth as it stands: more territory, a lead in length, and a way out.
fn advantage(position: &Position, opponent: Seat) -> i32 {
    let (me, lead) = (position.me, position.lead());
    let longer_first = if lead > 0 { [me, opponent] } else { [opponent, me] };
    let starts = longer_first.map(|seat| (seat, position.head(seat).cell));
    let territories = position.territories(&starts, i32::MAX);
    let cells = |seat: Seat| territories[seat.index()].cells;
    let cramped = |seat| (position.head(seat).length + 4 - cells(seat)).max(0);
    let hunger = if lead < 4 { 22 } else { 2 };
    cells(me) - cells(opponent)
        + 400 * (cramped(opponent) - cramped(me))
        + 660 * lead.min(4)
        + 60 * lead
        - hunger * territories[me.index()].steps_to_food
        - 300 * closing(position, position.head(me).cell)
}
