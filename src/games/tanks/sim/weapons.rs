//! The weapons and shields, as tables.

use crate::math::{Fixed, carry_enum};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Weapon {
    #[default]
    BabyMissile,
    Missile,
    BabyNuke,
    Nuke,
    DirtBall,
    TonOfDirt,
    BabyRiotBomb,
    RiotBomb,
    PlasmaBlast,
    ClusterBomb,
    HeavyCluster,
    Bouncer,
    Roller,
    Napalm,
    SmokeTracer,
}

carry_enum!(Weapon {
    BabyMissile,
    Missile,
    BabyNuke,
    Nuke,
    DirtBall,
    TonOfDirt,
    BabyRiotBomb,
    RiotBomb,
    PlasmaBlast,
    ClusterBomb,
    HeavyCluster,
    Bouncer,
    Roller,
    Napalm,
    SmokeTracer,
});

/// How a warhead gets to where it goes off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Shell,
    /// At once, round the tank that fires it.
    AroundTank,
    /// Splits at the top of its arc. Each piece has the whole warhead.
    Cluster {
        pieces: u8,
    },
    /// Goes off three times, with a hop between.
    Bouncer,
    /// Lands, and runs downhill.
    Roller,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Hurts every tank in reach, and leaves a crater.
    Blast,
    AddEarth,
    RemoveEarth,
    /// Hurts every tank in reach but its owner, and leaves the ground alone.
    Plasma,
    /// Lights a fire, which does the harm.
    Fire,
    /// Does nothing at all.
    Smoke,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Warhead {
    pub effect: Effect,
    pub radius_cells: u8,
    /// At the centre. It falls evenly to nothing at the radius.
    pub damage: u8,
}

impl Warhead {
    const fn new(effect: Effect, radius_cells: u8, damage: u8) -> Self {
        Self {
            effect,
            radius_cells,
            damage,
        }
    }

    pub fn radius(self) -> Fixed {
        Fixed::from_int(self.radius_cells.into())
    }
}

pub struct WeaponSpec {
    pub name: &'static str,
    pub delivery: Delivery,
    pub warhead: Warhead,
}

static WEAPONS: [WeaponSpec; Weapon::COUNT] = [
    WeaponSpec {
        name: "Baby Missile",
        delivery: Delivery::Shell,
        warhead: Warhead::new(Effect::Blast, 4, 45),
    },
    WeaponSpec {
        name: "Missile",
        delivery: Delivery::Shell,
        warhead: Warhead::new(Effect::Blast, 7, 65),
    },
    WeaponSpec {
        name: "Baby Nuke",
        delivery: Delivery::Shell,
        warhead: Warhead::new(Effect::Blast, 12, 110),
    },
    WeaponSpec {
        name: "Nuke",
        delivery: Delivery::Shell,
        warhead: Warhead::new(Effect::Blast, 20, 150),
    },
    WeaponSpec {
        name: "Dirt Ball",
        delivery: Delivery::Shell,
        warhead: Warhead::new(Effect::AddEarth, 7, 0),
    },
    WeaponSpec {
        name: "Ton of Dirt",
        delivery: Delivery::Shell,
        warhead: Warhead::new(Effect::AddEarth, 12, 0),
    },
    WeaponSpec {
        name: "Baby Riot Bomb",
        delivery: Delivery::Shell,
        warhead: Warhead::new(Effect::RemoveEarth, 7, 0),
    },
    WeaponSpec {
        name: "Riot Bomb",
        delivery: Delivery::Shell,
        warhead: Warhead::new(Effect::RemoveEarth, 12, 0),
    },
    WeaponSpec {
        name: "Plasma Blast",
        delivery: Delivery::AroundTank,
        warhead: Warhead::new(Effect::Plasma, 20, 140),
    },
    WeaponSpec {
        name: "Cluster Bomb",
        delivery: Delivery::Cluster { pieces: 5 },
        warhead: Warhead::new(Effect::Blast, 6, 50),
    },
    WeaponSpec {
        name: "Heavy Cluster",
        delivery: Delivery::Cluster { pieces: 9 },
        warhead: Warhead::new(Effect::Blast, 7, 65),
    },
    WeaponSpec {
        name: "Bouncer",
        delivery: Delivery::Bouncer,
        warhead: Warhead::new(Effect::Blast, 6, 55),
    },
    WeaponSpec {
        name: "Roller",
        delivery: Delivery::Roller,
        warhead: Warhead::new(Effect::Blast, 7, 90),
    },
    WeaponSpec {
        name: "Napalm",
        delivery: Delivery::Shell,
        warhead: Warhead::new(Effect::Fire, 5, 0),
    },
    WeaponSpec {
        name: "Smoke Tracer",
        delivery: Delivery::Shell,
        warhead: Warhead::new(Effect::Smoke, 3, 0),
    },
];

impl Weapon {
    pub const COUNT: usize = Self::ALL.len();

    pub fn spec(self) -> &'static WeaponSpec {
        &WEAPONS[self as usize]
    }
}

/// Anything that explodes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Charge {
    Weapon(Weapon),
    /// A tank that has just been destroyed.
    #[default]
    Wreck,
    SelfDestruct,
}

carry_enum!(Charge { Weapon(weapon), Wreck, SelfDestruct });

impl Charge {
    pub fn warhead(self) -> Warhead {
        match self {
            Self::Weapon(weapon) => weapon.spec().warhead,
            Self::Wreck => Warhead::new(Effect::Blast, 5, 30),
            Self::SelfDestruct => Warhead::new(Effect::Blast, 14, 150),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shield {
    #[default]
    Light,
    Medium,
    Heavy,
}

carry_enum!(Shield {
    Light,
    Medium,
    Heavy
});

impl Shield {
    pub const COUNT: usize = Self::ALL.len();

    pub const fn points(self) -> u8 {
        match self {
            Self::Light => 100,
            Self::Medium => 150,
            Self::Heavy => 200,
        }
    }
}
