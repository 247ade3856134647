//! Why a host has closed a line. It travels as the WebSocket's close code, which every version reads.

use crate::text::{Text, text};

/// The numbers are close codes: never change one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    GuestIsOlder = 4000,
    HostIsOlder = 4001,
    WrongLink = 4002,
    Full = 4003,
    Locked = 4004,
    NotOpen = 4005,
    Busy = 4006,
    Removed = 4007,
    Displaced = 4008,
    HostQuit = 4009,
    RoomFault = 4010,
    RoomIdle = 4011,
    Garbled = 4012,
    TooLarge = 4013,
    TooMany = 4014,
    NotYourSeat = 4015,
    SlowReader = 4016,
    Silent = 4017,
    Left = 4018,
    Guessing = 4019,
    TooManyRooms = 4020,
}

impl Parting {
    const ALL: [Self; 21] = {
        use Parting::*;
        [
            GuestIsOlder,
            HostIsOlder,
            WrongLink,
            Full,
            Locked,
            NotOpen,
            Busy,
            Removed,
            Displaced,
            HostQuit,
            RoomFault,
            RoomIdle,
            Garbled,
            TooLarge,
            TooMany,
            NotYourSeat,
            SlowReader,
            Silent,
            Left,
            Guessing,
            TooManyRooms,
        ]
    };

    pub fn code(self) -> u16 {
        self as u16
    }

    pub fn of_code(code: u16) -> Option<Self> {
        Self::ALL.into_iter().find(|parting| parting.code() == code)
    }

    /// Whether it is only bad luck, after which a guest dials again.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::SlowReader | Self::Silent)
    }

    pub fn cause(self) -> Text {
        match self {
            Self::GuestIsOlder => text!("The host has a newer version of the game. Update yours."),
            Self::HostIsOlder => {
                text!("The host has an older version of the game, and needs to update it.")
            }
            Self::WrongLink => {
                text!("No party has this link. It is mistyped, or the party is over.")
            }
            Self::Full => text!("The room is full. It holds eight."),
            Self::Locked => text!("The room is locked. Ask its leader to unlock it."),
            Self::NotOpen => {
                text!("This host opens no more rooms. Ask for the link to its party.")
            }
            Self::Busy => text!("The host has all the guests that it can take. Try again later."),
            Self::Removed => text!("The leader has removed you from the room."),
            Self::Displaced => text!("Your seat has gone to another window of yours."),
            Self::HostQuit => text!("The host has ended the party."),
            Self::RoomFault => text!("The host hit a fault, which has ended this room."),
            Self::RoomIdle => text!("The room has closed, as nothing was played for two hours."),
            Self::Garbled => text!("The host was sent a message that it cannot read."),
            Self::TooLarge => text!("The host was sent a message over the limit of 64 KiB."),
            Self::TooMany => text!("The host was sent more messages or moves than its limit."),
            Self::NotYourSeat => text!("The host was sent a move for another's seat."),
            Self::SlowReader => text!("The connection is too slow to keep up with the party."),
            Self::Silent => text!("The host heard nothing from you for too long."),
            Self::Left => text!("You have left the party."),
            Self::Guessing => {
                text!("Too many wrong links have come from your network. Try again later.")
            }
            Self::TooManyRooms => text!("Your network has four rooms open, which is the limit."),
        }
    }
}
