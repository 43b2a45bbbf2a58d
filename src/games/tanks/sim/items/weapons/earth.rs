//! Weapons that add earth or take it away, and hurt nobody.

use super::*;

weapon_rows! {
    DIRT_BALL {
        goods: Goods {
            name: "Dirt Ball", kind: Kind::Earth, arms_level: 1,
            description: text!("Buries an enemy, or raises a wall in front of you."),
            terms: Terms { price: 2_000, bundle: 5, most: 99, issued: 3 },
            wish: Wish { count: 1, appeal: 1 },
        },
        delivery: Delivery::Shell, reload_percent: 100,
        warhead: Warhead { effect: Effect::AddEarth, radius_cells: 7, damage: 0 },
        is_announced: false,
        usage: Usage::Attack(Occasion {
            rank: 12, shots: 1, reach: 10, strength: 75, percent: 30,
            condition: Condition::InTheOpen,
        }),
    },
    TON_OF_DIRT {
        goods: Goods {
            name: "Ton of Dirt", kind: Kind::Earth, arms_level: 2,
            description: text!("A whole new hill, wherever you want one."),
            terms: Terms { price: 2_500, bundle: 2, most: 99, issued: 2 },
            wish: Wish { count: 1, appeal: 1 },
        },
        delivery: Delivery::Shell, reload_percent: 100,
        warhead: Warhead { effect: Effect::AddEarth, radius_cells: 12, damage: 0 },
        is_announced: false,
        usage: Usage::Attack(Occasion {
            rank: 10, shots: 1, reach: 14, strength: 90, percent: 30,
            condition: Condition::InTheOpen,
        }),
    },
    BABY_RIOT_BOMB {
        goods: Goods {
            name: "Baby Riot Bomb", kind: Kind::Earth, arms_level: 1,
            description: text!("Removes earth and hurts nobody. It digs you out."),
            terms: Terms { price: 1_000, bundle: 5, most: 99, issued: 3 },
            wish: Wish { count: 1, appeal: 1 },
        },
        delivery: Delivery::Shell, reload_percent: 100,
        warhead: Warhead { effect: Effect::RemoveEarth, radius_cells: 7, damage: 0 },
        is_announced: false,
        usage: Usage::DiggingOut,
    },
    RIOT_BOMB {
        goods: Goods {
            name: "Riot Bomb", kind: Kind::Earth, arms_level: 2,
            description: text!("Cuts a pass through a ridge, and hurts nobody."),
            terms: Terms { price: 1_500, bundle: 2, most: 99, issued: 2 },
            wish: Wish { count: 1, appeal: 1 },
        },
        delivery: Delivery::Shell, reload_percent: 100,
        warhead: Warhead { effect: Effect::RemoveEarth, radius_cells: 12, damage: 0 },
        is_announced: false,
        usage: Usage::DiggingOut,
    },
    MUD_PIE {
        goods: Goods {
            name: "Mud Pie", kind: Kind::Earth, arms_level: 1,
            description: text!("Just enough earth to bury one tank, and quick to reload."),
            terms: Terms { price: 1_000, bundle: 5, most: 99, issued: 2 },
            wish: Wish { count: 1, appeal: 1 },
        },
        delivery: Delivery::Shell, reload_percent: 40,
        warhead: Warhead { effect: Effect::AddEarth, radius_cells: 5, damage: 0 },
        is_announced: false,
        usage: Usage::Attack(Occasion {
            rank: 13, shots: 2, reach: 6, strength: 60, percent: 20,
            condition: Condition::InTheOpen,
        }),
    },
    RAMPART {
        goods: Goods {
            name: "Rampart", kind: Kind::Earth, arms_level: 2,
            description: text!("Raises a long wall across your line of fire."),
            terms: Terms { price: 1_800, bundle: 3, most: 99, issued: 2 },
            wish: Wish { count: 1, appeal: 1 },
        },
        delivery: Delivery::Shell, reload_percent: 50,
        warhead: Warhead { effect: Effect::Wall, radius_cells: 13, damage: 0 },
        is_announced: false,
        usage: Usage::Attack(Occasion {
            rank: 9, shots: 2, reach: 14, strength: 100, percent: 8,
            condition: Condition::InTheOpen,
        }),
    },
    SLURRY {
        goods: Goods {
            name: "Slurry", kind: Kind::Earth, arms_level: 2,
            description: text!("Runs downhill and fills the hollow, burying whatever sits there."),
            terms: Terms { price: 1_500, bundle: 3, most: 99, issued: 2 },
            wish: Wish { count: 1, appeal: 1 },
        },
        delivery: Delivery::Roller, reload_percent: 100,
        warhead: Warhead { effect: Effect::Fill, radius_cells: 12, damage: 0 },
        is_announced: false,
        usage: Usage::Attack(Occasion {
            rank: 11, shots: 1, reach: 16, strength: 90, percent: 10,
            condition: Condition::Downhill,
        }),
    },
    SHOVEL_CHARGE {
        goods: Goods {
            name: "Shovel Charge", kind: Kind::Earth, arms_level: 1,
            description: text!("Digs you out at once, and leaves the ground under your tracks."),
            terms: Terms { price: 900, bundle: 3, most: 99, issued: 2 },
            wish: Wish { count: 1, appeal: 2 },
        },
        delivery: Delivery::AroundTank, reload_percent: 10,
        warhead: Warhead { effect: Effect::Clear, radius_cells: 9, damage: 0 },
        is_announced: false,
        usage: Usage::DiggingOut,
    },
}
