//! A Tour's map: its levels along a path, each with its medals and its best.

mod path;

use super::end_run::EndRunScene;
use super::menu::Press;
use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::{Music, Sound, Tune};
use crate::catalogue::Game;
use crate::core::Medal;
use crate::gfx::{Click, Colour, DrawList, Point, Rect, SCREEN, Sprite, Style};
use crate::keys::Key;
use crate::runs::TourRoute;
use crate::ui::hud::{TOP_BAR, TopBar};
use crate::ui::widgets::{self, BODY, CAPTION, HEADING, Hint, LINE, QUIET};
use crate::ui::{MINIATURE, medals, words};

const FOOTER: Rect = SCREEN.foot(17);
const MAP: Rect = Rect::new(0, TOP_BAR.h, path::WIDTH, FOOTER.y - TOP_BAR.h);
const SIGN: Rect = Rect::new(MAP.w + 1, MAP.y + 1, SCREEN.w - MAP.w - 2, MAP.h - 2);

pub struct TourMapScene {
    route: TourRoute,
    chosen: usize,
    /// How far down the map is scrolled.
    scroll: i32,
}

impl TourMapScene {
    /// Opens on the furthest level reached.
    pub fn of(game: &'static Game, context: &Context) -> Option<Self> {
        let route = TourRoute::of(game)?;
        let scene = Self { chosen: route.reached(context.progress()), route, scroll: 0 };
        Some(Self { scroll: scene.wanted_scroll(), ..scene })
    }

    fn wanted_scroll(&self) -> i32 {
        (path::place_of(self.chosen).y - MAP.h / 2)
            .min(path::height(self.route.stops.len()) - MAP.h)
            .max(0)
    }

    fn is_locked(&self, level: usize, context: &Context) -> bool {
        level > self.route.reached(context.progress())
    }

    fn draw_stop(&self, list: &mut DrawList, context: &Context, level: usize) {
        let (at, record) = (path::place_of(level), self.route.record(level, context.progress()));
        let (rim, face, ink) = match record {
            _ if self.is_locked(level, context) => (Colour::Violet, Colour::Night, Colour::Mist),
            Some(_) => (Colour::Amber, Colour::Wine, Colour::White),
            None => (Colour::Gold, Colour::Crimson, Colour::White),
        };
        let badge = Rect::around(at, 19, 15);
        list.spot(badge.inset(-3, -3), Click::look(level, level == self.chosen));
        if level == self.chosen {
            list.rounded(badge.inset(-2, -2), Colour::White);
            widgets::chooser(list, at.moved(0, -15), context.age);
        }
        list.rounded(badge.inset(-1, -1), Colour::Ink);
        list.rounded(badge, rim);
        list.rounded(badge.inset(1, 1), face);
        if (self.scroll..self.scroll + MAP.h - badge.h).contains(&badge.y) {
            list.text(badge, Style::small(ink).centred(), (level + 1).to_string());
        }
        if !self.is_locked(level, context) {
            medals::row(list, at.moved(0, 15), record.map(|it| it.medals).unwrap_or_default());
        }
    }

    fn draw_sign(&self, list: &mut DrawList, context: &Context) {
        let (level, locked) =
            (&self.route.set.levels[self.chosen], self.is_locked(self.chosen, context));
        widgets::plaque(list, SIGN);
        let inside = SIGN.inset(7, 5);
        list.text(inside.row(0, 12), HEADING.centred(), &level.name);
        let frame = Rect::new(inside.x, inside.y + 16, MINIATURE.x, MINIATURE.y);
        if let Some(levels) = &self.route.game.levels {
            list.dim_if(locked, |list| {
                levels.kind.tools.draw_miniature(list, level, frame.corner())
            });
        }
        widgets::outline(list, frame.inset(-1, -1), Colour::Violet);
        if locked {
            list.disc(frame.centre(), 17, Colour::Ink);
            list.centred(Sprite::Padlock, 0, frame.centre());
        }

        let (record, par) =
            (self.route.record(self.chosen, context.progress()), self.route.stops[self.chosen].par);
        let earned = record.map(|it| it.medals).unwrap_or_default();
        for (index, medal) in (0..).zip(Medal::ALL) {
            let row = inside.row(147 + 13 * index, 12);
            list.centred(medals::sprite(medal, earned), 0, row.column(0, 11).centre());
            list.text(
                row.after(15),
                if earned.has(medal) { BODY } else { QUIET },
                medals::name(medal),
            );
            if medal == Medal::UnderPar {
                list.text(row, CAPTION.right(), format!("Par {}", words::clock(par)));
            }
        }
        let best = record.map_or("Not cleared yet.".into(), |it| {
            format!("Best score {}, best time {}", it.score, words::clock(it.time))
        });
        list.text(inside.row(192, LINE), BODY.centred(), &best);
        let note = match self.chosen {
            _ if locked => "Clear the levels before it first.",
            0 => "Start here to set a Tour record.",
            _ => "Earns medals, but is not ranked.",
        };
        list.text(inside.row(209, LINE), QUIET.centred(), note);
    }
}

impl Scene for TourMapScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        self.chosen = match Press::of(event) {
            Some(Press::Back) => {
                context.play_sound(Sound::MenuBack);
                return Transition::Pop;
            }
            Some(Press::Choose) if self.is_locked(self.chosen, context) => {
                context.play_sound(Sound::MenuRefuse);
                return Transition::Stay;
            }
            Some(Press::Choose) => {
                context.play_sound(Sound::MenuChoose);
                return EndRunScene::before_new_run(self.route.plan_from(self.chosen), context);
            }
            Some(Press::Move(way)) => path::step(self.chosen, self.route.stops.len(), way),
            Some(Press::Select(level)) => level,
            Some(Press::Other(Key::HOME)) => 0,
            Some(Press::Other(Key::END)) => self.route.reached(context.progress()),
            _ => return Transition::Stay,
        };
        context.play_sound(Sound::MenuMove);
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        let gap = self.wanted_scroll() - self.scroll;
        self.scroll +=
            if context.settings().reduced_motion { gap } else { gap / 16 + gap.signum() };
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let stops = self.route.stops.len();
        list.fill(SCREEN, Colour::Ink);
        list.within(MAP, Point::new(MAP.x, MAP.y - self.scroll), |list| {
            path::draw_ground(list, Rect::new(0, self.scroll, MAP.w, MAP.h), self.route.tour);
            path::draw(list, self.route.tour, self.route.reached(context.progress()), context.age);
            (0..stops).for_each(|level| self.draw_stop(list, context, level));
        });
        self.draw_sign(list, context);
        let (won, all) = self.route.medals(context.progress());
        list.text(FOOTER.column(8, 130).moved(0, 1), CAPTION, format!("{won} of {all} medals"));
        let play = format!("Play level {}", self.chosen + 1);
        let play = (!self.is_locked(self.chosen, context)).then(|| context.hint(Key::ENTER, play));
        let moves = [
            Hint::new([Key::LEFT, Key::RIGHT, Key::UP, Key::DOWN], "Move"),
            context.hint(Key::HOME, "Level 1"),
            context.hint(Key::ESCAPE, "Back"),
        ];
        widgets::hints(list, FOOTER.after(100), &Vec::from_iter(play.into_iter().chain(moves)));
    }

    fn behaviour(&self) -> Behaviour {
        let music = Some(Music::of(Tune::Title));
        Behaviour {
            title: Some(self.route.tour.set.title.english()),
            music,
            ..Behaviour::default()
        }
    }

    fn game(&self) -> Option<&'static Game> {
        Some(self.route.game)
    }

    fn top_bar(&self) -> Option<TopBar> {
        let (title, count) = (self.route.tour.set.title, self.route.stops.len());
        let region = path::region_of(self.chosen, self.route.tour).name;
        Some(TopBar::Words(
            format!("{title} · {region} · Level {} of {count}", self.chosen + 1).into(),
        ))
    }
}
