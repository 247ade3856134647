//! A frame: the scenes that are in sight, and over them the wipe, the top bar and any notice.

use super::{Arcade, WIPE_TIME};
use crate::core::Ticks;
use crate::gfx::{Colour, DrawList, Look, Rect, Sprite};
use crate::keys::Kind;
use crate::text::text;
use crate::ui::layout::{Node, art};
use crate::ui::prompt::{self, Tone};
use crate::ui::top_bar::{self, TopBar};

const SLAT_WIDTH: i32 = 24;

impl Arcade {
    pub fn draw(&self) -> DrawList {
        self.draw_scrolled(self.stack.last().and_then(|layer| layer.scrolling.offset()))
    }

    /// In the thick of play, brings only the field of the last frame up to date. Says whether it has.
    pub fn redraw_field(&self, list: &mut DrawList) -> bool {
        let is_steady =
            self.is_live() && self.wipe_left == Ticks::ZERO && list.look == self.context.look(true);
        is_steady
            && self.stack.last().is_some_and(|top| top.scene.redraw_field(&self.context, list))
    }

    /// With no `offset`, whatever scrolls shows what is chosen.
    pub fn draw_scrolled(&self, offset: Option<i32>) -> DrawList {
        let context = &self.context;
        let look = context.look(self.behaviour().has_field);
        let mut list = DrawList::new(look);
        list.scroll_wanted = offset;
        let is_base = |layer: &super::Layer| {
            (look.is_tall() && !look.has_field) || !layer.scene.behaviour().overlay
        };
        let base = self.stack.iter().rposition(is_base).unwrap_or(0);
        for (index, layer) in self.stack.iter().enumerate().skip(base) {
            list.dim_if(index + 1 < self.stack.len(), |list| layer.scene.draw(context, list));
        }
        if !context.settings().reduced_motion {
            self.draw_wipe(&mut list);
        }
        let bar = self.scenes().find_map(|scene| scene.top_bar());
        let bar = bar.unwrap_or_else(|| TopBar::Words(text!("Step right up!")));
        let best = context.player.since_launch.best(self.game());
        top_bar::draw(&mut list, &bar, best, context.muted, self.way_back(look));
        self.pointer.draw(&mut list);
        if !self.is_live() {
            context.notices.draw(&mut list);
        }
        list
    }

    /// Upright, the way back is always in the top left corner, far from the thumbs.
    fn way_back<'a>(&self, look: Look) -> Node<'a> {
        if !look.is_tall() {
            return Node::default();
        }
        let Some(back) = self.actions().into_iter().find(|action| action.kind == Kind::Back) else {
            return Node::default();
        };
        let pauses = self.behaviour().pauses;
        let icon = art(12, 12, move |list, area| {
            if pauses {
                for side in [-4, 3] {
                    list.fill(Rect::around(area.centre().moved(side, -1), 4, 14), Colour::Cream);
                }
            } else {
                list.centred(Sprite::BackArrow, 0, area.centre().moved(0, -1));
            }
        });
        prompt::button(Tone::Back, icon, back.id).named(back.label)
    }

    /// Slats that open from the left onto a scene that is already running, so no key is lost.
    fn draw_wipe(&self, list: &mut DrawList) {
        let room = top_bar::room_below(list.look);
        let slats = (room.w + SLAT_WIDTH - 1) / SLAT_WIDTH;
        let closed = self.wipe_left.share(WIPE_TIME, SLAT_WIDTH + slats);
        for slat in 0..slats {
            let width = (closed - (slats - slat)).clamp(0, SLAT_WIDTH);
            list.fill(room.column((slat + 1) * SLAT_WIDTH - width, width), Colour::Ink);
        }
    }
}
