//! The particles that each kind of event throws up.

use super::particles::Shape;
use super::particles::Stuff::{self, *};

/// Some particles of one kind. Lengths and speeds are in 64ths of the radius of what makes them.
#[derive(Clone, Copy)]
pub struct Spray {
    pub shape: Shape,
    pub stuff: Stuff,
    pub count: u8,
    pub width: u8,
    /// Each tick, outward in a ring and upward.
    pub outward: u8,
    pub upward: u8,
    /// In ticks: before the first appears, and how long each lasts.
    pub delay: u8,
    pub life: u8,
}

impl Spray {
    const fn specks(count: u8, stuff: Stuff, width: u8) -> Self {
        Self {
            shape: Shape::Speck,
            ..Self::clouds(count, stuff, width)
        }
    }

    const fn clouds(count: u8, stuff: Stuff, width: u8) -> Self {
        Self {
            shape: Shape::Cloud,
            stuff,
            count,
            width,
            outward: 0,
            upward: 0,
            delay: 0,
            life: 24,
        }
    }

    const fn flying(self, outward: u8, upward: u8) -> Self {
        Self {
            outward,
            upward,
            ..self
        }
    }

    const fn timed(self, delay: u8, life: u8) -> Self {
        Self {
            delay,
            life,
            ..self
        }
    }
}

pub const SMALL_BLAST: &[Spray] = &[
    Spray::clouds(1, Fire, 120).flying(0, 2),
    Spray::clouds(2, Fire, 64).flying(5, 5).timed(2, 20),
    Spray::clouds(2, Soot, 84).flying(1, 4).timed(12, 50),
    Spray::specks(5, Fire, 4).flying(4, 6).timed(0, 32),
    Spray::specks(4, Mud, 5).flying(3, 6).timed(0, 40),
];
pub const NUCLEAR_BLAST: &[Spray] = &[
    Spray::clouds(1, Fire, 128).timed(0, 34),
    // The stem, and the cap that climbs above it.
    Spray::clouds(1, Fire, 40).flying(0, 2).timed(12, 76),
    Spray::clouds(1, Fire, 40).flying(0, 4).timed(10, 78),
    Spray::clouds(4, Fire, 56).flying(2, 6).timed(6, 88),
    Spray::clouds(5, Dust, 44).flying(5, 0).timed(4, 56),
    Spray::specks(10, Fire, 2).flying(3, 3).timed(0, 48),
];
/// Light, since many come together.
pub const BOMBLET_BLAST: &[Spray] = &[
    Spray::clouds(1, Fire, 100).flying(0, 3),
    Spray::clouds(1, Soot, 60).flying(0, 4).timed(14, 36),
    Spray::specks(3, Fire, 4).flying(4, 6).timed(0, 32),
];
pub const NAPALM_SPLASH: &[Spray] = &[
    Spray::clouds(4, Fire, 56).flying(5, 2).timed(0, 20),
    Spray::specks(8, Fire, 6).flying(3, 4).timed(0, 28),
];
pub const SMOKE_MARKER: &[Spray] = &[Spray::clouds(3, Smoke, 80).flying(2, 4).timed(0, 100)];
pub const EARTH_BURST: &[Spray] = &[
    Spray::clouds(1, Dust, 130).flying(0, 2).timed(0, 32),
    Spray::clouds(4, Dust, 70).flying(4, 2).timed(1, 40),
    Spray::specks(10, Mud, 4).flying(2, 4).timed(0, 40),
];
pub const PLASMA_BURST: &[Spray] = &[Spray::clouds(12, Plasma, 22).flying(6, 0).timed(0, 26)];
/// These take a radius of four cells.
pub const MUZZLE_BLAST: &[Spray] = &[
    Spray::clouds(1, Fire, 40).timed(0, 8),
    Spray::clouds(2, Smoke, 20).flying(1, 1).timed(2, 20),
];
pub const CLUSTER_OPENING: &[Spray] = &[
    Spray::clouds(1, Fire, 64).timed(0, 10),
    Spray::clouds(3, Smoke, 28).flying(4, 0).timed(3, 20),
];
pub const LANDING: &[Spray] = &[Spray::clouds(4, Dust, 32).flying(4, 0)];
pub const REPAIR: &[Spray] = &[Spray::specks(6, Fire, 2).flying(1, 5).timed(0, 26)];
pub const SHIELD_BURST: &[Spray] = &[Spray::clouds(5, Plasma, 20).flying(5, 3).timed(0, 14)];
pub const WRECK_SMOKE: &[Spray] = &[Spray::clouds(1, Soot, 48).flying(0, 2).timed(0, 70)];
pub const TRACK_DUST: &[Spray] = &[Spray::clouds(1, Dust, 18).flying(2, 1).timed(0, 14)];
pub const TANK_RADIUS: u8 = 4;
