//! Notices when a slow PC is falling behind, so that LOW can leave out what is only decoration.

/// A frame that comes this many ticks after the last has taken 55 ms at least.
const SLOW_FRAME_TICKS: u8 = 3;
/// Without this, the decoration would come and go from one frame to the next.
const HURRIED_TICKS: u8 = 30;

#[derive(Default)]
pub struct Haste {
    ticks_since_frame: u8,
    hurried_ticks_left: u8,
}

impl Haste {
    pub fn count_tick(&mut self) {
        self.ticks_since_frame = self.ticks_since_frame.saturating_add(1);
        self.hurried_ticks_left = self.hurried_ticks_left.saturating_sub(1);
    }

    /// Returns whether the frame has to hurry.
    pub fn begin_frame(&mut self) -> bool {
        if core::mem::take(&mut self.ticks_since_frame) >= SLOW_FRAME_TICKS {
            self.hurried_ticks_left = HURRIED_TICKS;
        }
        self.hurried_ticks_left > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_slow_frame_hurries_those_of_the_next_moments() {
        let mut haste = Haste::default();
        let mut frame_after = |ticks: u8| {
            (0..ticks).for_each(|_| haste.count_tick());
            haste.begin_frame()
        };
        assert!(!frame_after(2) && frame_after(3));
        assert_eq!((0..100).filter(|_| frame_after(1)).count(), 29);
    }
}
