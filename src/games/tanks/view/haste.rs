//! Notices when a slow PC is falling behind, so that LOW can leave out what is only decoration.

use super::console::is_news;
use crate::engine::Frame;
use crate::games::tanks::sim::Event;
use crate::gfx::terrain::Leeway;
use crate::settings::Detail;

/// A frame that comes this many ticks after the last has taken 55 ms at least.
const SLOW_FRAME_TICKS: u8 = 3;
/// Without this, the decoration would come and go from one frame to the next.
const HURRIED_TICKS: u8 = 30;

/// What a tick costs is counted in quiet ticks. Digging adds one, and news adds this many.
const NEWS_COST: u8 = 2;
/// A frame is late once its ticks have cost this much. No single tick does, so no frame is late on
/// a PC that keeps up.
const LATE_COST: u8 = 5;
/// So many frames in a row may be late, so that what they put off is done even on the slowest PC.
const MOST_LATE_FRAMES: u8 = 15;

/// How far the distant ground may lag behind a creeping camera, in quarters of a pixel: on HIGH,
/// on LOW, whose pixels are twice as wide, and in a hurry.
const LAG_QUARTERS: [u8; 3] = [6, 12, 24];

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
    cost_since_frame: u8,
    hurried_ticks_left: u8,
    late_frames: u8,
}

impl Haste {
    pub fn count_tick(&mut self, events: &[Event]) {
        let (mut digging, mut news) = (0, 0);
        for event in events {
            if is_news(event) {
                news = NEWS_COST;
            } else {
                digging = 1;
            }
        }
        self.cost_since_frame = self.cost_since_frame.saturating_add(1 + digging + news);
        self.ticks_since_frame = self.ticks_since_frame.saturating_add(1);
        self.hurried_ticks_left = self.hurried_ticks_left.saturating_sub(1);
    }

    pub fn begin_frame(&mut self) -> Pace {
        let is_late = core::mem::take(&mut self.cost_since_frame) >= LATE_COST;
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

/// What the landscape may leave for a later frame.
pub fn leeway(frame: &Frame, is_hurried: bool) -> Leeway {
    if !frame.is_real_time {
        return Leeway::default();
    }
    let is_low_detail = frame.detail == Detail::Low;
    Leeway {
        // On a quick PC, another frame comes before the next tick changes the ground again.
        spreads_changes: is_hurried || !is_low_detail,
        lag_quarters: LAG_QUARTERS[usize::from(is_low_detail) + usize::from(is_hurried)],
        is_hurried,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tanks::sim::Patch;

    fn frame_after(haste: &mut Haste, ticks: u8, events: &[Event]) -> Pace {
        (0..ticks).for_each(|_| haste.count_tick(events));
        haste.begin_frame()
    }

    #[test]
    fn one_slow_frame_hurries_those_of_the_next_moments() {
        let haste = &mut Haste::default();
        assert_eq!(frame_after(haste, 2, &[]), Pace::Easy);
        assert_eq!(frame_after(haste, 3, &[]), Pace::Hurried);
        let hurried = (0..100).filter(|_| frame_after(haste, 1, &[]) == Pace::Hurried);
        assert_eq!(hurried.count(), 29);
    }

    #[test]
    fn busy_ticks_make_a_frame_late_but_not_one_tick_and_not_for_ever() {
        let busy = [Event::GroundChanged(Patch::default()), Event::BattleBegan];
        let haste = &mut Haste::default();
        assert_eq!(frame_after(haste, 1, &busy), Pace::Easy);
        let late = (0..100).take_while(|_| frame_after(haste, 2, &busy) == Pace::Late);
        assert_eq!(late.count(), MOST_LATE_FRAMES.into());
    }
}
