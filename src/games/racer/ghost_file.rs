//! A ghost's file.

use super::storage;
use super::view::ghost::{Ghost, SAMPLE_BYTES, samples_in};
use crate::far::{FarBlock, text};
use crate::gfx::Typed;
use crate::hal::{DataFault, FilePath, Files, while_locked};
use crate::settings::SavedFile;

const KIND: SavedFile = SavedFile {
    name: "",
    tag: *b"GHST",
    version: 1,
};
/// A file has the lap's ticks before its samples.
const HEADER_BYTES: u16 = 2;
pub struct GhostError {
    key: u32,
    fault: DataFault,
}

impl core::fmt::Display for GhostError {
    fn fmt(&self, out: &mut core::fmt::Formatter) -> core::fmt::Result {
        storage::describe(out, path_of(self.key).as_bytes(), self.fault)
    }
}

#[inline(never)]
fn path_of(key: u32) -> Typed {
    Typed::new(format_args!(r"RACER\{key:08X}.GST"))
}

/// Leaves the file in `scratch`, and returns its lap's ticks, or 0 if there is none.
#[inline(never)]
fn read(files: &mut dyn Files, scratch: &mut FarBlock, key: u32) -> Result<u16, GhostError> {
    let refuse = |fault| GhostError { key, fault };
    let Some(found) =
        storage::read(files, path_of(key).as_bytes(), &KIND, scratch).map_err(refuse)?
    else {
        return Ok(0);
    };
    let ticks = scratch.get_u32(0) as u16;
    match found.length == HEADER_BYTES + samples_in(ticks) * SAMPLE_BYTES {
        true => Ok(ticks),
        false => Err(refuse(DataFault::Content(text!(
            "it is damaged: not a whole lap"
        )))),
    }
}

impl Ghost {
    /// Begins to record laps, with the saved ghost as the one to beat.
    pub fn load(
        &mut self,
        (files, scratch): (&mut dyn Files, &mut FarBlock),
        key: u32,
        is_shown: bool,
    ) -> Result<(), GhostError> {
        (self.key, self.is_shown) = (Some(key), is_shown);
        self.ticks = read(files, scratch, key)?;
        let length = samples_in(self.ticks) * SAMPLE_BYTES;
        storage::copy(
            (&mut self.block, self.best_at),
            (scratch, HEADER_BYTES),
            length,
        );
        Ok(())
    }

    /// Saves a new best lap, unless another PC has saved a better one.
    pub fn save(
        &mut self,
        files: &mut dyn Files,
        scratch: &mut FarBlock,
    ) -> Result<(), GhostError> {
        let Some(key) = self.key.filter(|_| core::mem::take(&mut self.is_unsaved)) else {
            return Ok(());
        };
        let path = path_of(key);
        while_locked(files, path.as_str(), |files| {
            if (1..=self.ticks).contains(&read(files, scratch, key)?) {
                return Ok(());
            }
            let length = samples_in(self.ticks) * SAMPLE_BYTES;
            scratch.write(0, &self.ticks.to_le_bytes());
            storage::copy((scratch, HEADER_BYTES), (&self.block, self.best_at), length);
            let written = KIND.write_to(
                files,
                FilePath::Found(path.as_bytes()),
                scratch,
                HEADER_BYTES + length,
            );
            written.map_err(|error| GhostError {
                key,
                fault: error.into(),
            })
        })
    }
}
