//! The shields, the aids and the supplies, a row for each.

use super::{Goods, Kind, Terms, Wish};
use crate::far::text;

/// What a shield does to a shell that comes near.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Plain,
    /// Pushes it aside.
    Pushing,
    /// Sends it back the way that it came.
    Bouncing,
}

pub struct ShieldSpec {
    pub goods: Goods,
    /// The damage that it takes before it collapses.
    pub points: u8,
    pub field: Field,
}

item_table! {
    /// A Watchdog and the computer raise the first that the tank has.
    pub enum Shield: ShieldSpec {
        Light {
            goods: Goods {
                name: "Light Shield", kind: Kind::Shield, arms_level: 1,
                description: text!("Takes 100 points of blast before the hull does."),
                terms: Terms { price: 14_000, bundle: 2, most: 9, issued: 2 },
                wish: Wish { count: 1, appeal: 1 },
            },
            points: 100, field: Field::Plain,
        },
        Medium {
            goods: Goods {
                name: "Medium Shield", kind: Kind::Shield, arms_level: 2,
                description: text!("Takes 150 points of blast before the hull does."),
                terms: Terms { price: 22_000, bundle: 2, most: 9, issued: 1 },
                wish: Wish { count: 1, appeal: 3 },
            },
            points: 150, field: Field::Plain,
        },
        Heavy {
            goods: Goods {
                name: "Heavy Shield", kind: Kind::Shield, arms_level: 3,
                description: text!("Takes 200 points: a Nuke, with some to spare."),
                terms: Terms { price: 15_000, bundle: 1, most: 9, issued: 1 },
                wish: Wish { count: 1, appeal: 3 },
            },
            points: 200, field: Field::Plain,
        },
        Repulsor {
            goods: Goods {
                name: "Repulsor Shield", kind: Kind::Shield, arms_level: 3,
                description: text!("Takes 100 points, and pushes shells aside as they come near."),
                terms: Terms { price: 18_000, bundle: 1, most: 9, issued: 1 },
                wish: Wish { count: 1, appeal: 3 },
            },
            points: 100, field: Field::Pushing,
        },
        Mirror {
            goods: Goods {
                name: "Mirror Shield", kind: Kind::Shield, arms_level: 4,
                description: text!(
                    "Takes 100 points, and sends a direct hit back the way it came."
                ),
                terms: Terms { price: 11_000, bundle: 1, most: 9, issued: 1 },
                wish: Wish { count: 1, appeal: 3 },
            },
            points: 100, field: Field::Bouncing,
        },
    }
}

impl Shield {
    pub const fn points(self) -> u8 {
        self.spec().points
    }
}

pub struct AidSpec {
    pub goods: Goods,
    /// A shell can have only one aid that guides it.
    pub is_guidance: bool,
}

item_table! {
    /// Each is armed beforehand, and spent on the next shot that it suits.
    pub enum Aid: AidSpec {
        HeatSeeker {
            goods: Goods {
                name: "Heat Seeker", kind: Kind::Guidance, arms_level: 3,
                description: text!("Bends one falling shell toward the nearest enemy."),
                terms: Terms { price: 4_500, bundle: 3, most: 20, issued: 2 },
                wish: Wish { count: 1, appeal: 5 },
            },
            is_guidance: true,
        },
        WindVane {
            goods: Goods {
                name: "Wind Vane", kind: Kind::Guidance, arms_level: 2,
                description: text!("One shell flies as if the air were still."),
                terms: Terms { price: 1_000, bundle: 5, most: 20, issued: 2 },
                wish: Wish { count: 1, appeal: 3 },
            },
            is_guidance: true,
        },
        PlumbBob {
            goods: Goods {
                name: "Plumb Bob", kind: Kind::Guidance, arms_level: 3,
                description: text!(
                    "One shell stops over the first enemy that it passes, and drops. Aim long."
                ),
                terms: Terms { price: 1_800, bundle: 3, most: 20, issued: 2 },
                wish: Wish { count: 1, appeal: 4 },
            },
            is_guidance: true,
        },
        ContactFuse {
            goods: Goods {
                name: "Contact Fuse", kind: Kind::Guidance, arms_level: 3,
                description: text!(
                    "One shell flies true through a Repulsor or a Mirror, and goes off on it."
                ),
                terms: Terms { price: 1_000, bundle: 5, most: 20, issued: 2 },
                wish: Wish { count: 1, appeal: 2 },
            },
            is_guidance: false,
        },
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
                name: "Battery", kind: Kind::Support, arms_level: 1,
                description: text!("Mends 25 points of hull."),
                terms: Terms { price: 6_000, bundle: 4, most: 7, issued: 3 },
                wish: Wish { count: 3, appeal: 2 },
            },
        },
        Fuel {
            goods: Goods {
                name: "Fuel", kind: Kind::Mobility, arms_level: 1,
                description: text!("Each can drives 100 metres on the level, and opens by itself."),
                terms: Terms { price: 3_000, bundle: 10, most: 50, issued: 7 },
                wish: Wish { count: 1, appeal: 1 },
            },
        },
        Parachute {
            goods: Goods {
                name: "Parachute", kind: Kind::Support, arms_level: 1,
                description: text!("Opens by itself when the ground goes from under you."),
                terms: Terms { price: 1_000, bundle: 4, most: 20, issued: 2 },
                wish: Wish { count: 1, appeal: 4 },
            },
        },
        Watchdog {
            goods: Goods {
                name: "Watchdog", kind: Kind::Support, arms_level: 2,
                description: text!(
                    "Raises one of your shields by itself, just before a blast would hurt."
                ),
                terms: Terms { price: 2_000, bundle: 2, most: 9, issued: 0 },
                wish: Wish { count: 1, appeal: 3 },
            },
        },
        FlakGun {
            goods: Goods {
                name: "Flak Gun", kind: Kind::Support, arms_level: 3,
                description: text!("Shoots down one heavy shell that is about to hit you."),
                terms: Terms { price: 8_000, bundle: 2, most: 9, issued: 0 },
                wish: Wish { count: 1, appeal: 4 },
            },
        },
        Armour {
            goods: Goods {
                name: "Armour Plate", kind: Kind::Support, arms_level: 2,
                description: text!("For one round, takes a third off all harm to the hull."),
                terms: Terms { price: 7_000, bundle: 2, most: 9, issued: 0 },
                wish: Wish { count: 1, appeal: 4 },
            },
        },
        JumpJet {
            goods: Goods {
                name: "Jump Jet", kind: Kind::Mobility, arms_level: 2,
                description: text!(
                    "Leaps 250 metres the way that you face, out of any hole or fire."
                ),
                terms: Terms { price: 2_000, bundle: 2, most: 9, issued: 2 },
                wish: Wish { count: 1, appeal: 3 },
            },
        },
        Teleporter {
            goods: Goods {
                name: "Teleporter", kind: Kind::Mobility, arms_level: 4,
                description: text!("Moves you at once to open ground, far from every enemy."),
                terms: Terms { price: 2_500, bundle: 1, most: 9, issued: 1 },
                wish: Wish { count: 1, appeal: 2 },
            },
        },
    }
}
