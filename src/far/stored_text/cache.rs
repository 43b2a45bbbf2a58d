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
/// Enough for any label or hint to be read at once.
const PIECE_BYTES: usize = 192;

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

/// Returns where the entry went. The record is read in pieces, because any message that is
/// formatted may come here, however deep the stack is by then.
#[inline(never)]
fn add(cache: &mut FarBlock, end: usize, record: Record) -> usize {
    let mut piece = [0; PIECE_BYTES];
    record.read(0, &mut piece);
    let length = usize::from(u16::from_le_bytes([piece[0], piece[1]])).min(LONGEST_TEXT);
    let fits = end + HEADER_BYTES + length + END_BYTES <= BYTES;
    let entry = if fits { end } else { 0 };

    // The record's two bytes of length land in the header, which is written afterwards.
    let (start, record_bytes) = (entry + HEADER_BYTES - 2, 2 + length);
    for done in (0..record_bytes).step_by(PIECE_BYTES) {
        if done > 0 {
            record.read(done, &mut piece);
        }
        let count = (record_bytes - done).min(PIECE_BYTES);
        cache.write((start + done) as u16, &piece[..count]);
    }
    cache.set_u32(entry as u16, record.key());
    cache.set_u32(entry as u16 + 4, length as u32);
    cache.set_u32((start + record_bytes) as u16, 0);
    entry
}
