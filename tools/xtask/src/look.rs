//! A quick look at a game's screens, from the headless machine.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use fronts::hal::{Key, Rgb, SCREEN_HEIGHT, SCREEN_WIDTH};
use headless::{Act, Headless};

use crate::emulator::{MouseButton, Script, Step};
use crate::workspace::{self, output_folder};

const SCALE: usize = 2;

/// The X names, which emulator scripts use, where they are not the games' own.
const X_NAMES: [(&str, &str); 9] = [
    ("Return", "Enter"),
    ("Escape", "Esc"),
    ("Prior", "PgUp"),
    ("Next", "PgDn"),
    ("Delete", "Del"),
    ("Insert", "Ins"),
    ("period", "."),
    ("minus", "-"),
    ("equal", "="),
];

/// Plays `script` in the game's own time, and returns the path of a PNG with every shot on it.
pub fn sheet(program: &str, options: &str, script: &Script) -> Result<PathBuf> {
    let machine = Headless::run_program(program, options, translate(script)?)
        .with_context(|| format!("there is no game called {program}"))?;
    print!("{}", machine.output);
    ensure!(!machine.captures.is_empty(), "no shot was taken");
    let path = output_folder("shots")?.join("look.png");
    workspace::write(&path, lay_out(&machine.captures)?)?;
    Ok(path)
}

fn translate(script: &Script) -> Result<headless::Script> {
    let mut acts = headless::Script::default();
    for step in &script.0 {
        match step {
            Step::Wait(time) => acts.wait(time.as_secs_f64()),
            Step::Tap(name) => acts.tap(key(name)?),
            Step::Hold(name, time) => acts.hold(key(name)?, time.as_secs_f64()),
            Step::Press(name) => acts.act(Act::Down(key(name)?)),
            Step::Release(name) => acts.act(Act::Up(key(name)?)),
            &Step::Point(x, y) => acts.point_at(x.try_into()?, y.try_into()?),
            Step::Click(button) => {
                let button = match button {
                    MouseButton::Left => Act::LeftButton,
                    MouseButton::Right => Act::RightButton,
                };
                acts.act(button(true)).wait(0.1).act(button(false))
            }
            Step::Shot(_) => acts.act(Act::Capture),
        };
    }
    acts.leave();
    Ok(acts)
}

fn key(name: &str) -> Result<Key> {
    let renamed = X_NAMES.iter().find(|names| names.0 == name);
    let name = renamed.map_or(name, |names| names.1);
    fronts::key_named(name.as_bytes()).with_context(|| format!("there is no key called {name}"))
}

/// In rows from the top left, as a PNG file.
fn lay_out(shots: &[Vec<Rgb>]) -> Result<Vec<u8>> {
    let columns = if shots.len() > 4 {
        3
    } else {
        shots.len().min(2)
    };
    let width = columns * SCREEN_WIDTH * SCALE;
    let height = shots.len().div_ceil(columns) * SCREEN_HEIGHT * SCALE;
    let mut pixels = Vec::new();
    for y in (0..height).map(|y| y / SCALE) {
        for x in (0..width).map(|x| x / SCALE) {
            let shot = shots.get(y / SCREEN_HEIGHT * columns + x / SCREEN_WIDTH);
            let place = y % SCREEN_HEIGHT * SCREEN_WIDTH + x % SCREEN_WIDTH;
            pixels.push(shot.map_or([0; 3], |shot| shot[place]));
        }
    }
    png(&pixels, width)
}

/// The file for a picture whose colours are at the VGA's 64 levels.
pub fn png(pixels: &[Rgb], width: usize) -> Result<Vec<u8>> {
    let height = pixels.len() / width;
    let levels = pixels.as_flattened().iter();
    let pixels: Vec<u8> = levels.map(|level| level << 2 | level >> 4).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(file)
}
