//! Files.

use core::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilePath<'a> {
    /// Relative to the program's own folder, with backslashes: `TANKS\PANEL.PCX`.
    Bundled(&'a str),
    /// The same for a file that [`Files::list`] found, whose name is in the PC's code page.
    Found(&'a [u8]),
    /// As the user typed it, so relative to the current directory and in the PC's code page.
    Typed(&'a [u8]),
}

impl FilePath<'_> {
    pub fn as_bytes(&self) -> &[u8] {
        match self {
            Self::Bundled(path) => path.as_bytes(),
            Self::Found(path) | Self::Typed(path) => path,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    NotFound,
    /// The folder does not exist, or the name is not one that DOS accepts.
    BadPath,
    /// Read-only, or a folder.
    Denied,
    DiskFull,
    /// The drive is not ready, or cannot be read or written.
    Disk,
}

impl fmt::Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::NotFound => "file not found",
            Self::BadPath => "no such folder, or not a DOS file name",
            Self::Denied => "access denied",
            Self::DiskFull => "the disk is full",
            Self::Disk => "disk error",
        })
    }
}

/// An open file. Give it back to [`Files::close`].
#[derive(Debug, PartialEq, Eq)]
pub struct FileHandle(pub u16);

/// Hands a file's bytes, piece by piece, to the function that it is given.
pub type Contents<'a> =
    dyn FnMut(&mut dyn FnMut(&[u8]) -> Result<(), FileError>) -> Result<(), FileError> + 'a;

pub trait Files {
    /// Opens for reading. If a save was cut off between its two renames, opens the backup.
    fn open(&mut self, path: FilePath) -> Result<FileHandle, FileError>;

    /// Returns how much was read, which is less than the buffer only at the end of the file.
    fn read(&mut self, file: &FileHandle, buffer: &mut [u8]) -> Result<usize, FileError>;

    /// Goes to `position` bytes from the start, which may be past the end.
    fn seek(&mut self, file: &FileHandle, position: u32) -> Result<(), FileError>;

    /// Returns the file's size.
    fn seek_to_end(&mut self, file: &FileHandle) -> Result<u32, FileError>;

    fn close(&mut self, file: FileHandle);

    /// Creates or replaces a file. On any error the old file is still there, whole.
    fn save(&mut self, path: FilePath, contents: &mut Contents) -> Result<(), FileError>;

    /// Removes a file. A disk that holds nothing of the player's own need not supply it.
    fn delete(&mut self, _path: FilePath) -> Result<(), FileError> {
        Err(FileError::Denied)
    }

    /// Calls `found` with the name of each file in `folder`, which ends in a backslash. It must not
    /// use the disk. A folder that does not exist is empty.
    fn list(&mut self, _folder: FilePath, _found: &mut dyn FnMut(&[u8])) {}

    /// Waits until no other PC that shares the folder holds the lock for `path`, and takes it.
    /// Returns false if the folder cannot hold a lock, in which case it cannot be saved to either.
    ///
    /// Use [`while_locked`]. A disk that is never shared needs neither this nor `unlock`.
    fn lock(&mut self, _path: FilePath) -> bool {
        false
    }

    fn unlock(&mut self, _path: FilePath) {}
}

/// Does `work`, which reads the bundled file `name` and saves it again, so that no other PC can
/// do the same in between. The others wait for only a few seconds, so `work` must not wait for
/// the player.
pub fn while_locked<T>(
    files: &mut dyn Files,
    name: &str,
    work: impl FnOnce(&mut dyn Files) -> T,
) -> T {
    let path = FilePath::Bundled(name);
    let is_locked = files.lock(path);
    let outcome = work(files);
    if is_locked {
        files.unlock(path);
    }
    outcome
}
