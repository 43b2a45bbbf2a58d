//! A campaign of battles, one tick at a time.

use super::damage::WALKING_TICKS;
use super::gunnery::TRIGGER_TICKS;
use super::sailing::ANSWER_TICKS;
use super::{
    Class, Event, Events, Input, MOST_SEATS, MOST_SHIPS, Scenario, Sea, Seat, Shell, Ship, ShipId,
    Torpedo, seconds,
};
use crate::far::Arena;
use crate::math::{MENU_TICKS, Random, blank_units, carry_enum, carry_struct};

pub const MOST_BATTLES: u8 = 9;
const _: () = assert!(
    (MOST_BATTLES as usize + 1) * Phase::Over as usize <= u8::MAX as usize,
    "an input gives a screen's number in a byte"
);

const AFTERMATH_TICKS: u16 = seconds(6);
/// Every turret reloads for longer than its shells fly.
pub(super) const SHELLS_PER_SHIP: usize = 8;

#[derive(Clone, Copy, Debug, Default)]
pub struct Setup {
    pub seed: u32,
    /// From 2 to 4. Two against two is made up to four.
    pub seats: u8,
    /// Ships that no seat commands, up to [`MOST_SHIPS`] in all. They fight and win for their
    /// sides, but have no place in the standings.
    pub unseated: u8,
    /// `None` for each in turn.
    pub scenario: Option<Scenario>,
    /// Up to [`MOST_BATTLES`].
    pub battles: u8,
    /// The ships take these in turn, until a captain chooses another.
    pub classes: [Class; MOST_SEATS],
    /// One battle, with no screen before or after it.
    pub is_quick: bool,
    pub has_timed_menus: bool,
}

carry_struct!(Setup {
    seed,
    seats,
    unseated,
    scenario,
    battles,
    classes,
    is_quick,
    has_timed_menus
});

impl Setup {
    /// The scenario of a battle, counting from 0.
    pub fn scenario_of(&self, battle: u8) -> Scenario {
        let in_turn = Scenario::ALL[usize::from(battle) % Scenario::ALL.len()];
        self.scenario.unwrap_or(in_turn)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Briefing,
    Battle,
    /// The battle is decided, and the last ship is going down.
    Aftermath,
    Standings,
    /// The campaign's winner is shown.
    Homecoming,
    Over,
}

carry_enum!(Phase {
    Briefing,
    Battle,
    Aftermath,
    Standings,
    Homecoming,
    Over
});

impl Phase {
    pub fn is_menu(self) -> bool {
        matches!(self, Self::Briefing | Self::Standings | Self::Homecoming)
    }
}

/// A ship's account of the whole campaign.
#[derive(Clone, Copy, Debug, Default)]
pub struct Record {
    pub wins: u32,
    pub kills: u32,
    pub damage: u32,
    pub shells: u32,
    pub hits: u32,
}

carry_struct!(Record {
    wins,
    kills,
    damage,
    shells,
    hits
});

pub struct World {
    pub setup: Setup,
    pub sea: Sea,
    pub scenario: Scenario,
    pub phase: Phase,
    pub phase_ticks: u16,
    /// From 1.
    pub battle: u8,
    pub ships: [Ship; MOST_SHIPS],
    pub(super) shells: [Shell; MOST_SHIPS * SHELLS_PER_SHIP],
    /// A tube reloads for longer than a torpedo runs.
    pub torpedoes: [Torpedo; MOST_SHIPS],
    /// Each ship's progress toward [`FULL_HOLD`](super::FULL_HOLD).
    pub holds: [u16; MOST_SHIPS],
    pub records: [Record; MOST_SHIPS],
    /// The records as they stood before this battle.
    earlier_records: [Record; MOST_SHIPS],
    pub winning_side: Option<u8>,
    /// How many ships sail in this battle.
    pub(super) fleet: u8,
    /// How many of them have a seat, and the most that have had one in any battle.
    seats: u8,
    pub(super) most_seats: u8,
    pub(super) random: Random,
}

carry_struct!(World {
    setup,
    scenario,
    phase,
    phase_ticks,
    battle,
    ships,
    shells,
    torpedoes,
    holds,
    records,
    winning_side,
    fleet,
    seats,
    most_seats,
    random,
} skip {
    // It follows from the scenario.
    sea,
    // Only a restart reads them, and a network match has none.
    earlier_records,
});

impl World {
    pub const PARAGRAPHS: u16 = Sea::PARAGRAPHS;
    /// A ship that is lost in the strait is replaced after this long.
    pub const RETURN_TICKS: u16 = seconds(12);

    #[inline(never)]
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            setup: Setup::default(),
            sea: Sea::new(arena),
            scenario: Scenario::default(),
            phase: Phase::Over,
            phase_ticks: 0,
            battle: 0,
            ships: blank_units(Ship::default),
            shells: blank_units(Shell::default),
            torpedoes: blank_units(Torpedo::default),
            holds: [0; _],
            records: blank_units(Record::default),
            earlier_records: blank_units(Record::default),
            winning_side: None,
            fleet: 0,
            seats: 0,
            most_seats: 0,
            random: Random::new(0),
        }
    }

    pub fn start(&mut self, setup: &Setup) {
        self.setup = *setup;
        self.random = Random::new(setup.seed);
        self.records = [Record::default(); _];
        (self.battle, self.most_seats) = (0, 0);
        for (index, ship) in self.ships.iter_mut().enumerate() {
            let class = setup.classes[index % MOST_SEATS];
            (ship.class, ship.orders) = (class, Input::default());
        }
        self.brief();
        if setup.is_quick {
            self.enter(Phase::Battle);
        }
    }

    /// Goes back to this battle's briefing, as though the battle had not been fought.
    pub fn restart_battle(&mut self) {
        self.records = self.earlier_records;
        self.battle -= 1;
        for ship in &mut self.ships {
            ship.orders.done_with = 0;
        }
        self.brief();
    }

    #[inline(never)]
    fn brief(&mut self) {
        self.earlier_records = self.records;
        self.scenario = self.setup.scenario_of(self.battle);
        self.battle += 1;
        self.seats = match self.scenario {
            Scenario::TwoAgainstTwo => MOST_SEATS as u8,
            _ => self.setup.seats,
        };
        self.most_seats = self.most_seats.max(self.seats);
        self.fleet = self.seats + self.setup.unseated.min(MOST_SHIPS as u8 - self.seats);
        self.sea.survey(self.scenario);
        self.shells.fill(Shell::default());
        self.torpedoes.fill(Torpedo::default());
        (self.holds, self.winning_side) = ([0; _], None);
        for unit in ShipId::all(MOST_SHIPS as u8) {
            self.commission(unit, self.ship(unit).class);
        }
        self.enter(Phase::Briefing);
    }

    /// Puts a new ship at her berth.
    #[inline(never)]
    fn commission(&mut self, unit: ShipId, class: Class) {
        let berth = self.scenario.berth(unit);
        let ship = &mut self.ships[unit.index()];
        let orders = ship.orders;
        *ship = Ship::new(unit, class, berth, (Sea::MIDDLE - berth).bearing());
        ship.orders = orders;
    }

    pub(super) fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_ticks) = (phase, 0);
    }

    pub fn ids(&self) -> impl Iterator<Item = ShipId> + use<> {
        ShipId::all(self.fleet)
    }

    /// The seat that commands a ship, if one does.
    pub fn seat_of(&self, unit: ShipId) -> Option<Seat> {
        unit.seat(self.seats)
    }

    /// The places that this battle's ships have for shells, in use or not.
    pub fn shells(&self) -> &[Shell] {
        &self.shells[..usize::from(self.fleet) * SHELLS_PER_SHIP]
    }

    /// Likewise for torpedoes.
    pub fn torpedoes(&self) -> &[Torpedo] {
        &self.torpedoes[..self.fleet.into()]
    }

    /// Those that sail in this battle.
    pub fn ships(&self) -> &[Ship] {
        &self.ships[..self.fleet.into()]
    }

    pub fn ship(&self, unit: ShipId) -> &Ship {
        &self.ships[unit.index()]
    }

    pub fn side(&self, unit: ShipId) -> u8 {
        self.scenario.side(unit)
    }

    pub fn are_enemies(&self, one: ShipId, other: ShipId) -> bool {
        self.side(one) != self.side(other)
    }

    /// Whether `unit` may choose `other` as its target.
    #[inline(never)]
    pub fn can_target(&self, unit: ShipId, other: ShipId) -> bool {
        other.number() < self.fleet && self.ship(other).is_afloat() && self.are_enemies(unit, other)
    }

    pub fn target_of(&self, ship: &Ship) -> Option<&Ship> {
        let target = ship.orders.target?;
        self.can_target(ship.id, target).then(|| self.ship(target))
    }

    /// Differs for each screen of a campaign, and is never zero.
    pub fn screen_number(&self) -> u8 {
        self.battle * Phase::Over as u8 + self.phase as u8
    }

    fn is_last_battle(&self) -> bool {
        self.battle >= self.setup.battles
    }

    pub fn step(&mut self, inputs: &[Input; MOST_SHIPS], events: &mut Events) {
        events.clear();
        if self.phase == Phase::Battle && self.phase_ticks == 0 {
            events.push(Event::BattleBegan);
        }
        self.phase_ticks = self.phase_ticks.saturating_add(1);
        for unit in self.ids() {
            self.take_orders(unit, &inputs[unit.index()], events);
        }
        match self.phase {
            Phase::Briefing if self.all_are_done() => self.enter(Phase::Battle),
            Phase::Battle => {
                self.fight(events);
                self.judge(events);
            }
            Phase::Aftermath if self.phase_ticks < AFTERMATH_TICKS => self.fight(events),
            Phase::Aftermath if self.setup.is_quick => self.enter(Phase::Over),
            Phase::Aftermath => self.enter(Phase::Standings),
            Phase::Standings if self.all_are_done() => match self.is_last_battle() {
                true => self.enter(Phase::Homecoming),
                false => self.brief(),
            },
            Phase::Homecoming if self.all_are_done() => self.enter(Phase::Over),
            _ => {}
        }
    }

    fn all_are_done(&self) -> bool {
        let is_done = |ship: &Ship| ship.orders.done_with == self.screen_number();
        self.ships().iter().all(is_done)
            || self.setup.has_timed_menus && self.phase_ticks >= MENU_TICKS
    }

    #[inline(never)]
    fn take_orders(&mut self, unit: ShipId, orders: &Input, events: &mut Events) {
        let ship = &mut self.ships[unit.index()];
        let last = core::mem::replace(&mut ship.orders, *orders);
        if self.phase == Phase::Briefing {
            let class = orders.class.unwrap_or(ship.class);
            if class != ship.class {
                self.commission(unit, class);
            }
            return;
        }
        if self.phase != Phase::Battle || !ship.is_afloat() {
            return;
        }
        if orders.telegraph != last.telegraph {
            ship.answer_ticks = ANSWER_TICKS;
            events.push(Event::Rang { unit });
        }
        if orders.repair != last.repair {
            ship.party_ticks = WALKING_TICKS;
        }
        if orders.salvoes != last.salvoes {
            ship.trigger_ticks = TRIGGER_TICKS;
        }
        if orders.launches != last.launches {
            self.launch_torpedo(unit, events);
        }
    }

    #[inline(never)]
    fn fight(&mut self, events: &mut Events) {
        for unit in self.ids() {
            let ship = &mut self.ships[unit.index()];
            if ship.is_afloat() {
                ship.tube_ticks = ship.tube_ticks.saturating_sub(1);
                ship.sail();
                ship.mend(events);
                self.work_guns(unit, events);
                self.sound_the_bottom(unit, events);
                self.fend_off(unit, events);
            } else if self.scenario == Scenario::HoldTheStrait
                && ship.sunk_ticks >= Self::RETURN_TICKS
            {
                let class = ship.class;
                self.commission(unit, class);
            } else {
                ship.drift(&self.sea);
            }
        }
        self.fly_shells(events);
        for index in 0..self.torpedoes().len() {
            if self.torpedoes[index].run_left > 0 {
                self.run_torpedo(index, events);
            }
        }
    }
}
