//! Hair, brows and beards, lock by lock.

use std::f32::consts::PI;

use fastrand::Rng;
use glam::{Vec3, vec3};
use serde::Deserialize;

use super::Face;
use super::clay::Shape::{Egg, Rod};
use super::clay::{Finish, Piece};
use super::head::{MOUTH_Y, nose_tip_y};
use crate::colour::Colour;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cut {
    Bald,
    /// Only round the back and sides.
    Fringe,
    Slick,
    Bun,
    Long,
    Spiky,
    /// Bald on top, and standing on end all round.
    Wild,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Beard {
    Full,
    Goatee,
    Handlebar,
    Pencil,
    Walrus,
}

pub fn grow(face: &Face, skin: &Piece) -> Vec<Piece> {
    let mut pieces = vec![scalp(face), brows(face, skin)];
    if let Some(beard) = &face.beard {
        let mut piece = Piece::new(beard.colour, Finish::Hair);
        whiskers(&mut piece, beard.style, face, skin);
        pieces.push(piece);
    }
    pieces
}

/// A point on the skull, by its angles round from the nose and up from the ears.
fn on_skull(round: f32, up: f32) -> Vec3 {
    let direction = vec3(round.sin() * up.cos(), up.sin(), round.cos() * up.cos());
    vec3(0.0, 0.3, -0.05) + direction * vec3(0.68, 0.72, 0.8)
}

fn scalp(face: &Face) -> Piece {
    let mut hair = Piece::new(face.hair.colour, Finish::Hair);
    let (cut, mut random) = (face.hair.style, Rng::with_seed(1));
    if matches!(cut, Cut::Slick | Cut::Bun | Cut::Spiky) {
        // Combed back from the hairline.
        let body = if cut == Cut::Bun { 0.12 } else { 0.075 };
        for lock in -11..=11 {
            let round = lock as f32 * 0.14;
            let hairline = 0.72 + 0.1 * (round * 3.0).sin().abs() - 0.36 * round * round;
            let (root, thickness) = (on_skull(round, hairline), body * (0.8 + 0.4 * random.f32()));
            let centre = vec3(0.0, 0.3, -0.05);
            hair.add_strand(5, |share| {
                let way = (root - centre)
                    .lerp(vec3(root.x * 0.5, 0.6, -0.6), share)
                    .normalize();
                (
                    centre + way * vec3(0.68, 0.72, 0.8),
                    thickness * (0.35 + (share * 4.0).min(0.9)),
                )
            });
        }
    }
    for side in [-1.0, 1.0] {
        for _ in 0..26 {
            let (first, second, third) = (random.f32(), random.f32(), random.f32());
            match cut {
                Cut::Bald | Cut::Slick => {}
                Cut::Bun => {
                    let (sin, cos) = (first * PI).sin_cos();
                    let curl = vec3(side * 0.24 * sin, 1.22 + 0.14 * cos, -0.2 + 0.2 * second);
                    hair.add(Egg(curl, Vec3::splat(0.12)), 0.03);
                }
                Cut::Fringe => {
                    let root = on_skull(side * (1.15 + first), 0.3 * second - 0.1);
                    hair.add(
                        Rod(root, 0.07, root + vec3(side * 0.04, -0.16, -0.08), 0.04),
                        0.02,
                    );
                }
                Cut::Wild | Cut::Spiky => {
                    let root = match cut {
                        Cut::Wild => on_skull(side * (1.15 + first), second * 1.2 - 0.2),
                        _ => on_skull(side * first * 1.9, 0.8 + second * 0.6 - first * 0.5),
                    };
                    let outward = (root - vec3(0.0, 0.1, 0.0)).normalize() * (0.25 + 0.25 * third);
                    let curl = vec3(random.f32() - 0.5, random.f32(), 0.0) * 0.22;
                    hair.add_strand(3, |share| {
                        (
                            root + outward * share + curl * share * share,
                            0.12 - 0.105 * share,
                        )
                    });
                }
                Cut::Long => {
                    let round = side * (0.95 + first * 1.5);
                    hair.add_strand(10, |share| {
                        let over = (share * 2.5).min(1.0);
                        let fall = (share - 0.4).max(0.0) * (2.0 + second * 0.7);
                        let wave = (fall * 7.0 + third * 3.0).sin() * 0.06 + fall * 0.12;
                        let top = on_skull(
                            round * (0.1 + first * 0.5 + 0.9 * over).min(1.0),
                            (0.85 + first * 0.6) * (1.0 - over),
                        );
                        (
                            top + vec3(side * wave, -fall, 0.0),
                            0.1 - 0.05 * share * share,
                        )
                    });
                }
            }
        }
    }
    hair
}

fn brows(face: &Face, skin: &Piece) -> Piece {
    let mut piece = Piece::new(Colour(face.hair.colour.0 * 0.7), Finish::Hair);
    let brows = &face.brows;
    for (side, raise) in [-1.0, 1.0].into_iter().zip(brows.raise) {
        piece.add_strand(5, |share| {
            let arch = (share * PI * 0.85).sin() * (0.04 + 0.05 * raise);
            let y = 0.24 + 0.08 * raise + arch + brows.frown * 0.11 * (share - 0.6);
            let place = skin.front(side * (0.1 + 0.41 * share), y);
            (place, 0.04 * brows.weight * (1.1 - 0.55 * share * share))
        });
    }
    piece
}

fn whiskers(piece: &mut Piece, style: Beard, face: &Face, skin: &Piece) {
    let mut random = Rng::with_seed(2);
    let lip_y = (nose_tip_y(face) - 0.1).midpoint(MOUTH_Y + 0.05);
    let lip = skin.front(0.1, lip_y);
    for side in [-1.0, 1.0] {
        let at = |x: f32, drop: f32| vec3(side * x, lip_y - drop, lip.z + 0.02 - x * x * 0.7);
        match style {
            Beard::Pencil | Beard::Goatee => {
                piece.add_strand(4, |share| {
                    (
                        at(0.03 + 0.25 * share, 0.05 * share * share),
                        0.036 - 0.015 * share,
                    )
                });
            }
            Beard::Handlebar => {
                piece.add_strand(8, |share| {
                    let drop = 0.09 * (share * 4.2).sin() - 0.06 * share.powi(4);
                    (
                        at(0.04 + 0.54 * share, drop),
                        0.025 + 0.075 * (0.7 + share * 2.4).sin(),
                    )
                });
            }
            Beard::Walrus | Beard::Full => {
                let droop = if style == Beard::Walrus { 0.14 } else { 0.04 };
                for lock in 0..6 {
                    let x = 0.02 + 0.04 * lock as f32;
                    let end = at(x * 1.6, droop + x * 0.5);
                    piece.add(Rod(at(x, x * 0.15 - 0.02), 0.055, end, 0.03), 0.01);
                }
            }
        }
        let (locks, spread) = match style {
            Beard::Full => (70, 1.0),
            Beard::Goatee => (8, 0.12),
            _ => continue,
        };
        for _ in 0..locks {
            let round = random.f32() * spread * 1.5;
            let reach = 0.84 + 0.16 * random.f32();
            let (x, y) = (0.6 * round.sin() * reach, -0.1 - 0.83 * round.cos() * reach);
            let root = skin.front(side * x, y);
            let hang = vec3(
                side * (0.1 * random.f32() - 0.06),
                -0.16 - 0.2 * random.f32(),
                0.06,
            );
            piece.add(Rod(root, 0.07, root + hang, 0.025), 0.02);
        }
    }
}
