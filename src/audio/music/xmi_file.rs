//! Finds the sequence to play in an XMI file.
//!
//! The file is made of IFF chunks. A `FORM` of type `XDIR` counts the sequences, and a `CAT ` holds
//! a `FORM` of type `XMID` for each. That ends with an `EVNT` chunk, which has the events.

use core::ops::Range;

use super::channel::status;
use super::midi_file::{CHUNK_START_BYTES, read_chunk};
use super::track_reader::Event;
use super::tracks::Tracks;
use crate::audio::open_file::OpenFile;
use crate::far::text;
use crate::hal::{DataFault, Files};

pub const FORM: [u8; 4] = *b"FORM";
pub const CATALOGUE: [u8; 4] = *b"CAT ";
pub const DIRECTORY: [u8; 4] = *b"XDIR";
pub const SEQUENCE: [u8; 4] = *b"XMID";
pub const EVENTS: [u8; 4] = *b"EVNT";

/// Many times what a real file has. The limit keeps a damaged one from taking minutes to refuse.
const MOST_CHUNKS: u16 = 2000;

/// Sets `tracks` to the first sequence that has a note, because many files start with empty ones.
/// Returns where in the file that sequence's chunks lie.
pub fn find_sequence(
    files: &mut dyn Files,
    file: &OpenFile,
    tracks: &mut Tracks,
) -> Result<Range<u32>, DataFault> {
    let (mut position, mut sequence_start) = (0, 0);
    for _ in 0..MOST_CHUNKS {
        let chunk = read_chunk(files, file, position)?;
        if chunk.kind == FORM || chunk.kind == CATALOGUE {
            let mut contents = [0; 4];
            file.read_at(files, chunk.start, &mut contents)?;
            if contents != DIRECTORY && contents != SEQUENCE {
                return Err(DataFault::Content(text!("not a MIDI or XMI file")));
            }
            // The chunks inside come next. Their own lengths are enough to find them all.
            sequence_start = chunk.start + contents.len() as u32;
            position = sequence_start;
            continue;
        }
        if chunk.end > file.size {
            return Err(DataFault::CutShort);
        }
        if chunk.kind == EVENTS {
            tracks.lay_out_xmi(chunk.start, chunk.end);
            if scan(files, file, tracks, Until::FirstNote)? {
                return Ok(sequence_start..chunk.end);
            }
        }
        position = chunk.end.next_multiple_of(2);
        if position + CHUNK_START_BYTES > file.size && chunk.kind == EVENTS {
            break;
        }
    }
    Err(DataFault::Content(text!("it has no notes")))
}

#[derive(PartialEq, Eq)]
pub enum Until {
    FirstNote,
    End,
}

/// Reads the sequence that `tracks` is set to, without its loops. Returns whether it has a note.
pub fn scan(
    files: &mut dyn Files,
    file: &OpenFile,
    tracks: &mut Tracks,
    until: Until,
) -> Result<bool, DataFault> {
    tracks.rewind();
    tracks.ignore_loops(true);
    let mut has_note = false;
    while !has_note || until == Until::End {
        match tracks.next_event(files, file)?.1 {
            Event::Message([first, ..]) => has_note |= first & 0xF0 == status::NOTE_ON,
            Event::EndOfTune => break,
            _ => {}
        }
    }
    tracks.ignore_loops(false);
    Ok(has_note)
}
