use proptest::prelude::*;

use super::*;
use crate::core::{Seat, Ticks};
use crate::party::lane::Lane;
use crate::party::messages::{Begin, Hello, Millis, Order, Role, Stroke, ToGuest, ToHost, Token};
use crate::party::simulation::Device;
use crate::party::{Invitation, Parting};
use crate::runs::RunPlan;
use crate::store::{Initials, MOST_MESSAGE_BYTES, encode_message};
use crate::testing::seeded;

/// Three pilots in the middle of an event.
fn under_way(event: &str) -> Trial {
    let mut trial = party_of(3, Some(PilotName::FALLIBLE));
    trial.start(&Pick { limit: Ticks::seconds(5), ..pick(event) }).unwrap();
    trial.wait(millis(3500));
    trial
}

fn play(trial: &mut Trial, seat: u8, tick: Ticks, count: usize) -> Vec<u8> {
    let contest = trial.contest(2);
    let input = Input { seat: Seat(seat), ..Input::down(Control::Steer(Direction::Left)) };
    let strokes = vec![(tick, Stroke::of(input, true, contest.pick.game()).unwrap()); count];
    encode_message(&ToHost::Play { contest: contest.id(), strokes, reached: tick })
}

#[test]
fn a_bad_message_closes_its_senders_line_with_the_cause_and_the_others_play_on() {
    type Mischief = fn(&mut Trial) -> Vec<Vec<u8>>;
    let cases: [(&str, Mischief, Parting); 10] = [
        ("Duel", |_| vec![vec![0xff; 9]], Parting::Garbled),
        ("Duel", |_| vec![vec![]], Parting::Garbled),
        ("Duel", |_| vec![vec![0; MOST_MESSAGE_BYTES + 1]], Parting::Garbled),
        (
            "Duel",
            |_| vec![encode_message(&ToHost::Rename(Initials(['\x1b'; 3])))],
            Parting::Garbled,
        ),
        ("Duel", |_| vec![encode_message(&ToHost::Ping(Millis(0))); 1300], Parting::TooMany),
        ("Duel", |_| vec![encode_message(&ToHost::Order(Order::Stop)); 210], Parting::TooMany),
        ("Duel", |it| vec![play(it, 2, Ticks(560), 600)], Parting::TooMany),
        ("Duel", |it| vec![play(it, 0, Ticks(560), 1)], Parting::NotYourSeat),
        ("Bricks for two", |it| vec![play(it, 0, Ticks(560), 1)], Parting::NotYourSeat),
        ("Snake race", |it| vec![play(it, 0, Ticks(1), 1)], Parting::Garbled),
    ];
    for (event, mischief, parting) in cases {
        let mut trial = under_way(event);
        for bytes in mischief(&mut trial) {
            trial.simulation.slip_to_host(Device(2), bytes);
        }
        trial.wait(millis(500));
        assert_eq!(trial.farewell(2), parting.cause().to_string(), "{event}");
        assert!(!trial.attendees.pop().unwrap().kept.is_empty());
        trial.play_out();
    }
}

#[test]
fn no_stroke_reaches_far_into_the_past_or_the_future() {
    let mut trial = under_way("Duel");
    let now = trial.contest(0).lane_of(0).at();
    for tick in [Ticks::ZERO, Ticks(u32::MAX)] {
        let bytes = play(&mut trial, 2, tick, 40);
        trial.simulation.slip_to_host(Device(2), bytes);
    }
    trial.attendees.pop();
    trial.play_out();
    let inputs = &trial.attendees[0].kept[0].inputs;
    let bursts = Vec::from_iter(inputs.chunk_by(|a, b| a.0 == b.0).filter(|it| it.len() >= 40));
    assert_eq!(bursts.len(), 2);
    assert!(bursts.iter().all(|burst| (now..now + Ticks::millis(650)).contains(&burst[0].0)));
}

#[test]
fn a_stroke_that_very_many_have_overtaken_is_refused() {
    let pick = pick("Duel");
    let mut lane = Lane::new(&RunPlan { seed: Some(Seed(1)), ..pick.plan.clone() });
    let left = Stroke::of(Input::down(Control::Steer(Direction::Left)), true, pick.game()).unwrap();
    assert!((0..4_000).all(|_| lane.settle(Ticks(9), left)));
    assert!(lane.settle(Ticks(5), left) && !lane.settle(Ticks(4), left));
}

#[test]
fn a_contest_that_begins_again_with_other_entrants_is_followed_afresh() {
    let mut trial = under_way("Snake race");
    let watched = trial.contest(2);
    let begin = Begin {
        id: watched.id(),
        pick: watched.pick.to_sent().unwrap(),
        entrants: vec![watched.entrants[2]],
        host_time: Millis(0),
    };
    trial.simulation.slip_to_guest(Device(2), encode_message(&ToGuest::Begin(begin)));
    trial.wait(millis(500));
    assert!(trial.guest(2).farewell().is_some() && !trial.attendees[2].kept.is_empty());
}

#[test]
fn another_version_is_told_which_side_to_update() {
    let Invitation { secret, .. } = Invitation::random();
    let hello = Hello { secret, token: Token(1), name: None, role: Role::Person, opens: false };
    let own = hello.encode(games::ALL);
    assert_eq!(Hello::decode(&own, games::ALL), Ok(hello));
    // The protocol's low byte, and then that of the rules.
    for place in [5, 9] {
        for (change, parting) in [(-1, Parting::GuestIsOlder), (1, Parting::HostIsOlder)] {
            let mut other = own[..12].to_vec();
            other[place] = other[place].wrapping_add_signed(change);
            assert_eq!(Hello::decode(&other, games::ALL), Err(parting));
        }
    }
    assert_eq!(Hello::decode(b"GET / HTTP/1.1", games::ALL), Err(Parting::Garbled));
}

#[test]
fn every_cause_fits_a_close_frame() {
    let partings = Vec::from_iter((0..=u16::MAX).filter_map(Parting::of_code));
    assert_eq!(partings.len(), usize::from(Parting::TooManyRooms.code() - 3999));
    assert!(partings.iter().all(|parting| parting.cause().to_string().len() <= 123));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_change_to_what_is_said_makes_a_host_or_a_guest_panic(
        which in any::<prop::sample::Index>(),
        changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..6),
    ) {
        static SEEDS: std::sync::OnceLock<Vec<Vec<u8>>> = std::sync::OnceLock::new();
        let mut input = which.get(SEEDS.get_or_init(crate::fuzzing::party_seeds)).clone();
        for (place, byte) in changes {
            *place.get_mut(&mut input[2..]) = byte;
        }
        crate::fuzzing::read_anything(&input);
    }
}
