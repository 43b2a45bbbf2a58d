//! The PC itself: start-up, DOS, and a driver for each device. `docs/machine.md` is the guide.

mod bios;
mod blaster_variable;
mod cleanup;
mod cpu;
mod dma;
mod dma_page;
mod dos;
mod dsp;
mod ems;
mod exit;
mod faults;
mod file_names;
mod files;
mod game_port;
mod gate;
mod ipx;
mod keyboard;
mod layout_probe;
mod memory;
mod mouse;
mod mpu;
mod music;
pub mod nbipx;
mod netbios;
mod network;
mod opl;
mod overlay;
mod pic;
mod programs;
mod restart;
mod scancodes;
mod sound;
mod start;
mod survey;
mod text_screen;
mod timer;
mod vga;
mod video_mode;
mod xms;

#[cfg(feature = "probes")]
pub mod hazards;
#[cfg(feature = "probes")]
pub mod ncb_probe;
#[cfg(feature = "probes")]
pub mod probe;
#[cfg(feature = "profile")]
mod sampler;

#[doc(hidden)]
pub use faults::catch_faults;

use core::marker::PhantomData;

use crate::far::{Arena, overlaid};
use crate::hal::{MemoryShortage, NoVga, System};

/// The machine that a program runs on. There is one, and [`program!`](crate::program) lends it.
pub struct Pc {
    command_line: dos::CommandLine,
    /// Where to unwind to in `hand_back`, while the game holds the machine.
    held_from: Option<cleanup::Mark>,
    has_mouse: bool,
    /// At the last poll, in the driver's units.
    mouse_place: Option<(i16, i16)>,
    has_opened_network: bool,
    /// Its methods call DOS, so it must not be sent to an interrupt handler.
    main_thread_only: PhantomData<*const ()>,
}

impl Pc {
    fn new() -> Self {
        Self {
            command_line: dos::CommandLine::read(),
            held_from: None,
            has_mouse: false,
            mouse_place: None,
            has_opened_network: false,
            main_thread_only: PhantomData,
        }
    }
}

impl System for Pc {
    fn command_line(&self) -> &[u8] {
        self.command_line.as_bytes()
    }

    fn print(&mut self, text: &[u8]) {
        dos::print(text);
    }

    fn reserve(&mut self, paragraphs: u16) -> Result<Arena, MemoryShortage> {
        memory::reserve(paragraphs)
    }

    fn reserve_upper(&mut self, paragraphs: u16, may_use_frame: bool) -> Option<Arena> {
        // Handing the machine back would release the frame.
        memory::reserve_upper(paragraphs, may_use_frame && self.held_from.is_none())
    }

    fn take_over(&mut self) -> Result<(), NoVga> {
        overlaid(|| {
            if self.held_from.is_some() {
                return Ok(());
            }
            if !vga::is_present() {
                return Err(NoVga);
            }
            self.held_from = Some(cleanup::mark());
            vga::take();
            // After the mode set, which the mouse driver has to see, and before the timer speeds up,
            // because a serial mouse's reset times itself.
            self.has_mouse = mouse::take();
            timer::take();
            music::take();
            sound::take();
            keyboard::take();
            Ok(())
        })
    }

    fn hand_back(&mut self) {
        if let Some(mark) = self.held_from.take() {
            cleanup::unwind_to(mark);
        }
        self.has_mouse = false;
    }

    fn stack_used_bytes(&self) -> u16 {
        start::stack_used_bytes()
    }

    fn memory_used_kb(&self) -> u16 {
        memory::conventional_kb()
    }

    fn upper_used_kb(&self) -> u16 {
        memory::upper_kb()
    }
}
