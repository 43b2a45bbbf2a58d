//! The ten slots for tracks. Each has an original, which no program writes, and may have an edited
//! track that stands in for it.

use super::sim::Track;
use crate::far::{FarBlock, text};
use crate::hal::{DataError, DataFault, FileError, Files, while_locked};
use crate::settings::SavedFile;

pub const SLOTS: usize = 10;

/// The original and the edited file of each slot.
macro_rules! file_names {
    ($($number:literal)*) => {
        [$([
            concat!(r"RACER\TRACK", $number, ".TRK"),
            concat!(r"RACER\MINE", $number, ".TRK"),
        ]),*]
    };
}

static NAMES: [[&str; 2]; SLOTS] = file_names!("01" "02" "03" "04" "05" "06" "07" "08" "09" "10");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Original,
    Edited,
}

pub fn file(slot: usize, source: Source) -> SavedFile {
    SavedFile {
        name: NAMES[slot][source as usize],
        tag: *b"SKID",
        version: 1,
    }
}

/// A checked track, at the start of the block that it was read into.
pub(super) struct Packed {
    pub file: &'static str,
    pub source: Source,
    pub length: u16,
}

impl Packed {
    /// Takes the original where an edited track is wanted and there is none.
    pub fn read(
        files: &mut dyn Files,
        block: &mut FarBlock,
        slot: usize,
        source: Source,
    ) -> Result<Self, DataError> {
        let saved = file(slot, source);
        let fault = match saved.read_bytes(files, block)? {
            Some(length) if Track::packed_end(block, 0, length) == Some(length) => {
                return Ok(Self {
                    file: saved.name,
                    source,
                    length,
                });
            }
            Some(_) => DataFault::Content(text!("it is damaged: not a whole track")),
            None if source == Source::Edited => {
                return Self::read(files, block, slot, Source::Original);
            }
            None => FileError::NotFound.into(),
        };
        Err(DataError {
            file: saved.name,
            fault,
        })
    }
}

/// What a slot's edited file holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Occupant {
    Nothing,
    Track { checksum: u32 },
    Unreadable(DataError),
}

impl Occupant {
    /// An edited track is left at the start of `block`.
    pub fn of(files: &mut dyn Files, block: &mut FarBlock, slot: usize) -> Self {
        match Packed::read(files, block, slot, Source::Edited) {
            Ok(packed) if packed.source == Source::Edited => Self::track(block, packed.length),
            Ok(_) => Self::Nothing,
            Err(error) => Self::Unreadable(error),
        }
    }

    fn track(block: &FarBlock, length: u16) -> Self {
        let checksum = SavedFile::checksum(block, length);
        Self::Track { checksum }
    }
}

pub(super) enum NotSaved {
    /// The slot holds something that the player has not agreed to replace.
    Occupied(Occupant),
    Failed(DataError),
}

/// Saves `track` in a slot that is empty or holds `replaceable`, and returns the new occupant.
pub(super) fn save(
    files: &mut dyn Files,
    scratch: &mut FarBlock,
    slot: usize,
    track: &Track,
    replaceable: Occupant,
) -> Result<Occupant, NotSaved> {
    let file = file(slot, Source::Edited);
    while_locked(files, file.name, |files| {
        let occupant = Occupant::of(files, scratch, slot);
        if occupant != Occupant::Nothing && occupant != replaceable {
            return Err(NotSaved::Occupied(occupant));
        }
        let length = track.pack(scratch);
        let written = file.write_bytes(files, scratch, length);
        written.map_err(NotSaved::Failed)?;
        Ok(Occupant::track(scratch, length))
    })
}
