//! A sound's file, read from any place in it.

use crate::hal::{Companion, DataFault, FileError, FileHandle, FilePath, Files};

/// Unlike a `DataFile` it borrows nothing, so it can stay open while a tune plays from the disk.
pub struct OpenFile {
    handle: FileHandle,
    /// In bytes.
    pub size: u32,
}

impl OpenFile {
    /// Opens a bundled file.
    #[inline(never)]
    pub fn open(files: &mut dyn Files, name: &str) -> Result<Self, DataFault> {
        let handle = files.open(FilePath::Bundled(name))?;
        match files.seek_to_end(&handle) {
            Ok(size) => Ok(Self { handle, size }),
            Err(error) => {
                files.close(handle);
                Err(error.into())
            }
        }
    }

    /// Opens the file that goes with the bundled file `name`.
    pub fn open_companion(
        files: &mut dyn Files,
        name: &str,
        companion: Companion,
    ) -> Result<Self, DataFault> {
        const LONGEST_PATH: usize = 64;

        let mut path = [0; LONGEST_PATH];
        let mut length = 0;
        for part in companion.path_beside(name) {
            path[length..][..part.len()].copy_from_slice(part.as_bytes());
            length += part.len();
        }
        let path = str::from_utf8(&path[..length]).map_err(|_| FileError::BadPath)?;
        Self::open(files, path)
    }

    /// Fills all of `bytes`.
    #[inline(never)]
    pub fn read_at(
        &self,
        files: &mut dyn Files,
        position: u32,
        bytes: &mut [u8],
    ) -> Result<(), DataFault> {
        files.seek(&self.handle, position)?;
        if files.read(&self.handle, bytes)? < bytes.len() {
            return Err(DataFault::CutShort);
        }
        Ok(())
    }

    pub fn close(self, files: &mut dyn Files) {
        files.close(self.handle);
    }
}
