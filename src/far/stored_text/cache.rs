//! The texts that were read last, so that a menu does not read the disk on every frame.
//!
//! The cache is a list of entries: a key, a length, and the words. A key of zero ends it. When it is
//! full it is emptied, and the screen in use fills it again with what it needs.

use super::LONGEST_TEXT;
use super::store::Record;
use crate::far::FarBlock;

/// Room for the busiest screen's words.
pub const BYTES: usize = 1536;

const HEADER_BYTES: usize = 8;
const END_BYTES: usize = 4;

/// Copies the record's words from `start` on into `buffer`, and returns how many were copied.
pub fn read(cache: &mut FarBlock, record: Record, start: usize, buffer: &mut [u8]) -> usize {
    let mut entry = 0;
    loop {
        match cache.get_u32(entry as u16) {
            key if key == record.key() => break,
            0 => {
                entry = add(cache, entry, record);
                break;
            }
            _ => entry += HEADER_BYTES + length_of(cache, entry),
        }
    }
    let count = (length_of(cache, entry) - start).min(buffer.len());
    cache.read((entry + HEADER_BYTES + start) as u16, &mut buffer[..count]);
    count
}

fn length_of(cache: &FarBlock, entry: usize) -> usize {
    cache.get_u32(entry as u16 + 4) as usize
}

/// Returns where the entry went.
#[inline(never)]
fn add(cache: &mut FarBlock, end: usize, record: Record) -> usize {
    let mut buffer = [0; LONGEST_TEXT];
    let words = record.read(&mut buffer);
    let entry_bytes = HEADER_BYTES + words.len();
    let fits = end + entry_bytes + END_BYTES <= BYTES;
    let entry = if fits { end } else { 0 };
    cache.set_u32(entry as u16, record.key());
    cache.set_u32(entry as u16 + 4, words.len() as u32);
    cache.write((entry + HEADER_BYTES) as u16, words);
    cache.set_u32((entry + entry_bytes) as u16, 0);
    entry
}
