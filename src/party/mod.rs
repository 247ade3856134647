//! Playing together over a network. A run is its seed and its inputs, so only inputs travel.
//!
//! A [`host::Room`] and a [`Guest`] are plain state machines with a clock handed in. The platform
//! gives them their sockets. `docs/party.md` has the design and the limits.

mod guess;
mod guest;
pub mod host;
mod lane;
pub mod limits;
mod link;
pub mod messages;
mod network;
mod parting;
mod pick;
mod qr;
#[cfg(any(test, fuzzing, feature = "survey"))]
pub mod simulation;
mod standings;
#[cfg(test)]
mod tests;
#[cfg(any(test, fuzzing, feature = "survey"))]
pub mod trial;

pub use guest::{Following, Guest, Manner};
pub use link::{Invitation, Link, RoomId, Secret, Site};
pub use network::{Arrival, Hosting, Line, Network, Pass};
pub use parting::Parting;
pub use pick::Pick;
pub use qr::qr_code;
pub use standings::Standing;
