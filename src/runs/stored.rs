//! A recording to and from its stored form, in which everything is a name.
//!
//! Reading checks all that the rules take for granted. A name that no game here declares makes the
//! recording one from a newer version.

use std::sync::Arc;

use anyhow::{Result, ensure};

use super::{Recording, RunKind, stored_levels};
use crate::catalogue::{Catalogue, Game, OptionKey};
use crate::core::{
    Button, Control, Fields, Input, OptionName, Outcome, RulesVersion, RunResult, Score, Seat,
    Seed, Setup, Speed, Summary, Ticks, Value,
};
use crate::store::{DecodeError, Initials, RunId, StoredRun};

/// Each change of option in a lobby lays out a whole board, and no player makes so many.
const MOST_LOBBY_CHANGES: usize = 10_000;
const REMATCH: &str = "rematch";
const FAIR: &str = "fair";
const INITIALS: &str = "initials";
const GHOST: &str = "ghost";

fn control_name(control: Control) -> String {
    match control {
        Control::Steer(way) => ["up", "right", "down", "left"][way as usize].into(),
        Control::Press(Button(name)) => name.into(),
        Control::Change(OptionName(name)) => format!("option:{name}"),
    }
}

fn initials_note(initials: Initials) -> (&'static str, Value) {
    (INITIALS, Value::Text(String::from_iter(initials.0).into()))
}

fn initials_in(notes: &Fields) -> Option<Initials> {
    let Value::Text(text) = notes.get(INITIALS)? else { return None };
    Vec::from_iter(text.chars().take(4)).try_into().ok().map(Initials)
}

impl Recording {
    pub fn to_stored(&self) -> Result<StoredRun> {
        ensure!(self.total_ticks <= Self::LONGEST, "the run is longer than the limit of 24 hours");
        let Setup { rules_version, options, course, is_rematch } = &self.setup;
        let changed = self.game.options.iter().filter(|option| !option.is_at_default(options));
        let (mut controls, mut last) = (Vec::new(), Ticks::ZERO);
        let pack = |&(tick, input): &(Ticks, Input)| {
            let place = controls.iter().position(|&known| known == input).unwrap_or_else(|| {
                controls.push(input);
                controls.len() - 1
            });
            ((tick - std::mem::replace(&mut last, tick)).0, place as u16)
        };
        let inputs = self.inputs.iter().map(pack).collect();
        let named = |input: Input| (input.seat.0, control_name(input.control), input.is_down);
        let fair_note = self.has_fair_seed.then(|| (FAIR, 1.into()));
        Ok(StoredRun {
            id: self.id.0,
            game: self.game.id.slug().into(),
            rules: rules_version.0,
            kind: self.kind.slug().into(),
            speed: self.slowest.0,
            seed: self.seed.0,
            options: changed.map(|it| (it.name.0.into(), options.get(it.name).into())).collect(),
            course: course.as_ref().zip(self.game.levels.as_ref()).map(stored_levels::to_stored),
            setup_extras: is_rematch.then_some((REMATCH, 1)).into_iter().collect(),
            controls: controls.into_iter().map(named).collect(),
            inputs,
            total_ticks: self.total_ticks.0,
            table: self.table_words.clone(),
            outcome: self.result.summary.outcome.slug().into(),
            score: self.result.summary.score.0,
            play_ticks: self.result.summary.time.0,
            figures: self.result.figures.clone(),
            notes: [self.ghost_note(), fair_note, self.initials.map(initials_note)]
                .into_iter()
                .flatten()
                .collect(),
        })
    }

    /// A ghost that would crowd out the run itself is left behind.
    fn ghost_note(&self) -> Option<(&'static str, Value)> {
        let bytes = self.ghost.as_ref()?.without_ghost().to_stored().ok()?.encode().ok()?;
        (bytes.len() < StoredRun::MOST_BYTES / 2).then(|| (GHOST, Value::Bytes(bytes.into())))
    }

    pub fn from_stored(stored: StoredRun, games: Catalogue) -> Result<Self, DecodeError> {
        // The run is worth more than its ghost, so one that cannot be read is only left out.
        let ghost = match stored.notes.get(GHOST) {
            Some(Value::Bytes(bytes)) => {
                StoredRun::decode(bytes).and_then(|it| recording_of(it, games)).ok()
            }
            _ => None,
        };
        Ok(Self { ghost: ghost.map(Arc::new), ..recording_of(stored, games)? })
    }
}

fn recording_of(stored: StoredRun, games: Catalogue) -> Result<Recording, DecodeError> {
    let game =
        games.find(&stored.game).ok_or_else(|| DecodeError::unknown("the game", &stored.game))?;
    let setup = setup_of(&stored, game)?;
    let kind = RunKind::ALL.into_iter().find(|kind| kind.slug() == stored.kind);
    let outcome = Outcome::ALL.into_iter().find(|outcome| outcome.slug() == stored.outcome);
    let (length, time) = (Ticks(stored.total_ticks), Ticks(stored.play_ticks));
    if length > Recording::LONGEST {
        return Err(DecodeError::impossible("more than the limit of 24 hours of play"));
    } else if time > length {
        return Err(DecodeError::impossible("more play than there are ticks"));
    }
    let outcome = outcome.ok_or_else(|| DecodeError::unknown("the outcome", &stored.outcome))?;
    Ok(Recording {
        id: RunId(stored.id),
        game,
        kind: kind.ok_or_else(|| DecodeError::unknown("the kind of run", &stored.kind))?,
        initials: initials_in(&stored.notes),
        slowest: Speed(stored.speed),
        setup,
        seed: Seed(stored.seed),
        has_fair_seed: stored.notes.number(FAIR) > 0
            && game.results.is_fair_seed(Seed(stored.seed)),
        inputs: inputs_of(&stored, game)?,
        total_ticks: length,
        result: RunResult {
            summary: Summary { outcome, score: Score(stored.score), time },
            figures: stored.figures,
        },
        table_words: stored.table,
        ghost: None,
    })
}

fn setup_of(stored: &StoredRun, game: &Game) -> Result<Setup, DecodeError> {
    let rules = match RulesVersion(stored.rules) {
        RulesVersion(0) => return Err(DecodeError::impossible("rules version 0")),
        rules if rules > game.rules_version => {
            return Err(DecodeError::Newer(format!("rules {}", rules.0)));
        }
        rules => rules,
    };
    let mut options = game.setup_with(None).options;
    for (name, value) in &stored.options {
        let option = game.option(name).ok_or_else(|| DecodeError::unknown("the option", name))?;
        options
            .set(option.name, option.parse(value).map_err(|_| DecodeError::unknown(name, value))?);
    }
    if let Some((name, _)) = stored.setup_extras.iter().find(|&(name, _)| name != REMATCH) {
        return Err(DecodeError::unknown("the part of a setup", name));
    }
    let course = match (&stored.course, &game.levels) {
        (Some(course), Some(levels)) => Some(stored_levels::from_stored(course, levels)?),
        (None, None) => None,
        (Some(_), None) => return Err(DecodeError::unknown("levels for", game.id.slug())),
        (None, Some(_)) => return Err(DecodeError::impossible("no levels")),
    };
    Ok(Setup {
        rules_version: rules,
        options,
        course,
        is_rematch: stored.setup_extras.number(REMATCH) > 0,
    })
}

fn inputs_of(stored: &StoredRun, game: &Game) -> Result<Vec<(Ticks, Input)>, DecodeError> {
    let known: Vec<_> =
        game.all_controls().map(|control| (control_name(control), control)).collect();
    let input_of = |(seat, name, is_down): &(u8, String, bool)| {
        let control = known.iter().find(|(known, _)| known == name);
        let &(_, control) = control.ok_or_else(|| DecodeError::unknown("the control", name))?;
        let input = Input { seat: Seat(*seat), control, is_down: *is_down };
        (*seat < game.controls.seats)
            .then_some(input)
            .ok_or_else(|| DecodeError::Newer(format!("seat {}", u32::from(*seat) + 1)))
    };
    let controls: Vec<Input> = stored.controls.iter().map(input_of).collect::<Result<_, _>>()?;
    let is_lobby_change = |input: &Input| {
        let Control::Change(name) = input.control else { return false };
        game.option(name.0).is_some_and(|option| matches!(option.key, Some(OptionKey::InLobby(_))))
    };
    let (mut tick, mut lobby_changes) = (Ticks::ZERO, 0);
    let unpack = |&(gap, place): &(u32, u16)| {
        let input = controls.get(usize::from(place)).ok_or("an unknown code")?;
        tick += Ticks(gap);
        lobby_changes += usize::from(is_lobby_change(input));
        match (tick.0 > stored.total_ticks, lobby_changes > MOST_LOBBY_CHANGES) {
            (true, _) => Err("input after the end"),
            (_, true) => Err("too many changes of option"),
            _ => Ok((tick, *input)),
        }
    };
    stored.inputs.iter().map(unpack).collect::<Result<_, _>>().map_err(DecodeError::impossible)
}
