//! What each event looks like: which particles fly, and how the screen flashes and shakes.

use super::arrivals::Arrivals;
use super::field_effects;
use super::particles::{Particle, Particles, Shape, Stuff};
use super::sprays::{self, Spray, TANK_RADIUS};
use super::styles;
use super::tracers::Tracers;
use crate::far::{Arena, swap};
use crate::games::tanks::sim::{
    Charge, Delivery, Effect, Event, Shell, TankId, Weapon, World, offset, offset_3d,
};
use crate::gfx::Wash;
use crate::hal::Rgb;
use crate::math::{Angle, Fixed, Random, Vec2, Vec3};

const BLASTS_KEPT: usize = 9;
const BLAST_TICKS: u8 = 24;
/// From this radius up, a blast is shown in detail however far off it is.
const GREAT_RADIUS: u8 = 12;
/// Further off than this, in cells, smoke and debris would be too small to be worth their time.
const DETAIL_RANGE: Fixed = Fixed::from_int(110);

/// A blast that does this much damage at this radius or more lights the whole screen.
const DAZZLING: (u8, u8) = (100, 11);
/// Earth rises at this many places along a wall.
const WALL_PLACES: i32 = 5;

/// The aircraft makes a low, climbing pass over the marker, where the camera can see it, and is gone
/// before its bombs come down. Its speeds are in cells a tick.
const AIRCRAFT_SPEED: Fixed = Fixed::ratio(5, 4);
const AIRCRAFT_CLIMB: Fixed = Fixed::ratio(1, 8);
const AIRCRAFT_HEIGHT: Fixed = Fixed::from_int(8);
const AIRCRAFT_ARRIVAL_TICKS: u16 = Shell::MARKING_TICKS * 2 / 3;

const WHITE_HOT: Rgb = [63, 63, 56];
const BLOOD: Rgb = [63, 6, 0];
const LASER_LIGHT: Rgb = [63, 36, 44];
const ELECTRIC: Rgb = [24, 56, 63];

/// An explosion, as the map and the profile show it.
#[derive(Clone, Copy, Default)]
pub struct Blast {
    pub place: Vec3,
    radius_cells: u8,
    ticks_left: u8,
}

impl Blast {
    /// In cells; it grows quickly to the true radius.
    pub fn radius(&self) -> i32 {
        i32::from(self.radius_cells) * i32::from(BLAST_TICKS + 2 - self.ticks_left).min(8) / 8
    }

    /// From 15, white hot, down to 3.
    pub fn heat(&self) -> u8 {
        self.ticks_left / 2 + 3
    }
}

pub struct Effects {
    pub particles: Particles,
    pub tracers: Tracers,
    pub arrivals: Arrivals,
    blasts: [Blast; BLASTS_KEPT],
    pub(super) random: Random,
    /// What tinted sprays are made of.
    tint: Stuff,
    wash: Wash,
    /// In quarter rows.
    shake: u8,
    ticks: u32,
}

impl Effects {
    pub const PARAGRAPHS: u16 = Tracers::PARAGRAPHS;

    #[inline(always)]
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            particles: Particles::default(),
            tracers: Tracers::new(arena),
            arrivals: Arrivals::default(),
            blasts: [Blast::default(); _],
            random: Random::new(0),
            tint: Stuff::Fire,
            wash: Wash::NONE,
            shake: 0,
            ticks: 0,
        }
    }

    pub fn start(&mut self, seed: u32) {
        self.particles.clear();
        self.tracers.clear();
        self.arrivals = Arrivals::default();
        self.blasts = [Blast::default(); _];
        self.random = Random::new(!seed);
        self.wash = Wash::NONE;
        self.shake = 0;
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn wash(&self) -> Wash {
        self.wash
    }

    /// How many rows the view is knocked out of place.
    pub fn jolt(&self) -> u16 {
        let rows = u16::from(self.shake / 2);
        if self.ticks & 2 == 0 { rows } else { 0 }
    }

    pub fn blasts(&self) -> impl Iterator<Item = &Blast> {
        self.blasts.iter().filter(|blast| blast.ticks_left > 0)
    }

    pub fn step(&mut self, world: &World) {
        self.ticks = self.ticks.wrapping_add(1);
        self.particles.step();
        for (particle, age) in self.particles.iter_mut() {
            // A delayed particle appears at the place that it was given.
            if age.ticks > 0 {
                particle.fly();
            }
        }
        self.tracers.step(world);
        self.shake = self.shake.saturating_sub(1);
        self.wash.amount = self.wash.amount.saturating_sub(2);
        for blast in &mut self.blasts {
            blast.ticks_left = blast.ticks_left.saturating_sub(1);
        }

        self.emit(world);
        if world.is_mission() {
            self.lower_arrivals(world);
        }
    }

    pub fn react(&mut self, event: &Event, world: &World, watched: TankId, eye: Vec3) {
        // These come on many ticks running, and show nothing here.
        if !matches!(event, Event::GroundChanged(_) | Event::PoolsRose { .. }) {
            swap::reactions(|| self.show(event, world, watched, eye));
        }
    }

    fn show(&mut self, event: &Event, world: &World, watched: TankId, eye: Vec3) {
        self.react_to_field(event, world);
        self.react_to_mission(event, world);
        let mut at_tank = |sprays, unit| self.spray_small(sprays, world.tank(unit).centre());
        match *event {
            Event::Landed { unit, .. } | Event::Jumped { unit } => at_tank(sprays::LANDING, unit),
            Event::BatteryUsed { unit } => at_tank(sprays::REPAIR, unit),
            Event::ShieldRaised { unit, .. } => at_tank(sprays::SHIELD_RISING, unit),
            Event::ShieldCollapsed { unit } => at_tank(sprays::SHIELD_BURST, unit),
            Event::Triggered { unit, .. } => at_tank(sprays::FITTING, unit),
            Event::Teleported { unit, from } => {
                at_tank(sprays::TELEPORT, unit);
                self.spray_small(sprays::TELEPORT, from);
            }
            Event::Fired { weapon, .. } if weapon.spec().delivery == Delivery::AroundTank => {}
            Event::Fired { unit, weapon }
                if weapon.spec().delivery == Delivery::Beam && unit == watched =>
            {
                self.flash(LASER_LIGHT, 6);
            }
            Event::Fired { weapon, .. } if weapon.spec().delivery == Delivery::Beam => {}
            Event::Fired { unit, .. } => {
                let muzzle = world.tank(unit).muzzle();
                self.spray(sprays::MUZZLE_BLAST, muzzle, TANK_RADIUS, unit == watched);
                if unit == watched {
                    self.shake_by(7);
                }
            }
            Event::Split { place, owner } => {
                if let Some(shell) = world.shell_of(owner) {
                    self.tint = styles::tint(Charge::Weapon(shell.weapon), 0);
                }
                self.spray_small(sprays::CASING_OPENING, place);
            }
            Event::MineLaid { place, .. } => self.spray_small(sprays::ROLLING, place),
            Event::Deflected { place, .. } => self.spray_small(sprays::DEFLECTION, place),
            Event::Intercepted { unit, place } => {
                let gun = world.tank(unit).pivot();
                let way = offset_3d(gun, place) * Fixed::ratio(1, Particle::BOLT_LENGTH);
                self.particles
                    .add(&Particle::new(Shape::Bolt, &gun, &way), 0, 8);
                self.spray_small(sprays::FLAK_BURST, place);
            }
            Event::Marked { place, owner } => {
                self.send_aircraft(place, across(world, owner, place))
            }
            Event::Tremor { place } => {
                let radius = Weapon::QuakeBomb.spec().warhead.radius_cells;
                self.spray(sprays::TREMOR, place, radius, true);
                self.shake_from(radius, offset_3d(eye, place).length());
            }
            Event::Exploded {
                place,
                charge,
                owner,
                piece,
                ..
            } => {
                self.tint = styles::tint(charge, piece);
                self.explode(place, charge, eye, (world, owner));
            }
            Event::Hurt {
                victim,
                hull,
                shield,
                ..
            } if victim == watched => {
                let colour = if hull > 0 { BLOOD } else { ELECTRIC };
                self.flash(colour, 4 + (hull.saturating_add(shield) / 8).min(10));
            }
            Event::BattleBegan => self.flash([0; 3], Wash::FULL / 2),
            _ => {}
        }
    }

    fn explode(
        &mut self,
        place: Vec3,
        charge: Charge,
        eye: Vec3,
        (world, owner): (&World, TankId),
    ) {
        let warhead = charge.warhead();
        let (radius, sprays) = (warhead.radius_cells, styles::of(charge).blast);
        let distance = offset_3d(eye, place).length();
        let in_detail = distance < DETAIL_RANGE || radius >= GREAT_RADIUS;
        if warhead.effect == Effect::Wall {
            let step = across(world, owner, place) * (warhead.radius() * 2 / WALL_PLACES);
            for number in 0..WALL_PLACES {
                let aside = step * Fixed::from_int(number - WALL_PLACES / 2);
                self.spray(
                    sprays,
                    place + aside.at_height(Fixed::ZERO),
                    radius,
                    in_detail,
                );
            }
        } else if !field_effects::is_smothered(world, place, warhead) {
            self.spray(sprays, place, radius, in_detail);
        }
        match warhead.effect {
            // Smoke shakes nothing, and leaves no mark on the map.
            Effect::Smoke | Effect::Cloud => return,
            Effect::Shock if distance < DETAIL_RANGE => self.flash(ELECTRIC, 10),
            Effect::Blast if warhead.damage >= DAZZLING.0 && radius >= DAZZLING.1 => {
                self.flash(WHITE_HOT, (radius * 2 - 10).min(Wash::FULL - 4));
            }
            _ => {}
        }
        self.shake_from(radius, distance);

        self.blasts.copy_within(..BLASTS_KEPT - 1, 1);
        self.blasts[0] = Blast {
            place,
            radius_cells: radius,
            ticks_left: BLAST_TICKS,
        };
    }

    fn send_aircraft(&mut self, marker: Vec3, heading: Vec2) {
        let velocity = (heading * AIRCRAFT_SPEED).at_height(AIRCRAFT_CLIMB);
        let mut start = marker - velocity * Fixed::from_int(AIRCRAFT_ARRIVAL_TICKS.into());
        start.z += AIRCRAFT_HEIGHT;
        let aircraft = Particle::new(Shape::Aircraft, &start, &velocity);
        self.particles.add(&aircraft, 0, 4 * AIRCRAFT_ARRIVAL_TICKS);
    }

    fn shake_from(&mut self, radius: u8, distance: Fixed) {
        self.shake_by((i32::from(radius) * 50 / (distance.floor() + 10)).min(20) as u8);
    }

    fn flash(&mut self, colour: Rgb, amount: u8) {
        if amount > self.wash.amount {
            self.wash = Wash { colour, amount };
        }
    }

    fn shake_by(&mut self, quarter_rows: u8) {
        self.shake = self.shake.max(quarter_rows);
    }

    /// Makes sprays of a tank's size.
    #[inline(never)]
    pub(super) fn spray_small(&mut self, sprays: &[Spray], place: Vec3) {
        self.spray(sprays, place, TANK_RADIUS, true);
    }

    /// Without `in_detail`, only the first spray is made.
    pub(super) fn spray(&mut self, sprays: &[Spray], place: Vec3, radius: u8, in_detail: bool) {
        let unit = Fixed::from_int(radius.into()) / 64;
        for spray in sprays.iter().take(if in_detail { sprays.len() } else { 1 }) {
            let mut bearing = self.random.angle();
            for _ in 0..spray.count {
                bearing = bearing + Angle::from_steps(u16::MAX / u16::from(spray.count));
                // A lone particle is part of a shape, and so goes just where it is sent.
                let looseness = if spray.count > 1 {
                    unit / 4
                } else {
                    Fixed::ZERO
                };
                let mut speed =
                    |units: u8| (unit + self.random.spread(looseness)) * i32::from(units);
                let outward = Vec2::from_bearing(bearing) * speed(spray.outward);
                let velocity = outward.at_height(speed(spray.upward));
                let mut particle = Particle::new(spray.shape, &place, &velocity);
                particle.stuff = if spray.is_tinted {
                    self.tint
                } else {
                    spray.stuff
                };
                particle.size = (unit * (i32::from(spray.width) * 4)).floor().clamp(1, 255) as u8;
                particle.is_mirrored = bearing.signed_steps() < 0;
                self.particles
                    .add(&particle, spray.delay.into(), spray.life.into());
            }
        }
    }
}

/// The direction to the right of the line from a tank to where its shot fell.
#[inline(never)]
fn across(world: &World, owner: TankId, place: Vec3) -> Vec2 {
    let line_of_fire = offset(world.tank(owner).position.flat(), place.flat());
    Vec2::from_bearing(line_of_fire.bearing()).right()
}
