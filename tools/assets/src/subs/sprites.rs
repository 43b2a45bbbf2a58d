//! Pingdeep's sheets of sprites.

use anyhow::Result;
use fronts::games::subs::art::sprites::{
    BEAST_PIXEL_UNITS, BEAST_SIZE, BEAST_VIEWS, BOAT_SIZE, BUBBLE, BURSTS, CLOSED, COIL,
    COMPASS_TAPE, GAPING, RADAR_FACE, SIZE, beast, bow, burst, plant, shoal,
};
use fronts::gfx::colours::{BLACK, CYAN, FIRE, GREEN, STEEL, WHITE};
use fronts::hal::Area;
use glam::{Vec2, vec2};
use serde::Deserialize;

use crate::billows::Billows;
use crate::dither;
use crate::font::{Font, Fonts};
use crate::model::Model;
use crate::picture::{PIXEL_ASPECT, Picture};
use crate::sources::Sources;

/// The ocean's units to one of a model's.
const MODEL_UNITS: f32 = 100.0;
/// In the order of the beasts' files.
const BEASTS: [&str; 3] = ["subs/angler.toml", "subs/kraken.toml", "subs/giant.toml"];
/// The poses of each class's foredeck, and of each sea's two plants and its shoal.
const BOWS: [&str; 3] = ["marlin-bow", "lamprey-bow", "walrus-bow"];
const PLANTS: [&str; 8] = [
    "kelp", "coral", "sea-pen", "crystal", "worms", "cinder", "weed", "anchor",
];
const SHOALS: [&str; 4] = ["tangs", "cod", "lanterns", "jellies"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Effects {
    burst: [Billows; BURSTS],
}

pub fn bows(sources: &Sources) -> Result<Picture> {
    let mut sheet = Picture::new(BOAT_SIZE.width, BOAT_SIZE.height);
    sources.toml("subs/boat.toml", |model: Model| {
        for (class, pose) in BOWS.into_iter().enumerate() {
            model
                .posed(pose)?
                .render(&mut sheet, bow(class), model.camera("bow")?, 1.6, 1.55);
        }
        Ok(())
    })?;
    Ok(sheet)
}

pub fn beast_sheet(sources: &Sources, number: usize) -> Result<Picture> {
    let mut sheet = Picture::new(BEAST_SIZE.width, BEAST_SIZE.height);
    sources.toml(BEASTS[number], |model: Model| {
        let mut camera = model.camera("views")?;
        let has_coil = number + 1 == BEASTS.len();
        for frame in 0..COIL + usize::from(has_coil) {
            let pose = match frame {
                CLOSED => "closed",
                COIL => "coil",
                _ => "gaping",
            };
            camera.yaw = BEAST_VIEWS.degrees(frame.min(GAPING) as u8).0 as f32;
            let (area, pixel_units) = (
                beast(frame),
                BEAST_PIXEL_UNITS[number][usize::from(frame >= GAPING)],
            );
            let width = area.width as f32 * f32::from(pixel_units) / MODEL_UNITS;
            model
                .posed(pose)?
                .render(&mut sheet, area, camera, width, 0.5);
        }
        Ok(())
    })?;
    Ok(sheet)
}

pub fn sheet(sources: &Sources, fonts: &Fonts) -> Result<Picture> {
    let mut sheet = Picture::new(SIZE.width, SIZE.height);
    sources.toml("subs/plants.toml", |model: Model| {
        for (number, group) in PLANTS.into_iter().enumerate() {
            let others = Vec::from_iter(PLANTS.into_iter().filter(|&other| other != group));
            model.without(&others)?.render(
                &mut sheet,
                plant(number),
                model.camera("side")?,
                2.1,
                1.0,
            );
        }
        Ok(())
    })?;
    sources.toml("subs/fish.toml", |model: Model| {
        for (sea, group) in SHOALS.into_iter().enumerate() {
            let others = Vec::from_iter(SHOALS.into_iter().filter(|&other| other != group));
            model
                .without(&others)?
                .render(&mut sheet, shoal(sea), model.camera("side")?, 4.3, 0.5);
        }
        Ok(())
    })?;
    let effects: Effects = sources.toml("subs/effects.toml", Ok)?;
    for (number, billows) in effects.burst.iter().enumerate() {
        billows.paint(&mut sheet, burst(number));
    }
    paint_bubble(&mut sheet);
    paint_radar_face(&mut sheet);
    paint_compass_tape(&mut sheet, &fonts.tiny)?;
    Ok(sheet)
}

/// A pixel's place from the middle of `area`, as the eye sees it.
fn from_middle(area: Area, x: i32, y: i32) -> Vec2 {
    vec2(
        (x - area.width / 2) as f32,
        (y - area.height / 2) as f32 * PIXEL_ASPECT,
    )
}

fn paint_bubble(sheet: &mut Picture) {
    let area = BUBBLE;
    sheet.paint(area, |x, y| {
        let place = from_middle(area, x, y) + 0.5;
        if place.distance(vec2(-1.7, -2.0)) < 1.2 {
            WHITE
        } else if !(4.6..5.8).contains(&place.length()) {
            BLACK
        } else {
            CYAN.shade(if place.x + place.y < 0.0 { 3 } else { 2 })
        }
    });
}

/// A round tube with two rings of range, and the edges of the view, in a steel bezel.
fn paint_radar_face(sheet: &mut Picture) {
    const RADIUS: f32 = 39.5;
    sheet.paint(RADAR_FACE, |x, y| {
        let place = from_middle(RADAR_FACE, x, y);
        let reach = place.length();
        let is_ring = [8.0, 24.0].iter().any(|ring| (reach - ring).abs() < 0.55);
        let is_view_edge = (place.x.abs() + place.y * 0.64).abs() < 0.5;
        if reach > RADIUS + 2.5 {
            STEEL.shade(2 + u8::from(dither::threshold(x, y) < 0.25))
        } else if reach > RADIUS {
            STEEL.shade((6.0 + 4.5 * (place.x + place.y) / reach) as u8 + 1)
        } else if is_ring || is_view_edge || reach > RADIUS - 1.0 {
            GREEN.shade(u8::from((x + y) % 2 == 0 || reach > RADIUS - 1.0))
        } else if place.y > reach * 0.64 {
            // The baffles, where the boat hears little.
            STEEL.shade(u8::from((x + y) % 2 == 0))
        } else if y % 2 == 0 && dither::threshold(x, y / 2) > reach / RADIUS - 0.3 {
            GREEN.shade(0)
        } else {
            BLACK
        }
    });
}

fn paint_compass_tape(sheet: &mut Picture, font: &Font) -> Result<()> {
    const POINTS: [&str; 8] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
    let tape = COMPASS_TAPE;
    sheet.paint(tape, |x, y| match (x % 32, x % 4, y) {
        (16, _, 0..6) | (_, 0, 0..2) => STEEL.shade(8),
        _ => BLACK,
    });
    for (point, name) in (0..).zip(POINTS) {
        let ink = font.ink(name)?;
        let width = ink.iter().map(|&(x, _)| x).max().unwrap_or(0);
        let colour = [FIRE.shade(13), STEEL.shade(12)][name.len() - 1];
        for (x, y) in ink {
            let x = (point * 32 + x - width / 2).rem_euclid(tape.width);
            sheet.set(tape.x + x, tape.y + 3 + y, colour);
        }
    }
    Ok(())
}
