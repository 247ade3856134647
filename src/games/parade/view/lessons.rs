//! What a newcomer is told, each thing at the moment that it is needed.

use crate::core::Ticks;
use crate::games::parade::rules::{Event, Multiplier, ParadeGame, Ring};
use crate::keys::Device;
use crate::kit::keys::SHOOT_KEY;
use crate::text::{Message, message, text};
use crate::ui::booth::Card;
use crate::ui::prompt::Prompt;
use crate::ui::{FIELD, ViewContext, plaques};

const PRAISE_TIME: Ticks = Ticks::seconds(3);

/// What the player has done in this run, and so needs no more telling of.
#[derive(Default)]
pub struct Lessons {
    has_spat: bool,
    has_fetched: bool,
    has_batted: bool,
    bumps: u32,
    praise_left: Ticks,
}

impl Lessons {
    pub fn follow(&mut self, game: &ParadeGame, events: &[Event]) {
        self.praise_left.count_down();
        self.has_spat |= !game.ring().balls().is_empty() || game.state().played > 0;
        for event in events {
            match event {
                Event::Swallowed { was_fetched: true } => self.has_fetched = true,
                Event::Bumped => self.bumps += 1,
                Event::Batted(_, multiplier)
                    if !self.has_batted && *multiplier > Multiplier::NONE =>
                {
                    (self.has_batted, self.praise_left) = (true, PRAISE_TIME);
                }
                _ => {}
            }
        }
    }

    /// What the player needs telling just now, apart from how to spit.
    fn due(&self, ring: &Ring) -> Option<Message> {
        if ring.boss().is_some() {
            let is_new = !ring.dangers().marked().is_empty() && ring.clock() < Ticks::seconds(9);
            return is_new.then_some(message!("Get your head off the stripes!"));
        }
        let lessons = [
            (
                ring.walker().is_stopped && self.bumps <= 3,
                message!("A bump only stops you, and ends any multiplier. Steer away."),
            ),
            (
                self.praise_left > Ticks::ZERO,
                message!("Batted! Bat it again after each hit to raise its multiplier."),
            ),
            (
                !self.has_fetched && ring.resting_balls().next().is_some(),
                message!("Eat the ball that has run out of flight, to spit it again."),
            ),
            (
                !self.has_batted && ring.in_the_air().any(|ball| ball.has_hit),
                message!("Get your body in the ball's way, to bat it back."),
            ),
        ];
        lessons.into_iter().find_map(|(is_due, words)| is_due.then_some(words))
    }

    pub fn card<'a>(&self, ring: &Ring, context: &ViewContext) -> Option<Card<'a>> {
        let look = context.look;
        let strip = match self.due(ring) {
            Some(words) => plaques::strip(look, words, &[]),
            None if self.has_spat => return None,
            None if look.device != Device::Keyboard => {
                plaques::strip(look, text!("Face the bricks, and tap to spit a ball."), &[])
            }
            None => {
                let key =
                    Prompt { action: None, ..context.button(&SHOOT_KEY, text!("Spit a ball")) };
                plaques::strip(look, text!("Face the bricks."), &[key])
            }
        };
        // The card keeps out of the head's way.
        Some(Card::advice(if ring.head().y > 15 { 0 } else { FIELD.h }, strip))
    }
}
