//! What a spot can be made of, and how a car goes on it.

use crate::math::{Fixed, carry_enum};

/// The numbers are those of the track format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    #[default]
    Grass,
    Sand,
    Water,
    Tree,
    Rail,
    Kerb,
    Road,
    Turbo,
    Oil,
    Puddle,
}

carry_enum!(Ground {
    Grass,
    Sand,
    Water,
    Tree,
    Rail,
    Kerb,
    Road,
    Turbo,
    Oil,
    Puddle
});

pub(super) struct Surface {
    /// The share of its top speed that a car can hold here.
    pub pace: Fixed,
    /// The share of any speed above that which it loses in a tick.
    pub drag: Fixed,
    /// The share of the road's grip.
    pub grip: Fixed,
}

const fn percents(pace: i32, drag: i32, grip: i32) -> Surface {
    Surface {
        pace: Fixed::ratio(pace, 100),
        drag: Fixed::ratio(drag, 100),
        grip: Fixed::ratio(grip, 100),
    }
}

impl Ground {
    /// A circuit runs over these alone.
    pub fn is_paved(self) -> bool {
        self >= Self::Road
    }

    pub fn is_solid(self) -> bool {
        matches!(self, Self::Tree | Self::Rail)
    }

    /// What it has to be surrounded by, apart from more of itself. The tiles have no picture of,
    /// say, water that meets a tree.
    pub(super) fn bed(self) -> Option<Self> {
        match self {
            Self::Sand | Self::Water | Self::Tree => Some(Self::Grass),
            Self::Turbo | Self::Oil | Self::Puddle => Some(Self::Road),
            Self::Grass | Self::Rail | Self::Kerb | Self::Road => None,
        }
    }

    pub(super) fn surface(self) -> &'static Surface {
        match self {
            Self::Road | Self::Turbo => &const { percents(100, 3, 100) },
            Self::Kerb => &const { percents(88, 5, 90) },
            Self::Grass | Self::Tree | Self::Rail => &const { percents(48, 7, 70) },
            Self::Sand => &const { percents(30, 11, 80) },
            Self::Water => &const { percents(5, 20, 100) },
            Self::Oil => &const { percents(100, 3, 20) },
            Self::Puddle => &const { percents(40, 10, 55) },
        }
    }
}
