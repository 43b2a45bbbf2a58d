//! The things that a mission puts on the field, and sets of them.

use core::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::{MOST_ZONES, Phrase};
use crate::math::{UnitId, carry_enum, carry_struct};

pub const MOST_UNITS: usize = 32;
pub const MOST_UNIT_SETTINGS: usize = 6;
pub const MOST_STOPS: usize = 6;

/// A unit's place in [`Mission::units`](super::Mission::units). A game keeps track of which of its
/// own vehicles or buildings each one has become.
pub type UnitNumber = UnitId<MOST_UNITS>;

/// A place in the game's own unit of length. No coordinate is negative, and `z` is zero in a game
/// whose missions are laid out on a flat map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: u16,
    pub y: u16,
    pub z: u16,
}

carry_struct!(Point { x, y, z });

impl Point {
    #[inline(never)]
    pub fn is_within(self, radius: u16, centre: Self) -> bool {
        let square = |one: u16, other: u16| u32::from(one.abs_diff(other)).pow(2);
        let distance_squared = square(self.x, centre.x)
            .saturating_add(square(self.y, centre.y))
            .saturating_add(square(self.z, centre.z));
        distance_squared <= square(radius, 0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    /// A seat, which the computer drives unless a person takes it.
    Player,
    Ally,
    Enemy,
    /// Fights the enemy as well as the players.
    Outlaw,
    /// Nobody attacks it without being told to.
    #[default]
    Neutral,
}

carry_enum!(Side {
    Player,
    Ally,
    Enemy,
    Outlaw,
    Neutral
});

impl Side {
    pub fn is_friendly(self) -> bool {
        matches!(self, Self::Player | Self::Ally)
    }

    pub fn is_hostile_to(self, other: Self) -> bool {
        let is_either_neutral = self == Self::Neutral || other == Self::Neutral;
        let are_friends = self == other || self.is_friendly() && other.is_friendly();
        !is_either_neutral && !are_friends
    }
}

/// The zones that a unit goes to, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Route {
    stops: [UnitId<MOST_ZONES>; MOST_STOPS],
    length: u8,
}

carry_struct!(Route { stops, length < MOST_STOPS + 1 });

impl Route {
    /// The zone of the stop with this number, counted from 0, unless the route is shorter.
    pub fn stop(&self, number: u8) -> Option<u8> {
        (number < self.length).then(|| self.stops[usize::from(number)].number())
    }

    pub fn length(&self) -> u8 {
        self.length
    }

    /// Returns false if the route is full.
    pub fn add(&mut self, zone: u8) -> bool {
        let Some(free) = self.stops.get_mut(usize::from(self.length)) else {
            return false;
        };
        *free = UnitId::new(zone);
        self.length += 1;
        true
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Unit {
    /// Its place among the game's kinds.
    pub kind: u8,
    pub side: Side,
    /// Who drives it, by their place in the game's cast.
    pub character: Option<u8>,
    pub place: Point,
    /// A value for each of the game's unit settings, within its range.
    pub settings: [u16; MOST_UNIT_SETTINGS],
    pub route: Route,
    /// What the screen calls it, if the file says.
    pub label: Phrase,
}

carry_struct!(Unit {
    kind,
    side,
    character,
    place,
    settings,
    route,
    label
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct UnitSet(u32);

carry_struct!(UnitSet(_));

impl UnitSet {
    pub const NONE: Self = Self(0);

    pub fn only(unit: UnitNumber) -> Self {
        Self(1 << unit.number())
    }

    pub fn contains(self, unit: UnitNumber) -> bool {
        self.0 >> unit.number() & 1 != 0
    }

    pub fn insert(&mut self, unit: UnitNumber) {
        *self |= Self::only(unit);
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(never)]
    pub fn size(self) -> u8 {
        self.0.count_ones() as u8
    }
}

/// From the lowest number up.
impl Iterator for UnitSet {
    type Item = UnitNumber;

    #[inline(never)]
    fn next(&mut self) -> Option<UnitNumber> {
        if self.is_empty() {
            return None;
        }
        let lowest = UnitNumber::new(self.0.trailing_zeros() as u8);
        *self = *self - Self::only(lowest);
        Some(lowest)
    }
}

impl BitOr for UnitSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for UnitSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for UnitSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for UnitSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
