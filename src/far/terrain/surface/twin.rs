//! The surface's loop in plain Rust. The assembly gives the same bytes.

use super::{
    CLIFF_SLOPE, Covers, DEEP_SHADE, FarMap, LEVEL_LIGHT, MEAN_NOISE, POOL_DEPTH, RIPPLES, Row,
    SHADOW_DROP, THIRD, noise,
};

/// `shadow` is the height below which the sun does not reach the first cell.
pub(super) fn survey(
    row: &mut Row,
    heights: &FarMap,
    [west, y]: [u8; 2],
    count: usize,
    mut shadow: i32,
    covers: &Covers,
) {
    for index in 0..count {
        let x = west.wrapping_add(index as u8);
        let beside = |east: i8, south: i8| {
            i32::from(heights.get(x.wrapping_add_signed(east), y.wrapping_add_signed(south)))
        };
        let height = beside(0, 0);
        let (rise_east, rise_south) = (beside(1, 0) - beside(-1, 0), beside(0, 1) - beside(0, -1));
        let steepness = rise_east.abs() + rise_south.abs();
        let noise = match steepness {
            CLIFF_SLOPE.. => MEAN_NOISE,
            _ => i32::from(noise(x, y)),
        };

        let sunlit = LEVEL_LIGHT + rise_east * 6 + rise_south * 3;
        let mut light = sunlit - (shadow - height).clamp(0, 6) * 7;
        if light < DEEP_SHADE {
            light = ((light * THIRD) >> 16) + DEEP_SHADE * 2 / 3;
        }
        let light = ((light + noise) >> 4).clamp(0, 15);
        shadow = shadow.max(height) - SHADOW_DROP;

        let band = ((height + noise / 2) / 8).min(31);
        let level = i32::from(covers.by_height[band as usize]);
        let bared = (steepness - i32::from(covers.bare_slope)).max(0) / 2;
        let cover = i32::from(covers.rock).clamp(level - bared, level + bared);
        row.ground[index] = if height < covers.shore.into() {
            let depth_light = i32::from(covers.pool_light[height as usize % POOL_DEPTH]);
            let ripple = i32::from(noise < RIPPLES);
            (light + depth_light + ripple).clamp(0, 15) as u8
        } else {
            (cover << 4 | light) as u8
        };
        row.noise[index] = noise as u8;
    }
}
