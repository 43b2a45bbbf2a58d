//! Paints the ground of a tile, one material over another.

use super::fields::{BORDER, Fields, Levels};
use super::{Sample, on_screen};
use crate::far::pixels::{Rows, copy_rows};
use crate::far::{Arena, FarBlock, paragraphs_for};
use crate::games::racer::art::place::{LEVELS, Material, SHADES, TILE_HEIGHT, TILE_WIDTH};
use crate::games::racer::sim::{Crossing, Ground, SPACING, Spot, World, are_within};
use crate::gfx::Sheet;
use crate::hal::Area;
use crate::math::{Fixed, Vec2};

const WIDTH: usize = TILE_WIDTH as usize;
const TILE_BYTES: usize = WIDTH * TILE_HEIGHT as usize;
const EDGE_BYTES: usize = LEVELS as usize * SHADES as usize;
const MATERIAL_BYTES: usize = 4 * TILE_BYTES + EDGE_BYTES;
const BYTES: usize = Material::ALL.len() * MATERIAL_BYTES;

/// Nothing shows at or below the first level, and from the second up the texture shows as it is.
const OUTSIDE: i32 = BORDER - 8;
const INSIDE: i32 = BORDER + 7;
/// How far a bridge's shadow falls, in units.
const SHADOW: Vec2 = Vec2::new(Fixed::from_int(7), Fixed::from_int(9));

type Tile = [[u8; WIDTH]; TILE_HEIGHT as usize];

/// For each material: its four tiles, and then its edge, with a level's shades side by side.
pub struct Materials(FarBlock);

/// A tile in the making.
struct Work<'a> {
    materials: &'a Materials,
    /// Which of a texture's four tiles this is.
    quarter: usize,
    /// A material that covers all of it so far. It is read only if something partly covers it.
    plain: Option<Material>,
    pixels: Tile,
}

fn offset_of(material: Material, quarter: usize) -> u16 {
    (material as usize * MATERIAL_BYTES + quarter * TILE_BYTES) as u16
}

impl Materials {
    pub const PARAGRAPHS: u16 = paragraphs_for(BYTES);

    pub fn new(arena: &mut Arena) -> Self {
        Self(arena.take(BYTES))
    }

    /// From a place's picture.
    pub fn take_from(&mut self, sheet: &FarBlock) {
        for material in Material::ALL {
            let (texture, edge) = (material.texture(), material.edge());
            let (mut at, mut row) = (offset_of(material, 0), [0; WIDTH]);
            for quarter in 0..4 {
                let (x, y) = (
                    texture.x + quarter % 2 * TILE_WIDTH,
                    texture.y + quarter / 2 * TILE_HEIGHT,
                );
                for y in y..y + TILE_HEIGHT {
                    sheet.read_pixels(x, y, &mut row);
                    self.0.write(at, &row);
                    at += WIDTH as u16;
                }
            }
            for entry in 0..EDGE_BYTES as i32 {
                let (level, shade) = (entry / edge.height, entry % edge.height);
                self.0.set(
                    at + entry as u16,
                    sheet.pixel(edge.x + level, edge.y + shade),
                );
            }
        }
    }

    /// Paints some tiles at the top left of the screen.
    #[inline(never)]
    pub fn paint(&self, screen: &mut FarBlock, world: &World, fields: &Fields, tiles: Area) {
        let mut work = Work::new(self);
        for y in tiles.y..tiles.bottom() {
            for x in tiles.x..tiles.right() {
                (work.quarter, work.plain) = ((x % 2 + y % 2 * 2) as usize, Some(Material::Ground));
                let (corner, corners) = (Spot::new(x, y), fields.corners(x, y));
                if corners != 0 {
                    work.lay_grounds(world, corner, corners);
                }
                for crossing in world.course.crossings() {
                    work.lay_bridge(crossing, corner);
                }
                let (left, top) = ((x - tiles.x) * TILE_WIDTH, (y - tiles.y) * TILE_HEIGHT);
                work.show(screen, on_screen(left, top), WIDTH);
            }
        }
    }

    pub fn paint_sample(&self, screen: &mut FarBlock, sample: &Sample, well: Area) {
        let mut work = Work::new(self);
        work.plain = Some(sample.ground);
        if let Some(material) = sample.bordered {
            work.lay(material, [OUTSIDE, OUTSIDE, INSIDE + 4, INSIDE + 4]);
        }
        work.show(screen, on_screen(well.x, well.y), well.width as usize);
    }
}

impl<'a> Work<'a> {
    fn new(materials: &'a Materials) -> Self {
        Self {
            materials,
            quarter: 0,
            plain: None,
            pixels: [[0; _]; _],
        }
    }

    #[inline(never)]
    fn lay_grounds(&mut self, world: &World, corner: Spot, corners: u32) {
        let nearby = world.track.grounds_round_tile(corner);
        let is_near = |ground: Ground| nearby >> ground as u8 & 1 != 0;
        let road = Fields::road_levels(corners);
        let is_all_road = road.iter().all(|&level| level >= INSIDE);
        if !is_all_road {
            let is_water = is_near(Ground::Water) || is_near(Ground::Gap);
            if is_water || is_near(Ground::Sand) {
                let shore = if is_water {
                    Material::Water
                } else {
                    Material::Sand
                };
                self.lay(shore, Fields::shore_levels(corners));
            }
        }
        if is_near(Ground::Kerb) && !is_all_road {
            self.lay_kerb(road);
        } else {
            self.lay(Material::Road, road);
        }
        if is_near(Ground::Surface) {
            let mut levels = road;
            for (number, level) in (0..).zip(&mut levels) {
                let ground = world
                    .track
                    .ground(Spot::new(corner.x + number % 2, corner.y + number / 2));
                if ground.is_paved() && ground != Ground::Surface {
                    *level = (*level).min(OUTSIDE);
                }
            }
            self.lay(Material::Surface, levels);
        }
    }

    /// The stripes lie across the border.
    fn lay_kerb(&mut self, levels: Levels) {
        let [north_west, north_east, south_west, south_east] = levels;
        let eastward = north_east + south_east - north_west - south_west;
        let southward = south_west + south_east - north_west - north_east;
        let stripes = if 5 * eastward.abs() < 2 * southward.abs() {
            0
        } else if 5 * southward.abs() < 2 * eastward.abs() {
            1
        } else {
            2 + usize::from((eastward > 0) == (southward > 0))
        };
        self.lay_part(Material::Kerb, stripes, levels);
    }

    fn lay_bridge(&mut self, crossing: &Crossing, corner: Spot) {
        let reach = crossing.half_span().floor() + 4 * SPACING;
        let Some(deck) = crossing
            .deck()
            .filter(|it| are_within(it.middle, corner.place(), reach))
        else {
            return;
        };
        let levels = |shift: Vec2, shortening: i32| -> Levels {
            core::array::from_fn(|number| {
                let spot = Spot::new(corner.x + number as i32 % 2, corner.y + number as i32 / 2);
                let (along, aside) = deck.offsets(spot.place() - shift);
                let inside = (deck.half_width - aside.abs()).round() + 3;
                let from_end = (crossing.half_span() - along.abs()).round() - shortening;
                (inside.min(from_end) + BORDER).clamp(0, LEVELS - 1)
            })
        };
        self.lay_part(Material::Ground, self.quarter, levels(SHADOW, 12));
        self.lay(Material::Deck, levels(Vec2::ZERO, 0));
    }

    fn lay(&mut self, material: Material, levels: Levels) {
        if levels.iter().all(|&level| level >= INSIDE) {
            self.plain = Some(material);
        } else {
            self.lay_part(material, self.quarter, levels);
        }
    }

    #[inline(never)]
    fn lay_part(&mut self, material: Material, quarter: usize, levels: Levels) {
        if levels.iter().all(|&level| level <= OUTSIDE) {
            return;
        }
        let block = &self.materials.0;
        if let Some(plain) = self.plain.take() {
            block.read(
                offset_of(plain, self.quarter),
                self.pixels.as_flattened_mut(),
            );
        }
        let (mut texture, mut edge): (Tile, _) = ([[0; _]; _], [0; EDGE_BYTES]);
        block.read(offset_of(material, quarter), texture.as_flattened_mut());
        block.read(offset_of(material, 4), &mut edge);

        // Levels are in 256ths from here on, and begin half way up.
        let [north_west, north_east, south_west, south_east] =
            levels.map(|level| level * 256 + 128);
        let (mut left, mut right) = (north_west, north_east);
        let left_step = (south_west - north_west) / TILE_HEIGHT;
        let right_step = (south_east - north_east) / TILE_HEIGHT;
        for (row, shades) in self.pixels.iter_mut().zip(&texture) {
            if left.max(right) >> 8 > OUTSIDE {
                lay_row(row, shades, &edge, (left, (right - left) / TILE_WIDTH));
            }
            (left, right) = (left + left_step, right + right_step);
        }
    }

    fn show(&self, screen: &mut FarBlock, to: Rows, width: usize) {
        let Some(material) = self.plain else {
            for (number, row) in (0..).zip(&self.pixels) {
                screen.write(to.first + number * to.stride, &row[..width]);
            }
            return;
        };
        let from = Rows {
            first: offset_of(material, self.quarter),
            stride: WIDTH as u16,
        };
        copy_rows(
            (screen, to),
            (&self.materials.0, from),
            (width as u16, TILE_HEIGHT as u16),
        );
    }
}

/// Most of the time that painting takes is spent here.
#[inline(never)]
fn lay_row(
    row: &mut [u8; WIDTH],
    shades: &[u8; WIDTH],
    edge: &[u8; EDGE_BYTES],
    levels: (i32, i32),
) {
    // Eight times a level is its place in the edge, so the high byte of this is nearly the index.
    let (mut level, step) = ((levels.0 * 8) as u16, (levels.1 * 8) as u16);
    for (pixel, shade) in row.iter_mut().zip(shades) {
        let colour = edge[usize::from((level >> 8) as u8 & !(SHADES - 1) | shade & (SHADES - 1))];
        if colour != 0 {
            *pixel = colour;
        }
        level = level.wrapping_add(step);
    }
}
