//! The end of a run: what came of it, a box for initials, and the ways to go on.

mod news;
mod panel;

use std::sync::Arc;

use super::finale::FinaleScene;
use super::initials::InitialsField;
use super::play::PlayScene;
use super::replay::ReplayScene;
use super::scores::ScoresScene;
use super::sharing::{COPY, copy_run, copy_shortcut};
use super::title::TitleScene;
use super::tour_map::TourMapScene;
use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::{Music, Sound};
use crate::core::{Outcome, Ticks};
use crate::gfx::{DrawList, Style};
use crate::keys::Key;
use crate::player::{Placing, RunReport};
use crate::runs::daily::DailyMedal;
use crate::runs::{Recording, RunPlan, tables};
use crate::store::Entry;
use crate::ui::Ending;

/// Keys that were meant for the game must not land here. Enter is heard as soon as this has passed.
const DEAF_TIME: Ticks = Ticks::millis(400);
/// Any other key that is being hammered is not heard until it has rested this long.
const HAMMER_REST: Ticks = Ticks::millis(450);
const RESTART: Key = Key::letter('R');
const INITIALS: Key = Key::letter('I');
const FIRST_LEVEL: Key = Key::letter('N');
const MAP: Key = Key::letter('T');

pub struct GameOverScene {
    report: RunReport,
    ending: Ending,
    /// The table's rows around the run's own, each with its place from 0.
    rows: Vec<(usize, Entry)>,
    naming: Option<InitialsField>,
    news: Vec<(Style, String)>,
    medal: Option<DailyMedal>,
    streak: usize,
    is_celebrated: bool,
    owes_finale: bool,
    /// Whether Enter has been pressed too soon to be heard.
    is_impatient: bool,
    age: Ticks,
    deaf_for: Ticks,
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
            age: Ticks::ZERO,
            deaf_for: DEAF_TIME,
            report,
            ending,
            is_impatient,
        }
    }

    /// Takes a key while the box for initials is open.
    fn name(&mut self, key: Key, mut field: InitialsField, context: &mut Context) {
        if key.is_enter() {
            context.player.sign(&mut self.report, field.initials());
            self.rows = neighbours(&self.report.run, context);
            self.streak = context.player.streak_with(&self.report.run);
            context.play_sound(Sound::Saved);
        } else if key == Key::ESCAPE {
            context.player.decline_to_sign(&mut self.report);
            context.play_sound(Sound::MenuBack);
        } else {
            if field.press(key, &context.layout) {
                context.play_sound(Sound::Letter);
            }
            self.naming = Some(field);
        }
    }

    /// Whether a player who never reads the panel misses nothing.
    fn has_nothing_to_show(&self) -> bool {
        let has_news =
            self.is_celebrated || self.medal.is_some() || self.report.run.ghost.is_some();
        self.naming.is_none() && self.report.prizes.is_empty() && !has_news
    }

    fn plan_for_enter(&self) -> &RunPlan {
        self.report.continuation.as_ref().unwrap_or(&self.report.again)
    }

    fn can_be_signed_again(&self) -> bool {
        self.report.placing == Placing::Listed
    }

    /// In a set that is played through, a run from its first level, unless Enter gives that.
    fn fresh_start(&self) -> Option<RunPlan> {
        let by_enter = self.plan_for_enter();
        if by_enter.setup.is_partial() { by_enter.continued_at(0) } else { None }
    }

    fn go_on(&mut self, key: Key, context: &mut Context) -> Transition {
        let (run, fresh_start) = (Arc::clone(&self.report.run), self.fresh_start());
        let transition = match (key, fresh_start) {
            (Key::ENTER | Key::KEYPAD_ENTER | Key::SPACE, _) => {
                Transition::replace(match self.report.continuation.clone() {
                    Some(plan) => PlayScene::chosen(plan, context),
                    None => PlayScene::again(self.report.again.clone().rematch(), context),
                })
            }
            (FIRST_LEVEL, Some(plan)) => Transition::replace(PlayScene::chosen(plan, context)),
            (MAP, _) if self.report.is_in_a_tour => {
                TourMapScene::of(run.game, context).map_or(Transition::Stay, Transition::replace)
            }
            (INITIALS, _) if self.can_be_signed_again() => {
                self.naming = Some(InitialsField::offering(run.initials));
                Transition::Stay
            }
            (RESTART | Key::ESCAPE, _) => Transition::replace(TitleScene::on(run.game)),
            (COPY, _) => {
                copy_run(&run, context);
                return Transition::Stay;
            }
            (Key::TAB, _) => Transition::push(ScoresScene::showing(&run, context)),
            (ReplayScene::WATCH | ReplayScene::RACE, _) => ReplayScene::answer(key, run, context),
            _ => return Transition::Stay,
        };
        context.play_sound(Sound::MenuChoose);
        transition
    }
}

/// The rows of a run's table around its own. Empty if it is not listed.
fn neighbours(run: &Recording, context: &Context) -> Vec<(usize, Entry)> {
    let Some((table, _)) = context.scores().find(run.id) else { return Vec::new() };
    let rivals: Vec<&Entry> = tables::rivals(table, run.seed).collect();
    let place = rivals.iter().position(|entry| entry.id == run.id).unwrap_or(0);
    let shown = crate::ui::in_sight(rivals.len(), place, panel::TABLE_ROWS);
    shown.map(|place| (place, rivals[place].clone())).collect()
}

impl Scene for GameOverScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match event {
            Event::Closing => {
                if let Some(field) = self.naming.take() {
                    context.player.sign(&mut self.report, field.initials());
                }
            }
            Event::KeyDown(key) if key.is_enter() && self.age < DEAF_TIME => {
                self.is_impatient = true
            }
            Event::KeyDown(key) if !key.is_enter() && self.deaf_for > Ticks::ZERO => {
                self.deaf_for = HAMMER_REST
            }
            Event::Select(slot) => {
                if let Some(field) = &mut self.naming {
                    field.select(slot);
                }
            }
            Event::KeyDown(key) => match self.naming.take() {
                Some(field) => self.name(key, field, context),
                None => return self.go_on(key, context),
            },
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        if std::mem::take(&mut self.owes_finale) {
            return FinaleScene::of(self.report.run.game)
                .map_or(Transition::Stay, Transition::push);
        }
        self.age.advance();
        self.deaf_for.count_down();
        if self.age == DEAF_TIME && self.is_impatient && self.has_nothing_to_show() {
            return self.go_on(Key::ENTER, context);
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        self.draw_panel(list, context);
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour {
            title: Some("Game over"),
            overlay: true,
            restful: self.deaf_for == Ticks::ZERO && !self.is_celebrated,
            typing: self.naming.is_some(),
            letters: &[
                RESTART,
                INITIALS,
                FIRST_LEVEL,
                MAP,
                COPY,
                ReplayScene::WATCH,
                ReplayScene::RACE,
            ],
            shortcuts: self.naming.is_none().then_some(copy_shortcut),
            music: Some(Music::default()),
            ..Behaviour::default()
        }
    }
}
