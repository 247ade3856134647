//! The level picker: every set, found by typing, to play or to edit.

mod actions;
mod drawing;
mod listing;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};

use self::actions::{Action, ActionMenu};
use self::listing::{Listing, Source};
use super::editor::EditorScene;
use super::end_run::EndRunScene;
use super::menu::{self, Press};
use super::sharing::{COPY, copy_levels, copy_shortcut};
use super::{Behaviour, Context, Event, Scene, Transition};
use crate::audio::{Music, Sound, Tune};
use crate::catalogue::Game;
use crate::core::{Background, Direction};
use crate::gfx::DrawList;
use crate::keys::Key;
use crate::store::{LevelSource, label_of};
use crate::ui::{Bands, List};

const SETS: List = List::new(14, Bands::Every).spaced().scrolling(12).browsing();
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
    menu: Option<ActionMenu>,
    /// The file that the editor has open. On the way back, the files are read again.
    editing: Option<PathBuf>,
    /// The file to choose when the search comes to it.
    awaited: Option<PathBuf>,
}

impl PickerScene {
    fn new(mode: Mode, opening_on: Option<&'static Game>, context: &Context) -> Self {
        let mut picker = Self {
            mode,
            search: listing::search(&context.player.host, context.games()),
            listings: listing::built_in(context.games()),
            query: String::new(),
            shown: Vec::new(),
            chosen: 0,
            level: 0,
            opening_on,
            menu: None,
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
        recent.sort_by_key(|&recency| Reverse(recency));
        recent.truncate(RECENT);
        self.shown =
            (0..self.listings.len()).filter(|&it| self.listings[it].matches(&self.query)).collect();
        self.shown.sort_by_cached_key(|&index| {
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
        let stays = self.place().filter(|_| self.opening_on.is_none()).map(|_| &self.chosen);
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

    fn action_menu(&self, context: &Context) -> Option<ActionMenu> {
        let listing = self.listing()?;
        let other = listing.playable()?.other_game(self.level, context.games());
        let favourite = if listing.is_favourite(context.progress()) {
            "Take it off the favourites"
        } else {
            "Make it a favourite"
        };
        let items = [
            (listing.source == Source::Elsewhere)
                .then(|| (Action::Keep, "Keep it in your levels".into())),
            Some((Action::SwitchFavourite, favourite.into())),
            Some(match self.mode {
                Mode::Playing => (Action::Edit, drawing::edit_label(listing).into()),
                Mode::Editing => (Action::Play, "Play".into()),
            }),
            (self.level > 0).then(|| (Action::PlayFromFirst, "Play from level 1".into())),
            other.map(|game| (Action::PlayIn(game), format!("Play {} here", game.booth.name))),
            Some((Action::Copy, "Copy its code (Ctrl+C)".into())),
        ];
        Some(ActionMenu { items: items.into_iter().flatten().collect(), chosen: 0 })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let Some(listing) = self.listing() else { return Transition::Stay };
        match (action, listing.outline.as_ref().map(|outline| outline.game)) {
            (Action::Copy, _) => copy_levels(listing.file(&context.player), context),
            (Action::Edit, _) | (_, None) => return self.edit(context),
            (Action::Play, Some(game)) | (Action::PlayIn(game), _) => {
                return self.play(game, context);
            }
            (Action::PlayFromFirst, Some(game)) => {
                self.level = 0;
                return self.play(game, context);
            }
            (Action::SwitchFavourite, _) => {
                if let Some(set) = listing.key() {
                    context.player.switch_favourite(&set);
                }
                context.play_sound(Sound::Saved);
            }
            (Action::Keep, _) => self.keep(context),
        }
        self.arrange(context);
        Transition::Stay
    }

    fn keep(&mut self, context: &mut Context) {
        let source = self.listings[self.chosen].file(&context.player);
        let kept = source.and_then(|source| context.player.keep_levels(&source));
        if let Some((copy, _)) = context.or_refuse(kept) {
            context.play_sound(Sound::Saved);
            context.notices.remark("It is now among your levels.".into());
            *self = Self {
                awaited: Some(context.player.host.files.full_path(&copy)),
                ..Self::new(self.mode, None, context)
            };
        }
    }

    fn play(&mut self, game: &'static Game, context: &mut Context) -> Transition {
        let listing = &self.listings[self.chosen];
        let Some(playable) = listing.playable() else { return self.edit(context) };
        match playable.plan(game, self.level) {
            Some(_) if self.is_locked(context) => {
                context.refuse("Reach this level in its set, and you can start from it.");
                Transition::Stay
            }
            Some(plan) => {
                if let Some(set) = listing.key() {
                    context.player.note_played(&set);
                }
                EndRunScene::before_new_run(plan, context)
            }
            None => self.edit(context),
        }
    }

    fn edit(&mut self, context: &mut Context) -> Transition {
        let (player, listing) = (&context.player, &self.listings[self.chosen]);
        let opened = match (listing.editable_copy(), &listing.path) {
            (Some(set), _) => Ok(player.edit_new(set)),
            (None, Some(path)) => player.edit_file(path, player.games.level_formats()[0]),
            (None, None) => return Transition::Stay,
        };
        let Some(opened) = context.or_refuse(opened) else { return Transition::Stay };
        self.editing = Some(opened.0.path().into());
        Transition::push(EditorScene::new(opened, self.level, context))
    }

    fn use_menu(
        &mut self,
        mut menu: ActionMenu,
        event: Event,
        context: &mut Context,
    ) -> Transition {
        match Press::of(event) {
            Some(Press::Choose) => return self.act(menu.items[menu.chosen].0, context),
            Some(Press::Back | Press::Other(Key::TAB)) => return Transition::Stay,
            Some(Press::Select(item)) => menu.chosen = item,
            Some(Press::Move(way)) => {
                menu.chosen = menu::step(menu.chosen, menu.items.len(), way);
                context.play_sound(Sound::MenuMove);
            }
            _ => {}
        }
        self.menu = Some(menu);
        Transition::Stay
    }

    /// The choice goes to the best match.
    fn find(&mut self, change: impl FnOnce(&mut String), context: &mut Context) {
        change(&mut self.query);
        self.arrange(context);
        let begins = |&&index: &&usize| {
            self.listings[index].name.to_lowercase().starts_with(&self.query.to_lowercase())
        };
        if let Some(&best) = self.shown.iter().find(begins).filter(|_| !self.query.is_empty()) {
            self.choose(best, context);
        }
        context.play_sound(Sound::Letter);
    }

    /// Letters and Space are for the search, so only the arrows steer.
    fn steer(&mut self, key: Key, context: &mut Context) -> Option<()> {
        let (place, count) = (self.place()?, self.shown.len());
        match menu::way_of(key) {
            Some(way @ (Direction::Up | Direction::Down)) => {
                self.choose(self.shown[menu::step(place, count, way)], context)
            }
            Some(way) => self.level = menu::step(self.level, self.listing()?.count().max(1), way),
            None => self.choose(self.shown[menu::leap(place, count, SETS, key)?], context),
        }
        context.play_sound(Sound::MenuMove);
        Some(())
    }
}

impl Scene for PickerScene {
    fn handle_event(&mut self, event: Event, context: &mut Context) -> Transition {
        if let Some(menu) = self.menu.take() {
            return self.use_menu(menu, event, context);
        }
        if matches!(event, Event::KeyDown(_) | Event::Text(_) | Event::Select(_)) {
            (self.opening_on, self.awaited) = (None, None);
        }
        match event {
            Event::Text(typed) if self.query.chars().count() < LONGEST_QUERY => {
                self.find(|query| query.push(typed), context)
            }
            Event::KeyDown(Key::BACKSPACE) | Event::KeyRepeat(Key::BACKSPACE) => {
                self.find(|query| _ = query.pop(), context)
            }
            Event::KeyDown(Key::ESCAPE) if !self.query.is_empty() => {
                self.find(String::clear, context)
            }
            Event::KeyDown(Key::ESCAPE) => {
                context.play_sound(Sound::MenuBack);
                return Transition::Pop;
            }
            Event::Select(place) if self.place() != Some(place) => {
                self.choose(self.shown[place], context);
                context.play_sound(Sound::MenuMove);
            }
            Event::KeyDown(COPY) => return self.act(Action::Copy, context),
            Event::KeyDown(Key::TAB) => self.menu = self.action_menu(context),
            Event::KeyDown(key) if key.is_enter() => {
                return self.act(
                    if self.mode == Mode::Editing { Action::Edit } else { Action::Play },
                    context,
                );
            }
            Event::KeyDown(key) | Event::KeyRepeat(key) => _ = self.steer(key, context),
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context) -> Transition {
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
        list.dim_if(self.menu.is_some(), |list| self.draw_page(list, context));
        if let Some(menu) = &self.menu {
            menu.draw(list, context, &self.listings[self.chosen].name);
        }
    }

    fn behaviour(&self) -> Behaviour {
        Behaviour {
            title: Some("Levels"),
            typing: true,
            takes_text: true,
            shortcuts: Some(copy_shortcut),
            music: Some(Music::of(Tune::Title)),
            ..Behaviour::default()
        }
    }
}
