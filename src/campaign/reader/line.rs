//! The parts of one line.

use crate::campaign::WordList;
use crate::far::text;
use crate::mission::Difficulty;
use crate::settings::{is_comment_mark, split_comment};

pub const DIFFICULTIES: WordList = WordList::Listed(text!("easy, normal, hard"));

pub enum Line<'a> {
    Blank,
    Comment,
    /// What is between the square brackets.
    Heading(&'a [u8]),
    /// In a section that is all words.
    Prose(&'a [u8]),
    Assignment(Assignment<'a>),
    Unclear,
}

pub struct Assignment<'a> {
    /// A bit for each difficulty that is named in front of the key.
    difficulties: u8,
    pub key: &'a [u8],
    /// All that follows the key's sign. Where a comment starts depends on the kind of value.
    pub rest: &'a [u8],
}

impl<'a> Line<'a> {
    #[inline(never)]
    pub fn parse(text: &'a [u8], is_in_prose: bool) -> Self {
        match (text, split_comment(text).0) {
            ([], _) => Self::Blank,
            ([b'#', b'0'..=b'9', ..], _) if is_in_prose => Self::Prose(text),
            ([first, ..], _) if is_comment_mark(first) => Self::Comment,
            (_, [b'[', heading @ .., b']']) => Self::Heading(heading.trim_ascii()),
            // Words may begin with an aside in brackets, but one that never closes is a slip.
            (_, [b'[', heading @ ..]) if !heading.contains(&b']') => {
                Self::Heading(heading.trim_ascii())
            }
            _ if is_in_prose => Self::Prose(text),
            _ => Assignment::parse(text).map_or(Self::Unclear, Self::Assignment),
        }
    }
}

impl<'a> Assignment<'a> {
    /// People write a colon for the equals sign often enough that it is taken as one.
    fn parse(mut text: &'a [u8]) -> Option<Self> {
        let mut difficulties = 0;
        loop {
            let sign = text.iter().position(|byte| matches!(byte, b'=' | b':'))?;
            let (key, rest) = (text[..sign].trim_ascii(), &text[sign + 1..]);
            match difficulties_in(key) {
                Some(named) if text[sign] == b':' => {
                    (difficulties, text) = (difficulties | named, rest)
                }
                _ if key.is_empty() => return None,
                _ => {
                    return Some(Self {
                        difficulties,
                        key,
                        rest,
                    });
                }
            }
        }
    }

    pub fn names_a_difficulty(&self) -> bool {
        self.difficulties != 0
    }

    pub fn applies_to(&self, difficulty: Difficulty) -> bool {
        !self.names_a_difficulty() || self.difficulties >> difficulty as u8 & 1 != 0
    }

    /// For any value but words that are to be shown.
    #[inline(never)]
    pub fn value(&self) -> &'a [u8] {
        split_comment(self.rest.trim_ascii()).0
    }
}

/// `None` unless the text is a list of difficulties.
#[inline(never)]
fn difficulties_in(text: &[u8]) -> Option<u8> {
    let mut words = text.split(|&byte| byte == b',');
    words.try_fold(0, |bits, word| Some(bits | 1 << DIFFICULTIES.find(word)?))
}

/// The items of a list with commas between them. A comma too many is passed over.
pub fn items(list: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    let items = list.split(|&byte| byte == b',').map(<[u8]>::trim_ascii);
    items.filter(|item| !item.is_empty())
}
