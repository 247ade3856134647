//! The kinds of run, such as a race or a daily challenge.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunKind {
    Ordinary,
    /// A day's challenge, which has a table of its own.
    Daily,
    /// Against a recording's ghost, on its seed and setup.
    Race,
    /// From a later level of a set.
    Practice,
    /// A level tried from the editor.
    Trial,
    /// Played by an autopilot.
    Show,
    /// Played with others over a network.
    Party,
}

impl RunKind {
    pub const ALL: [Self; 7] = [
        Self::Ordinary,
        Self::Daily,
        Self::Race,
        Self::Practice,
        Self::Trial,
        Self::Show,
        Self::Party,
    ];

    /// The kind's name in a recording.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Ordinary => "ordinary",
            Self::Daily => "daily",
            Self::Race => "race",
            Self::Practice => "practice",
            Self::Trial => "trial",
            Self::Show => "show",
            Self::Party => "party",
        }
    }

    /// Whether the run is the player's own work: it is suspended, and raises HI.
    pub fn is_kept(self) -> bool {
        !matches!(self, Self::Trial | Self::Show | Self::Party)
    }

    /// Whether the keys that change options work.
    pub fn has_free_options(self) -> bool {
        matches!(self, Self::Ordinary | Self::Practice | Self::Trial)
    }
}
