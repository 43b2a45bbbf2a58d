//! What a run has to report when it ends: its ticks, its frames, and how the network did.

use core::fmt;

use crate::far::{divide_wide, overlaid};
use crate::hal::{Duration, Instant};
use crate::net::Reason;

#[derive(Default)]
pub struct Meter {
    pub ticks: u32,
    frames: u32,
    /// In timer counts.
    time: u64,
    worst: Duration,
    /// When a match was asked for, until its first frame of play has been shown.
    starting_since: Option<Instant>,
    pub longest_start: Duration,
    pub delays: Delays,
    /// Why the network was lost in the middle of a match.
    pub parting: Option<Reason>,
    /// The tick after which two worlds were found to differ.
    pub mismatch: Option<u32>,
    /// How the last match came out, if it was a mission and was decided.
    pub has_won: Option<bool>,
}

/// From key presses to the ticks that carried them.
#[derive(Default)]
pub struct Delays {
    count: u32,
    total_ms: u32,
    worst_ms: u32,
}

impl Meter {
    pub fn begin_start(&mut self, now: Instant) {
        self.starting_since = Some(now);
    }

    /// Only the first call after [`begin_start`](Self::begin_start) counts.
    pub fn end_start(&mut self, now: Instant) {
        if let Some(since) = self.starting_since.take() {
            self.longest_start = self.longest_start.max(now - since);
        }
    }

    pub fn count_frame(&mut self, took: Duration) {
        self.frames += 1;
        self.time += u64::from(took.0);
        self.worst = self.worst.max(took);
    }

    pub fn count_delay(&mut self, delay: Duration) {
        let (delays, millis) = (&mut self.delays, delay.millis());
        delays.count += 1;
        delays.total_ms += millis;
        delays.worst_ms = delays.worst_ms.max(millis);
    }

    pub fn has_reached(&self, ticks: Option<u32>) -> bool {
        ticks.is_some_and(|ticks| self.ticks >= ticks)
    }

    /// Rounded down.
    fn tenths_of_fps(&self) -> i32 {
        // Both sides lose the same low bits, so that the time fits 32.
        let shift = 33_u32.saturating_sub(self.time.leading_zeros());
        let scaled_frames = u64::from(self.frames) * u64::from(Duration::SECOND.0 * 10);
        divide_wide(
            (scaled_frames >> shift) as i64,
            (self.time >> shift).max(1) as i32,
        )
    }
}

impl fmt::Display for Meter {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        overlaid(|| {
            let Self { ticks, frames, .. } = self;
            let tenths = self.tenths_of_fps();
            let (fps, tenth, worst) = (tenths / 10, tenths % 10, self.worst.millis());
            write!(
                out,
                "ticks={ticks} frames={frames} fps={fps}.{tenth} worst_ms={worst}"
            )
        })
    }
}

/// Nothing, unless a key was pressed in a network match.
impl fmt::Display for Delays {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.total_ms.checked_div(self.count) {
            Some(mean) => write!(out, " delay_ms={mean} worst_delay_ms={}", self.worst_ms),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::*;

    #[test]
    fn a_start_ends_with_its_first_frame_and_the_longest_is_kept() {
        let mut meter = Meter::default();
        for (begin, first_frame) in [(100, 900), (5000, 5300)] {
            meter.begin_start(Instant(begin));
            meter.end_start(Instant(first_frame));
            meter.end_start(Instant(first_frame + 2000));
        }
        assert_eq!(meter.longest_start, Duration(800));
    }

    #[test]
    fn the_rate_holds_for_no_frames_and_for_hours_of_them() {
        let mut meter = Meter::default();
        assert_eq!(meter.to_string(), "ticks=0 frames=0 fps=0.0 worst_ms=0");
        for _ in 0..400_000 {
            meter.count_frame(Duration::TICK);
        }
        assert_eq!(
            meter.to_string(),
            "ticks=0 frames=400000 fps=36.4 worst_ms=28"
        );
    }
}
