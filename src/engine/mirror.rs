//! The copy of the screen that spares a slow video card the pixels that it already has.

use super::link::Link;
use super::memory::reserve_cache;
use crate::gfx::Canvas;
use crate::hal::{Machine, SCREEN_BYTES};

/// Does nothing for a quick card, or without the memory. Nothing may have been shown yet.
pub fn reserve(machine: &mut dyn Machine, canvas: &mut Canvas, link: &Link) {
    let pixels = canvas.lend_pixels();
    pixels.fill(0, SCREEN_BYTES, 0);
    if machine.is_card_slow(pixels)
        && let Some(mut mirror) = reserve_cache(machine, SCREEN_BYTES, link)
    {
        mirror.fill(0, SCREEN_BYTES, 0);
        machine.use_mirror(mirror);
    }
}
