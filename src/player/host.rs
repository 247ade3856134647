//! What a platform lends the arcade: its files, its way of working in the background, its network and its clock.

use std::rc::Rc;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::core::Runner;
use crate::party::Network;
use crate::store::{Files, Folders};

pub struct Host {
    pub files: Files,
    pub folders: Folders,
    pub runner: Rc<dyn Runner>,
    pub network: Rc<dyn Network>,
    pub calendar: Calendar,
    pub platform: Platform,
    /// Where the game can be played in a browser. A code is copied as a link to there.
    pub site: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Desktop,
    /// A page cannot be quit or given a size, and its files come and go by upload and download.
    Browser,
}

/// Where dates come from.
#[derive(Clone, Copy, Debug)]
pub struct Calendar {
    pub now: fn() -> Timestamp,
    /// The zone is looked up only when a date is shown, as that takes longer than the first frame.
    pub zone: fn() -> TimeZone,
}
