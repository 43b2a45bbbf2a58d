//! What happened in a tick, for the view to show.

use super::{Munition, ShipId, System};
use crate::math::{List, Vec3};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Laser,
    Ion,
    Mine,
    Collision,
    /// Into the planet or a moon.
    Crash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The beam ends `reach` whole units ahead of the ship.
    Beam {
        unit: ShipId,
        reach: u8,
    },
    Launched {
        unit: ShipId,
        munition: Munition,
    },
    /// There was none to launch.
    Empty {
        unit: ShipId,
    },
    Burst {
        munition: Munition,
        at: Vec3,
    },
    /// `system` is `None` if the shield took it all.
    Hit {
        unit: ShipId,
        by: ShipId,
        cause: Cause,
        system: Option<System>,
        from: Vec3,
    },
    /// `by` is the same ship if nobody else was to blame.
    Killed {
        unit: ShipId,
        by: ShipId,
        cause: Cause,
    },
    /// At once if its hull failed, and later if its life support did.
    BrokeUp {
        unit: ShipId,
    },
    Spawned {
        unit: ShipId,
    },
    Joined {
        unit: ShipId,
    },
    Left {
        unit: ShipId,
    },
}

pub type Events = List<Event, 32>;

/// Only fills the unused part of a list.
impl Default for Event {
    fn default() -> Self {
        Self::Empty {
            unit: ShipId::default(),
        }
    }
}
