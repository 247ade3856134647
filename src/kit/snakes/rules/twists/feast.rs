//! Five fruit at once. With hoops, that rounds up to three pairs.

use super::Rule;

const FRUIT: usize = 5;

pub(super) const RULE: Rule =
    Rule { set_up: |board| board.props.fruit_wanted = FRUIT, ..Rule::PLAIN };
