//! The picture behind a game's menus. It keeps to the shared colours, because portraits and
//! previews that are shown over it need the others.

use anyhow::Result;
use fronts::gfx::colours::FIRST_FREE;
use fronts::hal::Area;

use crate::DataFile;
use crate::palette::Palette;
use crate::quantise::Matcher;
use crate::scene::Scene;
use crate::sources::Sources;

/// Paints `backdrop.toml` in the game's `folder`.
pub fn build(sources: &Sources, shared: &Palette, folder: &str, path: &str) -> Result<DataFile> {
    let painting = sources.toml(&format!("{folder}/backdrop.toml"), |scene: Scene| {
        scene.paint(Area::SCREEN, sources, shared)
    })?;
    let matcher = Matcher::new(shared, &Vec::from_iter(0..FIRST_FREE));
    DataFile::picture(path, &painting.picture(Area::SCREEN, &matcher), shared)
}
