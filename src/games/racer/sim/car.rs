//! How a car drives. Speeds are in units a tick.

use super::{Ground, Handling, Input, Place, Progress, Spot, Surface, Track, Weapon};
use crate::math::{Angle, Fixed, Vec2, carry_struct};

pub const NITROS: u8 = 9;
/// That of the stock class.
pub const TOP_SPEED: Fixed = Fixed::ratio(47, 10);
const BOOSTED_SPEED: Fixed = Fixed::ratio(68, 10);
const REVERSE_SPEED: Fixed = Fixed::ratio(16, 10);
/// The shares of the speed still to gain that a tick brings.
const PULL: Fixed = Fixed::ratio(3, 100);
const BOOSTED_PULL: Fixed = Fixed::ratio(9, 100);
const BRAKING: Fixed = Fixed::ratio(15, 100);
const ROLLING: Fixed = Fixed::ratio(4, 100);

/// The wheel takes this many ticks to reach full lock, so that a tap is a fine correction.
const TICKS_TO_LOCK: i8 = 3;
/// The turn in one tick, for each tick that the wheel has been turning at full steer.
const TURN_FOR_EACH_NOTCH: i32 = Angle::from_degrees(7).signed_steps() / 5;
/// Below this speed a car turns more slowly.
const NIMBLE_SPEED: Fixed = Fixed::ratio(3, 2);
/// With a pedal down it can always be turned this much, so no wall holds it.
const LEAST_AGILITY: Fixed = Fixed::HALF;

/// Sideways speed that the tyres take away in a tick, while they grip and while they slide.
const GRIP: Fixed = Fixed::ratio(27, 100);
const SLIDING_GRIP: Fixed = Fixed::ratio(17, 100);
const BREAKS_AWAY: Fixed = Fixed::ratio(45, 100);
const CATCHES: Fixed = Fixed::ratio(25, 100);

const NITRO_TICKS: u8 = 44;
const STRIP_TICKS: u8 = 26;
/// A spin is one whole turn.
const SPIN_TICKS: u8 = 24;
const SPIN_RATE: Angle = Angle::from_degrees(360 / SPIN_TICKS as i32);
const SPINS_ABOVE: Fixed = Fixed::ratio(5, 2);
const SPEED_KEPT_IN_A_SPIN: Fixed = Fixed::ratio(96, 100);
/// A ramp throws a car that is faster than this. The flight lasts longer the faster it is.
const JUMPS_ABOVE: Fixed = Fixed::from_int(2);
const SHORTEST_FLIGHT: i32 = 15;
const FLIGHT_TICKS_FOR_SPEED: i32 = 3;

pub const MOST_DAMAGE: u8 = 100;
/// The share of its top speed that a car loses for each point of damage.
const SLOWING_BY_DAMAGE: Fixed = Fixed::ratio(12, 10_000);

/// What happened to a car in the last tick, for the view and a mission's counters.
#[derive(Clone, Copy, Debug, Default)]
pub struct Events {
    /// The speed at which it met a rail, a tree or a car, and on which side.
    pub impact: Option<(Fixed, Vec2)>,
    /// By a nitro or by a turbo strip.
    pub boosted: bool,
    pub fired_nitro: bool,
    pub splashed: bool,
    pub honked: bool,
    pub lapped: bool,
    pub put_back: bool,
    pub jumped: bool,
    pub landed: bool,
    pub spun: bool,
    pub picked_up: Option<super::Goods>,
    pub fired: Option<Weapon>,
    /// A rocket has burst on it.
    pub was_shot: bool,
    /// Its rocket or its oil has caught another car.
    pub scored: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Car {
    pub place: Vec2,
    pub velocity: Vec2,
    pub heading: Angle,
    /// The velocity's parts along the car and to its right, as the last tick's driving left them.
    pub speed: Fixed,
    pub slip: Fixed,
    /// To the right. It turns as far as `TICKS_TO_LOCK` times the input's steer.
    pub wheel: i8,
    pub is_sliding: bool,
    pub ground: Ground,
    pub nitros: u8,
    /// Ticks left.
    pub boost: u8,
    pub spin: u8,
    /// The ticks left of a jump, and its whole length.
    pub flight: u8,
    pub whole_flight: u8,
    pub handling: Handling,
    pub damage: u8,
    pub weapon: Weapon,
    /// How many times it can still use the weapon.
    pub charges: u8,
    /// The last one obeyed.
    pub input: Input,
    pub progress: Progress,
    pub events: Events,
}

carry_struct!(Car {
    place,
    velocity,
    heading,
    speed,
    slip,
    wheel,
    is_sliding,
    ground,
    nitros,
    boost,
    spin,
    flight,
    whole_flight,
    handling,
    damage,
    weapon,
    charges,
    input,
    progress,
} skip {
    // They last for one tick only.
    events,
});

impl Car {
    pub fn new(place: Vec2, heading: Angle) -> Self {
        Self {
            place,
            heading,
            ground: Ground::Road,
            nitros: NITROS,
            ..Self::default()
        }
    }

    /// Takes an input without moving, as on the grid.
    pub(super) fn hear(&mut self, input: Input) {
        self.events = Events {
            honked: input.horn && !self.input.horn,
            ..Events::default()
        };
        self.input = input;
    }

    /// One tick, as if there were nothing to hit.
    pub fn drive(&mut self, input: Input, track: &Track) {
        let wants_nitro = input.nitro_serial != self.input.nitro_serial;
        self.hear(input);
        self.boost = self.boost.saturating_sub(1);
        // A second press while the first burns would only waste one.
        if wants_nitro && self.nitros > 0 && self.boost < NITRO_TICKS / 2 {
            self.nitros -= 1;
            self.boost += NITRO_TICKS;
            (self.events.boosted, self.events.fired_nitro) = (true, true);
        }
        if self.flight > 0 {
            self.flight -= 1;
            self.events.landed = self.flight == 0;
        } else {
            self.feel_ground(track);
            self.roll(track.place);
        }
        self.place += self.velocity;
    }

    /// Without a boost, on the road.
    pub fn top_speed(&self) -> Fixed {
        self.handling.top_speed * (Fixed::ONE - SLOWING_BY_DAMAGE * i32::from(self.damage))
    }

    /// Sends it round once, unless it is spinning already.
    #[inline(never)]
    pub(super) fn spin_round(&mut self) {
        if self.spin == 0 {
            (self.spin, self.boost, self.is_sliding) = (SPIN_TICKS, 0, true);
            self.events.spun = true;
        }
    }

    /// Whether oil under its wheels would spin it.
    pub(super) fn is_fast_enough_to_spin(&self) -> bool {
        self.speed > SPINS_ABOVE && self.spin == 0 && self.flight == 0
    }

    /// `points` is what a car of the stock class would suffer.
    #[inline(never)]
    pub(super) fn harm(&mut self, points: i32) {
        let points = points * 100 / i32::from(self.handling.toughness);
        self.damage = (i32::from(self.damage) + points).min(MOST_DAMAGE.into()) as u8;
    }

    fn roll(&mut self, place: Place) {
        if self.spin > 0 {
            self.spin -= 1;
            self.heading = self.heading + SPIN_RATE;
            self.velocity = self.velocity * SPEED_KEPT_IN_A_SPIN;
            self.speed = self.speed * SPEED_KEPT_IN_A_SPIN;
            return;
        }
        self.steer();
        let surface = self.handling.on(self.ground, place);
        let forward = Vec2::from_bearing(self.heading);
        self.speed = self.pedalled(self.velocity.dot(forward), &surface);
        self.slip = self.gripped(self.velocity.dot(forward.right()), &surface);
        self.velocity = forward * self.speed + forward.right() * self.slip;
    }

    fn feel_ground(&mut self, track: &Track) {
        let ground = track.ground(Spot::nearest(self.place));
        if ground != self.ground {
            self.events.splashed = ground.is_deep_water() || ground == Ground::Puddle;
            if ground == Ground::Oil && self.is_fast_enough_to_spin() {
                self.spin_round();
            }
        }
        self.ground = ground;
        if ground == Ground::Ramp && self.speed > JUMPS_ABOVE && self.spin == 0 {
            self.flight = (SHORTEST_FLIGHT + (self.speed * FLIGHT_TICKS_FOR_SPEED).round()) as u8;
            (self.whole_flight, self.is_sliding) = (self.flight, false);
            self.events.jumped = true;
        }
        // A strip covers the tile, where other ground lies round its spot.
        if track.ground(Spot::of_tile(self.place)) == Ground::Turbo {
            self.events.boosted |= self.boost < STRIP_TICKS / 2;
            self.boost = self.boost.max(STRIP_TICKS);
        }
    }

    fn steer(&mut self) {
        let steer = self.input.steer;
        let lock = steer.abs() * TICKS_TO_LOCK;
        self.wheel = match self.wheel.signum() * steer {
            1.. => (self.wheel + steer).clamp(-lock, lock),
            _ => steer,
        };
        let mut agility = (self.speed.abs() * const { Fixed::ratio(2, 3) }).min(Fixed::ONE);
        if self.input.pedal != 0 && self.speed.abs() < NIMBLE_SPEED {
            agility = agility.max(LEAST_AGILITY);
        }
        if self.speed < Fixed::ZERO && self.input.pedal <= 0 {
            agility = -agility;
        }
        let full_turn = TURN_FOR_EACH_NOTCH * i32::from(self.wheel) / i32::from(Input::FULL);
        let turn = (agility * self.handling.steering * full_turn).round();
        self.heading = self.heading + Angle::from_steps(turn as u16);
    }

    fn pedalled(&self, speed: Fixed, surface: &Surface) -> Fixed {
        let pedal = self.input.pedal;
        let is_boosted = self.boost > 0 && pedal >= 0;
        let (top, pull) = if is_boosted {
            (self.top_speed() + BOOSTED_SPEED - TOP_SPEED, BOOSTED_PULL)
        } else {
            (self.top_speed(), PULL * self.handling.pull)
        };
        let top = top * surface.pace;
        let speed = speed - (speed - top).max(Fixed::ZERO) * surface.drag;
        if pedal > 0 && speed < Fixed::ZERO {
            speed + BRAKING
        } else if pedal == Input::FULL || is_boosted {
            speed + (top - speed).max(Fixed::ZERO) * pull
        } else if pedal > 0 {
            // Part of the pedal holds the same part of the top speed.
            let wanted = top * i32::from(pedal) / i32::from(Input::FULL);
            speed + ((wanted - speed) * pull).max(-ROLLING)
        } else if pedal == 0 {
            toward_zero(speed, ROLLING)
        } else if speed > Fixed::ZERO {
            speed - BRAKING
        } else {
            speed - (REVERSE_SPEED.min(top) + speed) * BOOSTED_PULL
        }
    }

    fn gripped(&mut self, slip: Fixed, surface: &Surface) -> Fixed {
        let grip = if self.is_sliding {
            SLIDING_GRIP + slip.abs() / 16
        } else {
            GRIP
        };
        let slip = toward_zero(slip, grip * surface.grip);
        self.is_sliding = slip.abs()
            > if self.is_sliding {
                CATCHES
            } else {
                BREAKS_AWAY
            };
        slip
    }
}

fn toward_zero(value: Fixed, by: Fixed) -> Fixed {
    value - value.min(by).max(-by)
}
