//! The cards that show a run's medals and prizes as they are won.

use std::collections::VecDeque;

use crate::audio::Sound;
use crate::core::{Medal, Medals, Ticks};
use crate::gfx::Colour;
use crate::player::Award;
use crate::scenes::Context;
use crate::text::{plural, text};
use crate::ui::booth::{Card, Panels};
use crate::ui::layout::{Node, art, column, label, row, sprite};
use crate::ui::widgets::{self, BODY, CAPTION, QUIET};
use crate::ui::{FIELD, medals, parts, words};

const CARD_TIME: Ticks = Ticks::seconds(4);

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

    /// `level` is the one that is on screen. Once that is another, a card keeps off the field.
    pub fn add_to(&self, panels: &mut Panels, level: usize) {
        let lines = match self.cards.front() {
            None => return,
            Some(&Award::Medals(cleared, record)) if cleared == level => {
                return panels.cards.push(Card::at(FIELD.h * 11 / 16, named_medals(record.medals)));
            }
            Some(&Award::Prize(feat)) => vec![
                label(CAPTION.centred(), text!("PRIZE!")),
                sprite(feat.picture, 0),
                label(BODY.centred(), feat.name),
            ],
            Some(&Award::Medals(cleared, record)) => vec![
                label(CAPTION.centred(), text!("LEVEL {level}", level = cleared + 1)),
                art(32, 16, move |list, area| medals::row(list, area.centre(), record.medals)),
                label(
                    BODY.centred(),
                    plural!("{count} medal", "{count} medals", count = record.medals.count()),
                ),
                label(QUIET.centred(), text!("in {time}", time = words::clock(record.time))),
            ],
        };
        panels.news = column(lines).pad(2, 2).centred().on(|list, area| {
            list.rounded(area.inset(-1, -1), Colour::Cream);
            list.fill(area, widgets::PAPER);
        });
    }
}

fn named_medals<'a>(earned: Medals) -> Node<'a> {
    let cell = |medal: Medal| {
        let style = if earned.has(medal) { CAPTION } else { QUIET };
        column([
            sprite(medals::sprite(medal, earned), 0),
            label(style.centred(), medals::name(medal)),
        ])
        .gap(2)
    };
    parts::plaque(row(Medal::ALL.map(cell)).gap(16)).pad(14, 4)
}
