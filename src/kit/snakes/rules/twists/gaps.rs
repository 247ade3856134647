//! Every other segment is a gap that a head can cross. Each stays where it was laid.

use super::Hooks;

pub(super) const HOOKS: Hooks = Hooks {
    set_up: |board| board.seats().for_each(|seat| board.snake_mut(seat).leave_gaps()),
    ..Hooks::PLAIN
};
