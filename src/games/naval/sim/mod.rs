//! The rules of Keelfire.
//!
//! Lengths are in units of one pixel's width, with `x` to the east and `y` to the south.

mod class;
mod compartment;
mod damage;
mod events;
mod gunnery;
mod input;
mod sailing;
mod scenario;
mod scene;
mod sea;
mod ship;
mod torpedo;
mod verdict;
mod world;

pub use class::{Class, Design, MOST_TURRETS};
pub use compartment::{Compartment, Section, Side};
pub use events::{Cause, Event, Events};
pub use gunnery::{Shell, Turret, flight_ticks};
pub use input::{Input, Telegraph};
pub use sailing::FULL_RUDDER;
pub use scenario::{STRAIT_RADIUS, Scenario};
pub use sea::Sea;
pub use ship::Ship;
pub use torpedo::Torpedo;
pub use verdict::{BATTLE_TICKS, FULL_HOLD};
pub use world::{MOST_BATTLES, Phase, Record, Setup, World};

use crate::math::{Fixed, UnitId, Vec2};
pub use crate::math::{Seat, seconds, tenths};

pub const MOST_SEATS: usize = 4;
pub const MOST_SHIPS: usize = 12;
const _: () = assert!(MOST_SEATS <= Seat::MOST && MOST_SEATS <= MOST_SHIPS);

pub type ShipId = UnitId<MOST_SHIPS>;

pub const fn place(x: i32, y: i32) -> Vec2 {
    Vec2::new(Fixed::from_int(x), Fixed::from_int(y))
}

/// Much quicker than measuring the distance.
#[inline(never)]
pub fn are_within(one: Vec2, other: Vec2, reach: i32) -> bool {
    let (across, down) = ((one.x - other.x).floor(), (one.y - other.y).floor());
    across * across + down * down <= reach * reach
}

/// `distance` from `start` along the unit vector `way`.
#[inline(never)]
pub fn onward(start: Vec2, way: Vec2, distance: i32) -> Vec2 {
    Vec2::new(start.x + way.x * distance, start.y + way.y * distance)
}
