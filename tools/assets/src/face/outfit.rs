//! Hats, glasses and clothes. Each is made of a main piece and its trim.

use std::f32::consts::{PI, TAU};

use glam::{Vec3, vec3};
use serde::Deserialize;

use super::clay::Shape::{Drum, Egg, Rod};
use super::clay::{Finish, Piece};
use super::head::{EYE_X, EYE_Y};
use super::{Face, Styled};
use crate::colour::Colour;

const BRASS: Colour = Colour(vec3(0.95, 0.74, 0.25));

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hat {
    Beret,
    FlyingCap,
    Helmet,
    Miner,
    Peaked,
    Top,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Glasses {
    Round,
    Monocle,
    Dark,
    Patch,
    /// Pushed up on the forehead.
    Goggles,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Clothes {
    Uniform,
    Suit,
    Pearls,
    Scarf,
    Braces,
}

pub fn dress(face: &Face) -> Vec<Piece> {
    let mut pieces = Vec::from(clothes(&face.clothes, 0.38 * face.head.jaw));
    pieces.extend(face.hat.iter().flat_map(hat));
    pieces.extend(face.glasses.iter().flat_map(glasses));
    pieces
}

fn materials<Style>(styled: &Styled<Style>, main: Finish, trim: Finish) -> [Piece; 2] {
    [
        Piece::new(styled.colour, main),
        Piece::new(styled.trim.unwrap_or(BRASS), trim),
    ]
}

/// A loop round the head or the neck, whose front is `dip` lower than its sides.
fn add_band(piece: &mut Piece, centre: Vec3, radius: f32, dip: f32, thickness: f32) {
    piece.add_strand(20, |share| {
        let (sin, cos) = (share * TAU).sin_cos();
        (
            centre + vec3(sin * radius, -cos * dip, cos * radius * 1.15),
            thickness,
        )
    });
}

/// A loop that faces forward.
fn add_rim(piece: &mut Piece, centre: Vec3, radius: f32, thickness: f32) {
    piece.add_strand(14, |share| {
        let (sin, cos) = (share * TAU).sin_cos();
        (centre + vec3(sin, cos * 0.92, 0.0) * radius, thickness)
    });
}

fn hat(hat: &Styled<Hat>) -> [Piece; 2] {
    let finish = match hat.style {
        Hat::Helmet | Hat::Miner => Finish::Polished,
        _ => Finish::Cloth,
    };
    let [mut main, mut trim] = materials(hat, finish, Finish::Polished);
    let above = |y: f32| vec3(0.0, y, -0.05);
    match hat.style {
        Hat::Beret => {
            main.add(Egg(vec3(0.16, 0.92, 0.0), vec3(0.85, 0.27, 0.85)), 0.01)
                .add(Egg(vec3(0.68, 0.68, 0.05), vec3(0.3, 0.24, 0.55)), 0.2);
            add_band(&mut main, above(0.68), 0.68, 0.0, 0.07);
            trim.add(Egg(vec3(-0.3, 0.85, 0.73), vec3(0.1, 0.12, 0.06)), 0.01);
        }
        Hat::FlyingCap => {
            main.add(Egg(above(0.34), vec3(0.76, 0.78, 0.86)), 0.01)
                .add_pair(Egg(vec3(0.66, -0.2, 0.0), vec3(0.17, 0.5, 0.3)), 0.1)
                .carve(Egg(vec3(0.0, -0.1, 0.65), vec3(0.62, 0.66, 0.75)), 0.04);
            trim.add_pair(Egg(vec3(0.8, -0.08, 0.1), vec3(0.06, 0.11, 0.11)), 0.01);
        }
        Hat::Helmet | Hat::Miner => {
            main.add(Egg(above(0.52), vec3(0.8, 0.72, 0.92)), 0.01)
                .carve(Drum(above(-0.5), 0.97, 1.2, 1.2), 0.01)
                .add(Egg(above(0.49), vec3(0.98, 0.06, 1.12)), 0.12);
            if let Hat::Miner = hat.style {
                let lamp = vec3(0.0, 0.88, 0.92);
                add_rim(&mut main, lamp, 0.19, 0.05);
                trim.add(Egg(lamp, vec3(0.18, 0.17, 0.09)), 0.01);
            } else {
                add_band(&mut trim, above(0.68), 0.78, 0.0, 0.045);
            }
        }
        Hat::Peaked => {
            main.add(Drum(above(0.5), 0.4, 0.7, 0.72), 0.01)
                .add(Egg(vec3(0.0, 1.04, 0.05), vec3(0.98, 0.22, 1.0)), 0.15)
                .add(Egg(vec3(0.0, 1.12, 0.55), vec3(0.5, 0.26, 0.35)), 0.15)
                .add(Egg(vec3(0.0, 0.49, 0.58), vec3(0.62, 0.06, 0.5)), 0.02);
            add_band(&mut trim, above(0.64), 0.71, 0.02, 0.05);
            trim.add(Egg(vec3(0.0, 0.97, 1.0), vec3(0.11, 0.14, 0.07)), 0.01)
                .add_pair(
                    Rod(vec3(0.0, 0.93, 1.02), 0.05, vec3(0.28, 1.03, 1.0), 0.025),
                    0.02,
                );
        }
        Hat::Top => {
            main.add(Drum(above(0.62), 1.1, 0.63, 0.74), 0.01)
                .add(Egg(above(0.62), vec3(1.0, 0.06, 1.08)), 0.03);
            trim.add(Drum(above(0.68), 0.22, 0.66, 0.68), 0.01);
        }
    }
    [main, trim]
}

fn glasses(glasses: &Styled<Glasses>) -> [Piece; 2] {
    let [mut frame, mut lenses] = materials(glasses, Finish::Polished, Finish::Polished);
    let eye = vec3(EYE_X, EYE_Y, 0.78);
    let bridge = Rod(vec3(0.0, 0.13, 0.8), 0.02, vec3(0.09, 0.1, 0.78), 0.02);
    let arm = Rod(vec3(0.52, 0.1, 0.76), 0.02, vec3(0.7, 0.12, 0.05), 0.02);
    match glasses.style {
        Glasses::Round => {
            add_rim(&mut frame, eye, 0.22, 0.022);
            add_rim(&mut frame, eye.with_x(-EYE_X), 0.22, 0.022);
            frame.add_pair(bridge, 0.01).add_pair(arm, 0.01);
        }
        Glasses::Monocle => {
            add_rim(&mut frame, eye.with_z(0.72), 0.2, 0.028);
            frame.add_strand(6, |share| {
                (
                    vec3(0.48 + 0.14 * (share * PI).sin(), -1.3 * share, 0.7),
                    0.014,
                )
            });
        }
        Glasses::Dark => {
            lenses.add_pair(Egg(eye - Vec3::Y * 0.02, vec3(0.24, 0.17, 0.06)), 0.01);
            let bar = Rod(vec3(0.0, 0.17, 0.83), 0.022, vec3(0.52, 0.17, 0.79), 0.022);
            frame.add_pair(bar, 0.01).add_pair(arm, 0.01);
        }
        Glasses::Patch => {
            frame
                .add(Egg(eye.with_z(0.64), vec3(0.2, 0.17, 0.09)), 0.01)
                .add(
                    Rod(eye.with_z(0.7), 0.026, vec3(-0.1, 0.4, 0.76), 0.026),
                    0.01,
                )
                .add(
                    Rod(vec3(-0.1, 0.4, 0.76), 0.026, vec3(-0.45, 0.62, 0.48), 0.026),
                    0.01,
                )
                .add(
                    Rod(eye.with_z(0.68), 0.026, vec3(0.68, -0.04, 0.3), 0.026),
                    0.01,
                );
        }
        Glasses::Goggles => {
            for side in [-1.0, 1.0] {
                let centre = vec3(side * 0.27, 0.7, 0.76);
                add_rim(&mut frame, centre, 0.2, 0.055);
                lenses.add(Egg(centre, vec3(0.2, 0.19, 0.08)), 0.01);
            }
            add_band(&mut frame, vec3(0.0, 0.6, -0.08), 0.69, -0.08, 0.055);
        }
    }
    [frame, lenses]
}

fn clothes(clothes: &Styled<Clothes>, neck: f32) -> [Piece; 2] {
    let finish = match clothes.style {
        Clothes::Uniform | Clothes::Pearls => Finish::Polished,
        _ => Finish::Cloth,
    };
    let [mut main, mut trim] = materials(clothes, Finish::Cloth, finish);
    let shoulder = Rod(vec3(0.2, -1.42, -0.25), 0.4, vec3(1.15, -1.68, -0.25), 0.42);
    main.add(Egg(vec3(0.0, -1.85, -0.12), vec3(1.0, 0.72, 0.62)), 0.01)
        .add_pair(shoulder, 0.15);
    let collar = vec3(0.0, -1.05, -0.18);
    match clothes.style {
        Clothes::Uniform => {
            main.add(
                Drum(collar - Vec3::Y * 0.3, 0.36, neck + 0.12, neck + 0.07),
                0.02,
            );
            let tab = Rod(
                vec3(0.14, -1.16, neck),
                0.05,
                vec3(0.33, -1.11, neck - 0.1),
                0.05,
            );
            let epaulette = Rod(vec3(0.62, -1.15, -0.1), 0.06, vec3(1.1, -1.28, -0.05), 0.1);
            trim.add_pair(tab, 0.01)
                .add_pair(epaulette, 0.01)
                .add(Egg(vec3(0.0, -1.48, 0.45), Vec3::splat(0.07)), 0.01);
        }
        Clothes::Suit => {
            let lapel = Rod(
                vec3(neck + 0.12, -1.05, 0.0),
                0.1,
                vec3(0.22, -1.7, 0.48),
                0.12,
            );
            let wing = Rod(
                vec3(neck - 0.02, -0.98, 0.05),
                0.09,
                vec3(0.16, -1.27, 0.38),
                0.06,
            );
            main.add_pair(lapel, 0.01).add(
                Rod(vec3(0.0, -1.24, 0.4), 0.07, vec3(0.0, -1.7, 0.55), 0.07),
                0.01,
            );
            trim.add(Egg(vec3(0.0, -1.45, 0.2), vec3(0.36, 0.42, 0.28)), 0.01)
                .add_pair(wing, 0.01);
        }
        Clothes::Pearls => {
            for pearl in -7..=7 {
                let (sin, cos) = (pearl as f32 * 0.26).sin_cos();
                let place = collar + vec3(sin * (neck + 0.16), -0.27 * cos, cos * 0.6);
                trim.add(Egg(place, Vec3::splat(0.07)), 0.005);
            }
            trim.add_pair(Egg(vec3(0.7, -0.32, 0.06), Vec3::splat(0.075)), 0.01);
        }
        Clothes::Scarf => {
            add_band(&mut trim, collar + Vec3::Y * 0.08, neck + 0.06, 0.12, 0.1);
            add_band(&mut trim, collar - Vec3::Y * 0.05, neck + 0.13, 0.17, 0.11);
            trim.add(
                Rod(vec3(0.25, -1.25, 0.45), 0.12, vec3(0.5, -1.8, 0.5), 0.17),
                0.01,
            );
        }
        Clothes::Braces => {
            add_band(&mut main, collar, neck + 0.08, 0.18, 0.08);
            trim.add_pair(
                Rod(vec3(0.68, -1.17, -0.05), 0.09, vec3(0.55, -1.7, 0.42), 0.09),
                0.01,
            );
        }
    }
    [main, trim]
}
