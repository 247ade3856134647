//! A run as the arcade handles it: planned, played and recorded, and played back.
//!
//! Replays, ghosts, resuming, the title's demos and simulation are all a [`LiveRun`] or a [`Playback`].

mod animation;
mod captions;
pub mod daily;
mod kind;
mod live;
mod logbook;
mod tour;
mod plan;
mod playback;
mod recording;
mod run;
mod simulation;
mod stored;
mod stored_levels;
pub mod tables;
#[cfg(test)]
pub mod tests;

pub use animation::Animation;
pub use captions::{Captioned, describe_result};
pub use kind::RunKind;
pub use live::LiveRun;
pub use logbook::{ClearedLevel, Logbook};
pub use plan::RunPlan;
pub use playback::{Ghost, Mark, Playback};
pub use recording::Recording;
pub use run::Run;
pub use simulation::Simulation;
pub use tour::{Stop, TourRoute};
