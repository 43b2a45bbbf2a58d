//! Weapons that come apart into several warheads.

use super::*;

weapon_rows! {
    CLUSTER_BOMB {
        goods: Goods {
            name: "Cluster Bomb", kind: Kind::Splitting, arms_level: 2,
            description: text!("Splits in five at the top of its arc, so rough aim will do."),
            terms: Terms { price: 5_000, bundle: 4, most: 99, issued: 2 },
            wish: Wish { count: 2, appeal: 8 },
        },
        delivery: Delivery::Cluster { pieces: 5 }, reload_percent: 100,
        warhead: Warhead { effect: Effect::Blast, radius_cells: 6, damage: 50 },
        is_announced: false,
        usage: Usage::Attack(Occasion {
            rank: 70, shots: 1, reach: 26, strength: 0, percent: 70,
            condition: Condition::Always,
        }),
    },
    HEAVY_CLUSTER {
        goods: Goods {
            name: "Heavy Cluster", kind: Kind::Splitting, arms_level: 3,
            description: text!("Nine heavy bomblets that carpet a whole valley."),
            terms: Terms { price: 9_000, bundle: 2, most: 99, issued: 1 },
            wish: Wish { count: 1, appeal: 5 },
        },
        delivery: Delivery::Cluster { pieces: 9 }, reload_percent: 100,
        warhead: Warhead { effect: Effect::Blast, radius_cells: 7, damage: 65 },
        is_announced: true,
        usage: Usage::Attack(Occasion {
            rank: 30, shots: 1, reach: 36, strength: 60, percent: 40,
            condition: Condition::Always,
        }),
    },
    TRIDENT {
        goods: Goods {
            name: "Trident", kind: Kind::Splitting, arms_level: 2,
            description: text!(
                "Three full warheads land in a row, so the power need not be right."
            ),
            terms: Terms { price: 6_300, bundle: 3, most: 99, issued: 2 },
            wish: Wish { count: 2, appeal: 6 },
        },
        delivery: Delivery::Row { pieces: 3 }, reload_percent: 100,
        warhead: Warhead { effect: Effect::Blast, radius_cells: 7, damage: 65 },
        is_announced: false,
        usage: Usage::Attack(Occasion {
            rank: 68, shots: 1, reach: 22, strength: 0, percent: 70,
            condition: Condition::Always,
        }),
    },
    HYDRA {
        goods: Goods {
            name: "Hydra", kind: Kind::Nuclear, arms_level: 4,
            description: text!("Five nuclear warheads in a row. Nothing hits harder."),
            terms: Terms { price: 11_000, bundle: 1, most: 99, issued: 1 },
            wish: Wish { count: 1, appeal: 4 },
        },
        delivery: Delivery::Row { pieces: 5 }, reload_percent: 100,
        warhead: Warhead { effect: Effect::Blast, radius_cells: 11, damage: 100 },
        is_announced: true,
        usage: Usage::Attack(Occasion {
            rank: 18, shots: 1, reach: 36, strength: 80, percent: 100,
            condition: Condition::Daring,
        }),
    },
    CARNIVAL {
        goods: Goods {
            name: "Carnival", kind: Kind::Splitting, arms_level: 3,
            description: text!("Throws seven more bombs from where it lands, whatever the arc."),
            terms: Terms { price: 7_500, bundle: 3, most: 99, issued: 2 },
            wish: Wish { count: 2, appeal: 5 },
        },
        delivery: Delivery::Scatter { pieces: 7 }, reload_percent: 100,
        warhead: Warhead { effect: Effect::Blast, radius_cells: 6, damage: 48 },
        is_announced: false,
        usage: Usage::Attack(Occasion {
            rank: 66, shots: 1, reach: 22, strength: 0, percent: 70,
            condition: Condition::Always,
        }),
    },
}
