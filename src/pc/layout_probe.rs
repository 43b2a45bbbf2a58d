//! Finds out which keyboard layout DOS has loaded.
//!
//! DOS has no call for that, and every keyboard driver keeps its tables in a form of its own. But
//! they all offer each scan code to INT 15h before they translate it, and go on with the code that
//! comes back. So this raises the keyboard's interrupt itself, has a stub on INT 15h put in the code
//! of each key in turn, and reads what was typed from the BIOS's buffer.

use core::arch::global_asm;

use super::bios::{self, Registers, Vector, interrupt};
use super::cpu::{FarPointer, Shared};
use super::scancodes::{EXTENDED_PREFIX, RELEASED};
use super::{cleanup, dos};
use crate::hal::{Key, Layout, Level};

const INTERCEPT: Vector = Vector(0x15);

/// Where the BIOS notes that Caps Lock is on, and that its light is. They are changed together, or
/// else the BIOS would stop to put the light right.
const CAPS_LOCK_FLAGS: [(FarPointer, u8); 2] = [
    (FarPointer::new(0x40, 0x17), 0x40),
    (FarPointer::new(0x40, 0x97), 0x04),
];

static INTERCEPT_BEFORE: Shared<FarPointer> = Shared::new(FarPointer::NULL);

global_asm!(include_str!("layout_probe.s"));

unsafe extern "C" {
    /// Tells the stub which handler comes next, and returns the stub's address. Both are packed.
    fn fronts_intercept_prepare(next_handler: u32) -> u32;
    safe fn fronts_intercept_set_code(code: u32);
}

/// Leaves `layout` as it is if the keyboard's driver does not take the codes.
///
/// # Safety
/// DOS's own keyboard driver has INT 9, its IRQ is masked, and it believes no key to be down.
pub unsafe fn read(layout: &mut Layout) {
    let mark = cleanup::mark();
    INTERCEPT_BEFORE.set(INTERCEPT.handler());
    // SAFETY: the stub passes every call on, and `unhook` takes it away. The flags are put back.
    unsafe {
        let stub = fronts_intercept_prepare(INTERCEPT.handler().packed());
        INTERCEPT.set_handler(FarPointer::new((stub >> 16) as u16, stub as u16));
        cleanup::register(unhook);

        let locks = CAPS_LOCK_FLAGS.map(|(flags, bit)| {
            let before = flags.byte();
            flags.set_byte(before & !bit);
            (flags, before & bit)
        });
        read_all_levels(layout);
        for (flags, bit) in locks {
            flags.set_byte(flags.byte() | bit);
        }
    }
    cleanup::unwind_to(mark);
}

unsafe fn unhook() {
    // SAFETY: that handler came from this vector.
    unsafe { INTERCEPT.set_handler(INTERCEPT_BEFORE.get()) };
}

fn read_all_levels(layout: &mut Layout) {
    bios::drain_keys();
    if tap(Key::SPACE, Level::Plain) != Some(b' ') || tap(Key::TAB, Level::Plain) != Some(b'\t') {
        return;
    }
    let knows_accents = has_western_code_page();
    for level in [Level::Plain, Level::Shift, Level::AltGr] {
        // A US keyboard has no AltGr, and Alt with a letter may call up a resident program.
        if level == Level::AltGr && layout.is_us() {
            break;
        }
        for key in Layout::keys() {
            let (character, is_dead) = match tap(key, level) {
                Some(character) => (character, false),
                // A dead key types nothing until Space follows, and then its accent.
                None => match tap(Key::SPACE, Level::Plain) {
                    Some(b' ') | None => (0, false),
                    Some(accent) => (accent, true),
                },
            };
            let is_known = character.is_ascii() || knows_accents;
            layout.set(key, level, if is_known { character } else { 0 }, is_dead);
        }
    }
}

/// Presses and releases a key, and returns the first character that reached the BIOS's buffer.
#[inline(never)]
fn tap(key: Key, level: Level) -> Option<u8> {
    let move_modifier = |direction: u8| match level {
        Level::Plain => {}
        Level::Shift => send(Key::SHIFT.0 | direction),
        Level::AltGr => {
            send(EXTENDED_PREFIX);
            send(Key::ALT.0 | direction);
        }
    };
    move_modifier(0);
    send(key.0);
    send(key.0 | RELEASED);
    move_modifier(RELEASED);
    bios::drain_keys()
}

#[inline(never)]
fn send(code: u8) {
    fronts_intercept_set_code(code.into());
    // SAFETY: only `read` leads here, so this is DOS's driver, and the stub is in place.
    unsafe { interrupt::<0x09>(&mut Registers::function(0)) };
}

/// Whether the accented letters are where [`Layout`] expects them.
fn has_western_code_page() -> bool {
    const GET_CODE_PAGE: u16 = 0x6601;

    let mut registers = Registers::function(GET_CODE_PAGE);
    // SAFETY: this only answers in BX and DX.
    let is_unknown = unsafe { dos::call(&mut registers) }.is_err();
    is_unknown || matches!(registers.bx, 437 | 850 | 858..=861 | 863 | 865)
}
