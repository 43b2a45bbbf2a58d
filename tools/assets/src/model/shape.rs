//! The shapes of parts. Each is a stack of rings of corners. Most are centred on the origin.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec2, Vec3, vec3};
use serde::Deserialize;

const ROUND_SIDES: u8 = 16;
const BALL_RINGS: u8 = 9;

pub type Ring = Vec<Vec3>;

#[derive(Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a shape: box (with top, lean, corner, bevel), cylinder (with top), \
                 wedge (with width, fan), ball or limb (with radii)"
)]
pub enum Shape {
    Box {
        #[serde(rename = "box")]
        size: Vec3,
        /// The width and length of the top, if it tapers.
        top: Option<Vec2>,
        /// How far forward the top lies.
        #[serde(default)]
        lean: f32,
        /// How much is cut off the upright edges.
        #[serde(default)]
        corner: f32,
        /// How much is cut off the top edges.
        #[serde(default)]
        bevel: f32,
    },
    /// It stands upright. With a `top` radius it is a cone.
    Cylinder {
        #[serde(rename = "cylinder")]
        radius_and_height: Vec2,
        top: Option<f32>,
    },
    /// A convex side view, as points of Z and Y.
    Wedge {
        #[serde(rename = "wedge")]
        outline: Vec<Vec2>,
        width: f32,
        /// Whether it narrows to nothing at Z = 0, like a slice of cake.
        #[serde(default)]
        fan: bool,
    },
    Ball {
        #[serde(rename = "ball")]
        radii: Vec3,
    },
    /// A rod between two points, with a rounded end of its own radius at each.
    Limb {
        #[serde(rename = "limb")]
        ends: [Vec3; 2],
        radii: [f32; 2],
    },
}

impl Shape {
    pub fn rings(&self) -> Vec<Ring> {
        match *self {
            Self::Box {
                size,
                top,
                lean,
                corner,
                bevel,
            } => {
                let base = Vec2::new(size.x, size.z);
                let (top, y) = (top.unwrap_or(base), size.y / 2.0);
                vec![
                    oblong(base, corner, vec3(0.0, -y, 0.0)),
                    oblong(top, corner, vec3(0.0, y - bevel, lean)),
                    oblong(top - 2.4 * bevel, corner, vec3(0.0, y, lean)),
                ]
            }
            Self::Cylinder {
                radius_and_height:
                    Vec2 {
                        x: radius,
                        y: height,
                    },
                top,
            } => vec![
                circle(radius, -height / 2.0),
                circle(top.unwrap_or(radius), height / 2.0),
            ],
            Self::Wedge {
                ref outline,
                width,
                fan,
            } => {
                let front = outline.iter().map(|p| p.x).fold(f32::EPSILON, f32::max);
                let spread = |z: f32| if fan { z / front } else { 1.0 };
                let side = |x: f32| outline.iter().map(move |p| vec3(x * spread(p.x), p.y, p.x));
                vec![side(-width / 2.0).collect(), side(width / 2.0).collect()]
            }
            Self::Ball { radii } => (0..BALL_RINGS)
                .map(|ring| (f32::from(ring) + 0.5) / f32::from(BALL_RINGS) * PI)
                .map(|angle| circle(angle.sin(), -angle.cos()))
                .map(|ring| ring.into_iter().map(|corner| corner * radii).collect())
                .collect(),
            Self::Limb { ends, radii } => limb(ends, radii),
        }
    }
}

fn limb(ends: [Vec3; 2], radii: [f32; 2]) -> Vec<Ring> {
    let (along, length) = (ends[1] - ends[0]).normalize_and_length();
    let turn = Quat::from_rotation_arc(Vec3::Y, along);
    // The rod meets each ball where it is a tangent to both, which keeps the whole convex.
    let tangent = ((radii[0] - radii[1]) / length).clamp(-0.9, 0.9).asin();
    let rings = [(0, 0.8), (0, 0.4), (0, 0.0), (1, 0.0), (1, 0.4), (1, 0.8)];
    let ring = |(end, share): (usize, f32)| {
        let pole = [-PI / 2.0, PI / 2.0][end];
        let (rise, spread) = (tangent + (pole - tangent) * share).sin_cos();
        let corners = circle(radii[end] * spread, radii[end] * rise).into_iter();
        corners.map(|corner| ends[end] + turn * corner).collect()
    };
    rings.map(ring).into()
}

fn circle(radius: f32, y: f32) -> Ring {
    (0..ROUND_SIDES)
        .map(|side| (f32::from(side) + 0.5) / f32::from(ROUND_SIDES) * TAU)
        .map(|angle| vec3(radius * angle.cos(), y, radius * angle.sin()))
        .collect()
}

fn oblong(size: Vec2, corner: f32, centre: Vec3) -> Ring {
    let outer = size / 2.0;
    let inner = outer - corner;
    [
        (outer.x, inner.y),
        (inner.x, outer.y),
        (-inner.x, outer.y),
        (-outer.x, inner.y),
        (-outer.x, -inner.y),
        (-inner.x, -outer.y),
        (inner.x, -outer.y),
        (outer.x, -inner.y),
    ]
    .map(|(x, z)| centre + vec3(x, 0.0, z))
    .into()
}
