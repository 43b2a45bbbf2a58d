//! Fire, smoke and foam: things that only the eye cares about.
//!
//! A particle's frame and place follow from its age, so a tick costs it nothing.

use super::Figures;
use super::camera::{Lens, to_pixels};
use crate::games::naval::art::effects::{self, Reel};
use crate::gfx::{Canvas, Particle, Particles};
use crate::math::Vec2;

#[derive(Clone, Copy)]
pub struct Kind {
    reel: Reel,
    frame_ticks: u8,
    /// How far the wind takes it in 32 ticks, in pixels to the right and as many up.
    drift: u8,
    /// Whether it is left out at low detail.
    is_detail: bool,
}

impl Kind {
    /// For a trail, of which low detail shows only every other puff.
    pub fn in_trail(self, number: i32) -> Self {
        Self {
            is_detail: number % 2 == 1,
            ..self
        }
    }
}

const fn kind(reel: Reel, frame_ticks: u8, drift: u8) -> Kind {
    Kind {
        reel,
        frame_ticks,
        drift,
        is_detail: false,
    }
}

pub const FIREBALL: Kind = kind(effects::FIREBALL, 4, 5);
pub const BURST: Kind = kind(effects::BURST, 3, 4);
pub const FLASH: Kind = kind(effects::FLASH, 2, 0);
pub const SOOT: Kind = kind(effects::SOOT, 7, 11);
pub const SMOKE: Kind = kind(effects::SMOKE, 6, 8);
pub const SPLASH: Kind = kind(effects::SPLASH, 4, 0);
pub const SPOUT: Kind = kind(effects::SPOUT, 5, 0);
pub const WAKE: Kind = kind(effects::WAKE, 14, 0);
pub const BUBBLES: Kind = kind(effects::BUBBLES, 10, 0);
pub const RIPPLE: Kind = kind(effects::RIPPLE, 9, 0);
pub const RAFT: Kind = kind(effects::RAFT, 255, 1);

#[derive(Clone, Copy)]
pub struct Puff {
    /// In the sea's pixels.
    x: i16,
    y: i16,
    kind: Kind,
}

impl Particle for Puff {
    const BLANK: Self = Self {
        x: 0,
        y: 0,
        kind: kind(
            Reel {
                first: 0,
                frames: 0,
            },
            0,
            0,
        ),
    };
}

/// The particles at one height: on the water, or in the air.
#[derive(Default)]
pub struct Layer {
    pub puffs: Particles<Puff, 56>,
}

impl Layer {
    /// It appears after `delay` ticks.
    #[inline(never)]
    pub fn add(&mut self, kind: Kind, place: Vec2, delay: u16) {
        let (x, y) = to_pixels(place);
        let puff = Puff {
            x: x as i16,
            y: y as i16,
            kind,
        };
        let life = u16::from(kind.reel.frames) * u16::from(kind.frame_ticks);
        self.puffs.add(&puff, delay, life);
    }

    /// Unless `is_detailed`, trails are thinned, and each puff is left out for the faint second half
    /// of its life.
    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, figures: &Figures, lens: &Lens, is_detailed: bool) {
        for (_, puff, age) in self.puffs.iter() {
            if !is_detailed && (puff.kind.is_detail || age.ticks > age.life / 2) {
                continue;
            }
            let kind = puff.kind;
            let drifted = age.ticks * i32::from(kind.drift) / 32;
            let at = (
                lens.origin.0 + i32::from(puff.x) + drifted,
                lens.origin.1 + i32::from(puff.y) - drifted,
            );
            let frame = kind.reel.first + age.frame(kind.reel.frames.into()) as u8;
            figures.draw_effect(canvas, frame, at, (puff.x ^ puff.y) & 1 != 0);
        }
    }
}
