use super::*;
use crate::core::{Course, Order as LevelOrder};
use crate::party::messages::{Order, Refusal, Role};
use crate::party::{Invitation, Manner, Parting};
use crate::store::Initials;
use crate::testing::set_in;

fn cause(parting: Parting) -> String {
    parting.cause().to_string()
}

#[test]
fn a_ninth_guest_is_told_that_the_room_is_full_until_one_has_long_been_away() {
    let mut trial = party_of(9, None);
    assert_eq!(trial.farewell(8), cause(Parting::Full));
    trial.attendees[3].asleep_until = millis(1_000_000);
    trial.wait(millis(61_000));
    trial.reload(8);
    trial.wait(millis(500));
    assert_eq!(trial.tally(), "P1 0, P2 0, P3 0, P5 0, P6 0, P7 0, P8 0, P4 0");
}

#[test]
fn a_wrong_link_gets_nobody_in() {
    let mut trial = party_of(1, None);
    trial.invite(FAR, None).link.invitation.secret = Invitation::random().secret;
    trial.invite(FAR, None).link.invitation.room = Invitation::random().room;
    trial.wait(millis(500));
    assert_eq!([trial.farewell(1), trial.farewell(2)], [0; 2].map(|_| cause(Parting::WrongLink)));
    assert_eq!(trial.tally(), "P1 0");
}

#[test]
fn a_locked_room_takes_back_its_own_and_not_one_who_was_removed() {
    let mut trial = party_of(3, None);
    let pest = trial.guest(2).own_card().unwrap().id;
    trial.guest(1).order(Order::Remove(pest));
    trial.wait(millis(300));
    assert_eq!(trial.guest(1).take_remarks()[0].to_string(), "Only the leader can do that.");
    trial.guest(0).order(Order::Remove(pest));
    trial.guest(1).rename(Initials(['Z', 'O', 'Ë']));
    trial.wait(millis(300));
    assert_eq!(trial.farewell(2), cause(Parting::Removed));
    trial.reload(1);
    trial.reload(2);
    trial.wait(millis(500));
    assert_eq!((trial.farewell(2), trial.tally()), (cause(Parting::Locked), "P1 0, ZOË 0".into()));
}

#[test]
fn the_lead_passes_on_while_its_holder_is_away_and_for_good_when_they_leave() {
    let mut trial = party_of(2, None);
    trial.attendees[0].asleep_until = trial.simulation.now() + millis(30_000);
    trial.wait(millis(9_000));
    assert!(!trial.guest(1).leads());
    trial.wait(millis(10_000));
    assert!(trial.guest(1).leads());
    let absent = trial.guest(0).own_card().unwrap().id;
    trial.guest(1).order(Order::Remove(absent));
    trial.wait(millis(13_000));
    assert_eq!(trial.guest(1).take_remarks().last(), Some(&Refusal::CameFirst.cause()));
    assert!(trial.guest(0).leads() && !trial.guest(0).is_cut_off());
    trial.guest(0).leave();
    trial.wait(millis(300));
    assert!(trial.guest(1).leads() && trial.guest(1).roster.members.len() == 1);
}

#[test]
fn a_pilot_leads_only_if_asked_to_and_never_in_the_place_of_one_who_has_begun_to() {
    let mut trial = party_of(0, None);
    let mut arrive = |role| {
        trial.invite(FAR, None);
        let place = trial.attendees.len() - 1;
        trial.attendees[place].manner = Manner { role, ..trial.attendees[place].manner };
        trial.reload(place);
        trial.wait(millis(400));
        trial.guests().position(Guest::leads)
    };
    let leaders =
        [Role::Pilot, Role::Person, Role::LeadingPilot, Role::LeadingPilot].map(&mut arrive);
    assert_eq!(leaders, [None, Some(1), Some(2), Some(2)]);
}

#[test]
fn a_second_window_with_the_same_pass_takes_the_seat_and_the_first_is_told() {
    let mut trial = party_of(2, None);
    trial.invite(FAR, None);
    trial.attendees[2].device = trial.attendees[1].device;
    trial.reload(2);
    trial.wait(millis(500));
    assert_eq!(
        (trial.farewell(1), trial.tally()),
        (cause(Parting::Displaced), "P1 0, P2 0".into())
    );
}

#[test]
fn a_host_that_quits_or_vanishes_leaves_everyone_what_was_played() {
    for is_sudden in [false, true] {
        let mut trial = party_of(2, Some(PilotName::EXPERT));
        trial.start(&pick("Bricks for two")).unwrap();
        trial.wait(millis(6_200));
        if is_sudden {
            trial.simulation.0.borrow_mut().host_stalled_until = millis(1_000_000);
        } else {
            trial.simulation.0.borrow_mut().room.close(Parting::HostQuit);
        }
        trial.wait(millis(2_000));
        assert_eq!(trial.guest(1).is_cut_off(), is_sudden);
        trial.wait(millis(75_000));
        let told = if is_sudden {
            "The host has not answered for a minute.".into()
        } else {
            cause(Parting::HostQuit)
        };
        assert_eq!(trial.farewell(1), told);
        let [kept] = &trial.attendees[1].kept[..] else { panic!("one recording is kept") };
        assert!((4..=5).contains(&kept.total_ticks.whole_seconds()), "{:?}", kept.total_ticks);
        crate::runs::Playback::finish(kept).unwrap();
    }
}

#[test]
fn a_players_own_levels_are_played_in_the_hosts_room_and_not_in_a_visitors() {
    let text = std::fs::read_to_string(crate::testing::in_project("assets/levels/carnival.toml"));
    let mut own = pick("Brick race");
    own.plan.setup.course = Some(Course::new(set_in(&text.unwrap()), LevelOrder::InTurn));
    for (tenure, is_played) in [(Tenure::HostsOwn, true), (Tenure::Visitors, false)] {
        let mut trial = Trial::new(games::ALL, tenure, Seed(1));
        trial.invite(FAR, None);
        assert_eq!(trial.start(&own).is_ok(), is_played);
        assert_eq!(trial.guest(0).take_remarks().is_empty(), is_played);
    }
}

#[test]
fn levels_that_would_take_long_to_check_are_refused_unread() {
    let mut sent = pick("Brick race").to_sent().unwrap();
    let levels = &mut sent.run.course.as_mut().unwrap().levels;
    let cells = usize::from(levels[0].size.0) * usize::from(levels[0].size.1);
    *levels = vec![levels[0].clone(); 50_000 / cells];
    assert!(Pick::from_sent(sent.clone(), games::ALL).is_some());
    let levels = &mut sent.run.course.as_mut().unwrap().levels;
    levels.push(levels[0].clone());
    assert!(Pick::from_sent(sent, games::ALL).is_none());
}

#[test]
fn every_built_in_set_fits_a_message_and_a_visitors_room() {
    for pick in Pick::all(games::ALL) {
        for set in pick.game().levels.iter().flat_map(|it| it.listed.iter().chain([&it.standard])) {
            let mut pick = pick.clone();
            pick.plan.setup.course = Some(set.course());
            let back = Pick::from_sent(pick.to_sent().unwrap(), games::ALL).unwrap();
            assert!(back.is_built_in() && back.plan == pick.plan, "{}", set.id);
        }
    }
}

#[test]
fn a_visitors_room_closes_when_nothing_is_played() {
    let mut trial = Trial::new(games::ALL, Tenure::Visitors, Seed(1));
    trial.invite(FAR, None);
    trial
        .wait_until(millis(7_201_000), |it| it.guests().all(|it| it.farewell().is_some()))
        .unwrap();
    assert_eq!(trial.farewell(0), cause(Parting::RoomIdle));
    assert!(
        trial.simulation.now() > millis(7_200_000) && trial.simulation.0.borrow().room.is_empty()
    );
}
