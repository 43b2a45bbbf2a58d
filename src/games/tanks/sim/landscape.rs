//! The landscapes: their keys, their rotation, and how each one changes the play.

use crate::math::{Random, carry_enum};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Landscape {
    #[default]
    Desert,
    Alpine,
    Volcanic,
    Islands,
    Farmland,
    Gorge,
    Oilfield,
}

carry_enum!(Landscape {
    Desert,
    Alpine,
    Volcanic,
    Islands,
    Farmland,
    Gorge,
    Oilfield
});

/// What fills the lowest ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Liquid {
    #[default]
    Water,
    Lava,
}

carry_enum!(Liquid { Water, Lava });

/// What a landscape has besides its shape.
pub(super) struct Features {
    pub liquid: Option<Liquid>,
    /// The least that the wind blows, as a percentage of the most that the rules allow.
    pub least_wind_percent: u8,
    /// How many groups there are of each kind of structure.
    pub woods: u8,
    pub villages: u8,
    pub depots: u8,
}

const fn features(liquid: Option<Liquid>, least_wind_percent: u8, groups: [u8; 3]) -> Features {
    Features {
        liquid,
        least_wind_percent,
        woods: groups[0],
        villages: groups[1],
        depots: groups[2],
    }
}

const WATER: Option<Liquid> = Some(Liquid::Water);

/// In the order of [`Landscape`].
static FEATURES: [Features; Landscape::COUNT] = [
    features(None, 20, [6, 4, 3]),
    features(WATER, 50, [13, 3, 1]),
    features(Some(Liquid::Lava), 20, [5, 3, 4]),
    features(WATER, 40, [11, 4, 2]),
    features(WATER, 10, [9, 7, 2]),
    features(WATER, 0, [11, 5, 1]),
    features(WATER, 30, [4, 4, 14]),
];

impl Landscape {
    pub const COUNT: usize = Self::ALL.len();

    /// The names that settings, saved wars and the command line use, in the order of
    /// [`ALL`](Self::ALL). They must never change.
    pub const KEYS: [&str; Self::COUNT] = [
        "Desert", "Alpine", "Volcanic", "Islands", "Farmland", "Gorge", "Oilfield",
    ];

    /// The landscape for a round, counting from 1. The seed shuffles them once, so none comes again
    /// until all the others have been played.
    pub fn in_rotation(seed: u32, round: u8) -> Self {
        // The world's own stream starts from the plain seed.
        let mut random = Random::new(!seed);
        let mut order = Self::ALL;
        for last in 1..Self::COUNT {
            order.swap(last, random.below(last as u32 + 1) as usize);
        }
        order[usize::from(round) % Self::COUNT]
    }

    pub(super) fn features(self) -> &'static Features {
        &FEATURES[self as usize]
    }
}
