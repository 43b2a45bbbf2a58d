//! A machine's network card, which it has only while [`Lan::run`] runs it.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, Mutex};
use std::thread;

use fronts::far::FarBlock;
use fronts::hal::{
    Datagrams, Duration, Instant, LONGEST_DATAGRAM, NETWORK_BUFFER_BYTES, NameSlot, NameState,
    NetName, Network, NoNetbios, Pump, Wire,
};

use crate::Headless;
use crate::lan::{Lan, Port, Turns};

const INTERRUPT: u64 = Duration::INTERRUPT.0 as u64;

impl Lan {
    /// Plugs the machines in, in order, and has `program` run each to its end on a thread of its
    /// own. Their clocks keep step, and the same seed gives the same run.
    ///
    /// ```text
    /// let mut machines = ["/HOST a /HUMANS 2", "/JOIN a"].map(Headless::new);
    /// let exit_codes = lan.run(&mut machines, |_, machine| machine.run::<Tanks>());
    /// ```
    pub fn run<T: Send>(
        &self,
        machines: &mut [Headless],
        program: impl Fn(usize, &mut Headless) -> T + Sync,
    ) -> Vec<T> {
        let turns = Arc::new(Turns::new(machines.len()));
        for (place, machine) in machines.iter_mut().enumerate() {
            machine.cable = Some(Cable {
                port: self.plug(),
                place,
                turns: turns.clone(),
                clock: Arc::default(),
            });
        }
        let run_one = |place, machine: &mut Headless| {
            turns.begin(place);
            let outcome = catch_unwind(AssertUnwindSafe(|| program(place, machine)));
            machine.cable = None;
            turns.end(place);
            outcome
        };
        thread::scope(|scope| {
            let threads: Vec<_> = (machines.iter_mut().enumerate())
                .map(|(place, machine)| scope.spawn(move || run_one(place, machine)))
                .collect();
            let outcomes = threads.into_iter().map(|thread| thread.join().flatten());
            outcomes
                .map(|outcome| outcome.unwrap_or_else(|panic| resume_unwind(panic)))
                .collect()
        })
    }
}

/// What a machine and the program's wire both see.
#[derive(Clone, Copy, Default)]
struct SharedClock {
    time: u64,
    is_in_work: bool,
}

#[derive(Clone)]
pub struct Cable {
    port: Port,
    place: usize,
    turns: Arc<Turns>,
    clock: Arc<Mutex<SharedClock>>,
}

impl Cable {
    fn time(&self) -> u64 {
        self.clock.lock().unwrap().time
    }

    fn port(&mut self) -> &mut Port {
        self.port.advance_to(self.time());
        &mut self.port
    }
}

impl Headless {
    pub(crate) fn keep_step_with_lan(&mut self) {
        let Some(cable) = &self.cable else { return };
        let mut clock = cable.clock.lock().unwrap();
        clock.time = self.time;
        if !clock.is_in_work {
            cable.turns.reach(cable.place, self.time);
        }
    }

    pub(crate) fn place_on_lan(&self) -> u32 {
        self.cable.as_ref().map_or(0, |cable| cable.place as u32)
    }

    pub(crate) fn close_network(&mut self) {
        if let Some(cable) = &mut self.cable {
            cable.claim(NameSlot::Own, None);
            cable.claim(NameSlot::Group, None);
        }
    }
}

impl Network for Headless {
    fn has_netbios(&mut self) -> bool {
        self.cable.is_some()
    }

    fn open_network(&mut self, buffers: FarBlock) -> Result<&'static mut dyn Wire, NoNetbios> {
        assert!(self.taken_over && buffers.size() >= NETWORK_BUFFER_BYTES);
        let cable = self.cable.clone().ok_or(NoNetbios)?;
        Ok(Box::leak(Box::new(cable)))
    }
}

impl Datagrams for Cable {
    fn claim(&mut self, slot: NameSlot, name: Option<&NetName>) {
        self.port().claim(slot, name);
    }

    fn name_state(&mut self, slot: NameSlot) -> NameState {
        self.port().name_state(slot)
    }

    fn send(&mut self, to: &NetName, bytes: &[u8]) -> bool {
        self.port().send(to, bytes)
    }

    fn receive(&mut self, buffer: &mut [u8; LONGEST_DATAGRAM]) -> Option<(NetName, usize)> {
        self.port().receive(buffer)
    }
}

impl Wire for Cable {
    /// The work cannot see the pump or the wire. So doing it first, and then the interrupts that
    /// fell within it while the LAN catches up, comes to the same as interrupting it.
    fn pump_during(&mut self, pump: &mut dyn Pump, work: &mut dyn FnMut()) {
        let start = self.time();
        self.clock.lock().unwrap().is_in_work = true;
        work();
        self.clock.lock().unwrap().is_in_work = false;
        let end = self.time();
        for interrupt in start / INTERRUPT + 1..=end / INTERRUPT {
            let time = interrupt * INTERRUPT;
            self.turns.reach(self.place, time);
            self.port.advance_to(time);
            pump.pump(Instant(time as u32), &mut self.port);
        }
        self.turns.reach(self.place, end);
    }
}
