//! How Parade looks and sounds.

mod balls;
mod bosses;
mod build;
mod cards;
mod cast;
mod choices;
mod clicks;
mod crowd;
mod field;
mod lessons;
mod ovation;
mod panels;
mod prompts;
mod reactions;
mod scenery;
mod shop;
mod shop_words;
mod snake;
mod weather;

pub use self::build::build_of;
pub use self::cast::{
    ball_picture, boss_sprite, brick_sprite, card_text, faces_of, family_name, fusion_text,
    portrait_of, rider_of, snake_text,
};
use self::crowd::Crowd;
use self::lessons::Lessons;
use self::reactions::Reactions;
use super::rules::{Event, Mishap, ParadeGame, Phase};
use crate::audio::{Cue, Intensity, Tune};
use crate::core::{Outcome, Rules, Ticks};
use crate::gfx::DrawList;
use crate::text::{Text, message, text};
use crate::ui::booth::Panels;
use crate::ui::{Ending, MenuPlace, View, ViewContext};

/// The end of a round's time, in which the music hurries.
const FINAL_SECONDS: Ticks = Ticks::seconds(10);

#[derive(Default)]
pub struct ParadeView {
    reactions: Reactions,
    lessons: Lessons,
    crowd: Crowd,
}

impl View<ParadeGame> for ParadeView {
    fn react(&mut self, game: &ParadeGame, events: &[Event], cues: &mut Vec<Cue>) {
        self.reactions.follow(game, events, cues);
        self.lessons.follow(game, events);
        self.crowd.follow(game);
    }

    fn age(&self) -> Ticks {
        self.reactions.effects.now()
    }

    fn draw_field(&self, game: &ParadeGame, context: &ViewContext, list: &mut DrawList) {
        let seen = &self.reactions;
        field::draw_backdrop(list, game);
        seen.effects
            .in_field(list, context.reduced_motion, |list| field::draw(list, game, context, seen));
    }

    fn panels<'a>(&'a self, game: &'a ParadeGame, context: &'a ViewContext) -> Panels<'a> {
        let menu = match game.phase() {
            Phase::Shop(shop) => Some(shop::menu(game, shop, context, self.age())),
            &Phase::BoardChoice { daring, dares } => {
                Some(choices::boards(game, daring, dares, context))
            }
            &Phase::Fusion { headliner, accepts } => {
                Some(choices::fusion(game, headliner, accepts, context))
            }
            _ => None,
        };
        let mut panels = match menu {
            Some(_) => Panels { menu, ..panels::between_rounds(game, context.look) },
            None => panels::in_play(game, context, &self.reactions),
        };
        panels.right_foot = shop::buttons_beside(game, context);
        panels.cards.extend(prompts::card(game, context, &self.lessons, &self.reactions));
        let beat = self.reactions.beat(context);
        panels.crowd = Some(Box::new(move |list, area| self.crowd.draw(list, area, beat)));
        panels
    }

    fn menu(&self, game: &ParadeGame) -> Option<MenuPlace> {
        match game.phase() {
            Phase::Shop(_) | Phase::BoardChoice { .. } | Phase::Fusion { .. } => {
                Some(MenuPlace::InPlaceOfTheField)
            }
            Phase::Tally { .. } | Phase::CurtainCall { .. } => Some(MenuPlace::OverTheField),
            _ => None,
        }
    }

    fn draw_ghost(game: &ParadeGame, list: &mut DrawList) {
        snake::pose(game, Ticks::ZERO).draw_faintly(list);
    }

    fn ending(&self, game: &ParadeGame) -> Ending {
        let (round, ring) = (game.state().round, game.ring());
        let cause: Text = match self.reactions.mishap {
            _ if game.state().hearts > 0 && game.state().config.challenge.is_some() => {
                text!("The challenge is won.")
            }
            _ if game.state().hearts > 0 => text!("Three nights, and a standing ovation."),
            _ if round.is_encore() => text!("You won the run, and played the encore out."),
            Some(Mishap::OwnBody) => text!("You bit your own tail."),
            Some(Mishap::Fire) => text!("You were caught on the striped floor."),
            Some(Mishap::Bump) => text!("At this difficulty a bump costs a heart."),
            None if round.is_boss() => {
                text!("{boss} outlasted the band.", boss = cast::ring_name(ring))
            }
            None => {
                text!(
                    "The band stopped {applause} applause short.",
                    applause = Text::short(ring.target().0 - ring.earned().0)
                )
            }
        };

        let headline = if game.summary().outcome == Outcome::Won {
            message!("BRAVO!")
        } else {
            message!("end of a show" => "CURTAIN")
        };
        Ending { headline: headline.into(), cause, hold: Ticks::millis(800) }
    }

    fn tune(&self, game: &ParadeGame) -> Option<Tune> {
        let is_in_a_menu = self.menu(game) == Some(MenuPlace::InPlaceOfTheField);
        let round = if is_in_a_menu { game.next_round() } else { game.state().round };
        let nights = [Tune::Parade, Tune::ParadeMidway, Tune::ParadeMidnight];

        Some(if round.is_boss() { Tune::ParadeBoss } else { nights[round.theme()] })
    }

    /// The music grows with the multiplier.
    fn intensity(&self, game: &ParadeGame) -> Intensity {
        match game.ring().best_multiplier().0 {
            _ if game.is_waiting() => Intensity::Calm,
            ..10 if game.ring().ovation().is_none() => Intensity::Lively,
            _ => Intensity::Full,
        }
    }

    fn is_urgent(&self, game: &ParadeGame) -> bool {
        let ring = game.ring();
        *game.phase() == Phase::Playing
            && (ring.time_left() < FINAL_SECONDS || ring.ovation().is_some())
    }
}
