//! A run as the arcade handles it: played and recorded, or played back.
//!
//! Replays, ghosts, resuming, the attract screen and simulation are all a [`Take`] or a [`Playback`].

pub mod daily;
mod playback;
mod run;
mod take;
#[cfg(test)]
mod tests;

pub use playback::{Ghost, Playback};
pub use run::{Run, Skill};
pub use take::Take;
