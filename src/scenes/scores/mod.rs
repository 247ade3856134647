//! Every saved score, a table at a time and a page at a time.

mod mix_list;
mod table_page;

use self::mix_list::MixList;
use self::table_page::TablePage;
use super::menu::{self, Press};
use super::replay::ReplayScene;
use super::sharing::{COPY, copy_run, copy_shortcut};
use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::{Music, Sound, Tune};
use crate::catalogue::{Game, Mix};
use crate::core::{Direction, TableId, Variant};
use crate::gfx::{DrawList, Rect};
use crate::keys::Key;
use crate::runs::{Recording, tables};
use crate::store::RunId;
use crate::ui::widgets::{self, Hint};
use crate::ui::{Bands, List};

const ROWS: List = List::new(14, Bands::Alternate).paged(10).browsing();

/// What is under one heading.
enum Page {
    Table(TablePage),
    /// The tables of all a game's mixes share a heading, as there can be thousands.
    Mixes(MixList),
}

pub struct ScoresScene {
    game: &'static Game,
    page: Page,
    chosen: usize,
    /// The run that has just been played, which is marked.
    newest: Option<RunId>,
}

/// The table under a heading. `None` stands for the list of mixes.
type Heading = Option<TableId>;

/// A game's headings, its first table first. With no scores, that table is listed empty.
fn headings(game: &Game, context: &Context) -> Vec<Heading> {
    let first = game.table(Variant::of(game.results.first_table), game.rules_version);
    let mut headings = Vec::new();
    for table in tables::of(context.scores(), game) {
        headings.push(Mix::option_in(&table.id.variant).is_none().then(|| table.id.clone()));
    }
    headings.sort_by_key(|heading| (heading.as_ref() != Some(&first), heading.is_none()));
    headings.dedup();
    if headings.is_empty() { vec![Some(first)] } else { headings }
}

impl ScoresScene {
    pub fn of(game: &'static Game, context: &Context) -> Self {
        Self::under(headings(game, context).swap_remove(0), game, context)
    }

    fn under(heading: Heading, game: &'static Game, context: &Context) -> Self {
        let page = match heading {
            Some(table) => Page::Table(TablePage::of(game, table, context)),
            None => Page::Mixes(MixList::of(game, context)),
        };
        Self { game, page, chosen: 0, newest: None }
    }

    /// Opens on a run that has just been played, if it is listed.
    pub fn showing(run: &Recording, context: &Context) -> Self {
        let Some((table, _)) = context.scores().find(run.id) else {
            return Self::of(run.game, context);
        };
        let page = TablePage::of(run.game, table.id.clone(), context);
        let chosen = page.row_of(run.id, context).unwrap_or(0);
        Self { game: run.game, page: Page::Table(page), chosen, newest: Some(run.id) }
    }

    fn heading(&self) -> Heading {
        match &self.page {
            Page::Table(page) => Some(page.table.clone()),
            Page::Mixes(_) => None,
        }
    }

    fn row_count(&self) -> usize {
        match &self.page {
            Page::Table(page) => page.len(),
            Page::Mixes(mixes) => mixes.tables.len(),
        }
    }

    fn turn_to_another_heading(&mut self, direction: Direction, context: &Context) {
        let mut all = Vec::new();
        for game in context.games().iter() {
            all.extend(headings(game, context).into_iter().map(|heading| (game, heading)));
        }
        let own = self.heading().filter(|table| Mix::option_in(&table.variant).is_none());
        let index = all.iter().position(|(game, it)| *game == self.game && *it == own).unwrap_or(0);
        let (game, heading) = all.swap_remove(menu::step(index, all.len(), direction));
        *self = Self { newest: self.newest, ..Self::under(heading, game, context) };
    }

    /// Watches, races or copies the chosen score's run, or opens the chosen mix's table.
    fn open_row(&self, key: Key, context: &mut Context) -> Transition {
        let run = match &self.page {
            Page::Table(page) => page.entry(self.chosen, context).map(|entry| entry.id),
            Page::Mixes(mixes) if key == Key::ENTER => {
                context.play_sound(Sound::MenuChoose);
                let table = mixes.tables.get(self.chosen).cloned();
                return Transition::push(Self::under(table, self.game, context));
            }
            Page::Mixes(_) => None,
        };
        let Some(run) = run else { return Transition::Stay };
        match context.or_refuse(context.player.recording_of(&self.game.id, run)) {
            Some(recording) if key == COPY => copy_run(&recording, context),
            Some(recording) => return ReplayScene::answer(key, recording, context),
            None => {}
        }
        Transition::Stay
    }

    fn draw_paging(&self, list: &mut DrawList, area: Rect) {
        let (rows, count) = (ROWS.page_length(), self.row_count());
        if count > rows {
            let paging = format!("Page {} of {}", self.chosen / rows + 1, count.div_ceil(rows));
            let hint = Hint::new([Key::PAGE_UP, Key::PAGE_DOWN], paging);
            widgets::hints(list, area.foot(14).row(0, 12), &[hint]);
        }
    }
}

impl Scene for ScoresScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        if event == Event::SavesChanged {
            self.page = Self::under(self.heading(), self.game, context).page;
        }
        let Some(press) = Press::of(event) else { return Transition::Stay };
        let chosen = match press {
            Press::Choose => return self.open_row(Key::ENTER, context),
            Press::Other(key @ (ReplayScene::WATCH | ReplayScene::RACE | COPY)) => {
                return self.open_row(key, context);
            }
            Press::Back | Press::Other(Key::TAB) => {
                context.play_sound(Sound::MenuBack);
                return Transition::Pop;
            }
            Press::Move(direction @ (Direction::Left | Direction::Right)) => {
                self.turn_to_another_heading(direction, context);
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
        let mut hints = vec![
            Hint::new([Key::LEFT, Key::RIGHT], "Table"),
            Hint::new([Key::UP, Key::DOWN], "Move"),
        ];
        match self.page {
            Page::Table(_) => hints.extend([
                Hint::new([Key::ENTER], "Replay"),
                context.hint(ReplayScene::RACE, "Race ghost"),
                context.hint(COPY, "Copy code"),
            ]),
            Page::Mixes(_) => hints.push(Hint::new([Key::ENTER], "Its scores")),
        }
        hints.push(Hint::new([Key::ESCAPE], "Back"));
        let area = menu::page(list, context, &format!("{} scores", self.game.booth.name), &hints);
        match &self.page {
            Page::Table(page) => page.draw(list, area, self.chosen, self.newest, context),
            Page::Mixes(mixes) => mixes.draw(list, area, self.chosen, context),
        }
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
