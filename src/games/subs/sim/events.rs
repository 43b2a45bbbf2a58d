//! What happened in a tick, for the view and the sound.

use super::{BoatId, BodyId, Kind, Wish};
use crate::math::List;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A boat, a weapon or a monster, and the boat that it is or came from.
    Struck(Kind, Option<BoatId>),
    Rocks,
    Pressure,
    Vent,
    Abandoned,
}

/// How a torpedo ended without hitting a boat or a monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    RanOut,
    Rock,
    Aborted,
    /// It met a decoy, a mine or another torpedo.
    Met(Kind, Option<BoatId>),
}

/// What made a hit count for more or less than usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    Plain,
    Ambush,
    OnArmour,
}

/// A body that is gone still says where it was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Event {
    Appeared(BodyId),
    /// A weapon or a decoy blew up, or a monster was killed.
    Burst(BodyId),
    /// Its time ran out.
    Spent(BodyId),
    /// A torpedo or a monster has a new lock.
    Locked(BodyId),
    /// A boat's torpedo has ended.
    Missed(BoatId, Miss),
    /// A boat's decoy has been struck or swallowed in its place.
    Fooled(BoatId, Kind),
    Pinged(BoatId),
    Refused(BoatId, Wish),
    Hurt {
        victim: BoatId,
        cause: Cause,
        damage: u16,
        blow: Blow,
    },
    Sunk {
        victim: BoatId,
        cause: Cause,
        credit: Option<BoatId>,
    },
    Slew {
        unit: BoatId,
        monster: BodyId,
    },
    Collected(BoatId),
    #[default]
    HuntOver,
}

/// The events of one tick, in order. Any past the first 24 are dropped.
pub type Events = List<Event, 24>;
