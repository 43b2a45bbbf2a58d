//! Taking turns: who may act now, and what happens between one turn and the next.
//!
//! A *cycle* gives every living tank one turn. In [`Mode::Turns`] they play one after another, and
//! each shot is fired at once. In [`Mode::Volleys`] they play together, and the shots are held until
//! the cycle ends. Between turns the world waits until nothing is flying, falling or burning.

use super::{
    Chassis, Cloud, Command, Event, Events, MAX_TANKS, Mode, Player, SUDDEN_DEATH_TICKS, TankId,
    Weapon, World,
};
use crate::far::swap;
use crate::math::{Fixed, carry_enum, carry_struct, tenths, whole_seconds};

/// The quiet time before each turn. It lets everyone see what the last shot did, and keeps a late
/// press of the fire key from using up the next person's turn at a shared keyboard.
const PAUSE_TICKS: u16 = tenths(15);
/// Each cycle after this many begins with every tank losing health.
pub const CYCLES_BEFORE_SUDDEN_DEATH: u8 = 15;
const SUDDEN_DEATH_POINTS_A_CYCLE: u8 = 20;
/// These harm nobody, and load faster in real time. Here, one of them may be fired in each turn
/// without ending the turn.
const FREE_SHOTS: [Weapon; 3] = [
    Weapon::SmokeTracer,
    Weapon::ShovelCharge,
    Weapon::SmokeScreen,
];

/// Where a tank stands in the cycle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Status {
    #[default]
    Done,
    Waiting,
    Playing,
    /// It has chosen its shot for the volley.
    Holding(Weapon),
}

carry_enum!(Status { Done, Waiting, Playing, Holding(weapon) });

#[derive(Default)]
pub(super) struct Turns {
    statuses: [Status; MAX_TANKS],
    has_had_free_shot: [bool; MAX_TANKS],
    /// From 1, or 0 before the first turn.
    cycle: u8,
    /// The tank that last had a turn to itself, or had the shared keyboard.
    lead: Option<TankId>,
    is_open: bool,
    /// Since the turn opened or, between turns, since the world fell quiet.
    ticks: u16,
}

carry_struct!(Turns {
    statuses,
    has_had_free_shot,
    cycle,
    lead,
    is_open,
    ticks
});

/// What is left before something happens. At zero it has begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Countdown {
    Seconds(u16),
    /// Each tank's own turns, counting the one in this cycle.
    Turns(u8),
}

impl World {
    pub fn has_turns(&self) -> bool {
        self.setup.mode != Mode::RealTime
    }

    /// Whether a tank may aim, drive, fire and use its equipment now. In real time it always may.
    #[inline(never)]
    pub fn may_act(&self, unit: TankId) -> bool {
        !self.has_turns() || self.turns.statuses[unit.index()] == Status::Playing
    }

    /// Out of its turn a tank may still guide and burst a shell that it has in the air. In a volley
    /// at a shared keyboard only one person could, so none may.
    #[inline(never)]
    pub fn may_aim(&self, unit: TankId) -> bool {
        let is_shared_volley = self.setup.hot_seat && self.setup.mode == Mode::Volleys;
        self.may_act(unit) || !is_shared_volley && self.shell_of(unit).is_some()
    }

    /// Whether a tank has chosen its shot, and is waiting for the rest of the volley.
    pub fn is_holding_fire(&self, unit: TankId) -> bool {
        matches!(self.turns.statuses[unit.index()], Status::Holding(_))
    }

    /// The tank whose turn it is, or whose turn has just ended. In a volley, that is the person who
    /// has the keyboard, if it is shared. Otherwise a volley has none.
    pub fn turn_lead(&self) -> Option<TankId> {
        self.turns.lead
    }

    /// How long the turn has lasted, or `None` between turns and in real time.
    pub fn turn_ticks(&self) -> Option<u16> {
        self.turns.is_open.then_some(self.turns.ticks)
    }

    /// `None` between turns, and when there is no clock.
    #[inline(never)]
    pub fn turn_ticks_left(&self) -> Option<u16> {
        Some(self.setup.turn_limit()?.saturating_sub(self.turn_ticks()?))
    }

    #[inline(never)]
    pub fn until_sudden_death(&self) -> Countdown {
        if self.has_turns() {
            let cycle = self.turns.cycle.max(1);
            Countdown::Turns((CYCLES_BEFORE_SUDDEN_DEATH + 1).saturating_sub(cycle))
        } else {
            let ticks = SUDDEN_DEATH_TICKS.saturating_sub(self.phase_ticks);
            Countdown::Seconds(whole_seconds(ticks as u16) as u16)
        }
    }

    /// Takes the place of [`obey`](Self::obey) when there are turns.
    #[inline(never)]
    pub(super) fn obey_in_turn(&mut self, unit: TankId, command: Command, events: &mut Events) {
        swap::arms(|| self.obey_if_allowed(unit, command, events));
    }

    fn obey_if_allowed(&mut self, unit: TankId, command: Command, events: &mut Events) {
        let may_act = self.may_act(unit);
        match command {
            Command::Fire(_) if self.shell_of(unit).is_some() && self.may_aim(unit) => {
                self.obey(unit, command, events)
            }
            _ if !may_act => {}
            Command::Fire(weapon) => self.fire_in_turn(unit, weapon, events),
            Command::Ready => self.end_turn(unit, Status::Done),
            _ => self.obey(unit, command, events),
        }
    }

    fn fire_in_turn(&mut self, unit: TankId, weapon: Weapon, events: &mut Events) {
        let is_free = FREE_SHOTS.contains(&weapon) && !self.turns.has_had_free_shot[unit.index()];
        if self.setup.mode == Mode::Volleys && !is_free && self.tank(unit).stock.has(weapon) {
            return self.end_turn(unit, Status::Holding(weapon));
        }
        self.obey(unit, Command::Fire(weapon), events);
        let was_refused = self.tank(unit).reload_ticks == 0;
        if was_refused {
            return;
        }
        if is_free {
            self.turns.has_had_free_shot[unit.index()] = true;
            self.tank_mut(unit).reload_ticks = 0;
        } else {
            self.end_turn(unit, Status::Done);
        }
    }

    /// A gun is loaded for exactly as long as its tank's turn lasts.
    #[inline(never)]
    fn end_turn(&mut self, unit: TankId, status: Status) {
        self.turns.statuses[unit.index()] = status;
        self.tank_mut(unit).reload_ticks = self.setup.rules.reload_ticks();
    }

    #[inline(never)]
    fn begin_turn(&mut self, unit: TankId) {
        self.turns.statuses[unit.index()] = Status::Playing;
        self.turns.has_had_free_shot[unit.index()] = false;
        self.turns.is_open = true;
        self.tank_mut(unit).reload_ticks = 0;
    }

    /// Called at the end of each tick of a battle that has turns.
    #[inline(never)]
    pub(super) fn advance_turns(&mut self, events: &mut Events) {
        self.turns.ticks = self.turns.ticks.saturating_add(1);
        if self.turns.is_open {
            self.close_finished_turns();
        } else if self.is_decided || !self.is_quiet() {
            self.turns.ticks = 0;
        } else if self.turns.ticks >= PAUSE_TICKS {
            self.turns.ticks = 0;
            swap::bookkeeping(|| self.move_on(events));
        }
    }

    fn close_finished_turns(&mut self) {
        let is_over = self.is_decided || self.turn_ticks_left() == Some(0);
        for unit in self.ids() {
            if self.may_act(unit) && (is_over || !self.tank(unit).is_alive()) {
                self.end_turn(unit, Status::Done);
            }
        }
        if !self.turns.statuses.contains(&Status::Playing) {
            (self.turns.is_open, self.turns.ticks) = (false, 0);
        }
    }

    /// Opens the next turn. At the end of a cycle, first fires the volley or begins a new cycle.
    fn move_on(&mut self, events: &mut Events) {
        if self.next_to_play().is_none() {
            if self.fire_volley(events) {
                return;
            }
            self.begin_cycle(events);
            // Sudden death may have destroyed a tank, whose wreck has yet to go off.
            if !self.is_quiet() {
                return;
            }
        }
        if self.setup.mode == Mode::Volleys {
            self.open_volley();
        } else if let Some(unit) = self.next_to_play() {
            self.turns.lead = Some(unit);
            self.begin_turn(unit);
        }
    }

    #[inline(never)]
    fn is_waiting(&self, unit: TankId) -> bool {
        let tank = self.tank(unit);
        self.turns.statuses[unit.index()] == Status::Waiting
            && tank.is_alive()
            && tank.chassis != Chassis::Target
    }

    /// Tanks play in the order of their seats, and each round starts one seat further on. A team
    /// does not play twice running while an enemy is still waiting.
    #[inline(never)]
    fn next_to_play(&self) -> Option<TankId> {
        let tanks = self.setup.tanks();
        let mut next = None;
        for place in 0..tanks {
            let unit = TankId::new((self.round - 1 + place) % tanks);
            if !self.is_waiting(unit) {
                continue;
            }
            let last = self.turns.lead.filter(|_| self.setup.has_teams());
            if last.is_none_or(|last| self.are_enemies(last, unit)) {
                return Some(unit);
            }
            next = next.or(Some(unit));
        }
        next
    }

    /// Everyone plays at once, except that people who share a keyboard have it one after another.
    fn open_volley(&mut self) {
        self.turns.lead = None;
        for unit in self.ids() {
            let needs_keyboard = self.setup.hot_seat && self.player_of(unit) == Player::Person;
            if !self.is_waiting(unit) || needs_keyboard && self.turns.lead.is_some() {
                continue;
            }
            if needs_keyboard {
                self.turns.lead = Some(unit);
            }
            self.begin_turn(unit);
        }
    }

    /// Returns whether any shot was being held.
    fn fire_volley(&mut self, events: &mut Events) -> bool {
        let mut was_any_held = false;
        for unit in self.ids() {
            if let Status::Holding(weapon) = self.turns.statuses[unit.index()] {
                if self.tank(unit).is_alive() {
                    self.tank_mut(unit).reload_ticks = 0;
                    self.obey(unit, Command::Fire(weapon), events);
                }
                self.end_turn(unit, Status::Done);
                was_any_held = true;
            }
        }
        was_any_held
    }

    /// The wind and sudden death go by cycles, so that they are the same for everyone and thinking
    /// costs nothing.
    fn begin_cycle(&mut self, events: &mut Events) {
        self.turns.cycle = self.turns.cycle.saturating_add(1);
        self.turns.statuses = [Status::Waiting; _];
        self.age_clouds(Cloud::TICKS_A_CYCLE);
        if self.setup.rules.changing_wind && self.turns.cycle > 1 {
            let other = self.wind.another(&self.setup.rules, &mut self.random);
            self.wind.now += (other - self.wind.now) * Fixed::HALF;
        }
        if self.is_mission() {
            return;
        }
        if self.turns.cycle == CYCLES_BEFORE_SUDDEN_DEATH + 1 {
            events.push(Event::SuddenDeath);
        }
        if self.turns.cycle > CYCLES_BEFORE_SUDDEN_DEATH {
            self.wear_every_tank(SUDDEN_DEATH_POINTS_A_CYCLE, events);
        }
    }
}
