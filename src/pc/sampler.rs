//! The DOS half of `cargo xtask profile`.

use super::cpu::Port;
use super::exit::address_digits;
use super::gate::Frame;

/// DOSBox-X copies lines written here to its log, so samples take none of the game's memory.
const DEBUG_PORT: Port = Port(0xE9);

/// Reports where the timer interrupted the program.
pub fn record(frame: &Frame) {
    for &byte in address_digits(frame.map_address()).iter().chain(b"\n") {
        // SAFETY: a PC has no device at this port.
        unsafe { DEBUG_PORT.write(byte) };
    }
}
