//! The terrain loops in plain Rust. The assembly gives the same bytes.

use super::tables::{NearStep, Tables};
use super::{
    FAR_STEPS_PER_STRIDE, FIRST_FAR_STRIDE, FarBlock, FarMap, GRAIN_SPACING, NEAR_STEPS, Rays,
    SCREEN_STRIDE, STRIP_RAYS, VIEW_SIZE,
};

/// The low three bits of each part of a sample are kept clear at the edge of a strip, so that
/// one shift divides all three parts by the strip's width, exactly.
const EDGE_MASK: u32 = 0xFFF8_F8F8;

/// On the host a far block is plain memory, so the loops can refer to the tables in it.
fn tables(rays: &mut Rays) -> &mut Tables {
    // SAFETY: `Tables` holds only integers, so any bytes are a value of it.
    let (misaligned, tables, _) = unsafe { rays.block.storage.bytes_mut().align_to_mut() };
    assert!(misaligned.is_empty());
    &mut tables[0]
}

pub(super) fn sample(rays: &mut Rays, direction: [i32; 2], heights: &FarMap, ground: &FarMap) {
    let rays = tables(rays);
    let shift = STRIP_RAYS.ilog2();
    for step in rays.near.iter_mut().step_by(rays.ray_width.into()) {
        let place = |axis: usize| {
            let travelled = (direction[axis] >> 2).wrapping_mul(step.depth as i32);
            let [_, fraction, cell, _] = rays.eye[axis].wrapping_add(travelled).to_le_bytes();
            (cell, u32::from(fraction))
        };
        let ((x, east), (y, south)) = (place(0), place(1));
        let south_east = (east * south) >> 8;
        let corners = [
            (x, y, 256 + south_east - east - south),
            (x.wrapping_add(1), y, east - south_east),
            (x, y.wrapping_add(1), south - south_east),
            (x.wrapping_add(1), y.wrapping_add(1), south_east),
        ];

        let (mut height, mut look) = (0, 0);
        for (x, y, weight) in corners {
            height += weight * u32::from(heights.get(x, y));
            look += weight * rays.looks[usize::from(ground.get(x, y))];
        }

        let row = step.base - ((height as i32 * i32::from(step.scale)) >> 8);
        let [row_fraction, row] = (row.clamp(0, 0xFFFF) as u16).to_le_bytes();
        let [_, tint, _, shade] = look.to_le_bytes();
        let found = u32::from_le_bytes([tint, shade, row_fraction, row]) & EDGE_MASK;
        step.change = (found >> shift).wrapping_sub(step.sample >> shift);
    }
}

pub(super) fn paint_near(rays: &mut Rays, grain: &FarBlock, screen: &mut FarBlock) {
    let rays = tables(rays);
    for column in (rays.column..rays.end_column)
        .step_by(rays.ray_width.into())
        .map(usize::from)
    {
        let size = usize::from(rays.ray_width);
        for step in rays.near.iter_mut().step_by(size) {
            step.sample = step.sample.wrapping_add(step.change);
        }
        let mut floor = VIEW_SIZE as u8;
        for step in (size..=NEAR_STEPS).step_by(size) {
            if rays.near[step].row() < floor {
                paint_near_span(rays, step, column, floor, grain, screen);
                floor = rays.near[step].row() & !(size as u8 - 1);
            }
            if step % 2 == 0 {
                rays.skyline[step / 2 - 1][column] = floor;
            }
        }
        turn(rays);
    }
}

/// Paints from a step's own row down toward the step before it, stopping at `floor`. Working
/// from the far end means that a half-hidden span needs no catching up.
fn paint_near_span(
    rays: &Tables,
    step: usize,
    column: usize,
    floor: u8,
    grain: &FarBlock,
    screen: &mut FarBlock,
) {
    let size = usize::from(rays.ray_width);
    let (top, bottom) = (&rays.near[step], &rays.near[step - size]);
    let per_row = rays.reciprocals[usize::from(bottom.row().wrapping_sub(top.row()))];

    // Both halves hold the shade, in 8.8. The steps are for two pixels.
    let mut shade = (top.shade() << 4) * 0x1_0001;
    let shade_step =
        (((bottom.shade() - top.shade()) * i32::from(per_row)) >> (4 - size)) * 0x1_0001;

    let quarter_cell = grain_place(rays.direction.map(|part| part >> 2));
    let mut place = grain_place(rays.eye).wrapping_add(quarter_cell.wrapping_mul(top.depth));
    let place_step = rays
        .grain_back
        .wrapping_mul(((per_row * top.length) >> (3 - size)).into());

    let colours = &rays.grain_colours[top.tint()];
    let first_row = top.row() & !(size as u8 - 1);
    for row in (first_row..floor).step_by(2 * size) {
        let texel = grain.get((((place >> 8) & 0xFF) << 4 | place >> 28) as u16);
        let [_, upper, _, lower] = colours[usize::from(texel / GRAIN_SPACING)]
            .wrapping_add_signed(shade)
            .to_le_bytes();
        for (index, row) in (row..floor).take(2 * size).enumerate() {
            let colour = if index < size { upper } else { lower };
            put(rays, column, row, colour, screen);
        }
        place = place.wrapping_add(place_step);
        shade = shade.wrapping_add(shade_step);
    }
}

/// Packs a place on the map as a place in the grain, at eight texels a cell: the row in 4.12
/// above the column in 8.8. Both wrap by themselves.
fn grain_place([x, y]: [i32; 2]) -> u32 {
    ((y as u32) << 15) & 0xFFFF_0000 | ((x as u32) >> 5) & 0xFFFF
}

pub(super) fn paint_far(rays: &mut Rays, heights: &FarMap, ground: &FarMap, screen: &mut FarBlock) {
    let rays = tables(rays);
    let columns = usize::from(rays.column)..usize::from(rays.end_column);
    for column in columns.step_by(rays.ray_width.into()) {
        let half_cell = map_place(rays.direction.map(|part| part >> 1));
        let mut place = map_place(rays.eye).wrapping_add(half_cell.wrapping_mul(rays.far_start));
        let mut floor = rays.skyline[NEAR_STEPS / 2 - 1][column];

        for (index, step) in rays.far.iter().enumerate() {
            let stride = FIRST_FAR_STRIDE + (index / FAR_STEPS_PER_STRIDE) as u32;
            place = place.wrapping_add(half_cell.wrapping_mul(stride));
            if rays.is_hurried != 0 && rays.ray_width > 1 && index % 2 == 0 {
                continue;
            }
            let [_, x, _, y] = place.to_le_bytes();

            let row = (step.base + i32::from(heights.get(x, y)) * step.slope) >> 8;
            if row < floor.into() {
                let colour = rays.haze[step.haze_level as usize][usize::from(ground.get(x, y))];
                let top = row.max(0) as u8;
                for row in top..floor {
                    put(rays, column, row, colour, screen);
                }
                floor = top;
            }
            if index % 2 == 1 {
                rays.skyline[(NEAR_STEPS + index) / 2][column] = floor;
            }
        }
        turn(rays);
    }
}

/// Packs y above x, each in 8.8 cells, so that one addition moves both. Adding x, and not just
/// joining it on, makes a negative x borrow from y just what its carries will give back.
fn map_place([x, y]: [i32; 2]) -> u32 {
    ((y >> 8) << 16).wrapping_add(x >> 8) as u32
}

fn turn(rays: &mut Tables) {
    rays.direction[0] += rays.turn[0];
    rays.direction[1] += rays.turn[1];
}

fn put(rays: &Tables, column: usize, row: u8, colour: u8, screen: &mut FarBlock) {
    let offset = usize::from(rays.origin) + usize::from(row) * SCREEN_STRIDE + column;
    screen.fill(offset as u16, rays.ray_width.into(), colour);
}

impl NearStep {
    fn row(&self) -> u8 {
        self.sample.to_le_bytes()[3]
    }

    fn shade(&self) -> i32 {
        self.sample.to_le_bytes()[1].into()
    }

    fn tint(&self) -> usize {
        usize::from(self.sample.to_le_bytes()[0] >> 3)
    }
}
