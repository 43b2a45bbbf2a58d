//! The host has no overlay, but keeps to its rules, so that tests find a breach of them.

use core::cell::{Cell, RefCell};

use super::{Place, Source, State, optional, swap};
use crate::far::{Arena, FarBlock, paragraphs_for};

std::thread_local! {
    /// Each headless machine has a thread to itself.
    static STATE: RefCell<State> = const { RefCell::new(State::START) };
    static LOADS: Cell<u32> = const { Cell::new(0) };
    static SWAP_STATE: RefCell<swap::State> = const { RefCell::new(swap::State::START) };
    static SWAPS: Cell<u32> = const { Cell::new(0) };
}

pub(super) fn with_state<T>(work: impl FnOnce(&mut State) -> T) -> T {
    STATE.with_borrow_mut(work)
}

pub fn take(bytes: usize) -> FarBlock {
    Arena::on_host(paragraphs_for(bytes)).take(bytes)
}

pub fn load(_: &'static Place) {
    LOADS.set(LOADS.get() + 1);
}

/// How often DOS would have read code from the disk for this thread.
pub fn loads_so_far() -> u32 {
    LOADS.get()
}

pub(super) fn with_swap_state<T>(work: impl FnOnce(&mut swap::State) -> T) -> T {
    SWAP_STATE.with_borrow_mut(work)
}

pub fn code_bytes(place: &'static Place) -> usize {
    place.code_bytes as usize
}

pub fn read_copy(_: &'static Place, _: &mut FarBlock) {}

pub fn keep_for_good(_: optional::Bank, _: &'static Place, _: FarBlock, _: *mut u16) {}

pub fn open_store(_: u32) -> bool {
    false
}

pub fn store(_: &'static Place, _: u32) -> bool {
    false
}

pub fn swap_in(_: &'static Place, _: Source) {
    SWAPS.set(SWAPS.get() + 1);
}

/// How often DOS would have changed swap banks for this thread.
pub fn swaps_so_far() -> u32 {
    SWAPS.get()
}
