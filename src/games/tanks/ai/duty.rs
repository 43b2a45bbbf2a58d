//! What a mission asks of a computer player: where to drive, and what to shoot at with what.
//!
//! It reads only what a person is shown: the objectives, and where their units and zones are.

use super::rivals::Prey;
use crate::games::tanks::sim::{
    Body, Chassis, Counter, Effect, StructureKind, Tactic, Tank, UnitSetting, Verb, Weapon, World,
    offset, place_at, seconds,
};
use crate::math::{Fixed, Vec2, Vec3, carry_enum};
use crate::mission::{Goal, Objective, ObjectiveProgress, Unit, UnitSet, Zone};

/// A bonus objective that has taken this long is given up for the main ones.
const BONUS_TICKS: u16 = seconds(100);
/// A fuel tank that goes off wrecks a weak vehicle within this many cells.
const FUEL_TANK_REACH: Fixed = Fixed::from_int(9);
/// A gun carries about this far.
const GUN_RANGE_CELLS: i32 = 140;

/// What counts for a target, as if it were this many cells nearer.
const LOYALTY_CELLS: i32 = 45;
const OBJECTIVE_CELLS: i32 = 60;
const THREAT_CELLS: i32 = 80;
/// A truck on the move will not be there later.
const FLIGHT_CELLS: i32 = 200;

/// What a shot is meant to do.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Purpose {
    #[default]
    Destroy,
    Free,
    Bury,
}

carry_enum!(Purpose {
    Destroy,
    Free,
    Bury
});

impl Purpose {
    /// The biggest weapon in the tank's stock that moves earth as it should. An attack has none.
    #[inline(never)]
    pub fn tool(self, me: &Tank) -> Option<Weapon> {
        let effect = match self {
            Self::Destroy => return None,
            Self::Free => Effect::RemoveEarth,
            Self::Bury => Effect::AddEarth,
        };
        let suits =
            |weapon: &Weapon| weapon.spec().warhead.effect == effect && me.stock.has(*weapon);
        let tools = Weapon::ALL.iter().copied().filter(suits);
        tools.max_by_key(|weapon| weapon.spec().warhead.radius_cells)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Duty {
    /// There is nothing to do for now.
    Wait,
    DriveTo(Vec2),
    ShootAt(Body, Purpose),
    /// It picks its own target, as in a skirmish.
    Fight,
}

/// A computer player in a mission, with what it remembers.
pub(super) struct Officer<'a> {
    pub world: &'a World,
    pub me: &'a Tank,
    pub prey: Prey,
    /// What it has been shooting at.
    pub target: Option<Body>,
    /// How many zones of its route it has been to.
    pub stops_made: &'a mut u8,
    /// Its gun will soon be ready, so this is no time for a drive that can wait.
    pub is_about_to_fire: bool,
}

/// Whether a vehicle that was told to watch a circle has yet to be disturbed.
#[inline(never)]
fn is_holding_fire(world: &World, tank: &Tank) -> bool {
    let radius = world
        .unit_of(tank.id)
        .map_or(0, |unit| UnitSetting::Radius.of(unit));
    let is_near =
        |enemy: &Tank| tank.is_over(enemy.position.flat(), Fixed::from_int(radius.into()));
    radius > 0 && tank.last_attacker.is_none() && !world.enemies_of(tank.id).any(is_near)
}

/// Whether too many shots would lose the mission, so that ranging is best done with tracers.
#[inline(never)]
pub(super) fn must_spare_shots(world: &World, me: &Tank) -> bool {
    let limits_shots = |(objective, _): (&Objective, _)| {
        let counter = objective.allowance.map(|allowance| allowance.counter);
        !objective.is_bonus && counter == Some(Counter::Shots as u8)
    };
    world.is_friendly(me.id) && world.tracker().active_objectives().any(limits_shots)
}

impl Officer<'_> {
    #[inline(never)]
    pub fn duty(&mut self) -> Duty {
        let (world, me) = (self.world, self.me);
        if self.awaits_rescue() {
            return Duty::Wait;
        }
        if world.is_friendly(me.id) && me.chassis.is_armed() {
            for is_bonus in [true, false] {
                if let Some(duty) = self.duty_to_objectives(is_bonus) {
                    return duty;
                }
            }
        }
        let may_fire = me.chassis.is_armed() && !is_holding_fire(world, me);
        // A seat's route is only advice on how to reach its objectives.
        if !(may_fire && self.is_about_to_fire)
            && world.seat_of(me.id).is_none()
            && let Some(stop) = self.next_stop()
        {
            return Duty::DriveTo(stop);
        }
        if !may_fire {
            Duty::Wait
        } else if world.is_friendly(me.id) {
            self.attack(UnitSet::NONE).unwrap_or(Duty::Wait)
        } else {
            self.raid().unwrap_or(Duty::Fight)
        }
    }

    /// The units on the field that the active objectives with this goal are still about.
    #[inline(never)]
    fn subjects_of(&self, goal: Goal) -> UnitSet {
        let tracker = self.world.tracker();
        let mut subjects = UnitSet::NONE;
        for (objective, progress) in tracker.active_objectives() {
            if objective.goal == goal {
                subjects |= tracker.remaining(objective, progress);
            }
        }
        subjects
    }

    /// It would spoil the mission if the one to be dug out did its own digging.
    fn awaits_rescue(&self) -> bool {
        let stranded = self.subjects_of(Goal::Verb(Verb::Free as u8));
        let is_stranded = self.me.mission_unit.is_some_and(|it| stranded.contains(it));
        is_stranded && self.world.seat_of(self.me.id).is_none()
    }

    #[inline(never)]
    fn next_stop(&mut self) -> Option<Vec2> {
        let unit = self
            .world
            .unit_of(self.me.id)
            .filter(|_| self.can_drive())?;
        loop {
            let stop = unit.route.stop(*self.stops_made)?;
            match self.way_into(self.world.tracker().mission.zone(stop)) {
                None => *self.stops_made += 1,
                centre => return centre,
            }
        }
    }

    /// The middle of a zone, unless the vehicle is well inside it.
    #[inline(never)]
    fn way_into(&self, zone: &Zone) -> Option<Vec2> {
        let (centre, radius) = (place_at(zone.centre), Fixed::from_int(zone.radius.into()));
        (!self.me.is_over(centre, radius * 2 / 3)).then_some(centre)
    }

    fn can_drive(&self) -> bool {
        self.me.chassis.can_drive() && self.me.fuel_left() > 0
    }

    /// For the first of the main objectives, or of the bonus ones, that it can do something about.
    /// A bonus is worth its time only while nobody is shooting and nothing is getting away.
    fn duty_to_objectives(&mut self, is_bonus: bool) -> Option<Duty> {
        let (world, me) = (self.world, self.me);
        let is_pressing = |enemy: &Tank| self.urgency(enemy) > 0;
        if is_bonus && (world.enemies_of(me.id).any(is_pressing) || must_spare_shots(world, me)) {
            return None;
        }
        for (objective, progress) in world.tracker().active_objectives() {
            if objective.is_bonus == is_bonus
                && (!is_bonus || progress.ticks < BONUS_TICKS)
                && let Some(duty) = self.duty_to(objective, progress)
            {
                return Some(duty);
            }
        }
        None
    }

    #[inline(never)]
    fn duty_to(&mut self, objective: &Objective, progress: &ObjectiveProgress) -> Option<Duty> {
        let (world, me) = (self.world, self.me);
        let mission = &world.tracker().mission;
        let subjects = world.tracker().remaining(objective, progress);
        let is_mine = me.mission_unit.is_some_and(|it| subjects.contains(it));
        match objective.goal {
            Goal::Destroy if !subjects.is_empty() => self.attack(subjects),
            Goal::Collect if me.takes_crates() && world.seat_of(me.id).is_some() => {
                let (body, place) = self.nearest(subjects)?;
                matches!(body, Body::Crate(_)).then(|| self.drive_to(place))?
            }
            Goal::Reach { zone } | Goal::Hold { zone, .. } if is_mine => {
                let zone = mission.zone(zone);
                let is_hold = matches!(objective.goal, Goal::Hold { .. });
                match self.occupier_of(zone).filter(|_| is_hold) {
                    Some(enemy) => Some(Duty::ShootAt(enemy, Purpose::Destroy)),
                    None => self.drive_to(self.way_into(zone)?),
                }
            }
            // It digs itself out by habit, but only when it has a shot to take or a drive to make.
            Goal::Verb(_) if is_mine => {
                let ahead = me.position.flat() + Vec2::from_bearing(me.aim.heading);
                me.buried.then_some(Duty::DriveTo(ahead))
            }
            Goal::Verb(verb) => {
                let purpose = match Verb::ALL[usize::from(verb)] {
                    Verb::Free => Purpose::Free,
                    Verb::Bury => Purpose::Bury,
                };
                purpose.tool(me)?;
                Some(Duty::ShootAt(self.nearest(subjects)?.0, purpose))
            }
            _ => None,
        }
    }

    /// By way of what is left of its route.
    fn drive_to(&mut self, place: Vec2) -> Option<Duty> {
        let stop = self.next_stop().unwrap_or(place);
        self.can_drive().then_some(Duty::DriveTo(stop))
    }

    fn occupier_of(&self, zone: &Zone) -> Option<Body> {
        let (centre, radius) = (place_at(zone.centre), i32::from(zone.radius) + 1);
        let mut enemies = self.world.enemies_of(self.me.id);
        let enemy = enemies.find(|enemy| enemy.is_over(centre, Fixed::from_int(radius)))?;
        Some(Body::Vehicle(enemy.id))
    }

    /// The range in cells, less something for the target that it has, and more for one that is
    /// beyond its gun.
    #[inline(never)]
    fn cost_of(&self, body: Body, place: Vec2) -> i32 {
        let cells = offset(self.me.position.flat(), place).length().floor();
        let loyalty = i32::from(self.target == Some(body)) * LOYALTY_CELLS;
        cells - loyalty + i32::from(cells > GUN_RANGE_CELLS) * FLIGHT_CELLS
    }

    #[inline(never)]
    fn nearest(&self, units: UnitSet) -> Option<(Body, Vec2)> {
        let locate = |unit| Some((self.world.body_of(unit)?, self.world.place_of(unit)?.flat()));
        let found = units.filter_map(locate);
        found.min_by_key(|&(body, place)| self.cost_of(body, place))
    }

    /// How many cells nearer an enemy seems because it cannot be left until later.
    #[inline(never)]
    fn urgency(&self, enemy: &Tank) -> i32 {
        let has_route = |unit: &Unit| unit.route.length() > 0;
        match enemy.chassis {
            Chassis::Truck if self.world.unit_of(enemy.id).is_some_and(has_route) => FLIGHT_CELLS,
            Chassis::Tank | Chassis::Gun if !is_holding_fire(self.world, enemy) => THREAT_CELLS,
            _ => 0,
        }
    }

    /// The best target among the `wanted` units and the enemies that are in action.
    #[inline(never)]
    fn attack(&self, wanted: UnitSet) -> Option<Duty> {
        let world = self.world;
        let mut best = (i32::MAX, None);
        for unit in world.tracker().on_field() {
            let (Some(body), Some(place)) = (world.body_of(unit), world.place_of(unit)) else {
                continue;
            };
            let mut appeal = i32::from(wanted.contains(unit)) * OBJECTIVE_CELLS;
            match body {
                Body::Vehicle(id) if id == self.me.id || !world.tank(id).is_alive() => continue,
                Body::Vehicle(id) if world.are_enemies(self.me.id, id) => {
                    appeal += self.urgency(world.tank(id));
                }
                _ => {}
            }
            let cost = self.cost_of(body, place.flat()) - appeal;
            if appeal > 0 && cost < best.0 {
                best = (cost, Some(body));
            }
        }
        let body = self.fuel_tank_among(wanted).or(best.1)?;
        Some(Duty::ShootAt(body, Purpose::Destroy))
    }

    /// A fuel tank that would take at least two of these units with it.
    fn fuel_tank_among(&self, units: UnitSet) -> Option<Body> {
        let world = self.world;
        let index = world.terrain().structures().iter().position(|structure| {
            let is_in_reach = |unit: &_| {
                let way = |place: Vec3| offset(structure.place(), place.flat());
                (world.place_of(*unit)).is_some_and(|it| way(it).length() < FUEL_TANK_REACH)
            };
            structure.kind == StructureKind::FuelTank
                && !structure.is_ruined()
                && units.filter(is_in_reach).count() >= 2
        });
        Some(Body::Building(index? as u8))
    }

    /// A raider goes for what the players protect, unless it has a grudge to settle first.
    fn raid(&self) -> Option<Duty> {
        let (world, me) = (self.world, self.me);
        let offender = me.last_attacker.filter(|&unit| world.tank(unit).is_alive());
        if matches!(self.prey, Prey::Offender)
            && let Some(offender) = offender
        {
            return Some(Duty::ShootAt(Body::Vehicle(offender), Purpose::Destroy));
        }
        if Tactic::of(world.unit_of(me.id)?) != Tactic::Raid {
            return None;
        }
        let (body, _) = self.nearest(self.subjects_of(Goal::Protect))?;
        Some(Duty::ShootAt(body, Purpose::Destroy))
    }
}
