//! The end of a Tour: the whole fair turns out.

use super::{Behaviour, Context, Event, Scene, Transition, page};
use crate::audio::{Music, Tune};
use crate::catalogue::Game;
use crate::core::{Degrees, Medals, Ticks};
use crate::gfx::{Colour, DrawList, Point, Rect, Sprite};
use crate::keys::{Action, Key};
use crate::runs::TourRoute;
use crate::text::{message, plural, text};
use crate::ui::layout::{art, column, label, row, spacer, sprite};
use crate::ui::widgets::{self, BODY, CAPTION, HEADING, QUIET};
use crate::ui::{fairground, frame_at, medals, top_bar};

/// The fanfare has the stage to itself, and no key cuts it short.
const FANFARE: Ticks = Ticks::millis(2500);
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
    fn draw_march(&self, list: &mut DrawList, area: Rect, context: &Context) {
        let feats = context.games().iter().flat_map(|game| game.rewards.feats);
        let won: Vec<_> = feats.filter(|feat| context.progress().has_prize(feat.id)).collect();
        let marched = if context.settings().reduced_motion {
            0
        } else {
            frame_at(self.age, Ticks(10)) as i32
        };
        let places = area.w / MARCH_PITCH + 1;
        for (place, feat) in (0..places).zip(won.iter().cycle()) {
            let x = (place * MARCH_PITCH + marched) % (places * MARCH_PITCH) - MARCH_PITCH / 2;
            list.centred(
                feat.picture,
                0,
                Point::new(x, area.centre().y - Degrees(x * 12).sine(3).abs()),
            );
        }
    }
}

impl Scene for FinaleScene {
    fn actions(&self, _: &Context) -> Vec<Action> {
        let way_on = Action::main(text!("See your score")).without_space().or(Key::ESCAPE);
        Vec::from_iter((self.age >= FANFARE).then_some(way_on))
    }

    fn handle_event(&mut self, event: Event, _: &mut Context) -> Transition {
        if event.action().is_some() { Transition::Pop } else { Transition::Stay }
    }

    fn update(&mut self, _context: &mut Context) -> Transition {
        self.age.advance();
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let (age, tour, look) = (context.age, self.route.tour, list.look);
        fairground::draw(list, age, context.settings().reduced_motion);
        if !context.settings().reduced_motion {
            fairground::confetti(list, age);
        }
        let (won, all) = self.route.medals(context.progress());
        let every_medal =
            || art(30, 12, |list, area| medals::row(list, area.centre(), Medals::of(|_| true)));
        let tally =
            plural!("{won} of {count} medal", "{won} of {count} medals", count = all, won = won);
        let next = match won == all {
            true => text!("Every one of them. Take a bow."),
            false => text!("The rest are waiting on the map."),
        };
        let board = column([
            label(HEADING.centred(), text!("{tour} complete!", tour = tour.set.title)),
            sprite(Sprite::BigCup, frame_at(age, Ticks::millis(400))),
            label(BODY.centred(), tour.farewell),
            row([every_medal(), label(CAPTION, tally), every_medal()]).gap(6).centred(),
            label(QUIET.centred(), next),
        ]);
        let board = board
            .gap(5)
            .pad(16, 14)
            .wide(264)
            .on(move |list, area| widgets::marquee(list, area, age));
        let march = art(0, 26, |list, area| self.draw_march(list, area, context));
        let foot = row([page::prompt_line(self, context, list).or_blank().grow()]).pad(4, 2);
        let foot =
            foot.at_least(look.finger.max(13) + 4).on(|list, area| list.fill(area, Colour::Ink));
        column([spacer(), board, spacer(), march.optional(), foot])
            .draw(list, top_bar::room_below(look));
    }

    fn behaviour(&self) -> Behaviour {
        let music = if self.age >= FANFARE { Music::of(Tune::Title) } else { Music::default() };
        Behaviour { music: Some(music), restful: false, ..Behaviour::page(message!("The end")) }
    }
}
