//! The inner loops of flat drawing: rectangles, lines, glyphs and scaled sprites.
//!
//! Each function here checks its bounds once, and then runs a loop that checks nothing.
//! `twin.rs` says exactly what each loop means.

#[cfg(target_os = "none")]
mod kernel;
#[cfg(not(target_os = "none"))]
mod twin;

#[cfg(target_os = "none")]
use kernel as run;
#[cfg(not(target_os = "none"))]
use twin as run;

use super::{FarBlock, FarSlice};

/// Bytes from one row of the screen to the next.
pub const SCREEN_STRIDE: usize = 320;
/// Pictures are kept this wide, so that a pixel's offset is its row and column side by side.
pub const SHEET_STRIDE: usize = 256;

/// A rectangle of the screen, at least one pixel each way.
#[derive(Clone, Copy)]
pub struct Patch {
    pub offset: u16,
    pub width: u16,
    pub height: u16,
}

impl Patch {
    #[inline(always)]
    fn check(&self, block: &FarBlock, offset: u16, stride: usize) {
        assert!(self.width > 0 && self.height > 0 && usize::from(self.width) <= stride);
        block.check(
            offset,
            usize::from(self.height - 1) * stride + usize::from(self.width),
        );
    }
}

pub fn fill(screen: &mut FarBlock, patch: Patch, colour: u8) {
    patch.check(screen, patch.offset, SCREEN_STRIDE);
    run::fill(screen, patch, colour);
}

/// A straight line of pixels. Offsets wrap, so a step may be negative.
#[derive(Clone, Copy)]
pub struct Line {
    pub offset: u16,
    /// At least one.
    pub pixels: u16,
    /// What the offset gains after every pixel.
    pub step: u16,
    /// `fraction` gains `slope` after every pixel. When it overflows, the offset gains `side_step`.
    pub fraction: u16,
    pub slope: u16,
    pub side_step: u16,
}

/// A pixel that would lie outside the block is left out.
#[inline(always)]
pub fn line(screen: &mut FarBlock, line: Line, colour: u8) {
    assert!(line.pixels > 0 && screen.size() < FarBlock::MAX_BYTES);
    run::line(screen, line, colour);
}

/// Copies from `from` in a sheet.
pub fn copy(screen: &mut FarBlock, patch: Patch, sheet: &FarBlock, from: u16) {
    patch.check(screen, patch.offset, SCREEN_STRIDE);
    patch.check(sheet, from, SHEET_STRIDE);
    run::copy(screen, patch, sheet, from);
}

/// Rows that lie evenly spaced in a block.
#[derive(Clone, Copy)]
pub struct Rows {
    pub first: u16,
    pub stride: u16,
}

/// Copies `height` rows from one block to another. `width` is a multiple of four, and no more than
/// the screen's.
pub fn copy_rows(
    (target, to): (&mut FarBlock, Rows),
    (source, from): (&FarBlock, Rows),
    (width, height): (u16, u16),
) {
    let size = Patch {
        offset: 0,
        width,
        height,
    };
    assert!(width.is_multiple_of(4) && usize::from(width) <= SCREEN_STRIDE);
    size.check(target, to.first, to.stride.into());
    size.check(source, from.first, from.stride.into());
    run::copy_rows(target, to, source, from, size);
}

impl Patch {
    /// Its rows on the screen, and the same rows end to end in `packed`.
    fn screen_and_packed_rows(&self, screen: &FarBlock, packed: &FarBlock) -> (Rows, Rows) {
        self.check(screen, self.offset, SCREEN_STRIDE);
        self.check(packed, 0, self.width.into());
        assert!(self.width.is_multiple_of(4));
        let on_screen = Rows {
            first: self.offset,
            stride: SCREEN_STRIDE as u16,
        };
        let end_to_end = Rows {
            first: 0,
            stride: self.width,
        };
        (on_screen, end_to_end)
    }
}

/// Copies a patch that is a multiple of four wide to the start of `packed`, row after row.
pub fn pack(screen: &FarBlock, patch: Patch, packed: &mut FarBlock) {
    let (from, to) = patch.screen_and_packed_rows(screen, packed);
    run::copy_rows(packed, to, screen, from, patch);
}

/// Puts back what [`pack`] copied.
pub fn unpack(screen: &mut FarBlock, patch: Patch, packed: &FarBlock) {
    let (to, from) = patch.screen_and_packed_rows(screen, packed);
    run::copy_rows(screen, to, packed, from, patch);
}

/// Moves what is in a patch up by so many rows. Its lowest rows stay as they were.
pub fn slide_up(screen: &mut FarBlock, patch: Patch, rows: u16) {
    patch.check(screen, patch.offset, SCREEN_STRIDE);
    assert!(patch.width.is_multiple_of(4) && rows < patch.height);
    let stride = SCREEN_STRIDE as u16;
    let [to, from] = [0, rows].map(|down| Rows {
        first: patch.offset + down * stride,
        stride,
    });
    let height = patch.height - rows;
    run::copy_rows_within(screen, to, from, Patch { height, ..patch });
}

/// Copies a whole block, whose size is a multiple of four, over another of that size.
#[cfg(target_os = "none")]
pub fn copy_block(target: &mut FarBlock, source: &FarBlock) {
    assert!(target.size() == source.size() && source.size().is_multiple_of(4));
    let whole = Patch {
        offset: 0,
        width: source.size() as u16,
        height: 1,
    };
    let row = Rows {
        first: 0,
        stride: whole.width,
    };
    assert!(whole.width > 0);
    run::copy_rows(target, row, source, row, whole);
}

/// Paints the set bits of one 16-bit word for each row, read from `from` in `masks`, with the
/// top bit leftmost. Bits beyond the patch's width are left out. Each row has its own colour.
pub fn stamp(screen: &mut FarBlock, patch: Patch, masks: &FarBlock, from: u16, colours: &[u8]) {
    patch.check(screen, patch.offset, SCREEN_STRIDE);
    masks.check(from, usize::from(patch.height) * 2);
    assert!(patch.width <= 16 && usize::from(patch.height) <= colours.len());
    run::stamp(screen, patch, masks, from, colours);
}

/// Paints each column from its entry in `tops` to the bottom of the patch: one pixel of `edge`,
/// and `body` below it.
pub fn silhouette(screen: &mut FarBlock, patch: Patch, tops: &[u8], edge: u8, body: u8) {
    patch.check(screen, patch.offset, SCREEN_STRIDE);
    assert!(usize::from(patch.width) <= tops.len());
    run::silhouette(screen, patch, tops, edge, body);
}

/// A sprite, scaled and leaning, to be painted column by column into a patch.
#[repr(C)]
pub struct Stretch<'a> {
    /// Maps the sheet's colours to the screen's. Zero in the sheet is see-through.
    pub colours: &'a [u8; 256],
    /// The columns of the patch to paint; `column` must be the smaller.
    pub column: u16,
    pub end_column: u16,
    /// The first column's top row in 16.16, which may be outside the patch, and what it gains
    /// with each column.
    pub top: i32,
    pub lean: i32,
    pub rows: i32,
    /// The place in the sheet and its steps, in 8.8.
    pub u: u16,
    pub u_step: i16,
    pub v: u16,
    pub v_step: u16,
    /// A column reads its floor at `column & floor_mask`.
    pub floor_mask: u16,
    /// Paints blocks of two pixels each way, which takes a third of the time.
    pub is_coarse: bool,
}

/// `floors` gives the first row in each column that is hidden.
pub fn stretch(
    screen: &mut FarBlock,
    patch: Patch,
    sheet: &FarBlock,
    sprite: &mut Stretch,
    floors: &FarSlice,
) {
    patch.check(screen, patch.offset, SCREEN_STRIDE);
    assert!(sprite.column < sprite.end_column && sprite.end_column <= patch.width);
    assert!(usize::from((sprite.end_column - 1).min(sprite.floor_mask)) < floors.len());
    assert!((1..0x4000).contains(&sprite.rows));
    let last_v = usize::from(sprite.v) + (sprite.rows as usize - 1) * usize::from(sprite.v_step);
    sheet.check(0, (last_v | 0xFF) + 1);
    run::stretch(screen, patch, sheet, sprite, floors);
}

/// The size and the pattern of the blocks in which a sprite is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Grain {
    Ones,
    Twos,
    Threes,
    /// Only every other pixel is painted, as on a chessboard, so the background shows through.
    StippledTwos,
    StippledFours,
}

impl Grain {
    /// The side of a block, in pixels.
    pub const fn size(self) -> u8 {
        match self {
            Self::Ones => 1,
            Self::Twos | Self::StippledTwos => 2,
            Self::Threes => 3,
            Self::StippledFours => 4,
        }
    }
}

/// A scaled sprite, to be painted into a patch in square blocks, one column of them at a time.
#[repr(C)]
pub struct Blocks<'a> {
    /// Maps the sheet's colours to the screen's. Zero is see-through.
    pub colours: &'a [u8; 256],
    pub grain: Grain,
    /// The grain's size.
    pub size: u16,
    /// The columns of the patch to paint, which are a whole number of blocks.
    pub column: u16,
    pub end_column: u16,
    /// The patch's row at which each column starts, and how many blocks high it is.
    pub top: u16,
    pub rows: u16,
    /// The place in the sheet and its steps from block to block, in 8.8.
    pub u: u16,
    pub u_step: i16,
    pub v: u16,
    pub v_step: u16,
    /// A column reads its floor at `column & floor_mask`.
    pub floor_mask: u16,
}

/// `floors` gives the first row in each column that is hidden. A block that starts above its floor
/// is painted whole.
pub fn blocks(
    screen: &mut FarBlock,
    patch: Patch,
    sheet: &FarBlock,
    sprite: &mut Blocks,
    floors: &FarSlice,
) {
    patch.check(screen, patch.offset, SCREEN_STRIDE);
    assert!(sprite.size == sprite.grain.size().into() && sprite.rows > 0);
    assert!(sprite.column < sprite.end_column && sprite.end_column <= patch.width);
    assert!((sprite.end_column - sprite.column).is_multiple_of(sprite.size));
    let (top, rows) = (usize::from(sprite.top), usize::from(sprite.rows));
    assert!(top + rows * usize::from(sprite.size) <= patch.height.into());
    assert!(usize::from((sprite.end_column - 1).min(sprite.floor_mask)) < floors.len());
    let last_v = usize::from(sprite.v) + (rows - 1) * usize::from(sprite.v_step);
    sheet.check(0, (last_v | 0xFF) + 1);
    run::blocks(screen, patch, sheet, sprite, floors);
}
