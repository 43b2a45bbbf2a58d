//! Auto detail: the level follows the frame rate.
//!
//! Low is anything from no quicker to twice as quick as High, depending on the game, so the rate at
//! Low cannot tell whether High would do. It has to be tried. Every failure makes the next try need
//! a higher rate, kept up for longer, so the level settles instead of flickering.

use crate::hal::Duration;
use crate::settings::Detail;

/// High is given up below this many frames a second.
const LEAST_RATE_AT_HIGH: u32 = 22;
/// One slow second, as when a big shell bursts, is not enough.
const SLOW_SECONDS: u32 = 2;

/// What Low has to reach before High is tried for the first time.
const FIRST_RATE_TO_RISE: u32 = 30;
/// The demand stops here, within reach of a 70 Hz screen.
const HIGHEST_RATE_TO_RISE: u32 = 60;
const FIRST_SECONDS_TO_RISE: u32 = 3;
const MOST_SECONDS_TO_RISE: u32 = 96;

/// A longer frame was waiting for the disk, and counts as no more than this.
const LONGEST_FRAME: Duration = Duration::from_millis(200);

pub struct AutoDetail {
    level: Detail,
    /// The frames since the rate was last worked out, and their time.
    frames: u32,
    time: Duration,
    /// For how many seconds in a row the rate has called for the other level.
    seconds_in_a_row: u32,
    rate_to_rise: u32,
    seconds_to_rise: u32,
}

impl AutoDetail {
    pub fn starting_at(level: Detail) -> Self {
        Self {
            level,
            frames: 0,
            time: Duration(0),
            seconds_in_a_row: 0,
            rate_to_rise: FIRST_RATE_TO_RISE,
            seconds_to_rise: FIRST_SECONDS_TO_RISE,
        }
    }

    pub fn level(&self) -> Detail {
        self.level
    }

    /// Call it for each frame of action that was drawn at [`level`](Self::level).
    pub fn count_frame(&mut self, took: Duration) {
        self.frames += 1;
        self.time.0 += took.min(LONGEST_FRAME).0;
        if self.time >= Duration::SECOND {
            self.judge_second(self.frames * Duration::SECOND.0 / self.time.0);
            (self.frames, self.time) = (0, Duration(0));
        }
    }

    fn judge_second(&mut self, rate: u32) {
        let (calls_for_change, seconds_needed) = match self.level {
            Detail::High => (rate < LEAST_RATE_AT_HIGH, SLOW_SECONDS),
            Detail::Low => (rate >= self.rate_to_rise, self.seconds_to_rise),
        };
        self.seconds_in_a_row = if calls_for_change {
            self.seconds_in_a_row + 1
        } else {
            0
        };
        if self.seconds_in_a_row < seconds_needed {
            return;
        }
        self.seconds_in_a_row = 0;
        if self.level == Detail::Low {
            self.level = Detail::High;
            // Should High fail, this rate will have proved too low.
            self.rate_to_rise = rate;
        } else {
            self.level = Detail::Low;
            self.rate_to_rise = (self.rate_to_rise * 4 / 3).min(HIGHEST_RATE_TO_RISE);
            self.seconds_to_rise = (self.seconds_to_rise * 2).min(MOST_SECONDS_TO_RISE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Random;

    /// Plays on a PC whose frames take `millis` at each level, and returns how often the level changed.
    fn play(auto: &mut AutoDetail, seconds: u32, mut millis: impl FnMut(Detail) -> u32) -> u32 {
        let (mut changes, mut played) = (0, 0);
        while played < seconds * 1000 {
            let level = auto.level();
            let took = millis(level).max(14);
            auto.count_frame(Duration::from_millis(took));
            changes += u32::from(auto.level() != level);
            played += took;
        }
        changes
    }

    fn steady(low: u32, high: u32) -> impl Fn(Detail) -> u32 {
        move |level| if level == Detail::Low { low } else { high }
    }

    #[test]
    fn it_follows_a_pc_that_is_slowed_down_and_speeded_up() {
        let mut auto = AutoDetail::starting_at(Detail::High);
        assert_eq!(play(&mut auto, 3, steady(62, 97)), 1);
        assert_eq!(play(&mut auto, 60, steady(62, 97)), 0);
        assert_eq!(play(&mut auto, 8, steady(15, 20)), 1);
        assert_eq!(auto.level(), Detail::High);
    }

    #[test]
    fn a_game_that_is_as_quick_at_high_gets_high_on_a_slow_pc() {
        let mut auto = AutoDetail::starting_at(Detail::Low);
        assert_eq!(play(&mut auto, 60, steady(21, 21)), 1);
        assert_eq!(auto.level(), Detail::High);
    }

    #[test]
    fn a_slow_second_or_a_wait_for_the_disk_changes_nothing() {
        let mut auto = AutoDetail::starting_at(Detail::High);
        for _ in 0..20 {
            assert_eq!(play(&mut auto, 1, steady(60, 90)), 0);
            assert_eq!(play(&mut auto, 3, steady(20, 30)), 0);
            auto.count_frame(Duration::from_millis(5000));
            assert_eq!(play(&mut auto, 3, steady(20, 30)), 0);
        }
    }

    #[test]
    fn at_every_speed_the_level_settles_in_a_long_match() {
        let mut random = Random::new(1);
        for high in 14..120 {
            for percent_at_low in [50, 65, 85, 100] {
                let cost = steady(high * percent_at_low / 100, high);
                let uneven = |level| cost(level) * (70 + random.below(61)) / 100;
                let mut auto = AutoDetail::starting_at(Detail::Low);
                let changes = play(&mut auto, 600, uneven);
                assert!(changes <= 4, "{changes} at {high} ms and {percent_at_low}%");
                match high {
                    ..=30 => assert_eq!(auto.level(), Detail::High),
                    50.. => assert_eq!(auto.level(), Detail::Low),
                    _ => {}
                }
            }
        }
    }
}
