//! The one way out, and everything that leads to it.

use core::arch::asm;

use super::bios::Vector;
use super::cleanup::{self, Mark, Undo};
use super::cpu::{FarPointer, Shared, data_segment};
use super::gate::{Frame, Gate, Then, gate};
use super::{dos, network, pic, restart, start};

gate!(static PANIC = on_panic, stack_bytes = 112);
gate!(static CTRL_C = on_ctrl_c, stack_bytes = 96);
gate!(static CRITICAL_ERROR = on_critical_error, stack_bytes = 112);

static GUARDS: [(Vector, &Gate); 3] = [
    (Vector(0x03), &PANIC),
    (Vector(0x23), &CTRL_C),
    (Vector(0x24), &CRITICAL_ERROR),
];

/// The user wants the program ended, and the main thread has yet to notice.
static REQUEST: Shared<Option<&'static Cause>> = Shared::new(None);

/// Why the program cannot go on. Each is a static of its own, so that a program carries only those
/// that it can meet: the launcher stays in memory under every game.
struct Cause {
    /// It follows the word "Stopped".
    message: &'static [u8],
    has_address: bool,
    /// Runs once the machine has been put back, before the message.
    last_step: Option<Undo>,
}

impl Cause {
    const fn plain(message: &'static [u8]) -> Self {
        Self {
            message,
            has_address: false,
            last_step: None,
        }
    }

    const fn with_address(message: &'static [u8]) -> Self {
        Self {
            has_address: true,
            ..Self::plain(message)
        }
    }
}

static INTERNAL_ERROR: Cause = Cause::with_address(b"by an internal error");
static DIVIDE_FAULT: Cause = Cause::with_address(b"by a divide fault");
static STACK_OVERFLOW: Cause = Cause::with_address(b"by a stack overflow");
static BREAK: Cause = Cause::plain(b"by Ctrl-C");
static DISK_ERROR: Cause = Cause::plain(b"by a disk error");
static LOST_OVERLAY: Cause = Cause::plain(b"because the program's file has gone or changed");
static RESTART: Cause = Cause {
    last_step: Some(restart::restart),
    ..Cause::plain(b"")
};

/// Hooks everything by which DOS or the CPU could end the program with its handlers in place.
pub fn guard() {
    // SAFETY: each handler suits its vector, and `unguard` is on the list before any is used.
    unsafe {
        for (vector, gate) in &GUARDS {
            gate.hook(*vector);
        }
        cleanup::register(unguard);
    }
}

unsafe fn unguard() {
    for (_, gate) in &GUARDS {
        // SAFETY: `guard` hooked it.
        unsafe { gate.unhook() };
    }
}

/// Puts the machine back and returns to DOS.
pub fn quit(exit_code: u8) -> ! {
    cleanup::unwind_to(Mark::START);
    dos::terminate(exit_code)
}

/// For the keyboard's handler, on Ctrl-Alt-Del. The handler may have interrupted DOS in the middle
/// of a write, so the restart is left to the main thread. A second request finds the first still
/// waiting only if the program has hung, and is carried out at once.
pub fn request_restart() {
    let earlier = REQUEST.replace(Some(&RESTART));
    if earlier.is_some_and(|cause| core::ptr::eq(cause, &RESTART)) {
        abandon(&RESTART, 0);
    }
}

/// For a Ctrl-C that was meant for another program.
pub fn forget_break() {
    REQUEST.set(None);
}

/// Ends the program if the user has asked for that. Only for the main thread.
pub fn honour_request() {
    if let Some(cause) = REQUEST.get() {
        abandon(cause, 0);
    }
}

/// For when the code that is to run next could not be read.
pub fn lose_overlay() -> ! {
    abandon(&LOST_OVERLAY, 0)
}

/// For a handler that finds that the CPU, and not its device, has called it.
pub fn fault(frame: &Frame) -> ! {
    abandon(&INTERNAL_ERROR, frame.map_address())
}

/// For whoever finds a stack's guard word changed. Its address tells which stack that was.
pub extern "C" fn stack_overflow(guard_offset: u16) -> ! {
    let guard = FarPointer::new(data_segment(), guard_offset);
    abandon(&STACK_OVERFLOW, start::map_address(guard))
}

pub fn divide_fault(frame: &Frame) -> ! {
    abandon(&DIVIDE_FAULT, frame.map_address())
}

/// A panic compiles to `UD2`, which the link step turns into `INT 3`: a memory manager would
/// keep an invalid opcode to itself and stop the program dead.
extern "C" fn on_panic(frame: &mut Frame) -> Then {
    abandon(&INTERNAL_ERROR, frame.map_address() - 1)
}

extern "C" fn on_ctrl_c(_: &mut Frame) -> Then {
    // DOS is in the middle of a call, so the main thread acts on this afterwards.
    REQUEST.set(Some(&BREAK));
    Then::Return
}

extern "C" fn on_critical_error(frame: &mut Frame) -> Then {
    const FAILING_IS_ALLOWED: u32 = 0x0800;
    const FAIL: u32 = 3;

    if frame.eax & FAILING_IS_ALLOWED == 0 {
        // DOS would end the program itself, and leave our handlers hooked.
        abandon(&DISK_ERROR, 0);
    }
    dos::note_critical_error();
    frame.eax = frame.eax & !0xFF | FAIL;
    Then::Return
}

/// Required of every `no_std` program, though under `panic=immediate-abort` nothing calls it.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: `on_panic` does not return.
    unsafe { asm!("int3", options(noreturn)) }
}

/// Leaves whatever was running, and reports from the top of the main stack, because a handler's
/// own is too small for the BIOS.
fn abandon(cause: &'static Cause, address: u32) -> ! {
    network::stop_pump();
    // SAFETY: nothing on the main stack is used again.
    unsafe {
        asm!(
            "mov esp, offset __stack_top",
            "call {report}",
            report = sym report,
            in("eax") cause,
            in("edx") address,
            options(noreturn),
        )
    }
}

extern "C" fn report(cause: &Cause, address: u32) -> ! {
    pic::finish_all();
    // SAFETY: the handlers that were interrupted are gone for good.
    unsafe { asm!("sti") };
    cleanup::unwind_to(Mark::START);

    if let Some(step) = cause.last_step {
        // SAFETY: the machine has just been put back.
        unsafe { step() };
    }
    dos::print(b"Stopped ");
    dos::print(cause.message);
    if cause.has_address {
        dos::print(b" at map address ");
        dos::print(&address_digits(address));
    }
    dos::print(b".\r\n");
    dos::terminate(1)
}

/// An address as the map file writes it.
pub fn address_digits(mut address: u32) -> [u8; 5] {
    let mut digits = [0; 5];
    for digit in digits.iter_mut().rev() {
        *digit = b"0123456789ABCDEF"[address as usize % 16];
        address /= 16;
    }
    digits
}
