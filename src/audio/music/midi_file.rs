//! Tells a tune's format by its contents, and finds the tracks of a Standard MIDI file.

use core::ops::Range;

use super::tempo::TempoClock;
use super::tracks::{MOST_TRACKS, Order, Tracks};
use super::{xmi_file, xmi_reader};
use crate::audio::open_file::OpenFile;
use crate::far::text;
use crate::hal::{DataFault, Files};

const HEADER: [u8; 4] = *b"MThd";
const TRACK: [u8; 4] = *b"MTrk";
/// Windows wraps a file in this to make an `.RMI`.
const RIFF: [u8; 4] = *b"RIFF";
const RIFF_START_BYTES: u32 = 20;
const HEADER_FIELD_BYTES: u32 = 6;
/// A chunk starts with its kind and its length.
pub const CHUNK_START_BYTES: u32 = 8;

pub struct Header {
    /// For the file's unit of time.
    pub clock: TempoClock,
    /// In an XMI file, where the chunks of the sequence to play lie.
    pub xmi_sequence: Option<Range<u32>>,
}

pub struct Chunk {
    pub kind: [u8; 4],
    /// Where in the file its contents start, and the first byte past them.
    pub start: u32,
    pub end: u32,
}

/// Tells `tracks` where each one lies.
#[inline(never)]
pub fn read_header(
    files: &mut dyn Files,
    file: &OpenFile,
    tracks: &mut Tracks,
) -> Result<Header, DataFault> {
    let mut chunk = read_chunk(files, file, 0)?;
    if chunk.kind == xmi_file::FORM || chunk.kind == xmi_file::CATALOGUE {
        return Ok(Header {
            // A clock starts at two beats a second.
            clock: TempoClock::new(xmi_reader::TICKS_A_SECOND / 2)?,
            xmi_sequence: Some(xmi_file::find_sequence(files, file, tracks)?),
        });
    }
    if chunk.kind == RIFF {
        chunk = read_chunk(files, file, RIFF_START_BYTES)?;
    }
    if chunk.kind != HEADER || chunk.end - chunk.start < HEADER_FIELD_BYTES {
        return Err(DataFault::Content(text!("not a MIDI or XMI file")));
    }
    let mut fields = [[0; 2]; 3];
    file.read_at(files, chunk.start, fields.as_flattened_mut())?;
    let [format, count, division] = fields.map(u16::from_be_bytes);
    let order = match format {
        0 | 1 => Order::Together,
        2 => Order::OneAfterAnother,
        _ => return Err(DataFault::Content(text!("not MIDI format 0, 1 or 2"))),
    };
    if !(1..=MOST_TRACKS).contains(&count) {
        return Err(DataFault::Content(text!("it must have 1 to 64 tracks")));
    }

    tracks.lay_out(count, order);
    let mut found = 0;
    while found < count {
        chunk = read_chunk(files, file, chunk.end)?;
        if chunk.end > file.size {
            return Err(DataFault::CutShort);
        }
        if chunk.kind == TRACK {
            tracks.place(found, chunk.start, chunk.end);
            found += 1;
        }
    }
    Ok(Header {
        clock: TempoClock::new(division)?,
        xmi_sequence: None,
    })
}

#[inline(never)]
pub fn read_chunk(files: &mut dyn Files, file: &OpenFile, at: u32) -> Result<Chunk, DataFault> {
    // DOS takes a position past 2 GB for one before the start.
    if at > file.size {
        return Err(DataFault::CutShort);
    }
    let mut fields = [[0; 4]; 2];
    file.read_at(files, at, fields.as_flattened_mut())?;
    let [kind, length] = fields;
    let start = at + CHUNK_START_BYTES;
    Ok(Chunk {
        kind,
        start,
        end: start.saturating_add(big_endian(&length)),
    })
}

/// `u32::from_be_bytes` would be a BSWAP, which a 386 does not have.
#[inline(never)]
fn big_endian(bytes: &[u8]) -> u32 {
    (bytes.iter()).fold(0, |number, &byte| number << 8 | u32::from(byte))
}
