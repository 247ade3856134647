//! The booth around a field: where the field lies in each shape, and where its panels hang.

use super::layout::{Node, Painter, art, column, flow, nodes, row, spacer};
use super::{FIELD, top_bar, widgets};
use crate::core::Ticks;
use crate::gfx::{Colour, DrawList, Look, Paint, Point, Rect, Sprite};

/// The room that a side panel leaves clear for its awning and for its counter.
const AWNING: i32 = 23;
const COUNTER: i32 = 19;
/// The most rows of a crowd over an upright menu.
const MOST_TIERS: i32 = 4;
const PLAQUE_GAP: i32 = 4;

/// A booth's stripes, as a frame of its sprites.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoothColours(pub usize);

impl BoothColours {
    pub const RED: Self = Self(0);
    pub const GREEN: Self = Self(1);
    pub const BLUE: Self = Self(2);
    pub const PURPLE: Self = Self(3);
    pub const AMBER: Self = Self(4);
}

/// All that is shown around and over a field.
#[derive(Default)]
pub struct Panels<'a> {
    pub colours: BoothColours,
    /// What fills the sides in place of curtains. Upright it is a strip under the field, if there is room.
    pub crowd: Option<Painter<'a>>,
    /// The plaques at each side. Upright they all hang under the field, and the last go if room is short.
    pub left: Vec<Node<'a>>,
    pub right: Vec<Node<'a>>,
    pub cards: Vec<Card<'a>>,
    /// A plaque that hangs for a moment, and for which others make room.
    pub news: Node<'a>,
    /// The options that can be changed before the start, along the foot of the field.
    pub lobby: Node<'a>,
    /// How far above the foot of the field they stand.
    pub lobby_lift: i32,
    /// What takes the field's place, as a shop does.
    pub menu: Option<Node<'a>>,
    /// What stands at the foot of each side: prompts, or the buttons under a thumb.
    /// Upright they stand side by side, unless the left one grows: it then has all the spare room.
    pub left_foot: Node<'a>,
    pub right_foot: Node<'a>,
    /// A button at the top of the right side, in the wide shape.
    pub corner: Node<'a>,
}

/// Something over the field.
pub struct Card<'a> {
    /// How far down the field its middle is. It is moved to stay inside.
    pub y: i32,
    pub node: Node<'a>,
    /// Advice goes under the field where there is room for it, and so hides nothing.
    pub is_advice: bool,
}

impl<'a> Card<'a> {
    pub fn at(y: i32, node: Node<'a>) -> Self {
        Self { y, node, is_advice: false }
    }

    pub fn advice(y: i32, node: Node<'a>) -> Self {
        Self { y, node, is_advice: true }
    }
}

/// Where the field lies on the screen. Upright, it stays put whatever hangs under it.
pub fn field_area(look: Look) -> Rect {
    let room = top_bar::room_below(look);
    let top = if look.is_tall() { awning_height(look) + 3 } else { 1 };
    FIELD.moved((room.w - FIELD.w) / 2, room.y + top)
}

/// Upright, a screen with height to spare has an awning over the field.
fn awning_height(look: Look) -> i32 {
    if look.area.h >= 580 { Sprite::SideAwnings.height() } else { 0 }
}

/// Upright, a crowd has a tier for each so much height that the screen can spare.
fn crowd_height(look: Look) -> i32 {
    Sprite::Crowd.height() * ((look.area.h - 530) / 70).clamp(0, 3)
}

impl<'a> Panels<'a> {
    /// `draw_field` draws in the field's own coordinates.
    pub fn draw(mut self, list: &mut DrawList, age: Ticks, draw_field: impl FnOnce(&mut DrawList)) {
        let (look, field) = (list.look, field_area(list.look));
        let (advice, cards): (Vec<Card>, _) = std::mem::take(&mut self.cards)
            .into_iter()
            .partition(|it| it.is_advice && look.is_tall());
        let (menu, mut lobby) = (self.menu.take(), std::mem::take(&mut self.lobby));
        let lobby_lift = self.lobby_lift;
        let mut counter = None;
        if look.is_tall() {
            if let Some(menu) = menu {
                return self.draw_tall_menu(list, menu);
            }
            let advice = column(advice.into_iter().map(|card| card.node)).gap(PLAQUE_GAP);
            counter = Some(self.draw_counter(list, age, advice, std::mem::take(&mut lobby)));
        } else {
            self.draw_sides(list, age);
        }
        draw_border(list, field);
        if let Some(menu) = menu {
            list.fill(field, Colour::Night);
            return menu.draw(list, field.inset(6, 3));
        }
        list.in_field(field, draw_field);
        if !cards.is_empty() {
            list.forget_field();
        }
        // Long advice on a short screen covers the foot of the field.
        if let Some((node, area)) = counter {
            node.draw_rising(list, area);
        }
        let mut room = field.inset(4, 3);
        if !lobby.is_nothing() {
            room.h -= lobby_lift;
            let at_the_foot =
                |size: Point| Point::new(field.centre().x - size.x / 2, room.bottom() - size.y);
            room.h -= lobby.draw_at(list, room.size(), at_the_foot).h + 3;
        }
        for Card { y, node, .. } in cards {
            node.draw_at(list, room.size(), |size| {
                let top = (field.y + y - size.y / 2).min(room.bottom() - size.y).max(room.y);
                Point::new(field.centre().x - size.x / 2, top)
            });
        }
    }

    fn draw_sides(self, list: &mut DrawList, age: Ticks) {
        let (room, field) = (top_bar::room_below(list.look), field_area(list.look));
        let sides = [
            (
                room.column(0, field.x),
                3,
                Node::default(),
                self.left,
                column([self.news, self.left_foot]).gap(PLAQUE_GAP),
            ),
            (room.after(field.right()), 6, self.corner, self.right, self.right_foot),
        ];
        for (side, indent, corner, plaques, foot) in sides {
            draw_stall(list, side, self.colours, age);
            if let Some(draw) = &self.crowd {
                draw(list, side.row(0, side.h - Sprite::SideCounters.height()));
            }
            // A button in the corner takes the awning's place.
            let top = if corner.is_nothing() { AWNING } else { 3 };
            if corner.is_nothing() {
                draw_awning(list, side, self.colours);
            }
            let bottom = if list.look.is_roomy() { 3 } else { COUNTER };
            let inside = side.column(indent, side.w - 9).row(top, side.h - top - bottom);
            let plaques = column(plaques.into_iter().map(Node::optional)).gap(PLAQUE_GAP);
            column([corner, plaques, spacer(), foot]).gap(2).draw(list, inside);
        }
    }

    /// Draws the counter under the field, and gives what stands on it, with its place.
    fn draw_counter(
        self,
        list: &mut DrawList,
        age: Ticks,
        advice: Node<'a>,
        lobby: Node<'a>,
    ) -> (Node<'a>, Rect) {
        let (room, field) = (top_bar::room_below(list.look), field_area(list.look));
        draw_stall(list, room, self.colours, age);
        draw_awning(list, room.row(0, awning_height(list.look)), self.colours);
        let fills = self.left_foot.grows();

        let feet =
            if fills { self.left_foot } else { row([self.left_foot, spacer(), self.right_foot]) };
        let plaques = hang([self.news].into_iter().chain(self.left).collect(), self.right);
        let mut stands = room.row(field.bottom() + 2 - room.y, 0);
        if let Some(draw) = &self.crowd {
            stands.h = crowd_height(list.look);
            draw(list, stands);
        }
        let under = room.below(stands.bottom() + 5 - room.y).inset(5, 0);
        let counter = art(0, COUNTER - PLAQUE_GAP, |_, _| {}).optional();
        // In play the plaques come first, so that they stay put as advice comes and goes.
        let top =
            if lobby.is_nothing() { [plaques, advice, lobby] } else { [advice, lobby, plaques] };
        let parts = top.into_iter().chain(nodes![(!fills).then(spacer), feet, counter]);
        (column(parts).gap(PLAQUE_GAP), under.row(0, under.h - 3))
    }

    fn draw_tall_menu(self, list: &mut DrawList, mut menu: Node<'a>) {
        let room = top_bar::room_below(list.look);
        list.fill(room, Colour::Night);
        let (inside, mut plaques) = (room.inset(6, 4), hang(self.left, self.right));
        // A crowd takes most of the height that a short menu leaves.
        let spare = inside.h - plaques.height_at(list, inside.w) - menu.height_at(list, inside.w);
        let tier = Sprite::Crowd.height();
        let height = (spare * 2 / 3 / tier).min(MOST_TIERS) * tier;
        let crowd = if height > 0 { self.crowd.map(|draw| art(0, height, draw)) } else { None };
        column(nodes![plaques, crowd, menu.grow(), self.right_foot])
            .gap(PLAQUE_GAP)
            .draw(list, inside);
    }
}

/// Both sides' plaques, side by side in as many rows as they need.
fn hang<'a>(left: Vec<Node<'a>>, right: Vec<Node<'a>>) -> Node<'a> {
    flow(left.into_iter().chain(right).map(|plaque| plaque.grow().optional())).gap(PLAQUE_GAP)
}

/// Draws curtains, with a lit counter at their foot.
fn draw_stall(list: &mut DrawList, area: Rect, BoothColours(frame): BoothColours, age: Ticks) {
    list.tile(Sprite::SideCurtains, frame, area, Paint::Own);
    let counter = area.foot(Sprite::SideCounters.height());
    list.tile(Sprite::SideCounters, frame, counter, Paint::Own);
    for (index, x) in (8..area.w - 4).step_by(8).enumerate() {
        widgets::bulb(list, counter.corner().moved(x, 3), index, age);
    }
}

fn draw_awning(list: &mut DrawList, area: Rect, BoothColours(frame): BoothColours) {
    list.tile(
        Sprite::SideAwnings,
        frame,
        area.row(0, Sprite::SideAwnings.height().min(area.h)),
        Paint::Own,
    );
}

fn draw_border(list: &mut DrawList, field: Rect) {
    let posts = field.inset(0, -1);
    for x in [-3, field.w] {
        for (dx, colour) in (0..).zip([Colour::Gold, Colour::Amber, Colour::Brown]) {
            list.fill(posts.column(x + dx, 1), colour);
        }
    }
    list.fill(field.row(-1, 1), Colour::Amber);
    list.fill(field.row(field.h, 1), Colour::Amber);
}
