//! A party goes on whatever scene is on top, and changes the scene when its host says so.

use std::time::Duration;

use super::Arcade;
use crate::party::{Following, Link};
use crate::scenes::message::MessageScene;
use crate::scenes::party::{self, ContestScene};
use crate::scenes::{Context, Transition};
use crate::text::{Text, message, text};

impl Arcade {
    /// Hears from a party's host and answers it. `now` is on a steady clock.
    pub fn exchange(&mut self, now: Duration) {
        let Context { guest: Some(guest), cues, player, .. } = &mut self.context else { return };
        guest.exchange(now, cues);
        for recording in guest.take_recordings() {
            player.keep_party_run(recording);
        }
        let (farewell, has_played) = (guest.farewell().cloned(), guest.contest.is_some());
        let (has_joined, contest) = (guest.has_joined(), guest.contest.as_ref().map(Following::id));
        for remark in guest.take_remarks() {
            self.context.refuse(remark);
        }
        if let Some(cause) = farewell {
            let heading =
                if has_joined { message!("The party is over") } else { message!("Cannot join") };
            let advice = has_played.then(|| text!("What was played is kept as a recording."));
            let message = MessageScene::new(heading, cause, advice.unwrap_or(Text::NONE));
            self.follow(Transition::replace(message.coming_suddenly()));
        } else if std::mem::replace(&mut self.shown_contest, contest) != contest
            && contest.is_some()
        {
            let scene = ContestScene::new(&self.context);
            self.follow(Transition::replace(scene));
        }
    }

    /// Whether a contest is under way, perhaps behind a menu.
    pub(super) fn has_contest(&self) -> bool {
        let contest = self.context.guest.as_ref().and_then(|guest| guest.contest.as_ref());
        contest.is_some_and(|contest| contest.verdict().is_none())
    }

    /// The link to the party that the player is at.
    pub fn party_link(&self) -> Option<&Link> {
        Some(&self.context.guest.as_ref()?.link)
    }

    pub(super) fn leave_a_party_with_no_scene(&mut self) {
        if !self.scenes().any(|scene| scene.behaviour().is_at_party) {
            party::leave(&mut self.context);
        }
    }
}
