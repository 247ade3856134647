//! A game's collection: the pieces that have been found, and the feat that opens each of the rest.

use super::{Behaviour, Context, Event, Scene, Transition, menu, page};
use crate::catalogue::{Exhibit, Feat, Game};
use crate::core::{Direction, Outcome, Ticks};
use crate::gfx::{Colour, DrawList, Look, Paint, Sprite};
use crate::keys::{Action, ActionId};
use crate::text::{Message, Text, plural, text};
use crate::ui::layout::{Node, art, column, label, nodes, row};
use crate::ui::widgets::{BODY, CAPTION, HEADING, QUIET};
use crate::ui::{frame_at, parts};

const CARD_WIDTH: i32 = 132;

/// None for a game that has no collection.
pub fn exhibits(game: &Game) -> Vec<Exhibit> {
    game.rewards.collection.as_ref().map(|it| (it.exhibits)()).unwrap_or_default()
}

/// The feat that is still to be done for it.
fn lock_on(exhibit: &Exhibit, context: &Context) -> Option<&'static Feat> {
    exhibit.opened_by.filter(|feat| !context.progress().has_prize(feat.id))
}

/// Such as `13 of 42`.
pub fn tally(exhibits: &[Exhibit], context: &Context) -> Text {
    let found = exhibits.iter().filter(|it| lock_on(it, context).is_none());
    text!("{won} of {all}", won = found.count(), all = exhibits.len())
}

/// The first thing that is still locked, by the order of the game's feats, and how to open it.
pub fn next_to_open(game: &Game, context: &Context) -> Option<Text> {
    let exhibits = exhibits(game);
    game.rewards.feats.iter().find_map(|&feat| {
        let exhibit = exhibits.iter().find(|it| lock_on(it, context) == Some(feat))?;
        Some(text!("Next to open: {name}. {how}", name = exhibit.name, how = feat.how))
    })
}

pub struct CollectionScene {
    game: &'static Game,
    title: Message,
    exhibits: Vec<Exhibit>,
    chosen: usize,
}

impl CollectionScene {
    pub fn of(game: &'static Game) -> Option<Self> {
        let title = game.rewards.collection.as_ref()?.title;
        Some(Self { game, title, exhibits: exhibits(game), chosen: 0 })
    }

    fn groups(&self) -> impl Iterator<Item = &[Exhibit]> {
        self.exhibits.chunk_by(|one, next| one.group == next.group)
    }

    fn icon<'a>(&self, index: usize, context: &Context) -> Node<'a> {
        let (exhibit, is_chosen) = (&self.exhibits[index], index == self.chosen);
        let frame = if is_chosen { frame_at(context.age, Ticks::millis(340)) } else { 0 };
        let picture = picture(exhibit.icon, frame, lock_on(exhibit, context).is_some(), 21);
        parts::tile(is_chosen, picture).target(ActionId::Select(index)).named(exhibit.name)
    }

    /// How the scored runs that ended with a piece have gone.
    fn record_of(&self, exhibit: &Exhibit, context: &Context) -> Text {
        let Some((figure, id)) = exhibit.listed_as else { return Text::NONE };
        let (mut runs, mut wins) = (0u32, 0u32);
        for entry in context.scores().tables_of(&self.game.id).iter().flat_map(|it| &it.entries) {
            if entry.result.figures.texts(figure).iter().any(|listed| listed == id) {
                runs += 1;
                wins += u32::from(entry.result.summary.outcome == Outcome::Won);
            }
        }
        match runs {
            0 => Text::NONE,
            _ => plural!(
                "{count} run, {wins} won",
                "{count} runs, {wins} won",
                count = runs,
                wins = wins
            ),
        }
    }

    fn card<'a>(&self, look: Look, context: &Context) -> Node<'a> {
        let exhibit = &self.exhibits[self.chosen];
        let is_locked = lock_on(exhibit, context).is_some();
        let key = exhibit.opened_by.map(|feat| {
            let caption = match is_locked {
                true => text!("TO OPEN IT: {prize}", prize = feat.name),
                false => text!("OPENED BY: {prize}", prize = feat.name),
            };
            column([label(CAPTION.centred(), caption), label(QUIET.centred(), feat.how)]).gap(2)
        });
        let words = column(nodes![
            label(HEADING.centred(), exhibit.name),
            label(BODY.centred(), &exhibit.text),
            label(QUIET.centred(), self.record_of(exhibit, context)),
            key
        ]);
        let picture = picture(exhibit.picture, 0, is_locked, 36);
        parts::card(match look.is_tall() {
            true => row([picture, words.gap(3).centred().grow()]).gap(4).at_least(84),
            false => column([picture, words.gap(6)]).gap(4).centred().wide(CARD_WIDTH),
        })
    }
}

/// What is still locked shows only its shape.
fn picture<'a>(sprite: Sprite, frame: usize, is_locked: bool, side: i32) -> Node<'a> {
    let (frame, paint) =
        if is_locked { (0, Paint::Solid(Colour::Violet)) } else { (frame, Paint::Own) };
    art(side, side, move |list, area| list.painted(sprite, frame, area.centre(), paint))
}

impl Scene for CollectionScene {
    fn actions(&self, _: &Context) -> Vec<Action> {
        vec![Action::arrows(&Direction::AS_ARROWS, text!("Look")), Action::back()]
    }

    fn handle_event(&mut self, event: Event, _: &mut Context) -> Transition {
        match event.action() {
            Some(ActionId::Back) => return Transition::Pop,
            Some(ActionId::Select(item)) => self.chosen = item,
            Some(ActionId::Move(way)) => {
                let lengths = Vec::from_iter(self.groups().map(<[Exhibit]>::len));
                self.chosen = menu::step_in_rows(self.chosen, &lengths, way);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let (look, mut first, mut shelves) = (list.look, 0, Vec::new());
        for group in self.groups() {
            let items = first..first + group.len();
            let name =
                label(if items.contains(&self.chosen) { BODY } else { QUIET }, group[0].group);
            first = items.end;
            shelves.push(parts::shelf(
                look,
                name,
                62,
                items.map(|index| self.icon(index, context)),
            ));
        }
        let parts = [column(shelves).gap(3).scrolling().grow(), self.card(look, context)];
        let body = if look.is_tall() { column(parts) } else { row(parts) };
        let heading =
            text!("{name}: {text}", name = self.title, text = tally(&self.exhibits, context));
        page::draw_page(self, context, list, heading, body.gap(6));
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour::page(self.title)
    }
}
