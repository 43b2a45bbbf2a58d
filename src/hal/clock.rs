//! Time, in counts of the PC's timer chip.

use core::ops::{Add, Sub};

/// A span of up to an hour, at 1,193,182 counts a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Duration(pub u32);

impl Duration {
    /// From one retrace to the next, at VGA's 70.09 Hz.
    pub const REFRESH: Self = Self(17_025);
    pub const SECOND: Self = Self(1_193_182);
    /// The period of the timer interrupt: 145.65 a second.
    pub const INTERRUPT: Self = Self(8192);
    /// One step of a world: 36.4 a second.
    pub const TICK: Self = Self(4 * Self::INTERRUPT.0);

    pub const fn from_millis(millis: u32) -> Self {
        Self(millis * (Self::SECOND.0 / 1000))
    }

    /// Rounded up.
    pub const fn millis(self) -> u32 {
        self.0.div_ceil(Self::SECOND.0 / 1000)
    }
}

/// A reading of the clock. It wraps every hour, so only differences mean anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Instant(pub u32);

impl Sub for Instant {
    type Output = Duration;

    fn sub(self, earlier: Self) -> Duration {
        Duration(self.0.wrapping_sub(earlier.0))
    }
}

impl Add<Duration> for Instant {
    type Output = Self;

    fn add(self, later_by: Duration) -> Self {
        Self(self.0.wrapping_add(later_by.0))
    }
}

pub trait Clock {
    /// Never runs backward, and resolves well under a millisecond. Runs only while the game
    /// holds the machine.
    fn now(&mut self) -> Instant;

    /// A number that differs from one run to the next, from the date and the time of day.
    fn seed(&mut self) -> u32;
}
