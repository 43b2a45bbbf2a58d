//! Calls to whichever NetBIOS is loaded.

use core::ops::Range;

use super::bios::{Registers, Vector, interrupt};
use super::cpu::{FarPointer, data_segment};
use crate::net::provider::ncb::{Ncb, code, command};

pub const VECTOR: Vector = Vector(0x5C);

/// Returns the immediate result.
///
/// # Safety
/// The vector has a handler. The NCB and its buffer stay in place until the command is over.
pub unsafe fn call(ncb: FarPointer) -> u8 {
    let mut registers = Registers::function(0);
    registers.es = ncb.segment;
    registers.bx = ncb.offset;
    // SAFETY: passed on to the caller.
    unsafe { interrupt::<0x5C>(&mut registers) };
    registers.ax as u8
}

/// Some BIOSes leave junk in the vector, and calling that hangs the PC (Microsoft's Q83904). No
/// NetBIOS lives in the system BIOS or below DOS, so a vector that leads there is not called.
fn may_have_driver() -> bool {
    const BELOW_DOS: Range<u32> = 0..0x600;
    const SYSTEM_BIOS: Range<u32> = 0xF_0000..0x10_0000;

    let address = VECTOR.handler().linear();
    !BELOW_DOS.contains(&address) && !SYSTEM_BIOS.contains(&address) && VECTOR.has_handler()
}

/// Gives the invalid command in `ncb`, and returns whether a NetBIOS was there to refuse it.
pub fn refuses(ncb: &mut Ncb) -> bool {
    ncb.0[Ncb::COMMAND] = command::INVALID;
    if may_have_driver() {
        // SAFETY: a refused command is over at once.
        unsafe { call(FarPointer::new(data_segment(), ncb.0.as_mut_ptr() as u16)) };
    }
    ncb.0[Ncb::RETURN_CODE] == code::BAD_COMMAND
}
