//! The part of the `.EXE` file that DOS loads: a header, the relocation table and the image.

use super::layout::{Address, Layout};
use super::patch::Image;

const FIXED_HEADER_BYTES: usize = 0x1C;
const PAGE_BYTES: usize = 512;

pub fn file(image: &Image, layout: &Layout) -> Vec<u8> {
    let loaded = &image.bytes[..layout.bss_start.linear() as usize];
    let is_loaded = |word: &&Address| word.linear() < layout.bss_start.linear();
    let segment_words: Vec<_> = image.segment_words.iter().filter(is_loaded).collect();
    let header_bytes = (FIXED_HEADER_BYTES + 4 * segment_words.len()).next_multiple_of(16);
    let file_bytes = header_bytes + loaded.len();
    // Only the zeroed statics, the stack and the overlay. The program asks for its far memory
    // itself, so that it can say how much is missing.
    let extra_paragraphs = (layout.program_bytes() as usize - loaded.len()).div_ceil(16);

    let header = [
        u16::from_le_bytes(*b"MZ"),
        (file_bytes % PAGE_BYTES) as u16,
        file_bytes.div_ceil(PAGE_BYTES) as u16,
        segment_words.len() as u16,
        (header_bytes / 16) as u16,
        extra_paragraphs as u16,        // the least to load with
        u16::MAX,                       // the most; start-up gives back the surplus
        layout.stack_top.segment,       // SS
        layout.stack_top.offset as u16, // SP
        0,                              // checksum, which DOS ignores
        0,                              // IP: `_start` comes first
        0,                              // CS
        FIXED_HEADER_BYTES as u16,      // where the relocation table is
        0,                              // overlay number
    ];
    let relocations = segment_words
        .iter()
        .flat_map(|word| [word.offset as u16, word.segment]);

    let mut file: Vec<u8> = header
        .into_iter()
        .chain(relocations)
        .flat_map(u16::to_le_bytes)
        .collect();
    file.resize(header_bytes, 0);
    file.extend(loaded);
    file
}
