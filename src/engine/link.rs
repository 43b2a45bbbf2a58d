//! This PC's node on the network, and the wire that it is pumped through.

use super::memory::{self, Size};
use super::{GameInfo, SEATS_ROW, Sharing};
use crate::far::optional::Bank;
use crate::far::{FarBlock, bank, paragraphs_for};
use crate::hal::{Duration, Machine, MemoryShortage, NETWORK_BUFFER_BYTES, Pump, Wire};
use crate::net::{GameId, Name, Node};

#[derive(Clone, Copy)]
pub enum NoNetwork {
    NoNetbios,
    NoMemory(MemoryShortage),
}

/// It takes no memory until the player asks for the network.
pub struct Link {
    info: &'static GameInfo,
    /// The size of the block for set-up data, snapshots and missions, in a game that has any.
    data_bytes: Option<usize>,
    node: Option<Node>,
    /// From when they are reserved until the wire is opened.
    buffers: Option<FarBlock>,
    wire: Option<&'static mut dyn Wire>,
}

impl Link {
    const DRIVER_PARAGRAPHS: u16 = paragraphs_for(NETWORK_BUFFER_BYTES);

    pub fn new(info: &'static GameInfo, data_bytes: Option<usize>) -> Self {
        Self {
            info,
            data_bytes,
            node: None,
            buffers: None,
            wire: None,
        }
    }

    /// What [`reserve`](Self::reserve) has yet to take.
    pub fn size_to_come(&self) -> Size {
        if self.node.is_some() {
            return Size::NOTHING;
        }
        let has_late_joins = self.info.sharing == Sharing::Snapshots;
        let node = Size {
            least: Node::least_paragraphs(has_late_joins),
            full: Node::paragraphs(has_late_joins),
        };
        let data = paragraphs_for(self.data_bytes.unwrap_or(0));
        node.plus(Bank::Network.paragraphs() + data + Self::DRIVER_PARAGRAPHS)
    }

    /// Takes the network's memory, unless that has been done. If it can, it leaves so many
    /// paragraphs for each of two `others`.
    pub fn reserve(
        &mut self,
        machine: &mut dyn Machine,
        others: [u16; 2],
    ) -> Result<(), NoNetwork> {
        if self.node.is_some() {
            return Ok(());
        }
        if !machine.has_netbios() {
            return Err(NoNetwork::NoNetbios);
        }
        let [mut arena, mut for_driver] = memory::reserve_elastic(
            machine,
            self.size_to_come(),
            Self::DRIVER_PARAGRAPHS,
            others,
        )
        .map_err(NoNetwork::NoMemory)?;
        Bank::Network.load(&mut arena);
        let game = GameId {
            title: Name::new(self.info.title.as_bytes()),
            version: self.info.rules_version,
            most_seats: self.info.setup[SEATS_ROW].range.most() as u8,
            late_joins: self.info.sharing == Sharing::Snapshots,
        };
        let data = self.data_bytes.map(|bytes| arena.take(bytes));
        self.node = Some(Node::new(&mut arena, &game, data, machine.seed()));
        self.buffers = Some(for_driver.take(NETWORK_BUFFER_BYTES));
        Ok(())
    }

    pub fn open(&mut self, machine: &mut dyn Machine) -> Result<(), NoNetwork> {
        bank::loaders(|| self.reserve(machine, [0; _]))?;
        if let Some(buffers) = self.buffers.take() {
            self.wire = machine.open_network(buffers).ok();
        }
        self.wire.as_ref().map(|_| ()).ok_or(NoNetwork::NoNetbios)
    }

    /// # Panics
    /// Unless the link has been opened.
    #[inline(never)]
    pub fn node(&mut self) -> &mut Node {
        self.node.as_mut().expect("the link is open")
    }

    #[inline(never)]
    pub fn pump(&mut self, machine: &mut dyn Machine) {
        if let (Some(wire), Some(node)) = (&mut self.wire, &mut self.node) {
            node.pump(machine.now(), *wire);
        }
    }

    /// Does `work`, while the timer keeps the node going.
    pub fn during<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let (mut work, mut outcome) = (Some(work), None);
        self.pump_during(&mut || outcome = work.take().map(|work| work()));
        outcome.expect("the wire does the work")
    }

    #[inline(never)]
    fn pump_during(&mut self, work: &mut dyn FnMut()) {
        match (&mut self.wire, &mut self.node) {
            (Some(wire), Some(node)) => wire.pump_during(node, work),
            _ => work(),
        }
    }

    /// Keeps the node going until it `is_done`, or for `limit`.
    #[inline(never)]
    pub fn wait(&mut self, machine: &mut dyn Machine, limit: Duration, is_done: fn(&Node) -> bool) {
        let start = machine.now();
        while !is_done(self.node()) && machine.now() - start < limit {
            self.pump(machine);
        }
    }
}
