//! The end of a run: its result, the initials, and what to do next.

use std::sync::Arc;

use super::initials::InitialsField;
use super::play::PlayScene;
use super::replay::ReplayScene;
use super::scores::ScoresScene;
use super::title::TitleScene;
use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::{Cue, Music, Sound};
use crate::catalogue::Results;
use crate::core::{Fields, Outcome, Score, TableId, Ticks};
use crate::gfx::{Align, Colour, DrawList, Point, Rect, Sprite};
use crate::keys::Key;
use crate::runs::{Recording, RunPlan, Unranked, daily};
use crate::store::Entry;
use crate::ui::widgets::{self, BODY, CAPTION, Hint, QUIET};
use crate::ui::{Bands, Columns, Ending, List, fairground, frame_at, hud, words};

/// Keys that were meant for the game must not land here.
const DEAF_TIME: Ticks = Ticks::millis(500);
/// A key that is being hammered keeps the scene deaf until it has rested this long.
const HAMMER_REST: Ticks = Ticks::millis(300);
const RESTART: Key = Key::at('R');
const SCORED_ALREADY: &str = "This run has been scored already.";
const NEIGHBOURS: List = List::new(13, Bands::None).scrolling(5);
const COLUMNS: Columns<3> =
    Columns([(10, 42, Align::Right), (62, 28, Align::Left), (92, 84, Align::Right)]);

enum Stage {
    Naming(InitialsField),
    Listed,
    /// With the reason.
    Unlisted(&'static str),
}

pub struct GameOverScene {
    run: Arc<Recording>,
    table: TableId,
    ending: Ending,
    again: RunPlan,
    stage: Stage,
    is_record: bool,
    deaf_for: Ticks,
}

/// Why a run is not offered a place in the tables, if it is not.
fn why_unlisted(run: &Recording, plan: &RunPlan, context: &Context) -> Option<&'static str> {
    match plan.unranked(run.result.summary.outcome) {
        Some(Unranked::Autopilot) => Some("The autopilot's runs do not enter the tables."),
        Some(Unranked::BetweenPeople) => Some("Well played, both."),
        Some(Unranked::Practice) => Some("Practice does not enter the tables."),
        Some(Unranked::Loss(advice)) => Some(advice),
        None => context.book().find(run.id).map(|_| SCORED_ALREADY),
    }
}

impl GameOverScene {
    pub fn new(run: Arc<Recording>, ending: Ending, again: RunPlan, context: &mut Context) -> Self {
        let field = InitialsField::offering(context.book().last_initials());
        let (table, stage) = (run.table(), Stage::Naming(field));
        let mut scene =
            Self { run, table, ending, again, stage, is_record: false, deaf_for: DEAF_TIME };
        match why_unlisted(&scene.run, &scene.again, context) {
            Some(reason) => scene.settle(Stage::Unlisted(reason), context),
            None => {
                scene.is_record =
                    scene.run.result.summary.score > Score(0) && scene.place(context) == 0
            }
        }
        context.play_sound(match (scene.is_record, scene.is_victory()) {
            (true, _) => Sound::Record,
            (false, true) => Sound::Victory,
            (false, false) => Sound::GameOver,
        });
        scene
    }

    fn results(&self) -> &'static Results {
        &self.run.game.results
    }

    fn is_victory(&self) -> bool {
        self.run.result.summary.outcome == Outcome::Won || self.again.is_between_people()
    }

    /// Where the run would stand, counted from 0.
    fn place(&self, context: &Context) -> usize {
        context
            .book()
            .table(&self.table)
            .map_or(0, |table| table.place_for(&self.run.result, self.results().ranking))
    }

    fn settle(&mut self, stage: Stage, context: &mut Context) {
        self.stage = stage;
        let is_settled = !context.scores.is_only_in_memory(self.run.id);
        context.runs.archive(&self.run, is_settled, &context.writes);
    }

    fn save(&mut self, context: &mut Context) {
        let Stage::Naming(field) = &self.stage else { return };
        let entry = Entry {
            id: self.run.id,
            initials: field.initials(),
            date: context.now(),
            seed: self.run.seed,
            result: self.run.result.clone(),
            unknown: Fields::default(),
        };
        context.scores.add(self.table.clone(), entry, self.results().ranking);
        context.save_scores();
        context.play_sound(if context.scores.has_unsaved() {
            Sound::MenuRefuse
        } else {
            Sound::Saved
        });
        // Another copy of the game may have scored this run since the initials were asked for.
        let is_ours = context
            .book()
            .find(self.run.id)
            .is_some_and(|(table, place)| table.entries[place].result == self.run.result);
        self.settle(if is_ours { Stage::Listed } else { Stage::Unlisted(SCORED_ALREADY) }, context);
    }

    fn go_on(&self, key: Key, context: &mut Context) -> Transition {
        let transition = match key {
            Key::ENTER | Key::KEYPAD_ENTER | Key::SPACE => {
                Transition::replace(PlayScene::new(self.again.clone().rematch()))
            }
            RESTART | Key::ESCAPE => Transition::replace(TitleScene::on(self.run.game)),
            Key::TAB => Transition::push(ScoresScene::showing(&self.run, context)),
            ReplayScene::WATCH | ReplayScene::RACE => {
                ReplayScene::answer(key, Arc::clone(&self.run), context)
            }
            _ => return Transition::Stay,
        };
        context.play_sound(Sound::MenuChoose);
        transition
    }

    fn draw_result(&self, list: &mut DrawList, area: Rect) {
        let (summary, results) = (self.run.result.summary, self.results());
        list.text(area.row(15, 10), QUIET.centred(), &self.ending.cause);
        let figures = [
            (results.score_label, summary.score.to_string()),
            (results.main_figure.label, results.main_figure.of(&self.run.result).to_string()),
            ("Seconds", words::seconds(summary.time)),
        ];
        for (index, (name, value)) in (0..).zip(figures) {
            let cell = area.column(index * area.w / 3, area.w / 3).inset(2, 0).row(30, 30);
            list.rounded(cell, Colour::Dusk);
            list.text(cell.row(3, 10), CAPTION.centred(), name);
            hud::figure(list, cell.inset(2, 0).row(15, 12), &value);
        }
    }

    fn draw_naming(
        &self,
        list: &mut DrawList,
        context: &Context,
        area: Rect,
        field: &InitialsField,
    ) {
        let prompt = match self.place(context) + 1 {
            _ if self.is_record => "NEW RECORD! Type your initials.".into(),
            _ if self.run.result.summary.score == Score(0) => "Type your initials.".into(),
            place => format!("Number {place} in the table. Type your initials."),
        };
        list.text(area.row(0, 10), if self.is_record { CAPTION } else { BODY }.centred(), &prompt);
        let centre = Point::new(area.centre().x, area.y + 38);
        list.dim_if(self.deaf_for > Ticks::ZERO, |list| field.draw(list, centre, context.age));
        if self.is_record {
            for side in [-64, 64] {
                list.centred(Sprite::Trophy, 0, centre.moved(side, 0));
            }
        }
        let hints = [Hint::new(["Enter"], "Save"), Hint::new(["Esc"], "Skip saving")];
        widgets::hints(list, area.row(area.h - 32, 14), &hints);
        let restart = context.layout.name(RESTART);
        let then = format!("Then Enter plays again, and {restart} restarts.");
        list.text(area.row(area.h - 13, 10), QUIET.centred(), &then);
    }

    /// The rows around the new one.
    fn draw_table(&self, list: &mut DrawList, context: &Context, area: Rect) {
        let Some((table, place)) = context.book().find(self.run.id) else { return };
        NEIGHBOURS.draw(
            list,
            area.inset(30, 0).below(13),
            table.entries.len(),
            Some(place),
            |list, index, row| {
                let (entry, style) =
                    (&table.entries[index], if index == place { BODY } else { QUIET });
                let brief = (self.results().brief)(&entry.result);
                let cells = [
                    (CAPTION, (index + 1).to_string()),
                    (style, entry.initials.to_string()),
                    (style, brief),
                ];
                COLUMNS.draw(list, row, cells);
            },
        );
    }

    fn draw_next_steps(&self, list: &mut DrawList, context: &Context, area: Rect) {
        let days = daily::streak(context.book(), self.run.game, context.now());
        let daily = format!("Saved in the daily table. That is a {days}-day streak.");
        let (status, y) = match self.stage {
            Stage::Listed if context.scores.has_unsaved() => {
                ("Not on disk yet. The game will try again.", 0)
            }
            Stage::Unlisted(reason) => {
                list.centred(
                    self.run.game.booth.picture,
                    frame_at(context.age, Ticks::millis(220)),
                    area.row(6, 40).centre(),
                );
                (reason, 58)
            }
            _ if self.table.variant.is_daily() => (daily.as_str(), 0),
            _ => ("Saved.", 0),
        };
        list.text(area.row(y, 10), BODY.centred(), status);
        let again = self.results().again_label;
        let hints = [(Key::ENTER, again), (RESTART, "Restart from title"), (Key::TAB, "Scores")];
        widgets::hints(
            list,
            area.row(area.h - 29, 14),
            &hints.map(|(key, label)| context.hint(key, label)),
        );
        let hints = [
            context.hint(ReplayScene::WATCH, "View the replay"),
            context.hint(ReplayScene::RACE, "Race its ghost"),
        ];
        widgets::hints(list, area.row(area.h - 13, 14), &hints);
    }
}

impl Scene for GameOverScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match (event, &mut self.stage) {
            (Event::Closing, _) => self.save(context),
            (Event::KeyDown(_), _) if self.deaf_for > Ticks::ZERO => {
                self.deaf_for = self.deaf_for.max(HAMMER_REST);
            }
            (Event::KeyDown(key), Stage::Naming(_)) if key.is_enter() => self.save(context),
            (Event::KeyDown(Key::ESCAPE), Stage::Naming(_)) => {
                self.settle(Stage::Unlisted("Not saved."), context);
                context.play_sound(Sound::MenuBack);
            }
            (Event::KeyDown(key), Stage::Naming(field)) => {
                let typed = field.press(key, &context.layout);
                context.cues.extend(typed.then_some(Cue::from(Sound::Letter)));
            }
            (Event::KeyDown(key), _) => return self.go_on(key, context),
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, _context: &mut Context) -> Transition {
        self.deaf_for.count_down();
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let celebrating = self.is_record || self.is_victory();
        if celebrating && !context.settings.reduced_motion {
            fairground::confetti(list, context.age);
        }
        let inside = widgets::dialog(list, (272, 216), 16, &self.ending.headline, context.age);
        self.draw_result(list, inside);
        let lower = inside.below(70);
        match &self.stage {
            Stage::Naming(field) => return self.draw_naming(list, context, lower, field),
            Stage::Listed => self.draw_table(list, context, lower),
            Stage::Unlisted(_) => {}
        }
        self.draw_next_steps(list, context, lower);
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour {
            title: Some("Game over"),
            overlay: true,
            restful: self.deaf_for == Ticks::ZERO && !self.is_record && !self.is_victory(),
            typing: matches!(self.stage, Stage::Naming(_)),
            music: Some(Music::default()),
            ..Behaviour::default()
        }
    }
}
