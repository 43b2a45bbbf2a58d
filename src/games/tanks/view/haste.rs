//! Notices when a slow PC is falling behind, so that LOW can leave out what is only decoration.

use crate::engine::Frame;
use crate::gfx::terrain::Leeway;
use crate::settings::Detail;

/// A frame that comes this many ticks after the last has taken 55 ms at least.
const SLOW_FRAME_TICKS: u8 = 3;
/// Without this, the decoration would come and go from one frame to the next.
const HURRIED_TICKS: u8 = 30;

/// So many frames in a row may be late, so that what they put off is done even on the slowest PC.
const MOST_LATE_FRAMES: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Easy,
    /// A recent frame was slow.
    Hurried,
    /// This frame's ticks have already taken much of its time.
    Late,
}

#[derive(Default)]
pub struct Haste {
    ticks_since_frame: u8,
    hurried_ticks_left: u8,
    late_frames: u8,
}

impl Haste {
    pub fn count_tick(&mut self) {
        self.ticks_since_frame = self.ticks_since_frame.saturating_add(1);
        self.hurried_ticks_left = self.hurried_ticks_left.saturating_sub(1);
    }

    pub fn begin_frame(&mut self, is_late: bool) -> Pace {
        if core::mem::take(&mut self.ticks_since_frame) >= SLOW_FRAME_TICKS {
            self.hurried_ticks_left = HURRIED_TICKS;
        }
        if is_late && self.late_frames < MOST_LATE_FRAMES {
            self.late_frames += 1;
            self.hurried_ticks_left = HURRIED_TICKS;
            return Pace::Late;
        }
        self.late_frames = 0;
        match self.hurried_ticks_left {
            0 => Pace::Easy,
            _ => Pace::Hurried,
        }
    }
}

impl Pace {
    /// What the landscape may leave for a later frame.
    pub fn leeway(self, frame: &Frame) -> Leeway {
        let (columns_a_frame, lag_quarters) = match (frame.detail, self) {
            _ if !frame.is_real_time => return Leeway::NONE,
            (Detail::High, _) => (40, 6),
            (Detail::Low, Self::Easy) => (96, 12),
            (Detail::Low, Self::Hurried) => (48, 24),
            (Detail::Low, Self::Late) => (16, 32),
        };
        Leeway {
            columns_a_frame,
            lag_quarters,
            is_hurried: self != Self::Easy,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frame_after(haste: &mut Haste, ticks: u8, is_late: bool) -> Pace {
        (0..ticks).for_each(|_| haste.count_tick());
        haste.begin_frame(is_late)
    }

    #[test]
    fn one_slow_frame_hurries_those_of_the_next_moments() {
        let haste = &mut Haste::default();
        assert_eq!(frame_after(haste, 2, false), Pace::Easy);
        assert_eq!(frame_after(haste, 3, false), Pace::Hurried);
        let hurried = (0..100).filter(|_| frame_after(haste, 1, false) == Pace::Hurried);
        assert_eq!(hurried.count(), 29);
    }

    #[test]
    fn what_late_frames_put_off_gets_its_turn_however_slow_the_pc() {
        let haste = &mut Haste::default();
        let late = (0..100).take_while(|_| frame_after(haste, 2, true) == Pace::Late);
        assert_eq!(late.count(), MOST_LATE_FRAMES.into());
    }
}
