//! Which seat a pad or a set of keys steers, and how a press takes one.

use super::PlayScene;
use crate::audio::Sound;
use crate::core::Seat;
use crate::keys::{Controller, KeySet, PadId};
use crate::scenes::{Context, Start, Transition};

impl PlayScene {
    /// The people's seats, as the lobby has them now.
    pub(super) fn people(&self) -> Vec<Seat> {
        (self.plan().game.controls.people)(&self.run.live().run().setup().options)
    }

    pub(super) fn controllers(&self, context: &Context) -> Vec<(Seat, Controller)> {
        context.seating.controllers(&self.people())
    }

    fn own_seat(&self, controller: Controller, context: &Context) -> Option<Seat> {
        let mut all = self.controllers(context).into_iter();
        all.find(|&(_, own)| own == controller).map(|(seat, _)| seat)
    }

    /// One who plays alone may use any pad, and either of the first two sets of keys.
    pub(super) fn seat_of(&self, controller: Controller, context: &Context) -> Option<Seat> {
        match (&self.people()[..], controller) {
            (&[only], Controller::Pad(_) | Controller::Keys(KeySet::FIRST | KeySet::SECOND)) => {
                Some(only)
            }
            _ => self.own_seat(controller, context),
        }
    }

    /// Whether a pad is one that somebody plays with.
    pub(super) fn steers(&self, pad: PadId, context: &Context) -> bool {
        let holds_a_control = self.hands.has_pad_down(pad);
        let is_in_hand = self.people().len() == 1 && context.has_pad();
        holds_a_control || is_in_hand || self.own_seat(Controller::Pad(pad), context).is_some()
    }

    /// Finds a seat for a controller that has none. `Some` if that is all that the press does.
    pub(super) fn take_seat(
        &mut self,
        controller: Controller,
        context: &mut Context,
    ) -> Option<Transition> {
        if self.is_watched() || self.own_seat(controller, context).is_some() {
            return None;
        }
        let (people, seating) = (self.people(), &context.seating);
        let is_alone_on_keys = matches!(self.controllers(context)[..], [(_, Controller::Keys(_))]);
        // A stray key must not seat a partner beside one who plays alone.
        if is_alone_on_keys && matches!(controller, Controller::Keys(_)) {
            return None;
        }
        let is_free = |seat: &&Seat| {
            seating.has_lost_its_pad(**seat)
                || seating.holder_of(**seat).is_none() && !self.steered_by_keys.contains(seat)
        };
        if let (Controller::Pad(_), Some(&seat)) = (controller, people.iter().find(is_free)) {
            context.seating.claim(seat, controller);
            if people.len() == 1 || !self.engine().is_in_lobby() {
                return None;
            }
            context.play_sound(Sound::Option);
            return Some(Transition::Stay);
        }
        self.add_seat(controller, context)
    }

    /// Lays a lobby out afresh with one more person, if the game has room.
    fn add_seat(&mut self, controller: Controller, context: &mut Context) -> Option<Transition> {
        // A seat that has been given back to the computer is not taken again by the next press.
        if !self.may_choose_afresh() || context.seating.has_claim(controller) {
            return None;
        }
        let mut plan = self.run.next_plan(&mut context.player);
        let seat = (plan.game.controls.add_person)(&mut plan.setup.options)?;
        // Those who are seated keep their keys, whichever seat the newcomer gets.
        for (taken, holder) in self.controllers(context) {
            context.seating.claim(taken, holder);
        }
        context.seating.claim(seat, controller);
        context.player.since_launch.remember(&plan);
        context.play_sound(Sound::Option);
        Some(Transition::Play(Start::Chosen(plan)))
    }

    /// How often each person has crashed.
    pub(super) fn crashes(&self) -> Vec<u32> {
        self.people().into_iter().map(|seat| self.run.live().run().crashes_of(seat)).collect()
    }

    /// Shakes the pad or the phone of each person who has crashed since `before`.
    pub(super) fn shake_the_crashed(&self, before: &[u32], context: &mut Context) {
        for ((seat, now), &then) in self.people().into_iter().zip(self.crashes()).zip(before) {
            if now > then {
                context.shake(seat);
            }
        }
    }
}
