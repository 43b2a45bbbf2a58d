//! Lap records. They go by a track's layout and the model of car, so an edit neither spoils nor
//! inherits one.
//!
//! Version 1 of the file was a table of 64 entries. Version 2 has the same entries, in any number.

use super::sim::Model;
use super::storage;
use crate::far::{FarBlock, text};
use crate::hal::{DataError, DataFault, Files, while_locked};
use crate::math::Checksum;
use crate::settings::{Name, SavedFile};

const FILE: SavedFile = SavedFile {
    name: r"RACER\RECORDS.DAT",
    tag: *b"LAPS",
    version: 2,
};
const ENTRY_BYTES: u16 = 16;
/// As many as fit before a [track list](super::track_list) in its block.
const MOST: u16 = 1250;

/// What a record or a ghost is saved under. For the stock class it is the track's fingerprint, as it
/// was when there was no other car.
pub fn key_for(fingerprint: u32, model: Model) -> u32 {
    if model == Model::Comet {
        return fingerprint;
    }
    let mut checksum = Checksum::default();
    checksum.add(fingerprint);
    checksum.add_bytes(model.name().as_bytes());
    checksum.value()
}

#[derive(Clone, Copy)]
pub struct Record {
    pub key: u32,
    /// Zero in an unused entry.
    pub ticks: u16,
    pub name: Name,
}

/// The file's entries, the latest first, at the start of the block that they were read into.
pub struct Records<'a> {
    block: &'a mut FarBlock,
    length: u16,
}

impl<'a> Records<'a> {
    #[inline(never)]
    pub fn read(files: &mut dyn Files, block: &'a mut FarBlock) -> Result<Self, DataError> {
        let length = storage::read_length(files, &FILE, block)?;
        Ok(Self { block, length })
    }

    #[inline(never)]
    pub fn of(&self, key: u32) -> Option<Record> {
        self.find(|it| it.key == key && it.ticks > 0)
            .map(|at| self.entry_at(at))
    }

    fn find(&self, test: impl Fn(Record) -> bool) -> Option<u16> {
        let mut offsets = (0..self.length / ENTRY_BYTES).map(|number| number * ENTRY_BYTES);
        offsets.find(|&at| test(self.entry_at(at)))
    }

    fn entry_at(&self, at: u16) -> Record {
        let mut name = Name::default();
        self.block.read(at + 6, &mut name.0);
        Record {
            key: self.block.get_u32(at),
            ticks: self.block.get_u32(at + 4) as u16,
            name,
        }
    }

    /// Saves the lap if it is the best. The file is read again first, since another PC may share it.
    #[inline(never)]
    pub(super) fn offer(
        files: &mut dyn Files,
        scratch: &mut FarBlock,
        lap: &Record,
    ) -> Result<(), DataError> {
        while_locked(files, FILE.name, |files| {
            let records = Records::read(files, scratch)?;
            if records
                .of(lap.key)
                .is_some_and(|old| old.ticks <= lap.ticks)
            {
                return Ok(());
            }
            let end = records.length - records.length % ENTRY_BYTES;
            let replaced = records
                .find(|it| it.key == lap.key || it.ticks == 0)
                .unwrap_or(end);
            if replaced >= MOST * ENTRY_BYTES {
                let fault = DataFault::Content(text!("it is full; move it away to start another"));
                return Err(DataError {
                    file: FILE.name,
                    fault,
                });
            }
            storage::slide(scratch, 0, replaced, ENTRY_BYTES);
            scratch.set_u32(0, lap.key);
            scratch.write(4, &lap.ticks.to_le_bytes());
            scratch.write(6, &lap.name.0);
            FILE.write_bytes(files, scratch, end.max(replaced + ENTRY_BYTES))
        })
    }
}
