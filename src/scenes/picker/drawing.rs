//! How the picker looks: the search, the list, and the chosen set's preview and particulars.

use super::listing::{Contents, Listing, Source};
use super::{PickerScene, SEARCH};
use crate::core::{Order, Variant};
use crate::gfx::{Colour, DrawList, Look, Rect, Sprite};
use crate::scenes::{Context, page};
use crate::store::is_earlier_version;
use crate::text::{Text, text};
use crate::ui::layout::{Node, art, column, label, long_list, nodes, row, sprite};
use crate::ui::widgets::{self, BODY, CAPTION, QUIET};
use crate::ui::{MINIATURE, blink, parts, words};

impl PickerScene {
    pub(super) fn draw_page(&self, list: &mut DrawList, context: &Context) {
        let look = list.look;
        let sets = match self.place() {
            Some(place) => long_list(self.shown.len(), Some(place), move |index| {
                self.row(index, place, context)
            })
            .gap(1),
            None => label(QUIET.centred(), text!("No set has that name or author.")),
        };
        let sets = column([self.search_field(context), sets.grow()]).gap(2).grow();
        let preview =
            Node::from(self.listing().map(|listing| self.preview(look, listing, context)));
        let body = if look.is_tall() {
            column([sets, preview])
        } else {
            row([sets, preview.wide(MINIATURE.x + 30)])
        };
        let heading = if self.search.has_ended() { text!("Levels") } else { text!("Levels…") };
        page::draw_page(self, context, list, heading, body.gap(8));
    }

    fn search_field(&self, context: &Context) -> Node<'_> {
        let typed = match (self.query.is_empty(), self.takes_keys || self.is_searching) {
            (true, true) => label(QUIET, text!("Type to find a set")),
            (true, false) => label(QUIET, text!("Find a set")),
            (false, is_typing) => parts::typed(&self.query, is_typing && blink(context.age)),
        };
        let field = row([typed.grow(), label(QUIET, self.shown.len())]).gap(4).pad(4, 2).on(
            |list, area| {
                list.rounded(area, Colour::Violet);
                list.fill(area.inset(1, 1), Colour::Ink);
            },
        );
        field.target(SEARCH).named(text!("Find a set"))
    }

    fn row<'a>(&self, index: usize, chosen: usize, context: &Context) -> Node<'a> {
        let listing = &self.listings[self.shown[index]];
        let tag = match (&listing.contents, listing.reached(context.progress())) {
            (Contents::Unreadable(_), _) => text!("Unplayable"),
            (_, Some(level @ 1..)) => {
                text!("{place} of {all}", place = level + 1, all = listing.count())
            }
            _ => listing.outline.as_ref().map_or(Text::NONE, |it| (it.counted)(it.count)),
        };
        let cells = nodes![
            label(if listing.source == Source::New { CAPTION } else { BODY }, &listing.title)
                .cut()
                .grow(),
            listing.is_favourite(context.progress()).then(|| sprite(Sprite::Favourite, 0)),
            label(QUIET.right(), tag),
        ];
        parts::marked_row(index == chosen, cells).target(parts::look_or_choose(index, chosen))
    }

    fn preview<'a>(&self, look: Look, listing: &'a Listing, context: &Context) -> Node<'a> {
        let Some((playable, outline)) = listing.playable().zip(listing.outline.as_ref()) else {
            let words = match &listing.contents {
                Contents::Unreadable(cause) => {
                    Text::verbatim(cause.chars().take(200).collect::<String>())
                }
                _ => {
                    text!("Draw levels of your own, try them, and save them in your levels folder.")
                }
            };
            return column([parts::plaque(label(BODY.centred(), words)).pad(8, 10)]);
        };
        let (level, is_locked) = (&playable.set.levels[self.level], self.is_locked(context));
        let picture = art(MINIATURE.x + 4, MINIATURE.y + 4, move |list, area| {
            let frame = Rect::around(area.centre(), MINIATURE.x, MINIATURE.y);
            widgets::plaque(list, frame.inset(-2, -2));
            list.dim_if(is_locked, |list| {
                playable.levels.kind.tools.draw_miniature(list, level, frame.corner())
            });
        });
        let place = text!("{place} of {all}", place = self.level + 1, all = listing.count());
        let caption = text!(
            "{name}: {text}",
            name = place,
            text = words::level_name(&level.name, playable.set.is_from_a_file())
        );
        let source = match listing.source {
            Source::New | Source::BuiltIn => text!("Built in"),
            Source::Own if listing.path.as_deref().is_some_and(is_earlier_version) => {
                text!("Yours, an earlier version")
            }
            Source::Own => text!("Yours"),
            Source::Elsewhere => text!("Not kept yet"),
            Source::Imported(program) => Text::verbatim(program),
        };
        let authors = (!outline.authors.is_empty())
            .then(|| text!("By {authors}", authors = Text::verbatim(outline.authors.clone())));
        let game = playable.game;
        let table =
            context.scores().table(&game.table(Variant::of(&outline.id), game.rules_version));
        let best = table.and_then(|table| table.entries.first()).map(|best| {
            let player = Text::verbatim(best.initials.to_string());
            text!(
                "Best {best} by {player}",
                best = (game.results.brief)(&best.result),
                player = player
            )
        });
        let reached = listing.reached(context.progress()).filter(|&level| level > 0);
        let reached = reached.map(|level| text!("Reached level {level}", level = level + 1));
        let note = match (self.level, listing.unfinished.first()) {
            _ if is_locked => text!("Not reached yet."),
            (_, Some(&level)) => {
                text!("Level {level} is not playable yet, and is left out of play.", level = level)
            }
            (1.., _) if playable.order == Order::InTurn => {
                text!("Only a run from level 1 enters the table.")
            }
            _ => Text::NONE,
        };
        let lines = column([
            label(QUIET.centred(), Text::joined([source].into_iter().chain(authors), " · ")).cut(),
            label(CAPTION.centred(), Text::joined(reached.into_iter().chain(best), " · ")),
            label(QUIET.centred(), note),
        ]);
        // Upright, the list must not jump under a finger as one set follows another.
        let lines = lines.at_least(if look.is_tall() { 30 } else { 0 });
        let picture = if look.area.h < 480 && look.is_tall() { Node::default() } else { picture };
        let lines = if look.is_tall() { lines } else { lines.optional() };
        column([picture, parts::tabs(look, caption), lines]).gap(1)
    }
}
