//! The rules of the hunt. `docs/subs.md` states them for players.
//!
//! Places are in the ocean's units, with `z` upward from its deepest floor. Speeds are units a tick.

mod boat;
mod body;
mod events;
mod harm;
mod helm;
mod homing;
mod orders;
mod scene;
mod seabed;
mod sonar;
mod world;

pub use boat::{Boat, Tally};
pub use body::{Body, BodyId, BodySet, Kind, Species};
pub use events::{Cause, Event, Events};
pub use harm::{FULL_HULL, MONSTER_POINTS, SINKING_POINTS, TORPEDO_DAMAGE, WRECK_TICKS};
pub use helm::{CEILING, CLEARANCE, STEEPEST};
pub use homing::{LOCK_HOLD_TICKS, LOCK_RANGE, MONSTER_TICKS, RELOAD_TICKS, TORPEDO_TICKS};
pub use orders::{HARD_OVER, Input, Orders, Throttle, Wish, WishCounts};
pub use seabed::{Grid, OCEAN_SIDE, SURFACE, Seabed};
pub use sonar::{LISTENING_TICKS, PING_REST_TICKS, PING_TICKS, RADAR_RANGE};
pub use world::{Phase, Setup, World};

use crate::math::UnitId;
pub use crate::math::{Seat, seconds};

pub const MAX_SEATS: usize = 6;
pub const MAX_BOATS: usize = 12;
const _: () = assert!(MAX_SEATS <= Seat::MOST && MAX_SEATS <= MAX_BOATS);

pub type BoatId = UnitId<MAX_BOATS>;
