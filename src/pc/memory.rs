//! Conventional and upper memory, from DOS. DOS takes its blocks back when the program ends.

use super::bios::Registers;
use super::cpu::Shared;
use super::{dos, ems, start};
use crate::far::{Arena, PARAGRAPHS_PER_KB, overlaid, program};
use crate::hal::MemoryShortage;

const ALLOCATE: u16 = 0x4800;
const RESIZE: u16 = 0x4A00;
const GET_STRATEGY: u16 = 0x5800;
const SET_STRATEGY: u16 = 0x5801;
const GET_UPPER_LINK: u16 = 0x5802;
const SET_UPPER_LINK: u16 = 0x5803;

/// Where DOS looks for a block.
#[derive(Clone, Copy)]
struct Search {
    strategy: u16,
    /// Whether upper memory is linked to the chain of blocks.
    upper_link: u16,
}

const CONVENTIONAL: Search = Search {
    strategy: 0x00,
    upper_link: 0,
};
/// The smallest block that fits, so that a big one is left for a big request.
const UPPER_ONLY: Search = Search {
    strategy: 0x41,
    upper_link: 1,
};

/// What has been reserved so far, with the paragraph that DOS puts before each block.
static CONVENTIONAL_PARAGRAPHS: Shared<u16> = Shared::new(0);
static UPPER_PARAGRAPHS: Shared<u16> = Shared::new(0);

fn program_paragraphs() -> u16 {
    program::end_segment() - start::psp_segment()
}

/// DOS starts a program with all the memory there is. This gives back what lies past the program.
pub fn release_surplus() {
    let mut registers = Registers::function(RESIZE);
    registers.es = start::psp_segment();
    registers.bx = program_paragraphs();
    // SAFETY: nothing of ours lies further on. A failure shows up in `reserve`.
    let _ = unsafe { dos::call(&mut registers) };
}

pub fn reserve(paragraphs: u16) -> Result<Arena, MemoryShortage> {
    overlaid(|| {
        // LOADHIGH leaves DOS searching upper memory first, which would not do for a DMA buffer.
        let restore = set_search(CONVENTIONAL);
        let allocated = allocate(paragraphs);
        restore.map(set_search);

        let with = |more: u16| held_paragraphs() + 1 + u32::from(more);
        // Rounded apart, so that the two figures never read the same.
        let segment = allocated.map_err(|largest| MemoryShortage {
            needed_kb: with(paragraphs).div_ceil(PARAGRAPHS_PER_KB) as u16,
            free_kb: (with(largest) / PARAGRAPHS_PER_KB) as u16,
        })?;
        CONVENTIONAL_PARAGRAPHS.set(CONVENTIONAL_PARAGRAPHS.get() + 1 + paragraphs);
        // SAFETY: the block is ours until the program ends.
        Ok(unsafe { Arena::at_segment(segment, paragraphs) })
    })
}

pub fn reserve_upper(paragraphs: u16, may_use_frame: bool) -> Option<Arena> {
    overlaid(|| {
        let in_frame = may_use_frame.then(|| ems::take_frame(paragraphs)).flatten();
        let segment = in_frame.or_else(|| allocate_upper(paragraphs))?;
        UPPER_PARAGRAPHS.set(UPPER_PARAGRAPHS.get() + paragraphs);
        // SAFETY: the block is ours until the program ends.
        Some(unsafe { Arena::at_segment(segment, paragraphs) })
    })
}

#[cfg(feature = "probes")]
pub fn largest_upper_paragraphs() -> u16 {
    let Some(restore) = set_search(UPPER_ONLY) else {
        return 0;
    };
    let largest = allocate(u16::MAX).err();
    set_search(restore);
    largest.unwrap_or(0)
}

fn allocate_upper(paragraphs: u16) -> Option<u16> {
    let restore = set_search(UPPER_ONLY)?;
    let allocated = allocate(paragraphs);
    set_search(restore);
    allocated.ok()
}

/// Returns the block's segment, or else the size of the largest that there is.
fn allocate(paragraphs: u16) -> Result<u16, u16> {
    let mut registers = Registers::function(ALLOCATE);
    registers.bx = paragraphs;
    // SAFETY: DOS only hands out free memory.
    match unsafe { dos::call(&mut registers) } {
        Ok(()) => Ok(registers.ax),
        Err(_) => Err(registers.bx),
    }
}

/// Returns the search that DOS had, which the caller has to put back at once: DOS keeps it after
/// the program ends. `None`, with nothing changed, where DOS has no upper memory or is older than
/// version 5.
fn set_search(search: Search) -> Option<Search> {
    let call = |function, bx| {
        let mut registers = Registers::function(function);
        registers.bx = bx;
        // SAFETY: these functions change only how DOS looks for free memory.
        unsafe { dos::call(&mut registers) }.ok()?;
        Some(registers.ax)
    };
    let before = Search {
        strategy: call(GET_STRATEGY, 0)?,
        upper_link: call(GET_UPPER_LINK, 0)? & 0xFF,
    };
    call(SET_UPPER_LINK, search.upper_link)?;
    call(SET_STRATEGY, search.strategy);
    Some(before)
}

fn held_paragraphs() -> u32 {
    u32::from(program_paragraphs()) + u32::from(CONVENTIONAL_PARAGRAPHS.get())
}

/// The program together with its blocks, rounded up.
pub fn conventional_kb() -> u16 {
    held_paragraphs().div_ceil(PARAGRAPHS_PER_KB) as u16
}

pub fn upper_kb() -> u16 {
    u32::from(UPPER_PARAGRAPHS.get()).div_ceil(PARAGRAPHS_PER_KB) as u16
}
