//! Binary files that a game writes for itself: records, scores, tracks. `docs/settings.md` has the
//! format.

use crate::far::{FarBlock, overlaid, text};
use crate::hal::{DataError, DataFault, DataFile, FileError, FilePath, Files, while_locked};
use crate::math::{Archive, Carry, Checksum};

/// Where one value is kept, and how its file is told from any other.
///
/// Every method overwrites `scratch`, which has room for the value at its longest.
#[derive(Clone, Copy, Debug)]
pub struct SavedFile {
    /// Relative to the program's folder.
    pub name: &'static str,
    pub tag: [u8; 4],
    /// Raise it whenever the value's fields change.
    pub version: u16,
}

impl SavedFile {
    /// The contents begin this far into the file.
    pub const HEADER_BYTES: usize = 12;

    /// Returns whether there was a file. Without a sound one, `value` is left as it was.
    pub fn load(
        &self,
        files: &mut dyn Files,
        scratch: &mut FarBlock,
        value: &mut dyn Carry,
    ) -> Result<bool, DataError> {
        let is_found = self.read_bytes(files, scratch)?.is_some();
        if is_found {
            Archive::read(value, scratch);
        }
        Ok(is_found)
    }

    /// Reads `value` from the file as it is now, lets `change` work on it, and saves it if `change`
    /// returns true. So what another PC has saved in the same folder is kept.
    ///
    /// A file that [`load`](Self::load) refuses is left alone. `change` is called even then, on
    /// `value` as it was, so that the change lasts for this run.
    pub fn update<T: Carry>(
        &self,
        files: &mut dyn Files,
        scratch: &mut FarBlock,
        value: &mut T,
        change: impl FnOnce(&mut T) -> bool,
    ) -> Result<(), DataError> {
        while_locked(files, self.name, |files| {
            let loaded = self.load(files, scratch, value);
            let is_changed = change(value);
            loaded?;
            if is_changed {
                let length = Archive::write(value, scratch);
                self.write_bytes(files, scratch, length)?;
            }
            Ok(())
        })
    }

    /// Puts the file's checked contents at the start of `block`, and returns their length, or
    /// `None` if there is no file.
    pub fn read_bytes(
        &self,
        files: &mut dyn Files,
        block: &mut FarBlock,
    ) -> Result<Option<u16>, DataError> {
        let mut length = 0;
        let read = DataFile::read(files, self.name, &mut |file| {
            length = overlaid(|| self.read_checked(file, block))?;
            Ok(())
        });
        match read {
            Ok(()) => Ok(Some(length)),
            Err(error) if error.fault == DataFault::File(FileError::NotFound) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Saves the start of `block` over whatever is there. If that might be a file that could not
    /// be read, ask the player first.
    pub fn write_bytes(
        &self,
        files: &mut dyn Files,
        block: &FarBlock,
        length: u16,
    ) -> Result<(), DataError> {
        let saved = self.write_to(files, FilePath::Bundled(self.name), block, length);
        saved.map_err(|error| DataError {
            file: self.name,
            fault: error.into(),
        })
    }

    /// The same for one of many files of this kind, whose name is not a constant.
    pub fn write_to(
        &self,
        files: &mut dyn Files,
        path: FilePath,
        block: &FarBlock,
        length: u16,
    ) -> Result<(), FileError> {
        files.save(path, &mut |write| {
            overlaid(|| {
                write(&self.header(block, length))?;
                let mut buffer = [0; 256];
                for start in (0..length).step_by(buffer.len()) {
                    let piece = &mut buffer[..usize::from(length - start).min(256)];
                    block.read(start, piece);
                    write(piece)?;
                }
                Ok(())
            })
        })
    }

    /// What stands in the file before the first `length` bytes of `block`.
    pub fn header(&self, block: &FarBlock, length: u16) -> [u8; Self::HEADER_BYTES] {
        let mut header = [0; _];
        header[..4].copy_from_slice(&self.tag);
        header[4..6].copy_from_slice(&self.version.to_le_bytes());
        header[6..8].copy_from_slice(&length.to_le_bytes());
        header[8..].copy_from_slice(&Self::checksum(block, length).to_le_bytes());
        header
    }

    /// Of the first `length` bytes of `block`, as a file's header has it.
    pub fn checksum(block: &FarBlock, length: u16) -> u32 {
        let mut checksum = Checksum::default();
        for at in 0..length {
            checksum.add(block.get(at).into());
        }
        checksum.value()
    }

    /// What [`read_bytes`](Self::read_bytes) does, for a file that is open already.
    pub fn read_checked(
        &self,
        file: &mut DataFile,
        block: &mut FarBlock,
    ) -> Result<u16, DataFault> {
        let refuse = |cause| Err(DataFault::Content(cause));
        let size = file.size()?;
        file.seek(0)?;
        let mut header = [0; Self::HEADER_BYTES];
        file.fill(&mut header)?;
        let version = u16::from_le_bytes([header[4], header[5]]);
        let length = u16::from_le_bytes([header[6], header[7]]);
        if header[..4] != self.tag {
            return refuse(text!("it is another kind of file"));
        } else if version > self.version {
            return refuse(text!("it is from a later version of the game"));
        } else if version < self.version {
            return refuse(text!("its version is not one that the game reads"));
        } else if size < Self::HEADER_BYTES as u32 + u32::from(length) {
            return Err(DataFault::CutShort);
        } else if usize::from(length) > block.size() {
            return refuse(text!("the file is too long"));
        }
        // Padding after the contents, as a modem transfer adds, does no harm.
        for at in 0..length {
            block.set(at, file.byte()?);
        }
        if header != self.header(block, length) {
            return refuse(text!("it is damaged: the checksum is wrong"));
        }
        Ok(length)
    }
}

#[cfg(test)]
mod tests {
    use std::string::{String, ToString};
    use std::vec::Vec;

    use super::*;
    use crate::far::Arena;
    use crate::settings::test_disk::Disk;

    const SCORES: SavedFile = SavedFile {
        name: "SCORES.DAT",
        tag: *b"TEST",
        version: 2,
    };

    impl Disk {
        fn load(&mut self, scores: &mut [u16; 150]) -> Result<bool, String> {
            let loaded = SCORES.load(self, &mut Arena::on_host(20).take(320), scores);
            loaded.map_err(|error| error.to_string())
        }

        fn store(&mut self, scores: [u16; 150]) -> Result<(), String> {
            let scratch = &mut Arena::on_host(20).take(320);
            let saved = SCORES.update(self, scratch, &mut [0; 150], |old| {
                *old = scores;
                true
            });
            saved.map_err(|error| error.to_string())
        }
    }

    #[test]
    fn a_value_comes_back_and_padding_does_no_harm() {
        let (mut disk, mut scores) = (Disk::default(), [0; _]);
        assert_eq!(disk.load(&mut scores), Ok(false));
        let saved = core::array::from_fn(|index| index as u16 * 400);
        disk.store(saved).unwrap();
        disk.file.as_mut().unwrap().extend([0x1A; 20]);
        assert_eq!((disk.load(&mut scores), scores), (Ok(true), saved));
    }

    #[test]
    fn a_bad_file_is_named_with_its_cause_and_kept() {
        type Harm = fn(&mut Vec<u8>);
        let harms: [(Harm, &str); 6] = [
            (|bytes| bytes.clear(), "cut short"),
            (|bytes| bytes.truncate(311), "cut short"),
            (|bytes| bytes[0] = b'M', "another kind"),
            (|bytes| bytes[4] = 3, "later version"),
            (|bytes| bytes[4] = 1, "not one that the game reads"),
            (|bytes| bytes[200] ^= 1, "checksum"),
        ];
        for (harm, cause) in harms {
            let mut disk = Disk::default();
            disk.store([7; _]).unwrap();
            harm(disk.file.as_mut().unwrap());
            let (before, mut scores) = (disk.file.clone(), [1; _]);
            let message = disk.load(&mut scores).unwrap_err();
            assert!(message.starts_with("SCORES.DAT: ") && message.contains(cause));
            assert_eq!(disk.store([9; _]), Err(message));
            assert_eq!((disk.file, scores), (before, [1; _]));
        }
    }
}
