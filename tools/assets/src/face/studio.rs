//! Lights a sculpted bust, and takes its picture in true colour.

use glam::{EulerRot, Quat, Vec2, Vec3, vec2, vec3};

use super::clay::{Finish, Piece};
use super::{Face, features};
use crate::colour::{Colour, ease};

/// The picture's top left corner in the head's units, and its size in samples.
const CORNER: Vec2 = vec2(-1.15, 1.52);
const COLUMNS: i32 = 184;
const ROWS: i32 = 250;
const SAMPLES_PER_UNIT: f32 = 80.0;
const CAMERA_Z: f32 = 4.0;

const KEY_LIGHT: Vec3 = vec3(-0.55, 0.5, 0.67);
const KEY_COLOUR: Vec3 = vec3(1.0, 0.95, 0.84);
/// From behind, in the backdrop's colour, to lift the head off it.
const RIM_LIGHT: Vec3 = vec3(0.92, 0.25, -0.3);

struct Surface<'a> {
    piece: &'a Piece,
    /// In the head's own axes.
    point: Vec3,
    /// These two are in the camera's.
    normal: Vec3,
    height: f32,
}

pub struct Photograph(Vec<Vec3>);

fn place_of(column: i32, row: i32) -> Vec2 {
    CORNER + vec2(column as f32 + 0.5, -row as f32 - 0.5) / SAMPLES_PER_UNIT
}

fn index_at(place: Vec2) -> usize {
    let sample = (place - CORNER) * SAMPLES_PER_UNIT;
    let (column, row) = (sample.x as i32, -sample.y as i32);
    (row.clamp(0, ROWS - 1) * COLUMNS + column.clamp(0, COLUMNS - 1)) as usize
}

impl Photograph {
    pub(super) fn take(face: &Face, pieces: &[Piece]) -> Self {
        let [turn, bow, tilt] = face.pose.map(f32::to_radians);
        let pose = Quat::from_euler(EulerRot::ZXY, tilt, bow, turn);
        let direction = pose.inverse() * Vec3::NEG_Z;
        let places =
            || (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| place_of(column, row)));
        let surface_at = |place: Vec2| {
            let origin = pose.inverse() * place.extend(CAMERA_Z);
            let hits = pieces.iter().filter_map(|piece| {
                let (travelled, normal) = piece.trace(origin, direction)?;
                Some(Surface {
                    piece,
                    point: origin + direction * travelled,
                    normal: pose * normal,
                    height: CAMERA_Z - travelled,
                })
            });
            hits.max_by(|a, b| a.height.total_cmp(&b.height))
        };
        let surfaces: Vec<_> = places().map(surface_at).collect();
        let height_at = |place| {
            surfaces[index_at(place)]
                .as_ref()
                .map_or(-2.0, |it| it.height)
        };
        let colours = places()
            .zip(&surfaces)
            .map(|(place, surface)| match surface {
                Some(surface) => shade(face, surface, place, &height_at),
                None => {
                    face.backdrop.0
                        * (0.25 + 0.8 * ease(2.2, 0.3, place.distance(vec2(-0.5, -0.2))))
                }
            });
        Self(colours.collect())
    }

    /// A pixel of the head and shoulders, in a picture of `size`.
    pub fn bust(&self, size: Vec2, pixel: Vec2) -> Colour {
        let extent = vec2(COLUMNS as f32, ROWS as f32) / SAMPLES_PER_UNIT;
        self.pixel(CORNER, extent / size, pixel, 0.35)
    }

    /// The same for the face alone.
    pub fn close_up(&self, size: Vec2, pixel: Vec2) -> Colour {
        self.pixel(vec2(-0.95, 0.92), 1.9 / size, pixel, 0.8)
    }

    /// Averaging blurs the features, so each pixel is pushed away from the mean of its surroundings.
    fn pixel(&self, corner: Vec2, step: Vec2, pixel: Vec2, sharpening: f32) -> Colour {
        let centre = corner + (pixel + 0.5) * step * vec2(1.0, -1.0);
        let mean = |spread: f32| {
            let taps = (0..64).map(|tap| (vec2((tap % 8) as f32, (tap / 8) as f32) - 3.5) / 8.0);
            taps.map(|tap| self.0[index_at(centre + tap * step * spread)])
                .sum::<Vec3>()
                / 64.0
        };
        let own = mean(1.0);
        Colour((own + (own - mean(2.5)) * sharpening).clamp(Vec3::ZERO, Vec3::ONE))
    }
}

/// Shadows are found from the heights that the camera saw, which is far quicker than more rays.
fn shade(face: &Face, surface: &Surface, place: Vec2, height_at: &impl Fn(Vec2) -> f32) -> Vec3 {
    let (normal, finish) = (surface.normal, surface.piece.finish);
    let mut lit = 1.0_f32;
    for step in 1..20 {
        let toward = KEY_LIGHT * (step as f32 * 0.035);
        let above = height_at(place + toward.truncate()) - surface.height - toward.z;
        lit = lit.min(ease(0.06 + toward.z * 0.4, 0.0, above));
    }
    let mut open = 1.0;
    for tap in 0..16 {
        let offset = Vec2::from_angle(tap as f32 * 2.4) * (0.03 + tap as f32 * 0.008);
        let slope = -normal.truncate().dot(offset) / normal.z.max(0.3);
        open -= ease(
            0.0,
            0.15,
            height_at(place + offset) - surface.height - slope,
        ) / 13.0;
    }
    let open = open.max(0.1);

    let (colour, glow) = match finish {
        Finish::Skin => features::paint(face, surface.point),
        _ => (surface.piece.colour.0, 0.0),
    };
    let (gloss, tightness, ambient) = match finish {
        // Light that has been through skin comes out red.
        Finish::Skin => (0.16, 22, vec3(0.46, 0.33, 0.33)),
        Finish::Hair => (0.2, 14, vec3(0.38, 0.36, 0.4)),
        Finish::Cloth => (0.06, 6, vec3(0.34, 0.34, 0.42)),
        Finish::Polished => (0.7, 36, vec3(0.42, 0.42, 0.46)),
    };
    let key = ((normal.dot(KEY_LIGHT) + 0.15) / 1.15).max(0.0) * (0.2 + 0.8 * lit);
    let light = KEY_COLOUR * key * 0.78 * (0.6 + 0.4 * open) + ambient * open;
    let highlight = normal
        .dot((KEY_LIGHT + Vec3::Z).normalize())
        .max(0.0)
        .powi(tightness);
    let rim = ease(0.2, 0.9, normal.dot(RIM_LIGHT)) * open * 0.42;
    colour * light.lerp(Vec3::ONE, glow)
        + KEY_COLOUR * highlight * gloss * lit
        + (face.backdrop.0 + 0.3) * rim
}
