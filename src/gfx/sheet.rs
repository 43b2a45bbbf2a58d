//! Pictures kept in far memory.

use super::canvas::patch;
use super::{Canvas, Colours};
use crate::far::FarBlock;
use crate::far::pixels::{self, Rows, SHEET_STRIDE};
use crate::hal::{Area, DataError, Files};

pub const fn sheet_bytes(rows: i32) -> usize {
    rows as usize * SHEET_STRIDE
}

/// A far block seen as a picture 256 pixels wide, from which sprites and tiles are cut. Any block
/// will do, so a menu can borrow one that the battle is not using.
pub trait Sheet {
    /// Fills the first `rows` rows from a picture of that size, in the canvas's shared colours.
    fn load_picture(
        &mut self,
        files: &mut dyn Files,
        canvas: &mut Canvas,
        file: &'static str,
        rows: i32,
    ) -> Result<(), DataError>;

    fn pixel(&self, x: i32, y: i32) -> u8;

    fn read_pixels(&self, x: i32, y: i32, pixels: &mut [u8]);

    fn write_pixels(&mut self, x: i32, y: i32, pixels: &[u8]);
}

impl Sheet for FarBlock {
    fn load_picture(
        &mut self,
        files: &mut dyn Files,
        canvas: &mut Canvas,
        file: &'static str,
        rows: i32,
    ) -> Result<(), DataError> {
        let size = Area::new(0, 0, SHEET_STRIDE as i32, rows);
        let mut take_row = |y, row: &mut [u8]| self.write_pixels(0, y, row);
        canvas.read_picture(files, file, size, Colours::Shared, &mut take_row)
    }

    fn pixel(&self, x: i32, y: i32) -> u8 {
        self.get(offset(x, y))
    }

    fn read_pixels(&self, x: i32, y: i32, pixels: &mut [u8]) {
        self.read(offset(x, y), pixels);
    }

    fn write_pixels(&mut self, x: i32, y: i32, pixels: &[u8]) {
        self.write(offset(x, y), pixels);
    }
}

fn offset(x: i32, y: i32) -> u16 {
    (y * SHEET_STRIDE as i32 + x) as u16
}

impl Canvas {
    /// Copies `source` from the sheet to `x`, `y`, with nothing see-through.
    pub(crate) fn copy(&mut self, sheet: &FarBlock, source: Area, x: i32, y: i32) {
        if let Some(shown) = (Area { x, y, ..source }).overlap(&self.clip) {
            let from = offset(source.x + shown.x - x, source.y + shown.y - y);
            pixels::copy(&mut self.pixels, patch(shown), sheet, from);
        }
    }

    /// The other way: copies `area` of the screen to the left edge of the sheet, from `row` down.
    #[inline(never)]
    pub(crate) fn copy_to_sheet(&self, area: Area, sheet: &mut FarBlock, row: i32) {
        let to = Rows {
            first: offset(0, row),
            stride: SHEET_STRIDE as u16,
        };
        let from = Rows {
            first: patch(area).offset,
            stride: pixels::SCREEN_STRIDE as u16,
        };
        let size = ((area.width as u16).next_multiple_of(4), area.height as u16);
        pixels::copy_rows((sheet, to), (&self.pixels, from), size);
    }
}
