//! A request for a sound.

use super::Effect;

/// An effect, and how to play it. `Cue::new(BLAST).pitch(50).priority(200)` can be a constant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Cue {
    pub(super) effect: Effect,
    pub(super) volume: u8,
    pub(super) pan: i8,
    pub(super) priority: u8,
    pub(super) pitch_percent: u16,
    pub(super) delay_millis: u16,
}

impl Cue {
    /// As it was recorded, in the middle, at once, and with a middling priority.
    pub const fn new(effect: Effect) -> Self {
        Self {
            effect,
            volume: u8::MAX,
            pan: 0,
            priority: 128,
            pitch_percent: 100,
            delay_millis: 0,
        }
    }

    /// Scales the volume by `share` out of 255, so that a distance can come on top of a level.
    pub const fn volume(mut self, share: u8) -> Self {
        self.volume = ((self.volume as u32 * (share as u32 + 1)) >> 8) as u8;
        self
    }

    /// Scales the pitch: 200 is an octave up and half as long. It plays within 10 to 500.
    pub const fn pitch(mut self, percent: u16) -> Self {
        self.pitch_percent = (self.pitch_percent as u32 * percent as u32 / 100) as u16;
        self
    }

    /// From -127, the left, to 127.
    pub const fn pan(mut self, pan: i8) -> Self {
        self.pan = pan;
        self
    }

    /// When every voice is busy, a cue takes the place of the lowest that is no higher.
    pub const fn priority(mut self, priority: u8) -> Self {
        self.priority = priority;
        self
    }

    /// Up to five seconds, to the nearest 23 ms. The cue holds a voice while it waits.
    pub const fn after(mut self, millis: u16) -> Self {
        self.delay_millis = millis;
        self
    }

    pub(super) fn playable_percent(&self) -> u16 {
        self.pitch_percent.clamp(10, 500)
    }
}
