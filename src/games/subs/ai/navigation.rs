//! Where a captain goes while it has nobody to attack, and how it keeps off the bottom.

use super::captain::{Captain, Outlook};
use super::habits::Approach;
use super::tactics::shooting_depth;
use crate::games::subs::sim::{
    CLEARANCE, Class, Duty, Errand, SURFACE, Sea, Throttle, UnitSetting, Waypoint, Weapon, Wish,
    place_at, seconds,
};
use crate::math::{Angle, Fixed, Vec2, Vec3};
use crate::mission::Side;

/// Nearer than this, a place counts as reached.
const REACHED: i32 = 650;
/// It keeps this far above its crush depth.
const DEPTH_MARGIN: i32 = 90;

impl Captain {
    /// Follows a route, or makes for the waypoint, or searches.
    #[inline(never)]
    pub(super) fn go_about_duty(&mut self, outlook: &Outlook) -> Option<Wish> {
        let Outlook {
            world,
            own,
            boat,
            habit,
            duty,
        } = *outlook;
        let listed = world.unit_of(self.id);
        let depth = listed
            .map(|unit| UnitSetting::Depth.of(unit))
            .filter(|&depth| depth > 0);
        let mut depth = depth.unwrap_or(habit.depth);
        if listed.is_some_and(|unit| unit.side == Side::Player) {
            // A player's depth in the file is only where they start.
            depth = depth.max(habit.depth);
        }
        let height = SURFACE - i32::from(depth);
        self.throttle = habit.cruise;
        self.weapon = Weapon::Homing;

        if let Some(unit) = listed {
            if duty == Duty::Patrol && self.stops >= unit.route.length() {
                self.stops = 0;
            }
            let stop = unit.route.stop(self.stops);
            if stop.is_some() || matches!(duty, Duty::Patrol | Duty::Pass) {
                let last = unit.route.stop(unit.route.length().saturating_sub(1));
                let point = stop
                    .or(last)
                    .map_or(unit.place, |zone| world.tracker.mission.zone(zone).centre);
                self.throttle = Throttle::Stop.moved(UnitSetting::Pace.of(unit).into());
                if self.make_for(outlook, &place_at(point), height) < REACHED {
                    match stop {
                        Some(_) => self.stops += 1,
                        None => (self.throttle, self.heading) = (Throttle::Stop, own.heading),
                    }
                }
                if boat.class == Class::Turret {
                    // It sweeps round, so that it has no deaf side for long.
                    (self.heading, self.pitch) =
                        (own.heading + Angle::from_degrees(6), Angle::ZERO);
                }
                let pings = boat.class == Class::Destroyer || habit.approach == Approach::Charge;
                return (pings && duty != Duty::Pass && self.silent_ticks > seconds(6))
                    .then_some(Wish::Ping);
            }
        }
        match &boat.waypoint {
            Some(waypoint) if !waypoint.is_rough => {
                return self.run_errand(outlook, waypoint, height);
            }
            Some(waypoint)
                if own.map_range_to(&waypoint.place) > 5000 || self.is_goal_far_from(waypoint) =>
            {
                self.goal = waypoint.place;
                self.goal.z = Fixed::from_int(height);
                // Far from the enemy, there is nobody to hear.
                if own.map_range_to(&waypoint.place) > 9000 {
                    self.throttle = self.throttle.max(Throttle::Full);
                }
            }
            _ => {}
        }
        let is_close = boat
            .waypoint
            .is_some_and(|waypoint| own.map_range_to(&waypoint.place) < 5500);
        if is_close && habit.approach != Approach::Charge {
            self.throttle = self.throttle.min(Throttle::Half);
        }
        self.search(outlook, height)
    }

    fn is_goal_far_from(&self, waypoint: &Waypoint) -> bool {
        let (goal, place) = (&self.goal, &waypoint.place);
        (goal.x - place.x)
            .abs()
            .max((goal.y - place.y).abs())
            .floor()
            > 2200
    }

    /// Returns the range on the chart.
    #[inline(never)]
    pub(super) fn make_for(&mut self, outlook: &Outlook, place: &Vec3, height: i32) -> i32 {
        let (own, range) = (outlook.own, outlook.own.map_range_to(place));
        self.heading = own.course_to(place).0;
        let rise = Fixed::from_int(height) - own.place.z;
        self.pitch = Angle::atan2(rise, Fixed::from_int(range.clamp(200, 900)));
        range
    }

    #[inline(never)]
    fn run_errand(
        &mut self,
        outlook: &Outlook,
        waypoint: &Waypoint,
        usual_height: i32,
    ) -> Option<Wish> {
        // It goes to a wreck's own depth, but only once it is near.
        let distance = outlook.own.map_range_to(&waypoint.place);
        let (is_near, is_ship) = (distance < 2200, waypoint.place.z.floor() > SURFACE - 100);
        let height = match waypoint.errand {
            Errand::Attack if is_ship && distance < 7000 => SURFACE - shooting_depth(outlook),
            Errand::Collect | Errand::Attack if is_near => {
                waypoint.place.z.floor().min(SURFACE - 700)
            }
            _ => usual_height,
        };
        let range = self.make_for(outlook, &waypoint.place, height);
        match waypoint.errand {
            Errand::Hold | Errand::Guard if range < 800 => {
                self.throttle = Throttle::Slow;
                self.heading = outlook.own.heading + Angle::from_degrees(12);
            }
            Errand::Guard if range < 1600 => self.throttle = Throttle::Half,
            Errand::Guard if range > 3000 => self.throttle = Throttle::Flank,
            Errand::Collect if range < 1200 => self.throttle = Throttle::Slow,
            Errand::Attack if range < 5000 => self.throttle = self.throttle.min(Throttle::Half),
            _ => {}
        }
        let is_on_watch = matches!(waypoint.errand, Errand::Hold | Errand::Guard)
            && self.silent_ticks > seconds(20);
        is_on_watch.then_some(Wish::Ping)
    }

    #[inline(never)]
    fn search(&mut self, outlook: &Outlook, height: i32) -> Option<Wish> {
        let Outlook {
            world,
            own,
            boat,
            habit,
            ..
        } = *outlook;
        if self.goal.z == Fixed::ZERO || own.map_range_to(&self.goal) < REACHED {
            let middle = world.seabed.side / 2;
            let (centre, reach) = match &boat.waypoint {
                Some(waypoint) => (waypoint.place, 1500),
                None => (Vec3::from_ints(middle, middle, 0), middle / 2),
            };
            let mut near = |part: Fixed| {
                (part.floor() + self.random.between(-reach, reach))
                    .clamp(1200, world.seabed.side - 1200)
            };
            let (x, y) = (near(centre.x), near(centre.y));
            // What it seeks may be on the other side of the layer.
            let height = [height, height, SURFACE - 550][self.random.below(3) as usize];
            self.goal = Vec3::from_ints(x, y, if world.setup.is_arena { 1000 } else { height });
        }
        let goal = self.goal;
        self.make_for(outlook, &goal, goal.z.floor());
        if !boat.class.is_submarine() {
            self.throttle = Throttle::Half;
        } else if habit.approach == Approach::Stalk
            && self.silent_ticks < seconds(10)
            && world.layer_depth > 0
        {
            // What it has just lost is still near, so it stays as it is.
            (self.throttle, self.pitch) = (Throttle::Slow, Angle::ZERO);
        } else if habit.approach == Approach::Wait
            && boat.has_cover
            && self.silent_ticks < seconds(40)
        {
            self.throttle = Throttle::Stop;
        }
        let is_in_the_square = boat
            .waypoint
            .is_none_or(|waypoint| own.map_range_to(&waypoint.place) < 5000);
        let patience = if world.setup.is_arena {
            habit.patience.min(10)
        } else {
            habit.patience
        };
        let is_impatient =
            self.silent_ticks > seconds(patience.into()) && boat.class != Class::Giant;
        let may_ping = boat.rating.hearing > 0 && boat.grace_ticks == 0;
        (is_impatient && may_ping && (is_in_the_square || habit.approach == Approach::Charge))
            .then_some(Wish::Ping)
    }

    /// Climbs over whatever lies ahead, and turns away from what is too high for that.
    #[inline(never)]
    pub(super) fn avoid_seabed(&mut self, outlook: &Outlook) {
        let Outlook {
            world, own, boat, ..
        } = *outlook;
        let water_at = |heading: Angle, distance: i32| {
            let out = Vec2::from_bearing(heading) * Fixed::from_int(distance);
            world
                .seabed
                .water_at(&(own.place + out.at_height(Fixed::ZERO)))
        };
        let climb_to = |height: i32, distance: i32| {
            Angle::atan2(
                Fixed::from_int(height) - own.place.z,
                Fixed::from_int(distance),
            )
        };
        let deepest = if world.setup.is_arena {
            0
        } else {
            SURFACE - i32::from(boat.rating.crush_depth) + DEPTH_MARGIN
        };
        // A slow boat can afford to hug the ground.
        let margin = CLEARANCE + 30 + (own.speed.abs() * 8).floor();
        for distance in [200, 480, 820] {
            let (floor, roof) = water_at(own.heading, distance);
            let safe = (floor + margin).max(deepest);
            let climb = climb_to(safe, distance);
            if climb.signed_steps() > self.pitch.signed_steps() {
                self.pitch = climb;
            }
            let is_keel = roof < SURFACE && own.place.z.floor() > roof - margin;
            let is_too_steep = climb.signed_steps() > Angle::from_degrees(42).signed_steps();
            if is_too_steep && distance < 820 {
                self.throttle = self.throttle.min(Throttle::Slow);
            }
            let is_landmark = floor > world.seabed.under(&own.ahead(distance)).floor() + 200;
            let is_vent =
                is_landmark && world.seabed.sea == Sea::Trench && own.place.z.floor() < floor + 650;
            if safe > SURFACE - CLEARANCE
                || is_keel
                || is_vent
                || is_too_steep && (is_landmark || world.setup.is_arena)
            {
                let aside = Angle::from_degrees(50);
                let (left, right) = (own.heading - aside, own.heading + aside);
                let room = |(floor, roof): (i32, i32)| roof - floor;
                let is_left_clearer = room(water_at(left, 500)) > room(water_at(right, 500));
                self.heading = if is_left_clearer { left } else { right };
                return;
            }
        }
    }
}
