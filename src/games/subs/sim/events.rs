//! What happened in a tick, for the view and the sound.

use super::{BoatId, BodyId, Wish};
use crate::math::List;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A boat, a torpedo or a monster.
    Struck(BodyId),
    Rocks,
    Abandoned,
}

/// A body that is gone still says where it was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Event {
    Appeared(BodyId),
    /// A torpedo or a decoy blew up, or a monster was killed.
    Burst(BodyId),
    /// Its time ran out.
    Spent(BodyId),
    /// A torpedo or a monster has a new lock.
    Locked(BodyId),
    Pinged(BoatId),
    Refused(BoatId, Wish),
    Hurt {
        victim: BoatId,
        cause: Cause,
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
    #[default]
    HuntOver,
}

/// The events of one tick, in order. Any past the first 32 are dropped.
pub type Events = List<Event, 32>;
