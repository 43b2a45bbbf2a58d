//! Works out the light and the natural cover along a row of the height map.
//!
//! `twin.rs` says exactly what the loop means.

#[cfg(target_os = "none")]
mod kernel;
#[cfg(not(target_os = "none"))]
mod twin;

#[cfg(target_os = "none")]
use kernel as run;
#[cfg(not(target_os = "none"))]
use twin as run;

use crate::far::FarMap;

/// How far to the west to look for what shades a cell, and so how far east a change can reach.
pub const SHADOW_REACH: u8 = 10;
/// The sun is in the west, and a shadow's edge drops this many height units with each cell.
const SHADOW_DROP: i32 = 4;
/// Light is in sixteenths of a level. This is that of level ground in the sun.
const LEVEL_LIGHT: i32 = 9 * 16;
/// Shade that is darker than this is softened, so that it keeps some shape.
const DEEP_SHADE: i32 = 3 * 16;
/// In 16.16.
const THIRD: i32 = 0x5556;
/// This many of every 16 cells of a pool are a level lighter.
const RIPPLES: i32 = 5;
/// Ground that rises this much in two cells has no noise. A far ray draws each cell of a cliff
/// tall and thin, so noise would make it look like a row of columns.
const CLIFF_SLOPE: i32 = 10;
const MEAN_NOISE: i32 = 8;
const NOISE_FACTORS: [u32; 2] = [0x9E37_79B1, 0x85EB_CA6B];

/// A pool has this many heights, from its bed to just below its shore. Its cover is 0.
pub const POOL_DEPTH: usize = 4;

/// What covers a landscape. A cover is from 0 to 15.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Covers {
    /// For each eight units of height.
    pub by_height: [u8; 32],
    /// What each height of a pool adds to its light, so that the shallows show. Up to 15 each way.
    pub pool_light: [i8; POOL_DEPTH],
    /// Anything lower is a pool. It is a multiple of [`POOL_DEPTH`].
    pub shore: u8,
    /// Ground that is steeper than this turns to `rock` by degrees.
    pub bare_slope: u8,
    pub rock: u8,
}

/// What was found, for each cell from the west.
#[repr(C)]
pub struct Row {
    /// The cover in the upper four bits, and the light in the lower.
    pub ground: [u8; 256],
    pub noise: [u8; 256],
}

impl Row {
    pub const BLANK: Self = Self {
        ground: [0; _],
        noise: [0; _],
    };

    /// Fills in `count` cells, from the one at `west`, `y`.
    pub fn survey(&mut self, heights: &FarMap, [west, y]: [u8; 2], count: usize, covers: &Covers) {
        assert!((1..=self.ground.len()).contains(&count));
        let mut shadow = 0;
        let mut x = west.wrapping_sub(SHADOW_REACH);
        while x != west {
            shadow = i32::from(heights.get(x, y)).max(shadow) - SHADOW_DROP;
            x = x.wrapping_add(1);
        }
        run::survey(self, heights, [west, y], count, shadow, covers);
    }
}

/// From 0 to 15, and always the same for one place.
pub fn noise(x: u8, y: u8) -> u8 {
    let mixed = u32::from(u16::from_le_bytes([x, y])).wrapping_mul(NOISE_FACTORS[0]);
    ((mixed ^ mixed >> 15).wrapping_mul(NOISE_FACTORS[1]) >> 28) as u8
}
