//! 16.16 fixed point.

use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use super::carry_struct;
use crate::far::divide_wide;

/// A number from -32,768 to just under 32,768, in steps of 1/65,536.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fixed(i32);

carry_struct!(Fixed(_));

impl Fixed {
    pub const ZERO: Self = Self(0);
    pub const HALF: Self = Self(1 << 15);
    pub const ONE: Self = Self(1 << 16);
    pub const MAX: Self = Self(i32::MAX);

    pub const fn from_bits(bits: i32) -> Self {
        Self(bits)
    }

    pub const fn from_int(whole: i32) -> Self {
        Self(whole * (1 << 16))
    }

    /// A fraction, for constants. At run time use `/`, which is far quicker on DOS.
    pub const fn ratio(numerator: i32, denominator: i32) -> Self {
        Self((((numerator as i64) << 16) / denominator as i64) as i32)
    }

    pub const fn to_bits(self) -> i32 {
        self.0
    }

    pub const fn floor(self) -> i32 {
        self.0 >> 16
    }

    pub const fn round(self) -> i32 {
        ((self.0 >> 15) + 1) >> 1
    }

    /// The part above [`floor`](Self::floor): at least 0 and less than 1.
    pub const fn fraction(self) -> Self {
        Self(self.0 & 0xFFFF)
    }

    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// The square root to 15 significant bits, or zero for a negative number.
    pub fn sqrt(self) -> Self {
        if self.0 <= 0 {
            return Self::ZERO;
        }
        // Scaling up by a power of four first keeps the precision within 32-bit arithmetic.
        let half_shift = self.0.leading_zeros() / 2;
        let root = ((self.0 as u32) << (2 * half_shift)).isqrt();
        Self(((root << 8) >> half_shift) as i32)
    }

    /// The value `amount` of the way from `self` to `other`.
    pub fn lerp(self, other: Self, amount: Self) -> Self {
        self + (other - self) * amount
    }

    #[cfg(test)]
    pub(crate) fn to_f64(self) -> f64 {
        f64::from(self.0) / 65536.0
    }
}

impl Add for Fixed {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Fixed {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl AddAssign for Fixed {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Fixed {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Neg for Fixed {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul for Fixed {
    type Output = Self;

    /// Rounds down.
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        let product = (i64::from(self.0) * i64::from(other.0)) >> 16;
        debug_assert!(i32::try_from(product).is_ok(), "fixed-point overflow");
        Self(product as i32)
    }
}

impl Mul<i32> for Fixed {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self(self.0 * factor)
    }
}

impl Div for Fixed {
    type Output = Self;

    /// Rounds toward zero. Saturates when the quotient is too big, or the divisor zero.
    #[expect(
        clippy::suspicious_arithmetic_impl,
        reason = "the shift keeps the scale"
    )]
    fn div(self, divisor: Self) -> Self {
        Self(divide_wide(i64::from(self.0) << 16, divisor.0))
    }
}

impl Div<i32> for Fixed {
    type Output = Self;

    fn div(self, divisor: i32) -> Self {
        Self(self.0 / divisor)
    }
}

#[cfg(test)]
mod tests {
    use super::Fixed;

    #[test]
    fn arithmetic_matches_real_numbers() {
        let (a, b) = (Fixed::ratio(7, 2), Fixed::ratio(-5, 4));
        assert_eq!((a * b).to_f64(), -4.375);
        assert_eq!((b / Fixed::HALF).to_f64(), -2.5);
        assert_eq!(a.lerp(b, Fixed::HALF).to_f64(), 1.125);
        assert_eq!((b.floor(), b.round(), a.round()), (-2, -1, 4));
        assert_eq!(b.fraction().to_f64(), 0.75);
        assert_eq!(a / Fixed::ZERO, Fixed::MAX);
    }

    #[test]
    fn square_roots_are_close_over_the_whole_range() {
        for bits in (0..31).flat_map(|shift| [1 << shift, (1 << shift) / 3 + (1 << shift)]) {
            let value = Fixed::from_bits(bits);
            let exact = value.to_f64().sqrt();
            assert!(
                (value.sqrt().to_f64() - exact).abs() <= exact / 30_000.0 + 2e-5,
                "{value:?}"
            );
        }
    }
}
