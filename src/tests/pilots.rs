//! Good play for a test: the keys that the expert pilot pressed, pressed again by the player.

use super::pointer::FINGER;
use super::*;
use crate::core::{Control, Course, Input, PilotName, Seed};
use crate::keys::{Binding, KeySet};
use crate::runs::daily::Day;
use crate::runs::{RunPlan, Simulation};
use crate::scenes::Phase;
use crate::testing::game;
use crate::ui::booth::field_area;

pub fn seeded_plan(slug: &str, course: Option<Course>, seed: u32) -> RunPlan {
    let setup = course.map_or(game(slug).standard_setup(), |it| game(slug).setup_with(Some(it)));
    RunPlan { seed: Some(Seed(seed)), ..RunPlan::new(game(slug), setup) }
}

pub fn daily_plan(slug: &str) -> RunPlan {
    Day::at((NEW_YEAR.now)()).challenge(game(slug)).unwrap()
}

impl Visit {
    /// For a game that has at most one button, and stands at the start of this plan.
    pub fn play_well(&mut self, plan: RunPlan) -> &mut Self {
        self.play_until(plan, |_| false)
    }

    pub fn play_until(&mut self, plan: RunPlan, gives_up: impl Fn(&Self) -> bool) -> &mut Self {
        self.play_as(PilotName::EXPERT, plan, gives_up)
    }

    pub fn play_as(
        &mut self,
        pilot: PilotName,
        plan: RunPlan,
        gives_up: impl Fn(&Self) -> bool,
    ) -> &mut Self {
        let recording = Simulation::new(&plan, pilot, plan.seed.unwrap()).play_out();
        let mut now = Ticks::ZERO;
        for &(tick, input) in &recording.inputs {
            while now < tick {
                let stride = (tick - now).min(Ticks::millis(500));
                now += stride;
                if gives_up(self.ticks(stride.0)) {
                    return self;
                }
            }
            self.make(&plan, input);
        }
        self.ticks((recording.total_ticks - now).0)
    }

    /// Makes an input with the device in hand.
    pub fn make(&mut self, plan: &RunPlan, input: Input) {
        if self.arcade.context().device == Device::Touch {
            return self.gesture(input);
        }
        let binding = match input.control {
            Control::Steer(way) => Binding::Steer(KeySet::FIRST, way),
            _ => Binding::Press(plan.game.controls.buttons[0].0),
        };
        let key = self.arcade.context().player.settings.keys.key(binding);
        self.send(if input.is_down { Event::KeyDown(key) } else { Event::KeyUp(key) });
    }

    /// A swipe for a turn, or a tap for a button, in the middle of the field.
    fn gesture(&mut self, input: Input) {
        let from = field_area(self.arcade.draw().look).centre();
        let (dx, dy) = if let Control::Steer(way) = input.control { way.delta() } else { (0, 0) };
        let to = from.moved(20 * dx, 20 * dy);
        if input.is_down {
            self.point(FINGER, Phase::Down, from).point(FINGER, Phase::Move, to).point(
                FINGER,
                Phase::Up,
                to,
            );
        }
    }

    /// In the Snake Tour on seed 1, from a maze counted from 0, until the next is ready.
    pub fn clear_mazes(&mut self, first: usize, count: usize) -> &mut Self {
        let course =
            games::snake::TOUR.course().starting_at(first).unwrap().ending_at(first + count - 1);
        self.play_well(seeded_plan("snake", course, 1)).wait(1300)
    }

    pub fn lose_every_life(&mut self) -> &mut Self {
        for _ in 0..2 {
            self.tap("W").until(|visit| visit.sees("to start"));
        }
        self.crash()
    }
}
