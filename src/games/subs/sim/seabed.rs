//! The floor of the ocean, and the cliffs that ring it.

use crate::far::{Arena, FarBlock, paragraphs_for, relief};
use crate::math::{Angle, Fixed, Random, Vec2, Vec3};

pub const OCEAN_SIDE: i32 = 10_000;
pub const SURFACE: i32 = 2500;

const CELL: i32 = 256;
/// The grid reaches this far beyond the ocean on every side, and then wraps.
const MARGIN: i32 = (Grid::SIDE as i32 * CELL - OCEAN_SIDE) / 2;
const UNITS_PER_HEIGHT: i32 = 10;
/// The cliffs begin about this far inside the ocean's edge.
const CLIFF_FOOT: i32 = 450;

/// A byte for each corner of a cell of the ocean.
pub struct Grid(FarBlock);

impl Grid {
    pub const SIDE: u8 = relief::GRAIN_SIDE as u8;
    const BYTES: usize = Self::SIDE as usize * Self::SIDE as usize;
    pub const PARAGRAPHS: u16 = paragraphs_for(Self::BYTES);

    pub fn new(arena: &mut Arena) -> Self {
        Self(arena.take(Self::BYTES))
    }

    #[inline(always)]
    pub fn get(&self, x: i32, y: i32) -> i32 {
        self.0.get(Self::offset(x, y)).into()
    }

    /// Asks `value` for every corner.
    pub fn fill(&mut self, value: &mut dyn FnMut(i32, i32) -> u8) {
        for y in 0..Self::SIDE.into() {
            for x in 0..Self::SIDE.into() {
                self.0.set(Self::offset(x, y), value(x, y));
            }
        }
    }

    /// The blend of the four corners round a place in whole units, in 256ths.
    #[inline(always)]
    pub fn blend(&self, x: i32, y: i32) -> i32 {
        relief::blend(&self.0, (x + MARGIN) as u16, (y + MARGIN) as u16).into()
    }

    #[inline(always)]
    fn offset(x: i32, y: i32) -> u16 {
        ((y & 63) << 6 | x & 63) as u16
    }
}

/// It depends on the seed alone and never changes, so no snapshot carries it.
pub struct Seabed {
    heights: Grid,
}

/// A sine that runs across the grid in some direction.
struct Swell {
    steps_per_cell: Vec2,
    phase: Angle,
}

impl Swell {
    fn new(random: &mut Random, bearing: Angle, cells_long: i32) -> Self {
        Self {
            steps_per_cell: Vec2::from_bearing(bearing) * Fixed::from_int(0x1_0000 / cells_long),
            phase: random.angle(),
        }
    }

    /// `bend` pushes it along, by a sixth of its length for each one.
    #[inline(never)]
    fn at(&self, x: i32, y: i32, bend: Fixed) -> Fixed {
        let along = self.steps_per_cell.x.floor() * x + self.steps_per_cell.y.floor() * y;
        (self.phase + Angle::from_steps((along + bend.to_bits() / 6) as u16)).sin()
    }
}

impl Seabed {
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            heights: Grid::new(arena),
        }
    }

    /// Two families of winding ridges cross each other. Each sinks away in places, which leaves
    /// passes from one basin to the next.
    #[inline(never)]
    pub(super) fn generate(&mut self, random: &mut Random) {
        let lie = random.angle();
        let [great, lesser, winding, passes, dunes] =
            [(0, 17), (75, 13), (100, 21), (140, 26), (40, 6)].map(|(degrees, cells_long)| {
                Swell::new(random, lie + Angle::from_degrees(degrees), cells_long)
            });
        self.heights.fill(&mut |x, y| {
            let inland = |cell: i32| (cell * CELL - MARGIN).min(OCEAN_SIDE + MARGIN - cell * CELL);
            let inland = inland(x).min(inland(y));
            if inland < -3 * CELL {
                return u8::MAX;
            }
            let (bend, pass) = (winding.at(x, y, Fixed::ZERO), passes.at(x, y, Fixed::ZERO));
            let crest = |swell: Fixed| swell.max(Fixed::ZERO) * swell;
            let great = crest(great.at(x, y, bend)) * (Fixed::from_int(72) + bend * 18 + pass * 36);
            let lesser = crest(lesser.at(x, y, pass)) * (Fixed::from_int(40) - pass * 34);
            let rough = dunes.at(x, y, bend * 3);
            let ridge = great.max(lesser).floor();
            let floor = 20 + (rough * 4 + bend * 9).floor() + random.between(0, 2 + ridge / 7);
            let cliff = (CLIFF_FOOT + (rough * 110).floor() - inland).max(0) * 2 / 5;
            (floor + ridge + cliff).clamp(0, 255) as u8
        });
    }

    /// Asks `height` for every corner, in steps of ten units.
    pub(super) fn lay(&mut self, height: &mut dyn FnMut(i32, i32) -> u8) {
        self.heights.fill(height);
    }

    /// In steps of ten units.
    pub fn heights(&self) -> &Grid {
        &self.heights
    }

    /// All in whole units.
    #[inline(always)]
    pub fn height(&self, x: i32, y: i32) -> i32 {
        (self.heights.blend(x, y) * UNITS_PER_HEIGHT) >> 8
    }

    /// The [`height`](Self::height) of a place, and the blend of another grid there.
    #[inline(always)]
    pub fn height_with(&self, other: &Grid, x: i32, y: i32) -> (i32, i32) {
        let (x, y) = ((x + MARGIN) as u16, (y + MARGIN) as u16);
        let [height, other] = relief::blend_both(&self.heights.0, &other.0, x, y);
        ((i32::from(height) * UNITS_PER_HEIGHT) >> 8, other.into())
    }

    #[inline(never)]
    pub fn under(&self, place: &Vec3) -> Fixed {
        Fixed::from_int(self.height(place.x.floor(), place.y.floor()))
    }

    /// Whether a ridge stands between two places.
    #[inline(never)]
    pub fn hides(&self, from: &Vec3, to: &Vec3) -> bool {
        const PARTS: i32 = 8;
        let step = (*to - *from) * const { Fixed::ratio(1, PARTS) };
        let mut place = *from;
        (1..PARTS).any(|_| {
            place += step;
            self.under(&place) > place.z
        })
    }
}
