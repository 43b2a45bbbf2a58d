//! The sheet of medals and marks that every campaign uses.

use anyhow::Result;
use fronts::gfx::colours::{BLACK, FIRST_FREE, STEEL};
use fronts::gfx::medals::SHEET;
use glam::Vec3;

use crate::emboss::Embossing;
use crate::font::Fonts;
use crate::painting::Painting;
use crate::palette::Palette;
use crate::picture::Picture;
use crate::quantise::Matcher;

/// Each medal gets a dark outline, so that it stands out on any picture.
pub fn sheet(embossing: &Embossing, shared: &Palette, fonts: &Fonts) -> Result<Picture> {
    let mut painting = Painting::new(SHEET);
    embossing.paint(&mut painting, fonts)?;
    let is_painted = |x, y| SHEET.contains(x, y) && painting.light_at(x, y) != Vec3::ZERO;
    let opaque = Matcher::new(shared, &Vec::from_iter(BLACK + 1..FIRST_FREE));
    let metal = painting.picture(SHEET, &opaque);

    let mut sheet = Picture::new(SHEET.width, SHEET.height);
    sheet.paint(SHEET, |x, y| {
        let neighbours = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
        if is_painted(x, y) {
            metal.get(x, y)
        } else if neighbours.into_iter().any(|(x, y)| is_painted(x, y)) {
            STEEL.shade(1)
        } else {
            BLACK
        }
    });
    Ok(sheet)
}
