//! The sheet of what moves, and the showroom's pictures.

use std::f32::consts::PI;

use anyhow::Result;
use fronts::games::racer::art::{sheet, showroom};
use fronts::games::racer::sim::{Goods, Model as Make};
use fronts::gfx::colours::{BLACK, FIRE};
use fronts::hal::Area;
use glam::{Vec2, vec2};

use super::markings;
use super::materials::speck;
use crate::model::{Assembly, Camera, Model};
use crate::picture::Picture;
use crate::puff::Puff;
use crate::sources::Sources;

const MODELS: [&str; Make::ALL.len()] =
    ["comet", "bobtail", "mudlark", "hauler", "brute", "needle"];
const GOODS: [&str; Goods::ALL.len()] = ["rockets", "oil", "nitro", "spanner", "cash"];
/// The model's units across a frame.
const CAR_FRAME_WIDTH: f32 = 5.0;
const SHOWROOM_WIDTH: f32 = 5.8;
const SMALL_FRAME_WIDTH: f32 = 16.0;
/// How much more the camera shortens a car, up and down the screen, than the view does the ground.
const CAR_SHORTENING: f32 = 1.2;

/// The sheet and the showroom.
pub fn paint(sources: &Sources, puffs: &[Puff]) -> Result<[Picture; 2]> {
    let mut picture = Picture::new(sheet::SIZE.width, sheet::SIZE.height);
    let mut portraits = Picture::new(showroom::SIZE.width, showroom::SIZE.height);
    let things: Model = sources.toml("racer/models/goods.toml", Ok)?;
    let (above, close) = (things.camera("above")?, things.camera("showroom")?);
    for (make, name) in Make::ALL.into_iter().zip(MODELS) {
        sources.toml(&format!("racer/cars/{name}.toml"), |model: Model| {
            let views = sheet::car(make)..sheet::car(make) + sheet::CAR_VIEWS;
            paint_views(
                &mut picture,
                &model.without(&["details"])?,
                above,
                views,
                CAR_FRAME_WIDTH,
            );
            (model.assembly()?).render(
                &mut portraits,
                showroom::frame(make),
                close,
                SHOWROOM_WIDTH,
                0.66,
            );
            Ok(())
        })?;
    }
    paint_views(
        &mut picture,
        &things.only("rocket")?,
        above,
        sheet::ROCKET..sheet::FRAMES,
        SMALL_FRAME_WIDTH,
    );
    for (number, name) in (sheet::GOODS..).zip(GOODS) {
        let camera = things.camera("front")?;
        (things.only(name)?).render(
            &mut picture,
            sheet::frame(number),
            camera,
            SMALL_FRAME_WIDTH,
            0.5,
        );
    }
    for (number, puff) in (sheet::PUFF..).zip(puffs) {
        puff.paint(&mut picture, sheet::frame(number));
    }
    paint_round(&mut picture, sheet::frame(sheet::SLICK), |point, _| {
        markings::oil(point * vec2(1.05, 1.2))
    });
    for (number, radius) in (sheet::FLAME..).zip([3.6, 2.8, 1.8]) {
        paint_round(&mut picture, sheet::frame(number), |point, _| {
            fire(point.length() / radius, radius / 3.6)
        });
    }
    for (number, (radius, heat)) in (sheet::BURST..).zip([(6.0, 1.2), (9.5, 0.95), (10.0, 0.5)]) {
        paint_round(&mut picture, sheet::frame(number), |point, grain| {
            let reach =
                point.length() / (radius + 1.2 * (7.0 * point.to_angle()).sin()) + 0.3 * grain;
            if grain + 0.4 > heat {
                BLACK
            } else {
                fire(reach, heat)
            }
        });
    }
    Ok([picture, portraits])
}

fn paint_views(
    picture: &mut Picture,
    model: &Assembly,
    mut camera: Camera,
    frames: std::ops::Range<usize>,
    width: f32,
) {
    let last = frames.len() - 1;
    for (view, frame) in frames.map(sheet::frame).enumerate() {
        let (across, along) = (view as f32 / last as f32 * PI).sin_cos();
        camera.yaw = across.atan2(along * CAR_SHORTENING).to_degrees();
        let foot = 0.5 + sheet::CAR_LIFT as f32 / frame.height as f32;
        model.render(picture, frame, camera, width, foot);
    }
}

/// `pixel` is given its place from the middle, and some grain.
fn paint_round(picture: &mut Picture, frame: Area, pixel: impl Fn(Vec2, f32) -> u8) {
    picture.paint(frame, |x, y| {
        let point = vec2((x - frame.width / 2) as f32, (y - frame.height / 2) as f32) + 0.5;
        pixel(point, speck(x, y, 20))
    });
}

fn fire(reach: f32, heat: f32) -> u8 {
    if reach > 1.0 {
        BLACK
    } else {
        FIRE.shade((4.0 + 12.0 * heat * (1.0 - reach * reach * 0.8)) as u8)
    }
}
