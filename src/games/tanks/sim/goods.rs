//! What the shop sells, and what a tank carries.

use super::{Shield, Weapon};
use crate::math::carry_struct;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Weapon(Weapon),
    Shield(Shield),
    Battery,
    /// A can, which is opened when the tank runs dry.
    Fuel,
    Parachute,
}

struct Terms {
    price: u16,
    bundle: u8,
    most: u8,
    /// What a quick match gives out in place of a shop.
    issued: u8,
}

const fn terms(price: u16, bundle: u8, most: u8, issued: u8) -> Terms {
    Terms {
        price,
        bundle,
        most,
        issued,
    }
}

/// In the order of [`Item::ALL`].
static TERMS: [Terms; Item::COUNT] = [
    terms(0, 1, 99, 99),     // Baby Missile
    terms(2_500, 5, 99, 5),  // Missile
    terms(10_500, 3, 99, 3), // Baby Nuke
    terms(9_000, 1, 99, 2),  // Nuke
    terms(2_000, 5, 99, 3),  // Dirt Ball
    terms(2_500, 2, 99, 2),  // Ton of Dirt
    terms(1_000, 5, 99, 3),  // Baby Riot Bomb
    terms(1_500, 2, 99, 2),  // Riot Bomb
    terms(3_000, 2, 99, 2),  // Plasma Blast
    terms(5_000, 4, 99, 2),  // Cluster Bomb
    terms(9_000, 2, 99, 1),  // Heavy Cluster
    terms(3_000, 4, 99, 2),  // Bouncer
    terms(3_500, 4, 99, 2),  // Roller
    terms(4_500, 3, 99, 2),  // Napalm
    terms(500, 10, 99, 3),   // Smoke Tracer
    terms(14_000, 2, 9, 2),  // Light Shield
    terms(22_000, 2, 9, 1),  // Medium Shield
    terms(15_000, 1, 9, 1),  // Heavy Shield
    terms(6_000, 4, 7, 3),   // Battery
    terms(3_000, 10, 50, 7), // Fuel
    terms(1_000, 4, 20, 2),  // Parachute
];

const SELL_BACK_PERCENT: u32 = 60;

impl Item {
    pub const COUNT: usize = Weapon::COUNT + Shield::COUNT + 3;
    /// The weapons, the shields, the battery, fuel and the parachute.
    pub const ALL: [Self; Self::COUNT] = {
        let mut all = [Self::Battery; Self::COUNT];
        let mut index = 0;
        while index < Weapon::COUNT + Shield::COUNT {
            all[index] = match index.checked_sub(Weapon::COUNT) {
                None => Self::Weapon(Weapon::ALL[index]),
                Some(shield) => Self::Shield(Shield::ALL[shield]),
            };
            index += 1;
        }
        all[Self::Fuel.index()] = Self::Fuel;
        all[Self::Parachute.index()] = Self::Parachute;
        all
    };

    /// Its place in [`ALL`](Self::ALL).
    #[inline(never)]
    pub const fn index(self) -> usize {
        match self {
            Self::Weapon(weapon) => weapon as usize,
            Self::Shield(shield) => Weapon::COUNT + shield as usize,
            Self::Battery => Self::COUNT - 3,
            Self::Fuel => Self::COUNT - 2,
            Self::Parachute => Self::COUNT - 1,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Weapon(weapon) => weapon.spec().name,
            Self::Shield(Shield::Light) => "Light Shield",
            Self::Shield(Shield::Medium) => "Medium Shield",
            Self::Shield(Shield::Heavy) => "Heavy Shield",
            Self::Battery => "Battery",
            Self::Fuel => "Fuel",
            Self::Parachute => "Parachute",
        }
    }

    /// It never runs out, and can be neither bought nor sold.
    pub fn is_unlimited(self) -> bool {
        matches!(self, Self::Weapon(Weapon::BabyMissile))
    }

    /// Of a whole bundle.
    pub fn price(self) -> u32 {
        self.terms().price.into()
    }

    /// How many one purchase brings.
    pub fn bundle(self) -> u8 {
        self.terms().bundle
    }

    /// Of a single one: they are sold back one at a time.
    pub fn sell_price(self) -> u32 {
        self.price() * SELL_BACK_PERCENT / 100 / u32::from(self.bundle())
    }

    /// How many a tank can carry.
    pub fn most(self) -> u8 {
        self.terms().most
    }

    #[inline(never)]
    fn terms(self) -> &'static Terms {
        &TERMS[self.index()]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stock([u8; Item::COUNT]);

carry_struct!(Stock(_));

impl Default for Stock {
    /// Nothing but the weapon that never runs out.
    fn default() -> Self {
        let mut counts = [0; Item::COUNT];
        counts[0] = TERMS[0].most;
        Self(counts)
    }
}

impl Stock {
    /// A few of everything.
    pub(super) fn issue(&mut self) {
        for (count, terms) in self.0.iter_mut().zip(&TERMS) {
            *count = terms.issued;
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

    /// Whether a whole bundle would fit.
    pub fn has_room_for(&self, item: Item) -> bool {
        self.count(item) + item.bundle() <= item.most()
    }

    pub(super) fn add_bundle(&mut self, item: Item) {
        self.0[item.index()] += item.bundle();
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
