//! The colour of the ground: its cover, its light and its scorch marks.

use super::landscapes;
use crate::far::terrain::surface::{Covers, Row, SHADOW_REACH, noise};
use crate::far::{Arena, FarBlock, FarMap};
use crate::games::tanks::sim::{Effect, Flame, Footing, Patch, Structure, Terrain, World};
use crate::gfx::ground::Ground;
use crate::math::{Fixed, Vec2};

/// How far from a flame the ground is blackened, in cells.
pub const CHAR_RADIUS: i8 = 2;

/// Fields are this many cells each way, or twice as long.
const FIELD_CELLS: u8 = 16;
/// The cover that is divided into fields, and what may grow in one.
const UPLAND: u8 = 9;
const CROPS: [u8; 8] = [3, 9, 12, 6, 9, 3, 10, 8];
const HEDGE: Ground = Ground::new(12, 4);
/// How many levels of light a structure's shadow takes away.
const SHADOW_DEPTH: u8 = 4;

/// Keeps a `Ground` for each cell.
pub struct Painter {
    ground: FarMap,
    /// Row 0 comes last, since it needs row 255 as its neighbour.
    rows_painted: u16,
    /// How many structures have their shadows.
    shadows_cast: u8,
}

impl Painter {
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            ground: FarMap::new(arena),
            rows_painted: 0,
            shadows_cast: 0,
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
        (self.rows_painted, self.shadows_cast) = (0, 0);
    }

    /// Paints the next few rows of a new map, close behind the generator. Returns whether it has
    /// also cast shadows, which fall on rows that were painted earlier.
    pub fn catch_up(&mut self, world: &World) -> bool {
        let ready = match world.rows_generated() {
            256 => 256,
            rows => rows.saturating_sub(2),
        };
        let (terrain, look) = (world.terrain(), landscapes::look(world.landscape()));
        let mut row = Row::BLANK;
        while self.rows_painted < ready {
            self.rows_painted += 1;
            let y = self.rows_painted as u8;
            row.survey(terrain.heights(), [0, y], 256, &look.covers);
            if look.has_fields {
                sow_fields(&mut row.ground, y);
            }
            self.ground.write_row(y, &row.ground);
        }
        let shadows_before = self.shadows_cast;
        while let Some(structure) = terrain.structures().get(usize::from(self.shadows_cast)) {
            self.shadows_cast += 1;
            self.cast_shadow(structure);
        }
        self.shadows_cast != shadows_before
    }

    /// The sun is in the west, as it is for the hills.
    fn cast_shadow(&mut self, structure: &Structure) {
        let half_width = structure.kind.radius().round() as i8 - 1;
        let length = structure.kind.height().round() as i8 * 2 / 3 + half_width;
        for south in -half_width..half_width + 1 {
            for east in -half_width..length {
                let x = structure.x.wrapping_add_signed(east);
                let y = structure.y.wrapping_add_signed(south);
                let old = self.ground.get(x, y);
                self.ground
                    .set(x, y, old - (old & Ground::MOST_LIGHT).min(SHADOW_DEPTH));
            }
        }
    }

    /// Paints the pools in a row that they have just risen in.
    #[inline(never)]
    pub fn flood_row(&mut self, y: u8, world: &World) {
        let mut row = Row::BLANK;
        row.survey(world.terrain().heights(), [0, y], 256, &covers_in(world, y));
        for (x, &cell) in row.ground.iter().enumerate() {
            if Ground(cell).cover() == 0 {
                self.ground.set(x as u8, y, cell);
            }
        }
    }

    /// Scorches or bares the ground in a crater, and lights it afresh. Returns the centre and the
    /// radius of a circle that holds all that has changed.
    pub fn repaint(&mut self, patch: &Patch, world: &World) -> (Vec2, i32) {
        // The cells just outside have new slopes too.
        let (west, north) = (patch.west.wrapping_sub(1), patch.north.wrapping_sub(1));
        let columns = u16::from(patch.columns) + 1 + u16::from(SHADOW_REACH);
        let terrain = world.terrain();
        let mut row = Row::BLANK;
        for south in 0..patch.rows + 2 {
            let y = north.wrapping_add(south);
            row.survey(
                terrain.heights(),
                [west, y],
                columns.into(),
                &covers_in(world, y),
            );
            let has_liquid = terrain.liquid().is_some();
            self.relight(&row.ground[..columns.into()], [west, y], has_liquid);
            if (1..=patch.rows).contains(&south) {
                self.scorch(patch, terrain, &row.noise[1..], y);
            }
        }
        let (half_width, half_height) = (i32::from(columns) / 2 + 1, i32::from(patch.rows) / 2 + 2);
        let centre =
            [i32::from(west) + half_width, i32::from(north) + half_height].map(Fixed::from_int);
        (Vec2::new(centre[0], centre[1]), half_width + half_height)
    }

    /// Blackens the ground under a patch of napalm.
    pub fn char(&mut self, flame: Flame, terrain: &Terrain) {
        for south in -CHAR_RADIUS..CHAR_RADIUS + 1 {
            for east in -CHAR_RADIUS..CHAR_RADIUS + 1 {
                let (x, y) = (
                    flame.x.wrapping_add_signed(east),
                    flame.y.wrapping_add_signed(south),
                );
                if i32::from(east * east + south * south) <= 2 + i32::from(noise(x, y)) / 4
                    && terrain.footing_in(x, y) == Footing::Dry
                {
                    let old = Ground(self.ground.get(x, y));
                    let cover = Ground::TOP_COVER + old.scorch().max(Ground::MOST_SCORCH - 1);
                    self.ground
                        .set(x, y, Ground::new(cover, old.0 & Ground::MOST_LIGHT).0);
                }
            }
        }
    }

    /// Takes the light of each of `cells`, and leaves the cover as it was unless a pool has come or
    /// gone.
    #[inline(never)]
    fn relight(&mut self, cells: &[u8], [mut x, y]: [u8; 2], has_liquid: bool) {
        for &cell in cells {
            let old = self.ground.get(x, y);
            let is_or_was_pool = has_liquid && Ground(old.min(cell)).cover() == 0;
            let cover = if is_or_was_pool { cell } else { old } & !Ground::MOST_LIGHT;
            self.ground.set(x, y, cover | cell & Ground::MOST_LIGHT);
            x = x.wrapping_add(1);
        }
    }

    /// Changes the cover in one row of a crater. `noise` starts at the patch's west edge.
    #[inline(never)]
    fn scorch(&mut self, patch: &Patch, terrain: &Terrain, noise: &[u8], y: u8) {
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
            if old.cover() == 0 && terrain.liquid().is_some() {
                continue;
            }
            let deepest = Ground::TOP_COVER + Ground::MOST_SCORCH;
            let cover = match warhead.effect {
                Effect::Blast if distance < radius_squared * 10 => deepest,
                Effect::Blast if distance < radius_squared * 22 => deepest - 1,
                Effect::Blast => Ground::TOP_COVER + old.scorch().max(1),
                _ if terrain.heights().get(x, y) < terrain.shore(y) => 0,
                _ => Ground::ROCK_COVER,
            };
            self.ground
                .set(x, y, Ground::new(cover, old.0 & Ground::MOST_LIGHT).0);
        }
    }
}

#[inline(never)]
fn covers_in(world: &World, y: u8) -> Covers {
    Covers {
        shore: world.terrain().shore(y),
        ..landscapes::look(world.landscape()).covers
    }
}

/// Divides the upland in one row into fields, which lie like bricks and have hedges between.
fn sow_fields(row: &mut [u8; 256], y: u8) {
    let band = y / FIELD_CELLS;
    let length = FIELD_CELLS << (noise(0, band) & 1);
    let mut x = noise(1, band);
    for field in 0..=u8::MAX / length {
        let crop = CROPS[usize::from(noise(2 + field, band)) % CROPS.len()];
        for along in 0..length {
            let cell = &mut row[usize::from(x)];
            x = x.wrapping_add(1);
            if Ground(*cell).cover() != UPLAND {
                continue;
            }
            *cell = if along == 0 || y.is_multiple_of(FIELD_CELLS) {
                HEDGE.0
            } else {
                Ground::new(crop, *cell & Ground::MOST_LIGHT).0
            };
        }
    }
}
