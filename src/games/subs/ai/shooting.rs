//! How a captain chooses a weapon, fires it, and looks after it once it is running.

use super::captain::{Captain, Outlook, count};
use super::habits::Approach;
use crate::games::subs::sim::{
    Body, BodyId, CLEARANCE, Class, Contact, Duty, Errand, Kind, Throttle, Weapon, Wish, seconds,
};
use crate::math::{Angle, Fixed};

impl Captain {
    /// Chooses a weapon, and fires once it has had a target in its sights for long enough.
    #[inline(never)]
    pub(super) fn take_aim(&mut self, outlook: &Outlook, quarry: Option<BodyId>) -> Option<Wish> {
        let Outlook {
            world,
            own,
            boat,
            habit,
            ..
        } = *outlook;
        if boat.class == Class::Destroyer || outlook.duty == Duty::Pass {
            return None;
        }
        let spares = |id: BodyId| {
            let is_watched = |errand| matches!(errand, Errand::Trail | Errand::Identify);
            boat.waypoint
                .is_some_and(|it| it.body == Some(id) && is_watched(it.errand))
        };
        if let Some(id) = quarry.filter(|&id| boat.contacts.contains(id) && !spares(id)) {
            let target = &world[id];
            let (range, ahead) = (
                own.range_to(&target.place),
                own.distance_ahead(&target.place),
            );
            let has = |weapon| boat.stock(weapon) > 0;
            let is_chased = ahead * -4 > range * 3
                && range < 2600
                && target.distance_ahead(&own.place) * 4 > range * 3;
            let is_steady = id.as_boat().is_some_and(|other| {
                let other = world.boat(other);
                other.swing.abs() < 30
                    && (!other.class.is_submarine() || other.contact(self.id) < Contact::Fix)
            });
            if has(Weapon::Mine)
                && (is_chased && !has(Weapon::Stern)
                    || habit.weapon == Weapon::Mine && ahead < 0 && range < 4000)
            {
                self.weapon = Weapon::Mine;
                return (self.random.below(6) == 0).then_some(Wish::Fire);
            } else if has(Weapon::Stern) && is_chased {
                self.weapon = Weapon::Stern;
            } else if has(Weapon::Wire)
                && range < 4600
                && (habit.weapon == Weapon::Wire
                    || boat.is_shot_blocked && target.speed == Fixed::ZERO)
            {
                self.weapon = Weapon::Wire;
                if ahead * 8 > range * 7 && range > 900 {
                    return Some(Wish::Fire);
                }
            } else if has(Weapon::Runner) && (habit.weapon == Weapon::Runner || is_steady) {
                self.weapon = Weapon::Runner;
            }
        }
        let is_worth_a_shot = |id: BodyId| {
            let target = &world[id];
            let (range, ahead) = (
                own.range_to(&target.place),
                own.distance_ahead(&target.place).abs(),
            );
            let class = id.as_boat().map(|other| world.boat(other).class);
            let reach = match self.weapon {
                Weapon::Runner
                    if class.is_some_and(|class| !class.is_submarine())
                        || habit.weapon == Weapon::Runner =>
                {
                    4400
                }
                Weapon::Runner if habit.approach == Approach::Stalk => 4400,
                _ => 2600,
            };
            let is_open =
                class != Some(Class::Giant) || target.distance_ahead(&own.place) * 3 > range * 2;
            let is_wanted = match target.kind {
                Kind::Boat => Some(id) == quarry && !spares(id) || world.setup.is_arena,
                Kind::Mine => range > 900 && range < 1700 && ahead * 32 > range * 31,
                kind => kind.is_monster(),
            };
            is_wanted && is_open && range < reach && ahead * 8 > range * 7
        };
        count(
            &mut self.aim_ticks,
            self.weapon == boat.weapon && boat.in_sights.is_some_and(is_worth_a_shot),
        );
        (self.aim_ticks >= self.skill.talent().aim_ticks).then_some(Wish::Fire)
    }

    /// Steers a torpedo on its wire, and aborts one that has missed.
    #[inline(never)]
    pub(super) fn mind_torpedo(
        &mut self,
        outlook: &Outlook,
        quarry: Option<BodyId>,
    ) -> Option<Wish> {
        let world = outlook.world;
        let torpedo = &world[BodyId::torpedo(self.id)];
        let is_astray = match torpedo.kind {
            _ if !torpedo.is_there() => false,
            Kind::Wire => {
                // Without a fix, it steers for where the quarry last was.
                (self.heading, self.pitch) = torpedo.course_to(&self.goal);
                self.throttle = self.throttle.min(Throttle::Slow);
                let range = torpedo.map_range_to(&self.goal);
                let level = Body::new(Kind::Wire, &torpedo.place, torpedo.heading, 0);
                for distance in [250, 550, 900]
                    .into_iter()
                    .filter(|&distance| distance < range - 350)
                {
                    let rise = world.seabed.water_at(&level.ahead(distance)).0 + CLEARANCE
                        - torpedo.place.z.floor();
                    let climb = Angle::atan2(Fixed::from_int(rise), Fixed::from_int(distance));
                    if climb.signed_steps() > self.pitch.signed_steps() {
                        self.pitch = climb;
                    }
                }
                quarry.is_none()
                    || outlook
                        .boat
                        .threat
                        .is_some_and(|id| outlook.own.is_within(1800, &world[id].place))
            }
            Kind::Homing => torpedo.lock.is_none_or(|id| id == BodyId::boat(self.id)),
            _ => false,
        };
        count(&mut self.astray_ticks, is_astray);
        let patience = if self.skill.talent().is_wary {
            seconds(1)
        } else {
            seconds(8)
        };
        (self.astray_ticks > patience).then_some(Wish::Abort)
    }
}
