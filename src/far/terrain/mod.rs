//! The terrain's inner loops, and the tables that steer them.
//!
//! Each column of the view is a ray that walks outward over the maps and paints, from the bottom
//! up, whatever rises above all that it has passed. The walk has two zones:
//!
//! - **Near**, where a cell is many pixels wide. One ray in every strip of eight reads the maps
//!   with bilinear smoothing ([`Rays::sample`]), and the rays between take a blend of their two
//!   neighbours. Spans are shaded smoothly and carry a grain ([`Rays::paint_near`]).
//! - **Far**, where each ray reads the nearest cell and paints it flat ([`Rays::paint_far`]).
//!
//! A coarse view has rays two columns wide. Its near zone also has pixels two rows high, and uses
//! only the even steps. In a hurry, its far zone takes only half of its steps too.
//!
//! `twin.rs` says exactly what each loop means. `gfx::terrain` fills in the tables of `tables.rs`.

#[cfg(target_os = "none")]
mod kernel;
#[cfg(not(target_os = "none"))]
mod twin;

#[cfg(target_os = "none")]
use kernel as run;
#[cfg(not(target_os = "none"))]
use twin as run;

pub mod surface;
mod tables;

use core::ops::Range;

use super::pixels::SCREEN_STRIDE;
use super::{FarBlock, FarMap};
pub use tables::Rays;

/// The view's width and height in pixels.
pub const VIEW_SIZE: usize = 180;
pub const STRIP_RAYS: usize = 8;
pub const NEAR_STEPS: usize = 16;
pub const FAR_STEPS: usize = 48;
/// A far ray's stride starts at three half cells, and grows by one after this many steps.
pub const FAR_STEPS_PER_STRIDE: usize = 8;
pub const FIRST_FAR_STRIDE: u32 = 3;
/// The skyline is noted after every second step, so that sprites can hide behind it.
pub const BANDS: usize = (NEAR_STEPS + FAR_STEPS) / 2;
pub const HAZE_LEVELS: usize = 12;
pub const TINTS: usize = 32;
/// The grain is 256 columns of this many texels, stored column by column. It has the same number
/// of values.
pub const GRAIN_SIZE: usize = 16;
/// A texel is stored as its value times this, which is its offset in a row of `grain_colours`.
pub const GRAIN_SPACING: u8 = 4;

impl Rays {
    pub fn strip_columns(&self) -> usize {
        STRIP_RAYS * self.ray_width()
    }

    /// Reads the maps along `direction`, and sets the near samples to arrive at what it found
    /// after one strip of rays.
    pub fn sample(&mut self, direction: [i32; 2], heights: &FarMap, ground: &FarMap) {
        run::sample(self, direction, heights, ground);
    }

    /// Starts a frame: sets the near samples to what lies along `direction`, at once.
    pub fn sample_first(&mut self, direction: [i32; 2], heights: &FarMap, ground: &FarMap) {
        self.set_samples_to_changes_times(0);
        self.sample(direction, heights, ground);
        self.set_samples_to_changes_times(STRIP_RAYS as u32);
    }

    /// Paints the near zone of the strip that starts at `column`, moving the direction along.
    pub fn paint_near(&mut self, column: usize, grain: &FarBlock, screen: &mut FarBlock) {
        assert!(column < VIEW_SIZE && column.is_multiple_of(self.strip_columns()));
        grain.check(0, 256 * GRAIN_SIZE);
        self.check_view(screen);
        self.set_columns(column, VIEW_SIZE.min(column + self.strip_columns()));
        run::paint_near(self, grain, screen);
    }

    /// Paints the far zone of `columns` above the near zone, moving the direction along.
    pub fn paint_far(
        &mut self,
        columns: Range<usize>,
        heights: &FarMap,
        ground: &FarMap,
        screen: &mut FarBlock,
    ) {
        assert!(!columns.is_empty() && columns.end <= VIEW_SIZE);
        assert!(columns.start.is_multiple_of(self.ray_width()));
        self.check_view(screen);
        self.set_columns(columns.start, columns.end);
        run::paint_far(self, heights, ground, screen);
    }

    fn check_view(&self, screen: &FarBlock) {
        screen.check(self.origin(), (VIEW_SIZE - 1) * SCREEN_STRIDE + VIEW_SIZE);
    }
}
