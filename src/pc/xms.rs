//! One block of extended memory, which can only be copied to and from.
//!
//! The XMS driver does the copying, so the program never leaves real mode.

use core::arch::asm;

use super::bios::{Registers, Vector, interrupt};
use super::cleanup;
use super::cpu::{FarPointer, Shared};
use crate::far::FarBlock;

const MULTIPLEX: Vector = Vector(0x2F);
const INSTALLATION_CHECK: u16 = 0x4300;
const INSTALLED: u16 = 0x80;
const GET_ENTRY: u16 = 0x4310;

const ALLOCATE: u16 = 0x0900;
const RELEASE: u16 = 0x0A00;
const MOVE: u16 = 0x0B00;
const SUCCESS: u16 = 1;
/// In place of a handle, this makes the offset beside it a real-mode address.
const REAL_MODE: u16 = 0;

static ENTRY: Shared<FarPointer> = Shared::new(FarPointer::NULL);
static HANDLE: Shared<u16> = Shared::new(REAL_MODE);

#[repr(C, packed)]
struct Place {
    handle: u16,
    offset: u32,
}

#[repr(C, packed)]
struct Move {
    /// It has to be even.
    bytes: u32,
    source: Place,
    destination: Place,
}

/// Returns whether there was so much. It can be had once.
pub fn take_block(bytes: u32) -> bool {
    if HANDLE.get() != REAL_MODE || !find_driver() {
        return false;
    }
    // SAFETY: the driver only hands out free memory.
    let (status, handle) = unsafe { call(ALLOCATE, bytes.div_ceil(1024) as u16, 0) };
    if status == SUCCESS {
        HANDLE.set(handle);
        // SAFETY: like an EMS handle, this one outlives the program unless it is released.
        unsafe { cleanup::register(release) };
    }
    status == SUCCESS
}

/// Copies `source` into the block. Its size is even.
pub fn write(offset: u32, source: &FarBlock) -> bool {
    // SAFETY: the driver checks the block's end, and only reads the source.
    unsafe { copy(source.size(), place_of(source), in_block(offset)) }
}

/// Fills `destination` from the block. Its size is even.
pub fn read(offset: u32, destination: &mut FarBlock) -> bool {
    // SAFETY: no more is written than the destination holds.
    unsafe { copy(destination.size(), in_block(offset), place_of(destination)) }
}

#[cfg(feature = "probes")]
pub fn free_kb() -> u16 {
    const COUNT_FREE: u16 = 0x0800;
    if !find_driver() {
        return 0;
    }
    // SAFETY: it only asks.
    unsafe { call(COUNT_FREE, 0, 0) }.1
}

fn in_block(offset: u32) -> Place {
    let handle = HANDLE.get();
    Place { handle, offset }
}

fn place_of(block: &FarBlock) -> Place {
    Place {
        handle: REAL_MODE,
        offset: FarPointer::new(block.segment(), 0).packed(),
    }
}

/// # Safety
/// The destination may be written.
unsafe fn copy(bytes: usize, source: Place, destination: Place) -> bool {
    let request = Move {
        bytes: bytes as u32,
        source,
        destination,
    };
    let address = (&raw const request).expose_provenance() as u16;
    // SAFETY: with a handle there is a driver, and the rest is the caller's.
    HANDLE.get() != REAL_MODE && unsafe { call(MOVE, 0, address) }.0 == SUCCESS
}

fn release() {
    // SAFETY: the handle is this program's own.
    unsafe { call(RELEASE, HANDLE.replace(REAL_MODE), 0) };
}

fn find_driver() -> bool {
    let ask = |function| {
        let mut registers = Registers::function(function);
        // SAFETY: the vector has a handler, and both functions only ask.
        unsafe { interrupt::<0x2F>(&mut registers) };
        registers
    };
    let is_there = MULTIPLEX.has_handler() && ask(INSTALLATION_CHECK).ax & 0xFF == INSTALLED;
    if is_there {
        let answer = ask(GET_ENTRY);
        ENTRY.set(FarPointer::new(answer.es, answer.bx));
    }
    is_there
}

/// Returns AX and DX. The driver's 256 bytes of stack come out of what is left for interrupts.
///
/// # Safety
/// The driver has been found, and what the registers ask of it is sound.
// SAFETY: only a kernel's section may hold a call through memory.
#[unsafe(link_section = ".text.kernel.xms")]
#[inline(never)]
unsafe fn call(ax: u16, dx: u16, si: u16) -> (u16, u16) {
    let mut answer = [ax, dx];
    // SAFETY: every register is put back, because a driver may spoil their upper halves.
    unsafe {
        asm!(
            "pushad",
            "push bx",
            "push ecx",
            "mov si, ax",
            "mov ax, [bx]",
            "mov dx, [bx + 2]",
            "mov bp, sp",
            // CALL FAR [BP], with a 16-bit offset.
            ".byte 0xFF, 0x5E, 0x00",
            "pop ecx",
            "pop bx",
            "mov [bx], ax",
            "mov [bx + 2], dx",
            "popad",
            "nop",
            in("ax") si,
            in("ebx") &mut answer,
            in("ecx") ENTRY.get().packed(),
        );
    }
    (answer[0], answer[1])
}
