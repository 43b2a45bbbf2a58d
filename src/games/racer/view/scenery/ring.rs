//! The picture of the tiles in one view, kept so that scrolling moves none of it.
//!
//! A pixel's offset is its row times the ring's width plus its column, both counted from the corner
//! of the whole track, wrapped round at the ring's length. So tiles that come into view take the
//! places of those that leave, and each row of the view is one run of bytes.

use super::on_screen;
use crate::far::FarBlock;
use crate::far::pixels::{Rows, copy_rows};
use crate::games::racer::art::panel::VIEW;
use crate::games::racer::art::place::{TILE_HEIGHT, TILE_WIDTH};
use crate::games::racer::view::Point;
use crate::hal::Area;

/// One more than fill the view, which seldom begins at the edge of one.
const TILES_HIGH: i32 = VIEW.height / TILE_HEIGHT + 1;
const HEIGHT: i32 = TILES_HIGH * TILE_HEIGHT;

#[derive(Clone, Copy, Default)]
pub struct Ring {
    /// Where it begins in the block. Its first row is repeated after its end, for the row of the
    /// view that wraps round.
    start: i32,
    /// In pixels.
    width: i32,
    /// Its part of the screen.
    view: Area,
    /// The pixel of the track that is at the view's top left.
    corner: Point,
    is_painted: bool,
}

impl Ring {
    pub fn new(person: i32, people: i32) -> Self {
        let view = Area::new(
            person * VIEW.width / people,
            0,
            VIEW.width / people,
            VIEW.height,
        );
        let width = view.width + TILE_WIDTH;
        Self {
            start: person * width * (HEIGHT + 1),
            width,
            view,
            ..Self::default()
        }
    }

    pub fn invalidate(&mut self) {
        self.is_painted = false;
    }

    /// The tiles whose pixels the ring holds.
    pub fn tiles(&self) -> Area {
        let (x, y) = (self.corner.x / TILE_WIDTH, self.corner.y / TILE_HEIGHT);
        let rows = if self.is_painted { TILES_HIGH } else { 0 };
        Area::new(x, y, self.width / TILE_WIDTH, rows)
    }

    /// Returns the tiles that it now lacks: some columns, and some rows. Either may be empty.
    pub fn move_to(&mut self, origin: Point) -> [Area; 2] {
        let old = self.tiles();
        // A half of the split screen is a pixel narrower than its ring's view.
        self.corner = Point {
            x: (self.view.x - origin.x).max(0),
            y: -origin.y,
        };
        self.is_painted = true;
        let new = self.tiles();
        let Some(kept) = new.overlap(&old) else {
            return [new, Area::default()];
        };
        let columns = Area {
            x: if new.x < kept.x { new.x } else { kept.right() },
            width: new.width - kept.width,
            ..kept
        };
        let rows = Area {
            y: if new.y < kept.y { new.y } else { kept.bottom() },
            height: new.height - kept.height,
            ..new
        };
        [columns, rows]
    }

    /// The offset of a pixel of the track from the ring's start.
    fn offset_of(&self, x: i32, y: i32) -> i32 {
        (y * self.width + x) % (self.width * HEIGHT)
    }

    /// The ring's rows from a pixel of the track down, and how many there are before it wraps round.
    fn rows_from(&self, x: i32, y: i32) -> (Rows, i32) {
        let offset = self.offset_of(x, y);
        let rows = Rows {
            first: (self.start + offset) as u16,
            stride: self.width as u16,
        };
        (rows, HEIGHT - offset / self.width)
    }

    /// Takes some tiles that have been painted at the top left of the screen.
    #[inline(never)]
    pub fn keep(&self, block: &mut FarBlock, screen: &FarBlock, tiles: Area) {
        let height = tiles.height * TILE_HEIGHT;
        // A tile's row never straddles the ring's end, as a wider one could.
        for column in 0..tiles.width {
            let mut done = 0;
            while done < height {
                let x = (tiles.x + column) * TILE_WIDTH;
                let (to, room) = self.rows_from(x, tiles.y * TILE_HEIGHT + done);
                let (from, rows) = (
                    on_screen(column * TILE_WIDTH, done),
                    room.min(height - done),
                );
                copy_rows(
                    (block, to),
                    (screen, from),
                    (TILE_WIDTH as u16, rows as u16),
                );
                if room == HEIGHT {
                    let first = to.first + (self.width * HEIGHT) as u16;
                    copy_rows(
                        (block, Rows { first, ..to }),
                        (screen, from),
                        (TILE_WIDTH as u16, 1),
                    );
                }
                done += rows;
            }
        }
    }

    pub fn show(&self, block: &FarBlock, screen: &mut FarBlock) {
        let mut done = 0;
        while done < self.view.height {
            let (from, room) = self.rows_from(self.corner.x, self.corner.y + done);
            let rows = room.min(self.view.height - done);
            let size = (self.view.width as u16, rows as u16);
            copy_rows((screen, on_screen(self.view.x, done)), (block, from), size);
            done += rows;
        }
    }

    /// `run` is on the screen, one row high and no wider than a car.
    #[inline(never)]
    pub fn show_run(&self, block: &FarBlock, screen: &mut FarBlock, run: Area) {
        let pixels = &mut [0; 2 * TILE_WIDTH as usize][..run.width as usize];
        let (from, _) = self.rows_from(self.corner.x + run.x - self.view.x, self.corner.y + run.y);
        block.read(from.first, pixels);
        screen.write(on_screen(run.x, run.y).first, pixels);
    }

    /// Between two pixels of the track, without the first. It is left out unless both are held.
    #[inline(never)]
    pub fn draw_line(&self, block: &mut FarBlock, from: Point, to: Point, colour: u8) {
        let tiles = self.tiles();
        let is_held = |point: Point| tiles.contains(point.x / TILE_WIDTH, point.y / TILE_HEIGHT);
        if !is_held(from) || !is_held(to) || from.x.min(from.y).min(to.x).min(to.y) < 0 {
            return;
        }
        let (across, down) = (to.x - from.x, to.y - from.y);
        let steps = across.abs().max(down.abs());
        for step in 1..steps + 1 {
            let offset =
                self.offset_of(from.x + across * step / steps, from.y + down * step / steps);
            block.set((self.start + offset) as u16, colour);
            if offset < self.width {
                block.set((self.start + offset + self.width * HEIGHT) as u16, colour);
            }
        }
    }
}
