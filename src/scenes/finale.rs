//! The end of a Tour: the whole fair turns out.

use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::{Music, Tune};
use crate::catalogue::Game;
use crate::core::{Degrees, Medals, Ticks};
use crate::gfx::{Colour, DrawList, Point, Rect, SCREEN, Sprite};
use crate::keys::Key;
use crate::runs::TourRoute;
use crate::ui::widgets::{self, BODY, CAPTION, HEADING, LINE, QUIET};
use crate::ui::{fairground, frame_at, medals};

/// The fanfare has the stage to itself, and no key cuts it short.
const FANFARE: Ticks = Ticks::millis(2500);
const BOARD: Rect = Rect::new(108, 44, 264, 172);
const MARCH_Y: i32 = 238;
const MARCH_PITCH: i32 = 30;

pub struct FinaleScene {
    route: TourRoute,
    age: Ticks,
}

impl FinaleScene {
    pub fn of(game: &'static Game) -> Option<Self> {
        Some(Self { route: TourRoute::of(game)?, age: Ticks::ZERO })
    }

    /// The prizes that the player holds march by.
    fn draw_march(&self, list: &mut DrawList, context: &Context) {
        let feats = context.games().iter().flat_map(|game| game.rewards.feats);
        let won: Vec<_> = feats.filter(|feat| context.progress().has_prize(feat.id)).collect();
        let marched = if context.settings().reduced_motion {
            0
        } else {
            frame_at(self.age, Ticks(10)) as i32
        };
        let places = SCREEN.w / MARCH_PITCH + 1;
        for (place, feat) in (0..places).zip(won.iter().cycle()) {
            let x = (place * MARCH_PITCH + marched) % (places * MARCH_PITCH) - MARCH_PITCH / 2;
            list.centred(feat.picture, 0, Point::new(x, MARCH_Y - Degrees(x * 12).sine(3).abs()));
        }
    }
}

impl Scene for FinaleScene {
    fn handle_event(&mut self, event: Event, _context: &mut Context) -> Transition {
        match event {
            Event::KeyDown(key)
                if self.age >= FANFARE && (key.is_enter() || key == Key::ESCAPE) =>
            {
                Transition::Pop
            }
            _ => Transition::Stay,
        }
    }

    fn update(&mut self, _context: &mut Context) -> Transition {
        self.age.advance();
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        fairground::draw(list, context.age, context.settings().reduced_motion);
        self.draw_march(list, context);
        if !context.settings().reduced_motion {
            fairground::confetti(list, context.age);
        }
        widgets::marquee(list, BOARD, context.age);
        let (inside, tour) = (BOARD.inset(16, 14), self.route.tour);
        list.text(inside.row(2, 12), HEADING.centred(), format!("{} complete!", tour.set.title));
        list.centred(
            Sprite::BigCup,
            frame_at(context.age, Ticks::millis(400)),
            inside.row(20, 44).centre(),
        );
        widgets::paragraph(list, inside.row(70, 3 * LINE), BODY, tour.farewell);

        let (won, all) = self.route.medals(context.progress());
        let tally =
            list.text(inside.row(108, LINE), CAPTION.centred(), format!("{won} of {all} medals"));
        for x in [tally.x - 22, tally.right() + 22] {
            medals::row(list, Point::new(x, tally.centre().y), Medals::of(|_| true));
        }
        let next = if won == all {
            "Every one of them. Take a bow."
        } else {
            "The rest are waiting on the map."
        };
        list.text(inside.row(124, LINE), QUIET.centred(), next);

        list.fill(SCREEN.foot(17), Colour::Ink);
        if self.age >= FANFARE {
            widgets::hints(list, SCREEN.foot(17), &[context.hint(Key::ENTER, "See your score")]);
        }
    }

    fn behaviour(&self) -> Behaviour {
        let music = if self.age >= FANFARE { Music::of(Tune::Title) } else { Music::default() };
        Behaviour { title: Some("The end"), music: Some(music), ..Behaviour::default() }
    }
}
