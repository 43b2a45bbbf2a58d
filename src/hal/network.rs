//! Datagrams between named stations, as NetBIOS offers them.

use super::Instant;
use crate::far::FarBlock;

pub const LONGEST_DATAGRAM: usize = 512;

/// The far memory that [`Network::open_network`] takes.
pub const NETWORK_BUFFER_BYTES: usize = 4608;

/// Every byte counts. The first must not be `*` or zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NetName(pub [u8; 16]);

/// The places in which a station can hold a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameSlot {
    /// A unique name, from which everything is sent.
    Own,
    /// A group name.
    Group,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameState {
    Empty,
    /// This takes seconds, while the other stations get their chance to object.
    Claiming,
    Held,
    /// Another station has it.
    Taken,
    /// With NetBIOS's return code.
    Failed(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoNetbios;

/// Nothing here waits, and nothing calls DOS.
pub trait Datagrams {
    /// Gives up the name in the slot, and starts to claim `name` in its place.
    fn claim(&mut self, slot: NameSlot, name: Option<&NetName>);

    fn name_state(&mut self, slot: NameSlot) -> NameState;

    /// To a unique name or a group. Returns false if it cannot be taken just now.
    fn send(&mut self, to: &NetName, bytes: &[u8]) -> bool;

    /// A datagram to either name, with its sender and length. A station may or may not hear what
    /// it sends to its own group. Only a few can wait here, so call it every 7 ms or so.
    fn receive(&mut self, buffer: &mut [u8; LONGEST_DATAGRAM]) -> Option<(NetName, usize)>;
}

/// The most stack that a [`Pump`] may use. The link step checks it.
pub const PUMP_STACK_BYTES: usize = 1728;

/// Whatever has to keep up with the network.
///
/// An interrupt is a second thread in all but name, so a pump has to be `Send`. It cannot then
/// share a `Cell` with the work that it interrupts:
///
/// ```compile_fail,E0277
/// use fronts::hal::{Datagrams, Instant, Pump};
///
/// struct Counter<'a>(&'a core::cell::Cell<u32>);
///
/// impl Pump for Counter<'_> {
///     fn pump(&mut self, _: Instant, _: &mut dyn Datagrams) {}
/// }
/// ```
pub trait Pump: Send {
    /// May be run from an interrupt.
    fn pump(&mut self, now: Instant, datagrams: &mut dyn Datagrams);
}

/// A station's connection. Handing the machine back closes it.
pub trait Wire: Datagrams {
    /// Does `work`, and meanwhile runs `pump` on every timer interrupt. So a slow frame or a slow
    /// disk holds up nobody else.
    fn pump_during(&mut self, pump: &mut dyn Pump, work: &mut dyn FnMut());
}

pub trait Network {
    /// Whether a NetBIOS answers. Asking takes no memory.
    fn has_netbios(&mut self) -> bool;

    /// # Panics
    /// If the program does not hold the timer, or has opened the network before.
    fn open_network(&mut self, buffers: FarBlock) -> Result<&'static mut dyn Wire, NoNetbios>;
}
