//! The tickets under the booths: all that the chosen one holds, with the player's progress.

use crate::catalogue::Game;
use crate::gfx::{Colour, DrawList, Look, Rect, Style};
use crate::keys::{ActionId, Key};
use crate::runs::daily::{DailyHistory, DailyMedal};
use crate::scenes::{Context, collection, prizes};
use crate::text::{Text, plural, text};
use crate::ui::layout::{Node, column, label, nodes, row};
use crate::ui::widgets::{BODY, QUIET};
use crate::ui::{prompt, words};

/// The last of these is the party's. The rest of a booth's tickets are under More.
pub const SHOWN: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attraction {
    Continue,
    Play,
    Tour,
    Daily,
    Levels,
    Collection,
    Prizes,
    Party,
}

impl Attraction {
    pub const ALL: [Self; 8] = [
        Self::Continue,
        Self::Play,
        Self::Tour,
        Self::Daily,
        Self::Levels,
        Self::Collection,
        Self::Prizes,
        Self::Party,
    ];

    pub fn action(self) -> ActionId {
        ActionId::Own(
            ["continue", "play", "tour", "daily", "levels", "collection", "prizes", "party"]
                [self as usize],
        )
    }

    pub fn key(self) -> Option<Key> {
        let letters = [Some('C'), None, None, Some('T'), Some('L'), None, Some('P'), Some('J')];
        letters[self as usize].map(Key::letter)
    }

    pub fn blurb(self, game: &Game, context: &Context) -> Text {
        match self {
            Self::Play => game.booth.blurb.into(),
            Self::Continue => match &context.player.suspended_in(game)[..] {
                [only] => text!("Pick up where you left off: {run}.", run = only.name()),
                _ => text!("Pick up where you left off."),
            },
            Self::Tour => text!("A trip through the fair, with medals at every stop."),
            Self::Daily => text!("One challenge a day, the same for everyone."),
            Self::Levels => text!("Every level set, and an editor to make more."),
            Self::Collection => {
                game.rewards.collection.as_ref().map_or(Text::NONE, |it| it.blurb.into())
            }
            Self::Prizes => text!("What you have won, and how to win the rest."),
            Self::Party => text!("Play with friends on their own phones, by a link or a QR code."),
        }
    }
}

pub struct Ticket {
    pub attraction: Attraction,
    pub name: Text,
    progress: Text,
}

/// The first ticket is what Enter does on the booth: Continue if a run is paused, and otherwise Play.
pub fn of(game: &'static Game, context: &Context) -> Vec<Ticket> {
    let ticket = |attraction, name: Text, progress: Text| Ticket { attraction, name, progress };
    let paused = match &context.player.suspended_in(game)[..] {
        [] => None,
        [only] => Some(text!("from {time}", time = words::clock(only.result.summary.time))),
        several => Some(plural!("{count} run", "{count} runs", count = several.len())),
    };
    // Its levels are not read, as that would hold up the first picture.
    let tour = game.rewards.tour.as_ref().map(|tour| {
        let (reached, all) = (context.progress().reached(&game.id, tour.set.id), tour.pars.len());
        let progress = text!("Level {level} of {all}", level = all.min(reached + 1), all = all);
        ticket(Attraction::Tour, tour.set.title.into(), progress)
    });
    let (won, all) = prizes::tally(context);
    let play = if paused.is_some() { text!("New run") } else { text!("Play") };
    let tickets = [
        paused.map(|paused| ticket(Attraction::Continue, text!("Continue"), paused)),
        Some(ticket(Attraction::Play, play, Text::NONE)),
        tour,
        game.daily
            .as_ref()
            .map(|_| ticket(Attraction::Daily, text!("Daily"), daily_progress(game, context))),
        game.levels.as_ref().map(|_| ticket(Attraction::Levels, text!("More levels"), Text::NONE)),
        game.rewards.collection.as_ref().map(|it| {
            ticket(
                Attraction::Collection,
                it.title.into(),
                collection::tally(&(it.exhibits)(), context),
            )
        }),
        Some(ticket(
            Attraction::Prizes,
            text!("Prizes"),
            text!("{won} of {all}", won = won, all = all),
        )),
    ];
    let mut tickets = Vec::from_iter(tickets.into_iter().flatten());
    let party = ticket(Attraction::Party, text!("Party"), text!("With friends"));
    tickets.insert(tickets.len().min(SHOWN - 1), party);
    tickets
}

fn daily_progress(game: &Game, context: &Context) -> Text {
    let (history, today) = (DailyHistory::of(context.scores(), game), context.player.today());
    match (history.medal(today.key()), history.streak(today)) {
        (Some(DailyMedal::Bronze), _) => text!("Bronze today"),
        (Some(DailyMedal::Silver), _) => text!("Silver today"),
        (Some(DailyMedal::Gold), _) => text!("Gold today"),
        (None, 0) if history.best(today.key()).is_some() => text!("No medal yet"),
        (None, 0) => text!("New today"),
        (None, days) => plural!("{count}-day streak", "{count}-day streak", count = days),
    }
}

impl Ticket {
    /// The name and the progress on one line.
    pub fn in_full(&self) -> Text {
        Text::joined([&self.name, &self.progress], " · ")
    }

    /// `key` is the name of the key that leads to it just now.
    pub fn node<'a>(&self, look: Look, is_lit: bool, key: Option<&str>) -> Node<'a> {
        let (name, progress) = match is_lit {
            true => (Style::small(Colour::Ink), Style::small(Colour::Wine)),
            false => (BODY, QUIET),
        };
        let name = if look.is_roomy() && is_lit { Style::large(name.colour) } else { name };
        let lines = [
            label(name.centred(), &self.name).or_smaller(),
            label(progress.centred(), &self.progress),
        ];
        let key = key.map(|key| prompt::keycap(look, key, false));
        let face = row(nodes![key, column(lines).centred().grow()]).gap(3).pad(6, 1).at_least(22);
        face.on(move |list, area| draw_ticket(list, area, is_lit)).target(self.attraction.action())
    }
}

fn draw_ticket(list: &mut DrawList, area: Rect, is_lit: bool) {
    list.rounded(area.inset(-1, -1), Colour::Ink);
    list.rounded(area, if is_lit { Colour::Gold } else { Colour::Violet });
    list.fill(area.inset(1, 1), if is_lit { Colour::Cream } else { Colour::Night });
    // The notches that make it a ticket.
    for x in [0, area.w - 2] {
        list.fill(area.column(x, 2).row(area.h / 2 - 2, 4), Colour::Ink);
    }
}
