//! Pingdeep's pictures and sounds.

mod sea;
mod sprites;

use std::thread;

use anyhow::Result;
use fronts::games::subs::art::{self, panel, title};
use fronts::games::subs::sounds::{OCEAN, STANDINGS_TUNE, TABLE, TITLE_TUNE};
use fronts::gfx::colours::EARTH;
use fronts::hal::Area;

use crate::font::Fonts;
use crate::palette::Palette;
use crate::picture::Picture;
use crate::plate::Plate;
use crate::sources::Sources;
use crate::{DataFile, frontage, music, sound, verdict};

const WELLS: [Area; 13] = [
    panel::VIEW,
    panel::MESSAGE,
    panel::RADAR,
    panel::SOUNDER,
    panel::COMPASS,
    panel::DEPTH,
    panel::POSITION,
    panel::SPEED,
    panel::HULL,
    panel::TUBE,
    panel::LOCK_LAMP,
    panel::WARNING_LAMP,
    panel::SCORE,
];

/// They stand in the position's well, beside the figures that the game writes there.
const POSITION_WORDS: [(&str, i32); 3] = [("EAST", 2), ("NORTH", 44), ("DEPTH^", 91)];

pub fn build(sources: &Sources, shared: &Palette, fonts: &Fonts) -> Result<Vec<DataFile>> {
    thread::scope(|scope| {
        let front_files = [title::LOGO_FILE, title::FILE, title::SKY_FILE];
        let front = scope.spawn(move || frontage::build(sources, shared, "subs", front_files));
        let mut files = vec![
            DataFile::picture(panel::FILE, &console(sources, fonts)?, shared)?,
            sources.toml("subs/sea.toml", |sea: sea::Sea| sea.build(shared))?,
            music::tune(sources, "subs/title.tune", TITLE_TUNE)?,
            music::tune(sources, "subs/harbour.tune", STANDINGS_TUNE)?,
            DataFile::picture(art::sprites::BOAT_FILE, &sprites::boats(sources)?, shared)?,
            DataFile::picture(art::sprites::FILE, &sprites::sheet(sources, fonts)?, shared)?,
        ];
        files.push(verdict::build(
            sources,
            shared,
            "subs/victory.toml",
            art::VICTORY_FILE,
        )?);
        files.extend(sound::build(sources, "subs/sounds.toml", TABLE.files)?);
        files.push(sound::build_stream(sources, "subs/sounds.toml", OCEAN)?);
        files.extend(front.join().expect("painting the title panicked")?);
        Ok(files)
    })
}

fn console(sources: &Sources, fonts: &Fonts) -> Result<Picture> {
    sources.toml("subs/panel.toml", |plate: Plate| {
        let mut picture = Picture::new(Area::SCREEN.width, Area::SCREEN.height);
        plate.paint(&mut picture, Area::SCREEN, &WELLS, &fonts.tiny)?;
        for (word, left) in POSITION_WORDS {
            for (x, y) in fonts.tiny.ink(word)? {
                let Area {
                    x: well, y: top, ..
                } = panel::POSITION;
                picture.set(well + left + x, top + 1 + y, EARTH.shade(3));
            }
        }
        Ok(picture)
    })
}
