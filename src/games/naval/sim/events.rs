//! What happened in a tick, for the view to show and sound.

use super::{Compartment, ShipId};
use crate::math::{List, Vec2};

const CAPACITY: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Shell,
    Torpedo,
    Ramming,
    Rocks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Event {
    BattleBegan,
    /// The telegraph was rung.
    Rang {
        unit: ShipId,
    },
    Fired {
        unit: ShipId,
        turret: u8,
    },
    Missed {
        by: ShipId,
        place: Vec2,
    },
    Launched {
        unit: ShipId,
        target: ShipId,
    },
    /// It sank at the end of its run, unless it burst on the shore or under a shell.
    TorpedoLost {
        place: Vec2,
        has_burst: bool,
    },
    Hit {
        victim: ShipId,
        by: ShipId,
        cause: Cause,
        compartment: Compartment,
        place: Vec2,
    },
    Mended {
        unit: ShipId,
        compartment: Compartment,
    },
    Sunk {
        victim: ShipId,
        by: ShipId,
        has_blown_up: bool,
    },
    #[default]
    Decided,
}

pub type Events = List<Event, CAPACITY>;
