//! Every fixture recording, tick by tick, against the checksums in `tests/traces/`.
//!
//! A line there names a recording, and gives the running checksum of every tick's state after each
//! ten seconds and at the end. The released version wrote them, so they are never made again.

use std::path::Path;

use crate::games::bricks::{BricksGame, Vector};
use crate::games::snake::duel::DuelGame;
use crate::games::snake::{Pit, SnakeGame};
use crate::games::{Game, Setup, Ticks};
use crate::store::{Recording, files_in};

const CHECKPOINT: Ticks = Ticks::seconds(10);

fn board(pit: &Pit, state: &mut Vec<i32>) {
    state.extend([pit.since_step().0, pit.step_length().0, pit.steps()].map(|n| n as i32));
    state.extend([pit.bonus_left().map_or(-1, |left| left.0 as i32), pit.maze().wrap.into()]);
    state.extend(pit.maze().tiles.iter().map(|tile| i32::from(tile.symbol())));
    for &player in pit.players() {
        let snake = pit.snake_of(player);
        state.extend([snake.length() as i32, snake.next_heading().map_or(-1, |way| way as i32)]);
        state.extend(snake.segments().iter().flat_map(|part| [part.cell.x, part.cell.y]));
    }
    state.extend(pit.foods().iter().flat_map(|food| [food.kind as i32, food.cell.x, food.cell.y]));
}

fn snake(game: &SnakeGame, state: &mut Vec<i32>) {
    state.extend([game.lives() as i32, game.eaten_here() as i32]);
    board(game.pit(), state);
}

fn duel(game: &DuelGame, state: &mut Vec<i32>) {
    state.extend([game.round() as i32, game.until_ring().0 as i32]);
    board(game.pit(), state);
}

fn bricks(game: &BricksGame, state: &mut Vec<i32>) {
    let court = game.court();
    let place = |at: Vector| {
        [at.x, at.y].map(|length| length.share(crate::games::bricks::Fixed::px(1), 1 << 16))
    };
    state.extend([game.lives() as i32, court.paddle().width()]);
    state.extend(place(court.paddle().bounds().centre));
    for ball in court.balls() {
        state.extend(place(ball.position));
        state.extend([ball.heading.tilt().0, ball.heading.rising.into()]);
    }
    for (slot, brick) in court.wall().bricks() {
        state.extend(place(court.wall().bounds(slot).centre));
        state.extend([brick, court.wall().rainbow_colour(slot)].map(|it| i32::from(it.symbol())));
    }
    for capsule in court.capsules() {
        state.extend(place(capsule.position));
        state.push(capsule.power_up.letter() as i32);
    }
    for timer in court.powers().timers() {
        state.extend([timer.power_up.letter() as i32, timer.left.0 as i32]);
    }
    state.extend(court.lasers().iter().copied().flat_map(place));
    if let Some(ufo) = court.ufo() {
        state.push(ufo.health() as i32);
        state.extend(ufo.bombs().chain([ufo.bounds()]).flat_map(|body| place(body.centre)));
    }
}

fn checksums<G: Game>(mut game: G, recording: &Recording, pieces: fn(&G, &mut Vec<i32>)) -> String {
    let (mut inputs, mut sum) = (recording.inputs.iter().peekable(), crc32fast::Hasher::new());
    let mut line = String::new();
    for tick in 1..=recording.length.0 {
        while let Some((_, input)) = inputs.next_if(|(due, _)| due.0 < tick) {
            game.input(*input);
        }
        game.tick(&mut Vec::new());
        let now = game.summary();
        let mut state = vec![now.score.0 as i32, now.time.0 as i32, game.level_reached() as i32];
        state.extend([game.is_waiting(), now.is_over()].map(i32::from));
        pieces(&game, &mut state);
        sum.update(&state.into_iter().flat_map(i32::to_le_bytes).collect::<Vec<u8>>());
        if tick.is_multiple_of(CHECKPOINT.0) || tick == recording.length.0 {
            line += &format!(" {:08x}", sum.clone().finalize());
        }
    }
    line
}

#[test]
fn every_recording_of_format_1_passes_through_the_same_states() {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let mut found = String::new();
    for path in files_in(&tests.join("fixtures/v1/recordings")) {
        let recording = Recording::read(&path).unwrap();
        let seed = recording.seed;
        let sums = match recording.setup.clone() {
            Setup::Snake(setup) => checksums(SnakeGame::new(setup, seed), &recording, snake),
            Setup::Duel(setup) => checksums(DuelGame::new(setup, seed), &recording, duel),
            Setup::Bricks(setup) => checksums(BricksGame::new(setup, seed), &recording, bricks),
        };
        found += &format!("{}{sums}\n", path.file_name().unwrap().display());
    }
    assert_eq!(found, std::fs::read_to_string(tests.join("traces/v1.txt")).unwrap());
}
