//! Craterfall's pictures and effects.

mod campaign;
mod clouds;
mod landscapes;
mod mission;
mod scenes;
mod shop;
mod sprites;

use std::thread;

use anyhow::Result;
use fronts::games::tanks::ai::Rival;
use fronts::games::tanks::art::{self, panel};
use fronts::games::tanks::{TALK_FILE, sounds};
use fronts::hal::Area;

use crate::DataFile;
use crate::font::Fonts;
use crate::missions;
use crate::music;
use crate::palette::Palette;
use crate::picture::Picture;
use crate::plate::Plate;
use crate::portraits;
use crate::sound;
use crate::sources::Sources;

const TUNES: [(&str, &str); 2] = [
    ("tanks/title.tune", sounds::TITLE_TUNE),
    ("tanks/battle.tune", sounds::BATTLE_TUNE),
];

const WELLS: [Area; 14] = [
    panel::VIEW,
    panel::MESSAGE,
    panel::MAP,
    panel::HEADING,
    panel::ELEVATION,
    panel::POWER,
    panel::WIND_DIAL,
    panel::WIND_SPEED,
    Area {
        height: panel::LAST_SHOT.bottom() - panel::PROFILE.y,
        ..panel::PROFILE
    },
    panel::WEAPON_ICON,
    panel::WEAPON,
    panel::STORES,
    panel::BARS,
    panel::STATUS,
];

pub fn build(sources: &Sources, shared: &Palette, fonts: &Fonts) -> Result<Vec<DataFile>> {
    // The quick ones come first, so that a mistake in them is reported at once.
    let mut files = vec![
        DataFile::picture(panel::FILE, &console(sources, fonts)?, shared)?,
        DataFile::picture(art::sprites::FILE, &sprites::sheet(sources)?, shared)?,
        DataFile::picture(art::mission::FILE, &mission::sheet(sources)?, shared)?,
        sources.text("tanks/talk.txt", |text| Ok(DataFile::text(TALK_FILE, text)))?,
    ];
    files.extend(missions::build(sources, "TANKS")?);
    files.extend(sound::build(
        sources,
        "tanks/sounds.toml",
        sounds::TABLE.files,
    )?);
    thread::scope(|scope| {
        let title = scope.spawn(|| scenes::title(sources, shared));
        let victory = scope.spawn(|| scenes::victory(sources, shared));
        let campaign = scope.spawn(|| campaign::build(sources, shared));
        let rivals = scope.spawn(|| {
            let paths = [art::faces::BIG_FILE, art::faces::SMALL_FILE];
            portraits::build(sources, shared, "tanks/rivals.toml", &Rival::NAMES, paths)
        });
        files.extend(landscapes::build(sources, shared)?);
        for (page, path) in art::shop::PAGES.into_iter().enumerate() {
            files.push(DataFile::picture(
                path,
                &shop::page(sources, page)?,
                shared,
            )?);
        }
        files.extend(title.join().expect("painting the title panicked")?);
        files.push(victory.join().expect("painting the victory panicked")?);
        files.extend(rivals.join().expect("painting the rivals panicked")?);
        files.extend(campaign.join().expect("making the campaign panicked")?);
        for (name, path) in TUNES {
            files.push(music::tune(sources, name, path)?);
        }
        Ok(files)
    })
}

fn console(sources: &Sources, fonts: &Fonts) -> Result<Picture> {
    sources.toml("tanks/panel.toml", |plate: Plate| {
        let mut picture = Picture::new(Area::SCREEN.width, Area::SCREEN.height);
        plate.paint(&mut picture, Area::SCREEN, &WELLS, &fonts.tiny)?;
        Ok(picture)
    })
}
