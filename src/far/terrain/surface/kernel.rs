//! Hands the surface's loop its arguments. The loop itself is in `survey.s`.

use core::arch::asm;
use core::mem::offset_of;

use super::{
    CLIFF_SLOPE, Covers, DEEP_SHADE, FarMap, LEVEL_LIGHT, MEAN_NOISE, NOISE_FACTORS, POOL_DEPTH,
    RIPPLES, Row, SHADOW_DROP, THIRD,
};

pub(super) fn survey(
    row: &mut Row,
    heights: &FarMap,
    first: [u8; 2],
    count: usize,
    shadow: i32,
    covers: &Covers,
) {
    let halves = |upper: u16, lower: u16| u32::from(upper) << 16 | u32::from(lower);
    let start = core::ptr::from_mut(row);
    // SAFETY: the caller checked the count, any 16-bit offset is inside a map, and the loop keeps
    // its indices into the covers within their arrays. Every register is put back.
    unsafe {
        asm!(
            include_str!("survey.s"),
            noise = const offset_of!(Row, noise),
            first_factor = const NOISE_FACTORS[0] as i32,
            second_factor = const NOISE_FACTORS[1] as i32,
            shadow_drop = const SHADOW_DROP,
            level_light = const LEVEL_LIGHT,
            deep_shade = const DEEP_SHADE,
            third = const THIRD,
            pool_light = const offset_of!(Covers, pool_light),
            pool_depth = const POOL_DEPTH,
            cliff_slope = const CLIFF_SLOPE,
            mean_noise = const MEAN_NOISE,
            ripples = const RIPPLES,
            in("eax") halves(heights.block().segment(), shadow as u16),
            in("ebx") halves(covers.shore.into(), u16::from_le_bytes(first)),
            in("ecx") halves(core::ptr::from_ref(covers) as u16, (start as usize + count) as u16),
            in("edx") halves(covers.rock.into(), covers.bare_slope.into()),
            in("edi") start,
        );
    }
}
