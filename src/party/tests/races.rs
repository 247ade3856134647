use super::*;
use crate::core::Ticks;
use crate::party::messages::Closure;

fn time_of(trial: &mut Trial, guest: usize, entrant: usize) -> Ticks {
    trial.contest(guest).lane_of(entrant).engine().summary().time
}

#[test]
fn the_best_run_wins_and_everyone_keeps_it_beside_their_own() {
    let mut trial = party_of(1, None);
    trial.invite(FAR, Some(PilotName::EXPERT));
    trial.start(&pick("Sprint race")).unwrap();
    trial.wait(millis(3500));
    trial.steer(0, Direction::Up);
    trial.play_out();
    assert_eq!(
        (trial.contest(0).verdict().unwrap().closure, trial.tally()),
        (Closure::PlayedOut, "P1 0, P2 1".into())
    );
    let kept =
        |place: usize| {
            let runs = trial.attendees[place].kept.iter();
            Vec::from_iter(runs.map(|run| {
                format!("{} {}", run.initials.unwrap(), run.result.summary.outcome.slug())
            }))
        };
    assert_eq!([kept(0), kept(1)], [vec!["P1 lost", "P2 won"], vec!["P2 won"]]);
}

#[test]
fn equal_runs_share_the_win_at_the_time_limit_and_one_who_never_set_off_is_last() {
    let mut trial = party_of(2, Some(PilotName::EXPERT));
    trial.invite(FAR, None);
    trial.start(&Pick { limit: Ticks::seconds(8), ..pick("Snake race") }).unwrap();
    trial.play_out();
    let places = Vec::from_iter(trial.contest(2).standings().iter().map(|it| it.place));
    assert_eq!((places, trial.tally()), (vec![1, 1, 3], "P1 1, P2 1, P3 0".into()));
    assert_eq!(trial.contest(0).verdict().unwrap().closure, Closure::TimeUp);
    assert_eq!(trial.attendees[0].kept[0].total_ticks, Ticks::seconds(8));
}

#[test]
fn time_away_from_a_race_does_not_win_a_tie() {
    let mut trial = party_of(2, Some(PilotName::EXPERT));
    trial.start(&pick("Snake race")).unwrap();
    let has_set_off = |trial: &Trial| {
        let contest = trial.attendees[1].guest.contest.as_ref().unwrap();
        contest.lane_of(1).engine().summary().time > Ticks::ZERO
    };
    trial.wait_until(millis(5000), has_set_off).unwrap();
    trial.contest(1).step_away();
    trial.wait(millis(200));
    let standings = trial.contest(0).standings();
    let [first, second] = [0, 1].map(|place| &standings[place].result.summary);
    assert!(first.score == second.score && first.time > second.time);
    assert_eq!(standings[1].place, 1);
}

#[test]
fn a_racer_plays_on_with_no_line_and_loses_nothing_by_it() {
    let mut trial = party_of(2, Some(PilotName::EXPERT));
    trial.start(&Pick { limit: Ticks::seconds(25), ..pick("Brick race") }).unwrap();
    trial.wait(millis(6000));
    trial.simulation.0.borrow_mut().routes[1].down_until = trial.simulation.now() + millis(10_000);
    trial.simulation.cut(trial.attendees[1].device, false);
    trial.play_out();
    assert_eq!(trial.tally(), "P1 1, P2 1");
}

#[test]
fn a_racer_who_reloads_or_looks_away_goes_on_from_there_after_a_count() {
    let mut trial = party_of(2, Some(PilotName::EXPERT));
    trial.start(&pick("Snake race")).unwrap();
    trial.wait(millis(8000));
    let before = time_of(&mut trial, 1, 1);
    trial.reload(1);
    trial.wait(millis(400));
    assert!(trial.contest(1).is_playing() && trial.contest(1).countdown() > Ticks::millis(800));
    assert!(before - time_of(&mut trial, 1, 1) < Ticks::millis(120));

    trial.wait(millis(3000));
    trial.contest(1).step_away();
    let paused_at = time_of(&mut trial, 1, 1);
    trial.wait(millis(5000));
    assert!(paused_at > before && trial.contest(1).is_paused());
    assert_eq!([time_of(&mut trial, 0, 1), time_of(&mut trial, 1, 1)], [paused_at; 2]);
    trial.steer(1, Direction::Up);
    trial.wait(millis(1000));
    assert_eq!(time_of(&mut trial, 1, 1), paused_at);
    trial.wait(millis(1000));
    assert!(time_of(&mut trial, 1, 1) > paused_at);
}

#[test]
fn a_page_that_is_reloaded_onto_a_bad_line_dials_until_it_is_back() {
    let mut trial = party_of(2, Some(PilotName::EXPERT));
    trial.start(&pick("Snake race")).unwrap();
    trial.wait(millis(5000));
    let until = trial.simulation.now() + millis(14_000);
    trial.simulation.0.borrow_mut().routes[1].stalled_until = until;
    trial.reload(1);
    trial.wait(millis(16_000));
    assert!(trial.contest(1).is_playing());
}

#[test]
fn a_long_wait_in_a_race_is_not_cut_from_its_recording() {
    let mut trial = party_of(2, None);
    trial.start(&pick("Snake race")).unwrap();
    trial.wait(millis(100_000));
    trial.steer(0, Direction::Up);
    trial.play_out();
    assert_eq!(trial.tally(), "P1 1, P2 0");
}
