//! The game port at 201h. `hal::time_pulses` has the logic.

use super::cpu::Port;
use super::{Pc, timer};
use crate::hal::{GamePort, PortLines, PulseTimer, Pulses, time_pulses};

const PORT: Port = Port(0x201);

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
        timer::read_count()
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
