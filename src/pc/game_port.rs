//! The game port at 201h. `hal::time_pulses` has the logic.

use super::Pc;
use super::cpu::{Port, without_interrupts};
use crate::hal::{GamePort, PortLines, PulseTimer, Pulses, time_pulses};

const PORT: Port = Port(0x201);
const TIMER_COUNTER: Port = Port(0x40);
const TIMER_COMMAND: Port = Port(0x43);

const LATCH_COUNT: u8 = 0x00;

struct Hardware;

impl PulseTimer for Hardware {
    #[inline(always)]
    fn start_pulses(&mut self) {
        // SAFETY: only a game port is at this address, and any value starts its pulses.
        unsafe { PORT.write(0xFF) };
    }

    #[inline(always)]
    fn lines(&mut self) -> PortLines {
        // SAFETY: reading a game port changes nothing.
        PortLines(unsafe { PORT.read() })
    }

    #[inline(always)]
    fn count(&mut self) -> u16 {
        // SAFETY: latching does not disturb the count. Handlers read the clock too, so none may
        // come between the two bytes.
        without_interrupts(|| unsafe {
            TIMER_COMMAND.write(LATCH_COUNT);
            u16::from_le_bytes([TIMER_COUNTER.read(), TIMER_COUNTER.read()])
        })
    }
}

impl GamePort for Pc {
    fn read_game_port(&mut self) -> PortLines {
        Hardware.lines()
    }

    fn time_axes(&mut self, axes: u8) -> Pulses {
        time_pulses(&mut Hardware, axes)
    }
}
