//! How a captain chooses a quarry, and closes with it.

use super::captain::{Captain, Outlook, count, degrees_between};
use super::defence::abeam_of;
use super::habits::Approach;
use crate::games::subs::sim::{
    BoatId, Body, BodyId, Class, Contact, Duty, Errand, Kind, SURFACE, Team, Throttle, Weapon,
    Wish, seconds,
};
use crate::math::{Angle, Fixed};

/// Nearer than this it sheers off.
const CLOSE: i32 = 650;
/// A boat with an errand leaves it only for an enemy that is this near, and has noticed it.
const DISTRACTING: i32 = 3200;
/// A trail is kept from this far astern.
const TRAILING_RANGE: i32 = 1900;

/// The depth from which a boat can hear ships, and shoot at them.
pub(super) fn shooting_depth(outlook: &Outlook) -> i32 {
    i32::from(outlook.world.layer_depth).clamp(700, 900) - 120
}

impl Captain {
    /// The nearest enemy that its sonar has, with a preference for the one that its errand is about.
    #[inline(never)]
    pub(super) fn choose_quarry(&self, outlook: &Outlook) -> Option<BodyId> {
        let Outlook {
            world,
            own,
            boat,
            duty,
            ..
        } = *outlook;
        if duty == Duty::Pass || boat.rating.hearing == 0 {
            return None;
        }
        let (errand, wanted) = boat
            .waypoint
            .map_or((Errand::Attack, None), |it| (it.errand, it.body));
        let (mut best, mut least) = (None, i32::MAX);
        for &id in world.afloat() {
            let is_lure = boat.class == Class::Giant
                && world[id].kind == Kind::Decoy
                && boat.contacts.contains(id);
            let is_enemy = |other: BoatId| {
                world.are_enemies(self.id, other) && boat.contact(other) > Contact::None
            };
            let is_wanted =
                Some(id) == wanted && errand != Errand::Guard && errand != Errand::Collect;
            let is_heard =
                id.as_boat().is_some_and(is_enemy) || is_wanted && boat.contacts.contains(id);
            if !is_lure && !is_heard {
                continue;
            }
            let range = own.range_to(&world[id].place);
            let is_worth_it = match id.as_boat() {
                Some(other) if !is_wanted => {
                    let (theirs, is_armed) = (
                        world.boat(other),
                        world.boat(other).stock(Weapon::Homing) > 0,
                    );
                    let has_errand =
                        world.setup.is_mission && duty != Duty::Patrol && own.team == Team::BLUE;
                    match errand {
                        _ if theirs.class.is_ship() && !world.setup.is_mission => {
                            range < DISTRACTING && !boat.class.is_ship()
                        }
                        _ if !has_errand => boat.class != Class::Turret || range < 4000,
                        Errand::Guard | Errand::Hold => range < 2 * DISTRACTING,
                        _ if theirs.class == Class::Turret => range < DISTRACTING + 1200,
                        _ if theirs.class == Class::Destroyer => {
                            range < DISTRACTING + 1200 && theirs.contact(self.id) > Contact::None
                        }
                        _ => {
                            is_armed
                                && range < DISTRACTING
                                && theirs.contact(self.id) >= Contact::Fix
                        }
                    }
                }
                _ => true,
            };
            let is_hunter = id
                .as_boat()
                .is_some_and(|other| world.boat(other).class == Class::Destroyer);
            let rank = if is_lure || is_hunter && own.team == Team::BLUE && world.setup.is_mission {
                0
            } else if is_wanted && world.setup.is_mission {
                range / 2 + 1200
            } else {
                range
            };
            if is_worth_it && rank < least {
                (best, least) = (Some(id), rank);
            }
        }
        best
    }

    #[inline(never)]
    pub(super) fn engage(&mut self, outlook: &Outlook, id: BodyId) -> Option<Wish> {
        let Outlook {
            world,
            own,
            boat,
            habit,
            ..
        } = *outlook;
        let quarry = &world[id];
        let (bearing, pitch) = own.course_to(&quarry.place);
        self.heading = bearing;
        self.throttle = if boat.class.is_submarine() {
            habit.chase
        } else {
            Throttle::Flank
        };
        let is_past =
            own.is_within(2400, &quarry.place) && degrees_between(bearing, own.heading) > 50;
        if boat.class == Class::Giant
            && (boat.bump_ticks > 0 || is_past && quarry.kind == Kind::Boat)
        {
            // After a bite or a miss it swims off, and then comes round again.
            (self.heading, self.pitch) = (own.heading, Angle::ZERO);
            return None;
        }
        let errand = boat
            .waypoint
            .filter(|it| it.body == Some(id))
            .map(|it| it.errand);
        let is_quiet = matches!(habit.approach, Approach::Stalk | Approach::Wait)
            || matches!(errand, Some(Errand::Trail | Errand::Identify));
        if !boat.contacts.contains(id) {
            // A bearing gives neither range nor depth.
            if is_quiet {
                self.throttle = Throttle::Half;
            }
            let is_loud = habit.approach == Approach::Charge || boat.class == Class::Destroyer;
            return is_loud.then_some(Wish::Ping);
        }
        (self.goal, self.pitch) = (quarry.place, pitch);
        let range = own.range_to(&quarry.place);
        let other = id.as_boat().map(|other| world.boat(other));
        match boat.class {
            Class::Destroyer if own.map_range_to(&quarry.place) < 520 => return Some(Wish::Fire),
            _ if errand == Some(Errand::Trail) => self.trail(outlook, quarry),
            _ if errand == Some(Errand::Identify) => {
                self.throttle = if range < 2000 {
                    Throttle::Slow
                } else {
                    Throttle::Half
                }
            }
            class if class.is_submarine() => {
                self.close_in(outlook, id, range);
                match other.map(|other| other.class) {
                    Some(class) if class.is_ship() => self.attack_ship(outlook, quarry),
                    // It lets the giant come, and backs away while it shoots.
                    Some(Class::Giant) if self.heading == bearing => {
                        self.throttle = Throttle::Reverse
                    }
                    Some(Class::Base) if self.heading == bearing && range < 2000 => {
                        self.throttle = Throttle::Stop
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        None
    }

    /// It shoots from just above the layer, and goes under it from a ship that is too near to aim at.
    #[inline(never)]
    fn attack_ship(&mut self, outlook: &Outlook, ship: &Body) {
        let is_too_near = outlook.own.map_range_to(&ship.place) < 1200;
        self.make_for(
            outlook,
            &ship.place,
            SURFACE
                - if is_too_near {
                    1400
                } else {
                    shooting_depth(outlook)
                },
        );
        self.throttle = if is_too_near {
            Throttle::Slow
        } else {
            Throttle::Half
        };
        if is_too_near {
            self.heading = outlook.own.heading;
        }
    }

    fn trail(&mut self, outlook: &Outlook, quarry: &Body) {
        let range = self.make_for(outlook, &quarry.place, quarry.place.z.floor());
        self.throttle = match range - TRAILING_RANGE {
            ..-400 => Throttle::Stop,
            -400..0 => Throttle::Slow,
            0..500 => Throttle::Half,
            _ => Throttle::Full,
        };
    }

    #[inline(never)]
    fn close_in(&mut self, outlook: &Outlook, id: BodyId, range: i32) {
        let Outlook {
            world,
            own,
            boat,
            habit,
            ..
        } = *outlook;
        let (quarry, bearing) = (&world[id], self.heading);
        let is_noticed = id
            .as_boat()
            .is_some_and(|other| world.boat(other).contact(self.id) >= Contact::Fix);
        let is_lined_up = degrees_between(bearing, own.heading) < 30;
        let is_closing =
            degrees_between(bearing, quarry.heading) > 100 || quarry.speed == Fixed::ZERO;
        let is_near = range < 2 * CLOSE + 300;
        count(&mut self.circling_ticks, is_near && !is_lined_up);

        let is_hurt =
            u32::from(own.life) * 100 < u32::from(boat.rating.hull) * u32::from(habit.nerve);
        let flees =
            habit.approach == Approach::Flee && range < 2600 && boat.stock(Weapon::Stern) > 0;
        if is_hurt && !is_near || flees {
            (self.heading, self.pitch) = (bearing + Angle::HALF_TURN, -self.pitch);
            self.throttle = if is_noticed && range < 3500 {
                Throttle::Full
            } else {
                Throttle::Slow
            };
        } else if self.circling_ticks > self.skill.talent().circle_ticks + seconds(4) {
            // It opens the range, and starts again.
            (self.heading, self.throttle) = (bearing + Angle::HALF_TURN, Throttle::Full);
        } else if range
            < CLOSE + world.radius(id) - 140
                + if is_closing {
                    ((own.speed + quarry.speed) * 22).floor()
                } else {
                    0
                }
            && is_lined_up
        {
            self.heading = abeam_of(bearing, own);
        } else if self.circling_ticks > self.skill.talent().circle_ticks {
            // Two boats can chase each other's tails for ever. A slow one turns inside the other.
            self.throttle = Throttle::Slow;
        } else if range < CLOSE + world.radius(id) - 140 {
            self.heading = abeam_of(bearing, own);
        } else {
            match habit.approach {
                Approach::Charge => {}
                Approach::Stalk | Approach::Wait if !is_noticed => {
                    let creep = if habit.approach == Approach::Wait {
                        Throttle::Stop
                    } else {
                        Throttle::Slow
                    };
                    if is_closing && quarry.speed > Fixed::ZERO || is_near {
                        self.throttle = creep;
                    } else if range > 2400 {
                        // Astern of a boat, there is little to fear from one's own noise.
                        self.throttle = if is_closing {
                            Throttle::Half
                        } else {
                            Throttle::Full
                        };
                    }
                    if range > 5000 && is_closing && quarry.speed > Fixed::ZERO {
                        self.hide_across_layer(outlook, quarry);
                    }
                }
                _ if is_lined_up && (is_closing && range < 3600 || is_near) => {
                    self.throttle = Throttle::Slow
                }
                _ => {}
            }
        }
    }

    /// Keeps the layer between itself and a quarry that is still far off.
    fn hide_across_layer(&mut self, outlook: &Outlook, quarry: &Body) {
        let world = outlook.world;
        if world.layer_depth > 0 {
            let beyond = if world.is_below_layer(&quarry.place) {
                160
            } else {
                -160
            };
            self.make_for(
                outlook,
                &quarry.place,
                SURFACE - i32::from(world.layer_depth) + beyond,
            );
            self.throttle = Throttle::Half;
        }
    }
}
