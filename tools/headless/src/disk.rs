//! The headless machine's files.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::sync::Mutex;

use fronts::hal::{Contents, FileError, FileHandle, FilePath, Files};

use crate::Headless;

type Folder = BTreeMap<String, Vec<u8>>;

/// What a program reads, built once for all the tests in a process.
pub fn data_files(program: &'static str) -> Folder {
    static BUILT: Mutex<BTreeMap<&str, Folder>> = Mutex::new(BTreeMap::new());
    let build = || {
        let files = assets::build_for(program).expect("the data files should build");
        let entries = files.into_iter().map(|file| (file.path, file.bytes));
        entries.collect()
    };
    let mut built = BUILT.lock().expect("the data files should build");
    built.entry(program).or_insert_with(build).clone()
}

fn name(path: FilePath) -> String {
    String::from_utf8_lossy(path.as_bytes()).to_uppercase()
}

impl Headless {
    fn cursor(&mut self, file: &FileHandle) -> &mut Cursor<Vec<u8>> {
        self.open_files[usize::from(file.0)]
            .as_mut()
            .expect("the file is open")
    }
}

impl Files for Headless {
    fn open(&mut self, path: FilePath) -> Result<FileHandle, FileError> {
        while let Some((name, bytes)) = self.script.next_due_save() {
            self.files.insert(name, bytes);
        }
        let bytes = self.files.get(&name(path)).ok_or(FileError::NotFound)?;
        self.open_files.push(Some(Cursor::new(bytes.clone())));
        Ok(FileHandle(self.open_files.len() as u16 - 1))
    }

    fn read(&mut self, file: &FileHandle, buffer: &mut [u8]) -> Result<usize, FileError> {
        self.cursor(file).read(buffer).map_err(|_| FileError::Disk)
    }

    fn seek(&mut self, file: &FileHandle, position: u32) -> Result<(), FileError> {
        self.cursor(file).set_position(position.into());
        Ok(())
    }

    fn seek_to_end(&mut self, file: &FileHandle) -> Result<u32, FileError> {
        let size = self.cursor(file).get_ref().len() as u32;
        self.seek(file, size).map(|()| size)
    }

    fn close(&mut self, file: FileHandle) {
        self.open_files[usize::from(file.0)] = None;
    }

    fn list(&mut self, folder: FilePath, found: &mut dyn FnMut(&[u8])) {
        let folder = name(folder);
        let names = self.files.keys().filter_map(|it| it.strip_prefix(&folder));
        // DOS gives them in no particular order.
        for name in names.rev().filter(|name| !name.contains('\\')) {
            found(name.as_bytes());
        }
    }

    fn delete(&mut self, path: FilePath) -> Result<(), FileError> {
        if self.read_only {
            return Err(FileError::Denied);
        }
        let removed = self.files.remove(&name(path));
        removed.map(drop).ok_or(FileError::NotFound)
    }

    fn save(&mut self, path: FilePath, contents: &mut Contents) -> Result<(), FileError> {
        if self.read_only {
            return Err(FileError::Denied);
        }
        let mut bytes = Vec::new();
        contents(&mut |piece| {
            bytes.extend(piece);
            Ok(())
        })?;
        self.files.insert(name(path), bytes);
        Ok(())
    }
}
