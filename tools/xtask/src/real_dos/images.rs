//! Disk images, read and written through mtools.

use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::setup::{MCOPY, MFORMAT, Tool};
use crate::workspace::{self, output_of};

/// The hard disk has 20 MB, because the suite does not fit any floppy.
pub const CYLINDERS: u8 = 40;
pub const HEADS: u8 = 16;
pub const SECTORS_PER_TRACK: u8 = 63;

const SECTOR_BYTES: u32 = 512;
const SECTORS: u32 = CYLINDERS as u32 * HEADS as u32 * SECTORS_PER_TRACK as u32;
/// The partition starts on the second track, as DOS's FDISK would put it.
const FIRST_SECTOR: u32 = SECTORS_PER_TRACK as u32;

/// A FAT file system in a file, named as mtools wants it.
pub struct Image(OsString);

impl Image {
    pub fn floppy(path: &Path) -> Self {
        Self(path.into())
    }

    /// Makes an empty hard disk with one partition.
    pub fn new_hard_disk(path: &Path) -> Result<Self> {
        workspace::write(path, partition_table())?;
        let file = File::options().write(true).open(path)?;
        file.set_len((SECTORS * SECTOR_BYTES).into())?;

        let mut image = Self(path.into());
        image.0.push(format!("@@{}", FIRST_SECTOR * SECTOR_BYTES));
        let mut mformat = image.command(&MFORMAT)?;
        for (option, value) in [
            ("-T", SECTORS - FIRST_SECTOR),
            ("-h", HEADS.into()),
            ("-s", SECTORS_PER_TRACK.into()),
            ("-H", FIRST_SECTOR),
        ] {
            mformat.args([option, &value.to_string()]);
        }
        output_of(mformat.arg("::"))?;
        Ok(image)
    }

    /// Copies all that is in `folder` into the root, over any files of the same names.
    pub fn copy_in(&self, folder: &Path) -> Result<()> {
        let mut mcopy = self.command(&MCOPY)?;
        mcopy.args(["-s", "-o"]);
        for entry in folder.read_dir()? {
            mcopy.arg(entry?.path());
        }
        output_of(mcopy.arg("::")).map(drop)
    }

    /// Copies everything into `folder`, over any files of the same names.
    pub fn copy_out(&self, folder: &Path) -> Result<()> {
        output_of(self.command(&MCOPY)?.args(["-s", "-n", "::*"]).arg(folder)).map(drop)
    }

    /// A file in the root, if it is there.
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let output = (self.command(&MCOPY)?.args([&format!("::{name}"), "-"])).output()?;
        Ok(output.status.success().then_some(output.stdout))
    }

    fn command(&self, tool: &Tool) -> Result<Command> {
        let mut command = tool.command()?;
        command.arg("-i").arg(&self.0);
        Ok(command)
    }
}

/// A first sector that describes one FAT16 partition, and has no code to boot.
fn partition_table() -> Vec<u8> {
    const FIRST_ENTRY: usize = 446;
    const NOT_BOOTABLE: u8 = 0;
    const FAT16: u8 = 6;

    // Each end is given as head, sector and cylinder, and sectors count from 1.
    let (first, last) = ([1, 1, 0], [HEADS - 1, SECTORS_PER_TRACK, CYLINDERS - 1]);
    let mut sector = vec![0; FIRST_ENTRY];
    sector.push(NOT_BOOTABLE);
    sector.extend(first);
    sector.push(FAT16);
    sector.extend(last);
    sector.extend(FIRST_SECTOR.to_le_bytes());
    sector.extend((SECTORS - FIRST_SECTOR).to_le_bytes());
    sector.resize(SECTOR_BYTES as usize - 2, 0);
    sector.extend([0x55, 0xAA]);
    sector
}
