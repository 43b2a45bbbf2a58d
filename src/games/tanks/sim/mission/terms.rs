//! What the numbers in a mission mean to Craterfall. The words for them are in `tanks/missions`, in
//! the same order.

use crate::games::tanks::sim::{Chassis, Skill, StructureKind};
use crate::math::list_variants;
use crate::mission::Unit;

/// The settings of a whole mission.
#[derive(Clone, Copy)]
pub enum Setting {
    Landscape,
    /// The seed of the ground and of its scenery.
    Map,
    Scenery,
    Mode,
    /// The arms level of the shop before the mission, or zero for no shop.
    Shop,
    Cash,
    Reward,
    Wind,
    /// Zero for any direction, and then the eight points of the compass, clockwise from north.
    WindFrom,
    ChangingWind,
    Gravity,
    Reload,
    Drops,
    Rise,
    /// The place of its tune in `sounds::BATTLE_TUNES`.
    Music,
}

/// The settings of one unit.
#[derive(Clone, Copy)]
pub enum UnitSetting {
    Skill,
    Health,
    Tactic,
    /// How fast a vehicle drives and loads, as a percentage.
    Pace,
    /// Of a landform, or of the circle that an armed vehicle watches before it opens fire.
    Radius,
    Height,
}

impl UnitSetting {
    /// What a height is when the file does not give one. Each landform has its own default.
    pub const NO_HEIGHT: u16 = u16::MAX;

    pub fn of(self, unit: &Unit) -> u16 {
        unit.settings[self as usize]
    }
}

/// What is scattered over the map besides the mission's own buildings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scenery {
    None,
    Trees,
    All,
}

list_variants!(Scenery { None, Trees, All });

/// Whom a computer player attacks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tactic {
    /// Any enemy, as in a skirmish.
    Fight,
    /// Whatever the players have to protect, for as long as there is any.
    Raid,
}

list_variants!(Tactic { Fight, Raid });

impl Tactic {
    pub fn of(unit: &Unit) -> Self {
        Self::ALL[usize::from(UnitSetting::Tactic.of(unit))]
    }
}

impl Skill {
    pub fn of(unit: &Unit) -> Self {
        Self::ALL[usize::from(UnitSetting::Skill.of(unit))]
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Landform {
    /// Raises the ground.
    Hill,
    /// Raises the ground, and buries the vehicles that start there.
    Mound,
    /// Lowers the ground.
    Pit,
    /// Brings the ground down to the bed of the water or lava.
    Pool,
    /// Brings the ground to one height.
    Plain,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UnitKind {
    Vehicle(Chassis),
    Building(StructureKind),
    Crate,
    Landform(Landform),
}

impl UnitKind {
    pub const ALL: [Self; 16] = [
        Self::Vehicle(Chassis::Tank),
        Self::Vehicle(Chassis::Gun),
        Self::Vehicle(Chassis::Truck),
        Self::Vehicle(Chassis::Target),
        Self::Building(StructureKind::House),
        Self::Building(StructureKind::Tower),
        Self::Building(StructureKind::FuelTank),
        Self::Building(StructureKind::Tree),
        Self::Crate,
        Self::Landform(Landform::Hill),
        // A ridge is a hill that is drawn out along a route, as a road is a plain.
        Self::Landform(Landform::Hill),
        Self::Landform(Landform::Mound),
        Self::Landform(Landform::Pit),
        Self::Landform(Landform::Pool),
        Self::Landform(Landform::Plain),
        Self::Landform(Landform::Plain),
    ];

    #[inline(never)]
    pub fn of(unit: &Unit) -> Self {
        Self::ALL[usize::from(unit.kind)]
    }
}

/// The objectives that only Craterfall has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verb {
    /// The vehicle's gun is above the ground.
    Free,
    Bury,
}

list_variants!(Verb { Free, Bury });

/// What the people in a mission have done or suffered, all together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counter {
    /// Everything that they have fired but Smoke Tracers.
    Shots,
    /// Those of the shots that were not Baby Missiles.
    SpecialShots,
    /// Each time that they have hurt an enemy's vehicle.
    Hits,
    /// The points that their own shields and hulls have lost.
    Damage,
    /// The shields that they have raised.
    Shields,
    /// In degrees.
    Turning,
    /// In degrees.
    Tilting,
    /// The points by which they have changed their power.
    Power,
    /// In metres.
    Driving,
}

list_variants!(Counter {
    Shots,
    SpecialShots,
    Hits,
    Damage,
    Shields,
    Turning,
    Tilting,
    Power,
    Driving
});
