//! What a driver does in one tick.

use crate::math::carry_struct;

/// Safe to repeat or to skip: controls are levels, and what must happen once is a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// To the right, up to [`Input::FULL`] either way.
    pub steer: i8,
    /// Accelerates, up to [`Input::FULL`]. Anything below zero brakes, and then reverses.
    pub pedal: i8,
    pub horn: bool,
    /// A nitro is fired whenever this changes.
    pub nitro_serial: u8,
    /// The same for the weapon that the car has picked up.
    pub weapon_serial: u8,
    /// The [`World::menu_number`](super::World::menu_number) that the driver has finished reading.
    pub menu_read: u8,
}

carry_struct!(Input {
    steer,
    pedal,
    horn,
    nitro_serial,
    weapon_serial,
    menu_read
});

impl Input {
    /// As far as the wheel and the pedal go, which is where a key puts them.
    pub const FULL: i8 = 16;

    pub fn to_bytes(self) -> [u8; 8] {
        let (steer, pedal, horn) = (self.steer as u8, self.pedal as u8, self.horn.into());
        [
            steer,
            pedal,
            horn,
            self.nitro_serial,
            self.menu_read,
            self.weapon_serial,
            0,
            0,
        ]
    }

    pub fn from_bytes(bytes: &[u8; 8]) -> Self {
        Self {
            steer: (bytes[0] as i8).clamp(-Self::FULL, Self::FULL),
            pedal: (bytes[1] as i8).clamp(-Self::FULL, Self::FULL),
            horn: bytes[2] != 0,
            nitro_serial: bytes[3],
            menu_read: bytes[4],
            weapon_serial: bytes[5],
        }
    }
}
