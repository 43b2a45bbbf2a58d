//! The EMS page frame, used as one more far block.
//!
//! The frame is 64 KB of addresses above conventional memory, into which the expanded memory
//! manager maps pages of 16 KB. The pages are mapped once and never switched.

use super::bios::{Registers, Vector, interrupt};
use super::cleanup;
use super::cpu::{FarPointer, Shared};

const VECTOR: Vector = Vector(0x67);
/// The manager is a DOS device driver, and its header holds this name.
const DEVICE_NAME: &[u8] = b"EMMXXXX0";
const DEVICE_NAME_OFFSET: u16 = 0x0A;

const GET_FRAME: u16 = 0x4100;
const ALLOCATE: u16 = 0x4300;
const MAP_PAGE: u16 = 0x4400;
const RELEASE: u16 = 0x4500;

const PAGE_PARAGRAPHS: u16 = 1024;
const FRAME_PAGES: u16 = 4;
/// A manager can be set to put its frame in conventional memory, where DOS may own it too.
const LOWEST_FRAME: u16 = 0xA000;

static HANDLE: Shared<Option<u16>> = Shared::new(None);

/// Maps enough pages into the frame, and returns its segment. It can be had once.
pub fn take_frame(paragraphs: u16) -> Option<u16> {
    let pages = paragraphs.div_ceil(PAGE_PARAGRAPHS);
    if HANDLE.get().is_some() || pages > FRAME_PAGES || !is_present() {
        return None;
    }
    let frame = call(GET_FRAME, 0, 0)?.bx;
    if frame < LOWEST_FRAME {
        return None;
    }
    let handle = call(ALLOCATE, pages, 0)?.dx;
    HANDLE.set(Some(handle));
    // SAFETY: unlike DOS's own blocks, a handle outlives the program unless it is released. Nothing
    // uses the frame once the way out has come this far.
    unsafe { cleanup::register(release) };
    for page in 0..pages {
        call(MAP_PAGE | page, page, handle)?;
    }
    Some(frame)
}

#[cfg(feature = "probes")]
pub fn free_pages() -> u16 {
    const COUNT_PAGES: u16 = 0x4200;
    let counted = is_present().then(|| call(COUNT_PAGES, 0, 0)).flatten();
    counted.map_or(0, |registers| registers.bx)
}

fn release() {
    if let Some(handle) = HANDLE.replace(None) {
        call(RELEASE, 0, handle);
    }
}

fn is_present() -> bool {
    let name = FarPointer::new(VECTOR.handler().segment, DEVICE_NAME_OFFSET);
    (0..)
        .zip(DEVICE_NAME)
        .all(|(index, &letter)| name.plus(index).byte() == letter)
}

/// `None` if the manager refuses.
fn call(ax: u16, bx: u16, dx: u16) -> Option<Registers> {
    let mut registers = Registers::function(ax);
    (registers.bx, registers.dx) = (bx, dx);
    // SAFETY: the manager is present, and only this program's own pages are named.
    unsafe { interrupt::<0x67>(&mut registers) };
    (registers.ax >> 8 == 0).then_some(registers)
}
