use std::time::Duration;

use crate::party::host::{Caller, Door, Tenure, Turnstile};
use crate::party::limits::{LINES_PER_ADDRESS, MOST_ROOMS, ROOMS_PER_ADDRESS};
use crate::party::{Invitation, Parting};

fn at(address: &str) -> Caller {
    Caller::at(address.parse().unwrap())
}

fn knock(
    door: &mut Door<Tenure>,
    from: &str,
    to: Invitation,
    opens: bool,
) -> Result<Tenure, Parting> {
    door.knock(at(from), (to, opens), Duration::ZERO, |tenure| tenure)
}

#[test]
fn a_guesser_gets_a_try_a_second_and_slows_nobody_else() {
    let own = Invitation::random();
    let (mut door, mut now, mut tries) = (Door::new(own, false), Duration::ZERO, 0);
    while now < Duration::from_secs(100) {
        let guess = Invitation { room: own.room, ..Invitation::random() };
        // One household has a whole network of IPv6 addresses.
        let caller = at(&format!("2001:db8::{tries:x}"));
        assert_eq!(door.knock(caller, (guess, false), now, |_| ()), Err(Parting::WrongLink));
        (now, tries) = (now + door.wait_for(caller, now), tries + 1);
    }
    assert_eq!(tries, 105);
    assert_eq!(door.wait_for(at("203.0.113.9"), now), Duration::ZERO);
}

#[test]
fn only_an_open_host_opens_rooms_for_visitors() {
    let (own, other) = (Invitation::random(), Invitation::random());
    let (mut closed, mut open) = (Door::new(own, false), Door::new(own, true));
    assert_eq!(knock(&mut closed, "203.0.113.9", own, false), Ok(Tenure::HostsOwn));
    assert_eq!(knock(&mut closed, "203.0.113.9", other, true), Err(Parting::NotOpen));
    assert_eq!(
        knock(&mut closed, "203.0.113.9", other.made_standing(), false),
        Err(Parting::WrongLink)
    );
    assert_eq!(knock(&mut open, "203.0.113.9", other, false), Err(Parting::WrongLink));
    assert_eq!(knock(&mut open, "203.0.113.9", other, true), Ok(Tenure::Visitors));
    assert_eq!(knock(&mut open, "203.0.113.8", other, false), Ok(Tenure::Visitors));
    assert_eq!(knock(&mut open, "203.0.113.8", other.made_standing(), false), Ok(Tenure::Visitors));
    open.forget(other);
    assert_eq!(knock(&mut open, "203.0.113.8", other, false), Err(Parting::WrongLink));
}

#[test]
fn rooms_and_lines_are_limited_for_each_address_and_in_all() {
    let own = Invitation::random();
    let mut door = Door::new(own, true);
    let mut opened_by = |from| {
        (0..2 * MOST_ROOMS)
            .filter(|_| knock(&mut door, from, Invitation::random(), true).is_ok())
            .count()
    };
    assert_eq!(opened_by("203.0.113.9"), ROOMS_PER_ADDRESS);
    assert_eq!(opened_by("127.0.0.1"), MOST_ROOMS - ROOMS_PER_ADDRESS);
    assert_eq!(knock(&mut door, "203.0.113.8", own, false), Ok(Tenure::HostsOwn));
    for (from, parting) in [("203.0.113.9", Parting::TooManyRooms), ("203.0.113.8", Parting::Busy)]
    {
        assert_eq!(knock(&mut door, from, Invitation::random(), true), Err(parting));
    }

    let (mut lines, caller) = (Turnstile::default(), at("203.0.113.9"));
    let entered = Vec::from_iter(
        (0..200).map_while(|_| lines.enter(caller).then(|| lines.is_within_limits(caller))),
    );
    assert_eq!(entered.iter().filter(|&&is_within| is_within).count(), LINES_PER_ADDRESS);
    assert!(entered.len() < 2 * LINES_PER_ADDRESS && lines.enter(at("203.0.113.8")));
    lines.leave(caller);
    assert!(lines.enter(caller));
}
