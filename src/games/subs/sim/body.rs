//! Anything that moves or floats in the water.

use super::{BoatId, MAX_BOATS, Team};
use crate::math::{Angle, Archive, Carry, Fixed, Vec2, Vec3, carry_enum, carry_struct};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    #[default]
    Boat,
    Homing,
    Runner,
    Wire,
    /// Slow, nimble, and all teeth.
    Angler,
    /// Quicker than any boat but one at flank speed.
    Kraken,
    Mine,
    /// A depth charge.
    Charge,
    Decoy,
    Salvage,
}

carry_enum!(Kind {
    Boat,
    Homing,
    Runner,
    Wire,
    Angler,
    Kraken,
    Mine,
    Charge,
    Decoy,
    Salvage
});

impl Kind {
    pub const fn is_torpedo(self) -> bool {
        matches!(self, Self::Homing | Self::Runner | Self::Wire)
    }

    pub const fn is_monster(self) -> bool {
        matches!(self, Self::Angler | Self::Kraken)
    }

    /// Of the sphere that collides. A boat's depends on its class.
    pub const fn radius(self) -> i32 {
        [140, 40, 50, 40, 150, 150, 110, 40, 50, 220][self as usize]
    }

    /// What it takes from a hull.
    pub const fn damage(self) -> u16 {
        [0, 45, 55, 70, 35, 25, 55, 30, 0, 0][self as usize]
    }
}

/// The boats come first, then one torpedo for each, and then a pool for everything else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BodyId(pub(super) u8);

impl BodyId {
    pub(super) const FIRST_IN_POOL: u8 = 2 * MAX_BOATS as u8;
    pub const COUNT: usize = Self::FIRST_IN_POOL as usize + 28;

    pub const fn boat(unit: BoatId) -> Self {
        Self(unit.number())
    }

    pub const fn torpedo(unit: BoatId) -> Self {
        Self(MAX_BOATS as u8 + unit.number())
    }

    pub fn as_boat(self) -> Option<BoatId> {
        (self.0 < MAX_BOATS as u8).then_some(BoatId::new(self.0))
    }
}

impl Carry for BodyId {
    fn carry(&mut self, archive: &mut Archive) {
        archive.index(&mut self.0, Self::COUNT);
    }
}

/// A bit for each body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BodySet([u8; BodyId::COUNT.div_ceil(8)]);

carry_struct!(BodySet(_));

impl BodySet {
    pub const ALL: Self = Self([u8::MAX; _]);

    pub fn contains(&self, id: BodyId) -> bool {
        self.0[usize::from(id.0 / 8)] & 1 << (id.0 % 8) != 0
    }

    pub fn insert(&mut self, id: BodyId) {
        self.0[usize::from(id.0 / 8)] |= 1 << (id.0 % 8);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Body {
    pub place: Vec3,
    pub heading: Angle,
    /// Nose up is positive.
    pub pitch: Angle,
    /// The unit vector of the heading and the pitch.
    pub forward: Vec3,
    pub speed: Fixed,
    /// A boat's hull points, or the ticks that anything else has left. At zero it is gone.
    pub life: u16,
    pub kind: Kind,
    /// The boat that it is, or that launched it.
    pub owner: Option<BoatId>,
    pub team: Team,
    /// What a torpedo or a monster is homing on.
    pub lock: Option<BodyId>,
    /// Ticks until the lock may move.
    pub hold: u8,
}

carry_struct!(Body {
    place,
    heading,
    pitch,
    forward,
    speed,
    life,
    kind,
    owner,
    team,
    lock,
    hold
});

/// The length of a diagonal, within two percent and without a square root.
#[inline(never)]
pub fn hypot(one: i32, other: i32) -> i32 {
    let (one, other) = (one.abs(), other.abs());
    let (long, short) = (one.max(other), one.min(other));
    long + short * short / (long + 1) * 7 / 16
}

impl Body {
    /// The life of something that stays until it is destroyed.
    pub const LASTING: u16 = u16::MAX;

    /// Level and at rest.
    #[inline(never)]
    pub fn new(kind: Kind, place: &Vec3, heading: Angle, life: u16) -> Self {
        let mut body = Self {
            place: *place,
            life,
            kind,
            ..Self::default()
        };
        body.face(heading, Angle::ZERO);
        body
    }

    pub const fn is_there(&self) -> bool {
        self.life > 0
    }

    #[inline(never)]
    pub fn face(&mut self, heading: Angle, pitch: Angle) {
        if pitch == Angle::ZERO {
            self.forward = Vec2::from_bearing(heading).at_height(Fixed::ZERO);
        } else {
            self.forward = (Vec2::from_bearing(heading) * pitch.cos()).at_height(pitch.sin());
        }
        (self.heading, self.pitch) = (heading, pitch);
    }

    /// The place `units` in front of it.
    #[inline(never)]
    pub fn ahead(&self, units: i32) -> Vec3 {
        let Vec3 { x, y, z } = self.forward;
        self.place + Vec3::new(x * units, y * units, z * units)
    }

    /// One tick's movement.
    #[inline(never)]
    pub fn velocity(&self) -> Vec3 {
        self.forward * self.speed
    }

    /// In whole units, because the ocean's diagonal is too long for a [`Fixed`].
    #[inline(always)]
    fn offset_to(&self, place: &Vec3) -> [i32; 3] {
        [
            place.x.floor() - self.place.x.floor(),
            place.y.floor() - self.place.y.floor(),
            place.z.floor() - self.place.z.floor(),
        ]
    }

    /// The heading and the pitch that point at `place`.
    #[inline(never)]
    pub fn course_to(&self, place: &Vec3) -> (Angle, Angle) {
        let [x, y, z] = self.offset_to(place);
        let scaled = |part: i32| Fixed::from_bits(part << 12);
        let heading = Vec2::new(scaled(x), scaled(y)).bearing();
        (heading, Angle::atan2(scaled(z), scaled(hypot(x, y))))
    }

    #[inline(never)]
    pub fn range_to(&self, place: &Vec3) -> i32 {
        let [x, y, z] = self.offset_to(place);
        hypot(hypot(x, y), z)
    }

    /// The range on the chart, which leaves depth out.
    #[inline(never)]
    pub fn map_range_to(&self, place: &Vec3) -> i32 {
        let [x, y, _] = self.offset_to(place);
        hypot(x, y)
    }

    /// It is quick for what is far off, which most things are.
    #[inline(never)]
    pub fn is_within(&self, range: i32, place: &Vec3) -> bool {
        let [x, y, z] = self.offset_to(place);
        x.abs() < range && y.abs() < range && x * x + y * y + z * z < range * range
    }

    /// How far `place` lies in front of it. The result is negative for a place behind.
    #[inline(never)]
    pub fn distance_ahead(&self, place: &Vec3) -> i32 {
        let ([x, y, z], forward) = (self.offset_to(place), &self.forward);
        let part = |offset: i32, forward: Fixed| offset * (forward.to_bits() >> 6);
        (part(x, forward.x) + part(y, forward.y) + part(z, forward.z)) >> 10
    }
}
