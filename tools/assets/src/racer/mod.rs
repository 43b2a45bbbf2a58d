//! Skidlap's pictures, sounds and tracks.

mod cars;
mod line;
mod markings;
mod materials;
mod place;
mod props;
mod tracks;

use anyhow::Result;
use fronts::games::racer::art::{
    self, career, faces, panel, sheet, showroom, split_panel, title, verdict,
};
use fronts::games::racer::{ai, sounds};
use fronts::hal::Area;
use serde::Deserialize;

use crate::font::Fonts;
use crate::palette::Palette;
use crate::picture::Picture;
use crate::plate::Plate;
use crate::puff::Puff;
use crate::sources::Sources;
use crate::{DataFile, frontage, missions, music, portraits, scene, sound};

const WELLS: [Area; 7] = [
    panel::SPEED,
    panel::NITROS,
    panel::LAP,
    panel::MAP,
    panel::PLACE,
    panel::POINTS,
    panel::TIME,
];

/// Each of two players has these.
const SPLIT_WELLS: [Area; 7] = [
    split_panel::NAME,
    split_panel::POINTS,
    split_panel::TIME,
    split_panel::SPEED,
    split_panel::NITROS,
    split_panel::LAP,
    split_panel::PLACE,
];

/// In the order of the places.
const PLACES: [&str; art::place::FILES.len()] =
    ["country", "autumn", "desert", "snow", "town", "docks"];

const TUNES: [(&str, &str); 8] = [
    ("racer/title.tune", sounds::TITLE_TUNE),
    ("racer/race.tune", sounds::RACE_TUNE),
    ("racer/city.tune", sounds::CITY_TUNE),
    ("racer/wilds.tune", sounds::WILDS_TUNE),
    ("racer/career/garage.tune", sounds::GARAGE_TUNE),
    ("racer/career/won.tune", sounds::WON_TUNE),
    ("racer/career/lost.tune", sounds::LOST_TUNE),
    ("racer/career/ending.tune", sounds::ENDING_TUNE),
];

const SCENES: [(&str, &str); 4] = [
    ("racer/career/map.toml", career::MAP_FILE),
    ("racer/career/won.toml", career::WON_FILE),
    ("racer/career/lost.toml", career::LOST_FILE),
    ("racer/career/ending.toml", career::ENDING_FILE),
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scenery {
    puffs: [Puff; sheet::PUFF_FRAMES],
    cycles: place::Cycles,
}

pub fn build(sources: &Sources, shared: &Palette, fonts: &Fonts) -> Result<Vec<DataFile>> {
    let mut files = tracks::build(sources)?;
    files.extend(scenery(sources, shared)?);
    let wells_of = |player| SPLIT_WELLS.map(|well| split_panel::well_of(player, well));
    let split_wells = [&wells_of(0)[..], &wells_of(1), &[panel::MAP]].concat();
    for (name, wells, path) in [
        ("racer/panel.toml", &WELLS[..], panel::FILE),
        ("racer/split-panel.toml", &split_wells, split_panel::FILE),
    ] {
        let picture = console(sources, fonts, name, wells)?;
        files.push(DataFile::picture(path, &picture, shared)?);
    }
    files.extend(sound::build(
        sources,
        "racer/sounds.toml",
        sounds::TABLE.files,
    )?);
    for (name, path) in TUNES {
        files.push(music::tune(sources, name, path)?);
    }
    for (name, path) in SCENES {
        files.push(scene::build(sources, shared, name, path)?);
    }
    let face_files = [faces::BIG_FILE, faces::SMALL_FILE];
    files.extend(portraits::build(
        sources,
        shared,
        "racer/faces.toml",
        &ai::NAMES,
        face_files,
    )?);
    files.extend(missions::build(sources, "RACER")?);
    let front_files = [title::LOGO_FILE, title::FILE, title::SKY_FILE];
    files.extend(frontage::build(sources, shared, "racer", front_files)?);
    for (name, path) in [
        ("racer/cup.toml", verdict::CUP_FILE),
        ("racer/rain.toml", verdict::RAIN_FILE),
    ] {
        files.push(crate::verdict::build(sources, shared, name, path)?);
    }
    Ok(files)
}

fn scenery(sources: &Sources, shared: &Palette) -> Result<Vec<DataFile>> {
    let scenery: Scenery = sources.toml("racer/scenery.toml", Ok)?;
    let [moving, portraits] = cars::paint(sources, &scenery.puffs)?;
    let mut files = vec![
        DataFile::picture(sheet::FILE, &moving, shared)?,
        DataFile::picture(showroom::FILE, &portraits, shared)?,
    ];
    for (name, path) in PLACES.into_iter().zip(art::place::FILES) {
        let build = |plan: place::Plan| plan.build(sources, shared, &scenery.cycles, path);
        files.push(sources.toml(&format!("racer/places/{name}.toml"), build)?);
    }
    Ok(files)
}

fn console(sources: &Sources, fonts: &Fonts, name: &str, wells: &[Area]) -> Result<Picture> {
    sources.toml(name, |plate: Plate| {
        let mut picture = Picture::new(Area::SCREEN.width, Area::SCREEN.height);
        plate.paint(&mut picture, panel::CONSOLE, wells, &fonts.tiny)?;
        Ok(picture)
    })
}
