//! The colour of the ground: its cover, its light and its scorch marks.

use super::landscapes::{self, Look};
use crate::far::{Arena, FarBlock, FarMap};
use crate::games::tanks::sim::{Effect, Flame, Patch, World};
use crate::gfx::ground::Ground;
use crate::math::{Fixed, Vec2};

/// How far from a flame the ground is blackened, in cells.
pub const CHAR_RADIUS: i8 = 2;
/// The sun is in the west, and a shadow's edge drops this many height units with each cell.
const SHADOW_DROP: i32 = 4;
/// How far to the west to look for what shades a cell, and so how far east a change can reach.
const SHADOW_REACH: u8 = 10;
/// Of level ground in the sun, in sixteenths.
const LEVEL_LIGHT: i32 = 9 * 16;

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
        let look = landscapes::look(world.landscape());
        while self.rows_painted < ready {
            self.rows_painted += 1;
            self.paint_run(world, 0, self.rows_painted as u8, 256, |cell| {
                cell.natural_cover(look)
            });
        }
    }

    /// Scorches or bares the ground in a crater, and lights it afresh. Returns the centre and the
    /// radius of a circle that holds all that has changed.
    pub fn repaint(&mut self, patch: &Patch, world: &World) -> (Vec2, i32) {
        let warhead = patch.charge.warhead();
        let radius_squared = i32::from(warhead.radius_cells).pow(2);
        let cover = |cell: &Cell| {
            let across = i32::from(cell.x.wrapping_sub(patch.centre_x) as i8);
            let down = i32::from(cell.y.wrapping_sub(patch.centre_y) as i8);
            // In 32nds of the squared radius, with a ragged edge.
            let distance = (across * across + down * down) * (28 + cell.noise / 2);
            let scorch = match warhead.effect {
                _ if distance >= radius_squared * 36 => return cell.old.cover(),
                Effect::Blast if distance < radius_squared * 10 => Ground::MOST_SCORCH,
                Effect::Blast if distance < radius_squared * 22 => Ground::MOST_SCORCH - 1,
                Effect::Blast => cell.old.scorch().max(1),
                _ if cell.height == 0 => return 0,
                _ => return Ground::ROCK_COVER,
            };
            Ground::TOP_COVER + scorch
        };

        // The cells just outside have new slopes too.
        let (west, north) = (patch.west.wrapping_sub(1), patch.north.wrapping_sub(1));
        let columns = u16::from(patch.columns) + 1 + u16::from(SHADOW_REACH);
        for row in 0..patch.rows + 2 {
            self.paint_run(world, west, north.wrapping_add(row), columns, cover);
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
                if i32::from(east * east + south * south) <= 2 + noise(x, y) / 4 {
                    let old = Ground(self.ground.get(x, y));
                    let cover = Ground::TOP_COVER + old.scorch().max(Ground::MOST_SCORCH - 1);
                    self.ground
                        .set(x, y, Ground::new(cover, old.0 & Ground::MOST_LIGHT).0);
                }
            }
        }
    }

    fn paint_run(
        &mut self,
        world: &World,
        west: u8,
        y: u8,
        count: u16,
        cover: impl Fn(&Cell) -> u8,
    ) {
        let heights = world.terrain().heights();
        let height = |x: u8, y: u8| i32::from(heights.get(x, y));
        let mut shadow = 0;
        for back in (1..=SHADOW_REACH).rev() {
            shadow = height(west.wrapping_sub(back), y).max(shadow) - SHADOW_DROP;
        }

        let (mut before, mut here) = (height(west.wrapping_sub(1), y), height(west, y));
        let mut x = west;
        for _ in 0..count {
            let after = height(x.wrapping_add(1), y);
            let cell = Cell {
                x,
                y,
                height: here,
                rise_east: after - before,
                rise_south: height(x, y.wrapping_add(1)) - height(x, y.wrapping_sub(1)),
                noise: noise(x, y),
                old: Ground(self.ground.get(x, y)),
            };
            self.ground
                .set(x, y, Ground::new(cover(&cell), cell.light(shadow)).0);
            shadow = shadow.max(here) - SHADOW_DROP;
            (before, here, x) = (here, after, x.wrapping_add(1));
        }
    }
}

struct Cell {
    x: u8,
    y: u8,
    height: i32,
    /// Over two cells.
    rise_east: i32,
    rise_south: i32,
    /// From 0 to 15, and always the same for one place.
    noise: i32,
    old: Ground,
}

impl Cell {
    fn natural_cover(&self, look: &Look) -> u8 {
        if self.height == 0 {
            return 0;
        }
        let band = ((self.height + self.noise / 2) / 8).min(31);
        let level = i32::from(look.covers[band as usize]);
        let steepness = self.rise_east.abs() + self.rise_south.abs();
        let bared = (steepness - i32::from(look.bare_slope)).max(0) / 2;
        i32::from(Ground::ROCK_COVER)
            .max(level - bared)
            .min(level + bared) as u8
    }

    /// `shadow` is the height below which the sun does not reach.
    fn light(&self, shadow: i32) -> u8 {
        let sunlit = LEVEL_LIGHT + self.rise_east * 6 + self.rise_south * 3;
        let shaded = sunlit - (shadow - self.height).clamp(0, 6) * 7;
        // Deep shade is softened, so that it keeps some shape.
        let softened = shaded.max(shaded / 3 + 32);
        ((softened + self.noise) / 16).clamp(0, Ground::MOST_LIGHT.into()) as u8
    }
}

fn noise(x: u8, y: u8) -> i32 {
    let mixed = u32::from(u16::from_le_bytes([x, y])).wrapping_mul(0x9E37_79B1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 28) as i32
}
