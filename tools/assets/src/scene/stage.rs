//! The solid part of a scene: ground and models under coloured lights.
//!
//! The eye is at the origin and looks along Z.

use anyhow::Result;
use fronts::gfx::colours;
use fronts::hal::Area;
use glam::{Vec3, vec3};
use serde::Deserialize;

use super::ground::{Ground, Land, Relief};
use super::prop::{PlacedProp, Prop};
use crate::colour::{Colour, Gradient};
use crate::dither;
use crate::landscape;
use crate::model::Hit;
use crate::painting::Painting;
use crate::palette::Palette;
use crate::picture::{PIXEL_ASPECT, places};
use crate::sources::Sources;

/// Rays along each side of a pixel.
const SAMPLES: i32 = 2;
/// Pixels for each unit of X, at a distance of 1.
const FOCUS: f32 = 300.0;
/// The directions in which a point looks for parts that shut out the sky.
const SKY_PROBES: [Vec3; 4] = [
    vec3(0.55, 0.55, 0.55),
    vec3(-0.55, -0.55, 0.55),
    vec3(-0.55, 0.55, -0.55),
    vec3(0.55, -0.55, -0.55),
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// The row that is level with the eye.
    horizon: f32,
    land: Land,
    soil: Gradient,
    /// The colour of the air, from the left of the picture to the right.
    haze: Gradient,
    /// The distance at which haze hides about two thirds.
    visibility: f32,
    /// The light of the whole sky.
    ambient: Colour,
    lights: Vec<Light>,
    props: Vec<Prop>,
    /// Whether `owner` paint keeps to the first player's ramp, for the game to recolour.
    #[serde(default)]
    recoloured: bool,
    /// The landscape whose ramps the props may be painted in.
    landscape: Option<String>,
    /// How much of their ramps' colour the props keep, from 0 to 1.
    #[serde(default = "usual_saturation")]
    saturation: f32,
}

/// Paint is greyer than its ramp, or coloured light would find nothing to reflect.
fn usual_saturation() -> f32 {
    0.6
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Light {
    at: Vec3,
    colour: Colour,
    strength: f32,
    /// The distance at which it has half its strength.
    range: f32,
}

/// The light that falls on a point, and the glints that come back from it whatever its colour.
struct Lighting {
    diffuse: Vec3,
    glint: Vec3,
}

#[derive(Clone, Copy)]
enum Sample {
    Light(Vec3),
    /// A brightness on the first player's ramp.
    Owner(f32),
}

/// A stage with its ground and its props built.
struct Set<'a> {
    stage: &'a Stage,
    palette: Palette,
    ground: Ground<'a>,
    relief: Relief,
    props: Vec<PlacedProp>,
}

impl Stage {
    pub fn paint(
        &self,
        painting: &mut Painting,
        sources: &Sources,
        shared: &Palette,
    ) -> Result<()> {
        let ground = Ground::new(&self.land);
        let props = self.props.iter().map(|prop| prop.place(&ground, sources));
        let columns = (Area::SCREEN.width * SAMPLES) as usize;
        let set = Set {
            stage: self,
            palette: match &self.landscape {
                Some(name) => landscape::ramps(sources, name, shared)?,
                None => shared.clone(),
            },
            props: props.collect::<Result<_>>()?,
            relief: Relief::new(&ground, columns, FOCUS * SAMPLES as f32),
            ground,
        };
        let samples: Vec<_> = (0..columns).map(|column| set.column(column)).collect();
        for (x, y) in places(Area::SCREEN) {
            let pixel = places(Area::new(x * SAMPLES, y * SAMPLES, SAMPLES, SAMPLES));
            let seen = pixel.filter_map(|(column, row)| samples[column as usize][row as usize]);
            resolve(painting, x, y, seen);
        }
        Ok(())
    }
}

/// Blends a pixel's samples into the painting.
fn resolve(painting: &mut Painting, x: i32, y: i32, samples: impl Iterator<Item = Sample>) {
    let (mut light, mut lit, mut brightness, mut owned) = (Vec3::ZERO, 0.0, 0.0, 0.0);
    for sample in samples {
        match sample {
            Sample::Light(more) => (light, lit) = (light + more, lit + 1.0),
            Sample::Owner(more) => (brightness, owned) = (brightness + more, owned + 1.0),
        }
    }
    let all = (SAMPLES * SAMPLES) as f32;
    if owned * 2.0 >= all {
        // Below the ramp's darkest shade comes the darkest steel.
        let ramp = colours::player(0);
        let grain = 0.3 * (dither::threshold(x, y) - 0.5);
        let entry = match (brightness / owned * f32::from(ramp.shades + 1) + grain) as u8 {
            0 => colours::STEEL.shade(1),
            level => ramp.shade(level - 1),
        };
        painting.pin(x, y, entry);
    } else if lit > 0.0 {
        painting.cover(x, y, light / lit, lit / (all - owned));
    }
}

impl Set<'_> {
    /// What each ray of a column sees, from the top down.
    fn column(&self, column: usize) -> Vec<Option<Sample>> {
        let pixels = |sample: f32| (sample + 0.5) / SAMPLES as f32;
        let across = pixels(column as f32) / Area::SCREEN.width as f32;
        let haze = self.stage.haze.at(across).0;
        let mut samples = vec![None; (Area::SCREEN.height * SAMPLES) as usize];
        // A higher ray meets the ground no nearer than a lower one, so one walk serves them all.
        let mut step = 0;
        for (row, sample) in samples.iter_mut().enumerate().rev() {
            let rise = (self.stage.horizon - pixels(row as f32)) * PIXEL_ASPECT / FOCUS;
            let ray = vec3(
                (across - 0.5) * Area::SCREEN.width as f32 / FOCUS,
                rise,
                1.0,
            );
            let clears = |point: Vec3| point.y < rise * point.z;
            while step < Relief::STEPS && clears(self.relief.point(column, step)) {
                step += 1;
            }
            let floor = (step < Relief::STEPS).then(|| self.relief.point(column, step));
            let (gaze, reach) = (ray.normalize(), floor.map_or(f32::MAX, Vec3::length));
            let hazed = |light: Vec3, distance: f32| {
                Sample::Light(haze.lerp(light, (-distance / self.stage.visibility).exp()))
            };
            *sample = match (self.hit(Vec3::ZERO, gaze, reach), floor) {
                (Some(hit), _) => Some(match self.model(&hit, gaze) {
                    Sample::Light(light) => hazed(light, hit.distance),
                    owned => owned,
                }),
                (None, Some(point)) => {
                    let normal = self.ground.roughen(point, self.relief.normal(column, step));
                    let lighting = self.lighting(point, normal);
                    let soil = self.stage.soil.at(self.ground.soil(point)).0;
                    Some(hazed(soil * lighting.diffuse, reach))
                }
                (None, None) => None,
            };
        }
        samples
    }

    fn model(&self, hit: &Hit, gaze: Vec3) -> Sample {
        let Lighting { diffuse, glint } = self.lighting(gaze * hit.distance, hit.normal);
        let glint = glint * (0.15 + hit.gloss);
        if self.stage.recoloured && hit.ramp == colours::player(0) {
            return Sample::Owner(Colour(diffuse * hit.tone + glint).appearance().x);
        }
        let colour = |place: f32| self.palette.on_ramp(hit.ramp, place).0;
        let glow = if hit.glow > 0.15 {
            colour(hit.glow)
        } else {
            Vec3::ZERO
        };
        let paint = Vec3::splat(0.6 * hit.tone).lerp(colour(0.7 * hit.tone), self.stage.saturation);
        Sample::Light(paint * diffuse + glint + glow)
    }

    fn lighting(&self, point: Vec3, normal: Vec3) -> Lighting {
        let point = point + normal * 0.004;
        let is_open = |probe: &&Vec3| {
            self.hit(point, (normal + **probe).normalize(), 0.6)
                .is_none()
        };
        let open = SKY_PROBES.iter().filter(is_open).count() as f32 / SKY_PROBES.len() as f32;
        let mut lighting = Lighting {
            diffuse: self.stage.ambient.0 * (0.7 + 0.3 * normal.y) * (0.2 + 0.8 * open),
            glint: Vec3::ZERO,
        };
        for light in &self.stage.lights {
            let (towards, distance) = (light.at - point).normalize_and_length();
            let strength = light.strength / (1.0 + (distance / light.range).powi(2));
            let facing = normal.dot(towards);
            if facing * strength < 0.01
                || self.hit(point, towards, distance).is_some()
                || self.relief.shades(point, towards, distance)
            {
                continue;
            }
            let mirrored = normal.dot((towards - point.normalize()).normalize());
            lighting.diffuse += light.colour.0 * strength * facing;
            lighting.glint += light.colour.0 * strength * mirrored.max(0.0).powi(8) * facing.sqrt();
        }
        lighting
    }

    fn hit(&self, from: Vec3, direction: Vec3, reach: f32) -> Option<Hit> {
        let hits = (self.props.iter()).filter_map(|prop| prop.hit(from, direction, reach));
        hits.min_by(|a, b| a.distance.total_cmp(&b.distance))
    }
}
