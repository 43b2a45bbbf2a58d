//! Fire, smoke and debris: things that only the eye cares about.

pub use crate::games::tanks::art::sprites::Stuff;
use crate::gfx::{self, Age};
use crate::math::{Fixed, Vec3};

pub type Particles = gfx::Particles<Particle, 80>;

const FALL: Fixed = Fixed::ratio(-2, 100);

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
    fn lift(self) -> Fixed {
        match self {
            Self::Soot | Self::RedSmoke => const { Fixed::ratio(4, 1000) },
            Self::Fire => const { Fixed::ratio(3, 1000) },
            Self::Smoke => const { Fixed::ratio(1, 1000) },
            _ => Fixed::ZERO,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Particle {
    pub shape: Shape,
    pub stuff: Stuff,
    pub position: Vec3,
    /// In cells a tick.
    pub velocity: Vec3,
    /// Its width when full grown, in quarter cells.
    pub size: u8,
    /// Half of them are mirrored, so that a cloud is not one picture repeated.
    pub is_mirrored: bool,
}

impl gfx::Particle for Particle {
    const BLANK: Self = Self {
        shape: Shape::Cloud,
        stuff: Stuff::Fire,
        position: Vec3::ZERO,
        velocity: Vec3::ZERO,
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

    /// In cells. Fire bursts out at once and then creeps, while smoke swells steadily.
    pub fn width(&self, age: Age) -> Fixed {
        let sixty_fourths = match self.shape {
            Shape::Cloud if self.stuff.glows() => (24 + age.ticks * 8).min(56) + age.frame(14),
            Shape::Cloud => 32 + age.frame(40),
            Shape::Wave => 8 + age.frame(57),
            _ => 64,
        };
        Fixed::from_bits((i32::from(self.size) * sixty_fourths) << 8)
    }

    /// One tick's flight.
    pub fn fly(&mut self) {
        match self.shape {
            Shape::Cloud => {
                let slowed = |speed: Fixed| speed - Fixed::from_bits(speed.to_bits() >> 4);
                let Vec3 { x, y, z } = self.velocity;
                self.velocity = Vec3::new(slowed(x), slowed(y), slowed(z) + self.stuff.lift());
            }
            Shape::Speck | Shape::Streak => self.velocity.z += FALL,
            Shape::Bolt => return,
            Shape::Wave | Shape::Aircraft => {}
        }
        self.position += self.velocity;
    }
}
