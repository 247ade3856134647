//! Who steers which seat, when pads and sets of keys mix. It lasts from a lobby through its rematches.

use crate::core::Seat;
use crate::keys::{Controller, KeySet, PadId};

#[derive(Default)]
pub struct Seating {
    pub connected: Vec<PadId>,
    /// The seats that have been taken by a press. A lost pad keeps its claim, and may come back to it.
    claims: Vec<(Seat, Controller)>,
}

impl Seating {
    /// Clears every claim. Whoever works the menus has the first seat.
    pub fn begin_with(&mut self, first: Option<Controller>) {
        self.claims = Vec::from_iter(first.map(|controller| (Seat::FIRST, controller)));
    }

    pub fn claim(&mut self, seat: Seat, controller: Controller) {
        self.claims.retain(|&(taken, holder)| taken != seat && holder != controller);
        self.claims.push((seat, controller));
    }

    /// Whether a controller has taken a seat, even one that a computer has since been given.
    pub fn has_claim(&self, controller: Controller) -> bool {
        self.claims.iter().any(|&(_, holder)| holder == controller)
    }

    /// What has claimed a seat, if it is still there.
    pub fn holder_of(&self, seat: Seat) -> Option<Controller> {
        let &(_, holder) = self.claims.iter().find(|&&(taken, _)| taken == seat)?;
        match holder {
            Controller::Pad(pad) if !self.connected.contains(&pad) => None,
            _ => Some(holder),
        }
    }

    pub fn has_lost_its_pad(&self, seat: Seat) -> bool {
        self.claims.iter().any(|&(taken, _)| taken == seat) && self.holder_of(seat).is_none()
    }

    /// What steers each of the people's seats. Those that nothing holds get the spare sets of keys, in order.
    pub fn controllers(&self, people: &[Seat]) -> Vec<(Seat, Controller)> {
        let mut all = Vec::new();
        for &seat in people {
            all.extend(self.holder_of(seat).map(|holder| (seat, holder)));
        }
        // A seat that has lost its pad comes last, so that nobody else's keys change.
        for has_lost_its_pad in [false, true] {
            for &seat in people {
                if self.holder_of(seat).is_none() && self.has_lost_its_pad(seat) == has_lost_its_pad
                {
                    let mut sets = (0..).map(KeySet).map(Controller::Keys);
                    let spare = sets.find(|&keys| all.iter().all(|&(_, used)| used != keys));
                    all.extend(spare.map(|keys| (seat, keys)));
                }
            }
        }
        all
    }
}
