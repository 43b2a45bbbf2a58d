//! Computer captains, and a world with them in it.

mod captain;
mod pilotage;
mod skill;

pub use captain::Captain;
pub use skill::Skill;

use super::sim::{Events, Input, MOST_SEATS, MOST_SHIPS, Setup, ShipId, World};
use crate::far::Arena;
use crate::math::{Archive, blank_units, carry_struct};

/// A world, and a captain ready to take over each of its ships.
pub struct Contest {
    pub world: World,
    captains: [Captain; MOST_SHIPS],
}

carry_struct!(Contest { world, captains });

impl Contest {
    #[inline(never)]
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            world: World::new(arena),
            captains: blank_units(|| Captain::new(ShipId::default(), Skill::Cadet, 0)),
        }
    }

    /// The ships take the skills in turn.
    pub fn start(&mut self, setup: &Setup, skills: [Skill; MOST_SEATS]) {
        self.world.start(setup);
        for (unit, captain) in ShipId::all(MOST_SHIPS as u8).zip(&mut self.captains) {
            let skill = skills[unit.index() % MOST_SEATS];
            *captain = Captain::new(unit, skill, setup.seed);
        }
    }

    /// The computer commands each ship that has no seat, or whose seat has no input.
    pub fn step(&mut self, inputs: &[Option<Input>; MOST_SEATS], events: &mut Events) {
        let mut orders = [Input::default(); MOST_SHIPS];
        for unit in self.world.ids() {
            let input = self
                .world
                .seat_of(unit)
                .and_then(|seat| inputs[seat.index()]);
            orders[unit.index()] =
                input.unwrap_or_else(|| self.captains[unit.index()].orders(&self.world));
        }
        self.world.step(&orders, events);
    }

    pub fn checksum(&mut self) -> u32 {
        Archive::checksum(self)
    }
}
