//! Restarts the PC, as Ctrl-Alt-Del does at the DOS prompt.

use core::arch::asm;

use super::bios::{Registers, interrupt};
use super::cpu::FarPointer;
use super::dos;

const SHIFT_FLAGS: FarPointer = FarPointer::new(0x40, 0x17);
const CTRL_AND_ALT: u8 = 0x0C;
/// With this value here, the BIOS skips its memory test.
const BOOT_FLAG: FarPointer = FarPointer::new(0x40, 0x72);
const WARM_BOOT: u16 = 0x1234;

/// Does not return.
///
/// # Safety
/// The machine has been put back, so that drivers find it as they left it.
pub unsafe fn restart() {
    const FLUSH_DISK_BUFFERS: u16 = 0x0D00;
    const OFFER_DELETE_KEY: u16 = 0x4F53;

    // SAFETY: nothing of this program is needed again.
    unsafe {
        let _ = dos::call(&mut Registers::function(FLUSH_DISK_BUFFERS));
        // The BIOS offers each key to INT 15h. That is where a disk cache learns that it must
        // write its data now, and where a memory manager takes over the restart.
        SHIFT_FLAGS.set_byte(SHIFT_FLAGS.byte() | CTRL_AND_ALT);
        interrupt::<0x15>(&mut Registers::function(OFFER_DELETE_KEY));

        let [low, high] = WARM_BOOT.to_le_bytes();
        BOOT_FLAG.set_byte(low);
        BOOT_FLAG.plus(1).set_byte(high);
        // A 16-bit RETF to FFFF:0000, where the processor starts after a reset.
        asm!(
            "push {:e}",
            ".byte 0xCB",
            in(reg) FarPointer::new(0xFFFF, 0).packed(),
            options(noreturn),
        )
    }
}
