//! The distances at which a ray stops, and how each projects onto the screen.

use super::HEIGHTS_PER_CELL;
use super::camera::{Camera, FOCAL_PIXELS};
use crate::far::terrain::{
    BANDS, FAR_STEPS, FAR_STEPS_PER_STRIDE, FIRST_FAR_STRIDE, NEAR_STEPS, Rays,
};
use crate::math::Fixed;

/// The near zone's depths, in quarter cells.
const NEAR_DEPTHS: [u16; NEAR_STEPS + 1] = [
    6, 14, 20, 26, 32, 38, 44, 51, 59, 68, 77, 87, 97, 108, 119, 131, 144,
];

/// Every step's depth in quarter cells, near zone and then far.
const DEPTHS: [u16; NEAR_STEPS + 1 + FAR_STEPS] = {
    let mut depths = [0; NEAR_STEPS + 1 + FAR_STEPS];
    let mut step = 0;
    while step < depths.len() {
        depths[step] = if step <= NEAR_STEPS {
            NEAR_DEPTHS[step]
        } else {
            let growth = (step - NEAR_STEPS - 1) / FAR_STEPS_PER_STRIDE;
            depths[step - 1] + (FIRST_FAR_STRIDE as u16 + growth as u16) * 2
        };
        step += 1;
    }
    depths
};

const FAR_START: u16 = DEPTHS[NEAR_STEPS];
const FAR_END: u16 = DEPTHS[NEAR_STEPS + FAR_STEPS];
pub(super) const FAR_START_CELLS: i32 = FAR_START as i32 / 4;
/// In cells.
pub(super) const VIEW_DISTANCE: i32 = FAR_END as i32 / 4;
const _: () = assert!(VIEW_DISTANCE >= 128 && FAR_START.is_multiple_of(2));

/// Divided by a depth in quarter cells, this gives the rows to one step of height.
const ROWS_PER_HEIGHT: i32 = FOCAL_PIXELS * 4 / HEIGHTS_PER_CELL;

/// For each step: the 8.8 rows by which one step of height raises the ground there.
const SCALES: [i16; DEPTHS.len()] = {
    let mut scales = [0; DEPTHS.len()];
    let mut step = 1;
    while step < scales.len() {
        let depth = DEPTHS[step] as i32;
        scales[step] = (((ROWS_PER_HEIGHT << 8) + depth / 2) / depth) as i16;
        step += 1;
    }
    scales
};

/// Fills in what depends only on the width of the rays.
pub(super) fn lay_out(rays: &mut Rays) {
    // The first sample always lies below the view, so that no gap can open under the ground.
    rays.set_near_step(0, DEPTHS[0], 0, 0);
    rays.set_near_base(0, 0xFFFF);
    let stride = rays.ray_width();
    for step in (stride..NEAR_STEPS + 1).step_by(stride) {
        let length = DEPTHS[step] - DEPTHS[step - stride];
        rays.set_near_step(step, DEPTHS[step], length, SCALES[step]);
    }
    for step in 0..FAR_STEPS {
        rays.set_far_slope(step, -i32::from(SCALES[NEAR_STEPS + 1 + step]));
    }
    rays.set_far_start((FAR_START / 2).into());
}

/// Fills in what depends on the camera.
pub(super) fn aim(rays: &mut Rays, camera: &Camera) {
    rays.set_eye([camera.eye.x.to_bits(), camera.eye.y.to_bits()]);
    // In sixteenths of a step of height.
    let height = (camera.eye.z * HEIGHTS_PER_CELL).to_bits() >> 12;
    let horizon = camera.horizon << 8;
    for (step, &scale) in (1..).zip(&SCALES[1..NEAR_STEPS + 1]) {
        rays.set_near_base(step, horizon + ((height * i32::from(scale)) >> 4));
    }
    for (step, &scale) in SCALES[NEAR_STEPS + 1..].iter().enumerate() {
        rays.set_far_base(step, horizon - ((height * -i32::from(scale)) >> 4));
    }
}

/// A 32nd of a quarter cell back along a ray, packed as a place in the grain is.
pub(super) fn grain_back([x, y]: [i32; 2]) -> u32 {
    ((-y >> 8) << 16).wrapping_add((0x800 - x) >> 12) as u32
}

/// The most rows that can lie between the horizon and the top of the ground.
pub(super) fn lowest_far_edge(camera: &Camera) -> i32 {
    (camera.eye.z * FOCAL_PIXELS).floor() / VIEW_DISTANCE + 4
}

/// The last band that ends before `depth`, in cells.
pub(super) fn band_before(depth: Fixed) -> Option<usize> {
    /// How many bands end within each whole number of cells.
    static BANDS_WITHIN: [u8; FAR_END as usize / 4 + 1] = {
        let mut table = [0; FAR_END as usize / 4 + 1];
        let (mut cells, mut bands) = (0, 0);
        while cells < table.len() {
            while bands < BANDS && DEPTHS[bands * 2 + 2] as usize <= cells * 4 {
                bands += 1;
            }
            table[cells] = bands as u8;
            cells += 1;
        }
        table
    };
    let cells = depth.floor().clamp(0, BANDS_WITHIN.len() as i32 - 1);
    usize::from(BANDS_WITHIN[cells as usize]).checked_sub(1)
}
