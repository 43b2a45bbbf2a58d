//! The vehicles and badges that only Craterfall's missions show.

use anyhow::{Result, bail, ensure};
use fronts::games::tanks::art::{mission, sprites};
use fronts::gfx::colours::{BLACK, WHITE};
use fronts::hal::Area;
use serde::Deserialize;

use crate::model::{Assembly, Camera, Model};
use crate::palette::NamedRamp;
use crate::picture::Picture;
use crate::sources::Sources;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Badges {
    badges: [Badge; mission::BADGES as usize],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Badge {
    ramp: NamedRamp,
    /// A digit is a shade of the ramp, `#` is white and `.` is black.
    rows: Vec<String>,
}

pub fn sheet(sources: &Sources) -> Result<Picture> {
    let mut sheet = Picture::new(mission::SIZE.width, mission::SIZE.height);
    for (name, views, wreck) in [
        ("truck", 0..mission::TRUCK_VIEWS, mission::TRUCK_WRECK),
        ("gun", mission::GUN..mission::GUN + 1, mission::GUN_WRECK),
        (
            "target",
            mission::TARGET..mission::TARGET + 1,
            mission::TARGET_WRECK,
        ),
    ] {
        sources.toml(&format!("tanks/vehicles/{name}.toml"), |model: Model| {
            let (whole, mut camera) = (model.assembly()?, model.camera("distant")?);
            for frame in views.clone() {
                paint_vehicle(&mut sheet, frame, &whole, camera);
                camera.yaw += 180.0 / (mission::TRUCK_VIEWS - 1) as f32;
            }
            let (wrecked, camera) = (model.posed("wreck")?, model.camera("wreck")?);
            paint_vehicle(&mut sheet, wreck, &wrecked, camera);
            Ok(())
        })?;
    }
    sources.toml("tanks/badges.toml", |Badges { badges }| {
        (0..)
            .zip(badges)
            .try_for_each(|(number, badge)| badge.paint(&mut sheet, mission::badge(number)))
    })?;
    Ok(sheet)
}

fn paint_vehicle(sheet: &mut Picture, frame: usize, vehicle: &Assembly, camera: Camera) {
    let cells_per_pixel = sprites::TANK_FRAME_CELLS as f32 / sprites::tank(0).width as f32;
    let frame = mission::FRAMES[frame];
    let area = frame.area();
    let foot = f32::from(frame.foot) / area.height as f32;
    vehicle.render(
        sheet,
        area,
        camera,
        area.width as f32 * cells_per_pixel,
        foot,
    );
}

impl Badge {
    fn paint(&self, sheet: &mut Picture, area: Area) -> Result<()> {
        let is_right_size = self.rows.len() == area.height as usize
            && self.rows.iter().all(|row| row.len() == area.width as usize);
        ensure!(
            is_right_size,
            "a badge must be {}x{}",
            area.width,
            area.height
        );
        for (y, row) in (area.y..).zip(&self.rows) {
            for (x, character) in (area.x..).zip(row.chars()) {
                let colour = match (character, character.to_digit(10)) {
                    ('.', _) => BLACK,
                    ('#', _) => WHITE,
                    (_, Some(shade)) => self.ramp.0.shade(shade as u8),
                    _ => bail!("a badge has \"{character}\", which is not a digit, # or ."),
                };
                sheet.set(x, y, colour);
            }
        }
        Ok(())
    }
}
