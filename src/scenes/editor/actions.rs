//! All that can be done in the editor, with its keys.

use super::tools::{Mirror, Tools};
use crate::core::Direction;
use crate::keys::{Action, ActionId, Key, Offer, PadButton};
use crate::scenes::{Context, sharing};
use crate::text::text;

pub const PAINT: ActionId = ActionId::Own("paint");
pub const ERASE: ActionId = ActionId::Own("erase");
pub const ERASER: ActionId = ActionId::Own("eraser");
pub const NEXT_BRUSH: ActionId = ActionId::Own("next brush");
pub const LAST_BRUSH: ActionId = ActionId::Own("last brush");
pub const NEXT_TRAY: ActionId = ActionId::Own("next tray");
pub const NEXT_LEVEL: ActionId = ActionId::Own("next level");
pub const LAST_LEVEL: ActionId = ActionId::Own("last level");
pub const LINE: ActionId = ActionId::Own("line");
pub const RECTANGLE: ActionId = ActionId::Own("rectangle");
pub const MIRROR: ActionId = ActionId::Own("mirror");
pub const UNDO: ActionId = ActionId::Own("undo");
pub const REDO: ActionId = ActionId::Own("redo");
pub const PLAY: ActionId = ActionId::Own("play");
pub const AUTOPILOT: ActionId = ActionId::Own("autopilot");
pub const SAVE: ActionId = ActionId::Own("save");
pub const MENU: ActionId = ActionId::Own("menu");
pub const DISCARD: ActionId = ActionId::Own("discard");
pub const PASTE: ActionId = ActionId::Own("paste");

pub fn for_drawing(tools: &Tools, context: &Context) -> Vec<Action> {
    let by_letter = |id, letter, label| Action::new(id, Key::letter(letter), label);
    // Buttons take more room than a list of keys, so most of them may go under More.
    let lesser = if context.is_roomy() { Offer::UnderMore } else { Offer::Prompt };
    let shapes = if context.look(true).is_long() { Offer::Prompt } else { lesser };
    let mirror = match tools.mirror {
        Mirror::Off => text!("No mirror"),
        Mirror::LeftRight => text!("2 halves"),
        Mirror::FourWays => text!("4 corners"),
    };
    let mut actions = vec![
        Action::arrows(&Direction::AS_ARROWS, text!("Move")),
        Action::new(PAINT, Key::SPACE, text!("Paint")).offered(Offer::KeysOnly),
        by_letter(ERASE, 'X', text!("Erase"))
            .or(Key::BACKSPACE)
            .or(Key::DELETE)
            .offered(Offer::KeysOnly),
        by_letter(LINE, 'L', text!("Line")).offered(shapes),
        by_letter(RECTANGLE, 'R', text!("Box")).offered(shapes),
        by_letter(MIRROR, 'V', mirror).offered(shapes),
        by_letter(UNDO, 'Z', text!("Undo")).or_shortcut('Z', false).repeating(),
        by_letter(REDO, 'Y', text!("Redo"))
            .or_shortcut('Y', false)
            .or_shortcut('Z', true)
            .repeating()
            .offered(shapes),
        by_letter(PLAY, 'P', text!("Play it")),
        by_letter(AUTOPILOT, 'A', text!("Autopilot")).offered(lesser),
        by_letter(SAVE, 'S', text!("in a narrow list" => "Save")).or_shortcut('S', false),
        sharing::copy_action(text!("Copy code")).offered(lesser),
        Action::new(
            MENU,
            Key::ENTER,
            if context.is_roomy() { text!("Details") } else { text!("Menu") },
        ),
        Action::new(NEXT_BRUSH, Key::TAB, text!("Next")).repeating().offered(Offer::Shortcut),
        by_letter(LAST_BRUSH, 'B', text!("to the brush before" => "Back"))
            .repeating()
            .offered(Offer::Shortcut),
    ];
    let turning = if context.is_roomy() { Offer::UnderMore } else { Offer::Shortcut };
    actions.push(
        Action::new(NEXT_LEVEL, Key::PAGE_DOWN, text!("Next level")).repeating().offered(turning),
    );
    actions.push(
        Action::new(LAST_LEVEL, Key::PAGE_UP, text!("Previous level")).repeating().offered(turning),
    );
    for tray in 0..tools.trays() {
        let key = Key::digit(tray as u16 + 1);
        actions.push(Action::new(ActionId::Open(tray), key, tray + 1).offered(Offer::Shortcut));
    }
    actions.extend(context.is_roomy().then(Action::more));
    actions.push(Action::leave(text!("Leave")));
    actions
}

pub fn for_leaving() -> Vec<Action> {
    let save = Action { keys: vec![Key::letter('S')], ..Action::main(text!("Save")) };
    let save = save.without_space().or(Key::ENTER).or_shortcut('S', false);
    vec![save, discard(), Action::leave(text!("Stay"))]
}

pub fn for_recovering() -> Vec<Action> {
    vec![
        Action::main(text!("Go on with it")).without_space(),
        discard(),
        Action::leave(text!("Later")),
    ]
}

/// It is the answer to a question, and so is not asked about again.
fn discard() -> Action {
    Action::new(DISCARD, Key::letter('D'), text!("Discard")).on_pad(&[PadButton::X])
}
