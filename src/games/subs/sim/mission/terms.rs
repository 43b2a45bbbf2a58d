//! The meanings of Pingdeep's words for missions. `missions.rs` has the words, in the same order.

use crate::games::subs::sim::{Class, Kind};
use crate::math::list_variants;
use crate::mission::Unit;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Sea,
    /// The seed of the seabed.
    Map,
    /// A depth. Zero means none, and [`Setting::SEAS_OWN_LAYER`] that the file did not say.
    Layer,
    Dock,
    RefitPoints,
    /// The mean wait for each submarine's next monster, in seconds.
    Monsters,
    TrailTime,
    Music,
}

impl Setting {
    pub const SEAS_OWN_LAYER: u32 = 9999;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UnitSetting {
    Depth,
    Radius,
    Skill,
    /// A percentage of a sound hull.
    Hull,
    /// The throttle along a route, in notches above Stop.
    Pace,
    Duty,
}

impl UnitSetting {
    pub fn of(self, unit: &Unit) -> u16 {
        unit.settings[self as usize]
    }
}

/// What a computer's captain is there to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Duty {
    /// It follows its route once, and then seeks the enemy out.
    #[default]
    Hunt,
    /// It goes round and round its route, or waits where it is, and attacks what it hears.
    Patrol,
    /// It follows its route whatever it hears, and never fires.
    Pass,
    /// It goes for whatever the players have to protect.
    Raid,
}

list_variants!(Duty {
    Hunt,
    Patrol,
    Pass,
    Raid
});

impl Duty {
    pub fn of(unit: &Unit) -> Self {
        Self::ALL[usize::from(UnitSetting::Duty.of(unit))]
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UnitKind {
    Boat(Class),
    Object(Kind),
    /// The sea's own kind: a coral stack, an ice keel, a vent or a wreck.
    Landmark,
    /// It lowers the ground to its depth, along its route if it has one.
    Basin,
    /// It raises the ground in the same way.
    Rise,
}

impl UnitKind {
    pub const ALL: [Self; 15] = [
        Self::Boat(Class::Marlin),
        Self::Boat(Class::Lamprey),
        Self::Boat(Class::Walrus),
        Self::Boat(Class::Freighter),
        Self::Boat(Class::Destroyer),
        Self::Boat(Class::Base),
        Self::Boat(Class::Turret),
        Self::Boat(Class::Giant),
        Self::Object(Kind::Mine),
        Self::Object(Kind::Angler),
        Self::Object(Kind::Kraken),
        Self::Object(Kind::Salvage),
        Self::Landmark,
        Self::Basin,
        Self::Rise,
    ];

    #[inline(never)]
    pub fn of(unit: &Unit) -> Self {
        Self::ALL[usize::from(unit.kind)]
    }
}

/// The objectives that only Pingdeep has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verb {
    /// A player's sonar has put a name to it.
    Identify,
    /// A player has kept a fix on it for long enough, while it had none on them.
    Trail,
}

list_variants!(Verb { Identify, Trail });

/// What the people in a mission have done or suffered, all together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counter {
    Shots,
    Misses,
    Mines,
    Pings,
    Decoys,
    /// Torpedoes and monsters that went for a decoy.
    Fooled,
    Ambushes,
    Damage,
    /// Each time that an enemy has got a fix on one of them.
    Alarms,
    /// Kept in steps of heading, and reported in degrees.
    Turning,
    /// The units of depth that they have changed with the planes.
    Diving,
    /// Changes of the throttle.
    Throttle,
    /// Kept in ticks under the layer, and reported in seconds.
    Deep,
}

list_variants!(Counter {
    Shots,
    Misses,
    Mines,
    Pings,
    Decoys,
    Fooled,
    Ambushes,
    Damage,
    Alarms,
    Turning,
    Diving,
    Throttle,
    Deep
});
