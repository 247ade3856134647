//! Keeps a view from hearing of one thing twice, when the same ticks are guessed again and again.
//!
//! Events are matched by their kind alone. A better guess often moves one a little, in time or in place.

use std::mem::{Discriminant, discriminant};

use crate::core::Ticks;

/// A guessed event that has not come true by this much later never happened.
const LEEWAY: Ticks = Ticks::millis(250);

type Mention<E> = (Ticks, Discriminant<E>);

pub struct Retelling<E> {
    /// What the view has been told on a guess, and is not yet confirmed.
    guessed: Vec<Mention<E>>,
    /// Those of them that the latest guess has not come to.
    unmet: Vec<Mention<E>>,
    /// What the view has yet to hear.
    pub news: Vec<E>,
}

impl<E> Default for Retelling<E> {
    fn default() -> Self {
        Self { guessed: Vec::new(), unmet: Vec::new(), news: Vec::new() }
    }
}

impl<E: Clone> Retelling<E> {
    pub fn hear_confirmed(&mut self, tick: Ticks, events: &[E]) {
        for event in events {
            if !strike_off(&mut self.guessed, event) {
                self.news.push(event.clone());
            }
        }
        self.guessed.retain(|&(guessed_at, _)| guessed_at + LEEWAY > tick);
    }

    /// Begins another guess from what is confirmed.
    pub fn guess_again(&mut self) {
        self.unmet.clone_from(&self.guessed);
    }

    pub fn hear_guessed(&mut self, tick: Ticks, events: &[E]) {
        self.unmet.retain(|&(guessed_at, _)| guessed_at + LEEWAY > tick);
        for event in events {
            if !strike_off(&mut self.unmet, event) {
                self.guessed.push((tick, discriminant(event)));
                self.news.push(event.clone());
            }
        }
    }
}

/// Takes the first mention of an event's kind off a list, and says whether there was one.
fn strike_off<E>(mentions: &mut Vec<Mention<E>>, event: &E) -> bool {
    let place = mentions.iter().position(|&(_, kind)| kind == discriminant(event));
    place.map(|place| mentions.remove(place)).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_event_is_told_once_though_it_moves_and_one_that_never_happens_is_forgotten() {
        let mut retelling = Retelling::default();
        retelling.hear_guessed(Ticks(10), &[Some(1)]);
        retelling.guess_again();
        retelling.hear_guessed(Ticks(12), &[Some(2), None]);
        retelling.hear_confirmed(Ticks(14), &[Some(3)]);
        assert_eq!(retelling.news, [Some(1), None]);

        retelling.hear_confirmed(Ticks(12) + LEEWAY, &[]);
        retelling.hear_confirmed(Ticks(100), &[None]);
        assert_eq!(retelling.news, [Some(1), None, None]);
    }
}
