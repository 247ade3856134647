//! The games' help pages, in which each piece stands beside its picture.

use super::{Behaviour, Context, Event, Scene, Swipes, Transition, menu, page};
use crate::catalogue::{Game, HelpItem, HelpPage};
use crate::core::{Direction, Ticks};
use crate::gfx::{Colour, DrawList, Look};
use crate::keys::{Action, ActionId, Key, Offer, PadButton};
use crate::text::{message, text};
use crate::ui::layout::{Node, art, column, label, row};
use crate::ui::widgets::{BODY, CAPTION, QUIET};
use crate::ui::{frame_at, parts};

pub const OPEN: ActionId = ActionId::Own("help");
const KEY: Key = Key::letter('H');

pub fn action() -> Action {
    Action::new(OPEN, KEY, text!("Help")).on_pad(&[PadButton::X])
}

pub struct HelpScene {
    page: usize,
}

impl HelpScene {
    pub fn about(game: &Game, context: &Context) -> Self {
        let is_its_first =
            |page: &&HelpPage| game.help.first().is_some_and(|own| std::ptr::eq(*own, *page));
        Self { page: context.games().help_pages().iter().position(is_its_first).unwrap_or(0) }
    }
}

fn item_row<'a>(look: Look, index: usize, item: HelpItem, frame: usize) -> Node<'a> {
    let (name, about) = (label(CAPTION, item.name), label(BODY, item.text));
    let words = if look.is_tall() {
        column([name, about]).centred()
    } else {
        row([name.wide(70), about.grow()])
    };
    let icon = art(34, 14, move |list, area| (item.icon)(list, area.centre(), frame));
    let line = row([icon, words.grow()]).gap(6).pad(4, if look.is_tall() { 3 } else { 0 }).grow();
    if index % 2 == 1 { line } else { line.on(|list, area| list.rounded(area, Colour::Midnight)) }
}

impl Scene for HelpScene {
    fn actions(&self, _: &Context) -> Vec<Action> {
        let everywhere = |key, button, label| {
            Action::of_the_arcade(key, label).on_pad(&[button]).offered(Offer::KeysOnly)
        };
        vec![
            Action::arrows(&[Direction::Left, Direction::Right], text!("Page")),
            Action::back().or(Key::ENTER).or(Key::SPACE).or(KEY).on_pad(&[
                PadButton::B,
                PadButton::A,
                PadButton::X,
            ]),
            everywhere(Key::MUTE, PadButton::LeftShoulder, text!("Mute")),
            everywhere(Key::F11, PadButton::RightShoulder, text!("Full screen")),
            everywhere(Key::F12, PadButton::Y, text!("Screenshot")),
        ]
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match event.action() {
            Some(ActionId::Move(way)) => {
                self.page = menu::step(self.page, context.games().help_pages().len(), way)
            }
            Some(ActionId::Back) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let (look, page) = (list.look, context.games().help_pages()[self.page]);
        let frame = frame_at(context.age, Ticks::millis(340));
        let rows = (page.items)()
            .into_iter()
            .enumerate()
            .map(|(index, it)| item_row(look, index, it, frame));
        let body = column([
            parts::tabs(look, page.name),
            column(rows).scrolling().grow(),
            label(QUIET.centred(), page.tip),
        ]);
        page::draw_page(self, context, list, text!("Help"), body.gap(3));
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour { music: None, swipes: Swipes::TurnPages, ..Behaviour::page(message!("Help")) }
    }
}
