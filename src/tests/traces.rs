//! Every fixture recording, tick by tick, against the checksums in `tests/traces/`.
//!
//! A line there names a recording, and gives the running checksum of every tick's state after each
//! ten seconds and at the end. Those of a release are never made again. For a new recording, the test
//! leaves what it found in `target/traces/`.

use std::fs;

use crate::catalogue::Engine;
use crate::core::{RulesVersion, Ticks};
use crate::games;
use crate::games::bricks::rules::{BricksGame, Fixed, Ufo, Vector};
use crate::games::duel::rules::DuelGame;
use crate::games::parade::rules::{Cursor, ParadeGame, Phase, ShopItem, Version};
use crate::kit::snakes::rules::{Board, SoloGame, Tile};
use crate::runs::{Playback, Recording};
use crate::store::{StoredRun, level_files_in, name_of};
use crate::testing::{disk, game, in_project};

const CHECKPOINT: Ticks = Ticks::seconds(10);

type StateOf = fn(&dyn Engine) -> Vec<i32>;

fn snakes(board: &Board, state: &mut Vec<i32>) {
    state.extend([board.since_step().0, board.step_length().0, board.steps()].map(|n| n as i32));
    state.extend([board.star_left().map_or(-1, |left| left.0 as i32), board.maze().wrap.into()]);
    state.extend(board.maze().tiles.iter().map(|tile| match tile {
        Tile::Floor => '.' as i32,
        Tile::Wall => '#' as i32,
        Tile::Portal { letter, .. } => *letter as i32,
    }));
    for seat in board.seats() {
        let snake = board.snake_of(seat);
        state.extend([snake.length() as i32, snake.next_heading().map_or(-1, |way| way as i32)]);
        state.extend(snake.segments().iter().flat_map(|part| [part.cell.x, part.cell.y]));
    }
    state
        .extend(board.foods().iter().flat_map(|food| [food.kind as i32, food.cell.x, food.cell.y]));
    // These add nothing to a game without pick-ups, whose traces are older than they are.
    for lying in board.pick_ups() {
        state.extend([lying.kind as i32, lying.cell.x, lying.cell.y]);
    }
    for power in board.seats().filter_map(|seat| board.power_of(seat)) {
        state.extend([power.kind as i32, power.steps_left as i32]);
    }
    if board.is_twisted() || !board.props().stones.is_empty() {
        let props = board.props();
        let stones = props.stones.iter().map(|stone| stone.cell);
        let cells = stones.chain(props.cars.iter().map(|car| car.cell)).chain(props.key);
        state.extend(cells.flat_map(|cell| [cell.x, cell.y]));
        state.extend(board.foods().iter().map(|food| i32::from(food.is_locked)));
    }
}

fn snake(game: &SoloGame, state: &mut Vec<i32>) {
    state.extend([game.lives() as i32, game.eaten_here() as i32]);
    snakes(game.board(), state);
}

fn duel(game: &DuelGame, state: &mut Vec<i32>) {
    state.extend([game.round() as i32, game.until_ring().0 as i32]);
    snakes(game.board(), state);
}

fn place(at: Vector) -> [i32; 2] {
    [at.x, at.y].map(|length| length.share(Fixed::px(1), 1 << 16))
}

fn bricks(game: &BricksGame, state: &mut Vec<i32>) {
    let playfield = game.playfield();
    state.extend([game.lives() as i32, playfield.paddle().width()]);
    state.extend(playfield.paddles().iter().flat_map(|paddle| place(paddle.bounds().centre)));
    for ball in playfield.balls() {
        state.extend(place(ball.position));
        state.extend([ball.heading.tilt().0, ball.heading.rising.into()]);
    }
    for (slot, brick) in playfield.wall().bricks() {
        state.extend(place(playfield.wall().bounds(slot).centre));
        state.extend(
            [brick, playfield.wall().rainbow_colour(slot)].map(|it| i32::from(it.symbol())),
        );
    }
    for capsule in playfield.capsules() {
        state.extend(place(capsule.position));
        state.push(capsule.power_up.letter() as i32);
    }
    for timer in playfield.powers().timers() {
        state.extend([timer.power_up.letter() as i32, timer.left.0 as i32]);
    }
    state.extend(playfield.lasers().iter().copied().flat_map(place));
    state.extend(playfield.ufo().map(|ufo| ufo.health() as i32));
    let bodies = playfield.bombs().chain(playfield.ufo().map(Ufo::bounds));
    state.extend(bodies.flat_map(|body| place(body.centre)));
    if let Some(boss) = playfield.boss() {
        state.extend([boss.health() as i32, boss.stance().1.0 as i32, boss.is_open().into()]);
        let bodies = boss.targets().chain([boss.weak_point(Ticks::ZERO)]);
        state.extend(bodies.flat_map(|body| place(body.centre)));
    }
    state.extend(playfield.wall().fittings(Ticks::ZERO).flat_map(|(.., at)| place(at)));
    state.extend(playfield.combo().map(|combo| combo.hits() as i32));
}

fn parade(game: &ParadeGame, state: &mut Vec<i32>) {
    let (run, ring) = (game.state(), game.ring());
    state.extend(
        [run.hearts, run.purse.0, ring.clock().0, ring.earned().0 as u32].map(|n| n as i32),
    );
    state.extend(
        run.troupe.riders.iter().flat_map(|rider| [rider.act.id as i32, rider.stars.0 as i32]),
    );
    state.extend(ring.mouth().iter().map(|held| held.multiplier.0 as i32));
    for ball in ring.balls() {
        state.extend(place(ball.at));
        state.extend([ball.kind as i32, ball.multiplier.0 as i32, ball.left.0 as i32]);
    }
    let snake = ring.walker().snake.segments().iter().map(|segment| segment.cell);
    let sets = [ring.solid(), ring.wall().coming(), ring.dangers().marked()];
    let cells = snake
        .chain(ring.foods().iter().map(|food| food.cell))
        .chain(sets.into_iter().flat_map(|set| set.iter()));
    state.extend(cells.map(|cell| cell.y << 8 | cell.x));
}

/// Parade's phase, with what the player sees in it. The numbers are pinned, so a new phase takes a new one.
fn parade_phase(game: &ParadeGame) -> Vec<u32> {
    match game.phase() {
        Phase::Ready => vec![0],
        Phase::Playing => vec![1],
        Phase::Dazed { left } => vec![2, left.0],
        Phase::Tally { left, payout } => {
            vec![3, left.0, payout.is_won.into(), payout.fruit.0, payout.fruit_for_time.0]
        }
        Phase::Shop(shop) => {
            let cursor = match shop.cursor {
                Cursor::Card(card) => [0, card, 0],
                Cursor::Rider(rider) => [1, 0, rider],
                Cursor::Carrying(rider) => [2, 0, rider],
                Cursor::Parting(rider) => [3, 0, rider],
                Cursor::Crowded(card) => [4, card, 0],
                Cursor::Replacing { card, rider } => [5, card, rider],
                Cursor::Item(item) => [6, shop.items.iter().position(|&it| it == item).unwrap(), 0],
                Cursor::Starring(rider) => [7, 0, rider],
                Cursor::Holding(card) => [8, card, 0],
            };
            let mut state = vec![4];
            state.extend(cursor.map(|number| number as u32));
            state.extend(shop.cards.iter().map(|card| card.id as u32));
            state.extend(
                [ShopItem::Reroll, ShopItem::Heart].map(|item| shop.price(item, game.state()).0),
            );
            state
        }
        Phase::CurtainCall { encore } => vec![5, u32::from(*encore)],
        Phase::Bowing => vec![6],
        Phase::Over => vec![7],
        Phase::Fusion { headliner, accepts } => vec![8, headliner.id as u32, u32::from(*accepts)],
        Phase::BoardChoice { dares, .. } => vec![9, u32::from(*dares)],
    }
}

/// What [`parade`] leaves out: the phase, the pool, the boss, the timers and the kind of each piece.
fn parade_in_detail(engine: &dyn Engine) -> Vec<i32> {
    let game: &ParadeGame = engine.rules().downcast_ref().unwrap();
    let (run, ring, walker) = (game.state(), game.ring(), game.ring().walker());
    let mut state = parade_phase(game);
    state.extend([run.played, game.next_round().0, game.purse().0, game.best_multiplier().0]);
    state.extend(run.pool.iter().map(|act| act.id as u32));
    for place in 0..run.troupe.riders.len() {
        let rider = run.troupe.performing(place);
        state.extend([rider.stars.0 as u32, rider.numbers().amount, rider.numbers().every]);
    }
    state.extend([ring.target().0 as u32, ring.time_limit().0, ring.smash_left().0]);
    state.extend([walker.step.0, walker.since_step.0, walker.is_stopped.into()]);
    state.extend([walker.facing() as u32, walker.side() as u32, walker.snake.length()]);
    for ball in ring.balls() {
        state.extend([ball.heading().0 as u32, ball.has_hit.into(), ball.burns, ball.charges]);
    }
    state.extend(ring.foods().iter().map(|food| food.kind as u32));
    for cell in ring.wall().standing().iter() {
        let brick = ring.wall().brick(cell).unwrap();
        state.push((brick as u32) << 1 | u32::from(ring.wall().is_cracked(cell)));
    }
    let cells = ring.trail().iter().copied().chain(ring.dangers().burning().iter());
    state.extend(cells.map(|cell| (cell.y << 8 | cell.x) as u32));
    if let Some(boss) = ring.boss() {
        state.extend([boss.spec.kind as u32, boss.centre.x as u32, boss.centre.y as u32]);
        state.extend([boss.hearts, boss.is_open.into(), boss.winding_up.0]);
    }
    state.into_iter().map(|number| number as i32).collect()
}

/// Where everything in a game is, as numbers.
pub fn state_of(engine: &dyn Engine) -> Vec<i32> {
    let (now, rules) = (engine.summary(), engine.rules());
    let mut state = vec![now.score.0 as i32, now.time.0 as i32, engine.level() as i32];
    state.extend([engine.is_waiting(), now.is_over()].map(i32::from));
    match (rules.downcast_ref(), rules.downcast_ref(), rules.downcast_ref()) {
        (Some(game), _, _) => snake(game, &mut state),
        (_, Some(game), _) => duel(game, &mut state),
        (_, _, Some(game)) => bricks(game, &mut state),
        _ => parade(rules.downcast_ref().expect("this game's pieces are not traced"), &mut state),
    }
    state
}

fn checksums(recording: Recording, state_of: StateOf) -> String {
    let length = recording.total_ticks.0;
    let mut playback = Playback::open(recording.into()).unwrap();
    playback.seek(Ticks::ZERO);
    let (mut sum, mut line) = (crc32fast::Hasher::new(), String::new());
    for tick in 1..=length {
        playback.tick(&mut Vec::new());
        let state = state_of(playback.run().engine());
        sum.update(&state.into_iter().flat_map(i32::to_le_bytes).collect::<Vec<u8>>());
        if tick.is_multiple_of(CHECKPOINT.0) || tick == length {
            line += &format!(" {:08x}", sum.clone().finalize());
        }
    }
    line
}

#[track_caller]
fn assert_is_pinned(trace: &str, found: &str) {
    let name = format!("traces/{trace}.txt");
    disk().write(&in_project("target").join(&name), found.as_bytes()).unwrap();
    let pinned = fs::read_to_string(in_project("tests").join(&name)).unwrap();
    let differing = found.lines().find(|line| !pinned.lines().any(|pinned| pinned == *line));
    assert!(found == pinned, "tests/{name} differs, first in {differing:?}");
}

#[test]
fn every_recording_passes_through_the_same_states_and_is_the_same_once_saved_again() {
    for format in fs::read_dir(in_project("tests/fixtures")).unwrap() {
        let (folder, mut found) = (format.unwrap().path(), String::new());
        for path in level_files_in(&disk(), &folder.join("recordings")) {
            let recording = Recording::read(&disk(), &path, games::ALL).unwrap();
            let saved = recording.to_stored().and_then(|stored| stored.encode()).unwrap();
            let read = Recording::from_stored(StoredRun::decode(&saved).unwrap(), games::ALL);
            assert_eq!(read.as_ref(), Ok(&recording));
            found += &format!("{}{}\n", name_of(&path), checksums(recording, state_of));
        }
        assert_is_pinned(&name_of(&folder), &found);
    }
}

/// Plays every recording of Parade's first rules, after a change to it, against both its traces.
pub fn assert_parade_is_as_pinned(change: impl Fn(&mut Recording)) {
    let pinned = |trace| fs::read_to_string(in_project("tests/traces").join(trace)).unwrap();
    let traces =
        [(pinned("v2.txt"), state_of as StateOf), (pinned("v2-parade.txt"), parade_in_detail)];
    for (name, mut recording) in parade_recordings() {
        change(&mut recording);
        for (trace, state_of) in &traces {
            let found = format!("{name}{}", checksums(recording.clone(), *state_of));
            assert!(trace.lines().any(|line| line == found), "{name} plays differently");
        }
    }
}

/// The recordings of Parade's first rules, each with its file's name.
pub fn parade_recordings() -> Vec<(String, Recording)> {
    let mut recordings = Vec::new();
    for path in level_files_in(&disk(), &in_project("tests/fixtures/v2/recordings")) {
        let recording = Recording::read(&disk(), &path, games::ALL).unwrap();
        if recording.game == game("parade") && recording.setup.rules_version == RulesVersion(1) {
            recordings.push((name_of(&path), recording));
        }
    }
    assert!(!recordings.is_empty());
    recordings
}

#[test]
fn every_parade_recording_passes_through_the_same_phases_shops_and_boss_fights() {
    let mut found = String::new();
    for (name, recording) in parade_recordings() {
        found += &format!("{name}{}\n", checksums(recording, parade_in_detail));
    }
    assert_is_pinned("v2-parade", &found);
}

/// Players' recordings hold ids and prizes in more combinations than the fixtures do.
#[test]
fn each_version_of_parades_rules_keeps_each_stored_id_and_the_prize_that_opens_it() {
    for number in 1..=game("parade").rules_version.0 {
        let (version, mut found) = (Version::of(RulesVersion(number)), String::new());
        for act in version.all_acts() {
            let prize = version.prize_that_opens(act.id).unwrap_or("open");
            found += &format!("act {}: {prize}\n", act.id.stored());
        }
        for snake in version.snakes {
            found +=
                &format!("snake {}: {}\n", snake.breed.stored(), snake.opened_by.unwrap_or("open"));
        }
        for difficulty in version.difficulties {
            let prize = difficulty.opened_by.unwrap_or("open");
            found += &format!("difficulty {}: {prize}\n", difficulty.level);
        }
        for challenge in version.challenges {
            found += &format!("challenge {}: {}\n", challenge.id, challenge.opened_by);
        }
        assert_is_pinned(&format!("parade-{number}-ids"), &found);
    }
}
