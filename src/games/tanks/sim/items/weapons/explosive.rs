//! Shells that simply explode.

use super::*;

weapon_rows! {
    BABY_MISSILE {
        goods: Goods {
            name: "Baby Missile", kind: Kind::Explosive, arms_level: 1,
            description: text!("Free, and never runs out. Find the range with it."),
            terms: Terms { price: 0, bundle: 1, most: 99, issued: 99 },
            wish: Wish { count: 0, appeal: 0 },
        },
        delivery: Delivery::Shell, reload_percent: 100,
        warhead: Warhead { effect: Effect::Blast, radius_cells: 4, damage: 45 },
        is_announced: false,
        usage: Usage::Fallback,
    },
    MISSILE {
        goods: Goods {
            name: "Missile", kind: Kind::Explosive, arms_level: 1,
            description: text!("The workhorse: its blast is nearly twice as wide as the free one's."),
            terms: Terms { price: 2_500, bundle: 5, most: 99, issued: 5 },
            wish: Wish { count: 4, appeal: 2 },
        },
        delivery: Delivery::Shell, reload_percent: 100,
        warhead: Warhead { effect: Effect::Blast, radius_cells: 7, damage: 65 },
        is_announced: false,
        usage: Usage::Attack(Occasion {
            rank: 90, shots: 1, reach: 14, strength: 0, percent: 100,
            condition: Condition::Always,
        }),
    },
    BABY_NUKE {
        goods: Goods {
            name: "Baby Nuke", kind: Kind::Nuclear, arms_level: 3,
            description: text!("Even a near miss hurts. A hit wrecks a tank that has no shield."),
            terms: Terms { price: 10_500, bundle: 3, most: 99, issued: 3 },
            wish: Wish { count: 2, appeal: 9 },
        },
        delivery: Delivery::Shell, reload_percent: 100,
        warhead: Warhead { effect: Effect::Blast, radius_cells: 12, damage: 110 },
        is_announced: false,
        usage: Usage::Attack(Occasion {
            rank: 40, shots: 2, reach: 24, strength: 50, percent: 60,
            condition: Condition::Always,
        }),
    },
    NUKE {
        goods: Goods {
            name: "Nuke", kind: Kind::Nuclear, arms_level: 4,
            description: text!("Hurts everything within 200 metres. Stand well back."),
            terms: Terms { price: 9_000, bundle: 1, most: 99, issued: 2 },
            wish: Wish { count: 1, appeal: 8 },
        },
        delivery: Delivery::Shell, reload_percent: 100,
        warhead: Warhead { effect: Effect::Blast, radius_cells: 20, damage: 150 },
        is_announced: true,
        usage: Usage::Attack(Occasion {
            rank: 4, shots: 1, reach: 40, strength: 80, percent: 100,
            condition: Condition::Daring,
        }),
    },
}
