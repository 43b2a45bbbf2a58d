//! The wind, which pushes every shell alike.

use super::{Rules, seconds};
use crate::math::{Fixed, Random, Vec2, carry_struct};

/// A shell's acceleration, in cells a tick each tick, for each metre a second of wind.
const PUSH: Fixed = Fixed::from_bits(3);
/// A changing wind picks another goal this often...
const CHANGE_TICKS: u32 = seconds(20) as u32;
/// ...and closes this much of the gap to it on each tick.
const EASING: Fixed = Fixed::ratio(1, 512);

/// In metres a second, the way that it blows.
#[derive(Default)]
pub(super) struct Wind {
    pub now: Vec2,
    goal: Vec2,
}

carry_struct!(Wind { now, goal });

impl Wind {
    pub fn choose(rules: &Rules, random: &mut Random) -> Self {
        let strongest = i32::from(rules.strongest_wind);
        let speed = Fixed::from_int(random.between(strongest / 5, strongest));
        let now = Vec2::from_bearing(random.angle()) * speed;
        Self { now, goal: now }
    }

    pub fn advance(&mut self, rules: &Rules, random: &mut Random, tick: u32) {
        if rules.changing_wind {
            if tick.is_multiple_of(CHANGE_TICKS) {
                self.goal = Self::choose(rules, random).goal;
            }
            self.now += (self.goal - self.now) * EASING;
        }
    }

    pub fn push(&self) -> Vec2 {
        self.now * PUSH
    }
}
