//! The lines of a file of talk, however it was saved, and what each one means.

use super::{Fault, LONGEST_WORDS, Words};
use crate::hal::{DataFault, DataFile};
use crate::settings::ascii::{accept_approximations, transliterate};
use crate::settings::text::{is_comment_mark, split_comment, split_quoted};

/// In bytes of UTF-8. Only a comment has any reason to be longer.
const LONGEST_LINE: usize = 160;
const CONTROL_Z: u16 = 0x1A;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Encoding {
    #[default]
    Utf8,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    /// By a file's first two bytes.
    pub fn of(start: [u8; 2]) -> Self {
        match start {
            [0xFF, 0xFE] => Self::Utf16Little,
            [0xFE, 0xFF] => Self::Utf16Big,
            _ => Self::Utf8,
        }
    }
}

pub(super) enum Line<'a> {
    Blank,
    Heading(&'a [u8]),
    Talk { occasion: &'a [u8], words: Words },
}

pub(super) struct Reader<'a, 'file> {
    file: &'a mut DataFile<'file>,
    encoding: Encoding,
    /// Of the next line, in bytes from the start of the file.
    pub position: u16,
    end: u16,
    follows_return: bool,
    ascii: [u8; LONGEST_LINE],
}

impl<'a, 'file> Reader<'a, 'file> {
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

    /// Fails only if the disk does. A mistake in the line is the inner error.
    #[inline(never)]
    pub fn next_line(&mut self) -> Result<Result<Line<'_>, Fault>, DataFault> {
        let (mut text, mut length, mut is_cut) = ([0; LONGEST_LINE], 0, false);
        while self.position < self.end {
            let unit = self.next_unit()?;
            let follows_return = core::mem::replace(&mut self.follows_return, unit == 0x0D);
            match unit {
                0x0A if follows_return => {}
                0x0A | 0x0D => break,
                CONTROL_Z => {}
                // Any run of spaces and tabs counts as one space.
                0x09 | 0x20 if length == 0 || text[length - 1] == b' ' => {}
                _ if length + 3 > LONGEST_LINE => is_cut = true,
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
        Ok(parse(self.ascii[..length].trim_ascii(), is_cut))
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

fn parse(text: &[u8], is_cut: bool) -> Result<Line<'_>, Fault> {
    if text.contains(&0) {
        return Err(Fault::NotText);
    }
    if text.first().is_none_or(is_comment_mark) {
        return Ok(Line::Blank);
    }
    if let [b'[', rest @ ..] = text {
        let name = split_comment(rest).0;
        return Ok(Line::Heading(
            name.strip_suffix(b"]").unwrap_or(name).trim_ascii(),
        ));
    }
    let equals = text.iter().position(|&byte| byte == b'=');
    let (occasion, rest) = text.split_at(equals.ok_or(Fault::NoEqualsSign)?);
    let rest = &rest[1..];
    // Talk may well contain a semicolon or "#1", so a comment's mark has to stand alone.
    let is_comment =
        |three: &[u8]| three[0] == b' ' && is_comment_mark(&three[1]) && three[2] == b' ';
    let said = match (
        split_quoted(rest.trim_ascii()),
        rest.windows(3).position(is_comment),
    ) {
        (Some((quoted, _)), _) => quoted,
        (None, Some(comment)) => rest[..comment].trim_ascii(),
        (None, None) if is_cut => return Err(Fault::TooLong),
        (None, None) => rest.trim_ascii(),
    };
    let mut words = Words::default();
    for byte in accept_approximations(said) {
        if !matches!(byte, b' '..=b'~') {
            return Err(Fault::StrangeCharacter);
        } else if usize::from(words.length) == LONGEST_WORDS {
            return Err(Fault::TooLong);
        }
        words.bytes[usize::from(words.length)] = byte;
        words.length += 1;
    }
    if words.length == 0 {
        return Err(Fault::NoWords);
    }
    let occasion = occasion.trim_ascii();
    Ok(Line::Talk { occasion, words })
}
