//! A lane on the host, with every stroke that it has taken and how many of them the guests have.

use crate::core::Ticks;
use crate::party::lane::Lane;
use crate::party::limits::STROKES_PER_MESSAGE;
use crate::party::messages::{LaneId, LaneNews, Stroke, Strokes};
use crate::runs::RunPlan;

const CHECKSUM_INTERVAL: Ticks = Ticks::seconds(1);

pub struct Track {
    pub lane: Lane,
    id: LaneId,
    history: Strokes,
    /// How much of the history the guests have been told, and up to which tick it was confirmed.
    sent: (usize, Ticks),
    checked_at: Ticks,
}

impl Track {
    pub fn new(id: LaneId, plan: &RunPlan) -> Self {
        let sent = (0, Ticks::ZERO);
        Self { lane: Lane::new(plan), id, history: Vec::new(), sent, checked_at: Ticks::ZERO }
    }

    /// Says whether it is a stroke of this game, for a tick that has not been played.
    pub fn take(&mut self, tick: Ticks, stroke: Stroke) -> bool {
        let is_sound = self.lane.settle(tick, stroke);
        self.history.extend(is_sound.then_some((tick, stroke)));
        is_sound
    }

    pub fn unsent(&self) -> &[(Ticks, Stroke)] {
        &self.history[self.sent.0..]
    }

    /// What the guests have not been told, in pieces that each fit a message.
    pub fn tell(&mut self, is_last: bool) -> Vec<LaneNews> {
        self.lane.forget_inputs();
        let now = (self.history.len(), self.lane.at());
        if now == self.sent && !is_last {
            return Vec::new();
        }
        let mut pieces = self.pieces(self.unsent(), self.lane.at());
        if let Some(last) = pieces.last_mut()
            && (is_last || self.lane.at() >= self.checked_at + CHECKSUM_INTERVAL)
        {
            last.checksum = Some(self.lane.checksum());
            self.checked_at = self.lane.at();
        }
        self.sent = now;
        pieces
    }

    /// All that the guests have been told, for one who has just come.
    pub fn retell(&self) -> Vec<LaneNews> {
        self.pieces(&self.history[..self.sent.0], self.sent.1)
    }

    fn pieces(&self, strokes: &[(Ticks, Stroke)], confirmed: Ticks) -> Vec<LaneNews> {
        let news = |strokes: &[_], confirmed| LaneNews {
            lane: self.id,
            strokes: strokes.into(),
            confirmed,
            checksum: None,
        };
        let mut chunks = strokes.chunks(STROKES_PER_MESSAGE);
        let last = news(chunks.next_back().unwrap_or_default(), confirmed);
        chunks.map(|chunk| news(chunk, Ticks::ZERO)).chain([last]).collect()
    }
}
