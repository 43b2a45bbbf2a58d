//! A contact sheet of every Craterfall weapon going off, played with keys on the headless machine.

use std::collections::HashSet;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use fronts::games::tanks::Tanks;
use fronts::games::tanks::art::panel::{HEADING, VIEW, WEAPON, WEAPON_ICON};
use fronts::games::tanks::sim::Weapon;
use fronts::gfx::colours;
use fronts::hal::{Area, Key, Rgb, SCREEN_WIDTH};
use headless::{Act, Headless};

use crate::look;
use crate::workspace::{self, output_folder};

/// The other tank is a second person's, so that it never fires back.
const OPTIONS: &str = "/QUICK /NOSOUND /SEED 5 /PLAYERS 2 /PEOPLE 2 /MODE TURNS /WIND 0 \
                       /LANDSCAPE FARMLAND /DETAIL HIGH";
/// From the start of the program until the gun is loaded.
const LOADING_SECONDS: f64 = 5.0;
/// Each shot is filmed for long enough for a roller to stop.
const FILM_FRAMES: usize = 100;
const FRAME_SECONDS: f64 = 0.1;

/// The frames that are shown, counted from the height of the blast.
const MOMENTS: [isize; 3] = [-6, 0, 5];
const WEAPONS_IN_A_ROW: usize = 4;
/// The weapon's icon and name, as the panel shows them.
const LABEL: Area = Area {
    width: WEAPON.right() - WEAPON_ICON.x,
    ..WEAPON_ICON
};
const TILE: (usize, usize) = (
    MOMENTS.len() * VIEW.width as usize + 6,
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
    for index in 0..Weapon::COUNT {
        let screens = fire(index, options)?;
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

/// Steps on by so many weapons, and fires. With turns, the camera rides with the shell.
/// Returns the screen before the shot,
/// and at each of its moments.
fn fire(steps: usize, options: &str) -> Result<Vec<Vec<Rgb>>> {
    let mut machine = Headless::for_game::<Tanks>(&format!("{OPTIONS} {options}"));
    let script = machine.script.wait(LOADING_SECONDS);
    for _ in 0..steps {
        script.tap(Key::TAB);
    }
    script.wait(2.5).act(Act::Capture).tap(Key::SPACE);
    for _ in 0..FILM_FRAMES {
        script.act(Act::Capture).wait(FRAME_SECONDS);
    }
    script.leave();
    machine.run::<Tanks>();
    ensure!(
        machine.captures.len() == 1 + FILM_FRAMES,
        "{}",
        machine.output
    );

    // The film ends when the heading becomes the other player's.
    let heading = |screen: &[Rgb]| pixels_in(screen, HEADING).copied().collect::<Vec<_>>();
    let (ours, last) = (
        heading(&machine.captures[0]),
        heading(&machine.captures[FILM_FRAMES]),
    );
    let is_theirs = |screen: &Vec<Rgb>| last != ours && heading(screen) == last;
    let frames = machine.captures.iter().position(is_theirs);
    machine.captures.truncate(frames.unwrap_or(usize::MAX));

    let height = height_of_blast(&machine);
    let frame = |moment| {
        height
            .saturating_add_signed(moment)
            .clamp(1, machine.captures.len() - 1)
    };
    let shown = [0].into_iter().chain(MOMENTS.map(frame));
    Ok(shown.map(|frame| machine.captures[frame].clone()).collect())
}

fn pixels_in(screen: &[Rgb], part: Area) -> impl Iterator<Item = &Rgb> {
    let rows = screen
        .chunks(SCREEN_WIDTH)
        .skip(part.y as usize)
        .take(part.height as usize);
    rows.flat_map(move |row| &row[part.x as usize..part.right() as usize])
}

/// The capture, never the first, in which the middle of the view has gained most fire, smoke and
/// earth. Those are in the shared colours, while the ground has colours of its own.
fn height_of_blast(machine: &Headless) -> usize {
    const FRAMES_TO_GROW: usize = 3;
    let own = colours::player(0);
    let shared = count_colours(machine, colours::STEEL.shade(10)..colours::FIRST_FREE);
    let tank = count_colours(machine, own.first..own.lightest() + 1);
    let gain =
        |counts: &[i32], frame: usize| counts[frame] - counts[frame.saturating_sub(FRAMES_TO_GROW)];
    // The player's tank comes back into view when the ride ends, and must not pass for a blast.
    let score =
        |&frame: &usize| gain(&shared, frame) - gain(&tank, frame) - 2 * gain(&tank, frame).max(0);
    (1..machine.captures.len()).max_by_key(score).unwrap_or(1)
}

/// For each capture, how many pixels in the middle of the view have these shared colours.
fn count_colours(machine: &Headless, entries: Range<u8>) -> Vec<i32> {
    const MIDDLE: Area = VIEW.inset(30);
    // A PCX file ends with its palette, at eight bits a channel.
    let file = &machine.files[colours::FILE];
    let (palette, _) = file[file.len() - 3 * 256..].as_chunks::<3>();
    let wanted: HashSet<Rgb> = entries
        .map(|entry| palette[usize::from(entry)].map(|level| level >> 2))
        .collect();
    let count = |screen: &Vec<Rgb>| {
        let pixels = pixels_in(screen, MIDDLE);
        pixels.filter(|&pixel| wanted.contains(pixel)).count() as i32
    };
    machine.captures.iter().map(count).collect()
}
