//! The daily challenge's screen: today's in each game, with its targets and the last four weeks.

use anyhow::Context as _;

use super::end_run::EndRunScene;
use super::menu::{self, Press};
use super::sharing::{COPY, copy_run, copy_shortcut};
use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::{Music, Sound, Tune};
use crate::catalogue::Game;
use crate::core::Ticks;
use crate::gfx::{Colour, DrawList, Rect, Sprite, Style};
use crate::keys::Key;
use crate::runs::RunPlan;
use crate::runs::daily::{DailyHistory, DailyMedal, Day, Targets};
use crate::store::RunId;
use crate::ui::widgets::{BODY, CAPTION, Hint, LINE, QUIET};
use crate::ui::{Bands, List, frame_at};

const ROWS: List = List::new(52, Bands::Every).spaced().scrolling(3).browsing();
const WEEK: i32 = 7;
const WEEKS: i32 = 4;
const DAY_SIZE: i32 = 10;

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
    about: String,
    targets: Targets,
    history: DailyHistory,
    streak: usize,
}

impl Challenge {
    fn of(game: &'static Game, day: Day, context: &Context) -> Option<Self> {
        let (plan, history) = (day.challenge(game)?, DailyHistory::of(context.scores(), game));
        let about = (game.daily.as_ref()?.describe)(&plan.setup, plan.seed?).to_string();
        Some(Self {
            targets: Targets::of(&plan)?,
            streak: history.streak(day),
            plan,
            about,
            history,
        })
    }

    fn draw(&self, list: &mut DrawList, row: Rect, day: Day, age: Ticks) {
        let (game, text) = (self.plan.game, row.column(14, 290));
        let name = list.text(text.row(4, 12), Style::large(Colour::White), game.booth.name);
        list.text(text.row(18, LINE), QUIET, &self.about);
        if self.streak > 0 {
            let flame = text.after(name.w + 8).row(3, 12);
            list.sprite(Sprite::StreakFlame, frame_at(age, Ticks::millis(340)), flame.corner());
            list.text(flame.after(12).moved(0, 1), CAPTION, format!("{}-day streak", self.streak));
        }
        let held = self.history.medal(day.key());
        for ((index, medal), target) in (0..).zip(DailyMedal::ALL).zip(self.targets.0) {
            let (cell, is_held) = (text.column(68 * index, 80).row(31, 15), held >= Some(medal));
            list.sprite(medal_sprite(Some(medal)), 0, cell.corner());
            let label =
                list.text(cell.after(16), if is_held { CAPTION } else { BODY }, target.label());
            if is_held {
                draw_tick(list, label.after(label.w + 2));
            }
        }
        let best = self.history.best(day.key()).map(game.results.brief);
        let best = best.map_or("Not played yet".into(), |best| format!("Today's best {best}"));
        list.text(text.after(208).row(31, 15), BODY.right(), &best);
        let weeks = row.after(row.w - WEEK * DAY_SIZE - 6).below(6);
        list.text(row.column(0, weeks.x - row.x - 5).row(5, LINE), QUIET.right(), "Last 4 weeks");
        self.draw_weeks(list, weeks, day);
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
                            cell.inset(0, 3).column(4 - medal as i32 + 2 * bar, 1),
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
    let foot = place.corner().moved(2, place.h - 1);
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
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match Press::of(event) {
            Some(Press::Back) => {
                context.play_sound(Sound::MenuBack);
                return Transition::Pop;
            }
            Some(Press::Choose) => {
                context.play_sound(Sound::MenuChoose);
                return EndRunScene::before_new_run(self.plan().clone(), context);
            }
            Some(Press::Move(way)) => {
                self.chosen = menu::step(self.chosen, self.challenges.len(), way);
                context.play_sound(Sound::MenuMove);
            }
            Some(Press::Select(challenge)) => {
                self.chosen = challenge;
                context.play_sound(Sound::MenuMove);
            }
            Some(Press::Other(COPY)) => {
                let best = self.best_run().context("Play today's challenge first.");
                let best =
                    best.and_then(|run| context.player.recording_of(&self.plan().game.id, run));
                if let Some(run) = context.or_refuse(best) {
                    copy_run(&run, context);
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
        let hints = [
            Some(Hint::new([Key::UP, Key::DOWN], "Game")),
            Some(Hint::new([Key::ENTER], "Play")),
            self.best_run().map(|_| context.hint(COPY, "Copy result")),
            Some(Hint::new([Key::ESCAPE], "Back")),
        ];
        let hints = Vec::from_iter(hints.into_iter().flatten());
        let area = menu::page(list, context, "Daily challenge", &hints);
        let minutes = (Day::seconds_until_next(context.player.now()) + 59) / 60;
        list.text(area.row(-2, 12), BODY, self.day.label());
        list.text(
            area.row(-2, 12),
            QUIET.right(),
            format!("Next in {} h {:02} min", minutes / 60, minutes % 60),
        );
        let (rows, count) = (area.below(13), self.challenges.len());
        ROWS.draw(
            list,
            rows.column(0, rows.w - 4),
            count,
            Some(self.chosen),
            |list, index, row| {
                self.challenges[index].draw(list, row, self.day, context.age);
            },
        );
        ROWS.draw_scroll_bar(list, rows, count, self.chosen);
        menu::footnote(
            list,
            area,
            QUIET,
            "The same for everyone. Try as often as you like: any medal keeps a streak.",
        );
    }

    fn behaviour(&self) -> Behaviour {
        let music = Some(Music::of(Tune::Title));
        Behaviour {
            title: Some("Daily challenge"),
            letters: &[COPY],
            shortcuts: Some(copy_shortcut),
            restful: true,
            music,
            ..Behaviour::default()
        }
    }

    fn game(&self) -> Option<&'static Game> {
        Some(self.plan().game)
    }
}
