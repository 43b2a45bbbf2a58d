//! The rules of the hunt. `docs/subs.md` states them for players.
//!
//! Places are in the ocean's units, with `z` upward from its deepest floor. Speeds are units a tick.

mod boat;
mod body;
mod classes;
mod collisions;
mod events;
mod harm;
mod helm;
mod homing;
mod launching;
mod mission;
mod orders;
mod relief;
mod scene;
mod seabed;
mod seas;
mod sonar;
mod weapons;
mod world;

pub use boat::{Boat, Contact, Obstacle, Tally, Team};
pub use body::{Body, BodyId, BodySet, Kind, hypot};
pub use classes::{Class, Fit, Rating, Upgrade};
pub use events::{Blow, Cause, Event, Events, Miss};
pub use harm::{MONSTER_POINTS, WRECK_TICKS};
pub use helm::{CLEARANCE, STEEPEST};
pub use homing::{LOCK_HOLD_TICKS, LOCK_RANGE, MONSTER_TICKS};
pub use launching::GRACE_TICKS;
pub use mission::{
    Counter, Duty, Errand, MOST_OBJECTS, Setting, UnitKind, UnitSetting, Verb, Waypoint, place_at,
};
pub use orders::{HARD_OVER, Input, Orders, Throttle, Wish, WishCounts};
pub use seabed::{CELL, LANDMARK_SPACING, MARGIN, SURFACE, Seabed};
pub use seas::{ARENA_SIDE, OCEAN_SIDE, Sea};
pub use sonar::{LISTENING_TICKS, PING_REST_TICKS};
pub use weapons::{Loadout, Weapon};
pub use world::{Crew, Phase, Setup, World};

use crate::math::UnitId;
pub use crate::math::{Seat, seconds};

pub const MAX_SEATS: usize = 6;
/// Ships, bases and the giant count as boats too.
pub const MAX_BOATS: usize = 12;
const _: () = assert!(MAX_SEATS <= Seat::MOST && MAX_SEATS <= MAX_BOATS);

pub type BoatId = UnitId<MAX_BOATS>;
