//! The options of the next event, which its leader sets.

use super::leads;
use crate::catalogue::{GameOption, Values};
use crate::core::{Direction, Ticks};
use crate::gfx::DrawList;
use crate::keys::{Action, ActionId, Offer};
use crate::party::{Guest, Pick};
use crate::scenes::{Behaviour, Context, Event, Scene, Transition, menu, page};
use crate::text::{Text, plural, text};
use crate::ui::layout::column;
use crate::ui::parts;

const MINUTES: [u32; 5] = [1, 2, 3, 5, 10];

#[derive(Clone, Copy)]
enum Row {
    Option(&'static GameOption),
    Limit,
}

impl Row {
    fn all(pick: &Pick) -> Vec<Self> {
        let options = pick.event.choices.iter().filter_map(|name| pick.game().option(name.0));
        options.map(Self::Option).chain(pick.event.is_race().then_some(Self::Limit)).collect()
    }

    fn name(self) -> Text {
        match self {
            Self::Option(option) => option.label.into(),
            Self::Limit => text!("Time limit"),
        }
    }

    fn value(self, pick: &Pick) -> Text {
        match (self, pick.limit.whole_seconds()) {
            (Self::Option(option), _) => option.value_label(&pick.plan.setup),
            (Self::Limit, seconds) if seconds.is_multiple_of(60) => {
                plural!("{count} minute", "{count} minutes", count = seconds / 60)
            }
            (Self::Limit, seconds) => plural!("{count} second", "{count} seconds", count = seconds),
        }
    }

    fn advance(self, pick: &mut Pick) {
        match self {
            Self::Option(option) => option.advance(&mut pick.plan.setup),
            Self::Limit => {
                let limits = MINUTES.map(|minutes| Ticks::seconds(60 * minutes));
                pick.limit = limits.into_iter().find(|&it| it > pick.limit).unwrap_or(limits[0]);
            }
        }
    }
}

/// A pick's options on one line. A switch is named only if it is on.
pub fn summary(pick: &Pick) -> Text {
    let options = &pick.plan.setup.options;
    let part = |row: Row| match row {
        Row::Option(option) if matches!(option.values, Values::Switch) => {
            options.is_on(option.name).then(|| row.name())
        }
        Row::Option(_) => {
            Some(text!("{option}: {value}", option = row.name(), value = row.value(pick)))
        }
        Row::Limit => Some(row.value(pick)),
    };
    Text::joined(Row::all(pick).into_iter().filter_map(part), " · ")
}

#[derive(Default)]
pub struct OptionsScene {
    chosen: usize,
}

impl OptionsScene {
    pub fn has_rows(pick: &Pick) -> bool {
        !Row::all(pick).is_empty()
    }
}

impl Scene for OptionsScene {
    fn actions(&self, _: &Context) -> Vec<Action> {
        vec![
            Action::arrows(&[Direction::Up, Direction::Down], text!("Move")),
            Action::main(text!("Change")).offered(Offer::KeysOnly),
            Action::leave(text!("Done")),
        ]
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        let Some(guest) = &mut context.guest else { return Transition::Stay };
        let Some(mut pick) = guest.pick().filter(|it| Self::has_rows(it)).cloned() else {
            return Transition::Pop;
        };
        let rows = Row::all(&pick);
        match event.action() {
            Some(ActionId::Back) => return Transition::Pop,
            Some(ActionId::Move(way @ (Direction::Up | Direction::Down))) => {
                self.chosen = menu::step(self.chosen, rows.len(), way);
                return Transition::Stay;
            }
            Some(ActionId::Open(row)) => self.chosen = row,
            Some(ActionId::Choose | ActionId::Move(_)) => {}
            _ => return Transition::Stay,
        }
        rows[self.chosen % rows.len()].advance(&mut pick);
        guest.choose(&pick);
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        if leads(context) { Transition::Stay } else { Transition::Pop }
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let (Some(pick), look) = (context.guest.as_ref().and_then(Guest::pick), list.look) else {
            return;
        };
        let rows = Row::all(pick).into_iter().enumerate().map(|(index, row)| {
            let cells = parts::name_and_value(row.name(), row.value(pick));
            parts::list_row(look, index == self.chosen, cells).target(ActionId::Open(index))
        });
        page::draw_dialog(
            self,
            context,
            list,
            (pick.event.name, 250),
            column(rows).gap(2).scrolling(),
        );
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour::DIALOG
    }
}
