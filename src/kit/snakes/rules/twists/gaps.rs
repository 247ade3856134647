//! Every other segment is a gap that a head can cross. Each stays where it was laid.

use super::Hooks;

pub(super) const HOOKS: Hooks = Hooks {
    set_up: |board| {
        for snake in &mut board.snakes {
            snake.leave_gaps();
        }
    },
    ..Hooks::PLAIN
};
