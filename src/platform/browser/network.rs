//! A page's way to a party: the class in `web/app/party.js`.

use anyhow::{Result, bail};
use wasm_bindgen::prelude::*;

use crate::catalogue::Catalogue;
use crate::party::{Arrival, Hosting, Invitation, Line, Network, Pass, Site};

#[wasm_bindgen]
extern "C" {
    pub type Party;

    /// Whether a party's host serves this page.
    #[wasm_bindgen(method, js_name = isHosted)]
    fn is_hosted(party: &Party) -> bool;
    /// What this tab has kept under a name. If that is nothing, it keeps and gives `fresh`.
    #[wasm_bindgen(method)]
    fn recall(party: &Party, name: &str, fresh: &str) -> String;
    #[wasm_bindgen(method)]
    fn dial(party: &Party, address: &str) -> Socket;

    type Socket;

    #[wasm_bindgen(method)]
    fn send(socket: &Socket, message: Vec<u8>);
    #[wasm_bindgen(method)]
    fn receive(socket: &Socket) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter, js_name = closeCode)]
    fn close_code(socket: &Socket) -> Option<u16>;
    #[wasm_bindgen(method)]
    fn close(socket: &Socket);
}

pub struct PageNetwork {
    pub party: Party,
    pub site: Option<Site>,
}

impl Network for PageNetwork {
    fn dial(&self, socket: &str) -> Box<dyn Line> {
        Box::new(PageLine(self.party.dial(socket)))
    }

    fn host(&self, _: Catalogue) -> Result<Box<dyn Hosting>> {
        bail!("a page cannot host a party")
    }

    fn own_site(&self) -> Option<Site> {
        if self.party.is_hosted() { self.site.clone() } else { None }
    }

    fn pass_for(&self, invitation: Invitation) -> Pass {
        let fresh: u128 = rand::random();
        let kept = self.party.recall(&invitation.to_string(), &fresh.to_string());
        let number = kept.parse().unwrap_or(fresh);
        Pass::of_number(number, number != fresh)
    }
}

struct PageLine(Socket);

impl Line for PageLine {
    fn send(&mut self, message: Vec<u8>) {
        self.0.send(message);
    }

    fn receive(&mut self) -> Option<Arrival> {
        self.0.receive().map(Arrival::Message).or_else(|| self.0.close_code().map(Arrival::Closed))
    }
}

impl Drop for PageLine {
    fn drop(&mut self) {
        self.0.close();
    }
}
