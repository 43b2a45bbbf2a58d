//! All that a mission's file says, as one value of a fixed size.

use super::{Action, Event, MOST_UNITS, Objective, Point, Side, Unit, UnitNumber, UnitSet};
use crate::math::{List, Seat, carry_enum, carry_struct};

pub const MOST_SETTINGS: usize = 16;
pub const MOST_ZONES: usize = 8;
pub const MOST_SUPPLIES: usize = 32;
pub const MOST_OBJECTIVES: usize = 8;
pub const MOST_EVENTS: usize = 24;
/// In all the events together.
pub const MOST_ACTIONS: usize = 48;
/// Half an hour, whose ticks fit 16 bits.
pub const LONGEST_SECONDS: u16 = 1800;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

carry_enum!(Difficulty { Easy, Normal, Hard });

impl Difficulty {
    /// After the hardest comes the easiest.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

/// Finds some of a mission's words, which are kept outside the world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Phrase(pub u16);

carry_struct!(Phrase(_));

impl Phrase {
    pub const EMPTY: Self = Self(0);
}

/// A named place: a circle, or a ball in a game that has heights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Zone {
    pub centre: Point,
    pub radius: u16,
    /// These units leave the field when they enter it.
    pub exit_for: UnitSet,
    pub label: Phrase,
}

carry_struct!(Zone {
    centre,
    radius,
    exit_for,
    label
});

/// Something that units carry from the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Supply {
    pub units: UnitSet,
    /// Its place among the game's items.
    pub item: u8,
    pub count: u8,
}

carry_struct!(Supply { units, item, count });

/// A mission at one difficulty. It does not change during a match.
#[derive(Default)]
pub struct Mission {
    pub difficulty: Difficulty,
    pub title: Phrase,
    pub briefing: Phrase,
    /// What the debriefing says after a win and after a defeat.
    pub won: Phrase,
    pub lost: Phrase,
    /// Who gives the briefing, by their place in the game's cast.
    pub speaker: Option<u8>,
    /// The mission is lost after this many ticks.
    pub time_limit: u16,
    /// A value for each of the game's settings, within its range. Events can change some, so during
    /// a match ask [`Tracker::setting`](super::Tracker::setting).
    pub settings: [u32; MOST_SETTINGS],
    pub units: List<Unit, MOST_UNITS>,
    /// Copies of the first player's unit, so that more people can play on a network. They come last
    /// in `units`, and each takes part only if a person has its seat.
    pub guests: UnitSet,
    pub supplies: List<Supply, MOST_SUPPLIES>,
    pub zones: List<Zone, MOST_ZONES>,
    pub objectives: List<Objective, MOST_OBJECTIVES>,
    pub events: List<Event, MOST_EVENTS>,
    pub actions: List<Action, MOST_ACTIONS>,
}

carry_struct!(Mission {
    difficulty,
    title,
    briefing,
    won,
    lost,
    speaker,
    time_limit,
    settings,
    units,
    guests,
    supplies,
    zones,
    objectives,
    events,
    actions,
});

impl Mission {
    pub fn unit(&self, number: UnitNumber) -> &Unit {
        &self.units.as_slice()[number.index()]
    }

    pub fn zone(&self, number: u8) -> &Zone {
        &self.zones.as_slice()[usize::from(number)]
    }

    pub fn all_units(&self) -> UnitSet {
        self.units_where(&|_| true)
    }

    #[inline(never)]
    pub fn units_where(&self, test: &dyn Fn(&Unit) -> bool) -> UnitSet {
        let mut found = UnitSet::NONE;
        for (number, unit) in (0..).zip(self.units.as_slice()) {
            if test(unit) {
                found.insert(UnitNumber::new(number));
            }
        }
        found
    }

    pub fn units_of(&self, side: Side) -> UnitSet {
        self.units_where(&|unit| unit.side == side)
    }

    /// The seats' units, in the order of the seats. There are at least two, guests included.
    pub fn seats(&self) -> UnitSet {
        self.units_of(Side::Player)
    }

    pub fn unit_in(&self, seat: Seat) -> Option<UnitNumber> {
        self.seats().nth(seat.index())
    }

    /// What a unit carries from the start. An item may be named more than once.
    pub fn supplies_of(&self, unit: UnitNumber) -> impl Iterator<Item = &Supply> {
        let supplies = self.supplies.as_slice().iter();
        supplies.filter(move |supply| supply.units.contains(unit))
    }
}
