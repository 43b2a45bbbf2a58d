//! Finds a typed word in a list, whatever its case and however its parts are joined.

use core::fmt::{self, Write};

use super::WordList;
use super::vocabulary::LONGEST_LIST;
use crate::far::Text;
use crate::gfx::Typed;

/// The part of a word that counts when it is compared with another.
pub(super) fn letters_of(word: &[u8]) -> impl Iterator<Item = u8> {
    let is_letter = |byte: &&u8| !matches!(byte, b' ' | b'_' | b'-');
    word.iter().filter(is_letter).map(u8::to_ascii_lowercase)
}

/// The games' words are spelt the British way. Each pair is an American spelling, and ours.
const AMERICAN_SPELLINGS: [(&[u8], &[u8]); 2] = [(b"armor", b"armour"), (b"tires", b"tyres")];

#[inline(never)]
fn has_same_letters(one: &[u8], other: &[u8]) -> bool {
    letters_of(one).eq(letters_of(other))
}

#[inline(never)]
fn is_same_word(typed: &[u8], word: &[u8]) -> bool {
    has_same_letters(typed, word)
        || AMERICAN_SPELLINGS
            .iter()
            .any(|(theirs, ours)| has_same_letters(typed, theirs) && has_same_letters(word, ours))
}

#[inline(never)]
pub(super) fn is_text(typed: &[u8], word: Text) -> bool {
    is_same_word(typed, word.read(&mut [0; 32]))
}

/// Writes bytes from a file or a file's name, with a question mark for each that is not printable.
#[inline(never)]
pub(super) fn write_plain(out: &mut fmt::Formatter, bytes: &[u8]) -> fmt::Result {
    bytes.iter().try_for_each(|&byte| match byte {
        b' '..=b'~' => out.write_char(byte.into()),
        _ => out.write_char('?'),
    })
}

impl WordList {
    /// The place of the first word that passes `test`.
    #[inline(never)]
    fn position(&self, mut test: impl FnMut(&[u8]) -> bool) -> Option<u8> {
        match *self {
            Self::Listed(text) if text.is_empty() => None,
            Self::Listed(text) => {
                let mut buffer = [0; LONGEST_LIST];
                let mut words = text.read(&mut buffer).split(|&byte| byte == b',');
                let place = words.position(|word| test(word.trim_ascii()));
                place.map(|place| place as u8)
            }
            Self::Named { count, name } => (0..count)
                .find(|&place| test(Typed::new(format_args!("{}", name(place))).as_bytes())),
        }
    }

    pub fn find(&self, typed: &[u8]) -> Option<u8> {
        self.position(|word| is_same_word(typed, word))
    }

    /// The same for a word that follows a number, and so may have gained or lost an "s".
    #[inline(never)]
    pub(super) fn find_counted(&self, typed: &[u8]) -> Option<u8> {
        fn singular(word: &[u8]) -> &[u8] {
            match word {
                [stem @ .., b's' | b'S'] => stem,
                _ => word,
            }
        }
        let is_alike = |word: &[u8]| is_same_word(singular(typed), singular(word));
        self.find(typed).or_else(|| self.position(is_alike))
    }

    /// Empty if the list is shorter.
    #[inline(never)]
    pub fn word(&self, place: u8) -> Typed {
        let (mut found, mut places) = (Typed::EMPTY, 0..);
        self.position(|word| {
            let is_wanted = places.next() == Some(place);
            if is_wanted {
                found.push(word);
            }
            is_wanted
        });
        found
    }

    #[inline(never)]
    pub fn count(&self) -> u8 {
        let mut count = 0;
        self.position(|_| {
            count += 1;
            false
        });
        count
    }
}
