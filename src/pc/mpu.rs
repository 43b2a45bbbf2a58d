//! The MPU-401 MIDI interface, in UART mode.

use super::cpu::{Port, Shared};
use super::sound;

const BUSY: u8 = 0x40;
const NOTHING_TO_READ: u8 = 0x80;
const RESET: u8 = 0xFF;
const ENTER_UART_MODE: u8 = 0x3F;
const ACKNOWLEDGE: u8 = 0xFE;

/// Limits in port reads, of about a microsecond each. A byte leaves in 320 µs.
const READY_READS: u16 = 20_000;
const ANSWER_READS: u16 = 50_000;
/// An SB16 answers at once, and its mixer can be kept waiting for this long without a gap.
const MASKED_ANSWER_READS: u16 = 4_000;
const SETTLING_READS: u16 = 5_000;

const MOST_WAITING_BYTES: u8 = 64;

const CONTROL_CHANGE: u8 = 0xB0;
/// Pedal up, reset the controllers, all notes off.
const SILENCING_CONTROLLERS: [u8; 3] = [0x40, 0x79, 0x7B];

/// The data port, or `None` once the card has kept us waiting, so that it does so only once.
static DATA: Shared<Option<Port>> = Shared::new(None);
/// The data port again. It is never forgotten, because input can come at any time.
static INPUT: Shared<Option<Port>> = Shared::new(None);

/// Resets the card, and returns whether it answered.
#[inline(never)]
pub fn reset(port: u16) -> bool {
    DATA.set(Some(Port(port)));
    INPUT.set(Some(Port(port)));
    // A card that is in UART mode leaves it without a word.
    command(RESET) || command(RESET)
}

/// Follows [`reset`]. Some cards never answer and play all the same, so this goes on regardless.
pub fn open() {
    command(ENTER_UART_MODE);
    if let Some(data) = DATA.get() {
        for _ in 0..SETTLING_READS {
            poll(data);
        }
    }
}

/// Enters UART mode at the port of the last [`reset`], even after [`close`].
pub fn reopen() {
    DATA.set(INPUT.get());
    open();
}

/// Ends every note and leaves UART mode.
pub fn close() {
    for channel in 0..16 {
        send(CONTROL_CHANGE | channel);
        for controller in SILENCING_CONTROLLERS {
            send(controller);
            send(0);
        }
    }
    // A reset would throw away what is still in the card's queue.
    if let Some(data) = DATA.get() {
        for _ in 0..ANSWER_READS {
            poll(data);
        }
    }
    command(RESET);
    DATA.set(None);
}

/// Throws away a late acknowledgement, or what a MIDI keyboard has sent.
#[inline(never)]
pub fn discard_input() {
    let Some(data) = INPUT.get() else {
        return;
    };
    let mut discarded = 0;
    while discarded < MOST_WAITING_BYTES && poll(data).1.is_some() {
        discarded += 1;
    }
}

#[inline(never)]
pub fn send(byte: u8) {
    if let Some(data) = wait_until_ready() {
        // SAFETY: the port is the one that the user gave for the card.
        unsafe { data.write(byte) };
    }
}

/// Returns whether the card acknowledged it.
#[inline(never)]
fn command(byte: u8) -> bool {
    let Some(data) = wait_until_ready() else {
        return false;
    };
    let ask = || {
        // SAFETY: as in `send`.
        unsafe { status_port(data).write(byte) };
        wait_for_acknowledgement(data, MASKED_ANSWER_READS)
    };
    // On an SB16 the acknowledgement raises the IRQ of the samples, whose handler would discard it.
    let was_prompt = match sound::irq_shared_with_mpu() {
        Some(irq) => irq.while_masked(ask),
        None => ask(),
    };
    was_prompt || wait_for_acknowledgement(data, ANSWER_READS)
}

#[inline(never)]
fn wait_for_acknowledgement(data: Port, reads: u16) -> bool {
    (0..reads).any(|_| poll(data).1 == Some(ACKNOWLEDGE))
}

#[inline(never)]
fn wait_until_ready() -> Option<Port> {
    let data = DATA.get()?;
    if (0..READY_READS).any(|_| poll(data).0 & BUSY == 0) {
        return Some(data);
    }
    DATA.set(None);
    None
}

/// The status, and any byte that has come in. Left unread, that could block the output.
#[inline(always)]
fn poll(data: Port) -> (u8, Option<u8>) {
    // SAFETY: as in `send`.
    unsafe {
        let status = status_port(data).read();
        (status, (status & NOTHING_TO_READ == 0).then(|| data.read()))
    }
}

fn status_port(data: Port) -> Port {
    Port(data.0.wrapping_add(1))
}
