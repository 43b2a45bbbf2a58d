//! The world as the engine runs it. The computer's drivers have no memory, so it is all there is.

use super::ai::{self, PILOT_PACE};
use super::screens::setup;
use super::sim::{self, Packing, Round, Seat, World};
use crate::engine::{MatchKind, MatchPlan, Simulation, decode_inputs};
use crate::far::FarBlock;
use crate::math::Archive;
use crate::net::{Input, Inputs};

/// A race's set-up data is its round and its track.
pub const SHARED_BYTES: usize = size_of::<Round>() + Packing::MOST_BYTES;

impl Simulation for World {
    /// Each car keeps its own.
    type Events = ();
    type Controller = sim::Input;
    type Pilot = ();

    fn start_match(&mut self, plan: &MatchPlan) {
        if plan.kind == MatchKind::Mission {
            return self.start_event(plan.seed, plan.is_networked);
        }
        if plan.kind == MatchKind::Trial {
            self.round = Round::first_of(1);
        }
        if self.round.race == 0 {
            self.round.cup_seed = plan.seed;
        }
        self.start(&setup::setup_for(plan, self.round.cup_seed));
    }

    fn run_tick(&mut self, inputs: &Inputs, (): &mut ()) {
        ai::step(self, &decode_inputs(inputs, sim::Input::from_bytes));
    }

    fn shots_fired(&self, (): &(), seat: Seat) -> u32 {
        let events = &self.car(self.car_of(seat)).events;
        u32::from(events.fired_nitro) + u32::from(events.fired.is_some())
    }

    fn new_pilot(_: Seat, _: u32) {}

    fn pilot_input(&self, (): &mut (), input: &mut sim::Input, seat: Seat) -> Input {
        *input = ai::pilot(self, self.car_of(seat), PILOT_PACE, *input);
        input.to_bytes()
    }
}

impl World {
    /// Returns the length.
    pub(super) fn write_shared(&mut self, data: &mut FarBlock) -> u16 {
        let end_of_round = Archive::write(&mut self.round, data);
        self.track.pack(data, end_of_round)
    }

    /// Returns false if the bytes make no sense.
    pub(super) fn read_shared(&mut self, data: &FarBlock, length: u16) -> bool {
        let start = Archive::read(&mut self.round, data);
        let is_whole =
            self.round.is_sound() && Packing::CURRENT.end_of(data, start, length) == Some(length);
        if is_whole {
            self.track.unpack(data, start, &Packing::CURRENT);
        } else {
            self.round = Round::first_of(1);
        }
        is_whole
    }
}
