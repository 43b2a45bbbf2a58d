//! The overlay on DOS: the last part of the program's memory.

use super::{Place, State};
use crate::far::program;
use crate::far::storage::Storage;
use crate::far::{FarBlock, paragraphs_for};

static mut STATE: State = State::START;
static mut PARAGRAPHS_TAKEN: u16 = 0;

unsafe extern "Rust" {
    /// In `pc`, which has the files. It ends the program if the code cannot be read.
    safe fn fronts_load_overlay(place: &Place, code: &mut FarBlock);
}

#[inline(always)]
pub(super) fn with_state<T>(work: impl FnOnce(&mut State) -> T) -> T {
    let state = &raw mut STATE;
    // SAFETY: no interrupt handler comes here, and no `work` comes here again.
    work(unsafe { &mut *state })
}

/// # Safety
/// Nothing else writes to those bytes while the block is in use, and it writes to them only while
/// no code there is running.
unsafe fn block_at(paragraph: u16, bytes: usize) -> FarBlock {
    // SAFETY: the caller's.
    FarBlock::new(
        unsafe { Storage::new(program::overlay_segment() + paragraph, bytes) },
        bytes,
    )
}

pub fn take(bytes: usize) -> FarBlock {
    // SAFETY: no handler comes here. Each part is given out once, to a `SharedBlock`, which writes
    // to it only when no overlaid work is under way.
    unsafe {
        let first = PARAGRAPHS_TAKEN;
        PARAGRAPHS_TAKEN += paragraphs_for(bytes);
        let paragraphs = program::end_segment() - program::overlay_segment();
        assert!(PARAGRAPHS_TAKEN <= paragraphs, "the overlay is too small");
        block_at(first, bytes)
    }
}

pub fn load(place: &'static Place) {
    // SAFETY: a plain read. It is volatile because the compiler does not know that the link step
    // has changed the value.
    let place = unsafe { core::ptr::read_volatile(place) };
    if place.code_bytes > 0 {
        // SAFETY: no block is being filled. If this replaces a bank that is waiting for a call to
        // return, that bank is loaded again before the call does.
        let mut code = unsafe { block_at(place.first_paragraph as u16, place.code_bytes as usize) };
        fronts_load_overlay(&place, &mut code);
    }
}
