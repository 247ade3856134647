//! What a result tells of a run. A replay checks these, so a released key or value never changes.

use super::{Loss, ParadeGame};
use crate::core::{Fields, Value};

fn texts(ids: impl Iterator<Item = &'static str>) -> Value {
    Value::Texts(ids.map(String::from).collect())
}

fn numbers(numbers: impl Iterator<Item = u64>) -> Value {
    Value::Numbers(numbers.map(|number| number.try_into().unwrap_or(i64::MAX)).collect())
}

impl ParadeGame {
    pub(super) fn all_figures(&self) -> Fields {
        let (run, riders) = (&self.state, self.troupe_so_far().riders);
        let mut figures = Fields::from([
            ("round", (run.round.0 + 1).into()),
            ("acts", texts(riders.iter().map(|rider| rider.act.id.stored()))),
            ("stars", numbers(riders.iter().map(|rider| rider.stars.0 as u64))),
            ("multiplier", self.best.0.into()),
            ("hearts", run.hearts.into()),
        ]);
        if run.config.version.has_full_figures {
            // Between rounds, only a rule for the whole run is still in force.
            let holds = |rule: &_| !self.is_between_rounds() || run.config.house == Some(*rule);
            figures.add("bosses", texts(run.bosses_met().map(|boss| boss.stored())));
            figures.add("earned", numbers(riders.iter().map(|rider| rider.earned.0)));
            figures
                .add("house", texts(self.ring.house_rules().filter(holds).map(|it| it.stored())));
            figures.add("fruit", self.purse().0);
            figures.add("lost_in", numbers(run.losses.iter().map(|it| u64::from(it.round.0) + 1)));
            figures.add(
                "lost_to",
                texts(run.losses.iter().map(|loss| Loss::stored_cause(loss.mishap))),
            );
            figures.add("balls", texts(run.balls.iter().map(|make| make.stored())));
        }
        figures
    }
}
