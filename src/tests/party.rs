//! A party as one player sees it, among pilots on a simulated network.

use super::*;
use crate::core::{PilotName, Seed};
use crate::party::host::Tenure;
use crate::party::messages::Order;
use crate::party::simulation::Route;
use crate::party::trial::{Trial, millis};
use crate::party::{Guest, Parting, Pick};
use crate::runs::{Playback, RunKind};
use crate::scenes::Request;
use crate::store::Initials;

const NAMES: [&str; 7] = ["WMW", "ADA", "BO ", "CY ", "DEE", "EVE", "FOX"];

type Staging = fn(&mut AtParty) -> &mut AtParty;

pub const SCREENS: [(&str, Staging); 17] = [
    ("party-door", |it| it.tap("J")),
    ("party-joining", |it| {
        it.paste_link().visit.wait(300);
        it
    }),
    ("party-room-alone", |it| it.host()),
    ("party-room-full", |it| it.host().invite(7).race("Sprint race").tap("Esc Left")),
    ("party-room-guest", |it| it.invite(2).join()),
    ("party-room-locked", |it| it.host().invite(1).tap("L Right Right Right")),
    ("party-options", |it| it.host().tap("E Down Enter")),
    ("party-remove", |it| it.host().invite(7).tap("R")),
    ("party-initials", |it| it.host().tap("I Z")),
    ("party-lead-in", |it| it.host().invite(2).start("Duel")),
    ("party-duel", |it| it.host().invite(2).start("Duel").wait(3600)),
    ("party-pair", |it| it.invite(2).join().start("Bricks for two").wait(5000)),
    ("party-race", |it| it.host().invite(5).start("Parade race").wait(9000).tap("W").wait(600)),
    ("party-watching", |it| it.host().invite(2).start("Snake race").wait(3000).tap("W").wait(6000)),
    ("party-menu", |it| it.host().start("Brick race").wait(3000).tap("Esc")),
    ("party-results", |it| it.host().invite(7).race("Sprint race")),
    ("party-over", |it| {
        it.invite(1).join().trial.simulation.0.borrow_mut().room.close(Parting::HostQuit);
        it.wait(600)
    }),
];

pub struct AtParty {
    pub visit: Visit,
    trial: Trial,
}

impl AtParty {
    pub fn with(home: Home) -> Self {
        let trial = Trial::new(home.games, Tenure::HostsOwn, Seed(1));
        let device = trial.simulation.add_device(Route { delay: millis(150), ..Route::default() });
        Self {
            visit: Home {
                network: trial.simulation.network(device),
                platform: Platform::Desktop,
                ..home
            }
            .launch(""),
            trial,
        }
    }

    fn wait(&mut self, time: u32) -> &mut Self {
        for _ in 0..time.div_ceil(16) {
            self.trial.frame();
            self.visit.ticks(4).arcade.exchange(self.trial.simulation.now());
        }
        self
    }

    fn tap(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            self.visit.tap(key);
            self.wait(250);
        }
        self
    }

    #[track_caller]
    fn until(&mut self, title: &str) -> &mut Self {
        for _ in 0..3000 {
            if self.visit.title() == title {
                return self.wait(600);
            }
            self.wait(100);
        }
        panic!("{title} never came; on screen: {}", self.visit.screen());
    }

    fn host(&mut self) -> &mut Self {
        self.tap("J Enter").until("Party")
    }

    fn paste_link(&mut self) -> &mut Self {
        self.visit.arcade.paste(format!("Come along! {}", self.trial.simulation.link()));
        self
    }

    fn join(&mut self) -> &mut Self {
        self.paste_link().until("Party")
    }

    fn invite(&mut self, pilots: usize) -> &mut Self {
        for (place, name) in NAMES[..pilots].iter().enumerate() {
            let pilot = if place == 1 { PilotName::EXPERT } else { PilotName::FALLIBLE };
            self.trial.invite(Route::default(), Some(pilot));
            let letters = Vec::from_iter(name.chars()).try_into().unwrap();
            self.wait(50).pilot(place).rename(Initials(letters));
        }
        self.wait(300)
    }

    fn pilot(&mut self, place: usize) -> &mut Guest {
        &mut self.trial.attendees[place].guest
    }

    /// Whoever leads starts an event: the player by keys.
    fn start(&mut self, event: &str) -> &mut Self {
        let all = Pick::all(games::ALL);
        let place = all.iter().position(|pick| pick.event.name.to_string() == event).unwrap();
        match self.trial.attendees.iter_mut().find(|it| it.guest.leads()) {
            Some(leader) => leader.guest.start(&all[place]),
            None => drop(self.tap(&format!("{}Enter", "Right ".repeat(place)))),
        }
        self.wait(200)
    }

    /// The player crashes at once, and waits for the others.
    fn race(&mut self, event: &str) -> &mut Self {
        self.start(event).wait(3000).tap("W").until("Results")
    }

    fn recordings(&mut self) -> Vec<Recording> {
        self.visit.arcade.context().player.save_now();
        let home = &self.visit.home;
        let names = home.read("recordings/party-ledger.txt");
        names.lines().map(|name| home.recording(name).unwrap()).collect()
    }
}

#[test]
fn the_desktop_says_that_it_opens_a_port_and_then_shows_the_link() {
    let mut party = AtParty::with(Home::new());
    party.tap("J").visit.shows("opens a port");
    party.tap("Enter").until("Party").visit.shows("party.test:7777/|#k7m2-x9q4t-w3bde");
    party.invite(2).tap("C").visit.shows("|P1|You lead|WMW|ADA|");
    let link = party.trial.simulation.link().to_string();
    assert_eq!(party.visit.arcade.take_requests(), [Request::Copy(link)]);

    party.tap("Esc").visit.shows("ends it for everyone");
    party.tap("X").visit.is_titled("Pixel Carnival");
    assert_eq!(party.pilot(0).farewell(), Some(&Parting::HostQuit.cause()));
}

#[test]
fn a_static_site_explains_how_to_host_and_sends_a_link_to_its_own_page() {
    let mut visit = Home::in_a_browser().launch("");
    visit.tap("J").shows("carnival host --lan").tap("Enter");
    let link = "http://party.test:7777/#k7m2-x9q4t-w3bde";
    visit.arcade.paste(link.into());
    assert_eq!(visit.arcade.take_requests(), [Request::Visit(link.into())]);
}

#[test]
fn an_event_is_kept_as_a_recording_and_touches_no_score_or_suspended_run() {
    let home = Home::new().launch("play sprint --seed 1").tap("D").wait(300).close();
    let suspended = std::fs::read(home.path("recordings/suspended-sprint.rec")).unwrap();
    let mut party = AtParty::with(home.clone());
    party.host().invite(2).race("Sprint race").visit.shows("ADA WINS!");
    let kept = party.recordings();
    let outcomes = Vec::from_iter(kept.iter().map(|run| run.result.summary.outcome.slug()));
    assert_eq!(outcomes, ["lost", "won"]);
    assert!(kept.iter().all(|run| run.kind == RunKind::Party && Playback::finish(run).is_ok()));
    assert_eq!(std::fs::read(home.path("recordings/suspended-sprint.rec")).unwrap(), suspended);
    assert_eq!(home.scores(), [""; 0]);

    party.tap("Enter").visit.is_titled("Sprint");
}

#[test]
fn what_was_played_is_kept_however_the_player_goes() {
    let ways: [Staging; 3] = [
        |it| it.tap("Esc Up Enter X"),
        |it| {
            it.visit.close();
            it
        },
        |it| {
            it.trial.simulation.0.borrow_mut().room.close(Parting::HostQuit);
            it.wait(300).visit.shows("The host has ended the party.").shows("kept as a recording");
            it
        },
    ];
    for leave in ways {
        let mut party = AtParty::with(Home::new());
        let kept = leave(party.invite(1).join().start("Duel").wait(5000)).recordings();
        assert!(kept.len() == 1 && kept[0].total_ticks > Ticks::seconds(3));
        Playback::finish(&kept[0]).unwrap();
    }
}

#[test]
fn a_menu_hands_the_seat_to_a_pilot_and_a_press_takes_it_back() {
    let mut party = AtParty::with(Home::new());
    party.invite(1).join().start("Duel").wait(1500).visit.shows("You are Stripes").lacks("pilot");
    party.tap("Esc").visit.shows("a pilot steers for you");
    party.tap("Esc").visit.shows("Steer to take over");
    party.tap("Up").visit.lacks("pilot");
}

#[test]
fn a_guest_is_told_of_a_dropped_line_and_comes_back_by_itself() {
    let mut party = AtParty::with(Home::new());
    party.invite(1).join().start("Bricks for two").wait(3000);
    party.trial.simulation.cut(crate::party::simulation::Device(0), false);
    party.wait(2000).visit.shows("No word from the host");
    party.wait(3000).visit.lacks("No word").is_titled("Brick Carnival").shows("|You|");
}

#[test]
fn a_start_comes_through_any_menu_and_a_dropped_file_does_not_end_the_party() {
    let mut party = AtParty::with(Home::new());
    party.invite(1).join().visit.drop_file("anything.rec").shows("Leave the party");
    party.paste_link().tap("O").visit.is_titled("Settings");
    party.start("Snake race").visit.is_titled("Snake");
    party.pilot(0).order(Order::Stop);
    party.until("Results").visit.shows("STOPPED");
}

#[test]
fn initials_reach_the_room_and_are_offered_at_the_next_party() {
    let mut party = AtParty::with(Home::new());
    party.invite(1).join().tap("I K A Y Enter");
    assert_eq!(party.pilot(0).roster.members[1].name, Initials(['K', 'A', 'Y']));
    AtParty::with(party.visit.close()).join().visit.shows("|KAY|");
}
