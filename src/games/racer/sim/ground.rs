//! What a spot can be made of, and how a car goes on it.

use super::Place;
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
    /// Road with the place's own surface, such as cobbles or ice.
    Surface,
    Ramp,
    /// Water that the lap crosses, for a ramp to throw the cars over.
    Gap,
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
    Puddle,
    Surface,
    Ramp,
    Gap
});

pub struct Surface {
    /// The share of its top speed that a car can hold here.
    pub pace: Fixed,
    /// The share of any speed above that which it loses in a tick.
    pub drag: Fixed,
    /// The share of the road's grip.
    pub grip: Fixed,
}

pub(super) const fn percents(pace: i32, drag: i32, grip: i32) -> Surface {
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

    pub fn is_deep_water(self) -> bool {
        matches!(self, Self::Water | Self::Gap)
    }

    /// What it has to be surrounded by, apart from more of itself. There is no picture of,
    /// say, water that meets a tree.
    pub(super) fn bed(self) -> Option<Self> {
        match self {
            Self::Sand | Self::Water | Self::Tree => Some(Self::Grass),
            Self::Turbo | Self::Oil | Self::Puddle => Some(Self::Road),
            _ => None,
        }
    }

    pub fn surface(self, place: Place) -> &'static Surface {
        match self {
            Self::Road | Self::Turbo | Self::Ramp => &const { percents(100, 3, 100) },
            Self::Surface => place.surface(),
            Self::Kerb => &const { percents(88, 5, 90) },
            Self::Grass | Self::Tree | Self::Rail => &const { percents(48, 7, 70) },
            Self::Sand => &const { percents(30, 11, 80) },
            Self::Water | Self::Gap => &const { percents(5, 20, 100) },
            Self::Oil => &const { percents(100, 3, 20) },
            Self::Puddle => &const { percents(40, 10, 55) },
        }
    }
}
