//! Models that stand on a scene's ground.

use anyhow::Result;
use glam::{Affine3A, Quat, Vec2, Vec3};
use serde::Deserialize;

use super::ground::Ground;
use crate::model::{Assembly, Hit, Model};
use crate::palette::NamedRamp;
use crate::sources::Sources;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    /// A source file's name.
    model: String,
    pose: Option<String>,
    /// X and Z.
    at: Vec2,
    /// At 0 it faces away, and at 90 to the right.
    heading: f32,
    /// Its Y, and how far its nose is raised, if it floats clear of the ground.
    afloat: Option<[f32; 2]>,
    /// How many times its own size it is.
    scale: Option<f32>,
    /// The ramp that takes the place of `owner`.
    owner: Option<NamedRamp>,
}

pub struct PlacedProp {
    assembly: Assembly,
    to_model: Affine3A,
    rotation: Quat,
    scale: f32,
    owner: Option<NamedRamp>,
}

impl Prop {
    /// Sets it down so that it leans with the ground.
    pub fn place(&self, ground: &Ground, sources: &Sources) -> Result<PlacedProp> {
        let assembly = sources.toml(&self.model, |model: Model| match &self.pose {
            Some(pose) => model.posed(pose),
            None => model.assembly(),
        })?;
        let lean = Quat::from_rotation_arc(Vec3::Y, ground.normal(self.at, 3.0));
        let heading = Quat::from_rotation_y(self.heading.to_radians());
        let (height, rotation) = match self.afloat {
            Some([y, pitch]) => (y, heading * Quat::from_rotation_x(-pitch.to_radians())),
            None => (ground.height(self.at), lean * heading),
        };
        let foot = Vec3::new(self.at.x, height, self.at.y);
        Ok(PlacedProp {
            assembly,
            to_model: Affine3A::from_rotation_translation(rotation, foot).inverse(),
            rotation,
            scale: self.scale.unwrap_or(1.0),
            owner: self.owner,
        })
    }
}

impl PlacedProp {
    pub fn hit(&self, from: Vec3, direction: Vec3, reach: f32) -> Option<Hit> {
        let from = self.to_model.transform_point3(from) / self.scale;
        let direction = self.to_model.transform_vector3(direction);
        let mut hit = self.assembly.hit(from, direction, reach / self.scale)?;
        hit.distance *= self.scale;
        hit.repaint(self.owner);
        hit.normal = self.rotation * hit.normal;
        Some(hit)
    }
}
