//! The bytes of `scores.bin`. A released version's structs are frozen: a change is a new module.

use anyhow::Result;

use super::ScoreBook;
use super::envelope::{Kind, Refusal, Version};

pub const KIND: Kind =
    Kind { magic: *b"PXCSCORE", noun: "score file", newest: Version(1), most_bytes: 96 << 20 };

pub fn encode(book: &ScoreBook) -> Result<Vec<u8>> {
    KIND.seal(&v1::Book::from(book))
}

pub fn decode(bytes: &[u8]) -> Result<ScoreBook, Refusal> {
    let (_, payload) = KIND.open(bytes)?;
    KIND.decode::<v1::Book>(payload)?.revive().ok_or_else(|| KIND.nonsense())
}

mod v1 {
    use jiff::Timestamp;
    use serde::{Deserialize, Serialize};

    use crate::games::{self, GameId, Score, Seed, Summary, Ticks};
    use crate::store::{self, Initials, RunId, ScoreBook, TableId};

    #[derive(Serialize, Deserialize)]
    pub struct Book {
        last_initials: Option<[char; 3]>,
        tables: Vec<Table>,
    }

    #[derive(Serialize, Deserialize)]
    struct Table {
        game: String,
        variant: String,
        entries: Vec<Entry>,
    }

    #[derive(Serialize, Deserialize)]
    struct Entry {
        id: u64,
        initials: [char; 3],
        unix_seconds: i64,
        seed: u32,
        won: bool,
        score: u32,
        ticks: u32,
        detail: Detail,
    }

    #[derive(Serialize, Deserialize)]
    enum Detail {
        Snake { length: u32, steps: u32 },
        Bricks { level: u32, lives: u32 },
        Duel { length: u32, steps: u32, conceded: u32 },
    }

    impl From<&ScoreBook> for Book {
        fn from(book: &ScoreBook) -> Self {
            let table = |table: &store::Table| Table {
                game: table.id.game.slug().into(),
                variant: table.id.variant.clone(),
                entries: table.entries.iter().map(Entry::from).collect(),
            };
            Self {
                last_initials: book.last_initials().map(|initials| initials.0),
                tables: book.tables().iter().map(table).collect(),
            }
        }
    }

    impl From<&store::Entry> for Entry {
        fn from(entry: &store::Entry) -> Self {
            Self {
                id: entry.id.0,
                initials: entry.initials.0,
                unix_seconds: entry.date.as_second(),
                seed: entry.seed.0,
                won: entry.summary.outcome == games::Outcome::Won,
                score: entry.summary.score.0,
                ticks: entry.summary.time.0,
                detail: match entry.summary.detail {
                    games::Detail::Snake { length, steps } => Detail::Snake { length, steps },
                    games::Detail::Bricks { level, lives } => Detail::Bricks { level, lives },
                    games::Detail::Duel { length, steps, conceded } => {
                        Detail::Duel { length, steps, conceded }
                    }
                },
            }
        }
    }

    impl Book {
        pub fn revive(self) -> Option<ScoreBook> {
            let table = |table: Table| {
                let id = TableId { game: GameId::from_slug(&table.game)?, variant: table.variant };
                let entries =
                    table.entries.into_iter().map(Entry::revive).collect::<Option<_>>()?;
                Some(store::Table { id, entries })
            };
            let tables = self.tables.into_iter().map(table).collect::<Option<_>>()?;
            Some(ScoreBook::new(tables, self.last_initials.map(Initials)))
        }
    }

    impl Entry {
        fn revive(self) -> Option<store::Entry> {
            let summary = Summary {
                outcome: if self.won { games::Outcome::Won } else { games::Outcome::Lost },
                score: Score(self.score),
                time: Ticks(self.ticks),
                detail: match self.detail {
                    Detail::Snake { length, steps } => games::Detail::Snake { length, steps },
                    Detail::Bricks { level, lives } => games::Detail::Bricks { level, lives },
                    Detail::Duel { length, steps, conceded } => {
                        games::Detail::Duel { length, steps, conceded }
                    }
                },
            };
            Some(store::Entry {
                id: RunId(self.id),
                initials: Initials(self.initials),
                date: Timestamp::from_second(self.unix_seconds).ok()?,
                seed: Seed(self.seed),
                summary,
            })
        }
    }
}
