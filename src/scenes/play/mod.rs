//! A run in progress: keys and gestures become input, and time becomes ticks.

mod aim;
mod hands;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context as _, Result};

use self::aim::DailyAim;
use self::hands::Holder;
use super::awards::Awards;
use super::game_over::{Finish, GameOverScene};
use super::keyboard::ByPosition;
use super::option_page::OptionPageScene;
use super::pause::PauseScene;
use super::{Behaviour, Context, Event, Pad, Scene, Transition};
use crate::audio::{Music, Sound};
use crate::catalogue::{Engine, Game, GameOption, OptionHints};
use crate::core::{Input, Speed, Ticks};
use crate::gfx::{DrawList, Font};
use crate::keys::{Action, Key};
use crate::runs::{Ghost, LiveRun, RunKind, RunPlan, Suspended};
use crate::ui::hud::{self, TopBar};
use crate::ui::widgets::Hint;
use crate::ui::{FIELD, ViewContext, words};

const COUNTDOWN_BEAT: Ticks = Ticks::millis(400);
const COUNTDOWN: Ticks = Ticks(3 * COUNTDOWN_BEAT.0);
/// The most play that a kill can cost, apart from the write that was under way.
const AUTOSAVE_INTERVAL: Ticks = Ticks::seconds(1);
/// The most room that an option's value takes in the lobby.
const WIDEST_VALUE: i32 = 120;

pub struct PlayScene {
    plan: RunPlan,
    live: LiveRun,
    ghost: Option<Ghost>,
    awards: Awards,
    daily: Option<DailyAim>,
    /// What is down, with what each stood for when it was pressed.
    held: Vec<(Holder, Input)>,
    /// The place across the field that a slider makes for, until a key steers it.
    chased: Option<i32>,
    /// Until play goes on after a pause.
    countdown: Ticks,
    /// The percentage of a tick that a slowed game has earned.
    tick_credit: u32,
    /// Zero while nothing has happened since the last save.
    until_autosave: Ticks,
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
        let plan = plan.with_prizes(&context.progress);
        Self::of(LiveRun::new(&plan), plan, context)
    }

    /// Another go. A daily challenge whose day has ended gives way to the new one.
    pub fn again(plan: RunPlan, context: &mut Context) -> Self {
        let Some(todays) = context.today().challenge_after(&plan) else {
            return Self::new(plan, context);
        };
        context.notices.remark("A new day has begun, and this is its challenge.".into());
        Self::new(todays, context)
    }

    /// For a player who may have forgotten a suspended run that this one would displace.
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
        if let Some(run) = context.runs.displaced_by(&plan) {
            let time = words::clock(run.summary.time);
            context.notices.remark(format!(
                "Once you start, this run replaces the one that you paused at {time}."
            ));
        }
        Self::new(plan, context)
    }

    /// Goes on with the latest suspended run that is wanted.
    pub fn resume(is_wanted: impl Fn(&Suspended) -> bool, context: &mut Context) -> Result<Self> {
        context.load_suspended_runs();
        let suspended = context.runs.suspended().iter().find(|run| is_wanted(run));
        let recording =
            context.runs.recording_of(suspended.context("there is no suspended run")?)?;
        let plan = RunPlan::of_suspended(&recording);
        let live = LiveRun::resume(recording).context("the suspended run cannot go on")?;
        context.note_score(plan.game, live.summary().score);
        let mut scene =
            Self { owes_pause: !live.summary().is_over(), ..Self::of(live, plan, context) };
        scene.awards.catch_up(&scene.plan, scene.live.run(), context);
        scene.move_ghost();
        Ok(scene)
    }

    fn of(live: LiveRun, plan: RunPlan, context: &Context) -> Self {
        Self {
            awards: Awards::for_plan(&plan),
            daily: DailyAim::of(&plan, context),
            ghost: plan.ghost.clone().map(Ghost::new),
            plan,
            live,
            held: Vec::new(),
            chased: None,
            countdown: Ticks::ZERO,
            tick_credit: 0,
            until_autosave: Ticks::ZERO,
            over_for: Ticks::ZERO,
            is_impatient: false,
            owes_pause: false,
            handed_over: false,
        }
    }

    fn engine(&self) -> &dyn Engine {
        self.live.run().engine()
    }

    fn is_over(&self) -> bool {
        self.live.summary().is_over()
    }

    fn is_trial(&self) -> bool {
        self.plan.kind == RunKind::Trial
    }

    /// The plan for another go, which the title remembers too.
    fn next_plan(&self, context: &mut Context) -> RunPlan {
        let plan = self.plan.again(self.live.run().setup());
        context.remember(&plan);
        plan
    }

    /// Lets go of every key, as their releases will go to another scene or another window.
    fn pause(&mut self, context: &mut Context, asks_to_quit: bool) -> Transition {
        while let Some(&(holder, _)) = self.held.first() {
            self.let_go(holder);
        }
        self.chased = None;
        self.suspend(context);
        context.notices.drop_remark();
        self.countdown = if self.engine().is_waiting() { Ticks::ZERO } else { COUNTDOWN };
        context.play_sound(Sound::Pause);
        Transition::push(PauseScene::new(self.next_plan(context), asks_to_quit))
    }

    /// A run that has not begun must not displace one that is suspended.
    fn is_worth_keeping(&self) -> bool {
        self.plan.kind.is_kept() && self.live.summary().time > Ticks::ZERO
    }

    fn expect_autosave(&mut self) {
        if self.until_autosave == Ticks::ZERO {
            self.until_autosave = AUTOSAVE_INTERVAL;
        }
    }

    fn suspend(&mut self, context: &mut Context) {
        self.until_autosave = Ticks::ZERO;
        if self.is_worth_keeping() {
            context.runs.suspend(self.live.checkpoint(), &context.writes);
        }
    }

    fn game_over(&mut self, context: &mut Context) -> GameOverScene {
        self.handed_over = true;
        let finish = Finish {
            run: Arc::new(self.live.recording()),
            ending: self.engine().ending(),
            level: self.engine().level(),
            again: self.next_plan(context),
            is_impatient: self.is_impatient,
        };
        GameOverScene::new(finish, &mut self.awards, context)
    }

    fn advance(&mut self, context: &mut Context) {
        let speed = if self.is_over() { Speed::FULL } else { context.settings.speed };
        self.tick_credit += speed.percent();
        if self.tick_credit < 100 {
            return;
        }
        self.tick_credit -= 100;
        self.chase();
        let before = self.live.summary();
        self.live.tick(Some(&mut context.cues));
        let after = self.live.summary();
        self.move_ghost();
        if after.time > before.time {
            self.live.note_speed(speed);
            self.expect_autosave();
        }
        if self.until_autosave.count_down() || after.is_over() && !before.is_over() {
            self.suspend(context);
        }
        if self.plan.kind.is_kept() {
            context.note_score(self.plan.game, after.score);
            self.awards.follow(&self.plan, self.live.run(), context);
        }
    }

    fn move_ghost(&mut self) {
        let time = self.live.summary().time;
        self.ghost.iter_mut().for_each(|ghost| ghost.keep_up_with(time));
    }

    fn draw_lobby(&self, view: &ViewContext, list: &mut DrawList) {
        let hint = |(option, key): (&GameOption, _)| {
            let value = Font::Small.fit(&option.value_label(self.live.run().setup()), WIDEST_VALUE);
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
        let action =
            if let Event::KeyDown(key) = event { context.settings.keys.action(key) } else { None };
        match (event, action) {
            (Event::KeyDown(Key::ESCAPE), _) | (_, Some(Action::Quit)) if self.is_trial() => {
                return Transition::Pop;
            }
            (Event::Closing, _) if self.is_trial() || self.handed_over => {}
            (Event::Closing, _) if self.is_over() => {
                return self.game_over(context).handle_event(event, context);
            }
            (Event::Closing, _) => self.suspend(context),
            (Event::KeyDown(key), _) if self.is_over() => self.is_impatient |= key.is_enter(),
            _ if self.is_over() => {}
            (Event::KeyDown(key), _) if key.is_enter() && self.engine().is_waiting() => {
                if let Some(&(first, _)) = self.plan.game.controls.buttons.first() {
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
                    return Transition::push(OptionPageScene::new(self.next_plan(context), page));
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
        let (in_front, watched) = (!list.is_dimming(), self.plan.kind == RunKind::Show);
        let quit = context.hint(context.settings.keys.key(Action::Quit), "Quit");
        let (plain, placing) = (context.view(), self.plan.game.option_hints);
        let options = self.open_options().map(|(option, key)| plain.hint(key, option.label));
        let option_keys = options.chain(self.page_hints(&plain));
        let view = ViewContext {
            record: Some(aim::describe(
                &self.plan,
                &self.live,
                self.daily.as_ref(),
                &self.awards,
                context,
            )),
            prompting: in_front && !watched,
            option_keys: option_keys.filter(|_| placing == OptionHints::SidePanel).collect(),
            matches_won: context.matches.wins(self.plan.game, self.live.run().setup()),
            leaving: self.is_trial().then(|| Hint::new([Key::ESCAPE], "Editor")),
            watching_keys: watched.then(|| vec![Hint::new([Key::ESCAPE], "Pause"), quit]),
            has_prize: &|feat| context.progress.has_prize(feat),
            ghost: &|list| self.ghost.iter().for_each(|ghost| ghost.draw(list)),
            ..plain
        };
        self.engine().draw(&view, list);
        if placing == OptionHints::Strip && view.prompting && self.engine().is_in_lobby() {
            self.draw_lobby(&view, list);
        }
        if in_front {
            self.awards.draw(list, self.engine().level(), context);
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
        let booth = &self.plan.game.booth;

        Behaviour {
            title: Some(booth.name),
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
        Some(self.plan.game)
    }

    fn pad(&self, context: &Context) -> Pad {
        self.pad_for(context)
    }

    fn salvage(&mut self, context: &mut Context) -> Option<PathBuf> {
        if self.is_over() || !self.is_worth_keeping() {
            self.handle_event(Event::Closing, context);
            return None;
        }
        context.or_warn(context.runs.keep_fault(&self.live.recording()))
    }

    fn top_bar(&self) -> Option<TopBar> {
        let lead = self.ghost.as_ref().map(|ghost| ghost.lead_of(self.live.summary().score));
        Some(self.live.run().top_bar(lead))
    }
}
