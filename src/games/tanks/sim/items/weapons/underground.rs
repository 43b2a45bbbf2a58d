//! Weapons that work from under the ground.

use super::*;

weapon_rows! {
    MOLE {
        goods: Goods {
            name: "Mole", kind: Kind::Underground, arms_level: 2,
            description: text!("Tunnels on through a hill, to the tank that hides behind it."),
            terms: Terms { price: 3_900, bundle: 3, most: 99, issued: 2 },
            wish: Wish { count: 2, appeal: 4 },
        },
        delivery: Delivery::Tunneller, reload_percent: 100,
        warhead: Warhead { effect: Effect::Blast, radius_cells: 7, damage: 75 },
        is_announced: false,
        usage: Usage::Attack(Occasion {
            rank: 58, shots: 1, reach: 20, strength: 0, percent: 70,
            condition: Condition::Always,
        }),
    },
    AUGER {
        goods: Goods {
            name: "Auger", kind: Kind::Underground, arms_level: 2,
            description: text!(
                "Bores a deep shaft. No shield softens the fall, and few drive out."
            ),
            terms: Terms { price: 2_400, bundle: 3, most: 99, issued: 2 },
            wish: Wish { count: 1, appeal: 3 },
        },
        delivery: Delivery::Shell, reload_percent: 100,
        warhead: Warhead { effect: Effect::Bore, radius_cells: 7, damage: 0 },
        is_announced: false,
        usage: Usage::Attack(Occasion {
            rank: 16, shots: 1, reach: 8, strength: 0, percent: 60,
            condition: Condition::HighGround,
        }),
    },
    SAPPER {
        goods: Goods {
            name: "Sapper", kind: Kind::Underground, arms_level: 3,
            description: text!(
                "Burrows to an enemy within 150 metres, and comes up under its shield."
            ),
            terms: Terms { price: 7_000, bundle: 2, most: 99, issued: 2 },
            wish: Wish { count: 2, appeal: 6 },
        },
        delivery: Delivery::Burrower { pieces: 1, reach_cells: 15 }, reload_percent: 100,
        warhead: Warhead { effect: Effect::Upthrust, radius_cells: 4, damage: 45 },
        is_announced: false,
        usage: Usage::Attack(Occasion {
            rank: 14, shots: 1, reach: 18, strength: 0, percent: 90,
            condition: Condition::Shielded,
        }),
    },
    TERMITES {
        goods: Goods {
            name: "Termites", kind: Kind::Underground, arms_level: 4,
            description: text!("Three burrowers, which share out the enemies within 250 metres."),
            terms: Terms { price: 5_000, bundle: 1, most: 99, issued: 1 },
            wish: Wish { count: 1, appeal: 4 },
        },
        delivery: Delivery::Burrower { pieces: 3, reach_cells: 25 }, reload_percent: 100,
        warhead: Warhead { effect: Effect::Upthrust, radius_cells: 3, damage: 16 },
        is_announced: true,
        usage: Usage::Attack(Occasion {
            rank: 34, shots: 1, reach: 28, strength: 0, percent: 70,
            condition: Condition::Always,
        }),
    },
    QUAKE_BOMB {
        goods: Goods {
            name: "Quake Bomb", kind: Kind::Underground, arms_level: 4,
            description: text!("Shakes down hills and hurts every tank near, buried or shielded."),
            terms: Terms { price: 4_500, bundle: 1, most: 99, issued: 1 },
            wish: Wish { count: 1, appeal: 4 },
        },
        delivery: Delivery::Quake, reload_percent: 100,
        warhead: Warhead { effect: Effect::Tremor, radius_cells: 30, damage: 54 },
        is_announced: true,
        usage: Usage::Attack(Occasion {
            rank: 32, shots: 1, reach: 20, strength: 0, percent: 70,
            condition: Condition::Sheltered,
        }),
    },
}
