//! The shape of each landscape.
//!
//! Each is the product of two sums of sines, bent by noise so that it is no egg-box, with a few
//! octaves of noise on top. Heights here are in no unit: the generator scales them to fit.

use super::Landscape;
use crate::math::{Angle, Random};

pub(super) const PROFILE_STEPS: usize = 18;
/// The shore lies at this step of every profile.
pub(super) const SHORE_STEP: i32 = 2;
const CONES: usize = 4;

/// What runs along the lines where the second field is zero.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fold {
    /// Low crests, which rounding would smooth away.
    Sharp,
    Rounded,
    /// Valleys, not crests.
    Sunken,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cones {
    None,
    Volcanoes,
    /// Wide rings round a hollow.
    Basins,
}

/// Weights are in 64ths, and the octaves go from broad to fine.
pub(super) struct Recipe {
    sines: i8,
    rolling: [i8; OCTAVES.len()],
    /// A fold runs wherever the sum of these octaves and the dunes is zero.
    crests: [i8; OCTAVES.len()],
    pub fold: Fold,
    dunes: i8,
    /// Bumps about four cells across.
    roughness: i8,
    cones: Cones,
    /// How much of the map lies below the shore.
    pub low_percent: u8,
    /// The height at even steps from the lowest ground to the highest. Its kinks are terraces.
    pub profile: [u8; PROFILE_STEPS + 1],
}

impl Landscape {
    pub(super) fn recipe(self) -> &'static Recipe {
        &RECIPES[self as usize]
    }
}

/// In the order of [`Landscape`].
#[rustfmt::skip]
static RECIPES: [Recipe; Landscape::COUNT] = [
    // Mesas in two storeys, over dunes. A far ray paints a sheer face as one stripe, so the faces
    // slope enough for their strata to show, and have no bumps to flute them.
    Recipe {
        sines: 48,
        rolling: [36, 30, 9, 2],
        crests: [0, 0, 0, 0],
        fold: Fold::Sharp,
        dunes: 6,
        roughness: 0,
        cones: Cones::None,
        low_percent: 10,
        profile: [0, 2, 4, 13, 22, 31, 42, 58, 79, 100, 118, 123, 128, 145, 166, 187, 197, 201, 204],
    },
    // Branching ridges that steepen toward their peaks.
    Recipe {
        sines: 44,
        rolling: [0, 8, 6, 7],
        crests: [16, 64, 36, 8],
        fold: Fold::Rounded,
        dunes: 0,
        roughness: 5,
        cones: Cones::None,
        low_percent: 10,
        profile: [0, 2, 4, 12, 20, 28, 37, 48, 61, 77, 95, 115, 137, 161, 185, 207, 226, 242, 255],
    },
    // Cones with calderas, on broken lava fields.
    Recipe {
        sines: 16,
        rolling: [12, 12, 6, 5],
        crests: [0, 10, 20, 10],
        fold: Fold::Sharp,
        dunes: 0,
        roughness: 3,
        cones: Cones::Volcanoes,
        low_percent: 14,
        profile: [0, 0, 4, 26, 38, 50, 63, 77, 92, 107, 123, 139, 155, 171, 187, 203, 219, 235, 250],
    },
    // Low islands with beaches, and a few peaks.
    Recipe {
        sines: 14,
        rolling: [16, 50, 34, 9],
        crests: [0, 0, 0, 0],
        fold: Fold::Sharp,
        dunes: 0,
        roughness: 2,
        cones: Cones::None,
        low_percent: 48,
        profile: [0, 2, 4, 10, 17, 25, 32, 38, 44, 51, 59, 69, 81, 95, 111, 127, 141, 152, 160],
    },
    // Gentle downs between winding rivers.
    Recipe {
        sines: 5,
        rolling: [0, 3, 3, 0],
        crests: [64, 30, 8, 0],
        fold: Fold::Sunken,
        dunes: 0,
        roughness: 0,
        cones: Cones::None,
        low_percent: 10,
        profile: [0, 0, 4, 17, 24, 29, 34, 39, 45, 51, 58, 65, 72, 79, 86, 92, 97, 101, 104],
    },
    // A plateau under limestone towers, cut to the water by gorges.
    Recipe {
        sines: 3,
        rolling: [0, 2, 3, 2],
        crests: [64, 26, 9, 2],
        fold: Fold::Sunken,
        dunes: 0,
        roughness: 0,
        cones: Cones::None,
        low_percent: 15,
        profile: [0, 1, 4, 30, 60, 80, 87, 91, 95, 104, 132, 166, 198, 218, 227, 232, 236, 240, 243],
    },
    // A wet plain, with ringed basins.
    Recipe {
        sines: 3,
        rolling: [3, 4, 3, 2],
        crests: [0, 0, 0, 0],
        fold: Fold::Sharp,
        dunes: 0,
        roughness: 1,
        cones: Cones::Basins,
        low_percent: 7,
        profile: [0, 0, 4, 14, 22, 28, 32, 36, 40, 45, 52, 60, 69, 79, 89, 99, 108, 116, 122],
    },
];

/// A grid of random values, turned so that no two octaves share an axis. Whole-number turns keep
/// it wrapping with the map.
struct Octave {
    turn: (u8, u8),
    /// The grid's spacing is two to this power, over the length of `turn`.
    size_shift: u8,
}

const OCTAVES: [Octave; 4] = [
    Octave {
        turn: (1, 0),
        size_shift: 6,
    },
    Octave {
        turn: (2, 1),
        size_shift: 6,
    },
    Octave {
        turn: (1, 3),
        size_shift: 6,
    },
    Octave {
        turn: (3, 2),
        size_shift: 5,
    },
];

/// From -1,024 to 1,023.
#[inline(always)]
fn scramble(key: u32) -> i32 {
    let mixed = key.wrapping_mul(0x9E37_79B1);
    (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) as i32 >> 21
}

impl Octave {
    /// Smooth noise from -1,024 to 1,023.
    #[inline(always)]
    fn noise(&self, seed: u32, x: u8, y: u8) -> i32 {
        let (cos, sin) = self.turn;
        let u = x.wrapping_mul(cos).wrapping_add(y.wrapping_mul(sin));
        let v = y.wrapping_mul(cos).wrapping_sub(x.wrapping_mul(sin));
        let size = 1u8 << self.size_shift;
        let ease = |part: u8| {
            let t = i32::from(part << (8 - self.size_shift));
            (t * t * (3 * 256 - 2 * t)) >> 16
        };
        let (west, north) = (u & !(size - 1), v & !(size - 1));
        let across = ease(u);
        let along = |row: u8| {
            let key = seed ^ u32::from(row) << 8;
            let left = scramble(key ^ u32::from(west));
            let right = scramble(key ^ u32::from(west.wrapping_add(size)));
            left + (((right - left) * across) >> 8)
        };
        let (upper, lower) = (along(north), along(north.wrapping_add(size)));
        upper + (((lower - upper) * ease(v)) >> 8)
    }
}

/// Two smooth fields, whose ground is `body` and the fold of `crest`. The fold is made after
/// they are blended between samples, which keeps ridges sharp.
#[derive(Clone, Copy, Default)]
pub(super) struct Sample {
    pub body: i16,
    pub crest: i16,
}

#[derive(Clone, Copy, Default)]
struct Cone {
    x: u8,
    y: u8,
    radius: u8,
}

impl Cone {
    /// `wobble` moves its contours in or out, in sixteenths of a cell.
    fn height(self, shape: Cones, x: u8, y: u8, wobble: i32) -> i32 {
        let east = i32::from(x.wrapping_sub(self.x) as i8);
        let south = i32::from(y.wrapping_sub(self.y) as i8);
        let squared = east * east + south * south;
        let radius = i32::from(self.radius);
        if squared >= (radius + 4) * (radius + 4) {
            return 0;
        }
        let distance = (squared as u32 * 256).isqrt() as i32 + wobble;
        if shape == Cones::Basins {
            let from_lip = distance - radius * 9;
            let rise = (radius * 6 - from_lip.abs()).max(0);
            return rise * rise / (radius * 4) + from_lip.clamp(-radius * 6, 0) * 2 / 3;
        }
        let lip = radius * 7 / 2;
        // Inside the lip the flank is mirrored, and steeper, down to the caldera's floor.
        let from_lip = (distance - lip).max(((lip - distance) * 2).min(radius * 5));
        let rise = (radius * 16 - lip - from_lip).max(0);
        rise * rise / (radius * 3)
    }
}

/// One particular landscape.
#[derive(Default)]
pub(super) struct Relief {
    pub landscape: Landscape,
    seed: u32,
    /// Cycles across the map and phase: two waves along `x`, then two along `y`.
    waves: [(u8, Angle); 4],
    cones: [Cone; CONES],
}

impl Relief {
    pub fn choose(landscape: Landscape, random: &mut Random) -> Self {
        let mut relief = Self {
            landscape,
            seed: random.bits(),
            ..Self::default()
        };
        for (index, wave) in relief.waves.iter_mut().enumerate() {
            let cycles = 1 + index as u32 % 2 * (1 + random.below(2));
            *wave = (cycles as u8, random.angle());
        }
        // Each cone strays from a place of its own, so they never pile up.
        let homes = [(0, 0, 64), (128, 40, 54), (40, 128, 46), (160, 160, 40)];
        let (east, south) = (random.bits(), random.bits());
        for (cone, (x, y, radius)) in relief.cones.iter_mut().zip(homes) {
            *cone = Cone {
                x: east.wrapping_add(x + random.below(48)) as u8,
                y: south.wrapping_add(y + random.below(48)) as u8,
                radius,
            };
        }
        relief
    }

    pub fn sample(&self, x: u8, y: u8) -> Sample {
        let recipe = self.landscape.recipe();
        let noise = [
            OCTAVES[0].noise(self.seed, x, y),
            OCTAVES[1].noise(self.seed ^ 1 << 16, x, y),
            OCTAVES[2].noise(self.seed ^ 2 << 16, x, y),
            OCTAVES[3].noise(self.seed ^ 3 << 16, x, y),
        ];
        let mut body = scramble(!self.seed ^ u32::from(u16::from_le_bytes([x, y])))
            * i32::from(recipe.roughness);
        let mut crest = 0;
        for (octave, value) in noise.iter().enumerate() {
            body += value * i32::from(recipe.rolling[octave]);
            crest += value * i32::from(recipe.crests[octave]);
        }

        // In 256ths of a cell, and so in angle steps for one cycle across the map.
        let bent_x = i32::from(x) * 256 + noise[0] * 5;
        let bent_y = i32::from(y) * 256 + noise[1] * 3;
        let sine = |steps: i32| Angle::from_steps(steps as u16).sin().to_bits() >> 6;
        let wave = |index: usize, along: i32| {
            let (cycles, phase) = self.waves[index];
            sine(along * i32::from(cycles) + phase.signed_steps())
        };
        let product = (wave(0, bent_x) + wave(1, bent_x)) * (wave(2, bent_y) + wave(3, bent_y));
        body += (product >> 11) * i32::from(recipe.sines);

        if recipe.dunes != 0 {
            let downwind = (i32::from(x) * 7 + i32::from(y) * 4) * 256 + noise[1] * 14;
            // Sand gathers on low ground, and leaves the mesas bare.
            let depth = (-body >> 7).clamp(0, 128);
            crest += (sine(downwind + noise[2] * 6) * i32::from(recipe.dunes) * depth) >> 6;
        }
        if recipe.cones != Cones::None {
            for cone in &self.cones {
                body += cone.height(recipe.cones, x, y, (noise[2] + noise[3]) >> 6) * 64;
            }
        }
        Sample {
            body: (body >> 6) as i16,
            crest: (crest >> 6) as i16,
        }
    }
}
