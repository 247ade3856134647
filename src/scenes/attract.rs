//! A title that is left idle shows each game's demo in turn, until any key or tap.

use super::pointer::Gesture;
use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::{Music, Tune};
use crate::catalogue::Catalogue;
use crate::core::{Seed, Ticks, sort_by_key};
use crate::gfx::{DrawList, Sprite};
use crate::keys::{Action, Device, Offer};
use crate::runs::{LiveRun, RunPlan};
use crate::text::text;
use crate::ui::booth::Card;
use crate::ui::layout::{column, sprite};
use crate::ui::top_bar::TopBar;
use crate::ui::{frame_at, plaques};

const DEMO_LENGTH: Ticks = Ticks::seconds(20);
/// How far down the field the invitation stands.
const INVITATION_Y: i32 = 200;

pub struct AttractScene {
    /// Counted round and round the games.
    number: usize,
    live: LiveRun,
    left: Ticks,
}

impl AttractScene {
    pub fn new(number: usize, games: Catalogue) -> Self {
        let mut games = games.games().to_vec();
        sort_by_key(&mut games, |game| game.booth.demo.order);
        let game = games[number % games.len()];
        let plan = RunPlan::new(game, game.standard_setup()).for_autopilot();
        let mut live = LiveRun::new(&RunPlan { seed: Some(Seed(number as u32)), ..plan });
        for _ in 0..game.booth.demo.skip.0 {
            live.tick(None);
        }
        Self { number, live, left: DEMO_LENGTH }
    }
}

impl Scene for AttractScene {
    fn actions(&self, _: &Context) -> Vec<Action> {
        vec![Action::back().offered(Offer::Shortcut)]
    }

    fn handle_event(&mut self, event: Event, _: &mut Context) -> Transition {
        match event {
            Event::Action(_)
            | Event::KeyDown(_)
            | Event::PadDown(..)
            | Event::Gesture(Gesture::Tap(_)) => Transition::Pop,
            _ => Transition::Stay,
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
        let (look, game) = (list.look, self.live.run().game().booth.name);
        let words = match look.device {
            Device::Keyboard | Device::Mouse => {
                text!("{game}, on autopilot. Press any key.", game = game)
            }
            Device::Pad(_) => text!("{game}, on autopilot. Press any button.", game = game),
            Device::Touch => text!("{game}, on autopilot. Tap to play.", game = game),
        };
        self.live.run().engine().draw(&context.view(look), list, &|panels| {
            panels.cards.push(Card::advice(INVITATION_Y, plaques::strip(look, &words, &[])));
            if look.is_tall() {
                let logo = sprite(Sprite::Logo, frame_at(context.age, Ticks::millis(220)));
                panels.left_foot = column([logo.optional()]).centred().grow();
            }
        });
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour {
            has_field: self.live.run().engine().has_field(),
            music: Some(Music::of(Tune::Title)),
            typing: true,
            takes_paste: true,
            ..Behaviour::PLAIN
        }
    }

    fn top_bar(&self) -> Option<TopBar> {
        Some(self.live.run().top_bar(None))
    }
}
