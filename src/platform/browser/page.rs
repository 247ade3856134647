//! What the game calls in the page: the class in `web/app/page.js`, and a few of the browser's own functions.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Page;

    /// The width and height that the picture may take: in CSS pixels, and then in the screen's own.
    #[wasm_bindgen(method)]
    pub fn room(page: &Page) -> Vec<i32>;
    /// `scale` is the whole one to paint at, from which the browser shrinks the picture to its place.
    #[wasm_bindgen(method)]
    pub fn fit(page: &Page, size: &[i32], place: &[i32], scale: i32, scanline_shade: u8);
    /// `areas` has the x, y, width and height of each part that has changed.
    #[wasm_bindgen(method)]
    pub fn show(page: &Page, rgba: &[u8], areas: &[i32]);
    /// The words in the picture, for a screen reader.
    #[wasm_bindgen(method)]
    pub fn describe(page: &Page, words: &str);
    /// `outline` is a [`super::outline::Outline`] in JSON.
    #[wasm_bindgen(method)]
    pub fn follow(page: &Page, title: &str, outline: &str);
    /// The page fetches a language that it is told of, for [`super::Session::install_language`].
    #[wasm_bindgen(method, js_name = setLanguage)]
    pub fn set_language(page: &Page, code: &str);
    #[wasm_bindgen(method)]
    pub fn buzz(page: &Page);
    #[wasm_bindgen(method)]
    pub fn rumble(page: &Page, index: u32);
    #[wasm_bindgen(method, js_name = fillScreen)]
    pub fn fill_screen(page: &Page, wanted: bool);
    #[wasm_bindgen(method, js_name = keepAwake)]
    pub fn keep_awake(page: &Page, wanted: bool);
    /// A command for [`super::synth::Synth`].
    #[wasm_bindgen(method)]
    pub fn sound(page: &Page, command: &[u8]);
    #[wasm_bindgen(method)]
    pub fn copy(page: &Page, text: &str, is_by_touch: bool);
    #[wasm_bindgen(method)]
    pub fn paste(page: &Page);
    #[wasm_bindgen(method)]
    pub fn download(page: &Page, name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(method)]
    pub fn upload(page: &Page);
    #[wasm_bindgen(method)]
    pub fn visit(page: &Page, address: &str);
    #[wasm_bindgen(method, getter)]
    pub fn party(page: &Page) -> super::network::Party;

    #[wasm_bindgen(js_name = Date)]
    type Today;
    #[wasm_bindgen(constructor, js_class = Date)]
    fn new() -> Today;
    #[wasm_bindgen(method, js_name = getTimezoneOffset)]
    fn minutes_behind_utc(today: &Today) -> i32;

    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    pub fn wall_millis() -> f64;
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn steady_millis() -> f64;
    #[wasm_bindgen(js_namespace = console)]
    pub fn warn(message: &str);
    #[wasm_bindgen(js_namespace = console)]
    pub fn error(message: &str);
}

pub fn seconds_ahead_of_utc() -> i32 {
    -60 * Today::new().minutes_behind_utc()
}
