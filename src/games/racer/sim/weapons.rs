//! The rocket, which goes forward, and the oil, which is left behind. Both only spin a car round.

use super::{Car, MOST_CARS, Spot, Track, are_within, seconds};
use crate::math::{Angle, Fixed, List, Vec2, carry_enum, carry_struct};

const ROCKET_SPEED: Fixed = Fixed::from_int(10);
const ROCKET_TICKS: u16 = 30;
const ROCKET_DAMAGE: i32 = 10;
/// A rocket leaves aimed at a car that is this near, in units, and this nearly straight ahead.
const SIGHT: i32 = 200;
const SIGHT_ANGLE: i32 = Angle::from_degrees(22).signed_steps();
const SLICK_TICKS: u16 = seconds(25);
/// For this long a slick spares the car that dropped it.
const SPREADING_TICKS: u16 = seconds(2);
const REACH: i32 = 11;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Weapon {
    #[default]
    Rocket,
    Oil,
}

carry_enum!(Weapon { Rocket, Oil });

/// A rocket in flight, or a slick on the road.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shot {
    pub weapon: Weapon,
    pub place: Vec2,
    pub velocity: Vec2,
    ticks_left: u16,
    /// The number of the car that it came from.
    owner: u8,
}

carry_struct!(Shot {
    weapon,
    place,
    velocity,
    ticks_left,
    owner < MOST_CARS
});

#[derive(Default)]
pub struct Weapons {
    shots: List<Shot, 10>,
    /// For each car, a bit for each car that has hit it.
    pub(super) hit_by: [u8; MOST_CARS],
    /// Where a rocket burst in the last tick.
    pub burst: Option<Vec2>,
}

carry_struct!(Weapons { shots, hit_by } skip {
    // It is only for the view.
    burst,
});

impl Weapons {
    pub fn shots(&self) -> &[Shot] {
        self.shots.as_slice()
    }

    pub(super) fn clear(&mut self) {
        self.shots.clear();
        (self.hit_by, self.burst) = ([0; _], None);
    }

    /// The car that a rocket from `car` would be aimed at.
    #[inline(never)]
    pub fn target_of<'a>(car: &Car, cars: &'a [Car]) -> Option<&'a Car> {
        let is_in_sights = |other: &&Car| {
            other.place != car.place
                && other.is_tangible()
                && are_within(other.place, car.place, SIGHT)
                && ((other.place - car.place).bearing() - car.heading)
                    .signed_steps()
                    .abs()
                    < SIGHT_ANGLE
        };
        let distance = |other: &&Car| (other.place - car.place).length();
        cars.iter().filter(is_in_sights).min_by_key(distance)
    }

    /// The car has a charge.
    #[inline(never)]
    pub(super) fn fire(&mut self, cars: &mut [Car], owner: usize) {
        let car = &cars[owner];
        let forward = Vec2::from_bearing(car.heading);
        let mut shot = Shot {
            weapon: car.weapon,
            place: car.place - forward * Fixed::from_int(16),
            velocity: Vec2::ZERO,
            ticks_left: SLICK_TICKS,
            owner: owner as u8,
        };
        if car.weapon == Weapon::Rocket {
            let bearing = Self::target_of(car, cars).map_or(car.heading, |target| {
                let apart = target.place - car.place;
                (apart + target.velocity * (apart.length() / 6)).bearing()
            });
            shot.velocity = Vec2::from_bearing(bearing) * ROCKET_SPEED;
            (shot.place, shot.ticks_left) = (car.place, ROCKET_TICKS);
        }
        if self.shots.room() == 0 {
            self.shots.remove(0);
        }
        self.shots.push(shot);
        cars[owner].charges -= 1;
        cars[owner].events.fired = Some(shot.weapon);
    }

    pub(super) fn step(&mut self, cars: &mut [Car], track: &Track, has_damage: bool) {
        self.burst = None;
        for number in (0..self.shots().len()).rev() {
            let shot = &mut self.shots.as_mut_slice()[number];
            shot.place += shot.velocity;
            shot.ticks_left -= 1;
            let is_rocket = shot.weapon == Weapon::Rocket;
            let spared = (is_rocket || shot.ticks_left > SLICK_TICKS - SPREADING_TICKS)
                .then_some(usize::from(shot.owner));
            let is_caught = |&(number, car): &(usize, &Car)| {
                are_within(car.place, shot.place, REACH)
                    && Some(number) != spared
                    && car.is_tangible()
                    && (is_rocket || car.is_fast_enough_to_spin())
            };
            let victim = cars.iter().enumerate().find(is_caught).map(|it| it.0);
            let has_burst = is_rocket && track.is_solid(Spot::nearest(shot.place));
            if victim.is_some() || has_burst || shot.ticks_left == 0 {
                self.spend(number, cars, victim, has_damage);
            }
        }
    }

    #[inline(never)]
    fn spend(&mut self, number: usize, cars: &mut [Car], victim: Option<usize>, has_damage: bool) {
        let shot = self.shots()[number];
        self.shots.remove(number);
        let is_rocket = shot.weapon == Weapon::Rocket;
        if is_rocket {
            self.burst = Some(shot.place);
        }
        let Some(victim) = victim else { return };
        cars[victim].spin_round();
        cars[victim].events.was_shot = is_rocket;
        if is_rocket && has_damage {
            cars[victim].harm(ROCKET_DAMAGE);
        }
        if victim != usize::from(shot.owner) {
            cars[usize::from(shot.owner)].events.scored = true;
            self.hit_by[victim] |= 1 << shot.owner;
        }
    }
}

impl Car {
    /// Whether other cars and their weapons can touch it.
    pub fn is_tangible(&self) -> bool {
        self.progress.phantom == 0 && self.flight == 0
    }
}
