//! The PC speaker, whose square wave comes from channel 2 of the timer chip.

use crate::pc::cpu::{Port, Shared, without_interrupts};

const COUNTER: Port = Port(0x42);
const COMMAND: Port = Port(0x43);
const CONTROL: Port = Port(0x61);

/// Channel 2 in mode 3, with a divisor of two bytes.
const SQUARE_WAVE: u8 = 0xB6;
/// One bit lets the channel count, and the other connects it to the speaker.
const GATE_AND_DATA: u8 = 0x03;

/// What is sounding, or zero.
static DIVISOR: Shared<u16> = Shared::new(0);

/// Sounds the pitch of a divisor until the next call. Zero is silence.
#[inline(never)]
pub fn sound(divisor: u16) {
    // SAFETY: no other driver uses channel 2, and the other bits of the control port are kept.
    without_interrupts(|| unsafe {
        let old = DIVISOR.replace(divisor);
        if divisor == old {
            return;
        }
        if divisor == 0 {
            return CONTROL.write(CONTROL.read() & !GATE_AND_DATA);
        }
        // The command restarts the wave, which would click in the middle of a sweep.
        if old == 0 {
            COMMAND.write(SQUARE_WAVE);
        }
        for byte in divisor.to_le_bytes() {
            COUNTER.write(byte);
        }
        if old == 0 {
            CONTROL.write(CONTROL.read() | GATE_AND_DATA);
        }
    });
}
