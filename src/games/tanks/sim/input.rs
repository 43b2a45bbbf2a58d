//! What a player asks of a tank, and how that travels.

use super::{Aim, Item, Seat, Shield, Weapon, World};
use crate::math::{Angle, carry_enum};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Drive {
    #[default]
    Stop,
    Forward,
    Back,
}

carry_enum!(Drive {
    Stop,
    Forward,
    Back
});

/// Something that happens once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Fires the weapon or, if the tank has a shell in the air, bursts that.
    Fire(Weapon),
    RaiseShield(Shield),
    UseBattery,
    SelfDestruct,
    /// A bundle, in the shop.
    Buy(Item),
    /// A single one, in the shop.
    Sell(Item),
    /// Has finished with the shop, the standings or the crowning.
    Ready,
}

impl Command {
    /// The verb in the top three bits, and its object in the other five.
    fn to_byte(self) -> u8 {
        match self {
            Self::Fire(weapon) => 0x20 | weapon as u8,
            Self::RaiseShield(shield) => 0x40 | shield as u8,
            Self::UseBattery => 0x60,
            Self::SelfDestruct => 0x61,
            Self::Ready => 0x62,
            Self::Buy(item) => 0x80 | item.index() as u8,
            Self::Sell(item) => 0xA0 | item.index() as u8,
        }
    }

    fn from_byte(byte: u8) -> Option<Self> {
        match (byte & 0xE0, usize::from(byte & 0x1F)) {
            (0x20, weapon) => Weapon::ALL.get(weapon).copied().map(Self::Fire),
            (0x40, shield) => Shield::ALL.get(shield).copied().map(Self::RaiseShield),
            (0x60, 0) => Some(Self::UseBattery),
            (0x60, 1) => Some(Self::SelfDestruct),
            (0x60, 2) => Some(Self::Ready),
            (0x80, item) => Item::ALL.get(item).copied().map(Self::Buy),
            (0xA0, item) => Item::ALL.get(item).copied().map(Self::Sell),
            _ => None,
        }
    }
}

/// What one tank is to do in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orders {
    /// `None` leaves the gun as it is.
    pub aim: Option<Aim>,
    pub drive: Drive,
    pub command: Option<Command>,
}

/// A player's controls, in a form that may arrive late or be repeated any number of times.
///
/// Keep one for the whole match. Each tick, call [`follow`](Self::follow), change `aim` and
/// `drive`, perhaps [`issue`](Self::issue) a command, and send a copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub aim: Aim,
    pub drive: Drive,
    /// The latest command. It is obeyed when `serial` changes.
    command: Option<Command>,
    serial: u8,
    /// Stands for the phase that all this was meant for.
    phase_tag: u8,
}

impl Input {
    pub const BYTES: usize = 8;

    /// When a phase has just begun, drops the last one's orders, takes up the tank's aim and
    /// returns true. The world ignores an input until this has happened, so a late key neither
    /// closes the next menu nor turns a tank in the next round.
    pub fn follow(&mut self, world: &World, seat: Seat) -> bool {
        let is_new_phase = self.phase_tag != world.phase_tag;
        if is_new_phase {
            *self = Self {
                aim: world.tank(seat).aim,
                serial: self.serial,
                phase_tag: world.phase_tag,
                ..Self::default()
            };
        }
        is_new_phase
    }

    /// Replaces the latest command. Over a link that may lose inputs, wait for
    /// [`is_heard`](Self::is_heard) first.
    pub fn issue(&mut self, command: Command) {
        self.command = Some(command);
        self.serial = self.serial.wrapping_add(1);
    }

    /// Whether the latest command has reached the world.
    pub fn is_heard(&self, world: &World, seat: Seat) -> bool {
        world.tank(seat).serial == self.serial
    }

    /// What is new in this input, given the serial number last heard, which it updates.
    pub(super) fn orders(&self, phase_tag: u8, heard: &mut u8) -> Orders {
        let is_new = *heard != self.serial;
        *heard = self.serial;
        if self.phase_tag != phase_tag {
            return Orders::default();
        }
        Orders {
            aim: Some(self.aim),
            drive: self.drive,
            command: self.command.filter(|_| is_new),
        }
    }

    pub fn to_bytes(&self) -> [u8; Self::BYTES] {
        let aim = self.aim.limited();
        let heading = aim.heading.steps().to_le_bytes();
        let elevation = aim.elevation.steps().to_le_bytes();
        let power = aim.power.to_le_bytes();
        [
            heading[0],
            heading[1],
            elevation[0],
            elevation[1],
            power[0],
            power[1] | (self.drive as u8) << 2 | self.phase_tag << 4,
            self.serial,
            self.command.map_or(0, Command::to_byte),
        ]
    }

    /// Any bytes will do: what means nothing asks for nothing.
    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let word = |at: usize| u16::from_le_bytes([bytes[at], bytes[at + 1]]);
        let aim = Aim {
            heading: Angle::from_steps(word(0)),
            elevation: Angle::from_steps(word(2)),
            power: word(4) & 0x3FF,
        };
        Self {
            aim: aim.limited(),
            drive: match bytes[5] >> 2 & 3 {
                1 => Drive::Forward,
                2 => Drive::Back,
                _ => Drive::Stop,
            },
            phase_tag: bytes[5] >> 4,
            serial: bytes[6],
            command: Command::from_byte(bytes[7]),
        }
    }
}
