//! Computer captains, and a world with them in it.

mod captain;
mod pilotage;
mod skill;

pub use captain::Captain;
pub use skill::Skill;

use super::sim::{Events, Input, MOST_SHIPS, Setup, World};
use crate::far::Arena;
use crate::math::{Archive, carry_struct};

/// A world, and a captain ready to take over each of its seats.
pub struct Contest {
    pub world: World,
    captains: [Captain; MOST_SHIPS],
}

carry_struct!(Contest { world, captains });

impl Contest {
    #[inline(always)]
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            world: World::new(arena),
            captains: core::array::from_fn(|_| Captain::new(0, Skill::Cadet, 0)),
        }
    }

    pub fn start(&mut self, setup: &Setup, skills: [Skill; MOST_SHIPS]) {
        self.world.start(setup);
        for ((seat, captain), skill) in (0..).zip(&mut self.captains).zip(skills) {
            *captain = Captain::new(seat, skill, setup.seed);
        }
    }

    /// A seat with no input is the computer's.
    pub fn step(&mut self, inputs: &[Option<Input>; MOST_SHIPS], events: &mut Events) {
        let mut orders = [Input::default(); MOST_SHIPS];
        for seat in 0..self.world.ships().len() {
            orders[seat] = inputs[seat].unwrap_or_else(|| self.captains[seat].orders(&self.world));
        }
        self.world.step(&orders, events);
    }

    pub fn checksum(&mut self) -> u32 {
        Archive::checksum(self)
    }
}
