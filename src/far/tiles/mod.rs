//! The inner loop of a tile map: a row of whole tiles. `twin.rs` says exactly what it means.

#[cfg(target_os = "none")]
mod kernel;
#[cfg(not(target_os = "none"))]
mod twin;

#[cfg(target_os = "none")]
use kernel as run;
#[cfg(not(target_os = "none"))]
use twin as run;

use super::FarBlock;
use super::pixels::{SCREEN_STRIDE, SHEET_STRIDE};

/// The tallest strip. The assembly is unrolled for this many rows.
pub const MOST_ROWS: usize = 20;

/// Where in a sheet the picture of each value of a cell begins.
pub struct Faces {
    starts: [u16; 256],
    /// No start is past this, so one check covers every cell.
    furthest: u16,
}

impl Faces {
    pub const BLANK: Self = Self {
        starts: [0; _],
        furthest: 0,
    };

    pub fn get(&self, cell: u8) -> u16 {
        self.starts[usize::from(cell)]
    }

    pub fn set(&mut self, cell: u8, start: u16) {
        self.starts[usize::from(cell)] = start;
        self.furthest = self.furthest.max(start);
    }
}

/// Tiles side by side on the screen, at their full width.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Strip {
    /// Of the top left pixel on the screen.
    pub offset: u16,
    pub first_cell: u16,
    pub tiles: u16,
    /// Which rows of each tile are shown.
    pub first_row: u16,
    pub rows: u16,
}

/// `WIDTH` is a multiple of four.
pub fn strip<const WIDTH: usize>(
    screen: &mut FarBlock,
    strip: &Strip,
    cells: &FarBlock,
    faces: &Faces,
    sheet: &FarBlock,
) {
    const { assert!(WIDTH > 0 && WIDTH.is_multiple_of(4) && WIDTH <= SHEET_STRIDE) };
    let (tiles, rows) = (usize::from(strip.tiles), usize::from(strip.rows));
    assert!(tiles > 0 && (1..=MOST_ROWS).contains(&rows));
    screen.check(strip.offset, (rows - 1) * SCREEN_STRIDE + tiles * WIDTH);
    cells.check(strip.first_cell, tiles);
    let last_row = usize::from(strip.first_row) + rows - 1;
    sheet.check(faces.furthest, last_row * SHEET_STRIDE + WIDTH);
    run::strip::<WIDTH>(screen, strip, cells, faces, sheet);
}
