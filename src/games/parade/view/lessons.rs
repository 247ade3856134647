//! What a newcomer is told, each thing at the moment that it is needed.

use crate::core::Ticks;
use crate::games::parade::rules::{Event, Multiplier, ParadeGame, Ring};
use crate::keys::Device;
use crate::kit::keys::SHOOT_KEY;
use crate::text::{Message, Text, message, text};
use crate::ui::booth::Card;
use crate::ui::prompt::Prompt;
use crate::ui::{FIELD, ViewContext, plaques};

const REMARK_TIME: Ticks = Ticks::seconds(3);

/// What the player has done in this run, and so needs no more telling of.
#[derive(Default)]
pub struct Lessons {
    has_spat: bool,
    has_fetched: bool,
    bats: u32,
    whips: u32,
    has_cued: bool,
    bumps: u32,
    misses: u32,
    /// What is said of something that has just been done, and for how much longer.
    remark: Option<(Message, Ticks)>,
}

impl Lessons {
    pub fn follow(&mut self, game: &ParadeGame, events: &[Event]) {
        self.remark.take_if(|(_, left)| left.count_down());
        self.has_spat |= !game.ring().balls().is_empty() || game.state().played > 0;
        for event in events {
            match event {
                Event::Swallowed { was_fetched: true } => self.has_fetched = true,
                Event::Bumped => self.bumps += 1,
                Event::Batted(_, multiplier) if *multiplier > Multiplier::NONE => {
                    self.bats += 1;
                    if self.bats == 1 {
                        self.remark = Some((
                            message!("Batted! Each bat after a hit raises the multiplier."),
                            REMARK_TIME,
                        ));
                    }
                }
                Event::Whipped(_) => {
                    self.whips += 1;
                    if self.whips == 1 {
                        self.remark = Some((
                            message!("Whipped! It flies at the bricks, with +2 more."),
                            REMARK_TIME,
                        ));
                    }
                }
                Event::WentLimp => {
                    self.misses += 1;
                    if self.misses <= 2 {
                        self.remark = Some((
                            message!("A miss leaves you limp. Whip once a ball has a white ring."),
                            REMARK_TIME,
                        ));
                    }
                }
                Event::Cued(_) if !std::mem::replace(&mut self.has_cued, true) => {
                    self.remark =
                        Some((message!("A bat on an act's own seat sets it off."), REMARK_TIME));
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
        if let Some((words, _)) = self.remark {
            return Some(words);
        }
        // A first ball may be eaten by chance, so the lesson comes back whenever there is no other to play.
        let is_stranded = ring.mouth().is_empty() && ring.in_the_air().next().is_none();
        let lessons = [
            (
                ring.walker().is_stopped && self.bumps <= 3,
                message!("A bump only stops you, and cuts any multiplier. Steer away."),
            ),
            (
                (!self.has_fetched || is_stranded) && ring.resting_balls().next().is_some(),
                message!("Eat the ball that has run out of flight, to spit it again."),
            ),
            (
                self.bats == 0 && ring.in_the_air().any(|ball| ball.has_hit),
                message!("Get in the glowing ball's way, to bat it back."),
            ),
        ];
        lessons.into_iter().find_map(|(is_due, words)| is_due.then_some(words))
    }

    pub fn card<'a>(&self, ring: &Ring, context: &ViewContext) -> Option<Card<'a>> {
        let (look, is_first_minute) = (context.look, ring.clock() < Ticks::seconds(40));
        let wants_whip = ring.has_whip() && self.whips == 0 && self.bats >= 3 && is_first_minute;
        let with_key = |words: Text, verb: Text| {
            let key = Prompt { action: None, ..context.button(&SHOOT_KEY, verb) };
            plaques::strip(look, words, &[key])
        };
        let strip = match (self.due(ring), matches!(look.device, Device::Keyboard | Device::Pad(_)))
        {
            _ if ring.ovation().is_some() => return None,
            (Some(words), _) => plaques::strip(look, words, &[]),
            (None, true) if !self.has_spat => {
                with_key(text!("Face the bricks."), text!("Spit a ball"))
            }
            (None, false) if !self.has_spat => {
                plaques::strip(look, text!("Face the bricks, and tap to spit a ball."), &[])
            }
            (None, true) if wants_whip => {
                with_key(text!("Just as a glowing ball reaches you:"), text!("Whip it"))
            }
            (None, false) if wants_whip => plaques::strip(
                look,
                text!("Tap just as a glowing ball reaches you, to whip it."),
                &[],
            ),
            (None, _) => return None,
        };
        // The card keeps out of the head's way.
        Some(Card::advice(if ring.head().y > 15 { 0 } else { FIELD.h }, strip))
    }
}
