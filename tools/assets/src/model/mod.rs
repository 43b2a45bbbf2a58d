//! Models: groups of convex parts, painted from the shared ramps.
//!
//! X is to the model's right, Y is up and Z is forward. Angles are in degrees.

mod pixels;
mod render;
mod shape;
mod solid;

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use glam::{Affine3A, EulerRot, Quat, Vec3, vec3};
use serde::Deserialize;

use crate::palette::NamedRamp;
pub use render::{Assembly, Camera, Hit};
use shape::Shape;
use solid::Solid;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Model {
    paints: BTreeMap<String, Paint>,
    groups: BTreeMap<String, Vec<Part>>,
    #[serde(default)]
    poses: BTreeMap<String, Pose>,
    #[serde(default)]
    cameras: BTreeMap<String, Camera>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Paint {
    ramp: NamedRamp,
    /// How far up the ramp a face in full light is, from 0 to 1.
    tone: f32,
    #[serde(default)]
    gloss: f32,
    /// Brightness that needs no light.
    #[serde(default)]
    glow: f32,
    /// The strength of random blotches.
    #[serde(default)]
    mottle: f32,
    /// The ramp of patches of rust or mud.
    stain: Option<NamedRamp>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    paint: String,
    shape: Shape,
    #[serde(default)]
    at: Vec3,
    #[serde(default)]
    turn: Vec3,
    /// Whether the part has a twin on the other side.
    #[serde(default)]
    mirror: bool,
    /// The length of a row of these parts, each one `step` and `spin` on from the last.
    repeat: Option<u8>,
    #[serde(default)]
    step: Vec3,
    #[serde(default)]
    spin: Vec3,
}

/// Another state of the model, such as its wreck.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Pose {
    hide: Vec<String>,
    moves: BTreeMap<String, Move>,
    paints: BTreeMap<String, Paint>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Move {
    by: Vec3,
    turn: Vec3,
}

impl Model {
    pub fn camera(&self, name: &str) -> Result<Camera> {
        let camera = self.cameras.get(name).copied();
        let camera = camera.with_context(|| format!("no camera is called \"{name}\""))?;
        ensure!(camera.distance > 0.0, "camera \"{name}\" has no distance");
        ensure!(camera.sun != Vec3::ZERO, "camera \"{name}\" has no sun");
        Ok(camera)
    }

    /// The model as it is built.
    pub fn assembly(&self) -> Result<Assembly> {
        self.assemble(&Pose::default())
    }

    /// The model less whichever of these groups it has.
    pub fn without(&self, groups: &[&str]) -> Result<Assembly> {
        self.assemble(&Pose {
            hide: groups.iter().map(|&group| group.to_owned()).collect(),
            ..Pose::default()
        })
    }

    /// One group, from a file that holds several things.
    pub fn only(&self, group: &str) -> Result<Assembly> {
        ensure!(
            self.groups.contains_key(group),
            "no group is called \"{group}\""
        );
        let others = self
            .groups
            .keys()
            .map(String::as_str)
            .filter(|&other| other != group);
        self.without(&Vec::from_iter(others))
    }

    pub fn posed(&self, name: &str) -> Result<Assembly> {
        let pose =
            (self.poses.get(name)).with_context(|| format!("no pose is called \"{name}\""))?;
        for group in pose.hide.iter().chain(pose.moves.keys()) {
            let known = self.groups.contains_key(group);
            ensure!(known, "pose \"{name}\": no group is called \"{group}\"");
        }
        for paint in pose.paints.keys() {
            let known = self.paints.contains_key(paint);
            ensure!(known, "pose \"{name}\": no paint is called \"{paint}\"");
        }
        self.assemble(pose)
    }

    fn assemble(&self, pose: &Pose) -> Result<Assembly> {
        let mut solids = Vec::new();
        for (group, parts) in &self.groups {
            if pose.hide.contains(group) {
                continue;
            }
            let moved = (pose.moves.get(group))
                .map_or(Affine3A::IDENTITY, |step| placement(step.by, step.turn));
            for (number, part) in (1..).zip(parts) {
                let place = || format!("part {number} of \"{group}\"");
                let paint = (pose.paints.get(&part.paint))
                    .or(self.paints.get(&part.paint))
                    .with_context(|| format!("no paint is called \"{}\"", part.paint))
                    .with_context(place)?;
                let rings = part.shape.rings();
                for copy in part.copies() {
                    solids.push((
                        Solid::new(&rings, moved * copy).with_context(place)?,
                        *paint,
                    ));
                }
            }
        }
        Ok(Assembly::new(solids))
    }
}

impl Part {
    fn copies(&self) -> Vec<Affine3A> {
        let mut copies: Vec<Affine3A> = (0..self.repeat.unwrap_or(1))
            .map(f32::from)
            .map(|n| placement(self.step * n, self.spin * n) * placement(self.at, self.turn))
            .collect();
        if self.mirror {
            let mirror = Affine3A::from_scale(vec3(-1.0, 1.0, 1.0));
            copies.extend(copies.clone().into_iter().map(|copy| mirror * copy));
        }
        copies
    }
}

/// Turns about X, then Y, then Z, and then moves.
fn placement(at: Vec3, turn: Vec3) -> Affine3A {
    let turn = turn.map(f32::to_radians);
    let rotation = Quat::from_euler(EulerRot::ZYX, turn.z, turn.y, turn.x);
    Affine3A::from_rotation_translation(rotation, at)
}
