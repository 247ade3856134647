//! The bytes of a message between a party's host and a guest.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The limit of one message.
pub const MOST_MESSAGE_BYTES: usize = 64 << 10;
/// bincode counts decoded sizes, in which a number that is sent as one byte can count as eight.
const MOST_DECODED: usize = 8 * MOST_MESSAGE_BYTES;

fn config() -> impl bincode::config::Config {
    bincode::config::standard().with_limit::<MOST_DECODED>()
}

pub fn encode_message(message: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(message, config()).expect("every message has a known length")
}

pub fn decode_message<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    if bytes.len() > MOST_MESSAGE_BYTES {
        return None;
    }
    let (message, used) = bincode::serde::decode_from_slice(bytes, config()).ok()?;
    (used == bytes.len()).then_some(message)
}
