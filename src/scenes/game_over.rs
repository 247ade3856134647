//! The end of a run: its result, the initials, and what to do next.

use std::sync::Arc;

use super::booths::booth;
use super::initials::InitialsField;
use super::play::PlayScene;
use super::replay::ReplayScene;
use super::scores::ScoresScene;
use super::title::TitleScene;
use super::{Context, Event, Manner, Scene, Ticket, Transition};
use crate::audio::{Cue, Music, Sound};
use crate::games::{GameId, Outcome, Score, Ticks};
use crate::gfx::{Colour, DrawList, Point, Rect, Sprite};
use crate::keys::Key;
use crate::runs::daily;
use crate::store::{Entry, Recording, TableId};
use crate::view::widgets::{self, BODY, CAPTION, HEADING, Hint, QUIET};
use crate::view::{Ending, FIELD, fairground, frame_at, hud, words};

/// Keys that were meant for the game must not land here.
const DEAF_TIME: Ticks = Ticks::millis(500);
/// A key that is being hammered keeps the scene deaf until it has rested this long.
const HAMMER_REST: Ticks = Ticks::millis(300);
const RESTART: Key = Key::at('R');
const PANEL: Rect = Rect::around(FIELD.centre(), 272, 216);
const SCORED_ALREADY: &str = "This run has been scored already.";
const NEIGHBOURS: usize = 5;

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
    again: Ticket,
    stage: Stage,
    is_record: bool,
    deaf_for: Ticks,
}

/// Why a run is not offered a place in the tables, if it is not.
fn bar_to_listing(run: &Recording, again: &Ticket, context: &Context) -> Option<&'static str> {
    if !again.is_earnest() {
        Some("The autopilot's runs do not enter the tables.")
    } else if again.setup.has_two_players() {
        Some("Well played, both.")
    } else if !again.setup.is_ranked() {
        Some("Practice does not enter the tables.")
    } else if run.game() == GameId::Duel && run.result.outcome != Outcome::Won {
        Some("Beat the computer to enter the tables.")
    } else {
        context.book().find(run.id).map(|_| SCORED_ALREADY)
    }
}

impl GameOverScene {
    pub fn new(run: Arc<Recording>, ending: Ending, again: Ticket, context: &mut Context) -> Self {
        let field = InitialsField::offering(context.book().last_initials());
        let (table, stage) = (run.table(), Stage::Naming(field));
        let mut scene =
            Self { run, table, ending, again, stage, is_record: false, deaf_for: DEAF_TIME };
        match bar_to_listing(&scene.run, &scene.again, context) {
            Some(reason) => scene.settle(Stage::Unlisted(reason), context),
            None => {
                scene.is_record = scene.run.result.score > Score(0) && scene.place(context) == 0
            }
        }
        context.play(match (scene.is_record, scene.is_victory()) {
            (true, _) => Sound::Record,
            (false, true) => Sound::Victory,
            (false, false) => Sound::GameOver,
        });
        scene
    }

    fn is_victory(&self) -> bool {
        self.run.result.outcome == Outcome::Won || self.again.setup.has_two_players()
    }

    /// Where the run would stand, counted from 0.
    fn place(&self, context: &Context) -> usize {
        context.book().table(&self.table).map_or(0, |table| table.place_for(&self.run.result))
    }

    fn settle(&mut self, stage: Stage, context: &mut Context) {
        self.stage = stage;
        context.keeper.file_run(Arc::clone(&self.run));
    }

    fn save(&mut self, context: &mut Context) {
        let Stage::Naming(field) = &self.stage else { return };
        let entry = Entry {
            id: self.run.id,
            initials: field.initials(),
            date: (context.calendar.now)(),
            seed: self.run.seed,
            summary: self.run.result,
        };
        context.keeper.save_score(self.table.clone(), entry);
        context.play(if context.keeper.has_unsaved_scores() {
            Sound::MenuRefuse
        } else {
            Sound::Saved
        });
        // Another copy of the game may have scored this run since the initials were asked for.
        let is_ours = context
            .book()
            .find(entry.id)
            .is_some_and(|(table, place)| table.entries[place].summary == entry.summary);
        self.settle(if is_ours { Stage::Listed } else { Stage::Unlisted(SCORED_ALREADY) }, context);
    }

    fn go_on(&self, key: Key, context: &mut Context) -> Transition {
        let transition = match key {
            Key::ENTER | Key::KEYPAD_ENTER | Key::SPACE => {
                Transition::replace(PlayScene::again(self.again.clone(), context))
            }
            RESTART | Key::ESCAPE => Transition::replace(TitleScene::default()),
            Key::TAB => Transition::push(ScoresScene::showing(self.run.id, context)),
            ReplayScene::WATCH | ReplayScene::RACE => {
                ReplayScene::answer(key, Arc::clone(&self.run), context)
            }
            _ => return Transition::Stay,
        };
        context.play(Sound::MenuChoose);
        transition
    }

    fn draw_result(&self, list: &mut DrawList, area: Rect) {
        let (summary, ending) = (&self.run.result, &self.ending);
        list.text(area.row(2, 12), HEADING.centred(), &ending.headline);
        list.text(area.row(17, 10), QUIET.centred(), &ending.cause);
        let (measure, progress) = words::progress(summary);
        let figures = [
            (words::score_name(self.table.game), summary.score.to_string()),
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
        let prompt = match self.place(context) + 1 {
            _ if self.is_record => "NEW RECORD! Type your initials.".into(),
            _ if self.run.result.score == Score(0) => "Type your initials.".into(),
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
        let first = place
            .saturating_sub(NEIGHBOURS / 2)
            .min(table.entries.len().saturating_sub(NEIGHBOURS));
        for (index, entry) in table.entries.iter().enumerate().skip(first).take(NEIGHBOURS) {
            let row = area.inset(30, 0).row(13 + 13 * (index - first) as i32, 13);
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
        let days = daily::streak(context.book(), self.table.game, (context.calendar.now)());
        let daily = format!("Saved in the daily table. That is a {days}-day streak.");
        let (status, y) = match self.stage {
            Stage::Listed if context.keeper.has_unsaved_scores() => {
                ("Not on disk yet. The game will try again.", 0)
            }
            Stage::Unlisted(reason) => {
                list.centred(
                    booth(self.table.game).show,
                    frame_at(context.age, Ticks::millis(220)),
                    area.row(6, 40).centre(),
                );
                (reason, 58)
            }
            _ if self.table.is_daily() => (daily.as_str(), 0),
            _ => ("Saved.", 0),
        };
        list.text(area.row(y, 10), BODY.centred(), status);
        let again = if self.table.game == GameId::Duel { "Rematch" } else { "Play again" };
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
                context.play(Sound::MenuBack);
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
        widgets::marquee(list, PANEL, context.age);
        let inside = PANEL.inset(14, 14);
        self.draw_result(list, inside);
        let lower = inside.row(72, inside.h - 72);
        match &self.stage {
            Stage::Naming(field) => return self.draw_naming(list, context, lower, field),
            Stage::Listed => self.draw_table(list, context, lower),
            Stage::Unlisted(_) => {}
        }
        self.draw_next_steps(list, context, lower);
    }

    fn manner(&self) -> Manner {
        Manner {
            title: Some("Game over"),
            overlay: true,
            restful: self.deaf_for == Ticks::ZERO && !self.is_record && !self.is_victory(),
            typing: matches!(self.stage, Stage::Naming(_)),
            music: Some(Music::default()),
            ..Manner::default()
        }
    }
}
