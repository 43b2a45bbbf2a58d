//! Where a gun points, and how its shell flies.

use super::{Rules, wrapped};
use crate::math::{Angle, Fixed, Vec2, Vec3, carry_struct};

/// In cells a tick, each tick. With `Aim::FULL_SPEED`, it carries a shell 150 cells in 5 s.
const NORMAL_GRAVITY: Fixed = Fixed::ratio(9, 1000);

impl Rules {
    /// In cells a tick, each tick.
    pub fn gravity(&self) -> Fixed {
        NORMAL_GRAVITY * i32::from(self.gravity_percent) / 100
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    /// Of the hull and the turret alike.
    pub heading: Angle,
    /// From level to [`Aim::MAX_ELEVATION`].
    pub elevation: Angle,
    /// Up to [`Aim::MAX_POWER`]. The shell's speed is in proportion.
    pub power: u16,
}

carry_struct!(Aim {
    heading,
    elevation,
    power
});

impl Aim {
    pub const MAX_ELEVATION: Angle = Angle::QUARTER_TURN;
    pub const MAX_POWER: u16 = 1000;
    /// A shell's speed at full power, in cells a tick.
    pub const FULL_SPEED: Fixed = Fixed::ratio(1162, 1000);
    /// The most that heading and elevation change in a tick. Power changes at once.
    pub const MAX_TURN: Angle = Angle::from_degrees(5);

    /// The nearest aim that a gun can take.
    pub fn limited(self) -> Self {
        let highest = Self::MAX_ELEVATION.signed_steps();
        Self {
            heading: self.heading,
            elevation: Angle::from_steps(self.elevation.signed_steps().clamp(0, highest) as u16),
            power: self.power.min(Self::MAX_POWER),
        }
    }

    /// Turned toward `wanted` by at most `limit` each way.
    pub fn turned_toward(self, wanted: Self, limit: Angle) -> Self {
        Self {
            heading: self.heading.turned_toward(wanted.heading, limit),
            elevation: self.elevation.turned_toward(wanted.elevation, limit),
            power: wanted.power,
        }
    }

    /// The unit vector along the barrel.
    pub fn direction(self) -> Vec3 {
        (Vec2::from_bearing(self.heading) * self.elevation.cos()).at_height(self.elevation.sin())
    }

    /// In cells a tick.
    pub fn speed(self) -> Fixed {
        Self::FULL_SPEED * i32::from(self.power) / i32::from(Self::MAX_POWER)
    }
}

/// A body in free flight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flight {
    pub position: Vec3,
    /// In cells a tick.
    pub velocity: Vec3,
}

carry_struct!(Flight { position, velocity });

impl Flight {
    /// A shot from a barrel's pivot.
    pub fn launched(pivot: Vec3, aim: Aim) -> Self {
        Self {
            position: pivot,
            velocity: aim.direction() * aim.speed(),
        }
    }

    /// Where it will be after up to 1,000 ticks, if there is no wind and nothing in the way.
    pub fn windless_position(&self, rules: &Rules, ticks: i32) -> Vec3 {
        let mut place = self.position + self.velocity * Fixed::from_int(ticks);
        place.z -= rules.gravity() * (ticks * ticks) / 2;
        wrapped(place.flat()).at_height(place.z)
    }

    /// One tick. Moving at the tick's mean velocity keeps it on the true parabola.
    pub(super) fn advance(&mut self, acceleration: Vec3) {
        let before = self.velocity;
        self.velocity += acceleration;
        let place = self.position + (before + self.velocity) * Fixed::HALF;
        self.position = wrapped(place.flat()).at_height(place.z);
    }
}
