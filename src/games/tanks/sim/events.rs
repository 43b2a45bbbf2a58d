//! What happened in a tick, for the view and the sound.

use super::{Aid, Charge, Item, MAX_TANKS, Patch, Shield, TankId, Weapon};
use crate::math::{Fixed, List, Vec2, Vec3};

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
    /// A tree or a building is in the way.
    Obstructed,
    /// The water ahead cannot be forded.
    TooDeep,
    /// The hull is whole, or the shield that is up is at least as strong.
    NotNeeded,
    NoCash,
    /// There is no room for even one more.
    Full,
    /// It is above the war's arms level.
    NotOnSale,
    NothingToSell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Blast(Charge),
    Fall,
    Lava,
    /// Deep water.
    Flood,
    SuddenDeath,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Event {
    /// A bundle, or the part of one that fitted.
    Bought {
        unit: TankId,
        item: Item,
        count: u8,
    },
    /// A single one.
    Sold {
        unit: TankId,
        item: Item,
    },
    /// The map is whole and the tanks are on it.
    #[default]
    BattleBegan,
    Fired {
        unit: TankId,
        weapon: Weapon,
    },
    /// A held drive is refused once, not on every tick.
    Refused {
        unit: TankId,
        why: Refusal,
    },
    Exploded {
        place: Vec3,
        charge: Charge,
        owner: TankId,
        air_burst: bool,
        /// Tells apart the pieces of one shot.
        piece: u8,
    },
    /// A cluster has opened at the top of its arc.
    Split {
        place: Vec3,
        owner: TankId,
    },
    /// An air strike's marker has landed.
    Marked {
        place: Vec3,
        owner: TankId,
    },
    MineLaid {
        place: Vec3,
        owner: TankId,
    },
    /// One shock of the earthquake whose centre is here.
    Tremor {
        place: Vec3,
    },
    /// The tank's shield has thrown a shell back.
    Deflected {
        unit: TankId,
        place: Vec3,
    },
    /// The tank's flak has shot a shell down.
    Intercepted {
        unit: TankId,
        place: Vec3,
    },
    /// A watchdog or an armour plate has been spent.
    Triggered {
        unit: TankId,
        item: Item,
    },
    /// An aid has been armed for the next shot, or disarmed.
    Armed {
        unit: TankId,
        aid: Aid,
        is_armed: bool,
    },
    Jumped {
        unit: TankId,
    },
    Teleported {
        unit: TankId,
        from: Vec3,
    },
    GroundChanged(Patch),
    /// The water or lava is higher in one row of the map.
    PoolsRose {
        row: u8,
    },
    /// By its place in [`Terrain::structures`](super::Terrain::structures).
    StructureFell {
        index: u8,
    },
    /// A mission has put one up.
    StructureBuilt {
        index: u8,
    },
    /// It will land at `target` if the wind holds.
    CrateDropped {
        target: Vec2,
    },
    CrateTaken {
        unit: TankId,
        item: Item,
        count: u8,
    },
    /// It has been blown up, or has sunk.
    CrateLost {
        place: Vec3,
    },
    /// `shield` and `hull` are the points that each lost. `by` may be the victim.
    Hurt {
        victim: TankId,
        by: Option<TankId>,
        shield: u8,
        hull: u8,
        cause: Cause,
    },
    ShieldRaised {
        unit: TankId,
        shield: Shield,
    },
    ShieldCollapsed {
        unit: TankId,
    },
    BatteryUsed {
        unit: TankId,
    },
    Buried {
        unit: TankId,
    },
    ParachuteOpened {
        unit: TankId,
    },
    /// After a fall of `drop` cells.
    Landed {
        unit: TankId,
        drop: Fixed,
    },
    /// The tank's own explosion follows.
    Destroyed {
        victim: TankId,
        by: Option<TankId>,
        cause: Cause,
    },
    /// A mission has brought a vehicle onto the field.
    Arrived {
        unit: TankId,
    },
    /// A mission has taken a vehicle off the field.
    Left {
        unit: TankId,
    },
    SuddenDeath,
    /// A draw has no winner.
    RoundOver {
        winner: Option<TankId>,
    },
}

/// A blast can hurt every tank, bring down its shield and destroy it, with other news beside.
const CAPACITY: usize = 3 * MAX_TANKS + 4;

/// The events of one tick, in order.
///
/// The ground changes once a tick at most, and before anything else happens, so that event always
/// has room.
pub type Events = List<Event, CAPACITY>;
