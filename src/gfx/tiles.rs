//! Maps of tiles that scroll by the pixel.

use super::Canvas;
use super::canvas::{offset, patch};
use crate::far::FarBlock;
use crate::far::pixels::{self, SHEET_STRIDE};
use crate::far::tiles::{self, Faces, Strip};
use crate::hal::Area;

/// Says which tile of a sheet each value of a cell is drawn as. Tiles are numbered row by row,
/// with as many in a row as fit. `WIDTH` is a multiple of four.
pub struct TileSet<const WIDTH: usize, const HEIGHT: usize>(Faces);

impl<const WIDTH: usize, const HEIGHT: usize> TileSet<WIDTH, HEIGHT> {
    const IN_A_ROW: usize = SHEET_STRIDE / WIDTH;

    /// Draws each value below `tiles` as the tile of that number, and the others as tile 0.
    pub fn new(tiles: usize) -> Self {
        let mut set = Self(Faces::BLANK);
        for tile in 0..tiles {
            set.show_as(tile as u8, tile);
        }
        set
    }

    /// Where a tile lies in the sheet.
    pub const fn frame(tile: usize) -> Area {
        Area::new(
            (tile % Self::IN_A_ROW * WIDTH) as i32,
            (tile / Self::IN_A_ROW * HEIGHT) as i32,
            WIDTH as i32,
            HEIGHT as i32,
        )
    }

    /// Changes the look of every such cell at once, which is how a map is animated.
    pub fn show_as(&mut self, cell: u8, tile: usize) {
        let Area { x, y, .. } = Self::frame(tile);
        self.0.set(cell, (y * SHEET_STRIDE as i32 + x) as u16);
    }
}

/// One byte for each cell, row by row from the start of the block.
#[derive(Clone, Copy)]
pub struct TileMap<'a> {
    pub cells: &'a FarBlock,
    pub columns: i32,
    pub rows: i32,
}

impl Canvas {
    /// Draws the map with its top left corner at `x`, `y`, which is usually far off the screen.
    pub fn tile_map<const WIDTH: usize, const HEIGHT: usize>(
        &mut self,
        sheet: &FarBlock,
        set: &TileSet<WIDTH, HEIGHT>,
        map: TileMap,
        (x, y): (i32, i32),
    ) {
        const { assert!(HEIGHT <= tiles::MOST_ROWS) };
        let (width, height) = (WIDTH as i32, HEIGHT as i32);
        let whole_map = Area::new(x, y, map.columns * width, map.rows * height);
        let Some(shown) = whole_map.overlap(&self.clip) else {
            return;
        };
        // Each row of tiles is part of one, some whole ones, and part of another.
        let (column, cut) = ((shown.x - x) / width, (shown.x - x) % width);
        let before = ((width - cut) % width).min(shown.width);
        let (whole, after) = (
            (shown.width - before) / width,
            (shown.width - before) % width,
        );
        let mut first_cell = (shown.y - y) / height * map.columns + column;
        let (mut top, mut first_row) = (shown.y, (shown.y - y) % height);
        while top < shown.bottom() {
            let rows = (height - first_row).min(shown.bottom() - top);
            let first_whole = first_cell + i32::from(before > 0);
            for (cell, cut, left, width) in [
                (first_cell, cut, shown.x, before),
                (first_whole + whole, 0, shown.right() - after, after),
            ] {
                if width > 0 {
                    let within = (first_row * SHEET_STRIDE as i32 + cut) as u16;
                    let from = set.0.get(map.cells.get(cell as u16)) + within;
                    let part = patch(Area::new(left, top, width, rows));
                    pixels::copy(&mut self.pixels, part, sheet, from);
                }
            }
            if whole > 0 {
                let strip = Strip {
                    offset: offset(shown.x + before, top),
                    first_cell: first_whole as u16,
                    tiles: whole as u16,
                    first_row: first_row as u16,
                    rows: rows as u16,
                };
                tiles::strip::<WIDTH>(&mut self.pixels, &strip, map.cells, &set.0, sheet);
            }
            (top, first_row, first_cell) = (top + rows, 0, first_cell + map.columns);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::far::Arena;
    use crate::gfx::Sheet;
    use crate::math::Random;

    #[test]
    fn every_pixel_is_its_tile_s_at_any_scroll_and_nothing_else_is_touched() {
        type Set = TileSet<20, 7>;
        let mut arena = Arena::on_host(9000);
        let (mut canvas, mut random) = (Canvas::new(&mut arena), Random::new(1));
        let (mut sheet, mut cells) = (arena.take(14 * SHEET_STRIDE), arena.take(9 * 11));
        (0..sheet.size()).for_each(|at| sheet.set(at as u16, random.between(1, 255) as u8));
        (0..cells.size()).for_each(|at| cells.set(at as u16, random.between(0, 23) as u8));
        let map = TileMap {
            cells: &cells,
            columns: 9,
            rows: 11,
        };
        for _ in 0..60 {
            let view = Area::new(30, 20, random.between(1, 90), random.between(1, 40));
            let corner = (random.between(-160, 60), random.between(-60, 40));
            canvas.begin(Area::SCREEN);
            canvas.fill(Area::SCREEN, 0);
            canvas.begin(view);
            canvas.tile_map(&sheet, &Set::new(24), map, corner);
            for (x, y) in (0..70).flat_map(|y| (0..130).map(move |x| (x, y))) {
                let (across, down) = (x - corner.0, y - corner.1);
                let mut expected = 0;
                if view.contains(x, y) && Area::new(0, 0, 180, 77).contains(across, down) {
                    let tile = Set::frame(cells.get((down / 7 * 9 + across / 20) as u16).into());
                    expected = sheet.pixel(tile.x + across % 20, tile.y + down % 7);
                }
                assert_eq!(canvas.pixels.get(offset(x, y)), expected);
            }
        }
    }
}
