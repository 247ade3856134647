//! Five fruit at once. With hoops, that rounds up to three pairs.

use super::Hooks;

const FRUIT: usize = 5;

pub(super) const HOOKS: Hooks =
    Hooks { set_up: |board| board.props.fruit_wanted = FRUIT, ..Hooks::PLAIN };
