//! The versions of `FRONTS.CFG`, and how an older file is upgraded.
//!
//! Version 1 wrote every default down as if the player had chosen it. Version 2 writes the word
//! `default`. All five games share the file's one version number, so whichever runs first upgrades
//! the lines of all of them.

use super::text::{FILE, FileText, Line, split_comment};
use super::{KeyPair, Range, key_list};
use crate::far::{Text, text};
use crate::hal::{DataError, DataFault, Key};

pub const VERSION_KEY: &[u8] = b"version";
pub const CURRENT_VERSION_LINE: &[u8] = b"version = 2";

/// The default keys of version 1 that have since changed.
const OLD_DEFAULT_KEYS: [(&str, KeyPair); 3] = [
    ("racer.key.accelerate", [Some(Key::UP), Some(Key::CTRL)]),
    ("racer.key.nitro", [Some(Key::SPACE), Some(Key::ALT)]),
    ("space.key.laser", [Some(Key::SPACE), Some(Key::ALT)]),
];

/// What version 1 wrote after timing the PC. When a player changed the detail, the spaces after
/// the word were kept, so the comment moved by a column and the line matches neither of these.
const TIMED_DETAIL_LINES: [Text; 2] = [
    text!("detail = Low                   ; High or Low"),
    text!("detail = High                  ; High or Low"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    /// The file has no version line, and is read as version 1.
    Unstated,
    First,
    Current,
    Newer,
    Unreadable,
}

impl Version {
    #[inline(never)]
    pub fn of(text: &FileText) -> Self {
        let mut line = Line::new();
        while text.advance(&mut line) {
            if let Ok(Some(found)) = line.assignment()
                && found.key.eq_ignore_ascii_case(VERSION_KEY)
            {
                let any_number = Range::number(1, u32::MAX, 1, "");
                return match any_number.parse(split_comment(found.rest).0) {
                    Some(1) => Self::First,
                    Some(2) => Self::Current,
                    Some(_) => Self::Newer,
                    None => Self::Unreadable,
                };
            }
        }
        Self::Unstated
    }

    pub fn is_older(self) -> bool {
        matches!(self, Self::Unstated | Self::First)
    }

    /// Fails for a file that must be left alone, since a save might spoil what it means.
    pub fn check_writable(self) -> Result<(), DataError> {
        let cause = match self {
            Self::Newer => text!("a newer release wrote it, so it is left alone"),
            Self::Unreadable => text!("its version is not 1 or 2, so it is left alone"),
            _ => return Ok(()),
        };
        Err(DataError {
            file: FILE,
            fault: DataFault::Content(cause),
        })
    }

    /// If `line` only records a default that has since changed, returns the comment to keep with it.
    #[inline(never)]
    pub fn old_default(self, line: &Line) -> Option<&[u8]> {
        if !self.is_older() || line.is_too_long() {
            return None;
        }
        let is_the_line = |timed: &Text| {
            line.as_ascii()
                .eq_ignore_ascii_case(timed.read(&mut [0; 64]))
        };
        if TIMED_DETAIL_LINES.iter().any(is_the_line) {
            // Its comment lists the values of version 1.
            return Some(b"");
        }
        let found = line.assignment().ok()??;
        let has_the_key = |old: &&(&str, _)| found.key.eq_ignore_ascii_case(old.0.as_bytes());
        let (_, old_keys) = OLD_DEFAULT_KEYS.iter().find(has_the_key)?;
        let (keys, comment) = key_list::parse(found.rest).ok()?;
        (keys == *old_keys).then_some(comment)
    }
}
