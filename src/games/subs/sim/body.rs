//! Anything that moves in the water.

use super::{BoatId, MAX_BOATS};
use crate::math::{Angle, Archive, Carry, Fixed, Vec2, Vec3, carry_enum, carry_struct};

/// Each boat has one body of each kind, which is in the water or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Boat,
    Torpedo,
    Monster,
    Decoy,
}

carry_enum!(Kind {
    Boat,
    Torpedo,
    Monster,
    Decoy
});

impl Kind {
    /// Of the sphere that collides.
    pub const fn radius(self) -> i32 {
        [140, 40, 130, 50][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Species {
    /// Slow, nimble, and all teeth.
    #[default]
    Angler,
    /// Quicker than any boat but one at flank speed.
    Kraken,
}

carry_enum!(Species { Angler, Kraken });

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BodyId(pub(super) u8);

impl BodyId {
    pub const COUNT: usize = MAX_BOATS * Kind::ALL.len();
    pub(super) const PER_BOAT: u8 = Kind::ALL.len() as u8;

    pub const fn of(unit: BoatId, kind: Kind) -> Self {
        Self(unit.number() * Self::PER_BOAT + kind as u8)
    }

    /// The boat that it is, that launched it, or that it rose to hunt.
    pub const fn owner(self) -> BoatId {
        BoatId::new(self.0 / Self::PER_BOAT)
    }

    pub const fn kind(self) -> Kind {
        Kind::ALL[(self.0 % Self::PER_BOAT) as usize]
    }
}

impl Carry for BodyId {
    fn carry(&mut self, archive: &mut Archive) {
        archive.index(&mut self.0, Self::COUNT);
    }
}

const _: () = assert!(
    BodyId::COUNT <= u8::MAX as usize,
    "bodies are counted in a byte"
);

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
    /// What a torpedo or a monster is homing on.
    pub lock: Option<BodyId>,
    /// Ticks until the lock may move.
    pub hold: u8,
    pub species: Species,
}

carry_struct!(Body {
    place,
    heading,
    pitch,
    forward,
    speed,
    life,
    lock,
    hold,
    species
});

impl Body {
    /// Level and at rest.
    #[inline(never)]
    pub fn new(place: Vec3, heading: Angle, life: u16) -> Self {
        let mut body = Self {
            place,
            life,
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
        (self.heading, self.pitch) = (heading, pitch);
        self.forward = (Vec2::from_bearing(heading) * pitch.cos()).at_height(pitch.sin());
    }

    /// The place `units` in front of it.
    #[inline(never)]
    pub fn ahead(&self, units: Fixed) -> Vec3 {
        self.place + self.forward * units
    }

    /// The heading and the pitch that point at `target`.
    #[inline(never)]
    pub fn course_to(&self, target: &Vec3) -> (Angle, Angle) {
        let offset = *target - self.place;
        // Within a twelfth of the true length, and far quicker.
        let (across, along) = (offset.x.abs(), offset.y.abs());
        let flat = across.max(along) + across.min(along) / 8 * 3;
        (offset.flat().bearing(), Angle::atan2(offset.z, flat))
    }

    /// In whole units.
    #[inline(never)]
    pub fn distance_squared(&self, other: &Self) -> i32 {
        let Vec3 { x, y, z } = other.place - self.place;
        x.floor().pow(2) + y.floor().pow(2) + z.floor().pow(2)
    }
}
