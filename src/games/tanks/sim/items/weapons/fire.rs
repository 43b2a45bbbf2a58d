//! Napalm, in three sizes.

use super::*;

weapon_rows! {
    NAPALM {
        goods: Goods {
            name: "Napalm", kind: Kind::Fire, arms_level: 2,
            description: text!("Flows downhill and pools, burning whatever sits in it."),
            terms: Terms { price: 4_500, bundle: 3, most: 99, issued: 2 },
            wish: Wish { count: 2, appeal: 7 },
        },
        delivery: Delivery::Shell, reload_percent: 100,
        warhead: Warhead { effect: Effect::Fire, radius_cells: 5, damage: 25 },
        is_announced: true,
        usage: Usage::Attack(Occasion {
            rank: 60, shots: 1, reach: 20, strength: 20, percent: 80,
            condition: Condition::Downhill,
        }),
    },
    CINDER {
        goods: Goods {
            name: "Cinder", kind: Kind::Fire, arms_level: 1,
            description: text!("A small fire that burns for ten seconds. It makes a tank move."),
            terms: Terms { price: 2_000, bundle: 4, most: 99, issued: 2 },
            wish: Wish { count: 2, appeal: 4 },
        },
        delivery: Delivery::Shell, reload_percent: 100,
        warhead: Warhead { effect: Effect::Fire, radius_cells: 4, damage: 13 },
        is_announced: false,
        usage: Usage::Attack(Occasion {
            rank: 62, shots: 1, reach: 10, strength: 20, percent: 70,
            condition: Condition::Downhill,
        }),
    },
    INFERNO {
        goods: Goods {
            name: "Inferno", kind: Kind::Fire, arms_level: 3,
            description: text!("A lake of fire that burns too fast to drive out of."),
            terms: Terms { price: 6_000, bundle: 2, most: 99, issued: 1 },
            wish: Wish { count: 1, appeal: 5 },
        },
        delivery: Delivery::Shell, reload_percent: 100,
        warhead: Warhead { effect: Effect::Fire, radius_cells: 6, damage: 50 },
        is_announced: true,
        usage: Usage::Attack(Occasion {
            rank: 36, shots: 1, reach: 22, strength: 50, percent: 80,
            condition: Condition::Downhill,
        }),
    },
}
