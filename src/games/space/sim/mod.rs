//! The rules. A unit of length is ten metres, and speeds are in units a tick.

mod damage;
mod events;
mod flight;
mod input;
mod ordnance;
mod outfit;
mod power;
mod scene;
mod sector;
mod ship;
mod weapons;
mod world;

pub use events::{Cause, Event, Events};
pub use flight::SPEED_LIMIT;
pub use input::Input;
pub use ordnance::{ION_SPEED, Munition, Ordnance};
pub use outfit::{COLOURS, Hull, Loadout, Outfit};
pub use power::{Circuit, Dial, Locks, Power, Preset};
pub use sector::{ARENA_RADIUS, Body, SUN, Sector};
pub use ship::{FULL, Fate, Ship, System};
pub use weapons::{ION_ENERGY, LASER_RANGE};
pub use world::{Phase, Setup, World};

pub use crate::math::Seat;
use crate::math::UnitId;

pub const MOST_SEATS: usize = 8;
pub const MOST_SHIPS: usize = 16;
const _: () = assert!(MOST_SEATS <= Seat::MOST && MOST_SEATS <= MOST_SHIPS);

pub type ShipId = UnitId<MOST_SHIPS>;

/// In ticks, as wide as the rest of the flight model's arithmetic.
pub const fn seconds(count: i32) -> i32 {
    crate::math::seconds(count as u16) as i32
}

/// In ticks, for a timer that is one byte.
const fn timer(count: i32) -> u8 {
    assert!(seconds(count) <= u8::MAX as i32, "too long for a timer");
    seconds(count) as u8
}

/// Counts a timer down, as far as zero.
#[inline(always)]
fn run_down(timer: &mut u8) {
    *timer = timer.saturating_sub(1);
}
