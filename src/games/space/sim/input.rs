//! What a pilot asks of a ship in one tick.

use super::{MOST_SHIPS, Munition, Outfit, Power, ShipId};
use crate::math::{BitField, join_words, split_words};

/// A count of launches goes round after this many.
const LAUNCH_COUNTS: u8 = 4;

// The first word of an input.
const PITCH: BitField = BitField::first(1 << i8::BITS);
const YAW: BitField = PITCH.then(1 << i8::BITS);
const ROLL: BitField = YAW.then(BitField::SIGNS);
const THRUST: [BitField; 3] = ROLL.then_each(BitField::SIGNS);
const LAUNCHES: [BitField; Munition::ALL.len()] = THRUST[2].then_each(LAUNCH_COUNTS as usize);
const IS_UNASSISTED: BitField = LAUNCHES[LAUNCHES.len() - 1].then(2);
const FIRES_LASER: BitField = IS_UNASSISTED.then(2);
// The second word.
const POWER: BitField = BitField::first(1 << Power::BITS);
const OUTFIT: BitField = POWER.then(1 << u8::BITS);
const TARGET: BitField = OUTFIT.then(MOST_SHIPS);
const IS_READY: BitField = TARGET.then(2);
const IS_LIVE: BitField = IS_READY.then(2);

/// All of it is safe to repeat, and to skip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// Up and left, to [`Input::FULL_STICK`].
    pub pitch: i8,
    pub yaw: i8,
    /// To the right: -1, 0 or 1.
    pub roll: i8,
    /// Forward, left and up, likewise.
    pub thrust: [i8; 3],
    pub is_unassisted: bool,
    pub fires_laser: bool,
    /// By [`Munition`]. One is launched whenever its count changes.
    pub launches: [u8; Munition::ALL.len()],
    /// A pilot with no target names their own ship.
    pub target: ShipId,
    pub power: Power,
    /// For the next ship. A newcomer has no other way to tell the world.
    pub outfit: Outfit,
    /// To leave the standings.
    pub is_ready: bool,
    /// False in the zeros that stand in for a person's first input.
    pub is_live: bool,
}

impl Input {
    pub const FULL_STICK: i32 = 127;

    pub fn launch(&mut self, munition: Munition) {
        let count = &mut self.launches[munition as usize];
        *count = (*count + 1) % LAUNCH_COUNTS;
    }

    #[inline(never)]
    pub fn to_bytes(&self) -> [u8; 8] {
        let mut first = PITCH.put((self.pitch as u8).into())
            | YAW.put((self.yaw as u8).into())
            | ROLL.put_sign(self.roll)
            | IS_UNASSISTED.put(self.is_unassisted.into())
            | FIRES_LASER.put(self.fires_laser.into());
        for (field, &push) in THRUST.iter().zip(&self.thrust) {
            first |= field.put_sign(push);
        }
        for (field, &count) in LAUNCHES.iter().zip(&self.launches) {
            first |= field.put((count % LAUNCH_COUNTS).into());
        }
        let second = POWER.put(self.power.to_bits())
            | OUTFIT.put(self.outfit.0.into())
            | TARGET.put(self.target.number().into())
            | IS_READY.put(self.is_ready.into())
            | IS_LIVE.put(self.is_live.into());
        join_words([first, second])
    }

    #[inline(never)]
    pub fn from_bytes(bytes: &[u8; 8]) -> Self {
        let [first, second] = split_words(bytes);
        Self {
            pitch: PITCH.get(first) as i8,
            yaw: YAW.get(first) as i8,
            roll: ROLL.sign(first),
            thrust: THRUST.map(|field| field.sign(first)),
            is_unassisted: IS_UNASSISTED.is_set(first),
            fires_laser: FIRES_LASER.is_set(first),
            launches: LAUNCHES.map(|field| field.get(first) as u8),
            target: ShipId::new(TARGET.get(second) as u8 % MOST_SHIPS as u8),
            power: Power::from_bits(POWER.get(second)),
            outfit: Outfit(OUTFIT.get(second) as u8),
            is_ready: IS_READY.is_set(second),
            is_live: IS_LIVE.is_set(second),
        }
    }
}
