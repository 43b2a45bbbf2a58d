//! Skidlap.

use anyhow::Result;
use fronts::games::racer::Racer;
use xtask::emulator::{CYCLES_386, Disk, Emulator, MouseButton, Picture, Window};

use crate::any_game::{check_against_host, in_emulator};
use crate::support::disk_of;

/// In the editor, on the road a little past the start of track 1.
const PLACE: (usize, usize) = (224, 84);

#[test]
fn the_world_and_the_screen_are_the_hosts() -> Result<()> {
    let emulator = Emulator::dosbox_x().cycles(CYCLES_386);
    check_against_host::<Racer>(emulator, "/BENCH /TICKS 450", 480).map(drop)
}

/// The emulator keeps its own time here, so the figure does not depend on the host's load.
#[test]
fn a_split_screen_race_runs_at_40_frames_a_second_on_a_386() -> Result<()> {
    let emulator = Emulator::dosbox_x().cycles(CYCLES_386);
    let options = "/QUICK /AUTO /PEOPLE 2 /SEED 1 /DETAIL LOW /TICKS 600";
    let summary = in_emulator::<Racer>(emulator, options)?;
    assert!(
        summary.fps >= 40.0 && summary.worst_ms <= 100,
        "{summary:?}"
    );
    Ok(())
}

fn is_water(picture: &Picture) -> bool {
    let [red, _, blue] = picture.pixel(PLACE.0 - 2, PLACE.1 - 2);
    blue > red.saturating_add(60)
}

/// The first tool has a bright frame.
fn is_editor(picture: &Picture) -> bool {
    let [red, green, blue] = picture.pixel(6, 170);
    red > 240 && green > 200 && blue < 170 && picture.pixel(6, 170) == picture.pixel(18, 170)
}

/// `to_track` moves down the list of tracks.
fn open_editor(disk: &Disk, to_track: &[&str]) -> Result<(Window, Picture)> {
    let mut window = Emulator::dosbox_x().open(disk, "RACER /NOSOUND")?;
    // Space ends the intro, and keys wait their turn however slow the host is.
    for key in [&["space", "e"], to_track, &["Return", "Return"]].concat() {
        window.tap(key)?;
    }
    let picture = window.wait_until(is_editor)?;
    Ok((window, picture))
}

#[test]
fn an_edit_made_with_real_input_is_there_after_a_restart() -> Result<()> {
    let disk = disk_of("RACER");
    let original = disk.read(r"RACER\TRACK01.TRK")?;
    let (mut window, before) = open_editor(&disk, &["Down"])?;
    assert!(!is_water(&before));
    for _ in 0..5 {
        window.tap("Tab")?;
    }
    window.point_at(PLACE.0, PLACE.1)?;
    window.click(MouseButton::Left)?;
    window.wait_until(is_water)?;
    window.tap("s")?;
    window.wait_until(|_| disk.path(r"RACER\OWN001.TRK").exists())?;
    drop(window);

    let (_window, after) = open_editor(&disk, &["End", "Up"])?;
    assert!(is_water(&after));
    assert_eq!(disk.read(r"RACER\TRACK01.TRK")?, original);
    Ok(())
}
