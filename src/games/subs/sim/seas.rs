//! The four seas: the shape of each one's floor, and what its water does to sound.

use crate::math::carry_enum;

pub const OCEAN_SIDE: i32 = 30_000;
pub const ARENA_SIDE: i32 = 10_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sea {
    /// Narrow channels between coral heads. Its snapping shrimps drown faint sounds.
    #[default]
    Reef,
    /// Broad fjords under a roof of ice, from which keels hang. Sound carries far.
    Ice,
    /// Cones, scalding vents, and chasms that go below most boats' crush depth.
    Trench,
    /// Open silt, where the only cover is the wrecks.
    Graveyard,
}

carry_enum!(Sea {
    Reef,
    Ice,
    Trench,
    Graveyard
});

/// Heights are in steps of ten units, and lengths in cells.
pub struct Nature {
    pub plateau: u8,
    pub hills: u8,
    pub canyon_floor: u8,
    /// There are two canyons in this length.
    pub canyon_spacing: u8,
    /// Out of 127, at which the canyons would meet.
    pub canyon_width: u8,
    pub peaks: u8,
    pub peak_spacing: u8,
    /// The percentage of the squares that have a landmark.
    pub landmarks: u8,
    /// How far one reaches up from the floor, or down from the ice, in units.
    pub landmark_height: u16,
    pub layer_depth: u16,
    /// How far sound carries, as a percentage.
    pub carry: u8,
}

#[rustfmt::skip]
static NATURES: [Nature; Sea::ALL.len()] = [
    Nature { plateau: 116, hills: 12, canyon_floor: 58, canyon_spacing: 40, canyon_width: 72, peaks: 62,
        peak_spacing: 9, landmarks: 40, landmark_height: 420, layer_depth: 850, carry: 85 },
    Nature { plateau: 126, hills: 30, canyon_floor: 46, canyon_spacing: 52, canyon_width: 110, peaks: 30,
        peak_spacing: 15, landmarks: 60, landmark_height: 720, layer_depth: 1000, carry: 120 },
    Nature { plateau: 112, hills: 16, canyon_floor: 4, canyon_spacing: 60, canyon_width: 64, peaks: 92,
        peak_spacing: 23, landmarks: 45, landmark_height: 420, layer_depth: 750, carry: 100 },
    Nature { plateau: 90, hills: 10, canyon_floor: 52, canyon_spacing: 46, canyon_width: 56, peaks: 22,
        peak_spacing: 12, landmarks: 75, landmark_height: 260, layer_depth: 900, carry: 100 },
];

impl Sea {
    pub fn nature(self) -> &'static Nature {
        &NATURES[self as usize]
    }
}
