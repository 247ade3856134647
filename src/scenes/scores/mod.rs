//! Every saved score, a table at a time.

mod mix_list;
mod table_page;

use self::mix_list::MixList;
use self::table_page::TablePage;
use super::replay::{self, RACE, WATCH};
use super::sharing::{self, COPY_CODE};
use super::{Behaviour, Context, Event, Scene, Swipes, Transition, menu, page};
use crate::catalogue::{BuildDetail, Game, Mix};
use crate::core::{Direction, TableId, Variant, sort_by_key};
use crate::gfx::{DrawList, Look, Sprite};
use crate::keys::{Action, ActionId, Key};
use crate::runs::{Recording, tables};
use crate::store::RunId;
use crate::text::{message, text};
use crate::ui::layout::{Node, column, label, long_list, sprite};
use crate::ui::parts;
use crate::ui::widgets::BODY;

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
    sort_by_key(&mut headings, |heading| (heading.as_ref() != Some(&first), heading.is_none()));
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
    fn open_row(&self, action: ActionId, context: &mut Context) -> Transition {
        let run = match &self.page {
            Page::Table(page) => page.entry(self.chosen, context).map(|entry| entry.id),
            Page::Mixes(mixes) => {
                let table = mixes.tables.get(self.chosen).cloned();
                return Transition::push(Self::under(table, self.game, context));
            }
        };
        let Some(run) = run else { return Transition::Stay };
        match context.or_refuse(context.player.recording_of(&self.game.id, run)) {
            Some(recording) if action == COPY_CODE => sharing::copy_run(&recording, context),
            Some(recording) => return replay::watch_or_race(action, recording, context),
            None => {}
        }
        Transition::Stay
    }

    fn table<'a>(&'a self, look: Look, context: &'a Context) -> Node<'a> {
        if self.row_count() == 0 {
            let words =
                label(BODY.centred(), text!("No scores yet. The first place is yours to take."));
            return column([sprite(Sprite::Trophy, 0), words]).gap(8).centred();
        }
        let headings = match &self.page {
            Page::Table(page) => page.headings(look),
            Page::Mixes(_) => MixList::headings(),
        };
        let rows = long_list(self.row_count(), Some(self.chosen), move |index| {
            let cells = match &self.page {
                Page::Table(page) => page.row(look, index, self.newest, context),
                Page::Mixes(mixes) => mixes.row(index, context),
            };
            parts::marked_row(index == self.chosen, cells)
                .target(parts::look_or_choose(index, self.chosen))
        });
        let chosen = match &self.page {
            Page::Table(page) => page.entry(self.chosen, context),
            Page::Mixes(_) => None,
        };
        let build = chosen
            .map(|it| (self.game.results.build)(&it.result.figures, look, BuildDetail::Build));
        column([parts::marked_row(false, headings).on(|_, _| {}), rows.gap(1).grow(), build.into()])
    }
}

impl Scene for ScoresScene {
    fn actions(&self, _: &Context) -> Vec<Action> {
        let mut actions = vec![
            Action::arrows(&[Direction::Left, Direction::Right], text!("Table")),
            Action::arrows(&[Direction::Up, Direction::Down], text!("Move")),
        ];
        match self.page {
            _ if self.row_count() == 0 => {}
            Page::Table(_) => actions.extend([
                Action::main(text!("Replay")).or(Key::letter('V')),
                replay::race_action(text!("Race ghost")),
                sharing::copy_action(text!("Copy code")),
            ]),
            Page::Mixes(_) => actions.push(Action::main(text!("Its scores"))),
        }
        actions.push(Action::back().or(Key::TAB));
        actions.extend(menu::leap_actions());
        actions
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        if event == Event::SavesChanged {
            self.page = Self::under(self.heading(), self.game, context).page;
        }
        let Some(action) = event.action() else { return Transition::Stay };
        let chosen = match action {
            ActionId::Choose => return self.open_row(WATCH, context),
            RACE | COPY_CODE => return self.open_row(action, context),
            ActionId::Back => return Transition::Pop,
            ActionId::Move(way @ (Direction::Left | Direction::Right)) => {
                self.turn_to_another_heading(way, context);
                0
            }
            ActionId::Select(row) => row,
            ActionId::Move(Direction::Up) => self.chosen.saturating_sub(1),
            ActionId::Move(Direction::Down) => self.chosen + 1,
            _ => menu::leap(self.chosen, self.row_count(), action).unwrap_or(self.chosen),
        };
        self.chosen = chosen.min(self.row_count().saturating_sub(1));
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let title = match &self.page {
            Page::Table(page) => tables::title(self.game, &page.table),
            Page::Mixes(mixes) => mixes.title(),
        };
        let body =
            column([parts::tabs(list.look, title), self.table(list.look, context).grow()]).gap(2);
        page::draw_page(
            self,
            context,
            list,
            text!("{game} scores", game = self.game.booth.name),
            body,
        );
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour { swipes: Swipes::TurnPages, ..Behaviour::page(message!("Scores")) }
    }
}
