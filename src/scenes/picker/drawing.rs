//! How the picker looks: the search, the list, and the chosen set's preview and particulars.

use super::listing::{Contents, Listing, Source};
use super::{Mode, PickerScene, SETS};
use crate::core::{Order, Variant};
use crate::gfx::{Colour, DrawList, Rect, Sprite};
use crate::keys::Key;
use crate::scenes::{Context, menu};
use crate::store::is_earlier_version;
use crate::ui::widgets::{self, BODY, CAPTION, Hint, LINE, QUIET};
use crate::ui::{MINIATURE, blink};

impl PickerScene {
    pub(super) fn draw_page(&self, list: &mut DrawList, context: &Context) {
        let mut hints = vec![Hint::new([Key::UP, Key::DOWN], "Set")];
        if let Some(listing) = self.listing() {
            let plays = listing.count() > 0 && self.mode == Mode::Playing;
            hints
                .extend((listing.count() > 0).then(|| Hint::new([Key::LEFT, Key::RIGHT], "Level")));
            hints.push(Hint::new([Key::ENTER], if plays { "Play" } else { edit_label(listing) }));
            let more = if listing.source == Source::Elsewhere {
                "Keep it, and more"
            } else {
                "Favourite, and more"
            };
            hints.extend((listing.count() > 0).then(|| Hint::new([Key::TAB], more)));
        }
        hints.push(Hint::new([Key::ESCAPE], if self.query.is_empty() { "Back" } else { "Clear" }));
        let area = menu::page(
            list,
            context,
            if self.search.has_ended() { "Levels" } else { "Levels…" },
            &hints,
        );
        self.draw_query(list, context, area.column(0, 186).row(-1, 13));
        self.draw_list(list, context, area.column(0, 190).below(15));
        match self.listing() {
            Some(listing) => self.draw_preview(list, context, listing, area.after(198)),
            None => widgets::paragraph(
                list,
                area.column(0, 186).row(40, LINE),
                QUIET,
                "No set has that name or author.",
            ),
        }
    }

    fn draw_query(&self, list: &mut DrawList, context: &Context, area: Rect) {
        list.rounded(area, Colour::Violet);
        list.fill(area.inset(1, 1), Colour::Ink);
        let count = list.text(area.inset(4, 0), QUIET.right(), self.shown.len().to_string());
        let field = area.column(4, area.w - count.w - 14);
        let typed = list.text(field, BODY, &self.query);
        if self.query.is_empty() {
            list.text(field.after(4), QUIET, "Type to find a set");
        }
        if blink(context.age) {
            list.fill(area.column(5 + typed.w, 1).inset(0, 2), Colour::Gold);
        }
    }

    fn draw_list(&self, list: &mut DrawList, context: &Context, area: Rect) {
        let (count, place) = (self.shown.len(), self.place());
        SETS.draw(list, area.column(0, area.w - 4), count, place, |list, index, row| {
            let listing = &self.listings[self.shown[index]];
            let style = if listing.source == Source::New { CAPTION } else { BODY };
            let name = list.text(row.column(12, row.w - 72), style, &listing.name);
            if listing.is_favourite(context.progress()) {
                list.centred(Sprite::Favourite, 0, name.column(name.w + 3, 7).centre());
            }
            let tag = match (&listing.contents, listing.reached(context.progress())) {
                (Contents::Unreadable(_), _) => "Unplayable".into(),
                (Contents::Blank(_), _) => String::new(),
                (_, Some(level @ 1..)) => format!("{} of {}", level + 1, listing.count()),
                _ => listing.outline.iter().map(|it| (it.counted)(it.count).to_string()).collect(),
            };
            list.text(row.inset(4, 0), QUIET.right(), &tag);
        });
        SETS.draw_scroll_bar(list, area, count, place.unwrap_or(0));
    }

    fn draw_preview(&self, list: &mut DrawList, context: &Context, listing: &Listing, area: Rect) {
        let frame =
            Rect::new(area.centre().x - MINIATURE.x / 2, area.y + 1, MINIATURE.x, MINIATURE.y);
        widgets::plaque(list, frame.inset(-2, -2));
        let Some((playable, outline)) = listing.playable().zip(listing.outline.as_ref()) else {
            let text = match &listing.contents {
                Contents::Unreadable(cause) => cause,
                _ => "Draw levels of your own, try them, and save them in your levels folder.",
            };
            return widgets::paragraph(list, frame.inset(8, 10), BODY, text);
        };
        let (level, locked) = (&playable.set.levels[self.level], self.is_locked(context));
        list.dim_if(locked, |list| {
            playable.levels.kind.tools.draw_miniature(list, level, frame.corner())
        });
        let caption = format!("{} of {}: {}", self.level + 1, listing.count(), level.name);
        menu::tabs(list, area.row(frame.h + 7, 11), caption.trim_end_matches([':', ' ']));

        let source = match listing.source {
            Source::New | Source::BuiltIn => "Built in",
            Source::Own if listing.path.as_deref().is_some_and(is_earlier_version) => {
                "Yours, an earlier version"
            }
            Source::Own => "Yours",
            Source::Elsewhere => "Not kept yet",
            Source::Imported(program) => program,
        };
        let author = if outline.authors.is_empty() {
            source.into()
        } else {
            format!("{source} · By {}", outline.authors)
        };
        let game = playable.game;
        let table =
            context.scores().table(&game.table(Variant::of(&outline.id), game.rules_version));
        let best = table.and_then(|table| table.entries.first());
        let best =
            best.map(|it| format!("Best {} by {}", (game.results.brief)(&it.result), it.initials));
        let reached = listing.reached(context.progress()).filter(|&level| level > 0);
        let standing = Vec::from_iter(
            reached.map(|level| format!("Reached level {}", level + 1)).into_iter().chain(best),
        );
        let note = match self.level {
            _ if locked => "Not reached yet.",
            1.. if playable.order == Order::InTurn => "Only a run from level 1 enters the table.",
            _ => "",
        };
        let lines = [(QUIET, author), (CAPTION, standing.join(" · ")), (QUIET, note.into())];
        for (index, (style, line)) in
            (0..).zip(lines.into_iter().filter(|(_, line)| !line.is_empty()))
        {
            list.text(area.row(frame.h + 22 + 12 * index, LINE), style.centred(), &line);
        }
    }
}

pub fn edit_label(listing: &Listing) -> &'static str {
    if listing.is_edited_in_place() || listing.source == Source::New {
        "Edit"
    } else {
        "Edit a copy"
    }
}
