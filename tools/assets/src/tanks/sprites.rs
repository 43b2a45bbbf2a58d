//! Craterfall's sprite sheet.

use anyhow::Result;
use fronts::games::tanks::art::sprites;
use fronts::games::tanks::sim::{Item, Weapon};
use serde::Deserialize;

use super::shop;
use crate::billows::Billows;
use crate::dome::Dome;
use crate::flame::Flame;
use crate::model::Model;
use crate::picture::Picture;
use crate::puff::Puff;
use crate::sources::Sources;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Effects {
    fireball: [Billows; sprites::FIREBALL_FRAMES as usize],
    puff: [Puff; sprites::PUFF_FRAMES as usize],
    shield: Dome,
    flame: Flame,
}

pub fn sheet(sources: &Sources) -> Result<Picture> {
    let mut sheet = Picture::new(sprites::SIZE.width, sprites::SIZE.height);
    sources.toml("tanks/tank.toml", |tank| paint_tanks(&mut sheet, &tank))?;

    let effects: Effects = sources.toml("tanks/effects.toml", Ok)?;
    for (frame, fireball) in (0..).zip(&effects.fireball) {
        fireball.paint(&mut sheet, sprites::fireball(frame));
    }
    for (frame, puff) in (0..).zip(&effects.puff) {
        puff.paint(&mut sheet, sprites::puff(frame));
    }
    effects.shield.paint(&mut sheet, sprites::SHIELD);

    for frame in 0..sprites::FLAME_FRAMES {
        let phase = frame as f32 / sprites::FLAME_FRAMES as f32;
        effects
            .flame
            .paint(&mut sheet, sprites::flame(frame), phase);
    }

    for weapon in Weapon::ALL {
        let frame = sprites::weapon_icon(weapon as i32);
        shop::paint_icon(sources, &mut sheet, Item::Weapon(weapon), frame)?;
    }
    sources.toml("tanks/stores/parachute.toml", |model: Model| {
        let (canopy, camera) = (model.without(&["load"])?, model.camera("falling")?);
        canopy.render(&mut sheet, sprites::PARACHUTE, camera, 4.0, 0.6);
        Ok(())
    })?;
    Ok(sheet)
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
