//! For the programs in `tools/probes`: what a real PC does to a program and the emulators do not.

use core::arch::{asm, naked_asm};

use super::bios::{self, Registers, Vector, interrupt};
use super::cpu::{FarPointer, Port, Shared};
use super::gate::{Frame, INTERRUPT_STACK_BYTES, Then, gate};
use super::pic::Irq;
use super::{cleanup, dos, faults, start};

/// The BIOS calls this from its timer handler, for resident programs to hook.
const TIMER_HOOK: Vector = Vector(0x1C);
/// One of the vectors set aside for programs.
const SPARE_VECTOR: u8 = 0x65;

#[inline(never)]
pub fn run_an_invalid_opcode() {
    // SAFETY: the fault's handler ends the program. In real mode ARPL is invalid.
    unsafe { asm!("arpl ax, ax") };
}

/// What a real 386 does when an operand crosses the end of a segment.
#[inline(never)]
pub fn raise_fault<const VECTOR: u8>() {
    // SAFETY: the fault's handler ends the program.
    unsafe { asm!("int {}", const VECTOR) };
}

/// The emulators that enforce a segment's limit fault at this, and the others let it pass.
#[inline(never)]
pub fn read_past_the_data_segment() {
    // SAFETY: it only reads.
    unsafe { asm!("mov ax, word ptr ds:[0xFFFF]", out("eax") _) };
}

#[inline(never)]
pub fn read_past_the_stack_segment() {
    // SAFETY: it only reads.
    unsafe { asm!("mov ax, word ptr ss:[0xFFFF]", out("eax") _) };
}

/// Does the first harm that a call too deep would.
pub fn overflow_the_main_stack() {
    // SAFETY: nothing is stored in the guard word.
    unsafe { start::stack_guard().cast_mut().write_volatile(0) };
}

/// As some BIOSes leave INT 5Ch. This junk restarts the PC.
pub fn point_netbios_into_the_bios() {
    // SAFETY: a program has to test the vector before it calls it.
    unsafe { Vector(0x5C).set_handler(FarPointer::new(0xF000, 0xFFF0)) };
}

static HOOK_BEFORE: Shared<FarPointer> = Shared::new(FarPointer::NULL);

/// Until the program ends, each of the BIOS's ticks writes over `BYTES` of whichever stack it has
/// interrupted, as a disk cache or a network driver may.
pub fn hook_timer_driver<const BYTES: u16>() {
    #[unsafe(naked)]
    unsafe extern "C" fn driver<const BYTES: u16>() {
        naked_asm!(
            "push cx",
            "mov cx, {bytes} / 2",
            "2:",
            "push cx",
            "dec cx",
            "jnz 2b",
            "add sp, {bytes}",
            "pop cx",
            "iret",
            bytes = const BYTES,
        )
    }
    unsafe fn unhook() {
        // SAFETY: that handler came from this vector.
        unsafe { TIMER_HOOK.set_handler(HOOK_BEFORE.get()) };
    }

    HOOK_BEFORE.set(TIMER_HOOK.handler());
    // In an .EXE, a function pointer is segment:offset.
    let address = driver::<BYTES> as *const () as usize;
    // SAFETY: the driver keeps every register, and `unhook` takes it away.
    unsafe {
        TIMER_HOOK.set_handler(FarPointer::new((address >> 16) as u16, address as u16));
        cleanup::register(unhook);
    }
}

gate!(static WAITING = on_waiting, stack_bytes = 96 + INTERRUPT_STACK_BYTES);

/// Spends two of the BIOS's ticks in a handler that has turned interrupts on, as the mixer does.
pub fn wait_in_a_handler() {
    unsafe fn unhook() {
        // SAFETY: hooked below.
        unsafe { WAITING.unhook() };
    }
    // SAFETY: the vector is free, and `unhook` puts it back.
    unsafe {
        WAITING.hook(Vector(SPARE_VECTOR));
        cleanup::register(unhook);
        interrupt::<SPARE_VECTOR>(&mut Registers::function(0));
    }
}

extern "C" fn on_waiting(_: &mut Frame) -> Then {
    // SAFETY: the stack has room for other handlers.
    unsafe { asm!("sti") };
    wait_two_ticks();
    Then::Return
}

fn wait_two_ticks() {
    let start = bios::ticks();
    while bios::ticks().wrapping_sub(start) < 2 {}
}

const SERIAL_IRQ: Irq = Irq(4);
const SERIAL_INTERRUPTS: Port = Port(0x3F9);
const SERIAL_MODEM_CONTROL: Port = Port(0x3FC);

gate!(static SERIAL = on_serial, stack_bytes = 128);
static SERIAL_HAS_INTERRUPTED: Shared<bool> = Shared::new(false);

/// Installs a driver for COM1 beneath the handler of stack faults, where a mouse's would be, and
/// has the port interrupt.
pub fn serial_interrupt_reaches_its_driver() -> bool {
    const CONNECT_IRQ: u8 = 0x08;
    const WHEN_READY_TO_SEND: u8 = 0x02;

    // SAFETY: the emulators have a serial port there, and the handler suits its IRQ.
    unsafe {
        faults::without_catching(|| SERIAL_IRQ.hook(&SERIAL));
        SERIAL_MODEM_CONTROL.write(CONNECT_IRQ);
        SERIAL_INTERRUPTS.write(WHEN_READY_TO_SEND);
        wait_two_ticks();
        faults::without_catching(|| SERIAL_IRQ.unhook(&SERIAL));
    }
    SERIAL_HAS_INTERRUPTED.get()
}

extern "C" fn on_serial(_: &mut Frame) -> Then {
    SERIAL_HAS_INTERRUPTED.set(true);
    // SAFETY: this only stops the port's interrupts.
    unsafe { SERIAL_INTERRUPTS.write(0) };
    SERIAL_IRQ.finish();
    Then::Return
}

/// Does `work` while DOS's only free block has so many `paragraphs`, as a tight upper block does.
/// Also returns whether the block that follows it is unharmed.
pub fn with_one_free_block<T>(paragraphs: u16, work: impl FnOnce() -> T) -> (T, bool) {
    const PATTERN: u8 = 0x5A;
    const WATCHED_BYTES: u16 = 4096;

    // A request that fails says how big the biggest block is.
    let allocate = |paragraphs| {
        let mut registers = Registers::function(0x4800);
        registers.bx = paragraphs;
        // SAFETY: the block is freed below.
        let outcome = unsafe { dos::call(&mut registers) };
        outcome.map(|()| registers.ax).map_err(|_| registers.bx)
    };
    let free = |segment| {
        let mut registers = Registers::function(0x4900);
        registers.es = segment;
        // SAFETY: nothing uses the block again.
        let _ = unsafe { dos::call(&mut registers) };
    };

    let hole = allocate(paragraphs).unwrap();
    let rest = allocate(allocate(u16::MAX).unwrap_err()).unwrap();
    let neighbour = FarPointer::new(rest, 0);
    for offset in 0..WATCHED_BYTES {
        // SAFETY: the block is ours.
        unsafe { neighbour.plus(offset).set_byte(PATTERN) };
    }
    free(hole);
    let outcome = work();
    let is_whole = (0..WATCHED_BYTES).all(|offset| neighbour.plus(offset).byte() == PATTERN);
    free(rest);
    (outcome, is_whole)
}
