//! Angles that wrap by themselves, and their trigonometry.

use core::ops::{Add, Neg, Sub};

use super::{Fixed, carry_struct};

/// A 65,536th of a turn is one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Angle(u16);

carry_struct!(Angle(_));

const QUARTER_SINE_STEPS: usize = 256;

/// The sine of the first quarter turn, with 32,768 as one. The compiler works it out, so no
/// float reaches the program. The spare entry lets interpolation read past the quarter.
static QUARTER_SINE: [u16; QUARTER_SINE_STEPS + 2] = {
    let mut table = [0; QUARTER_SINE_STEPS + 2];
    let mut step = 0;
    while step < table.len() {
        let x = core::f64::consts::FRAC_PI_2 * step as f64 / QUARTER_SINE_STEPS as f64;
        let (mut term, mut sum, mut power) = (x, x, 1.0);
        while power < 15.0 {
            term *= -x * x / ((power + 1.0) * (power + 2.0));
            sum += term;
            power += 2.0;
        }
        table[step] = (sum * 32768.0 + 0.5) as u16;
        step += 1;
    }
    table
};

impl Angle {
    pub const ZERO: Self = Self(0);
    pub const QUARTER_TURN: Self = Self(0x4000);
    pub const HALF_TURN: Self = Self(0x8000);

    pub const fn from_steps(steps: u16) -> Self {
        Self(steps)
    }

    /// For up to 32,767 degrees either way.
    pub const fn from_degrees(degrees: i32) -> Self {
        Self((degrees * 0x1_0000 / 360) as u16)
    }

    pub const fn steps(self) -> u16 {
        self.0
    }

    /// The angle as the shorter way round: from minus half a turn to just under half a turn.
    pub const fn signed_steps(self) -> i32 {
        self.0 as i16 as i32
    }

    /// To the nearest tenth of a degree, from 0 to 3,599.
    pub const fn tenths_of_degree(self) -> u32 {
        ((self.0 as u32 * 3600 + 0x8000) >> 16) % 3600
    }

    pub fn sin(self) -> Fixed {
        let in_half = self.0 & 0x7FFF;
        let in_quarter = in_half.min(0x8000 - in_half);
        let step = usize::from(in_quarter >> 6);
        let below = i32::from(QUARTER_SINE[step]);
        let above = i32::from(QUARTER_SINE[step + 1]);
        let size = below * 2 + (((above - below) * i32::from(in_quarter & 63)) >> 5);
        Fixed::from_bits(if self.0 < 0x8000 { size } else { -size })
    }

    pub fn cos(self) -> Fixed {
        (self + Self::QUARTER_TURN).sin()
    }

    /// The angle whose sine and cosine are in the ratio `y` to `x`, within 0.1 degree.
    pub fn atan2(y: Fixed, x: Fixed) -> Self {
        let (across, along) = (y.abs(), x.abs());
        let in_quarter = if across == Fixed::ZERO {
            Self::ZERO
        } else if across <= along {
            Self::atan_of_fraction(across / along)
        } else {
            Self::QUARTER_TURN - Self::atan_of_fraction(along / across)
        };
        let in_half = if x < Fixed::ZERO {
            Self::HALF_TURN - in_quarter
        } else {
            in_quarter
        };
        if y < Fixed::ZERO { -in_half } else { in_half }
    }

    /// A cubic that is exact at slopes 0 and 1.
    fn atan_of_fraction(slope: Fixed) -> Self {
        let bow = Fixed::from_int(2552) + slope * 692;
        let steps = slope * (Fixed::from_int(0x2000) + (Fixed::ONE - slope) * bow);
        Self(steps.round() as u16)
    }

    /// Turned the shorter way toward `target`, by at most `limit`.
    pub fn turned_toward(self, target: Self, limit: Self) -> Self {
        let limit = i32::from(limit.0);
        self + Self((target - self).signed_steps().clamp(-limit, limit) as u16)
    }

    /// The angle `amount` of the shorter way from `self` to `other`.
    pub fn lerp(self, other: Self, amount: Fixed) -> Self {
        self + Self((amount * (other - self).signed_steps()).round() as u16)
    }
}

impl Add for Angle {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Angle {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

impl Neg for Angle {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.wrapping_neg())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sine_and_cosine_are_close_all_the_way_round() {
        for steps in 0..=u16::MAX {
            let radians = f64::from(steps) * core::f64::consts::TAU / 65536.0;
            assert!((Angle(steps).sin().to_f64() - radians.sin()).abs() < 5e-5);
            assert!((Angle(steps).cos().to_f64() - radians.cos()).abs() < 5e-5);
        }
    }

    #[test]
    fn atan2_undoes_them() {
        for angle in (0..=u16::MAX).map(Angle) {
            let found = Angle::atan2(angle.sin() * 100, angle.cos() * 100);
            assert!(
                (found - angle).signed_steps().abs() <= 18,
                "{angle:?} gave {found:?}"
            );
        }
    }

    #[test]
    fn turning_takes_the_shorter_way() {
        let (from, to) = (Angle::from_degrees(350), Angle::from_degrees(20));
        assert_eq!(
            from.turned_toward(to, Angle::from_degrees(15))
                .tenths_of_degree(),
            50
        );
        assert_eq!(from.turned_toward(to, Angle::QUARTER_TURN), to);
        assert_eq!(from.lerp(to, Fixed::HALF).tenths_of_degree(), 50);
    }
}
