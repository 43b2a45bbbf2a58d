//! Portraits, sculpted and lit from a short description of each character.
//!
//! The head is about two units from chin to crown, with the origin between the ears. X is to the
//! viewer's right, Y is up, and the face looks along Z.

mod clay;
mod features;
mod hair;
mod head;
mod outfit;
mod studio;

use serde::Deserialize;

use crate::colour::Colour;
pub use studio::Photograph;

/// In every size, 1 is usual, and 0.7 and 1.4 are about the limits of a likely face.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Face {
    skin: Colour,
    backdrop: Colour,
    /// In degrees: turned to the viewer's right, bowed, and tilted.
    pose: [f32; 3],
    head: Head,
    eyes: Eyes,
    brows: Brows,
    nose: Nose,
    mouth: Mouth,
    hair: Styled<hair::Cut>,
    beard: Option<Styled<hair::Beard>>,
    hat: Option<Styled<outfit::Hat>>,
    glasses: Option<Styled<outfit::Glasses>>,
    clothes: Styled<outfit::Clothes>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Head {
    jaw: f32,
    chin: f32,
    cheeks: f32,
    /// From 0 to 1, as are the rest: how deep the wrinkles are.
    #[serde(default)]
    age: f32,
    #[serde(default)]
    stubble: f32,
    #[serde(default)]
    blush: f32,
    #[serde(default)]
    scar: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Eyes {
    colour: Colour,
    /// 0.5 is a squint, and 1.5 a stare.
    open: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Brows {
    weight: f32,
    /// 1 is a scowl, and -1 is worry.
    frown: f32,
    /// How far each is raised, from 0 to 1.
    #[serde(default)]
    raise: [f32; 2],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Nose {
    length: f32,
    width: f32,
    #[serde(default)]
    hook: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mouth {
    width: f32,
    /// From -1 to 1.
    smile: f32,
    /// Raises one corner.
    #[serde(default)]
    smirk: f32,
    /// From 0 to 1: how much of the teeth shows.
    #[serde(default)]
    open: f32,
    lipstick: Option<Colour>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Styled<Style> {
    style: Style,
    colour: Colour,
    /// Of its band, badge, lenses or collar. The default is brass.
    trim: Option<Colour>,
}

impl Face {
    pub fn photograph(&self) -> Photograph {
        let skin = head::sculpt(self);
        let mut pieces = hair::grow(self, &skin);
        pieces.extend(outfit::dress(self));
        pieces.push(skin);
        Photograph::take(self, &pieces)
    }
}
