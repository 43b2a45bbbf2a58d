//! A world together with the computer players in it.

use super::brain::Brain;
use super::rivals::Rival;
use super::tactics::Hunters;
use crate::far::{Arena, Stowed, overlaid};
use crate::games::tanks::sim::{
    Events, Input, MAX_SEATS, MAX_TANKS, Muster, Orders, Phase, Player, Setup, Skill, TankId, World,
};
use crate::math::{Archive, blank_units, carry_struct};

/// A match, as every station runs it. Each tank has a computer player ready, so one can take over
/// from a person on any tick.
pub struct Contest {
    world: World,
    brains: Stowed<Brains>,
}

type Brains = [Brain; MAX_TANKS];

carry_struct!(Contest { world, brains });

#[inline(never)]
fn blank_brains(arena: &mut Arena) -> Stowed<Brains> {
    let blank = || Brain::new(TankId::new(0), Skill::default(), None, 0);
    Stowed::new(arena, blank_units(blank))
}

/// What each tank is to do on this tick.
fn give_orders(
    world: &mut World,
    brains: &mut Brains,
    inputs: &[Option<Input>; MAX_SEATS],
    orders: &mut [Orders; MAX_TANKS],
) {
    let brains = &mut brains[..world.tanks().len()];
    let mut hunters = Hunters::default();
    for target in brains.iter().filter_map(Brain::target) {
        hunters.add(target);
    }
    for (unit, brain) in world.ids().zip(brains) {
        if world.phase() == Phase::Standings && world.phase_ticks() == 0 {
            overlaid(|| brain.begin_round());
        }
        orders[unit.index()] = if let Some(seat) = world.seat_of(unit)
            && let Some(input) = &inputs[seat.index()]
        {
            world.hear(seat, input)
        } else {
            brain.think(world, &hunters)
        };
    }
}

impl Contest {
    /// The far memory that [`new`](Self::new) takes.
    pub const PARAGRAPHS: u16 = World::PARAGRAPHS + Stowed::<Brains>::PARAGRAPHS;

    /// An empty match, to be [`start`](Self::start)ed.
    #[inline(never)]
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            brains: blank_brains(arena),
            world: World::new(arena),
        }
    }

    pub fn start(&mut self, setup: &Setup) {
        self.world.start(setup);
        self.seat_computers();
    }

    /// See [`World::start_mission`].
    pub fn start_mission(&mut self, muster: &Muster) {
        self.world.start_mission(muster);
        self.seat_computers();
    }

    #[inline(never)]
    fn seat_computers(&mut self) {
        let setup = self.world.setup();
        self.brains.with(|brains| {
            for (unit, brain) in TankId::all(MAX_TANKS as u8).zip(brains) {
                let skill = match self.world.player_of(unit) {
                    Player::Person => Skill::default(),
                    Player::Computer(skill) => skill,
                };
                *brain = Brain::new(unit, skill, Rival::of(unit, setup), setup.seed);
            }
        });
    }

    /// One tick. The computer drives each tank that has no seat, or whose seat has no input.
    /// `events` is emptied first.
    pub fn step(&mut self, inputs: &[Option<Input>; MAX_SEATS], events: &mut Events) {
        let mut orders = [Orders::default(); MAX_TANKS];
        self.brains
            .with(|brains| give_orders(&mut self.world, brains, inputs, &mut orders));
        self.world.step(&orders, events);
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// For what happens outside the play, such as loading a mission or posing the fixed scene.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// Of the world and all that the computer players remember.
    pub fn checksum(&mut self) -> u32 {
        Archive::checksum(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_computer_player_at_a_time_attacks_a_person() {
        let mut contest = Contest::new(&mut Arena::on_host(Contest::PARAGRAPHS));
        let mut players = [Player::Computer(Skill::Recruit); MAX_SEATS];
        players[0] = Player::Person;
        let mut most_hunters = 0;
        for seed in 0..10 {
            contest.start(&Setup {
                seed,
                seats: 10,
                players,
                quick: true,
                ..Setup::default()
            });
            while !contest.world().is_over() {
                contest.step(&[None; MAX_SEATS], &mut Events::default());
                let hunts = |brain: &&Brain| brain.target() == Some(TankId::new(0));
                let hunters = (contest.brains).with(|all| all.iter().filter(hunts).count());
                most_hunters = most_hunters.max(hunters);
            }
        }
        assert_eq!(most_hunters, 1);
    }
}
