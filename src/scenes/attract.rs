//! A title that is left idle shows the games being played, until any key.

use super::booths::booth;
use super::{Context, Event, Manner, Scene, Transition};
use crate::audio::{Music, Tune};
use crate::games::snake::duel::{self, Opponent, Strength};
use crate::games::{GameId, Seed, Setup, Ticks};
use crate::gfx::DrawList;
use crate::runs::{Skill, Take};
use crate::view::hud::{self, Headline};
use crate::view::{FIELD, Look};

/// Each act's game, and how much of it is skipped to reach the good part.
const PROGRAMME: [(GameId, Ticks); 4] = [
    (GameId::Bricks, Ticks::ZERO),
    (GameId::Snake, Ticks::seconds(50)),
    (GameId::Duel, Ticks::seconds(8)),
    (GameId::Sprint, Ticks::ZERO),
];
const ACT_LENGTH: Ticks = Ticks::seconds(20);

pub struct AttractScene {
    act: usize,
    take: Take,
    left: Ticks,
}

impl AttractScene {
    /// Shows an act, counted round and round the programme.
    pub fn new(act: usize) -> Self {
        let (game, skipped) = PROGRAMME[act % PROGRAMME.len()];
        let setup = match Setup::standard(game) {
            Setup::Duel(setup) => {
                Setup::Duel(duel::Setup { opponent: Opponent::Computer(Strength::Fair), ..setup })
            }
            setup => setup,
        };
        let mut take = Take::by_autopilot(setup, Seed(act as u32), Skill::Expert);
        (0..skipped.0).for_each(|_| take.tick(None));
        Self { act, take, left: ACT_LENGTH }
    }
}

impl Scene for AttractScene {
    fn handle_event(&mut self, event: Event, _: &mut Context) -> Transition {
        if matches!(event, Event::KeyDown(_)) { Transition::Pop } else { Transition::Stay }
    }

    fn update(&mut self, _: &mut Context) -> Transition {
        self.take.tick(Some(&mut Vec::new()));
        if self.take.summary().is_over() {
            self.left = self.left.min(self.take.run().ending().hold);
        }
        if self.left.count_down() {
            *self = Self::new(self.act + 1);
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        self.take.run().draw(&Look::watching(&context.settings, &context.layout, Vec::new()), list);
        let words =
            format!("{}, on autopilot. Press any key.", booth(self.take.header().game()).name);
        list.within(FIELD, FIELD.corner(), |list| hud::strip(list, 190, &words, &[]));
    }

    fn manner(&self) -> Manner {
        Manner { music: Some(Music::of(Tune::Title)), typing: true, ..Manner::default() }
    }

    fn headline(&self) -> Option<Headline> {
        Some(Headline::Run {
            game: self.take.header().game(),
            summary: self.take.summary(),
            lead: None,
        })
    }
}
