//! Flat shapes, each known by how far any point is from its edge.
//!
//! Sources give places in pixels. Distances are as the eye sees them, in pixel widths both ways,
//! so that a disc is round on a monitor.

use std::f32::consts::{PI, TAU};

use anyhow::{Result, ensure};
use glam::{Vec2, vec2};
use serde::Deserialize;

use crate::font::Fonts;
use crate::picture::PIXEL_ASPECT;

/// From pixels to what the eye sees.
pub const STRETCH: Vec2 = vec2(1.0, PIXEL_ASPECT);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "lowercase")]
pub enum Shape {
    /// Left, top, width and height.
    Rect([f32; 4]),
    /// The centre and the radius.
    Disc([f32; 3]),
    /// It has no width until it is grown.
    Line(Vec<Vec2>),
    /// A parabola through its two ends and its middle. It has no width either.
    Curve([Vec2; 3]),
    Polygon(Vec<Vec2>),
    /// The centre, the outer and inner radii, and the number of points. One point is at the top.
    Star([f32; 5]),
    /// The top left corner, and words in the tiny font.
    Tiny(f32, f32, String),
    /// The same in the display font.
    Display(f32, f32, String),
}

pub enum Outline {
    Line(Vec<Vec2>),
    Polygon(Vec<Vec2>),
    Disc(Vec2, f32),
    /// Whole pixels, counted from a corner.
    Ink(Vec2, Vec<(i32, i32)>),
}

impl Shape {
    pub fn outline(&self, fonts: &Fonts) -> Result<Outline> {
        let seen = |points: &[Vec2]| points.iter().map(|&point| point * STRETCH).collect();
        Ok(match *self {
            Self::Rect([x, y, width, height]) => {
                let (right, bottom) = (x + width, y + height);
                let corners = [[x, y], [right, y], [right, bottom], [x, bottom]];
                Outline::Polygon(seen(&corners.map(Vec2::from)))
            }
            Self::Disc([x, y, radius]) => Outline::Disc(vec2(x, y) * STRETCH, radius),
            Self::Line(ref points) => {
                ensure!(points.len() >= 2, "a line needs at least two points");
                Outline::Line(seen(points))
            }
            Self::Curve([start, middle, end]) => {
                const STEPS: u8 = 16;
                let pull = 2.0 * middle - (start + end) / 2.0;
                let shares = (0..=STEPS).map(|step| f32::from(step) / f32::from(STEPS));
                let point = |share| start.lerp(pull, share).lerp(pull.lerp(end, share), share);
                Outline::Line(seen(&Vec::from_iter(shares.map(point))))
            }
            Self::Polygon(ref points) => {
                ensure!(points.len() >= 3, "a polygon needs at least three points");
                Outline::Polygon(seen(points))
            }
            Self::Star([x, y, outer, inner, points]) => {
                ensure!(points >= 2.0, "a star needs at least two points");
                let corner = |number: usize| {
                    let angle = number as f32 / (2.0 * points) * TAU - PI / 2.0;
                    vec2(x, y) * STRETCH + Vec2::from_angle(angle) * [outer, inner][number % 2]
                };
                Outline::Polygon((0..2 * points as usize).map(corner).collect())
            }
            Self::Tiny(x, y, ref words) => Outline::Ink(vec2(x, y), fonts.tiny.ink(words)?),
            Self::Display(x, y, ref words) => Outline::Ink(vec2(x, y), fonts.display.ink(words)?),
        })
    }
}

impl Outline {
    /// It is negative inside the shape.
    pub fn distance(&self, point: Vec2) -> f32 {
        match self {
            Self::Disc(centre, radius) => point.distance(*centre) - radius,
            Self::Line(points) => nearest(point, points.windows(2).map(|ends| (ends[0], ends[1]))),
            Self::Polygon(corners) => {
                let next = corners.iter().cycle().skip(1);
                let sides = || corners.iter().copied().zip(next.clone().copied());
                let crosses = |&(from, to): &(Vec2, Vec2)| {
                    (from.y > point.y) != (to.y > point.y)
                        && point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x)
                };
                let is_inside = sides().filter(crosses).count() % 2 == 1;
                nearest(point, sides()) * if is_inside { -1.0 } else { 1.0 }
            }
            Self::Ink(corner, ink) => {
                let pixel = (point / STRETCH - *corner).floor();
                let is_inked = ink.contains(&(pixel.x as i32, pixel.y as i32));
                if is_inked { -0.5 } else { 0.5 }
            }
        }
    }

    /// The corners of the smallest upright box that holds the shape.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        match self {
            Self::Disc(centre, radius) => (*centre - *radius, *centre + *radius),
            Self::Line(points) | Self::Polygon(points) => bounds(points.iter().copied()),
            Self::Ink(corner, ink) => {
                let (low, high) = bounds(ink.iter().map(|&(x, y)| vec2(x as f32, y as f32)));
                ((*corner + low) * STRETCH, (*corner + high + 1.0) * STRETCH)
            }
        }
    }
}

pub fn bounds(points: impl Iterator<Item = Vec2>) -> (Vec2, Vec2) {
    points.fold((Vec2::MAX, Vec2::MIN), |(low, high), point| {
        (low.min(point), high.max(point))
    })
}

fn nearest(point: Vec2, segments: impl Iterator<Item = (Vec2, Vec2)>) -> f32 {
    let squared_distance = |(from, to): (Vec2, Vec2)| {
        let span = to - from;
        let share = (point - from).dot(span) / span.length_squared().max(f32::EPSILON);
        point.distance_squared(from + span * share.clamp(0.0, 1.0))
    };
    segments
        .map(squared_distance)
        .fold(f32::MAX, f32::min)
        .sqrt()
}
