//! The named characters who drive the computer's tanks, and the habits that tell them apart.
//!
//! Habits say what a player likes to do. How well it does that is its [`Talent`](super::talent).

use super::tastes::Tastes;
use crate::games::tanks::sim::{Kind, MAX_SEATS, MAX_TANKS, Setup, TankId};
use crate::math::{Random, carry_enum};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rival {
    #[default]
    Lobelia,
    Grubb,
    Pinch,
    Morag,
    Sparks,
    Kelvin,
    Jackal,
    Swift,
    Tortuga,
    Brass,
}

carry_enum!(Rival {
    Lobelia,
    Grubb,
    Pinch,
    Morag,
    Sparks,
    Kelvin,
    Jackal,
    Swift,
    Tortuga,
    Brass
});

/// Whom a player would sooner attack than the nearest enemy.
#[derive(Clone, Copy)]
pub(super) enum Prey {
    Anyone,
    /// Whoever last destroyed it, or else whoever last hurt it.
    Offender,
    Weakest,
    /// Whoever has the best record in the war.
    Champion,
}

/// What a player does about being shot at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stance {
    /// It sometimes moves after a hit.
    Usual,
    /// It moves after every shot of its own.
    Restless,
    /// It never dodges, and is quick to mend its shield and hull.
    DugIn,
}

pub(super) struct Habits {
    /// The kind of item that it buys and fires before any other.
    pub favourite: Option<Kind>,
    pub prey: Prey,
    pub stance: Stance,
    /// It tries the steepest arc first, where others try the flattest.
    pub lobs: bool,
    /// It buys only the staples until the last round.
    pub hoards: bool,
}

const PLAIN: Habits = Habits {
    favourite: None,
    prey: Prey::Anyone,
    stance: Stance::Usual,
    lobs: false,
    hoards: false,
};

#[rustfmt::skip]
static HABITS: [Habits; Rival::COUNT] = [
    /* Lobelia */ Habits { lobs: true, favourite: Some(Kind::Splitting), ..PLAIN },
    /* Grubb   */ Habits { favourite: Some(Kind::Underground), ..PLAIN },
    /* Pinch   */ Habits { hoards: true, ..PLAIN },
    /* Morag   */ Habits { prey: Prey::Offender, ..PLAIN },
    /* Sparks  */ Habits { favourite: Some(Kind::Fire), ..PLAIN },
    /* Kelvin  */ Habits { favourite: Some(Kind::Nuclear), ..PLAIN },
    /* Jackal  */ Habits { prey: Prey::Weakest, ..PLAIN },
    /* Swift   */ Habits { stance: Stance::Restless, favourite: Some(Kind::Mobility), ..PLAIN },
    /* Tortuga */ Habits { stance: Stance::DugIn, favourite: Some(Kind::Shield), ..PLAIN },
    /* Brass   */ Habits { prey: Prey::Champion, favourite: Some(Kind::Rolling), ..PLAIN },
];

impl Habits {
    /// A tank with no character, such as one whose person has left, has no particular habits.
    pub fn of(rival: Option<Rival>) -> &'static Self {
        rival.map_or(&PLAIN, |rival| &HABITS[rival as usize])
    }

    pub fn tastes(&self) -> Tastes {
        match self.favourite {
            Some(kind) => Tastes::EVEN.with(kind, Tastes::FAVOURITE),
            None => Tastes::EVEN,
        }
    }
}

const _: () = assert!(Rival::COUNT >= MAX_SEATS, "every seat may need a rival");

impl Rival {
    pub const COUNT: usize = Self::ALL.len();

    /// A rival's name is also their key in `FRONTS.CFG`, in saved wars and in the file of talk, so
    /// it must never change.
    pub const NAMES: [&str; Self::COUNT] = [
        "Lobelia", "Grubb", "Pinch", "Morag", "Sparks", "Kelvin", "Jackal", "Swift", "Tortuga",
        "Brass",
    ];

    /// The character who drives a tank, if any does.
    pub fn of(unit: TankId, setup: &Setup) -> Option<Self> {
        let place = (*setup.rivals.get(unit.index())?)?;
        Self::ALL.get(usize::from(place)).copied()
    }

    /// Gives each of the computer's seats a different rival: the one that was `chosen` for it, unless
    /// an earlier seat has that one, or else one drawn by lot.
    pub fn cast(
        seed: u32,
        is_computer: impl Fn(usize) -> bool,
        chosen: impl Fn(usize) -> Option<u8>,
    ) -> [Option<u8>; MAX_TANKS] {
        let mut cast = [None; MAX_TANKS];
        for seat in (0..MAX_SEATS).filter(|&seat| is_computer(seat)) {
            cast[seat] = chosen(seat).filter(|&place| !cast.contains(&Some(place)));
        }
        let mut lots = Random::new(Random::new(!seed).bits());
        for seat in (0..MAX_SEATS).filter(|&seat| is_computer(seat)) {
            while cast[seat].is_none() {
                let drawn = Some(lots.below(Self::COUNT as u32) as u8);
                if !cast.contains(&drawn) {
                    cast[seat] = drawn;
                }
            }
        }
        cast
    }
}
