//! A `.COM` needs no far calls, so it takes the ordinary route: `link.x`, then objcopy.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use iced_x86::Code;
use object::read::elf::ElfFile32;
use object::{Object, ObjectSection, SectionKind};

use super::input::{Kind, labels_by_section};
use super::{Linked, Map, Symbol, vet};
use crate::workspace::{self, output_of, root, rustc_path};

/// DOS loads a `.COM` straight after its PSP.
const ORIGIN: u32 = 0x100;

/// Links the relocatable ELF at `object` into one at `elf`, and flattens that.
pub fn com(object: &Path, elf: &Path, stack_bytes: u32) -> Result<Linked> {
    output_of(
        llvm_tool("rust-lld")?
            .args(["-flavor", "gnu", "--gc-sections"])
            .arg(format!("--defsym=__stack_bytes={stack_bytes}"))
            .arg("--script")
            .arg(root().join("link.x"))
            .arg(object)
            .arg("-o")
            .arg(elf),
    )?;
    let flat = elf.with_extension("COM");
    output_of(
        llvm_tool("rust-objcopy")?
            .args(["-O", "binary"])
            .args([elf, &flat]),
    )?;

    let mut file = workspace::read(&flat)?;
    let map = map_of(&workspace::read(elf)?, stack_bytes)?;
    for symbol in map.symbols.iter().filter(|symbol| symbol.is_code) {
        let code = &mut file[(symbol.address - ORIGIN) as usize..][..symbol.size as usize];
        // With one segment any near jump is sound, so all the code has a kernel's freedom.
        for instruction in vet::final_instructions(&symbol.name, Kind::Kernel, code)? {
            if instruction.code() == Code::Ud2 {
                code[instruction.ip() as usize..][..2].copy_from_slice(&vet::PANIC_TRAP);
            }
        }
    }
    Ok(Linked {
        image: file.clone(),
        file,
        map,
        origin: ORIGIN,
    })
}

fn map_of(elf: &[u8], stack_bytes: u32) -> Result<Map> {
    let file = ElfFile32::parse(elf)?;
    let labels = labels_by_section(&file);
    let mut map = Map {
        code_segments: 1,
        stack_bytes,
        ..Map::default()
    };
    for section in file.sections().filter(|section| section.address() != 0) {
        let is_code = section.kind() == SectionKind::Text;
        let size = section.size() as u32;
        if is_code {
            map.code_bytes += size;
        } else {
            map.static_bytes += size;
        }
        if let Some(labels) = labels.get(&section.index()) {
            map.symbols.extend(Symbol::between(
                labels,
                section.address() as u32 + size,
                is_code,
            ));
        }
    }
    Ok(map)
}

/// One of the LLVM tools that come with the compiler.
fn llvm_tool(name: &str) -> Result<Command> {
    let libraries = rustc_path("target-libdir")?;
    let host = libraries
        .parent()
        .context("the toolchain has no folder for the host")?;
    let mut command = Command::new(host.join("bin").join(format!("{name}{EXE_SUFFIX}")));
    command.env("LD_LIBRARY_PATH", rustc_path("sysroot")?.join("lib"));
    Ok(command)
}
