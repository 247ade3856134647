//! The prize shelf: what has been won, how to earn the rest, and what can be worn.

use super::collection;
use super::menu::{self, Press};
use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::{Music, Sound, Tune};
use crate::catalogue::{Exhibit, Feat, Game};
use crate::gfx::{Click, Colour, DrawList, Paint, Rect};
use crate::keys::Key;
use crate::player::fair_feats;
use crate::ui::widgets::{self, BODY, CAPTION, Hint, LINE, QUIET};
use crate::ui::{Bands, List, Outfit, in_sight};

const SHELVES_IN_SIGHT: usize = 5;
const SHELF_HEIGHT: i32 = 29;
const SHELF_LENGTH: usize = 11;
const PRIZE_PITCH: i32 = 28;
const LABEL_WIDTH: i32 = 84;

struct Shelf {
    label: &'static str,
    feats: &'static [&'static Feat],
}

fn shelves(context: &Context) -> Vec<Shelf> {
    let of_games =
        context.games().iter().map(|game| (game.booth.name.english(), game.rewards.feats));
    let all = of_games.chain([("The fair", &fair_feats::ALL[..])]);
    all.flat_map(|(label, feats)| {
        feats.chunks(SHELF_LENGTH).map(move |feats| Shelf { label, feats })
    })
    .collect()
}

/// Those won, and all that there are.
pub fn tally(context: &Context) -> (usize, usize) {
    let feats: Vec<_> = shelves(context).into_iter().flat_map(|shelf| shelf.feats).collect();
    (feats.iter().filter(|feat| context.progress().has_prize(feat.id)).count(), feats.len())
}

pub struct PrizesScene {
    /// What prizes open, in every game.
    exhibits: Vec<Exhibit>,
    shelves: Vec<Shelf>,
    shelf: usize,
    place: usize,
}

impl PrizesScene {
    pub fn on(game: &Game, context: &Context) -> Self {
        let shelves = shelves(context);
        let shelf =
            shelves.iter().position(|shelf| shelf.label == game.booth.name.english()).unwrap_or(0);
        let exhibits = context.games().iter().flat_map(collection::exhibits).collect();
        Self { exhibits, shelves, shelf, place: 0 }
    }

    fn feat(&self) -> &'static Feat {
        self.shelves[self.shelf].feats[self.place]
    }

    fn wearable(&self, context: &Context) -> Option<&'static Outfit> {
        self.feat().outfit.filter(|_| context.progress().has_prize(self.feat().id))
    }

    fn draw_shelf(&self, list: &mut DrawList, context: &Context, index: usize, row: Rect) {
        let Shelf { label, feats } = self.shelves[index];
        list.text(
            row.column(2, LABEL_WIDTH - 6).row(10, 14),
            if index == self.shelf { BODY } else { QUIET },
            label,
        );
        for (dy, colour) in (0..).zip([Colour::Amber, Colour::Brown, Colour::Cocoa]) {
            list.fill(row.row(25 + dy, 1), colour);
        }
        for (place, feat) in feats.iter().enumerate() {
            let cell = row.column(LABEL_WIDTH + PRIZE_PITCH * place as i32, 24).row(1, 24);
            let is_chosen = (index, place) == (self.shelf, self.place);
            let before: usize = self.shelves[..index].iter().map(|shelf| shelf.feats.len()).sum();
            list.spot(cell, Click::look(before + place, is_chosen));
            if is_chosen {
                list.rounded(cell, Colour::White);
                list.fill(cell.inset(1, 1), Colour::Dusk);
            }
            let shadow = Paint::Solid(if is_chosen { Colour::Lilac } else { Colour::Indigo });
            let paint = if context.progress().has_prize(feat.id) { Paint::Own } else { shadow };
            list.painted(feat.picture, 0, cell.centre().moved(0, 1), paint);
        }
    }

    fn draw_card(&self, list: &mut DrawList, context: &Context, area: Rect) {
        let (feat, inside) = (self.feat(), area.inset(6, 4));
        let is_won = context.progress().has_prize(feat.id);
        list.rounded(area, Colour::Dusk);
        let name = list.text(inside.row(1, 12), widgets::HEADING, feat.name);
        list.text(
            inside.after(name.w + 8).row(2, 12),
            QUIET,
            if is_won { "Won" } else { "Not won yet" },
        );
        list.text(inside.row(18, LINE), BODY, feat.how);
        let opened = self.exhibits.iter().filter(|it| it.opened_by == Some(feat));
        let opened = Vec::from_iter(opened.map(|it| it.name.english())).join(" and ");
        if !opened.is_empty() {
            list.text(inside.row(2, 12), CAPTION.right(), format!("Opens {opened}"));
        }
        let Some(outfit) = feat.outfit else { return };
        let state = if context.player.outfits().contains(&outfit) { "Wearing" } else { "Gives" };
        let words = format!("{state} the {}", outfit.label);
        list.text(inside.column(0, inside.w - 46).row(2, 12), CAPTION.right(), &words);
        (outfit.draw_sample)(list, outfit, inside.after(inside.w - 40).row(0, 14).centre());
    }
}

impl Scene for PrizesScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        let lengths = Vec::from_iter(self.shelves.iter().map(|shelf| shelf.feats.len()));
        match (Press::of(event), self.wearable(context)) {
            (Some(Press::Select(item)), _) => {
                (self.shelf, self.place) = menu::place_in_rows(item, &lengths);
                context.play_sound(Sound::MenuMove);
            }
            (Some(Press::Back), _) => {
                context.play_sound(Sound::MenuBack);
                return Transition::Pop;
            }
            (Some(Press::Choose), Some(outfit)) => {
                context.player.switch_outfit(outfit);
                context.play_sound(Sound::Option);
            }
            (Some(Press::Move(way)), _) => {
                (self.shelf, self.place) =
                    menu::step_in_rows((self.shelf, self.place), &lengths, way);
                context.play_sound(Sound::MenuMove);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        let wear = |outfit| {
            Hint::new(
                [Key::ENTER],
                if context.player.outfits().contains(&outfit) { "Take it off" } else { "Wear it" },
            )
        };
        let hints = [
            Some(Hint::new([Key::LEFT, Key::RIGHT, Key::UP, Key::DOWN], "Look")),
            self.wearable(context).map(wear),
            Some(Hint::new([Key::ESCAPE], "Back")),
        ];
        let (won, all) = tally(context);
        let heading = format!("Prizes: {won} of {all}");
        let area =
            menu::page(list, context, &heading, &Vec::from_iter(hints.into_iter().flatten()));
        for (place, index) in (0..).zip(in_sight(self.shelves.len(), self.shelf, SHELVES_IN_SIGHT))
        {
            self.draw_shelf(list, context, index, area.row(place * SHELF_HEIGHT - 3, SHELF_HEIGHT));
        }
        let rows = List::new(SHELF_HEIGHT, Bands::None).scrolling(SHELVES_IN_SIGHT);
        rows.draw_scroll_bar(list, area.inset(-5, 0).moved(0, -1), self.shelves.len(), self.shelf);
        self.draw_card(list, context, area.row(146, 37));
    }

    fn behaviour(&self) -> Behaviour {
        let music = Some(Music::of(Tune::Title));
        Behaviour { title: Some("Prizes"), restful: true, music, ..Behaviour::default() }
    }
}
