//! Tongues of fire, in frames that loop.

use std::f32::consts::TAU;

use fronts::gfx::colours::{BLACK, FIRE};
use fronts::hal::Area;
use glam::{Vec2, vec2};
use serde::Deserialize;

use crate::dither;
use crate::picture::Picture;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flame {
    tongues: Vec<Tongue>,
}

/// Lengths are shares of the frame.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tongue {
    across: f32,
    width: f32,
    height: f32,
    /// How far ahead of the others it is in the loop, from 0 to 1.
    lead: f32,
    /// How far above the last row it stands.
    #[serde(default)]
    base: f32,
    /// The share of its height over which its foot is rounded.
    #[serde(default)]
    foot: f32,
}

impl Flame {
    /// `phase` goes from 0 to 1 round the loop.
    pub fn paint(&self, sheet: &mut Picture, frame: Area, phase: f32) {
        let size = vec2(frame.width as f32, frame.height as f32);
        sheet.paint(frame, |x, y| {
            let point = vec2(x as f32 + 0.5, size.y - y as f32 - 0.5) / size;
            let heats = self.tongues.iter().map(|tongue| tongue.heat(point, phase));
            match heats.fold(0.0, f32::max) {
                0.0 => BLACK,
                heat => dither::opaque_shade(FIRE, 0.3 + heat),
            }
        });
    }
}

impl Tongue {
    /// Positive within the tongue. Waves climb it, swaying it and pinching off its tip.
    fn heat(&self, point: Vec2, phase: f32) -> f32 {
        let beat = (phase + self.lead) * TAU;
        let rise = (point.y - self.base) / (self.height * (0.88 + 0.12 * beat.sin()));
        if !(0.0..1.0).contains(&rise) {
            return 0.0;
        }
        let middle = self.across + 0.13 * rise * (rise * 6.0 - beat).sin();
        let pinch = 1.0 + 0.6 * rise * (rise * 9.0 - beat + 1.0).sin();
        let rounding = (rise / self.foot).min(1.0).sqrt();
        let reach = self.width * rounding * (rise + 0.03).powf(0.35) * (1.0 - rise) * pinch;
        let depth = 1.0 - ((point.x - middle) / reach).powi(2);
        depth * (0.8 - 0.65 * rise) * self.height.sqrt()
    }
}
