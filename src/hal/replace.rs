//! The steps by which a file is replaced, so that a power cut between any two of them loses nothing.
//!
//! They are apart from DOS's driver so that the host's tests can cut them off at every point.

use super::{Contents, FileError, FileHandle};

/// The three names that a file has while it is being replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edition {
    Current,
    Unfinished,
    /// A reader takes this one if there is no current one.
    Backup,
}

/// What a disk can do with the editions of one file.
pub trait Editions {
    /// Creates the unfinished file. Until that has gone again, no other PC can do the same.
    fn create_unfinished(&mut self) -> Result<FileHandle, FileError>;

    /// Everything is on the disk once this has succeeded. The file is closed either way.
    fn write_and_close(
        &mut self,
        file: FileHandle,
        contents: &mut Contents,
    ) -> Result<(), FileError>;

    /// It is an error if the current one may not be replaced.
    fn has_current(&mut self) -> Result<bool, FileError>;

    /// Fails if `to` exists.
    fn rename(&mut self, from: Edition, to: Edition) -> Result<(), FileError>;

    /// One that cannot be deleted does no harm.
    fn delete(&mut self, edition: Edition);
}

pub fn replace_file(file: &mut impl Editions, contents: &mut Contents) -> Result<(), FileError> {
    use Edition::{Backup, Current, Unfinished};

    let handle = file.create_unfinished()?;
    let saved = file.write_and_close(handle, contents).and_then(|()| {
        if file.has_current()? {
            file.delete(Backup);
            file.rename(Current, Backup)?;
        }
        file.rename(Unfinished, Current).inspect_err(|_| {
            // Should this fail too, a reader still finds the backup.
            let _ = file.rename(Backup, Current);
        })
    });
    // A backup left behind would bring back a file that the user deletes on purpose.
    file.delete(if saved.is_ok() { Backup } else { Unfinished });
    saved
}
