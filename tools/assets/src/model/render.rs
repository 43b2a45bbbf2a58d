//! Traces a model into a sprite.

use fronts::gfx::colours::{self, Ramp};
use fronts::hal::Area;
use glam::{Mat3A, Vec2, Vec3, Vec3A, vec2, vec3a};
use serde::Deserialize;

use super::Paint;
use super::pixels::{self, Sight, Surface};
use super::solid::{Bounds, Ray, Solid};
use crate::palette::NamedRamp;
use crate::picture::{PIXEL_ASPECT, Picture, places};
use crate::turbulence::Turbulence;

/// Rays along each side of a pixel.
const SAMPLES: i32 = 4;
/// The rays keep to the middle of their pixel, which keeps small details crisp.
const SAMPLE_SPREAD: f32 = 0.75;
const SKY_LIGHT: f32 = 0.42;
const SUN_LIGHT: f32 = 0.64;
/// Parts this near to each other shut out the sky's light.
const CREVICE: f32 = 0.35;
/// Ground with a part this near above it lies in shadow.
const SHADOW_REACH: f32 = 1.2;
const BLOTCHES_PER_UNIT: f32 = 2.6;
/// Solids are tested in runs of this many, as neighbours in a model's text are near in space.
const RUN: usize = 8;

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Camera {
    /// At 0 the model is seen from behind, and at 90 it faces right.
    #[serde(default)]
    pub yaw: f32,
    /// How far above the model the camera is.
    #[serde(default)]
    pub pitch: f32,
    /// Leans the picture clockwise.
    #[serde(default)]
    roll: f32,
    pub(super) distance: f32,
    /// Towards the sun: to the picture's right, up, and away from the camera.
    pub(super) sun: Vec3,
    /// Whether the model stands on ground, and darkens it.
    #[serde(default)]
    shadow: bool,
    /// A step in depth of more than this is outlined.
    edge: Option<f32>,
}

/// Where a ray meets a model, and the paint there.
pub struct Hit {
    pub distance: f32,
    pub normal: Vec3,
    pub ramp: Ramp,
    pub tone: f32,
    pub gloss: f32,
    pub glow: f32,
}

impl Hit {
    /// Gives `owner` paint another ramp, if there is one.
    pub fn repaint(&mut self, owner: Option<NamedRamp>) {
        if let Some(owner) = owner.filter(|_| self.ramp == colours::player(0)) {
            self.ramp = owner.0;
        }
    }
}

/// A model's parts in one pose, ready to be traced.
pub struct Assembly {
    bounds: Bounds,
    solids: Vec<(Solid, Paint)>,
    runs: Vec<Bounds>,
    blotches: Turbulence,
}

impl Assembly {
    pub(super) fn new(solids: Vec<(Solid, Paint)>) -> Self {
        let bounds = |run: &[(Solid, Paint)]| {
            (run.iter().map(|(solid, _)| solid.bounds)).fold(Bounds::EMPTY, Bounds::join)
        };
        Self {
            bounds: bounds(&solids),
            runs: solids.chunks(RUN).map(bounds).collect(),
            solids,
            blotches: Turbulence::new(1),
        }
    }

    /// Fills `frame`, which spans `width` of the model's units. The model's origin is in the
    /// middle column, and `foot` of the way down.
    pub fn render(&self, sheet: &mut Picture, frame: Area, camera: Camera, width: f32, foot: f32) {
        let heading = Mat3A::from_rotation_y(-camera.yaw.to_radians());
        let axes = heading
            * Mat3A::from_rotation_x(camera.pitch.to_radians())
            * Mat3A::from_rotation_z(camera.roll.to_radians());
        let eye = axes * vec3a(0.0, 0.0, -camera.distance);
        let sun = heading * Vec3A::from(camera.sun.normalize());
        let origin = vec2(frame.width as f32 / 2.0, frame.height as f32 * foot);
        let scale = vec2(1.0, -PIXEL_ASPECT) * width / frame.width as f32;

        let pixel = |(x, y): (i32, i32)| {
            let rays: Vec<Sight> = (0..SAMPLES * SAMPLES)
                .map(|number| {
                    let cell = vec2((number % SAMPLES) as f32, (number / SAMPLES) as f32);
                    let within = ((cell + 0.5) / SAMPLES as f32 - 0.5) * SAMPLE_SPREAD + 0.5;
                    let target = (vec2(x as f32, y as f32) + within - origin) * scale;
                    let gaze = (axes * Vec3A::from(target.extend(0.0)) - eye).normalize();
                    self.look(eye, gaze, sun, scatter(number), camera.shadow)
                })
                .collect();
            Sight::blend(&rays)
        };
        let pixels: Vec<Sight> = places(Area {
            x: 0,
            y: 0,
            ..frame
        })
        .map(pixel)
        .collect();
        pixels::paint(sheet, frame, &pixels, camera.edge);
    }

    fn look(&self, eye: Vec3A, gaze: Vec3A, sun: Vec3A, scatter: Vec3A, ground: bool) -> Sight {
        let ray = Ray::new(eye, gaze);
        let has_floor = ground && gaze.y < 0.0;
        let floor = if has_floor { -eye.y / gaze.y } else { f32::MAX };
        let Some((distance, normal, paint)) = self.trace(&ray, floor) else {
            let upward = Ray::new(ray.at(floor), Vec3A::Y + scatter * 0.5);
            let shaded = has_floor && self.trace(&upward, SHADOW_REACH).is_some();
            return Sight::Ground(f32::from(shaded));
        };

        let point = ray.at(distance) + normal * 0.002;
        let is_open = |direction, reach| self.trace(&Ray::new(point, direction), reach).is_none();
        let (mut light, mut glint) = (SKY_LIGHT * (0.8 + 0.2 * normal.y), 0.0);
        if !is_open((normal + scatter * 0.95).normalize(), CREVICE) {
            light *= 0.3;
        }
        if normal.dot(sun) > 0.0 && is_open(sun, f32::MAX) {
            light += SUN_LIGHT * normal.dot(sun);
            glint = normal.dot((sun - gaze).normalize()).max(0.0).powi(14);
        }
        let (ramp, tone) = self.weathered(paint, point);
        Sight::Model(Surface {
            ramp,
            brightness: tone * light + paint.gloss * glint + paint.glow,
            distance,
        })
    }

    /// The first surface within `reach`, for those who light the model themselves.
    pub fn hit(&self, from: Vec3, direction: Vec3, reach: f32) -> Option<Hit> {
        let ray = Ray::new(from.into(), direction.into());
        let (distance, normal, paint) = self.trace(&ray, reach)?;
        let (ramp, tone) = self.weathered(paint, ray.at(distance));
        Some(Hit {
            distance,
            normal: normal.into(),
            ramp,
            tone,
            gloss: paint.gloss,
            glow: paint.glow,
        })
    }

    /// The ramp and the tone that blotches give `paint` at `point`.
    fn weathered(&self, paint: &Paint, point: Vec3A) -> (Ramp, f32) {
        if paint.mottle == 0.0 && paint.stain.is_none() {
            return (paint.ramp.0, paint.tone);
        }
        let blotch = self.blotches.at(Vec3::from(point) * BLOTCHES_PER_UNIT, 2);
        let ramp = paint.stain.filter(|_| blotch > 0.15).unwrap_or(paint.ramp);
        (ramp.0, paint.tone * (1.0 + paint.mottle * blotch))
    }

    /// The distance, normal and paint of the first surface within `reach`.
    fn trace(&self, ray: &Ray, mut reach: f32) -> Option<(f32, Vec3A, &Paint)> {
        if !self.bounds.is_met(ray, reach) {
            return None;
        }
        let mut nearest = None;
        for (bounds, run) in self.runs.iter().zip(self.solids.chunks(RUN)) {
            if !bounds.is_met(ray, reach) {
                continue;
            }
            for (solid, paint) in run {
                if let Some((distance, normal)) = solid.entry(ray, reach) {
                    reach = distance;
                    nearest = Some((distance, normal, paint));
                }
            }
        }
        nearest
    }
}

/// One of a pixel's directions, which together cover a sphere evenly.
fn scatter(number: i32) -> Vec3A {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    let y = 1.0 - 2.0 * (number as f32 + 0.5) / (SAMPLES * SAMPLES) as f32;
    let around = Vec2::from_angle(number as f32 * GOLDEN_ANGLE) * (1.0 - y * y).sqrt();
    vec3a(around.x, y, around.y)
}
