//! The floor of the sea, and the landmarks that stand on it.

use super::{Body, OCEAN_SIDE, Sea};
use crate::far::relief::{self, GRID_BYTES, GRID_SIDE};
use crate::far::{Arena, FarBlock, paragraphs_for};
use crate::math::{Fixed, Vec3};

pub const SURFACE: i32 = 2500;

/// The grid has a height for each corner of a cell this wide.
pub const CELL: i32 = 256;
/// It reaches this far beyond the ocean on every side, and then wraps.
pub const MARGIN: i32 = (GRID_SIDE as i32 * CELL - OCEAN_SIDE) / 2;
pub(super) const UNITS_PER_HEIGHT: i32 = 10;

/// Each square of this side has at most one landmark: a coral stack, an ice keel, a vent or a wreck.
pub const LANDMARK_SPACING: i32 = 2048;
pub(super) const SQUARES: usize = 16;
const LANDMARK_RADIUS: i32 = 230;
/// A landmark's place in its square is counted in these.
pub(super) const LANDMARK_STEP: i32 = LANDMARK_SPACING / 16;

/// It follows from the set-up alone and never changes, so no snapshot carries it.
pub struct Seabed {
    pub sea: Sea,
    /// How far the waters reach to the east and to the south.
    pub side: i32,
    pub(super) heights: FarBlock,
    /// For each square, its landmark's steps to the south and to the east, or zero for none.
    pub(super) landmarks: [u8; SQUARES * SQUARES],
}

impl Seabed {
    pub const PARAGRAPHS: u16 = paragraphs_for(GRID_BYTES);

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            sea: Sea::default(),
            side: OCEAN_SIDE,
            heights: arena.take(GRID_BYTES),
            landmarks: [0; _],
        }
    }

    /// One row of the grid, in steps of ten units.
    #[inline(never)]
    pub fn read_row(&self, y: usize, row: &mut [u8; GRID_SIDE]) {
        self.heights.read((y % GRID_SIDE * GRID_SIDE) as u16, row);
    }

    /// All in whole units.
    #[inline(never)]
    pub fn height(&self, x: i32, y: i32) -> i32 {
        let blend = relief::blend(&self.heights, (x + MARGIN) as u16, (y + MARGIN) as u16);
        (i32::from(blend) * UNITS_PER_HEIGHT) >> 8
    }

    /// The [`height`](Self::height) of a place, and the blend of another grid there.
    #[inline(always)]
    pub fn height_with(&self, other: &FarBlock, x: i32, y: i32) -> (i32, i32) {
        let (x, y) = ((x + MARGIN) as u16, (y + MARGIN) as u16);
        let [height, other] = relief::blend_both(&self.heights, other, x, y);
        ((i32::from(height) * UNITS_PER_HEIGHT) >> 8, other.into())
    }

    #[inline(never)]
    pub fn under(&self, place: &Vec3) -> Fixed {
        Fixed::from_int(self.height(place.x.floor(), place.y.floor()))
    }

    pub(super) fn square_of(x: i32, y: i32) -> usize {
        ((y >> 11 & 15) << 4 | x >> 11 & 15) as usize
    }

    /// Where the landmark of the square round a place stands, if it has one.
    #[inline(never)]
    pub fn landmark_near(&self, x: i32, y: i32) -> Option<(i32, i32)> {
        let steps = i32::from(self.landmarks[Self::square_of(x, y)]);
        let at = |part: i32, steps: i32| (part & -LANDMARK_SPACING) + steps * LANDMARK_STEP;
        (steps != 0).then(|| (at(x, steps & 15), at(y, steps >> 4)))
    }

    #[inline(never)]
    pub fn is_by_landmark(&self, place: &Vec3, reach: i32) -> bool {
        let (x, y) = (place.x.floor(), place.y.floor());
        let landmark = self.landmark_near(x, y);
        landmark.is_some_and(|(east, south)| (east - x).pow(2) + (south - y).pow(2) < reach * reach)
    }

    /// The bottom and the top of the open water at a place, with any landmark counted in.
    #[inline(never)]
    pub fn water_at(&self, place: &Vec3) -> (i32, i32) {
        let floor = self.height(place.x.floor(), place.y.floor());
        if !self.is_by_landmark(place, LANDMARK_RADIUS) {
            return (floor, SURFACE);
        }
        let height = i32::from(self.sea.nature().landmark_height);
        match self.sea {
            Sea::Ice => (floor, SURFACE - height),
            _ => (floor + height, SURFACE),
        }
    }

    /// Whether rock stands between a body and a place, or so nearly that a torpedo would hit it.
    #[inline(never)]
    pub fn hides(&self, from: &Body, to: &Vec3) -> bool {
        const GRAZE: i32 = 25;

        let parts = (from.map_range_to(to) / CELL).clamp(2, 16);
        let whole = |place: &Vec3| [place.x.floor(), place.y.floor(), place.z.floor()];
        let ([mut x, mut y, mut z], end) = (whole(&from.place), whole(to));
        let step = [
            (end[0] - x) / parts,
            (end[1] - y) / parts,
            (end[2] - z) / parts,
        ];
        (1..parts).any(|_| {
            (x, y, z) = (x + step[0], y + step[1], z + step[2]);
            self.height(x, y) + GRAZE > z
        })
    }
}
