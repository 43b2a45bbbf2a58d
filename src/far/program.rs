//! What lies past the stack in a program's own memory: the cache of texts, the overlay, and then
//! the swap window. Each may be empty.

use core::arch::asm;

use super::storage::data_segment;

/// Adds a distance in paragraphs, which the link step fills in, to the data segment.
macro_rules! segment_at {
    ($symbol:literal) => {{
        let paragraphs: u32;
        // SAFETY: only loads a number.
        unsafe {
            asm!(
                concat!("mov {}, offset ", $symbol),
                out(reg) paragraphs,
                options(pure, nomem, nostack, preserves_flags),
            );
        }
        data_segment() + paragraphs as u16
    }};
}

pub fn overlay_segment() -> u16 {
    segment_at!("__overlay_paragraph")
}

pub fn swap_segment() -> u16 {
    segment_at!("__swap_paragraph")
}

/// The first segment that is not the program's.
pub fn end_segment() -> u16 {
    segment_at!("__end_paragraph")
}
