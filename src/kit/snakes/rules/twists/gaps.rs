//! Every other segment is a gap that a head can cross. Each stays where it was laid.

use super::Rule;

pub(super) const RULE: Rule = Rule {
    set_up: |board| board.seats().for_each(|seat| board.snake_mut(seat).leave_gaps()),
    ..Rule::PLAIN
};
