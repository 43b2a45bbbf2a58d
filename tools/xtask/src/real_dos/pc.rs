//! A PC that boots FreeDOS, runs one command line, and switches itself off.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;
use wait_timeout::ChildExt;

use super::images::{CYLINDERS, HEADS, Image, SECTORS_PER_TRACK};
use super::residents::POWER_SWITCH;
use super::{FreeDos, JEMM, Keys};
use crate::emulator::{Disk, Outcome, Owned};
use crate::setup::{BOCHS, QEMU};
use crate::workspace;

const TIME_LIMIT: Duration = Duration::from_secs(600);
const LOG: &str = "log.txt";

/// How Bochs reports an operand or a jump past the end of a segment.
const LIMIT_VIOLATIONS: [&str; 3] = ["beyond limit", "limit violation", "outside of CS limits"];

/// Both count time by instructions, so a run does not depend on how busy the host is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Simulator {
    Bochs,
    Qemu,
}

/// A PC with a Sound Blaster 16, FreeDOS on drive A: and a [`Disk`] as drive C:.
#[derive(Clone)]
pub struct RealPc {
    pub simulator: Simulator,
    /// With JEMM the PC runs in virtual 8086 mode, and has EMS and upper memory.
    pub has_jemm: bool,
    commands_before: Vec<String>,
    commands_after: Vec<String>,
    keys: Keys,
    may_violate_limits: bool,
}

impl RealPc {
    pub fn new(simulator: Simulator, has_jemm: bool) -> Self {
        Self {
            simulator,
            has_jemm,
            commands_before: Vec::new(),
            commands_after: Vec::new(),
            keys: Keys::default(),
            may_violate_limits: false,
        }
    }

    /// Adds a DOS command to run before the program, on C:.
    pub fn before(mut self, command: &str) -> Self {
        self.commands_before.push(command.to_owned());
        self
    }

    /// Adds a DOS command to run after the program.
    pub fn after(mut self, command: &str) -> Self {
        self.commands_after.push(command.to_owned());
        self
    }

    /// Loads the typist after the commands that have been added so far. The keys start when a program
    /// next takes the keyboard.
    pub fn typing(mut self, keys: Keys) -> Self {
        self.keys = keys;
        self.before(r"A:\TYPIST")
    }

    /// For a program that runs past the end of a segment on purpose.
    pub fn allowing_limit_violations(mut self) -> Self {
        self.may_violate_limits = true;
        self
    }

    /// Runs one DOS command line, and copies what it wrote back to `disk`. Fails if the PC hangs, or
    /// if Bochs sees a segment's limit violated.
    pub fn run(&self, disk: &Disk, command_line: &str) -> Result<Outcome> {
        let scratch = TempDir::with_prefix("fronts-real-dos-")?;
        let folder = scratch.path();
        let floppy = self.make_floppy(folder, command_line)?;
        let hard_disk = Image::new_hard_disk(&folder.join("c.img"))?;
        hard_disk.copy_in(disk.root())?;

        let mut command = match self.simulator {
            Simulator::Bochs => bochs(folder)?,
            Simulator::Qemu => qemu()?,
        };
        let log = File::create(folder.join(LOG))?;
        command.current_dir(folder).stdin(Stdio::null());
        command.stdout(log.try_clone()?).stderr(log);
        let mut child = Owned(command.spawn().context("cannot start the simulator")?);
        let has_ended = child.0.wait_timeout(TIME_LIMIT)?.is_some();
        drop(child);

        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).replace("\r\n", "\n");
        let log = text(&workspace::read(&folder.join(LOG))?);
        if !self.may_violate_limits {
            check_limits(&log).with_context(|| format!("during `{command_line}`"))?;
        }
        let stdout = text(&floppy.read("OUT.TXT")?.unwrap_or_default());
        ensure!(
            has_ended,
            "`{command_line}` was still running after {TIME_LIMIT:?}: {stdout}"
        );
        let exit_code = text(&floppy.read("CODE.TXT")?.unwrap_or_default());
        let exit_code = exit_code.trim().parse().ok().with_context(|| {
            let last_words = log.lines().last().unwrap_or_default();
            format!("`{command_line}` never ended: {stdout}\n{last_words}")
        })?;
        hard_disk.copy_out(disk.root())?;
        Ok(Outcome {
            stdout,
            exit_code,
            log,
        })
    }

    /// A copy of the user's floppy, with start-up files of our own.
    fn make_floppy(&self, folder: &Path, command_line: &str) -> Result<Image> {
        let dos = FreeDos::from_environment()?;
        let files = folder.join("floppy");
        let write_lines =
            |name, lines: &[&str]| workspace::write(&files.join(name), lines.join("\r\n") + "\r\n");

        let mut settings = vec![r"SHELL=A:\COMMAND.COM /E:512 /P"];
        if self.has_jemm {
            for name in JEMM {
                workspace::write(&files.join(name), dos.file(name)?)?;
            }
            settings.extend([r"DEVICE=A:\JEMMEX.EXE", "DOS=HIGH,UMB"]);
        }
        // FreeDOS reads this file in preference to any CONFIG.SYS.
        write_lines("FDCONFIG.SYS", &settings)?;

        let mut batch = vec!["@ECHO OFF", "SET BLASTER=A220 I5 D1 H5 T6", "C:"];
        batch.extend(self.commands_before.iter().map(String::as_str));
        workspace::write(&files.join("TYPIST.COM"), self.keys.typist())?;
        let redirected = format!(r"{command_line} > A:\OUT.TXT");
        batch.extend([&redirected, r"ECHO %ERRORLEVEL% > A:\CODE.TXT"]);
        batch.extend(self.commands_after.iter().map(String::as_str));
        batch.push(r"A:\POWEROFF");
        workspace::write(&files.join("POWEROFF.COM"), POWER_SWITCH.concat())?;
        write_lines("AUTOEXEC.BAT", &batch)?;

        let path = folder.join("a.img");
        fs::write(&path, workspace::read(dos.image())?)?;
        let floppy = Image::floppy(&path);
        floppy.copy_in(&files)?;
        Ok(floppy)
    }
}

fn bochs(folder: &Path) -> Result<Command> {
    /// About a 486DX-33.
    const MILLIONS_A_SECOND: u32 = 12;
    /// A PC that has hung is stopped after this much of its own time.
    const MOST_SECONDS: u32 = 150;

    let settings = [
        "display_library: term",
        "romimage: file=$BXSHARE/BIOS-bochs-legacy",
        "vgaromimage: file=$BXSHARE/VGABIOS-lgpl-latest",
        "megs: 8",
        &format!("cpu: model=pentium, ips={MILLIONS_A_SECOND}000000"),
        "clock: sync=none",
        "floppya: 1_44=a.img, status=inserted",
        &format!(
            "ata0-master: type=disk, path=c.img, \
             cylinders={CYLINDERS}, heads={HEADS}, spt={SECTORS_PER_TRACK}"
        ),
        "boot: floppy",
        "sound: driver=dummy",
        "speaker: enabled=0",
        "sb16: enabled=1, wavemode=1, dmatimer=750000",
        "panic: action=fatal",
    ];
    workspace::write(&folder.join("bochsrc"), settings.join("\n") + "\n")?;
    // Debian's Bochs starts in its debugger, which has to be told to continue.
    workspace::write(&folder.join("debugger"), "continue\nquit\n")?;

    let mut command = BOCHS.command()?;
    // The only display that needs no window is a terminal, and on this one it draws next to nothing.
    command.env("TERM", "dumb");
    command.args(["-q", "-f", "bochsrc", "-rc", "debugger", "-benchmark"]);
    command.arg((MILLIONS_A_SECOND * MOST_SECONDS).to_string());
    Ok(command)
}

fn qemu() -> Result<Command> {
    let mut command = QEMU.command()?;
    command.args(["-nodefaults", "-boot", "a"]);
    for (option, value) in [
        ("-cpu", "486"),
        ("-m", "8"),
        // An instruction takes 2^6 ns.
        ("-icount", "shift=6,sleep=off"),
        ("-display", "none"),
        ("-vga", "std"),
        ("-audiodev", "none,id=silence"),
        ("-device", "sb16,audiodev=silence"),
        ("-device", "adlib,audiodev=silence"),
        ("-device", "isa-debug-exit,iobase=0x8900,iosize=1"),
        ("-drive", "file=a.img,format=raw,if=floppy"),
        ("-drive", "file=c.img,format=raw"),
    ] {
        command.args([option, value]);
    }
    Ok(command)
}

fn check_limits(log: &str) -> Result<()> {
    let is_violation = |line: &&str| LIMIT_VIOLATIONS.iter().any(|words| line.contains(words));
    match log.lines().find(is_violation) {
        Some(line) => bail!("a segment's limit was violated: {line}"),
        None => Ok(()),
    }
}
