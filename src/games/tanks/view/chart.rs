//! The ground of a briefing's chart: a square of the world from above, lit from the north-west.
//!
//! The speaker's portrait has all the free colours, so each material is a dithered part of one of
//! the shared ramps.

use super::landscapes;
use crate::campaign::Chart;
use crate::games::tanks::sim::{Landscape, StructureKind, Terrain, World};
use crate::gfx::Canvas;
use crate::gfx::colours::{self, CYAN, EARTH, FIRE, GREEN, Ramp, STEEL};
use crate::gfx::ground::{MATERIALS, ROCK};
use crate::hal::Area;

/// A contour line is drawn at every step of this many height units, which is about 40 m.
const CONTOUR_UNITS: i32 = 32;
/// The thresholds of an ordered dither, in sixteenths.
const DITHER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
/// The light on level ground is 0, and on the steepest slopes this much more or less.
const MOST_LIGHT: i32 = 24;

/// How a material is drawn.
#[derive(Clone, Copy)]
struct Ink {
    ramp: Ramp,
    /// The shade of level ground, in sixteenths.
    level: u8,
    /// How many sixteenths of a shade it changes by for four steps of light.
    contrast: u8,
}

const fn ink(ramp: Ramp, level: u8, contrast: u8) -> Ink {
    Ink {
        ramp,
        level,
        contrast,
    }
}

const WATER: Ink = ink(CYAN, 6, 4);
const LAVA: Ink = ink(FIRE, 96, 8);
const SALT: Ink = ink(STEEL, 176, 3);
const SAND: Ink = ink(EARTH, 56, 6);
const SOIL: Ink = ink(EARTH, 38, 6);
const MUD: Ink = ink(EARTH, 26, 5);
const GRASS: Ink = ink(colours::player(9), 15, 4);
const FOREST: Ink = ink(GREEN, 14, 3);
const STONE: Ink = ink(STEEL, 112, 13);
const ASH: Ink = ink(STEEL, 76, 10);
const SNOW: Ink = ink(STEEL, 180, 13);

/// In the order of [`Landscape`], and of its materials.
const INKS: [[Ink; MATERIALS as usize]; Landscape::COUNT] = [
    [SALT, SAND, SOIL, SOIL, SAND],
    [WATER, FOREST, STONE, STONE, SNOW],
    [LAVA, ASH, ASH, MUD, STONE],
    [WATER, SAND, STONE, GRASS, FOREST],
    [WATER, FOREST, SOIL, GRASS, GRASS],
    [WATER, FOREST, STONE, GRASS, FOREST],
    [WATER, MUD, MUD, SOIL, SAND],
];

/// `world` has the mission's ground.
pub fn draw(canvas: &mut Canvas, chart: &Chart, world: &World) {
    canvas.begin(chart.area);
    for row in 0..chart.area.height {
        draw_row(canvas, chart, row, world);
    }
    draw_structures(canvas, chart, world.terrain());
}

fn draw_row(canvas: &mut Canvas, chart: &Chart, row: i32, world: &World) {
    let area = chart.area;
    // In 256ths of a cell.
    let stride = chart.span as i32 * 256 / area.width;
    let cell_at = |corner: u16, pixel: i32| (i32::from(corner) + pixel * stride / 256) as u8;
    let (terrain, y) = (world.terrain(), cell_at(chart.corner.y, row));
    let heights_in = |y: u8| {
        let mut heights = [0; 256];
        terrain.heights().read_row(y, &mut heights);
        heights
    };
    let (heights, next_row) = (heights_in(y), heights_in(cell_at(chart.corner.y, row + 1)));
    let (north, south) = (heights_in(y.wrapping_sub(1)), heights_in(y.wrapping_add(1)));
    let inks = INKS[world.landscape() as usize];
    let covers = &landscapes::look(world.landscape()).covers;
    let shore = terrain.shore(y);

    for column in 0..area.width {
        let x = cell_at(chart.corner.x, column);
        let at = |heights: &[u8; 256], x: u8| i32::from(heights[usize::from(x)]);
        let here = heights[usize::from(x)];
        let threshold = DITHER[row as usize % 4][column as usize % 4];
        let (material, light) = if here < shore {
            // Water that can be forded is paler.
            (0, if here + 2 >= shore { MOST_LIGHT } else { 0 })
        } else {
            let eastward = at(&heights, x.wrapping_add(1)) - at(&heights, x.wrapping_sub(1));
            let southward = at(&south, x) - at(&north, x);
            let is_cliff = eastward.abs().max(southward.abs()) > i32::from(covers.bare_slope) + 8;
            let neighbours = [
                at(&heights, cell_at(chart.corner.x, column + 1)),
                at(&next_row, x),
            ];
            // A cover is a third of a material, and the dither mixes those in between.
            let cover = covers.by_height[usize::from(here / 8)];
            let material = ((cover + threshold / 6) / 3).max(1);
            let light = light_on(here.into(), eastward + southward, neighbours);
            (if is_cliff { ROCK } else { material }, light)
        };
        let ink = inks[usize::from(material)];
        let sixteenths = i32::from(ink.level) + light * i32::from(ink.contrast) / 4;
        let shade = (sixteenths + i32::from(threshold)).max(0) / 16;
        canvas.plot(area.x + column, area.y + row, ink.ramp.shade(shade as u8));
    }
}

/// `rise` is how much the ground rises across the cell to the south-east. High ground is a little
/// lighter, and it is darker where a contour line runs between it and a neighbouring pixel.
fn light_on(height: i32, rise: i32, neighbours: [i32; 2]) -> i32 {
    let band = height / CONTOUR_UNITS;
    let is_on_contour = neighbours.iter().any(|other| other / CONTOUR_UNITS != band);
    // Gentle slopes would not show if the light were in proportion to them.
    let slope = rise.clamp(-6, 6) + rise / 2;
    let light = slope + (height - 64) / 16 - 5 * i32::from(is_on_contour);
    light.clamp(-MOST_LIGHT, MOST_LIGHT)
}

/// Each has a shadow to its south-east.
fn draw_structures(canvas: &mut Canvas, chart: &Chart, terrain: &Terrain) {
    let (area, span) = (chart.area, chart.span as i32);
    let pixel_at =
        |cell: u8, corner: u16| (i32::from(cell) - i32::from(corner)) * area.width / span;
    for structure in terrain.structures() {
        let (colour, size) = match structure.kind {
            StructureKind::Tree | StructureKind::Bush => (GREEN.shade(2), 1),
            StructureKind::House | StructureKind::Tower => (STEEL.shade(13), 2),
            StructureKind::FuelTank => (FIRE.shade(7), 2),
        };
        let (x, y) = (
            area.x + pixel_at(structure.x, chart.corner.x),
            area.y + pixel_at(structure.y, chart.corner.y),
        );
        canvas.fill(Area::new(x + 1, y + 1, size, size), STEEL.shade(2));
        canvas.fill(Area::new(x, y, size, size), colour);
    }
}
