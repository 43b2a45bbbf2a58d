//! What a pilot asks of a ship in one tick.

use super::{MOST_SHIPS, Munition, Outfit, Power, ShipId};
use crate::math::{BitField, join_words, split_words};

/// A count of launches goes round after this many.
const LAUNCH_COUNTS: u8 = 4;

/// Pitch and yaw travel exactly up to this, for fine aim, and in coarser steps beyond it.
const FINE_STICK: i32 = 31;
const COARSE_STEP: i32 = 3;
const LAST_STICK_CODE: i32 = FINE_STICK + (Input::FULL_STICK - FINE_STICK) / COARSE_STEP;

/// How far the roll, the throttle and the two slides go, either way.
const THRUSTER_LIMITS: [i8; 4] = [Input::FULL_LEVER, Input::FULL_LEVER, 1, 1];

// The first word of an input.
const PITCH: BitField = BitField::first(2 * LAST_STICK_CODE as usize + 1);
const YAW: BitField = PITCH.then(2 * LAST_STICK_CODE as usize + 1);
/// Four digits of one number, since a field for each would take a bit more than there is.
const THRUSTERS: BitField = YAW.then(((2 * Input::FULL_LEVER as usize + 1) * 3).pow(2));
const LAUNCHES: [BitField; Munition::ALL.len()] = THRUSTERS.then_each(LAUNCH_COUNTS as usize);
const IS_UNASSISTED: BitField = LAUNCHES[LAUNCHES.len() - 1].then(2);
// The second word.
const POWER: BitField = BitField::first(1 << Power::BITS);
const OUTFIT: BitField = POWER.then(1 << u8::BITS);
const TARGET: BitField = OUTFIT.then(MOST_SHIPS);
const IS_READY: BitField = TARGET.then(2);
const IS_LIVE: BitField = IS_READY.then(2);
const FIRES_LASER: BitField = IS_LIVE.then(2);

/// All of it is safe to repeat, and to skip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// Up and left, to [`Input::FULL_STICK`].
    pub pitch: i8,
    pub yaw: i8,
    /// To the right and forward, to [`Input::FULL_LEVER`].
    pub roll: i8,
    pub throttle: i8,
    /// Left and up: -1, 0 or 1.
    pub slide: [i8; 2],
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
    pub const FULL_LEVER: i8 = 7;

    pub fn launch(&mut self, munition: Munition) {
        let count = &mut self.launches[munition as usize];
        *count = (*count + 1) % LAUNCH_COUNTS;
    }

    #[inline(never)]
    pub fn to_bytes(&self) -> [u8; 8] {
        let thrusters = [self.roll, self.throttle, self.slide[0], self.slide[1]];
        let mut first = PITCH.put_signed(stick_code(self.pitch))
            | YAW.put_signed(stick_code(self.yaw))
            | THRUSTERS.put(join_thrusters(thrusters))
            | IS_UNASSISTED.put(self.is_unassisted.into());
        for (field, &count) in LAUNCHES.iter().zip(&self.launches) {
            first |= field.put((count % LAUNCH_COUNTS).into());
        }
        let second = POWER.put(self.power.to_bits())
            | OUTFIT.put(self.outfit.0.into())
            | TARGET.put(self.target.number().into())
            | IS_READY.put(self.is_ready.into())
            | IS_LIVE.put(self.is_live.into())
            | FIRES_LASER.put(self.fires_laser.into());
        join_words([first, second])
    }

    #[inline(never)]
    pub fn from_bytes(bytes: &[u8; 8]) -> Self {
        let [first, second] = split_words(bytes);
        let [roll, throttle, left, up] = split_thrusters(THRUSTERS.get(first));
        Self {
            pitch: stick_position(PITCH.signed(first)),
            yaw: stick_position(YAW.signed(first)),
            roll,
            throttle,
            slide: [left, up],
            is_unassisted: IS_UNASSISTED.is_set(first),
            fires_laser: FIRES_LASER.is_set(second),
            launches: LAUNCHES.map(|field| field.get(first) as u8),
            target: ShipId::new(TARGET.get(second) as u8 % MOST_SHIPS as u8),
            power: Power::from_bits(POWER.get(second)),
            outfit: Outfit(OUTFIT.get(second) as u8),
            is_ready: IS_READY.is_set(second),
            is_live: IS_LIVE.is_set(second),
        }
    }
}

#[inline(never)]
fn stick_code(position: i8) -> i32 {
    let position = i32::from(position);
    let fine = position.clamp(-FINE_STICK, FINE_STICK);
    fine + (position - fine) / COARSE_STEP
}

#[inline(never)]
fn stick_position(code: i32) -> i8 {
    let code = code.max(-LAST_STICK_CODE);
    let fine = code.clamp(-FINE_STICK, FINE_STICK);
    (fine + (code - fine) * COARSE_STEP) as i8
}

/// Negative values are the highest digits, so that zeros mean no thrust.
fn join_thrusters(values: [i8; 4]) -> u32 {
    let mut number = 0;
    for (value, limit) in values.into_iter().zip(THRUSTER_LIMITS).rev() {
        let base = 2 * limit + 1;
        number = number * base as u32 + value.rem_euclid(base) as u32;
    }
    number
}

fn split_thrusters(mut number: u32) -> [i8; 4] {
    THRUSTER_LIMITS.map(|limit| {
        let base = 2 * limit + 1;
        let digit = (number % base as u32) as i8;
        number /= base as u32;
        if digit > limit { digit - base } else { digit }
    })
}
