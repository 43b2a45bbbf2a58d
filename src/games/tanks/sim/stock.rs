//! What a tank carries.

use super::{Item, Shield, Weapon};
use crate::math::carry_struct;

/// A count for each of [`Item::ALL`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stock([u8; Item::COUNT]);

carry_struct!(Stock(_));

impl Default for Stock {
    /// Nothing but what never runs out.
    fn default() -> Self {
        const COUNTS: [u8; Item::COUNT] = {
            let mut counts = [0; _];
            let mut index = 0;
            while index < Item::COUNT {
                let terms = &Item::ALL[index].goods().terms;
                if terms.price == 0 {
                    counts[index] = terms.most;
                }
                index += 1;
            }
            counts
        };
        Self(COUNTS)
    }
}

impl Stock {
    /// A few of nearly everything.
    pub(super) fn issue(&mut self) {
        for (count, item) in self.0.iter_mut().zip(&Item::ALL) {
            *count = item.goods().terms.issued;
        }
    }

    /// An unlimited item always stands at its [`most`](Item::most).
    #[inline(never)]
    pub fn count(&self, item: Item) -> u8 {
        self.0[item.index()]
    }

    /// How many are left; `None` if the weapon never runs out.
    pub fn rounds(&self, weapon: Weapon) -> Option<u8> {
        let item = Item::Weapon(weapon);
        (!item.is_unlimited()).then(|| self.count(item))
    }

    pub fn has(&self, weapon: Weapon) -> bool {
        self.count(Item::Weapon(weapon)) > 0
    }

    pub fn shields(&self, shield: Shield) -> u8 {
        self.count(Item::Shield(shield))
    }

    /// Whether at least one more would fit.
    pub fn has_room_for(&self, item: Item) -> bool {
        self.count(item) < item.most()
    }

    /// What does not fit is lost.
    pub(super) fn add(&mut self, item: Item, count: u8) {
        self.0[item.index()] = self.count(item).saturating_add(count).min(item.most());
    }

    /// The items that it has at least one of, in the order of [`Item::ALL`].
    pub fn items(&self) -> impl Iterator<Item = Item> {
        let all = Item::ALL.iter().copied();
        all.filter(|&item| self.count(item) > 0)
    }

    /// Takes one, if there is one.
    #[inline(never)]
    pub(super) fn take(&mut self, item: Item) -> bool {
        let count = &mut self.0[item.index()];
        let had_one = *count > 0;
        if had_one && !item.is_unlimited() {
            *count -= 1;
        }
        had_one
    }
}
