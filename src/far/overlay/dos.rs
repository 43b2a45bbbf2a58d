//! The overlay on DOS: the last part of the program's memory.

use super::{Place, Slot, Source, State, optional, swap};
use crate::far::program;
use crate::far::storage::Storage;
use crate::far::{FarBlock, paragraphs_for, pixels};

static mut STATE: State = State::START;
static mut SWAP_STATE: swap::State = swap::State::START;
static mut PARAGRAPHS_TAKEN: u16 = 0;

unsafe extern "Rust" {
    /// In `pc`, which has the files. It ends the program if the code cannot be read.
    safe fn fronts_load_overlay(place: &Place, code: &mut FarBlock);
    /// Also in `pc`, which reports where a fault happened.
    safe fn fronts_note_overlay(place: &Place, slot: Slot, segment: u16);
    /// These three work the store, which is extended memory. Each returns whether it succeeded.
    safe fn fronts_open_store(bytes: u32) -> bool;
    safe fn fronts_write_store(offset: u32, code: &FarBlock) -> bool;
    safe fn fronts_read_store(offset: u32, code: &mut FarBlock) -> bool;
}

#[inline(always)]
pub(super) fn with_state<T>(work: impl FnOnce(&mut State) -> T) -> T {
    let state = &raw mut STATE;
    // SAFETY: no interrupt handler comes here, and no `work` comes here again.
    work(unsafe { &mut *state })
}

#[inline(always)]
pub(super) fn with_swap_state<T>(work: impl FnOnce(&mut swap::State) -> T) -> T {
    let state = &raw mut SWAP_STATE;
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
        let paragraphs = program::swap_segment() - program::overlay_segment();
        assert!(PARAGRAPHS_TAKEN <= paragraphs, "the overlay is too small");
        block_at(first, bytes)
    }
}

fn as_linked(place: &'static Place) -> Place {
    // SAFETY: a plain read. It is volatile because the compiler does not know that the link step
    // has changed the value.
    unsafe { core::ptr::read_volatile(place) }
}

pub fn code_bytes(place: &'static Place) -> usize {
    as_linked(place).code_bytes as usize
}

pub fn load(place: &'static Place) {
    put_in_place(&as_linked(place), Source::File, Slot::Window);
}

pub fn swap_in(place: &'static Place, source: Source) {
    put_in_place(&as_linked(place), source, Slot::SwapWindow);
}

pub fn open_store(bytes: u32) -> bool {
    fronts_open_store(bytes)
}

/// Puts a swap bank into the store. It passes through the window, in which none may be running.
pub fn store(place: &'static Place, offset: u32) -> bool {
    swap_in(place, Source::File);
    let place = as_linked(place);
    // SAFETY: the block is only read.
    let code = unsafe { block_at(place.first_paragraph as u16, place.code_bytes as usize) };
    fronts_write_store(offset, &code)
}

/// The code does not depend on where it is kept, only on where it runs.
pub fn read_copy(place: &'static Place, copy: &mut FarBlock) {
    fronts_load_overlay(&as_linked(place), copy);
}

/// Reads an optional bank into `code`, and has its stubs lead there.
pub fn keep_for_good(
    bank: optional::Bank,
    place: &'static Place,
    mut code: FarBlock,
    segment_word: *mut u16,
) {
    let place = as_linked(place);
    fronts_load_overlay(&place, &mut code);
    fronts_note_overlay(&place, Slot::Optional(bank), code.segment());
    // SAFETY: it is the bank's static, which only the stubs read. The compiler does not know of
    // them, so the write is volatile.
    unsafe { segment_word.write_volatile(code.segment()) };
}

#[inline(never)]
fn put_in_place(place: &Place, source: Source, slot: Slot) {
    if place.code_bytes == 0 {
        return;
    }
    // SAFETY: the swap window lies under no shared block, and for the overlay none is being filled.
    // If this replaces a bank that is waiting for a call to return, that bank is loaded again
    // before the call does.
    let mut code = unsafe { block_at(place.first_paragraph as u16, place.code_bytes as usize) };
    match source {
        Source::Copy(copy) => pixels::copy_block(&mut code, copy),
        Source::Store { offset } if fronts_read_store(offset, &mut code) => {}
        Source::Store { .. } | Source::File => fronts_load_overlay(place, &mut code),
    }
    fronts_note_overlay(place, slot, code.segment());
}
