//! A computer player outside the world, whose inputs travel as a person's do.

use super::brain::Brain;
use super::tactics::Hunters;
use crate::games::tanks::sim::{Input, Phase, Seat, Skill, World, seconds};

/// It leaves a menu alone for this long, so that an onlooker can read it.
const READING_TICKS: u32 = seconds(2) as u32;

/// Plays one seat for one match.
pub struct Pilot {
    seat: Seat,
    brain: Brain,
    input: Input,
}

impl Pilot {
    pub fn new(seat: Seat, skill: Skill, seed: u32) -> Self {
        Self {
            seat,
            brain: Brain::new(seat.unit(), skill, None, !seed),
            input: Input::default(),
        }
    }

    /// Call it once for each tick of the world.
    pub fn input(&mut self, world: &World) -> Input {
        let seat = self.seat;
        if self.input.follow(world, seat) && world.phase() == Phase::Standings {
            self.brain.begin_round();
        }
        let is_reading = world.phase().is_menu() && world.phase_ticks() < READING_TICKS;
        // While a command is on its way the world does not show it, and thinking would repeat it.
        if !is_reading && self.input.is_heard(world, seat) {
            let orders = self.brain.think(world, &Hunters::default());
            self.input.aim = orders.aim.unwrap_or(self.input.aim);
            self.input.drive = orders.drive;
            if let Some(command) = orders.command {
                self.input.issue(command);
            }
        }
        self.input
    }
}
