//! A world together with the pilots of its empty seats.

use super::{Brain, Skill};
use crate::games::space::sim::{Events, Input, MOST_SHIPS, Setup, World};
use crate::math::carry_struct;

/// Every seat has a brain, so that the computer can take any over on any tick.
pub struct Contest {
    pub world: World,
    brains: [Brain; MOST_SHIPS],
}

carry_struct!(Contest { world, brains });

impl Default for Contest {
    #[inline(always)]
    fn default() -> Self {
        Self {
            world: World::default(),
            brains: core::array::from_fn(|_| Brain::new(Skill::Cadet, 0)),
        }
    }
}

impl Contest {
    #[inline(never)]
    pub fn start(&mut self, setup: &Setup, skills: &[Skill; MOST_SHIPS]) {
        self.world.start(setup);
        for (seat, brain) in self.brains.iter_mut().enumerate() {
            *brain = Brain::new(skills[seat], setup.seed ^ (seat as u32 + 1) << 24);
        }
    }

    /// `people` has each person's eight bytes, by seat.
    #[inline(never)]
    pub fn step(&mut self, people: &[Option<[u8; 8]>], events: &mut Events) {
        events.clear();
        let mut inputs = [Input::default(); MOST_SHIPS];
        for seat in 0..self.world.setup().ships {
            let index = usize::from(seat);
            let (bytes, input) = (
                people.get(index).and_then(Option::as_ref),
                &mut inputs[index],
            );
            if let Some(bytes) = bytes {
                *input = Input::from_bytes(bytes);
            }
            self.world.seat(seat, bytes.map(|_| &*input), events);
            if !self.world.ship(seat).is_person {
                input.launches = self.world.ship(seat).launches;
                self.brains[index].fly(&self.world, seat, input);
            }
        }
        self.world.step(&inputs, events);
    }
}
