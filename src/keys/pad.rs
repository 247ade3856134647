//! Gamepads: their buttons, and what each maker prints on them.

use crate::core::Direction;

/// A pad's number, counted from 0. A new pad gets the lowest that is free, so one that comes back keeps its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadId(pub usize);

/// The face buttons go by an Xbox pad's letters, wherever a pad has those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    /// An arm of the cross, or the left stick pushed that way.
    Way(Direction),
    A,
    B,
    X,
    Y,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadStyle {
    Xbox,
    PlayStation,
    Nintendo,
}

impl PadStyle {
    /// The cross, as one thing to press.
    pub const CROSS: &str = "✚";

    /// The style of a pad whose description holds its maker's USB number in hexadecimal, or its name.
    pub fn of(description: &str) -> Self {
        let description = description.to_lowercase();
        let has_any = |marks: &[&str]| marks.iter().any(|mark| description.contains(mark));
        if has_any(&["054c", "dualshock", "dualsense"]) {
            Self::PlayStation
        } else if has_any(&["057e", "pro controller", "joy-con"]) {
            Self::Nintendo
        } else {
            Self::Xbox
        }
    }

    /// What is printed on a button.
    pub fn name(self, button: PadButton) -> &'static str {
        let names = match button {
            PadButton::Way(way) => [["↑", "→", "↓", "←"][way as usize]; 3],
            PadButton::A => ["A", "✕", "A"],
            PadButton::B => ["B", "○", "B"],
            PadButton::X => ["X", "▢", "X"],
            PadButton::Y => ["Y", "△", "Y"],
            PadButton::LeftShoulder => ["LB", "L1", "L"],
            PadButton::RightShoulder => ["RB", "R1", "R"],
            PadButton::LeftTrigger => ["LT", "L2", "ZL"],
            PadButton::RightTrigger => ["RT", "R2", "ZR"],
            PadButton::Start => ["≡", "≡", "+"],
        };
        names[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadEvent {
    pub pad: PadId,
    pub style: PadStyle,
    pub change: PadChange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadChange {
    Connected,
    Lost,
    Down(PadButton),
    Up(PadButton),
}
