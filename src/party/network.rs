//! What a platform lends a party: lines to a host, and perhaps a host of its own.

use anyhow::Result;

use super::messages::Token;
use super::{Invitation, Link, Site};
use crate::catalogue::Catalogue;

pub trait Network {
    /// Begins to connect, and does not wait.
    fn dial(&self, socket: &str) -> Box<dyn Line>;

    /// Starts a host on the local network. A page cannot.
    fn host(&self, games: Catalogue) -> Result<Box<dyn Hosting>>;

    /// The host that serves this page, if one does.
    fn own_site(&self) -> Option<Site> {
        None
    }

    /// A page gives the same one after a reload.
    fn pass_for(&self, _invitation: Invitation) -> Pass {
        Pass::random()
    }
}

/// A WebSocket. Dropping it closes it.
pub trait Line {
    /// What is sent before the line is open waits for that.
    fn send(&mut self, message: Vec<u8>);

    /// The next thing that has come. It never waits.
    fn receive(&mut self) -> Option<Arrival>;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arrival {
    Message(Vec<u8>),
    /// The host has closed the line, with this code.
    Closed(u16),
    /// The line has failed, for this cause if the platform is told one.
    Broken(String),
}

/// A host in this process. Dropping it ends its party.
pub trait Hosting {
    /// The link for friends.
    fn link(&self) -> &Link;

    /// Where this process itself reaches the host.
    fn local_site(&self) -> Site;

    /// Whether a browser can join, which it cannot if the build has no page inside.
    fn has_page(&self) -> bool;
}

/// What makes a guest the same one when it comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pass {
    pub(super) token: Token,
    /// The ids of its recordings count from here. No host is told, so none can name another run's file.
    pub(super) first_run: u64,
    /// Whether a page had it before a reload, and so may have a seat to go back to.
    pub(super) is_recalled: bool,
}

impl Pass {
    pub fn random() -> Self {
        Self::of_number(rand::random(), false)
    }

    pub fn of_number(number: u128, is_recalled: bool) -> Self {
        Self { token: Token(number as u64), first_run: (number >> 64) as u64, is_recalled }
    }
}
