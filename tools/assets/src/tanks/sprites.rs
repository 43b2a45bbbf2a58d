//! Craterfall's sprite sheet.

use anyhow::Result;
use fronts::games::tanks::art::sprites;
use fronts::games::tanks::sim::Item;
use serde::Deserialize;

use super::clouds::{Cloud, Strip};
use super::shop;
use crate::dome::Dome;
use crate::flame::Flame;
use crate::model::Model;
use crate::picture::Picture;
use crate::sources::Sources;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Effects {
    cloud: Cloud,
    strips: [Strip; sprites::Stuff::COUNT as usize],
    shield: Dome,
    flame: Flame,
}

pub fn sheet(sources: &Sources) -> Result<Picture> {
    let mut sheet = Picture::new(sprites::SIZE.width, sprites::SIZE.height);
    sources.toml("tanks/tank.toml", |tank| paint_tanks(&mut sheet, &tank))?;

    sources.toml("tanks/effects.toml", |effects| {
        paint_effects(&mut sheet, &effects)
    })?;
    for item in Item::ALL {
        shop::paint_icon(sources, &mut sheet, item, sprites::icon(item))?;
    }
    for (name, frame, width) in [
        ("tanks/aircraft.toml", sprites::AIRCRAFT, 6.0),
        ("tanks/mine.toml", sprites::MINE, 4.0),
    ] {
        sources.toml(name, |model: Model| {
            (model.assembly()?).render(&mut sheet, frame, model.camera("field")?, width, 0.5);
            Ok(())
        })?;
    }
    sources.toml("tanks/stores/parachute.toml", |model: Model| {
        let (canopy, camera) = (model.without(&["load"])?, model.camera("falling")?);
        canopy.render(&mut sheet, sprites::PARACHUTE, camera, 4.0, 0.6);
        Ok(())
    })?;
    Ok(sheet)
}

fn paint_effects(sheet: &mut Picture, effects: &Effects) -> Result<()> {
    effects.cloud.paint(sheet, sprites::CLOUD);
    for (stuff, strip) in (0..).zip(&effects.strips) {
        strip.paint(sheet, sprites::strip(stuff))?;
    }
    effects.shield.paint(sheet, sprites::SHIELD);
    for frame in 0..sprites::FLAME_FRAMES {
        let phase = frame as f32 / sprites::FLAME_FRAMES as f32;
        effects.flame.paint(sheet, sprites::flame(frame), phase);
    }
    Ok(())
}

fn paint_tanks(sheet: &mut Picture, model: &Model) -> Result<()> {
    let width = sprites::TANK_FRAME_CELLS as f32;
    let foot = sprites::TANK_FOOT_TWENTIETHS as f32 / 20.0;

    let (tank, mut camera) = (model.posed("distant")?, model.camera("distant")?);
    for view in 0..sprites::TANK_VIEWS {
        camera.yaw = 180.0 * view as f32 / (sprites::TANK_VIEWS - 1) as f32;
        tank.render(sheet, sprites::tank(view), camera, width, foot);
    }

    let camera = model.camera("close")?;
    for (tracks, tank) in (0..).zip([model.assembly()?, model.posed("rolling")?]) {
        tank.render(sheet, sprites::close_tank(tracks), camera, width, foot);
    }

    let (wreck, camera) = (model.posed("wreck")?, model.camera("wreck")?);
    wreck.render(sheet, sprites::WRECK, camera, width, foot);
    Ok(())
}
