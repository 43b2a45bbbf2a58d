//! What lies flat on the road, in every place.

use fronts::games::racer::art::place::{self, ARROWS, Material, TILE_HEIGHT, TILE_WIDTH};
use fronts::gfx::colours::{self, EARTH, FIRE, STEEL};
use glam::{Vec2, vec2};
use serde::Deserialize;

use super::materials::speck;
use super::place::{Draft, Ink};

const TILE: Vec2 = vec2(TILE_WIDTH as f32, TILE_HEIGHT as f32);
const CLEAR: u8 = colours::BLACK;

/// What a hazard runs along.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Path {
    Railway,
    Tramway,
    Hatching,
    Dust,
}

pub fn paint(draft: &mut Draft, path: Path) {
    // The point is in units from the middle of the frame, and the pixel is for grain.
    let mut frame = |number: usize, pixel: &dyn Fn(Vec2, f32) -> u8| {
        let area = place::frame(number);
        draft.paint(area, |x, y| {
            let point = vec2((x - area.width / 2) as f32, (y - area.height / 2) as f32) + 0.5;
            Ink::Entry(pixel(point * TILE.x / TILE, speck(x, y, 13)))
        });
    };
    // Turns a point so that Y is the way of travel.
    let facing = |point: Vec2, eighths: usize| {
        let forward = Vec2::from_angle((eighths as f32 * 45.0 - 90.0).to_radians());
        vec2(point.dot(forward.perp()), point.dot(forward))
    };
    for eighths in 0..5 {
        frame(place::TURBO + eighths, &|point, _| {
            turbo(facing(point, eighths))
        });
    }
    for quarters in 0..3 {
        frame(place::RAMP + quarters, &|point, _| {
            ramp(facing(point, 2 * quarters))
        });
    }
    frame(place::FINISH, &|point, _| {
        let square = ((point + 8.0) / 4.0).floor();
        STEEL.shade(if (square.x + square.y) % 2.0 == 0.0 {
            14
        } else {
            1
        })
    });
    frame(place::OIL, &|point, _| oil(point));
    frame(place::PUDDLE, &|point, grain| puddle(point, grain));
    frame(place::PATH, &|point, grain| path.pixel(point, grain));
    frame(place::PATH + 1, &|point, grain| {
        path.pixel(vec2(point.y, point.x), grain)
    });
}

fn turbo(point: Vec2) -> u8 {
    let chevron = point.y + 0.8 * point.x.abs();
    match chevron {
        -5.0..7.0 if point.x.abs() < 6.5 => ARROWS.shade(3 - ((chevron + 5.0) / 3.0) as u8),
        -6.2..8.2 if point.x.abs() < 7.5 => STEEL.shade(1),
        _ => CLEAR,
    }
}

/// Boards that are lighter as they rise, and a striped lip.
fn ramp(point: Vec2) -> u8 {
    match point.y {
        6.6.. => STEEL.shade(1),
        3.4.. if (point.x + point.y + 16.0) % 8.0 < 4.0 => FIRE.shade(11),
        3.4.. => STEEL.shade(2),
        rise => EARTH.shade(((rise + 8.0) / 3.0) as u8 + 2 - u8::from((rise + 8.0) % 3.0 < 1.0)),
    }
}

/// 1 on the edge of a spill.
fn spill(point: Vec2) -> f32 {
    let angle = point.to_angle();
    point.length() / (9.6 + (3.0 * angle + 1.0).sin() + 0.7 * (5.0 * angle).sin())
}

pub fn oil(point: Vec2) -> u8 {
    let sheen = spill(point * 1.6 + vec2(2.0, 2.0));
    match spill(point) {
        1.0.. => CLEAR,
        0.88.. => STEEL.shade(2),
        _ if (0.7..0.85).contains(&sheen) && point.y < 0.0 => colours::player(5).shade(1),
        _ if (0.85..1.0).contains(&sheen) && point.x < 0.0 => colours::player(6).shade(1),
        _ => STEEL.shade(1),
    }
}

fn puddle(point: Vec2, grain: f32) -> u8 {
    match spill(vec2(point.y, point.x)) {
        1.0.. => CLEAR,
        0.88.. if grain > 0.0 => CLEAR,
        0.88.. => Material::Road.ramp().shade(1),
        _ if (point.x + point.y).rem_euclid(11.0) < 1.2 => Material::Water.ramp().shade(5),
        _ => Material::Water.ramp().shade(2 + u8::from(grain > 0.1)),
    }
}

impl Path {
    /// It runs along X.
    fn pixel(self, point: Vec2, grain: f32) -> u8 {
        let (along, aside) = (point.x + 8.0, point.y.abs());
        if !(0.0..16.0).contains(&along) {
            return CLEAR;
        }
        match (self, aside) {
            (Self::Railway | Self::Tramway, 3.6..4.8) => STEEL.shade(12),
            (Self::Railway | Self::Tramway, 4.8..5.9) => STEEL.shade(2),
            (Self::Railway, ..8.0) if along % 5.34 < 2.4 => EARTH.shade(1),
            (Self::Railway, ..10.0) if aside < 9.0 + 2.0 * grain => {
                STEEL.shade((6.5 + 4.0 * grain) as u8)
            }
            (Self::Hatching, 7.5..10.5) if (along + aside) % 8.0 < 4.0 => FIRE.shade(10),
            (Self::Hatching, 7.5..10.5) => STEEL.shade(2),
            (Self::Dust, ..9.0) if grain > 0.1 + aside * 0.04 => Material::Ground.ramp().shade(5),
            _ => CLEAR,
        }
    }
}
