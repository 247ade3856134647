//! Every saved score, a table at a time and a page at a time.

use std::sync::Arc;

use super::booths::booth;
use super::menu::{self, Press};
use super::replay::ReplayScene;
use super::{Context, Event, Manner, Scene, Transition};
use crate::audio::{Music, Sound, Tune};
use crate::games::{Direction, GameId, Outcome};
use crate::gfx::{Align, DrawList, Rect, Sprite, Style};
use crate::keys::Key;
use crate::store::{Entry, RunId, TableId};
use crate::view::widgets::{self, BODY, CAPTION, Hint, QUIET};
use crate::view::words;

const PAGE_ROWS: usize = 10;
const ROW_HEIGHT: i32 = 14;
/// Each column's left edge, width and alignment.
const COLUMNS: [(i32, i32, Align); 7] = [
    (10, 42, Align::Right),
    (64, 30, Align::Left),
    (92, 62, Align::Right),
    (160, 40, Align::Right),
    (204, 60, Align::Right),
    (280, 30, Align::Left),
    (320, 72, Align::Right),
];

pub struct ScoresScene {
    table: TableId,
    chosen: usize,
    newest: Option<RunId>,
}

fn first_table(game: GameId) -> TableId {
    TableId { game, variant: booth(game).first_variant.into() }
}

/// The tables with scores in them. A game that has none is listed with an empty one.
fn tables(context: &Context) -> Vec<TableId> {
    let mut ids: Vec<TableId> =
        context.book().tables().iter().map(|table| table.id.clone()).collect();
    let unplayed = GameId::ALL.into_iter().filter(|&game| ids.iter().all(|id| id.game != game));
    let empty: Vec<TableId> = unplayed.map(first_table).collect();
    ids.extend(empty);
    ids.sort_by_key(|id| (id.game, *id != first_table(id.game)));
    ids
}

impl ScoresScene {
    pub fn of_chosen_game(context: &Context) -> Self {
        let table = tables(context).into_iter().find(|id| id.game == context.game);
        Self { table: table.unwrap_or_else(|| first_table(context.game)), chosen: 0, newest: None }
    }

    /// Opens on a run that has just been played, if it is listed.
    pub fn showing(run: RunId, context: &Context) -> Self {
        match context.book().find(run) {
            Some((table, place)) => {
                Self { table: table.id.clone(), chosen: place, newest: Some(run) }
            }
            None => Self::of_chosen_game(context),
        }
    }

    fn entries<'a>(&self, context: &'a Context) -> &'a [Entry] {
        context.book().table(&self.table).map_or(&[], |table| &table.entries)
    }

    fn open_recording(&self, key: Key, context: &mut Context) -> Transition {
        let Some(run) = self.entries(context).get(self.chosen).map(|entry| entry.id) else {
            return Transition::Stay;
        };
        let recording = context.keeper.recording_of(self.table.game, run);
        context.or_refuse(recording).map_or(Transition::Stay, |recording| {
            ReplayScene::answer(key, Arc::new(recording), context)
        })
    }

    fn draw_entry(
        &self,
        list: &mut DrawList,
        context: &Context,
        row: Rect,
        place: usize,
        entry: &Entry,
    ) {
        if place == self.chosen {
            widgets::highlight(list, row);
        } else if place.is_multiple_of(2) {
            widgets::stripe(list, row);
        }
        let summary = &entry.summary;
        let cells = [
            (place + 1).to_string(),
            entry.initials.to_string(),
            summary.score.to_string(),
            words::progress(summary).1.to_string(),
            words::time(self.table.game, summary.time),
            match summary.outcome {
                _ if Some(entry.id) == self.newest => "NEW".into(),
                Outcome::Won => "Won".into(),
                _ => String::new(),
            },
            entry.date.to_zoned((context.calendar.zone)()).date().to_string(),
        ];
        draw_cells(list, row, if place == 0 { CAPTION } else { BODY }, cells);
    }
}

fn draw_cells(list: &mut DrawList, row: Rect, style: Style, cells: [impl AsRef<str>; 7]) {
    for ((x, width, align), text) in COLUMNS.into_iter().zip(cells) {
        list.text(row.column(x, width), Style { align, ..style }, text.as_ref());
    }
}

impl Scene for ScoresScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        let Some(press) = Press::of(event) else { return Transition::Stay };
        let chosen = match press {
            Press::Choose => return self.open_recording(ReplayScene::WATCH, context),
            Press::Other(key @ (ReplayScene::WATCH | ReplayScene::RACE)) => {
                return self.open_recording(key, context);
            }
            Press::Back | Press::Other(Key::TAB) => {
                context.play(Sound::MenuBack);
                return Transition::Pop;
            }
            Press::Move(direction @ (Direction::Left | Direction::Right)) => {
                let mut tables = tables(context);
                let index = tables.iter().position(|id| *id == self.table).unwrap_or(0);
                self.table = tables.swap_remove(menu::step(index, tables.len(), direction));
                0
            }
            Press::Move(Direction::Up) => self.chosen.saturating_sub(1),
            Press::Move(Direction::Down) => self.chosen + 1,
            Press::Other(Key::PAGE_UP) => self.chosen.saturating_sub(PAGE_ROWS),
            Press::Other(Key::PAGE_DOWN) => self.chosen + PAGE_ROWS,
            Press::Other(Key::HOME) => 0,
            Press::Other(Key::END) => usize::MAX,
            Press::Other(_) => return Transition::Stay,
        };
        self.chosen = chosen.min(self.entries(context).len().saturating_sub(1));
        context.play(Sound::MenuMove);
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let hints = [
            Hint::new(["←", "→"], "Table"),
            Hint::new(["↑", "↓", "PgUp", "PgDn"], "Move"),
            Hint::new(["Enter"], "Replay"),
            context.hint(ReplayScene::RACE, "Race"),
            Hint::new(["Esc"], "Back"),
        ];
        let area =
            menu::page(list, context, &format!("{} scores", booth(self.table.game).name), &hints);
        menu::tabs(list, area.row(-2, 12), &words::variant(&self.table.variant));

        let entries = self.entries(context);
        let Some(best) = entries.first() else {
            list.centred(Sprite::Trophy, 0, area.centre().moved(0, -16));
            list.text(
                area.row(area.h / 2, 10),
                BODY.centred(),
                "No scores yet. The first place is yours to take.",
            );
            return;
        };
        let headings = [
            "Place",
            "Name",
            words::score_name(self.table.game),
            words::progress(&best.summary).0,
            "Time",
            "",
            "Date",
        ];
        draw_cells(list, area.row(15, ROW_HEIGHT), QUIET, headings);
        let page = self.chosen / PAGE_ROWS;
        let first = page * PAGE_ROWS;
        for (place, entry) in entries.iter().enumerate().skip(first).take(PAGE_ROWS) {
            let row = area.row(29 + (place - first) as i32 * ROW_HEIGHT, ROW_HEIGHT);
            self.draw_entry(list, context, row, place, entry);
        }
        let paging = format!("Page {} of {}", page + 1, entries.len().div_ceil(PAGE_ROWS));
        list.text(area.row(area.h - 14, 10), QUIET.centred(), &paging);
    }

    fn manner(&self) -> Manner {
        Manner {
            title: Some("Scores"),
            restful: true,
            music: Some(Music::of(Tune::Title)),
            ..Manner::default()
        }
    }
}
