//! The end of a run: its result, the initials, and what to do next.

use super::initials::InitialsField;
use super::play::PlayScene;
use super::scores::ScoresScene;
use super::title::TitleScene;
use super::{Context, Event, Manner, Scene, Ticket, Transition};
use crate::audio::{Music, Sound};
use crate::games::{Outcome, Score, Seed, Summary, Ticks};
use crate::gfx::{Colour, DrawList, Point, Rect, Sprite};
use crate::keys::Key;
use crate::store::{Entry, RunId, TableId};
use crate::view::widgets::{self, BODY, CAPTION, HEADING, Hint, QUIET};
use crate::view::{Ending, FIELD, fairground, hud, words};

/// Keys that were meant for the game must not land here.
const DEAF_TIME: Ticks = Ticks::millis(500);
/// A key that is being hammered keeps the scene deaf until it has rested this long.
const HAMMER_REST: Ticks = Ticks::millis(300);
const RESTART: Key = Key::at('R');
const PANEL: Rect = Rect::around(FIELD.centre(), 264, 208);
const NEIGHBOURS: usize = 5;

/// A run that is over.
pub struct Finish {
    pub table: TableId,
    pub seed: Seed,
    pub summary: Summary,
    pub ending: Ending,
    pub ranked: bool,
}

enum Stage {
    Naming(InitialsField),
    Saved(RunId),
    NotSaved,
}

pub struct GameOverScene {
    finish: Finish,
    again: Ticket,
    stage: Stage,
    is_record: bool,
    deaf_for: Ticks,
}

impl GameOverScene {
    pub fn new(finish: Finish, again: Ticket, context: &mut Context) -> Self {
        let is_record =
            finish.ranked && finish.summary.score > Score(0) && place_for(&finish, context) == 0;
        context.play(match finish.summary.outcome {
            _ if is_record => Sound::Record,
            Outcome::Won => Sound::Victory,
            _ => Sound::GameOver,
        });
        let field = InitialsField::offering(context.book().last_initials());
        let stage = if finish.ranked { Stage::Naming(field) } else { Stage::NotSaved };
        Self { finish, again, stage, is_record, deaf_for: DEAF_TIME }
    }

    fn save(&mut self, context: &mut Context) {
        let Stage::Naming(field) = &self.stage else { return };
        let entry = Entry {
            id: RunId(rand::random()),
            initials: field.initials(),
            date: (context.calendar.now)(),
            seed: self.finish.seed,
            summary: self.finish.summary,
        };
        self.stage = Stage::Saved(entry.id);
        context.save_score(self.finish.table.clone(), entry);
        context.play(if context.has_unsaved_scores() { Sound::MenuRefuse } else { Sound::Saved });
    }

    fn go_on(&self, key: Key, context: &mut Context) -> Transition {
        let transition = match key {
            Key::ENTER | Key::KEYPAD_ENTER | Key::SPACE => {
                Transition::replace(PlayScene::new(self.again.clone(), context))
            }
            RESTART | Key::ESCAPE => Transition::replace(TitleScene),
            Key::TAB => {
                let run = if let Stage::Saved(run) = self.stage { Some(run) } else { None };
                Transition::push(ScoresScene::showing(self.finish.table.clone(), run, context))
            }
            _ => return Transition::Stay,
        };
        context.play(Sound::MenuChoose);
        transition
    }

    fn draw_result(&self, list: &mut DrawList, area: Rect) {
        let Finish { summary, ending, .. } = &self.finish;
        list.text(area.row(2, 12), HEADING.centred(), ending.headline);
        list.text(area.row(17, 10), QUIET.centred(), ending.cause);
        let (measure, progress) = words::progress(summary);
        let figures = [
            ("Score", summary.score.to_string()),
            (measure, progress.to_string()),
            ("Seconds", words::seconds(summary.time)),
        ];
        for (index, (name, value)) in (0..).zip(figures) {
            let cell = area.column(index * area.w / 3, area.w / 3).inset(2, 0).row(32, 30);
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
        let prompt = match place_for(&self.finish, context) + 1 {
            _ if self.is_record => "NEW RECORD! Type your initials.".into(),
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
    fn draw_table(&self, list: &mut DrawList, context: &Context, area: Rect, run: RunId) {
        let Some(table) = context.book().table(&self.finish.table) else { return };
        let place = table.place_of(run).unwrap_or(0);
        let first = place
            .saturating_sub(NEIGHBOURS / 2)
            .min(table.entries.len().saturating_sub(NEIGHBOURS));
        for (index, entry) in table.entries.iter().enumerate().skip(first).take(NEIGHBOURS) {
            let row = area.inset(30, 0).row(14 + 13 * (index - first) as i32, 13);
            if index == place {
                widgets::highlight(list, row);
            }
            let style = if index == place { BODY } else { QUIET };
            list.text(row.column(10, 42), CAPTION.right(), &(index + 1).to_string());
            list.text(row.column(62, 28), style, &entry.initials.to_string());
            list.text(
                row.column(92, row.w - 100),
                style.right(),
                &words::result(table.id.game, &entry.summary),
            );
        }
    }

    fn draw_next_steps(&self, list: &mut DrawList, context: &Context, area: Rect) {
        let (status, y) = match self.stage {
            Stage::Saved(_) if context.has_unsaved_scores() => {
                ("Not on disk yet. The game will try again.", 0)
            }
            Stage::Saved(_) => ("Saved.", 0),
            _ if self.finish.ranked => ("Not saved.", 36),
            _ => ("A run like this does not enter the tables.", 36),
        };
        list.text(area.row(y, 10), BODY.centred(), status);
        let restart = Hint::new([context.layout.name(RESTART)], "Restart");
        let hints = [Hint::new(["Enter"], "Play again"), restart, Hint::new(["Tab"], "Scores")];
        widgets::hints(list, area.row(area.h - 16, 14), &hints);
    }
}

fn place_for(finish: &Finish, context: &Context) -> usize {
    context.book().table(&finish.table).map_or(0, |table| table.place_for(&finish.summary))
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
                self.stage = Stage::NotSaved;
                context.play(Sound::MenuBack);
            }
            (Event::KeyDown(key), Stage::Naming(field)) => {
                if field.press(key, &context.layout) {
                    context.play(Sound::Letter);
                }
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
        let celebrating = self.is_record || self.finish.summary.outcome == Outcome::Won;
        if celebrating && !context.settings.reduced_motion {
            fairground::confetti(list, context.age);
        }
        widgets::marquee(list, PANEL, context.age);
        let inside = PANEL.inset(14, 14);
        self.draw_result(list, inside);
        let lower = inside.row(72, inside.h - 72);
        match &self.stage {
            Stage::Naming(field) => return self.draw_naming(list, context, lower, field),
            Stage::Saved(run) => self.draw_table(list, context, lower, *run),
            Stage::NotSaved => {}
        }
        self.draw_next_steps(list, context, lower);
    }

    fn manner(&self) -> Manner {
        Manner {
            title: Some("Game over"),
            overlay: true,
            typing: matches!(self.stage, Stage::Naming(_)),
            music: Some(Music::default()),
            ..Manner::default()
        }
    }
}
