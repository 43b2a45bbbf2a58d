//! Auto detail: the level follows the frame rate.
//!
//! Frames are judged one by one, because an average would hide a view that is quick while it stands
//! still and jerky whenever it turns.
//!
//! Low is anything from no quicker to twice as quick as High, depending on the game, so the rate at
//! Low cannot tell whether High would do. It has to be tried. Every failure makes the next try need
//! quicker frames for longer, so the level settles instead of flickering.

use crate::hal::Duration;
use crate::settings::Detail;

/// High is given up after this much time in frames that are slower than 20 a second.
const TIME_TO_FALL: Duration = Duration::from_millis(2000);
const SLOW_FRAME: Duration = Duration::from_millis(50);

/// High is first tried after this much time in frames that are quicker than 30 a second.
const FIRST_TIME_TO_RISE: Duration = Duration::from_millis(5000);
const FIRST_QUICK_FRAME: Duration = Duration::from_millis(33);
/// The demands stop here, within reach of a 70 Hz screen.
const LONGEST_TIME_TO_RISE: Duration = Duration::from_millis(160_000);
const SHORTEST_QUICK_FRAME: Duration = Duration::from_millis(17);

/// Time in slow frames counts this many times as much as time in quick ones. So High is for a game
/// that is smooth four fifths of the time.
const WEIGHT_OF_SLOW: u32 = 4;

/// A longer frame was waiting for the disk, and counts as no more than this.
const LONGEST_FRAME: Duration = Duration::from_millis(200);

pub struct AutoDetail {
    level: Detail,
    /// Time in frames that call for the other level, less what the rest have cancelled.
    evidence: Duration,
    /// At Low, a frame that takes no longer than this calls for High.
    quick_frame: Duration,
    time_to_rise: Duration,
}

impl AutoDetail {
    pub fn starting_at(level: Detail) -> Self {
        Self {
            level,
            evidence: Duration(0),
            quick_frame: FIRST_QUICK_FRAME,
            time_to_rise: FIRST_TIME_TO_RISE,
        }
    }

    pub fn level(&self) -> Detail {
        self.level
    }

    /// Call it for each frame of action that was drawn at [`level`](Self::level).
    pub fn count_frame(&mut self, took: Duration) {
        let (evidence, time) = (self.evidence.0, took.min(LONGEST_FRAME).0);
        self.evidence.0 = match self.level {
            Detail::High if took > SLOW_FRAME => evidence + time,
            Detail::High => evidence.saturating_sub(time / WEIGHT_OF_SLOW),
            Detail::Low if took <= self.quick_frame => evidence + time,
            Detail::Low => evidence.saturating_sub(time * WEIGHT_OF_SLOW),
        };
        match self.level {
            Detail::High if self.evidence >= TIME_TO_FALL => self.fall(),
            Detail::Low if self.evidence >= self.time_to_rise => self.change_to(Detail::High),
            _ => {}
        }
    }

    fn fall(&mut self) {
        self.change_to(Detail::Low);
        self.quick_frame = Duration(self.quick_frame.0 * 3 / 4).max(SHORTEST_QUICK_FRAME);
        self.time_to_rise = Duration(self.time_to_rise.0 * 4).min(LONGEST_TIME_TO_RISE);
    }

    fn change_to(&mut self, level: Detail) {
        (self.level, self.evidence) = (level, Duration(0));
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
        assert_eq!(play(&mut auto, 21, steady(15, 20)), 1);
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
    fn a_view_that_is_slow_only_while_it_turns_settles_at_low() {
        let mut auto = AutoDetail::starting_at(Detail::High);
        let mut changes = 0;
        for _ in 0..200 {
            changes += play(&mut auto, 1, steady(62, 97));
            changes += play(&mut auto, 2, steady(14, 14));
        }
        assert_eq!((changes, auto.level()), (1, Detail::Low));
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
                    ..=26 => assert_eq!(auto.level(), Detail::High),
                    50.. => assert_eq!(auto.level(), Detail::Low),
                    _ => {}
                }
            }
        }
    }
}
