//! Weapons that go on over the ground after they land.

use super::*;

weapon_rows! {
    BOUNCER {
        goods: Goods {
            name: "Bouncer", kind: Kind::Rolling, arms_level: 2,
            description: text!("Explodes three times, and leaps onward between. Aim short."),
            terms: Terms { price: 3_000, bundle: 4, most: 99, issued: 2 },
            wish: Wish { count: 3, appeal: 6 },
        },
        delivery: Delivery::Bouncer, reload_percent: 100,
        warhead: Warhead { effect: Effect::Blast, radius_cells: 6, damage: 55 },
        is_announced: false,
        usage: Usage::Attack(Occasion {
            rank: 80, shots: 1, reach: 20, strength: 0, percent: 70,
            condition: Condition::Always,
        }),
    },
    ROLLER {
        goods: Goods {
            name: "Roller", kind: Kind::Rolling, arms_level: 2,
            description: text!("Runs downhill until it meets a tank or a hollow."),
            terms: Terms { price: 3_500, bundle: 4, most: 99, issued: 2 },
            wish: Wish { count: 2, appeal: 7 },
        },
        delivery: Delivery::Roller, reload_percent: 100,
        warhead: Warhead { effect: Effect::Blast, radius_cells: 7, damage: 90 },
        is_announced: false,
        usage: Usage::Attack(Occasion {
            rank: 50, shots: 1, reach: 24, strength: 0, percent: 80,
            condition: Condition::Downhill,
        }),
    },
    MARBLE {
        goods: Goods {
            name: "Marble", kind: Kind::Rolling, arms_level: 1,
            description: text!(
                "Runs on a long way, even on the level. Get the line, and aim short."
            ),
            terms: Terms { price: 2_000, bundle: 5, most: 99, issued: 2 },
            wish: Wish { count: 2, appeal: 4 },
        },
        delivery: Delivery::Skimmer, reload_percent: 100,
        warhead: Warhead { effect: Effect::Blast, radius_cells: 6, damage: 70 },
        is_announced: false,
        usage: Usage::Attack(Occasion {
            rank: 85, shots: 1, reach: 20, strength: 0, percent: 70,
            condition: Condition::Level,
        }),
    },
    BOULDER {
        goods: Goods {
            name: "Boulder", kind: Kind::Rolling, arms_level: 3,
            description: text!("Rolls into a valley, and wrecks everything at the bottom."),
            terms: Terms { price: 7_000, bundle: 2, most: 99, issued: 1 },
            wish: Wish { count: 1, appeal: 5 },
        },
        delivery: Delivery::Roller, reload_percent: 100,
        warhead: Warhead { effect: Effect::Blast, radius_cells: 13, damage: 120 },
        is_announced: true,
        usage: Usage::Attack(Occasion {
            rank: 38, shots: 1, reach: 26, strength: 50, percent: 80,
            condition: Condition::Downhill,
        }),
    },
}
