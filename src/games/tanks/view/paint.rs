//! The colour of the ground: its cover, its light and its scorch marks.

use super::landscapes;
use crate::far::terrain::surface::{Covers, Row, SHADOW_REACH, noise};
use crate::far::{Arena, FarBlock, FarMap};
use crate::games::tanks::sim::{Effect, Flame, Patch, World};
use crate::gfx::ground::Ground;
use crate::math::{Fixed, Vec2};

/// How far from a flame the ground is blackened, in cells.
pub const CHAR_RADIUS: i8 = 2;

/// Keeps a `Ground` for each cell.
pub struct Painter {
    ground: FarMap,
    /// Row 0 comes last, since it needs row 255 as its neighbour.
    rows_painted: u16,
}

impl Painter {
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            ground: FarMap::new(arena),
            rows_painted: 0,
        }
    }

    pub fn ground(&self) -> &FarMap {
        &self.ground
    }

    pub fn spare_block(&mut self) -> &mut FarBlock {
        self.ground.block_mut()
    }

    pub fn rows_painted(&self) -> u16 {
        self.rows_painted
    }

    pub fn start(&mut self) {
        self.rows_painted = 0;
    }

    /// Paints the next few rows of a new map, close behind the generator.
    pub fn catch_up(&mut self, world: &World) {
        let ready = match world.rows_generated() {
            256 => 256,
            rows => rows.saturating_sub(2),
        };
        let (heights, covers) = (world.terrain().heights(), covers_of(world));
        let mut row = Row::BLANK;
        while self.rows_painted < ready {
            self.rows_painted += 1;
            let y = self.rows_painted as u8;
            row.survey(heights, [0, y], 256, &covers);
            self.ground.write_row(y, &row.ground);
        }
    }

    /// Scorches or bares the ground in a crater, and lights it afresh. Returns the centre and the
    /// radius of a circle that holds all that has changed.
    pub fn repaint(&mut self, patch: &Patch, world: &World) -> (Vec2, i32) {
        // The cells just outside have new slopes too.
        let (west, north) = (patch.west.wrapping_sub(1), patch.north.wrapping_sub(1));
        let columns = u16::from(patch.columns) + 1 + u16::from(SHADOW_REACH);
        let (heights, covers) = (world.terrain().heights(), covers_of(world));
        let mut row = Row::BLANK;
        for south in 0..patch.rows + 2 {
            let y = north.wrapping_add(south);
            row.survey(heights, [west, y], columns.into(), &covers);
            self.relight(&row.ground[..columns.into()], west, y);
            if (1..=patch.rows).contains(&south) {
                self.scorch(patch, heights, &row.noise[1..], y);
            }
        }
        let (half_width, half_height) = (i32::from(columns) / 2 + 1, i32::from(patch.rows) / 2 + 2);
        let centre =
            [i32::from(west) + half_width, i32::from(north) + half_height].map(Fixed::from_int);
        (Vec2::new(centre[0], centre[1]), half_width + half_height)
    }

    /// Blackens the ground under a patch of napalm.
    pub fn char(&mut self, flame: Flame) {
        for south in -CHAR_RADIUS..CHAR_RADIUS + 1 {
            for east in -CHAR_RADIUS..CHAR_RADIUS + 1 {
                let (x, y) = (
                    flame.x.wrapping_add_signed(east),
                    flame.y.wrapping_add_signed(south),
                );
                if i32::from(east * east + south * south) <= 2 + i32::from(noise(x, y)) / 4 {
                    let old = Ground(self.ground.get(x, y));
                    let cover = Ground::TOP_COVER + old.scorch().max(Ground::MOST_SCORCH - 1);
                    self.ground
                        .set(x, y, Ground::new(cover, old.0 & Ground::MOST_LIGHT).0);
                }
            }
        }
    }

    /// Takes the light of each of `cells`, and leaves the cover as it was.
    #[inline(never)]
    fn relight(&mut self, cells: &[u8], mut x: u8, y: u8) {
        for cell in cells {
            let cover = self.ground.get(x, y) & !Ground::MOST_LIGHT;
            self.ground.set(x, y, cover | cell & Ground::MOST_LIGHT);
            x = x.wrapping_add(1);
        }
    }

    /// Changes the cover in one row of a crater. `noise` starts at the patch's west edge.
    #[inline(never)]
    fn scorch(&mut self, patch: &Patch, heights: &FarMap, noise: &[u8], y: u8) {
        let warhead = patch.charge.warhead();
        let radius_squared = i32::from(warhead.radius_cells).pow(2);
        let down = i32::from(y.wrapping_sub(patch.centre_y) as i8);
        for (east, &noise) in (0..patch.columns).zip(noise) {
            let x = patch.west.wrapping_add(east);
            let across = i32::from(x.wrapping_sub(patch.centre_x) as i8);
            // In 32nds of the squared radius, with a ragged edge.
            let distance = (across * across + down * down) * i32::from(28 + noise / 2);
            if distance >= radius_squared * 36 {
                continue;
            }
            let old = Ground(self.ground.get(x, y));
            let deepest = Ground::TOP_COVER + Ground::MOST_SCORCH;
            let cover = match warhead.effect {
                Effect::Blast if distance < radius_squared * 10 => deepest,
                Effect::Blast if distance < radius_squared * 22 => deepest - 1,
                Effect::Blast => Ground::TOP_COVER + old.scorch().max(1),
                _ if heights.get(x, y) == 0 => 0,
                _ => Ground::ROCK_COVER,
            };
            self.ground
                .set(x, y, Ground::new(cover, old.0 & Ground::MOST_LIGHT).0);
        }
    }
}

fn covers_of(world: &World) -> Covers<'static> {
    let look = landscapes::look(world.landscape());
    Covers {
        by_height: &look.covers,
        bare_slope: look.bare_slope,
        rock: Ground::ROCK_COVER,
    }
}
