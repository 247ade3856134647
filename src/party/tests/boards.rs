use super::*;
use crate::audio::{Cue, Sound};
use crate::catalogue::{Engine, Figure};
use crate::core::{Seat, Ticks};
use crate::games::bricks::rules::BricksGame;
use crate::games::duel::rules::DuelGame;
use crate::party::guess::Guess;
use crate::party::lane::Lane;
use crate::party::messages::{LaneId, LaneNews, Order, Stroke, ToGuest};
use crate::party::simulation::Device;
use crate::store::encode_message;

fn duel(engine: &dyn Engine) -> &DuelGame {
    engine.rules().downcast_ref().unwrap()
}

#[test]
fn a_match_is_tallied_and_no_turn_is_moved_at_150_ms() {
    let mut trial = party_of(4, Some(PilotName::FALLIBLE));
    trial.start(&pick("Duel")).unwrap();
    trial.play_out();
    let winner = Figure::WINNER.of(&trial.attendees[0].kept[0].result) as usize;
    let wins = Vec::from_iter(trial.guest(0).roster.members.iter().map(|card| card.wins));
    assert_eq!(wins, [1, 2, 3, 4].map(|seat| u32::from(seat == winner)));
    for place in 0..4 {
        let (presses, moved) = trial.contest(place).presses();
        assert!(presses > 10 && moved == 0, "{moved} of {presses}");
    }
}

#[test]
fn an_own_press_shows_in_the_next_tick() {
    let mut trial = party_of(2, None);
    trial.start(&pick("Bricks for two")).unwrap();
    trial.wait(millis(2000));
    let place_of = |trial: &mut Trial, guest| trial.contest(guest).shown().slider(Seat::SECOND);
    let before = place_of(&mut trial, 1);
    trial.contest(1).press(Input::down(Control::Steer(Direction::Left)));
    for _ in 0..2 {
        trial.guest(1).tick(&mut Vec::new());
    }
    assert!(place_of(&mut trial, 1) < before && place_of(&mut trial, 0) == before);
    trial.wait(millis(300));
    assert!(place_of(&mut trial, 0) < before);
}

#[test]
fn a_crash_that_a_late_turn_undoes_is_never_shown_or_heard() {
    let mut trial = party_of(2, Some(PilotName("fierce")));
    trial.simulation.0.borrow_mut().routes[0].delay = millis(700);
    trial.start(&pick("Duel")).unwrap();
    let (mut stalls, mut crashes) = (0, 0);
    for _ in 0..3000 {
        trial.frame();
        let contest = trial.contest(0);
        let (shown, real) = (duel(contest.shown()), contest.lane_of(0));
        stalls += u32::from(shown.board().moving_snakes() < shown.board().living().count());
        crashes = (0..4).map(|seat| real.run().crashes_of(Seat(seat))).sum();
        assert_eq!(
            (0..4).filter_map(|seat| contest.shown().crashes_of(Seat(seat))).sum::<u32>(),
            crashes
        );
    }
    let heard = trial.attendees[0].cues.iter().filter(|cue| cue.sound == Sound::Crash).count();
    assert!(stalls > 0 && crashes > 0, "{stalls} stalls, {crashes} crashes");
    assert_eq!(heard, crashes as usize);
}

/// With all input known, a guess can differ from the real game only by what it holds back.
#[test]
fn rolling_back_at_every_tick_gives_the_same_game_and_the_same_sounds() {
    const LAG: u32 = 40;
    for name in ["Duel", "Bricks for two"] {
        let mut trial = party_of(2, Some(PilotName::FALLIBLE));
        trial.start(&Pick { limit: Ticks::seconds(40), ..pick(name) }).unwrap();
        trial.play_out();
        let (plan, run) = (trial.contest(0).pick.plan.clone(), &trial.attendees[0].kept[0]);
        let [mut straight, mut behind] = [(); 2].map(|()| Lane::new(&plan));
        for &(tick, input) in &run.inputs {
            let stroke = Stroke::of(input, false, plan.game).unwrap();
            assert!(straight.settle(tick, stroke) && behind.settle(tick, stroke));
        }
        let (mut guess, mut sounds) = (Guess::new(&behind), [Vec::<Cue>::new(), Vec::new()]);
        let (mut held_back_until, mut compared) = (0, 0);
        let turning_points = |lane: &Lane| {
            let crashes: u32 = (0..4).map(|seat| lane.run().crashes_of(Seat(seat))).sum();
            (crashes, lane.run().logbook().cleared.len())
        };
        for tick in 0..run.total_ticks.0 + LAG {
            let before = turning_points(&straight);
            if tick < run.total_ticks.0 {
                straight.step(Some(&mut sounds[0]));
            }
            if tick >= LAG {
                guess.confirm(&mut behind);
            }
            guess.correct(&behind, &[]);
            if tick < run.total_ticks.0 {
                guess.step(&behind, &[], Some(&mut sounds[1]));
            } else {
                guess.engine.show_guess(Some(&mut sounds[1]));
            }
            if turning_points(&straight) != before {
                held_back_until = tick + LAG;
            } else if tick >= held_back_until && tick.is_multiple_of(7) && tick < run.total_ticks.0
            {
                assert!(
                    state_of(guess.engine.as_ref()) == state_of(straight.engine()),
                    "{name} at {tick}"
                );
                compared += 1;
            }
        }
        assert!(compared > 1000 && held_back_until > 0, "{name}: {compared}, {held_back_until}");
        let [real, guessed] = sounds.map(|cues| {
            let mut all = Vec::from_iter(cues.iter().map(|cue| cue.sound as usize));
            all.sort();
            all
        });
        assert_eq!(real, guessed, "{name}");
    }
}

fn state_of(engine: &dyn Engine) -> String {
    match engine.rules().downcast_ref::<BricksGame>() {
        Some(game) => format!("{:?}", (game.playfield(), game.phase(), engine.summary())),
        None => format!("{:?}", duel(engine)),
    }
}

#[test]
fn a_pilot_steers_for_a_guest_who_is_gone_until_they_press_again() {
    let mut trial = party_of(2, None);
    trial.start(&pick("Duel")).unwrap();
    trial.attendees[1].asleep_until = trial.simulation.now() + millis(9000);
    trial.contest(0).step_away();
    trial.wait(millis(8000));
    assert_eq!(trial.contest(0).stand_ins, [Seat::FIRST, Seat::SECOND]);
    let run = trial.contest(0).lane_of(0).recording();
    assert!(run.inputs.iter().filter(|(_, input)| input.seat == Seat::SECOND).count() > 6);

    trial.reload(1);
    trial.wait(millis(1500));
    assert!(trial.contest(1).is_playing() && trial.contest(1).own_seat() == Seat::SECOND);
    trial.steer(1, Direction::Up);
    trial.wait(millis(300));
    assert_eq!(trial.contest(0).stand_ins, [Seat::FIRST]);
}

#[test]
fn those_who_watched_get_the_next_seats_and_a_latecomer_sees_the_same_game() {
    let mut trial = party_of(3, Some(PilotName::EXPERT));
    let mut seated = Vec::new();
    for _ in 0..3 {
        trial.start(&pick("Bricks for two")).unwrap();
        trial.wait(millis(4000));
        seated.push(Vec::from_iter(
            trial.contest(0).entrants.iter().map(|card| card.name.to_string()),
        ));
        if seated.len() == 2 {
            trial.invite(FAR, None);
            trial.wait(millis(1000));
            assert!(trial.contest(3).is_ready() && !trial.contest(3).is_playing());
        }
        trial.guest(0).order(Order::Stop);
        trial.play_out();
    }
    assert_eq!(seated, [["P1", "P2"], ["P1", "P3"], ["P2", "P4"]]);
    assert_eq!(
        (trial.attendees[0].kept.len(), trial.tally()),
        (3, "P1 0, P2 0, P3 0, P4 0".into())
    );
}

#[test]
fn a_hosts_stall_is_not_played_through() {
    let mut trial = party_of(2, Some(PilotName::EXPERT));
    trial.start(&pick("Bricks for two")).unwrap();
    trial.wait(millis(4000));
    let before = trial.contest(0).lane_of(0).at();
    trial.simulation.0.borrow_mut().host_stalled_until = trial.simulation.now() + millis(3000);
    trial.wait(millis(6000));
    let played = trial.contest(0).lane_of(0).at() - before;
    assert!((Ticks::millis(3000)..Ticks::millis(3600)).contains(&played), "{played:?}");
    let (_, moved) = trial.contest(0).presses();
    trial.wait(millis(5000));
    assert_eq!(trial.contest(0).presses().1, moved, "the clocks agree again");
}

#[test]
fn a_guest_whose_game_goes_astray_mends_it_from_the_hosts_recording() {
    let mut trial = party_of(2, Some(PilotName::EXPERT));
    trial.start(&Pick { limit: Ticks::seconds(10), ..pick("Bricks for two") }).unwrap();
    trial.wait(millis(3000));
    let game = trial.contest(1).pick.game();
    let stray = Stroke::of(Input::down(Control::Steer(Direction::Left)), false, game).unwrap();
    let tick = trial.contest(1).lane_of(0).at() + Ticks(60);
    trial.simulation.slip_to_guest(
        Device(1),
        encode_message(&ToGuest::News(vec![LaneNews {
            lane: LaneId(0),
            strokes: vec![(tick, stray)],
            confirmed: Ticks::ZERO,
            checksum: None,
        }])),
    );
    trial.wait_until(millis(20_000), Trial::is_over).unwrap();
    assert_eq!(trial.guest(1).mismatches(), 1);
    assert_eq!(trial.attendees[1].kept[0].inputs, trial.attendees[0].kept[0].inputs);
}
