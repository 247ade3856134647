//! Every saved score, a table at a time and a page at a time.

use super::booths::booth;
use super::menu::{self, Press};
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
    page: usize,
    marked: Option<RunId>,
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
        Self::showing(table.unwrap_or_else(|| first_table(context.game)), None, context)
    }

    /// Opens on the page that has the `marked` run.
    pub fn showing(table: TableId, marked: Option<RunId>, context: &Context) -> Self {
        let place = marked.and_then(|run| context.book().table(&table)?.place_of(run));
        Self { table, page: place.unwrap_or(0) / PAGE_ROWS, marked }
    }

    fn entries<'a>(&self, context: &'a Context) -> &'a [Entry] {
        context.book().table(&self.table).map_or(&[], |table| &table.entries)
    }

    fn last_page(&self, context: &Context) -> usize {
        self.entries(context).len().saturating_sub(1) / PAGE_ROWS
    }

    fn draw_entry(
        &self,
        list: &mut DrawList,
        context: &Context,
        row: Rect,
        place: usize,
        entry: &Entry,
    ) {
        let marked = Some(entry.id) == self.marked;
        if marked {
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
            if summary.outcome == Outcome::Won { "Won" } else { "" }.into(),
            entry.date.to_zoned(context.calendar.zone.clone()).date().to_string(),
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
        let page = match press {
            Press::Back | Press::Choose | Press::Other(Key::TAB) => {
                context.play(Sound::MenuBack);
                return Transition::Pop;
            }
            Press::Move(direction @ (Direction::Left | Direction::Right)) => {
                let mut tables = tables(context);
                let index = tables.iter().position(|id| *id == self.table).unwrap_or(0);
                self.table = tables.swap_remove(menu::step(index, tables.len(), direction));
                0
            }
            Press::Move(Direction::Up) | Press::Other(Key::PAGE_UP) => self.page.saturating_sub(1),
            Press::Move(Direction::Down) | Press::Other(Key::PAGE_DOWN) => self.page + 1,
            Press::Other(Key::HOME) => 0,
            Press::Other(Key::END) => usize::MAX,
            Press::Other(_) => return Transition::Stay,
        };
        self.page = page.min(self.last_page(context));
        context.play(Sound::MenuMove);
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let hints = [
            Hint::new(["←", "→"], "Table"),
            Hint::new(["↑", "↓"], "Page"),
            Hint::new(["Home", "End"], "First, last"),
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
        let headings =
            ["Place", "Name", "Score", words::progress(&best.summary).0, "Time", "", "Date"];
        draw_cells(list, area.row(15, ROW_HEIGHT), QUIET, headings);
        let first = self.page * PAGE_ROWS;
        for (place, entry) in entries.iter().enumerate().skip(first).take(PAGE_ROWS) {
            let row = area.row(29 + (place - first) as i32 * ROW_HEIGHT, ROW_HEIGHT);
            self.draw_entry(list, context, row, place, entry);
        }
        let paging = format!("Page {} of {}", self.page + 1, self.last_page(context) + 1);
        list.text(area.row(area.h - 14, 10), QUIET.centred(), &paging);
    }

    fn manner(&self) -> Manner {
        Manner { title: Some("Scores"), music: Some(Music::of(Tune::Title)), ..Manner::default() }
    }
}
