//! Craterfall's battle in the emulator.

use anyhow::Result;
use fronts::games::tanks::Tanks;
use fronts::games::tanks::art::panel;
use fronts::hal::Area;
use xtask::emulator::{CYCLES_386, CYCLES_486, Disk, Emulator, MouseButton, Picture, Window};

use crate::any_game::{check_against_host, in_emulator, on_host};
use crate::support::game_disk;

/// The ceiling. These PCs have upper memory, so the caches fit under it too.
const MOST_KB: u32 = 604;

#[test]
fn the_benchmark_matches_the_host_and_keeps_within_its_memory() -> Result<()> {
    let summary = check_against_host::<Tanks>(Emulator::dosbox_x(), "/BENCH", MOST_KB)?;
    assert_eq!((summary.ticks, summary.frames), (1820, 1820));
    Ok(())
}

#[test]
fn other_seeds_match_the_host_at_either_detail() -> Result<()> {
    for (seed, detail) in [(2, "HIGH"), (5, "LOW"), (1993, "HIGH"), (u32::MAX, "LOW")] {
        let options = format!("/BENCH /TICKS 450 /SEED {seed} /DETAIL {detail}");
        check_against_host::<Tanks>(Emulator::dosbox_x(), &options, MOST_KB)?;
    }
    Ok(())
}

#[test]
fn the_world_is_the_same_at_any_speed_or_detail_and_in_real_time() -> Result<()> {
    let (world, _) = on_host::<Tanks>("/BENCH /SEED 3 /TICKS 400");
    for (cycles, options) in [
        (CYCLES_386, "/BENCH /DETAIL LOW"),
        (CYCLES_386, "/QUICK /AUTO /PLAYERS 10 /DETAIL HIGH"),
        (CYCLES_486, "/QUICK /AUTO /PLAYERS 10 /DETAIL LOW /NOSOUND"),
    ] {
        let options = format!("{options} /SEED 3 /TICKS 400");
        let summary = in_emulator::<Tanks>(Emulator::dosbox_x().cycles(cycles), &options)?;
        assert_eq!(summary.world, world, "{options} at {cycles}");
    }
    Ok(())
}

#[test]
fn it_runs_in_dosbox_074() -> Result<()> {
    let options = "/BENCH /SEED 4 /TICKS 350";
    check_against_host::<Tanks>(Emulator::dosbox_074(), options, MOST_KB)?;
    Ok(())
}

/// Which pixels of a well are lit, which a flash of the palette does not change.
fn ink(picture: &Picture, well: Area) -> Vec<bool> {
    let pixel = |x: i32, y: i32| picture.pixel(x as usize, y as usize);
    let background = pixel(panel::HEADING.x, panel::HEADING.y);
    let rows = well.y..well.bottom();
    rows.flat_map(|y| (well.x..well.right()).map(move |x| pixel(x, y) != background))
        .collect()
}

/// The reload bar is green to its far end.
fn is_loaded(picture: &Picture) -> bool {
    let [red, green, blue] =
        picture.pixel(panel::RELOAD.x as usize + 75, panel::RELOAD.y as usize + 3);
    green > red.saturating_add(40) && green > blue.saturating_add(40)
}

fn open_duel(disk: &Disk) -> Result<(Window, Picture)> {
    // Mickeys are counted only for a captured mouse. The run ends before the enemy can win, which
    // would change every gauge.
    let emulator = Emulator::dosbox_x().set("sdl", "autolock", true);
    let mut window = emulator.open(disk, "TANKS /QUICK /PLAYERS 2 /SEED 1 /TICKS 700")?;
    window.click(MouseButton::Left)?;
    window.wait_until(is_loaded)?;
    // That frame may have been half drawn.
    let picture = window.capture()?;
    Ok((window, picture))
}

#[test]
fn real_keys_aim_and_fire() -> Result<()> {
    let disk = game_disk();
    let (mut window, mut before) = open_duel(&disk)?;
    for (key, well) in [
        ("Right", panel::HEADING),
        ("Up", panel::ELEVATION),
        ("Prior", panel::POWER),
        ("Tab", panel::WEAPON),
    ] {
        window.press(key)?;
        window.wait_until(|picture| ink(picture, well) != ink(&before, well))?;
        window.release(key)?;
        before = window.capture()?;
    }

    window.tap("space")?;
    // The gun is empty, and there is one missile fewer.
    window.wait_until(|picture| {
        !is_loaded(picture) && ink(picture, panel::WEAPON) != ink(&before, panel::WEAPON)
    })?;
    Ok(())
}

#[test]
fn a_real_mouse_aims_and_fires() -> Result<()> {
    let disk = game_disk();
    let (mut window, before) = open_duel(&disk)?;
    window.point_at(100, 120)?;
    window.point_at(200, 60)?;
    let changed = |picture: &Picture, well| ink(picture, well) != ink(&before, well);
    window.wait_until(|picture| {
        changed(picture, panel::HEADING) && changed(picture, panel::ELEVATION)
    })?;

    window.click(MouseButton::Left)?;
    window.wait_until(|picture| !is_loaded(picture))?;
    Ok(())
}
