//! An event under way, played or watched. The guest keeps its time, so this only steers and shows it.

mod drawing;
mod steering;

use super::results::ResultsScene;
use super::room::RoomScene;
use super::{LEAVE, TITLE, leads, leave_action, page_behaviour, to_the_title};
use crate::audio::{Music, Sound};
use crate::catalogue::Game;
use crate::core::{Direction, Seat, Ticks};
use crate::gfx::DrawList;
use crate::keys::{Action, ActionId, Offer, PadButton};
use crate::party::Following;
use crate::party::messages::Order;
use crate::scenes::hands::{Hands, Steered};
use crate::scenes::help::{self, HelpScene};
use crate::scenes::more::MoreScene;
use crate::scenes::settings::SettingsScene;
use crate::scenes::{Behaviour, Context, Entrance, Event, Scene, Swipes, Transition, menu};
use crate::text::{Text, text};
use crate::ui::top_bar::TopBar;

const RESUME: ActionId = ActionId::Own("resume");
const STOP: ActionId = ActionId::Own("stop");
const SETTINGS: ActionId = ActionId::Own("settings");
/// How long an event that was cut short stays in sight.
const SHORT_HOLD: Ticks = Ticks::millis(800);

pub struct ContestScene {
    hands: Hands,
    /// These three are worked out at each tick, as the arcade asks for them with no context.
    behaviour: Behaviour,
    top_bar: Option<TopBar>,
    game: Option<&'static Game>,
    /// For how long what is shown has been over.
    over_for: Ticks,
    beats_left: u32,
    crashes: Option<u32>,
}

fn contest_in(context: &Context) -> Option<&Following> {
    context.guest.as_ref()?.contest.as_ref().filter(|contest| contest.is_ready())
}

fn steered(contest: &Following) -> Steered<'_> {
    let people = vec![contest.own_seat()];
    Steered { game: contest.pick.game(), engine: contest.shown(), people, takes_buttons: true }
}

/// Whether the guest looks on at a race, and so may choose whose run to see.
fn is_spectating(contest: &Following) -> bool {
    contest.pick.event.is_race() && contest.own_place != Some(contest.watched())
}

/// The one just ahead, or for the leader the one just behind.
fn nearest_rival(contest: &Following) -> Option<usize> {
    let standings = contest.standings();
    let own = standings.iter().position(|it| it.entrant == contest.watched())?;
    Some(standings.get(if own == 0 { 1 } else { own - 1 })?.entrant)
}

fn menu_items(context: &Context) -> Vec<Action> {
    let listed = |id, label| Action::keyless(id, label).offered(Offer::UnderMore);
    let mut actions = vec![
        listed(RESUME, text!("Back to the game")),
        listed(help::OPEN, text!("Help")),
        listed(SETTINGS, text!("Settings")),
    ];
    if leads(context) {
        let question = text!("This stops it for everyone, and nobody wins.");
        actions.push(listed(STOP, text!("Stop the event")).discarding(question));
    }
    actions.push(leave_action(context).offered(Offer::UnderMore));
    actions
}

impl ContestScene {
    pub fn new(context: &Context) -> Self {
        let mut scene = Self {
            hands: Hands::default(),
            behaviour: page_behaviour(TITLE),
            top_bar: None,
            game: None,
            over_for: Ticks::ZERO,
            beats_left: 0,
            crashes: None,
        };
        scene.describe(context);
        scene
    }

    fn describe(&mut self, context: &Context) {
        let Some(contest) = contest_in(context) else { return };
        let (game, engine) = (contest.pick.game(), contest.shown());
        let is_playing = contest.is_playing() && !is_spectating(contest);
        let menu = if is_playing { engine.menu() } else { None };
        let is_over = engine.summary().is_over() || contest.verdict().is_some();
        self.behaviour = Behaviour {
            title: Some(game.booth.name),
            has_field: engine.has_field(),
            entrance: if menu.is_some() { Entrance::SuddenForPointers } else { Entrance::Asked },
            stage: menu.map_or(0, |place| place as u8 + 1),
            swipes: if is_spectating(contest) { Swipes::TurnPages } else { Swipes::Own },
            is_at_party: true,
            pauses: true,
            holds_mouse: self.hands.is_chasing() && is_playing && !engine.is_waiting(),
            live: is_playing && !engine.is_waiting(),
            watched: true,
            music: Some(if is_over { Music::default() } else { engine.music(game.booth.tune) }),
            ..Behaviour::PLAIN
        };
        (self.game, self.top_bar) = (Some(game), Some(drawing::top_bar(contest)));
    }

    /// Moves the player's hands, and gives the contest what comes of it.
    fn with_hands(
        &mut self,
        context: &mut Context,
        act: impl FnOnce(&mut Hands, &Steered, &Context),
    ) {
        match contest_in(context).filter(|it| it.is_playing() && !is_spectating(it)) {
            Some(contest) => act(&mut self.hands, &steered(contest), context),
            None => self.hands.let_all_go(),
        }
        let contest = context.guest.as_mut().and_then(|guest| guest.contest.as_mut());
        if let (inputs, Some(contest)) = (self.hands.take_inputs(), contest) {
            for input in inputs {
                contest.press(input);
            }
        }
    }

    fn step_away(&mut self, context: &mut Context) {
        self.with_hands(context, |hands, _, _| hands.let_all_go());
        with_contest(context, Following::step_away);
    }

    fn open_menu(&mut self, context: &mut Context) -> Transition {
        self.step_away(context);
        let note = match contest_in(context) {
            Some(contest) if contest.is_paused() => {
                text!("Your run waits, but the time limit does not.")
            }
            Some(contest) if contest.is_playing() => {
                text!("The game goes on, and a pilot steers for you.")
            }
            _ => Text::NONE,
        };
        Transition::push(MoreScene::of(menu_items(context)).headed(TITLE.into(), note))
    }

    fn count_in(&mut self, context: &mut Context) {
        let beats_left = contest_in(context).map_or(0, drawing::beats_left);
        if std::mem::replace(&mut self.beats_left, beats_left) != beats_left && beats_left > 0 {
            context.play_sound(Sound::Countdown);
        }
    }

    fn shake_on_a_crash(&mut self, context: &mut Context) {
        let crashes = contest_in(context).and_then(|contest| {
            Some(contest.lane_of(contest.own_place?).run().crashes_of(contest.own_seat()))
        });
        if std::mem::replace(&mut self.crashes, crashes)
            .is_some_and(|before| Some(before) < crashes)
        {
            // Whoever works the menus holds the first seat, whichever the party has given them.
            context.shake(Seat::FIRST);
        }
    }

    /// Once what is shown has been over for a moment, goes on to another's run or to the results.
    fn move_on(&mut self, context: &mut Context) -> Transition {
        let (Some(guest), Some(contest)) = (&context.guest, contest_in(context)) else {
            return Transition::Stay;
        };
        let (shown, verdict) = (contest.shown(), contest.verdict());
        let is_over = shown.summary().is_over();
        let hold = if is_over { shown.ending().hold } else { SHORT_HOLD };
        self.over_for =
            if is_over || verdict.is_some() { self.over_for + Ticks(1) } else { Ticks::ZERO };
        if self.over_for < hold {
            return Transition::Stay;
        }
        if let Some(verdict) = verdict {
            let results = ResultsScene::new(guest, contest, verdict);
            context.play_sound(results.sound());
            with_contest(context, |it| it.watch(it.own_place.unwrap_or(it.watched())));
            self.describe(context);
            return Transition::push(results);
        }
        let is_going = |&entrant: &usize| !contest.lane_of(entrant).is_over();
        if let Some(next) = contest.standings().iter().map(|it| it.entrant).find(is_going) {
            with_contest(context, |contest| contest.watch(next));
        }
        Transition::Stay
    }
}

fn with_contest(context: &mut Context, act: impl FnOnce(&mut Following)) {
    if let Some(contest) = context.guest.as_mut().and_then(|guest| guest.contest.as_mut()) {
        act(contest);
    }
}

/// Goes on to the next run that is still going.
fn watch_another(contest: &mut Following, way: Direction) {
    let (mut entrant, count) = (contest.watched(), contest.entrants.len());
    for _ in 0..count {
        entrant = menu::step(entrant, count, way);
        if !contest.lane_of(entrant).is_over() {
            return contest.watch(entrant);
        }
    }
}

impl Scene for ContestScene {
    fn actions(&self, context: &Context) -> Vec<Action> {
        let mut actions = vec![Action::leave(text!("Menu")).on_pad(&[PadButton::Start])];
        // These come back from the menu, and have no keys here.
        actions.extend(menu_items(context).into_iter().map(|it| it.offered(Offer::Shortcut)));
        match contest_in(context) {
            Some(contest) if is_spectating(contest) => {
                actions.push(Action::arrows(&[Direction::Left, Direction::Right], text!("Watch")));
            }
            Some(contest) => actions.extend(steered(contest).key_actions(context)),
            None => {}
        }
        actions
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match (event, &mut context.guest) {
            (Event::Closing, _) => {}
            (Event::Action(RESUME), _) => with_contest(context, Following::come_back),
            (Event::Action(ActionId::Back), _) => return self.open_menu(context),
            (Event::Action(LEAVE), _) => return to_the_title(context),
            (Event::Action(SETTINGS), _) => return Transition::push(SettingsScene::default()),
            (Event::Action(help::OPEN), _) => {
                let help = self.game.map(|game| HelpScene::about(game, context));
                return help.map_or(Transition::Stay, Transition::push);
            }
            (Event::Action(STOP), Some(guest)) => guest.order(Order::Stop),
            (Event::Action(ActionId::Move(way)), _) => {
                with_contest(context, |it| watch_another(it, way))
            }
            (Event::FocusLost | Event::PadLost(_), _) => self.step_away(context),
            _ => {
                context.is_pointing &= !event.action().is_some_and(ActionId::is_steering);
                self.with_hands(context, |hands, steered, context| {
                    steering::follow(event, hands, steered, context)
                });
            }
        }
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        if context.guest.as_ref().is_some_and(|it| it.contest.is_none() && !it.is_cut_off()) {
            return Transition::replace(RoomScene::default());
        }
        self.with_hands(context, |hands, steered, _| hands.tick(steered));
        self.describe(context);
        self.count_in(context);
        self.shake_on_a_crash(context);
        self.move_on(context)
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        self.draw_contest(context, list);
    }

    fn behaviour(&self) -> Behaviour {
        self.behaviour
    }

    fn game(&self) -> Option<&'static Game> {
        self.game
    }

    fn top_bar(&self) -> Option<TopBar> {
        self.top_bar.clone()
    }
}
