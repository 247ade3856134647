//! A party's host on one port: by itself until it is signalled, or on a thread beside the game.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::oneshot;

use super::listener::listen;
use super::rooms::Shared;
use super::{address, site};
use crate::catalogue::Catalogue;
use crate::party::host::Door;
use crate::party::{Hosting, Invitation, Link, Site};

pub const USUAL_PORT: u16 = 7777;
/// How long the guests have to be told that the host is quitting.
const LAST_WORDS: Duration = Duration::from_millis(250);

pub struct HostOptions {
    /// 0 takes a free one.
    pub port: u16,
    /// Whether to listen on every interface, and not on loopback alone.
    pub is_on_lan: bool,
    /// Whether visitors may open rooms.
    pub is_open: bool,
    pub public_site: Option<Site>,
}

/// A host that has its port, and does not answer yet.
pub struct Server {
    pub link: Link,
    /// The same link by this machine's other addresses.
    pub other_links: Vec<Link>,
    pub port: u16,
    listener: TcpListener,
    runtime: Runtime,
    shared: Arc<Shared>,
}

fn site_at(address: Ipv4Addr, port: u16) -> Site {
    Site::parse(&format!("{address}:{port}")).expect("an address and a port make a site")
}

impl Server {
    pub fn bind(options: HostOptions, games: Catalogue) -> Result<Self> {
        let HostOptions { port, is_on_lan, is_open, public_site } = options;
        let interface = if is_on_lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let listener =
            TcpListener::bind((interface, port)).map_err(|error| match error.kind() {
                ErrorKind::AddrInUse => {
                    anyhow!(
                        "port {port} is in use. Give another with --port, or 0 for any free one"
                    )
                }
                _ => anyhow!("cannot listen on port {port}: {error}"),
            })?;
        listener.set_nonblocking(true)?;
        let port = listener.local_addr()?.port();
        let invitation = match is_open && public_site.is_some() {
            true => Invitation::random().made_standing(),
            false => Invitation::random(),
        };
        let addresses = if is_on_lan { address::on_the_lan() } else { Vec::new() };
        let sites =
            public_site.clone().into_iter().chain(addresses.iter().map(|&it| site_at(it, port)));
        let mut links = sites.map(|site| Link { site, invitation });
        Ok(Self {
            link: links
                .next()
                .unwrap_or(Link { site: site_at(Ipv4Addr::LOCALHOST, port), invitation }),
            other_links: links.collect(),
            port,
            listener,
            runtime: Builder::new_current_thread().enable_all().build()?,
            shared: Arc::new(Shared::new(games, Door::new(invitation, is_open), public_site)),
        })
    }

    pub fn has_page() -> bool {
        site::is_built_in()
    }

    fn run_until(self, end: impl Future) -> io::Result<()> {
        self.runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            tokio::select! {
                () = listen(listener, Arc::clone(&self.shared)) => {}
                _ = end => {}
            }
            self.shared.quitting.send_replace(true);
            tokio::time::sleep(LAST_WORDS).await;
            Ok(())
        })
    }

    /// Hosts until Ctrl+C, or a request to terminate. `announce` is called once those are listened for.
    pub fn run(self, announce: impl FnOnce(&Self) -> Result<()>) -> Result<()> {
        let signal = {
            let _inside = self.runtime.enter();
            quit_signal().context("cannot listen for signals")?
        };
        announce(&self)?;
        Ok(self.run_until(signal)?)
    }

    pub fn run_beside_the_game(self) -> Result<HostThread> {
        let (link, port, (stop, stopped)) = (self.link.clone(), self.port, oneshot::channel());
        let thread = std::thread::Builder::new().spawn(move || self.run_until(stopped))?;
        Ok(HostThread { link, port, running: Some((stop, thread)) })
    }
}

#[cfg(unix)]
fn quit_signal() -> io::Result<impl Future + use<>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn quit_signal() -> io::Result<impl Future + use<>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await })
}

pub struct HostThread {
    link: Link,
    port: u16,
    running: Option<(oneshot::Sender<()>, JoinHandle<io::Result<()>>)>,
}

impl Hosting for HostThread {
    fn link(&self) -> &Link {
        &self.link
    }

    fn local_site(&self) -> Site {
        site_at(Ipv4Addr::LOCALHOST, self.port)
    }

    fn has_page(&self) -> bool {
        Server::has_page()
    }
}

impl Drop for HostThread {
    /// It waits, so that the guests are told even if the program is about to end.
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}
