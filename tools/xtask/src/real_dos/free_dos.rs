//! The parts of FreeDOS that the user supplies. None of them is in the project.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::images::Image;
use crate::workspace;

/// Tells the tests where the boot floppy's image is.
pub const IMAGE_VARIABLE: &str = "FRONTS_REAL_DOS";

/// The memory manager.
pub const JEMM: &[&str] = &["JEMMEX.EXE"];
/// The keyboard driver, and its layouts.
pub const KEYB: &[&str] = &["KEYB.EXE", "KEYBOARD.SYS"];

const FLOPPY_BYTES: usize = 1440 * 1024;

pub struct FreeDos {
    pub(super) image: PathBuf,
}

impl FreeDos {
    pub fn open(image: &Path) -> Result<Self> {
        let name = image.display();
        ensure!(
            workspace::read(image)?.len() == FLOPPY_BYTES,
            "{name} is not the image of a 1.44 MB floppy"
        );
        for file in ["KERNEL.SYS", "COMMAND.COM"] {
            ensure!(
                Image::floppy(image).read(file)?.is_some(),
                "{name} is not a FreeDOS boot floppy: it has no {file} in its root folder"
            );
        }
        Ok(Self {
            image: image.canonicalize()?,
        })
    }

    pub fn from_environment() -> Result<Self> {
        let image = env::var_os(IMAGE_VARIABLE);
        let image = image.context("these tests are run by `cargo xtask test --real-dos IMAGE`")?;
        Self::open(image.as_ref())
    }

    pub fn image(&self) -> &Path {
        &self.image
    }

    /// A file in the floppy's root folder, or else beside the image, in either letter case.
    pub fn file(&self, name: &str) -> Result<Vec<u8>> {
        if let Some(bytes) = Image::floppy(&self.image).read(name)? {
            return Ok(bytes);
        }
        let beside = [name.to_owned(), name.to_lowercase()].map(|it| self.image.with_file_name(it));
        let found = beside.iter().find(|path| path.exists());
        workspace::read(
            found.with_context(|| format!("{name} is neither on the image nor beside it"))?,
        )
    }
}
