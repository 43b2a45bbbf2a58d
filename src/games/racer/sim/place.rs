//! Where a track lies, which decides its look, its own surface and its hazard.

use super::ground::{Surface, percents};

/// The numbers are those of the track format. The first four were the seasons of its version 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Country,
    /// The countryside later in the year.
    Autumn,
    Desert,
    Snow,
    Town,
    Docks,
}

crate::math::list_variants!(Place {
    Country,
    Autumn,
    Desert,
    Snow,
    Town,
    Docks
});

impl Place {
    pub const NAMES: [&str; Self::ALL.len()] =
        ["Countryside", "Autumn", "Desert", "Snow", "Town", "Docks"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// What [`Ground::Surface`](super::Ground::Surface) is here.
    pub fn surface_name(self) -> &'static str {
        match self {
            Self::Country | Self::Autumn => "Mud",
            Self::Desert => "Dirt",
            Self::Snow => "Ice",
            Self::Town => "Cobbles",
            Self::Docks => "Planks",
        }
    }

    pub(super) fn surface(self) -> &'static Surface {
        match self {
            Self::Country | Self::Autumn => &const { percents(68, 5, 60) },
            Self::Desert => &const { percents(82, 4, 55) },
            Self::Snow => &const { percents(100, 3, 28) },
            Self::Town => &const { percents(90, 4, 78) },
            Self::Docks => &const { percents(100, 3, 52) },
        }
    }
}
