//! What a player asks of a tank, and how that travels.

use super::{Aim, Item, Seat, Weapon, World};
use crate::math::{Angle, BitField, carry_enum, join_words, list_variants, split_words};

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
    /// Fires the weapon or, if the tank has shells in the air, bursts them.
    Fire(Weapon),
    /// Raises a shield, arms or disarms an aid, or uses a supply: see [`Item::handling`].
    Use(Item),
    SelfDestruct,
    /// A bundle, or as much of one as fits, in the shop.
    Buy(Item),
    /// A single one, in the shop.
    Sell(Item),
    /// Has finished with the shop, the standings or the crowning.
    Ready,
}

/// What kind of command an input holds. Its object, if it has one, travels beside it.
#[derive(Clone, Copy)]
enum Verb {
    Nothing,
    Fire,
    Use,
    SelfDestruct,
    Buy,
    Sell,
    Ready,
}

list_variants!(Verb {
    Nothing,
    Fire,
    Use,
    SelfDestruct,
    Buy,
    Sell,
    Ready
});

/// How many items an input can tell apart.
const MOST_ITEMS: usize = 256;
const _: () = assert!(Item::COUNT <= MOST_ITEMS, "an input cannot name every item");

/// Tags run from 1 to this. Zero is in the input that stands in for a person's first.
pub(super) const LAST_PHASE_TAG: u8 = 15;

// The first word of an input.
const HEADING: BitField = BitField::first(1 << u16::BITS);
const ELEVATION: BitField = HEADING.then(Aim::MAX_ELEVATION.steps() as usize + 1);
// The second word.
const POWER: BitField = BitField::first(Aim::MAX_POWER as usize + 1);
const DRIVE: BitField = POWER.then(Drive::ALL.len());
const PHASE_TAG: BitField = DRIVE.then(LAST_PHASE_TAG as usize + 1);
const SERIAL: BitField = PHASE_TAG.then(Input::SERIALS as usize);
const VERB: BitField = SERIAL.then(Verb::ALL.len());
const OBJECT: BitField = VERB.then(MOST_ITEMS);

impl Command {
    fn to_bits(self) -> u32 {
        let (verb, object) = match self {
            Self::Fire(weapon) => (Verb::Fire, weapon as usize),
            Self::Use(item) => (Verb::Use, item.index()),
            Self::SelfDestruct => (Verb::SelfDestruct, 0),
            Self::Buy(item) => (Verb::Buy, item.index()),
            Self::Sell(item) => (Verb::Sell, item.index()),
            Self::Ready => (Verb::Ready, 0),
        };
        VERB.put(verb as u32) | OBJECT.put(object as u32)
    }

    fn from_bits(word: u32) -> Option<Self> {
        let object = OBJECT.get(word) as usize;
        match Verb::ALL.get(VERB.get(word) as usize)? {
            Verb::Nothing => None,
            Verb::Fire => Weapon::ALL.get(object).copied().map(Self::Fire),
            Verb::Use => Item::ALL.get(object).copied().map(Self::Use),
            Verb::SelfDestruct => Some(Self::SelfDestruct),
            Verb::Buy => Item::ALL.get(object).copied().map(Self::Buy),
            Verb::Sell => Item::ALL.get(object).copied().map(Self::Sell),
            Verb::Ready => Some(Self::Ready),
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
    pub serial: u8,
    /// Stands for the phase that all this was meant for.
    phase_tag: u8,
}

impl Input {
    pub const BYTES: usize = 8;
    /// A command waits until the last has been heard, so a few serial numbers are enough.
    pub const SERIALS: u8 = 16;

    /// When a phase has just begun, drops the last one's orders, takes up the tank's aim and
    /// returns true. The world ignores an input until this has happened, so a late key neither
    /// closes the next menu nor turns a tank in the next round.
    pub fn follow(&mut self, world: &World, seat: Seat) -> bool {
        let is_new_phase = self.phase_tag != world.phase_tag;
        if is_new_phase {
            *self = Self {
                aim: world.tank_of(seat).aim,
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
        self.serial = (self.serial + 1) % Self::SERIALS;
    }

    /// Whether the latest command has reached the world.
    pub fn is_heard(&self, world: &World, seat: Seat) -> bool {
        world.serials[seat.index()] == self.serial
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
        join_words([
            HEADING.put(aim.heading.steps().into()) | ELEVATION.put(aim.elevation.steps().into()),
            POWER.put(aim.power.into())
                | DRIVE.put(self.drive as u32)
                | PHASE_TAG.put(self.phase_tag.into())
                | SERIAL.put(self.serial.into())
                | self.command.map_or(0, Command::to_bits),
        ])
    }

    /// Any bytes will do: what means nothing asks for nothing.
    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let [first, second] = split_words(bytes);
        let aim = Aim {
            heading: Angle::from_steps(HEADING.get(first) as u16),
            elevation: Angle::from_steps(ELEVATION.get(first) as u16),
            power: POWER.get(second) as u16,
        };
        let drive = Drive::ALL.get(DRIVE.get(second) as usize);
        Self {
            aim: aim.limited(),
            drive: drive.copied().unwrap_or_default(),
            phase_tag: PHASE_TAG.get(second) as u8,
            serial: SERIAL.get(second) as u8,
            command: Command::from_bits(second),
        }
    }
}
