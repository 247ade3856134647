//! Whether there is a second paddle, as the options say.

use crate::core::{OptionName, Options};

pub const PADDLES: OptionName = OptionName("paddles");

/// Who has the second paddle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Partner {
    Person,
    Computer,
}

impl Partner {
    pub fn in_options(options: &Options) -> Option<Self> {
        match options.get(PADDLES) {
            "2" => Some(Self::Person),
            "computer" => Some(Self::Computer),
            _ => None,
        }
    }
}
