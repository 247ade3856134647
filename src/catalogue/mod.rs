//! What a game declares about itself, and the list of games that the arcade is given.
//!
//! Everything above this layer learns of a game only from its [`Game`] entry.

mod engine;
mod game;
mod help;
mod level_kind;
mod levels;
mod mix;
mod options;
mod party;
mod results;
mod retelling;
mod rewards;

use crate::core::sort_by_key;
use crate::keys::Bindings;
use crate::levels::LevelFormat;

pub use engine::{Engine, assemble};
pub use game::{Booth, Controls, Demo, Game};
pub use help::{HelpItem, HelpPage};
pub use level_kind::{Brush, LevelKind, LevelTools};
pub use levels::{BuiltInSet, GameLevels};
pub use mix::Mix;
pub use options::{Choice, GameOption, OptionKey, OptionPage, Values};
pub use party::{Form, PartyEvent};
pub use results::{BuildDetail, Figure, Results};
pub use rewards::{
    Collection, DailyChallenge, Deed, Exhibit, Feat, Judge, Region, Rewards, Target, Tour,
};

/// The games, in the order of their booths. There is at least one.
#[derive(Clone, Copy)]
pub struct Catalogue(&'static [&'static Game]);

impl Catalogue {
    pub const fn new(games: &'static [&'static Game]) -> Self {
        Self(games)
    }

    pub fn games(self) -> &'static [&'static Game] {
        self.0
    }

    pub fn iter(self) -> impl Iterator<Item = &'static Game> {
        self.0.iter().copied()
    }

    pub fn find(self, slug: &str) -> Option<&'static Game> {
        self.iter().find(|game| game.id.slug() == slug)
    }

    /// Every game's keys, on their defaults: the buttons first, and then the options.
    pub fn bindings(self) -> Bindings {
        let buttons = self.iter().flat_map(|game| game.controls.buttons).map(|&(key, _)| key);
        let options = self.iter().flat_map(|game| game.options).filter_map(|option| option.key);
        let pages = self.iter().flat_map(|game| game.option_pages).map(|page| page.key);
        let all = buttons.chain(options.map(OptionKey::button)).chain(pages);
        Bindings::new(distinct(all, |key| key.button))
    }

    /// The kinds of level that the games play. The default kind comes first.
    pub fn level_kinds(self) -> Vec<&'static LevelKind> {
        let kinds = self.iter().filter_map(|game| Some(game.levels.as_ref()?.kind));
        let mut kinds = distinct(kinds, |kind| kind.format);
        sort_by_key(&mut kinds, |kind| !kind.is_default);
        kinds
    }

    pub fn level_formats(self) -> Vec<&'static LevelFormat> {
        self.level_kinds().into_iter().map(|kind| kind.format).collect()
    }

    /// The games that play a kind of level. The one that its files name comes first.
    pub fn games_for(self, format: &LevelFormat) -> Vec<(&'static Game, &'static GameLevels)> {
        let with_levels = self.iter().filter_map(|game| Some((game, game.levels.as_ref()?)));
        let mut games: Vec<_> = with_levels.filter(|(_, it)| it.kind.format == format).collect();
        sort_by_key(&mut games, |(game, _)| game.id.slug() != format.game);
        games
    }

    /// The game that plays a file in one of [`Self::level_formats`].
    pub fn owner_of(self, format: &LevelFormat) -> (&'static Game, &'static GameLevels) {
        self.games_for(format)[0]
    }

    /// Every game's help pages. A page that games share is listed once.
    pub fn help_pages(self) -> Vec<&'static HelpPage> {
        distinct(self.iter().flat_map(|game| game.help).copied(), |page| page.name)
    }
}

/// The first of each group of items that have the same key.
pub fn distinct<T, K: PartialEq>(items: impl Iterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<T> {
    items.fold(Vec::new(), |mut kept, item| {
        if kept.iter().all(|earlier| key(earlier) != key(&item)) {
            kept.push(item);
        }
        kept
    })
}
