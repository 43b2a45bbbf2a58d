//! How each landscape is coloured, and what weather it has.

use super::weather::Climate;
use crate::far::terrain::surface::{Covers, POOL_DEPTH};
use crate::games::tanks::sim::Landscape;
use crate::gfx::ground::{Ground, MATERIALS};

pub struct Look {
    pub name: &'static str,
    /// How much the grain shows in each material, up to 16.
    pub roughness: [u8; MATERIALS as usize],
    pub covers: Covers,
    /// Whether its upland is a patchwork of crops.
    pub has_fields: bool,
    pub climate: Climate,
}

/// `by_height` is the cover of level ground at each whole cell of height: 3 is pure lowland,
/// 6 rock, 9 upland and 12 peak. Ground begins to show rock where it rises by `bare_slope` height
/// units in two cells.
const fn covers(by_height: [u8; 32], bare_slope: u8, pool_light: [i8; POOL_DEPTH]) -> Covers {
    Covers {
        by_height,
        pool_light,
        shore: POOL_DEPTH as u8,
        bare_slope,
        rock: Ground::ROCK_COVER,
    }
}

/// Water is darker where it is too deep to ford, and lava has a dull crust at its edge.
const WATER: [i8; POOL_DEPTH] = [-4, -3, 1, 3];
const LAVA: [i8; POOL_DEPTH] = [1, -1, -3, -5];
const SALT: [i8; POOL_DEPTH] = [0, 0, -1, -1];

/// In the order of [`Landscape`].
#[rustfmt::skip]
static LOOKS: [Look; Landscape::COUNT] = [
    Look {
        name: "RED MESA",
        roughness: [5, 7, 12, 9, 9],
        covers: covers([2, 3, 3, 3, 3, 4, 5, 6, 6, 6, 6, 6, 7, 8, 9, 9,
                        9, 7, 6, 6, 6, 7, 8, 9, 11, 12, 12, 12, 12, 12, 12, 12], 48, SALT),
        has_fields: false,
        climate: Climate::DUST,
    },
    Look {
        name: "HIGH PASS",
        roughness: [4, 10, 13, 11, 5],
        covers: covers([3, 3, 3, 3, 3, 3, 4, 6, 9, 11, 12, 12, 12, 12, 12, 12,
                        12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12], 12, WATER),
        has_fields: false,
        climate: Climate::SNOW,
    },
    Look {
        name: "CINDER FIELD",
        roughness: [16, 11, 12, 8, 8],
        covers: covers([3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7,
                        8, 8, 9, 9, 9, 9, 10, 10, 11, 11, 12, 12, 12, 12, 12, 12], 10, LAVA),
        has_fields: false,
        climate: Climate::ASH,
    },
    Look {
        name: "CORAL KEYS",
        roughness: [5, 5, 11, 10, 13],
        covers: covers([3, 3, 3, 3, 9, 9, 9, 9, 10, 10, 11, 11, 12, 12, 12, 12,
                        12, 12, 11, 11, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10], 16, WATER),
        has_fields: false,
        climate: Climate::SHOWER,
    },
    Look {
        name: "LONG ACRE",
        roughness: [4, 10, 12, 9, 12],
        covers: covers([4, 3, 3, 3, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9,
                        9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9], 16, WATER),
        has_fields: true,
        climate: Climate::LEAVES,
    },
    Look {
        name: "JADE GORGE",
        roughness: [4, 9, 12, 10, 10],
        covers: covers([3, 3, 4, 5, 6, 6, 6, 6, 7, 8, 9, 9, 9, 9, 8, 7,
                        6, 6, 6, 6, 5, 5, 6, 6, 7, 8, 9, 10, 11, 12, 12, 12], 30, WATER),
        has_fields: false,
        climate: Climate::PETALS,
    },
    Look {
        name: "BLACK FLATS",
        roughness: [6, 12, 12, 11, 10],
        covers: covers([3, 3, 3, 3, 3, 7, 9, 9, 10, 10, 11, 11, 12, 12, 12, 12,
                        12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12], 12, WATER),
        has_fields: false,
        climate: Climate::DOWNPOUR,
    },
];

pub fn look(landscape: Landscape) -> &'static Look {
    &LOOKS[landscape as usize]
}
