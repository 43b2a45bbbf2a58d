//! Catches the processor's faults, which would otherwise hang a real PC.
//!
//! The BIOS's handlers return to the instruction that failed, so it fails again for ever. Two of
//! the faults share their vectors with IRQ 4 and IRQ 5, where a serial mouse or a network card may
//! be, so those handlers ask the interrupt controller which of the two has happened.

use super::bios::Vector;
use super::cpu::Shared;
use super::gate::{Frame, Gate, Then, gate};
use super::pic::Irq;
use super::{cleanup, exit};

gate!(static DIVIDE_FAULT = on_divide_fault, stack_bytes = 128);
// A memory manager reports the next two faults through this vector as well.
gate!(static INVALID_OPCODE = on_invalid_opcode, stack_bytes = 128);
gate!(static STACK_FAULT = on_stack_fault, stack_bytes = 128);
gate!(static SEGMENT_FAULT = on_segment_fault, stack_bytes = 128);

static GATES: [(Vector, &Gate); 4] = [
    (Vector(0x00), &DIVIDE_FAULT),
    (Vector(0x06), &INVALID_OPCODE),
    (Vector(0x0C), &STACK_FAULT),
    (Vector::SEGMENT_FAULT, &SEGMENT_FAULT),
];

static IS_CATCHING: Shared<bool> = Shared::new(false);

/// For [`program!`](crate::program), which calls it before `main`.
pub fn catch_faults() {
    if !IS_CATCHING.replace(true) {
        // SAFETY: the gates were not hooked, and `unhook` may be called at any time afterwards.
        unsafe {
            hook();
            cleanup::register(unhook);
        }
    }
}

/// Does `work` with the vectors as the program found them. A mouse driver hooks its IRQ afresh
/// when it is reset, and must not remember one of our gates as the handler to put back.
pub fn without_catching<T>(work: impl FnOnce() -> T) -> T {
    if !IS_CATCHING.get() {
        return work();
    }
    // SAFETY: the gates are hooked, and each is put back over whatever has its vector by then.
    unsafe {
        unhook();
        let outcome = work();
        hook();
        outcome
    }
}

#[inline(never)]
unsafe fn hook() {
    for (vector, gate) in &GATES {
        // SAFETY: each handler suits its vector, and the caller sees to `unhook`.
        unsafe { gate.hook(*vector) };
    }
}

#[inline(never)]
unsafe fn unhook() {
    for (_, gate) in &GATES {
        // SAFETY: `hook` hooked it.
        unsafe { gate.unhook() };
    }
}

extern "C" fn on_divide_fault(frame: &mut Frame) -> Then {
    exit::divide_fault(frame)
}

extern "C" fn on_invalid_opcode(frame: &mut Frame) -> Then {
    exit::fault(frame)
}

extern "C" fn on_stack_fault(frame: &mut Frame) -> Then {
    on_fault_or_irq(frame, Irq(4), &STACK_FAULT)
}

extern "C" fn on_segment_fault(frame: &mut Frame) -> Then {
    on_fault_or_irq(frame, Irq(5), &SEGMENT_FAULT)
}

#[inline(never)]
fn on_fault_or_irq(frame: &Frame, irq: Irq, gate: &Gate) -> Then {
    if !irq.is_in_service() {
        exit::fault(frame);
    }
    if gate.previous().is_handler() {
        return Then::Chain;
    }
    irq.finish();
    Then::Return
}
