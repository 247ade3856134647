//! A guest's reckoning of the host's clock, from the quickest of its latest pings.

use std::collections::VecDeque;
use std::time::Duration;

const SAMPLES_KEPT: usize = 10;
/// Times travel in whole milliseconds, and two clocks drift a little.
const ERROR: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
struct Sample {
    asked: Duration,
    round_trip: Duration,
    host_time: Duration,
}

#[derive(Default)]
pub struct HostClock(VecDeque<Sample>);

impl HostClock {
    pub fn note_pong(&mut self, asked: Duration, host_time: Duration, now: Duration) {
        let (Some(round_trip), earliest, latest) =
            (now.checked_sub(asked), self.host_time(asked), self.host_time(now))
        else {
            return;
        };
        // A host that stalls, or a phone that sleeps, loses time, and the old samples are then wrong.
        if earliest.is_some_and(|it| it > host_time.saturating_add(ERROR))
            || latest.is_some_and(|it| it.saturating_add(ERROR) < host_time)
        {
            self.0.clear();
        }
        self.0.truncate(SAMPLES_KEPT - 1);
        self.0.push_front(Sample { asked, round_trip, host_time });
    }

    pub fn host_time(&self, now: Duration) -> Option<Duration> {
        let best = self.0.iter().min_by_key(|sample| sample.round_trip)?;
        Some(best.host_time.saturating_add(now).saturating_sub(best.asked + best.round_trip / 2))
    }
}
