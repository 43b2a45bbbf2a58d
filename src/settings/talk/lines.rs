//! What each line of a file of talk means.

use super::{Fault, LONGEST_WORDS, Words};
use crate::settings::ascii::accept_approximations;
use crate::settings::text::{is_comment_mark, split_comment};
use crate::settings::text_lines::{TextLine, TextLines, split_prose};

/// In bytes of UTF-8. Only a comment has any reason to be longer.
const LONGEST_LINE: usize = 160;

pub(super) type Reader<'a, 'file> = TextLines<'a, 'file, LONGEST_LINE>;

pub(super) enum Line<'a> {
    Blank,
    Heading(&'a [u8]),
    Talk { occasion: &'a [u8], words: Words },
}

#[inline(never)]
pub(super) fn parse(TextLine { text, is_cut }: TextLine<'_>) -> Result<Line<'_>, Fault> {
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
    let (said, has_ended) = split_prose(&rest[1..]);
    if is_cut && !has_ended {
        return Err(Fault::TooLong);
    }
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
