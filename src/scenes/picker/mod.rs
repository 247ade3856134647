//! The level picker: every set, found by typing, to play or to edit.

mod chosen_set;
mod drawing;
mod listing;
mod search;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};

use self::chosen_set::{EDIT, PLAY, edit_label};
use self::listing::{Listing, Source};
use super::{Behaviour, Context, Event, Scene, Transition, menu};
use crate::audio::Sound;
use crate::catalogue::Game;
use crate::core::{Background, Direction, sort_by_key};
use crate::gfx::DrawList;
use crate::keys::{Action, ActionId, Key, PadButton};
use crate::store::{LevelSource, label_of};
use crate::text::{message, text};

const SEARCH: ActionId = ActionId::Own("search");
/// This many of the sets played last are listed after the favourites.
const RECENT: usize = 5;
const LONGEST_QUERY: usize = 24;

/// What Enter does with a set.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Playing,
    Editing,
}

pub struct PickerScene {
    mode: Mode,
    /// In the order in which they were found.
    listings: Vec<Listing>,
    search: Background<Listing>,
    query: String,
    /// The listings that match it, in the order of the list.
    shown: Vec<usize>,
    chosen: usize,
    level: usize,
    /// Until the player presses a key, the choice follows this game's first set as sets are found.
    opening_on: Option<&'static Game>,
    /// Whether a finger has asked for a phone's keyboard. Real keys can always type.
    is_searching: bool,
    takes_keys: bool,
    /// The file that the editor has open. On the way back, the files are read again.
    editing: Option<PathBuf>,
    /// The file to choose when the search comes to it.
    awaited: Option<PathBuf>,
}

impl PickerScene {
    fn new(mode: Mode, opening_on: Option<&'static Game>, context: &Context) -> Self {
        let mut picker = Self {
            mode,
            search: search::start(&context.player.host, context.games()),
            listings: listing::built_in(context.games()),
            query: String::new(),
            shown: Vec::new(),
            chosen: 0,
            level: 0,
            opening_on,
            is_searching: false,
            takes_keys: context.has_keys(),
            editing: None,
            awaited: None,
        };
        picker.arrange(context);
        picker
    }

    pub fn for_editing(context: &Context) -> Self {
        Self::new(Mode::Editing, None, context)
    }

    /// Opens on a game's first set, or on the first set there is.
    pub fn for_playing(game: &'static Game, context: &Context) -> Self {
        Self::new(Mode::Playing, Some(game), context)
    }

    /// Opens on a file that was named, or dropped on the window.
    pub fn on_file(path: &Path, context: &Context) -> Result<Self> {
        let files = &context.player.host.files;
        let formats = context.games().level_formats();
        LevelSource::at(files, path, &formats)?
            .read_received(&formats)
            .with_context(|| label_of(path))?;
        let is_kept = files.full_path(path).parent()
            == Some(&files.full_path(&context.player.host.folders.levels()));
        let source = if is_kept { Source::Own } else { Source::Elsewhere };
        Ok(Self::on(
            Listing { source, ..Listing::of_file(path, true, files, context.games()) },
            context,
        ))
    }

    /// Opens on a set that has come with no file.
    pub fn on_received(received: LevelSource, context: &Context) -> Result<Self> {
        Ok(Self::on(Listing::of_received(received, context.games())?, context))
    }

    fn on(listing: Listing, context: &Context) -> Self {
        let mut picker = Self::new(Mode::Playing, None, context);
        picker.listings.push(listing);
        picker.choose(picker.listings.len() - 1, context);
        picker.arrange(context);
        picker
    }

    /// Favourites come first and then recent sets. New sets lead only on the way to the editor.
    fn arrange(&mut self, context: &Context) {
        let progress = context.progress();
        let mut recent: Vec<u32> =
            self.listings.iter().filter_map(|it| it.recency(progress)).collect();
        sort_by_key(&mut recent, |&recency| Reverse(recency));
        recent.truncate(RECENT);
        self.shown = (0..self.listings.len())
            .filter(|&it| self.listings[it].matches(&self.query, context.language()))
            .collect();
        sort_by_key(&mut self.shown, |&index| {
            let listing = &self.listings[index];
            let trails = (listing.source == Source::New) != (self.mode == Mode::Editing);
            let recency = listing.recency(progress).filter(|it| recent.contains(it));
            (
                trails,
                listing.source != Source::Elsewhere,
                !listing.is_favourite(progress),
                Reverse(recency),
            )
        });
        let is_of = |game, index: usize| {
            self.listings[index].outline.as_ref().is_some_and(|it| it.game == game)
        };
        let opening =
            self.opening_on.and_then(|game| self.shown.iter().find(|&&index| is_of(game, index)));
        let stays = (self.place().is_some() && self.opening_on.is_none()).then_some(&self.chosen);
        match opening.or(stays).or(self.shown.first()) {
            Some(&index) if index != self.chosen => self.choose(index, context),
            _ => {}
        }
    }

    /// Where the chosen set is in the list. `None` if the list is empty.
    fn place(&self) -> Option<usize> {
        self.shown.iter().position(|&index| index == self.chosen)
    }

    fn listing(&self) -> Option<&Listing> {
        self.place().map(|_| &self.listings[self.chosen])
    }

    /// Only a built-in set's levels open one by one.
    fn is_locked(&self, context: &Context) -> bool {
        let built_in = self.listing().filter(|it| it.source == Source::BuiltIn);
        built_in
            .and_then(|it| it.reached(context.progress()))
            .is_some_and(|furthest| self.level > furthest)
    }

    /// A set that is gone on with after a loss opens on the level reached.
    fn choose(&mut self, chosen: usize, context: &Context) {
        self.listings[self.chosen].unload();
        let listing = &mut self.listings[chosen];
        listing.load(&context.player.host.files, context.games());
        let goes_on = self.mode == Mode::Playing
            && (listing.source != Source::BuiltIn || listing.tour_of().is_some());
        (self.chosen, self.level) =
            (chosen, listing.reached(context.progress()).filter(|_| goes_on).unwrap_or(0));
    }

    /// The choice goes to the best match.
    fn find(&mut self, change: impl FnOnce(&mut String), context: &mut Context) {
        change(&mut self.query);
        self.arrange(context);
        let begins = |&&index: &&usize| {
            self.listings[index]
                .title
                .in_language(context.language())
                .to_lowercase()
                .starts_with(&self.query.to_lowercase())
        };
        if let Some(&best) = self.shown.iter().find(begins)
            && !self.query.is_empty()
        {
            self.choose(best, context);
        }
        context.play_sound(Sound::Letter);
    }

    fn steer(&mut self, action: ActionId, context: &Context) -> Option<()> {
        let (place, count) = (self.place()?, self.shown.len());
        let place = match action {
            ActionId::Move(way @ (Direction::Left | Direction::Right)) => {
                self.level = menu::step(self.level, self.listing()?.count().max(1), way);
                return Some(());
            }
            ActionId::Move(way) => menu::step(place, count, way),
            ActionId::Select(place) => place,
            _ => menu::leap(place, count, action)?,
        };
        self.choose(self.shown[place], context);
        Some(())
    }
}

impl Scene for PickerScene {
    fn actions(&self, context: &Context) -> Vec<Action> {
        let mut actions = vec![Action::arrows(&[Direction::Up, Direction::Down], text!("Set"))];
        if let Some(listing) = self.listing() {
            let has_levels = listing.count() > 0;
            actions.extend(
                has_levels
                    .then(|| Action::arrows(&[Direction::Left, Direction::Right], text!("Level"))),
            );
            let main = if has_levels && self.mode == Mode::Playing {
                text!("Play")
            } else {
                edit_label(listing)
            };
            actions.push(Action::main(main).without_space());
            let others = self.other_actions(listing, context);
            let more = match listing.source {
                Source::Elsewhere => text!("Keep it, and more"),
                _ if has_levels && !context.is_roomy() => text!("Favourite, and more"),
                _ => text!("More"),
            };
            actions.extend(
                (!others.is_empty())
                    .then(|| Action::new(ActionId::More, Key::TAB, more).on_pad(&[PadButton::Y])),
            );
            actions.extend(others);
        }
        actions.push(if self.query.is_empty() {
            Action::back()
        } else {
            Action::leave(text!("Clear"))
        });
        actions.extend(menu::leap_actions());
        actions
    }

    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        if matches!(event, Event::Action(_) | Event::KeyDown(_) | Event::Text(_)) {
            (self.opening_on, self.awaited) = (None, None);
        }
        let was_searching = self.is_searching;
        self.is_searching &= event.action().is_none();
        match (event, event.action()) {
            (Event::Text(typed), _) if self.query.chars().count() < LONGEST_QUERY => {
                self.find(|query| query.push(typed), context)
            }
            (Event::Erase, _) => self.find(|query| _ = query.pop(), context),
            (_, Some(SEARCH)) => self.is_searching = context.is_touch(),
            (_, Some(ActionId::Back)) if !self.query.is_empty() => {
                self.find(String::clear, context)
            }
            (_, Some(ActionId::Back)) => return Transition::Pop,
            // A phone's Enter only puts its keyboard away.
            (_, Some(ActionId::Choose)) if was_searching => {}
            (_, Some(ActionId::Choose)) => {
                return self.act(if self.mode == Mode::Editing { EDIT } else { PLAY }, context);
            }
            (_, Some(action)) if self.steer(action, context).is_none() => {
                return self.act(action, context);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context) -> Transition {
        self.takes_keys = context.has_keys();
        if let Some(edited) = self.editing.take() {
            // What has just been made is next to be played.
            let is_elsewhere = self.listings[self.chosen].source == Source::Elsewhere;
            let reopened = is_elsewhere.then(|| Self::on_file(&edited, context).ok()).flatten();
            *self = reopened.unwrap_or_else(|| Self {
                awaited: Some(edited),
                ..Self::new(Mode::Playing, None, context)
            });
        }
        let (files, before) = (&context.player.host.files, self.listings.len());
        let full_path = |listing: &Listing| listing.path.as_ref().map(|path| files.full_path(path));
        while let Some(found) = self.search.poll() {
            let path = full_path(&found);
            let is_listed = |it: &Listing| {
                it.name == found.name && full_path(it) == path || it.is_twin_of(&found)
            };
            if !self.listings.iter().any(is_listed) {
                self.listings.push(found);
                if path == self.awaited {
                    self.choose(self.listings.len() - 1, context);
                }
            }
        }
        if self.listings.len() > before {
            self.arrange(context);
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, list: &mut DrawList) {
        self.draw_page(list, context);
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour {
            // Letters and Space are for the search.
            typing: true,
            takes_text: self.takes_keys || self.is_searching,
            is_an_offer: self.listings[self.chosen].received.is_some(),
            restful: false,
            ..Behaviour::page(message!("Levels"))
        }
    }
}
