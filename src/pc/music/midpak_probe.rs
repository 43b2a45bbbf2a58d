//! A stand-in for MIDPAK, written from its documents, for the emulator tests. It makes no sound,
//! and takes every tune to last for one second.

use core::ptr;

use crate::pc::bios::Vector;
use crate::pc::cpu::{FarPointer, Port, Shared, data_segment, without_interrupts};
use crate::pc::gate::{Frame, Then, gate};
use crate::pc::pic::Irq;

const VECTOR: Vector = Vector(0x66);
const TIMER: Irq = Irq(0);
/// For 120 Hz.
const DIVISOR: u16 = 9943;
const TUNE_HEARTBEATS: u32 = 120;

const STOPPED: u16 = 0;
const PLAYING: u16 = 1;
const FINISHED: u16 = 2;

gate!(static CALLS = on_call, stack_bytes = 256);
gate!(static TICKS = on_tick, stack_bytes = 256);

/// What the stand-in has seen.
#[derive(Clone, Copy)]
pub struct Record {
    pub tunes: u16,
    pub starts: u16,
    pub polls: u32,
    /// Those that came while a tune was playing or had finished.
    pub tune_heartbeats: u32,
    pub status: u16,
    pub volume: u16,
    /// The volume at the last heartbeat of a tune.
    pub played_volume: u16,
    /// Calls that the documents do not allow, and heartbeats that found no XMI file to play.
    pub mistakes: u16,
    heartbeats: u32,
    heartbeats_left: u32,
    xmi: FarPointer,
    bios_phase: u16,
}

static RECORD: Shared<Record> = Shared::new(Record {
    tunes: 0,
    starts: 0,
    polls: 0,
    tune_heartbeats: 0,
    status: STOPPED,
    volume: 90,
    played_volume: 0,
    mistakes: 0,
    heartbeats: 0,
    heartbeats_left: 0,
    xmi: FarPointer::NULL,
    bios_phase: 0,
});

/// The signature, two spare bytes, and then the handler, which is a far jump to the gate.
static ENTRY: Shared<[u8; 11]> = Shared::new(*b"MIDI\0\0\xEA\0\0\0\0");

/// Runs `work` with the stand-in loaded. Unless it `is_polled`, it runs the timer at 120 Hz.
pub fn while_resident(is_polled: bool, work: impl FnOnce()) -> Record {
    const HANDLER_OFFSET: u16 = 6;

    // SAFETY: both handlers suit their vectors, and all is put back before this returns.
    unsafe {
        let gate = CALLS.address().packed().to_le_bytes();
        ENTRY.with(|entry| entry[usize::from(HANDLER_OFFSET) + 1..].copy_from_slice(&gate));
        let entry = FarPointer::new(data_segment(), ptr::from_ref(&ENTRY) as u16);
        CALLS.hook(VECTOR);
        VECTOR.set_handler(entry.plus(HANDLER_OFFSET));
        if !is_polled {
            TIMER.hook(&TICKS);
            set_timer(DIVISOR);
        }
        work();
        if !is_polled {
            set_timer(0);
            TIMER.unhook(&TICKS);
        }
        CALLS.unhook();
    }
    RECORD.get()
}

/// # Safety
/// The timer's handler expects this rate.
unsafe fn set_timer(divisor: u16) {
    const SQUARE_WAVE: u8 = 0x36;

    // SAFETY: passed on to the caller.
    without_interrupts(|| unsafe {
        Port(0x43).write(SQUARE_WAVE);
        for byte in divisor.to_le_bytes() {
            Port(0x40).write(byte);
        }
    });
}

impl Record {
    fn beat(&mut self) {
        self.heartbeats += 1;
        self.tune_heartbeats += u32::from(self.status != STOPPED);
        if self.status == PLAYING {
            self.mistakes += u16::from(!self.has_xmi());
            self.played_volume = self.volume;
            self.heartbeats_left -= 1;
            if self.heartbeats_left == 0 {
                self.status = FINISHED;
            }
        }
    }

    fn has_xmi(&self) -> bool {
        (0..)
            .zip(*b"FORM")
            .all(|(at, byte)| self.xmi.plus(at).byte() == byte)
    }
}

extern "C" fn on_tick(_: &mut Frame) -> Then {
    let mut record = RECORD.get();
    record.beat();
    let bios_tick_is_due;
    (record.bios_phase, bios_tick_is_due) = record.bios_phase.overflowing_add(DIVISOR);
    RECORD.set(record);
    if bios_tick_is_due {
        return Then::Chain;
    }
    TIMER.finish();
    Then::Return
}

extern "C" fn on_call(frame: &mut Frame) -> Then {
    const USED_IN_PLACE: u16 = 2;

    let mut record = RECORD.get();
    let mut answer = 0;
    match frame.eax as u16 {
        0x0702 if frame.bx == 0 && record.has_xmi() => {
            (record.status, record.heartbeats_left) = (PLAYING, TUNE_HEARTBEATS);
            record.starts += 1;
        }
        0x0704 if frame.esi as u16 > 0 && frame.edi as u16 == 0 => {
            record.xmi = FarPointer::new(frame.ecx as u16, frame.bx);
            record.tunes += 1;
            answer = USED_IN_PLACE;
        }
        0x0705 => record.status = STOPPED,
        0x070C => answer = record.status,
        0x070E => answer = record.volume,
        0x070F if frame.bx <= 100 => record.volume = frame.bx,
        0x0711 => {
            record.polls += 1;
            record.beat();
        }
        0x0712 => (answer, frame.edx) = (record.heartbeats as u16, record.heartbeats >> 16),
        _ => record.mistakes += 1,
    }
    RECORD.set(record);
    frame.eax = answer.into();
    Then::Return
}
