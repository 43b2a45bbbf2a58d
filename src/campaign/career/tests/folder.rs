//! A folder that takes the same steps to replace a file as DOS's driver does, and can fail at any.

use std::collections::BTreeMap;
use std::vec::Vec;

use crate::hal::{
    Contents, Edition, Editions, FileError, FileHandle, FilePath, Files, replace_file,
};

#[derive(Clone, Default)]
pub struct Folder {
    pub files: BTreeMap<(Vec<u8>, Edition), Vec<u8>>,
    /// The power fails after this many more changes, where each byte that is written counts as one.
    pub changes_until_power_cut: Option<u32>,
    /// For all the files together.
    pub capacity: Option<usize>,
    is_locked: bool,
    /// The file that is being replaced.
    name: Vec<u8>,
    unread: Vec<u8>,
    position: usize,
}

impl Folder {
    pub fn file(&mut self, name: &str) -> &mut Vec<u8> {
        let key = (name.into(), Edition::Current);
        self.files.entry(key).or_default()
    }

    /// What follows the header.
    pub fn text(&mut self, name: &str) -> &str {
        str::from_utf8(&self.file(name)[12..]).unwrap()
    }

    pub fn used(&self) -> usize {
        self.files.values().map(Vec::len).sum()
    }

    fn key(&self, edition: Edition) -> (Vec<u8>, Edition) {
        (self.name.clone(), edition)
    }

    /// Once the power has failed, nothing more reaches the disk.
    fn change(&mut self) -> Result<(), FileError> {
        if let Some(left) = &mut self.changes_until_power_cut {
            *left = left.checked_sub(1).ok_or(FileError::Disk)?;
        }
        Ok(())
    }
}

impl Editions for Folder {
    fn create_unfinished(&mut self) -> Result<FileHandle, FileError> {
        self.change()?;
        self.files.insert(self.key(Edition::Unfinished), Vec::new());
        Ok(FileHandle(0))
    }

    fn write_and_close(&mut self, _: FileHandle, contents: &mut Contents) -> Result<(), FileError> {
        let key = self.key(Edition::Unfinished);
        contents(&mut |piece| {
            for &byte in piece {
                self.change()?;
                if self.capacity.is_some_and(|most| self.used() >= most) {
                    return Err(FileError::DiskFull);
                }
                self.files.get_mut(&key).unwrap().push(byte);
            }
            Ok(())
        })
    }

    fn has_current(&mut self) -> Result<bool, FileError> {
        Ok(self.files.contains_key(&self.key(Edition::Current)))
    }

    fn rename(&mut self, from: Edition, to: Edition) -> Result<(), FileError> {
        self.change()?;
        if self.files.contains_key(&self.key(to)) {
            return Err(FileError::Denied);
        }
        let bytes = self.files.remove(&self.key(from));
        (self.files).insert(self.key(to), bytes.ok_or(FileError::NotFound)?);
        Ok(())
    }

    fn delete(&mut self, edition: Edition) {
        if self.change().is_ok() {
            self.files.remove(&self.key(edition));
        }
    }
}

impl Files for Folder {
    fn open(&mut self, path: FilePath) -> Result<FileHandle, FileError> {
        let find = |edition| self.files.get(&(path.as_bytes().into(), edition));
        let found = find(Edition::Current).or(find(Edition::Backup));
        (self.unread, self.position) = (found.ok_or(FileError::NotFound)?.clone(), 0);
        Ok(FileHandle(0))
    }

    fn read(&mut self, _: &FileHandle, buffer: &mut [u8]) -> Result<usize, FileError> {
        let rest = &self.unread[self.position..];
        let count = rest.len().min(buffer.len());
        buffer[..count].copy_from_slice(&rest[..count]);
        self.position += count;
        Ok(count)
    }

    fn seek(&mut self, _: &FileHandle, position: u32) -> Result<(), FileError> {
        self.position = position as usize;
        Ok(())
    }

    fn seek_to_end(&mut self, _: &FileHandle) -> Result<u32, FileError> {
        Ok(self.unread.len() as u32)
    }

    fn close(&mut self, _: FileHandle) {}

    fn save(&mut self, path: FilePath, contents: &mut Contents) -> Result<(), FileError> {
        assert!(self.is_locked, "a career was saved without the lock");
        self.name = path.as_bytes().into();
        replace_file(self, contents)
    }

    fn lock(&mut self, _: FilePath) -> bool {
        assert!(!self.is_locked, "a PC would wait for its own lock");
        self.is_locked = true;
        true
    }

    fn unlock(&mut self, _: FilePath) {
        self.is_locked = false;
    }
}
