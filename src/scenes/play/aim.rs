//! What a run is measured against, which its side panel shows throughout.

use crate::catalogue::Target;
use crate::core::{RunResult, Speed};
use crate::player::{ActiveRun, Unranked};
use crate::runs::daily::{DailyHistory, DailyMedal, DayKey, Targets};
use crate::runs::{LiveRun, RunPlan};
use crate::scenes::Context;
use crate::text::{Text, text};
use crate::ui::words;

/// A daily challenge's targets, and how its day stood before the run.
pub struct DailyAim {
    targets: Targets,
    medal: Option<DailyMedal>,
    best: Option<RunResult>,
}

impl DailyAim {
    pub fn of(plan: &RunPlan, context: &Context) -> Option<Self> {
        let (targets, day) = (Targets::of(plan)?, DayKey::of(plan.seed?));
        let history = DailyHistory::of(context.scores(), plan.game);
        Some(Self { targets, medal: history.medal(day), best: history.best(day).cloned() })
    }

    fn next(&self, live: &LiveRun) -> Option<(DailyMedal, Target)> {
        self.targets.after(self.medal.max(self.targets.medal_for(live.summary())))
    }
}

/// As a caption and a value: the ghost's result, the next medal, the par, or else the record.
pub fn describe(active: &ActiveRun, daily: Option<&DailyAim>, context: &Context) -> (Text, Text) {
    let (plan, live) = (active.plan(), active.live());
    let brief =
        |result: Option<&RunResult>| result.map_or(Text::verbatim("-"), plan.game.results.brief);
    let (run, unranked) = (live.run(), active.unranked());
    let (level, clock) = (run.engine().level(), words::clock);
    if unranked == Some(Unranked::Autopilot) {
        (text!("UNRANKED"), text!("Autopilot"))
    } else if let Some(ghost) = &plan.ghost {
        (text!("TO BEAT"), brief(Some(&ghost.result)))
    } else if let Some(daily) = daily {
        match daily.next(live) {
            Some((DailyMedal::Bronze, target)) => (text!("FOR BRONZE"), target.label()),
            Some((DailyMedal::Silver, target)) => (text!("FOR SILVER"), target.label()),
            Some((DailyMedal::Gold, target)) => (text!("FOR GOLD"), target.label()),
            None => (text!("DAILY BEST"), brief(daily.best.as_ref())),
        }
    } else if let Some(par) = active.par(level)
        && !plan.is_team()
    {
        (
            text!("PAR {time}", time = clock(par)),
            clock(run.logbook().time_on(level, run.summary().time)),
        )
    } else if unranked.is_some() {
        (text!("UNRANKED"), text!("Practice"))
    } else {
        let table = live.table_at(context.settings().speed);
        let caption = match table.variant.speed {
            Speed::FULL => text!("RECORD"),
            // Translators: The best score at a slowed game speed.
            speed => text!("BEST {percent}%", percent = speed.percent()),
        };
        let best = context.scores().table(&table).and_then(|table| table.entries.first());
        (caption, brief(best.map(|entry| &entry.result)))
    }
}
