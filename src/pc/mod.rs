//! The PC itself: start-up, DOS, and a driver for each device. `docs/machine.md` is the guide.

mod bios;
mod blaster_variable;
mod cleanup;
mod cpu;
mod dma;
mod dma_page;
mod dos;
mod dsp;
mod exit;
mod file_names;
mod files;
mod gate;
mod ipx;
mod keyboard;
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

#[cfg(feature = "probes")]
pub mod ncb_probe;
#[cfg(feature = "probes")]
pub mod probe;
#[cfg(feature = "profile")]
mod sampler;

use crate::far::Arena;
use crate::hal::{MemoryShortage, NoVga, System};

/// The machine that a program runs on. There is one, and [`program!`](crate::program) lends it.
pub struct Pc {
    command_line: dos::CommandLine,
    /// Where to unwind to in `hand_back`, while the game holds the machine.
    held_from: Option<cleanup::Mark>,
    has_mouse: bool,
    /// At the last poll, in the driver's units.
    mouse_place: Option<(i16, i16)>,
    reserved_paragraphs: u16,
}

impl Pc {
    fn new() -> Self {
        Self {
            command_line: dos::CommandLine::read(),
            held_from: None,
            has_mouse: false,
            mouse_place: None,
            reserved_paragraphs: 0,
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
        let arena = memory::reserve(paragraphs)?;
        self.reserved_paragraphs += paragraphs;
        Ok(arena)
    }

    fn take_over(&mut self) -> Result<(), NoVga> {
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
        memory::program_kb_with(self.reserved_paragraphs)
    }
}
