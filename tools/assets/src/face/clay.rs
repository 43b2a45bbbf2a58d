//! Soft shapes that melt into each other, as a signed distance field.

use glam::Vec3;

use crate::colour::Colour;

const MOST_STEPS: usize = 48;
/// A ray that comes this near has hit.
const TOUCH: f32 = 0.002;

#[derive(Clone, Copy)]
pub enum Shape {
    /// A centre and three radii.
    Egg(Vec3, Vec3),
    /// Two ends, each with its radius.
    Rod(Vec3, f32, Vec3, f32),
    /// Upright and oval: the middle of its foot, its height, and its half-width at foot and top.
    Drum(Vec3, f32, f32, f32),
}

impl Shape {
    fn distance(&self, point: Vec3) -> f32 {
        match *self {
            Self::Egg(centre, radii) => {
                let scaled = (point - centre) / radii;
                let length = scaled.length().max(1e-4);
                length * (length - 1.0) / (scaled / radii).length().max(1e-4)
            }
            Self::Rod(start, first, end, last) => {
                let (along, from_start) = (end - start, point - start);
                let share = (from_start.dot(along) / along.length_squared()).clamp(0.0, 1.0);
                (from_start - along * share).length() - (first + (last - first) * share)
            }
            Self::Drum(foot, height, lower, upper) => {
                let place = point - foot;
                let radius = lower + (upper - lower) * (place.y / height).clamp(0.0, 1.0);
                let outward = place.x.hypot(place.z / 1.15) - radius;
                (outward * 0.8).max(-place.y).max(place.y - height)
            }
        }
    }

    /// The centre and radius of a sphere that holds it.
    fn bounds(&self) -> (Vec3, f32) {
        match *self {
            Self::Egg(centre, radii) => (centre, radii.max_element()),
            Self::Rod(start, first, end, last) => (
                start.midpoint(end),
                start.distance(end) / 2.0 + first.max(last),
            ),
            Self::Drum(foot, height, lower, upper) => {
                let radius = (lower.max(upper) * 1.15).hypot(height / 2.0);
                (foot + Vec3::Y * height / 2.0, radius)
            }
        }
    }

    fn mirrored(self) -> Self {
        let flip = |point: Vec3| point.with_x(-point.x);
        match self {
            Self::Egg(centre, radii) => Self::Egg(flip(centre), radii),
            Self::Rod(start, first, end, last) => Self::Rod(flip(start), first, flip(end), last),
            Self::Drum(foot, height, lower, upper) => Self::Drum(flip(foot), height, lower, upper),
        }
    }
}

struct Lump {
    shape: Shape,
    /// How far it melts into the lumps before it.
    blend: f32,
    is_hollow: bool,
    centre: Vec3,
    reach: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    /// Its colours are painted on by the face's features.
    Skin,
    Hair,
    Cloth,
    Polished,
}

/// Lumps of one material.
pub struct Piece {
    pub colour: Colour,
    pub finish: Finish,
    lumps: Vec<Lump>,
}

impl Piece {
    pub fn new(colour: Colour, finish: Finish) -> Self {
        Self {
            colour,
            finish,
            lumps: Vec::new(),
        }
    }

    pub fn add(&mut self, shape: Shape, blend: f32) -> &mut Self {
        self.push(shape, blend, false)
    }

    /// Adds the shape on both sides of the face.
    pub fn add_pair(&mut self, shape: Shape, blend: f32) -> &mut Self {
        self.add(shape, blend).add(shape.mirrored(), blend)
    }

    pub fn carve(&mut self, shape: Shape, blend: f32) -> &mut Self {
        self.push(shape, blend, true)
    }

    pub fn carve_pair(&mut self, shape: Shape, blend: f32) -> &mut Self {
        self.carve(shape, blend).carve(shape.mirrored(), blend)
    }

    /// A curved rod. `path` gives its place and radius at each share of its length.
    pub fn add_strand(&mut self, joints: u8, path: impl Fn(f32) -> (Vec3, f32)) -> &mut Self {
        for joint in 0..joints {
            let [(start, first), (end, last)] =
                [joint, joint + 1].map(|joint| path(f32::from(joint) / f32::from(joints)));
            self.add(Shape::Rod(start, first, end, last), 0.01);
        }
        self
    }

    fn push(&mut self, shape: Shape, blend: f32, is_hollow: bool) -> &mut Self {
        let (centre, radius) = shape.bounds();
        self.lumps.push(Lump {
            shape,
            blend,
            is_hollow,
            centre,
            reach: radius + blend * 1.5,
        });
        self
    }

    /// How far along a ray it is first met, and its normal there.
    pub fn trace(&self, origin: Vec3, direction: Vec3) -> Option<(f32, Vec3)> {
        let (mut near, mut far) = (f32::MAX, 0.0_f32);
        let mut lumps = Vec::new();
        for lump in &self.lumps {
            let along = (lump.centre - origin).dot(direction);
            let aside = lump.centre.distance_squared(origin + direction * along);
            if aside < lump.reach * lump.reach {
                (near, far) = (near.min(along - lump.reach), far.max(along + lump.reach));
                lumps.push(lump);
            }
        }
        let mut travelled = near;
        for _ in 0..MOST_STEPS {
            if travelled > far {
                break;
            }
            let point = origin + direction * travelled;
            let gap = distance(&lumps, point);
            if gap < TOUCH {
                let slope = Vec3::AXES.map(|axis| distance(&lumps, point + axis * 0.004) - gap);
                return Some((travelled, Vec3::from(slope).normalize_or_zero()));
            }
            travelled += gap;
        }
        None
    }

    /// The point of its front at `x` and `y`, or of the plane through the ears if it has none there.
    pub fn front(&self, x: f32, y: f32) -> Vec3 {
        let hit = self.trace(Vec3::new(x, y, 3.0), Vec3::NEG_Z);
        Vec3::new(x, y, hit.map_or(0.0, |(travelled, _)| 3.0 - travelled))
    }
}

fn distance(lumps: &[&Lump], point: Vec3) -> f32 {
    lumps.iter().fold(10.0, |so_far, lump| {
        let own = lump.shape.distance(point);
        if lump.is_hollow {
            -smooth_min(-so_far, own, lump.blend)
        } else {
            smooth_min(so_far, own, lump.blend)
        }
    })
}

fn smooth_min(a: f32, b: f32, blend: f32) -> f32 {
    let overlap = (blend - (a - b).abs()).max(0.0) / blend;
    a.min(b) - overlap * overlap * blend / 4.0
}
