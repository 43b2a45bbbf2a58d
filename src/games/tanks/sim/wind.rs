//! The wind, which pushes every shell alike.

use super::{Landscape, Rules, seconds};
use crate::math::{Angle, Fixed, Random, Vec2, carry_struct};

/// A shell's acceleration, in cells a tick each tick, for each metre a second of wind.
const PUSH: Fixed = Fixed::from_bits(3);
/// A changing wind picks another goal this often...
const CHANGE_TICKS: u32 = seconds(20) as u32;
/// ...and closes this much of the gap to it on each tick.
const EASING: Fixed = Fixed::ratio(1, 512);
/// A mission's wind is at least this share of what its file asks for...
const STEADY_PERCENT: u8 = 75;
/// ...and comes from within this many degrees of the point that it names.
const STEADY_DEGREES: i32 = 15;

/// In metres a second, the way that it blows.
#[derive(Default)]
pub(super) struct Wind {
    pub now: Vec2,
    goal: Vec2,
    /// The least that it blows, as a percentage of the most.
    least_percent: u8,
}

carry_struct!(Wind {
    now,
    goal,
    least_percent
});

impl Wind {
    pub fn of(landscape: Landscape, rules: &Rules, random: &mut Random) -> Self {
        let mut wind = Self {
            least_percent: landscape.features().least_wind_percent,
            ..Self::default()
        };
        wind.goal = wind.another(rules, random);
        wind.now = wind.goal;
        wind
    }

    /// A mission's wind. `from` counts the eight points of the compass, clockwise from north.
    pub fn steady(from: Option<u8>, rules: &Rules, random: &mut Random) -> Self {
        let mut wind = Self {
            least_percent: STEADY_PERCENT,
            ..Self::default()
        };
        wind.goal = wind.another(rules, random);
        if let Some(point) = from {
            let stray = random.between(-STEADY_DEGREES, STEADY_DEGREES);
            let source = Angle::from_degrees(i32::from(point) * 45 + stray);
            wind.goal = Vec2::from_bearing(source) * -wind.goal.length();
        }
        wind.now = wind.goal;
        wind
    }

    /// Any wind that might blow in the same place.
    pub fn another(&self, rules: &Rules, random: &mut Random) -> Vec2 {
        let strongest = i32::from(rules.strongest_wind);
        let least = strongest * i32::from(self.least_percent) / 100;
        let speed = Fixed::from_int(random.between(least, strongest));
        Vec2::from_bearing(random.angle()) * speed
    }

    pub fn advance(&mut self, rules: &Rules, random: &mut Random, tick: u32) {
        if rules.changing_wind {
            if tick.is_multiple_of(CHANGE_TICKS) {
                self.goal = self.another(rules, random);
            }
            self.now += (self.goal - self.now) * EASING;
        }
    }

    pub fn push(&self) -> Vec2 {
        self.now * PUSH
    }
}
