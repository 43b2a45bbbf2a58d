//! The particles that each kind of event throws up.

use super::particles::Kind;

/// Some particles of one kind. Lengths and speeds are in 64ths of the radius of what makes them.
#[derive(Clone, Copy)]
pub struct Spray {
    pub kind: Kind,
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
    const fn of(count: u8, kind: Kind, width: u8) -> Self {
        Self {
            kind,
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
    Spray::of(1, Kind::Fire, 120).flying(0, 2),
    Spray::of(2, Kind::Fire, 64).flying(5, 5).timed(2, 20),
    Spray::of(2, Kind::Soot, 84).flying(1, 4).timed(12, 50),
    Spray::of(5, Kind::Spark, 4).flying(4, 6).timed(0, 32),
    Spray::of(4, Kind::Clod, 5).flying(3, 6).timed(0, 40),
];
pub const NUCLEAR_BLAST: &[Spray] = &[
    Spray::of(1, Kind::Fire, 128).timed(0, 34),
    // The stem, and the cap that climbs above it.
    Spray::of(1, Kind::Fire, 40).flying(0, 2).timed(12, 76),
    Spray::of(1, Kind::Fire, 40).flying(0, 4).timed(10, 78),
    Spray::of(4, Kind::Fire, 56).flying(2, 6).timed(6, 88),
    Spray::of(5, Kind::Dust, 44).flying(5, 0).timed(4, 56),
    Spray::of(10, Kind::Spark, 2).flying(3, 3).timed(0, 48),
];
/// Light, since many come together.
pub const BOMBLET_BLAST: &[Spray] = &[
    Spray::of(1, Kind::Fire, 100).flying(0, 3),
    Spray::of(1, Kind::Soot, 60).flying(0, 4).timed(14, 36),
    Spray::of(3, Kind::Spark, 4).flying(4, 6).timed(0, 32),
];
pub const NAPALM_SPLASH: &[Spray] = &[
    Spray::of(4, Kind::Fire, 56).flying(5, 2).timed(0, 20),
    Spray::of(8, Kind::Spark, 6).flying(3, 4).timed(0, 28),
];
pub const SMOKE_MARKER: &[Spray] = &[Spray::of(3, Kind::Smoke, 80).flying(2, 4).timed(0, 100)];
pub const EARTH_BURST: &[Spray] = &[
    Spray::of(1, Kind::Dust, 130).flying(0, 2).timed(0, 32),
    Spray::of(4, Kind::Dust, 70).flying(4, 2).timed(1, 40),
    Spray::of(10, Kind::Clod, 4).flying(2, 4).timed(0, 40),
];
pub const PLASMA_BURST: &[Spray] = &[Spray::of(12, Kind::Plasma, 22).flying(6, 0).timed(0, 26)];
/// These take a radius of four cells.
pub const MUZZLE_BLAST: &[Spray] = &[
    Spray::of(1, Kind::Fire, 40).timed(0, 8),
    Spray::of(2, Kind::Smoke, 20).flying(1, 1).timed(2, 20),
];
pub const CLUSTER_OPENING: &[Spray] = &[
    Spray::of(1, Kind::Fire, 64).timed(0, 10),
    Spray::of(3, Kind::Smoke, 28).flying(4, 0).timed(3, 20),
];
pub const LANDING: &[Spray] = &[Spray::of(4, Kind::Dust, 32).flying(4, 0)];
pub const REPAIR: &[Spray] = &[Spray::of(6, Kind::Spark, 2).flying(1, 5).timed(0, 26)];
pub const SHIELD_BURST: &[Spray] = &[Spray::of(5, Kind::Plasma, 20).flying(5, 3).timed(0, 14)];
pub const WRECK_SMOKE: &[Spray] = &[Spray::of(1, Kind::Soot, 48).flying(0, 2).timed(0, 70)];
pub const TRACK_DUST: &[Spray] = &[Spray::of(1, Kind::Dust, 18).flying(2, 1).timed(0, 14)];
pub const TANK_RADIUS: u8 = 4;
