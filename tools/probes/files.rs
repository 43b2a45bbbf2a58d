//! FILES.EXE does one thing to one file: `FILES SAVE A.TXT`. A name after `+` is a bundled one.

#![no_std]
#![no_main]

mod common;

use common::say;
use fronts::hal::{FileError, FilePath, Files, System, while_locked};
use fronts::pc::{Pc, probe};

fronts::program!(main);

fn main(pc: &mut Pc) -> u8 {
    let mut buffer = [0; 127];
    let line = &mut buffer[..pc.command_line().len()];
    line.copy_from_slice(pc.command_line());
    let mut words = line.trim_ascii().split(|&byte| byte == b' ');
    let (Some(action), Some(name)) = (words.next(), words.next()) else {
        return 2;
    };
    let path = match name.strip_prefix(b"+").map(str::from_utf8) {
        Some(Ok(name)) => FilePath::Bundled(name),
        _ => FilePath::Typed(name),
    };

    let result = match action {
        b"TYPE" => print_file(pc, path),
        b"SAVE" => save(pc, path, 1),
        b"SAVE-400K" => save(pc, path, 50_000),
        b"SAVE-ON-BROKEN-DISK" => {
            probe::break_the_disk(true);
            save(pc, path, 1)
        }
        b"ADD-FIRST" => append(pc, name, b"1", wait_for_the_other_pc),
        b"ADD-SECOND" => append(pc, name, b"2", |_| {}),
        _ => return 2,
    };
    match result {
        Ok(()) => 0,
        Err(error) => {
            say(pc, format_args!("{error}"));
            1
        }
    }
}

fn save(pc: &mut Pc, path: FilePath, copies: u32) -> Result<(), FileError> {
    pc.save(path, &mut |write| {
        (0..copies).try_for_each(|_| {
            [&b"new"[..], b"", b" text"]
                .into_iter()
                .try_for_each(&mut *write)
        })
    })
}

/// Reads a short file beside the program, does `meanwhile`, and saves it with `text` at its end.
fn append(
    pc: &mut Pc,
    name: &[u8],
    text: &[u8],
    meanwhile: fn(&mut dyn Files),
) -> Result<(), FileError> {
    let name = str::from_utf8(name).map_err(|_| FileError::BadPath)?;
    while_locked(pc, name, |files| {
        let (path, mut old) = (FilePath::Bundled(name), [0; 16]);
        let file = files.open(path)?;
        let length = files.read(&file, &mut old)?;
        files.close(file);
        meanwhile(files);
        files.save(path, &mut |write| write(&old[..length]).and(write(text)))
    })
}

/// Until the file `READY` appears, and half a second more.
fn wait_for_the_other_pc(files: &mut dyn Files) {
    let ready = loop {
        if let Ok(file) = files.open(FilePath::Bundled("READY")) {
            break file;
        }
    };
    files.close(ready);
    let start = probe::bios_ticks();
    while probe::bios_ticks().wrapping_sub(start) < 9 {}
}

fn print_file(pc: &mut Pc, path: FilePath) -> Result<(), FileError> {
    let file = pc.open(path)?;
    let mut piece = [0; 3];
    while let count @ 1.. = pc.read(&file, &mut piece)? {
        pc.print(&piece[..count]);
    }
    pc.close(file);
    Ok(())
}
