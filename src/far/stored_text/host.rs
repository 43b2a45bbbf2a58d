//! On the host a text is in memory. It still goes through the cache, so that tests can count what
//! DOS would read from the disk.

use core::cell::{Cell, RefCell};
use core::ptr;

use super::CACHE_BYTES;
use crate::far::{Arena, FarBlock, paragraphs_for};

std::thread_local! {
    /// Each headless machine has a thread to itself.
    static CACHE: RefCell<FarBlock> =
        RefCell::new(Arena::on_host(paragraphs_for(CACHE_BYTES)).take(CACHE_BYTES));
    static READS: Cell<u32> = const { Cell::new(0) };
}

#[derive(Clone, Copy, Eq)]
pub struct Record(Option<&'static [u8]>);

/// By address, as on DOS.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        self.address() == other.address()
    }
}

impl Record {
    pub const NONE: Self = Self(None);

    pub const fn new(record: &'static [u8]) -> Self {
        Self(Some(record))
    }

    fn address(self) -> *const u8 {
        self.0.map_or(ptr::null(), <[u8]>::as_ptr)
    }

    /// A program's statics lie close together, so the lower half of the address tells them apart.
    pub fn key(self) -> u32 {
        self.address().addr() as u32
    }

    pub fn read(self, start: usize, buffer: &mut [u8]) {
        READS.set(READS.get() + 1);
        let rest = &self.0.unwrap_or_default()[start..];
        let count = rest.len().min(buffer.len());
        buffer[..count].copy_from_slice(&rest[..count]);
    }
}

pub fn with_cache<T>(work: impl FnOnce(&mut FarBlock) -> T) -> T {
    CACHE.with_borrow_mut(work)
}

/// How often DOS would have read a text from the disk for this thread.
pub fn reads_so_far() -> u32 {
    READS.get()
}
