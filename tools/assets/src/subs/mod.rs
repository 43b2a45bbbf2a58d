//! Pingdeep's pictures and sounds.

mod meshes;
mod sea;
mod sprites;

use std::thread;

use anyhow::Result;
use fronts::games::subs::ai::Character;
use fronts::games::subs::art::{self, campaign, faces, panel, title};
use fronts::games::subs::sounds::{self, OCEAN, TABLE};
use fronts::gfx::colours::EARTH;
use fronts::hal::Area;

use crate::font::Fonts;
use crate::palette::Palette;
use crate::picture::Picture;
use crate::plate::Plate;
use crate::sources::Sources;
use crate::{DataFile, frontage, missions, music, portraits, scene, sound, verdict};

const WELLS: [Area; 14] = [
    panel::VIEW,
    panel::MESSAGE,
    panel::RADAR,
    panel::SOUNDER,
    panel::COMPASS,
    panel::DEPTH,
    panel::TARGET,
    panel::WEAPONS,
    panel::SPEED,
    panel::HULL,
    panel::TUBE,
    panel::LOCK_LAMP,
    panel::WARNING_LAMP,
    panel::SCORE,
];

/// In the order of the seas' files.
const SEAS: [&str; 4] = ["reef", "ice", "trench", "graveyard"];

const TUNES: [(&str, &str); 7] = [
    ("subs/title.tune", sounds::TITLE_TUNE),
    ("subs/harbour.tune", sounds::STANDINGS_TUNE),
    ("subs/campaign/map.tune", sounds::MAP_TUNE),
    ("subs/campaign/stalk.tune", sounds::STALKING_TUNE),
    ("subs/campaign/battle.tune", sounds::BATTLE_TUNE),
    ("subs/campaign/lost.tune", sounds::LOST_TUNE),
    ("subs/campaign/ending.tune", sounds::ENDING_TUNE),
];

const SCENES: [(&str, &str); 4] = [
    ("subs/campaign/map.toml", campaign::MAP_FILE),
    ("subs/campaign/won.toml", campaign::WON_FILE),
    ("subs/campaign/lost.toml", campaign::LOST_FILE),
    ("subs/campaign/ending.toml", campaign::ENDING_FILE),
];

pub fn build(sources: &Sources, shared: &Palette, fonts: &Fonts) -> Result<Vec<DataFile>> {
    thread::scope(|scope| {
        let front_files = [title::LOGO_FILE, title::FILE, title::SKY_FILE];
        let front = scope.spawn(move || frontage::build(sources, shared, "subs", front_files));
        let scenes = scope
            .spawn(|| SCENES.map(|(source, path)| scene::build(sources, shared, source, path)));
        let mut files = vec![
            DataFile::picture(panel::FILE, &console(sources, fonts)?, shared)?,
            sources.toml("subs/models.toml", |meshes: meshes::Meshes| meshes.build())?,
            DataFile::picture(art::sprites::BOAT_FILE, &sprites::bows(sources)?, shared)?,
            DataFile::picture(art::sprites::FILE, &sprites::sheet(sources, fonts)?, shared)?,
            verdict::build(sources, shared, "subs/victory.toml", art::VICTORY_FILE)?,
        ];
        for (number, path) in art::sprites::BEAST_FILES.into_iter().enumerate() {
            files.push(DataFile::picture(
                path,
                &sprites::beast_sheet(sources, number)?,
                shared,
            )?);
        }
        for (name, path) in SEAS.into_iter().zip(art::sea::FILES) {
            files.push(
                sources.toml(&format!("subs/seas/{name}.toml"), |sea: sea::Sea| {
                    sea.build(shared, path)
                })?,
            );
        }
        for (source, path) in TUNES {
            files.push(music::tune(sources, source, path)?);
        }
        let face_files = [faces::BIG_FILE, faces::SMALL_FILE];
        files.extend(portraits::build(
            sources,
            shared,
            "subs/captains.toml",
            &Character::NAMES,
            face_files,
        )?);
        files.extend(missions::build(sources, "SUBS")?);
        files.extend(sound::build(sources, "subs/sounds.toml", TABLE.files)?);
        files.push(sound::build_stream(sources, "subs/sounds.toml", OCEAN)?);
        files.extend(front.join().expect("painting the title panicked")?);
        for scene in scenes.join().expect("painting the campaign panicked") {
            files.push(scene?);
        }
        Ok(files)
    })
}

fn console(sources: &Sources, fonts: &Fonts) -> Result<Picture> {
    sources.toml("subs/panel.toml", |plate: Plate| {
        let mut picture = Picture::new(Area::SCREEN.width, Area::SCREEN.height);
        plate.paint(&mut picture, Area::SCREEN, &WELLS, &fonts.tiny)?;
        // This word stands in its well, beside the figures that the game writes there.
        for (x, y) in fonts.tiny.ink("DEPTH")? {
            picture.set(
                panel::DEPTH.x + 2 + x,
                panel::DEPTH.y + 2 + y,
                EARTH.shade(4),
            );
        }
        Ok(picture)
    })
}
