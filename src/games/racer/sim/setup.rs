//! How a race begins: its rules, who is in it, and how the cup stands.

use super::{Build, CarId, MOST_CARS, Seat, Weapon};
use crate::math::{carry_enum, carry_struct};

pub const MOST_LAPS: u8 = 9;
pub const MOST_RACES: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// A race of a cup, with the standings after it.
    #[default]
    Races,
    /// The same, with nothing to read.
    Unbroken,
    /// Laps without end.
    Practice,
    /// A mission, which its tracker decides.
    Event,
}

carry_enum!(Mode {
    Races,
    Unbroken,
    Practice,
    Event
});

/// A car and its driver, as they come to the grid.
#[derive(Clone, Copy, Debug, Default)]
pub struct Entrant {
    /// The seat whose input drives it. With none, the computer always does.
    pub seat: Option<Seat>,
    /// Whether it is on the players' side in an event.
    pub is_friendly: bool,
    /// Which of the cast drives it when the computer does.
    pub character: Option<u8>,
    /// How hard the computer drives it, where 100 is about the car's limit.
    pub pace: u8,
    pub colour: u8,
    pub build: Build,
    pub damage: u8,
    pub weapon: Weapon,
    pub charges: u8,
}

carry_struct!(Entrant {
    seat,
    is_friendly,
    character,
    pace,
    colour,
    build,
    damage,
    weapon,
    charges
});

#[derive(Clone, Copy, Debug, Default)]
pub struct Setup {
    pub mode: Mode,
    /// How many of the entrants take part.
    pub cars: u8,
    pub entrants: [Entrant; MOST_CARS],
    pub laps: u8,
    pub nitros: u8,
    pub has_pickups: bool,
    pub has_damage: bool,
    /// Whether the last car is out at the end of each lap.
    pub is_knock_out: bool,
    pub seed: u32,
    /// Then the standings close by themselves, and the start allows time for loading.
    pub is_networked: bool,
}

carry_struct!(Setup {
    mode,
    cars,
    entrants,
    laps,
    nitros,
    has_pickups,
    has_damage,
    is_knock_out,
    seed,
    is_networked
});

/// How a cup stands before one of its races. It is all that one race hands on to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// Counting from 0.
    pub race: u8,
    pub races: u8,
    pub points: [u16; MOST_CARS],
    /// The order in which the last race ended, which settles ties on this one's grid.
    pub last_result: [CarId; MOST_CARS],
    /// The seed of the cup's first race, which chooses the rivals for all of them.
    pub cup_seed: u32,
}

carry_struct!(Round {
    race,
    races,
    points,
    last_result,
    cup_seed
});

impl Round {
    #[inline(never)]
    pub fn first_of(races: u8) -> Self {
        Self {
            race: 0,
            races,
            points: [0; _],
            last_result: core::array::from_fn(|number| CarId::new(number as u8)),
            cup_seed: 0,
        }
    }

    pub fn is_last(&self) -> bool {
        self.race + 1 >= self.races
    }

    /// Whether it could have come from a cup. One from a file or from the network may not have.
    pub fn is_sound(&self) -> bool {
        let has_each_car = CarId::all(MOST_CARS as u8).all(|car| self.last_result.contains(&car));
        self.race < self.races && usize::from(self.races) <= MOST_RACES && has_each_car
    }
}
