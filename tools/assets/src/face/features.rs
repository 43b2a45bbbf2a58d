//! What is painted on the skin: eyes, lips, teeth, lines and colouring. A portrait has so few pixels
//! that these have to be bolder than light and shade alone would make them.

use glam::{Vec2, Vec3, vec2, vec3};

use super::Face;
use super::head::{EYE_X, EYE_Y, MOUTH_Y, nose_tip_y};
use crate::colour::ease;

const INK: Vec3 = vec3(0.07, 0.03, 0.03);
const IVORY: Vec3 = vec3(1.0, 0.98, 0.92);
/// Skin is multiplied by these.
const CREASE: Vec3 = vec3(0.55, 0.42, 0.4);
const FLUSH: Vec3 = vec3(1.0, 0.62, 0.6);

/// The colour at a point of the skin, and how far it shows whatever the light, from 0 to 1.
pub fn paint(face: &Face, point: Vec3) -> (Vec3, f32) {
    if point.z < 0.2 {
        return (face.skin.0 * vec3(1.0, 0.92, 0.9), 0.0);
    }
    let place = point.truncate();
    let skin = complexion(face, place);
    (eye(face, place, skin).or_else(|| mouth(face, place, skin))).unwrap_or((skin, 0.0))
}

/// 1 on the line from `start` to `end`, fading to 0 at `width` from it.
fn stroke(place: Vec2, start: Vec2, end: Vec2, width: f32) -> f32 {
    let along = end - start;
    let share = ((place - start).dot(along) / along.length_squared()).clamp(0.0, 1.0);
    ease(width, 0.0, place.distance(start + along * share))
}

fn complexion(face: &Face, place: Vec2) -> Vec3 {
    let head = &face.head;
    let half = place.with_x(place.x.abs());
    let mut colour = face.skin.0;
    let mut tint = |by: Vec3, share: f32| colour *= Vec3::ONE.lerp(by, share.min(1.0));

    let (nose_y, nose_x) = (nose_tip_y(face), 0.1 * face.nose.width);
    let cheek = ease(0.26, 0.0, half.distance(vec2(0.38, -0.24)));
    let nose = ease(0.17, 0.0, half.distance(vec2(0.0, nose_y)));
    tint(FLUSH, (cheek + nose * 0.7) * (0.25 + 0.7 * head.blush));
    let jaw = ease(-0.33, -0.45, place.y - half.x * half.x * 0.5);
    tint(vec3(0.5, 0.56, 0.64), jaw * head.stubble);
    tint(
        CREASE,
        0.5 * ease(
            0.23,
            0.08,
            ((half - vec2(EYE_X - 0.03, EYE_Y + 0.04)) * vec2(1.0, 1.5)).length(),
        ),
    );
    let nostril = vec2(nose_x * 0.9, nose_y - 0.07);
    tint(
        CREASE * 0.6,
        stroke(half, nostril, nostril - vec2(0.05, 0.01), 0.045),
    );

    let corner = vec2(0.25 * face.mouth.width + 0.07, MOUTH_Y + 0.02);
    let fold = stroke(half, vec2(nose_x + 0.08, nose_y), corner, 0.045);
    tint(
        CREASE,
        fold * (0.15 + 0.6 * head.age + 0.3 * face.mouth.smile.abs()),
    );
    let wrinkles = [
        (vec2(0.17, -0.08), vec2(0.32, -0.13)),
        (vec2(0.32, -0.13), vec2(0.46, -0.07)),
        (vec2(0.49, 0.04), vec2(0.58, -0.02)),
        (vec2(0.0, 0.47), vec2(0.36, 0.5)),
        (vec2(0.0, 0.59), vec2(0.3, 0.61)),
        (corner, vec2(corner.x - 0.02, -0.78)),
    ];
    for (start, end) in wrinkles {
        tint(CREASE, stroke(half, start, end, 0.035) * head.age * 0.7);
    }
    let furrow = stroke(half, vec2(0.04, 0.18), vec2(0.06, 0.36), 0.035);
    tint(CREASE, furrow * face.brows.frown.max(0.0) * 0.7);
    if head.scar {
        tint(
            vec3(0.8, 0.35, 0.38),
            stroke(place, vec2(-0.44, -0.08), vec2(-0.3, -0.42), 0.04),
        );
    }
    colour
}

fn eye(face: &Face, place: Vec2, skin: Vec3) -> Option<(Vec3, f32)> {
    let offset = place - vec2(EYE_X.copysign(place.x), EYE_Y);
    let outward = offset.x * place.x.signum() / 0.165;
    let arch = 1.0 - outward * outward;
    if arch < -0.25 {
        return None;
    }
    let slant = outward * (0.008 + 0.02 * face.brows.frown);
    let upper = slant + 0.075 * face.eyes.open * arch;
    let lower = slant * 0.5 - 0.058 * face.eyes.open.sqrt() * arch;
    let lashes = if face.mouth.lipstick.is_some() {
        0.052
    } else {
        0.036
    };
    if offset.y > upper + lashes || offset.y < lower - 0.02 {
        return None;
    } else if offset.y > upper {
        return Some((INK, 0.0));
    } else if offset.y < lower {
        return Some((skin * CREASE, 0.0));
    }
    // However the head is turned, the eyes are on the viewer.
    let from_pupil = offset - vec2(-0.0018 * face.pose[0], 0.008);
    let colour = match from_pupil.length() {
        _ if from_pupil.distance(vec2(-0.025, 0.025)) < 0.017 => IVORY,
        ..0.038 => INK,
        ..0.064 => face.eyes.colour.0,
        ..0.075 => face.eyes.colour.0 * 0.4,
        _ => IVORY * 0.92,
    };
    Some((colour, 0.75))
}

fn mouth(face: &Face, place: Vec2, skin: Vec3) -> Option<(Vec3, f32)> {
    let mouth = &face.mouth;
    let across = place.x / (0.25 * mouth.width);
    let arch = 1.0 - across * across;
    if arch < -0.1 {
        return None;
    }
    let line =
        MOUTH_Y + 0.085 * mouth.smile * (across * across - 0.2) + 0.05 * mouth.smirk * across;
    let (below, gap) = (line - place.y, 0.17 * mouth.open * arch.max(0.0).sqrt());
    let (lips, fullness) = match mouth.lipstick {
        Some(colour) => (colour.0, 1.35 * arch),
        None => (skin * vec3(0.92, 0.66, 0.64), arch),
    };
    if below < -0.02 - 0.04 * fullness || below > gap + 0.02 + 0.06 * fullness {
        None
    } else if below < -0.02 {
        Some((lips * 0.75, 0.0))
    } else if below > gap + 0.018 {
        Some((lips, 0.2))
    } else if below > 0.008 && below < gap.min(0.09) {
        let is_between_teeth = (place.x / 0.085).rem_euclid(1.0) < 0.14;
        Some((
            IVORY * if is_between_teeth { 0.6 } else { 0.95 },
            0.6 * arch,
        ))
    } else {
        Some((vec3(0.2, 0.03, 0.04), 0.0))
    }
}
