//! The text of `FRONTS.CFG`, and the syntax that all its lines share.

use super::ascii::transliterate;
use super::complaints::LineFault;
use crate::far::{FarBlock, overlaid, text};
use crate::hal::{DataError, DataFault, DataFile, FileError, Files};

pub const FILE: &str = "FRONTS.CFG";

const MOST_BYTES: u32 = 30_000;
const LONGEST_LINE: usize = 200;
const BYTE_ORDER_MARK: &[u8; 3] = b"\xEF\xBB\xBF";
const CONTROL_Z: u8 = 0x1A;

pub type WriteBytes<'a> = dyn FnMut(&[u8]) -> Result<(), FileError> + 'a;

/// The whole file in a borrowed block, with one line feed between lines.
pub struct FileText<'a> {
    block: &'a FarBlock,
    /// Where the first line starts, which is after the byte order mark if there is one.
    start: u16,
    length: u16,
}

impl<'a> FileText<'a> {
    /// No file counts as an empty one.
    pub fn read(files: &mut dyn Files, block: &'a mut FarBlock) -> Result<Self, DataError> {
        let mut length = 0;
        let read = DataFile::read(files, FILE, &mut |file| {
            overlaid(|| {
                let size = file.size()?;
                if size > MOST_BYTES {
                    return Err(DataFault::Content(text!(
                        "the file is over 30,000 bytes long"
                    )));
                }
                file.seek(0)?;
                let mut last = b'\n';
                for _ in 0..size {
                    let byte = file.byte()?;
                    match byte {
                        0 => {
                            return Err(DataFault::Content(text!(
                                "it is not plain text; save it as UTF-8"
                            )));
                        }
                        CONTROL_Z => {}
                        b'\n' if last == b'\r' => {}
                        _ => {
                            block.set(length, if byte == b'\r' { b'\n' } else { byte });
                            length += 1;
                        }
                    }
                    last = byte;
                }
                Ok(())
            })
        });
        if let Err(error) = read
            && error.fault != DataFault::File(FileError::NotFound)
        {
            return Err(error);
        }

        let mut first = [0; BYTE_ORDER_MARK.len()];
        block.read(0, &mut first);
        let has_mark = length >= 3 && first == *BYTE_ORDER_MARK;
        Ok(Self {
            block,
            start: if has_mark { 3 } else { 0 },
            length,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.start == self.length
    }

    /// Empty if the file has none.
    pub fn byte_order_mark(&self) -> &'static [u8] {
        &BYTE_ORDER_MARK[..self.start.into()]
    }

    /// Moves `line` on to the next one, or from [`Line::new`] to the first. Returns false at the end.
    #[inline(never)]
    pub fn advance(&self, line: &mut Line) -> bool {
        line.start = match line.number {
            0 => self.start,
            _ => line.end + 1,
        };
        if line.start >= self.length {
            return false;
        }
        line.number += 1;
        line.end = line.start;
        while line.end < self.length && self.block.get(line.end) != b'\n' {
            line.end += 1;
        }
        let mut buffer = [0; LONGEST_LINE];
        let original = &mut buffer[..usize::from(line.end - line.start).min(LONGEST_LINE)];
        self.block.read(line.start, original);
        line.ascii_length = transliterate(original, &mut line.ascii);
        true
    }

    /// Writes a line exactly as it is in the file, however long, without its ending.
    pub fn copy_line(&self, line: &Line, write: &mut WriteBytes) -> Result<(), FileError> {
        self.copy(line.start, line.end, write)
    }

    /// The same for the comment that starts at `column` of [`Line::as_ascii`].
    pub fn copy_comment(
        &self,
        line: &Line,
        column: usize,
        write: &mut WriteBytes,
    ) -> Result<(), FileError> {
        // Transliteration shifts the columns, but it neither adds nor removes a comment mark.
        let before = &line.as_ascii()[..column];
        let marks_before = before.iter().filter(|byte| is_comment_mark(byte)).count();
        let mut marks = (line.start..line.end).filter(|&at| is_comment_mark(&self.block.get(at)));
        self.copy(marks.nth(marks_before).unwrap_or(line.end), line.end, write)
    }

    #[inline(never)]
    fn copy(&self, mut start: u16, end: u16, write: &mut WriteBytes) -> Result<(), FileError> {
        let mut buffer = [0; 80];
        while start < end {
            let length = usize::from(end - start).min(buffer.len());
            self.block.read(start, &mut buffer[..length]);
            write(&buffer[..length])?;
            start += length as u16;
        }
        Ok(())
    }
}

/// One line of a [`FileText`].
pub struct Line {
    /// Counts from 1.
    pub number: u16,
    start: u16,
    end: u16,
    ascii: [u8; LONGEST_LINE],
    ascii_length: usize,
}

/// A line of the form `key = value`.
pub struct Assignment<'a> {
    pub key: &'a [u8],
    /// All that follows the equals sign. Where a comment starts depends on the kind of value.
    pub rest: &'a [u8],
}

impl Line {
    pub fn new() -> Self {
        Self {
            number: 0,
            start: 0,
            end: 0,
            ascii: [0; _],
            ascii_length: 0,
        }
    }

    /// What the parser reads. It is cut short if the line [is too long](Self::is_too_long).
    pub fn as_ascii(&self) -> &[u8] {
        self.ascii[..self.ascii_length].trim_ascii_end()
    }

    pub fn is_too_long(&self) -> bool {
        usize::from(self.end - self.start) > LONGEST_LINE
    }

    /// `None` for a blank line or a comment.
    #[inline(never)]
    pub fn assignment(&self) -> Result<Option<Assignment<'_>>, LineFault> {
        let text = self.as_ascii().trim_ascii();
        if text.first().is_none_or(is_comment_mark) {
            return Ok(None);
        }
        let equals = text.iter().position(|&byte| byte == b'=');
        let (key, rest) = text.split_at(equals.ok_or(LineFault::NoEqualsSign)?);
        let key = key.trim_ascii();
        // Such a key belongs to no game and no release, so it must be a slip.
        let is_stray = |byte: &u8| matches!(*byte, b' ' | b'"' | b'\'') || !byte.is_ascii();
        if key.is_empty() || key.iter().any(is_stray) {
            return Err(LineFault::BadKey);
        }
        let rest = rest[1..].trim_ascii();
        Ok(Some(Assignment { key, rest }))
    }
}

pub fn is_comment_mark(byte: &u8) -> bool {
    matches!(byte, b';' | b'#')
}

/// Splits what follows an equals sign into the value, without any quotes, and the comment.
#[inline(never)]
pub fn split_comment(text: &[u8]) -> (&[u8], &[u8]) {
    split_quoted(text).unwrap_or_else(|| {
        let mark = text.iter().position(is_comment_mark);
        let (value, comment) = text.split_at(mark.unwrap_or(text.len()));
        (value.trim_ascii(), comment)
    })
}

/// The same, but only if the value is in single or double quotes.
#[inline(never)]
pub fn split_quoted(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let [quote @ (b'"' | b'\''), rest @ ..] = text else {
        return None;
    };
    (0..rest.len()).find_map(|end| {
        let comment = rest[end + 1..].trim_ascii();
        let is_closing = rest[end] == *quote && comment.first().is_none_or(is_comment_mark);
        is_closing.then(|| (rest[..end].trim_ascii(), comment))
    })
}
