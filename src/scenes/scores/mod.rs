//! Every saved score, a table at a time and a page at a time.

mod mixes;

use std::sync::Arc;

use super::menu::{self, Press};
use super::replay::ReplayScene;
use super::sharing::{COPY, copy_shortcut};
use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::{Music, Sound, Tune};
use crate::catalogue::Game;
use crate::core::{Direction, Outcome, TableId, Variant};
use crate::gfx::{Align, DrawList, Rect, Sprite};
use crate::keys::Key;
use crate::runs::{Recording, tables};
use crate::store::{Entry, RunId};
use crate::ui::widgets::{self, BODY, CAPTION, Hint, QUIET};
use crate::ui::{Bands, Columns, List};

const ROWS: List = List::new(14, Bands::Alternate).paged(10).browsing();
const COLUMNS: Columns<7> = Columns([
    (10, 42, Align::Right),
    (64, 30, Align::Left),
    (92, 62, Align::Right),
    (160, 40, Align::Right),
    (204, 60, Align::Right),
    (280, 30, Align::Left),
    (320, 72, Align::Right),
]);

pub struct ScoresScene {
    game: &'static Game,
    table: TableId,
    /// As [`tables::rows`] gives them.
    rows: Vec<(usize, usize)>,
    chosen: usize,
    newest: Option<RunId>,
    /// Under the heading that gathers a game's mixes, their tables, which are then the rows.
    mixes: Vec<TableId>,
}

fn is_mixed(table: &TableId) -> bool {
    table.variant.mixed_option().is_some()
}

/// A game's tables with scores in them, its first one first. With none, that one is listed empty.
fn tables_of(game: &Game, context: &Context) -> Vec<TableId> {
    let first = game.table(Variant::of(game.results.first_table), game.rules_version);
    let mut ids: Vec<TableId> =
        tables::of(context.book(), game).iter().map(|table| table.id.clone()).collect();
    ids.sort_by_key(|id| (*id != first, is_mixed(id)));
    if ids.is_empty() { vec![first] } else { ids }
}

impl ScoresScene {
    pub fn of(game: &'static Game, context: &Context) -> Self {
        Self::under_heading(game, tables_of(game, context).swap_remove(0), context)
    }

    /// On a table, or for a mix's on the list of them all.
    fn under_heading(game: &'static Game, table: TableId, context: &Context) -> Self {
        let mut mixes = tables_of(game, context);
        mixes.retain(|other| is_mixed(other) && is_mixed(&table));
        Self { mixes, ..Self::on(game, table, context) }
    }

    fn row_count(&self) -> usize {
        if self.mixes.is_empty() { self.rows.len() } else { self.mixes.len() }
    }

    fn on(game: &'static Game, table: TableId, context: &Context) -> Self {
        let rows = context.book().table(&table).map(tables::rows).unwrap_or_default();
        Self { game, table, rows, chosen: 0, newest: None, mixes: Vec::new() }
    }

    /// Opens on a run that has just been played, if it is listed.
    pub fn showing(run: &Recording, context: &Context) -> Self {
        match context.book().find(run.id) {
            Some((table, index)) => {
                let scene = Self::on(run.game, table.id.clone(), context);
                let chosen = scene.rows.iter().position(|row| row.0 == index).unwrap_or(0);
                Self { chosen, newest: Some(run.id), ..scene }
            }
            None => Self::of(run.game, context),
        }
    }

    fn turn_to_another_table(&mut self, direction: Direction, context: &Context) {
        let with_game = |game| tables_of(game, context).into_iter().map(move |table| (game, table));
        let mut all: Vec<_> = context.games.iter().flat_map(with_game).collect();
        let heading =
            |table: &TableId| (table.game.clone(), (!is_mixed(table)).then(|| table.clone()));
        all.dedup_by_key(|(_, table)| heading(table));
        let index = all.iter().position(|(_, it)| heading(it) == heading(&self.table)).unwrap_or(0);
        let (game, table) = all.swap_remove(menu::step(index, all.len(), direction));
        *self = Self { newest: self.newest, ..Self::under_heading(game, table, context) };
    }

    /// With its place.
    fn entry<'a>(&self, row: usize, context: &'a Context) -> Option<(&'a Entry, usize)> {
        let &(index, place) = self.rows.get(row)?;
        Some((context.book().table(&self.table)?.entries.get(index)?, place))
    }

    fn open_recording(&self, key: Key, context: &mut Context) -> Transition {
        let Some(run) = self.entry(self.chosen, context).map(|(entry, _)| entry.id) else {
            return Transition::Stay;
        };
        let recording = context.runs.load_finished(&self.game.id, run, &context.writes);
        match context.or_refuse(recording) {
            Some(recording) if key == COPY => context.copy_run(&recording),
            Some(recording) => return ReplayScene::answer(key, Arc::new(recording), context),
            None => {}
        }
        Transition::Stay
    }

    fn draw_paging(&self, list: &mut DrawList, area: Rect) {
        let (rows, count) = (ROWS.page_length(), self.row_count());
        let paging = format!("Page {} of {}", self.chosen / rows + 1, count.div_ceil(rows));
        if count > rows {
            let hint = Hint::new([Key::PAGE_UP, Key::PAGE_DOWN], paging);
            widgets::hints(list, area.foot(14).row(0, 12), &[hint]);
        }
    }

    fn cells(&self, place: usize, entry: &Entry, context: &Context) -> [String; 7] {
        let (summary, results) = (entry.result.summary, &self.game.results);
        [
            (place + 1).to_string(),
            entry.initials.to_string(),
            summary.score.to_string(),
            results.main_figure.of(&entry.result).to_string(),
            (results.clock)(summary.time),
            match summary.outcome {
                _ if Some(entry.id) == self.newest => "NEW".into(),
                Outcome::Won => "Won".into(),
                _ => String::new(),
            },
            entry.date.to_zoned((context.host.calendar.zone)()).date().to_string(),
        ]
    }
}

impl Scene for ScoresScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        if event == Event::SavesChanged {
            let fresh = Self::under_heading(self.game, self.table.clone(), context);
            self.rows = fresh.rows;
            if !self.mixes.is_empty() && !fresh.mixes.is_empty() {
                (self.chosen, self.mixes) = (self.chosen.min(fresh.mixes.len() - 1), fresh.mixes);
            }
        }
        let Some(press) = Press::of(event) else { return Transition::Stay };
        let chosen = match press {
            Press::Choose if !self.mixes.is_empty() => {
                context.play_sound(Sound::MenuChoose);
                return Transition::push(Self::on(
                    self.game,
                    self.mixes[self.chosen].clone(),
                    context,
                ));
            }
            Press::Choose => return self.open_recording(ReplayScene::WATCH, context),
            Press::Other(key @ (ReplayScene::WATCH | ReplayScene::RACE | COPY))
                if self.mixes.is_empty() =>
            {
                return self.open_recording(key, context);
            }
            Press::Back | Press::Other(Key::TAB) => {
                context.play_sound(Sound::MenuBack);
                return Transition::Pop;
            }
            Press::Move(direction @ (Direction::Left | Direction::Right)) => {
                self.turn_to_another_table(direction, context);
                0
            }
            Press::Select(row) => row,
            Press::Move(Direction::Up) => self.chosen.saturating_sub(1),
            Press::Move(Direction::Down) => self.chosen + 1,
            Press::Other(key) => match menu::leap(self.chosen, self.row_count(), ROWS, key) {
                Some(landing) => landing,
                None => return Transition::Stay,
            },
        };
        self.chosen = chosen.min(self.row_count().saturating_sub(1));
        context.play_sound(Sound::MenuMove);
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        if !self.mixes.is_empty() {
            return self.draw_mixes(list, context);
        }
        let hints = [
            Hint::new([Key::LEFT, Key::RIGHT], "Table"),
            Hint::new([Key::UP, Key::DOWN], "Move"),
            Hint::new([Key::ENTER], "Replay"),
            context.hint(ReplayScene::RACE, "Race ghost"),
            context.hint(COPY, "Copy code"),
            Hint::new([Key::ESCAPE], "Back"),
        ];
        let area = menu::page(list, context, &format!("{} scores", self.game.booth.name), &hints);
        menu::tabs(list, area.row(-2, 12), &tables::title(self.game, &self.table));

        if self.rows.is_empty() {
            list.centred(Sprite::Trophy, 0, area.centre().moved(0, -16));
            list.text(
                area.row(area.h / 2, 10),
                BODY.centred(),
                "No scores yet. The first place is yours to take.",
            );
            return;
        }
        let results = &self.game.results;
        let headings =
            ["Place", "Name", results.score_label, results.main_figure.label, "Time", "", "Date"];
        COLUMNS.draw(list, area.row(15, 14), headings.map(|heading| (QUIET, heading)));
        ROWS.draw(list, area.below(29), self.rows.len(), Some(self.chosen), |list, index, row| {
            let Some((entry, place)) = self.entry(index, context) else { return };
            let style = if place == 0 { CAPTION } else { BODY };
            COLUMNS.draw(list, row, self.cells(place, entry, context).map(|text| (style, text)));
        });
        self.draw_paging(list, area);
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour {
            title: Some("Scores"),
            letters: &[ReplayScene::WATCH, ReplayScene::RACE, COPY],
            shortcuts: Some(copy_shortcut),
            restful: true,
            music: Some(Music::of(Tune::Title)),
            ..Behaviour::default()
        }
    }
}
