//! The shields and the supplies, a row for each.

use super::{Goods, Terms, Wish};
use crate::far::text;

pub struct ShieldSpec {
    pub goods: Goods,
    /// The damage that it takes before it collapses.
    pub points: u8,
}

item_table! {
    /// The computer raises the first that it has.
    pub enum Shield: ShieldSpec {
        Light {
            goods: Goods {
                name: "Light Shield",
                description: text!("Takes 100 points of blast before the hull does."),
                terms: Terms { price: 14_000, bundle: 2, most: 9, issued: 2 },
                wishes: &[Wish::stock(1, 60).saved_for()],
            },
            points: 100,
        },
        Medium {
            goods: Goods {
                name: "Medium Shield",
                description: text!("Takes 150 points of blast before the hull does."),
                terms: Terms { price: 22_000, bundle: 2, most: 9, issued: 1 },
                wishes: &[Wish::stock(1, 130)],
            },
            points: 150,
        },
        Heavy {
            goods: Goods {
                name: "Heavy Shield",
                description: text!("Takes 200 points: a Nuke, with some to spare."),
                terms: Terms { price: 15_000, bundle: 1, most: 9, issued: 1 },
                wishes: &[Wish::stock(1, 120)],
            },
            points: 200,
        },
    }
}

impl Shield {
    pub const fn points(self) -> u8 {
        self.spec().points
    }
}

pub struct SupplySpec {
    pub goods: Goods,
}

item_table! {
    /// Each has a rule of its own, where it is used up.
    pub enum Supply: SupplySpec {
        Battery {
            goods: Goods {
                name: "Battery",
                description: text!("Mends 25 points of hull."),
                terms: Terms { price: 6_000, bundle: 4, most: 7, issued: 3 },
                wishes: &[Wish::stock(3, 10)],
            },
        },
        Fuel {
            goods: Goods {
                name: "Fuel",
                description: text!("Each can drives 100 metres on the level, and opens by itself."),
                terms: Terms { price: 3_000, bundle: 10, most: 50, issued: 7 },
                wishes: &[Wish::stock(1, 180)],
            },
        },
        Parachute {
            goods: Goods {
                name: "Parachute",
                description: text!("Opens by itself when the ground goes from under you."),
                terms: Terms { price: 1_000, bundle: 4, most: 20, issued: 2 },
                wishes: &[Wish::stock(1, 110)],
            },
        },
    }
}
