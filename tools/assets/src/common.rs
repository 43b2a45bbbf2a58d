//! The pictures that every game uses.

use anyhow::Result;
use fronts::gfx::{backdrop, colours, font_sheet, medals};

use crate::DataFile;
use crate::font::Fonts;
use crate::palette::Palette;
use crate::picture::Picture;
use crate::sources::Sources;
use crate::wall::Wall;

pub fn build(sources: &Sources, shared: &Palette, fonts: &Fonts) -> Result<Vec<DataFile>> {
    let mut swatch = Picture::new(colours::SWATCH.width, colours::SWATCH.height);
    swatch.paint(colours::SWATCH, |entry, _| entry as u8);

    let wall = sources.toml("common/backdrop.toml", |wall: Wall| wall.paint())?;
    let awards = sources.toml("common/medals.toml", |embossing| {
        crate::medals::sheet(&embossing, shared, fonts)
    })?;

    Ok(vec![
        DataFile::picture(colours::FILE, &swatch, shared)?,
        DataFile::picture(font_sheet::FILE, &fonts.sheet(), shared)?,
        DataFile::picture(backdrop::FILE, &wall, shared)?,
        DataFile::picture(medals::FILE, &awards, shared)?,
    ])
}
