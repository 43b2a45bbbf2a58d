//! The ground: its height map with a running checksum, its pools, and what stands on it.

use super::Liquid;
use super::pools::Pools;
use super::structures::Structures;
use crate::far::{Arena, FarMap};
use crate::math::{Fixed, Vec2, carry_struct};

pub const HEIGHT_UNITS_PER_CELL: i32 = 8;

/// A byte of height at every whole coordinate. Height 0 is bedrock.
pub struct Terrain {
    heights: FarMap,
    /// Of every height times its cell's weight, so one cell's share can be replaced.
    sum: u32,
    pub(super) pools: Pools,
    pub(super) structures: Structures,
}

carry_struct!(Terrain {
    sum,
    pools,
    structures,
} skip {
    // The sum stands for them. They are too many to send, so a snapshot of Craterfall serves only
    // between rounds, where the next map has yet to be made.
    heights,
});

/// For four cells taken as one number. It is odd, so that a change to any one cell changes the sum.
#[inline(always)]
fn weight_of_four(fours: u8, y: u8) -> u32 {
    let mixed = u32::from(u16::from_le_bytes([fours, y])).wrapping_mul(0x9E37_79B1);
    (mixed ^ mixed >> 15) | 1
}

#[inline(always)]
fn weight(x: u8, y: u8) -> u32 {
    weight_of_four(x / 4, y) << (x % 4 * 8)
}

impl Terrain {
    /// No ground is as high as this.
    pub const CEILING: Fixed = Fixed::from_int(256 / HEIGHT_UNITS_PER_CELL);

    pub(super) fn new(arena: &mut Arena) -> Self {
        Self {
            heights: FarMap::new(arena),
            sum: 0,
            pools: Pools::default(),
            structures: Structures::default(),
        }
    }

    pub fn heights(&self) -> &FarMap {
        &self.heights
    }

    /// The ground's height in cells, blended from the four nearest heights.
    #[inline(never)]
    pub fn height_at(&self, place: Vec2) -> Fixed {
        let [_, across, west, _] = place.x.to_bits().to_le_bytes();
        let [_, down, north, _] = place.y.to_bits().to_le_bytes();
        let upper = self.height_along_row(west, north, across);
        let lower = self.height_along_row(west, north.wrapping_add(1), across);
        let height = (upper * 256 + (lower - upper) * i32::from(down)) as u32;
        Fixed::from_bits((height / HEIGHT_UNITS_PER_CELL as u32) as i32)
    }

    /// In 256ths of a height unit, at `across` 256ths of a cell east of a cell.
    #[inline(always)]
    fn height_along_row(&self, west: u8, y: u8, across: u8) -> i32 {
        let left = i32::from(self.heights.get(west, y));
        let right = i32::from(self.heights.get(west.wrapping_add(1), y));
        left * 256 + (right - left) * i32::from(across)
    }

    /// The way that the ground falls, as long as the drop over one cell.
    #[inline(never)]
    pub fn downhill(&self, place: Vec2) -> Vec2 {
        let drop = |step: Vec2| (self.height_at(place - step) - self.height_at(place + step)) / 2;
        Vec2::new(
            drop(Vec2::new(Fixed::ONE, Fixed::ZERO)),
            drop(Vec2::new(Fixed::ZERO, Fixed::ONE)),
        )
    }

    #[cfg(test)]
    pub(super) fn checksum(&self) -> u32 {
        self.sum
    }

    /// Forgets the map and all that stood on it. Every row must then be laid once.
    pub(super) fn begin_again(&mut self, liquid: Option<Liquid>) {
        self.sum = 0;
        self.pools = Pools::of(liquid);
        self.structures.clear();
    }

    #[inline(never)]
    pub(super) fn lay_row(&mut self, y: u8, row: &[u8; 256]) {
        self.heights.write_row(y, row);
        let mut sum = self.sum;
        for (fours, &heights) in row.as_chunks().0.iter().enumerate() {
            let weight = weight_of_four(fours as u8, y);
            sum = sum.wrapping_add(weight.wrapping_mul(u32::from_le_bytes(heights)));
        }
        self.sum = sum;
    }

    /// Replaces one height with `change` of it, kept between the bed of the pools and the ceiling.
    #[inline(always)]
    pub(super) fn reshape(&mut self, x: u8, y: u8, change: impl FnOnce(i32) -> i32) {
        let before = i32::from(self.heights.get(x, y));
        let after = change(before).min(255).max(self.pools.bed(y).into());
        self.heights.set(x, y, after as u8);
        let share = weight(x, y).wrapping_mul((after - before) as u32);
        self.sum = self.sum.wrapping_add(share);
    }

    /// The checksum worked out from nothing.
    #[cfg(test)]
    pub(super) fn recount(&self) -> u32 {
        (0..=u16::MAX)
            .map(u16::to_le_bytes)
            .map(|[x, y]| weight(x, y).wrapping_mul(self.heights.get(x, y).into()))
            .fold(0, u32::wrapping_add)
    }
}
