//! One driver's choices in one tick of a race.

use super::rivals::{Habit, Rival};
use crate::games::racer::sim::{
    Car, CarId, Goods, Ground, Input, Mark, Spot, TOP_SPEED, Way, Weapon, Weapons, World,
    are_within, seconds,
};
use crate::math::{Angle, Fixed, Random, Vec2};

/// Pace varies by this much from one lap to the next.
const FORM: i32 = 3;
const SLOWEST: Fixed = Fixed::ratio(19, 10);
const BRAKES_ABOVE: Fixed = Fixed::HALF;
/// The speed that a driver gives up for each degree of bend.
const CAUTION: Fixed = Fixed::ratio(26, 1000);
/// In degrees: a bend that needs no slowing, and a road straight enough for a nitro.
const GENTLE_BEND: i32 = 24;
const STRAIGHT: i32 = 14;
const NEAR_ENOUGH: i32 = 3;
/// In units: another car this near is looked at, and one this far to the side is in the way.
const NEARBY: i32 = 48;
const IN_THE_WAY: Fixed = Fixed::from_int(14);
const SWERVE: Fixed = Fixed::from_int(18);
/// A driver's concentration holds or lapses for a stretch of the lap this long.
const STRETCH: i32 = 48;
/// A driver who has got no further for this long holds the horn, to be put back.
const LOST_TICKS: u16 = seconds(4);

/// The other cars that are close to a driver's own.
#[derive(Default)]
struct Traffic {
    /// How far to the right a slower car is that blocks the way, or one that is alongside.
    blocking: Option<Fixed>,
    alongside: Option<Fixed>,
    is_followed: bool,
}

pub(super) struct Driver<'a> {
    pub world: &'a World,
    unit: CarId,
    car: &'a Car,
    pace: i32,
    habit: Habit,
}

impl<'a> Driver<'a> {
    pub fn new(world: &'a World, unit: CarId, pace: u8, character: Option<u8>) -> Self {
        let Rival { flair, habit } = Rival::of(character);
        Self {
            world,
            unit,
            car: world.car(unit),
            pace: i32::from(pace) + i32::from(flair),
            habit,
        }
    }

    pub fn race(&self, input: &mut Input) {
        let (world, car, course) = (self.world, self.car, &self.world.course);
        if world.phase_ticks() < self.reaction_ticks() {
            return;
        }
        let (speed, forward) = (
            car.speed.max(Fixed::ZERO).round(),
            Vec2::from_bearing(car.heading),
        );
        let near = course.ahead(self.foothold(), 2 + speed / 2);
        let far = course.ahead(near, 2 + speed);
        let traffic = self.traffic(forward);

        let aim = self.aim(near.spot.place(), forward, &traffic);
        let mut error = self.degrees_off(aim - car.place) - (car.slip * 6).round();
        let mut bend = self
            .degrees_off(far.spot.place() - near.spot.place())
            .abs()
            .max(error.abs());
        let mut slack = NEAR_ENOUGH;
        if self.is_overcooking() {
            (bend, slack) = (bend / 2, 42);
        } else if self.habit == Habit::Rattled && traffic.is_followed {
            error += if world.phase_ticks() & 16 == 0 {
                22
            } else {
                -22
            };
        }
        if error.abs() > slack {
            // Small errors get part of the wheel, which keeps the car from weaving.
            input.steer = (error * 2).clamp((-Input::FULL).into(), Input::FULL.into()) as i8;
        }

        let ground_ahead = world.track.ground(near.spot);
        let wanted = self.wanted_speed(bend, ground_ahead, &traffic);
        input.pedal = match car.speed - wanted {
            excess if excess > BRAKES_ABOVE && bend > GENTLE_BEND => -Input::FULL,
            excess if excess < Fixed::ZERO => Input::FULL,
            _ => 0,
        };
        if self.has_to_wait(forward) {
            input.pedal = if car.speed > Fixed::HALF {
                -Input::FULL
            } else {
                0
            };
        } else if car.progress.finish.is_none() {
            if input.nitro_serial == car.input.nitro_serial && self.wants_nitro(bend, far) {
                input.nitro_serial = input.nitro_serial.wrapping_add(1);
            }
            if input.weapon_serial == car.input.weapon_serial && self.wants_to_fire(&traffic) {
                input.weapon_serial = input.weapon_serial.wrapping_add(1);
            }
        }
        input.horn = car.progress.idle > LOST_TICKS;
    }

    /// How long it takes to see the green light. A slow driver is slow at that too.
    fn reaction_ticks(&self) -> u32 {
        let dozing = if self.habit == Habit::Sleepy { 45 } else { 0 };
        ((100 - self.pace).max(0) / 2 + dozing) as u32
    }

    /// The same in every tick of this race, for the same `occasion`.
    #[inline(never)]
    fn luck(&self, occasion: u8) -> Random {
        let lap = self.car.progress.lap;
        let mixture = u32::from_le_bytes([occasion, 0, lap, self.unit.number()]);
        Random::new(self.world.setup().seed ^ mixture)
    }

    fn is_overcooking(&self) -> bool {
        let one_in = match self.habit {
            Habit::None => return false,
            Habit::Overcooks => 4,
            Habit::Proud if self.world.place_of(self.unit) == 0 => return false,
            Habit::Proud => 6,
            // Everybody has a lapse now and then.
            _ => 20,
        };
        let stretch = self.car.progress.checkpoint.to_go / STRETCH;
        self.car.ground.is_paved() && stretch > 0 && self.luck(stretch as u8).below(one_in) == 0
    }

    fn wanted_speed(&self, bend: i32, ground_ahead: Ground, traffic: &Traffic) -> Fixed {
        let car = self.car;
        let is_jump = matches!(ground_ahead, Ground::Ramp | Ground::Gap);
        if is_jump || car.boost > 0 && bend < GENTLE_BEND {
            return TOP_SPEED * 2;
        }
        let is_loose = ground_ahead == Ground::Surface;
        let by_habit = match self.habit {
            Habit::Fades => 12 - 6 * i32::from(car.progress.lap.clamp(1, 4)),
            Habit::Timid if is_loose || traffic.alongside.is_some() => -22,
            Habit::Rattled if traffic.is_followed => -8,
            _ => 0,
        };
        let pace = self.pace + by_habit + self.luck(0).between(-FORM, FORM);
        let share = Fixed::ratio(1, 100) * pace;
        let straight = car.handling.top_speed * share;
        if bend <= GENTLE_BEND {
            return straight.max(SLOWEST);
        }
        // A car corners as fast as its tyres let it, whatever its engine could do.
        let ground = if is_loose { ground_ahead } else { Ground::Road };
        let grip = car.handling.on(ground, self.world.track.place).grip;
        let cornering = TOP_SPEED * share * (Fixed::ratio(58, 100) + grip * Fixed::ratio(42, 100));
        (cornering - CAUTION * (bend - GENTLE_BEND))
            .min(straight)
            .max(SLOWEST)
    }

    fn wants_nitro(&self, bend: i32, far: Mark) -> bool {
        let (car, setup) = (self.car, self.world.setup());
        if car.nitros == 0 || (car.boost, car.spin, car.flight) != (0, 0, 0) {
            return false;
        }
        // A driver at the limit spreads them all over the race, and a slow one uses few.
        let (used, lap) = (
            setup.nitros.saturating_sub(car.nitros),
            car.progress.lap.min(setup.laps),
        );
        let keenness = (self.pace - 58).clamp(0, 45);
        let is_due = (i32::from(used) + 1) * i32::from(setup.laps) * 45
            <= i32::from(setup.nitros.max(3)) * i32::from(lap) * keenness;
        let (is_due, limit) = match self.habit {
            Habit::Sleepy => (false, 0),
            Habit::Spendthrift => (self.world.phase_ticks() > seconds(6).into(), GENTLE_BEND),
            _ => (is_due, STRAIGHT),
        };
        is_due && bend < limit && car.speed > Fixed::ratio(5, 2) && {
            let horizon = self.world.course.ahead(far, 9).spot.place();
            self.degrees_off(horizon - car.place).abs() < limit
        }
    }

    fn wants_to_fire(&self, traffic: &Traffic) -> bool {
        // A slow driver takes longer to make up their mind.
        let interval = if self.pace < 75 { 64 } else { 16 };
        let is_moment =
            (self.world.phase_ticks() + 2 * u32::from(self.unit.number())) % interval < 2;
        self.car.charges > 0
            && is_moment
            && match self.car.weapon {
                Weapon::Rocket => Weapons::target_of(self.car, self.world.cars()).is_some(),
                Weapon::Oil => traffic.is_followed || self.car.progress.lap_ticks < 80,
            }
    }

    /// Whether a hazard will be in the way by the time that the car gets to it.
    fn has_to_wait(&self, forward: Vec2) -> bool {
        const STOPS_AT: i32 = 22;

        let (car, style) = (self.car, self.world.track.place.hazard());
        let speed = car.speed.round().max(2);
        let looks_ahead = STOPS_AT + 12 + speed * speed * 7 / 2;
        self.world.course.hazards().iter().any(|hazard| {
            if self.habit == Habit::Bully || !are_within(car.place, hazard.centre, looks_ahead) {
                return false;
            }
            let (along, beside) = hazard.offsets(car.place);
            let closing = if hazard.is_upright {
                forward.x
            } else {
                forward.y
            };
            let is_coming = closing * -beside.signum() > Fixed::HALF && beside.abs() > STOPS_AT - 6;
            let arrival = self.world.phase_ticks() + (beside.abs() / speed) as u32;
            is_coming && hazard.piece_near(style, along, arrival, 14).is_some()
        })
    }

    /// The nearest bit of the road that the car should be on.
    fn foothold(&self) -> Mark {
        let (here, progress) = (Spot::nearest(self.car.place), &self.car.progress);
        if here == progress.checkpoint.spot {
            return progress.checkpoint;
        }
        let beside = (1..3).flat_map(|reach| Way::all().map(move |way| here.steps(way, reach)));
        let mut earned = beside.filter_map(|spot| progress.earned(spot, &self.world.course));
        earned.next().unwrap_or(progress.checkpoint)
    }

    fn traffic(&self, forward: Vec2) -> Traffic {
        let mut traffic = Traffic::default();
        for other in self.world.cars() {
            if !are_within(other.place, self.car.place, NEARBY) || core::ptr::eq(other, self.car) {
                continue;
            }
            let apart = other.place - self.car.place;
            let (ahead, aside) = (apart.dot(forward), apart.dot(forward.right()));
            if ahead < -IN_THE_WAY {
                traffic.is_followed = true;
            } else if aside.abs() >= IN_THE_WAY && ahead < IN_THE_WAY {
                traffic.alongside = Some(aside);
            } else if aside.abs() < IN_THE_WAY && other.speed < self.car.speed {
                traffic.blocking = Some(aside);
            }
        }
        traffic
    }

    /// `near`, or a point beside it that leads past a slower car, into a rival or on to some cash.
    fn aim(&self, near: Vec2, forward: Vec2, traffic: &Traffic) -> Vec2 {
        let toward = |aside: Fixed| if aside > Fixed::ZERO { SWERVE } else { -SWERVE };
        let swerve = match (traffic.alongside, traffic.blocking) {
            (Some(aside), _) if self.habit == Habit::Bully => toward(aside),
            (_, Some(aside)) if self.habit != Habit::Bully => -toward(aside),
            _ => return self.cash_near(near, forward).unwrap_or(near),
        };
        let points = [swerve, -swerve].map(|swerve| near + forward.right() * swerve);
        let is_on_road = |point: &Vec2| self.world.course.is_on_circuit(Spot::nearest(*point));
        points.into_iter().find(is_on_road).unwrap_or(near)
    }

    fn cash_near(&self, near: Vec2, forward: Vec2) -> Option<Vec2> {
        if !self.world.entrant(self.unit).is_friendly {
            return None;
        }
        let mut places = (self.world.pickups().iter())
            .filter(|it| it.goods == Goods::Cash && it.appears_at <= self.world.phase_ticks())
            .map(|it| it.place);
        places.find(|&place| {
            let apart = place - self.car.place;
            are_within(place, near, 72) && apart.dot(forward) > apart.dot(forward.right()).abs()
        })
    }

    /// How far to the right of the car's heading `direction` points.
    #[inline(never)]
    fn degrees_off(&self, direction: Vec2) -> i32 {
        let steps = (direction.bearing() - self.car.heading).signed_steps();
        steps / Angle::from_degrees(1).signed_steps()
    }
}
