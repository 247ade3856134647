//! A run in progress: actions and gestures become input, and time becomes ticks.

mod aim;
mod award_cards;
mod controls;
mod presses;
mod seats;

use std::path::PathBuf;

use anyhow::Result;

use self::aim::DailyAim;
use self::award_cards::AwardCards;
use super::game_over::GameOverScene;
use super::hands::{Hands, Holder};
use super::option_page::OptionPageScene;
use super::pause::PauseScene;
use super::{Behaviour, Context, Entrance, Event, Scene, Start, Swipes, Transition};
use crate::audio::{Music, Sound};
use crate::catalogue::{Engine, Game};
use crate::core::{Seat, Speed, Ticks};
use crate::gfx::DrawList;
use crate::keys::{Action, ActionId, Binding, Offer, PadButton};
use crate::player::ActiveRun;
use crate::runs::{Ghost, RunKind, RunPlan};
use crate::text::{Text, text};
use crate::ui::booth::Card;
use crate::ui::top_bar::TopBar;
use crate::ui::{FIELD, ViewContext, plaques};

const COUNTDOWN_BEAT: Ticks = Ticks::millis(400);
const COUNTDOWN: Ticks = Ticks(3 * COUNTDOWN_BEAT.0);
const QUIT: ActionId = ActionId::Own("quit");

pub struct PlayScene {
    run: ActiveRun,
    ghost: Option<Ghost>,
    cards: AwardCards,
    daily: Option<DailyAim>,
    hands: Hands,
    /// The seats that keys have steered, which no pad may then take.
    steered_by_keys: Vec<Seat>,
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
    pub(super) fn start(start: Start, context: &mut Context) -> Result<Self> {
        let plan = match start {
            Start::Trial(plan) => plan,
            Start::Chosen(plan) => {
                context.notices.drop_remark();
                introduce_ghost(&plan, context);
                plan
            }
            Start::Again(plan) => match context.player.today().challenge_after(&plan) {
                Some(todays) => {
                    context
                        .notices
                        .remark(text!("A new day has begun, and this is its challenge."));
                    todays
                }
                None => plan,
            },
            Start::Resumed(run) => {
                let mut scene = Self::of(ActiveRun::resume(&run, &mut context.player)?, context);
                scene.owes_pause = !scene.is_over();
                scene.move_ghost();
                return Ok(scene);
            }
        };
        Ok(Self::of(ActiveRun::start(plan, &context.player), context))
    }

    fn of(run: ActiveRun, context: &Context) -> Self {
        Self {
            cards: AwardCards::default(),
            daily: DailyAim::of(run.plan(), context),
            ghost: run.plan().ghost.clone().map(Ghost::new),
            run,
            hands: Hands::default(),
            steered_by_keys: Vec::new(),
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

    fn is_watched(&self) -> bool {
        self.plan().kind == RunKind::Show
    }

    fn pause(&mut self, context: &mut Context, asks_to_quit: bool) -> Transition {
        self.with_hands(|hands, _| hands.let_all_go());
        let paused = self.run.suspend(&mut context.player);
        context.notices.drop_remark();
        self.countdown = if self.engine().is_waiting() { Ticks::ZERO } else { COUNTDOWN };
        context.play_sound(Sound::Pause);
        let again = self.run.next_plan(&mut context.player);
        Transition::push(PauseScene::new(paused, again, self.engine().figures(), asks_to_quit))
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
        self.with_hands(Hands::tick);
        let crashes = self.crashes();
        self.run.tick(speed, &mut context.cues, &mut context.player);
        self.shake_the_crashed(&crashes, context);
        self.cards.tick(self.run.take_awards(), context);
        self.move_ghost();
    }

    fn move_ghost(&mut self) {
        if let Some(ghost) = &mut self.ghost {
            ghost.keep_up_with(self.run.live().summary().time);
        }
    }

    /// All that the field needs, which is drawn more often than the panels.
    fn with_view(
        &self,
        context: &Context,
        list: &mut DrawList,
        draw: impl FnOnce(ViewContext, &mut DrawList),
    ) {
        let view = ViewContext {
            controllers: &if self.is_watched() { Vec::new() } else { self.controllers(context) },
            prompting: !list.is_dimming() && !self.is_watched(),
            has_prize: &|feat| context.progress().has_prize(feat),
            ghost: &|list| {
                if let Some(ghost) = &self.ghost {
                    ghost.draw(list);
                }
            },
            ..context.view(list.look)
        };
        draw(view, list);
    }

    fn let_go(&mut self, holder: Holder) {
        self.with_hands(|hands, _| hands.let_go(holder));
    }

    /// Opens the page of options that a control stands for, if it does.
    fn open_page(&mut self, binding: Binding, context: &mut Context) -> Option<Transition> {
        let page = self.open_pages().iter().find(|page| Binding::Press(page.key) == binding)?;
        context.play_sound(Sound::MenuChoose);
        Some(Transition::push(OptionPageScene::new(self.run.next_plan(&mut context.player), page)))
    }
}

fn introduce_ghost(plan: &RunPlan, context: &mut Context) {
    let Some(ghost) = &plan.ghost else { return };
    let caveat = (ghost.kind == RunKind::Daily)
        .then(|| text!("A race does not count for the daily challenge."));
    let about = text!("The ghost, a pale outline, sets off when you do.");
    context.notices.remark(Text::joined([about].into_iter().chain(caveat), " "));
}

impl Scene for PlayScene {
    fn actions(&self, context: &Context) -> Vec<Action> {
        let keys = &context.settings().keys;
        // In a lobby Start starts, and in play a thumb that slips onto B must not pause.
        let on_pad: &[PadButton] = match (self.engine().is_in_lobby(), self.engine().is_waiting()) {
            (true, _) => &[PadButton::B],
            (false, true) => &[PadButton::Start, PadButton::B],
            (false, false) => &[PadButton::Start],
        };
        let (way_out, quit) = match self.is_trial() {
            true => (text!("Editor"), Offer::Shortcut),
            false if context.is_roomy() || context.has_pad() => (text!("Pause"), Offer::Shortcut),
            false => (text!("Pause"), Offer::Prompt),
        };
        let mut actions = vec![
            Action::leave(way_out).on_pad(on_pad),
            Action::new(QUIT, keys.key(Binding::Quit), text!("Quit")).offered(quit),
        ];
        actions.extend(self.steered().key_actions(context));
        actions
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match event {
            Event::Action(ActionId::Back | QUIT) if self.is_trial() => return Transition::Pop,
            Event::Closing if self.is_trial() || self.handed_over => {}
            Event::Closing if self.is_over() => {
                return self.game_over(context).handle_event(event, context);
            }
            Event::Closing => self.run.close(&mut context.player),
            Event::KeyDown(key) if self.is_over() => self.is_impatient |= key.is_enter(),
            _ if self.is_over() => {}
            Event::Action(ActionId::Back) | Event::FocusLost => return self.pause(context, false),
            Event::Stalled if !self.engine().is_waiting() => return self.pause(context, false),
            Event::Action(QUIT) => return self.pause(context, true),
            Event::Action(ActionId::Hold(_))
                if context.is_touch() && self.engine().menu().is_some() => {}
            Event::Action(ActionId::Hold(binding)) => return self.press_key(binding, context),
            Event::PadDown(pad, button) => return self.press_pad(pad, button, context),
            Event::PadUp(pad, button) => self.let_go(Holder::Pad(pad, button)),
            Event::PadLost(pad) if self.steers(pad, context) => return self.pause(context, false),
            Event::Release(ActionId::Hold(binding)) => self.let_go(Holder::Control(binding)),
            Event::KeyUp(key) if key.is_enter() => {
                self.with_hands(|hands, steered| hands.let_enter_go(steered.game));
            }
            Event::Action(ActionId::Flick(moves)) => {
                if let Some(page) =
                    moves.button.and_then(|it| self.open_page(Binding::Press(it), context))
                {
                    return page;
                }
                self.flick_moves(moves, context);
            }
            Event::Gesture(gesture) => {
                self.with_hands(|hands, steered| hands.follow_gesture(gesture, steered, context));
            }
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
        let (is_in_front, setup) = (!list.is_dimming(), self.run.live().run().setup());
        self.with_view(context, list, |view, list| {
            let view = &ViewContext {
                record: Some(aim::describe(&self.run, self.daily.as_ref(), context)),
                has_pads: !context.seating.connected.is_empty(),
                matches_won: context.player.since_launch.matches_won(self.plan().game, setup),
                ..view
            };
            self.engine().draw(view, list, &|panels| {
                self.add_controls(panels, view, context);
                if is_in_front {
                    self.cards.add_to(panels, self.engine().level());
                }
                if is_in_front && self.countdown > Ticks::ZERO {
                    let beats = self.countdown.0.div_ceil(COUNTDOWN_BEAT.0);
                    panels.cards.push(Card::at(FIELD.h * 7 / 10, plaques::countdown(beats)));
                }
            });
        })
    }

    fn redraw_field(&self, context: &Context, list: &mut DrawList) -> bool {
        list.redraw_field(|list| {
            self.with_view(context, list, |view, list| self.engine().draw_field(&view, list))
        })
    }

    fn behaviour(&self) -> Behaviour {
        let (booth, engine) = (&self.plan().game.booth, self.engine());
        let has_menu = engine.menu().is_some();
        Behaviour {
            title: Some(booth.name),
            has_field: engine.has_field(),
            entrance: if has_menu { Entrance::SuddenForPointers } else { Entrance::Asked },
            stage: engine.menu().map_or(0, |place| place as u8 + 1),
            swipes: Swipes::Own,
            has_seats: true,
            pauses: !self.is_trial(),
            holds_mouse: self.hands.is_chasing() && !engine.is_waiting() && !self.is_over(),
            live: !engine.is_waiting(),
            music: Some(if self.is_over() { Music::default() } else { engine.music(booth.tune) }),
            ..Behaviour::PLAIN
        }
    }

    fn game(&self) -> Option<&'static Game> {
        Some(self.plan().game)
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
