//! What each event looks like: which particles fly, and how the screen flashes and shakes.

use super::particles::{Particle, Particles};
use super::sprays::{self, Spray, TANK_RADIUS};
use super::tracers::Tracers;
use crate::games::tanks::sim::{BlastLook, Charge, Course, Drive, Event, TankId, World, offset_3d};
use crate::gfx::Wash;
use crate::hal::Rgb;
use crate::math::{Angle, Fixed, Random, Vec2, Vec3};

const BLASTS_KEPT: usize = 9;
const BLAST_TICKS: u8 = 24;
/// From this radius up, a blast is shown in detail however far off it is.
const GREAT_RADIUS: u8 = 12;
/// Further off than this, in cells, smoke and debris would be too small to be worth their time.
const DETAIL_RANGE: Fixed = Fixed::from_int(110);

const WHITE_HOT: Rgb = [63, 63, 56];
const BLOOD: Rgb = [63, 6, 0];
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
    blasts: [Blast; BLASTS_KEPT],
    random: Random,
    wash: Wash,
    /// In quarter rows.
    shake: u8,
    ticks: u32,
}

impl Effects {
    #[inline(always)]
    pub fn new(seed: u32) -> Self {
        Self {
            particles: Particles::default(),
            tracers: Tracers::default(),
            blasts: [Blast::default(); _],
            random: Random::new(seed),
            wash: Wash::NONE,
            shake: 0,
            ticks: 0,
        }
    }

    pub fn start(&mut self, seed: u32) {
        self.particles.clear();
        self.tracers.clear();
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
    pub fn jolt(&self) -> i32 {
        let rows = i32::from(self.shake / 4);
        if self.ticks & 2 == 0 { rows } else { -rows }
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

        // Each tank has a turn to make smoke and dust: by itself, its roller and its fire.
        let turns = world.tanks().len().max(12);
        if let Some(tank) = world.tanks().get(self.ticks as usize % turns) {
            if !tank.is_alive() && (self.ticks as usize / turns).is_multiple_of(2) {
                self.spray(sprays::WRECK_SMOKE, tank.pivot(), TANK_RADIUS, true);
            } else if tank.moving != Drive::Stop {
                self.spray(sprays::TRACK_DUST, tank.position, TANK_RADIUS, true);
            }
            if let Some(shell) = world.shell_of(tank.id)
                && shell.course == Course::Rolling
            {
                self.spray(
                    sprays::TRACK_DUST,
                    shell.flight.position,
                    TANK_RADIUS * 2,
                    true,
                );
            }
            let flames = world.fires()[tank.id.index()].flames();
            if let Some(flame) = flames.get(self.random.below(flames.len() as u32) as usize) {
                let top = world.terrain().height_at(flame.place()) + Fixed::from_int(3);
                self.spray(
                    sprays::WRECK_SMOKE,
                    flame.place().at_height(top),
                    TANK_RADIUS + 2,
                    true,
                );
            }
        }
    }

    pub fn react(&mut self, event: &Event, world: &World, watched: TankId, eye: Vec3) {
        let mut at_tank =
            |sprays, unit| self.spray(sprays, world.tank(unit).centre(), TANK_RADIUS, true);
        match *event {
            Event::Landed { unit, .. } => at_tank(sprays::LANDING, unit),
            Event::BatteryUsed { unit } => at_tank(sprays::REPAIR, unit),
            Event::ShieldCollapsed { unit } => at_tank(sprays::SHIELD_BURST, unit),
            Event::Fired { unit, .. } => {
                self.spray(
                    sprays::MUZZLE_BLAST,
                    world.tank(unit).muzzle(),
                    TANK_RADIUS,
                    unit == watched,
                );
                if unit == watched {
                    self.shake_by(7);
                }
            }
            Event::Split { place, .. } => {
                self.spray(sprays::CLUSTER_OPENING, place, TANK_RADIUS, true)
            }
            Event::Exploded { place, charge, .. } => self.explode(place, charge, eye),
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

    fn explode(&mut self, place: Vec3, charge: Charge, eye: Vec3) {
        let warhead = charge.warhead();
        let radius = warhead.radius_cells;
        let distance = offset_3d(eye, place).length();
        let sprays = match warhead.look {
            BlastLook::Smoke => return self.spray(sprays::SMOKE_MARKER, place, radius, true),
            BlastLook::Splash => sprays::NAPALM_SPLASH,
            BlastLook::Bomblet => sprays::BOMBLET_BLAST,
            BlastLook::Mushroom => {
                self.flash(
                    WHITE_HOT,
                    (radius * 2).saturating_sub(10).min(Wash::FULL - 4),
                );
                sprays::NUCLEAR_BLAST
            }
            BlastLook::Fireball => sprays::SMALL_BLAST,
            BlastLook::Plasma => sprays::PLASMA_BURST,
            BlastLook::Earth => sprays::EARTH_BURST,
        };
        self.spray(
            sprays,
            place,
            radius,
            distance < DETAIL_RANGE || radius >= GREAT_RADIUS,
        );
        self.shake_by((i32::from(radius) * 50 / (distance.floor() + 10)).min(20) as u8);

        self.blasts.copy_within(..BLASTS_KEPT - 1, 1);
        self.blasts[0] = Blast {
            place,
            radius_cells: radius,
            ticks_left: BLAST_TICKS,
        };
    }

    fn flash(&mut self, colour: Rgb, amount: u8) {
        if amount > self.wash.amount {
            self.wash = Wash { colour, amount };
        }
    }

    fn shake_by(&mut self, quarter_rows: u8) {
        self.shake = self.shake.max(quarter_rows);
    }

    /// Without `in_detail`, only the first spray is made.
    fn spray(&mut self, sprays: &[Spray], place: Vec3, radius: u8, in_detail: bool) {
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
                let particle = Particle {
                    shape: spray.shape,
                    stuff: spray.stuff,
                    position: place,
                    velocity: outward.at_height(speed(spray.upward)),
                    size: (unit * (i32::from(spray.width) * 4)).floor().clamp(1, 255) as u8,
                    is_mirrored: bearing.signed_steps() < 0,
                };
                self.particles
                    .add(&particle, spray.delay.into(), spray.life.into());
            }
        }
    }
}
