//! Finds the tools that the tasks need, and installs those that are missing.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::workspace::{output_of, root, run, rustc_path};

/// The first Debian release that packages DOSBox-X.
const DEBIAN_WITH_DOSBOX_X: &str = "trixie";

/// A program that has to be on the PATH, and the packages that bring it.
pub struct Tool {
    program: &'static str,
    /// In Debian and Ubuntu.
    packages: &'static [&'static str],
}

pub const DOSBOX: Tool = Tool {
    program: "dosbox",
    packages: &["dosbox"],
};
pub const XVFB: Tool = Tool {
    program: "Xvfb",
    packages: &["xvfb"],
};
pub const XDOTOOL: Tool = Tool {
    program: "xdotool",
    packages: &["xdotool"],
};
pub const BOCHS: Tool = Tool {
    program: "bochs",
    packages: &["bochs", "bochs-term", "bochsbios", "vgabios"],
};
pub const QEMU: Tool = Tool {
    program: "qemu-system-i386",
    packages: &["qemu-system-x86"],
};
pub const MCOPY: Tool = Tool {
    program: "mcopy",
    packages: &["mtools"],
};
pub const MFORMAT: Tool = Tool {
    program: "mformat",
    ..MCOPY
};
const DOSBOX_X: Tool = Tool {
    program: "dosbox-x",
    packages: &["dosbox-x"],
};
const MMDEBSTRAP: Tool = Tool {
    program: "mmdebstrap",
    packages: &["mmdebstrap"],
};

impl Tool {
    /// A command to run the tool, which is installed first if need be.
    pub fn command(&self) -> Result<Command> {
        install(&[self])?;
        Ok(Command::new(self.program))
    }

    fn is_installed(&self) -> bool {
        which::which(self.program).is_ok()
    }
}

/// Everything that `cargo xtask test` needs.
pub fn for_tests() -> Result<()> {
    rust_source()?;
    let mut tools = vec![&DOSBOX];
    if cfg!(target_os = "linux") {
        tools.extend([&XVFB, &XDOTOOL]);
    }
    // Asked for together, so that someone who has to install them by hand is told only once.
    if !DOSBOX_X.is_installed() && !unpacked_folder()?.exists() {
        tools.push(source_of_dosbox_x());
    }
    install(&tools)?;
    dosbox_x().map(drop)
}

/// Everything that `cargo xtask test --real-dos` needs.
pub fn for_real_dos() -> Result<()> {
    rust_source()?;
    install(&[&BOCHS, &QEMU, &MCOPY])
}

/// The source of `core`, which is compiled afresh for DOS.
pub fn rust_source() -> Result<()> {
    if rustc_path("sysroot")?
        .join("lib/rustlib/src/rust/library/core")
        .exists()
    {
        return Ok(());
    }
    let mut rustup = Command::new("rustup");
    run(rustup
        .current_dir(root())
        .args(["component", "add", "rust-src"]))
    .context("the DOS build needs Rust's source. Run: rustup component add rust-src")
}

/// A command to run DOSBox-X: the one on the PATH, or else a private copy.
pub fn dosbox_x() -> Result<Command> {
    let unpacked = unpacked_folder()?;
    if !DOSBOX_X.is_installed() && !unpacked.exists() {
        install(&[source_of_dosbox_x()])?;
        if !DOSBOX_X.is_installed() {
            unpack_dosbox_x(&unpacked)?;
        }
    }
    if DOSBOX_X.is_installed() {
        return Ok(Command::new(DOSBOX_X.program));
    }

    // The copy is newer than the system, so it runs on its own loader and libraries.
    let libraries = unpacked.join(format!("usr/lib/{}-linux-gnu", env::consts::ARCH));
    let loader = match env::consts::ARCH {
        "aarch64" => "ld-linux-aarch64.so.1",
        _ => "ld-linux-x86-64.so.2",
    };
    let mut command = Command::new(libraries.join(loader));
    command
        .arg("--library-path")
        .arg(env::join_paths([
            &libraries,
            &libraries.join("pulseaudio"),
        ])?)
        .arg(unpacked.join("usr/bin/dosbox-x"));
    Ok(command)
}

fn unpacked_folder() -> Result<PathBuf> {
    let cache = dirs::cache_dir().context("this user has no cache folder")?;
    Ok(cache.join("five-fronts/dosbox-x"))
}

/// DOSBox-X itself where it is packaged, and otherwise the tool that unpacks a newer Debian's.
fn source_of_dosbox_x() -> &'static Tool {
    if !has_apt() {
        return &DOSBOX_X;
    }
    if is_root() {
        // A new system has no package lists to ask. If this fails, so will the install.
        let _ = output_of(Command::new("apt-get").arg("update"));
    }
    let known = output_of(
        Command::new("apt-cache")
            .arg("show")
            .args(DOSBOX_X.packages),
    );
    if known.is_ok_and(|description| !description.is_empty()) {
        &DOSBOX_X
    } else {
        &MMDEBSTRAP
    }
}

fn unpack_dosbox_x(folder: &Path) -> Result<()> {
    eprintln!("Unpacking DOSBox-X into {}", folder.display());
    let cache = folder.parent().context("the cache has no folder")?;
    fs::create_dir_all(cache)?;
    // Moved into place only when whole, so an interrupted download is not taken for a copy.
    let staging = tempfile::tempdir_in(cache)?;
    let tree = staging.path().join("tree");
    let mut mmdebstrap = MMDEBSTRAP.command()?;
    if !is_root() {
        // Nothing is configured, only unpacked, so no chroot is needed.
        mmdebstrap.arg("--mode=chrootless");
    }
    mmdebstrap.args([
        "--variant=extract",
        "--include=dosbox-x",
        DEBIAN_WITH_DOSBOX_X,
    ]);
    output_of(mmdebstrap.arg(&tree))?;
    Ok(fs::rename(tree, folder)?)
}

/// Installs whichever of `tools` are missing, or fails with the command that would.
fn install(tools: &[&Tool]) -> Result<()> {
    let missing = tools.iter().filter(|tool| !tool.is_installed());
    let packages: Vec<_> = missing.flat_map(|tool| tool.packages).copied().collect();
    if packages.is_empty() {
        return Ok(());
    }
    if !(has_apt() && is_root()) {
        bail!(advice(env::consts::OS, has_apt(), &packages));
    }
    eprintln!("Installing {}", packages.join(", "));
    output_of(Command::new("apt-get").arg("update"))?;
    output_of(
        Command::new("apt-get")
            .env("DEBIAN_FRONTEND", "noninteractive")
            .args(["install", "--yes", "--no-install-recommends"])
            .args(packages),
    )
    .map(drop)
}

fn advice(os: &str, has_apt: bool, packages: &[&str]) -> String {
    let list = packages.join(" ");
    let command = match os {
        "macos" => format!("brew install {list}"),
        "windows" => format!("scoop install {list}"),
        _ if has_apt => format!("sudo apt-get install {list}"),
        _ => return format!("install these with your package manager, then try again: {list}"),
    };
    format!("some tools are missing. Run this, then try again:\n\n    {command}")
}

fn has_apt() -> bool {
    cfg!(target_os = "linux") && which::which("apt-get").is_ok()
}

fn is_root() -> bool {
    output_of(Command::new("id").arg("-u")).is_ok_and(|user| user == "0")
}

#[cfg(test)]
mod tests {
    use super::advice;

    #[test]
    fn advice_ends_in_one_command_for_everything() {
        let packages = ["dosbox", "dosbox-x"];
        assert!(advice("macos", false, &packages).ends_with(" brew install dosbox dosbox-x"));
        assert!(advice("windows", false, &packages).ends_with(" scoop install dosbox dosbox-x"));
        assert!(
            advice("linux", true, &packages).ends_with(" sudo apt-get install dosbox dosbox-x")
        );
    }
}
