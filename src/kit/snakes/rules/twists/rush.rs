//! Each meal shortens the step, up to a limit.

use super::Hooks;

/// How much each meal shortens the step, in percent.
const HASTE_FOR_A_MEAL: u32 = 3;
const MOST_HASTE: u32 = 45;

pub(super) const HOOKS: Hooks = Hooks {
    after_meal: |board, _, _, _| {
        board.props.haste = (board.props.haste + HASTE_FOR_A_MEAL).min(MOST_HASTE)
    },
    ..Hooks::PLAIN
};
