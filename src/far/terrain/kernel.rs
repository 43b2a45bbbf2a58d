//! Hands the terrain loops their segments. The loops themselves are in the `.s` files.

// Each loop is assembled once, in a function that is never inlined, so its labels cannot clash.
#![allow(named_asm_labels)]

use core::arch::asm;
use core::mem::offset_of;

use super::tables::{FarStep, NearStep, Tables};
use super::{
    FAR_STEPS, FAR_STEPS_PER_STRIDE, FIRST_FAR_STRIDE, FarBlock, FarMap, NEAR_STEPS, Rays,
    SCREEN_STRIDE, STRIP_RAYS, VIEW_SIZE,
};

/// Runs the loop in `$file` with every register free and DS:0 at the tables of `$rays`. The loop finds its
/// other segments, and any arguments, in the registers given.
macro_rules! run_on_rays {
    ($rays:expr, $file:literal, $($operands:tt)*) => {
        asm!(
            "pushad",
            "push ds",
            "push es",
            "mov ds, di",
            include_str!($file),
            "pop es",
            "pop ds",
            "popad",
            $($operands)*
            in("di") $rays.block.segment(),
        )
    };
}

#[inline(never)]
#[unsafe(link_section = ".text.kernel.terrain_sample")]
pub(super) fn sample(rays: &mut Rays, direction: [i32; 2], heights: &FarMap, ground: &FarMap) {
    // SAFETY: it writes only inside `rays`, and any 16-bit offset is inside a map.
    unsafe {
        run_on_rays!(
            rays,
            "sample.s",
            near = const offset_of!(Tables, near),
            steps = const NEAR_STEPS + 1,
            step_bytes = const size_of::<NearStep>(),
            sample = const offset_of!(NearStep, sample),
            change = const offset_of!(NearStep, change),
            depth = const offset_of!(NearStep, depth),
            base = const offset_of!(NearStep, base),
            scale = const offset_of!(NearStep, scale),
            eye = const offset_of!(Tables, eye),
            ray_width = const offset_of!(Tables, ray_width),
            strip_shift = const STRIP_RAYS.ilog2(),
            looks = const offset_of!(Tables, looks),
            locals = const offset_of!(Tables, locals),
            in("ax") heights.block().segment(),
            in("bx") ground.block().segment(),
            in("ecx") direction[0] >> 2,
            in("edx") direction[1] >> 2,
        );
    }
}

#[inline(never)]
#[unsafe(link_section = ".text.kernel.terrain_near")]
pub(super) fn paint_near(rays: &mut Rays, grain: &FarBlock, screen: &mut FarBlock) {
    // SAFETY: the caller checked the grain's size, the columns, and that the view lies on the
    // screen. A span's rows are all above the floor, which starts at the view's lower edge.
    unsafe {
        run_on_rays!(
            rays,
            "near.s",
            near = const offset_of!(Tables, near),
            steps = const NEAR_STEPS,
            step_bytes = const size_of::<NearStep>(),
            sample = const offset_of!(NearStep, sample),
            change = const offset_of!(NearStep, change),
            depth = const offset_of!(NearStep, depth),
            length = const offset_of!(NearStep, length),
            eye = const offset_of!(Tables, eye),
            direction = const offset_of!(Tables, direction),
            turn = const offset_of!(Tables, turn),
            grain_back = const offset_of!(Tables, grain_back),
            ray_width = const offset_of!(Tables, ray_width),
            origin = const offset_of!(Tables, origin),
            column = const offset_of!(Tables, column),
            end_column = const offset_of!(Tables, end_column),
            locals = const offset_of!(Tables, locals),
            reciprocals = const offset_of!(Tables, reciprocals),
            grain_colours = const offset_of!(Tables, grain_colours),
            skyline = const offset_of!(Tables, skyline),
            view_size = const VIEW_SIZE,
            stride = const SCREEN_STRIDE,
            in("ax") grain.segment(),
            in("bx") screen.segment(),
        );
    }
}

#[inline(never)]
#[unsafe(link_section = ".text.kernel.terrain_far")]
pub(super) fn paint_far(rays: &mut Rays, heights: &FarMap, ground: &FarMap, screen: &mut FarBlock) {
    // SAFETY: the caller checked that the view lies on the screen. Rows are clipped at the top,
    // and lie above the near zone's skyline, which is never below the view.
    unsafe {
        run_on_rays!(
            rays,
            "far.s",
            far = const offset_of!(Tables, far),
            steps = const FAR_STEPS,
            steps_per_stride = const FAR_STEPS_PER_STRIDE,
            first_stride = const FIRST_FAR_STRIDE,
            step_bytes = const size_of::<FarStep>(),
            base = const offset_of!(FarStep, base),
            slope = const offset_of!(FarStep, slope),
            haze_level = const offset_of!(FarStep, haze_level),
            eye = const offset_of!(Tables, eye),
            direction = const offset_of!(Tables, direction),
            turn = const offset_of!(Tables, turn),
            column = const offset_of!(Tables, column),
            end_column = const offset_of!(Tables, end_column),
            far_start = const offset_of!(Tables, far_start),
            is_hurried = const offset_of!(Tables, is_hurried),
            ray_width = const offset_of!(Tables, ray_width),
            origin = const offset_of!(Tables, origin),
            locals = const offset_of!(Tables, locals),
            haze = const offset_of!(Tables, haze),
            skyline = const offset_of!(Tables, skyline) + NEAR_STEPS / 2 * VIEW_SIZE,
            view_size = const VIEW_SIZE,
            stride = const SCREEN_STRIDE,
            in("ax") heights.block().segment(),
            in("bx") ground.block().segment(),
            in("cx") screen.segment(),
        );
    }
}
