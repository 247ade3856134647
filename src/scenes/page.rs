//! The boards that menus are set on: a whole page, or a dialog. Each ends in its scene's prompts.

use super::{Context, Scene};
use crate::core::sort_by_key;
use crate::gfx::{Colour, DrawList, Point, Rect};
use crate::keys::{Action, ActionId, Key, Kind, Offer};
use crate::text::Text;
use crate::ui::layout::{Node, column, label};
use crate::ui::prompt::{self, Keycap, Prompt, Tone};
use crate::ui::widgets::{self, HEADING};
use crate::ui::{fairground, top_bar};

/// A wide page leaves this much of the fair in sight at each side.
const WIDE_MARGIN: i32 = 22;
/// Upright, a dialog is this much higher than what it holds.
const SHEET_SLACK: i32 = 24;
/// A dialog that would leave less of the fair in sight than this takes the whole screen.
const LEAST_SKY: i32 = 70;
/// The fair's ground lies this far below a dialog's top, so that the wheel and the big top show.
const FAIR_BEHIND_SHEET: i32 = 44;

/// An action's prompt for the device in hand.
pub fn prompt_for(action: &Action, context: &Context) -> Prompt {
    let keycap = |&key: &Key| Keycap {
        name: context.letters.name(key, &context.layout),
        action: key.as_arrow().filter(|_| action.is_arrows()).map(ActionId::Move),
    };
    let keys = match context.device.pad_style() {
        None => action.keys.iter().map(keycap).collect(),
        Some(style) if action.is_arrows() => Keycap::of_cross(
            style,
            &Vec::from_iter(action.keys.iter().filter_map(|it| it.as_arrow())),
        ),
        Some(style) => {
            Vec::from_iter(action.pad_buttons.first().map(|&it| Keycap::of_pad(style, it)))
        }
    };
    Prompt {
        action: (action.offer != Offer::KeysOnly || !context.is_roomy())
            .then_some(action.id)
            .filter(|_| !action.is_arrows()),
        keys,
        label: action.label.clone(),
        tone: match action.kind {
            Kind::Main => Tone::Main,
            Kind::Back => Tone::Back,
            Kind::Ordinary | Kind::Discards(_) => Tone::Ordinary,
        },
    }
}

/// The prompts of those actions that have one. Buttons go from the way back to the main one.
pub fn prompts_for(actions: &[Action], context: &Context) -> Vec<Prompt> {
    let is_shown = |action: &&Action| match action.offer {
        // Upright, the way back is in the top bar.
        Offer::Prompt => action.kind != Kind::Back || !context.is_tall(),
        Offer::KeysOnly => !context.is_roomy(),
        Offer::UnderMore | Offer::Drawn | Offer::Shortcut => false,
    };
    let mut prompts =
        Vec::from_iter(actions.iter().filter(is_shown).map(|action| prompt_for(action, context)));
    if context.is_roomy() {
        sort_by_key(&mut prompts, |prompt| (prompt.tone != Tone::Back, prompt.tone == Tone::Main));
    }
    prompts
}

/// The line of a scene's prompts.
pub fn prompt_line<'a>(scene: &dyn Scene, context: &Context, list: &DrawList) -> Node<'a> {
    prompt::prompts(list.look, &prompts_for(&scene.actions(context), context))
}

/// The fair in shadow, behind a board. Upright, the board would hide it.
pub fn draw_backdrop(list: &mut DrawList, context: &Context) {
    if list.look.is_tall() {
        list.fill(list.look.area, Colour::Ink);
    } else {
        list.dim_if(true, |list| fairground::draw(list, context.age, true));
    }
}

fn board<'a>(
    scene: &dyn Scene,
    context: &Context,
    list: &DrawList,
    heading: Text,
    body: Node<'a>,
) -> Node<'a> {
    let (age, heading) = (context.age, label(HEADING.centred(), heading));
    let (sides, gap) = if list.look.is_tall() { (14, 6) } else { (16, 4) };
    let contents = column([heading, body, prompt_line(scene, context, list)]).gap(gap);
    contents.pad(sides, 13).on(move |list, area| widgets::marquee(list, area, age))
}

/// Draws a board that fills the screen. The body takes all the room between heading and prompts.
pub fn draw_page(
    scene: &dyn Scene,
    context: &Context,
    list: &mut DrawList,
    heading: impl Into<Text>,
    body: Node,
) {
    draw_backdrop(list, context);
    let room = top_bar::room_below(list.look);
    let area = room.inset(if list.look.is_tall() { 2 } else { WIDE_MARGIN }, 3);
    board(scene, context, list, heading.into(), body.grow()).draw(list, area);
}

/// Draws a board as high as what it holds, over what is there. Upright, it stands under the fair.
/// Returns its place.
pub fn draw_dialog(
    scene: &dyn Scene,
    context: &Context,
    list: &mut DrawList,
    (heading, width): (impl Into<Text>, i32),
    body: Node,
) -> Rect {
    if list.look.is_tall() {
        return draw_sheet(scene, context, list, heading.into(), body);
    }
    let room = top_bar::room_below(list.look).inset(2, 2);
    // Buttons lie side by side, as a phone on its side is short of height.
    let width = if list.look.is_roomy() { width * 5 / 4 } else { width };
    let is_at_the_top = list.look.is_touch() && scene.behaviour().takes_text;
    let place = |size: Point| {
        let centred = Rect::around(room.centre(), size.x, size.y).corner();
        if is_at_the_top { Point::new(centred.x, room.y) } else { centred }
    };
    let dialog = board(scene, context, list, heading.into(), body);
    dialog.wide(width.min(room.w)).draw_at(list, room.size(), place)
}

/// Upright, a dialog's board comes up from the foot of the screen, under the fair or the field.
pub fn draw_sheet(
    scene: &dyn Scene,
    context: &Context,
    list: &mut DrawList,
    heading: Text,
    body: Node,
) -> Rect {
    let room = top_bar::room_below(list.look).inset(2, 3);
    let mut sheet = board(scene, context, list, heading, body.centred().grow());
    let own = sheet.height_at(list, room.w);
    let needed = (own + SHEET_SLACK).max(room.h / 2);
    let area = match room.h - needed {
        // A phone's keyboard would cover a board that stood low.
        _ if scene.behaviour().takes_text => room.row(0, own.min(room.h)),
        ..LEAST_SKY => room,
        _ => room.foot(needed),
    };
    if !list.look.has_field {
        let ground = if area.y > room.y { area.y + FAIR_BEHIND_SHEET } else { room.bottom() };
        fairground::draw_down_to(list, ground, context.age, context.settings().reduced_motion);
    }
    sheet.draw(list, area);
    area
}
