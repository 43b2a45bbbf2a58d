//! Files, through DOS handles.

use super::bios::{self, Registers};
use super::file_names::{BACKUP, DosPath, LOCK, UNFINISHED};
use super::{Pc, dos, exit};
use crate::far::{FarBlock, overlaid};
use crate::hal::{
    Contents, Edition, Editions, FileError, FileHandle, FilePath, Files, replace_file,
};

// INT 21h functions that take a path.
/// Read-only, and shared with other readers, as on a network drive.
const OPEN: u16 = 0x3D20;
const DELETE: u16 = 0x4100;
const GET_ATTRIBUTES: u16 = 0x4300;
/// Finds files, read-only ones included, but not folders or hidden files.
const FIND_FIRST: u16 = 0x4E00;
const RENAME: u16 = 0x5600;
/// Fails if the file exists, so that of two PCs that try at once only one succeeds.
const CREATE_NEW: u16 = 0x5B00;

// INT 21h functions that take a handle.
const CLOSE: u16 = 0x3E00;
const READ: u16 = 0x3F00;
const SEEK_FROM_START: u16 = 0x4200;
const SEEK_FROM_END: u16 = 0x4202;
const DESCRIBE: u16 = 0x4400;
const COMMIT: u16 = 0x6800;

const SET_TRANSFER_AREA: u16 = 0x1A00;
const FIND_NEXT: u16 = 0x4F00;

/// How long to wait for another PC to finish with a file: three seconds, in ticks of the BIOS.
const PATIENCE_TICKS: u16 = 55;

impl From<dos::Error> for FileError {
    fn from(error: dos::Error) -> Self {
        match error.0 {
            0x02 => Self::NotFound,
            0x03 | 0x0F => Self::BadPath,
            0x05 | 0x20 | 0x41 => Self::Denied,
            0x27 | 0x52 => Self::DiskFull,
            _ => Self::Disk,
        }
    }
}

/// Returns the new position.
fn move_pointer(function: u16, file: &FileHandle, distance: u32) -> Result<u32, FileError> {
    let mut registers = Registers::function(function);
    registers.bx = file.0;
    (registers.cx, registers.dx) = ((distance >> 16) as u16, distance as u16);
    // SAFETY: this touches no memory of ours.
    unsafe { dos::call(&mut registers) }?;
    Ok(u32::from(registers.dx) << 16 | u32::from(registers.ax))
}

/// The running program's own file.
pub fn open_program() -> Result<FileHandle, FileError> {
    let mut name = DosPath::EMPTY;
    dos::program_path().try_for_each(|byte| name.push(byte))?;
    on_path(OPEN, &name).map(FileHandle)
}

#[inline(never)]
pub fn read(file: &FileHandle, buffer: &mut [u8]) -> Result<usize, FileError> {
    let mut registers = Registers::function(READ);
    registers.bx = file.0;
    registers.cx = buffer.len() as u16;
    registers.dx = buffer.as_mut_ptr() as u16;
    // SAFETY: DOS writes no more than the slice holds.
    unsafe { dos::call(&mut registers) }?;
    Ok(registers.ax.into())
}

/// Returns how many bytes were read. The block is smaller than a segment.
pub fn read_block(file: &FileHandle, block: &mut FarBlock) -> Result<usize, FileError> {
    let mut registers = Registers::function(READ);
    registers.bx = file.0;
    registers.cx = block.size() as u16;
    (registers.ds, registers.dx) = (block.segment(), 0);
    // SAFETY: DOS writes no more than the block holds.
    unsafe { dos::call(&mut registers) }?;
    Ok(registers.ax.into())
}

pub fn seek(file: &FileHandle, position: u32) -> Result<(), FileError> {
    move_pointer(SEEK_FROM_START, file, position).map(drop)
}

pub fn close(file: FileHandle) {
    // Nothing was written, so nothing can be lost.
    let _ = on_handle(CLOSE, file.0);
}

impl Files for Pc {
    fn open(&mut self, path: FilePath) -> Result<FileHandle, FileError> {
        exit::honour_request();
        let mut name = DosPath::EMPTY;
        resolve(path, &mut name)?;
        let mut opened = on_path(OPEN, &name);
        if matches!(opened, Err(FileError::NotFound)) && name.mark(BACKUP).is_ok() {
            opened = on_path(OPEN, &name);
        }
        opened.map(FileHandle)
    }

    fn read(&mut self, file: &FileHandle, buffer: &mut [u8]) -> Result<usize, FileError> {
        read(file, buffer)
    }

    fn seek(&mut self, file: &FileHandle, position: u32) -> Result<(), FileError> {
        seek(file, position)
    }

    fn seek_to_end(&mut self, file: &FileHandle) -> Result<u32, FileError> {
        move_pointer(SEEK_FROM_END, file, 0)
    }

    fn close(&mut self, file: FileHandle) {
        close(file);
    }

    fn save(&mut self, path: FilePath, contents: &mut Contents) -> Result<(), FileError> {
        overlaid(|| {
            let mut names = Names([DosPath::EMPTY; 3]);
            for name in &mut names.0 {
                resolve(path, name)?;
            }
            names.0[Edition::Unfinished as usize].mark(UNFINISHED)?;
            names.0[Edition::Backup as usize].mark(BACKUP)?;
            if is_device(names.of(Edition::Current)) {
                return Err(FileError::BadPath);
            }
            replace_file(&mut names, contents)
        })
    }

    fn delete(&mut self, path: FilePath) -> Result<(), FileError> {
        overlaid(|| {
            let mut name = DosPath::EMPTY;
            resolve(path, &mut name)?;
            on_path(DELETE, &name)?;
            // A backup that an interrupted save left behind would bring the file back.
            let _ = name.mark(BACKUP).and_then(|()| on_path(DELETE, &name));
            Ok(())
        })
    }

    fn list(&mut self, folder: FilePath, found: &mut dyn FnMut(&[u8])) {
        overlaid(|| {
            let mut pattern = DosPath::EMPTY;
            let resolved = resolve(folder, &mut pattern).and_then(|()| pattern.push_wildcards());
            if resolved.is_ok() {
                find_files(&pattern, found);
            }
        });
    }

    fn lock(&mut self, path: FilePath) -> bool {
        overlaid(|| {
            let mut name = DosPath::EMPTY;
            let created = resolve_lock(path, &mut name).and_then(|()| create_in_turn(&name));
            created.map(FileHandle).map(close).is_ok()
        })
    }

    fn unlock(&mut self, path: FilePath) {
        overlaid(|| {
            let mut name = DosPath::EMPTY;
            // A lock that stays behind only makes the next save wait.
            let _ = resolve_lock(path, &mut name).and_then(|()| on_path(DELETE, &name));
        })
    }
}

/// DOS keeps the state of a search, and the name that it has found, in the disk transfer area.
fn find_files(pattern: &DosPath, found: &mut dyn FnMut(&[u8])) {
    const NAME_OFFSET: usize = 0x1E;
    const AREA_BYTES: usize = 0x2B;

    let mut area = [0_u8; AREA_BYTES];
    let mut function = FIND_FIRST;
    loop {
        let mut registers = Registers::function(SET_TRANSFER_AREA);
        registers.dx = area.as_mut_ptr() as u16;
        // SAFETY: only a search writes to the area, and every search sets it first.
        let _ = unsafe { dos::call(&mut registers) };
        registers.ax = function;
        if function == FIND_FIRST {
            registers.dx = pattern.as_bytes().as_ptr() as u16;
        }
        // SAFETY: DOS reads the pattern, and writes no more than the area holds.
        if unsafe { dos::call(&mut registers) }.is_err() {
            return;
        }
        found(
            area[NAME_OFFSET..]
                .split(|&byte| byte == 0)
                .next()
                .unwrap_or_default(),
        );
        function = FIND_NEXT;
    }
}

/// The name of each [`Edition`] of one file.
struct Names([DosPath; 3]);

impl Names {
    fn of(&self, edition: Edition) -> &DosPath {
        &self.0[edition as usize]
    }
}

impl Editions for Names {
    fn create_unfinished(&mut self) -> Result<FileHandle, FileError> {
        create_in_turn(self.of(Edition::Unfinished)).map(FileHandle)
    }

    fn write_and_close(
        &mut self,
        file: FileHandle,
        contents: &mut Contents,
    ) -> Result<(), FileError> {
        let written = fill(file.0, contents);
        let closed = on_handle(CLOSE, file.0);
        written.and(closed.map(drop))
    }

    fn has_current(&mut self) -> Result<bool, FileError> {
        is_replaceable_file(self.of(Edition::Current))
    }

    fn rename(&mut self, from: Edition, to: Edition) -> Result<(), FileError> {
        rename_when_closed(self.of(from), self.of(to))
    }

    fn delete(&mut self, edition: Edition) {
        let _ = on_path(DELETE, self.of(edition));
    }
}

#[inline(never)]
fn resolve_lock(path: FilePath, name: &mut DosPath) -> Result<(), FileError> {
    resolve(path, name)?;
    name.mark(LOCK)
}

/// Creates a file that only one PC may have at a time, and returns its handle. If it exists, this
/// waits for it to go. One that stays was left by a PC that was switched off, and is replaced.
#[inline(never)]
fn create_in_turn(name: &DosPath) -> Result<u16, FileError> {
    const FILE_EXISTS: u16 = 0x50;

    let (start, mut has_replaced) = (bios::ticks(), false);
    loop {
        let mut registers = Registers::function(CREATE_NEW);
        registers.dx = name.as_bytes().as_ptr() as u16;
        // SAFETY: DOS only reads the path.
        match unsafe { dos::call(&mut registers) } {
            Ok(()) => return Ok(registers.ax),
            Err(dos::Error(FILE_EXISTS)) if may_try_again(start) => {}
            Err(dos::Error(FILE_EXISTS)) if has_replaced => return Err(FileError::Denied),
            Err(dos::Error(FILE_EXISTS)) => {
                let _ = on_path(DELETE, name);
                has_replaced = true;
            }
            Err(error) => return Err(error.into()),
        }
    }
}

/// A file server refuses to rename a file while another PC is reading it.
fn rename_when_closed(from: &DosPath, to: &DosPath) -> Result<(), FileError> {
    let start = bios::ticks();
    loop {
        match rename(from, to) {
            Err(FileError::Denied) if may_try_again(start) => {}
            outcome => return outcome,
        }
    }
}

/// Pauses until the BIOS's next tick, so as not to flood a file server, and returns whether a wait
/// that began at the tick `start` may go on.
#[inline(never)]
fn may_try_again(start: u16) -> bool {
    let now = bios::ticks();
    while bios::ticks() == now {}
    now.wrapping_sub(start) < PATIENCE_TICKS
}

pub fn resolve(path: FilePath, full: &mut DosPath) -> Result<(), FileError> {
    if !matches!(path, FilePath::Typed(_)) {
        dos::program_path().try_for_each(|byte| full.push(byte))?;
        full.remove_name();
    }
    path.as_bytes().iter().try_for_each(|&byte| full.push(byte))
}

/// PRN.PCX is the printer, whatever its extension.
fn is_device(name: &DosPath) -> bool {
    const IS_DEVICE: u16 = 0x80;

    let Ok(handle) = on_path(OPEN, name) else {
        return false;
    };
    let description = on_handle(DESCRIBE, handle);
    close(FileHandle(handle));
    description.is_ok_and(|bits| bits & IS_DEVICE != 0)
}

/// False if there is no such file. Renaming would get round a read-only flag, so that is an error.
fn is_replaceable_file(name: &DosPath) -> Result<bool, FileError> {
    const READ_ONLY_OR_FOLDER: u16 = 0x11;

    let mut registers = Registers::function(GET_ATTRIBUTES);
    registers.dx = name.as_bytes().as_ptr() as u16;
    // SAFETY: DOS only reads the path.
    match unsafe { dos::call(&mut registers) }.map_err(FileError::from) {
        Ok(()) if registers.cx & READ_ONLY_OR_FOLDER != 0 => Err(FileError::Denied),
        Ok(()) => Ok(true),
        Err(FileError::NotFound) => Ok(false),
        Err(error) => Err(error),
    }
}

fn fill(handle: u16, contents: &mut Contents) -> Result<(), FileError> {
    contents(&mut |bytes| {
        if dos::write(handle, bytes)? == bytes.len() {
            Ok(())
        } else {
            Err(FileError::DiskFull)
        }
    })?;
    on_handle(COMMIT, handle).map(drop)
}

fn rename(from: &DosPath, to: &DosPath) -> Result<(), FileError> {
    let mut registers = Registers::function(RENAME);
    registers.dx = from.as_bytes().as_ptr() as u16;
    registers.di = to.as_bytes().as_ptr() as u16;
    // SAFETY: DOS only reads the paths.
    Ok(unsafe { dos::call(&mut registers) }?)
}

/// Returns AX.
fn on_path(function: u16, name: &DosPath) -> Result<u16, FileError> {
    let mut registers = Registers::function(function);
    registers.dx = name.as_bytes().as_ptr() as u16;
    // SAFETY: DOS only reads the path.
    unsafe { dos::call(&mut registers) }?;
    Ok(registers.ax)
}

/// Returns DX.
fn on_handle(function: u16, handle: u16) -> Result<u16, FileError> {
    let mut registers = Registers::function(function);
    registers.bx = handle;
    // SAFETY: the functions used here touch none of our memory.
    unsafe { dos::call(&mut registers) }?;
    Ok(registers.dx)
}
