//! Whole parties on a simulated network.

mod bad_input;
mod boards;
mod door;
mod links;
mod races;
mod rooms;

use super::host::Tenure;
use super::simulation::Route;
use super::trial::{Trial, millis, unlucky_party};
use super::{Following, Guest, Pick};
use crate::core::{Control, Direction, Input, PilotName, Seed};
use crate::games;

const FAR: Route = Route {
    delay: std::time::Duration::from_millis(150),
    jitter: std::time::Duration::from_millis(30),
    stalled_until: std::time::Duration::ZERO,
    down_until: std::time::Duration::ZERO,
};

/// So many guests, who have come one after another from 150 ms away.
fn party_of(guests: usize, pilot: Option<PilotName>) -> Trial {
    let mut trial = Trial::new(games::ALL, Tenure::HostsOwn, Seed(1));
    for _ in 0..guests {
        trial.invite(FAR, pilot);
        trial.wait(millis(300));
    }
    trial
}

/// An event by its name, on a set seed.
fn pick(name: &str) -> Pick {
    let mut all = Pick::all(games::ALL).into_iter();
    let mut pick = all.find(|pick| pick.event.name.to_string() == name).unwrap();
    pick.plan.seed = Some(Seed(7));
    pick
}

impl Trial {
    fn guest(&mut self, place: usize) -> &mut Guest {
        &mut self.attendees[place].guest
    }

    fn contest(&mut self, place: usize) -> &mut Following {
        self.guest(place).contest.as_mut().unwrap()
    }

    fn steer(&mut self, place: usize, way: Direction) {
        for input in [Input::down(Control::Steer(way)), Input::up(Control::Steer(way))] {
            self.contest(place).press(input);
        }
    }

    fn farewell(&mut self, place: usize) -> String {
        self.guest(place).farewell().map(ToString::to_string).unwrap_or_default()
    }

    #[track_caller]
    fn play_out(&mut self) {
        self.wait_until(millis(900_000), Self::is_over).unwrap();
        self.check_agreement().unwrap();
    }

    /// The room as the first guest sees it, such as `P1 2, P2 0 away`.
    fn tally(&self) -> String {
        let cards = self.attendees[0].guest.roster.members.iter();
        let line = |card: &super::messages::MemberCard| {
            format!("{} {}{}", card.name, card.wins, if card.is_away { " away" } else { "" })
        };
        Vec::from_iter(cards.map(line)).join(", ")
    }
}

#[test]
fn every_event_ends_the_same_for_all_through_stalls_drops_and_reloads() {
    for seed in 0..36 {
        unlucky_party(games::ALL, Seed(seed)).unwrap_or_else(|error| panic!("{seed}: {error:#}"));
    }
}

#[test]
fn every_games_seats_and_controls_fit_a_stroke() {
    for game in games::ALL.iter() {
        for control in game.all_controls().filter(|it| !matches!(it, Control::Change(_))) {
            for seat in (0..game.controls.seats).map(crate::core::Seat) {
                for input in Input::tap(seat, control) {
                    let stroke = super::messages::Stroke::of(input, true, game).unwrap();
                    assert_eq!((stroke.input(game), stroke.is_by_hand()), (Some(input), true));
                }
            }
        }
    }
}
