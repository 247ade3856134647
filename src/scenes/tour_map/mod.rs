//! A Tour's map: its levels along a path, each with its medals and its best.

mod path;

use super::end_run::EndRunScene;
use super::{Behaviour, Context, Event, Scene, Transition, page};
use crate::audio::Sound;
use crate::catalogue::Game;
use crate::core::{Direction, Medal};
use crate::gfx::{Colour, DrawList, Look, Rect, Sprite, Style};
use crate::keys::{Action, ActionId, Key, Offer, PadButton};
use crate::runs::TourRoute;
use crate::text::{Text, plural, text};
use crate::ui::layout::{Node, art, column, flow, label, nodes, row, sprite};
use crate::ui::top_bar::{self, TopBar};
use crate::ui::widgets::{self, BODY, CAPTION, HEADING, QUIET};
use crate::ui::{MINIATURE, medals, parts, words};

const FIRST: ActionId = ActionId::Own("first");
const FURTHEST: ActionId = ActionId::Own("furthest");

pub struct TourMapScene {
    route: TourRoute,
    chosen: usize,
    /// How far down the map the middle of the view is. It glides to the chosen level.
    view_y: i32,
}

impl TourMapScene {
    /// Opens on the furthest level reached.
    pub fn of(game: &'static Game, context: &Context) -> Option<Self> {
        let route = TourRoute::of(game)?;
        let chosen = route.reached(context.progress());
        Some(Self { route, chosen, view_y: path::place_of(chosen).y })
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
        let reach = list.look.finger.max(25);
        let spot =
            list.target(Rect::around(at, reach, reach), parts::look_or_choose(level, self.chosen));
        let name = text!("Level {level}", level = level + 1).in_language(list.look.language);
        list.name(spot, level == self.chosen, name);
        if level == self.chosen {
            list.rounded(badge.inset(-2, -2), Colour::White);
            widgets::chooser(list, at.moved(0, -15), context.age);
        }
        list.rounded(badge.inset(-1, -1), Colour::Ink);
        list.rounded(badge, rim);
        list.rounded(badge.inset(1, 1), face);
        list.text(badge, Style::small(ink).centred(), level + 1);
        if !self.is_locked(level, context) {
            medals::row(list, at.moved(0, 15), record.map(|it| it.medals).unwrap_or_default());
        }
    }

    fn draw_map(&self, list: &mut DrawList, area: Rect, context: &Context) {
        let (stops, tour) = (self.route.stops.len(), self.route.tour);
        let scroll =
            list.scroll(area, (path::height(stops) - area.h).max(0), self.view_y - area.h / 2);
        let left = (area.w - path::WIDTH) / 2;
        list.within(area, area.corner().moved(left, -scroll), |list| {
            path::draw_ground(list, Rect::new(-left, scroll, area.w, area.h), tour);
            path::draw(list, tour, self.route.reached(context.progress()), context.age);
            for level in 0..stops {
                self.draw_stop(list, context, level);
            }
        });
    }

    /// The chosen level's picture, its medals and its best.
    fn sign<'a>(&'a self, look: Look, context: &Context) -> Node<'a> {
        let (level, is_locked) =
            (&self.route.set.levels[self.chosen], self.is_locked(self.chosen, context));
        let picture = art(MINIATURE.x, MINIATURE.y, move |list, area| {
            let frame = Rect::around(area.centre(), MINIATURE.x, MINIATURE.y);
            if let Some(levels) = &self.route.game.levels {
                list.dim_if(is_locked, |list| {
                    levels.kind.tools.draw_miniature(list, level, frame.corner())
                });
            }
            widgets::outline(list, frame.inset(-1, -1), Colour::Violet);
            if is_locked {
                list.disc(frame.centre(), 17, Colour::Ink);
                list.centred(Sprite::Padlock, 0, frame.centre());
            }
        });
        let (record, clock) = (self.route.record(self.chosen, context.progress()), words::clock);
        let earned = record.map(|it| it.medals).unwrap_or_default();
        let medals = Medal::ALL.map(|medal| {
            let par = text!("Par {time}", time = clock(self.route.stops[self.chosen].par));
            let name = label(if earned.has(medal) { BODY } else { QUIET }, medals::name(medal));
            let words =
                flow(nodes![name.grow(), (medal == Medal::UnderPar).then(|| label(CAPTION, par))])
                    .gap(4);
            row([sprite(medals::sprite(medal, earned), 0), words.centred().grow()]).gap(4)
        });
        let best = match record {
            Some(it) => text!(
                "Best score {score}, best time {time}",
                score = it.score,
                time = clock(it.time)
            ),
            None => text!("Not cleared yet."),
        };
        let note = match self.chosen {
            _ if is_locked => text!("Clear the levels before it first."),
            0 => text!("Start here to set a Tour record."),
            _ => text!("Earns medals, but is not ranked."),
        };
        let name = label(HEADING.centred(), Text::of_level(&level.name)).cut();
        let notes = column([label(BODY.centred(), best), label(QUIET.centred(), note)]).gap(2);
        if look.is_tall() {
            let middle = row([picture, column(medals).gap(8).centred().grow()]).gap(6);
            return parts::plaque(column([name, middle.optional(), notes]).gap(3));
        }
        let sign = column([name, picture, column(medals), notes.optional()]).gap(3);
        parts::plaque(sign).wide(MINIATURE.x + 14)
    }
}

impl Scene for TourMapScene {
    fn actions(&self, context: &Context) -> Vec<Action> {
        let play = Action::main(text!("Play level {level}", level = self.chosen + 1));
        vec![
            play.offered(if self.is_locked(self.chosen, context) {
                Offer::Shortcut
            } else {
                Offer::Prompt
            }),
            Action::arrows(&Direction::AS_ARROWS, text!("Move")),
            Action::new(FIRST, Key::HOME, text!("Level 1"))
                .on_pad(&[PadButton::LeftShoulder])
                .offered(if self.chosen == 0 { Offer::Shortcut } else { Offer::KeysOnly }),
            Action::new(FURTHEST, Key::END, Text::NONE)
                .on_pad(&[PadButton::RightShoulder])
                .offered(Offer::Shortcut),
            Action::back(),
        ]
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match event.action() {
            Some(ActionId::Back) => return Transition::Pop,
            Some(ActionId::Choose) if self.is_locked(self.chosen, context) => {
                context.play_sound(Sound::MenuRefuse)
            }
            Some(ActionId::Choose) => {
                return EndRunScene::before_new_run(self.route.plan_from(self.chosen), context);
            }
            Some(ActionId::Move(way)) => {
                self.chosen = path::step(self.chosen, self.route.stops.len(), way)
            }
            Some(ActionId::Select(level)) => self.chosen = level,
            Some(FIRST) => self.chosen = 0,
            Some(FURTHEST) => self.chosen = self.route.reached(context.progress()),
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        let gap = path::place_of(self.chosen).y - self.view_y;
        self.view_y +=
            if context.settings().reduced_motion { gap } else { gap / 16 + gap.signum() };
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let (look, (won, all)) = (list.look, self.route.medals(context.progress()));
        let tally =
            plural!("{won} of {count} medal", "{won} of {count} medals", count = all, won = won);
        let foot =
            row([label(CAPTION, tally), page::prompt_line(self, context, list).grow()]).gap(10);
        let map = art(0, 120, |list, area| self.draw_map(list, area, context)).grow();
        let parts = [map, self.sign(look, context)];
        let body = if look.is_tall() { column(parts) } else { row(parts) };
        let screen = column([body.gap(2).grow(), foot.pad(6, 2).at_least(look.finger + 4)]).gap(1);
        list.fill(look.area, Colour::Ink);
        screen.draw(list, top_bar::room_below(look).inset(1, 0));
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour { restful: false, ..Behaviour::page(self.route.tour.set.title) }
    }

    fn game(&self) -> Option<&'static Game> {
        Some(self.route.game)
    }

    fn top_bar(&self) -> Option<TopBar> {
        let (tour, all) = (self.route.tour, self.route.stops.len());
        let level = text!("Level {level} of {all}", level = self.chosen + 1, all = all);
        let parts = [tour.set.title.into(), path::region_of(self.chosen, tour).name.into(), level];
        Some(TopBar::Words(Text::joined(parts, " · ")))
    }
}
