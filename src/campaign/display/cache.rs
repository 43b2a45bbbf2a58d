//! Keeps the pixels of words that stand over the action for many frames.
//!
//! Copying a plate takes about a seventh of the time that lettering it does.

use crate::far::pixels::SHEET_STRIDE;
use crate::far::{FarBlock, swap};
use crate::gfx::Canvas;
use crate::hal::Area;

/// The rows of the sheet that are for the objectives. The radio's follow them.
pub(super) const OBJECTIVE_ROWS: i32 = 28;
pub(super) const RADIO_ROWS: i32 = 36;

/// On a PC with no memory to spare it is empty, and the words are drawn afresh for every frame.
pub struct DisplayCache(pub Option<FarBlock>);

impl DisplayCache {
    pub const BYTES: usize = (OBJECTIVE_ROWS + RADIO_ROWS) as usize * SHEET_STRIDE;

    /// Keeps `area` of the screen, from `row` of the sheet down. Returns whether it could.
    #[inline(never)]
    pub(super) fn keep(&mut self, canvas: &Canvas, area: Area, row: i32) -> bool {
        if let Some(sheet) = &mut self.0 {
            // The words have just been laid out in this bank, so it is still in the window.
            swap::mission_words(|| canvas.copy_to_sheet(area, sheet, row));
        }
        self.0.is_some()
    }

    /// Draws what was kept with the same `area` and `row`.
    #[inline(never)]
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Area, row: i32) {
        if let Some(sheet) = &self.0 {
            let source = Area::new(0, row, area.width, area.height);
            canvas.copy(sheet, source, area.x, area.y);
        }
    }
}
