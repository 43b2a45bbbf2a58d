//! The weapons, a row for each.

use super::{
    BlastLook, BlastSound, Condition, Delivery, Effect, Goods, GunSound, Occasion, ShellLook,
    Taste, Terms, Usage, Warhead, Wish,
};
use crate::far::text;

pub struct WeaponSpec {
    pub goods: Goods,
    pub delivery: Delivery,
    pub warhead: Warhead,
    pub shell: ShellLook,
    pub gun: GunSound,
    /// The other players are told when it is fired.
    pub is_announced: bool,
    pub usage: Usage,
}

item_table! {
    /// In the order that the shop lists them and the gun steps through them.
    pub enum Weapon: WeaponSpec {
        BabyMissile {
            goods: Goods {
                name: "Baby Missile",
                description: text!("Free, and never runs out. Find the range with it."),
                terms: Terms { price: 0, bundle: 1, most: 99, issued: 99 },
                wishes: &[],
            },
            delivery: Delivery::Shell,
            warhead: Warhead {
                effect: Effect::Blast, radius_cells: 4, damage: 45,
                look: BlastLook::Fireball, sound: BlastSound::Small,
            },
            shell: ShellLook::Plain, gun: GunSound::Light, is_announced: false,
            usage: Usage::Fallback,
        },
        Missile {
            goods: Goods {
                name: "Missile",
                description: text!("The workhorse: nearly twice the reach of the free one."),
                terms: Terms { price: 2_500, bundle: 5, most: 99, issued: 5 },
                wishes: &[Wish::stock(4, 5)],
            },
            delivery: Delivery::Shell,
            warhead: Warhead {
                effect: Effect::Blast, radius_cells: 7, damage: 65,
                look: BlastLook::Fireball, sound: BlastSound::Medium,
            },
            shell: ShellLook::Plain, gun: GunSound::Light, is_announced: false,
            usage: Usage::Attack(Occasion {
                rank: 90, shots: 1, reach: 14, strength: 0, percent: 100,
                condition: Condition::Always,
            }),
        },
        BabyNuke {
            goods: Goods {
                name: "Baby Nuke",
                description: text!("Even a near miss hurts. A hit wrecks a tank that has no shield."),
                terms: Terms { price: 10_500, bundle: 3, most: 99, issued: 3 },
                wishes: &[
                    Wish::stock(2, 20).only(Taste::Steady),
                    Wish::stock(2, 80).only(Taste::Heavy),
                ],
            },
            delivery: Delivery::Shell,
            warhead: Warhead {
                effect: Effect::Blast, radius_cells: 12, damage: 110,
                look: BlastLook::Mushroom, sound: BlastSound::Large,
            },
            shell: ShellLook::Plain, gun: GunSound::Heavy, is_announced: false,
            usage: Usage::Attack(Occasion {
                rank: 40, shots: 2, reach: 24, strength: 50, percent: 60,
                condition: Condition::Always,
            }),
        },
        Nuke {
            goods: Goods {
                name: "Nuke",
                description: text!("Hurts everything within 200 metres. Stand well back."),
                terms: Terms { price: 9_000, bundle: 1, most: 99, issued: 2 },
                wishes: &[
                    Wish::stock(1, 20).only(Taste::Heavy),
                    Wish::stock(1, 80).only(Taste::Steady),
                    Wish::stock(2, 140),
                ],
            },
            delivery: Delivery::Shell,
            warhead: Warhead {
                effect: Effect::Blast, radius_cells: 20, damage: 150,
                look: BlastLook::Mushroom, sound: BlastSound::Nuke,
            },
            shell: ShellLook::Plain, gun: GunSound::Heavy, is_announced: true,
            usage: Usage::Attack(Occasion {
                rank: 20, shots: 2, reach: 40, strength: 80, percent: 100,
                condition: Condition::Daring,
            }),
        },
        DirtBall {
            goods: Goods {
                name: "Dirt Ball",
                description: text!("Buries an enemy, or raises a wall in front of you."),
                terms: Terms { price: 2_000, bundle: 5, most: 99, issued: 3 },
                wishes: &[],
            },
            delivery: Delivery::Shell,
            warhead: Warhead {
                effect: Effect::AddEarth, radius_cells: 7, damage: 0,
                look: BlastLook::Earth, sound: BlastSound::Earth,
            },
            shell: ShellLook::Plain, gun: GunSound::Light, is_announced: false,
            usage: Usage::Never,
        },
        TonOfDirt {
            goods: Goods {
                name: "Ton of Dirt",
                description: text!("A whole new hill, wherever you want one."),
                terms: Terms { price: 2_500, bundle: 2, most: 99, issued: 2 },
                wishes: &[Wish::stock(1, 190)],
            },
            delivery: Delivery::Shell,
            warhead: Warhead {
                effect: Effect::AddEarth, radius_cells: 12, damage: 0,
                look: BlastLook::Earth, sound: BlastSound::MuchEarth,
            },
            shell: ShellLook::Plain, gun: GunSound::Heavy, is_announced: false,
            usage: Usage::Attack(Occasion {
                rank: 10, shots: 2, reach: 24, strength: 200, percent: 8,
                condition: Condition::InTheOpen,
            }),
        },
        BabyRiotBomb {
            goods: Goods {
                name: "Baby Riot Bomb",
                description: text!("Removes earth and hurts nobody. It digs you out."),
                terms: Terms { price: 1_000, bundle: 5, most: 99, issued: 3 },
                wishes: &[Wish::stock(1, 160)],
            },
            delivery: Delivery::Shell,
            warhead: Warhead {
                effect: Effect::RemoveEarth, radius_cells: 7, damage: 0,
                look: BlastLook::Earth, sound: BlastSound::Riot,
            },
            shell: ShellLook::Plain, gun: GunSound::Light, is_announced: false,
            usage: Usage::DiggingOut,
        },
        RiotBomb {
            goods: Goods {
                name: "Riot Bomb",
                description: text!("Cuts a pass through a ridge, and hurts nobody."),
                terms: Terms { price: 1_500, bundle: 2, most: 99, issued: 2 },
                wishes: &[],
            },
            delivery: Delivery::Shell,
            warhead: Warhead {
                effect: Effect::RemoveEarth, radius_cells: 12, damage: 0,
                look: BlastLook::Earth, sound: BlastSound::Riot,
            },
            shell: ShellLook::Plain, gun: GunSound::Heavy, is_announced: false,
            usage: Usage::DiggingOut,
        },
        PlasmaBlast {
            goods: Goods {
                name: "Plasma Blast",
                description: text!("Burns all round your own tank at once, and spares it."),
                terms: Terms { price: 3_000, bundle: 2, most: 99, issued: 2 },
                wishes: &[Wish::stock(1, 170)],
            },
            delivery: Delivery::AroundTank,
            warhead: Warhead {
                effect: Effect::Plasma, radius_cells: 20, damage: 140,
                look: BlastLook::Plasma, sound: BlastSound::Discharge,
            },
            shell: ShellLook::Plain, gun: GunSound::Silent, is_announced: true,
            usage: Usage::PointBlank,
        },
        ClusterBomb {
            goods: Goods {
                name: "Cluster Bomb",
                description: text!("Splits in five at the top of its arc, so rough aim will do."),
                terms: Terms { price: 5_000, bundle: 4, most: 99, issued: 2 },
                wishes: &[Wish::stock(2, 20).only(Taste::Scattering)],
            },
            delivery: Delivery::Cluster { pieces: 5 },
            warhead: Warhead {
                effect: Effect::Blast, radius_cells: 6, damage: 50,
                look: BlastLook::Bomblet, sound: BlastSound::Medium,
            },
            shell: ShellLook::Plain, gun: GunSound::Light, is_announced: false,
            usage: Usage::Attack(Occasion {
                rank: 70, shots: 1, reach: 26, strength: 0, percent: 70,
                condition: Condition::Always,
            }),
        },
        HeavyCluster {
            goods: Goods {
                name: "Heavy Cluster",
                description: text!("Nine heavy bomblets that carpet a whole valley."),
                terms: Terms { price: 9_000, bundle: 2, most: 99, issued: 1 },
                wishes: &[Wish::stock(1, 80).only(Taste::Scattering), Wish::stock(1, 150)],
            },
            delivery: Delivery::Cluster { pieces: 9 },
            warhead: Warhead {
                effect: Effect::Blast, radius_cells: 7, damage: 65,
                look: BlastLook::Bomblet, sound: BlastSound::Medium,
            },
            shell: ShellLook::Plain, gun: GunSound::Light, is_announced: true,
            usage: Usage::Attack(Occasion {
                rank: 30, shots: 1, reach: 36, strength: 60, percent: 40,
                condition: Condition::Always,
            }),
        },
        Bouncer {
            goods: Goods {
                name: "Bouncer",
                description: text!("Explodes three times, and leaps onward between. Aim short."),
                terms: Terms { price: 3_000, bundle: 4, most: 99, issued: 2 },
                wishes: &[Wish::stock(3, 40).only(Taste::Heavy)],
            },
            delivery: Delivery::Bouncer,
            warhead: Warhead {
                effect: Effect::Blast, radius_cells: 6, damage: 55,
                look: BlastLook::Fireball, sound: BlastSound::Medium,
            },
            shell: ShellLook::Ball, gun: GunSound::Light, is_announced: false,
            usage: Usage::Attack(Occasion {
                rank: 80, shots: 1, reach: 20, strength: 0, percent: 70,
                condition: Condition::Always,
            }),
        },
        Roller {
            goods: Goods {
                name: "Roller",
                description: text!("Runs downhill until it meets a tank or a hollow."),
                terms: Terms { price: 3_500, bundle: 4, most: 99, issued: 2 },
                wishes: &[Wish::stock(2, 40).only(Taste::Steady)],
            },
            delivery: Delivery::Roller,
            warhead: Warhead {
                effect: Effect::Blast, radius_cells: 7, damage: 90,
                look: BlastLook::Fireball, sound: BlastSound::Medium,
            },
            shell: ShellLook::Ball, gun: GunSound::Light, is_announced: false,
            usage: Usage::Attack(Occasion {
                rank: 50, shots: 1, reach: 24, strength: 0, percent: 80,
                condition: Condition::Downhill,
            }),
        },
        Napalm {
            goods: Goods {
                name: "Napalm",
                description: text!("Flows downhill and pools, burning whatever sits in it."),
                terms: Terms { price: 4_500, bundle: 3, most: 99, issued: 2 },
                wishes: &[Wish::stock(2, 40).only(Taste::Scattering)],
            },
            delivery: Delivery::Shell,
            warhead: Warhead {
                effect: Effect::Fire, radius_cells: 5, damage: 0,
                look: BlastLook::Splash, sound: BlastSound::Ignition,
            },
            shell: ShellLook::Firepot, gun: GunSound::Light, is_announced: true,
            usage: Usage::Attack(Occasion {
                rank: 60, shots: 1, reach: 20, strength: 20, percent: 80,
                condition: Condition::Downhill,
            }),
        },
        SmokeTracer {
            goods: Goods {
                name: "Smoke Tracer",
                description: text!("Harmless, and quick to reload. Its smoke shows your line."),
                terms: Terms { price: 500, bundle: 10, most: 99, issued: 3 },
                wishes: &[Wish::stock(2, 100)],
            },
            delivery: Delivery::Shell,
            warhead: Warhead {
                effect: Effect::Smoke, radius_cells: 3, damage: 0,
                look: BlastLook::Smoke, sound: BlastSound::Puff,
            },
            shell: ShellLook::Plain, gun: GunSound::Light, is_announced: false,
            usage: Usage::Ranging,
        },
    }
}
