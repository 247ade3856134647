//! The prompts for a game's own keys.

use super::Steered;
use crate::keys::KeySet;
use crate::text::text;
use crate::ui::ViewContext;
use crate::ui::prompt::Prompt;

impl Steered<'_> {
    /// Where several play, what each steers with is on the game's own plaques.
    pub fn key_prompts(&self, view: &ViewContext) -> Vec<Prompt> {
        let controls = &self.game.controls;
        let verb = if self.slides() { text!("a paddle" => "Move") } else { text!("Steer") };
        let steering = view.steering(KeySet::FIRST, controls.directions, verb);
        let mut keys = Vec::new();
        if controls.has_buttons_in_play {
            keys.extend(controls.buttons.iter().map(|&(key, word)| view.button(key, word)));
        }
        // Last, as a list that is short of room loses its last first, and steering is the easiest to guess.
        keys.extend((self.people.len() == 1).then_some(steering));
        keys
    }
}
