//! Skidlap's pictures, sounds and tracks.

mod tiles;
mod tracks;

use anyhow::Result;
use fronts::games::racer::art::{panel, seasons, sheet, split_panel, title, verdict};
use fronts::games::racer::sim::SEASONS;
use fronts::games::racer::sounds;
use fronts::hal::Area;
use serde::Deserialize;

use crate::colour::Gradient;
use crate::font::Fonts;
use crate::model::Model;
use crate::palette::Palette;
use crate::picture::Picture;
use crate::plate::Plate;
use crate::puff::Puff;
use crate::sources::Sources;
use crate::{DataFile, frontage, music, sound};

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

/// The model's units across a car's frame.
const CAR_FRAME_WIDTH: f32 = 5.0;
/// How much more the camera shortens a car, up and down the screen, than the tiles do the ground.
const CAR_SHORTENING: f32 = 1.2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scenery {
    puffs: [Puff; sheet::PUFF_FRAMES],
    seasons: [Season; SEASONS],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Season {
    grass: Gradient,
    road: Gradient,
    sand: Gradient,
    water: Gradient,
    leaves: Gradient,
}

impl Season {
    fn palette(&self, shared: &Palette) -> Palette {
        let mut palette = shared.clone();
        palette.set_ramp(seasons::GRASS, &self.grass);
        palette.set_ramp(seasons::ROAD, &self.road);
        palette.set_ramp(seasons::SAND, &self.sand);
        palette.set_ramp(seasons::WATER, &self.water);
        palette.set_ramp(seasons::LEAVES, &self.leaves);
        palette
    }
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
    files.push(music::tune(
        sources,
        "racer/title.tune",
        sounds::TITLE_TUNE,
    )?);
    files.push(music::tune(sources, "racer/race.tune", sounds::RACE_TUNE)?);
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
    let mut picture = Picture::new(sheet::SIZE.width, sheet::SIZE.height);
    tiles::paint(&mut picture);
    sources.toml("racer/car.toml", |car| paint_cars(&mut picture, &car))?;
    for (frame, puff) in scenery.puffs.iter().enumerate() {
        puff.paint(&mut picture, sheet::puff(frame));
    }
    let palette = scenery.seasons[0].palette(shared);
    let mut files = vec![DataFile::picture(sheet::FILE, &picture, &palette)?];

    let mut swatch = Picture::new(seasons::SIZE.width, seasons::SIZE.height);
    swatch.paint(seasons::SIZE, |x, _| x as u8);
    for (season, path) in scenery.seasons.iter().zip(seasons::FILES) {
        files.push(DataFile::picture(path, &swatch, &season.palette(shared))?);
    }
    Ok(files)
}

fn paint_cars(picture: &mut Picture, model: &Model) -> Result<()> {
    let (car, mut camera) = (model.without(&["details"])?, model.camera("above")?);
    for view in 0..sheet::CAR_VIEWS {
        let (frame, turns) = (sheet::car(view), view as f32 / sheet::CAR_VIEWS as f32);
        let (across, along) = (turns * std::f32::consts::TAU).sin_cos();
        camera.yaw = across.atan2(along * CAR_SHORTENING).to_degrees();
        let foot = sheet::CAR_FOOT as f32 / frame.height as f32;
        car.render(picture, frame, camera, CAR_FRAME_WIDTH, foot);
    }
    Ok(())
}

fn console(sources: &Sources, fonts: &Fonts, name: &str, wells: &[Area]) -> Result<Picture> {
    sources.toml(name, |plate: Plate| {
        let mut picture = Picture::new(Area::SCREEN.width, Area::SCREEN.height);
        plate.paint(&mut picture, panel::CONSOLE, wells, &fonts.tiny)?;
        Ok(picture)
    })
}
