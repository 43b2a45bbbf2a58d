//! Missions and careers on DOS.

use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use fronts::games::tanks::Tanks;
use fronts::hal::{Area, Key};
use headless::Headless;
use xtask::emulator::{Disk, Emulator};

use crate::any_game::on_host;
use crate::route::{DOWN, ENTER, ESCAPE, HEADER, Leg, Press, SPACE, follow, leg};
use crate::support::game_disk;

const MINE: &str = r"TANKS\MISSIONS\MINE.MIS";
const CAREER: &str = "CAREER1.DAT";

/// It is won by waiting for a second.
const WAIT: &str = "title = My own\r\n[unit]\r\nside = player\r\nat = 100, 150\r\n\
                    [objective]\r\nsurvive = 1\r\ntext = Wait\r\n";

#[test]
fn a_mission_ends_with_the_hosts_world() -> Result<()> {
    let options = "/MISSION CONVOY /BENCH /DETAIL LOW";
    let outcome = Emulator::dosbox_x().run(&game_disk(), &format!("TANKS {options}"))?;
    let summary = outcome.summary()?;
    assert_eq!((summary.world, summary.screen), on_host::<Tanks>(options));
    assert_eq!(outcome.field::<String>("result")?, "won");
    Ok(())
}

#[test]
fn a_mission_that_is_dropped_into_the_folder_is_listed_and_briefed() -> Result<()> {
    const A: Press = (Key::A, "a");
    const C: Press = (Key::C, "c");
    const Q: Press = (Key::Q, "q");
    const PAGE: Area = Area::new(10, 28, 300, 140);
    const ROUTE: [Leg; 7] = [
        leg("the main menu", &[SPACE], 1.0, HEADER),
        leg("the first briefing", &[C], 3.0, HEADER),
        leg("the map", &[ESCAPE], 2.0, HEADER),
        leg(
            "the list, with the new mission on top",
            &[A, HOME],
            2.0,
            PAGE,
        ),
        leg("the first of the campaign", &[DOWN], 2.0, PAGE),
        leg("the new mission's briefing", &[HOME, ENTER], 3.0, PAGE),
        leg(
            "the main menu again",
            &[ESCAPE, ESCAPE, ESCAPE],
            2.0,
            HEADER,
        ),
    ];
    const HOME: Press = (Key::HOME, "Home");

    let (options, disk) = ("/SEED 1 /DETAIL LOW", game_disk());
    let mut host = Headless::new(options);
    host.files.insert(MINE.into(), WAIT.into());
    disk.write(MINE, WAIT)?;
    follow(host, options, &disk, &ROUTE, &[Q, ESCAPE]).map(drop)
}

const WIN_ONE: &str = "TANKS /MISSION MINE /TICKS 150 /DETAIL LOW /NOSOUND";

fn missions_won(disk: &Disk) -> Result<u32> {
    let career = String::from_utf8_lossy(&disk.read(CAREER)?).into_owned();
    let mut lines = career.lines();
    let count = lines.find_map(|line| line.strip_prefix("total.missions_won="));
    Ok(count.unwrap_or("0").parse()?)
}

/// Wins a mission, and pulls the plug as soon as the save has made the file `sign`. Returns false if
/// the file came and went unseen, as it may on a busy host.
fn kill_on_seeing(disk: &Disk, sign: &str) -> Result<bool> {
    // The PC is slow and keeps real time, so that a save lasts long enough to be caught.
    let pc = Emulator::dosbox_x().cycles(6075).turbo(false);
    let (mut process, start) = (pc.start(disk, WIN_ONE)?, Instant::now());
    while !disk.path(sign).exists() {
        if process.has_ended()? {
            return Ok(false);
        }
        ensure!(
            start.elapsed() < Duration::from_secs(90),
            "the game did not end"
        );
        std::thread::sleep(Duration::from_micros(200));
    }
    process.kill();
    Ok(true)
}

/// Returns how many missions had been won before the run that was killed.
fn kill_during_save(disk: &Disk, sign: &str) -> Result<u32> {
    const ATTEMPTS: u32 = 10;

    for _ in 0..ATTEMPTS {
        let before = missions_won(disk)?;
        if kill_on_seeing(disk, sign)? {
            return Ok(before);
        }
    }
    bail!("no {sign} was seen in {ATTEMPTS} saves")
}

/// Each kill takes a quarter of a minute of real time.
mod full_only {
    use super::*;

    #[test]
    fn a_career_survives_the_emulator_being_killed_during_a_save() -> Result<()> {
        let disk = game_disk();
        disk.write(MINE, WAIT)?;
        Emulator::dosbox_x().run(&disk, WIN_ONE)?.summary()?;
        assert_eq!(missions_won(&disk)?, 1);

        // These are the lock, and the unfinished file.
        for sign in ["CAREER1.DA#", "CAREER1.DA$"] {
            let before = kill_during_save(&disk, sign)?;
            let outcome = Emulator::dosbox_x().run(&disk, WIN_ONE)?;
            // A complaint about the career would be another line.
            assert_eq!(outcome.stdout.lines().count(), 1, "{}", outcome.stdout);
            let gained = missions_won(&disk)? - before;
            assert!((1..=2).contains(&gained), "{gained} after {sign}");
            assert!(!disk.path(sign).exists());
        }
        Ok(())
    }
}
