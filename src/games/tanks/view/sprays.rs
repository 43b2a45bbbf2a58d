//! The particles that each kind of event throws up.
//!
//! From far off only the first spray of a list is made, so that one has to tell the story.

use super::particles::Shape;
use super::particles::Stuff::{self, *};

/// Some particles of one kind. Lengths and speeds are in 64ths of the radius of what makes them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spray {
    pub shape: Shape,
    pub stuff: Stuff,
    /// Whether it takes the weapon's tint in place of its own stuff.
    pub is_tinted: bool,
    pub count: u8,
    pub width: u8,
    /// Each tick, outward in a ring and upward.
    pub outward: u8,
    pub upward: u8,
    /// In ticks: before the first appears, and how long each lasts.
    pub delay: u8,
    pub life: u8,
}

pub const fn clouds(count: u8, stuff: Stuff, width: u8) -> Spray {
    Spray {
        shape: Shape::Cloud,
        stuff,
        is_tinted: false,
        count,
        width,
        outward: 0,
        upward: 0,
        delay: 0,
        life: 24,
    }
}

pub const fn specks(count: u8, stuff: Stuff, width: u8) -> Spray {
    clouds(count, stuff, width).shaped(Shape::Speck)
}

pub const fn streaks(count: u8, stuff: Stuff) -> Spray {
    clouds(count, stuff, 0).shaped(Shape::Streak)
}

const fn bolts(count: u8, stuff: Stuff) -> Spray {
    clouds(count, stuff, 0).shaped(Shape::Bolt)
}

pub const fn wave(stuff: Stuff, width: u8) -> Spray {
    clouds(1, stuff, width).shaped(Shape::Wave)
}

impl Spray {
    const fn shaped(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    const fn tinted(self) -> Self {
        Self {
            is_tinted: true,
            ..self
        }
    }

    pub const fn flying(self, outward: u8, upward: u8) -> Self {
        Self {
            outward,
            upward,
            ..self
        }
    }

    pub const fn timed(self, delay: u8, life: u8) -> Self {
        Self {
            delay,
            life,
            ..self
        }
    }
}

// Explosives.
pub const FIREBALL: &[Spray] = &[
    clouds(1, Fire, 140).flying(0, 2).timed(0, 30),
    clouds(2, Fire, 70).flying(5, 5).timed(2, 22),
    clouds(1, Soot, 110).flying(0, 4).timed(16, 46),
    streaks(4, Fire).flying(4, 7).timed(0, 28),
    specks(4, Mud, 5).flying(3, 6).timed(0, 40),
];
/// Light, since many come together.
pub const BOMBLET: &[Spray] = &[
    clouds(1, Fire, 116).flying(0, 3).timed(0, 28),
    specks(3, Fire, 4).flying(4, 6).timed(0, 32),
];
pub const HEAVY_BOMBLET: &[Spray] = &[
    clouds(1, Fire, 120).flying(0, 3).timed(0, 32),
    streaks(3, Red).flying(4, 7).timed(0, 26),
];
pub const BOMB_BLAST: &[Spray] = &[
    clouds(1, Fire, 110).flying(0, 3).timed(0, 28),
    clouds(1, Soot, 84).flying(0, 7).timed(6, 46),
    specks(3, Mud, 5).flying(2, 7).timed(0, 40),
];
/// A fireball with a jet of tinted flame through it.
pub const PILLAR: &[Spray] = &[
    clouds(1, Fire, 120).flying(0, 2).timed(0, 30),
    clouds(1, Fire, 68).tinted().flying(0, 7).timed(2, 30),
    clouds(1, Fire, 44).tinted().flying(0, 11).timed(2, 26),
    streaks(3, Fire).tinted().flying(2, 8).timed(0, 28),
];
pub const SHRAPNEL: &[Spray] = &[
    clouds(1, Fire, 112).flying(0, 2).timed(0, 22),
    clouds(1, Soot, 90).flying(0, 6).timed(5, 40),
    streaks(9, Smoke).tinted().flying(8, 4).timed(0, 20),
];
pub const STARBURST: &[Spray] = &[
    clouds(1, Fire, 116).tinted().flying(0, 2).timed(0, 20),
    streaks(7, Fire).flying(6, 7).timed(0, 24),
];
pub const FIREWORK: &[Spray] = &[
    clouds(1, Fire, 104).tinted().flying(0, 3).timed(0, 34),
    streaks(6, Fire).tinted().flying(4, 9).timed(0, 32),
];
pub const ROCKFALL: &[Spray] = &[
    clouds(1, Fire, 128).flying(0, 1).timed(0, 32),
    clouds(4, Dust, 64).flying(5, 1).timed(3, 50),
    clouds(1, Soot, 96).flying(0, 4).timed(14, 50),
    specks(10, Soot, 5).flying(3, 4).timed(0, 44),
];

// Nuclear weapons.
pub const MUSHROOM: &[Spray] = &[
    clouds(1, Fire, 136).timed(0, 36),
    // The stem, and the cap that climbs above it.
    clouds(1, Fire, 44).flying(0, 2).timed(12, 80),
    clouds(1, Fire, 40).flying(0, 4).timed(10, 84),
    clouds(3, Fire, 72).flying(2, 6).timed(6, 100),
    clouds(4, Dust, 44).flying(5, 0).timed(4, 56),
    wave(Smoke, 190).timed(0, 20),
    streaks(6, Fire).tinted().flying(3, 3).timed(0, 44),
];
pub const SMALL_MUSHROOM: &[Spray] = &[
    clouds(1, Fire, 116).tinted().timed(0, 22),
    clouds(1, Fire, 44).flying(0, 3).timed(6, 56),
    clouds(1, Fire, 96).flying(0, 6).timed(4, 66),
];

// Fire.
pub const BURNING_FUEL: &[Spray] = &[
    clouds(1, Fire, 104).flying(0, 3).timed(0, 36),
    clouds(1, Fire, 72).flying(0, 7).timed(4, 44),
    clouds(1, Soot, 84).flying(0, 5).timed(16, 90),
    streaks(6, Fire).flying(3, 4).timed(0, 40),
];
pub const FIRE_SPLASH: &[Spray] = &[
    clouds(4, Fire, 64).tinted().flying(5, 2).timed(0, 22),
    specks(8, Fire, 6).flying(3, 4).timed(0, 28),
];
pub const FIRESTORM: &[Spray] = &[
    clouds(5, Fire, 80).flying(7, 2).timed(0, 30),
    clouds(1, Yellow, 90).flying(0, 8).timed(2, 36),
    streaks(8, Fire).flying(5, 7).timed(0, 32),
];

// Earth.
pub const EARTH_BURST: &[Spray] = &[
    clouds(1, Dust, 140).tinted().flying(0, 2).timed(0, 36),
    clouds(4, Dust, 70).flying(4, 2).timed(1, 40),
    specks(10, Mud, 4).flying(2, 4).timed(0, 40),
];
pub const EXCAVATION: &[Spray] = &[
    clouds(1, Purple, 100).timed(0, 14),
    clouds(5, Dust, 56).flying(5, 4).timed(1, 36),
    wave(Purple, 150).timed(0, 16),
    streaks(8, Mud).flying(3, 6).timed(0, 34),
];
pub const MUD_SPLASH: &[Spray] = &[
    clouds(3, Mud, 90).flying(3, 3).timed(0, 26),
    streaks(9, Mud).flying(4, 8).timed(0, 30),
];
pub const MUD_FLOOD: &[Spray] = &[
    clouds(6, Mud, 48).flying(3, 1).timed(0, 56),
    wave(Mud, 128).timed(0, 40),
    wave(Dust, 110).timed(14, 40),
    specks(10, Mud, 4).flying(1, 3).timed(4, 36),
];
/// Made at several places along a wall.
pub const RISING_EARTH: &[Spray] = &[
    clouds(1, Mud, 42).flying(0, 3).timed(0, 40),
    specks(3, Mud, 3).flying(1, 3).timed(0, 40),
];
pub const THROWN_EARTH: &[Spray] = &[
    clouds(6, Dust, 28).flying(4, 2).timed(0, 24),
    streaks(12, Mud).flying(3, 4).timed(0, 30),
];
pub const FOUNTAIN: &[Spray] = &[
    clouds(1, Dust, 96).flying(0, 9).timed(0, 44),
    clouds(1, Mud, 84).flying(0, 6).timed(4, 44),
    clouds(1, Mud, 72).flying(0, 3).timed(8, 44),
    streaks(6, Mud).flying(1, 8).timed(0, 46),
    specks(6, Mud, 5).flying(1, 7).timed(12, 46),
];
/// A blast from below, which throws the ground up ahead of it.
pub const ERUPTION: &[Spray] = &[
    clouds(1, Fire, 116).flying(0, 6).timed(1, 26),
    clouds(3, Mud, 76).flying(4, 3).timed(0, 32),
    streaks(3, Fire).tinted().flying(2, 11).timed(0, 26),
    specks(5, Mud, 7).flying(3, 9).timed(0, 38),
];
pub const GROUND_STRIKE: &[Spray] = &[
    clouds(3, Dust, 28).flying(1, 1).timed(0, 40),
    clouds(1, Yellow, 24).timed(0, 14),
    specks(8, Mud, 2).flying(1, 2).timed(0, 44),
];
pub const TREMOR: &[Spray] = &[
    wave(Dust, 128).timed(0, 26),
    clouds(4, Dust, 34).flying(3, 0).timed(0, 34),
    specks(5, Mud, 2).flying(1, 1).timed(0, 40),
];

// Energy and smoke.
pub const PLASMA_RING: &[Spray] = &[
    clouds(12, Plasma, 22).flying(6, 0).timed(0, 28),
    wave(Plasma, 128).timed(0, 18),
];
pub const LIGHTNING: &[Spray] = &[
    bolts(6, Plasma).flying(6, 4).timed(0, 24),
    clouds(1, Plasma, 44).flying(0, 1).timed(0, 18),
    wave(Plasma, 128).timed(0, 14),
    wave(Blue, 128).timed(8, 14),
];
pub const SMOKE_MARKER: &[Spray] = &[clouds(3, Smoke, 80).flying(2, 4).timed(0, 100)];
pub const SMOKE_RELEASE: &[Spray] = &[clouds(5, Smoke, 24).flying(3, 1).timed(0, 30)];

/// The rest take this radius, in cells.
pub const TANK_RADIUS: u8 = 4;

pub const MUZZLE_BLAST: &[Spray] = &[
    clouds(1, Fire, 44).timed(0, 8),
    clouds(2, Smoke, 20).flying(1, 1).timed(2, 20),
];
pub const CASING_OPENING: &[Spray] = &[
    clouds(1, Fire, 76).tinted().timed(0, 12),
    clouds(3, Smoke, 28).flying(4, 0).timed(3, 20),
    streaks(5, Fire).tinted().flying(7, 1).timed(0, 16),
];
pub const BURROWING: &[Spray] = &[
    clouds(1, Dust, 52).flying(0, 1).timed(0, 28),
    specks(2, Mud, 5).flying(1, 5).timed(0, 22),
];
pub const TUNNELLING: &[Spray] = &[
    clouds(1, Mud, 64).flying(0, 5).timed(0, 26),
    streaks(2, Dust).flying(2, 8).timed(0, 26),
];
pub const ROLLING: &[Spray] = &[clouds(1, Dust, 36).flying(2, 1).timed(0, 16)];
pub const FLOWING: &[Spray] = &[clouds(1, Mud, 56).timed(0, 34)];
pub const FLARE: &[Spray] = &[clouds(1, RedSmoke, 72).flying(1, 5).timed(0, 44)];
pub const CUTTING: &[Spray] = &[streaks(2, Fire).flying(3, 5).timed(0, 14)];
pub const STEERING_JET: &[Spray] = &[clouds(1, Smoke, 18).timed(0, 20)];
pub const JUMP_JET: &[Spray] = &[clouds(1, Fire, 36).timed(0, 14)];
pub const FLAK_BURST: &[Spray] = &[
    clouds(1, Soot, 80).timed(3, 40),
    clouds(1, Fire, 64).timed(0, 10),
    streaks(6, Yellow).flying(6, 2).timed(0, 18),
];
pub const DEFLECTION: &[Spray] = &[
    clouds(1, Plasma, 40).timed(0, 8),
    streaks(6, Smoke).flying(6, 4).timed(0, 14),
];
pub const TELEPORT: &[Spray] = &[
    streaks(8, Purple).flying(1, 9).timed(0, 22),
    clouds(1, Purple, 70).timed(0, 12),
    wave(Pink, 150).flying(0, 3).timed(0, 24),
    wave(Purple, 150).flying(0, 3).timed(7, 24),
];
pub const FITTING: &[Spray] = &[streaks(6, Yellow).flying(3, 4).timed(0, 16)];
pub const SHIELD_RISING: &[Spray] = &[wave(Plasma, 110).flying(0, 3).timed(0, 16)];
pub const SHIELD_BURST: &[Spray] = &[clouds(5, Plasma, 22).flying(5, 3).timed(0, 14)];
pub const LANDING: &[Spray] = &[clouds(4, Dust, 32).flying(4, 0)];
pub const REPAIR: &[Spray] = &[specks(6, Green, 2).flying(1, 5).timed(0, 26)];
pub const WRECK_SMOKE: &[Spray] = &[clouds(1, Soot, 52).flying(0, 2).timed(0, 70)];
pub const TRACK_DUST: &[Spray] = &[clouds(1, Dust, 18).flying(2, 1).timed(0, 14)];
