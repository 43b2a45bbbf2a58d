//! Medals and the other small pictures that mark how a mission or an objective stands.

use super::wording::{MissionTime, name_of};
use crate::campaign::career::Results;
use crate::far::FarBlock;
use crate::gfx::colours::STEEL;
use crate::gfx::{Canvas, Colours, Sheet, medals, sheet_bytes};
use crate::hal::{Area, DataError};
use crate::mission::{Difficulty, Medal};
use crate::ui::{BODY, HEADING, Ui};

/// The sheet of medals lies in its block from this row on. A catalogue has the rows above.
pub(super) const SHEET_TOP: i32 = 48;
/// The size of a block for [`load_marks`].
pub const MARKS_BYTES: usize = sheet_bytes(SHEET_TOP + medals::SHEET.height);
/// The width and the height of a mark.
pub const MARK_SIZE: i32 = medals::small(0).width;

/// In the order of the sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    Bronze,
    Silver,
    Gold,
    #[default]
    Open,
    Locked,
    Tick,
    Cross,
}

impl Mark {
    pub fn of(medal: Option<Medal>) -> Self {
        match medal {
            Some(Medal::Bronze) => Self::Bronze,
            Some(Medal::Silver) => Self::Silver,
            Some(Medal::Gold) => Self::Gold,
            None => Self::Open,
        }
    }

    /// `x` and `y` are its top left corner.
    #[inline(never)]
    pub fn draw(self, canvas: &mut Canvas, sheet: &FarBlock, x: i32, y: i32) {
        draw_cutout(canvas, sheet, medals::small(self as usize), x, y);
    }
}

#[inline(never)]
pub fn load_marks(ui: &mut Ui, sheet: &mut FarBlock) -> Result<(), DataError> {
    let mut take_row = |y, row: &mut [u8]| sheet.write_pixels(0, SHEET_TOP + y, row);
    let (file, size) = (medals::FILE, medals::SHEET);
    (ui.canvas).read_picture(ui.machine, file, size, Colours::Shared, &mut take_row)
}

/// Copies a part of the sheet of medals, in which black is see-through.
#[inline(never)]
pub fn draw_cutout(canvas: &mut Canvas, sheet: &FarBlock, source: Area, x: i32, y: i32) {
    for row in 0..source.height {
        for column in 0..source.width {
            let pixel = sheet.pixel(source.x + column, SHEET_TOP + source.y + row);
            if pixel != 0 {
                canvas.plot(x + column, y + row, pixel);
            }
        }
    }
}

/// How many missions have gold, silver and bronze, in 84 columns. `counts` begins with the bronze.
#[inline(never)]
pub fn draw_medal_counts(canvas: &mut Canvas, sheet: &FarBlock, counts: [u8; 3], x: i32, y: i32) {
    for (place, mark) in (0..).zip([Mark::Gold, Mark::Silver, Mark::Bronze]) {
        let (left, count) = (x + place * 28, u32::from(counts[mark as usize]));
        mark.draw(canvas, sheet, left, y);
        canvas.print(BODY, left + MARK_SIZE + 2, y + 3, format_args!("{count}"));
    }
}

/// The medal and the best time at each difficulty, side by side in `row`.
#[inline(never)]
pub fn draw_results(
    canvas: &mut Canvas,
    sheet: &FarBlock,
    results: &Results,
    chosen: Difficulty,
    row: Area,
) {
    for difficulty in Difficulty::ALL {
        let place = difficulty as usize;
        let x = row.x + place as i32 * row.width / 3;
        match results.medals[place] {
            None => draw_socket(canvas, x, row.y),
            medal => Mark::of(medal).draw(canvas, sheet, x, row.y),
        }
        let style = match difficulty == chosen {
            true => HEADING,
            false => BODY.coloured(STEEL.shade(11)),
        };
        let (x, y, name) = (x + MARK_SIZE + 3, row.y + 3, name_of(difficulty));
        match results.best_millis[place].map(MissionTime) {
            Some(time) => canvas.print(style, x, y, format_args!("{name}  {time}")),
            None => canvas.label(style, x, y, name),
        }
    }
}

/// The empty place of a medal that has yet to be won.
#[inline(never)]
fn draw_socket(canvas: &mut Canvas, x: i32, y: i32) {
    let dash = Area::new(x + 4, y + MARK_SIZE / 2, MARK_SIZE - 8, 1);
    canvas.fill(dash, STEEL.shade(7));
}
