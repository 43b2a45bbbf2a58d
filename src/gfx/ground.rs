//! What a cell of terrain looks like, in one byte.

use super::colours::{self, Ramp};
use crate::hal::Area;

/// A landscape has this many materials, in the order that they are met going uphill.
pub const MATERIALS: u8 = 5;
/// The material that steep slopes, craters and dropped earth show.
pub const ROCK: u8 = 2;
/// Tints run through the materials in order, with this many steps from one to the next.
pub const TINTS_PER_MATERIAL: u8 = 6;
/// Distant ground fades into the sky in this many steps, the first of which is no haze at all.
pub const HAZE_LEVELS: usize = crate::far::terrain::HAZE_LEVELS;

// The parts of a landscape's picture, whose palette is that of the whole screen.

/// One pixel for each palette entry, in order. Those of the shared entries are ignored.
pub const SWATCH: Area = Area::new(0, 0, 256, 1);
/// The grain of nearby ground, in greys 0 to 15. It tiles both ways.
pub const GRAIN: Area = Area::new(
    0,
    SWATCH.bottom(),
    256,
    crate::far::terrain::GRAIN_SIZE as i32,
);
/// A third of the way round the sky, with the horizon on its last row. The colour of its first
/// pixel carries on upward, and that of its last pixel downward.
pub const SKY: Area = Area::new(0, GRAIN.bottom(), 256, 64);
/// A row for each level of haze, giving the colour of each [`Ground`] byte at that level.
pub const HAZE: Area = Area::new(0, SKY.bottom(), 256, HAZE_LEVELS as i32);
/// A row for each level of haze on a prop, giving the colour of each palette entry at that level.
pub const PROP_HAZE: Area = Area::new(0, HAZE.bottom(), 256, 4);
/// Sprites of the things that stand on the ground. Black is see-through.
pub const PROPS: Area = Area::new(0, PROP_HAZE.bottom(), 256, 48);

/// The props' own colours, which follow the materials in the palette.
pub const FOLIAGE: Ramp = material_ramp(MATERIALS - 1).next(6);
pub const WALL: Ramp = FOLIAGE.next(6);
pub const ROOF: Ramp = WALL.next(6);

/// A material's colours, from deep shadow to full sun.
pub const fn material_ramp(material: u8) -> Ramp {
    Ramp {
        first: colours::FIRST_FREE + material * 16,
        shades: 16,
    }
}

/// The cover in the high four bits, and the light in the low four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ground(pub u8);

impl Ground {
    /// Covers up to this one are the materials, with two mixtures between each and the next.
    pub const TOP_COVER: u8 = (MATERIALS - 1) * 3;
    pub const ROCK_COVER: u8 = ROCK * 3;
    /// The covers after `TOP_COVER` are rock, ever more scorched.
    pub const MOST_SCORCH: u8 = 15 - Self::TOP_COVER;
    pub const MOST_LIGHT: u8 = 15;

    pub const fn new(cover: u8, light: u8) -> Self {
        Self(cover << 4 | light)
    }

    pub const fn cover(self) -> u8 {
        self.0 >> 4
    }

    pub const fn scorch(self) -> u8 {
        self.cover().saturating_sub(Self::TOP_COVER)
    }

    /// Where the cell lies among the materials; see [`TINTS_PER_MATERIAL`].
    pub const fn tint(self) -> u8 {
        let cover = if self.scorch() > 0 {
            Self::ROCK_COVER
        } else {
            self.cover()
        };
        cover * (TINTS_PER_MATERIAL / 3)
    }

    /// The place on the material's ramp, in sixteenths of a shade. It keeps two shades clear of
    /// each end, as room for the grain of nearby ground.
    pub const fn shade_sixteenths(self) -> u8 {
        const SIXTEENTHS_PER_LIGHT: [u8; 4] = [12, 8, 5, 2];
        32 + (self.0 & 15) * SIXTEENTHS_PER_LIGHT[self.scorch() as usize]
    }
}
