//! Interrupt handlers written in Rust.
//!
//! A [`Gate`] stands between a vector and a function. It saves every register, moves to a stack of
//! its own, sets up what compiled code expects, and undoes it all afterwards.

use core::arch::global_asm;
use core::cell::Cell;
use core::mem::offset_of;

use super::bios::Vector;
use super::cpu::FarPointer;
use super::{exit, overlay, start};

/// The interrupted program's registers. Changes to the general ones reach it, except to BX.
#[repr(C, packed(2))]
#[allow(dead_code, reason = "gate.s pushes every field")]
pub struct Frame {
    pub ds: u16,
    pub bx: u16,
    ip: u16,
    cs: u16,
    pub edi: u32,
    pub esi: u32,
    pub ebp: u32,
    /// Where PUSHAD put ESP and EBX, which by then were the gate's.
    reserved: [u32; 2],
    pub edx: u32,
    pub ecx: u32,
    pub eax: u32,
    pub es: u16,
}

impl Frame {
    /// Where the program will resume, as the map file counts.
    pub fn map_address(&self) -> u32 {
        overlay::map_address(start::map_address(FarPointer::new(self.cs, self.ip)))
    }
}

/// How a handler ends.
#[repr(u8)]
pub enum Then {
    Return,
    /// Go on to the handler that had the vector before, which for an IRQ sends the EOI.
    Chain,
    /// Go on to the gate named by [`Gate::set_partner`]. This gate is free again meanwhile.
    PassOn,
}

/// Runs with interrupts off, and must not call DOS.
pub type Handler = extern "C" fn(&mut Frame) -> Then;

/// The memory that a handler runs on. Its lowest word is a guard, which `gate.s` writes before the
/// handler runs and checks afterwards.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Stack {
    guard: *mut u32,
    top: *mut u32,
}

impl Stack {
    pub const fn new<const WORDS: usize>(memory: *mut [u32; WORDS]) -> Self {
        Self {
            guard: memory.cast(),
            top: memory.wrapping_add(1).cast(),
        }
    }
}

/// What a stack keeps spare while interrupts are on. The BIOS, a disk cache and a network card's
/// driver run on the stack that they interrupt, and may each want 256 bytes at the same time.
pub const INTERRUPT_STACK_BYTES: usize = 1024;

/// The value of an unharmed guard word. It is unlike any address, count or flags.
pub const STACK_GUARD: u32 = 0xA5C3_5AE1;

/// Declare one with [`gate!`]. The fields are shared with `gate.s`.
#[repr(C)]
pub struct Gate {
    /// ESP and SS of the interrupted program.
    outer_stack: Cell<[u32; 2]>,
    stack: Cell<Stack>,
    handler: Handler,
    entry: unsafe extern "C" fn(),
    previous: Cell<FarPointer>,
    partner: Cell<FarPointer>,
    busy: Cell<u16>,
    vector: Cell<Vector>,
    /// How many interrupt controllers wait for an EOI: none unless the vector is an IRQ's.
    controllers: Cell<u8>,
}

// SAFETY: there is one CPU. Rust writes the cells only while the gate cannot be entered, and
// `gate.s` only while it is.
unsafe impl Sync for Gate {}

/// `gate!(static NAME = handler, stack_bytes = 256);`
///
/// The stack has to hold the handler's deepest calls and 56 bytes more. If the handler turns
/// interrupts on, it also needs [`INTERRUPT_STACK_BYTES`]. The
/// link step checks that, and knows a gate by the name of its `STACK`.
macro_rules! gate {
    (static $name:ident = $handler:path, stack_bytes = $bytes:expr) => {
        static $name: $crate::pc::gate::Gate = {
            static mut STACK: [u32; $bytes / 4] = [0; $bytes / 4];

            #[unsafe(naked)]
            unsafe extern "C" fn entry() {
                core::arch::naked_asm!(
                    "push bx",
                    "mov bx, offset {gate}",
                    "jmp fronts_gate_enter",
                    gate = sym $name,
                )
            }

            let stack = $crate::pc::gate::Stack::new(&raw mut STACK);
            $crate::pc::gate::Gate::new(entry, $handler, stack)
        };
    };
}
pub(super) use gate;

global_asm!(
    include_str!("gate.s"),
    outer_stack = const offset_of!(Gate, outer_stack),
    stack_guard = const offset_of!(Gate, stack) + offset_of!(Stack, guard),
    stack_top = const offset_of!(Gate, stack) + offset_of!(Stack, top),
    handler = const offset_of!(Gate, handler),
    previous = const offset_of!(Gate, previous),
    partner = const offset_of!(Gate, partner),
    busy = const offset_of!(Gate, busy),
    controllers = const offset_of!(Gate, controllers),
    vector = const offset_of!(Gate, vector),
    segment_fault = const Vector::SEGMENT_FAULT.0,
    guard_value = const STACK_GUARD,
    stack_overflow = sym exit::stack_overflow,
    chain = const Then::Chain as u8,
);

unsafe extern "C" {
    /// Called once, before any gate is hooked.
    #[link_name = "fronts_gate_prepare"]
    pub safe fn prepare();
}

impl Gate {
    pub const fn new(entry: unsafe extern "C" fn(), handler: Handler, stack: Stack) -> Self {
        Self {
            outer_stack: Cell::new([0; 2]),
            stack: Cell::new(stack),
            handler,
            entry,
            previous: Cell::new(FarPointer::NULL),
            partner: Cell::new(FarPointer::NULL),
            busy: Cell::new(0),
            vector: Cell::new(Vector(0)),
            controllers: Cell::new(0),
        }
    }

    /// Points `vector` at this gate. For an IRQ, use [`Irq::hook`](super::pic::Irq::hook).
    ///
    /// # Safety
    /// The handler suits the vector, the gate is not hooked already, and it is unhooked before the
    /// program leaves memory.
    pub unsafe fn hook(&self, vector: Vector) {
        self.vector.set(vector);
        self.previous.set(vector.handler());
        // SAFETY: passed on to the caller.
        unsafe { vector.set_handler(self.address()) };
    }

    /// Where [`Then::Chain`] leads.
    pub fn previous(&self) -> FarPointer {
        self.previous.get()
    }

    /// Says where [`Then::PassOn`] leads. Call it before `hook`.
    pub fn set_partner(&self, partner: &Gate) {
        self.partner.set(partner.address());
    }

    pub fn address(&self) -> FarPointer {
        // A function pointer is segment:offset in an .EXE, and a bare offset in a .COM.
        let address = self.entry as usize;
        let segment = match (address >> 16) as u16 {
            0 => start::load_segment(),
            segment => segment,
        };
        FarPointer::new(segment, address as u16)
    }

    /// Gives the handler another stack from its next entry on, and returns the last.
    ///
    /// # Safety
    /// Interrupts are off, and the stack is the gate's alone until it is swapped again.
    pub unsafe fn swap_stack(&self, stack: Stack) -> Stack {
        self.stack.replace(stack)
    }

    /// Says how many interrupt controllers pass this gate's IRQ on. Call it before `hook`.
    pub fn set_controllers(&self, count: u8) {
        self.controllers.set(count);
    }

    /// # Safety
    /// The gate is hooked, and whatever hooked the vector after it has been unhooked.
    pub unsafe fn unhook(&self) {
        // SAFETY: that handler came from this vector.
        unsafe { self.vector.get().set_handler(self.previous.get()) };
    }
}
