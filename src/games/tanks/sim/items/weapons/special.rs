//! Weapons that are each of a kind of their own.

use super::*;

weapon_rows! {
    PLASMA_BLAST {
        goods: Goods {
            name: "Plasma Blast", kind: Kind::Energy, arms_level: 3,
            description: text!("Burns all round your own tank at once, and spares it."),
            terms: Terms { price: 3_000, bundle: 2, most: 99, issued: 2 },
            wish: Wish { count: 1, appeal: 1 },
        },
        delivery: Delivery::AroundTank, reload_percent: 100,
        warhead: Warhead { effect: Effect::Plasma, radius_cells: 20, damage: 140 },
        is_announced: true,
        usage: Usage::PointBlank,
    },
    SMOKE_TRACER {
        goods: Goods {
            name: "Smoke Tracer", kind: Kind::Guidance, arms_level: 1,
            description: text!("Harmless, and quick to reload. Its smoke shows your line."),
            terms: Terms { price: 500, bundle: 10, most: 99, issued: 3 },
            wish: Wish { count: 2, appeal: 4 },
        },
        delivery: Delivery::Shell, reload_percent: 50,
        warhead: Warhead { effect: Effect::Smoke, radius_cells: 3, damage: 0 },
        is_announced: false,
        usage: Usage::Ranging,
    },
    LASER {
        goods: Goods {
            name: "Laser", kind: Kind::Energy, arms_level: 4,
            description: text!(
                "Cuts straight through hills. Drains up to two batteries, for a pulse each."
            ),
            terms: Terms { price: 6_000, bundle: 3, most: 99, issued: 2 },
            wish: Wish { count: 2, appeal: 4 },
        },
        delivery: Delivery::Beam, reload_percent: 100,
        warhead: Warhead { effect: Effect::Ray, radius_cells: 2, damage: 25 },
        is_announced: true,
        usage: Usage::Attack(Occasion {
            rank: 44, shots: 1, reach: 250, strength: 0, percent: 60,
            condition: Condition::InBeamRange,
        }),
    },
    MINEFIELD {
        goods: Goods {
            name: "Minefield", kind: Kind::Special, arms_level: 2,
            description: text!("Five mines, which wait for an enemy to come near or for a blast."),
            terms: Terms { price: 4_000, bundle: 2, most: 99, issued: 2 },
            wish: Wish { count: 1, appeal: 3 },
        },
        delivery: Delivery::Mines { pieces: 5 }, reload_percent: 100,
        warhead: Warhead { effect: Effect::Blast, radius_cells: 7, damage: 50 },
        is_announced: false,
        usage: Usage::Attack(Occasion {
            rank: 72, shots: 1, reach: 18, strength: 40, percent: 60,
            condition: Condition::Always,
        }),
    },
    AIR_STRIKE {
        goods: Goods {
            name: "Air Strike", kind: Kind::Special, arms_level: 3,
            description: text!(
                "Marks a spot. Six bombs fall across it, straight down and over any cover."
            ),
            terms: Terms { price: 8_000, bundle: 2, most: 99, issued: 1 },
            wish: Wish { count: 1, appeal: 5 },
        },
        delivery: Delivery::Marker { bombs: 6 }, reload_percent: 100,
        warhead: Warhead { effect: Effect::Blast, radius_cells: 7, damage: 60 },
        is_announced: true,
        usage: Usage::Attack(Occasion {
            rank: 42, shots: 1, reach: 26, strength: 40, percent: 70,
            condition: Condition::Always,
        }),
    },
    GLIDER {
        goods: Goods {
            name: "Glider", kind: Kind::Special, arms_level: 3,
            description: text!(
                "Ride it, and steer with the aiming keys. It needs no ranging shot."
            ),
            terms: Terms { price: 7_500, bundle: 3, most: 99, issued: 2 },
            wish: Wish { count: 2, appeal: 5 },
        },
        delivery: Delivery::Glider, reload_percent: 100,
        warhead: Warhead { effect: Effect::Blast, radius_cells: 8, damage: 85 },
        is_announced: true,
        usage: Usage::Attack(Occasion {
            rank: 46, shots: 1, reach: 250, strength: 0, percent: 70,
            condition: Condition::Always,
        }),
    },
    JOLT {
        goods: Goods {
            name: "Jolt", kind: Kind::Energy, arms_level: 3,
            description: text!("Drops every shield within 160 metres, however strong."),
            terms: Terms { price: 7_000, bundle: 2, most: 99, issued: 2 },
            wish: Wish { count: 1, appeal: 5 },
        },
        delivery: Delivery::Shell, reload_percent: 100,
        warhead: Warhead { effect: Effect::Shock, radius_cells: 16, damage: 0 },
        is_announced: false,
        usage: Usage::Attack(Occasion {
            rank: 5, shots: 1, reach: 20, strength: 130, percent: 90,
            condition: Condition::Shielded,
        }),
    },
    SMOKE_SCREEN {
        goods: Goods {
            name: "Smoke Screen", kind: Kind::Special, arms_level: 2,
            description: text!("Hides your tank from eyes, seekers and lasers for half a minute."),
            terms: Terms { price: 2_400, bundle: 3, most: 99, issued: 2 },
            wish: Wish { count: 1, appeal: 3 },
        },
        delivery: Delivery::AroundTank, reload_percent: 20,
        warhead: Warhead { effect: Effect::Cloud, radius_cells: 12, damage: 0 },
        is_announced: false,
        usage: Usage::Cover,
    },
}
