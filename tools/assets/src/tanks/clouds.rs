//! The one picture of all Craterfall's fire and smoke, and the strips that colour it.

use std::f32::consts::TAU;

use anyhow::{Result, ensure};
use fastrand::Rng;
use fronts::gfx::colours::{BLACK, FIRE};
use fronts::hal::Area;
use glam::{Vec2, Vec3, vec2, vec3};
use serde::Deserialize;

use crate::billows::{self, Lump};
use crate::dither;
use crate::palette::NamedRamp;
use crate::picture::Picture;
use crate::turbulence::Turbulence;

const LIGHT: Vec3 = vec3(-0.3, -0.6, 0.74);

/// A ball of lumps with smaller lumps on them, like a cauliflower. The brightest pixels are the
/// hottest, and are the last to fade.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cloud {
    seed: u32,
    lumps: u8,
    /// How many small lumps sit on each big one, and their size beside it.
    buds: u8,
    bud_size: f32,
    /// The brightness at the rim, from 0 to 1.
    rim: f32,
    /// What is added toward the middle of the ball, on the lit side of a big lump and of a small
    /// one, and by swirls.
    core: f32,
    lump_light: f32,
    bud_light: f32,
    swirl: f32,
    /// How much neighbouring shades are mixed, in shades.
    dither: f32,
}

impl Cloud {
    pub fn paint(&self, sheet: &mut Picture, frame: Area) {
        let lumps = billows::lumps(self.seed, self.lumps, 0.2);
        let buds = self.with_buds(&lumps);
        let turbulence = Turbulence::new(self.seed);
        let half = vec2(frame.width as f32, frame.height as f32) / 2.0;
        sheet.paint(frame, |x, y| {
            // The buds stand out beyond the lumps, so the ball is made a little smaller.
            let point = (vec2(x as f32, y as f32) + 0.5 - half) / half * 1.08;
            let swirl = |scale: f32, layer: f32| turbulence.at((point * scale).extend(layer), 3);
            let warped = point + vec2(swirl(4.5, 0.0), swirl(4.5, 7.0)) * 0.045;
            let Some((_, bud_normal)) = billows::front(&buds, warped) else {
                return BLACK;
            };
            let lit = |normal: Vec3| normal.dot(LIGHT).max(0.0);
            let on_lump = billows::front(&lumps, warped).map_or(0.3, |(_, normal)| lit(normal));
            let brightness = self.rim
                + self.core * (1.0 - point.length_squared())
                + self.lump_light * on_lump
                + self.bud_light * lit(bud_normal)
                + self.swirl * swirl(3.0, 21.0)
                + self.dither * (dither::threshold(x, y) - 0.5) / f32::from(FIRE.shades);
            dither::opaque_shade(FIRE, brightness)
        });
    }

    fn with_buds(&self, lumps: &[Lump]) -> Vec<Lump> {
        let mut random = Rng::with_seed(self.seed.into());
        let mut all = lumps.to_vec();
        for lump in lumps {
            for _ in 0..self.buds {
                let rise = random.f32();
                let around = Vec2::from_angle(random.f32() * TAU) * (1.0 - rise * rise).sqrt();
                let radius = lump.radius.min(0.3) * self.bud_size * (0.7 + 0.6 * random.f32());
                all.push(Lump {
                    centre: lump.centre + around.extend(rise) * (lump.radius - radius * 0.45),
                    radius,
                });
            }
        }
        all
    }
}

/// Runs of colour from the youngest to the oldest, which is from right to left in the picture.
/// Whatever they leave of the strip is see-through.
#[derive(Deserialize)]
pub struct Strip(Vec<Run>);

/// A ramp, the shades at which the run begins and ends, and its length in pixels.
#[derive(Deserialize)]
struct Run(NamedRamp, u8, u8, u8);

impl Strip {
    pub fn paint(&self, sheet: &mut Picture, strip: Area) -> Result<()> {
        let mut x = strip.right();
        for &Run(NamedRamp(ramp), first, last, pixels) in &self.0 {
            for pixel in 0..pixels {
                let along = f32::from(pixel) / f32::from(pixels.max(2) - 1);
                let shade = f32::from(first) + (f32::from(last) - f32::from(first)) * along;
                x -= 1;
                ensure!(x >= strip.x, "a strip has room for {} pixels", strip.width);
                sheet.set(x, strip.y, ramp.shade(shade.round() as u8));
            }
        }
        Ok(())
    }
}
