//! Paths in the form that DOS takes them.

use crate::hal::FileError;

/// The last character of the extension of a file that is still being written.
pub const UNFINISHED: u8 = b'$';
/// The same for the old file, while a new one takes its place.
pub const BACKUP: u8 = b'~';
/// The same for an empty file that shows other PCs that this one is about to save.
pub const LOCK: u8 = b'#';

/// A path, followed by at least one zero byte.
#[derive(Clone)]
pub struct DosPath {
    bytes: [u8; Self::MAX_BYTES + 1],
    length: usize,
}

impl DosPath {
    const MAX_BYTES: usize = 127;

    pub const EMPTY: Self = Self {
        bytes: [0; Self::MAX_BYTES + 1],
        length: 0,
    };

    pub fn push(&mut self, byte: u8) -> Result<(), FileError> {
        if self.length >= Self::MAX_BYTES || matches!(byte, 0 | b'*' | b'?') {
            return Err(FileError::BadPath);
        }
        self.bytes[self.length] = byte;
        self.length += 1;
        self.bytes[self.length] = 0;
        Ok(())
    }

    /// Turns a folder's path into the pattern for all its files.
    pub fn push_wildcards(&mut self) -> Result<(), FileError> {
        let start = self.length;
        b"A.A".iter().try_for_each(|&byte| self.push(byte))?;
        self.bytes[start..self.length].copy_from_slice(b"*.*");
        Ok(())
    }

    /// Leaves the drive and folders, with their closing separator.
    pub fn remove_name(&mut self) {
        self.truncate(self.name_start());
    }

    /// Turns `A.PCX` into `A.PC~`, given [`BACKUP`]. Keeping most of the extension keeps `A.PCX`
    /// and `A.CFG` apart, and spares an `A.BAK` of the user's.
    pub fn mark(&mut self, mark: u8) -> Result<(), FileError> {
        let name_start = self.name_start();
        let name = &self.as_bytes()[name_start..];
        match name.iter().position(|&byte| byte == b'.') {
            Some(dot) => {
                // DOS ignores what follows an extension's third character.
                let extension = &name[dot + 1..name.len().min(dot + 4)];
                if matches!(extension.last(), Some(&(UNFINISHED | BACKUP | LOCK))) {
                    return Err(FileError::BadPath);
                }
                self.truncate(name_start + dot + 1 + extension.len().min(2));
            }
            None if name.is_empty() => return Err(FileError::BadPath),
            None => self.push(b'.')?,
        }
        self.push(mark)
    }

    /// The zero byte follows the slice in memory.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    fn name_start(&self) -> usize {
        self.as_bytes()
            .iter()
            .rposition(|byte| matches!(byte, b'\\' | b'/' | b':'))
            .map_or(0, |separator| separator + 1)
    }

    fn truncate(&mut self, length: usize) {
        self.length = length;
        self.bytes[length] = 0;
    }
}

#[cfg(test)]
mod tests {
    use std::string::String;

    use super::*;

    fn path(text: &str) -> Result<DosPath, FileError> {
        let mut path = DosPath::EMPTY;
        text.bytes().try_for_each(|byte| path.push(byte))?;
        Ok(path)
    }

    fn backup_of(text: &str) -> Result<String, FileError> {
        let mut path = path(text)?;
        path.mark(BACKUP)?;
        assert_eq!(path.bytes[path.length], 0);
        Ok(String::from_utf8(path.as_bytes().into()).unwrap())
    }

    #[test]
    fn only_a_folders_pattern_has_wildcards() {
        let mut folder = path(r"C:\GAME\").unwrap();
        folder.push_wildcards().unwrap();
        assert_eq!(folder.as_bytes(), br"C:\GAME\*.*");
    }

    #[test]
    fn a_mark_ends_the_extension() {
        for (name, backup) in [
            ("A.PCX", "A.PC~"),
            ("A.HI", "A.HI~"),
            ("A.", "A.~"),
            ("A", "A.~"),
            ("a.jpeg", "a.jp~"),
            (r"..\V1.0\SHOT", r"..\V1.0\SHOT.~"),
        ] {
            assert_eq!(backup_of(name).as_deref(), Ok(backup));
        }
    }

    #[test]
    fn names_that_cannot_be_saved_under_are_refused() {
        let too_long = "A".repeat(126);
        for name in ["", r"C:\", "A.PC~", "A.PC$X", "*.PCX", "A?", &too_long] {
            assert_eq!(backup_of(name), Err(FileError::BadPath), "{name}");
        }
    }

    #[test]
    fn removing_the_name_leaves_the_folder() {
        for (program, folder) in [(r"C:\G\T.EXE", r"C:\G\"), ("A:T.EXE", "A:"), ("T.EXE", "")] {
            let mut path = path(program).unwrap();
            path.remove_name();
            assert_eq!(path.as_bytes(), folder.as_bytes());
        }
    }
}
