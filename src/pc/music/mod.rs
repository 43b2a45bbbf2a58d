//! Runs the sequencer from the timer, or hands the tune to MIDPAK.
//!
//! The timer's handler only counts. When notes are due it sends its EOI and passes on to the gate
//! here, which plays them with interrupts on. So a big chord holds up no IRQ, and the clock keeps
//! counting through it.

pub mod midpak;
#[cfg(feature = "probes")]
pub mod midpak_probe;

use core::arch::asm;
use core::ops::Range;

use super::cpu::{Shared, without_interrupts};
use super::gate::{Frame, Gate, INTERRUPT_STACK_BYTES, Then, gate};
use super::{Pc, blaster_variable, cleanup, mpu, opl, sound};
use crate::audio::Sequencer;
use crate::far::{FarBlock, optional, overlaid};
use crate::hal::{Music, MusicDevice, MusicPorts};

// The sequencer takes about 250 bytes. The rest is for the BIOS and drivers that interrupt it.
gate!(static NOTES = on_notes_due, stack_bytes = 384 + INTERRUPT_STACK_BYTES);

/// What the timer passes on to.
pub static GATE: &Gate = &NOTES;

static MPU_ANSWERED: Shared<bool> = Shared::new(false);
/// While this is set, only the handler writes to the device in use.
static IS_PLAYING: Shared<bool> = Shared::new(false);
static mut SEQUENCER: Sequencer = Sequencer::new();

/// Interrupts since the sequencer last ran, and how many it asked to be left for.
static ELAPSED: Shared<u16> = Shared::new(0);
static WAIT: Shared<u16> = Shared::new(0);

struct Ports;

impl MusicPorts for Ports {
    fn write_fm(&mut self, register: u8, value: u8) {
        opl::write(register, value);
    }

    fn send_midi(&mut self, byte: u8) {
        mpu::send(byte);
    }
}

/// # Safety
/// Nothing else can use the sequencer while the reference lasts.
unsafe fn sequencer() -> &'static mut Sequencer {
    let sequencer = &raw mut SEQUENCER;
    // SAFETY: passed on to the caller.
    unsafe { &mut *sequencer }
}

/// Touches no device: that waits until the game asks for one.
pub fn take() {
    // SAFETY: `stop` works from statics, whatever was going on.
    unsafe { cleanup::register(stop) };
}

#[inline(never)]
fn stop() {
    IS_PLAYING.set(false);
    midpak::stop();
    // SAFETY: the handler will not start again. If a fault cut it short, it will never resume.
    let sequencer = unsafe { sequencer() };
    let device = sequencer.device();
    if device != MusicDevice::None {
        optional::music(|| sequencer.stop(&mut Ports));
    }
    match device {
        MusicDevice::None | MusicDevice::Midpak => {}
        MusicDevice::Fm => opl::silence(),
        MusicDevice::Mpu401 => {
            mpu::close();
            reopen_mpu_for_midpak();
        }
    }
}

/// A reset takes the card out of UART mode. MIDPAK may be using the card, and enters that mode only
/// when it is loaded.
#[inline(never)]
fn reopen_mpu_for_midpak() {
    if midpak::is_resident() {
        mpu::reopen();
    }
}

/// For the timer's handler. Returns whether notes are due.
#[inline(always)]
pub fn count_interrupt() -> bool {
    if !IS_PLAYING.get() {
        return false;
    }
    let elapsed = ELAPSED.get().saturating_add(1);
    ELAPSED.set(elapsed);
    elapsed >= WAIT.get()
}

extern "C" fn on_notes_due(_: &mut Frame) -> Then {
    let elapsed = ELAPSED.replace(0);
    // SAFETY: the gate turns away a second entry, and its stack has room for other handlers.
    // The timer passes on only while the sequencer is the handler's.
    unsafe {
        asm!("sti");
        if midpak::is_playing() {
            midpak::poll(elapsed);
        } else {
            WAIT.set(optional::music(|| sequencer().advance(elapsed, &mut Ports)));
        }
    }
    Then::Return
}

/// Lends the sequencer to the main thread for a moment.
fn with_sequencer<T>(work: impl FnOnce(&mut Sequencer) -> T) -> T {
    // SAFETY: the handler is not running, since the main thread is, and it cannot start.
    without_interrupts(|| work(unsafe { sequencer() }))
}

impl Music for Pc {
    fn may_have_music(&mut self, chosen: MusicDevice) -> bool {
        overlaid(|| {
            chosen == MusicDevice::Mpu401
                || midpak::is_resident()
                || stated_mpu_port().is_some()
                || opl::is_present()
        })
    }

    fn has_music_device(&mut self, device: MusicDevice) -> bool {
        overlaid(|| {
            let is_in_use = with_sequencer(|sequencer| sequencer.device()) == device;
            // Neither driver is the handler's unless its device is in use.
            match device {
                MusicDevice::None => true,
                MusicDevice::Midpak => midpak::is_resident(),
                MusicDevice::Fm => is_in_use || opl::is_present(),
                MusicDevice::Mpu401 => {
                    if !is_in_use {
                        MPU_ANSWERED.set(mpu::reset(mpu_port()));
                        reopen_mpu_for_midpak();
                    }
                    MPU_ANSWERED.get()
                }
            }
        })
    }

    fn start_music(&mut self, mut device: MusicDevice, score: FarBlock) {
        overlaid(|| {
            stop();
            // Without the timer nothing would play, and nothing would silence the device at exit.
            if self.held_from.is_none() {
                device = MusicDevice::None;
            }
            match (device, self.has_music_device(device)) {
                (MusicDevice::Fm, true) => opl::reset(),
                (MusicDevice::Mpu401, _) => mpu::open(),
                _ => device = MusicDevice::None,
            }
            with_sequencer(|sequencer| sequencer.start(device, score));
            ELAPSED.set(0);
            WAIT.set(0);
            IS_PLAYING.set(device != MusicDevice::None);
        })
    }

    fn start_midpak(&mut self, xmi: &FarBlock, bytes: Range<u16>) -> bool {
        overlaid(|| {
            stop();
            // Unless the game holds the machine, nothing would stop the driver at exit.
            let has_started = self.held_from.is_some() && midpak::start(xmi, bytes);
            let needs_polling = has_started && midpak::needs_polling();
            ELAPSED.set(0);
            WAIT.set(0);
            IS_PLAYING.set(needs_polling);
            has_started
        })
    }

    fn repeat_midpak_tune(&mut self) {
        midpak::repeat_if_finished();
    }

    fn with_score(&mut self, work: &mut dyn FnMut(&mut FarBlock, u16)) {
        with_sequencer(|sequencer| sequencer.with_score(work));
    }

    fn stop_music(&mut self) -> Option<FarBlock> {
        stop();
        with_sequencer(Sequencer::take_score)
    }

    fn set_music_volume(&mut self, volume: u8) {
        with_sequencer(|sequencer| sequencer.set_volume(volume));
        midpak::set_volume(volume);
        WAIT.set(0);
    }
}

fn mpu_port() -> u16 {
    const DEFAULT: u16 = 0x330;

    stated_mpu_port().unwrap_or(DEFAULT)
}

/// BLASTER's P, if it is a port that such a card can be set to.
pub fn stated_mpu_port() -> Option<u16> {
    sound::blaster(&mut [0; _])
        .and_then(|text| blaster_variable::setting(text, b'P', 16))
        .filter(|port| matches!(port, 0x200..=0x360) && port % 2 == 0)
}
