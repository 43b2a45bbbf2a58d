//! A world together with the computer's pilots.

use super::{Brain, Skill};
use crate::games::space::sim::{Events, Input, MOST_SEATS, MOST_SHIPS, Setup, World};
use crate::math::{blank_units, carry_struct};

/// Every ship has a brain, so that the computer can take any over on any tick.
pub struct Contest {
    pub world: World,
    brains: [Brain; MOST_SHIPS],
}

carry_struct!(Contest { world, brains });

impl Default for Contest {
    #[inline(never)]
    fn default() -> Self {
        Self {
            world: World::default(),
            brains: blank_units(|| Brain::new(Skill::Cadet, 0)),
        }
    }
}

impl Contest {
    /// The ships take the skills in turn.
    #[inline(never)]
    pub fn start(&mut self, setup: &Setup, skills: &[Skill; MOST_SEATS]) {
        self.world.start(setup);
        for (index, brain) in self.brains.iter_mut().enumerate() {
            *brain = Brain::new(
                skills[index % MOST_SEATS],
                setup.seed ^ (index as u32 + 1) << 24,
            );
        }
    }

    /// `people` has each person's eight bytes, by seat.
    #[inline(never)]
    pub fn step(&mut self, people: &[Option<[u8; 8]>], events: &mut Events) {
        events.clear();
        let mut inputs = [Input::default(); MOST_SHIPS];
        for unit in self.world.ids() {
            let input = &mut inputs[unit.index()];
            if let Some(seat) = self.world.seat_of(unit) {
                let bytes = people.get(seat.index()).and_then(Option::as_ref);
                if let Some(bytes) = bytes {
                    *input = Input::from_bytes(bytes);
                }
                self.world.seat(seat, bytes.map(|_| &*input), events);
            }
            if !self.world.ship(unit).is_person {
                input.launches = self.world.ship(unit).launches;
                self.brains[unit.index()].fly(&self.world, unit, input);
            }
        }
        self.world.step(&inputs, events);
    }
}
