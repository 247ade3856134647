//! The desktop's sockets: a party's host, and a guest's line to one. Nothing here runs until a party does.

mod address;
mod attendance;
mod dial;
mod floods;
mod listener;
mod rooms;
mod server;
mod site;
mod socket;
#[cfg(feature = "survey")]
pub mod survey;

use anyhow::Result;

use crate::catalogue::Catalogue;
use crate::party::{Hosting, Line, Network};

pub use attendance::attend;
pub use server::{HostOptions, Server, USUAL_PORT};
pub use site::HOW_TO_GET_THE_PAGE;

pub struct Sockets;

impl Network for Sockets {
    fn dial(&self, socket: &str) -> Box<dyn Line> {
        Box::new(dial::SocketLine::dial(socket))
    }

    /// A player cannot be asked for another port, so any free one takes the usual one's place.
    fn host(&self, games: Catalogue) -> Result<Box<dyn Hosting>> {
        let on = |port| HostOptions { port, is_on_lan: true, is_open: false, public_site: None };
        let server = Server::bind(on(USUAL_PORT), games).or_else(|_| Server::bind(on(0), games))?;
        Ok(Box::new(server.run_beside_the_game()?))
    }
}
