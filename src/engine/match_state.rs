//! What every game keeps about the match that is being played, and how the engine runs it.

use super::MatchPlan;
use crate::far::FarBlock;
use crate::math::{Archive, Carry, Seat};
use crate::net::{Input, Inputs};
use crate::ui::Names;

/// A game's world together with its computer players: all that is the same on every station.
///
/// Its methods are given neither the view nor the machine, so they cannot come to depend on them.
pub trait Simulation: Carry {
    /// What happened in one tick, for the view to show.
    type Events: Default;
    /// What the keys and the mouse have asked for so far. It is reset for each match.
    type Controller: Default;
    /// A computer player outside the world, whose inputs travel as a person's do.
    type Pilot;

    fn start_match(&mut self, plan: &MatchPlan);

    /// The computer plays each seat that has no input. `events` still holds the last tick's.
    fn run_tick(&mut self, inputs: &Inputs, events: &mut Self::Events);

    /// How often a seat fired in the tick that has just run.
    fn shots_fired(&self, events: &Self::Events, seat: Seat) -> u32;

    fn new_pilot(seat: Seat, seed: u32) -> Self::Pilot;

    /// The pilot's input for the next tick. It may work the controller, for the panel to show.
    fn pilot_input(
        &self,
        pilot: &mut Self::Pilot,
        controller: &mut Self::Controller,
        seat: Seat,
    ) -> Input;
}

/// The seat that is played from this PC. Of several people there, it is the one whose turn it is,
/// or the first of two who play at once.
pub struct LocalSeat<S: Simulation> {
    pub seat: Seat,
    pub controller: S::Controller,
    /// Plays in the person's place, under `/AUTO` and in the demonstration.
    pilot: Option<S::Pilot>,
    /// In all the matches of this run.
    shots: u32,
}

impl<S: Simulation> LocalSeat<S> {
    pub fn is_person(&self) -> bool {
        self.pilot.is_none()
    }

    /// The person's controller, or `None` while the pilot plays.
    pub fn person(&self) -> Option<&S::Controller> {
        self.is_person().then_some(&self.controller)
    }

    pub fn person_mut(&mut self) -> Option<&mut S::Controller> {
        self.is_person().then_some(&mut self.controller)
    }
}

/// A game holds one for the whole run, and the engine starts each match in it.
pub struct MatchState<S: Simulation> {
    pub simulation: S,
    /// Of the last tick.
    pub events: S::Events,
    pub names: Names,
    pub local: LocalSeat<S>,
}

impl<S: Simulation> MatchState<S> {
    /// Inlined, so that a world of several kilobytes is built in place and not copied.
    #[inline(always)]
    pub fn new(simulation: S) -> Self {
        Self {
            simulation,
            events: S::Events::default(),
            names: Names::default(),
            local: LocalSeat {
                seat: Seat(0),
                controller: S::Controller::default(),
                pilot: None,
                shots: 0,
            },
        }
    }

    pub(super) fn start(&mut self, plan: &MatchPlan, most_seats: u8) {
        for (seat, person) in (0..).zip(&plan.people) {
            let name = person.map(|person| person.name).unwrap_or_default();
            self.names.set(seat, name.as_bytes());
        }
        self.simulation.start_match(plan);
        let local = &mut self.local;
        // The seat's number may have come from the network, and games use it as an index.
        local.seat = Seat(plan.local_seat.min(most_seats - 1));
        local.controller = S::Controller::default();
        local.pilot = plan.autopilot.then(|| S::new_pilot(local.seat, plan.seed));
    }

    /// The local seat's input, if the pilot plays it.
    pub(super) fn pilot_input(&mut self) -> Option<Input> {
        let (simulation, local) = (&self.simulation, &mut self.local);
        let pilot = local.pilot.as_mut()?;
        Some(simulation.pilot_input(pilot, &mut local.controller, local.seat))
    }

    pub(super) fn step(&mut self, inputs: &Inputs) {
        self.simulation.run_tick(inputs, &mut self.events);
        let seat = self.local.seat;
        // Until a late joiner's inputs arrive, the shots from their seat are the computer's.
        if inputs[seat.index()].is_some() {
            self.local.shots += self.simulation.shots_fired(&self.events, seat);
        }
    }

    /// How often the local seat has fired in this run, for a network match's summary.
    pub(super) fn shots(&self) -> u32 {
        self.local.shots
    }

    pub(super) fn checksum(&mut self) -> u32 {
        Archive::checksum(&mut self.simulation)
    }

    /// Returns the length.
    pub(super) fn write_snapshot(&mut self, data: &mut FarBlock) -> u16 {
        Archive::write(&mut self.simulation, data)
    }

    /// Returns false if the snapshot is not as long as this game's would be.
    pub fn read_snapshot(&mut self, data: &FarBlock, length: u16) -> bool {
        Archive::read(&mut self.simulation, data) == length
    }
}

/// The inputs of the first `SEATS` seats, in a game's own type.
pub fn decode_inputs<T: Copy, const SEATS: usize>(
    inputs: &Inputs,
    from_bytes: impl Fn(&Input) -> T,
) -> [Option<T>; SEATS] {
    let mut decoded = [None; SEATS];
    for (input, bytes) in decoded.iter_mut().zip(inputs) {
        *input = bytes.as_ref().map(&from_bytes);
    }
    decoded
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::MatchKind;
    use crate::math::carry_struct;

    /// Every seat fires on every tick. The pilot sends its seat's number.
    struct Range {
        ticks: u32,
    }

    carry_struct!(Range { ticks });

    impl Simulation for Range {
        type Events = ();
        type Controller = u8;
        type Pilot = u8;

        fn start_match(&mut self, _: &MatchPlan) {
            self.ticks = 0;
        }

        fn run_tick(&mut self, _: &Inputs, (): &mut ()) {
            self.ticks += 1;
        }

        fn shots_fired(&self, (): &(), _: Seat) -> u32 {
            1
        }

        fn new_pilot(seat: Seat, _: u32) -> u8 {
            seat.0
        }

        fn pilot_input(&self, pilot: &mut u8, _: &mut u8, _: Seat) -> Input {
            [*pilot; _]
        }
    }

    fn plan(local_seat: u8, autopilot: bool) -> MatchPlan {
        MatchPlan {
            kind: MatchKind::Quick,
            seed: 0,
            choices: [0; _],
            people: [None; _],
            is_networked: false,
            local_seat,
            autopilot,
        }
    }

    #[test]
    fn each_match_has_a_fresh_controller_and_a_pilot_only_if_it_asks_for_one() {
        let mut state = MatchState::new(Range { ticks: 0 });
        state.start(&plan(2, true), 4);
        assert_eq!(state.pilot_input(), Some([2; _]));
        assert_eq!(state.local.person(), None);

        state.local.controller = 7;
        state.start(&plan(2, false), 4);
        assert_eq!(state.pilot_input(), None);
        assert_eq!(state.local.person(), Some(&0));
    }

    #[test]
    fn shots_count_only_while_the_local_seat_has_an_input() {
        let mut state = MatchState::new(Range { ticks: 0 });
        state.start(&plan(1, false), 4);
        for seat in [0, 1, 2, 1] {
            let mut inputs: Inputs = [None; _];
            inputs[seat] = Some([0; _]);
            state.step(&inputs);
        }
        assert_eq!((state.simulation.ticks, state.shots()), (4, 2));
    }

    #[test]
    fn the_local_seat_is_always_one_that_the_game_has() {
        let mut state = MatchState::new(Range { ticks: 0 });
        state.start(&plan(9, false), 4);
        assert_eq!(state.local.seat, Seat(3));
    }
}
