//! What a mission's open objectives ask for, as places on the field. The view marks them, and the
//! controls turn to them. No rule depends on them.

use super::{Body, Counter, Verb, place_at};
use crate::games::tanks::sim::{TankId, World};
use crate::math::{Vec2, Vec3};
use crate::mission::{
    Goal, MOST_OBJECTIVES, MOST_ZONES, Objective, ObjectiveState, Phrase, Point, UnitNumber,
    UnitSet,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    Destroy,
    Protect,
    Collect,
    Free,
    Bury,
    /// The players have to drive to this zone.
    Reach,
    Hold,
    /// Other vehicles have to drive to this zone.
    Escort,
    /// A zone to be held, while the players' side is in it and no enemy is.
    Held,
    /// A zone to be held, while an enemy is in it.
    Contested,
    /// Nothing has to be done there, but the zone has a name.
    Landmark,
}

impl Duty {
    /// Whether it is done with the gun.
    pub fn is_shot_at(self) -> bool {
        matches!(self, Self::Destroy | Self::Free | Self::Bury)
    }

    /// Whether the player has to shoot at it or drive to it, and so needs its bearing and range.
    pub fn is_aimed_at(self) -> bool {
        !matches!(
            self,
            Self::Protect | Self::Escort | Self::Held | Self::Landmark
        )
    }
}

/// One unit or zone, and what is to be done about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub duty: Duty,
    pub is_bonus: bool,
    /// `None` for a zone.
    pub body: Option<Body>,
    /// On the ground, unless it is a crate that is still falling.
    pub place: Vec3,
    /// Of a zone.
    pub radius_cells: u8,
    pub label: Phrase,
}

impl Task {
    pub fn vehicle(&self) -> Option<TankId> {
        match self.body {
            Some(Body::Vehicle(unit)) => Some(unit),
            _ => None,
        }
    }
}

/// Gives each unit and zone once: those of the main objectives, then those of the bonus ones, and
/// then the landmarks.
pub struct Tasks<'a> {
    world: &'a World,
    /// It goes through the objectives twice, and then through the zones.
    step: usize,
    /// Those of the current objective that have yet to be given.
    units: UnitSet,
    duty: Duty,
    units_given: UnitSet,
    /// One bit for each zone.
    zones_given: u8,
}

const FIRST_BONUS_STEP: usize = MOST_OBJECTIVES;
const FIRST_LANDMARK_STEP: usize = 2 * MOST_OBJECTIVES;
const STEPS: usize = FIRST_LANDMARK_STEP + MOST_ZONES;
const _: () = assert!(MOST_ZONES <= u8::BITS as usize);

impl World {
    /// There are none in a skirmish.
    #[inline(never)]
    pub fn tasks(&self) -> Tasks<'_> {
        Tasks {
            world: self,
            step: if self.is_mission() { 0 } else { STEPS },
            units: UnitSet::NONE,
            duty: Duty::Destroy,
            // People know what to do about their own tanks.
            units_given: self.tracker.people(),
            zones_given: 0,
        }
    }

    /// Where a vehicle's enemies are, unless smoke hides them, and whatever else it has to shoot at
    /// or drive to.
    pub fn places_to_aim_at(&self, unit: TankId) -> impl Iterator<Item = Vec2> {
        let enemies = self.enemies_of(unit).filter(|enemy| !self.is_hidden(enemy));
        let others = self.tasks().filter(move |task| {
            let is_enemy = |other| self.are_enemies(unit, other);
            task.duty.is_aimed_at() && !task.vehicle().is_some_and(is_enemy)
        });
        let places = enemies.map(|enemy| enemy.position);
        places.chain(others.map(|task| task.place)).map(Vec3::flat)
    }

    /// As an allowance of shots counts them.
    pub fn shots_counted(&self) -> u32 {
        self.roll.counters[Counter::Shots as usize]
    }
}

impl Iterator for Tasks<'_> {
    type Item = Task;

    #[inline(never)]
    fn next(&mut self) -> Option<Task> {
        loop {
            let task = if !self.units.is_empty() {
                let number = self.units.next()?;
                self.unit_task(number)
            } else if self.step < FIRST_LANDMARK_STEP {
                self.begin_next_objective()
            } else {
                let zones = self.world.tracker.mission.zones.as_slice();
                let number = self.step - FIRST_LANDMARK_STEP;
                let is_named = zones.get(number)?.label != Phrase::EMPTY;
                self.step += 1;
                match is_named {
                    true => self.landmark(number as u8),
                    false => None,
                }
            };
            if task.is_some() {
                return task;
            }
        }
    }
}

impl Tasks<'_> {
    /// Returns the objective's zone, if it has one, and leaves its units to follow.
    fn begin_next_objective(&mut self) -> Option<Task> {
        let tracker = &self.world.tracker;
        let is_bonus = self.step >= FIRST_BONUS_STEP;
        let Some((objective, progress)) = tracker.objectives().nth(self.step % MOST_OBJECTIVES)
        else {
            self.step = (self.step + 1).next_multiple_of(MOST_OBJECTIVES);
            return None;
        };
        self.step += 1;
        if progress.state != ObjectiveState::Active || objective.is_bonus != is_bonus {
            return None;
        }
        self.duty = match objective.goal {
            Goal::Finish | Goal::Survive { .. } => return None,
            Goal::Destroy => Duty::Destroy,
            Goal::Collect => Duty::Collect,
            Goal::Verb(verb) if verb == Verb::Bury as u8 => Duty::Bury,
            Goal::Verb(_) => Duty::Free,
            Goal::Protect | Goal::Reach { .. } | Goal::Hold { .. } => Duty::Protect,
        };
        let is_for_people = !(objective.units & tracker.people()).is_empty();
        let zone = objective.goal.zone();
        if zone.is_none() || !is_for_people {
            self.units = tracker.remaining(objective, progress) - self.units_given;
            self.units_given |= self.units;
        }
        let duty = match objective.goal {
            Goal::Hold { zone, .. } => self.duty_to_hold(zone, objective.units),
            _ if is_for_people => Duty::Reach,
            _ => Duty::Escort,
        };
        self.zone_task(zone?, duty)
    }

    #[inline(never)]
    fn duty_to_hold(&self, zone: u8, holders: UnitSet) -> Duty {
        let (world, mut duty) = (self.world, Duty::Hold);
        let zone = world.tracker.mission.zone(zone);
        for tank in world.survivors() {
            let [x, y] = [tank.position.x, tank.position.y].map(|cells| cells.round() as u16);
            if !(Point { x, y, z: 0 }).is_within(zone.radius, zone.centre) {
                continue;
            }
            // The first seat is always on the players' side.
            if world.are_enemies(tank.id, TankId::new(0)) {
                return Duty::Contested;
            }
            if tank.mission_unit.is_some_and(|unit| holders.contains(unit)) {
                duty = Duty::Held;
            }
        }
        duty
    }

    fn is_on_bonus_objective(&self) -> bool {
        (FIRST_BONUS_STEP + 1..=FIRST_LANDMARK_STEP).contains(&self.step)
    }

    fn unit_task(&self, number: UnitNumber) -> Option<Task> {
        let body = self.world.body_of(number)?;
        Some(Task {
            duty: self.duty,
            is_bonus: self.is_on_bonus_objective(),
            body: Some(body),
            place: self.world.place_of_body(body),
            radius_cells: 0,
            label: self.world.tracker.mission.unit(number).label,
        })
    }

    /// The zone of an objective is shown only while that objective is open.
    fn landmark(&mut self, number: u8) -> Option<Task> {
        let objectives = self.world.tracker.mission.objectives.as_slice();
        let is_about_it = |objective: &Objective| objective.goal.zone() == Some(number);
        if objectives.iter().any(is_about_it) {
            return None;
        }
        self.zone_task(number, Duty::Landmark)
    }

    #[inline(never)]
    fn zone_task(&mut self, number: u8, duty: Duty) -> Option<Task> {
        if self.zones_given >> number & 1 != 0 {
            return None;
        }
        self.zones_given |= 1 << number;
        let zone = self.world.tracker.mission.zone(number);
        let centre = place_at(zone.centre);
        Some(Task {
            duty,
            is_bonus: self.is_on_bonus_objective(),
            body: None,
            place: centre.at_height(self.world.terrain.height_at(centre)),
            radius_cells: zone.radius.min(u8::MAX.into()) as u8,
            label: zone.label,
        })
    }
}
