//! MIDPAK, a resident music driver on INT 66h.
//!
//! It needs a heartbeat 120 times a second, which its versions get in three ways. One speeds up the
//! timer chip, and `timer.rs` goes on serving that at its own rate. One uses the real-time clock,
//! and needs nothing from us. One waits to be polled.

use core::ops::Range;

use crate::far::FarBlock;
use crate::hal::Duration;
use crate::pc::bios::{Registers, Vector, interrupt};
use crate::pc::cpu::Shared;
use crate::pc::timer;

const VECTOR: u8 = 0x66;
/// It starts six bytes before the handler.
const SIGNATURE: [u8; 4] = *b"MIDI";
const SIGNATURE_DISTANCE: u16 = 6;

/// The timer chip's counts from one heartbeat to the next.
pub const HEARTBEAT_COUNTS: u16 = (Duration::SECOND.0 / 120) as u16;

const PLAY_SEQUENCE: u16 = 0x0702;
const REGISTER_XMI: u16 = 0x0704;
const STOP: u16 = 0x0705;
const GET_STATUS: u16 = 0x070C;
const GET_VOLUME: u16 = 0x070E;
const SET_VOLUME: u16 = 0x070F;
const POLL: u16 = 0x0711;
const GET_HEARTBEATS: u16 = 0x0712;

const STATUS_FINISHED: u16 = 2;

/// In percent, for each volume setting. They are 3 dB apart, as on the other devices.
const VOLUMES: [u8; 11] = [0, 21, 25, 30, 35, 42, 50, 60, 71, 84, 100];

/// While one of our tunes is playing, the volume that the driver had before.
static VOLUME_TO_RESTORE: Shared<Option<u16>> = Shared::new(None);
static VOLUME_SETTING: Shared<u8> = Shared::new(0);
/// The driver must not be polled in the middle of another call.
static IS_IN_CALL: Shared<bool> = Shared::new(false);
/// The time for which a polled driver has yet to get its heartbeats.
static COUNTS_TO_POLL: Shared<u32> = Shared::new(0);

/// It only reads memory. The vector alone proves nothing: emulators and other drivers set it too.
#[inline(never)]
pub fn is_resident() -> bool {
    let handler = Vector(VECTOR).handler();
    let start = handler.plus(SIGNATURE_DISTANCE.wrapping_neg());
    let mut signature = (0..).zip(SIGNATURE);
    handler.offset >= SIGNATURE_DISTANCE
        && signature.all(|(at, byte)| start.plus(at).byte() == byte)
}

/// Returns whether the driver took the file. The block has to stay as it is until [`stop`].
pub fn start(xmi: &FarBlock, bytes: Range<u16>) -> bool {
    if !is_resident() {
        return false;
    }
    let mut registers = Registers::function(REGISTER_XMI);
    (registers.cx, registers.bx) = (xmi.segment(), bytes.start);
    registers.si = bytes.end - bytes.start;
    if call_with(&mut registers) == 0 {
        return false;
    }
    VOLUME_TO_RESTORE.set(Some(call(GET_VOLUME, 0)));
    play_from_the_start();
    true
}

/// Whether the driver has no heartbeat of its own. It takes 27 ms, and needs the game's timer.
pub fn needs_polling() -> bool {
    let (heartbeats, started) = (call(GET_HEARTBEATS, 0), timer::now());
    while timer::now() - started < Duration::TICK {}
    call(GET_HEARTBEATS, 0) == heartbeats
}

/// For a handler, after so many timer interrupts.
pub fn poll(interrupts: u16) {
    let mut counts = COUNTS_TO_POLL.get() + u32::from(interrupts) * Duration::INTERRUPT.0;
    while counts >= HEARTBEAT_COUNTS.into() && !IS_IN_CALL.get() {
        counts -= u32::from(HEARTBEAT_COUNTS);
        call(POLL, 0);
    }
    COUNTS_TO_POLL.set(counts);
}

pub fn is_playing() -> bool {
    VOLUME_TO_RESTORE.get().is_some()
}

pub fn repeat_if_finished() {
    if is_playing() && call(GET_STATUS, 0) == STATUS_FINISHED {
        play_from_the_start();
    }
}

/// From 0 to 10.
pub fn set_volume(volume: u8) {
    VOLUME_SETTING.set(volume.min(VOLUMES.len() as u8 - 1));
    send_volume();
}

/// Does nothing unless one of our tunes is playing.
pub fn stop() {
    if let Some(volume) = VOLUME_TO_RESTORE.replace(None) {
        call(STOP, 0);
        call(SET_VOLUME, volume);
    }
}

#[inline(never)]
fn play_from_the_start() {
    // Its documents disagree on what this returns.
    call(PLAY_SEQUENCE, 0);
    send_volume();
}

#[inline(never)]
fn send_volume() {
    if is_playing() {
        call(
            SET_VOLUME,
            VOLUMES[usize::from(VOLUME_SETTING.get())].into(),
        );
    }
}

#[inline(never)]
fn call(function: u16, bx: u16) -> u16 {
    let mut registers = Registers::function(function);
    registers.bx = bx;
    call_with(&mut registers)
}

/// Returns AX.
#[inline(never)]
fn call_with(registers: &mut Registers) -> u16 {
    IS_IN_CALL.set(true);
    // SAFETY: every caller has seen the signature, and the driver only reads our memory.
    unsafe { interrupt::<VECTOR>(registers) };
    IS_IN_CALL.set(false);
    registers.ax
}
