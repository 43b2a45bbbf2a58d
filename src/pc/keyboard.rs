//! The keyboard's interrupt. The BIOS sees no keys while the game holds it.

use super::bios::{Registers, interrupt};
use super::cpu::{FarPointer, Port, Shared, without_interrupts};
use super::gate::{Frame, Then, gate};
use super::pic::Irq;
use super::scancodes::{Decoder, Restart};
use super::{Pc, cleanup, exit, start};
use crate::hal::{Key, KeyPress, Keyboard};

const IRQ: Irq = Irq(1);
const DATA: Port = Port(0x60);

/// The BIOS's notes of which Shift, Ctrl and Alt keys are down: an address and its bits. The
/// lock bits beside them are left alone.
const HELD_FLAGS: [(FarPointer, u8); 3] = [
    (FarPointer::new(0x40, 0x17), 0x0F),
    (FarPointer::new(0x40, 0x18), 0x03),
    (FarPointer::new(0x40, 0x96), 0x0F),
];
const BIOS_BUFFER_KEYS: usize = 16;

gate!(static GATE = on_interrupt, stack_bytes = 192);

static DECODER: Shared<Decoder> = Shared::new(Decoder::new());

pub fn take() {
    // SAFETY: the closure only stores, the handler suits the IRQ, and `release` unhooks it.
    unsafe {
        DECODER.with(|decoder| *decoder = Decoder::new());
        IRQ.hook(&GATE);
        cleanup::register(release);
    }
}

unsafe fn release() {
    // SAFETY: the BIOS missed every release since `take`, so its flags are stale.
    without_interrupts(|| unsafe {
        for (flags, held) in HELD_FLAGS {
            flags.set_byte(flags.byte() & !held);
        }
        IRQ.unhook(&GATE);
    });

    // What was typed while the game loaded is not meant for the prompt.
    for _ in 0..BIOS_BUFFER_KEYS {
        let mut peek = Registers::function(0x0100);
        // SAFETY: the read cannot wait, because a key is there.
        unsafe {
            interrupt::<0x16>(&mut peek);
            if peek.zero() {
                break;
            }
            interrupt::<0x16>(&mut Registers::function(0x0000));
        }
    }
}

extern "C" fn on_interrupt(_: &mut Frame) -> Then {
    // SAFETY: the port is read exactly once for each interrupt, and the decoder is pure.
    let outcome = unsafe { DECODER.with(|decoder| decoder.feed(DATA.read())) };
    if outcome == Some(Restart) {
        exit::request_restart();
    }
    IRQ.finish();
    Then::Return
}

impl Keyboard for Pc {
    fn is_down(&self, key: Key) -> bool {
        // SAFETY: the decoder is pure.
        unsafe { DECODER.with(|decoder| decoder.is_down(key)) }
    }

    fn next_press(&mut self) -> Option<KeyPress> {
        // Every frame of every program asks for a key.
        start::check_stack_guard();
        exit::honour_request();
        // SAFETY: the decoder is pure.
        unsafe { DECODER.with(Decoder::next_press) }
    }
}
