//! A whole hunt, and the order of things within a tick.

use core::cmp::Reverse;
use core::ops::{Index, IndexMut};

use super::{
    Boat, BoatId, Body, BodyId, Event, Events, Grid, Kind, LISTENING_TICKS, MAX_BOATS, MAX_SEATS,
    Orders, Seabed, seconds,
};
use crate::far::Arena;
use crate::math::{MENU_TICKS, Random, blank_units, carry_enum, carry_struct, rank};

/// From the last sinking to the standings.
const ENDING_TICKS: u16 = seconds(3);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub seed: u32,
    pub seats: u8,
    /// Boats that no seat drives, up to [`MAX_BOATS`] in all. They have no place in the standings,
    /// and cannot win.
    pub unseated: u8,
    pub winning_score: u16,
    pub time_limit_ticks: u16,
    /// The mean wait for each boat's next monster. Zero means none.
    pub monster_seconds: u16,
    /// The standings close by themselves.
    pub timed_standings: bool,
}

impl Setup {
    /// How many boats there are, with a seat or without.
    pub fn boats(&self) -> u8 {
        self.seats + self.unseated
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Hunt,
    /// The boats sail on, but nothing can harm them.
    Ending,
    Standings,
    Over,
}

carry_enum!(Phase {
    Hunt,
    Ending,
    Standings,
    Over
});

/// Index it by [`BodyId`].
pub struct World {
    pub setup: Setup,
    pub seabed: Seabed,
    pub boats: [Boat; MAX_BOATS],
    pub phase: Phase,
    pub phase_ticks: u16,
    /// How long the hunt has lasted.
    pub hunt_ticks: u16,
    /// Of the last tick. They are no part of the snapshot.
    pub events: Events,
    pub(super) random: Random,
    bodies: [Body; BodyId::COUNT],
}

carry_struct!(World {
    boats,
    phase,
    phase_ticks,
    hunt_ticks,
    random,
    bodies,
} skip {
    // These two come from the match's plan, which every station has.
    setup,
    seabed,
    // No rule reads them.
    events,
});

impl World {
    pub const PARAGRAPHS: u16 = Grid::PARAGRAPHS;

    #[inline(never)]
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            setup: Setup::default(),
            seabed: Seabed::new(arena),
            boats: blank_units(Boat::default),
            phase: Phase::Over,
            phase_ticks: 0,
            hunt_ticks: 0,
            events: Events::default(),
            random: Random::new(0),
            bodies: blank_units(Body::default),
        }
    }

    #[inline(never)]
    pub fn start(&mut self, setup: &Setup) {
        self.setup = *setup;
        self.setup.unseated = setup.unseated.min(MAX_BOATS as u8 - setup.seats);
        self.random = Random::new(setup.seed);
        self.seabed.generate(&mut self.random);
        self.boats.fill(Boat::default());
        self.bodies.fill(Body::default());
        self.hunt_ticks = 0;
        self.enter(Phase::Hunt);
        self.launch_fleet();
    }

    #[inline(never)]
    pub fn step(&mut self, orders: &[Orders; MAX_BOATS]) {
        self.events.clear();
        self.phase_ticks = self.phase_ticks.saturating_add(1);
        match self.phase {
            Phase::Hunt => {
                self.hunt_ticks += 1;
                self.move_all(orders);
                self.collide_all();
                let has_won = |boat: &Boat| boat.tally.score >= self.setup.winning_score;
                if self.boats[..self.setup.seats.into()].iter().any(has_won)
                    || self.ticks_left() == 0
                {
                    self.events.push(Event::HuntOver);
                    self.enter(Phase::Ending);
                }
            }
            Phase::Ending if self.phase_ticks < ENDING_TICKS => self.move_all(orders),
            Phase::Ending => self.enter(Phase::Standings),
            Phase::Standings => {
                let is_read = !orders.iter().any(|orders| orders.is_reading);
                if is_read || self.setup.timed_standings && self.phase_ticks >= MENU_TICKS {
                    self.enter(Phase::Over);
                }
            }
            Phase::Over => {}
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_ticks) = (phase, 0);
    }

    #[inline(never)]
    fn move_all(&mut self, orders: &[Orders; MAX_BOATS]) {
        for unit in BoatId::all(self.setup.boats()) {
            self.command_boat(unit, &orders[unit.index()]);
            for kind in [Kind::Torpedo, Kind::Monster, Kind::Decoy] {
                self.run(BodyId::of(unit, kind));
            }
            self.maybe_raise_monster(unit);
        }
        let mut turn = (self.phase_ticks % u16::from(LISTENING_TICKS)) as u8;
        while turn < self.setup.boats() {
            self.listen(BoatId::new(turn));
            turn += LISTENING_TICKS;
        }
    }

    pub fn boat(&self, unit: BoatId) -> &Boat {
        &self.boats[unit.index()]
    }

    pub(super) fn boat_mut(&mut self, unit: BoatId) -> &mut Boat {
        &mut self.boats[unit.index()]
    }

    /// The body of a boat itself.
    pub fn hull(&self, unit: BoatId) -> &Body {
        &self[BodyId::of(unit, Kind::Boat)]
    }

    /// Every body of the boats in play, in the water or not.
    pub fn ids(&self) -> impl Iterator<Item = BodyId> + use<> {
        (0..self.setup.boats() * BodyId::PER_BOAT).map(BodyId)
    }

    pub fn ticks_left(&self) -> u16 {
        self.setup.time_limit_ticks.saturating_sub(self.hunt_ticks)
    }

    /// The seats' boats by score, then by fewest losses, then by hits. Empty seats come last.
    #[inline(never)]
    pub fn ranking(&self) -> [BoatId; MAX_SEATS] {
        let merit = |unit: BoatId| {
            let tally = &self.boat(unit).tally;
            (tally.score, Reverse(tally.losses), tally.hits)
        };
        let mut order = core::array::from_fn(|index| BoatId::new(index as u8));
        rank(&mut order[..self.setup.seats.into()], &merit);
        order
    }

    /// From 0.
    pub fn place_of(&self, unit: BoatId) -> usize {
        let ahead = self
            .ranking()
            .into_iter()
            .take_while(|&other| other != unit);
        ahead.count()
    }
}

impl Index<BodyId> for World {
    type Output = Body;

    fn index(&self, id: BodyId) -> &Body {
        &self.bodies[usize::from(id.0)]
    }
}

impl IndexMut<BodyId> for World {
    fn index_mut(&mut self, id: BodyId) -> &mut Body {
        &mut self.bodies[usize::from(id.0)]
    }
}
