//! The name that a game is known by.

use std::borrow::Cow;
use std::fmt;

/// A game's name on the command line, in JSON and in stored files, where it may be an unknown one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub Cow<'static, str>);

impl GameId {
    pub const fn new(slug: &'static str) -> Self {
        Self(Cow::Borrowed(slug))
    }

    pub fn slug(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.slug())
    }
}
