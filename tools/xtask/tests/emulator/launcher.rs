//! The suite as a stranger meets it: the archive, and the launcher in it.

use std::fs;
use std::io::Cursor;
use std::sync::LazyLock;

use anyhow::Result;
use xtask::archive;
use xtask::build::Package;
use xtask::emulator::{Disk, Emulator, Lan, Picture, Window};

use crate::support::{add_state_probe, only_complaint, with_free_memory};
use crate::ways_out::{assert_machine_restored, watching};

static SUITE: LazyLock<Package> = LazyLock::new(|| Package::whole().unwrap());

pub fn suite_disk() -> Disk {
    let disk = Disk::with(&SUITE).unwrap();
    add_state_probe(&disk);
    disk
}

/// Whether the menu is up, with that game's button glowing at its full brightness.
fn has_focus(picture: &Picture, game: usize) -> bool {
    let is_lit = |game| {
        let [red, green, blue] = picture.pixel(6 + game * 63, 149);
        red > 170 && green < red / 2 && blue < red / 4
    };
    let is_plate = |x| picture.pixel(x, 197) == picture.pixel(111, 190);
    (0..5).all(|other| is_lit(other) == (other == game)) && is_plate(10) && is_plate(310)
}

/// The line of the page "This PC" that gives the free memory.
fn memory_line(window: &mut Window, game: usize) -> Result<Vec<bool>> {
    let ink = |picture: &Picture| -> Vec<bool> {
        let places = (60..72).flat_map(|y| (70..300).map(move |x| (x, y)));
        places.map(|(x, y)| picture.pixel(x, y)[2] > 150).collect()
    };
    window.tap("F1")?;
    let is_page = |picture: &Picture| {
        picture.pixel(12, 170) == picture.pixel(300, 170)
            && (15..60).any(|x| picture.pixel(x, 48)[0] > 240)
    };
    let page = window.wait_until(|picture| !has_focus(picture, game) && is_page(picture))?;
    window.tap("space")?;
    window.wait_until(|picture| !is_page(picture))?;
    Ok(ink(&page))
}

#[test]
fn ten_starts_in_a_row_leave_the_machine_as_it_was() -> Result<()> {
    let disk = suite_disk();
    let emulator = watching(Emulator::dosbox_x(), "");
    let mut window = emulator.open(&disk, "FRONTS /BENCH /TICKS 5")?;
    window.wait_until(|picture| has_focus(picture, 0))?;
    let memory = memory_line(&mut window, 0)?;
    assert!(memory.contains(&true));
    for game in (0..10).map(|start| (start + 1) % GAMES) {
        window.tap(&(game + 1).to_string())?;
        window.wait_until(|picture| has_focus(picture, game))?;
    }
    assert!(memory_line(&mut window, 0)? == memory);
    window.tap("q")?;

    let outcome = window.finish()?;
    assert_eq!(outcome.exit_code, 0);
    assert_eq!(
        outcome.stdout.matches("ticks=5 ").count(),
        10,
        "{}",
        outcome.stdout
    );
    assert_machine_restored(&disk).map(drop)
}

const GAMES: usize = 5;

#[test]
fn the_biggest_game_plays_over_nbipx_in_580_kb_and_nbipx_goes_afterwards() -> Result<()> {
    let (disk, lan) = (suite_disk(), Lan::new()?);
    let emulator = with_free_memory(lan.connect(Emulator::dosbox_x()), 580)?;
    let options = "/HOST a /HUMANS 1 /QUICK /AUTO /TICKS 20";
    let mut window = watching(emulator, "").open(&disk, &format!("FRONTS {options}"))?;
    window.wait_until(|picture| has_focus(picture, 0))?;
    window.tap("Return")?;
    window.wait_until(|picture| !has_focus(picture, 0))?;
    window.wait_until(|picture| has_focus(picture, 0))?;
    window.tap("q")?;
    assert_eq!(window.finish()?.summary()?.ticks, 20);
    assert_machine_restored(&disk).map(drop)
}

#[test]
fn a_missing_menu_is_named() -> Result<()> {
    let disk = suite_disk();
    fs::remove_file(disk.path("MENU.EXE"))?;
    let outcome = Emulator::dosbox_x().run(&disk, "FRONTS")?;
    assert_eq!(only_complaint(&outcome), "FRONTS: MENU.EXE: file not found");
    Ok(())
}

#[test]
fn the_launcher_keeps_at_most_8_kb() -> Result<()> {
    let free_under = |command_line| -> Result<u32> {
        let disk = suite_disk();
        // The menu's place is taken by a program that reports the free memory.
        disk.write("MENU.EXE", disk.read("STATE.COM")?)?;
        Emulator::dosbox_x()
            .run(&disk, command_line)?
            .field("free_paragraphs")
    };
    let kept_bytes = (free_under("STATE")? - free_under("FRONTS")?) * 16;
    println!("FRONTS.COM keeps {kept_bytes} bytes");
    assert!((1..=8 * 1024).contains(&kept_bytes), "{kept_bytes}");
    Ok(())
}

#[test]
fn the_archive_holds_the_suite_under_dos_names() -> Result<()> {
    let mut unzipped = zip::ZipArchive::new(Cursor::new(archive::zip(&SUITE)?))?;
    assert_eq!(unzipped.len(), SUITE.files().count());
    for (path, bytes) in SUITE.files() {
        for part in path.split('\\') {
            let (stem, extension) = part.split_once('.').unwrap_or((part, ""));
            assert!(stem.len() <= 8 && extension.len() <= 3, "{path}");
        }
        let mut entry = unzipped.by_name(&format!("FRONTS/{}", path.replace('\\', "/")))?;
        assert_eq!(entry.last_modified(), Some(zip::DateTime::default()));
        let mut found = Vec::new();
        std::io::copy(&mut entry, &mut found)?;
        assert!(found == bytes, "{path}");
    }

    let readme = SUITE.files().find(|file| file.0 == "README.TXT").unwrap().1;
    for line in str::from_utf8(readme)?.split("\r\n") {
        assert!(
            line.len() < 80 && line.is_ascii() && !line.contains('\n'),
            "{line}"
        );
    }
    Ok(())
}
