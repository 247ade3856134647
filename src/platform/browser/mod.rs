//! A page in a browser. The scripts in `web/` pass it events and show what it paints, and no more.

mod key_codes;
mod network;
mod outline;
mod pads;
mod page;
mod phrases;
mod session;
mod storage;
mod synth;
mod tab;

pub use page::Page;
pub use session::Session;
