//! A run in progress: keys and gestures become input, and time becomes ticks.

mod aim;
mod award_cards;
mod hands;

use std::path::PathBuf;

use anyhow::Result;

use self::aim::DailyAim;
use self::award_cards::AwardCards;
use self::hands::Holder;
use super::game_over::GameOverScene;
use super::keyboard::ByPosition;
use super::option_page::OptionPageScene;
use super::pause::PauseScene;
use super::{Behaviour, Context, Event, Pad, Scene, Transition};
use crate::audio::{Music, Sound};
use crate::catalogue::{Engine, Game, GameOption, OptionHints};
use crate::core::{Input, Speed, Ticks};
use crate::gfx::{DrawList, Font};
use crate::keys::{Action, Key};
use crate::player::ActiveRun;
use crate::runs::{Ghost, Recording, RunKind, RunPlan};
use crate::ui::hud::{self, TopBar};
use crate::ui::widgets::Hint;
use crate::ui::{FIELD, ViewContext};

const COUNTDOWN_BEAT: Ticks = Ticks::millis(400);
const COUNTDOWN: Ticks = Ticks(3 * COUNTDOWN_BEAT.0);
/// The most room that an option's value takes in the lobby.
const WIDEST_VALUE: i32 = 120;

pub struct PlayScene {
    run: ActiveRun,
    ghost: Option<Ghost>,
    cards: AwardCards,
    daily: Option<DailyAim>,
    /// What is down, with what each stood for when it was pressed.
    held: Vec<(Holder, Input)>,
    /// The place across the field that a slider makes for, until a key steers it.
    chased: Option<i32>,
    /// Until play goes on after a pause.
    countdown: Ticks,
    /// The percentage of a tick that a slowed game has earned.
    tick_credit: u32,
    over_for: Ticks,
    /// Whether Enter was pressed while the end was still in sight.
    is_impatient: bool,
    /// A resumed run opens under the pause menu.
    owes_pause: bool,
    /// Whether the game-over scene has taken charge of the run.
    handed_over: bool,
}

impl PlayScene {
    pub fn new(plan: RunPlan, context: &Context) -> Self {
        Self::of(ActiveRun::start(plan, &context.player), context)
    }

    /// Another go. A daily challenge whose day has ended gives way to the new one.
    pub fn again(plan: RunPlan, context: &mut Context) -> Self {
        let Some(todays) = context.player.today().challenge_after(&plan) else {
            return Self::new(plan, context);
        };
        context.notices.remark("A new day has begun, and this is its challenge.".into());
        Self::new(todays, context)
    }

    /// A run that the player has picked, with a word on its ghost if it is a race.
    pub fn chosen(plan: RunPlan, context: &mut Context) -> Self {
        context.notices.drop_remark();
        if let Some(ghost) = &plan.ghost {
            let is_daily = ghost.kind == RunKind::Daily;
            let caveat =
                if is_daily { " A race does not count for the daily challenge." } else { "" };
            context
                .notices
                .remark(format!("The ghost, a violet outline, sets off when you do.{caveat}"));
        }
        Self::new(plan, context)
    }

    pub fn resume(suspended: &Recording, context: &mut Context) -> Result<Self> {
        let mut scene = Self::of(ActiveRun::resume(suspended, &mut context.player)?, context);
        scene.owes_pause = !scene.is_over();
        scene.move_ghost();
        Ok(scene)
    }

    fn of(run: ActiveRun, context: &Context) -> Self {
        Self {
            cards: AwardCards::default(),
            daily: DailyAim::of(run.plan(), context),
            ghost: run.plan().ghost.clone().map(Ghost::new),
            run,
            held: Vec::new(),
            chased: None,
            countdown: Ticks::ZERO,
            tick_credit: 0,
            over_for: Ticks::ZERO,
            is_impatient: false,
            owes_pause: false,
            handed_over: false,
        }
    }

    fn plan(&self) -> &RunPlan {
        self.run.plan()
    }

    fn engine(&self) -> &dyn Engine {
        self.run.live().run().engine()
    }

    fn is_over(&self) -> bool {
        self.run.live().summary().is_over()
    }

    fn is_trial(&self) -> bool {
        self.plan().kind == RunKind::Trial
    }

    /// Lets go of every key, as their releases will go to another scene or another window.
    fn pause(&mut self, context: &mut Context, asks_to_quit: bool) -> Transition {
        while let Some(&(holder, _)) = self.held.first() {
            self.let_go(holder);
        }
        self.chased = None;
        let paused = self.run.suspend(&mut context.player);
        context.notices.drop_remark();
        self.countdown = if self.engine().is_waiting() { Ticks::ZERO } else { COUNTDOWN };
        context.play_sound(Sound::Pause);
        Transition::push(PauseScene::new(
            paused,
            self.run.next_plan(&mut context.player),
            asks_to_quit,
        ))
    }

    fn game_over(&mut self, context: &mut Context) -> GameOverScene {
        self.handed_over = true;
        let report = context.player.finish_run(&mut self.run);
        GameOverScene::new(report, self.engine().ending(), self.is_impatient, context)
    }

    fn advance(&mut self, context: &mut Context) {
        let speed = if self.is_over() { Speed::FULL } else { context.settings().speed };
        self.tick_credit += speed.percent();
        if self.tick_credit < 100 {
            return;
        }
        self.tick_credit -= 100;
        self.chase();
        self.run.tick(speed, &mut context.cues, &mut context.player);
        self.cards.tick(self.run.take_awards(), context);
        self.move_ghost();
    }

    fn move_ghost(&mut self) {
        if let Some(ghost) = &mut self.ghost {
            ghost.keep_up_with(self.run.live().summary().time);
        }
    }

    fn draw_lobby(&self, view: &ViewContext, list: &mut DrawList) {
        let hint = |(option, key): (&GameOption, _)| {
            let value = Font::Small
                .fit(&option.value_label(self.run.live().run().setup()).to_string(), WIDEST_VALUE);
            view.hint(key, format!("{}: {value}", option.label))
        };
        let lines: [Vec<Hint>; 2] =
            [self.open_options().map(hint).collect(), self.page_hints(view).collect()];
        for (line, hints) in (1..).zip(lines.iter().filter(|hints| !hints.is_empty())) {
            let top = FIELD.h - line * (hud::STRIP_HEIGHT + 3);
            list.within(FIELD, FIELD.corner(), |list| hud::strip(list, top, "", hints));
        }
    }

    fn page_hints(&self, view: &ViewContext) -> impl Iterator<Item = Hint> {
        self.open_pages().iter().map(|page| view.hint(page.key, page.key.label))
    }
}

impl Scene for PlayScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        let action = if let Event::KeyDown(key) = event {
            context.settings().keys.action(key)
        } else {
            None
        };
        match (event, action) {
            (Event::KeyDown(Key::ESCAPE), _) | (_, Some(Action::Quit)) if self.is_trial() => {
                return Transition::Pop;
            }
            (Event::Closing, _) if self.is_trial() || self.handed_over => {}
            (Event::Closing, _) if self.is_over() => {
                return self.game_over(context).handle_event(event, context);
            }
            (Event::Closing, _) => self.run.close(&mut context.player),
            (Event::KeyDown(key), _) if self.is_over() => self.is_impatient |= key.is_enter(),
            _ if self.is_over() => {}
            (Event::KeyDown(key), _) if key.is_enter() && self.engine().is_waiting() => {
                if let Some(&(first, _)) = self.plan().game.controls.buttons.first() {
                    self.press(Holder::Key(key), Action::Press(first));
                }
            }
            (Event::KeyDown(Key::ESCAPE) | Event::FocusLost, _) => {
                return self.pause(context, false);
            }
            (Event::Stalled, _) if !self.engine().is_waiting() => {
                return self.pause(context, false);
            }
            (_, Some(Action::Quit)) => return self.pause(context, true),
            (Event::KeyDown(key), Some(action)) => {
                if let Some(page) =
                    self.open_pages().iter().find(|it| Action::Press(it.key) == action)
                {
                    context.play_sound(Sound::MenuChoose);
                    return Transition::push(OptionPageScene::new(
                        self.run.next_plan(&mut context.player),
                        page,
                    ));
                }
                if let Action::Steer(..) = action {
                    (self.chased, context.is_pointing) = (None, false);
                }
                self.press(Holder::Key(key), action)
            }
            (Event::KeyUp(key), _) => self.let_go(Holder::Key(key)),
            (Event::Gesture(gesture), _) => self.follow_gesture(gesture, context),
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        if std::mem::take(&mut self.owes_pause) {
            return self.pause(context, false);
        }
        if self.countdown > Ticks::ZERO {
            if self.countdown.0.is_multiple_of(COUNTDOWN_BEAT.0) {
                context.play_sound(Sound::Countdown);
            }
            self.countdown.count_down();
            return Transition::Stay;
        }
        self.advance(context);
        if self.is_over() {
            self.over_for.advance();
            if self.over_for >= self.engine().ending().hold {
                return if self.is_trial() {
                    Transition::Pop
                } else {
                    Transition::push(self.game_over(context))
                };
            }
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let (in_front, watched) = (!list.is_dimming(), self.plan().kind == RunKind::Show);
        let quit = context.hint(context.settings().keys.key(Action::Quit), "Quit");
        let (plain, placing) = (context.view(), self.plan().game.option_hints);
        let options = self.open_options().map(|(option, key)| plain.hint(key, option.label));
        let option_keys = options.chain(self.page_hints(&plain));
        let view = ViewContext {
            record: Some(aim::describe(&self.run, self.daily.as_ref(), context)),
            prompting: in_front && !watched,
            option_keys: if placing == OptionHints::SidePanel {
                option_keys.collect()
            } else {
                Vec::new()
            },
            matches_won: context
                .player
                .since_launch
                .matches_won(self.plan().game, self.run.live().run().setup()),
            leaving: self.is_trial().then(|| Hint::new([Key::ESCAPE], "Editor")),
            watching_keys: watched.then(|| vec![Hint::new([Key::ESCAPE], "Pause"), quit]),
            has_prize: &|feat| context.progress().has_prize(feat),
            ghost: &|list| {
                if let Some(ghost) = &self.ghost {
                    ghost.draw(list);
                }
            },
            ..plain
        };
        self.engine().draw(&view, list);
        if placing == OptionHints::Strip && view.prompting && self.engine().is_in_lobby() {
            self.draw_lobby(&view, list);
        }
        if in_front {
            self.cards.draw(list, self.engine().level(), context);
        }
        if self.countdown > Ticks::ZERO && in_front {
            hud::countdown(
                list,
                FIELD.centre().moved(0, 50),
                self.countdown.0.div_ceil(COUNTDOWN_BEAT.0),
            );
        }
    }

    fn behaviour(&self) -> Behaviour {
        let booth = &self.plan().game.booth;

        Behaviour {
            title: Some(booth.name.english()),
            by_position: ByPosition::Bindings,
            takes_swipes: true,
            live: !self.engine().is_waiting(),
            music: Some(if self.is_over() {
                Music::default()
            } else {
                self.engine().music(booth.tune)
            }),
            ..Behaviour::default()
        }
    }

    fn game(&self) -> Option<&'static Game> {
        Some(self.plan().game)
    }

    fn pad(&self, context: &Context) -> Pad {
        self.pad_for(context)
    }

    fn salvage(&mut self, context: &mut Context) -> Option<PathBuf> {
        if self.is_over() {
            self.handle_event(Event::Closing, context);
            return None;
        }
        self.run.keep_fault(&mut context.player)
    }

    fn top_bar(&self) -> Option<TopBar> {
        let lead = self.ghost.as_ref().map(|ghost| ghost.lead_of(self.run.live().summary().score));
        Some(self.run.live().run().top_bar(lead))
    }
}
