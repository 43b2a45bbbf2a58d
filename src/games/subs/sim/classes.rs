//! The kinds of boat, and what a refit does to them.

use super::seconds;
use crate::math::{carry_enum, carry_struct, list_variants};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    /// Fast, nimble and loud.
    #[default]
    Marlin,
    /// Quiet, sharp of hearing and thin-skinned.
    Lamprey,
    /// Slow and strong, with deep racks.
    Walrus,
    Freighter,
    Destroyer,
    Base,
    /// A torpedo tube on the seabed.
    Turret,
    /// The last enemy. It is blind, and armoured everywhere but in its mouth.
    Giant,
}

carry_enum!(Class {
    Marlin,
    Lamprey,
    Walrus,
    Freighter,
    Destroyer,
    Base,
    Turret,
    Giant
});

/// What a boat can do. The bytes are percentages of the usual.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rating {
    pub hull: u16,
    pub crush_depth: u16,
    pub reload_ticks: u16,
    pub speed: u8,
    pub turn: u8,
    pub noise: u8,
    pub hearing: u8,
    /// How many more of each limited weapon, and of decoys, it carries.
    pub racks: u8,
}

carry_struct!(Rating {
    hull,
    crush_depth,
    reload_ticks,
    speed,
    turn,
    noise,
    hearing,
    racks
});

const fn rating(
    hull: u16,
    crush_depth: u16,
    reload_seconds: u16,
    percent: [u8; 4],
    racks: u8,
) -> Rating {
    let [speed, turn, noise, hearing] = percent;
    Rating {
        hull,
        crush_depth,
        reload_ticks: seconds(reload_seconds),
        speed,
        turn,
        noise,
        hearing,
        racks,
    }
}

static RATINGS: [Rating; Class::ALL.len()] = [
    rating(100, 1800, 3, [100, 100, 100, 100], 0),
    rating(80, 2000, 4, [82, 90, 68, 125], 0),
    rating(150, 2500, 2, [76, 72, 112, 90], 2),
    rating(55, 2500, 9, [50, 45, 250, 0], 0),
    rating(110, 2500, 4, [90, 75, 190, 105], 0),
    rating(300, 2500, 9, [0, 0, 250, 0], 0),
    rating(55, 2500, 6, [0, 110, 200, 95], 0),
    rating(600, 2500, 9, [88, 62, 190, 170], 0),
];

impl Class {
    /// Those that a person can command.
    pub const SUBMARINES: [Self; 3] = [Self::Marlin, Self::Lamprey, Self::Walrus];

    pub fn is_submarine(self) -> bool {
        self <= Self::Walrus
    }

    pub fn is_ship(self) -> bool {
        matches!(self, Self::Freighter | Self::Destroyer)
    }

    pub fn is_building(self) -> bool {
        matches!(self, Self::Base | Self::Turret)
    }

    /// Of the sphere that collides.
    pub fn radius(self) -> i32 {
        [140, 130, 160, 300, 250, 340, 150, 330][self as usize]
    }

    /// For sinking one.
    pub fn points(self) -> u16 {
        if self.is_ship() { 50 } else { 100 }
    }

    #[inline(never)]
    pub fn rating(self, fit: Fit) -> Rating {
        let mut rating = RATINGS[self as usize];
        let plating = u16::from(fit.level(Upgrade::Hull));
        rating.hull += 20 * plating;
        rating.crush_depth = (rating.crush_depth + 150 * plating).min(2500);
        rating.noise -= rating.noise / 10 * fit.level(Upgrade::Silencing);
        rating.hearing += 12 * fit.level(Upgrade::Sonar);
        rating.speed += 7 * fit.level(Upgrade::Motors);
        rating.turn += 7 * fit.level(Upgrade::Motors);
        rating.reload_ticks -= rating.reload_ticks / 5 * u16::from(fit.level(Upgrade::Loader));
        rating.racks += fit.level(Upgrade::Racks);
        rating
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upgrade {
    Hull,
    Silencing,
    Sonar,
    Motors,
    Loader,
    Racks,
}

list_variants!(Upgrade {
    Hull,
    Silencing,
    Sonar,
    Motors,
    Loader,
    Racks
});

/// The level of each upgrade, in two bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fit(pub u16);

carry_struct!(Fit(_));

impl Fit {
    pub const TOP_LEVEL: u8 = 3;
    pub const BITS: usize = 2 * Upgrade::ALL.len();

    pub fn level(self, upgrade: Upgrade) -> u8 {
        (self.0 >> (2 * upgrade as u16)) as u8 & Self::TOP_LEVEL
    }

    pub fn with(self, upgrade: Upgrade, level: u8) -> Self {
        let shift = 2 * upgrade as u16;
        Self(self.0 & !(3 << shift) | u16::from(level.min(Self::TOP_LEVEL)) << shift)
    }

    /// In refit points. The first level of an upgrade costs one, the second two and the third three.
    #[inline(never)]
    pub fn cost(self) -> u8 {
        let levels = Upgrade::ALL.iter().map(|&upgrade| self.level(upgrade));
        levels.map(|level| level * (level + 1) / 2).sum()
    }

    /// Spends points evenly, as the computer does.
    #[inline(never)]
    pub fn even(points: u8) -> Self {
        let mut fit = Self::default();
        for level in 1..Self::TOP_LEVEL + 1 {
            for upgrade in Upgrade::ALL {
                if fit.with(upgrade, level).cost() <= points {
                    fit = fit.with(upgrade, level);
                }
            }
        }
        fit
    }
}
