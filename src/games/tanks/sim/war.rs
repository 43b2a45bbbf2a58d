//! The course of a war: its rounds, and the phases of each.

use super::crater::Craters;
use super::input::LAST_PHASE_TAG;
use super::turns::Turns;
use super::wind::Wind;
use super::{
    Command, Event, Events, Fire, Landscape, MAX_SEATS, MAX_TANKS, Orders, Seat, TankId, World,
    placement, planting, seconds,
};
use crate::far::swap;
use crate::math::{MENU_TICKS, carry_enum};

const ROUND_OVER_TICKS: u32 = seconds(5) as u32;

/// In the order that they come. A quick match has only the three that are not menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Shop,
    /// The map is being made, and then the tanks placed.
    Generating,
    Battle,
    /// A pause to take in the result. `winner` is a survivor of the side that won, if any did.
    RoundOver {
        winner: Option<TankId>,
    },
    Standings,
    /// After the last round's standings. The winner heads [`World::ranking`].
    Crowned,
}

carry_enum!(Phase { Shop, Generating, Battle, RoundOver { winner }, Standings, Crowned });

impl Phase {
    /// Whether it lasts until every seat is ready.
    pub fn is_menu(self) -> bool {
        matches!(self, Self::Shop | Self::Standings | Self::Crowned)
    }
}

impl World {
    #[inline(never)]
    pub(super) fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.phase_ticks = 0;
        self.phase_tag = self.phase_tag % LAST_PHASE_TAG + 1;
        self.ready = [false; MAX_SEATS];
    }

    pub(super) fn attend_menu(&mut self, orders: &[Orders; MAX_TANKS], events: &mut Events) {
        let is_shop = self.phase == Phase::Shop;
        let mut all_ready = true;
        for (index, orders) in orders.iter().enumerate().take(self.setup.seats.into()) {
            let unit = TankId::new(index as u8);
            let outcome = match orders.command {
                Some(Command::Buy(item)) if is_shop => self.buy(unit, item, events),
                Some(Command::Sell(item)) if is_shop => self.sell(unit, item, events),
                _ => Ok(()),
            };
            if let Err(why) = outcome {
                events.push(Event::Refused { unit, why });
            }
            self.ready[index] |= orders.command == Some(Command::Ready);
            all_ready &= self.ready[index];
        }
        if all_ready || (self.setup.timed_menus && self.phase_ticks >= MENU_TICKS.into()) {
            self.leave_menu();
        }
    }

    fn leave_menu(&mut self) {
        match self.phase {
            Phase::Shop => self.begin_round(),
            Phase::Standings if self.round < self.setup.rounds => {
                self.round += 1;
                self.enter(Phase::Shop);
            }
            Phase::Standings => self.enter(Phase::Crowned),
            _ => self.is_over = true,
        }
    }

    #[inline(never)]
    pub(super) fn begin_round(&mut self) {
        for tank in &mut self.tanks {
            tank.withdraw();
            if tank.id.seat(self.setup.seats).is_none() && !self.setup.is_mission {
                tank.stock.issue();
            }
        }
        self.craters = Craters::default();
        self.shells.clear();
        self.leavings.clear();
        self.receipts.clear();
        self.turns = Turns::default();
        self.is_decided = false;
        self.fires.fill(Fire::default());
        self.crates.clear();
        let in_rotation = Landscape::in_rotation(self.setup.seed, self.round);
        let landscape = self.setup.landscape.unwrap_or(in_rotation);
        if self.is_mission() {
            self.generator
                .begin(landscape, &mut self.map_random(), &mut self.terrain);
            self.raise_mission_wind();
        } else {
            self.generator
                .begin(landscape, &mut self.random, &mut self.terrain);
            self.wind = Wind::of(landscape, &self.setup.rules, &mut self.random);
        }
        self.enter(Phase::Generating);
    }

    pub(super) fn generate(&mut self, events: &mut Events) {
        if self.rows_generated() < 256 {
            self.generator.advance(&mut self.terrain, &self.tracker);
            match self.rows_generated() {
                256 if self.is_mission() => self.furnish_map(events),
                256 => {
                    let landscape = self.landscape();
                    planting::plant(&mut self.terrain, landscape, true, &mut self.random);
                }
                _ => {}
            }
            return;
        }
        if self.is_mission() {
            self.deploy(events);
            return self.begin_battle(events);
        }
        let placed = self.survivors().count();
        if placed < self.tanks().len() {
            let is_enemy = |other| self.setup.are_enemies(TankId::new(placed as u8), other);
            let others = &self.tanks[..placed];
            let place = placement::choose_place(&self.terrain, others, &is_enemy, &mut self.random);
            let position = place.at_height(self.terrain.height_at(place));
            return self.tanks[placed].take_the_field(position, &self.setup.rules);
        }
        for index in 0..placed {
            let tank = &self.tanks[index];
            let is_enemy = |other| self.are_enemies(tank.id, other);
            self.tanks[index].aim = placement::starting_aim(tank, self.tanks(), &is_enemy);
        }
        self.begin_battle(events);
    }

    fn begin_battle(&mut self, events: &mut Events) {
        self.enter(Phase::Battle);
        events.push(Event::BattleBegan);
    }

    pub(super) fn end_round(&mut self, events: &mut Events) {
        if self.is_mission() {
            self.round_winner = swap::missions(|| self.settle_mission());
        } else {
            let survivor = self.survivors().next().map(|tank| tank.id);
            self.round_winner = survivor;
            swap::bookkeeping(|| self.settle_accounts());
        }
        let winner = self.round_winner;
        self.enter(Phase::RoundOver { winner });
        events.push(Event::RoundOver { winner });
    }

    pub(super) fn dwell_on_result(&mut self) {
        if self.phase_ticks < ROUND_OVER_TICKS {
            return;
        }
        if self.setup.quick || self.is_mission() {
            self.is_over = true;
        } else {
            self.enter(Phase::Standings);
        }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The ticks since this phase began.
    pub fn phase_ticks(&self) -> u32 {
        self.phase_ticks
    }

    /// From 1. A round begins with its shop and ends with its standings.
    pub fn round(&self) -> u8 {
        self.round
    }

    /// Whether the seat has finished with this menu. It may still trade while it waits.
    pub fn is_ready(&self, seat: Seat) -> bool {
        self.ready[seat.index()]
    }

    /// The last phase has ended. The world stays in it.
    pub fn is_over(&self) -> bool {
        self.is_over
    }
}
