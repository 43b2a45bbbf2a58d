//! The keyboard's interrupt. The BIOS sees no keys while the game holds it.

use super::cpu::{FarPointer, Port, Shared, without_interrupts};
use super::gate::{Frame, Then, gate};
use super::pic::Irq;
use super::scancodes::{Decoder, Restart};
use super::{Pc, bios, cleanup, exit, layout_probe, start};
use crate::far::bank;
use crate::hal::{Key, KeyCaps, KeyPress, Keyboard, Layout};

const IRQ: Irq = Irq(1);
const DATA: Port = Port(0x60);

/// The BIOS's notes of which Shift, Ctrl and Alt keys are down: an address and its bits. The
/// lock bits beside them are left alone.
const HELD_FLAGS: [(FarPointer, u8); 3] = [
    (FarPointer::new(0x40, 0x17), 0x0F),
    (FarPointer::new(0x40, 0x18), 0x03),
    (FarPointer::new(0x40, 0x96), 0x0F),
];

gate!(static GATE = on_interrupt, stack_bytes = 192);

static DECODER: Shared<Decoder> = Shared::new(Decoder::new());

/// Only the main thread uses it.
static LAYOUT: Shared<Layout> = Shared::new(Layout::US);

pub fn take() {
    // SAFETY: the closures only copy and store. The probe has what it asks for, the handler suits
    // the IRQ, and `release` unhooks it.
    unsafe {
        bank::loaders(|| {
            let mut layout = LAYOUT.with(|layout| layout.clone());
            IRQ.while_masked(|| {
                forget_held_keys();
                layout_probe::read(&mut layout);
            });
            LAYOUT.with(|shared| *shared = layout);
        });
        DECODER.with(|decoder| *decoder = Decoder::new());
        IRQ.hook(&GATE);
        cleanup::register(release);
    }
}

unsafe fn release() {
    // SAFETY: the BIOS missed every release since `take`, so its flags are stale.
    without_interrupts(|| unsafe {
        forget_held_keys();
        IRQ.unhook(&GATE);
    });
    // What was typed while the game loaded is not meant for the prompt.
    bios::drain_keys();
}

/// Tells the BIOS that Shift, Ctrl and Alt are up.
///
/// # Safety
/// The BIOS's handler cannot run meanwhile.
unsafe fn forget_held_keys() {
    for (flags, held) in HELD_FLAGS {
        // SAFETY: passed on to the caller.
        unsafe { flags.set_byte(flags.byte() & !held) };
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
        // SAFETY: the layout and the decoder are pure.
        unsafe { LAYOUT.with(|layout| layout.next_press(|| DECODER.with(Decoder::next_stroke))) }
    }

    fn key_caps(&self) -> KeyCaps {
        // SAFETY: the layout is pure.
        unsafe { LAYOUT.with(|layout| layout.caps()) }
    }
}
