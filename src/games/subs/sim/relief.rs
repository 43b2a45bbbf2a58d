//! Making a seabed.

use super::seabed::{LANDMARK_STEP, SQUARES, UNITS_PER_HEIGHT};
use super::seas::Nature;
use super::{ARENA_SIDE, CELL, LANDMARK_SPACING, MARGIN, OCEAN_SIDE, Sea, Seabed, hypot};
use crate::far::relief::GRID_SIDE;
use crate::math::{Angle, Random, Vec2};

/// The arena's cliffs begin about this far inside its edge.
const CLIFF_FOOT: i32 = 250;

/// A wave that crosses the grid in some direction, a whole number of times so that the grid tiles.
#[derive(Clone, Copy, Default)]
struct Swell {
    /// In 256ths of a turn, for each cell.
    east: i32,
    south: i32,
    phase: i32,
}

/// The waves that a seabed is made of.
struct Swells {
    /// One turn, from -127 to 127.
    sines: [i8; 256],
    swells: [Swell; 7],
}

const GREAT: usize = 0;
const LESSER: usize = 1;
const WINDING: usize = 2;
const PASSES: usize = 3;
const DUNES: usize = 4;
const PEAKS: [usize; 2] = [5, 6];

impl Swells {
    #[inline(never)]
    fn new(random: &mut Random, great_cells: i32, peak_cells: i32) -> Self {
        let mut sines = [0; 256];
        for (step, sine) in (0_u16..).zip(&mut sines) {
            *sine = (Angle::from_steps(step << 8).sin() * 127).round() as i8;
        }
        let (lie, mut swells) = (random.angle(), [Swell::default(); 7]);
        let shapes = [
            (0, great_cells),
            (75, great_cells * 4 / 5),
            (100, 25),
            (140, 31),
            (40, 6),
            (20, peak_cells),
            (115, peak_cells),
        ];
        for (swell, (degrees, cells)) in swells.iter_mut().zip(shapes) {
            let way = Vec2::from_bearing(lie + Angle::from_degrees(degrees));
            swell.east = (way.x * GRID_SIDE as i32 / cells).round() * 2;
            swell.south = (way.y * GRID_SIDE as i32 / cells).round() * 2;
            swell.phase = random.below(256) as i32;
        }
        Self { sines, swells }
    }

    /// `bend` pushes the wave along, which makes it wind.
    #[inline(always)]
    fn at(&self, swell: usize, (x, y): (i32, i32), bend: i32) -> i32 {
        let Swell { east, south, phase } = self.swells[swell];
        self.sines[usize::from((east * x + south * y + phase + bend) as u8)].into()
    }

    /// A plateau with peaks on it, cut by two families of canyons that cross each other.
    #[inline(never)]
    fn ocean(&self, cell: (i32, i32), nature: &Nature) -> i32 {
        let (bend, pass) = (self.at(WINDING, cell, 0), self.at(PASSES, cell, 0));
        let great = self.at(GREAT, cell, bend / 7).abs();
        let lesser = self.at(LESSER, cell, pass / 6).abs() + 8 + bend / 8;
        let width = i32::from(nature.canyon_width);
        let cut = ((width - great.min(lesser)) * 420 / width).clamp(0, 256);
        let peak = self.at(PEAKS[0], cell, pass / 3) + self.at(PEAKS[1], cell, bend / 3) - 110;
        let rough = self.at(DUNES, cell, bend) / 40;
        let plateau = i32::from(nature.plateau)
            + (bend + pass) * i32::from(nature.hills) / 256
            + peak.max(0) * i32::from(nature.peaks) / 144;
        plateau + rough - (plateau - i32::from(nature.canyon_floor)) * cut / 256
    }

    /// Winding ridges that sink away in places, within a ring of cliffs.
    #[inline(never)]
    fn arena(&self, cell: (i32, i32)) -> i32 {
        let inland = |cell: i32| (cell * CELL - MARGIN).min(ARENA_SIDE + MARGIN - cell * CELL);
        let inland = inland(cell.0).min(inland(cell.1));
        if inland < -4 * CELL {
            return 255;
        }
        let (bend, pass) = (self.at(WINDING, cell, 0), self.at(PASSES, cell, 0));
        let crest = |swell: i32| swell.max(0) * swell / 128;
        let great = crest(self.at(GREAT, cell, bend / 3)) * (72 + bend / 7 + pass * 2 / 7);
        let lesser = crest(self.at(LESSER, cell, pass / 3)) * (40 - pass / 4);
        let rough = self.at(DUNES, cell, bend);
        let cliff = (CLIFF_FOOT + rough - inland).max(0) / 4;
        20 + rough / 32 + bend / 14 + great.max(lesser) / 128 + cliff
    }
}

impl Seabed {
    #[inline(never)]
    pub(super) fn generate(&mut self, sea: Sea, is_arena: bool, random: &mut Random) {
        let nature = sea.nature();
        (self.sea, self.side) = (sea, if is_arena { ARENA_SIDE } else { OCEAN_SIDE });
        let great_cells = if is_arena {
            17
        } else {
            nature.canyon_spacing.into()
        };
        let swells = Swells::new(random, great_cells, nature.peak_spacing.into());
        self.lay(&mut |x, y| {
            let height = match is_arena {
                true => swells.arena((x, y)),
                false => swells.ocean((x, y), nature),
            };
            (height + (random.bits() >> 30) as i32).clamp(0, 255) as u8
        });

        for square in 0..SQUARES * SQUARES {
            // They keep clear of their squares' edges, so only one can be near any place.
            let (east, south) = (random.between(5, 11), random.between(5, 11));
            let at =
                |square: usize, steps| square as i32 * LANDMARK_SPACING + steps * LANDMARK_STEP;
            let (x, y) = (at(square % SQUARES, east), at(square / SQUARES, south));
            let is_wanted =
                random.below(100) < nature.landmarks.into() && x.max(y) < self.side - 600;
            let has_room = self.height(x, y) < 1350 && self.is_level(x, y);
            self.landmarks[square] = if is_wanted && has_room {
                (south << 4 | east) as u8
            } else {
                0
            };
        }
    }

    fn is_level(&self, x: i32, y: i32) -> bool {
        let rise = |east: i32, south: i32| {
            self.height(x + east, y + south) - self.height(x - east, y - south)
        };
        self.sea == Sea::Ice || rise(200, 0).abs() + rise(0, 200).abs() < 190
    }

    /// Asks `height` for every corner, in steps of ten units, and clears the landmarks away.
    #[inline(never)]
    pub fn lay(&mut self, height: &mut dyn FnMut(i32, i32) -> u8) {
        let mut row = [0; GRID_SIDE];
        for y in 0..GRID_SIDE {
            for (x, corner) in (0..).zip(&mut row) {
                *corner = height(x, y as i32);
            }
            self.heights.write((y * GRID_SIDE) as u16, &row);
        }
        self.landmarks.fill(0);
    }

    /// Lowers or raises the ground to `height`, within `radius` of the line between two places.
    #[inline(never)]
    pub(super) fn reshape(
        &mut self,
        ends: [(i32, i32); 2],
        radius: i32,
        height: i32,
        raises: bool,
    ) {
        const SLOPE_WIDTH: i32 = 800;

        let [(x0, y0), (x1, y1)] = ends;
        let (length, reach) = (hypot(x1 - x0, y1 - y0).max(1), radius + SLOPE_WIDTH);
        let cells = |one: i32, other: i32| {
            let cell = |part: i32| ((part + MARGIN) / CELL).clamp(0, GRID_SIDE as i32 - 1);
            cell(one.min(other) - reach)..cell(one.max(other) + reach) + 1
        };
        // The line's direction, in 256ths.
        let (east, south) = ((x1 - x0) * 256 / length, (y1 - y0) * 256 / length);
        for row in cells(y0, y1) {
            for column in cells(x0, x1) {
                let (x, y) = (column * CELL - MARGIN - x0, row * CELL - MARGIN - y0);
                let along = ((x * east + y * south) >> 8).clamp(0, length);
                let apart = hypot(x - ((along * east) >> 8), y - ((along * south) >> 8));
                if apart >= reach {
                    continue;
                }
                let offset = (row * GRID_SIDE as i32 + column) as u16;
                let old = i32::from(self.heights.get(offset));
                // A little of the old roughness stays, so that the new ground is not a billiard table.
                let change = height / UNITS_PER_HEIGHT - old + (old & 3);
                if (change > 0) == raises {
                    let new = old + change * (reach - apart).min(SLOPE_WIDTH) / SLOPE_WIDTH;
                    self.heights.set(offset, new.clamp(0, 255) as u8);
                }
            }
        }
    }

    /// Stands the landmark of a place's square as near to it as can be, or takes it away.
    pub(super) fn set_landmark(&mut self, x: i32, y: i32, is_there: bool) {
        let steps = |part: i32| (part % LANDMARK_SPACING / LANDMARK_STEP).clamp(2, 14) as u8;
        self.landmarks[Self::square_of(x, y)] = if is_there {
            steps(y) << 4 | steps(x)
        } else {
            0
        };
    }
}
