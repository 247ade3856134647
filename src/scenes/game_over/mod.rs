//! The end of a run: what came of it, a box for initials, and the ways to go on.

mod news;
mod panel;

use std::sync::Arc;

use super::finale::FinaleScene;
use super::initials::InitialsField;
use super::replay::{self, RACE, WATCH};
use super::scores::ScoresScene;
use super::sharing::{self, COPY_CODE};
use super::tour_map::TourMapScene;
use super::{Behaviour, Context, Entrance, Event, Scene, Start, Transition, guard};
use crate::audio::{Music, Sound};
use crate::core::{Direction, Outcome, Ticks};
use crate::gfx::{DrawList, Style};
use crate::keys::{Action, ActionId, Key, Offer, PadButton};
use crate::player::{Placing, RunReport, Unranked};
use crate::runs::daily::DailyMedal;
use crate::runs::{Recording, RunKind, RunPlan, tables};
use crate::store::Entry;
use crate::text::{Text, message, text};
use crate::ui::{Ending, in_sight};

const INITIALS: ActionId = ActionId::Own("initials");
const SKIP: ActionId = ActionId::Own("skip");
const FIRST_LEVEL: ActionId = ActionId::Own("first level");
const MAP: ActionId = ActionId::Own("map");
const SCORES: ActionId = ActionId::Own("scores");

pub struct GameOverScene {
    report: RunReport,
    ending: Ending,
    /// The table's rows around the run's own, each with its place from 0.
    rows: Vec<(usize, Entry)>,
    naming: Option<InitialsField>,
    news: Vec<(Style, Text)>,
    medal: Option<DailyMedal>,
    streak: usize,
    is_celebrated: bool,
    owes_finale: bool,
    /// Whether Enter has been pressed too soon to be heard.
    is_impatient: bool,
    /// Whether a phone's keyboard has been asked for.
    is_typing: bool,
    age: Ticks,
}

impl GameOverScene {
    pub fn new(
        report: RunReport,
        ending: Ending,
        is_impatient: bool,
        context: &mut Context,
    ) -> Self {
        let run = &report.run;
        let (is_notable, is_a_race) =
            ((run.game.rewards.is_notable)(&run.result), run.ghost.is_some());
        let is_record = report.is_record && is_notable;
        let is_victory = match is_a_race {
            true => report.has_beaten_ghost && is_notable,
            false => run.result.summary.outcome == Outcome::Won || report.again.is_between_people(),
        };
        context.play_sound(if report.has_finished_tour {
            Sound::Finale
        } else if report.has_beaten_ghost {
            Sound::VerdictWon
        } else if is_record {
            Sound::Record
        } else if is_a_race {
            Sound::VerdictLost
        } else if is_victory {
            Sound::Victory
        } else {
            Sound::GameOver
        });
        Self {
            rows: neighbours(run, context),
            naming: (report.placing == Placing::AwaitsInitials)
                .then(|| InitialsField::offering(None)),
            news: news::of(&report, context),
            medal: run.medal(),
            streak: context.player.streak_with(run),
            is_celebrated: is_record || is_victory,
            owes_finale: report.has_finished_tour,
            is_typing: false,
            age: Ticks::ZERO,
            report,
            ending,
            is_impatient,
        }
    }

    /// Takes an event while the box for initials is open.
    fn name(&mut self, event: Event, mut field: InitialsField, context: &mut Context) {
        match (event.action(), event) {
            (Some(ActionId::Choose), _) | (_, Event::Closing) => {
                context.player.sign(&mut self.report, field.initials());
                self.rows = neighbours(&self.report.run, context);
                self.streak = context.player.streak_with(&self.report.run);
                self.is_typing = false;
                return context.play_sound(Sound::Saved);
            }
            (Some(SKIP | ActionId::Back), _) => {
                context.player.decline_to_sign(&mut self.report);
                self.is_typing = false;
                return context.play_sound(Sound::MenuBack);
            }
            (Some(INITIALS), _) => self.is_typing = true,
            _ if field.take(event, context) => {}
            _ => return self.naming = Some(field),
        }
        context.play_sound(Sound::Letter);
        self.naming = Some(field);
    }

    /// Whether a player who never reads the panel misses nothing.
    fn has_nothing_to_show(&self) -> bool {
        let has_news =
            self.is_celebrated || self.medal.is_some() || self.report.run.ghost.is_some();
        self.naming.is_none() && self.report.prizes.is_empty() && !has_news
    }

    fn next_plan(&self) -> &RunPlan {
        self.report.continuation.as_ref().unwrap_or(&self.report.again)
    }

    /// In a set that is played through, a run from its first level, unless the main action gives that.
    fn fresh_start(&self) -> Option<RunPlan> {
        if self.next_plan().setup.is_partial() { self.next_plan().continued_at(0) } else { None }
    }

    fn again_label(&self, context: &Context) -> Text {
        let next = self.next_plan();
        match &next.setup.course {
            _ if context.player.today().has_overtaken(next) => text!("The new day's challenge"),
            Some(course) if course.is_partial() && self.report.continuation.is_some() => {
                text!("Continue at level {level}", level = course.first() + 1)
            }
            _ if next.ghost.is_some() => text!("Race again"),
            _ => next.game.results.again_label.into(),
        }
    }

    fn naming_actions(&self, field: &InitialsField, context: &Context) -> Vec<Action> {
        let leave = match self.report.placing {
            // Skipping can be undone for as long as this screen stays, and is not the way back.
            Placing::AwaitsInitials => {
                Action::new(SKIP, Key::ESCAPE, text!("Skip saving")).on_pad(&[PadButton::B])
            }
            _ => Action::leave(text!("Cancel")),
        };
        field.actions(leave, context)
    }

    fn ways_on(&self, context: &Context) -> Vec<Action> {
        let run = &self.report.run;
        let title = Action::leave(text!("Restart from title"));
        let share = if run.kind == RunKind::Daily {
            text!("Copy result")
        } else {
            text!("Challenge a friend")
        };
        let mut actions = vec![
            Action::main(self.again_label(context)),
            Action { keys: vec![Key::letter('R')], ..title }.or(Key::ESCAPE),
            sharing::copy_action(share),
            Action::more().or(Key::DOWN),
            // The keys that steer do nothing here, whatever letters a keyboard has on them.
            Action::arrows(&Direction::ALL, Text::NONE).offered(Offer::Shortcut),
        ];
        let may_sign =
            matches!(self.report.placing, Placing::Listed | Placing::Unranked(Unranked::Declined));
        let race =
            if run.ghost.is_some() { text!("Race this run") } else { text!("Race its ghost") };
        let others = [
            self.fresh_start()
                .map(|_| Action::new(FIRST_LEVEL, Key::letter('N'), text!("From level 1"))),
            self.report.is_in_a_tour.then(|| Action::new(MAP, Key::letter('T'), text!("Tour map"))),
            may_sign.then(|| Action::new(INITIALS, Key::letter('I'), text!("Initials"))),
            Some(Action::new(SCORES, Key::TAB, text!("Scores"))),
            Some(replay::watch_action(text!("Replay"))),
            Some(replay::race_action(race)),
        ];
        actions.extend(others.into_iter().flatten().map(|action| action.offered(Offer::UnderMore)));
        actions
    }

    fn go_on(&mut self, action: ActionId, context: &mut Context) -> Transition {
        let run = Arc::clone(&self.report.run);
        match action {
            ActionId::Choose => Transition::Play(match self.report.continuation.clone() {
                Some(plan) => Start::Chosen(plan),
                None => Start::Again(self.report.again.clone().rematch()),
            }),
            ActionId::Back => Transition::Title(run.game),
            FIRST_LEVEL => self
                .fresh_start()
                .map_or(Transition::Stay, |it| Transition::Play(Start::Chosen(it))),
            MAP => {
                TourMapScene::of(run.game, context).map_or(Transition::Stay, Transition::replace)
            }
            SCORES => Transition::push(ScoresScene::showing(&run, context)),
            WATCH | RACE => replay::watch_or_race(action, run, context),
            INITIALS => {
                self.naming = Some(InitialsField::offering(run.initials));
                self.is_typing = context.is_touch();
                Transition::Stay
            }
            COPY_CODE => {
                sharing::copy_run(&run, context);
                Transition::Stay
            }
            _ => Transition::Stay,
        }
    }
}

/// The rows of a run's table around its own. Empty if it is not listed.
fn neighbours(run: &Recording, context: &Context) -> Vec<(usize, Entry)> {
    let Some((table, _)) = context.scores().find(run.id) else { return Vec::new() };
    let rivals: Vec<&Entry> = tables::rivals(table, run.seed).collect();
    let place = rivals.iter().position(|entry| entry.id == run.id).unwrap_or(0);
    let shown = in_sight(rivals.len(), place, panel::TABLE_ROWS);
    shown.map(|place| (place, rivals[place].clone())).collect()
}

impl Scene for GameOverScene {
    fn actions(&self, context: &Context) -> Vec<Action> {
        match &self.naming {
            Some(field) => self.naming_actions(field, context),
            None => self.ways_on(context),
        }
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        self.is_impatient |= event == Event::TooSoon;
        match (self.naming.take(), event.action()) {
            (Some(field), _) => self.name(event, field, context),
            (None, Some(action)) => return self.go_on(action, context),
            (None, None) => {}
        }
        Transition::Stay
    }

    fn update(&mut self, _: &mut Context) -> Transition {
        if std::mem::take(&mut self.owes_finale) {
            return FinaleScene::of(self.report.run.game)
                .map_or(Transition::Stay, Transition::push);
        }
        self.age.advance();
        if self.age == guard::DEAF_TIME && self.is_impatient && self.has_nothing_to_show() {
            return Transition::Do(ActionId::Choose);
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        self.draw_panel(list, context);
    }

    fn behaviour(&self) -> Behaviour {
        let is_naming = self.naming.is_some();
        Behaviour {
            title: Some(message!("Game over")),
            overlay: true,
            entrance: if self.age == Ticks::ZERO { Entrance::Sudden } else { Entrance::Asked },
            stage: is_naming.into(),
            restful: self.age > Ticks::seconds(1) && !self.is_celebrated,
            typing: is_naming,
            takes_text: is_naming && self.is_typing,
            holds_openings: is_naming,
            music: Some(Music::default()),
            ..Behaviour::PLAIN
        }
    }
}
