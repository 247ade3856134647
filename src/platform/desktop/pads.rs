//! SDL's game controllers.

use std::collections::HashMap;

use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::Event;
use sdl2::{GameControllerSubsystem, Sdl};

use crate::core::Direction;
use crate::keys::{PadButton, PadId, PadStyle};
use crate::main_loop::Incoming;
use crate::platform::pad_reader::{DeviceId, PadReader};

const RUMBLE_STRENGTH: u16 = 0xa000;
const RUMBLE_MILLIS: u32 = 180;
/// In percent of a trigger's travel. Between the two it stays as it was.
const TRIGGER_DOWN: i32 = 60;
const TRIGGER_UP: i32 = 30;

#[derive(Default)]
pub struct Pads {
    subsystem: Option<GameControllerSubsystem>,
    /// SDL reports a pad's presses only while it is open.
    open: Vec<GameController>,
    /// SDL tells of each axis alone, so the left stick's place is kept for each device.
    sticks: HashMap<u32, (i32, i32)>,
    reader: PadReader,
}

impl Pads {
    /// SDL then announces each pad that is already there, as it does a new one. If it cannot, the keys still work.
    pub fn open(sdl: &Sdl) -> Self {
        Self { subsystem: sdl.game_controller().ok(), ..Self::default() }
    }

    /// Appends what an event means, if it is a pad's.
    pub fn translate(&mut self, event: &Event, incoming: &mut Vec<Incoming>) {
        match *event {
            // This one event gives a place in SDL's list, and all the others an instance's id.
            Event::ControllerDeviceAdded { which, .. } => self.add(which),
            Event::ControllerDeviceRemoved { which, .. } => {
                self.open.retain(|pad| pad.instance_id() != which);
                self.sticks.remove(&which);
                self.reader.disconnect(DeviceId(which));
            }
            Event::ControllerButtonDown { which, button, .. } => self.press(which, button, true),
            Event::ControllerButtonUp { which, button, .. } => self.press(which, button, false),
            Event::ControllerAxisMotion { which, axis, value, .. } => {
                self.move_axis(which, axis, i32::from(value) * 100 / i32::from(i16::MAX))
            }
            _ => {}
        }
        incoming.append(&mut self.reader.incoming);
    }

    fn add(&mut self, index: u32) {
        let Some(Ok(pad)) = self.subsystem.as_ref().map(|it| it.open(index)) else { return };
        // The crate panics on a name that is not UTF-8, so the maker's number alone is asked for.
        let style = PadStyle::of(&format!("{:04x}", pad.vendor_id().unwrap_or(0)));
        self.reader.connect(DeviceId(pad.instance_id()), style);
        self.open.push(pad);
    }

    /// SDL names the face buttons by their letters, even on a Nintendo pad.
    fn press(&mut self, device: u32, button: Button, is_down: bool) {
        let button = match button {
            Button::A => PadButton::A,
            Button::B => PadButton::B,
            Button::X => PadButton::X,
            Button::Y => PadButton::Y,
            Button::LeftShoulder => PadButton::LeftShoulder,
            Button::RightShoulder => PadButton::RightShoulder,
            Button::Start => PadButton::Start,
            Button::DPadUp => PadButton::Way(Direction::Up),
            Button::DPadDown => PadButton::Way(Direction::Down),
            Button::DPadLeft => PadButton::Way(Direction::Left),
            Button::DPadRight => PadButton::Way(Direction::Right),
            _ => return,
        };
        self.reader.set_button(DeviceId(device), button, is_down);
    }

    fn move_axis(&mut self, device: u32, axis: Axis, percent: i32) {
        let (x, y) = self.sticks.entry(device).or_default();
        match axis {
            Axis::LeftX => *x = percent,
            Axis::LeftY => *y = percent,
            Axis::TriggerLeft => return self.pull(device, PadButton::LeftTrigger, percent),
            Axis::TriggerRight => return self.pull(device, PadButton::RightTrigger, percent),
            Axis::RightX | Axis::RightY => return,
        }
        self.reader.set_stick(DeviceId(device), *x, *y);
    }

    fn pull(&mut self, device: u32, trigger: PadButton, percent: i32) {
        if !(TRIGGER_UP..TRIGGER_DOWN).contains(&percent) {
            self.reader.set_button(DeviceId(device), trigger, percent >= TRIGGER_DOWN);
        }
    }

    pub fn rumble(&mut self, id: PadId) {
        let device = self.reader.device_of(id);
        for pad in self.open.iter_mut().filter(|pad| Some(DeviceId(pad.instance_id())) == device) {
            // It fails only on a pad that has no motors.
            let _ = pad.set_rumble(RUMBLE_STRENGTH, RUMBLE_STRENGTH, RUMBLE_MILLIS);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::keys::PadChange::{Connected, Down, Lost, Up};
    use crate::platform::pad_reader::tests::changes;

    #[test]
    fn sdls_events_become_presses() {
        let (mut pads, mut incoming, timestamp, which) = (Pads::default(), Vec::new(), 0, 3);
        pads.reader.connect(DeviceId(which), PadStyle::Xbox);
        let axis = |axis, value| Event::ControllerAxisMotion { timestamp, which, axis, value };
        for event in [
            Event::ControllerButtonDown { timestamp, which, button: Button::A },
            Event::ControllerButtonDown { timestamp, which, button: Button::Guide },
            Event::ControllerButtonUp { timestamp, which, button: Button::A },
            axis(Axis::LeftY, i16::MIN),
            axis(Axis::LeftX, 30_000),
            axis(Axis::RightX, i16::MAX),
            axis(Axis::TriggerRight, 20_000),
            axis(Axis::TriggerRight, 15_000),
            axis(Axis::TriggerRight, 0),
            Event::ControllerDeviceAdded { timestamp, which: 9 },
            Event::ControllerDeviceRemoved { timestamp, which },
        ] {
            pads.translate(&event, &mut incoming);
        }
        let (up, trigger) = (PadButton::Way(Direction::Up), PadButton::RightTrigger);
        let all = [
            Connected,
            Down(PadButton::A),
            Up(PadButton::A),
            Down(up),
            Down(trigger),
            Up(trigger),
            Lost,
        ];
        assert_eq!(changes(&mut incoming), all.map(|change| (0, change)));
    }
}
