//! Which emulator to run, and as what PC.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::process::Process;
use super::{Disk, Outcome, Recording};
use crate::{setup, workspace};

/// DOSBox-X's figure for a 386DX-33.
pub const CYCLES_386: u32 = 6075;
/// DOSBox-X's figure for a 486DX2-66.
pub const CYCLES_486: u32 = 23_880;

#[derive(Clone)]
pub struct Emulator {
    is_dosbox_x: bool,
    /// By section and name, as in the emulator's configuration file.
    settings: BTreeMap<(&'static str, &'static str), String>,
    pub(super) commands_before: Vec<String>,
    pub(super) commands_after: Vec<String>,
    /// What the batch file with all the commands is run under, if anything.
    pub(super) launcher: &'static str,
    pub(super) time_limit: Duration,
}

impl Emulator {
    /// A 386 instruction set at a 486's speed, with VGA. The cycles are fixed, so emulated timing
    /// repeats exactly, and turbo only makes the wait for it shorter.
    pub fn dosbox_x() -> Self {
        Self::new(true)
            .cpu("386")
            .turbo(true)
            .set("cpu", "stop turbo on key", false)
            .set("dosbox", "quit warning", false)
    }

    /// DOSBox 0.74, which has no turbo.
    pub fn dosbox_074() -> Self {
        Self::new(false)
    }

    fn new(is_dosbox_x: bool) -> Self {
        let emulator = Self {
            is_dosbox_x,
            settings: BTreeMap::new(),
            commands_before: Vec::new(),
            commands_after: Vec::new(),
            launcher: "",
            time_limit: Duration::from_secs(240),
        };
        emulator.set("cpu", "core", "normal").cycles(CYCLES_486)
    }

    /// Any setting of the emulator's configuration file.
    pub fn set(mut self, section: &'static str, name: &'static str, value: impl Display) -> Self {
        self.settings.insert((section, name), value.to_string());
        self
    }

    /// Instructions in a millisecond.
    pub fn cycles(self, cycles: u32) -> Self {
        self.set("cpu", "cycles", format!("fixed {cycles}"))
    }

    /// Such as `8086` or `286`.
    pub fn cpu(self, cpu: &str) -> Self {
        self.set("cpu", "cputype", cpu)
    }

    /// The video card, such as `ega` or `cga`.
    pub fn machine(self, machine: &str) -> Self {
        self.set("dosbox", "machine", machine)
    }

    /// Slows the video card's memory to that of a 16-bit ISA card, 2 to 3 MB/s for doublewords.
    pub fn isa_video(self) -> Self {
        // In nanoseconds. DOSBox-X charges three quarters of it for a write of any width.
        self.set("video", "vmemdelay", 2000)
    }

    pub fn turbo(self, turbo: bool) -> Self {
        self.set("cpu", "turbo", turbo)
    }

    /// Adds a DOS command to run before the program, on C:.
    pub fn before(mut self, command: &str) -> Self {
        self.commands_before.push(command.to_owned());
        self
    }

    pub(crate) fn commands_before(&self) -> &[String] {
        &self.commands_before
    }

    /// Turns IPX on and gives `IPXNET` these arguments. The PC then keeps real time, as the others
    /// on its network do.
    pub(crate) fn ipxnet(self, arguments: &str) -> Self {
        self.turbo(false)
            .set("ipx", "ipx", true)
            .before(&format!("IPXNET {arguments}"))
    }

    /// Adds a DOS command to run after the program.
    pub fn after(mut self, command: &str) -> Self {
        self.commands_after.push(command.to_owned());
        self
    }

    /// The real time after which a run is stopped and counts as failed.
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.time_limit = limit;
        self
    }

    /// Runs one DOS command line to its end, with no window.
    pub fn run(&self, disk: &Disk, command_line: &str) -> Result<Outcome> {
        self.start(disk, command_line)?.finish()
    }

    /// As [`run`](Self::run), but returns at once, so that several can run together.
    pub fn start(&self, disk: &Disk, command_line: &str) -> Result<Process> {
        Process::start(self, disk, command_line, &[("SDL_VIDEODRIVER", "dummy")])
    }

    /// As [`run`](Self::run), and also returns what the speakers played. Needs DOSBox-X.
    pub fn record(&self, disk: &Disk, command_line: &str) -> Result<(Outcome, Recording)> {
        let folder = TempDir::with_prefix("fronts-sound-")?;
        let mut emulator = (self.clone()).set("dosbox", "captures", folder.path().display());
        // The recorder runs on for three real seconds, which turbo would fill with work.
        emulator = emulator.after("config -set cpu turbo=false");
        emulator.launcher = "dx-capture /A /-V command /c ";
        let outcome = emulator.run(disk, command_line)?;
        let file = folder.path().read_dir()?.next();
        let recording = Recording::read(&file.context("nothing was recorded")??.path())?;
        Ok((outcome, recording))
    }

    /// A command that starts the emulator and has it carry out `autoexec`. Its configuration is
    /// written into `folder`, and the user's own is not read.
    pub fn command(&self, folder: &Path, autoexec: &[String]) -> Result<Command> {
        let mut text = String::new();
        for ((section, name), value) in &self.settings {
            writeln!(text, "[{section}]\n{name}={value}")?;
        }
        writeln!(text, "[autoexec]\n{}", autoexec.join("\n"))?;
        let configuration = folder.join("dosbox.conf");
        workspace::write(&configuration, text)?;

        let mut command;
        if self.is_dosbox_x {
            command = setup::dosbox_x()?;
            command.args(["-nopromptfolder", "-fastlaunch", "-nomenu"]);
        } else {
            command = setup::DOSBOX.command()?;
        }
        command.arg("-conf").arg(configuration).current_dir(folder);
        Ok(command)
    }
}
