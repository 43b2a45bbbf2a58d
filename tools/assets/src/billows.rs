//! Fire and smoke: a ball of lumps, lit from above and glowing from within.

use std::f32::consts::TAU;

use fastrand::Rng;
use fronts::gfx::colours::{BLACK, FIRE, STEEL};
use fronts::hal::Area;
use glam::{Vec2, Vec3, vec2, vec3};
use serde::Deserialize;

use crate::dither;
use crate::picture::Picture;
use crate::turbulence::Turbulence;

const LIGHT: Vec3 = vec3(-0.25, -0.8, 0.55);
/// Anything cooler than this is smoke.
const EMBER_HEAT: f32 = 0.1;

/// One moment in the life of a ball of fire or smoke.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Billows {
    /// Frames with one seed have the same lumps.
    seed: u32,
    lumps: u8,
    /// How far the lumps have rolled outward, from 0 to 1.
    age: f32,
    /// The share of the frame that it fills.
    size: f32,
    /// The place on the fire ramp of the hottest parts, from 0 to 1.
    #[serde(default)]
    heat: f32,
    /// The brightness of smoke in shadow and in full light.
    smoke: [f32; 2],
    /// How much has thinned to nothing, from 0 to 1.
    #[serde(default)]
    holes: f32,
}

#[derive(Clone, Copy)]
pub struct Lump {
    pub centre: Vec3,
    pub radius: f32,
}

impl Billows {
    pub fn paint(&self, sheet: &mut Picture, frame: Area) {
        let lumps = lumps(self.seed, self.lumps, self.age);
        let turbulence = Turbulence::new(self.seed);
        let half = vec2(frame.width as f32, frame.height as f32) / 2.0;
        sheet.paint(frame, |x, y| {
            let point = (vec2(x as f32, y as f32) + 0.5 - half) / half / self.size;
            let swirl = |scale: f32, layer: f32| {
                turbulence.at((point * scale).extend(layer + self.age * 0.9), 2)
            };
            let warped = point + vec2(swirl(3.5, 0.0), swirl(3.5, 7.0)) * 0.06;
            let Some((depth, normal)) = front(&lumps, warped) else {
                return BLACK;
            };
            let body = 0.5 + 0.4 * swirl(2.4, 14.0) + 0.35 * (normal.z - 0.7);
            if self.holes > 0.0 && body + 0.25 * (dither::threshold(x, y) - 0.5) < self.holes {
                return BLACK;
            }

            let core = 1.0 - point.length_squared();
            let cooling = 0.42 * (1.0 - core) + 0.5 * (1.0 - normal.z) + 0.14 * normal.y;
            let heat = self.heat - cooling * (0.8 + 0.4 * self.age)
                + swirl(2.2, 21.0) * (0.1 + 0.22 * self.age);
            if self.heat > 0.0 && heat > EMBER_HEAT {
                return dither::opaque_shade(FIRE, heat);
            }
            let light = 0.36 + 0.42 * normal.dot(LIGHT) + 0.2 * depth - 0.2 * point.y;
            let [dark, bright] = self.smoke;
            dither::opaque_shade(STEEL, dark + (bright - dark) * light.clamp(0.0, 1.0))
        });
    }
}

/// Lumps that cover the near half of a ball of radius 1, and one that fills its middle.
pub fn lumps(seed: u32, count: u8, age: f32) -> Vec<Lump> {
    const GOLDEN_TURN: f32 = 0.381_966;
    let mut random = Rng::with_seed(seed.into());
    let mut lumps = vec![Lump {
        centre: Vec3::ZERO,
        radius: 0.68,
    }];
    for number in (0..count).map(f32::from) {
        let radius = 0.22 + 0.15 * random.f32();
        let around = (number * GOLDEN_TURN + 0.05 * random.f32()) * TAU;
        let tilt = (1.0 - (number + 0.5) / f32::from(count)).acos();
        let tilt = tilt + 0.35 * age * tilt.cos();
        let direction = (Vec2::from_angle(around) * tilt.sin()).extend(tilt.cos());
        lumps.push(Lump {
            centre: direction * (0.97 - radius),
            radius,
        });
    }
    lumps
}

/// The height and the normal of the nearest lump at `point`.
pub fn front(lumps: &[Lump], point: Vec2) -> Option<(f32, Vec3)> {
    let surface = |lump: &Lump| {
        let offset = (point - lump.centre.truncate()) / lump.radius;
        let rise = (offset.length() < 1.0).then(|| (1.0 - offset.length_squared()).sqrt())?;
        Some((lump.centre.z + rise * lump.radius, offset.extend(rise)))
    };
    (lumps.iter().filter_map(surface)).max_by(|a, b| a.0.total_cmp(&b.0))
}
