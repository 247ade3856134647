//! A title that is left idle shows each game's demo in turn, until any key.

use super::pointer::Gesture;
use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::{Music, Tune};
use crate::catalogue::Catalogue;
use crate::core::{Seed, Ticks};
use crate::gfx::DrawList;
use crate::runs::{LiveRun, RunPlan};
use crate::ui::FIELD;
use crate::ui::hud::{self, TopBar};

const DEMO_LENGTH: Ticks = Ticks::seconds(20);

pub struct AttractScene {
    /// Counted round and round the games.
    number: usize,
    live: LiveRun,
    left: Ticks,
}

impl AttractScene {
    pub fn new(number: usize, games: Catalogue) -> Self {
        let mut games = games.games().to_vec();
        games.sort_by_key(|game| game.booth.demo.order);
        let game = games[number % games.len()];
        let plan = RunPlan::new(game, game.standard_setup()).for_autopilot();
        let mut live = LiveRun::new(&RunPlan { seed: Some(Seed(number as u32)), ..plan });
        (0..game.booth.demo.skip.0).for_each(|_| live.tick(None));
        Self { number, live, left: DEMO_LENGTH }
    }
}

impl Scene for AttractScene {
    fn handle_event(&mut self, event: Event, _: &mut Context) -> Transition {
        if matches!(event, Event::KeyDown(_) | Event::Gesture(Gesture::Tap(_))) {
            Transition::Pop
        } else {
            Transition::Stay
        }
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        self.live.tick(Some(&mut Vec::new()));
        if self.live.summary().is_over() {
            self.left = self.left.min(self.live.run().engine().ending().hold);
        }
        if self.left.count_down() {
            *self = Self::new(self.number + 1, context.games());
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        self.live.run().engine().draw(&context.view(), list);
        let words = format!("{}, on autopilot. Press any key.", self.live.run().game().booth.name);
        list.within(FIELD, FIELD.corner(), |list| hud::strip(list, 190, &words, &[]));
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour {
            music: Some(Music::of(Tune::Title)),
            typing: true,
            takes_paste: true,
            ..Behaviour::default()
        }
    }

    fn top_bar(&self) -> Option<TopBar> {
        Some(self.live.run().top_bar(None))
    }
}
