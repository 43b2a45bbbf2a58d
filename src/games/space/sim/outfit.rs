//! What a pilot chooses in the hangar.

use super::{MOST_SEATS, Munition};
use crate::math::{BitField, Fixed, carry_struct};

pub const COLOURS: u8 = 8;
const _: () = assert!(
    MOST_SEATS <= COLOURS as usize,
    "each seat has a colour of its own"
);

pub struct Hull {
    pub name: &'static str,
    /// With even power and flight assist.
    pub cruising_speed: Fixed,
    /// In radians a tick, likewise.
    pub turn_rate: Fixed,
    /// The points of damage that destroy it, and that each shield takes.
    pub armour: i32,
    pub shield: i32,
    pub laser_damage: i32,
    /// How near a shot has to pass.
    pub radius: Fixed,
}

impl Hull {
    pub const ALL: &[Self; 3] = &[
        Self {
            name: "Shrike",
            cruising_speed: Fixed::ratio(125, 100),
            turn_rate: Fixed::ratio(46, 1000),
            armour: 66,
            shield: 54,
            laser_damage: 10,
            radius: Fixed::ratio(55, 10),
        },
        Self {
            name: "Lancer",
            cruising_speed: Fixed::ratio(105, 100),
            turn_rate: Fixed::ratio(40, 1000),
            armour: 80,
            shield: 62,
            laser_damage: 10,
            radius: Fixed::ratio(62, 10),
        },
        Self {
            name: "Anvil",
            cruising_speed: Fixed::ratio(85, 100),
            turn_rate: Fixed::ratio(33, 1000),
            armour: 96,
            shield: 68,
            laser_damage: 11,
            radius: Fixed::ratio(70, 10),
        },
    ];
}

pub struct Loadout {
    pub name: &'static str,
    /// By [`Munition`]: the ion charges that the bank holds, and the flares and mines aboard.
    pub stores: [u8; Munition::ALL.len()],
}

impl Loadout {
    pub const ALL: &[Self; 4] = &[
        Self::new("Patrol", [2, 4, 3]),
        Self::new("Hunter", [4, 2, 1]),
        Self::new("Trapper", [1, 3, 8]),
        Self::new("Phantom", [1, 9, 2]),
    ];

    const fn new(name: &'static str, stores: [u8; 3]) -> Self {
        Self { name, stores }
    }
}

const HULL: BitField = BitField::first(Hull::ALL.len());
const LOADOUT: BitField = HULL.then(Loadout::ALL.len());
/// Zero stands for none.
const COLOUR: BitField = LOADOUT.then(COLOURS as usize + 1).within(u8::BITS);

/// One byte, so that it can travel in every input. Any byte is some outfit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outfit(pub u8);

carry_struct!(Outfit(_));

impl Outfit {
    /// With no `colour`, the ship takes its seat's.
    pub fn new(hull: u8, loadout: u8, colour: Option<u8>) -> Self {
        let colour = colour.map_or(0, |colour| colour + 1);
        Self(
            (HULL.put(hull.into()) | LOADOUT.put(loadout.into()) | COLOUR.put(colour.into())) as u8,
        )
    }

    pub fn hull_number(self) -> usize {
        (HULL.get(self.0.into()) as usize).min(Hull::ALL.len() - 1)
    }

    #[inline(never)]
    pub fn hull(self) -> &'static Hull {
        &Hull::ALL[self.hull_number()]
    }

    pub fn loadout(self) -> &'static Loadout {
        &Loadout::ALL[LOADOUT.get(self.0.into()) as usize % Loadout::ALL.len()]
    }

    pub fn colour(self) -> Option<u8> {
        let code = COLOUR.get(self.0.into()) as u8;
        code.checked_sub(1).map(|colour| colour % COLOURS)
    }
}
