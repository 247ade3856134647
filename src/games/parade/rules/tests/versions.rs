//! Two rows of the table of versions that only tests have. `src/tests/parade.rs` plays them.

use super::*;
use crate::core::RulesVersion;
use crate::games::parade::rules::acts::act;
use crate::games::parade::rules::tricks::{Effect, Per, Trigger};
use crate::games::parade::rules::versions::{Night, VERSIONS, first::FIRST};
use crate::text::{Message, Text};

pub const REWORDED_NUMBER: RulesVersion = RulesVersion(NEWEST.0 + 1);
pub const ENLARGED_NUMBER: RulesVersion = RulesVersion(NEWEST.0 + 2);

/// The file of boards once another has been put in ahead of them all.
const LONGER_BOARD_FILE: &str = concat!(
    "rehearsal: Rehearsal\n",
    include_str!("rehearsal.txt"),
    "\n",
    include_str!("../../../../../assets/levels/parade.txt"),
);

/// The first rules as a later release may hold them: with other words, and more boards in the file.
pub const REWORDED: Version = Version {
    acts: &{
        let mut acts = [FIRST.acts[0]; FIRST.acts.len()];
        let mut place = 0;
        while place < acts.len() {
            acts[place] = ActSpec {
                name: Message::unlisted("Reworded"),
                card: |_| Text::verbatim("Other words."),
                ..FIRST.acts[place]
            };
            place += 1;
        }
        acts
    },
    board_file: LONGER_BOARD_FILE,
    ..FIRST
};

const UNDERSTUDY: ActSpec = act(
    ActId::Understudy,
    Message::unlisted("The Understudy"),
    Family::Clowns,
    (Trigger::Score, Effect::Worth(Per::Brick)),
    [7, 8, 9, 10],
    |it| Text::verbatim(format!("Bricks are worth +{}.", it.amount)),
);

/// Later rules with another act, which an old prize opens, another board, and other numbers.
pub const ENLARGED: Version = Version {
    acts: &{
        let mut acts = [UNDERSTUDY; FIRST.acts.len() + 1];
        acts.split_at_mut(FIRST.acts.len()).0.copy_from_slice(FIRST.acts);
        acts
    },
    acts_opened_by: &[("rally", &[ActId::Understudy])],
    snakes: FIRST.snakes.split_at(2).0,
    board_file: LONGER_BOARD_FILE,
    nights: [
        Night { boards: &["big-top", "rehearsal", "bunting"], ..FIRST.nights[0] },
        FIRST.nights[1],
        FIRST.nights[2],
    ],
    time_limit: Ticks::seconds(75),
    ..FIRST
};

#[test]
fn every_act_board_and_prize_that_a_version_names_is_there() {
    assert_eq!(VERSIONS.len(), ENLARGED_NUMBER.0 as usize);
    for version in VERSIONS {
        let opened = version.acts_opened_by.iter().flat_map(|(_, acts)| *acts);
        for &id in opened.chain(version.snakes.iter().flat_map(|snake| snake.acts)) {
            assert_eq!(version.acts.iter().filter(|act| act.id == id).count(), 1, "{id:?}");
        }
        for night in &version.nights {
            for id in night.boards.iter().chain(night.bosses.iter().flat_map(|boss| boss.boards)) {
                let heading = format!("{id}: ");
                let headings = version.board_file.lines().filter(|line| line.starts_with(&heading));
                assert_eq!(headings.count(), 1, "{id}");
            }
        }
        let prizes = (version.acts_opened_by.iter().map(|&(prize, _)| prize))
            .chain(version.snakes.iter().filter_map(|snake| snake.opened_by))
            .chain(version.challenges.iter().flat_map(|it| [it.id, it.opened_by]))
            .chain(version.difficulties.iter().filter_map(|difficulty| difficulty.opened_by));
        for prize in prizes {
            assert!(
                crate::games::parade::feats::ALL.iter().any(|feat| feat.id == prize),
                "{prize}"
            );
        }
    }
}
