//! A landscape's picture: its grain, sky, haze, props and palette.

use super::{PROP_ROWS_SAVED, TerrainRenderer};
use crate::far::terrain::{GRAIN_SIZE, GRAIN_SPACING, Rays, TINTS};
use crate::far::{FarBlock, swap};
use crate::gfx::colours::FIRST_FREE;
use crate::gfx::ground::{
    self, GRAIN, Ground, HAZE, MATERIALS, PROP_HAZE, PROPS, SKY, TINTS_PER_MATERIAL,
};
use crate::gfx::{Canvas, Colours, Recolour, Sheet, Sprite, sheet_bytes};
use crate::hal::DataError;
use crate::hal::{Area, Files};

/// What the row below a texel shows. Ground is so foreshortened that it would be some texels away,
/// and so only faintly alike; a shuffle of the values looks the same.
const LOWER_ROW_GRAINS: [u8; GRAIN_SIZE] = [6, 1, 10, 4, 0, 13, 8, 3, 12, 7, 2, 15, 11, 5, 14, 9];

impl TerrainRenderer {
    pub const PICTURE: Area = Area::new(0, 0, PROPS.width, PROPS.bottom());

    /// False again once a menu has had the memory.
    pub fn is_loaded(&self) -> bool {
        self.scenery.is_filled()
    }

    /// Loads a landscape's picture, and gives the canvas its palette.
    pub fn load(
        &mut self,
        files: &mut dyn Files,
        file: &'static str,
        canvas: &mut Canvas,
    ) -> Result<(), DataError> {
        self.scenery.fill(|scenery| {
            let mut take_row =
                |y, row: &mut [u8]| swap::pictures(|| place_row(scenery, &mut self.rays, y, row));
            let colours = Colours::Swatch(FIRST_FREE);
            canvas.read_picture(files, file, Self::PICTURE, colours, &mut take_row)
        })?;
        self.invalidate();
        Ok(())
    }

    /// `roughness` is how much the grain shows in each material, up to 16. This is only arithmetic,
    /// so it can be overlaid work.
    pub fn set_roughness(&mut self, roughness: [u8; MATERIALS as usize]) {
        for byte in 0..=u8::MAX {
            let ground = Ground(byte);
            // Half a step more of each makes the sampler's rounding down a rounding to nearest.
            let (shade, tint) = (ground.shade_sixteenths() + 4, ground.tint() * 8 + 4);
            let look = u32::from(shade) << 16 | u32::from(tint);
            self.rays.set_look(byte, look);
        }
        for tint in 0..TINTS {
            for (grain, &lower_grain) in LOWER_ROW_GRAINS.iter().enumerate() {
                let [upper, lower] = [grain, lower_grain.into()]
                    .map(|grain| u32::from(grain_colour(tint, grain, roughness)));
                self.rays
                    .set_grain_colours(tint, grain, lower << 16 | upper);
            }
        }
    }

    /// The sheet from which [`cut_prop`](Self::cut_prop) cuts.
    pub fn props(&self) -> &FarBlock {
        &self.scenery
    }

    /// As [`Sprite::cut`], for a frame of the landscape's picture.
    pub fn cut_prop(&self, frame: Area, anchor_row: i32) -> Sprite {
        let y = frame.y - PROP_ROWS_SAVED;
        Sprite::cut(&self.scenery, Area { y, ..frame }, anchor_row)
    }

    /// The level of haze on a prop that is `depth` cells away.
    pub const fn prop_haze_at(depth: usize) -> usize {
        match depth {
            ..64 => 0,
            64..96 => 1,
            96..128 => 2,
            _ => 3,
        }
    }

    /// Level 0 changes no colour.
    pub fn load_prop_haze(&self, recolour: &mut Recolour, level: usize) {
        let offset = sheet_bytes(PROP_HAZE.y - PROP_ROWS_SAVED + level as i32);
        recolour.load(&self.scenery, offset as u16);
    }

    /// The colour of a cell through no haze.
    pub fn colour_of(&self, ground: Ground) -> u8 {
        self.rays.clear_colour(ground.0)
    }
}

/// Puts a row of the landscape's picture where it is used.
fn place_row(scenery: &mut FarBlock, rays: &mut Rays, y: i32, row: &mut [u8]) {
    if y == PROP_HAZE.y {
        // Other sprites are drawn through this row too, so a picture may not change it.
        (0..=u8::MAX)
            .zip(&mut *row)
            .for_each(|(entry, pixel)| *pixel = entry);
    }
    if y >= PROP_HAZE.y {
        scenery.write_pixels(0, y - PROP_ROWS_SAVED, row);
    } else if y >= HAZE.y {
        rays.set_haze((y - HAZE.y) as usize, row);
    } else if y >= SKY.y {
        scenery.write_pixels(0, y - GRAIN.y, row);
    } else if y >= GRAIN.y {
        for (x, texel) in row.iter().enumerate() {
            let offset = x * GRAIN_SIZE + (y - GRAIN.y) as usize;
            scenery.set(offset as u16, texel % GRAIN_SIZE as u8 * GRAIN_SPACING);
        }
    }
}

/// The grain does two jobs. Between two materials it decides which one shows, so that borders
/// are ragged; and it nudges the shade, by up to two either way.
fn grain_colour(tint: usize, grain: usize, roughness: [u8; MATERIALS as usize]) -> u16 {
    let tints = usize::from(TINTS_PER_MATERIAL);
    let material = ((tint + grain * tints / GRAIN_SIZE) / tints).min(usize::from(MATERIALS) - 1);
    let nudge = (grain as i16 * 2 - 15) * i16::from(roughness[material]) * 2;
    let first = u16::from(ground::material_ramp(material as u8).first) << 8;
    // Half a shade more rounds to the nearest.
    (first + 128).wrapping_add_signed(nudge)
}
