//! A contact sheet of every Craterfall weapon going off, played with keys on the headless machine.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use fronts::games::tanks::Tanks;
use fronts::games::tanks::art::panel::{VIEW, WEAPON, WEAPON_ICON};
use fronts::games::tanks::sim::{Delivery, Weapon};
use fronts::hal::{Area, Key, Rgb, SCREEN_WIDTH};
use headless::{Act, Headless};

use crate::look;
use crate::workspace::{self, output_folder};

const OPTIONS: &str = "/QUICK /NOSOUND /SEED 1 /PLAYERS 2 /WIND 0 /RELOAD 1 /DETAIL HIGH";
/// From the start of the program until the gun is loaded.
const LOADING_SECONDS: f64 = 4.0;

const MOMENTS: usize = 3;
const WEAPONS_IN_A_ROW: usize = 4;
/// The weapon's icon and name, as the panel shows them.
const LABEL: Area = Area {
    width: WEAPON.right() - WEAPON_ICON.x,
    ..WEAPON_ICON
};
const TILE: (usize, usize) = (
    MOMENTS * VIEW.width as usize + 6,
    (VIEW.height + LABEL.height) as usize + 4,
);

/// `options` are added to the usual ones. Returns the path of the PNG.
pub fn sheet(options: &str) -> Result<PathBuf> {
    let width = WEAPONS_IN_A_ROW * TILE.0;
    let mut pixels = vec![[0; 3]; width * Weapon::COUNT.div_ceil(WEAPONS_IN_A_ROW) * TILE.1];
    let mut paste = |screen: &[Rgb], part: Area, left: usize, top: usize| {
        for (row, y) in (part.y..part.bottom()).enumerate() {
            let from = &screen[y as usize * SCREEN_WIDTH..][part.x as usize..part.right() as usize];
            pixels[(top + row) * width + left..][..from.len()].copy_from_slice(from);
        }
    };
    for (index, weapon) in Weapon::ALL.into_iter().enumerate() {
        let screens = fire(weapon, options)?;
        let (left, top) = (
            index % WEAPONS_IN_A_ROW * TILE.0,
            index / WEAPONS_IN_A_ROW * TILE.1,
        );
        paste(&screens[0], LABEL, left, top);
        for (moment, screen) in screens[1..].iter().enumerate() {
            paste(
                screen,
                VIEW,
                left + moment * VIEW.width as usize,
                top + LABEL.height as usize,
            );
        }
    }
    let path = output_folder("shots")?.join("gallery.png");
    workspace::write(&path, look::png(&pixels, width)?)?;
    Ok(path)
}

/// The screen before the shot, and at each of its moments.
fn fire(weapon: Weapon, options: &str) -> Result<Vec<Vec<Rgb>>> {
    let mut machine = Headless::for_game::<Tanks>(&format!("{OPTIONS} {options}"));
    let script = machine.script.wait(LOADING_SECONDS);
    for _ in 0..weapon as usize {
        script.tap(Key::TAB);
    }
    script.wait(0.5).act(Act::Capture).tap(Key::SPACE);
    let mut now = 0.0;
    for seconds in moments(weapon) {
        script.wait(seconds - now).act(Act::Capture);
        now = seconds;
    }
    script.leave();
    machine.run::<Tanks>();
    ensure!(machine.captures.len() == 1 + MOMENTS, "{}", machine.output);
    Ok(machine.captures)
}

/// In seconds from the shot: on its way, going off, and a little later.
fn moments(weapon: Weapon) -> [f64; MOMENTS] {
    match weapon.spec().delivery {
        Delivery::AroundTank | Delivery::Beam => [0.1, 0.3, 1.2],
        _ => [0.3, 2.0, 2.6],
    }
}
