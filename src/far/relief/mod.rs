//! The inner loops of shaded ground with a grain: a strip of hills, and a row of a flat plane.
//!
//! A pixel is a shade on one ramp plus a texel of the grain, so light and fog cost no look-up.
//! `twin.rs` says exactly what each loop means.

#[cfg(target_os = "none")]
mod kernel;
#[cfg(not(target_os = "none"))]
mod twin;

#[cfg(target_os = "none")]
use kernel as run;
#[cfg(not(target_os = "none"))]
use twin as run;

use core::ops::Range;

use super::FarBlock;
use super::pixels::{Patch, SCREEN_STRIDE};

/// The grain is a square of signed texels, which tiles.
pub const GRAIN_SIDE: usize = 64;
/// The loops read it column by column, repeated four times across. A byte of the place is then a
/// column, which saves an instruction for each texel.
pub const GRAIN_BYTES: usize = 4 * GRAIN_SIDE * GRAIN_SIDE;
/// A grid of heights or of light is a square of bytes, row by row.
pub const GRID_SIDE: usize = 128;
pub const GRID_BYTES: usize = GRID_SIDE * GRID_SIDE;
/// Bytes from one skyline to the next.
pub const SKYLINE_STRIDE: usize = 192;

/// The ground at one distance, as it crosses the view. Each change is added before each column.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Mark {
    /// From the top of the column, in 16.16.
    pub row: i32,
    pub row_change: i32,
    /// In the grain: the row in 6.10, above the column in 8.8.
    pub place: u32,
    pub place_change: u32,
    /// A palette entry, in 8.8.
    pub shade: u16,
    pub shade_change: i16,
    /// How many times the grain is halved, up to 7.
    pub faintness: u8,
    pub slope: Slope,
}

impl Mark {
    /// Moves on by so many columns, as the loop does.
    #[inline(always)]
    fn advance(&mut self, columns: i32) {
        self.row = (self.row).wrapping_add(self.row_change.wrapping_mul(columns));
        self.place = (self.place).wrapping_add(self.place_change.wrapping_mul(columns as u32));
        let shade_gain = self.shade_change.wrapping_mul(columns as i16);
        self.shade = self.shade.wrapping_add_signed(shade_gain);
    }
}

/// The loop's own notes on the span between a mark and the one before it. They are worked out again
/// only when the span's height changes, which spares most columns a division.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Slope {
    /// The part of the span that one texel covers, in 16.16.
    share: u32,
    /// What the place and the shade gain from one texel to the next.
    place_step: u32,
    shade_step: u16,
    rows: i16,
    /// Makes a mark a quarter as long as a skyline, which the kernel counts on.
    padding: [u32; 3],
}

/// Paints a patch in columns one or two pixels wide, each from the bottom up, with a span for each
/// mark that rises above all those before it. A texel covers twice as many rows as the column is
/// wide. For each mark after the first and each column, `skylines` gets the highest row so far.
#[inline(always)]
pub fn strip(
    screen: &mut FarBlock,
    patch: Patch,
    column_width: u16,
    grain: &FarBlock,
    marks: &mut [Mark],
    skylines: &mut [u8],
) {
    assert!((1..=2).contains(&column_width) && (1..=200).contains(&patch.height));
    assert!(patch.width > 0 && patch.width.is_multiple_of(column_width));
    let width = usize::from(patch.width);
    assert!(marks.len() >= 2 && (marks.len() - 2) * SKYLINE_STRIDE + width <= skylines.len());
    let last_row = usize::from(patch.height - 1) * SCREEN_STRIDE;
    screen.check(patch.offset, last_row + width);
    grain.check(0, GRAIN_BYTES);

    // About half of the marks are below the patch or behind a ridge. The loop would spend as long
    // on those as on the painting, so it is given only the ones that may show.
    let columns = i32::from(patch.width / column_width);
    let shown = marks_that_may_show(marks, columns, patch.height);
    let band_of = |mark: usize| (mark - 1) * SKYLINE_STRIDE;
    marks[..shown.start - 1]
        .iter_mut()
        .for_each(|mark| mark.advance(columns));
    for mark in 1..shown.start {
        skylines[band_of(mark)..][..width].fill(patch.height as u8);
    }

    // The mark before the first that shows is the foot of its span.
    let painted = &mut marks[shown.start - 1..shown.end];
    for mark in &mut *painted {
        // No span is this high, so each slope is worked out afresh.
        mark.slope.rows = i16::MIN;
    }
    let painted_skylines = &mut skylines[band_of(shown.start)..];
    run::strip(
        screen,
        patch,
        column_width,
        grain,
        painted,
        painted_skylines,
    );

    let last_band = band_of(shown.end - 1);
    for (number, mark) in marks.iter_mut().enumerate().skip(shown.end) {
        mark.advance(columns);
        skylines.copy_within(last_band..last_band + width, band_of(number));
    }
}

/// A range of the marks outside which none is seen in the next `columns`. It is never empty, and
/// never has the first mark. Rows are straight lines, so it is enough to compare their ends.
#[inline(never)]
fn marks_that_may_show(marks: &[Mark], columns: i32, height: u16) -> Range<usize> {
    let bottom = i32::from(height) << 16;
    let (mut ridge_left, mut ridge_right) = (bottom, bottom);
    let mut shown = marks.len() - 1..marks.len();
    for (index, mark) in marks.iter().enumerate().skip(1) {
        let left = mark.row;
        let right = left.wrapping_add(mark.row_change.wrapping_mul(columns));
        if left < ridge_left || right < ridge_right {
            shown = shown.start.min(index)..index + 1;
            // Any nearer mark will do as the ridge. One that is wholly above it hides more.
            if left <= ridge_left && right <= ridge_right {
                (ridge_left, ridge_right) = (left, right);
            }
        }
    }
    shown
}

/// The blend of the four bytes round a place on a grid, which tiles. The place
/// and the result are in 256ths.
#[inline(always)]
pub fn blend(grid: &FarBlock, x: u16, y: u16) -> u16 {
    grid.check(0, GRID_BYTES);
    run::blend(grid, x, y)
}

/// The same for one place on two grids, which is quicker than two blends.
#[inline(always)]
pub fn blend_both(first: &FarBlock, second: &FarBlock, x: u16, y: u16) -> [u16; 2] {
    first.check(0, GRID_BYTES);
    second.check(0, GRID_BYTES);
    run::blend_both(first, second, x, y)
}

/// Paints an even number of `blocks` rightward from `offset`, each two pixels wide and two or four
/// `rows` high. The mark's place changes after each block, and its shade stays.
pub fn row(
    screen: &mut FarBlock,
    offset: u16,
    blocks: u8,
    rows: u8,
    grain: &FarBlock,
    mark: &Mark,
) {
    assert!(blocks > 0 && blocks.is_multiple_of(2) && matches!(rows, 2 | 4));
    let last_row = usize::from(rows - 1) * SCREEN_STRIDE;
    screen.check(offset, last_row + usize::from(blocks) * 2);
    grain.check(0, GRAIN_BYTES);
    run::row(screen, offset, blocks, rows, grain, mark);
}
