//! The pause menu, and the question that the key for quitting asks.

use std::sync::Arc;

use super::end_run::EndRunScene;
use super::help::{self, HelpScene};
use super::settings::SettingsScene;
use super::tour_map::TourMapScene;
use super::{Behaviour, Context, Event, Scene, Transition, menu, page};
use crate::catalogue::BuildDetail;
use crate::core::{Direction, Fields};
use crate::gfx::{Colour, DrawList, Style};
use crate::keys::{Action, ActionId, Binding, Key, Offer, PadButton};
use crate::runs::{Recording, RunKind, RunPlan, TourRoute};
use crate::text::{Text, message, text};
use crate::ui::layout::{self, Node, column, grid, label, nodes, row};
use crate::ui::parts;
use crate::ui::prompt::{self, Tone};
use crate::ui::widgets::QUIET;

const QUIT: ActionId = ActionId::Own("quit");

#[derive(Clone, Copy)]
enum Item {
    Resume,
    Restart,
    Settings,
    Map,
    Title,
}

impl Item {
    fn name(self) -> Text {
        match self {
            Self::Resume => text!("Resume"),
            Self::Restart => text!("Restart"),
            Self::Settings => text!("Settings"),
            Self::Map => text!("Tour map"),
            Self::Title => text!("Title"),
        }
    }
}

pub struct PauseScene {
    /// The run as it was suspended, if it is one that is kept.
    paused: Option<Arc<Recording>>,
    /// What a restart plays.
    plan: RunPlan,
    /// The run's figures so far.
    figures: Fields,
    items: &'static [Item],
    chosen: usize,
    /// Q lies next to the steering keys, so it takes two presses to quit.
    asks_to_quit: bool,
}

impl PauseScene {
    pub fn new(
        paused: Option<Arc<Recording>>,
        plan: RunPlan,
        figures: Fields,
        asks_to_quit: bool,
    ) -> Self {
        use Item::*;
        let items: &[Item] = match plan.kind {
            // A level on trial must not lose the editor that lies under it.
            RunKind::Trial => &[Resume],
            _ if TourRoute::of_plan(&plan).is_some() => &[Resume, Restart, Settings, Map, Title],
            _ => &[Resume, Restart, Settings, Title],
        };
        Self { paused, plan, figures, items, chosen: 0, asks_to_quit }
    }

    fn choose(&self, context: &mut Context) -> Transition {
        match self.items[self.chosen] {
            Item::Resume => Transition::Pop,
            Item::Restart => {
                EndRunScene::before_restart(self.paused.as_ref(), self.plan.clone(), context)
            }
            Item::Settings => Transition::push(SettingsScene::default()),
            Item::Map => TourMapScene::of(self.plan.game, context)
                .map_or(Transition::Stay, Transition::replace),
            Item::Title => Transition::Title(self.plan.game),
        }
    }

    fn item_node<'a>(&self, index: usize, context: &Context) -> Node<'a> {
        let (name, is_chosen) = (self.items[index].name(), index == self.chosen);
        if context.is_touch() {
            let face = row([label(Style::large(Colour::White).centred(), name)]);
            let tone = if index == 0 { Tone::Main } else { Tone::Ordinary };
            return prompt::button(tone, face, ActionId::Open(index));
        }
        let style = Style::large(if is_chosen { Colour::White } else { Colour::Mist });
        let cells = nodes![label(style.centred(), name).grow(), layout::art(4, 0, |_, _| {})];
        parts::marked_row(is_chosen, cells).target(ActionId::Open(index))
    }
}

/// The key that quits in play does so here too, unless the menu cannot do without it.
fn quit_key(context: &Context) -> Key {
    let bound = context.settings().keys.key(Binding::Quit);
    if bound.as_arrow().is_some() || bound == Key::SPACE { Key::letter('Q') } else { bound }
}

impl Scene for PauseScene {
    fn actions(&self, context: &Context) -> Vec<Action> {
        // While it asks, the other keys still work, and are not named.
        let offer = |usual| if self.asks_to_quit { Offer::Shortcut } else { usual };
        let mut actions = vec![
            Action::arrows(&[Direction::Up, Direction::Down], text!("Move"))
                .offered(offer(Offer::KeysOnly)),
            Action::main(text!("Choose")).on_pad(&[PadButton::A]).offered(offer(Offer::KeysOnly)),
            Action::leave(text!("Resume"))
                .on_pad(&[PadButton::B, PadButton::Start])
                .offered(Offer::KeysOnly),
            help::action().offered(offer(Offer::Prompt)),
        ];
        if self.plan.kind != RunKind::Trial && context.has_keys() {
            let label = if self.asks_to_quit { text!("again to quit") } else { text!("Quit") };
            actions.push(Action::new(QUIT, quit_key(context), label));
        }
        actions
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        if event.action().is_none() && !matches!(event, Event::KeyDown(_)) {
            return Transition::Stay;
        }
        let has_asked = std::mem::take(&mut self.asks_to_quit);
        match event.action() {
            Some(QUIT) if has_asked => return Transition::Quit,
            Some(QUIT) => self.asks_to_quit = true,
            Some(ActionId::Move(way)) => {
                self.chosen = menu::step(self.chosen, self.items.len(), way)
            }
            Some(ActionId::Open(item)) => {
                self.chosen = item;
                return self.choose(context);
            }
            Some(ActionId::Choose) => return self.choose(context),
            Some(ActionId::Back) => return Transition::Pop,
            Some(help::OPEN) => return Transition::push(HelpScene::about(self.plan.game, context)),
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let look = list.look;
        let items = (0..self.items.len()).map(|index| self.item_node(index, context));
        let detail = BuildDetail::WithCards(self.plan.setup.rules_version);
        let build = (self.plan.game.results.build)(&self.figures, look, detail);
        let is_beside = !build.is_nothing() && !look.is_tall();
        let items = match (look.is_tall(), look.is_touch()) {
            (false, true) if !is_beside => grid(2, 5, items),
            (false, false) => column(items).gap(1).pad(if is_beside { 0 } else { 24 }, 0),
            _ => column(items).gap(5),
        };
        let (heading, fate) = match (self.asks_to_quit, self.plan.kind.is_kept()) {
            (false, _) => (text!("PAUSED"), Text::NONE),
            (true, true) => (text!("QUIT?"), text!("A run in progress is kept for later.")),
            (true, false) => (text!("QUIT?"), text!("This run is not kept.")),
        };
        let (width, choices) = match (is_beside, build.is_nothing()) {
            (true, _) => (470, row([items.centred().wide(116), build.scrolling().grow()]).gap(6)),
            (false, true) => (210, items.scrolling()),
            (false, false) => (210, column([build.scrolling(), items]).gap(6)),
        };
        let body = column([choices, label(QUIET.centred(), fate)]).gap(6).pad(0, 3);
        page::draw_dialog(self, context, list, (heading, width), body);
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour { title: Some(message!("Paused")), has_field: true, ..Behaviour::DIALOG }
    }
}
