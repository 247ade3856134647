//! The daily challenge's screen: today's in each game, with its targets and the last four weeks.

use super::end_run::EndRunScene;
use super::sharing::{self, COPY_CODE};
use super::{Behaviour, Context, Event, Scene, Transition, menu, page};
use crate::catalogue::Game;
use crate::core::{Direction, Ticks};
use crate::gfx::{Colour, DrawList, Look, Rect, Sprite, Style};
use crate::keys::{Action, ActionId, Offer};
use crate::runs::RunPlan;
use crate::runs::daily::{DailyHistory, DailyMedal, Day, Targets};
use crate::store::RunId;
use crate::text::{Text, message, plural, text};
use crate::ui::layout::{Node, art, column, flow, label, nodes, row, sprite};
use crate::ui::widgets::{BODY, CAPTION, QUIET};
use crate::ui::{frame_at, parts};

const WEEK: i32 = 7;
const WEEKS: i32 = 4;
const DAY_SIZE: i32 = 9;

pub fn medal_sprite(medal: Option<DailyMedal>) -> Sprite {
    match medal {
        None => Sprite::DailyNone,
        Some(DailyMedal::Bronze) => Sprite::DailyBronze,
        Some(DailyMedal::Silver) => Sprite::DailySilver,
        Some(DailyMedal::Gold) => Sprite::DailyGold,
    }
}

struct Challenge {
    plan: RunPlan,
    about: Text,
    targets: Targets,
    history: DailyHistory,
    streak: usize,
}

impl Challenge {
    fn of(game: &'static Game, day: Day, context: &Context) -> Option<Self> {
        let (plan, history) = (day.challenge(game)?, DailyHistory::of(context.scores(), game));
        let about = (game.daily.as_ref()?.describe)(&plan.setup, plan.seed?);
        Some(Self {
            targets: Targets::of(&plan)?,
            streak: history.streak(day),
            plan,
            about,
            history,
        })
    }

    fn cells(&self, look: Look, day: Day, age: Ticks) -> Vec<Node<'_>> {
        let (game, held) = (self.plan.game, self.history.medal(day.key()));
        let streak = (self.streak > 0).then(|| {
            let days = plural!("{count}-day streak", "{count}-day streak", count = self.streak);
            row([
                sprite(Sprite::StreakFlame, frame_at(age, Ticks::millis(340))),
                label(CAPTION, days),
            ])
            .gap(3)
        });
        let name = flow(nodes![label(Style::large(Colour::White), game.booth.name), streak]).gap(8);
        let targets = DailyMedal::ALL.into_iter().zip(self.targets.0).map(|(medal, target)| {
            let is_held = held >= Some(medal);
            let words = label(if is_held { CAPTION } else { BODY }, target.label());
            row(nodes![
                sprite(medal_sprite(Some(medal)), 0),
                words,
                is_held.then(|| art(7, 7, draw_tick))
            ])
            .gap(2)
        });
        let best = match self.history.best(day.key()) {
            Some(best) => text!("Today's best {best}", best = (game.results.brief)(best)),
            None => text!("Not played yet"),
        };
        let weeks = art(WEEK * DAY_SIZE, WEEKS * DAY_SIZE - 1, move |list, area| {
            self.draw_weeks(list, area, day)
        });
        let (about, best) = (label(QUIET, &self.about), label(BODY, best));
        if look.is_tall() {
            let top = row([column([name, about, best]).gap(1).grow(), weeks]).gap(4);
            return vec![column([top, flow(targets).gap(6)]).gap(3).pad(0, 2).centred().grow()];
        }
        let words = column([flow([name, about]).gap(8), flow(targets.chain([best])).gap(10)])
            .gap(2)
            .centred();
        vec![words.grow(), column([weeks]).centred()]
    }

    /// Today comes last. A day has a bar for each step of its medal.
    fn draw_weeks(&self, list: &mut DrawList, area: Rect, today: Day) {
        for (place, day) in (0..WEEK * WEEKS).rev().zip(today.and_earlier()) {
            let cell = area
                .column(place % WEEK * DAY_SIZE, DAY_SIZE - 1)
                .row(place / WEEK * DAY_SIZE, DAY_SIZE - 1);
            list.rounded(cell, if day == today { Colour::White } else { Colour::Violet });
            list.fill(cell.inset(1, 1), Colour::Night);
            match self.history.medal(day.key()) {
                Some(medal) => {
                    list.fill(
                        cell.inset(1, 1),
                        [Colour::Amber, Colour::Silver, Colour::Gold][medal as usize],
                    );
                    for bar in 0..=medal as i32 {
                        list.fill(
                            cell.inset(0, 3).column(3 - medal as i32 + 2 * bar, 1),
                            Colour::Ink,
                        );
                    }
                }
                None if self.history.best(day.key()).is_some() => {
                    list.dot(cell.centre(), Colour::Mist)
                }
                None => {}
            }
        }
    }
}

fn draw_tick(list: &mut DrawList, place: Rect) {
    let foot = place.centre().moved(-1, 3);
    list.line(foot.moved(-2, -2), foot, Colour::Lime);
    list.line(foot, foot.moved(4, -4), Colour::Lime);
}

pub struct DailyScene {
    day: Day,
    challenges: Vec<Challenge>,
    chosen: usize,
}

impl DailyScene {
    /// Opens on a game's challenge, or on the first if it has none.
    pub fn on(game: &Game, context: &Context) -> Option<Self> {
        let day = context.player.today();
        let challenges: Vec<_> =
            context.games().iter().filter_map(|game| Challenge::of(game, day, context)).collect();
        let chosen = challenges.iter().position(|it| it.plan.game == game).unwrap_or(0);
        (!challenges.is_empty()).then_some(Self { day, challenges, chosen })
    }

    fn best_run(&self) -> Option<RunId> {
        self.challenges[self.chosen].history.best_run(self.day.key())
    }

    fn plan(&self) -> &RunPlan {
        &self.challenges[self.chosen].plan
    }
}

impl Scene for DailyScene {
    fn actions(&self, _: &Context) -> Vec<Action> {
        let offer = if self.best_run().is_some() { Offer::Prompt } else { Offer::Shortcut };
        vec![
            Action::arrows(&[Direction::Up, Direction::Down], text!("Game")),
            Action::main(text!("Play")),
            sharing::copy_action(text!("Copy result")).offered(offer),
            Action::back(),
        ]
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match (event.action(), self.best_run()) {
            (Some(ActionId::Back), _) => return Transition::Pop,
            (Some(ActionId::Choose), _) => {
                return EndRunScene::before_new_run(self.plan().clone(), context);
            }
            (Some(ActionId::Move(way)), _) => {
                self.chosen = menu::step(self.chosen, self.challenges.len(), way)
            }
            (Some(ActionId::Select(challenge)), _) => self.chosen = challenge,
            (Some(COPY_CODE), None) => context.refuse(text!("Play today's challenge first.")),
            (Some(COPY_CODE), Some(best)) => {
                let best = context.player.recording_of(&self.plan().game.id, best);
                if let Some(run) = context.or_refuse(best) {
                    sharing::copy_run(&run, context);
                }
            }
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        if context.player.today() != self.day
            && let Some(new_day) = Self::on(self.plan().game, context)
        {
            *self = new_day;
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let (look, minutes) =
            (list.look, (Day::seconds_until_next(context.player.now()) + 59) / 60);
        let (hours, minutes) = (minutes / 60, Text::verbatim(format!("{:02}", minutes % 60)));
        let next = text!("Next in {hours} h {minutes} min", hours = hours, minutes = minutes);
        let rows = self.challenges.iter().enumerate().map(|(index, challenge)| {
            let row = parts::marked_row(
                index == self.chosen,
                challenge.cells(look, self.day, context.age),
            );
            row.pad(4, if look.is_roomy() { 2 } else { 0 })
                .target(parts::look_or_choose(index, self.chosen))
                .named(challenge.plan.game.booth.name)
                .grow()
        });
        let note =
            text!("The same for everyone. Try as often as you like: any medal keeps a streak.");
        let weeks = (!look.is_tall()).then(|| label(QUIET, text!("Last 4 weeks")));
        let body = column([
            row(nodes![label(BODY, self.day.label()), label(QUIET, next).grow(), weeks]).gap(10),
            column(rows).gap(2).scrolling().grow(),
            label(QUIET.centred(), note),
        ]);
        page::draw_page(self, context, list, text!("Daily challenge"), body.gap(3));
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour::page(message!("Daily challenge"))
    }

    fn game(&self) -> Option<&'static Game> {
        Some(self.plan().game)
    }
}
