//! The lines of a text file, whichever editor saved it, read straight from the disk.

use super::ascii::transliterate;
use super::text::{is_comment_mark, split_quoted};
use crate::hal::{DataFault, DataFile};

const CONTROL_Z: u16 = 0x1A;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Encoding {
    #[default]
    Utf8,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    /// By the first two bytes of a file of this size.
    pub fn of(file: &mut DataFile, size: u32) -> Result<Self, DataFault> {
        let mut start = [0; 2];
        file.seek(0)?;
        file.fill(&mut start[..size.min(2) as usize])?;
        Ok(match start {
            [0xFF, 0xFE] => Self::Utf16Little,
            [0xFE, 0xFF] => Self::Utf16Big,
            _ => Self::Utf8,
        })
    }
}

/// A line, transliterated and trimmed, with one space for each run of spaces and tabs.
pub struct TextLine<'a> {
    pub text: &'a [u8],
    /// Its end did not fit.
    pub is_cut: bool,
}

/// `LONGEST` is in bytes of UTF-8.
pub struct TextLines<'a, 'file, const LONGEST: usize> {
    file: &'a mut DataFile<'file>,
    encoding: Encoding,
    /// Of the next line, in bytes from the start of the file.
    pub position: u16,
    end: u16,
    follows_return: bool,
    ascii: [u8; LONGEST],
}

impl<'a, 'file, const LONGEST: usize> TextLines<'a, 'file, LONGEST> {
    #[inline(always)]
    pub fn new(
        file: &'a mut DataFile<'file>,
        encoding: Encoding,
        position: u16,
        end: u16,
    ) -> Result<Self, DataFault> {
        file.seek(position.into())?;
        Ok(Self {
            file,
            encoding,
            position,
            end,
            follows_return: false,
            ascii: [0; _],
        })
    }

    /// An empty line at the end of the file.
    #[inline(never)]
    pub fn next_line(&mut self) -> Result<TextLine<'_>, DataFault> {
        let (mut text, mut length, mut is_cut) = ([0; LONGEST], 0, false);
        while self.position < self.end {
            let unit = self.next_unit()?;
            let follows_return = core::mem::replace(&mut self.follows_return, unit == 0x0D);
            match unit {
                0x0A if follows_return => {}
                0x0A | 0x0D => break,
                CONTROL_Z => {}
                0x09 | 0x20 if length == 0 || text[length - 1] == b' ' => {}
                _ if length + 3 > LONGEST => is_cut = true,
                0x80.. if self.encoding != Encoding::Utf8 => {
                    let character = char::from_u32(unit.into()).unwrap_or('\u{FFFD}');
                    length += character.encode_utf8(&mut text[length..]).len();
                }
                _ => {
                    text[length] = if unit == 0x09 { b' ' } else { unit as u8 };
                    length += 1;
                }
            }
        }
        let length = transliterate(&text[..length], &mut self.ascii);
        let text = self.ascii[..length].trim_ascii();
        Ok(TextLine { text, is_cut })
    }

    fn next_unit(&mut self) -> Result<u16, DataFault> {
        let first = self.file.byte()?;
        self.position += 1;
        if self.encoding == Encoding::Utf8 || self.position == self.end {
            return Ok(first.into());
        }
        let pair = [first, self.file.byte()?];
        self.position += 1;
        Ok(match self.encoding {
            Encoding::Utf16Big => u16::from_be_bytes(pair),
            _ => u16::from_le_bytes(pair),
        })
    }
}

/// Takes the quotes or the comment off words that are to be shown, and says whether it found either.
/// The words may well contain a semicolon or "#1", so a comment's mark has to stand alone.
#[inline(never)]
pub fn split_prose(text: &[u8]) -> (&[u8], bool) {
    let is_comment =
        |three: &[u8]| three[0] == b' ' && is_comment_mark(&three[1]) && three[2] == b' ';
    match (
        split_quoted(text.trim_ascii()),
        text.windows(3).position(is_comment),
    ) {
        (Some((quoted, _)), _) => (quoted, true),
        (None, Some(comment)) => (text[..comment].trim_ascii(), true),
        (None, None) => (text.trim_ascii(), false),
    }
}
