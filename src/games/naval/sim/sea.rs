//! The sea bed and the islands, as a level at each corner of a grid.
//!
//! The levels are deep water, shallows, shore, woods and rock. Neighbours differ by at most one.

use super::{Scenario, place};
use crate::far::{Arena, FarBlock, paragraphs_for};
use crate::math::{Fixed, Vec2};

/// An ellipse, in cells: its middle, and then its two radii.
pub(super) enum Feature {
    Island([u8; 4]),
    Shoal([u8; 4]),
}

/// A square's side in units.
const CELL: i32 = 16;
const STRIDE: i32 = Sea::COLUMNS + 1;
const CORNERS: usize = (STRIDE * (Sea::ROWS + 1)) as usize;
const PEAK: u8 = 4;
/// What one level adds to a height.
const LEVEL: i32 = CELL * CELL;

pub struct Sea {
    levels: FarBlock,
}

impl Sea {
    pub const COLUMNS: i32 = 100;
    pub const ROWS: i32 = 84;
    pub const WIDTH: i32 = 1600;
    /// The view is tilted, so this much is 1,000 pixels.
    pub const HEIGHT: i32 = 1334;
    pub const MIDDLE: Vec2 = place(Self::COLUMNS * CELL / 2, Self::ROWS * CELL / 2);
    pub const SHALLOWS: u8 = 1;
    pub const SHORE: u8 = 2;
    pub(super) const PARAGRAPHS: u16 = paragraphs_for(CORNERS);

    pub(super) fn new(arena: &mut Arena) -> Self {
        Self {
            levels: arena.take(CORNERS),
        }
    }

    pub(super) fn survey(&mut self, scenario: Scenario) {
        self.lay_out(scenario.features());
    }

    #[inline(never)]
    pub(super) fn lay_out(&mut self, features: &[Feature]) {
        self.levels.fill(0, CORNERS, 0);
        for feature in features {
            match *feature {
                Feature::Shoal(ellipse) => self.raise_ellipse(ellipse, 0, Self::SHALLOWS),
                Feature::Island(ellipse) => {
                    for (level, growth) in (Self::SHALLOWS..).zip([2, 0, -1, -2]) {
                        self.raise_ellipse(ellipse, growth, level);
                    }
                }
            }
        }
    }

    fn raise_ellipse(&mut self, ellipse: [u8; 4], growth: i32, level: u8) {
        let [x, y, wide, high] = ellipse.map(i32::from);
        let (wide, high) = (wide + growth, high + growth);
        // A small peak, or a ragged hillock, would push the coast round it out into a square.
        if wide.min(high) <= i32::from(level == PEAK) {
            return;
        }
        let raggedness = i32::from(wide.min(high) > 1);
        // It leans, and its outline wanders, so that no coast is a plain curve.
        let lean = noise(x, y) % 5 - 2;
        for down in -high - 1..high + 2 {
            for across in -wide - 2..wide + 3 {
                let (column, row) = (x + across, y + down);
                let east = (across * 4 + down * lean * wide.min(high) / high) * 8 / (2 * wide + 1);
                let south = down * 32 / (2 * high + 1);
                let wander = noise(column / 3, row / 3) / 2 + noise(column, row) / 3;
                if east * east + south * south < 130 + wander * raggedness {
                    self.raise(column, row, level);
                }
            }
        }
    }

    /// Raises the corners round about as far as they must follow.
    fn raise(&mut self, column: i32, row: i32, level: u8) {
        let reach = i32::from(level) - 1;
        for y in (row - reach).max(0)..=(row + reach).min(Self::ROWS) {
            for x in (column - reach).max(0)..=(column + reach).min(Self::COLUMNS) {
                let least = level - (x - column).abs().max((y - row).abs()) as u8;
                if self.level(x, y) < least {
                    self.levels.set((y * STRIDE + x) as u16, least);
                }
            }
        }
    }

    pub fn level(&self, column: i32, row: i32) -> u8 {
        self.levels.get((row * STRIDE + column) as u16)
    }

    /// North-west, north-east, south-west and south-east.
    pub fn corners(&self, column: i32, row: i32) -> [u8; 4] {
        let at = (row * STRIDE + column) as u16;
        let below = at + STRIDE as u16;
        let levels = &self.levels;
        [
            levels.get(at),
            levels.get(at + 1),
            levels.get(below),
            levels.get(below + 1),
        ]
    }

    /// The nearest place that is at least `margin` inside the sea's edges.
    #[inline(never)]
    pub fn nearest_within(place: Vec2, margin: i32) -> Vec2 {
        let within = |value: Fixed, size: i32| {
            (value.max(Fixed::from_int(margin))).min(Fixed::from_int(size - 1 - margin))
        };
        Vec2::new(within(place.x, Self::WIDTH), within(place.y, Self::HEIGHT))
    }

    /// The level of the nearest corner, which is quick. Beyond the edge all counts as shore.
    pub fn rough_level(&self, place: Vec2) -> u8 {
        let (x, y) = (place.x.floor(), place.y.floor());
        if (0..Self::WIDTH).contains(&x) && (0..Self::HEIGHT).contains(&y) {
            self.level((x + CELL / 2) / CELL, (y + CELL / 2) / CELL)
        } else {
            Self::SHORE
        }
    }

    /// The level as it is drawn, which changes half way from one corner to the next.
    pub fn level_at(&self, place: Vec2) -> u8 {
        ((self.height(place) + LEVEL / 2) / LEVEL) as u8
    }

    pub fn is_land(&self, place: Vec2) -> bool {
        self.level_at(place) >= Self::SHORE
    }

    /// The way to deeper water, each part from -1 to 1.
    pub(super) fn downhill(&self, from: Vec2) -> Vec2 {
        let fall = |step: Vec2| {
            Fixed::from_int(self.height(from - step) - self.height(from + step)) / LEVEL
        };
        Vec2::new(fall(place(CELL / 2, 0)), fall(place(0, CELL / 2)))
    }

    #[inline(never)]
    fn height(&self, place: Vec2) -> i32 {
        let x = place.x.floor().clamp(0, Self::WIDTH - 1);
        let y = place.y.floor().clamp(0, Self::HEIGHT - 1);
        let [north_west, north_east, south_west, south_east] = self.corners(x / CELL, y / CELL);
        let blend = |from: i32, to: i32, part: i32| from * CELL + (to - from) * (part % CELL);
        blend(
            blend(north_west.into(), north_east.into(), x),
            blend(south_west.into(), south_east.into(), x),
            y,
        )
    }
}

/// From 0 to 255, and always the same for one place.
fn noise(column: i32, row: i32) -> i32 {
    let mixed = ((column * 131 + row) as u32).wrapping_mul(0x9E37_79B1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 24) as i32
}
