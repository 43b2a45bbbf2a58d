//! How much a computer player likes each kind of item.

use crate::games::tanks::sim::{Item, Kind};

/// A weight for each [`Kind`]. It scales the chance that an item of that kind is picked in the
/// shop, and that a weapon of that kind is fired when its occasion comes.
#[derive(Clone, Copy)]
pub(super) struct Tastes([u8; Kind::ALL.len()]);

impl Tastes {
    /// The weight that changes nothing. Twice this doubles a chance, and 0 means never.
    pub const USUAL: u8 = 4;
    pub const FAVOURITE: u8 = 120;
    pub const EVEN: Self = Self([Self::USUAL; _]);

    pub const fn with(mut self, kind: Kind, weight: u8) -> Self {
        self.0[kind as usize] = weight;
        self
    }

    pub fn weight(&self, item: Item) -> u8 {
        self.0[item.kind() as usize]
    }

    /// A chance in percent, scaled by its liking for the item.
    pub fn scale(&self, percent: u8, item: Item) -> u8 {
        let scaled = u16::from(percent) * u16::from(self.weight(item)) / u16::from(Self::USUAL);
        scaled.min(100) as u8
    }
}
