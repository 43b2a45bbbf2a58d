//! Reading and writing the files that Skidlap saves, whose names and versions vary.

use core::fmt;

use crate::far::{FarBlock, overlaid};
use crate::hal::{DataError, DataFault, DataFile, FileError, FilePath, Files};
use crate::settings::SavedFile;

/// What was found in a file. Its contents are at the start of the block that it was read into.
#[derive(Clone, Copy)]
pub struct Contents {
    pub length: u16,
    pub version: u16,
}

/// Reads a file of this `kind`, in any version up to the kind's own. `None` if there is no file.
#[inline(never)]
pub fn read(
    files: &mut dyn Files,
    path: &[u8],
    kind: &SavedFile,
    block: &mut FarBlock,
) -> Result<Option<Contents>, DataFault> {
    let mut found = None;
    let read = DataFile::read_path(files, FilePath::Found(path), &mut |file| {
        overlaid(|| {
            let mut start = [0; 6];
            file.fill(&mut start)?;
            let version = u16::from_le_bytes([start[4], start[5]]).clamp(1, kind.version);
            let length = SavedFile { version, ..*kind }.read_checked(file, block)?;
            found = Some(Contents { length, version });
            Ok(())
        })
    });
    match read {
        Err(DataFault::File(FileError::NotFound)) => Ok(None),
        read => read.map(|()| found),
    }
}

/// The same for the one file that has the kind's own name. Returns 0 if there is none.
pub fn read_length(
    files: &mut dyn Files,
    kind: &SavedFile,
    block: &mut FarBlock,
) -> Result<u16, DataError> {
    let file = kind.name;
    let found =
        read(files, file.as_bytes(), kind, block).map_err(|fault| DataError { file, fault })?;
    Ok(found.map_or(0, |contents| contents.length))
}

/// Says what is wrong with a file whose name is not a constant.
pub fn describe(out: &mut fmt::Formatter, path: &[u8], fault: DataFault) -> fmt::Result {
    for &byte in path {
        write!(out, "{}", if byte.is_ascii() { byte.into() } else { '?' })?;
    }
    write!(out, "{}", DataError { file: "", fault })
}

/// Moves the bytes from `from` up to `end` so that they begin at `to`.
#[inline(never)]
pub fn slide(block: &mut FarBlock, from: u16, end: u16, to: u16) {
    for number in 0..end - from {
        let offset = if to > from {
            end - from - 1 - number
        } else {
            number
        };
        block.set(to + offset, block.get(from + offset));
    }
}

#[inline(never)]
pub fn copy((target, to): (&mut FarBlock, u16), (source, from): (&FarBlock, u16), length: u16) {
    for offset in 0..length {
        target.set(to + offset, source.get(from + offset));
    }
}
