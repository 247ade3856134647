//! Random things are done to a player's work in two copies of the game, and none of it goes missing.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::runs::RunPlan;
use crate::store::{RunId, level_files_in};
use crate::testing::{Trouble, seeded};

#[derive(Clone, Debug)]
enum Step {
    /// A new game of Snake that is paused after so many seconds.
    Pause(u32),
    /// A Sprint that is won, with its prizes, or lost.
    Finish {
        wins: bool,
    },
    Continue(usize),
    Restart {
        ends_it: bool,
    },
    Race,
    SaveLevel(u8),
    /// What another player has finished, paused and drawn.
    Import,
    HearOfOtherCopy,
    /// The path that no write under succeeds.
    FillDisk(&'static str),
    FreeDisk,
    Relaunch,
}

fn any_step() -> impl Strategy<Value = Step> {
    let full =
        prop::sample::select(&["", "recordings", "scores.bin", "progress.bin", "levels"][..]);
    prop_oneof![
        (1..13_u32).prop_map(Step::Pause),
        any::<bool>().prop_map(|wins| Step::Finish { wins }),
        (0..4_usize).prop_map(Step::Continue),
        any::<bool>().prop_map(|ends_it| Step::Restart { ends_it }),
        Just(Step::Race),
        (1..9_u8).prop_map(Step::SaveLevel),
        Just(Step::Import),
        Just(Step::HearOfOtherCopy),
        full.prop_map(Step::FillDisk),
        Just(Step::FreeDisk),
        Just(Step::Relaunch),
    ]
}

/// All that either copy has ever shown to the player as theirs.
#[derive(Default)]
struct Owed {
    scores: HashSet<RunId>,
    prizes: HashSet<&'static str>,
    levels: HashSet<Vec<u8>>,
    /// Each paused run at its furthest.
    runs: HashMap<RunId, Ticks>,
    ended_by_choice: HashSet<RunId>,
    /// What the player exported before closing a game that had said it could not save.
    exports: Vec<Vec<u8>>,
}

impl Owed {
    fn note(&mut self, visit: &mut Visit) {
        let player = &visit.arcade.context().player;
        self.scores.extend(player.scores().entries().map(|(_, entry)| entry.id));
        let feats = games::ALL.iter().flat_map(|game| game.rewards.feats).map(|feat| feat.id);
        self.prizes.extend(feats.filter(|feat| player.progress().has_prize(feat)));
        for run in player.suspended().iter().filter(|run| !run.result.summary.is_over()) {
            let furthest = self.runs.entry(run.id).or_default();
            *furthest = run.result.summary.time.max(*furthest);
        }
        let levels = level_files_in(&disk(), &visit.home.path("levels"));
        self.levels.extend(levels.iter().map(|path| std::fs::read(path).unwrap()));
    }

    fn close(&mut self, visit: &mut Visit) {
        if visit.arcade.finish().is_err() {
            self.exports.push(visit.export());
        }
    }
}

impl Visit {
    fn start(&mut self, plan: RunPlan) -> &mut Self {
        self.arcade.receive(Opening::Play(plan));
        self
    }

    fn draw_a_level(&mut self, bricks: u8) -> &mut Self {
        let format = games::ALL.level_formats()[0];
        self.arcade.receive(Opening::Edit(self.home.path("levels/mine.toml"), format));
        self.tap("Enter Esc").tap(&"Space Right ".repeat(bricks.into())).tap("S")
    }

    fn take(&mut self, step: &Step, owed: &mut Owed) {
        let paused = self.arcade.context().player.suspended().to_vec();
        match *step {
            Step::Pause(seconds) => {
                let mut plan = seeded_plan("snake", None, 1);
                plan.setup.options.set(games::snake::rules::WRAP, "on");
                self.start(plan).tap("D").wait(1000 * seconds).tap("Esc");
            }
            Step::Finish { wins: true } => {
                let plan = seeded_plan("sprint", None, 1);
                self.start(plan.clone()).play_well(plan).until_game_over();
            }
            Step::Finish { wins: false } => _ = self.start(seeded_plan("sprint", None, 1)).crash(),
            Step::Continue(place) => {
                self.arcade.receive(Opening::Title);
                self.tap("C");
                if self.sees("which run") {
                    self.tap(&"Down ".repeat(place)).tap("Enter");
                }
                if self.ticks(1).title() == "Paused" {
                    self.tap("Enter").wait(2500).tap("Esc");
                }
            }
            Step::Restart { ends_it } if self.title() == "Paused" => {
                let was_asked = self.tap("Down Enter").sees("End this run?");
                if was_asked {
                    self.tap(if ends_it { "X" } else { "Enter" });
                }
                if ends_it || !was_asked {
                    let still_paused = self.arcade.context().player.suspended();
                    let gone =
                        Vec::from_iter(paused.iter().filter(|run| !still_paused.contains(run)));
                    assert!(
                        gone.len() <= 1
                            && gone.iter().all(
                                |run| was_asked || run.result.summary.time < Ticks::seconds(10)
                            )
                    );
                    owed.ended_by_choice.extend(gone.iter().map(|run| run.id));
                }
                self.tap("D").wait(1000).tap("Esc");
            }
            Step::Restart { .. } => {}
            Step::Race => {
                if let Some(ghost) = paused.first() {
                    self.start(RunPlan::race(Arc::clone(ghost))).tap("D").wait(500).tap("Esc");
                }
            }
            Step::SaveLevel(bricks) => {
                // The player's own save takes the place of the version that they opened.
                let opened = std::fs::read(self.home.path("levels/mine.toml")).unwrap_or_default();
                owed.levels.remove(&opened);
                self.draw_a_level(bricks);
            }
            Step::Import => {
                let mut friend = launch("");
                for step in [Step::Finish { wins: false }, Step::Pause(2), Step::SaveLevel(9)] {
                    friend.take(&step, &mut Owed::default());
                }
                self.import(&friend.export());
            }
            Step::HearOfOtherCopy => self.arcade.note_outside_save(),
            Step::FillDisk(path) => _ = self.home.disk.set(Trouble::Full(self.home.path(path))),
            Step::FreeDisk => _ = self.home.disk.set(Trouble::None),
            Step::Relaunch => {
                owed.close(self);
                *self = self.home.launch("");
            }
        }
        self.ticks(4);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_score_prize_level_or_paused_run_is_gone_without_the_players_word(
        steps in prop::collection::vec((0..2_usize, any_step()), 1..20),
    ) {
        let (home, mut owed) = (Home::new(), Owed::default());
        let mut copies = [(); 2].map(|()| home.launch(""));
        for (copy, step) in &steps {
            copies[*copy].take(step, &mut owed);
            owed.note(&mut copies[*copy]);
        }
        for copy in &mut copies {
            owed.close(copy);
        }
        home.disk.set(Trouble::None);
        let mut visit = home.launch("");
        for export in &owed.exports {
            visit.import(export).is_titled("Imported");
        }
        let mut kept = Owed::default();
        kept.note(&mut visit.close().launch(""));

        prop_assert!(kept.scores.is_superset(&owed.scores));
        prop_assert!(kept.prizes.is_superset(&owed.prizes));
        prop_assert!(kept.levels.is_superset(&owed.levels));
        for (run, furthest) in &owed.runs {
            let is_waiting = kept.runs.get(run).is_some_and(|time| time >= furthest);
            prop_assert!(is_waiting || kept.scores.contains(run) || owed.ended_by_choice.contains(run));
        }
    }
}
