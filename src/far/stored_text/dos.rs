//! On DOS a text's address is its offset among the texts at the end of the program's file.

use core::ptr;

use super::CACHE_BYTES;
use crate::far::FarBlock;
use crate::far::storage::{Storage, data_segment};

/// The link step finds this by its name, and fills it in.
#[repr(C)]
struct Place {
    /// Of the texts.
    file_offset: u32,
    /// From the data segment to the cache's.
    cache_paragraph: u32,
}

// SAFETY: the name is an ordinary one for constants. Without a section of its own, the compiler may
// pool this with other constants of eight bytes, where the link step would not find it.
#[unsafe(link_section = ".rodata.text_place")]
static PLACE: Place = Place {
    file_offset: 0,
    cache_paragraph: 0,
};
static mut IS_CACHE_CLEARED: bool = false;

unsafe extern "Rust" {
    /// In `pc`, which has the files. It ends the program if nothing can be read there.
    safe fn fronts_read_text(file_offset: u32, buffer: &mut [u8]);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Record(*const u8);

// SAFETY: the address is only ever used as a number.
unsafe impl Sync for Record {}
// SAFETY: the same.
unsafe impl Send for Record {}

impl Record {
    pub const NONE: Self = Self(ptr::null());

    pub const fn new(record: &'static [u8]) -> Self {
        Self(record.as_ptr())
    }

    pub fn key(self) -> u32 {
        self.0.addr() as u32
    }

    /// Fills `buffer` from `start` bytes into the record. Past its end come other records.
    pub fn read(self, start: usize, buffer: &mut [u8]) {
        fronts_read_text(place().file_offset + self.key() + start as u32, buffer);
    }
}

fn place() -> Place {
    // SAFETY: a plain read. It is volatile because the compiler does not know that the link step
    // has changed the value.
    unsafe { ptr::read_volatile(&PLACE) }
}

pub fn with_cache<T>(work: impl FnOnce(&mut FarBlock) -> T) -> T {
    let segment = data_segment() + place().cache_paragraph as u16;
    // SAFETY: the link step sets this memory aside. No interrupt handler comes here, and no `work`
    // comes here again.
    unsafe {
        let mut cache = FarBlock::new(Storage::new(segment, CACHE_BYTES), CACHE_BYTES);
        if !ptr::replace(&raw mut IS_CACHE_CLEARED, true) {
            cache.set_u32(0, 0);
        }
        work(&mut cache)
    }
}
