//! Everything that the terrain loops read and write, besides the maps and the screen.
//!
//! The tables take 13 KB, so they live in a far block. The kernels point DS at it, and then reach
//! every field without spending a register. Compiled code cannot hold a reference to far memory, so
//! [`Tables`] gives only the layout, and [`Rays`] reads and writes each field at its offset.

use core::mem::offset_of;

use super::{BANDS, FAR_STEPS, GRAIN_SIZE, HAZE_LEVELS, NEAR_STEPS, TINTS, VIEW_SIZE};
use crate::far::{Arena, FarBlock, FarSlice, paragraphs_for};

/// One distance in the near zone.
///
/// A *sample* packs three numbers so that one addition blends them all: the screen row in 8.8
/// (bits 16-31), the shade in 4.4 (bits 8-15) and the tint in 5.3 (bits 0-7).
#[repr(C)]
pub(super) struct NearStep {
    pub sample: u32,
    /// What the sample gains from one ray to the next.
    pub change: u32,
    /// From the eye, in quarter cells.
    pub depth: u32,
    /// The 8.8 screen row of ground at height `h` is `base - h * scale`.
    pub base: i32,
    pub scale: i16,
    /// From the last step that is in use before it, in quarter cells.
    pub length: u16,
}

/// One distance in the far zone.
#[repr(C)]
pub(super) struct FarStep {
    /// The 8.8 screen row of ground at height `h` is `base + h * slope`.
    pub base: i32,
    pub slope: i32,
    pub haze_level: u32,
}

#[repr(C)]
pub(super) struct Tables {
    /// The first is only the lower edge of the second's span.
    pub near: [NearStep; NEAR_STEPS + 1],
    pub far: [FarStep; FAR_STEPS],
    /// The eye's place on the map, in 16.16 cells.
    pub eye: [i32; 2],
    /// How far the next ray goes, in 16.16 cells, for each cell of depth.
    pub direction: [i32; 2],
    /// What `direction` gains from one ray to the next.
    pub turn: [i32; 2],
    /// Where the far zone begins, in half cells.
    pub far_start: u32,
    /// Unless it is zero, rays that are two columns wide take only the odd far steps.
    pub is_hurried: u32,
    /// A packed step through the grain, toward the eye; see `twin::grain_place`.
    pub grain_back: u32,
    /// Columns to a ray: 1 or 2.
    pub ray_width: u16,
    /// The offset of the view's top left pixel.
    pub origin: u16,
    pub column: u16,
    pub end_column: u16,
    /// The kernels' local variables.
    pub locals: [u32; 6],
    /// `256 / n`, since the inner loops must not divide.
    pub reciprocals: [u16; 256],
    /// For each byte of the ground map: the shade in 4.4 (bits 16-23) and the tint in 5.3
    /// (bits 0-7), spaced so that weighting by up to 256 keeps them apart.
    pub looks: [u32; 256],
    /// For each tint and grain value: a colour for each of two rows, as the first colour of a ramp
    /// plus a nudge, in 8.8. One look-up serves two rows, which makes the loop a third shorter.
    pub grain_colours: [[u32; GRAIN_SIZE]; TINTS],
    /// For each level of haze and byte of the ground map: the colour.
    pub haze: [[u8; 256]; HAZE_LEVELS],
    /// For each band and ray: the highest row painted so far.
    pub skyline: [[u8; VIEW_SIZE]; BANDS],
}

/// The owner of one set of [`Tables`]. Each setter is named after its field there.
pub struct Rays {
    pub(super) block: FarBlock,
    /// Copies of two fields that are asked for many times a frame.
    ray_width: u16,
    origin: u16,
}

impl Rays {
    pub const PARAGRAPHS: u16 = paragraphs_for(size_of::<Tables>());

    pub fn new(arena: &mut Arena) -> Self {
        let mut block = arena.take(size_of::<Tables>());
        for n in 1..256 {
            let offset = offset_of!(Tables, reciprocals) as u16 + 2 * n;
            block.write(offset, &(256 / n).to_le_bytes());
        }
        let mut rays = Self {
            block,
            ray_width: 0,
            origin: 0,
        };
        for step in 0..FAR_STEPS {
            // Since strides grow, this makes the level nearly proportional to the distance.
            let level = step * (step + FAR_STEPS) * HAZE_LEVELS / (2 * FAR_STEPS * FAR_STEPS);
            rays.set(far(step) + offset_of!(FarStep, haze_level), level as u32);
        }
        rays.set_view(0, false);
        rays
    }

    /// Sets where the view lies on the screen, and whether each ray paints two columns.
    pub fn set_view(&mut self, origin: u16, wide_rays: bool) {
        self.origin = origin;
        self.ray_width = 1 + u16::from(wide_rays);
        self.set_halves(offset_of!(Tables, ray_width), self.ray_width, origin);
    }

    pub fn ray_width(&self) -> usize {
        self.ray_width.into()
    }

    pub(super) fn origin(&self) -> u16 {
        self.origin
    }

    pub fn set_near_step(&mut self, step: usize, depth: u16, length: u16, scale: i16) {
        self.set(near(step) + offset_of!(NearStep, depth), depth.into());
        let offset = near(step) + offset_of!(NearStep, scale);
        self.set_halves(offset, scale as u16, length);
    }

    #[inline(always)]
    pub fn set_near_base(&mut self, step: usize, base: i32) {
        self.set(near(step) + offset_of!(NearStep, base), base as u32);
    }

    pub fn set_far_slope(&mut self, step: usize, slope: i32) {
        self.set(far(step) + offset_of!(FarStep, slope), slope as u32);
    }

    #[inline(always)]
    pub fn set_far_base(&mut self, step: usize, base: i32) {
        self.set(far(step) + offset_of!(FarStep, base), base as u32);
    }

    pub fn set_eye(&mut self, eye: [i32; 2]) {
        self.set_pair(offset_of!(Tables, eye), eye);
    }

    #[inline(always)]
    pub fn direction(&self) -> [i32; 2] {
        let offset = offset_of!(Tables, direction);
        [self.get(offset) as i32, self.get(offset + 4) as i32]
    }

    pub fn set_direction(&mut self, direction: [i32; 2]) {
        self.set_pair(offset_of!(Tables, direction), direction);
    }

    pub fn set_turn(&mut self, turn: [i32; 2]) {
        self.set_pair(offset_of!(Tables, turn), turn);
    }

    pub fn set_far_start(&mut self, half_cells: u32) {
        self.set(offset_of!(Tables, far_start), half_cells);
    }

    pub fn set_hurried(&mut self, is_hurried: bool) {
        self.set(offset_of!(Tables, is_hurried), is_hurried.into());
    }

    #[inline(always)]
    pub fn set_grain_back(&mut self, step: u32) {
        self.set(offset_of!(Tables, grain_back), step);
    }

    pub fn set_look(&mut self, ground: u8, look: u32) {
        self.set(offset_of!(Tables, looks) + 4 * usize::from(ground), look);
    }

    pub fn set_grain_colours(&mut self, tint: usize, grain: usize, colours: u32) {
        assert!(tint < TINTS && grain < GRAIN_SIZE);
        let index = tint * GRAIN_SIZE + grain;
        self.set(offset_of!(Tables, grain_colours) + 4 * index, colours);
    }

    pub fn set_haze(&mut self, level: usize, colours: &[u8]) {
        assert!(level < HAZE_LEVELS && colours.len() == 256);
        let offset = offset_of!(Tables, haze) + level * 256;
        self.block.write(offset as u16, colours);
    }

    /// The colour of a byte of the ground map through no haze.
    pub fn clear_colour(&self, ground: u8) -> u8 {
        self.block
            .get(offset_of!(Tables, haze) as u16 + u16::from(ground))
    }

    /// The first hidden row in each column, for a thing just beyond `band`. Where rays are two
    /// columns wide, only the even columns are filled in.
    pub fn skyline(&self, band: usize) -> FarSlice<'_> {
        assert!(band < BANDS);
        let offset = offset_of!(Tables, skyline) + band * VIEW_SIZE;
        self.block.slice(offset as u16, VIEW_SIZE as u16)
    }

    #[inline(always)]
    pub(super) fn set_columns(&mut self, first: usize, end: usize) {
        self.set_halves(offset_of!(Tables, column), first as u16, end as u16);
    }

    pub(super) fn set_samples_to_changes_times(&mut self, rays: u32) {
        for step in (0..NEAR_STEPS + 1).step_by(self.ray_width()) {
            let change = self.get(near(step) + offset_of!(NearStep, change));
            self.set(near(step) + offset_of!(NearStep, sample), change * rays);
        }
    }

    #[inline(always)]
    fn get(&self, offset: usize) -> u32 {
        // SAFETY: as in `set`.
        unsafe { self.block.storage.get_u32(offset as u16) }
    }

    #[inline(always)]
    fn set(&mut self, offset: usize, value: u32) {
        // SAFETY: every caller gives the offset of a field, with any index checked, and the block
        // is as big as the tables.
        unsafe { self.block.storage.set_u32(offset as u16, value) }
    }

    /// Sets a 16-bit field and the one that follows it.
    #[inline(always)]
    fn set_halves(&mut self, offset: usize, first: u16, second: u16) {
        self.set(offset, u32::from(second) << 16 | u32::from(first));
    }

    fn set_pair(&mut self, offset: usize, [x, y]: [i32; 2]) {
        self.set(offset, x as u32);
        self.set(offset + 4, y as u32);
    }
}

#[inline(always)]
fn near(step: usize) -> usize {
    assert!(step <= NEAR_STEPS);
    offset_of!(Tables, near) + step * size_of::<NearStep>()
}

#[inline(always)]
fn far(step: usize) -> usize {
    assert!(step < FAR_STEPS);
    offset_of!(Tables, far) + step * size_of::<FarStep>()
}
