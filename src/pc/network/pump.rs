//! Runs a [`Pump`] after each timer interrupt.
//!
//! A stub in front of the timer's handler lets that finish first, with its EOI and any call to the
//! BIOS or the sequencer, and then enters the gate here. So the clock keeps counting however long
//! the pump takes, and an interrupt that finds the pump still running skips only the pump.

use core::arch::{asm, global_asm};
use core::mem::MaybeUninit;
use core::ptr::null_mut;

use super::Connection;
use crate::hal::{PUMP_STACK_BYTES, Pump};
use crate::pc::bios::Vector;
use crate::pc::cpu::{FarPointer, Shared, without_interrupts};
use crate::pc::gate::{Frame, INTERRUPT_STACK_BYTES, Stack, Then, gate};
use crate::pc::timer;

const TIMER: Vector = Vector(0x08);

/// What NetBIOS may use before it moves to a stack of its own.
const NETBIOS_STACK_BYTES: usize = 128;
const STACK_BYTES: usize = PUMP_STACK_BYTES + NETBIOS_STACK_BYTES + INTERRUPT_STACK_BYTES;

// Its own stack is enough to find that there is no pump.
gate!(static GATE = on_timer, stack_bytes = 128);
/// That stack, while the gate has the pump's instead.
static IDLE_STACK: Shared<Option<Stack>> = Shared::new(None);

/// Points at a `&mut dyn Pump` in the frame of `during`, or is null.
static PUMP: Shared<*mut ()> = Shared::new(null_mut());
static TIMER_HANDLER: Shared<FarPointer> = Shared::new(FarPointer::NULL);

global_asm!(include_str!("pump.s"), gate = sym GATE);

unsafe extern "C" {
    /// Tells the stub which handler to call, and returns the stub's address. Both are packed.
    fn fronts_pump_prepare(timer_handler: u32) -> u32;
}

/// # Safety
/// The program holds the timer, and calls `unhook` before it gives that back.
pub unsafe fn hook() {
    let handler = TIMER.handler();
    TIMER_HANDLER.set(handler);
    // SAFETY: the stub does all that the handler did.
    unsafe {
        let stub = fronts_pump_prepare(handler.packed());
        TIMER.set_handler(FarPointer::new((stub >> 16) as u16, stub as u16));
    }
}

/// # Safety
/// `hook` has been called.
pub unsafe fn unhook() {
    // SAFETY: that handler came from this vector.
    unsafe { TIMER.set_handler(TIMER_HANDLER.get()) };
}

/// The pump's stack is cut from the main one, so it costs nothing to a game that is played alone.
pub fn during(mut pump: &mut dyn Pump, work: &mut dyn FnMut()) {
    let mut stack = MaybeUninit::<[u32; STACK_BYTES / 4]>::uninit();
    without_interrupts(|| {
        // SAFETY: `stop` swaps it back before this frame ends.
        IDLE_STACK.set(Some(unsafe {
            GATE.swap_stack(Stack::new(stack.as_mut_ptr()))
        }));
        PUMP.set((&raw mut pump).cast());
    });
    work();
    stop();
}

/// Whatever abandons the main stack calls this first, because the pump lives there.
#[inline(never)]
pub fn stop() {
    without_interrupts(|| {
        PUMP.set(null_mut());
        if let Some(stack) = IDLE_STACK.replace(None) {
            // SAFETY: that is the gate's own.
            unsafe { GATE.swap_stack(stack) };
        }
    });
}

extern "C" fn on_timer(_: &mut Frame) -> Then {
    // SAFETY: while the pointer is set, `during` holds the pump and the connection and uses
    // neither. The gate turns away a second entry, and its stack has room for other handlers.
    unsafe {
        if let Some(pump) = PUMP.get().cast::<&mut dyn Pump>().as_mut() {
            asm!("sti");
            pump.pump(timer::now(), &mut Connection);
        }
    }
    Then::Return
}
