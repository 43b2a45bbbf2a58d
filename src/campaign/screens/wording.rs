//! Words and figures that several of these screens use.

use core::fmt::{self, Write};

use crate::far::{Text, overlaid, text};
use crate::gfx::Typed;
use crate::mission::Difficulty;

pub fn name_of(difficulty: Difficulty) -> Text {
    match difficulty {
        Difficulty::Easy => text!("Easy"),
        Difficulty::Normal => text!("Normal"),
        Difficulty::Hard => text!("Hard"),
    }
}

/// For the button that steps through the difficulties.
#[inline(never)]
pub fn difficulty_label(difficulty: Difficulty) -> Typed {
    let (label, name) = (text!("Difficulty"), name_of(difficulty));
    Typed::new(format_args!("{label}: {name}"))
}

/// Milliseconds, shown as minutes and seconds. It rounds up, as the clocks in a match do.
pub struct MissionTime(pub u32);

impl fmt::Display for MissionTime {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let whole = self.0.div_ceil(1000);
        overlaid(|| write!(out, "{}:{}{}", whole / 60, whole % 60 / 10, whole % 10))
    }
}

/// Seconds, shown as hours and minutes.
pub struct PlayTime(pub u32);

impl fmt::Display for PlayTime {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        overlaid(|| {
            let all_minutes = self.0.div_ceil(60);
            if all_minutes >= 60 {
                write!(out, "{} h ", all_minutes / 60)?;
            }
            write!(out, "{} min", all_minutes % 60)
        })
    }
}

/// Formatted words that are too many for a [`Typed`] line. What does not fit is left off.
pub struct Message {
    bytes: [u8; 300],
    length: usize,
}

impl Message {
    pub const EMPTY: Self = Self {
        bytes: [0; _],
        length: 0,
    };

    #[inline(never)]
    pub fn set(&mut self, words: &dyn fmt::Display) {
        self.length = 0;
        // Writing here cannot fail.
        let _ = write!(self, "{words}");
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }
}

impl Write for Message {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for (place, byte) in self.bytes[self.length..].iter_mut().zip(text.bytes()) {
            *place = byte;
            self.length += 1;
        }
        Ok(())
    }
}
