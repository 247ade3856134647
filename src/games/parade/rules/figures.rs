//! What a result tells of a run. A replay checks these, so a released key or value never changes.

use super::ParadeGame;
use crate::core::{Fields, Value};

impl ParadeGame {
    pub(super) fn all_figures(&self) -> Fields {
        let (run, troupe) = (&self.state, self.troupe_so_far());
        let riders = || troupe.riders.iter();
        let mut figures = Fields::from([
            ("round", (run.round.0 + 1).into()),
            ("acts", Value::Texts(riders().map(|rider| rider.act.id.stored().into()).collect())),
            ("stars", Value::Numbers(riders().map(|rider| rider.stars.0 as i64).collect())),
            ("multiplier", self.best.0.into()),
            ("hearts", run.hearts.into()),
        ]);
        if run.config.version.has_full_figures {
            let earned = riders().map(|rider| rider.earned.0.try_into().unwrap_or(i64::MAX));
            figures.add(
                "bosses",
                Value::Texts(run.bosses_met().map(|it| it.stored().into()).collect()),
            );
            figures.add("earned", Value::Numbers(earned.collect()));
            // Between rounds, only a rule for the whole run is still in force.

            let rules = self
                .ring
                .house_rules()
                .filter(|&it| !self.is_between_rounds() || run.config.house == Some(it));
            figures.add("house", Value::Texts(rules.map(|it| it.stored().into()).collect()));
            figures.add("fruit", self.purse().0);
            figures.add(
                "lost_in",
                Value::Numbers(run.losses.iter().map(|it| i64::from(it.round.0) + 1).collect()),
            );
            figures.add(
                "lost_to",
                Value::Texts(run.losses.iter().map(|it| it.stored_cause().into()).collect()),
            );
            figures.add(
                "balls",
                Value::Texts(run.balls.iter().map(|it| it.stored().into()).collect()),
            );
        }
        figures
    }
}
