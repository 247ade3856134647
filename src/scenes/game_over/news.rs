//! What the game-over panel has to say of a run: the record, a race's verdict, a day's medal.

use std::cmp::Ordering;

use crate::catalogue::{Feat, Game};
use crate::core::Score;
use crate::gfx::Style;
use crate::player::{Placing, RunReport};
use crate::runs::daily::Targets;
use crate::runs::{Recording, RunKind, describe_result, tables};
use crate::scenes::{Context, collection};
use crate::store::ScoreBook;
use crate::ui::widgets::{BODY, CAPTION, QUIET};
use crate::ui::words;

/// The panel's lines of news.
pub fn of(report: &RunReport, context: &Context) -> Vec<(Style, String)> {
    let (run, mut news) = (&report.run, Vec::new());
    if let Some(ghost) = &run.ghost {
        news.push((CAPTION, race_verdict(run, ghost, context.scores())));
        let [own, theirs] = [run, ghost].map(|run| describe_result(run.game, &run.result));
        news.push((BODY, format!("You: {own} · Ghost: {theirs}")));
    }
    if let Some(targets) = Targets::of(&report.again) {
        news.push((CAPTION, daily_medal(run, targets)));
    }
    if let Some(opened) = opened_by(&report.prizes, run.game) {
        news.push((CAPTION, opened));
    }
    let wins = context.player.since_launch.matches_won(run.game, &report.again.setup);
    if run.kind.is_kept() && wins.iter().sum::<u32>() > 1 {
        let winners = run.game.controls.seat_names.iter().zip(wins).filter(|&(_, &won)| won > 0);
        let tally = Vec::from_iter(winners.map(|(name, won)| format!("{name} {won}")));
        news.push((CAPTION, format!("Matches: {}", tally.join(", "))));
    }
    if !matches!(report.placing, Placing::Unranked(_)) {
        news.extend(against_the_record(report));
    }
    news
}

/// How a run compares with the best before it. A record is cheered only for a result worth the name.
fn against_the_record(report: &RunReport) -> Option<(Style, String)> {
    let (run, results) = (&report.run, &report.run.game.results);
    let is_cheered = report.is_record && (run.game.rewards.is_notable)(&run.result);
    let (record, cheer) = match run.kind {
        RunKind::Daily => ("the day's best", "THE DAY'S BEST!"),
        _ => ("the record", "NEW RECORD!"),
    };
    let Some(best) = report.best_before.as_ref().filter(|best| best.summary.score > Score(0))
    else {
        return is_cheered.then(|| (CAPTION, cheer.into()));
    };
    let old = (results.brief)(best);
    Some(match (report.is_record, tables::margin(results.ranking, &run.result, best)) {
        _ if is_cheered => (CAPTION, format!("{cheer} The last was {old}.")),
        (true, _) => (QUIET, format!("Better than {old}, the best so far.")),
        (false, Some(margin)) => (QUIET, format!("{margin} short of {record}, {old}.")),
        (false, None) => (QUIET, format!("{} is {old}.", words::capitalised(record))),
    })
}

fn race_verdict(run: &Recording, ghost: &Recording, book: &ScoreBook) -> String {
    let results = &run.game.results;
    let listed = book.find(ghost.id).map(|(_, entry)| entry.initials);
    let whose = match listed.or(ghost.initials) {
        _ if ghost.kind == RunKind::Show => "the autopilot's ghost".into(),
        Some(initials) => format!("{initials}'s ghost"),
        None => "the ghost".into(),
    };
    let is_level = (results.brief)(&run.result) == (results.brief)(&ghost.result);
    let by = match tables::margin(results.ranking, &run.result, &ghost.result) {
        Some(margin) if is_level => format!(" on a tie, by being {margin} quicker"),
        Some(margin) => format!(" by {margin}"),
        None => String::new(),
    };
    match results.ranking.compare(&run.result, &ghost.result) {
        Ordering::Less => format!("You beat {whose}{by}!"),
        Ordering::Equal => format!("A dead heat with {whose}."),
        Ordering::Greater => format!("{} wins{by}.", words::capitalised(&whose)),
    }
}

/// The medal that a daily challenge earned, and what the next one takes.
fn daily_medal(run: &Recording, targets: Targets) -> String {
    let medal = targets.medal_for(run.result.summary);
    let earned =
        medal.map_or("No daily medal.".into(), |it| format!("A {} daily medal!", it.name()));
    match targets.after(medal) {
        Some((next, target)) => format!("{earned} For {}: {}.", next.name(), target.label()),
        None => earned,
    }
}

/// What a run's prizes have opened for the next.
fn opened_by(prizes: &[&Feat], game: &Game) -> Option<String> {
    let mut opened = collection::exhibits(game);
    opened.retain(|exhibit| exhibit.opened_by.is_some_and(|feat| prizes.contains(&feat)));
    match &opened[..] {
        [] => None,
        [only] => Some(format!("Now open: {}.", only.name)),
        [one, other] => Some(format!("Now open: {} and {}.", one.name, other.name)),
        [first, rest @ ..] => Some(format!("Now open: {} and {} more.", first.name, rest.len())),
    }
}
