//! The link step: turns LLVM's single-segment 16-bit code into DOS programs.
//!
//! LLVM calls and returns with 32-bit near instructions. Those push and pop four bytes, just as
//! 16-bit far ones do, so each can be rewritten in place with no change to any stack frame, and
//! a 32-bit function pointer has room for segment:offset. That gives the classic medium model:
//! many code segments, one data segment. On the way, [`shrink`] makes the compiled code smaller.

mod banks;
mod com;
mod constants;
mod input;
mod layout;
mod map;
mod mz;
mod overlay;
mod patch;
mod shrink;
mod stack;
mod stubs;
mod text;
mod vet;
mod vtables;

#[cfg(test)]
mod tests;

use anyhow::Result;

use banks::Window;
pub use com::com;
pub use map::{Map, Symbol};

pub struct Linked {
    pub file: Vec<u8>,
    pub map: Map,
    /// The program, at the addresses that the map lists.
    image: Vec<u8>,
    /// The map address of the image's first byte.
    origin: u32,
}

impl Linked {
    /// A function's code, as linked.
    pub fn bytes_of(&self, symbol: &Symbol) -> &[u8] {
        let start = (symbol.address - self.origin) as usize;
        &self.image[start..][..symbol.size as usize]
    }
}

/// Whether compiled code is made smaller. Without that it is about a third bigger, but is as the
/// compiler wrote it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shrinking {
    On,
    Off,
}

/// Links one relocatable ELF into an `.EXE`. If `overlay_bytes` is given, it has an overlay of at
/// least that size.
pub fn exe(elf: &[u8], overlay_bytes: Option<u32>, shrinking: Shrinking) -> Result<Linked> {
    shrink::check_modules()?;
    let mut sections = input::reachable_sections(elf)?;
    vtables::drop_methods_by_value(&mut sections);
    let sections = input::without_unreachable(&sections);
    link(&sections, None, overlay_bytes, shrinking)
}

/// Without `stack_bytes`, the stack is as big as the calls and an interrupt need.
fn link(
    compiled: &[input::Section],
    stack_bytes: Option<u32>,
    overlay_bytes: Option<u32>,
    shrinking: Shrinking,
) -> Result<Linked> {
    for section in compiled.iter().filter(|section| section.kind.is_code()) {
        vet::instructions(&section.name, section.kind, &section.bytes)?;
    }
    let deepest = stack::check(compiled, stack_bytes.unwrap_or(stack::BIGGEST_BYTES))?;
    let with_interrupt = (deepest.bytes + stack::INTERRUPT_BYTES).next_multiple_of(16);
    let stack_bytes = stack_bytes.unwrap_or(with_interrupt);

    let mut sections = compiled.to_vec();
    let parts = match overlay_bytes {
        Some(_) => banks::parts(&mut sections)?,
        None => Vec::new(),
    };
    let members: Vec<_> = parts.iter().map(|part| part.members.clone()).collect();
    let segments = match shrinking {
        Shrinking::On => shrink::shrink(&mut sections, &members),
        Shrinking::Off => shrink::leave_as_compiled(&mut sections, &members),
    };
    let (resident, overlaid) = segments.split_at(segments.len() - parts.len());
    let first_swapped = parts.partition_point(|part| part.window == Window::Overlay);
    let first_optional = parts.partition_point(|part| part.window != Window::Optional);
    let banked = layout::Banked {
        overlay: &overlaid[..first_swapped],
        swapped: &overlaid[first_swapped..first_optional],
        optional: &overlaid[first_optional..],
    };
    let shared_bytes = overlay_bytes.unwrap_or(0);
    let layout = layout::Layout::new(&sections, resident, &banked, stack_bytes, shared_bytes)?;

    let mut image = patch::image(&sections, &layout)?;
    // The program holds the positions of what follows it in the file, so its length comes first.
    let loaded_bytes = mz::file(&image, &layout).len();
    let overlay = overlay::pack(&parts, &layout, &mut image, loaded_bytes);
    let texts = text::pack(&sections, &layout, &mut image, loaded_bytes + overlay.len());
    Ok(Linked {
        file: [mz::file(&image, &layout), overlay, texts].concat(),
        map: Map {
            stack_needed: Some(deepest.bytes),
            deepest_calls: deepest.listing,
            ..Map::of_exe(&sections, &layout, &parts)
        },
        image: image.bytes,
        origin: 0,
    })
}
