//! How a computer player acts on its [duty](crate::games::tanks::ai::duty) in a mission.

use super::{Brain, LONGEST_TURN_TICKS, PLANNING_TICKS, Task};
use crate::far::swap;
use crate::games::tanks::ai::armoury::Shot;
use crate::games::tanks::ai::duty::{self, Duty, Officer, Purpose};
use crate::games::tanks::ai::navigation;
use crate::games::tanks::ai::tactics::{self, Hunters};
use crate::games::tanks::sim::{Body, Chassis, Command, Drive, Tank, Weapon, World, seconds};
use crate::math::{Fixed, Vec2};

/// With nothing to do, it lets this many of its looks round go by before it asks again.
const IDLE_LOOKS: u8 = 3;
/// A truck's turn is a drive of about this long.
const TRUCK_TURN_TICKS: u16 = seconds(3);
/// When shots are scarce, it ranges with tracers until one falls this near.
const NEAR_ENOUGH: Fixed = Fixed::from_int(3);
/// About how long a shell flies: so many ticks, and one more for each cell of range.
const LEAST_FLIGHT_TICKS: i32 = 60;
/// About how long it takes to swing the gun.
const AIMING_TICKS: u16 = seconds(1);

impl Brain {
    /// Takes the place of waiting for the gun, since a mission may have other work meanwhile.
    pub(super) fn attend_to_mission(
        &mut self,
        world: &World,
        me: &Tank,
        hunters: &Hunters,
    ) -> Option<Command> {
        let is_stuck = self.task == Task::Driving && me.moving == Drive::Stop;
        self.task = Task::Waiting;
        if self.idle_looks > 0 {
            self.idle_looks -= 1;
            return None;
        }
        swap::duties(|| self.take_up_duty(world, me, hunters, is_stuck))
    }

    fn take_up_duty(
        &mut self,
        world: &World,
        me: &Tank,
        hunters: &Hunters,
        is_stuck: bool,
    ) -> Option<Command> {
        let is_about_to_fire = me.reload_ticks.max(self.patience_ticks) < PLANNING_TICKS;
        let duty = Officer {
            world,
            me,
            prey: self.habits().prey,
            target: self.quarry(),
            stops_made: &mut self.stops_made,
            is_about_to_fire,
        }
        .duty();
        let longest_turn = match me.chassis {
            Chassis::Truck => TRUCK_TURN_TICKS,
            _ => LONGEST_TURN_TICKS,
        };
        let is_turn_spent = |ticks| duty == Duty::Wait || ticks > longest_turn;
        if world.turn_ticks().is_some_and(is_turn_spent) {
            return Some(Command::Ready);
        }
        match duty {
            Duty::DriveTo(place)
                if is_stuck && navigation::would_jump(world, me, place, &mut self.random) =>
            {
                return Some(Command::Use(navigation::JUMP_JET));
            }
            Duty::DriveTo(place) => {
                let leg = navigation::next_leg(world, me, place, is_stuck, &mut self.random);
                self.set_out(me, &leg);
            }
            Duty::ShootAt(body, purpose) if is_about_to_fire => self.engage(world, body, purpose),
            Duty::Fight if is_about_to_fire => {
                (self.building, self.purpose) = (None, Purpose::Destroy);
                self.take_target(world, me, hunters);
            }
            _ => self.idle_looks = IDLE_LOOKS,
        }
        None
    }

    fn quarry(&self) -> Option<Body> {
        (self.building.map(Body::Building)).or(self.target.map(Body::Vehicle))
    }

    fn engage(&mut self, world: &World, body: Body, purpose: Purpose) {
        let is_new = self.quarry() != Some(body);
        (self.target, self.building) = match body {
            Body::Vehicle(unit) => (Some(unit), None),
            Body::Building(index) => (None, Some(index)),
            Body::Crate(_) => (None, None),
        };
        self.purpose = purpose;
        if is_new || self.target.is_some_and(|unit| self.has_fled(world, unit)) {
            self.begin_ranging();
        }
        self.task = Task::Planning;
    }

    /// The shot that the mission calls for, where that is not the usual choice.
    #[inline(never)]
    pub(super) fn shot_for_mission(&self, world: &World, me: &Tank) -> Option<Shot> {
        let tool = self.purpose.tool(me);
        let is_scarce = tool.is_some() || duty::must_spare_shots(world, me);
        let is_ranged = self.shots_seen > 0 && self.last_miss < NEAR_ENOUGH;
        let weapon = match is_scarce && !is_ranged && me.stock.has(Weapon::SmokeTracer) {
            true => Weapon::SmokeTracer,
            false => tool?,
        };
        Some(Shot {
            weapon,
            ..Shot::default()
        })
    }

    /// How far a truck will have driven by the time that the next shot comes down. Other vehicles
    /// do not keep to a course for long enough.
    #[inline(never)]
    pub(super) fn lead_for(&self, world: &World, me: &Tank, target: &Tank) -> Vec2 {
        if target.chassis != Chassis::Truck || target.moving == Drive::Stop || world.has_turns() {
            return Vec2::ZERO;
        }
        let wait = me.reload_ticks.max(self.patience_ticks).max(AIMING_TICKS);
        let ticks = i32::from(wait) + LEAST_FLIGHT_TICKS + tactics::range(me, target).floor();
        let speed = world
            .terrain()
            .footing(target.position.flat())
            .driving_speed();
        Vec2::from_bearing(target.aim.heading) * (speed * ticks * target.pace_percent() / 100)
    }
}
