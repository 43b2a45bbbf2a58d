//! The NetBIOS client. It relies only on the documented interface, so any vendor's driver will do.

mod blocks;
mod client;
mod pump;
mod slot;

pub use pump::stop as stop_pump;

use super::{Pc, cleanup, netbios};
use crate::far::{FarBlock, optional, overlaid};
use crate::hal::{
    Datagrams, LONGEST_DATAGRAM, NameSlot, NameState, NetName, Network, NoNetbios, Pump, Wire,
};
use crate::net::provider::ncb::Ncb;
use client::Client;

/// A static, so that the way out can close it after the stack has gone.
static mut CLIENT: Client = Client::CLOSED;

/// Stands for the client. There is one, and `pump_during` lends it to the timer.
struct Connection;

impl Connection {
    fn client(&mut self) -> &mut Client {
        let client = &raw mut CLIENT;
        // SAFETY: only one connection is in use at a time.
        unsafe { &mut *client }
    }
}

impl Network for Pc {
    fn has_netbios(&mut self) -> bool {
        overlaid(|| netbios::refuses(&mut Ncb::new(0)))
    }

    fn open_network(&mut self, buffers: FarBlock) -> Result<&'static mut dyn Wire, NoNetbios> {
        overlaid(|| {
            // A second connection would share the client with the first, and hook the timer to itself.
            assert!(self.held_from.is_some() && !self.has_opened_network);
            if !self.has_netbios() {
                return Err(NoNetbios);
            }
            self.has_opened_network = true;
            optional::network(|| Connection.client().open(buffers));
            // SAFETY: the program holds the timer, whose own step therefore runs after `close`.
            // A reference to a value of no size needs no memory behind it.
            unsafe {
                pump::hook();
                cleanup::register(close);
                Ok(&mut *core::ptr::dangling_mut::<Connection>() as &mut dyn Wire)
            }
        })
    }
}

unsafe fn close() {
    // SAFETY: `open_network` hooked it. From here on the timer cannot use the client.
    unsafe { pump::unhook() };
    optional::network(|| Connection.client().close());
}

impl Datagrams for Connection {
    fn claim(&mut self, slot: NameSlot, name: Option<&NetName>) {
        optional::network(|| self.client().claim(slot, name));
    }

    fn name_state(&mut self, slot: NameSlot) -> NameState {
        optional::network(|| self.client().name_state(slot))
    }

    fn send(&mut self, to: &NetName, bytes: &[u8]) -> bool {
        optional::network(|| self.client().send(to, bytes))
    }

    fn receive(&mut self, buffer: &mut [u8; LONGEST_DATAGRAM]) -> Option<(NetName, usize)> {
        optional::network(|| self.client().receive(buffer))
    }
}

impl Wire for Connection {
    fn pump_during(&mut self, pump: &mut dyn Pump, work: &mut dyn FnMut()) {
        pump::during(pump, work);
    }
}
