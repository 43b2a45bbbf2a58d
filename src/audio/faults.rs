//! The sounds and tunes that could not be played. Each costs a message, and the game goes on.

use core::fmt::{self, Write};

use crate::hal::DataError;

const MOST_LISTED: usize = 4;

#[derive(Clone, Copy, Default)]
pub struct Faults {
    listed: [Option<DataError>; MOST_LISTED],
    /// How many of them have been on the screen.
    shown: u8,
    has_unlisted: bool,
}

impl Faults {
    /// A file is listed once, however often it is tried.
    #[inline(never)]
    pub fn add(&mut self, error: DataError) {
        for place in &mut self.listed {
            if place.get_or_insert(error).file == error.file {
                return;
            }
        }
        self.has_unlisted = true;
    }

    /// The first that has yet to be on the screen.
    pub fn next_to_show(&mut self) -> Option<DataError> {
        let error = (*self.listed.get(usize::from(self.shown))?)?;
        self.shown += 1;
        Some(error)
    }

    /// Writes a line for each, for the console.
    pub fn list(&self, out: &mut dyn Write) -> fmt::Result {
        for error in self.listed.iter().flatten() {
            write!(out, "Not played: {error}\r\n")?;
        }
        if self.has_unlisted {
            out.write_str("Not played: more files besides these\r\n")?;
        }
        Ok(())
    }
}
