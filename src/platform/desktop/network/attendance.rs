//! A guest with no window, on the real clock.

use std::time::{Duration, Instant};

use crate::party::Guest;

const PACE: Duration = Duration::from_millis(4);

/// Gives a guest its turns until `look` has an answer.
pub fn attend<T>(guest: &mut Guest, mut look: impl FnMut(&mut Guest) -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        guest.exchange(began.elapsed(), &mut Vec::new());
        if let Some(answer) = look(guest) {
            return answer;
        }
        std::thread::sleep(PACE);
    }
}
