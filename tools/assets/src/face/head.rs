//! The bare head and neck.

use glam::vec3;

use super::Face;
use super::clay::Shape::{Egg, Rod};
use super::clay::{Finish, Piece};

/// The middle of the eye on the viewer's right.
pub const EYE_X: f32 = 0.29;
pub const EYE_Y: f32 = 0.06;
pub const MOUTH_Y: f32 = -0.56;

pub fn nose_tip_y(face: &Face) -> f32 {
    -0.09 - 0.15 * face.nose.length
}

pub fn sculpt(face: &Face) -> Piece {
    let (jaw, chin, cheeks) = (face.head.jaw, face.head.chin, face.head.cheeks);
    let mut skin = Piece::new(face.skin, Finish::Skin);
    let skull = Egg(vec3(0.0, 0.3, -0.05), vec3(0.68, 0.72, 0.8));
    let mask = Egg(
        vec3(0.0, -0.25, 0.14),
        vec3(0.5 + 0.05 * cheeks, 0.62, 0.56),
    );
    let chin_tip = vec3(0.07 * jaw * jaw, -0.68 - 0.14 * chin, 0.42 + 0.07 * chin);
    let jawbone = Rod(
        vec3(0.4 * jaw, -0.36 - 0.12 * jaw, -0.02),
        0.15,
        chin_tip,
        0.14,
    );
    let neck = Rod(
        vec3(0.0, -0.4, -0.15),
        0.34 * jaw,
        vec3(0.0, -1.5, -0.2),
        0.38 * jaw,
    );
    skin.add(skull, 0.01)
        .add(mask, 0.15)
        .add_pair(jawbone, 0.14)
        .add(neck, 0.06);

    let lift = 0.04 * face.mouth.smile;
    let cheekbone = Egg(vec3(0.36, -0.19 + lift, 0.44), vec3(0.19, 0.15, 0.19));
    skin.add_pair(cheekbone, 0.12);
    if cheeks > 1.0 {
        let jowl = Egg(vec3(0.33, -0.45, 0.3), vec3(0.2, 0.22, 0.21) * cheeks);
        skin.add_pair(jowl, 0.1);
    } else {
        let hollow = Egg(
            vec3(0.42 + 0.25 * cheeks, -0.47, 0.55),
            vec3(0.17, 0.2, 0.22),
        );
        skin.carve_pair(hollow, 0.16);
    }

    let ridge = Rod(vec3(0.08, 0.24, 0.65), 0.08, vec3(0.42, 0.26, 0.5), 0.08);
    let socket = Egg(vec3(EYE_X, EYE_Y + 0.02, 0.75), vec3(0.2, 0.11, 0.17));
    let eyeball = Egg(vec3(EYE_X, EYE_Y, 0.49), vec3(0.18, 0.14, 0.14));
    skin.add_pair(ridge, 0.1)
        .carve_pair(socket, 0.1)
        .add_pair(eyeball, 0.03);

    let (nose, tip_y) = (&face.nose, nose_tip_y(face));
    let (root, tip) = (
        vec3(0.0, 0.12, 0.67),
        vec3(0.0, tip_y, 0.74 + 0.13 * nose.length),
    );
    let bridge = root.midpoint(tip) + vec3(0.0, 0.03, 0.07) * nose.hook;
    let wing = Egg(
        vec3(0.1 * nose.width, tip_y - 0.02, 0.72),
        vec3(0.07, 0.06, 0.09),
    );
    skin.add(Rod(root, 0.045, bridge, 0.058), 0.06)
        .add(Rod(bridge, 0.055, tip, 0.08 * nose.width), 0.03)
        .add_pair(wing, 0.04);

    let muzzle = Egg(vec3(0.0, MOUTH_Y + 0.04, 0.5), vec3(0.27, 0.2, 0.2));
    let lip_y = MOUTH_Y - 0.06 - 0.14 * face.mouth.open;
    let lower_lip = Egg(vec3(0.0, lip_y, 0.62), vec3(0.16, 0.05, 0.08));
    skin.add(muzzle, 0.08).add(lower_lip, 0.04);

    let ear = Egg(vec3(0.69, -0.06, -0.02), vec3(0.1, 0.2, 0.11));
    let ear_hollow = Egg(vec3(0.75, -0.06, 0.07), vec3(0.05, 0.12, 0.07));
    skin.add_pair(ear, 0.03).carve_pair(ear_hollow, 0.03);
    skin
}
