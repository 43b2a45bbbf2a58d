//! From DOS's jump into the program to the program's own `main`.

use core::arch::global_asm;

use super::cpu::{FarPointer, Shared};
use super::{Pc, exit, gate, memory};

/// Names a DOS program's main function, which returns the exit code.
///
/// ```ignore
/// fronts::program!(main);
///
/// fn main(pc: &mut fronts::pc::Pc) -> u8 { 0 }
/// ```
///
/// `program!(resident: main)` is for a `.COM` that stays in memory under other programs. It leaves
/// the processor's faults alone, because their vectors are also those of other programs' IRQs.
#[macro_export]
macro_rules! program {
    ($main:path) => {
        $crate::program!(resident: |pc| {
            $crate::pc::catch_faults();
            $main(pc)
        });
    };
    (resident: $main:expr) => {
        // Start-up calls this name, and nothing else in a program has it.
        #[allow(unsafe_code)]
        #[unsafe(no_mangle)]
        fn fronts_main(pc: &mut $crate::pc::Pc) -> u8 {
            let main: fn(&mut $crate::pc::Pc) -> u8 = $main;
            main(pc)
        }
    };
}

unsafe extern "Rust" {
    safe fn fronts_main(pc: &mut Pc) -> u8;
}

// The link step and link.x define these. The stack is the last thing in the program's memory.
unsafe extern "C" {
    static __stack_bottom: u8;
    static __stack_top: u8;
}

/// Fills the stack at start-up, so that its deepest use shows afterwards.
const STACK_PAINT: u8 = 0xA5;

static PSP_SEGMENT: Shared<u16> = Shared::new(0);
static LOAD_SEGMENT: Shared<u16> = Shared::new(0);

global_asm!(
    include_str!("start.s"),
    stack_paint = const STACK_PAINT,
    psp_segment = sym PSP_SEGMENT,
    load_segment = sym LOAD_SEGMENT,
);
global_asm!(include_str!("runtime.s"));

#[unsafe(no_mangle)]
extern "C" fn fronts_start() -> ! {
    memory::release_surplus();
    gate::prepare();
    exit::guard();
    exit::quit(fronts_main(&mut Pc::new()))
}

pub fn psp_segment() -> u16 {
    PSP_SEGMENT.get()
}

/// The segment that addresses in the map file count from.
pub fn load_segment() -> u16 {
    LOAD_SEGMENT.get()
}

/// An address as the map file counts it. Outside the program it is past the map's end.
pub fn map_address(address: FarPointer) -> u32 {
    FarPointer::new(address.segment.wrapping_sub(load_segment()), address.offset).linear()
}

/// The lowest word of the stack, which is its guard: only an overflow changes it.
pub fn stack_guard() -> *const u32 {
    (&raw const __stack_bottom).cast()
}

/// Ends the program if the stack has reached the statics that lie below it.
pub fn check_stack_guard() {
    // SAFETY: the stack starts on a paragraph, and start-up painted it.
    if unsafe { stack_guard().read_volatile() } != u32::from_ne_bytes([STACK_PAINT; 4]) {
        exit::stack_overflow(stack_guard() as u16);
    }
}

/// The first offset past the data segment's contents.
pub fn stack_top() -> u16 {
    (&raw const __stack_top) as u16
}

pub fn stack_used_bytes() -> u16 {
    let mut lowest = &raw const __stack_bottom;
    // SAFETY: the scan stays on the stack, because the frames now in use are not all paint.
    while unsafe { lowest.read_volatile() } == STACK_PAINT {
        lowest = lowest.wrapping_add(1);
    }
    stack_top() - lowest as u16
}
