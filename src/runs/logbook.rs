//! What a run has done so far: the levels that it cleared, the lives that it lost, and its feats.

use crate::catalogue::{Deed, Engine, Feat};
use crate::core::{Score, Ticks};

/// A level that a run has cleared. The score and the time are those of the level alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClearedLevel {
    pub level: usize,
    pub score: Score,
    pub time: Ticks,
    pub lives_lost: u32,
}

#[derive(Clone, Default)]
pub struct Logbook {
    pub cleared: Vec<ClearedLevel>,
    pub lives_lost: u32,
    /// The feats that have been done, each listed once.
    pub feats: Vec<&'static Feat>,
    /// Whether the run has been won, in a game that may go on after that.
    pub has_won: bool,
    /// The score, the play clock and the lives lost when this level began.
    at_level_start: (Score, Ticks, u32),
}

impl Logbook {
    /// Enters what the last tick did.
    pub(super) fn follow(&mut self, engine: &dyn Engine) {
        for deed in engine.deeds() {
            match *deed {
                Deed::LifeLost => self.lives_lost += 1,
                Deed::Won => self.has_won = true,
                Deed::Feat(feat) if self.feats.contains(&feat) => {}
                Deed::Feat(feat) => self.feats.push(feat),
                Deed::LevelCleared => {
                    let now = engine.summary();
                    let (score, time, lives_lost) = std::mem::replace(
                        &mut self.at_level_start,
                        (now.score, now.time, self.lives_lost),
                    );
                    self.cleared.push(ClearedLevel {
                        level: engine.level(),
                        score: Score(now.score.0.saturating_sub(score.0)),
                        time: now.time - time,
                        lives_lost: self.lives_lost - lives_lost,
                    });
                }
            }
        }
    }

    /// How long a level has taken, when the play clock says `now`.
    pub fn time_on(&self, level: usize, now: Ticks) -> Ticks {
        let cleared = self.cleared.last().filter(|last| last.level == level);
        cleared.map_or(now - self.at_level_start.1, |last| last.time)
    }
}
