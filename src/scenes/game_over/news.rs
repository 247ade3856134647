//! What the game-over panel has to say of a run: the record, a race's verdict, a day's medal.

use std::cmp::Ordering;

use crate::catalogue::{Feat, Game};
use crate::core::Score;
use crate::gfx::Style;
use crate::player::{Placing, RunReport};
use crate::runs::daily::{DailyMedal, Targets};
use crate::runs::{Recording, RunKind, describe_result, tables};
use crate::scenes::{Context, collection};
use crate::store::ScoreBook;
use crate::text::{Text, plural, text};
use crate::ui::widgets::{BODY, CAPTION, HEADING, QUIET};

/// The panel's lines of news.
pub fn of(report: &RunReport, context: &Context) -> Vec<(Style, Text)> {
    let (run, mut news) = (&report.run, Vec::new());
    if let Some(ghost) = &run.ghost {
        news.push((CAPTION, race_verdict(run, ghost, context.scores())));
        let [own, theirs] = [run, ghost].map(|run| describe_result(run.game, &run.result));
        news.push((BODY, text!("You: {own} · Ghost: {theirs}", own = own, theirs = theirs)));
    }
    if let Some(targets) = Targets::of(&report.again) {
        news.push((CAPTION, daily_medal(run, targets)));
    }
    if let Some(opened) = opened_by(&report.prizes, run.game) {
        news.push((CAPTION, opened));
    } else if run.kind == RunKind::Ordinary {
        news.extend(collection::next_to_open(run.game, context).map(|words| (QUIET, words)));
    }
    let wins = context.player.since_launch.matches_won(run.game, &report.again.setup);
    if run.kind.is_kept() && wins.iter().sum::<u32>() > 1 {
        let winners = run.game.controls.seat_names.iter().zip(wins).filter(|&(_, &won)| won > 0);
        let tally = winners.map(|(&name, &won)| Text::joined([Text::from(name), won.into()], " "));
        news.push((CAPTION, text!("Matches: {tally}", tally = Text::joined(tally, ", "))));
    }
    if !matches!(report.placing, Placing::Unranked(_)) {
        news.extend(against_the_record(report));
    }
    news
}

/// How a run compares with the best before it. A record is cheered only for a result worth the name.
fn against_the_record(report: &RunReport) -> Option<(Style, Text)> {
    let (run, results) = (&report.run, &report.run.game.results);
    let is_cheered = report.is_record && (run.game.rewards.is_notable)(&run.result);
    let is_daily = run.kind == RunKind::Daily;
    let cheer = if is_daily { text!("THE DAY'S BEST!") } else { text!("NEW RECORD!") };
    let Some(best) = report.best_before.as_ref().filter(|best| best.summary.score > Score(0))
    else {
        return is_cheered.then_some((HEADING, cheer));
    };
    let old = (results.brief)(best);
    if is_cheered {
        return Some((
            CAPTION,
            Text::joined([cheer, text!("The last was {best}.", best = old)], " "),
        ));
    }
    let words = match (tables::margin(results.ranking, &run.result, best), is_daily) {
        _ if report.is_record => text!("Better than {best}, the best so far.", best = old),
        (Some(margin), true) => {
            text!("{margin} short of the day's best, {best}.", margin = margin, best = old)
        }
        (Some(margin), false) => {
            text!("{margin} short of the record, {best}.", margin = margin, best = old)
        }
        (None, true) => text!("The day's best is {best}.", best = old),
        (None, false) => text!("The record is {best}.", best = old),
    };
    Some((QUIET, words))
}

fn race_verdict(run: &Recording, ghost: &Recording, book: &ScoreBook) -> Text {
    let results = &run.game.results;
    let listed = book.find(ghost.id).map(|(_, entry)| entry.initials);
    let player = listed.or(ghost.initials).map(|initials| Text::verbatim(initials.to_string()));
    let is_autopilot = ghost.kind == RunKind::Show;
    let verdict = match (results.ranking.compare(&run.result, &ghost.result), player) {
        (Ordering::Equal, _) => return text!("A dead heat with the ghost."),
        (Ordering::Less, _) if is_autopilot => text!("You beat the autopilot's ghost!"),
        (Ordering::Less, Some(player)) => text!("You beat {player}'s ghost!", player = player),
        (Ordering::Less, None) => text!("You beat the ghost!"),
        (Ordering::Greater, _) if is_autopilot => text!("The autopilot's ghost wins."),
        (Ordering::Greater, Some(player)) => text!("{player}'s ghost wins.", player = player),
        (Ordering::Greater, None) => text!("The ghost wins."),
    };
    let is_level = (results.brief)(&run.result) == (results.brief)(&ghost.result);
    let margin = match tables::margin(results.ranking, &run.result, &ghost.result) {
        Some(margin) if is_level => text!("It was a tie, but for {margin}.", margin = margin),
        Some(margin) => text!("The gap was {margin}.", margin = margin),
        None => Text::NONE,
    };
    Text::joined([verdict, margin], " ")
}

/// The medal that a daily challenge earned, and what the next one takes.
fn daily_medal(run: &Recording, targets: Targets) -> Text {
    let medal = targets.medal_for(run.result.summary);
    let earned = match medal {
        None => text!("No daily medal."),
        Some(DailyMedal::Bronze) => text!("A bronze daily medal!"),
        Some(DailyMedal::Silver) => text!("A silver daily medal!"),
        Some(DailyMedal::Gold) => text!("A gold daily medal!"),
    };
    let next = targets.after(medal).map(|(next, target)| match next {
        DailyMedal::Bronze => text!("For bronze: {target}.", target = target.label()),
        DailyMedal::Silver => text!("For silver: {target}.", target = target.label()),
        DailyMedal::Gold => text!("For gold: {target}.", target = target.label()),
    });
    Text::joined([earned].into_iter().chain(next), " ")
}

/// What a run's prizes have opened for the next.
fn opened_by(prizes: &[&Feat], game: &Game) -> Option<Text> {
    let mut opened = collection::exhibits(game);
    opened.retain(|exhibit| exhibit.opened_by.is_some_and(|feat| prizes.contains(&feat)));
    Some(match &opened[..] {
        [] => return None,
        [only] => text!("Now open: {piece}.", piece = only.name),
        [one, other] => {
            text!("Now open: {piece} and {other}.", piece = one.name, other = other.name)
        }
        [first, rest @ ..] => plural!(
            "Now open: {piece} and {count} more.",
            "Now open: {piece} and {count} more.",
            count = rest.len(),
            piece = first.name,
        ),
    })
}
