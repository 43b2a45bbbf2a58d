//! The flat drawing loops in plain Rust. The assembly gives the same bytes.

use super::{
    Blocks, FarBlock, FarSlice, Grain, Line, Patch, Rows, SCREEN_STRIDE, SHEET_STRIDE, Stretch,
};

impl Patch {
    fn at(&self, column: u16, row: u16) -> u16 {
        self.offset + row * SCREEN_STRIDE as u16 + column
    }
}

pub(super) fn fill(screen: &mut FarBlock, patch: Patch, colour: u8) {
    for row in 0..patch.height {
        screen.fill(patch.at(0, row), patch.width.into(), colour);
    }
}

pub(super) fn line(screen: &mut FarBlock, line: Line, colour: u8) {
    let (mut offset, mut fraction) = (line.offset, line.fraction);
    for _ in 0..line.pixels {
        if usize::from(offset) < screen.size() {
            screen.set(offset, colour);
        }
        let (sum, has_overflowed) = fraction.overflowing_add(line.slope);
        fraction = sum;
        offset = offset.wrapping_add(line.step);
        if has_overflowed {
            offset = offset.wrapping_add(line.side_step);
        }
    }
}

pub(super) fn copy(screen: &mut FarBlock, patch: Patch, sheet: &FarBlock, from: u16) {
    for row in 0..patch.height {
        for column in 0..patch.width {
            let colour = sheet.get(from + row * SHEET_STRIDE as u16 + column);
            screen.set(patch.at(column, row), colour);
        }
    }
}

pub(super) fn copy_rows(
    target: &mut FarBlock,
    to: Rows,
    source: &FarBlock,
    from: Rows,
    size: Patch,
) {
    let bytes = &mut [0; SCREEN_STRIDE][..size.width.into()];
    for row in 0..size.height {
        source.read(from.first + row * from.stride, bytes);
        target.write(to.first + row * to.stride, bytes);
    }
}

pub(super) fn stamp(
    screen: &mut FarBlock,
    patch: Patch,
    masks: &FarBlock,
    from: u16,
    colours: &[u8],
) {
    for row in 0..patch.height {
        let mask = u16::from_le_bytes([masks.get(from + row * 2), masks.get(from + row * 2 + 1)]);
        for column in (0..patch.width).filter(|column| mask & (0x8000 >> column) != 0) {
            screen.set(patch.at(column, row), colours[usize::from(row)]);
        }
    }
}

pub(super) fn silhouette(screen: &mut FarBlock, patch: Patch, tops: &[u8], edge: u8, body: u8) {
    for column in 0..patch.width {
        let top = u16::from(tops[usize::from(column)]);
        for row in top..patch.height {
            screen.set(patch.at(column, row), if row == top { edge } else { body });
        }
    }
}

pub(super) fn stretch(
    screen: &mut FarBlock,
    patch: Patch,
    sheet: &FarBlock,
    sprite: &mut Stretch,
    floors: &FarSlice,
) {
    while sprite.column < sprite.end_column {
        // The last column of a coarse sprite may have no partner.
        let size = 1 + u16::from(sprite.is_coarse && sprite.column + 1 < sprite.end_column);
        let top = sprite.top >> 16;
        let floor = floors.get(usize::from(sprite.column & sprite.floor_mask));
        let bottom = (top + sprite.rows)
            .min(floor.into())
            .min(patch.height.into());
        for row in top.max(0)..bottom {
            let block_top = row - (row - top.max(0)) % i32::from(size);
            let v = sprite.v + (block_top - top) as u16 * sprite.v_step;
            let pixel = sheet.get(v & 0xFF00 | sprite.u >> 8);
            if pixel != 0 {
                let colour = sprite.colours[usize::from(pixel)];
                screen.fill(patch.at(sprite.column, row as u16), size.into(), colour);
            }
        }
        for _ in 0..size {
            sprite.top += sprite.lean;
            sprite.u = sprite.u.wrapping_add_signed(sprite.u_step);
            sprite.column += 1;
        }
    }
}

pub(super) fn blocks(
    screen: &mut FarBlock,
    patch: Patch,
    sheet: &FarBlock,
    sprite: &mut Blocks,
    floors: &FarSlice,
) {
    let size = sprite.size;
    let is_stippled = matches!(sprite.grain, Grain::StippledTwos | Grain::StippledFours);
    while sprite.column < sprite.end_column {
        let floor = floors.get(usize::from(sprite.column & sprite.floor_mask));
        for block in 0..sprite.rows {
            let top = sprite.top + block * size;
            let v = sprite.v + block * sprite.v_step;
            let colour = sprite.colours[usize::from(sheet.get(v & 0xFF00 | sprite.u >> 8))];
            if colour == 0 || top >= floor.into() {
                continue;
            }
            for (x, y) in (0..size).flat_map(|y| (0..size).map(move |x| (x, y))) {
                if !is_stippled || x % 2 == y % 2 {
                    screen.set(patch.at(sprite.column + x, top + y), colour);
                }
            }
        }
        sprite.u = sprite.u.wrapping_add_signed(sprite.u_step);
        sprite.column += size;
    }
}

pub(super) fn copy_rows_within(block: &mut FarBlock, to: Rows, from: Rows, size: Patch) {
    let mut pixels = std::vec![0; size.width.into()];
    for row in 0..size.height {
        block.read(from.first + row * from.stride, &mut pixels);
        block.write(to.first + row * to.stride, &pixels);
    }
}
