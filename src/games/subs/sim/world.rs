//! A whole hunt, and the order of things within a tick.

use core::cmp::Reverse;
use core::ops::{Index, IndexMut};

use super::{Boat, Body, BodyId, Event, Events, Grid, Kind, MAX_SEATS, Orders, Seabed, seconds};
use crate::far::Arena;
use crate::math::{MENU_TICKS, Random, carry_enum, carry_struct, rank};

/// From the last sinking to the standings.
const ENDING_TICKS: u16 = seconds(3);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub seed: u32,
    pub seats: u8,
    pub winning_score: u16,
    pub time_limit_ticks: u16,
    /// The mean wait for each seat's next monster. Zero means none.
    pub monster_seconds: u16,
    /// The standings close by themselves.
    pub timed_standings: bool,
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
    pub boats: [Boat; MAX_SEATS],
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

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            setup: Setup::default(),
            seabed: Seabed::new(arena),
            boats: Default::default(),
            phase: Phase::Over,
            phase_ticks: 0,
            hunt_ticks: 0,
            events: Events::default(),
            random: Random::new(0),
            bodies: [Body::default(); _],
        }
    }

    #[inline(never)]
    pub fn start(&mut self, setup: &Setup) {
        self.setup = *setup;
        self.random = Random::new(setup.seed);
        self.seabed.generate(&mut self.random);
        self.boats.fill(Boat::default());
        self.bodies.fill(Body::default());
        self.hunt_ticks = 0;
        self.enter(Phase::Hunt);
        self.launch_fleet();
    }

    #[inline(never)]
    pub fn step(&mut self, orders: &[Orders; MAX_SEATS]) {
        self.events.clear();
        self.phase_ticks = self.phase_ticks.saturating_add(1);
        match self.phase {
            Phase::Hunt => {
                self.hunt_ticks += 1;
                self.move_all(orders);
                self.collide_all();
                let has_won = |boat: &Boat| boat.tally.score >= self.setup.winning_score;
                if self.boats.iter().any(has_won) || self.ticks_left() == 0 {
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
    fn move_all(&mut self, orders: &[Orders; MAX_SEATS]) {
        for seat in 0..self.setup.seats {
            self.command_boat(seat, &orders[usize::from(seat)]);
            for kind in [Kind::Torpedo, Kind::Monster, Kind::Decoy] {
                self.run(BodyId::of(seat, kind));
            }
            self.maybe_raise_monster(seat);
        }
        // Listening is the dearest job, so the boats take turns at it.
        let listener = (self.phase_ticks % MAX_SEATS as u16) as u8;
        if listener < self.setup.seats {
            self.listen(listener);
        }
    }

    pub fn boat(&self, seat: u8) -> &Boat {
        &self.boats[usize::from(seat)]
    }

    pub(super) fn boat_mut(&mut self, seat: u8) -> &mut Boat {
        &mut self.boats[usize::from(seat)]
    }

    /// The body of a seat's boat.
    pub fn hull(&self, seat: u8) -> &Body {
        &self[BodyId::of(seat, Kind::Boat)]
    }

    /// Every body of the seats in play, in the water or not.
    pub fn ids(&self) -> impl Iterator<Item = BodyId> + use<> {
        (0..self.setup.seats * 4).map(BodyId)
    }

    pub fn ticks_left(&self) -> u16 {
        self.setup.time_limit_ticks.saturating_sub(self.hunt_ticks)
    }

    /// The seats by score, then by fewest losses, then by hits. Empty seats come last.
    #[inline(never)]
    pub fn ranking(&self) -> [u8; MAX_SEATS] {
        let merit = |seat: u8| {
            let tally = &self.boat(seat).tally;
            (tally.score, Reverse(tally.losses), tally.hits)
        };
        let mut order = [0, 1, 2, 3, 4, 5];
        rank(&mut order[..self.setup.seats.into()], &merit);
        order
    }

    /// From 0.
    pub fn place_of(&self, seat: u8) -> usize {
        let ahead = self
            .ranking()
            .into_iter()
            .take_while(|&other| other != seat);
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
