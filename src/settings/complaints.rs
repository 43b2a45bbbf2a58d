//! What can be wrong with `FRONTS.CFG`, in the words that the player sees.

use core::fmt;

use super::text::FILE;
use super::{Action, Range};
use crate::far::{overlaid, text};
use crate::hal::DataError;

/// What is wrong with a line.
#[derive(Clone, Copy)]
pub enum LineFault {
    NoEqualsSign,
    BadKey,
    TooLong,
    OutOfRange(&'static Range),
    NameTooLong,
    NameNotDrawable,
    UnknownKeyName,
    ReservedKey,
    KeyList,
    StickInputs,
    Calibration,
    /// An earlier line gives one of this line's keys to that action.
    SharesKeyWith(&'static Action),
    /// This line takes the only key that the action had by default.
    TakesKeyOf(&'static Action),
}

impl fmt::Display for LineFault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        overlaid(|| {
            let (text, action) = match self {
                Self::OutOfRange(range) => return write!(out, "the value must be {range}"),
                Self::NoEqualsSign => (text!("it should read key = value"), ""),
                Self::BadKey => (text!("no setting has such a name"), ""),
                Self::TooLong => (text!("it is over 200 characters long"), ""),
                Self::NameTooLong => (
                    text!("a name has up to 10 characters; quote it before a comment"),
                    "",
                ),
                Self::NameNotDrawable => (
                    text!("the name has a letter that is not Latin, or not UTF-8"),
                    "",
                ),
                Self::UnknownKeyName => (
                    text!("it needs key names, such as Space, PgUp, Comma or none"),
                    "",
                ),
                Self::ReservedKey => (text!("Esc, F1, F2 and F9 cannot be bound"), ""),
                Self::KeyList => (
                    text!("it needs one key, or two with a comma between them"),
                    "",
                ),
                Self::StickInputs => (
                    text!("it needs one or two inputs, such as B1, Up, B4+Up or none"),
                    "",
                ),
                Self::Calibration => (
                    text!("it needs three rising numbers, as Calibrate writes them"),
                    "",
                ),
                Self::SharesKeyWith(action) => (text!("that key is also bound to "), action.label),
                Self::TakesKeyOf(action) => (text!("that leaves no key for "), action.label),
            };
            write!(out, "{text}{action}")
        })
    }
}

/// What was wrong with the file.
#[derive(Default)]
pub struct Complaints {
    /// Why nothing can be saved in it.
    pub(super) whole_file: Option<DataError>,
    /// The first few bad lines, by number.
    lines: [Option<(u16, LineFault)>; 5],
    bad_lines: usize,
}

impl Complaints {
    pub fn is_empty(&self) -> bool {
        self.whole_file.is_none() && self.bad_lines == 0
    }

    /// Hands over each as a line of text.
    pub fn list(&self, say: &mut dyn FnMut(fmt::Arguments)) {
        if let Some(error) = self.whole_file {
            say(format_args!("{error}"));
        }
        for &(number, fault) in self.lines.iter().flatten() {
            say(format_args!("{FILE} line {}: {fault}", u32::from(number)));
        }
        let more = self.bad_lines.saturating_sub(self.lines.len()) as u32;
        if more > 0 {
            say(format_args!("{FILE}: and {more} more after that"));
        }
    }

    #[inline(never)]
    pub(super) fn add(&mut self, number: u16, fault: LineFault) {
        if let Some(slot) = self.lines.get_mut(self.bad_lines) {
            *slot = Some((number, fault));
        }
        self.bad_lines += 1;
    }
}
