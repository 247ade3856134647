//! The menu of what else can be done with the chosen set.

use crate::catalogue::Game;
use crate::gfx::DrawList;
use crate::keys::Key;
use crate::scenes::Context;
use crate::ui::widgets::{self, BODY, Hint};
use crate::ui::{Bands, List};

const ROWS: List = List::new(15, Bands::Every).spaced().opening();

#[derive(Clone, Copy)]
pub enum Action {
    Keep,
    SwitchFavourite,
    Copy,
    Edit,
    Play,
    PlayFromFirst,
    PlayIn(&'static Game),
}

pub struct ActionMenu {
    /// Never empty.
    pub items: Vec<(Action, String)>,
    pub chosen: usize,
}

impl ActionMenu {
    pub fn draw(&self, list: &mut DrawList, context: &Context, heading: &str) {
        let size = (230, ROWS.height(self.items.len()) + 72);
        let inside = widgets::dialog(list, size, 16, heading, context.age);
        ROWS.draw(
            list,
            inside.below(20),
            self.items.len(),
            Some(self.chosen),
            |list, index, row| {
                list.text(row.after(12), BODY, &self.items[index].1);
            },
        );
        widgets::hints(
            list,
            inside.foot(14),
            &[Hint::new([Key::ENTER], "Choose"), Hint::new([Key::ESCAPE], "Back")],
        );
    }
}
