//! Seeded random numbers.

use super::{Angle, Fixed, carry_struct};

/// A xorshift stream. A world has one and its view another, so that drawing cannot change play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(u32);

carry_struct!(Random(_));

impl Default for Random {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Random {
    pub const fn new(seed: u32) -> Self {
        // Mixing keeps neighbouring seeds from starting alike; the state must never be zero.
        let mut state = seed.wrapping_add(0x9E37_79B9);
        state = (state ^ (state >> 16)).wrapping_mul(0x85EB_CA6B);
        state = (state ^ (state >> 13)).wrapping_mul(0xC2B2_AE35);
        Self(if state == 0 { 1 } else { state })
    }

    pub fn bits(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }

    /// From 0 to just under `limit`.
    pub fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.bits()) * u64::from(limit)) >> 32) as u32
    }

    /// From `least` to `most`, both included.
    pub fn between(&mut self, least: i32, most: i32) -> i32 {
        least + self.below((most - least + 1) as u32) as i32
    }

    /// From `-size` to `size`.
    pub fn spread(&mut self, size: Fixed) -> Fixed {
        Fixed::from_bits(self.between(-size.to_bits(), size.to_bits()))
    }

    pub fn angle(&mut self) -> Angle {
        Angle::from_steps((self.bits() >> 16) as u16)
    }
}

#[cfg(test)]
mod tests {
    use super::Random;

    #[test]
    fn a_range_is_covered_evenly() {
        let mut random = Random::new(1);
        let mut counts = [0; 5];
        for _ in 0..50_000 {
            counts[(random.between(-2, 2) + 2) as usize] += 1;
        }
        assert!(
            counts.iter().all(|count| (9_600..10_400).contains(count)),
            "{counts:?}"
        );
    }

    #[test]
    fn the_first_draws_of_neighbouring_seeds_are_unrelated() {
        let heads = (0..1000)
            .filter(|&seed| Random::new(seed).below(2) == 0)
            .count();
        assert!((440..560).contains(&heads), "{heads}");
    }
}
