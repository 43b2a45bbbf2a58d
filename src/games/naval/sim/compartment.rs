//! A hull's ten compartments: five sections, each with a port and a starboard half.

use core::fmt;

use super::Design;
use crate::math::{Fixed, carry_enum, carry_struct};

/// From the bow to the stern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Section {
    #[default]
    Guns,
    Magazine,
    Torpedoes,
    Engine,
    Rudder,
}

carry_enum!(Section {
    Guns,
    Magazine,
    Torpedoes,
    Engine,
    Rudder
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    #[default]
    Port,
    Starboard,
}

carry_enum!(Side { Port, Starboard });

struct Layout {
    name: &'static str,
    /// Where it begins and ends, in percent of the length from the bow.
    span: (i32, i32),
    /// The damage that wrecks one half, in percent of what sinks the ship.
    strength_percent: u32,
}

/// In the order of [`Section`].
static LAYOUTS: [Layout; 5] = [
    Layout {
        name: "gun room",
        span: (0, 27),
        strength_percent: 17,
    },
    Layout {
        name: "magazine",
        span: (27, 39),
        strength_percent: 12,
    },
    Layout {
        name: "torpedo room",
        span: (39, 55),
        strength_percent: 15,
    },
    Layout {
        name: "engine",
        span: (55, 80),
        strength_percent: 24,
    },
    Layout {
        name: "rudder",
        span: (80, 100),
        strength_percent: 14,
    },
];

impl Section {
    /// Where it begins and ends, in percent of the length from the bow.
    pub fn span(self) -> (i32, i32) {
        LAYOUTS[self as usize].span
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Compartment {
    pub section: Section,
    pub side: Side,
}

carry_struct!(Compartment { section, side });

impl Compartment {
    pub const COUNT: usize = Section::ALL.len() * Side::ALL.len();

    /// `index` is below [`COUNT`](Self::COUNT).
    pub fn numbered(index: usize) -> Self {
        Self {
            section: Section::ALL[index / 2],
            side: Side::ALL[index % 2],
        }
    }

    pub fn index(self) -> usize {
        self.section as usize * 2 + self.side as usize
    }

    /// The one nearest to a point that is `along` forward of the middle and `across` to starboard.
    pub(super) fn nearest(design: &Design, along: Fixed, across: Fixed) -> Self {
        let from_bow = 50 - (along * 100 / design.length).round();
        let mut sections = Section::ALL.into_iter();
        let section = sections.find(|section| from_bow < section.span().1);
        Self {
            section: section.unwrap_or(Section::Rudder),
            side: if across < Fixed::ZERO {
                Side::Port
            } else {
                Side::Starboard
            },
        }
    }

    /// Its middle: how far forward, and how far to starboard.
    pub fn middle(self, design: &Design) -> (i32, i32) {
        let (start, end) = self.section.span();
        let across = design.beam / 4;
        (
            (100 - start - end) * design.length / 200,
            [-across, across][self.side as usize],
        )
    }

    pub fn strength(self, design: &Design) -> u16 {
        (u32::from(design.hull) * LAYOUTS[self.section as usize].strength_percent / 100) as u16
    }
}

impl fmt::Display for Compartment {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(["port ", "starboard "][self.side as usize])?;
        out.write_str(LAYOUTS[self.section as usize].name)
    }
}
