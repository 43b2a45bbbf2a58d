//! From a MIDI file's ticks to timer interrupts, with no error that adds up.

use crate::far::text;
use crate::hal::DataFault;

const MICROS_A_SECOND: u32 = 1_000_000;
const LONGEST_MICROS: u32 = 60 * 60 * MICROS_A_SECOND;

/// This many timer interrupts take a whole number of microseconds, to 1 part in 50 million.
const SPAN_INTERRUPTS: u32 = 40;
const SPAN_MICROS: u32 = 274_627;

#[derive(Default)]
pub struct TempoClock {
    ticks_a_beat: u32,
    first_micros_a_beat: u32,
    micros_a_beat: u32,
    /// The file counts in film frames, so a "beat" is a second whatever the tempo.
    is_fixed: bool,
    micros: u32,
    /// Of a microsecond, in parts of `ticks_a_beat`.
    fraction: u32,
}

impl TempoClock {
    /// `division` is the last field of the file's header.
    pub fn new(division: u16) -> Result<Self, DataFault> {
        let [high, low] = division.to_be_bytes();
        let is_fixed = high >= 0x80;
        let (ticks_a_beat, micros_a_beat) = match high.wrapping_neg() {
            _ if !is_fixed => (division.into(), MICROS_A_SECOND / 2),
            // Stands for 29.97 frames a second.
            29 => (30 * u32::from(low), 1_001_000),
            frames => (u32::from(frames) * u32::from(low), MICROS_A_SECOND),
        };
        if ticks_a_beat == 0 {
            return Err(DataFault::Content(text!("it gives no unit of time")));
        }
        Ok(Self {
            ticks_a_beat,
            first_micros_a_beat: micros_a_beat,
            micros_a_beat,
            is_fixed,
            micros: 0,
            fraction: 0,
        })
    }

    pub fn rewind(&mut self) {
        (self.micros_a_beat, self.micros, self.fraction) = (self.first_micros_a_beat, 0, 0);
    }

    /// The tempo has 24 bits.
    pub fn set_tempo(&mut self, micros_a_beat: u32) {
        if !self.is_fixed {
            self.micros_a_beat = micros_a_beat;
        }
    }

    /// The nearest of an XMI file's 120 ticks a second.
    pub fn xmi_tick(&self) -> u32 {
        const MICROS_IN_THREE_TICKS: u32 = 25_000;

        let (spans, rest) = (
            self.micros / MICROS_IN_THREE_TICKS,
            self.micros % MICROS_IN_THREE_TICKS,
        );
        3 * spans + (3 * rest + MICROS_IN_THREE_TICKS / 2) / MICROS_IN_THREE_TICKS
    }

    /// Moves on, and returns the nearest interrupt, or `None` past the first hour.
    #[inline(never)]
    pub fn advance(&mut self, ticks: u32) -> Option<u32> {
        // Whole beats and the rest are taken apart, so that every product fits 32 bits.
        let (beats, rest) = (ticks / self.ticks_a_beat, ticks % self.ticks_a_beat);
        let parts = rest * (self.micros_a_beat % self.ticks_a_beat) + self.fraction;
        self.fraction = parts % self.ticks_a_beat;
        self.micros += rest * (self.micros_a_beat / self.ticks_a_beat) + parts / self.ticks_a_beat;
        self.micros = (self.micros).saturating_add(beats.saturating_mul(self.micros_a_beat));
        if self.micros > LONGEST_MICROS {
            return None;
        }
        let (spans, rest) = (self.micros / SPAN_MICROS, self.micros % SPAN_MICROS);
        Some(spans * SPAN_INTERRUPTS + (rest * SPAN_INTERRUPTS + SPAN_MICROS / 2) / SPAN_MICROS)
    }
}
