//! The relief loops in plain Rust. The assembly gives the same bytes.

use super::{FarBlock, Mark, Patch, SCREEN_STRIDE, SKYLINE_STRIDE};

const STRIDE: u16 = SCREEN_STRIDE as u16;

pub(super) fn strip(
    screen: &mut FarBlock,
    patch: Patch,
    column_width: u16,
    grain: &FarBlock,
    marks: &mut [Mark],
    skylines: &mut [u8],
) {
    for x in (0..patch.width).step_by(column_width.into()) {
        let narrow = Patch {
            offset: patch.offset + x,
            width: column_width,
            ..patch
        };
        column(screen, narrow, grain, marks, &mut skylines[x.into()..]);
    }
}

fn column(
    screen: &mut FarBlock,
    patch: Patch,
    grain: &FarBlock,
    marks: &mut [Mark],
    skylines: &mut [u8],
) {
    marks.iter_mut().for_each(|mark| mark.advance(1));
    let texel_rows = 2 * patch.width as i16;
    let mut floor = patch.height as i16;
    for band in 0..marks.len() - 1 {
        let (near, far) = (marks[band], &mut marks[band + 1]);
        let top = (far.row >> 16) as i16;
        if top < floor {
            work_out_slope(&near, far, texel_rows);
            let first = top.max(0);
            // Texels are counted from the floor, so only the top one may be short.
            let texel_of = |row: i16| (floor - 1 - row) / texel_rows;
            for row in first..floor {
                let steps = ((first - top) / texel_rows + texel_of(first) - texel_of(row)) as u16;
                let place_gain = far.slope.place_step.wrapping_mul(steps.into());
                let place = far.place.wrapping_add(place_gain);
                let shade = (far.shade).wrapping_add(far.slope.shade_step.wrapping_mul(steps));
                screen.fill(
                    patch.offset + row as u16 * STRIDE,
                    patch.width.into(),
                    colour(grain, place, shade, far.faintness),
                );
            }
            floor = first;
        }
        skylines[band * SKYLINE_STRIDE] = floor as u8;
    }
}

fn work_out_slope(near: &Mark, far: &mut Mark, texel_rows: i16) {
    let per_texel = |near: u16, far: u16, share: u32| {
        let gap = i32::from(near.wrapping_sub(far) as i16);
        (gap.wrapping_mul(share as i32) >> 16) as u16
    };
    let rows = ((near.row >> 16) as i16).wrapping_sub((far.row >> 16) as i16);
    if rows != far.slope.rows {
        let share = ((texel_rows as u32) << 16) / rows.max(1) as u32;
        let down = per_texel((near.place >> 16) as u16, (far.place >> 16) as u16, share);
        let across = per_texel(near.place as u16, far.place as u16, share);
        far.slope.rows = rows;
        far.slope.share = share;
        far.slope.place_step = u32::from(down) << 16 | u32::from(across);
    }
    far.slope.shade_step = per_texel(near.shade, far.shade, far.slope.share);
}

pub(super) fn row(
    screen: &mut FarBlock,
    offset: u16,
    blocks: u8,
    rows: u8,
    grain: &FarBlock,
    mark: &Mark,
) {
    let mut place = mark.place;
    for block in 0..u16::from(blocks) {
        let colour = colour(grain, place, mark.shade, mark.faintness);
        for row in 0..u16::from(rows) {
            screen.fill(offset + block * 2 + row * STRIDE, 2, colour);
        }
        place = place.wrapping_add(mark.place_change);
    }
}

pub(super) fn blend(grid: &FarBlock, x: u16, y: u16) -> u16 {
    let at = |east: u16, south: u16| {
        i32::from(grid.get(((y / 256 + south) % 128) << 7 | ((x / 256 + east) % 128)))
    };
    let along = |south| (at(0, south) << 8) + (at(1, south) - at(0, south)) * i32::from(x % 256);
    (along(0) + (((along(1) - along(0)) * i32::from(y % 256)) >> 8)) as u16
}

pub(super) fn blend_both(first: &FarBlock, second: &FarBlock, x: u16, y: u16) -> [u16; 2] {
    [blend(first, x, y), blend(second, x, y)]
}

fn colour(grain: &FarBlock, place: u32, shade: u16, faintness: u8) -> u8 {
    let texel = grain.get((place as u16 >> 8 << 6) | (place >> 26) as u16) as i8;
    ((shade >> 8) as u8).wrapping_add_signed(texel >> faintness)
}
