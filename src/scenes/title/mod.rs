//! The title: the fair, a booth for each game with its tickets, and the top five.

mod booths;
mod drawing;
mod tickets;

use std::cell::OnceCell;

use self::tickets::{Attraction, Ticket};
use super::attract::AttractScene;
use super::collection::CollectionScene;
use super::daily::DailyScene;
use super::editor::EditorScene;
use super::end_run::EndRunScene;
use super::help::{self, HelpScene};
use super::picker::PickerScene;
use super::prizes::PrizesScene;
use super::scores::ScoresScene;
use super::settings::SettingsScene;
use super::suspended::SuspendedScene;
use super::tour_map::TourMapScene;
use super::{Behaviour, Context, Event, Request, Scene, Swipes, Transition, menu, party};
use crate::audio::{Music, Tune};
use crate::catalogue::Game;
use crate::core::{Direction, Ticks};
use crate::gfx::DrawList;
use crate::keys::{Action, ActionId, Key, Offer};
use crate::runs::daily::Day;
use crate::runs::tables;
use crate::store::Entry;
use crate::text::{Text, text};

const SCORES: ActionId = ActionId::Own("scores");
const EDITOR: ActionId = ActionId::Own("editor");
const SETTINGS: ActionId = ActionId::Own("settings");
const PASTE: ActionId = ActionId::Own("paste");
const QUIT: ActionId = ActionId::Own("quit");

const ATTRACT_AFTER: Ticks = Ticks::seconds(30);
const TOP: usize = 5;

/// What the chosen booth shows. It is worked out once, so that a frame costs the same with any scores.
struct BoothDisplay {
    day: Day,
    tickets: Vec<Ticket>,
    top: Vec<Entry>,
}

/// Where the arrows are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    Booths,
    Ticket(usize),
    More,
}

pub struct TitleScene {
    chosen: &'static Game,
    focus: Focus,
    display: OnceCell<BoothDisplay>,
    idle: Ticks,
    demos_shown: usize,
    /// An unsaved draft is offered once, and then does not stand in the way.
    draft_offered: bool,
}

impl TitleScene {
    pub fn on(chosen: &'static Game) -> Self {
        Self {
            chosen,
            focus: Focus::Booths,
            display: OnceCell::new(),
            idle: Ticks::ZERO,
            demos_shown: 0,
            draft_offered: false,
        }
    }

    /// Unsaved work comes first, and otherwise the list of what can be edited.
    fn editor(&mut self, context: &mut Context) -> Transition {
        let is_first_time = !std::mem::replace(&mut self.draft_offered, true);
        let drafted = if is_first_time { context.player.files_with_drafts() } else { Vec::new() };
        for (path, format) in drafted {
            let file = context.player.edit_file(&path, format);
            if let Some(file) = context.or_refuse(file) {
                return Transition::push(EditorScene::new(file, 0, context));
            }
        }
        Transition::push(PickerScene::for_editing(context))
    }

    fn display(&self, context: &Context) -> &BoothDisplay {
        self.display.get_or_init(|| BoothDisplay {
            day: context.player.today(),
            tickets: tickets::of(self.chosen, context),
            top: tables::top(context.scores(), self.chosen, TOP).into_iter().cloned().collect(),
        })
    }

    fn shown_tickets(&self, context: &Context) -> &[Ticket] {
        let tickets = &self.display(context).tickets;
        &tickets[..tickets.len().min(tickets::SHOWN)]
    }

    /// What Enter leads to.
    fn attraction(&self, context: &Context) -> Attraction {
        let place = if let Focus::Ticket(place) = self.focus { place } else { 0 };
        self.shown_tickets(context).get(place).map_or(Attraction::Play, |it| it.attraction)
    }

    fn go_to(&mut self, game: &'static Game) {
        (self.chosen, self.focus) = (game, Focus::Booths);
        self.display.take();
    }

    /// Left and Right go along the booths or the tickets, and Up and Down from row to row.
    fn steer(&mut self, way: Direction, context: &Context) {
        use Direction::{Down, Up};
        match (way, self.focus) {
            (Up | Down, Focus::Booths) | (Up, Focus::More) => self.focus = Focus::Ticket(1),
            (Down, Focus::Ticket(_)) => self.focus = Focus::More,
            (Up | Down, _) => self.focus = Focus::Booths,
            (_, Focus::More) => {}
            (_, Focus::Ticket(place)) => {
                self.focus =
                    Focus::Ticket(menu::step(place, self.shown_tickets(context).len(), way))
            }
            (_, Focus::Booths) => {
                let games = context.games().games();
                let place = games.iter().position(|&game| game == self.chosen).unwrap_or(0);
                self.go_to(games[menu::step(place, games.len(), way)]);
            }
        }
    }

    fn visit(&self, attraction: Attraction, context: &mut Context) -> Transition {
        let game = self.chosen;
        match attraction {
            Attraction::Play => {
                EndRunScene::before_new_run(context.player.since_launch.usual_plan(game), context)
            }
            Attraction::Continue => SuspendedScene::open(game, context),
            Attraction::Tour => {
                TourMapScene::of(game, context).map_or(Transition::Stay, Transition::push)
            }
            Attraction::Daily => {
                DailyScene::on(game, context).map_or(Transition::Stay, Transition::push)
            }
            Attraction::Levels => Transition::push(PickerScene::for_playing(game, context)),
            Attraction::Collection => {
                CollectionScene::of(game).map_or(Transition::Stay, Transition::push)
            }
            Attraction::Prizes => Transition::push(PrizesScene::on(game, context)),
            Attraction::Party => party::from_the_title(context),
        }
    }
}

impl Scene for TitleScene {
    fn actions(&self, context: &Context) -> Vec<Action> {
        let mut actions = vec![
            Action::arrows(&Direction::AS_ARROWS, text!("Choose")),
            Action::main(Text::NONE).offered(Offer::Shortcut),
        ];
        if self.focus != Focus::Booths {
            actions.push(Action::back().offered(Offer::Shortcut));
        }
        // An attraction's key works at every booth, whether or not that has a ticket for it.
        let tickets = &self.display(context).tickets;
        for attraction in Attraction::ALL {
            let (label, offer) = match tickets.iter().position(|it| it.attraction == attraction) {
                Some(place) if place < tickets::SHOWN => {
                    (tickets[place].name.clone(), Offer::Drawn)
                }
                Some(place) => (tickets[place].in_full(), Offer::UnderMore),
                None => (Text::NONE, Offer::Shortcut),
            };
            let keys = Vec::from_iter(attraction.key());
            actions.push(Action {
                keys,
                ..Action::keyless(attraction.action(), label).offered(offer)
            });
        }
        let under_more = |id, key, label| Action::new(id, key, label).offered(Offer::UnderMore);
        actions.extend([
            under_more(SCORES, Key::TAB, text!("Scores")),
            under_more(EDITOR, Key::letter('E'), text!("Editor")),
            under_more(SETTINGS, Key::letter('O'), text!("Settings")),
            under_more(PASTE, Key::letter('V'), text!("Paste code")).or_shortcut('V', false),
        ]);
        if !context.is_in_browser() {
            actions.push(under_more(QUIT, Key::letter('Q'), text!("Quit")));
        }
        actions.extend([help::action(), Action::more()]);
        actions
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        self.idle = Ticks::ZERO;
        let transition = match event.action() {
            None if !matches!(event, Event::SavesChanged | Event::Uncovered) => {
                return Transition::Stay;
            }
            Some(ActionId::Move(way)) => {
                self.steer(way, context);
                return Transition::Stay;
            }
            Some(ActionId::Select(booth)) => {
                self.go_to(context.games().games()[booth]);
                Transition::Stay
            }
            Some(ActionId::Back) => {
                self.focus = Focus::Booths;
                Transition::Stay
            }
            Some(ActionId::Choose) if self.focus == Focus::More => Transition::Do(ActionId::More),
            Some(ActionId::Choose) => self.visit(self.attraction(context), context),
            Some(EDITOR) => self.editor(context),
            Some(SCORES) => Transition::push(ScoresScene::of(self.chosen, context)),
            Some(help::OPEN) => Transition::push(HelpScene::about(self.chosen, context)),
            Some(SETTINGS) => Transition::push(SettingsScene::default()),
            Some(QUIT) => Transition::Quit,
            Some(PASTE) => {
                context.requests.push(Request::Paste);
                Transition::Stay
            }
            action => match Attraction::ALL.into_iter().find(|it| Some(it.action()) == action) {
                Some(attraction) => self.visit(attraction, context),
                None => Transition::Stay,
            },
        };
        self.display.take();
        transition
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        self.idle.advance();
        if self.display.get().is_some_and(|display| display.day != context.player.today()) {
            self.display.take();
        }
        if self.idle < ATTRACT_AFTER {
            return Transition::Stay;
        }
        (self.idle, self.demos_shown) = (Ticks::ZERO, self.demos_shown + 1);
        Transition::push(AttractScene::new(self.demos_shown - 1, context.games()))
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        self.draw_fair(context, list);
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour {
            takes_paste: true,
            swipes: Swipes::TurnPages,
            music: Some(Music::of(Tune::Title)),
            ..Behaviour::PLAIN
        }
    }

    fn game(&self) -> Option<&'static Game> {
        Some(self.chosen)
    }
}
