//! A whole hunt, and the order of things within a tick.

use core::cmp::Reverse;
use core::ops::{Index, IndexMut};

use super::mission::Roll;
use super::{
    Boat, BoatId, Body, BodyId, Class, Event, Events, LISTENING_TICKS, Loadout, MAX_BOATS,
    MAX_SEATS, Orders, SURFACE, Sea, Seabed, Team, seconds,
};
use crate::far::{Arena, swap};
use crate::math::{List, MENU_TICKS, Random, Vec3, blank_units, carry_enum, carry_struct, rank};
use crate::mission::Tracker;

/// From the last sinking to the standings.
const ENDING_TICKS: u16 = seconds(3);

/// What sails from one seat of a hunt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crew {
    pub class: Class,
    pub loadout: Loadout,
    pub team: Team,
    /// Who commands the boat while no person does.
    pub captain: Option<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub seed: u32,
    pub seats: u8,
    /// Boats that no seat drives, up to [`MAX_BOATS`] in all. In a hunt they are ships, which have no
    /// place in the standings.
    pub unseated: u8,
    pub crews: [Crew; MAX_SEATS],
    pub sea: Sea,
    /// The arena is small, and has no layer and no crush depth.
    pub is_arena: bool,
    pub is_mission: bool,
    pub has_teams: bool,
    pub winning_score: u16,
    pub time_limit_ticks: u16,
    /// The mean wait for each boat's next monster. Zero means none.
    pub monster_seconds: u16,
    /// The dock and the standings close by themselves.
    pub has_timed_menus: bool,
}

carry_struct!(Crew {
    class,
    loadout,
    team,
    captain
});

// The crews follow from who was there at the start, which a station that joins late cannot know.
carry_struct!(Setup { crews } skip {
    // The rest come from the match's plan, which every station has.
    seed, seats, unseated, sea, is_arena, is_mission, has_teams, winning_score, time_limit_ticks,
    monster_seconds, has_timed_menus,
});

impl Setup {
    /// How many boats there are, with a seat or without.
    pub fn boats(&self) -> u8 {
        self.seats + self.unseated
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Before a mission, the players choose and refit their boats.
    Dock,
    Hunt,
    /// The boats sail on, but nothing can harm them.
    Ending,
    Standings,
    Over,
}

carry_enum!(Phase {
    Dock,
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
    /// The depth of the thermal layer, or zero if there is none.
    pub layer_depth: u16,
    /// Of the last tick. They are no part of the snapshot.
    pub events: Events,
    /// It is idle in a hunt.
    pub tracker: Tracker,
    pub(super) roll: Roll,
    pub(super) random: Random,
    pub(super) bodies: [Body; BodyId::COUNT],
    /// The bodies that were in the water when the last tick ended.
    pub(super) afloat: List<BodyId, { BodyId::COUNT }>,
}

carry_struct!(World {
    setup, boats, phase, phase_ticks, hunt_ticks, layer_depth, tracker, roll, random, bodies, afloat,
} skip {
    // It follows from the set-up.
    seabed,
    // No rule reads them after their own tick.
    events,
});

impl World {
    pub const PARAGRAPHS: u16 = Seabed::PARAGRAPHS;

    #[inline(never)]
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            setup: Setup::default(),
            seabed: Seabed::new(arena),
            boats: blank_units(Boat::default),
            phase: Phase::Over,
            phase_ticks: 0,
            hunt_ticks: 0,
            layer_depth: 0,
            events: Events::default(),
            tracker: Tracker::default(),
            roll: Roll::default(),
            random: Random::new(0),
            bodies: blank_units(Body::default),
            afloat: List::default(),
        }
    }

    /// Starts a hunt.
    #[inline(never)]
    pub fn start(&mut self, setup: &Setup) {
        self.tracker.stop();
        self.empty_the_sea(setup);
        self.setup.unseated = setup.unseated.min(MAX_BOATS as u8 - setup.seats);
        self.seabed
            .generate(setup.sea, setup.is_arena, &mut self.random);
        if !setup.is_arena {
            self.layer_depth = setup.sea.nature().layer_depth;
        }
        self.launch_fleet();
        self.call_the_roll();
    }

    #[inline(never)]
    pub(super) fn empty_the_sea(&mut self, setup: &Setup) {
        self.setup = *setup;
        self.random = Random::new(setup.seed);
        self.boats.fill(Boat::default());
        self.bodies.fill(Body::default());
        self.roll = Roll::default();
        (self.hunt_ticks, self.layer_depth) = (0, 0);
        self.events.clear();
        self.enter(Phase::Hunt);
    }

    #[inline(never)]
    pub fn step(&mut self, orders: &[Orders; MAX_BOATS]) {
        self.events.clear();
        self.phase_ticks = self.phase_ticks.saturating_add(1);
        let has_timed_out = self.setup.has_timed_menus && self.phase_ticks >= MENU_TICKS;
        let is_menu_done = || has_timed_out || !orders.iter().any(|orders| orders.is_reading);
        match self.phase {
            Phase::Dock if is_menu_done() => swap::missions(|| self.leave_dock(orders)),
            Phase::Hunt => {
                self.hunt_ticks += 1;
                self.move_all(orders);
                // Nothing is fast enough to pass through anything else in two ticks.
                if self.hunt_ticks.is_multiple_of(2) {
                    self.collide_all();
                }
                if self.setup.is_mission {
                    self.follow_mission();
                }
                if self.is_decided() {
                    self.events.push(Event::HuntOver);
                    self.enter(Phase::Ending);
                }
            }
            Phase::Ending if self.phase_ticks < ENDING_TICKS => self.move_all(orders),
            Phase::Ending if self.setup.is_mission => self.enter(Phase::Over),
            Phase::Ending => self.enter(Phase::Standings),
            Phase::Standings if is_menu_done() => self.enter(Phase::Over),
            _ => {}
        }
        // A body never comes or goes without an event.
        if !self.events.as_slice().is_empty() {
            self.call_the_roll();
        }
    }

    fn is_decided(&self) -> bool {
        if self.setup.is_mission {
            return self.tracker.outcome().is_some();
        }
        let has_won = |unit| self.team_score(unit) >= self.setup.winning_score;
        let may_have_scored = !self.events.as_slice().is_empty();
        self.ticks_left() == 0 || may_have_scored && BoatId::all(self.setup.seats).any(has_won)
    }

    pub(super) fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_ticks) = (phase, 0);
    }

    /// Brings [`afloat`](Self::afloat) up to date. Call it after putting a body in by hand.
    #[inline(never)]
    pub fn call_the_roll(&mut self) {
        self.afloat.clear();
        for (number, body) in (0..).zip(&self.bodies) {
            if body.is_there() {
                self.afloat.push(BodyId(number));
            }
        }
    }

    #[inline(never)]
    fn move_all(&mut self, orders: &[Orders; MAX_BOATS]) {
        for unit in self.units() {
            if self.boat(unit).is_in_play {
                self.command_boat(unit, &orders[unit.index()]);
            }
        }
        for index in 0..self.afloat().len() {
            let id = self.afloat()[index];
            if id.as_boat().is_none() {
                self.run(id);
            }
        }
        let mut turn = (self.phase_ticks % u16::from(LISTENING_TICKS)) as u8;
        while turn < self.setup.boats() {
            self.keep_watch(BoatId::new(turn));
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
        &self.bodies[unit.index()]
    }

    pub(super) fn hull_mut(&mut self, unit: BoatId) -> &mut Body {
        &mut self.bodies[unit.index()]
    }

    /// Every boat of this match, in play or not.
    pub fn units(&self) -> impl Iterator<Item = BoatId> + use<> {
        BoatId::all(self.setup.boats())
    }

    /// The bodies in the water, boats first. Within a tick, some may have gone since.
    pub fn afloat(&self) -> &[BodyId] {
        self.afloat.as_slice()
    }

    /// Of the sphere that collides.
    #[inline(never)]
    pub fn radius(&self, id: BodyId) -> i32 {
        match id.as_boat() {
            Some(unit) => self.boat(unit).class.radius(),
            None => self[id].kind.radius(),
        }
    }

    pub fn are_enemies(&self, one: BoatId, other: BoatId) -> bool {
        self.hull(one).team.is_hostile_to(self.hull(other).team)
    }

    #[inline(never)]
    pub fn is_below_layer(&self, place: &Vec3) -> bool {
        self.layer_depth > 0 && SURFACE - place.z.floor() > self.layer_depth.into()
    }

    pub fn ticks_left(&self) -> u16 {
        self.setup.time_limit_ticks.saturating_sub(self.hunt_ticks)
    }

    /// Of a boat and its friends together.
    #[inline(never)]
    pub fn team_score(&self, unit: BoatId) -> u16 {
        let friends = BoatId::all(self.setup.seats).filter(|&other| !self.are_enemies(unit, other));
        friends.map(|friend| self.boat(friend).tally.score).sum()
    }

    /// The seats' boats by their team's score, then by their own, then by fewest losses, then by
    /// hits. Empty seats come last.
    #[inline(never)]
    pub fn ranking(&self) -> [BoatId; MAX_SEATS] {
        let merit = |unit: BoatId| {
            let tally = &self.boat(unit).tally;
            (
                self.team_score(unit),
                tally.score,
                Reverse(tally.losses),
                tally.hits,
            )
        };
        let mut order = core::array::from_fn(|index| BoatId::new(index as u8));
        rank(&mut order[..self.setup.seats.into()], &merit);
        order
    }

    /// From 0. Friends share the place of the best of them.
    #[inline(never)]
    pub fn place_of(&self, unit: BoatId) -> usize {
        let ranking = self.ranking().into_iter();
        let ahead = ranking
            .take_while(|&other| self.are_enemies(unit, other))
            .count();
        if self.setup.has_teams {
            ahead.min(1)
        } else {
            ahead
        }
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
