//! Models at the size of a map's symbols.

use anyhow::Result;
use fronts::hal::Area;
use glam::{Quat, Vec3, vec3};
use serde::Deserialize;

use super::{PITCH, SAMPLES, SUN};
use crate::model::Model;
use crate::palette::{NamedRamp, Palette};
use crate::picture::{PIXEL_ASPECT, places};
use crate::sources::Sources;

/// The samples that a model may cover, from its foot.
const FRAME: Area = Area::new(-16 * SAMPLES, -24 * SAMPLES, 32 * SAMPLES, 32 * SAMPLES);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    /// A source file's name.
    file: String,
    /// Pixels to each of the model's units.
    scale: f32,
    /// At 0 it faces away, and at 90 to the right.
    #[serde(default)]
    heading: f32,
    /// The ramp that takes the place of `owner`.
    owner: Option<NamedRamp>,
}

/// The colour of each sample that a model covers, from its foot.
pub struct Miniature(pub Vec<(i32, i32, Vec3)>);

impl Look {
    pub fn trace(&self, sources: &Sources, palette: &Palette) -> Result<Miniature> {
        const DISTANCE: f32 = 100.0;
        let assembly = sources.toml(&self.file, |model: Model| model.assembly())?;
        let heading = Quat::from_rotation_y(-self.heading.to_radians());
        // It is seen from lower than the land is, as on old maps, so that its walls show.
        let view = heading * Quat::from_rotation_x(PITCH * 0.55);
        let (gaze, sun) = (view * Vec3::Z, heading * SUN.normalize());
        let sample = |(x, y): (i32, i32)| {
            let across = vec3(x as f32 + 0.5, -(y as f32 + 0.5) * PIXEL_ASPECT, 0.0);
            let from = view * across / (self.scale * SAMPLES as f32) - gaze * DISTANCE;
            let mut hit = assembly.hit(from, gaze, f32::MAX)?;
            hit.repaint(self.owner);
            let light = 0.35 + 0.7 * hit.normal.dot(sun).max(0.0);
            Some((
                x,
                y,
                palette.on_ramp(hit.ramp, hit.tone * light + hit.glow).0,
            ))
        };
        Ok(Miniature(places(FRAME).filter_map(sample).collect()))
    }
}
