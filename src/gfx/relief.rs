//! Shaded hills and planes with a grain. `far::relief` explains the marks.

use super::canvas::{offset, patch};
use super::{Canvas, Floors};
use crate::far::relief::{self, Mark, SKYLINE_STRIDE};
use crate::far::{FarBlock, FarSlice};
use crate::hal::Area;

pub const MOST_MARKS: usize = 13;

/// What the hills of one frame hide.
pub struct Skylines {
    /// For each mark after the first, and each column: the highest row painted so far.
    rows: [[u8; SKYLINE_STRIDE]; MOST_MARKS - 1],
    /// Pixels to a column: 1 or 2.
    width: i32,
}

impl Skylines {
    #[inline(always)]
    pub fn new(wide_columns: bool) -> Self {
        Self {
            rows: [[0; _]; _],
            width: 1 + i32::from(wide_columns),
        }
    }

    /// For a thing just beyond the mark numbered `mark`.
    pub fn beyond(&self, mark: usize) -> Floors<'_> {
        match mark.checked_sub(1) {
            Some(band) => Floors {
                rows: FarSlice::near(&self.rows[band]),
                mask: !(self.width as u16 - 1),
            },
            None => Floors::NONE,
        }
    }
}

impl Canvas {
    /// Paints hills over `width` pixels of the clip area, from its column `first`.
    #[inline(never)]
    pub(crate) fn relief(
        &mut self,
        first: i32,
        width: i32,
        grain: &FarBlock,
        marks: &mut [Mark],
        skylines: &mut Skylines,
    ) {
        let area = patch(Area {
            x: self.clip.x + first,
            width,
            ..self.clip
        });
        let rows = &mut skylines.rows.as_flattened_mut()[first as usize..];
        let column_width = skylines.width as u16;
        relief::strip(&mut self.pixels, area, column_width, grain, marks, rows);
    }

    /// Paints two or four `rows` of the screen, from `y` down, right across the clip area.
    pub(crate) fn plane_rows(&mut self, y: i32, rows: i32, grain: &FarBlock, mark: &Mark) {
        let blocks = (self.clip.width / 2) as u8;
        relief::row(
            &mut self.pixels,
            offset(self.clip.x, y),
            blocks,
            rows as u8,
            grain,
            mark,
        );
    }
}
