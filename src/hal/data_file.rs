//! Reading one of the program's data files, and saying what is wrong with it.

use crate::far::{Text, overlaid, text};
use core::fmt;

use super::{FileError, FileHandle, FilePath, Files};

/// Why a data file is of no use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DataError {
    pub file: &'static str,
    pub fault: DataFault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DataFault {
    File(FileError),
    CutShort,
    /// Damaged, or of a kind that the program does not read. The words say which.
    Content(Text),
    WrongSize {
        width: u16,
        height: u16,
    },
    /// The trouble is not with the file that the error names, but with its companion.
    InCompanion(Companion, Text),
}

/// A file that is read in place of another, and whose name follows from that one's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Companion {
    /// `NAME.XMI`, for `NAME.MID`.
    Xmi,
    /// `SPEAKER.SFX`, for the WAV files in its folder.
    SpeakerEffects,
}

impl Companion {
    /// The companion's path, in two parts.
    pub fn path_beside(self, file: &str) -> [&str; 2] {
        let (separator, ending) = match self {
            Self::Xmi => (b'.', "XMI"),
            Self::SpeakerEffects => (b'\\', "SPEAKER.SFX"),
        };
        let last_separator = file.bytes().rposition(|byte| byte == separator);
        let start = last_separator.and_then(|index| file.get(..index + 1));
        [start.unwrap_or_default(), ending]
    }
}

impl DataFault {
    /// The same fault, found in a companion of the file that was asked for.
    #[inline(never)]
    pub fn in_companion(self, companion: Companion) -> Self {
        let cause = match self {
            Self::Content(cause) => cause,
            Self::CutShort => text!("the file is cut short"),
            Self::File(FileError::NotFound | FileError::BadPath) => text!("file not found"),
            _ => text!("the file cannot be read"),
        };
        Self::InCompanion(companion, cause)
    }
}

impl From<FileError> for DataFault {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl fmt::Display for DataError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        overlaid(|| {
            let [start, ending] = match self.fault {
                DataFault::InCompanion(companion, _) => companion.path_beside(self.file),
                _ => [self.file, ""],
            };
            write!(out, "{start}{ending}: ")?;
            match self.fault {
                DataFault::File(error) => error.fmt(out),
                DataFault::CutShort => out.write_str("the file is cut short"),
                DataFault::Content(cause) | DataFault::InCompanion(_, cause) => cause.fmt(out),
                DataFault::WrongSize { width, height } => {
                    write!(out, "the picture must be {width}x{height}")
                }
            }
        })
    }
}

/// An open file, read a byte at a time through a buffer.
pub struct DataFile<'a> {
    files: &'a mut dyn Files,
    handle: &'a FileHandle,
    buffer: [u8; 512],
    next: usize,
    end: usize,
}

impl DataFile<'_> {
    /// Opens a bundled file for `reader`, closes it again, and names it in any error.
    pub fn read(
        files: &mut dyn Files,
        file: &'static str,
        reader: &mut dyn FnMut(&mut DataFile) -> Result<(), DataFault>,
    ) -> Result<(), DataError> {
        let path = FilePath::Bundled(file);
        Self::read_path(files, path, reader).map_err(|fault| DataError { file, fault })
    }

    /// The same for a file whose name is not a constant.
    #[inline(never)]
    pub fn read_path(
        files: &mut dyn Files,
        path: FilePath,
        reader: &mut dyn FnMut(&mut DataFile) -> Result<(), DataFault>,
    ) -> Result<(), DataFault> {
        let handle = files.open(path)?;
        let result = reader(&mut DataFile {
            files,
            handle: &handle,
            buffer: [0; _],
            next: 0,
            end: 0,
        });
        files.close(handle);
        result
    }

    pub fn byte(&mut self) -> Result<u8, DataFault> {
        if self.next == self.end {
            (self.next, self.end) = (0, self.files.read(self.handle, &mut self.buffer)?);
            if self.end == 0 {
                return Err(DataFault::CutShort);
            }
        }
        self.next += 1;
        Ok(self.buffer[self.next - 1])
    }

    /// As many of the next bytes as are at hand, and at least one.
    pub fn piece(&mut self) -> Result<&[u8], DataFault> {
        self.byte()?;
        let first = self.next - 1;
        self.next = self.end;
        Ok(&self.buffer[first..self.end])
    }

    /// Puts back the last `count` bytes of the latest [`piece`](Self::piece), to be read again.
    pub fn put_back(&mut self, count: usize) {
        self.next -= count;
    }

    pub fn fill(&mut self, bytes: &mut [u8]) -> Result<(), DataFault> {
        for byte in bytes {
            *byte = self.byte()?;
        }
        Ok(())
    }

    /// Goes to `position` bytes from the start.
    pub fn seek(&mut self, position: u32) -> Result<(), DataFault> {
        self.next = self.end;
        Ok(self.files.seek(self.handle, position)?)
    }

    /// In bytes. This loses the place in the file, so [`seek`](Self::seek) next.
    pub fn size(&mut self) -> Result<u32, DataFault> {
        Ok(self.files.seek_to_end(self.handle)?)
    }
}
