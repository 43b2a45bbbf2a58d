//! How far each spot is inside the road, and inside water or sand, roughly in pixels.
//!
//! Each is a blur of where that ground is. The line on which a blur is half way up follows a straight
//! edge exactly and rounds every corner, though the track itself is only a grid.

use core::ops::Range;

use crate::far::{Arena, FarBlock, paragraphs_for};
use crate::games::racer::art::place::LEVELS;
use crate::games::racer::sim::{COLUMNS, Ground, ROWS, SPOTS, Spot, Track, Way};

/// The weights of five spots in a line, which add up to 8.
const BLUR: [u16; 5] = [1, 2, 2, 2, 1];
/// The level on a border. A spot beside a straight one is 8 above or below.
pub const BORDER: i32 = LEVELS / 2;
/// Four bytes are read at a time.
const BYTES: usize = SPOTS + 4;

/// The levels at a tile's corners, in reading order.
pub type Levels = [i32; 4];

/// A byte for each spot: the road's level in five bits, and a quarter of the shore's above it.
pub struct Fields(FarBlock);

impl Fields {
    pub const PARAGRAPHS: u16 = paragraphs_for(BYTES);

    pub fn new(arena: &mut Arena) -> Self {
        Self(arena.take(BYTES))
    }

    /// The bytes of a tile's corners, the first in the lowest. Zero is bare ground.
    #[inline(always)]
    pub fn corners(&self, x: i32, y: i32) -> u32 {
        let pair = |y: i32| {
            let pair = self
                .0
                .get_u32((y.min(ROWS - 1) * COLUMNS + x.min(COLUMNS - 1)) as u16);
            // The last column goes on beyond the edge.
            if x < COLUMNS - 1 {
                pair & 0xFFFF
            } else {
                (pair & 0xFF) * 0x101
            }
        };
        pair(y) | pair(y + 1) << 16
    }

    pub fn road_levels(corners: u32) -> Levels {
        corners.to_le_bytes().map(|byte| i32::from(byte & 31))
    }

    pub fn shore_levels(corners: u32) -> Levels {
        corners
            .to_le_bytes()
            .map(|byte| i32::from(byte >> 5) * 4 + 2)
    }

    #[inline(never)]
    pub fn survey(&mut self, track: &Track, rows: Range<i32>) {
        // The road is counted in the low byte and the shore in the high one, so one sum does both.
        let counts = Ground::ALL.map(|it| u16::from(it.is_paved()) | u16::from(is_shore(it)) << 8);
        let mut bytes = [0; COLUMNS as usize];
        for y in rows.start.max(0)..rows.end.min(ROWS) {
            let mut columns = [0; COLUMNS as usize + 4];
            for (row, weight) in (y - 2..).zip(BLUR) {
                track.read_row(Spot::new(0, row.clamp(0, ROWS - 1)), &mut bytes);
                for (sum, &byte) in columns[2..].iter_mut().zip(&bytes) {
                    *sum += counts[Track::ground_of(byte) as usize] * weight;
                }
            }
            let last = COLUMNS as usize + 1;
            (columns[0], columns[1]) = (columns[2], columns[2]);
            (columns[last + 1], columns[last + 2]) = (columns[last], columns[last]);
            for (x, window) in (0..).zip(columns.windows(5)) {
                let sum = window[0] + 2 * (window[1] + window[2] + window[3]) + window[4];
                bytes[x as usize] = if sum == 0 {
                    0
                } else {
                    byte_for(track, Spot::new(x, y), sum)
                };
            }
            self.0.write((y * COLUMNS) as u16, &bytes);
        }
    }
}

fn is_shore(ground: Ground) -> bool {
    ground.is_deep_water() || ground == Ground::Sand
}

#[inline(never)]
fn byte_for(track: &Track, spot: Spot, sums: u16) -> u8 {
    let ground = track.ground(spot);
    let level = |sum: u16, is_inside: fn(Ground) -> bool| {
        let (level, here) = (i32::from(sum) - BORDER, is_inside(ground));
        let is_lost = if here {
            level <= BORDER + 2
        } else {
            level >= BORDER - 2
        };
        // A blur wipes out anything as thin as a footpath or a ditch.
        if is_lost && is_thin(track, spot, &|other| is_inside(other) == here) {
            return if here { BORDER + 8 } else { BORDER - 8 };
        }
        level.clamp(0, LEVELS - 1)
    };
    let (road, shore) = match ground {
        Ground::Gap => (BORDER - 8, LEVELS - 1),
        _ => (
            level(sums & 0xFF, Ground::is_paved),
            level(sums >> 8, is_shore),
        ),
    };
    (road | (shore / 4) << 5) as u8
}

/// Whether the ground at `spot` is at most two spots across, in some direction.
fn is_thin(track: &Track, spot: Spot, is_alike: &dyn Fn(Ground) -> bool) -> bool {
    let run = |way: Way| {
        (1..3)
            .take_while(|&steps| is_alike(track.ground(spot.steps(way, steps))))
            .count()
    };
    [Way::EAST, Way::SOUTH]
        .into_iter()
        .any(|way| run(way) + run(way.turned(4)) < 2)
}
