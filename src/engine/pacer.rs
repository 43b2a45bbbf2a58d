//! Keeps game time to the clock, whatever the frame rate.

use crate::gfx::Retrace;
use crate::hal::{Duration, Instant};
use crate::math::Fixed;

/// After a longer hold-up, such as a floppy's, the game resumes and does not race to catch up.
pub const MOST_TICKS_A_FRAME: u32 = 12;
const REFRESH: Duration = Duration::REFRESH;
/// A retrace that is nearer than this may have passed before the wait for it begins.
const TOO_NEAR: Duration = Duration::from_millis(1);
/// How much longer than [`REFRESH`] a frame may become by waiting.
const SLACK: Duration = Duration::from_millis(2);

/// Ticks that have taken this long leave the rest of their frame's to the next frame.
const SLOW_TICKS: Duration = Duration::from_millis(15);
/// But no more than these, so that the game keeps its speed on any PC.
const MOST_TICKS_PUT_OFF: u32 = 12;

pub struct Pacer {
    last_tick: Instant,
    ticks_put_off: u32,
    /// On a network, inputs keep to this PC's clock and the world to the relay's.
    last_input: Instant,
    last_frame: Instant,
    /// When the last frame was ready to be copied to the card.
    last_ready: Instant,
    /// By how much the last frame missed the screen's rate.
    overrun: Duration,
    /// A running mean over about two seconds.
    usual_frame: Duration,
}

impl Pacer {
    pub fn new(now: Instant) -> Self {
        Self {
            last_tick: now,
            ticks_put_off: 0,
            last_input: now,
            last_frame: now,
            last_ready: now,
            overrun: Duration(0),
            usual_frame: REFRESH,
        }
    }

    /// How many ticks have fallen due since the last call, with any that were put off.
    pub fn take_ticks(&mut self, now: Instant) -> u32 {
        take_due(&mut self.last_tick, now) + core::mem::take(&mut self.ticks_put_off)
    }

    /// Whether the ticks that are `left` of those just taken have been put off, because the ones
    /// before them were slow. A blast makes both its tick and the next drawing slow, and this
    /// keeps the two from adding up in one long frame.
    pub fn puts_off(&mut self, left: u32, ticks_took: Duration) -> bool {
        let is_put_off = left <= MOST_TICKS_PUT_OFF && ticks_took > SLOW_TICKS;
        if is_put_off {
            self.ticks_put_off = left;
        }
        is_put_off
    }

    /// Whether a frame that has spent this long before drawing anything is unusually late, for this
    /// PC.
    pub fn is_late(&self, ticks_took: Duration) -> bool {
        ticks_took > REFRESH && 3 * ticks_took.0 > self.usual_frame.0
    }

    /// The same as [`take_ticks`](Self::take_ticks), for making inputs on a network.
    pub fn take_input_ticks(&mut self, now: Instant) -> u32 {
        take_due(&mut self.last_input, now)
    }

    /// Notes that `ticks` have arrived. They count as evenly spaced for as long as that is nearly
    /// true, so that jitter does not show in the motion.
    pub fn follow_relay(&mut self, ticks: u32, now: Instant) {
        if ticks > 0 {
            let since = (now - self.last_tick)
                .0
                .saturating_sub(ticks * Duration::TICK.0);
            self.last_tick = Instant(now.0.wrapping_sub(since.min(Duration::TICK.0 / 2)));
        }
    }

    /// How much of the way to the next tick has passed.
    pub fn between(&self, now: Instant) -> Fixed {
        if self.ticks_put_off > 0 {
            return Fixed::ONE;
        }
        let passed = (now - self.last_tick).min(Duration::TICK);
        Fixed::from_bits(passed.0 as i32 * (Fixed::ONE.to_bits() / Duration::TICK.0 as i32))
    }

    /// Whether the frame that is ready `now` should wait for the next retrace. It does if that
    /// keeps the screen's own rate; a slow frame would lose up to half of its rate by waiting.
    /// Frames with a tick and frames without take turns, so a quick one first makes up for the last.
    /// `last_retrace` is the last one that was waited for.
    pub fn retrace(&mut self, now: Instant, last_retrace: Instant) -> Retrace {
        // A frame counts from the start of the copy before it, which is slow on an ISA card.
        let so_far = (now - self.last_ready).min(now - last_retrace);
        self.last_ready = now;
        let to_retrace = REFRESH.0 - (now - last_retrace).0 % REFRESH.0;
        let is_too_near = to_retrace <= TOO_NEAR.0;
        let wait = if is_too_near { REFRESH.0 } else { to_retrace };
        let wait_millis = Duration(wait).millis() as u8;
        if !is_too_near && self.overrun.0 + so_far.0 + to_retrace <= REFRESH.0 + SLACK.0 {
            Retrace::Always
        } else if (now - self.last_frame).0 > 7 * self.usual_frame.0 / 4 {
            Retrace::Reluctantly { wait_millis }
        } else {
            Retrace::ForPalette { wait_millis }
        }
    }

    /// Returns how long the frame took.
    pub fn end_frame(&mut self, now: Instant) -> Duration {
        let took = now - core::mem::replace(&mut self.last_frame, now);
        self.overrun = Duration(took.0.saturating_sub(REFRESH.0 + SLACK.0 / 2));
        let counted = took.min(Duration::SECOND).0;
        self.usual_frame.0 = self.usual_frame.0 - self.usual_frame.0 / 64 + counted / 64;
        took
    }
}

#[inline(never)]
fn take_due(last: &mut Instant, now: Instant) -> u32 {
    let due = (now - *last).0 / Duration::TICK.0;
    *last = *last + Duration(due * Duration::TICK.0);
    due.min(MOST_TICKS_A_FRAME)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The frames shown in ten seconds, and how many of them waited for a retrace.
    fn frames_with(work_millis: &[u32], copy_millis: u32) -> (u32, u32) {
        let (mut now, mut last_retrace) = (Instant(5000), Instant(0));
        let mut pacer = Pacer::new(now);
        let (mut frames, mut waits) = (0, 0);
        for &work in work_millis.iter().cycle() {
            now = now + Duration::from_millis(work);
            if pacer.retrace(now, last_retrace) == Retrace::Always {
                now = Instant(now.0.next_multiple_of(REFRESH.0));
                last_retrace = now;
                waits += 1;
            }
            now = now + Duration::from_millis(copy_millis);
            frames += 1;
            if now.0 > 10 * Duration::SECOND.0 {
                break;
            }
        }
        (frames, waits)
    }

    #[test]
    fn quick_frames_keep_to_the_retrace() {
        let (frames, waits) = frames_with(&[4, 9], 2);
        assert!((700..=702).contains(&frames) && waits + 2 >= frames);
    }

    #[test]
    fn a_slow_card_does_not_halve_the_rate() {
        assert!(frames_with(&[4], 12).0 >= 620);
    }

    #[test]
    fn a_quick_frame_after_a_slow_one_loses_no_time() {
        assert!((680..=705).contains(&frames_with(&[16, 8], 1).0));
    }

    #[test]
    fn only_a_frame_that_is_slow_for_its_pc_puts_off_a_flash() {
        let choice = |usual_millis, millis| {
            let (mut now, mut pacer) = (Instant(0), Pacer::new(Instant(0)));
            for _ in 0..300 {
                now = now + Duration::from_millis(usual_millis);
                pacer.end_frame(now);
            }
            pacer.retrace(now + Duration::from_millis(millis), Instant(0))
        };
        assert!(matches!(choice(15, 35), Retrace::Reluctantly { .. }));
        assert!(matches!(choice(30, 35), Retrace::ForPalette { .. }));
        assert!(matches!(choice(30, 60), Retrace::Reluctantly { .. }));
    }

    #[test]
    fn a_slow_frame_is_told_how_long_it_would_wait() {
        let choice = |millis| {
            let now = Instant(0) + Duration::from_millis(millis);
            Pacer::new(Instant(0)).retrace(now, Instant(0))
        };
        assert_eq!(choice(20), Retrace::ForPalette { wait_millis: 9 });
        assert_eq!(choice(26), Retrace::Reluctantly { wait_millis: 3 });
        // That retrace would be missed.
        assert_eq!(choice(28), Retrace::Reluctantly { wait_millis: 15 });
    }

    #[test]
    fn ticks_that_are_put_off_come_with_the_next_frame() {
        let ticks = |count: u32| Instant(count * Duration::TICK.0);
        let (quick, slow) = (Duration::from_millis(5), Duration::from_millis(30));
        let mut pacer = Pacer::new(ticks(0));
        assert_eq!(pacer.take_ticks(ticks(12)), 12);
        assert!(!pacer.puts_off(11, quick) && pacer.puts_off(10, slow));
        assert_eq!(pacer.between(ticks(12)), Fixed::ONE);
        assert_eq!(pacer.take_ticks(ticks(17)), 15);
        assert!(!pacer.puts_off(13, slow));
        assert_eq!(pacer.take_ticks(ticks(18)), 1);
    }

    #[test]
    fn any_frame_rate_gives_the_same_ticks_across_the_clocks_wrap() {
        for frame in [5_000, 17_000, 50_000, 200_000] {
            let start = Instant(u32::MAX - 1_000_000);
            let mut pacer = Pacer::new(start);
            let times = (frame..=3_400_000).step_by(frame as usize).map(Duration);
            let ticks: u32 = times.map(|time| pacer.take_ticks(start + time)).sum();
            assert_eq!(ticks, 3_400_000 / Duration::TICK.0);
        }
    }
}
