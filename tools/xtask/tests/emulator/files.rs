//! Reading files, and replacing them without ever losing the old one.

use std::fs;

use anyhow::Result;
use xtask::emulator::{Disk, Emulator};

use crate::support::{only_complaint, probe_disk};

/// The probes, and a folder `D` that holds `files`.
fn disk_with(files: &[(&str, &str)]) -> Result<Disk> {
    let disk = probe_disk();
    fs::create_dir(disk.path("D"))?;
    for (name, text) in files {
        disk.write(&format!(r"D\{name}"), text)?;
    }
    Ok(disk)
}

/// Everything in `D`, as `NAME=text`.
fn contents(disk: &Disk) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(disk.path("D"))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        files.push(format!("{name}={}", fs::read_to_string(entry.path())?));
    }
    files.sort();
    Ok(files)
}

#[test]
fn a_save_creates_or_replaces_one_file_and_leaves_nothing_else() -> Result<()> {
    for emulator in [Emulator::dosbox_x(), Emulator::dosbox_074()] {
        let disk = disk_with(&[("A.TXT", "old and longer"), ("A.BAK", "the user's")])?;
        let outcome = emulator
            .before(r"FILES SAVE D\B")
            .run(&disk, r"FILES SAVE d\a.txt")?;
        assert_eq!(outcome.exit_code, 0, "{}", outcome.stdout);
        assert_eq!(
            contents(&disk)?,
            ["A.BAK=the user's", "A.TXT=new text", "B=new text"]
        );
    }
    Ok(())
}

#[test]
fn a_save_cut_off_between_its_renames_is_recovered_from() -> Result<()> {
    let disk = disk_with(&[("A.TX~", "old text"), ("A.TX$", "unfinished")])?;
    assert_eq!(
        Emulator::dosbox_x()
            .run(&disk, r"FILES TYPE D\A.TXT")?
            .stdout,
        "old text"
    );
    Emulator::dosbox_x().run(&disk, r"FILES SAVE D\A.TXT")?;
    assert_eq!(contents(&disk)?, ["A.TXT=new text"]);
    Ok(())
}

#[test]
fn two_pcs_that_change_one_file_at_the_same_time_take_turns() -> Result<()> {
    for emulator in [Emulator::dosbox_x().turbo(false), Emulator::dosbox_074()] {
        let disk = disk_with(&[("A.TXT", "old")])?;
        let mut first = emulator.start(&disk, r"FILES ADD-FIRST D\A.TXT")?;
        first.wait_until(|| disk.path(r"D\A.TX#").exists())?;
        let second = emulator.before("ECHO.> READY");
        let second = second.run(&disk, r"FILES ADD-SECOND D\A.TXT")?;
        assert_eq!((first.finish()?.exit_code, second.exit_code), (0, 0));
        assert_eq!(contents(&disk)?, ["A.TXT=old12"]);
    }
    Ok(())
}

#[test]
fn a_lock_that_a_dead_pc_left_behind_is_taken_over() -> Result<()> {
    let disk = disk_with(&[("A.TXT", "old"), ("A.TX#", ""), ("A.TX$", "unfinished")])?;
    Emulator::dosbox_x().run(&disk, r"FILES ADD-SECOND D\A.TXT")?;
    assert_eq!(contents(&disk)?, ["A.TXT=old2"]);
    Ok(())
}

#[test]
fn a_disk_error_keeps_the_old_file() -> Result<()> {
    let disk = disk_with(&[("A.TXT", "old")])?;
    let outcome = Emulator::dosbox_x().run(&disk, r"FILES SAVE-ON-BROKEN-DISK D\A.TXT")?;
    assert_eq!(only_complaint(&outcome), "disk error");
    assert_eq!(contents(&disk)?, ["A.TXT=old"]);
    Ok(())
}

#[test]
fn a_full_floppy_keeps_the_old_file() -> Result<()> {
    let disk = disk_with(&[])?;
    disk.write("A.TXT", "old")?;
    let outcome = Emulator::dosbox_x()
        .before("IMGMAKE FLOPPY.IMG -t fd_160")
        .before("IMGMOUNT A FLOPPY.IMG")
        .before("COPY A.TXT A:")
        .after(r"COPY A:\*.* D")
        .run(&disk, r"FILES SAVE-400K A:\A.TXT")?;
    assert_eq!(only_complaint(&outcome), "the disk is full");
    assert_eq!(contents(&disk)?, ["A.TXT=old"]);
    Ok(())
}

#[test]
fn what_cannot_be_saved_says_why() -> Result<()> {
    let bad_path = "no such folder, or not a DOS file name";
    let disk = disk_with(&[("A.TXT", "old")])?;
    let emulator = Emulator::dosbox_x().before(r"ATTRIB +R D\A.TXT");
    for (name, why) in [
        (r"D\A.TXT", "access denied"),
        ("D", "access denied"),
        (r"NOWHERE\A.TXT", bad_path),
        (r"D\*.TXT", bad_path),
        ("NUL.TXT", bad_path),
    ] {
        let outcome = emulator.run(&disk, &format!("FILES SAVE {name}"))?;
        assert_eq!(only_complaint(&outcome), why, "{name}");
    }
    assert_eq!(contents(&disk)?, ["A.TXT=old"]);
    Ok(())
}

#[test]
fn bundled_files_are_found_from_any_folder() -> Result<()> {
    let disk = disk_with(&[("A.TXT", "in the current folder")])?;
    disk.write("A.TXT", "beside the program")?;
    for emulator in [Emulator::dosbox_x(), Emulator::dosbox_074()] {
        let emulator = emulator.before("CD D");
        assert_eq!(
            emulator.run(&disk, r"..\FILES TYPE +A.TXT")?.stdout,
            "beside the program"
        );
        assert_eq!(
            emulator.run(&disk, r"..\FILES TYPE A.TXT")?.stdout,
            "in the current folder"
        );
        assert_eq!(
            only_complaint(&emulator.run(&disk, r"..\FILES TYPE +B.TXT")?),
            "file not found"
        );
    }
    Ok(())
}
