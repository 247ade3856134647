//! What the game-over panel has to say of a run: the record, a race's verdict, a day's medal.

use std::cmp::Ordering;

use crate::catalogue::{Feat, Game};
use crate::core::Score;
use crate::runs::daily::Targets;
use crate::runs::{Recording, RunKind, tables, told};
use crate::scenes::collection;
use crate::store::ScoreBook;
use crate::ui::words;

/// How a run compares with the best before it.
pub struct Standing {
    /// A record, and a result worth the name.
    pub is_celebrated: bool,
    pub words: Option<String>,
}

impl Standing {
    pub fn of(run: &Recording, book: &ScoreBook) -> Self {
        let (results, table) = (&run.game.results, run.table());
        let best = book.table(&table).and_then(|table| tables::rivals(table, run.seed).next());
        let is_record =
            best.is_none_or(|best| results.ranking.compare(&run.result, &best.result).is_lt());
        let is_celebrated = is_record && (run.game.rewards.is_notable)(&run.result);
        let (record, cheer) = match table.variant.is_daily() {
            true => ("the day's best", "THE DAY'S BEST!"),
            false => ("the record", "NEW RECORD!"),
        };
        let Some(best) = best.map(|best| &best.result).filter(|best| best.summary.score > Score(0))
        else {
            return Self { is_celebrated, words: is_celebrated.then(|| cheer.into()) };
        };
        let old = (results.brief)(best);
        let words = match (is_record, tables::margin(results.ranking, &run.result, best)) {
            (true, _) if is_celebrated => format!("{cheer} The last was {old}."),
            (true, _) => format!("Better than {old}, the best so far."),
            (false, Some(margin)) => format!("{margin} short of {record}, {old}."),
            (false, None) => format!("{} is {old}.", words::capitalised(record)),
        };
        Self { is_celebrated, words: Some(words) }
    }
}

pub struct Verdict {
    pub is_won: bool,
    pub words: [String; 2],
}

impl Verdict {
    pub fn of(run: &Recording, ghost: &Recording, book: &ScoreBook) -> Self {
        let results = &run.game.results;
        let listed = book.find(ghost.id).map(|(table, place)| table.entries[place].initials);
        let whose = match listed.or(ghost.initials) {
            _ if ghost.kind == RunKind::Show => "the autopilot's ghost".into(),
            Some(initials) => format!("{initials}'s ghost"),
            None => "the ghost".into(),
        };
        let margin = tables::margin(results.ranking, &run.result, &ghost.result);
        let is_level = (results.brief)(&run.result) == (results.brief)(&ghost.result);
        let by = match margin {
            Some(margin) if is_level => format!(" on a tie, by being {margin} quicker"),
            Some(margin) => format!(" by {margin}"),
            None => String::new(),
        };
        let order = results.ranking.compare(&run.result, &ghost.result);
        let verdict = match order {
            Ordering::Less => format!("You beat {whose}{by}!"),
            Ordering::Equal => format!("A dead heat with {whose}."),
            Ordering::Greater => format!("{} wins{by}.", words::capitalised(&whose)),
        };
        let told = |result| told(run.game, result);
        let both = format!("You: {} · Ghost: {}", told(&run.result), told(&ghost.result));
        Self { is_won: order.is_lt(), words: [verdict, both] }
    }
}

/// The medal that a daily challenge earned, and what the next one takes.
pub fn daily_medal(run: &Recording, targets: Targets) -> String {
    let medal = targets.medal_for(run.result.summary);
    let earned =
        medal.map_or("No daily medal.".into(), |it| format!("A {} daily medal!", it.name()));
    match targets.after(medal) {
        Some((next, target)) => format!("{earned} For {}: {}.", next.name(), target.label()),
        None => earned,
    }
}

/// What a run's prizes have opened for the next.
pub fn opened_by(prizes: &[&Feat], game: &Game) -> Option<String> {
    let mut opened = collection::exhibits(game);
    opened.retain(|exhibit| exhibit.opened_by.is_some_and(|feat| prizes.contains(&feat)));
    match &opened[..] {
        [] => None,
        [only] => Some(format!("Now open: {}.", only.name)),
        [one, other] => Some(format!("Now open: {} and {}.", one.name, other.name)),
        [first, rest @ ..] => Some(format!("Now open: {} and {} more.", first.name, rest.len())),
    }
}
