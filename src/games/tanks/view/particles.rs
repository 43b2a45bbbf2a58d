//! Fire, smoke and debris: things that only the eye cares about.

pub use crate::games::tanks::art::sprites::Stuff;
use crate::gfx::{self, Age};
use crate::math::{Fixed, Vec3};

pub type Particles = gfx::Particles<Particle, 80>;

/// Places are kept in 256ths of a cell, which wrap round as the world does, and speeds in 4096ths.
/// These are the bits that a [`Fixed`] loses for each.
const PLACE_SHIFT: u32 = 8;
const SPEED_SHIFT: u32 = 4;
/// Heights are kept from this far below the sea, so that debris may fall a little way past it.
const DEPTH: Fixed = Fixed::from_int(32);

/// From thousandths of a cell a tick.
const fn speed(thousandths: i32) -> i16 {
    (Fixed::ratio(thousandths, 1000).to_bits() >> SPEED_SHIFT) as i16
}

const FALL: i16 = speed(-20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A ball of fire or smoke, which the air slows.
    Cloud,
    /// A small square that falls, and darkens as it ages.
    Speck,
    /// A speck that is drawn as a short line along its way.
    Streak,
    /// A line that stays where it is, and reaches [`Particle::BOLT_LENGTH`] times its velocity.
    Bolt,
    /// A level ring that spreads.
    Wave,
    /// It flies straight on.
    Aircraft,
}

impl Stuff {
    /// Whether it is some kind of fire, and not of smoke.
    pub fn glows(self) -> bool {
        (self as u8) < Self::Soot as u8
    }

    /// What a cloud of it adds to its upward speed on each tick.
    fn lift(self) -> i16 {
        match self {
            Self::Soot | Self::RedSmoke => const { speed(4) },
            Self::Fire => const { speed(3) },
            Self::Smoke => const { speed(1) },
            _ => 0,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Particle {
    pub shape: Shape,
    pub stuff: Stuff,
    position: [u16; 3],
    velocity: [i16; 3],
    /// Its width when full grown, in quarter cells.
    pub size: u8,
    /// Half of them are mirrored, so that a cloud is not one picture repeated.
    pub is_mirrored: bool,
}

impl gfx::Particle for Particle {
    const BLANK: Self = Self {
        shape: Shape::Cloud,
        stuff: Stuff::Fire,
        position: [0; 3],
        velocity: [0; 3],
        size: 0,
        is_mirrored: false,
    };

    /// Fire shows where a shot went, so smoke and debris make room first.
    fn is_essential(&self) -> bool {
        self.shape == Shape::Cloud && self.stuff.glows() || self.shape == Shape::Aircraft
    }
}

impl Particle {
    pub const BOLT_LENGTH: i32 = 10;

    /// It is made of fire, and has no size. `velocity` is in cells a tick.
    #[inline(never)]
    pub fn new(shape: Shape, position: &Vec3, velocity: &Vec3) -> Self {
        let place = |part: Fixed| (part.to_bits() >> PLACE_SHIFT) as u16;
        let speed = |part: Fixed| (part.to_bits() >> SPEED_SHIFT) as i16;
        Self {
            shape,
            position: [
                place(position.x),
                place(position.y),
                place(position.z + DEPTH),
            ],
            velocity: [speed(velocity.x), speed(velocity.y), speed(velocity.z)],
            ..gfx::Particle::BLANK
        }
    }

    /// Where it would be after so many ticks at its present speed. They may be negative.
    #[inline(never)]
    pub fn position_after(&self, ticks: Fixed) -> Vec3 {
        let sixteenths = ticks.to_bits() >> (16 - SPEED_SHIFT);
        let part = |axis: usize| {
            let moved = i32::from(self.velocity[axis]) * sixteenths;
            Fixed::from_bits((i32::from(self.position[axis]) << PLACE_SHIFT) + moved)
        };
        Vec3::new(part(0), part(1), part(2) - DEPTH)
    }

    /// In quarter cells. Fire bursts out at once and then creeps, while smoke swells steadily.
    pub fn width(&self, age: Age) -> u8 {
        let sixty_fourths = match self.shape {
            Shape::Cloud if self.stuff.glows() => (24 + age.ticks * 8).min(56) + age.frame(14),
            Shape::Cloud => 32 + age.frame(40),
            Shape::Wave => 8 + age.frame(57),
            _ => 64,
        };
        (i32::from(self.size) * sixty_fourths / 64).clamp(1, 255) as u8
    }

    /// One tick's flight.
    pub fn fly(&mut self) {
        match self.shape {
            Shape::Cloud => {
                for speed in &mut self.velocity {
                    *speed -= *speed >> 4;
                }
                self.velocity[2] += self.stuff.lift();
            }
            Shape::Speck | Shape::Streak => self.velocity[2] += FALL,
            Shape::Bolt => return,
            Shape::Wave | Shape::Aircraft => {}
        }
        for (place, speed) in self.position.iter_mut().zip(self.velocity) {
            // Rounded to the nearest, so that slow smoke does not drift to one side.
            *place = place.wrapping_add_signed((speed + 8) >> (PLACE_SHIFT - SPEED_SHIFT));
        }
    }
}

/// From quarter cells.
pub fn cells(quarters: u8) -> Fixed {
    Fixed::from_bits(i32::from(quarters) << 14)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_particle_keeps_its_course_over_the_edge_of_the_world() {
        let vector =
            |x, y, z| Vec3::new(Fixed::ratio(x, 4), Fixed::ratio(y, 4), Fixed::ratio(z, 4));
        let mut aircraft =
            Particle::new(Shape::Aircraft, &vector(1000, -8, -20), &vector(5, -3, 1));
        (0..40).for_each(|_| aircraft.fly());
        assert_eq!(aircraft.position_after(Fixed::ZERO), vector(176, 896, 20));
        assert_eq!(
            aircraft.position_after(-Fixed::from_int(2)),
            vector(166, 902, 18)
        );
    }
}
