//! The prize shelf: what has been won, how to earn the rest, and what can be worn.

use super::{Behaviour, Context, Event, Scene, Transition, collection, menu, page};
use crate::audio::Sound;
use crate::catalogue::{Exhibit, Feat, Game};
use crate::core::Direction;
use crate::gfx::{Colour, DrawList, Look, Paint};
use crate::keys::{Action, ActionId};
use crate::player::fair_feats;
use crate::text::{Message, Text, message, text};
use crate::ui::layout::{Node, art, column, flow, label, nodes, row};
use crate::ui::widgets::{BODY, CAPTION, HEADING, QUIET};
use crate::ui::{Outfit, parts};

const SHELF_LENGTH: usize = 11;

struct Shelf {
    name: Message,
    feats: &'static [&'static Feat],
}

fn shelves(context: &Context) -> Vec<Shelf> {
    let of_games = context.games().iter().map(|game| (game.booth.name, game.rewards.feats));
    let all = of_games.chain([(message!("The fair"), &fair_feats::ALL[..])]);
    all.flat_map(|(name, feats)| feats.chunks(SHELF_LENGTH).map(move |feats| Shelf { name, feats }))
        .collect()
}

/// How many prizes are won, and how many there are.
pub fn tally(context: &Context) -> (usize, usize) {
    let feats: Vec<_> = shelves(context).into_iter().flat_map(|shelf| shelf.feats).collect();
    (feats.iter().filter(|feat| context.progress().has_prize(feat.id)).count(), feats.len())
}

pub struct PrizesScene {
    /// What prizes open, in every game.
    exhibits: Vec<Exhibit>,
    shelves: Vec<Shelf>,
    /// Every shelf's feats, in turn.
    feats: Vec<&'static Feat>,
    chosen: usize,
}

impl PrizesScene {
    pub fn on(game: &Game, context: &Context) -> Self {
        let shelves = shelves(context);
        let feats = Vec::from_iter(shelves.iter().flat_map(|shelf| shelf.feats).copied());
        let chosen = feats.iter().position(|feat| game.rewards.feats.contains(feat)).unwrap_or(0);
        let exhibits = context.games().iter().flat_map(collection::exhibits).collect();
        Self { exhibits, shelves, feats, chosen }
    }

    fn wearable(&self, context: &Context) -> Option<&'static Outfit> {
        let feat = self.feats[self.chosen];
        feat.outfit.filter(|_| context.progress().has_prize(feat.id))
    }

    fn prize<'a>(&self, index: usize, context: &Context) -> Node<'a> {
        let (feat, is_chosen) = (self.feats[index], index == self.chosen);
        let shadow = Paint::Solid(if is_chosen { Colour::Lilac } else { Colour::Indigo });
        let paint = if context.progress().has_prize(feat.id) { Paint::Own } else { shadow };
        let picture = art(26, 24, move |list, area| {
            list.painted(feat.picture, 0, area.centre().moved(0, 1), paint)
        });
        let picture = if is_chosen { parts::tile(true, picture) } else { picture };
        picture.target(parts::look_or_choose(index, self.chosen)).named(feat.name)
    }

    fn card<'a>(&self, look: Look, context: &Context) -> Node<'a> {
        let feat = self.feats[self.chosen];
        let state =
            if context.progress().has_prize(feat.id) { text!("Won") } else { text!("Not won yet") };
        let opened = self.exhibits.iter().filter(|it| it.opened_by == Some(feat)).map(|it| it.name);
        let opened = Text::joined(opened, ", ");
        let opened =
            (!opened.is_empty()).then(|| label(CAPTION, text!("Opens {pieces}", pieces = opened)));
        let outfit = feat.outfit.map(|outfit| {
            let words = match context.player.outfits().contains(&outfit) {
                true => text!("Wearing the {outfit}", outfit = outfit.label),
                false => text!("Gives the {outfit}", outfit = outfit.label),
            };
            let sample =
                art(40, 14, |list, area| (outfit.draw_sample)(list, outfit, area.centre()));
            row([label(CAPTION, words), sample]).gap(6)
        });
        let heading =
            flow(nodes![label(HEADING, feat.name), label(QUIET, state), opened, outfit]).gap(8);
        let card = column([heading, label(BODY, feat.how)]).gap(2).centred();
        parts::card(card).at_least(if look.is_tall() { 62 } else { 36 })
    }
}

impl Scene for PrizesScene {
    fn actions(&self, context: &Context) -> Vec<Action> {
        let wear = self.wearable(context).map(|outfit| {
            let is_worn = context.player.outfits().contains(&outfit);
            Action::main(if is_worn { text!("Take it off") } else { text!("Wear it") })
        });
        let look = Action::arrows(&Direction::AS_ARROWS, text!("Look"));
        [Some(look), wear, Some(Action::back())].into_iter().flatten().collect()
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        match (event.action(), self.wearable(context)) {
            (Some(ActionId::Back), _) => return Transition::Pop,
            (Some(ActionId::Select(item)), _) => self.chosen = item,
            (Some(ActionId::Choose), Some(outfit)) => {
                context.player.switch_outfit(outfit);
                context.play_sound(Sound::Option);
            }
            (Some(ActionId::Move(way)), _) => {
                let lengths = Vec::from_iter(self.shelves.iter().map(|shelf| shelf.feats.len()));
                self.chosen = menu::step_in_rows(self.chosen, &lengths, way);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let (look, mut first, mut shelves) = (list.look, 0, Vec::new());
        for shelf in &self.shelves {
            let items = first..first + shelf.feats.len();
            let name = label(if items.contains(&self.chosen) { BODY } else { QUIET }, shelf.name);
            first = items.end;
            let prizes =
                parts::shelf(look, name, 90, items.map(|index| self.prize(index, context)));
            let plank = art(0, 3, |list, area| {
                for (dy, colour) in (0..).zip([Colour::Amber, Colour::Brown, Colour::Cocoa]) {
                    list.fill(area.row(dy, 1), colour);
                }
            });
            shelves.push(column([prizes, plank]));
        }
        let (won, all) = tally(context);
        let body =
            column([column(shelves).gap(2).scrolling().grow(), self.card(look, context)]).gap(3);
        page::draw_page(
            self,
            context,
            list,
            text!("Prizes: {won} of {all}", won = won, all = all),
            body,
        );
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour::page(message!("Prizes"))
    }
}
