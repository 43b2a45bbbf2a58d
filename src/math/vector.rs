//! Fixed-point vectors.

use core::ops::{Add, AddAssign, Mul, Sub};

use super::{Angle, Fixed, carry_struct};

/// A point or direction on a map: `x` to the east, `y` to the south, as on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vec2 {
    pub x: Fixed,
    pub y: Fixed,
}

carry_struct!(Vec2 { x, y });

impl Vec2 {
    pub const ZERO: Self = Self::new(Fixed::ZERO, Fixed::ZERO);

    pub const fn new(x: Fixed, y: Fixed) -> Self {
        Self { x, y }
    }

    /// The unit vector of a compass bearing: zero is north, and a quarter turn is east.
    pub fn from_bearing(bearing: Angle) -> Self {
        Self::new(bearing.sin(), -bearing.cos())
    }

    pub fn bearing(self) -> Angle {
        Angle::atan2(self.x, -self.y)
    }

    /// Turned a quarter turn clockwise.
    pub fn right(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub fn dot(self, other: Self) -> Fixed {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> Fixed {
        self.at_height(Fixed::ZERO).length()
    }

    pub const fn at_height(self, z: Fixed) -> Vec3 {
        Vec3::new(self.x, self.y, z)
    }
}

/// A [`Vec2`] with `z` upward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vec3 {
    pub x: Fixed,
    pub y: Fixed,
    pub z: Fixed,
}

carry_struct!(Vec3 { x, y, z });

impl Vec3 {
    pub const ZERO: Self = Self::new(Fixed::ZERO, Fixed::ZERO, Fixed::ZERO);

    pub const fn new(x: Fixed, y: Fixed, z: Fixed) -> Self {
        Self { x, y, z }
    }

    /// The place on the map below this point.
    pub const fn flat(self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> Fixed {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// Good to about 14 significant bits, for any vector whose length is itself a [`Fixed`].
    pub fn length(self) -> Fixed {
        let parts = [self.x, self.y, self.z].map(|part| part.to_bits().unsigned_abs());
        // Drop low bits until the sum of the squares fits 32 bits.
        let shift = 17u32.saturating_sub((parts[0] | parts[1] | parts[2]).leading_zeros());
        let squares: u32 = parts.iter().map(|part| (part >> shift).pow(2)).sum();
        Fixed::from_bits((squares.isqrt() << shift) as i32)
    }
}

/// Implements the operators that treat each part of a vector alike.
macro_rules! partwise_operators {
    ($vector:ident: $($part:ident),+) => {
        impl Add for $vector {
            type Output = Self;

            fn add(self, other: Self) -> Self {
                Self { $($part: self.$part + other.$part),+ }
            }
        }

        impl AddAssign for $vector {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl Sub for $vector {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self { $($part: self.$part - other.$part),+ }
            }
        }

        impl Mul<Fixed> for $vector {
            type Output = Self;

            fn mul(self, factor: Fixed) -> Self {
                Self { $($part: self.$part * factor),+ }
            }
        }
    };
}

partwise_operators!(Vec2: x, y);
partwise_operators!(Vec3: x, y, z);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bearings_run_clockwise_from_north() {
        let north = Vec2::from_bearing(Angle::ZERO);
        assert_eq!(north, Vec2::new(Fixed::ZERO, -Fixed::ONE));
        assert_eq!(north.right(), Vec2::from_bearing(Angle::QUARTER_TURN));
        assert_eq!(north.right().bearing(), Angle::QUARTER_TURN);
    }

    #[test]
    fn lengths_hold_from_tiny_to_huge() {
        for unit in [Fixed::from_bits(3), Fixed::ONE, Fixed::from_int(4000)] {
            let length = Vec3::new(unit * 2, unit * -3, unit * 6).length();
            assert!((length.to_f64() / unit.to_f64() - 7.0).abs() < 1e-3);
        }
    }
}
