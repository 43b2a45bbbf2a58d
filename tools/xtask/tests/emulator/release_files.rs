//! The package, with the files that a release saved in place.

use std::fs;

use anyhow::Result;
use xtask::emulator::Emulator;
use xtask::workspace;

use crate::launcher::suite_disk;

/// All but `FRONTS.CFG`, which the first game to run upgrades.
const KEPT_FILES: [&str; 5] = [
    "RACER/MINE01.TRK",
    "RACER/MINE03.TRK",
    "RACER/MINE05.TRK",
    "RACER/RECORDS.DAT",
    "SUBS/SCORES.DAT",
];

#[test]
fn all_five_games_play_with_the_first_releases_files_and_keep_them() -> Result<()> {
    let folder = workspace::root().join("tests/fixtures/first-release");
    let disk = suite_disk();
    for program in ["TANKS", "SUBS", "RACER", "SPACE", "NAVAL"] {
        for name in KEPT_FILES.into_iter().chain(["FRONTS.CFG"]) {
            disk.write(name, fs::read(folder.join(name))?)?;
        }
        let command_line = format!("{program} /AUTO /SEED 1 /TICKS 40");
        let outcome = Emulator::dosbox_x().run(&disk, &command_line)?;
        assert_eq!(outcome.summary()?.ticks, 40, "{program}");
        // A complaint about the settings would be another line.
        assert_eq!(outcome.stdout.lines().count(), 1, "{}", outcome.stdout);

        let settings = String::from_utf8(disk.read("FRONTS.CFG")?)?;
        for line in ["name = Ann Lee", "tanks.key.raise = U", "naval.battles = 5"] {
            assert!(settings.contains(line), "{program} lost {line}");
        }
        for name in KEPT_FILES {
            assert_eq!(disk.read(name)?, fs::read(folder.join(name))?, "{name}");
        }
    }
    Ok(())
}
