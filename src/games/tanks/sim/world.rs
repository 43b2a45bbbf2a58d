//! The world, and the order of a tick.

use super::crater::Craters;
use super::generator::Generator;
use super::input::LAST_PHASE_TAG;
use super::leavings::Leavings;
use super::mission::Roll;
use super::shop::Receipts;
use super::turns::Turns;
use super::wind::Wind;
use super::{
    Aim, Cause, Crate, Drive, Event, Events, Fire, Input, Landscape, MAX_CRATES, MAX_SEATS,
    MAX_SHELLS, MAX_TANKS, Orders, Phase, Player, Rules, Seat, Setup, Shell, Skill, Tank, TankId,
    Terrain, seconds,
};
use crate::far::{Arena, FarMap, bank, overlaid};
use crate::math::{List, Random, Vec2, blank_units, carry_struct};
use crate::mission::Tracker;

/// From this tick of a battle in real time, every tank loses health.
pub const SUDDEN_DEATH_TICKS: u32 = seconds(300) as u32;
const SUDDEN_DEATH_POINTS_A_SECOND: u8 = 2;

/// Everything that the rules know. It is a pure function of the set-up and the orders.
pub struct World {
    pub(super) setup: Setup,
    pub(super) terrain: Terrain,
    pub(super) craters: Craters,
    pub(super) wind: Wind,
    /// Those that are not in the match are never alive.
    pub(super) tanks: [Tank; MAX_TANKS],
    /// Oldest first.
    pub(super) shells: List<Shell, MAX_SHELLS>,
    pub(super) fires: [Fire; MAX_TANKS],
    pub(super) leavings: Leavings,
    pub(super) receipts: Receipts,
    pub(super) crates: List<Crate, MAX_CRATES>,
    pub(super) phase: Phase,
    pub(super) phase_ticks: u32,
    /// Different in each phase from the last, so that a late input is known.
    pub(super) phase_tag: u8,
    pub(super) round: u8,
    pub(super) turns: Turns,
    /// At the end of the last tick at most one side was left, or the mission had its outcome.
    pub(super) is_decided: bool,
    pub(super) round_winner: Option<TankId>,
    /// Of the last input heard from each seat.
    pub(super) serials: [u8; MAX_SEATS],
    pub(super) ready: [bool; MAX_SEATS],
    pub(super) ranking: [TankId; MAX_SEATS],
    pub(super) is_over: bool,
    pub(super) generator: Generator,
    pub(super) random: Random,
    pub(super) tracker: Tracker,
    pub(super) roll: Roll,
}

carry_struct!(World {
    setup,
    terrain,
    craters,
    wind,
    tanks,
    shells,
    fires,
    crates,
    leavings,
    receipts,
    phase,
    phase_ticks,
    phase_tag,
    round,
    turns,
    is_decided,
    round_winner,
    serials,
    ready,
    ranking,
    is_over,
    generator,
    random,
    tracker,
    roll,
});

impl World {
    /// The far memory that [`new`](Self::new) takes.
    pub const PARAGRAPHS: u16 = FarMap::PARAGRAPHS + Generator::PARAGRAPHS + Receipts::PARAGRAPHS;

    /// An empty world, to be [`start`](Self::start)ed.
    #[inline(never)]
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            setup: Setup::default(),
            terrain: Terrain::new(arena),
            craters: Craters::default(),
            wind: Wind::default(),
            tanks: blank_units(Tank::default),
            shells: List::default(),
            fires: blank_units(Fire::default),
            leavings: Leavings::default(),
            receipts: Receipts::new(arena),
            crates: List::default(),
            phase: Phase::Generating,
            phase_ticks: 0,
            phase_tag: 1,
            round: 1,
            turns: Turns::default(),
            is_decided: false,
            round_winner: None,
            serials: [0; MAX_SEATS],
            ready: [false; MAX_SEATS],
            ranking: [TankId::new(0); MAX_SEATS],
            is_over: false,
            generator: Generator::new(arena),
            random: Random::new(0),
            tracker: Tracker::default(),
            roll: Roll::default(),
        }
    }

    /// Begins a match. Nothing of an earlier one has any bearing on it.
    pub fn start(&mut self, setup: &Setup) {
        self.setup = setup.clone();
        self.setup.bring_into_range();
        self.random = Random::new(setup.seed);
        for (index, tank) in self.tanks.iter_mut().enumerate() {
            *tank = Tank::default();
            tank.id = TankId::new(index as u8);
            tank.cash = self.setup.economy.starting_cash;
            if setup.quick {
                tank.stock.issue();
            }
        }
        self.roll = Roll::default();
        self.serials = [0; MAX_SEATS];
        self.ranking = core::array::from_fn(|index| TankId::new(index as u8));
        self.phase_tag = (setup.seed % u32::from(LAST_PHASE_TAG)) as u8;
        self.round = 1;
        self.round_winner = None;
        self.is_over = false;
        // Even before a shop, this clears the field of the last match.
        self.begin_round();
        if !setup.quick {
            self.enter(Phase::Shop);
        }
    }

    /// The orders in a seat's input: without a command that has been heard before, and without
    /// anything meant for another phase.
    pub fn hear(&mut self, seat: Seat, input: &Input) -> Orders {
        input.orders(self.phase_tag, &mut self.serials[seat.index()])
    }

    /// One tick. `events` is emptied first.
    pub fn step(&mut self, orders: &[Orders; MAX_TANKS], events: &mut Events) {
        events.clear();
        self.phase_ticks = self.phase_ticks.saturating_add(1);
        match self.phase {
            Phase::Generating => bank::world_building(|| self.generate(events)),
            Phase::Battle => self.fight(orders, events),
            Phase::RoundOver { .. } => self.dwell_on_result(),
            Phase::Shop | Phase::Standings | Phase::Crowned => {
                overlaid(|| self.attend_menu(orders, events))
            }
        }
    }

    fn fight(&mut self, orders: &[Orders; MAX_TANKS], events: &mut Events) {
        if let Some(patch) = self.craters.advance(&mut self.terrain) {
            events.push(Event::GroundChanged(patch));
        }
        if !self.has_turns() {
            self.wind
                .advance(&self.setup.rules, &mut self.random, self.phase_ticks);
        }
        for unit in self.ids() {
            self.carry_out(unit, &orders[unit.index()], events);
        }
        for unit in self.ids() {
            self.settle(unit, events);
        }
        self.fly_shells(events);
        self.burn(events);
        self.tend_leavings();
        self.explode_next(events);
        self.tend_field(events);

        if self.is_mission() {
            self.follow_mission(events);
        } else {
            self.is_decided = !self.is_contested();
        }
        if self.has_turns() {
            self.advance_turns(events);
        } else if !self.is_decided && !self.is_mission() {
            self.wear_tanks_down(events);
        }
        if self.is_decided && self.is_quiet() {
            self.end_round(events);
        }
    }

    fn carry_out(&mut self, unit: TankId, orders: &Orders, events: &mut Events) {
        if self.is_mission() {
            self.count_orders(unit, orders);
        }
        let has_turns = self.has_turns();
        let (may_aim, may_act) = match has_turns {
            true => (self.may_aim(unit), self.may_act(unit)),
            false => (true, true),
        };
        let tank = self.tank_mut(unit);
        if !tank.is_alive() {
            tank.moving = Drive::Stop;
            return;
        }
        if !has_turns {
            tank.reload_ticks = tank.reload_ticks.saturating_sub(1);
        }
        if may_aim && let Some(aim) = orders.aim {
            tank.aim = tank.aim.turned_toward(aim.limited(), Aim::MAX_TURN);
        }
        let drive = if may_act { orders.drive } else { Drive::Stop };
        self.drive(unit, drive, events);
        match orders.command {
            Some(command) if has_turns => self.obey_in_turn(unit, command, events),
            Some(command) => self.obey(unit, command, events),
            None => {}
        }
    }

    fn wear_tanks_down(&mut self, events: &mut Events) {
        let Some(overtime) = self.phase_ticks.checked_sub(SUDDEN_DEATH_TICKS) else {
            return;
        };
        if overtime == 0 {
            events.push(Event::SuddenDeath);
        } else if overtime.is_multiple_of(seconds(1).into()) {
            self.wear_every_tank(SUDDEN_DEATH_POINTS_A_SECOND, events);
        }
    }

    #[inline(never)]
    pub(super) fn wear_every_tank(&mut self, points: u8, events: &mut Events) {
        for unit in self.ids() {
            self.hurt(unit, points, None, Cause::SuddenDeath, events);
        }
    }

    /// Whether nothing is left that could still change the result.
    #[inline(never)]
    pub(super) fn is_quiet(&self) -> bool {
        let at_rest = |tank: &Tank| tank.primed.is_none() && !tank.is_falling();
        self.shells().is_empty()
            && self.fires().iter().all(|fire| fire.flames().is_empty())
            && self.craters.is_empty()
            && self.terrain.structures.is_at_rest()
            && self.tanks().iter().all(at_rest)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    pub fn ids(&self) -> impl Iterator<Item = TankId> + use<> {
        TankId::all(self.setup.tanks())
    }

    /// The seat that drives a tank, if one does.
    pub fn seat_of(&self, unit: TankId) -> Option<Seat> {
        unit.seat(self.setup.seats)
    }

    /// Who drives a tank as the match begins.
    #[inline(never)]
    pub fn player_of(&self, unit: TankId) -> Player {
        match self.seat_of(unit) {
            Some(seat) => self.setup.players[seat.index()],
            None => Player::Computer(self.unit_of(unit).map_or(Skill::default(), Skill::of)),
        }
    }

    /// Known from the first tick of [`Phase::Generating`].
    pub fn landscape(&self) -> Landscape {
        self.generator.landscape()
    }

    /// How many rows of the map are ready, from row 0 on: up to 256.
    pub fn rows_generated(&self) -> u16 {
        self.generator.rows_laid()
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// In metres a second, the way that it blows.
    pub fn wind(&self) -> Vec2 {
        self.wind.now
    }

    /// Those in the match, wrecks included.
    pub fn tanks(&self) -> &[Tank] {
        &self.tanks[..usize::from(self.setup.tanks())]
    }

    pub fn tank(&self, unit: TankId) -> &Tank {
        &self.tanks[unit.index()]
    }

    pub fn tank_of(&self, seat: Seat) -> &Tank {
        self.tank(seat.unit())
    }

    pub(super) fn tank_mut(&mut self, unit: TankId) -> &mut Tank {
        &mut self.tanks[unit.index()]
    }

    pub fn survivors(&self) -> impl Iterator<Item = &Tank> {
        self.tanks().iter().filter(|tank| tank.is_alive())
    }
}
