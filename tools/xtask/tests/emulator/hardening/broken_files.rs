//! One batch file breaks, in each way, each file that a game's benchmark cannot do without, and
//! starts the game every time. `tests/match_pictures.rs` covers the pictures of other matches.

use std::fmt::Write;

use anyhow::Result;
use fronts::engine::Game;
use headless::Headless;
use xtask::emulator::Emulator;

use crate::support::{add_state_probe, disk_of};
use crate::ways_out::{assert_machine_restored, watching};

const OPTIONS: &str = "/BENCH /TICKS 1";

fn is_needed<G: Game>(name: &str) -> bool {
    let mut machine = Headless::for_game::<G>(OPTIONS);
    machine.files.remove(name);
    machine.run::<G>() != 0
}

pub fn each_is_named<G: Game>() -> Result<()> {
    let program = G::INFO.program;
    let start = format!("{program} {OPTIONS}");
    let disk = disk_of(program);
    add_state_probe(&disk);

    let (mut batch, mut expected) = (String::new(), Vec::new());
    let mut files = assets::build_for(program)?;
    files.retain(|file| is_needed::<G>(&file.path));
    assert!(files.iter().any(|file| file.path.ends_with("PANEL.PCX")));
    for (number, file) in files.iter().enumerate() {
        let (name, bytes) = (&file.path, &file.bytes[..]);
        let cases = [
            ("GONE", None, "file not found"),
            ("EMPTY", Some(0), "the file is cut short"),
            ("HALF", Some(bytes.len() / 2), "the file is cut short"),
        ];
        for (folder, length, cause) in cases {
            writeln!(batch, "DEL {name}")?;
            if let Some(length) = length {
                disk.write(&format!(r"{folder}\{number}"), &bytes[..length])?;
                writeln!(batch, r"COPY {folder}\{number} {name}")?;
            }
            writeln!(batch, "{start} >> LOG.TXT")?;
            batch += "IF ERRORLEVEL 1 IF NOT ERRORLEVEL 2 ECHO exit code 1 >> LOG.TXT\n";
            expected.extend([format!("{program}: {name}: {cause}"), "exit code 1".into()]);
        }
        disk.write(&format!(r"WHOLE\{number}"), bytes)?;
        writeln!(batch, r"COPY WHOLE\{number} {name}")?;
    }
    disk.write("CASES.BAT", batch.replace('\n', "\r\n"))?;

    // After all that the prompt is as it was, and the mended game plays.
    let emulator = Emulator::dosbox_x().set("dos", "hard drive data rate limit", 0);
    let outcome = (watching(emulator, "").before("CALL CASES.BAT")).run(&disk, &start)?;
    let log = String::from_utf8(disk.read("LOG.TXT")?)?;
    let mut lines = log.lines().map(str::trim_end);
    for (number, line) in expected.iter().enumerate() {
        assert_eq!(lines.next(), Some(&**line), "line {number} of:\n{log}");
    }
    assert_eq!(outcome.summary()?.ticks, 1);
    assert_machine_restored(&disk).map(drop)
}
