//! A party's host, with no sockets and no clock of its own.

mod contest;
mod crew;
mod door;
mod member;
mod room;
mod track;

pub use door::{Caller, Door, Turnstile};
pub use member::LineId;
pub use room::{Outgoing, Room, Tenure};
