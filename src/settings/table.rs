//! A setting as a row of a table, from which both its widget and its line in the file are made.

use crate::far::{Text, overlaid};
use core::fmt;

pub struct Setting {
    /// Its name in the file, which must never change.
    pub key: &'static str,
    pub label: Text,
    pub hint: Text,
    pub range: Range,
    pub usual: u32,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Range {
    /// The value is a word's place in the list. The file has the word.
    Words(&'static [&'static str]),
    Number {
        least: u32,
        most: u32,
        /// What one press of a key adds. The file may have any number in the range.
        step: u32,
        unit: &'static str,
    },
}

/// Off is 0 and on is 1.
pub const SWITCH: Range = Range::Words(&SWITCH_WORDS);
const SWITCH_WORDS: [&str; 2] = ["Off", "On"];
const OTHER_SWITCH_WORDS: [&str; 6] = ["no", "yes", "false", "true", "0", "1"];

impl Range {
    pub const fn number(least: u32, most: u32, step: u32, unit: &'static str) -> Self {
        Self::Number {
            least,
            most,
            step,
            unit,
        }
    }

    pub(crate) const fn least(&self) -> u32 {
        match *self {
            Self::Words(_) => 0,
            Self::Number { least, .. } => least,
        }
    }

    pub(crate) const fn most(&self) -> u32 {
        match *self {
            Self::Words(words) => words.len() as u32 - 1,
            Self::Number { most, .. } => most,
        }
    }

    /// The value `steps` away. Words go round, and numbers stop at their ends.
    pub(crate) fn stepped(&self, value: u32, steps: i32) -> u32 {
        match *self {
            Self::Words(words) => (value as i32 + steps).rem_euclid(words.len() as i32) as u32,
            Self::Number {
                least, most, step, ..
            } => value
                .saturating_add_signed(steps * step as i32)
                .clamp(least, most),
        }
    }

    pub(crate) fn parse(&self, text: &[u8]) -> Option<u32> {
        match *self {
            Self::Words(words) => place_of(text, words).or_else(|| {
                let place = place_of(text, &OTHER_SWITCH_WORDS)?;
                (words == SWITCH_WORDS).then_some(place % 2)
            }),
            Self::Number {
                least, most, unit, ..
            } => {
                let digit_count = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
                let (digits, rest) = text.split_at(digit_count);
                let number = str::from_utf8(digits).ok()?.parse().ok()?;
                let unit_fits = place_of(rest.trim_ascii(), &["", unit.trim_ascii()]).is_some();
                (unit_fits && (least..=most).contains(&number)).then_some(number)
            }
        }
    }
}

/// What the file may say.
impl fmt::Display for Range {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        overlaid(|| match *self {
            Self::Words(words) => {
                for (index, word) in words.iter().enumerate() {
                    out.write_str(match index {
                        0 => "",
                        _ if index + 1 == words.len() => " or ",
                        _ => ", ",
                    })?;
                    out.write_str(word)?;
                }
                Ok(())
            }
            Self::Number { least, most, .. } => {
                write!(out, "a whole number from {least} to {most}")
            }
        })
    }
}

#[inline(never)]
fn place_of(text: &[u8], words: &[&str]) -> Option<u32> {
    let is_text = |word: &&str| text.eq_ignore_ascii_case(word.as_bytes());
    words.iter().position(is_text).map(|place| place as u32)
}
