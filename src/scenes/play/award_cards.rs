//! The cards that show a run's medals and prizes as they are won.

use std::collections::VecDeque;

use crate::audio::Sound;
use crate::core::{Medal, Medals, Ticks};
use crate::gfx::{Colour, DrawList, Rect};
use crate::player::Award;
use crate::scenes::Context;
use crate::ui::widgets::{self, BODY, CAPTION, LINE, QUIET};
use crate::ui::{FIELD, medals, words};

/// Over the foot of the left panel, where it hides nothing of the field.
const CARD: Rect = Rect::new(3, 215, 63, 53);
const CARD_TIME: Ticks = Ticks::seconds(4);
const SLIDE_TIME: Ticks = Ticks::millis(150);

#[derive(Default)]
pub struct AwardCards {
    cards: VecDeque<Award>,
    first_shown_for: Ticks,
}

impl AwardCards {
    /// Advances one tick, in which these were won.
    pub fn tick(&mut self, awards: Vec<Award>, context: &mut Context) {
        for award in awards {
            if let Award::Medals(..) = award {
                // Medals show between two levels, which is when there is time to look.
                self.cards.push_front(award);
                self.first_shown_for = Ticks::ZERO;
                context.play_sound(Sound::Medal);
            } else {
                self.cards.push_back(award);
                context.play_sound(Sound::Prize);
            }
        }
        if !self.cards.is_empty() {
            self.first_shown_for.advance();
        }
        if self.first_shown_for >= CARD_TIME {
            self.cards.pop_front();
            self.first_shown_for = Ticks::ZERO;
        }
    }

    /// `level` is the one that is on screen.
    pub fn draw(&self, list: &mut DrawList, level: usize, context: &Context) {
        let Some(card) = self.cards.front() else { return };
        if let Award::Medals(cleared, record) = *card
            && cleared == level
        {
            return draw_named_medals(list, record.medals);
        }
        let is_calm = context.settings().reduced_motion;
        let out = if is_calm {
            0
        } else {
            (SLIDE_TIME - self.first_shown_for).share(SLIDE_TIME, CARD.right())
        };
        let area = CARD.moved(-out, 0);
        list.rounded(area.inset(-1, -1), Colour::Cream);
        list.fill(area, widgets::PAPER);
        let (caption, middle, foot) =
            (area.row(2, LINE), area.row(12, 20), area.inset(2, 0).row(32, 2 * LINE));
        match *card {
            Award::Prize(feat) => {
                list.text(caption, CAPTION.centred(), "PRIZE!");
                list.centred(feat.picture, 0, middle.centre());
                widgets::paragraph(list, foot, BODY, feat.name);
            }
            Award::Medals(cleared, record) => {
                list.text(caption, CAPTION.centred(), format!("LEVEL {}", cleared + 1));
                medals::row(list, middle.centre(), record.medals);
                list.text(
                    foot.row(-1, LINE),
                    BODY.centred(),
                    words::counted(record.medals.count() as u64, "medal"),
                );
                list.text(
                    foot.row(9, LINE),
                    QUIET.centred(),
                    format!("in {}", words::clock(record.time)),
                );
            }
        }
    }
}

/// Over the field, while play rests after a level.
fn draw_named_medals(list: &mut DrawList, earned: Medals) {
    let area = Rect::around(FIELD.centre().moved(0, 26), 216, 34);
    widgets::plaque(list, area);
    for (index, medal) in (0..).zip(Medal::ALL) {
        let cell = area.column(index * area.w / 3, area.w / 3);
        list.centred(medals::sprite(medal, earned), 0, cell.row(4, 14).centre());
        list.text(
            cell.row(20, LINE),
            if earned.has(medal) { CAPTION } else { QUIET }.centred(),
            medals::name(medal),
        );
    }
}
