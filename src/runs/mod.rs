//! A run as the arcade handles it: planned, played and recorded, kept, and played back.
//!
//! Replays, ghosts, resuming, the title's demos and simulation are all a [`LiveRun`] or a [`Playback`].

pub mod daily;
mod live;
mod plan;
mod playback;
mod recording;
mod run;
mod saved;
mod simulation;
mod stored;
mod stored_levels;
pub mod tables;
#[cfg(test)]
pub mod tests;

pub use live::LiveRun;
pub use plan::{RunKind, RunPlan, Unranked};
pub use playback::{Ghost, Playback};
pub use recording::Recording;
pub use run::Run;
pub use saved::{SavedRuns, Suspended};
pub use simulation::Simulation;
