//! How the title looks. Wide, the booths stand in one row. Upright, they stand round the top five.

use super::{Focus, SCORES, TOP, TitleScene, booths};
use crate::core::{Direction, Ticks};
use crate::gfx::{Colour, DrawList, Look, Point, Sprite, Style};
use crate::keys::{ActionId, Key, PadButton};
use crate::scenes::{Context, Scene, page};
use crate::text::{Text, text};
use crate::ui::layout::{Node, art, column, grid, label, nodes, row, spacer, sprite};
use crate::ui::widgets::{self, BODY, CAPTION, QUIET};
use crate::ui::{fairground, frame_at, in_sight, parts, top_bar};

const BOOTH_HEIGHT: i32 = 94;
const WHOLE_BOOTH: i32 = 90;
const WIDE_BOARD: i32 = 113;
/// The most booths in sight at once. With more games than that, they scroll.
const PLACES: usize = 5;

impl TitleScene {
    pub(super) fn draw_fair(&self, context: &Context, list: &mut DrawList) {
        let (look, room) = (list.look, top_bar::room_below(list.look));
        let mut stalls = column([self.booths(context, look), self.foot(context, list)]);
        let sky = room.row(0, room.h - stalls.height_at(list, room.w));
        let ground = sky.bottom() + BOOTH_HEIGHT - if look.is_tall() { 22 } else { 8 };
        fairground::draw_down_to(list, ground, context.age, context.settings().reduced_motion);

        let logo = sprite(Sprite::Logo, frame_at(context.age, Ticks::millis(220)));
        let blurb = self.attraction(context).blurb(self.chosen, context);
        let mut blurb = label(Style::small(Colour::Cream).centred().outlined(), blurb).pad(8, 0);
        if look.is_tall() {
            // On a short phone it stands before the wheel and the big top.
            blurb = row([blurb.pad(6, 2).on(|list, area| list.rounded(area, Colour::Night))])
                .pad(4, 0)
                .centred();
        }
        let sign = nodes![spacer(), logo.optional(), blurb, spacer(), look.is_tall().then(spacer)];
        column(sign).draw(list, sky.row(0, sky.h - if look.is_roomy() { 2 } else { 6 }));
        stalls.draw(list, room.below(sky.h));
    }

    fn booths<'a>(&'a self, context: &'a Context, look: Look) -> Node<'a> {
        let games = context.games().games();
        let chosen = games.iter().position(|&game| game == self.chosen).unwrap_or(0);
        let shown = in_sight(games.len(), chosen, PLACES);
        let has_chooser = self.focus == Focus::Booths && !look.is_roomy();
        let booth = |index: usize| {
            let (game, is_chosen) = (games[index], index == chosen);
            let picture = art(40, BOOTH_HEIGHT, move |list, area| {
                booths::draw(list, context, game, is_chosen, area);
                if is_chosen && has_chooser {
                    widgets::chooser(list, Point::new(area.centre().x, area.y - 5), context.age);
                }
            });
            let picture =
                picture.target(parts::look_or_choose(index, chosen)).named(game.booth.name);
            let picture = picture.chosen(is_chosen && self.focus == Focus::Booths);
            if is_chosen && !look.is_tall() { picture.wide(WHOLE_BOOTH) } else { picture.grow() }
        };
        if look.is_tall() {
            let cells = shown.map(booth).chain([self.top_five(context, look)]);
            return grid(3, 2, cells).pad(3, 2);
        }
        let further = |is_more: bool, way| is_more.then(|| parts::arrow(way, ActionId::Move(way)));
        let mut cells = nodes![further(shown.start > 0, Direction::Left)];
        cells.extend(shown.clone().map(booth));
        cells.extend(nodes![
            further(shown.end < games.len(), Direction::Right),
            self.top_five(context, look)
        ]);
        row(cells).pad(2, 0)
    }

    fn top_five<'a>(&self, context: &Context, look: Look) -> Node<'a> {
        let (top, age) = (&self.display(context).top, context.age);
        let rows = (0..TOP).map(|index| {
            let (name, result) = match top.get(index) {
                Some(entry) => {
                    let initials = label(BODY, Text::verbatim(entry.initials.to_string()));
                    (initials, (self.chosen.results.brief)(&entry.result))
                }
                None => (label(QUIET, Text::verbatim("· · ·")), Text::NONE),
            };
            let result = label(BODY.right(), result).cut().grow();
            row([label(CAPTION, index + 1).wide(6), name, result]).gap(3)
        });
        let table = column([label(CAPTION.centred(), text!("TOP FIVE")), column(rows).gap(1)])
            .gap(3)
            .centred();
        let board = if look.is_tall() {
            table.pad(5, 4).on(|list, area| widgets::plaque(list, area.inset(1, 3)))
        } else {
            table
                .pad(12, 11)
                .wide(WIDE_BOARD)
                .on(move |list, area| widgets::marquee(list, area, age))
        };
        board.target(SCORES).named(text!("Scores"))
    }

    /// The tickets and the prompts.
    fn foot<'a>(&self, context: &Context, list: &DrawList) -> Node<'a> {
        let look = list.look;
        let tickets = self.shown_tickets(context).iter().enumerate().map(|(place, ticket)| {
            // Until one is chosen, the first two show the keys that lead to them.
            let has_keys = self.focus == Focus::Booths && !look.is_roomy();
            let names = match look.device.pad_style() {
                Some(style) => {
                    [PadButton::A, PadButton::Way(Direction::Down)].map(|it| style.name(it).into())
                }
                None => [Key::ENTER, Key::DOWN].map(|key| context.layout.name(key)),
            };
            let key = if has_keys { names.get(place) } else { None };
            let is_lit =
                self.focus == Focus::Ticket(place) || (place == 0 && self.focus == Focus::Booths);
            let node = ticket.node(look, is_lit, key.map(String::as_str));
            // While the booths have the choice, a screen reader is told the booth.
            let node = node.chosen(self.focus == Focus::Ticket(place));
            if look.is_roomy() { node.grow() } else { node }
        });
        let mut tickets = Vec::from_iter(tickets);
        // Upright there is no room for the last in the row, so it stands with the prompts.
        let last = if look.is_tall() { tickets.pop() } else { None };
        let tickets = row(tickets).gap(4).centred();
        let prompts = page::prompts_for(&self.actions(context), context);
        let prompts = prompts.iter().map(|prompt| {
            let is_chosen = self.focus == Focus::More && prompt.action == Some(ActionId::More);
            let node = column([prompt.node(look)]).chosen(is_chosen).on(move |list, area| {
                if is_chosen {
                    widgets::outline(list, area.inset(-2, -2), Colour::Gold);
                }
            });
            if look.is_tall() { node.grow() } else { node }
        });
        let prompts =
            row(last.into_iter().chain(prompts)).gap(if look.is_roomy() { 4 } else { 9 }).centred();
        match (look.is_tall(), look.is_roomy()) {
            (true, _) => column([tickets.at_least(look.finger + 6), prompts]).gap(5).pad(5, 5),
            (false, true) => row([tickets.grow(), prompts]).gap(12).pad(6, 3),
            (false, false) => column([
                tickets.pad(0, 1),
                prompts.at_least(16).on(|list, area| list.fill(area, Colour::Ink)),
            ]),
        }
    }
}
