//! The two interrupt controllers.

use super::bios::Vector;
use super::cpu::{Port, Shared, without_interrupts};
use super::gate::Gate;

const MASTER_COMMAND: Port = Port(0x20);
const SLAVE_COMMAND: Port = Port(0xA0);
const END_OF_INTERRUPT: u8 = 0x20;
const READ_REQUESTS: u8 = 0x0A;
const READ_IN_SERVICE: u8 = 0x0B;

/// The slave reaches the CPU through this line of the master.
pub const CASCADE: Irq = Irq(2);

/// A bit for each hooked line that was masked before.
static WAS_MASKED: Shared<u16> = Shared::new(0);

/// An interrupt line, from 0 to 15.
#[derive(Clone, Copy)]
pub struct Irq(pub u8);

impl Irq {
    /// Sends this line to `gate` and unmasks it.
    ///
    /// # Safety
    /// As for [`Gate::hook`]. The handler either calls [`Self::finish`] or chains.
    pub unsafe fn hook(self, gate: &Gate) {
        let first_vector = if self.is_on_slave() { 0x70 } else { 0x08 };
        gate.set_controllers(1 + u8::from(self.is_on_slave()));
        // SAFETY: passed on to the caller.
        unsafe { gate.hook(Vector(first_vector + self.0 % 8)) };

        let was_masked = u16::from(self.set_masked(false));
        WAS_MASKED.set(WAS_MASKED.get() & !(1 << self.0) | was_masked << self.0);
        if self.is_on_slave() {
            // Never masked again: other devices may have come to depend on it.
            CASCADE.set_masked(false);
        }
    }

    /// Puts back the line's mask bit and its vector.
    ///
    /// # Safety
    /// `gate` is hooked to this line, and the device has been put back as it was.
    pub unsafe fn unhook(self, gate: &Gate) {
        self.set_masked(WAS_MASKED.get() & 1 << self.0 != 0);
        // SAFETY: passed on to the caller.
        unsafe { gate.unhook() };
    }

    /// Sends the EOI. Until then this line and all of lower priority wait.
    #[inline(always)]
    pub fn finish(self) {
        // SAFETY: an EOI only lets interrupts through.
        unsafe {
            if self.is_on_slave() {
                SLAVE_COMMAND.write(END_OF_INTERRUPT);
            }
            MASTER_COMMAND.write(END_OF_INTERRUPT);
        }
    }

    /// Whether the line has been raised and its handler has yet to start.
    #[inline(always)]
    pub fn is_waiting(self) -> bool {
        // SAFETY: the request register is the one that the BIOS leaves selected.
        let requests = without_interrupts(|| unsafe {
            self.command_port().write(READ_REQUESTS);
            self.command_port().read()
        });
        requests & self.bit() != 0
    }

    /// In a handler, whether it was really this line that raised the interrupt.
    pub fn is_in_service(self) -> bool {
        // SAFETY: the request register is selected again, as the BIOS expects.
        let in_service = without_interrupts(|| unsafe {
            self.command_port().write(READ_IN_SERVICE);
            let in_service = self.command_port().read();
            self.command_port().write(READ_REQUESTS);
            in_service
        });
        in_service & self.bit() != 0
    }

    /// Holds this line's interrupts back until `work` is done.
    pub fn while_masked<T>(self, work: impl FnOnce() -> T) -> T {
        let was_masked = self.set_masked(true);
        let outcome = work();
        self.set_masked(was_masked);
        outcome
    }

    /// Changes this line's mask bit alone, and returns what it was.
    fn set_masked(self, masked: bool) -> bool {
        let port = Port(self.command_port().0 + 1);
        // SAFETY: a line is unmasked only when it has a handler.
        without_interrupts(|| unsafe {
            let before = port.read();
            let others = before & !self.bit();
            port.write(if masked { others | self.bit() } else { others });
            before & self.bit() != 0
        })
    }

    fn is_on_slave(self) -> bool {
        self.0 >= 8
    }

    fn bit(self) -> u8 {
        1 << (self.0 % 8)
    }

    fn command_port(self) -> Port {
        if self.is_on_slave() {
            SLAVE_COMMAND
        } else {
            MASTER_COMMAND
        }
    }
}

/// Ends every interrupt in service, for when their handlers will never return.
pub fn finish_all() {
    // Each EOI ends one, and does nothing once none is left.
    for _ in 0..8 {
        Irq(8).finish();
    }
}
