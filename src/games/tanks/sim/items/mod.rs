//! Everything that a tank can buy and carry.
//!
//! An item is one row, in `weapons.rs` or `equipment.rs`: its rules, its price and words, how it looks
//! and sounds, and how the computer buys and uses it. A row has no optional parts, so nothing can be
//! forgotten. Its pictures are rendered from the model that has its name, such as
//! `assets/tanks/weapons/baby-nuke.toml`, and the data files fail to build without that.

use crate::far::Text;

/// Defines an enum with a variant for each row, and `spec`, which looks the row up.
macro_rules! item_table {
    (
        $(#[$attribute:meta])*
        pub enum $kind:ident: $spec:ident {
            $first:ident $first_row:tt,
            $($variant:ident $row:tt,)*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum $kind {
            #[default]
            $first,
            $($variant,)*
        }

        $crate::math::carry_enum!($kind { $first, $($variant,)* });

        impl $kind {
            pub const COUNT: usize = Self::ALL.len();

            pub const fn spec(self) -> &'static $spec {
                static ROWS: [$spec; $kind::COUNT] = [$spec $first_row, $($spec $row,)*];
                &ROWS[self as usize]
            }
        }
    };
}

mod advice;
mod equipment;
mod style;
mod warhead;
mod weapons;

pub use advice::{Condition, Occasion, Taste, Usage, Wish};
pub use equipment::{Shield, Supply};
pub use style::{BlastLook, BlastSound, GunSound, ShellLook};
pub use warhead::{Charge, Delivery, Effect, Warhead};
pub use weapons::{Weapon, WeaponSpec};

const SELL_BACK_PERCENT: u32 = 60;

/// What every item has, whatever its kind.
pub struct Goods {
    pub name: &'static str,
    /// For the shop's counter.
    pub description: Text,
    pub terms: Terms,
    /// Where it stands on the computer's shopping list. With none, the computer never buys it.
    pub wishes: &'static [Wish],
}

pub struct Terms {
    /// Of a whole bundle. What costs nothing never runs out.
    pub price: u16,
    /// How many one purchase brings.
    pub bundle: u8,
    /// How many a tank can carry.
    pub most: u8,
    /// What a tank is given when it has no shop to go to.
    pub issued: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Weapon(Weapon),
    Shield(Shield),
    Supply(Supply),
}

impl Item {
    pub const BATTERY: Self = Self::Supply(Supply::Battery);
    pub const FUEL: Self = Self::Supply(Supply::Fuel);
    pub const PARACHUTE: Self = Self::Supply(Supply::Parachute);

    const FIRST_SHIELD: usize = Weapon::COUNT;
    const FIRST_SUPPLY: usize = Self::FIRST_SHIELD + Shield::COUNT;
    pub const COUNT: usize = Self::FIRST_SUPPLY + Supply::COUNT;

    /// The weapons, the shields and the supplies, each in the order of its table.
    pub const ALL: [Self; Self::COUNT] = {
        let mut all = [Self::BATTERY; Self::COUNT];
        let mut index = 0;
        while index < Self::COUNT {
            all[index] = if index < Self::FIRST_SHIELD {
                Self::Weapon(Weapon::ALL[index])
            } else if index < Self::FIRST_SUPPLY {
                Self::Shield(Shield::ALL[index - Self::FIRST_SHIELD])
            } else {
                Self::Supply(Supply::ALL[index - Self::FIRST_SUPPLY])
            };
            index += 1;
        }
        all
    };

    /// Its place in [`ALL`](Self::ALL).
    #[inline(never)]
    pub const fn index(self) -> usize {
        match self {
            Self::Weapon(weapon) => weapon as usize,
            Self::Shield(shield) => Self::FIRST_SHIELD + shield as usize,
            Self::Supply(supply) => Self::FIRST_SUPPLY + supply as usize,
        }
    }

    #[inline(never)]
    pub const fn goods(self) -> &'static Goods {
        match self {
            Self::Weapon(weapon) => &weapon.spec().goods,
            Self::Shield(shield) => &shield.spec().goods,
            Self::Supply(supply) => &supply.spec().goods,
        }
    }

    pub fn name(self) -> &'static str {
        self.goods().name
    }

    /// It never runs out, and can be neither bought nor sold.
    pub fn is_unlimited(self) -> bool {
        self.price() == 0
    }

    /// Of a whole bundle.
    pub fn price(self) -> u32 {
        self.goods().terms.price.into()
    }

    /// How many one purchase brings.
    pub fn bundle(self) -> u8 {
        self.goods().terms.bundle
    }

    /// Of a single one: they are sold back one at a time.
    pub fn sell_price(self) -> u32 {
        self.price() * SELL_BACK_PERCENT / 100 / u32::from(self.bundle())
    }

    /// How many a tank can carry.
    pub fn most(self) -> u8 {
        self.goods().terms.most
    }
}

// What the types of a row cannot say for themselves.
const _: () = {
    assert!(
        Weapon::ALL[0].spec().goods.terms.price == 0,
        "a gun falls back on the first weapon, so that must never run out"
    );
    let mut index = 0;
    while index < Item::COUNT {
        let goods = Item::ALL[index].goods();
        let terms = &goods.terms;
        assert!(
            terms.bundle > 0 && terms.bundle <= terms.most && terms.issued <= terms.most,
            "a tank must have room for a bundle, and for what it is issued"
        );
        assert!(
            terms.most <= 99,
            "the shop and the panel show a count in two digits"
        );
        index += 1;
    }
};
