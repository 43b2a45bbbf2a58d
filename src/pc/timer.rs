//! Channel 0 of the timer chip: the game's clock, and through it the BIOS's.

use super::cpu::{Port, Shared, without_interrupts};
use super::gate::{Frame, Then, gate};
use super::music::midpak;
use super::pic::Irq;
use super::{Pc, cleanup, dos, exit, music, sound};
use crate::hal::{Clock, Duration, Instant};

const IRQ: Irq = Irq(0);
const COUNTER: Port = Port(0x40);
const COMMAND: Port = Port(0x43);

/// Asks for channel 0's status, whose low six bits are the command that set it up.
const READ_STATUS: u8 = 0xE2;
const LATCH_COUNT: u8 = 0x00;
/// Mode 2 counts down once a period, so the count tells the time.
const RATE_GENERATOR: u8 = 0x34;
/// Mode 3 counts down twice a period.
const SQUARE_WAVE: u8 = 0x36;

const DIVISOR: u16 = Duration::INTERRUPT.0 as u16;
/// For 18.2 Hz. The chip takes its low 16 bits, which are zero.
const BIOS_PERIOD: u32 = 0x1_0000;

gate!(static GATE = on_interrupt, stack_bytes = 224);

/// The time of the last interrupt.
static PERIOD_START: Shared<Instant> = Shared::new(Instant(0));
static LAST_READING: Shared<Instant> = Shared::new(Instant(0));
/// The counts between two of the ticks that the earlier handler expects. That handler is the
/// BIOS's, or else MIDPAK's, which passes some of its ticks on to the BIOS.
static EARLIER_PERIOD: Shared<u32> = Shared::new(0);
/// The time for which the earlier handler has yet to get its ticks.
static OWED_COUNTS: Shared<u32> = Shared::new(0);
static TICK_IS_LATE: Shared<bool> = Shared::new(false);
/// Most BIOSes use mode 3, and some mode 2.
static BIOS_MODE: Shared<u8> = Shared::new(SQUARE_WAVE);

pub fn take() {
    GATE.set_partner(music::GATE);
    let period = match midpak::is_resident() && is_sped_up() {
        true => midpak::HEARTBEAT_COUNTS.into(),
        false => BIOS_PERIOD,
    };
    EARLIER_PERIOD.set(period);
    // Restarting the counter, here and in `release`, each time drops part of a tick: half
    // of one on average. Passing the first interrupt straight on makes up for both.
    OWED_COUNTS.set(period - u32::from(DIVISOR));
    LAST_READING.set(PERIOD_START.get());
    // SAFETY: the handler keeps the earlier one's rate, and `release` undoes the rest.
    without_interrupts(|| unsafe {
        COMMAND.write(READ_STATUS);
        let was_rate_generator = COUNTER.read() & 0x3F == RATE_GENERATOR;
        BIOS_MODE.set(if was_rate_generator {
            RATE_GENERATOR
        } else {
            SQUARE_WAVE
        });
        IRQ.hook(&GATE);
        program(RATE_GENERATOR, DIVISOR);
        cleanup::register(release);
    });
}

/// Whether the chip runs much faster than the BIOS has it. The divisor cannot be read, but the
/// count starts from it in every period.
fn is_sped_up() -> bool {
    // A period of the BIOS's is 55 ms, and a reading takes at least 3 microseconds.
    const MOST_READINGS: u16 = 30_000;
    const SPED_UP_COUNT: u16 = 0x4000;

    let mut last = read_count();
    for _ in 0..MOST_READINGS {
        let count = read_count();
        if count > last {
            return count < SPED_UP_COUNT;
        }
        last = count;
    }
    false
}

#[inline(always)]
pub(super) fn read_count() -> u16 {
    // SAFETY: latching does not disturb the count.
    without_interrupts(|| unsafe {
        COMMAND.write(LATCH_COUNT);
        u16::from_le_bytes([COUNTER.read(), COUNTER.read()])
    })
}

unsafe fn release() {
    // SAFETY: undoes `take`.
    without_interrupts(|| unsafe {
        program(BIOS_MODE.get(), EARLIER_PERIOD.get() as u16);
        IRQ.unhook(&GATE);
    });
}

/// # Safety
/// Interrupts are off, and the handler expects this rate.
unsafe fn program(mode: u8, divisor: u16) {
    let [low, high] = divisor.to_le_bytes();
    // SAFETY: passed on to the caller.
    unsafe {
        COMMAND.write(mode);
        COUNTER.write(low);
        COUNTER.write(high);
    }
}

extern "C" fn on_interrupt(_frame: &mut Frame) -> Then {
    #[cfg(feature = "profile")]
    super::sampler::record(_frame);

    PERIOD_START.set(PERIOD_START.get() + Duration::INTERRUPT);
    sound::advance_pc_speaker();

    // An interrupt can go on to only one of them. The ear is the fussier, so the earlier handler
    // waits, but never for more than one interrupt.
    let notes_are_due = music::count_interrupt();
    let owed = OWED_COUNTS.get().saturating_add(DIVISOR.into());
    let owed_afterwards = owed.checked_sub(EARLIER_PERIOD.get());
    let must_wait = notes_are_due && !TICK_IS_LATE.get();
    TICK_IS_LATE.set(must_wait && owed_afterwards.is_some());
    if let Some(owed) = owed_afterwards.filter(|_| !must_wait) {
        OWED_COUNTS.set(owed);
        return Then::Chain;
    }
    OWED_COUNTS.set(owed);
    IRQ.finish();
    if notes_are_due {
        Then::PassOn
    } else {
        Then::Return
    }
}

fn read_clock() -> Instant {
    without_interrupts(|| {
        let mut elapsed = DIVISOR.saturating_sub(read_count());
        // The counter may have started a period that the handler has not counted yet.
        if elapsed < DIVISOR / 2 && IRQ.is_waiting() {
            elapsed += DIVISOR;
        }
        PERIOD_START.get() + Duration(elapsed.into())
    })
}

/// For the main thread or a handler, while the program holds the timer.
#[inline(never)]
pub fn now() -> Instant {
    without_interrupts(|| {
        let reading = read_clock();
        // Under a memory manager or Windows the interrupt can trail the counter unseen.
        let went_back = LAST_READING.get() - reading < Duration::TICK;
        if !went_back {
            LAST_READING.set(reading);
        }
        LAST_READING.get()
    })
}

impl Clock for Pc {
    fn now(&mut self) -> Instant {
        exit::honour_request();
        if self.held_from.is_some() {
            return now();
        }
        LAST_READING.get()
    }

    fn seed(&mut self) -> u32 {
        dos::date_and_time()
    }
}
