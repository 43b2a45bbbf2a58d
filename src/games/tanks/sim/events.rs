//! What happened in a tick, for the view and the sound.

use super::{Charge, Item, Patch, Seat, Shield, Weapon};
use crate::math::{Fixed, List, Vec3};

/// Why a tank did not do as it was told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Reloading,
    OutOfStock,
    /// The pool of shells has no room for another.
    SkyFull,
    NoFuel,
    TooSteep,
    /// Another tank is in the way.
    Blocked,
    /// The hull is whole, or the shield that is up is at least as strong.
    NotNeeded,
    NoCash,
    /// There is no room for a whole bundle.
    Full,
    NothingToSell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Blast(Charge),
    Fall,
    SuddenDeath,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Event {
    /// A whole bundle.
    Bought {
        seat: Seat,
        item: Item,
    },
    /// A single one.
    Sold {
        seat: Seat,
        item: Item,
    },
    /// The map is whole and the tanks are on it.
    #[default]
    BattleBegan,
    Fired {
        seat: Seat,
        weapon: Weapon,
    },
    /// A held drive is refused once, not on every tick.
    Refused {
        seat: Seat,
        why: Refusal,
    },
    Exploded {
        place: Vec3,
        charge: Charge,
        owner: Seat,
        air_burst: bool,
    },
    /// A cluster has opened at the top of its arc.
    Split {
        place: Vec3,
        owner: Seat,
    },
    GroundChanged(Patch),
    /// `shield` and `hull` are the points that each lost. `by` may be the victim.
    Hurt {
        victim: Seat,
        by: Option<Seat>,
        shield: u8,
        hull: u8,
        cause: Cause,
    },
    ShieldRaised {
        seat: Seat,
        shield: Shield,
    },
    ShieldCollapsed {
        seat: Seat,
    },
    BatteryUsed {
        seat: Seat,
    },
    Buried {
        seat: Seat,
    },
    ParachuteOpened {
        seat: Seat,
    },
    /// After a fall of `drop` cells.
    Landed {
        seat: Seat,
        drop: Fixed,
    },
    /// The tank's own explosion follows.
    Destroyed {
        victim: Seat,
        by: Option<Seat>,
        cause: Cause,
    },
    SuddenDeath,
    /// A draw has no winner.
    RoundOver {
        winner: Option<Seat>,
    },
}

/// More than a blast that destroys ten shielded tanks at once needs.
const CAPACITY: usize = 48;

/// The events of one tick, in order.
///
/// The ground changes once a tick at most, and before anything else happens, so that event always
/// has room.
pub type Events = List<Event, CAPACITY>;
