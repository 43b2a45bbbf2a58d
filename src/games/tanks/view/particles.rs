//! Fire, smoke and debris: things that only the eye cares about.

use crate::gfx::colours::{CYAN, EARTH, FIRE, Ramp, STEEL};
use crate::gfx::{self, Age};
use crate::math::{Fixed, Vec3};

pub type Particles = gfx::Particles<Particle, 80>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Fire,
    Plasma,
    Soot,
    Smoke,
    Dust,
    Spark,
    Clod,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Fireball,
    Puff,
    /// A small square that darkens as it ages.
    Speck,
}

pub struct Nature {
    pub shape: Shape,
    pub colours: Ramp,
    /// Added to its upward speed on each tick.
    pub lift: Fixed,
}

const fn part(ramp: Ramp, from: u8, shades: u8) -> Ramp {
    Ramp {
        first: ramp.first + from,
        shades,
    }
}

const FALL: Fixed = Fixed::ratio(-2, 100);

/// In the order of [`Kind`].
static NATURES: [Nature; 7] = [
    Nature {
        shape: Shape::Fireball,
        colours: FIRE,
        lift: Fixed::ratio(3, 1000),
    },
    Nature {
        shape: Shape::Fireball,
        colours: CYAN,
        lift: Fixed::ZERO,
    },
    Nature {
        shape: Shape::Puff,
        colours: part(STEEL, 1, 7),
        lift: Fixed::ratio(4, 1000),
    },
    Nature {
        shape: Shape::Puff,
        colours: STEEL,
        lift: Fixed::ratio(1, 1000),
    },
    Nature {
        shape: Shape::Puff,
        colours: EARTH,
        lift: Fixed::ZERO,
    },
    Nature {
        shape: Shape::Speck,
        colours: part(FIRE, 4, 12),
        lift: FALL,
    },
    Nature {
        shape: Shape::Speck,
        colours: part(EARTH, 0, 3),
        lift: FALL,
    },
];

impl Kind {
    pub fn nature(self) -> &'static Nature {
        &NATURES[self as usize]
    }
}

#[derive(Clone, Copy)]
pub struct Particle {
    pub kind: Kind,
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
        kind: Kind::Fire,
        position: Vec3::ZERO,
        velocity: Vec3::ZERO,
        size: 0,
        is_mirrored: false,
    };

    /// Fire shows where a shot went, so smoke and debris make room first.
    fn is_essential(&self) -> bool {
        self.kind.nature().shape == Shape::Fireball
    }
}

impl Particle {
    /// In cells. Fire bursts to its full size at once; smoke swells all its life.
    pub fn width(&self, age: Age) -> Fixed {
        let sixteenths = match self.kind.nature().shape {
            Shape::Fireball => (6 + age.ticks * 2).min(16),
            Shape::Puff => 8 + age.frame(9),
            Shape::Speck => 16,
        };
        Fixed::from_int(i32::from(self.size) * sixteenths) / 64
    }

    /// One tick's flight. The air slows fire and smoke, but not debris.
    pub fn fly(&mut self) {
        let nature = self.kind.nature();
        if nature.shape != Shape::Speck {
            let slowed = |speed: Fixed| speed - Fixed::from_bits(speed.to_bits() >> 4);
            let Vec3 { x, y, z } = self.velocity;
            self.velocity = Vec3::new(slowed(x), slowed(y), slowed(z));
        }
        self.velocity.z += nature.lift;
        self.position += self.velocity;
    }
}
