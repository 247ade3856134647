//! `carnival host`.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use serde_json::json;

use super::arguments::HostFlags;
use super::output;
use crate::catalogue::Catalogue;
use crate::party::{Link, qr_code};
use crate::platform::desktop::network::{HOW_TO_GET_THE_PAGE, HostOptions, Server};

const QR_BORDER: usize = 4;

pub fn serve(flags: &HostFlags, games: Catalogue) -> Result<()> {
    let options = HostOptions {
        port: flags.port,
        is_on_lan: flags.lan,
        is_open: flags.open,
        public_site: flags.public_url.clone(),
    };
    Server::bind(options, games)?.run(|server| {
        if flags.format.json {
            let line = json!({ "link": server.link.to_string(), "port": server.port });
            output::json_line(&mut io::stdout(), &line)?;
        } else {
            announce(server, flags)?;
        }
        if !Server::has_page() {
            output::warn(HOW_TO_GET_THE_PAGE);
        }
        Ok(())
    })
}

fn announce(server: &Server, flags: &HostFlags) -> io::Result<()> {
    let mut out = io::stdout();
    writeln!(out, "{}", qr_in_blocks(&server.link, out.is_terminal()))?;
    writeln!(out, "The party is at {}", server.link)?;
    for link in &server.other_links {
        writeln!(out, "and at {link}")?;
    }
    if !flags.lan && flags.public_url.is_none() {
        writeln!(out, "Only this machine can join. Add --lan to let the local network in.")?;
    }
    if flags.open {
        writeln!(out, "Visitors to {} may open rooms of their own.", server.link.site)?;
    }
    writeln!(out, "The first guest leads. Ctrl+C ends the party.")
}

/// Two rows to a line. A terminal is told the colours, as a scanner wants dark on light.
fn qr_in_blocks(link: &Link, has_colours: bool) -> String {
    let (start, end) = if has_colours { ("\x1b[30;107m", "\x1b[0m") } else { ("", "") };
    let mut text = String::new();
    for pair in qr_code(link, QR_BORDER).chunks(2) {
        let is_dark = |row: usize, x: usize| usize::from(pair.get(row).is_some_and(|it| it[x]));
        let block = |x| [' ', '▄', '▀', '█'][2 * is_dark(0, x) + is_dark(1, x)];
        text += &format!("{start}{}{end}\n", String::from_iter((0..pair[0].len()).map(block)));
    }
    text
}
