//! The words by which files name items.

use core::fmt::{self, Write};

use super::Item;

/// An item's name in lower case, with hyphens for spaces: `baby-nuke`. Saved wars hold these, so an
/// item's key never changes.
#[derive(Clone, Copy)]
pub struct Key(&'static str);

impl Key {
    pub fn bytes(self) -> impl Iterator<Item = u8> {
        self.0.bytes().map(as_in_key)
    }
}

fn as_in_key(letter: u8) -> u8 {
    if letter == b' ' {
        b'-'
    } else {
        letter.to_ascii_lowercase()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.bytes()
            .try_for_each(|letter| out.write_char(letter.into()))
    }
}

impl Item {
    pub fn key(self) -> Key {
        Key(self.name())
    }

    /// Case does not matter, and a space serves for a hyphen, so an item's name finds it too.
    pub fn from_key(key: &[u8]) -> Option<Self> {
        let has_key = |item: &Self| item.key().bytes().eq(key.iter().copied().map(as_in_key));
        Self::ALL.iter().copied().find(has_key)
    }
}
