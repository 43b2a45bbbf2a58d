//! A match: who is in it, and its course from the launch to the standings.

use super::{
    COLOURS, Event, Events, Fate, Input, MOST_SEATS, MOST_SHIPS, Ordnance, Outfit, Seat, Sector,
    Ship, ShipId, run_down, seconds,
};
use crate::math::{
    Axes, Fixed, MENU_TICKS, Random, Vec3, blank_units, carry_enum, carry_struct, rank,
};

const VICTORY_TICKS: i32 = seconds(4);
/// New ships appear this far from the middle, and face it.
const SPAWN_RADIUS: i32 = 165;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub seed: u32,
    pub seats: u8,
    /// Ships that no seat flies, up to [`MOST_SHIPS`] in all. They have no place in the standings,
    /// and cannot win.
    pub unseated: u8,
    /// `None` in the computer's seats.
    pub people: [Option<Outfit>; MOST_SEATS],
    pub sector: u8,
    pub winning_score: i32,
    pub battle_ticks: i32,
    pub has_timed_standings: bool,
}

impl Setup {
    /// How many ships there are, with a seat or without.
    pub fn ships(&self) -> u8 {
        self.seats + self.unseated
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    /// One tick, in which the view loads.
    #[default]
    Launch,
    Battle,
    /// The ships fly on, and nothing counts.
    Victory,
    Standings,
    Over,
}

carry_enum!(Phase {
    Launch,
    Battle,
    Victory,
    Standings,
    Over
});

pub struct World {
    pub(super) setup: Setup,
    pub(super) random: Random,
    pub(super) phase: Phase,
    pub(super) phase_ticks: i32,
    pub(super) ships: [Ship; MOST_SHIPS],
    pub(super) ordnance: [Option<Ordnance>; 24],
}

carry_struct!(World {
    random,
    phase,
    phase_ticks,
    ships,
    ordnance,
} skip {
    // It comes from the match's plan, which every station has.
    setup,
});

impl Default for World {
    #[inline(never)]
    fn default() -> Self {
        Self {
            setup: Setup::default(),
            random: Random::new(0),
            phase: Phase::Launch,
            phase_ticks: 0,
            ships: blank_units(Ship::default),
            ordnance: blank_units(|| None),
        }
    }
}

impl World {
    #[inline(never)]
    pub fn start(&mut self, setup: &Setup) {
        self.setup = setup.clone();
        self.setup.unseated = setup.unseated.min(MOST_SHIPS as u8 - setup.seats);
        self.random = Random::new(setup.seed);
        self.enter(Phase::Launch);
        self.ordnance.fill(None);
        for (unit, ship) in ShipId::all(MOST_SHIPS as u8).zip(&mut self.ships) {
            *ship = Ship::default();
            (ship.colour, ship.target) = (unit.number() % COLOURS, unit);
        }
        for unit in self.ids() {
            let (hull, loadout) = (self.random.below(3), self.random.below(4));
            self.ship_mut(unit).next_outfit = Outfit::new(hull as u8, loadout as u8, None);
            match self
                .seat_of(unit)
                .and_then(|seat| setup.people[seat.index()])
            {
                Some(outfit) => self.board(unit, outfit),
                None => self.spawn(unit),
            }
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn sector(&self) -> &'static Sector {
        &Sector::ALL[usize::from(self.setup.sector)]
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn phase_ticks(&self) -> i32 {
        self.phase_ticks
    }

    pub fn ids(&self) -> impl Iterator<Item = ShipId> + use<> {
        ShipId::all(self.setup.ships())
    }

    /// The seat that flies a ship, if one does.
    pub fn seat_of(&self, unit: ShipId) -> Option<Seat> {
        unit.seat(self.setup.seats)
    }

    pub fn ships(&self) -> &[Ship] {
        &self.ships[..usize::from(self.setup.ships())]
    }

    pub fn ship(&self, unit: ShipId) -> &Ship {
        &self.ships[unit.index()]
    }

    /// For the rules, and for tests that stage a scene.
    pub fn ship_mut(&mut self, unit: ShipId) -> &mut Ship {
        &mut self.ships[unit.index()]
    }

    pub fn ordnance(&self) -> impl Iterator<Item = &Ordnance> {
        self.ordnance.iter().filter_map(Option::as_ref)
    }

    /// The seats' ships by score, then by fewest deaths, then by hits. Empty seats come last.
    #[inline(never)]
    pub fn ranking(&self) -> [ShipId; MOST_SEATS] {
        let merit = |unit: ShipId| {
            let ship = self.ship(unit);
            (ship.score(), -i32::from(ship.deaths), ship.hits)
        };
        let mut order = core::array::from_fn(|index| ShipId::new(index as u8));
        rank(&mut order[..self.setup.seats.into()], &merit);
        order
    }

    /// Tells the world whose seat this is: a person's, with their input, or the computer's.
    /// A person who arrives gets a new ship and a clean score. One who leaves, leaves both.
    #[inline(never)]
    pub fn seat(&mut self, seat: Seat, input: Option<&Input>, events: &mut Events) {
        let unit = seat.unit();
        let ship = self.ship_mut(unit);
        match input {
            Some(input) if input.is_live && !ship.is_person => {
                ship.launches = input.launches;
                self.board(unit, input.outfit);
                events.push(Event::Joined { unit });
                events.push(Event::Spawned { unit });
            }
            None if ship.is_person => {
                ship.is_person = false;
                events.push(Event::Left { unit });
            }
            _ => {}
        }
    }

    fn board(&mut self, unit: ShipId, outfit: Outfit) {
        // A colour can be taken from the computer, but not from a person who chose it first.
        let (wanted, own) = (outfit.colour(), self.ship(unit).colour);
        let holder = self
            .ships
            .iter_mut()
            .find(|ship| Some(ship.colour) == wanted);
        if let Some(holder) = holder
            && !(holder.is_person && holder.next_outfit.colour() == wanted)
        {
            self.ships[unit.index()].colour = core::mem::replace(&mut holder.colour, own);
        }
        let ship = self.ship_mut(unit);
        (ship.is_person, ship.next_outfit) = (true, outfit);
        (
            ship.kills,
            ship.deaths,
            ship.blunders,
            ship.shots,
            ship.hits,
        ) = (0, 0, 0, 0, 0);
        self.spawn(unit);
    }

    /// Of some places with a clear run ahead, it takes the farthest from any other ship.
    #[inline(never)]
    fn spawn(&mut self, unit: ShipId) {
        let (mut best, mut best_room, mut tries) = (Vec3::ZERO, Fixed::ZERO, 0);
        while tries < 4 {
            let place = self.random.scatter(Fixed::ONE).unit() * Fixed::from_int(SPAWN_RADIUS);
            let is_blocked = |place: &Vec3| self.sector().body_near(place, 42).is_some();
            if is_blocked(&place) || is_blocked(&(place * Fixed::HALF)) {
                continue;
            }
            tries += 1;
            let mut room = Fixed::MAX;
            for ship in self.ships().iter().filter(|ship| ship.is_flying()) {
                room = room.min(ship.position.to(&place).length());
            }
            if room >= best_room {
                (best, best_room) = (place, room);
            }
        }
        let ship = self.ship_mut(unit);
        (ship.position, ship.axes) = (best, Axes::facing(&best.to(&Vec3::ZERO)));
        ship.refit();
    }

    #[inline(never)]
    pub fn step(&mut self, inputs: &[Input; MOST_SHIPS], events: &mut Events) {
        self.phase_ticks += 1;
        if matches!(self.phase, Phase::Battle | Phase::Victory) {
            for (unit, input) in self.ids().zip(inputs) {
                self.fly(unit, input, events);
            }
            // All move before any fires, so that no ship aims at an older picture than another.
            let count = i32::from(self.setup.ships());
            for turn in 0..count {
                let unit = ShipId::new(((self.phase_ticks + turn) % count) as u8);
                let input = &inputs[unit.index()];
                if self.ship(unit).is_flying() && input.is_live {
                    self.fire(unit, input, events);
                }
            }
            self.move_ordnance(events);
        }
        let has_won = |ship: &Ship| ship.score() >= self.setup.winning_score;
        match self.phase {
            Phase::Launch => self.enter(Phase::Battle),
            Phase::Battle
                if self.phase_ticks >= self.setup.battle_ticks
                    || self.ships[..self.setup.seats.into()].iter().any(has_won) =>
            {
                self.enter(Phase::Victory)
            }
            Phase::Victory if self.phase_ticks >= VICTORY_TICKS => self.enter(Phase::Standings),
            Phase::Standings => self.wait_for_all(inputs),
            _ => {}
        }
    }

    #[inline(never)]
    fn fly(&mut self, unit: ShipId, input: &Input, events: &mut Events) {
        let (ships, ticks) = (self.setup.ships(), self.phase_ticks);
        let ship = self.ship_mut(unit);
        if input.is_live {
            ship.target = if input.target.number() < ships {
                input.target
            } else {
                unit
            };
            if ship.is_person {
                ship.next_outfit = input.outfit;
            }
        }
        if ship.is_flying() {
            let has_new_power = input.is_live && ship.power != input.power;
            if has_new_power {
                ship.power = input.power;
            }
            // Damage can take a moment to tell, which saves most of the work.
            if has_new_power || (ticks + i32::from(unit.number())) % 8 == 0 {
                ship.share_power();
            }
            ship.recover();
            ship.steer(input);
        } else {
            // What a dead pilot asks for is not saved up for the next ship.
            ship.launches = input.launches;
            run_down(&mut ship.wait);
            if ship.wait == 0 && ship.fate == Fate::Adrift {
                self.break_up(unit, events);
            } else if ship.wait == 0 {
                self.spawn(unit);
                events.push(Event::Spawned { unit });
            }
        }
        if self.ship(unit).fate != Fate::Gone {
            self.ship_mut(unit).coast();
            self.collide(unit, events);
        }
    }

    fn wait_for_all(&mut self, inputs: &[Input; MOST_SHIPS]) {
        let mut are_all_ready = true;
        for (ship, input) in self.ships.iter_mut().zip(inputs) {
            ship.is_ready |= input.is_ready;
            are_all_ready &= ship.is_ready || !ship.is_person;
        }
        if are_all_ready || self.setup.has_timed_standings && self.phase_ticks >= MENU_TICKS.into()
        {
            self.enter(Phase::Over);
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_ticks) = (phase, 0);
    }
}
