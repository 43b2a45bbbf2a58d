//! Words that stay in the program's file until they are shown.
//!
//! An ordinary string lives in the data segment, which has 64 KB for everything. One that is
//! written as `text!("...")` costs only its handle. Reading it may read the disk, so it is for
//! menus, help and error messages, and not for what is drawn during the action.

mod cache;
#[cfg_attr(target_os = "none", path = "dos.rs")]
#[cfg_attr(not(target_os = "none"), path = "host.rs")]
mod store;

use core::fmt;

pub use cache::BYTES as CACHE_BYTES;
#[cfg(not(target_os = "none"))]
pub use store::reads_so_far;

/// The most that one text may have, which is about a page.
pub const LONGEST_TEXT: usize = 1024;

/// Makes a [`Text`] of a constant string, which has to be ASCII. It works in constants too.
macro_rules! text {
    ($words:expr) => {{
        const WORDS: &str = $words;
        // The link step leaves this section out of memory. A handle never reads through its address.
        #[allow(unsafe_code)]
        #[cfg_attr(target_os = "none", unsafe(link_section = ".stored_text"))]
        static RECORD: [u8; WORDS.len() + 2] = $crate::far::stored_text::record_of(WORDS);
        $crate::far::Text::of_record(&RECORD)
    }};
}
pub(crate) use text;

/// What the file holds for one text: two bytes of length, and the words.
pub const fn record_of<const BYTES: usize>(words: &str) -> [u8; BYTES] {
    assert!(words.is_ascii(), "a text has to be ASCII");
    assert!(words.len() <= LONGEST_TEXT, "the text is too long");
    let mut record = [0; BYTES];
    let (length, rest) = record.split_at_mut(2);
    length.copy_from_slice(&(words.len() as u16).to_le_bytes());
    rest.copy_from_slice(words.as_bytes());
    record
}

/// A handle to constant words. Only the main thread may read them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Text(store::Record);

impl Text {
    pub const EMPTY: Self = Self(store::Record::NONE);

    /// Only for [`text!`].
    pub(crate) const fn of_record(record: &'static [u8]) -> Self {
        Self(store::Record::new(record))
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// Copies as much as fits into `buffer`, and returns that part of it.
    #[inline(never)]
    pub fn read(self, buffer: &mut [u8]) -> &[u8] {
        let length = self.read_from(0, buffer);
        &buffer[..length]
    }

    fn read_from(self, start: usize, buffer: &mut [u8]) -> usize {
        if self.is_empty() {
            return 0;
        }
        store::with_cache(|block| cache::read(block, self.0, start, buffer))
    }
}

impl fmt::Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (mut piece, mut done) = ([0; 64], 0);
        loop {
            let length = self.read_from(done, &mut piece);
            if length == 0 {
                return Ok(());
            }
            out.write_str(super::ascii_text(&piece[..length]).ok_or(fmt::Error)?)?;
            done += length;
        }
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "\"{self}\"")
    }
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::*;

    const fn page_of(letter: &[u8; LONGEST_TEXT]) -> &str {
        match str::from_utf8(letter) {
            Ok(page) => page,
            Err(_) => unreachable!(),
        }
    }

    #[test]
    fn a_text_is_read_from_the_disk_once() {
        const GREETING: Text = text!("Good evening");
        assert_eq!(GREETING.to_string(), "Good evening");
        assert_eq!(GREETING.read(&mut [0; 4]), b"Good");
        assert_eq!(Text::EMPTY.to_string(), "");
        assert_eq!(reads_so_far(), 1);
    }

    #[test]
    fn more_text_than_the_cache_holds_is_still_read_rightly() {
        let pages = [
            ("a", text!(page_of(&[b'a'; _]))),
            ("b", text!(page_of(&[b'b'; _]))),
            ("c", text!(page_of(&[b'c'; _]))),
            ("d", text!(page_of(&[b'd'; _]))),
            ("e", text!(page_of(&[b'e'; _]))),
        ];
        for (letter, page) in pages.iter().cycle().take(12) {
            assert_eq!(page.to_string(), letter.repeat(LONGEST_TEXT));
        }
    }
}
