//! Finds out which keyboard layout DOS has loaded.
//!
//! DOS has no call for that, and every keyboard driver keeps its tables in a form of its own. But
//! they all offer each scan code to INT 15h before they translate it, and go on with the code that
//! comes back. So this raises the keyboard's interrupt itself, has a stub on INT 15h put in the code
//! of each key in turn, and reads what was typed from the BIOS's buffer.
//!
//! Some BIOSes ignore that interrupt unless the keyboard itself raised it. Then this makes the offers
//! to INT 15h in the BIOS's place, which reaches the drivers that do their work there.

use core::arch::{asm, global_asm};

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

/// Where the BIOS notes that the left Shift is down, that an Alt is, and that it is the right one.
const SHIFT_FLAG: (FarPointer, u8) = (FarPointer::new(0x40, 0x17), 0x02);
const ALT_FLAG: (FarPointer, u8) = (FarPointer::new(0x40, 0x17), 0x08);
const RIGHT_ALT_FLAG: (FarPointer, u8) = (FarPointer::new(0x40, 0x96), 0x08);

/// How a scan code gets to the keyboard's driver.
#[derive(Clone, Copy)]
enum Route {
    /// Through INT 9, as a real key's does.
    Interrupt,
    /// Straight to INT 15h.
    Intercept,
}

static INTERCEPT_BEFORE: Shared<FarPointer> = Shared::new(FarPointer::NULL);

global_asm!(include_str!("layout_probe.s"));

unsafe extern "C" {
    /// Tells the stub which handler comes next, and returns the stub's address. Both are packed.
    fn fronts_intercept_prepare(next_handler: u32) -> u32;
    safe fn fronts_intercept_set_code(code: u32);
}

/// Gives a US layout if the keyboard's driver does not take the codes.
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
    let interrupt_works = tap_by_interrupt(Key::SPACE, Level::Plain) == Some(b' ')
        && tap_by_interrupt(Key::TAB, Level::Plain) == Some(b'\t');
    let route = if interrupt_works {
        Route::Interrupt
    } else {
        Route::Intercept
    };
    let knows_accents = has_western_code_page();
    for level in [Level::Plain, Level::Shift, Level::AltGr] {
        // A US keyboard has no AltGr, and Alt with a letter may call up a resident program.
        if level == Level::AltGr && layout.is_us() {
            break;
        }
        for key in Layout::keys() {
            let (character, is_dead) = match tap(route, key, level) {
                Some(character) => (character, false),
                // A dead key types nothing until Space follows, and then its accent.
                None => match tap(route, Key::SPACE, Level::Plain) {
                    Some(b' ') | None => (0, false),
                    Some(accent) => (accent, true),
                },
            };
            let is_known = character.is_ascii() || knows_accents;
            layout.set(key, level, if is_known { character } else { 0 }, is_dead);
        }
    }
}

/// Presses and releases a key, and returns the first character that it typed.
#[inline(never)]
fn tap(route: Route, key: Key, level: Level) -> Option<u8> {
    match route {
        Route::Interrupt => tap_by_interrupt(key, level),
        Route::Intercept => tap_by_intercept(key, level),
    }
}

#[inline(never)]
fn tap_by_interrupt(key: Key, level: Level) -> Option<u8> {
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

/// Does the BIOS's part: it notes the modifiers, and gives a key that the driver passes on its
/// meaning on a US keyboard.
fn tap_by_intercept(key: Key, level: Level) -> Option<u8> {
    let toggle_modifier = || {
        let toggle = |(flags, bit): (FarPointer, u8)| {
            // SAFETY: the IRQ is masked, and the second toggle puts the flag back.
            unsafe { flags.set_byte(flags.byte() ^ bit) }
        };
        match level {
            Level::Plain => {}
            Level::Shift => toggle(SHIFT_FLAG),
            Level::AltGr => {
                toggle(ALT_FLAG);
                toggle(RIGHT_ALT_FLAG);
            }
        }
    };
    toggle_modifier();
    let passed_on = offer(key.0);
    offer(key.0 | RELEASED);
    toggle_modifier();
    bios::drain_keys().or_else(|| Layout::us_character(passed_on?, level))
}

/// Offers a scan code to INT 15h. Returns the key that the BIOS should go on with, if any.
#[inline(never)]
fn offer(code: u8) -> Option<Key> {
    const OFFER: u16 = 0x4F00;

    fronts_intercept_set_code(code.into());
    let answer: u16;
    // The carry goes in set, and comes back clear if the code has been taken.
    // SAFETY: only `read` leads here. A handler may count on the BIOS to have saved the registers,
    // so all but AX are put back.
    unsafe {
        asm!(
            "pushad",
            "pushf",
            "push ds",
            "push es",
            "stc",
            "int 0x15",
            "setc ah",
            "pop es",
            "pop ds",
            "popf",
            // PUSHAD put EAX above the seven other registers.
            "mov bp, sp",
            "mov [bp + 28], ax",
            "popad",
            inout("ax") OFFER | u16::from(code) => answer,
        );
    }
    let [code, carry] = answer.to_le_bytes();
    (carry != 0).then_some(Key(code))
}

/// Whether the accented letters are where [`Layout`] expects them.
fn has_western_code_page() -> bool {
    const GET_CODE_PAGE: u16 = 0x6601;

    let mut registers = Registers::function(GET_CODE_PAGE);
    // SAFETY: this only answers in BX and DX.
    let is_unknown = unsafe { dos::call(&mut registers) }.is_err();
    is_unknown || matches!(registers.bx, 437 | 850 | 858..=861 | 863 | 865)
}
