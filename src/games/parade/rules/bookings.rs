//! What each round is played on: its board, its boss, its house rule and the reward for that.

use super::boss::{BossSpec, HEARTS};
use super::{Board, HouseRule, ROUNDS_IN_A_NIGHT, Round, RunConfig};
use crate::core::{Chance, Purpose, Score, Seed};

const BOARD_ORDER: Purpose = Purpose(30);
const BOSS: Purpose = Purpose(34);
const HOUSE_RULES: Purpose = Purpose(35);
const REWARD: Purpose = Purpose(36);

/// The first round for which two boards are offered.
const FIRST_CHOICE: Round = Round(2);
const PLAIN_ROUNDS_IN_A_NIGHT: u32 = 3;

/// What a round under a house rule pays when it is won. All but fruit are taken free in a shop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Fruit,
    Hire,
    Star,
    Ball,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Booking {
    board: &'static str,
    pub boss: Option<&'static BossSpec>,
    pub house: Option<HouseRule>,
    pub reward: Option<Reward>,
}

impl Booking {
    /// The round as it is played unless the other board is chosen.
    pub fn usual(round: Round, seed: Seed, config: RunConfig) -> Self {
        if round.is_boss() {
            return Self::of_boss(round, seed, config);
        }
        let board = draw_board(round, round.place_in_night(), seed, config);
        Self { board, boss: None, house: None, reward: None }
    }

    /// The other board that is offered for a round, if one is.
    pub fn daring(round: Round, seed: Seed, config: RunConfig) -> Option<Self> {
        let mut rules = Vec::from_iter(config.version.house_rules.iter().copied());
        rules.retain(|&rule| Some(rule) != config.house);
        if round.is_boss() || round < FIRST_CHOICE || config.challenge.is_some() {
            return None;
        }
        // One order serves the whole run, so that no rule comes twice before all have.
        Chance::new(seed, HOUSE_RULES, &[]).shuffle(&mut rules);
        let turn = round.night() * PLAIN_ROUNDS_IN_A_NIGHT + round.place_in_night();
        let house = *rules.iter().cycle().nth(turn as usize)?;
        let rewards = [Reward::Fruit, Reward::Hire, Reward::Star, Reward::Ball];
        Some(Self {
            board: draw_board(
                round,
                PLAIN_ROUNDS_IN_A_NIGHT + round.place_in_night(),
                seed,
                config,
            ),
            boss: None,
            house: Some(house),
            reward: Some(Chance::new(seed, REWARD, &[round.0]).pick(&rewards)),
        })
    }

    /// The boss's round of the night that a round is in. It never has the last night's house rule.
    pub fn of_boss(round: Round, seed: Seed, config: RunConfig) -> Self {
        let bosses = config.version.nights[round.theme()].bosses;
        let mut chance = Chance::new(seed, BOSS, &[round.night()]);
        let boss = &bosses[chance.below(bosses.len() as u32) as usize];
        let board = chance.pick(boss.boards);
        let mut rules = Vec::from_iter(boss.house_rules.iter().copied());
        let last_boss = round.0.checked_sub(ROUNDS_IN_A_NIGHT).map(Round);
        let last_rule = last_boss.and_then(|round| Self::of_boss(round, seed, config).house);
        rules.retain(|&rule| Some(rule) != config.house && Some(rule) != last_rule);
        let house = (!rules.is_empty()).then(|| chance.pick(&rules));
        Self { board, boss: Some(boss), house, reward: None }
    }

    /// The run's own house rule, and then the round's.
    pub fn house_rules(self, config: RunConfig) -> impl Iterator<Item = HouseRule> {
        [config.house, self.house].into_iter().flatten()
    }

    /// The applause that the round asks for, given its target. A boss needs that once for each heart.
    pub fn whole_target(self, target: Score) -> Score {
        Score(target.0.saturating_mul(self.boss.map_or(1, |_| HEARTS.into())))
    }

    pub fn board(self, config: RunConfig) -> Board {
        let board = Board::with_id(self.board, config.version);
        let has_pegs = self.house_rules(config).any(|rule| rule == HouseRule::TentPegs);
        if has_pegs { board.with_pegs() } else { board }
    }
}

/// A night's boards are drawn one by one, so that none comes twice. This gives the draw after so many others.
fn draw_board(round: Round, earlier_draws: u32, seed: Seed, config: RunConfig) -> &'static str {
    let mut ids = config.version.nights[round.theme()].boards.to_vec();
    let mut chance = Chance::new(seed, BOARD_ORDER, &[round.night()]);
    let mut draw = || ids.remove(chance.below(ids.len() as u32) as usize);
    for _ in 0..earlier_draws {
        draw();
    }
    draw()
}
