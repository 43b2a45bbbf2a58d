//! Turns a mission into a match: its set-up, its rules, and what stands on its map.

use super::landforms::is_near_path;
use super::place_at;
use super::terms::{Scenery, Setting, UnitKind};
use crate::games::tanks::sim::wind::Wind;
use crate::games::tanks::sim::{
    Chassis, Economy, Events, Item, Landscape, MAX_SEATS, MAX_STRUCTURES, MAX_TANKS, Mode, Player,
    Setup, Skill, Structure, TankId, Team, World, offset, placement, planting,
};
use crate::math::{Random, Vec2};
use crate::mission::{MOST_UNITS, Side, UnitNumber, UnitSet};

/// No scenery stands within this many cells of a unit or of its route.
const CLEARING_CELLS: i32 = 11;

/// How a mission is to be played, beyond what its file says.
#[derive(Clone, Copy, Default)]
pub struct Muster {
    /// It decides the wind and the computer's aim, but not the ground.
    pub seed: u32,
    pub is_networked: bool,
    /// Goes straight to the field, even if the mission has a shop.
    pub skips_shop: bool,
}

impl Team {
    /// The team of a mission's bystanders, who are nobody's enemies.
    pub const NEUTRAL: Self = Self::Green;

    fn of(side: Side) -> Self {
        match side {
            Side::Player | Side::Ally => Self::Blue,
            Side::Enemy => Self::Red,
            Side::Outlaw => Self::Yellow,
            Side::Neutral => Self::NEUTRAL,
        }
    }
}

impl World {
    /// Begins the mission that is in the [tracker](Self::tracker), which has to have been started.
    #[inline(never)]
    pub fn start_mission(&mut self, muster: &Muster) {
        let vehicles = self.vehicles_in_order();
        self.start(&self.setup_for_mission(muster, &vehicles));
        self.roll.sort_units(&self.tracker.mission);
        self.apply_settings();
        for (tank, number) in self.tanks.iter_mut().zip(vehicles) {
            let Some(number) = number else {
                break;
            };
            tank.mission_unit = Some(number);
            self.roll.slots[number.index()] = Some(tank.id.number());
            if !self.tracker.people().contains(number) {
                tank.cash = 0;
            }
            for supply in self.tracker.mission.supplies_of(number) {
                tank.stock
                    .add(Item::ALL[usize::from(supply.item)], supply.count);
            }
        }
        if muster.skips_shop || !self.has_shop() {
            self.begin_round();
        }
    }

    /// The unit that each tank stands for: the seats' first, and then those of the other vehicles.
    fn vehicles_in_order(&self) -> [Option<UnitNumber>; MAX_TANKS] {
        let mission = &self.tracker.mission;
        let others = (self.tracker.on_field() | self.tracker.waiting()) - mission.seats();
        let is_vehicle = |&number: &UnitNumber| {
            matches!(UnitKind::of(mission.unit(number)), UnitKind::Vehicle(_))
        };
        let mut vehicles = mission.seats().chain(others.filter(is_vehicle));
        core::array::from_fn(|_| vehicles.next())
    }

    fn setup_for_mission(
        &self,
        muster: &Muster,
        vehicles: &[Option<UnitNumber>; MAX_TANKS],
    ) -> Setup {
        let seats = self.tracker.mission.seats().size();
        let mut setup = Setup {
            seed: muster.seed,
            seats,
            unseated: vehicles.iter().flatten().count() as u8 - seats,
            mode: Mode::ALL[self.setting(Setting::Mode) as usize],
            turn_seconds: 0,
            arms_level: self.setting(Setting::Shop) as u8,
            landscape: Some(Landscape::ALL[self.setting(Setting::Landscape) as usize]),
            rounds: 1,
            economy: Economy {
                starting_cash: self.setting(Setting::Cash),
                interest_percent: 0,
                pay_percent: 0,
            },
            timed_menus: muster.is_networked,
            is_mission: true,
            ..Setup::default()
        };
        for (index, &number) in vehicles.iter().flatten().enumerate() {
            let unit = self.tracker.mission.unit(number);
            setup.teams[index] = Some(Team::of(unit.side));
            if self.tracker.people().contains(number) {
                continue;
            }
            setup.rivals[index] = unit.character;
            if index < MAX_SEATS {
                setup.players[index] = Player::Computer(Skill::of(unit));
            }
        }
        setup
    }

    /// Takes up the settings that an event may change.
    pub(super) fn apply_settings(&mut self) {
        let setting = |setting: Setting| self.tracker.setting(setting as usize) as u8;
        let (rules, wind_from) = (&mut self.setup.rules, setting(Setting::WindFrom));
        let has_wind_changed =
            rules.strongest_wind != setting(Setting::Wind) || self.roll.wind_from != wind_from;
        rules.strongest_wind = setting(Setting::Wind);
        rules.changing_wind = setting(Setting::ChangingWind) != 0;
        rules.gravity_percent = setting(Setting::Gravity);
        rules.reload_seconds = setting(Setting::Reload);
        rules.supply_seconds = setting(Setting::Drops);
        rules.rise_seconds = setting(Setting::Rise);
        self.roll.wind_from = wind_from;
        if has_wind_changed {
            self.raise_mission_wind();
        }
    }

    pub(in crate::games::tanks::sim) fn raise_mission_wind(&mut self) {
        let from = self.roll.wind_from.checked_sub(1);
        self.wind = Wind::steady(from, &self.setup.rules, &mut self.random);
    }

    /// The random numbers for a mission's ground, which are the same whatever the match's seed.
    pub(in crate::games::tanks::sim) fn map_random(&self) -> Random {
        Random::new(self.setting(Setting::Map))
    }

    /// Puts up the scenery and the mission's own buildings, once the ground is whole.
    pub(in crate::games::tanks::sim) fn furnish_map(&mut self, events: &mut Events) {
        let scenery = Scenery::ALL[self.setting(Setting::Scenery) as usize];
        if scenery != Scenery::None {
            let (landscape, mut random) = (self.landscape(), self.map_random());
            let has_buildings = scenery == Scenery::All;
            planting::plant(&mut self.terrain, landscape, has_buildings, &mut random);
        }
        for index in (0..self.terrain.structures().len()).rev() {
            // Every unit could be a building, and each of those needs a place in the list.
            let is_surplus = self.terrain.structures().len() > MAX_STRUCTURES - MOST_UNITS;
            if is_surplus || self.is_in_the_way(&self.terrain.structures()[index]) {
                self.terrain.uproot(index);
            }
        }
        self.bring_on(self.starting_units(true), events);
    }

    fn is_in_the_way(&self, scenery: &Structure) -> bool {
        let mission = &self.tracker.mission;
        mission.units.as_slice().iter().any(|unit| {
            !matches!(UnitKind::of(unit), UnitKind::Landform(_))
                && is_near_path(mission, unit, CLEARING_CELLS, scenery.x, scenery.y)
        })
    }

    /// The buildings that are there from the start, or else all the other units.
    fn starting_units(&self, buildings: bool) -> UnitSet {
        let mut units = UnitSet::NONE;
        for number in self.tracker.on_field() {
            let kind = UnitKind::of(self.tracker.mission.unit(number));
            if matches!(kind, UnitKind::Building(_)) == buildings {
                units.insert(number);
            }
        }
        units
    }

    /// Puts the vehicles and the crates in their places.
    pub(in crate::games::tanks::sim) fn deploy(&mut self, events: &mut Events) {
        for tank in &mut self.tanks {
            tank.is_absent = true;
        }
        self.bring_on(self.starting_units(false), events);
        // What is there from the start is no news.
        events.clear();
        for unit in self.ids() {
            self.face_business(unit);
        }
    }

    /// Points a truck along its route, a person at their first objective and anyone else at the
    /// nearest enemy.
    pub(super) fn face_business(&mut self, unit: TankId) {
        let tank = self.tank(unit);
        let is_foe = |other| self.tank(other).is_alive() && self.are_enemies(unit, other);
        let mut aim = placement::starting_aim(tank, self.tanks(), &is_foe);
        let mission = &self.tracker.mission;
        let first_stop = (tank.mission_unit)
            .and_then(|number| mission.unit(number).route.stop(0))
            .map(|zone| place_at(mission.zone(zone).centre));
        let place = match tank.chassis {
            Chassis::Truck => first_stop,
            _ if self.is_person(unit) => self.first_objective_place(),
            _ => None,
        };
        if let Some(place) = place {
            aim.heading = offset(tank.position.flat(), place).bearing();
        }
        self.tank_mut(unit).aim = aim;
    }

    fn first_objective_place(&self) -> Option<Vec2> {
        let mut objectives = self.tracker.active_objectives();
        let (objective, _) = objectives.find(|(it, _)| !it.is_bonus && !it.goal.is_passive())?;
        if let Some(zone) = objective.goal.zone() {
            return Some(place_at(self.tracker.mission.zone(zone).centre));
        }
        let mut subjects = (objective.units & self.tracker.on_field()) - self.tracker.people();
        let body = self.body_of(subjects.next()?)?;
        Some(self.place_of_body(body).flat())
    }
}
