//! What a run is measured against, which its side panel shows throughout.

use crate::catalogue::Target;
use crate::core::{RunResult, Speed};
use crate::player::{ActiveRun, Unranked};
use crate::runs::daily::{DailyHistory, DailyMedal, DayKey, Targets};
use crate::runs::{LiveRun, RunPlan};
use crate::scenes::Context;
use crate::text::Text;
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
    let brief = |result: Option<&RunResult>| result.map_or("-".into(), plan.game.results.brief);
    let (run, unranked) = (live.run(), active.unranked());
    let level = run.engine().level();
    if unranked == Some(Unranked::Autopilot) {
        ("UNRANKED".into(), "Autopilot".into())
    } else if let Some(ghost) = &plan.ghost {
        ("TO BEAT".into(), brief(Some(&ghost.result)))
    } else if let Some(daily) = daily {
        match daily.next(live) {
            Some((medal, target)) => {
                (format!("FOR {}", medal.name().to_uppercase()).into(), target.label())
            }
            None => ("DAILY BEST".into(), brief(daily.best.as_ref())),
        }
    } else if let Some(par) = active.par(level) {
        let taken = run.logbook().time_on(level, run.summary().time);
        (format!("PAR {}", words::clock(par)).into(), words::clock(taken).into())
    } else if unranked.is_some() {
        ("UNRANKED".into(), "Practice".into())
    } else {
        let table = live.table_at(context.settings().speed);
        let caption = match table.variant.speed {
            Speed::FULL => "RECORD".into(),
            Speed(percent) => format!("BEST {percent}%").into(),
        };
        (
            caption,
            brief(context.scores().table(&table).and_then(|it| Some(&it.entries.first()?.result))),
        )
    }
}
