//! Craterfall's landscapes, each with the sprites of what stands on it.

use anyhow::Result;
use fronts::games::tanks::art::LANDSCAPE_FILES;
use fronts::games::tanks::art::props::{FOOT_ROWS, FRAMES};
use fronts::games::tanks::sim;
use serde::Deserialize;

use crate::DataFile;
use crate::landscape::Landscape;
use crate::model::{Camera, Model};
use crate::palette::Palette;
use crate::sources::Sources;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Studio {
    camera: Camera,
}

/// Each landscape's source is named after its key.
pub fn build(sources: &Sources, shared: &Palette) -> Result<Vec<DataFile>> {
    let Studio { camera } = sources.toml("tanks/structures.toml", Ok)?;
    let paint = |(key, path): (&str, &str)| {
        let name = format!("tanks/{}.toml", key.to_lowercase());
        sources.toml(&name, |landscape: Landscape| {
            paint(sources, shared, &landscape, camera, path)
        })
    };
    let landscapes = sim::Landscape::KEYS.into_iter().zip(LANDSCAPE_FILES);
    landscapes.map(paint).collect()
}

fn paint(
    sources: &Sources,
    shared: &Palette,
    landscape: &Landscape,
    camera: Camera,
    path: &str,
) -> Result<DataFile> {
    let (mut picture, palette) = landscape.paint(shared)?;
    let models = &landscape.structures.models;
    let names: [&str; FRAMES.len()] = [
        &models.tree,
        &models.bush,
        &models.house,
        &models.tower,
        &models.fuel_tank,
        "rubble",
        "stump",
        "crate",
    ];
    for (name, frame) in names.into_iter().zip(FRAMES) {
        let area = frame.area();
        let foot = 1.0 - FOOT_ROWS as f32 / area.height as f32;
        sources.toml(&format!("tanks/structures/{name}.toml"), |model: Model| {
            let width = frame.cells.into();
            model
                .assembly()?
                .render(&mut picture, area, camera, width, foot);
            Ok(())
        })?;
    }
    DataFile::picture(path, &picture, &palette)
}
