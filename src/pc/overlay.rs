//! Reads what follows the loaded part of the program's own file: the overlay's code, and texts.

use super::cpu::Shared;
use super::{exit, files, start, xms};
use crate::far::FarBlock;
use crate::far::overlay::{Place, Slot, add_to_sum};
use crate::hal::FileHandle;

/// It is small, because code is loaded at the end of the deepest calls.
const BUFFER_BYTES: usize = 64;

/// Where a part starts in the image, its length, and how much further on the map lists it, all in
/// paragraphs.
type Span = [u16; 3];

/// Of the part that was loaded last into each slot.
static NEWEST: [Shared<Span>; Slot::COUNT] = [const { Shared::new([0; _]) }; _];

/// Turns a distance from the start of the image into an address in the map file.
pub fn map_address(distance: u32) -> u32 {
    let paragraph = (distance / 16) as u16;
    let mut spans = NEWEST.iter().map(Shared::get);
    let holder = spans.find(|&[start, length, _]| paragraph.wrapping_sub(start) < length);
    let shift = holder.map_or(0, |[.., shift]| shift);
    u32::from(paragraph.wrapping_add(shift)) * 16 + distance % 16
}

// SAFETY: only `far::overlay` uses this name.
#[unsafe(no_mangle)]
fn fronts_load_overlay(place: &Place, code: &mut FarBlock) {
    read_program(|file| read_code(file, place, code).filter(|&sum| sum == place.sum));
}

// SAFETY: only `far::overlay` uses this name.
#[unsafe(no_mangle)]
fn fronts_note_overlay(place: &Place, slot: Slot, segment: u16) {
    let start = segment.wrapping_sub(start::load_segment());
    let [length, listed] = [place.code_bytes, place.map_address].map(|bytes| (bytes / 16) as u16);
    NEWEST[slot.index()].set([start, length, listed.wrapping_sub(start)]);
}

// SAFETY: only `far::overlay` uses this name.
#[unsafe(no_mangle)]
fn fronts_open_store(bytes: u32) -> bool {
    xms::take_block(bytes)
}

// SAFETY: only `far::overlay` uses this name.
#[unsafe(no_mangle)]
fn fronts_write_store(offset: u32, code: &FarBlock) -> bool {
    xms::write(offset, code)
}

// SAFETY: only `far::overlay` uses this name.
#[unsafe(no_mangle)]
fn fronts_read_store(offset: u32, code: &mut FarBlock) -> bool {
    xms::read(offset, code)
}

// SAFETY: only `far::stored_text` uses this name.
#[unsafe(no_mangle)]
fn fronts_read_text(file_offset: u32, buffer: &mut [u8]) {
    read_program(|file| {
        files::seek(file, file_offset).ok()?;
        files::read(file, buffer).ok().filter(|&count| count > 0)
    });
}

/// Ends the program unless `read` succeeds. The file is closed again, because DOS may have few
/// handles to spare.
fn read_program<T>(read: impl FnOnce(&FileHandle) -> Option<T>) -> T {
    let outcome = files::open_program().ok().and_then(|file| {
        let outcome = read(&file);
        files::close(file);
        outcome
    });
    outcome.unwrap_or_else(|| exit::lose_overlay())
}

/// Returns the checksum of what was read.
fn read_code(file: &FileHandle, place: &Place, code: &mut FarBlock) -> Option<u32> {
    files::seek(file, place.file_offset).ok()?;
    files::read_block(file, code)
        .ok()
        .filter(|&count| count == code.size())?;
    let words = (0..code.size() as u16)
        .step_by(4)
        .map(|at| code.get_u32(at));
    let mut sum = words.fold(0, add_to_sum);

    let mut buffer = [0; BUFFER_BYTES];
    let mut bytes_left = place.relocation_bytes as usize;
    while bytes_left > 0 {
        let piece = &mut buffer[..bytes_left.min(BUFFER_BYTES)];
        if files::read(file, piece).ok()? != piece.len() {
            return None;
        }
        for &offset in piece.as_chunks().0 {
            let offset = u32::from_le_bytes(offset);
            sum = add_to_sum(sum, offset);
            relocate(code, offset as u16)?;
        }
        bytes_left -= piece.len();
    }
    Some(sum)
}

/// `None` if the word is not in the code, as it may not be once the file has changed.
fn relocate(code: &mut FarBlock, offset: u16) -> Option<()> {
    if usize::from(offset) + 2 > code.size() {
        return None;
    }
    let segment = match u16::from_le_bytes([code.get(offset), code.get(offset + 1)]) {
        Place::OWN_SEGMENT => code.segment(),
        from_start => from_start.wrapping_add(start::load_segment()),
    };
    let [low, high] = segment.to_le_bytes();
    code.set(offset, low);
    code.set(offset + 1, high);
    Some(())
}
