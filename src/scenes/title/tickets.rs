//! The tickets under the booths: all that the chosen one holds, with the player's progress.

use crate::catalogue::Game;
use crate::gfx::{Click, Colour, DrawList, Rect, SCREEN, Style};
use crate::keys::Key;
use crate::runs::daily::DailyHistory;
use crate::scenes::{Context, collection, prizes};
use crate::ui::widgets::{self, BODY, KEYCAP_HEIGHT, LINE, QUIET};
use crate::ui::words;

const ROW: Rect = SCREEN.row(231, 22);
const GAP: i32 = 3;
const PADDING: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attraction {
    Play,
    Continue,
    Tour,
    Daily,
    Levels,
    Collection,
    Prizes,
}

impl Attraction {
    pub fn blurb(self, game: &Game, context: &Context) -> String {
        if self == Self::Continue
            && let [only] = &context.player.suspended_in(game)[..]
        {
            return format!("Pick up where you left off: {}.", only.name());
        }
        match self {
            Self::Play => game.booth.blurb.english(),
            Self::Continue => "Pick up where you left off.",
            Self::Tour => "A trip through the fair, with medals at every stop.",
            Self::Daily => "One challenge a day, the same for everyone.",
            Self::Levels => "Every level set, and an editor to make more.",
            Self::Collection => {
                game.rewards.collection.as_ref().map_or("", |it| it.blurb.english())
            }
            Self::Prizes => "What you have won, and how to win the rest.",
        }
        .into()
    }
}

pub struct Ticket {
    pub attraction: Attraction,
    name: &'static str,
    progress: String,
}

/// The first ticket is what Enter does on the booth: Continue if a run is paused, and otherwise Play.
pub fn of(game: &'static Game, context: &Context) -> Vec<Ticket> {
    let ticket = |attraction, name, progress| Ticket { attraction, name, progress };
    let paused = match &context.player.suspended_in(game)[..] {
        [] => None,
        [only] => Some(format!("from {}", words::clock(only.result.summary.time))),
        several => Some(format!("{} runs", several.len())),
    };
    // Its levels are not read, as that would hold up the first picture.
    let tour = game.rewards.tour.as_ref().map(|tour| {
        let (reached, count) = (context.progress().reached(&game.id, tour.set.id), tour.pars.len());
        ticket(
            Attraction::Tour,
            tour.set.title.english(),
            format!("Level {} of {count}", count.min(reached + 1)),
        )
    });
    let daily = game.daily.as_ref().map(|_| {
        let (history, today) = (DailyHistory::of(context.scores(), game), context.player.today());
        match (history.medal(today.key()), history.streak(today)) {
            (Some(medal), _) => format!("{} today", medal.label()),
            (None, 0) if history.best(today.key()).is_some() => "No medal yet".into(),
            (None, 0) => "New today".into(),
            (None, days) => format!("{days}-day streak"),
        }
    });
    let (won, all) = prizes::tally(context);
    let play = if paused.is_some() { "New run" } else { "Play" };
    let tickets = [
        paused.map(|paused| ticket(Attraction::Continue, "Continue", paused)),
        Some(ticket(Attraction::Play, play, String::new())),
        tour,
        daily.map(|daily| ticket(Attraction::Daily, "Daily", daily)),
        game.levels
            .as_ref()
            .map(|_| ticket(Attraction::Levels, "More levels", "and your own".into())),
        game.rewards.collection.as_ref().map(|it| {
            ticket(
                Attraction::Collection,
                it.title.english(),
                collection::tally(&(it.exhibits)(), context),
            )
        }),
        Some(ticket(Attraction::Prizes, "Prizes", format!("{won} of {all}"))),
    ];
    tickets.into_iter().flatten().collect()
}

/// Until one is `chosen`, the first two show the keys that lead to them.
///
/// For a click they are numbered from `first`.
pub fn draw(list: &mut DrawList, tickets: &[Ticket], chosen: Option<usize>, first: usize) {
    let key_of = |index: usize| ["Enter", "↓"].get(index).copied();
    let key_room = |index| key_of(index).map_or(0, |key| widgets::keycap_width(key) + GAP);
    let width = |(index, ticket): (usize, &Ticket)| {
        BODY.font.width(ticket.name).max(BODY.font.width(&ticket.progress))
            + key_room(index)
            + 2 * PADDING
    };
    let widths: Vec<i32> = tickets.iter().enumerate().map(width).collect();
    let mut place =
        ROW.column((ROW.w - widths.iter().map(|width| width + GAP).sum::<i32>() - GAP) / 2, 0);
    for (index, ticket) in tickets.iter().enumerate() {
        place = place.column(place.w + GAP, widths[index]);
        let is_chosen = chosen == Some(index);
        list.spot(place, Click::item(first + index).then(Key::ENTER));
        list.rounded(place.inset(-1, -1), Colour::Ink);
        list.rounded(place, if is_chosen { Colour::Gold } else { Colour::Violet });
        list.fill(place.inset(1, 1), if is_chosen { Colour::Cream } else { Colour::Night });
        // The notches that make it a ticket.
        for x in [0, place.w - 2] {
            list.fill(place.column(x, 2).row(9, 4), Colour::Ink);
        }
        let mut inside = place.inset(PADDING, 0);
        if let (None, Some(key)) = (chosen, key_of(index)) {
            widgets::keycap(list, inside.corner().moved(0, (place.h - KEYCAP_HEIGHT) / 2), key);
            inside = inside.after(key_room(index));
        }
        let (name, note) = if is_chosen {
            (Style::small(Colour::Ink), Style::small(Colour::Wine))
        } else {
            (BODY, QUIET)
        };
        let top = if ticket.progress.is_empty() { 6 } else { 1 };
        list.text(inside.row(top, LINE), name.centred(), ticket.name);
        list.text(inside.row(11, LINE), note.centred(), &ticket.progress);
    }
}
