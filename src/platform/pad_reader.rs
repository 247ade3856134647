//! Turns what a platform reports of its pads into presses: a stick becomes one direction at a time.

use crate::core::Direction;
use crate::keys::{PadButton, PadChange, PadEvent, PadId, PadStyle};
use crate::main_loop::Incoming;

/// In percent of a stick's travel. It lets go nearer the middle than it takes hold, so that a tremble does neither.
const PUSHED: i32 = 50;
const DEAD_ZONE: i32 = 35;
/// A held stick turns only once it leans this many percent as far the other way, which is 11 degrees past a diagonal.
const TURNS_AT: i32 = 150;

/// The number by which a platform knows a pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeviceId(pub u32);

struct Pad {
    device: DeviceId,
    id: PadId,
    style: PadStyle,
    buttons: Vec<PadButton>,
    leaning: Option<Direction>,
}

impl Pad {
    fn is_down(&self, button: PadButton) -> bool {
        self.buttons.contains(&button) || self.leaning.map(PadButton::Way) == Some(button)
    }

    fn event(&self, change: PadChange) -> Incoming {
        Incoming::Pad(PadEvent { pad: self.id, style: self.style, change })
    }
}

#[derive(Default)]
pub struct PadReader {
    pads: Vec<Pad>,
    /// What has happened since the platform last took it.
    pub incoming: Vec<Incoming>,
}

impl PadReader {
    /// A pad that is known already stays as it is.
    pub fn connect(&mut self, device: DeviceId, style: PadStyle) {
        if self.pads.iter().any(|pad| pad.device == device) {
            return;
        }
        let mut id = PadId(0);
        while self.device_of(id).is_some() {
            id.0 += 1;
        }
        let pad = Pad { device, id, style, buttons: Vec::new(), leaning: None };
        self.incoming.push(pad.event(PadChange::Connected));
        self.pads.push(pad);
    }

    pub fn disconnect(&mut self, device: DeviceId) {
        for pad in self.pads.extract_if(.., |pad| pad.device == device) {
            self.incoming.push(pad.event(PadChange::Lost));
        }
    }

    pub fn device_of(&self, id: PadId) -> Option<DeviceId> {
        self.pads.iter().find(|pad| pad.id == id).map(|pad| pad.device)
    }

    pub fn set_button(&mut self, device: DeviceId, button: PadButton, is_down: bool) {
        self.change(device, &[button], |pad| {
            pad.buttons.retain(|&other| other != button);
            pad.buttons.extend(is_down.then_some(button));
        });
    }

    /// Takes the left stick's place, in percent of its travel to the right and down.
    pub fn set_stick(&mut self, device: DeviceId, x: i32, y: i32) {
        let ways = Direction::ALL.map(PadButton::Way);
        self.change(device, &ways, |pad| pad.leaning = lean(pad.leaning, x, y));
    }

    /// Changes a pad, and reports which of these buttons that has pressed or let go.
    fn change(&mut self, device: DeviceId, buttons: &[PadButton], act: impl FnOnce(&mut Pad)) {
        let Some(pad) = self.pads.iter_mut().find(|pad| pad.device == device) else { return };
        let before = Vec::from_iter(buttons.iter().map(|&button| (button, pad.is_down(button))));
        act(pad);
        for (button, was_down) in before {
            match (was_down, pad.is_down(button)) {
                (false, true) => self.incoming.push(pad.event(PadChange::Down(button))),
                (true, false) => self.incoming.push(pad.event(PadChange::Up(button))),
                _ => {}
            }
        }
    }
}

/// The way that a stick is pushed, given the way that it was.
fn lean(before: Option<Direction>, x: i32, y: i32) -> Option<Direction> {
    let toward = |way: Direction| way.delta().0 * x + way.delta().1 * y;
    let least = if before.is_some() { DEAD_ZONE } else { PUSHED };
    if x * x + y * y < least * least {
        return None;
    }
    let furthest = Direction::ALL.into_iter().max_by_key(|&way| toward(way))?;
    match before {
        Some(way) if 100 * toward(furthest) < TURNS_AT * toward(way) => before,
        _ => Some(furthest),
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use Direction::*;
    use PadChange::{Connected, Lost};

    pub fn changes(incoming: &mut Vec<Incoming>) -> Vec<(usize, PadChange)> {
        let change = |it| match it {
            Incoming::Pad(event) => (event.pad.0, event.change),
            _ => panic!("it is not a pad's"),
        };
        incoming.drain(..).map(change).collect()
    }

    /// The presses that a stick makes along a path.
    fn presses(path: impl IntoIterator<Item = (i32, i32)>) -> Vec<Direction> {
        let mut reader = PadReader::default();
        reader.connect(DeviceId(7), PadStyle::Xbox);
        for (x, y) in path {
            reader.set_stick(DeviceId(7), x, y);
        }
        let pressed = |(_, change)| match change {
            PadChange::Down(PadButton::Way(way)) => Some(way),
            _ => None,
        };
        changes(&mut reader.incoming).into_iter().filter_map(pressed).collect()
    }

    #[test]
    fn a_stick_that_drifts_presses_nothing_and_one_that_trembles_at_the_edge_presses_once() {
        assert_eq!(presses([(20, -25), (-34, 34), (0, 49)]), []);
        assert_eq!(presses([(51, 0), (48, 0), (52, 0), (40, 0), (55, 0)]), [Right]);
        assert_eq!(presses([(51, 0), (30, 0), (55, 0)]), [Right, Right]);
    }

    #[test]
    fn a_stick_that_wobbles_on_a_diagonal_keeps_its_way_and_one_that_rolls_round_turns() {
        let wobble = [(72, -68), (60, -80), (80, -60), (58, -81)].repeat(5);
        assert_eq!(presses(wobble), [Right]);
        let degrees = (0..360).map(crate::core::Degrees);
        let circle = degrees.map(|it| (crate::core::Degrees(it.0 + 90).sine(100), it.sine(100)));
        assert_eq!(presses(circle), [Right, Down, Left, Up, Right]);
    }

    #[test]
    fn a_direction_stays_down_while_the_stick_or_the_cross_holds_it() {
        let (mut reader, left) = (PadReader::default(), PadButton::Way(Left));
        reader.connect(DeviceId(7), PadStyle::Xbox);
        reader.set_button(DeviceId(7), left, true);
        reader.set_stick(DeviceId(7), -100, 0);
        reader.set_button(DeviceId(7), left, false);
        assert_eq!(changes(&mut reader.incoming), [(0, Connected), (0, PadChange::Down(left))]);
        reader.set_stick(DeviceId(7), 0, 0);
        assert_eq!(changes(&mut reader.incoming), [(0, PadChange::Up(left))]);
    }

    #[test]
    fn a_pad_that_comes_back_under_another_device_number_has_its_own_again() {
        let mut reader = PadReader::default();
        for device in [4, 5, 5] {
            reader.connect(DeviceId(device), PadStyle::Xbox);
        }
        reader.disconnect(DeviceId(4));
        reader.set_button(DeviceId(4), PadButton::A, true);
        reader.connect(DeviceId(6), PadStyle::Xbox);
        let all = [(0, Connected), (1, Connected), (0, Lost), (0, Connected)];
        assert_eq!(changes(&mut reader.incoming), all);
    }
}
