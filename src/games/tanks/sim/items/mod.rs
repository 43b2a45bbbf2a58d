//! Everything that a tank can buy and carry.
//!
//! An item is one row, in `weapons/` or `equipment.rs`: its rules, its price and words, and how the
//! computer buys and uses it. A row has no optional parts, so nothing can be forgotten.
//!
//! Its pictures are rendered from the model that has its name, such as
//! `assets/tanks/weapons/baby-nuke.toml`, and the data files fail to build without that.

use crate::far::Text;
use crate::math::list_variants;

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
mod key;
mod warhead;
mod weapons;

pub use advice::{Condition, Occasion, Usage, Wish};
pub use equipment::{Aid, Field, Shield, Supply};
pub use warhead::{Charge, Delivery, Effect, Warhead};
pub use weapons::{Weapon, WeaponSpec};

const SELL_BACK_PERCENT: u32 = 60;

/// The families of items, which the computer's tastes tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Explosive,
    Nuclear,
    Splitting,
    Rolling,
    Fire,
    Underground,
    Earth,
    Energy,
    /// Mines, the air strike, the glider and smoke.
    Special,
    Guidance,
    Shield,
    Support,
    Mobility,
}

list_variants!(Kind {
    Explosive,
    Nuclear,
    Splitting,
    Rolling,
    Fire,
    Underground,
    Earth,
    Energy,
    Special,
    Guidance,
    Shield,
    Support,
    Mobility
});

/// What a player does to put an item to work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handling {
    /// Chooses it for the gun, and fires.
    Fired,
    /// Gives `Command::Use`, and it acts at once.
    Used,
    /// Gives `Command::Use` to arm it for the next shot, and again to disarm it.
    Armed,
    /// Nothing: it acts when it is needed.
    Automatic,
}

/// What every item has, whatever its kind.
pub struct Goods {
    /// The item's key is made from it, so it never changes.
    pub name: &'static str,
    pub kind: Kind,
    /// The lowest arms level at which the shop sells it, from 1 to 4.
    pub arms_level: u8,
    /// For the shop's counter.
    pub description: Text,
    pub terms: Terms,
    pub wish: Wish,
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
    Aid(Aid),
}

impl Item {
    pub const BATTERY: Self = Self::Supply(Supply::Battery);
    pub const FUEL: Self = Self::Supply(Supply::Fuel);
    pub const PARACHUTE: Self = Self::Supply(Supply::Parachute);

    const FIRST_SHIELD: usize = Weapon::COUNT;
    const FIRST_SUPPLY: usize = Self::FIRST_SHIELD + Shield::COUNT;
    const FIRST_AID: usize = Self::FIRST_SUPPLY + Supply::COUNT;
    pub const COUNT: usize = Self::FIRST_AID + Aid::COUNT;

    /// The weapons, the shields, the supplies and the aids, each in the order of its table.
    pub const ALL: [Self; Self::COUNT] = {
        let mut all = [Self::BATTERY; Self::COUNT];
        let mut index = 0;
        while index < Self::COUNT {
            all[index] = if index < Self::FIRST_SHIELD {
                Self::Weapon(Weapon::ALL[index])
            } else if index < Self::FIRST_SUPPLY {
                Self::Shield(Shield::ALL[index - Self::FIRST_SHIELD])
            } else if index < Self::FIRST_AID {
                Self::Supply(Supply::ALL[index - Self::FIRST_SUPPLY])
            } else {
                Self::Aid(Aid::ALL[index - Self::FIRST_AID])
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
            Self::Aid(aid) => Self::FIRST_AID + aid as usize,
        }
    }

    #[inline(never)]
    pub const fn goods(self) -> &'static Goods {
        match self {
            Self::Weapon(weapon) => &weapon.spec().goods,
            Self::Shield(shield) => &shield.spec().goods,
            Self::Supply(supply) => &supply.spec().goods,
            Self::Aid(aid) => &aid.spec().goods,
        }
    }

    pub fn name(self) -> &'static str {
        self.goods().name
    }

    pub fn kind(self) -> Kind {
        self.goods().kind
    }

    pub fn handling(self) -> Handling {
        match self {
            Self::Weapon(_) => Handling::Fired,
            Self::Aid(_) => Handling::Armed,
            Self::Shield(_)
            | Self::Supply(Supply::Battery | Supply::JumpJet | Supply::Teleporter) => {
                Handling::Used
            }
            Self::Supply(_) => Handling::Automatic,
        }
    }

    /// Whether `Command::Use` does anything with it.
    pub fn is_usable(self) -> bool {
        matches!(self.handling(), Handling::Used | Handling::Armed)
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

    /// A single one's share of the bundle's price.
    pub fn unit_price(self) -> u32 {
        self.price() / u32::from(self.bundle())
    }

    /// Of a single one that was bought on an earlier visit to the shop.
    pub fn sell_price(self) -> u32 {
        self.unit_price() * SELL_BACK_PERCENT / 100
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
            terms.price.is_multiple_of(terms.bundle as u16),
            "a refund of each one in a bundle must come to the bundle's price"
        );
        assert!(
            terms.most <= 99,
            "the shop and the panel show a count in two digits"
        );
        index += 1;
    }
};
