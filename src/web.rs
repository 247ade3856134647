//! Where a page starts the arcade, as `run` does on a desktop.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::games;
use crate::platform::browser::{Page, Session};

/// `languages` are those that the browser prefers, the best first.
#[wasm_bindgen]
pub fn start(page: Page, site: String, languages: Vec<String>) -> Session {
    Session::new(games::ALL, page, site, &languages)
}
